// What `loopDependences` takes and gives.
import type { Instruction } from "../../ir/instruction.js";
import type { LoadInst, StoreInst } from "../../ir/instructions/index.js";
import type { Scev } from "../evolution/scev.js";
import type { Loop } from "../loops.js";
import type { RuntimeCheck } from "./checks.js";

/** What may be left to checks at run time. The others imply `checks`, unless that is false. */
export interface DependenceOptions {
  /** Settle what is unknown by checks: overlap, an index that wraps, rows that run into each other. */
  readonly checks?: boolean | undefined;
  /** Also check that a stride which is not a constant is 1. */
  readonly unitStrides?: boolean | undefined;
  /** In an innermost loop, let through any overlap that is safe for this many iterations in lockstep. */
  readonly width?: number | undefined;
  /** Let no overlap through, not even of equal pointers, so that no dependence remains between checked accesses. */
  readonly disjoint?: boolean | undefined;
  /** A loop further out. Where they can, checks for overlap cover all of it, and so can go ahead of it. */
  readonly over?: Loop | undefined;
}

/** A load or a store of a nest, as it is where the checks pass. */
export interface LoopAccess {
  readonly instruction: LoadInst | StoreInst;
  readonly isWrite: boolean;
  /** In bytes. */
  readonly size: number;
  readonly address: Scev;
  /** The bytes that it may touch while the nest runs once, up to but not including `end`. */
  readonly range: { readonly start: Scev; readonly end: Scev } | undefined;
  /** How many bytes it moves in each iteration of one of the nest's loops. */
  stride(loop: Loop): Scev | undefined;
}

/** How the source's iteration of a loop compares with the sink's. */
export type Direction = "<" | "=" | ">" | "<=" | ">=" | "!=" | "*";

/** Two accesses that may touch the same byte, the source before the sink. One of them at least writes. */
export interface LoopDependence {
  readonly source: LoadInst | StoreInst;
  readonly sink: LoadInst | StoreInst;
  readonly kind: "read-after-write" | "write-after-read" | "write-after-write";
  /** The loops of the nest that hold both, from the outermost. */
  readonly loops: readonly Loop[];
  /** The outermost loop in which their iterations differ; undefined within one iteration of all. */
  readonly carrier: Loop | undefined;
  /** One for each of `loops`. */
  readonly directions: readonly Direction[];
  /** The sink's iteration less the source's, where that is known. */
  readonly distances: readonly (number | undefined)[];
  /** In the carrier; 0 without one. */
  readonly minDistance: number;
}

/** How the loads and stores of a nest depend on each other, wherever all `checks` pass. */
export interface LoopDependences {
  /** In reverse post-order, with those of each inner loop together. */
  readonly accesses: readonly LoopAccess[];
  /** What touches memory in a way that is not analysed. With any, there may be dependences that are not listed. */
  readonly obstacles: readonly Instruction[];
  readonly dependences: readonly LoopDependence[];
  readonly checks: readonly RuntimeCheck[];
  /** How many consecutive iterations memory allows to run in lockstep, one instruction at a time; maybe `Infinity`. */
  readonly maxSafeWidth: number;
  /** The dependence that sets `maxSafeWidth`. */
  readonly limiting: LoopDependence | undefined;
  accessOf(inst: Instruction): LoopAccess | undefined;
}
