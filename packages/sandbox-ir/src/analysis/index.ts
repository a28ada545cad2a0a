// Analyses of a sandbox. They see pending edits, and stay right after a revert.
export { knownBits, signBits, valueRange } from "./bits/known-bits.js";
export { CostModel, type CostOptions } from "./cost/cost-model.js";
export type { Operation } from "./cost/operation.js";
export { DominatorTree, dominatorTree } from "./dominators.js";
export { ScalarEvolution, scalarEvolution, type ScevInput, type ScevOperand } from "./evolution/scalar-evolution.js";
export { Scev, type ScevKind, type ScevTerm } from "./evolution/scev.js";
export { Loop, LoopInfo, loopInfo } from "./loops.js";
export {
  accessDistance,
  accessSize,
  type Address,
  addressOf,
  areConsecutive,
  baseObject,
  pointerDistance,
} from "./memory/address.js";
export { alias, type AliasResult, type MemoryLocation } from "./memory/alias.js";
export { type Dependency, dependency, type DependencyKind, memoryDependencies } from "./memory/dependencies.js";
export { type Effects, effectsOf, isTriviallyDead } from "./memory/effects.js";
export { type ScheduleFailure, Scheduler, type ScheduleResult } from "./scheduler.js";
