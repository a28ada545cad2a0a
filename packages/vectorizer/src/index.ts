// A vectorizer that builds each candidate in a checkpoint, prices it, and takes back all but the best.
export { type Candidate, DEFAULT_BUDGET, type Options } from "./options.js";
export { optimizeModule, type PipelineOptions } from "./pipeline.js";
export {
  type Attempt,
  countAttempts,
  type Culprit,
  type FunctionResult,
  type Place,
  type SeedResult,
} from "./results.js";
export type { Fault } from "./slp/fault.js";
export type { Lane, Lanes } from "./slp/pack/lanes.js";
export type { Offer, Packer, Strategy } from "./slp/pack/packer.js";
export { settle } from "./slp/pack/settle.js";
export { shapeOf } from "./slp/pack/shape.js";
export { lanewise } from "./slp/pack/widen.js";
export { type Site, siteAt, type Workspace } from "./slp/pack/workspace.js";
export { listSeed, type Seed, type SeedFinder } from "./slp/seeds/seed.js";
export { vectorizeFunction, vectorizeModule } from "./slp/vectorize.js";
export type { LoopResult } from "./loops/results.js";
