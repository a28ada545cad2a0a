// Transforms of a sandbox. Each is a plain function over the public edits, and needs an open checkpoint. It works in a
// checkpoint of its own inside that one, so it may find out halfway that it cannot go on: it then gives
// `{ ok: false, reason }`, and nothing has changed. None keeps an analysis up to date, since analyses follow edits.
export { applyBest, type Best, type BestOptions } from "./best.js";
export { cloneBlocks, type CloneBlocksOptions, type ValueMap } from "./clone.js";
export { eraseDead } from "./dead.js";
export { mergeBlocks, splitEdge, splitPredecessors } from "./edges.js";
export { type LoopHint, loopHints, setLoopHints } from "./loops/hints.js";
export { type LoopForm, simplifyLoop } from "./loops/simplify.js";
export { peelLoop } from "./loops/peel.js";
export { ifConvert } from "./if-convert.js";
export { versionLoop, type Versions } from "./loops/version.js";
export type { Failure, Outcome } from "./outcome.js";
export { SSAUpdater } from "./ssa-updater.js";
export { cloneFunction, type CloneFunctionOptions } from "./clone-function.js";
export { inlineCall, type Inlined } from "./inline/inline.js";
export { codeSize } from "./code-size.js";
export { pathOf, valueAt } from "./paths.js";
export { type Captures, match, type Pattern, type PatternLike } from "./rewrite/pattern.js";
export {
  type AllCaptures,
  type BinaryPattern,
  type ComparePattern,
  type FlagPattern,
  m,
  type Patterns,
  type UnaryPattern,
} from "./rewrite/patterns.js";
export { type Replacement, rewrite, type RewriteOptions, type Rule, rule, type RuleContext } from "./rewrite/rules.js";
export { unrollLoop, type UnrollOptions } from "./loops/unroll.js";
export { interchangeLoops } from "./loops/interchange.js";
export type { NestOptions } from "./loops/nest.js";
export { unrollAndJam } from "./loops/unroll-and-jam.js";
