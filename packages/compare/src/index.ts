// Is an edit still right, and is it faster?
export type { Example } from "./example.js";
export type { Argument, Pointer, Stub, StubValue } from "./inputs/exchange.js";
export type { CompareOptions, TimeOptions } from "./options.js";
export { NotTimedError, time, type Timing } from "./timing.js";
export {
  type CheckpointVerdict,
  compare,
  type Different,
  type NotChecked,
  type Same,
  type Verdict,
  type VerdictBase,
} from "./verdict.js";
export type { Version } from "./versions.js";
