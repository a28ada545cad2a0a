// How a caller steers the vectorizer.
import type * as llvm from "@llvm-ts/llvm-core";
import type * as sbx from "@llvm-ts/sandbox-ir";
import type { FunctionResult } from "./results.js";

/** How many ways to build one slice of a seed are tried, unless the options say otherwise. */
export const DEFAULT_BUDGET = 12;

/** A rewrite that the cost model finds cheaper. It is pending, so a preview of `fn` shows it. */
export interface Candidate {
  fn: sbx.Function;
  saving: number;
  /** The function as it was before, with all that it refers to defined. The caller disposes of it. */
  baseline(): llvm.Module;
}

/** Every option has a default. */
export interface Options {
  /** The most attempts for each slice of a seed. With 1, the first slice that pays is taken as it is. */
  budget?: number | undefined;
  /** The CPU to price for, in place of each function's own. */
  cpu?: string | undefined;
  /** Gives a candidate's gain in any unit that adds up. The highest wins, and 0 or less is a veto. */
  judge?: ((candidate: Candidate) => number) | undefined;
  /** Called before the first attempt at each seed. */
  onSeed?: ((fn: sbx.Function) => void) | undefined;
  /** Called as `vectorizeModule` finishes each function. */
  onFunction?: ((result: FunctionResult) => void) | undefined;
}
