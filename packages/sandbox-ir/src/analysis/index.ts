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
export { carriedValues } from "./carried/carried-values.js";
export type {
  Carried,
  CarriedValues,
  FirstOrderRecurrence,
  Induction,
  Reduction,
  ReductionKind,
} from "./carried/kinds.js";
export type { WeightOptions } from "./cost/cost-model.js";
export { expandChecks, RuntimeCheck, type RuntimeCheckKind } from "./dependence/checks.js";
export { loopDependences } from "./dependence/dependences.js";
export type {
  DependenceOptions,
  Direction,
  LoopAccess,
  LoopDependence,
  LoopDependences,
} from "./dependence/results.js";
export { BlockFrequencies, blockFrequencies } from "./frequency/frequencies.js";
export type { CostKind } from "./cost/price-list.js";
export type { LoopCost } from "./cost/weighted.js";
