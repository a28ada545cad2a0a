// The kinds of value that a loop hands from one iteration to the next.
import type { Constant } from "@llvm-ts/llvm-core";
import type { Instruction } from "../../ir/instruction.js";
import type { PHINode, StoreInst } from "../../ir/instructions/index.js";
import type { Value } from "../../ir/value.js";
import type { Scev } from "../evolution/scev.js";

/** A phi of a loop's header, with one value from outside the loop and one from inside. */
export interface Carried {
  readonly phi: PHINode;
  readonly start: Value;
  readonly next: Value;
}

/** A value that changes by the same step in each iteration. A pointer's step is in bytes. */
export type Induction = Carried &
  (
    | { readonly kind: "integer" | "pointer"; readonly step: Scev }
    | { readonly kind: "float"; readonly step: Value; readonly opcode: "fadd" | "fsub"; readonly ordered: boolean }
  );

/** How a reduction combines values. Subtraction counts as addition, and `llvm.fmuladd` as `"fadd"`. */
export type ReductionKind =
  | "add"
  | "mul"
  | "and"
  | "or"
  | "xor"
  | "smin"
  | "smax"
  | "umin"
  | "umax"
  | "fadd"
  | "fmul"
  | "minnum"
  | "maxnum"
  | "minimum"
  | "maximum"
  | "any-of"
  | "find-last"
  | "index";

/** A value that gathers something from each iteration, and is wanted only once the loop has ended. */
export interface Reduction extends Carried {
  readonly kind: ReductionKind;
  /** What leads from `phi` to `next`, in program order. Its `nsw` and `nuw` do not survive a change of order. */
  readonly chain: readonly Instruction[];
  /** Floating point whose flags do not allow another order. */
  readonly ordered: boolean;
  /** A select or a phi in the chain may pass over an operation. */
  readonly conditional: boolean;
  /** The value that changes nothing. The three kinds that choose have none. */
  readonly identity: Constant | undefined;
  /** Stores of a running value to an address that stays the same in the loop. */
  readonly stores: readonly StoreInst[];
  /** What `"any-of"` takes, which is invariant, or what `"find-last"` and `"index"` take, which rises and never wraps. */
  readonly chosen?: Value;
  /** Whether `chosen` rises as a signed number, or else as an unsigned one. */
  readonly signed?: boolean;
  /** The minimum or maximum that an `"index"` goes with. */
  readonly of?: Reduction;
  /** Which of several equal values an `"index"` is of. */
  readonly tie?: "first" | "last";
}

/** A phi that holds what the iteration before computed without it. Its users may come ahead of `next`. */
export type FirstOrderRecurrence = Carried;

/** Each phi of a header is in exactly one of the first four lists. */
export interface CarriedValues {
  readonly inductions: readonly Induction[];
  readonly reductions: readonly Reduction[];
  readonly recurrences: readonly FirstOrderRecurrence[];
  readonly others: readonly PHINode[];
  /** Those of `others` that would be reductions, if the loop did not use their running values. */
  readonly scans: readonly Reduction[];
}
