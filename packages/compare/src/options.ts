// The options of `compare` and `time`.
import { checkInteger, checkList, checkOptions, mismatch } from "@llvm-ts/llvm-core/internal";
import type { Example } from "./example.js";
import type { Argument, Stub } from "./inputs/exchange.js";

/** What `compare` takes. */
export interface CompareOptions {
  /** Your own inputs, each a list of arguments. With these, none are made up unless `trials` is given. */
  inputs?: Iterable<readonly Argument[] | Example> | undefined;
  /** The values to try for the counts of loops, in place of those that their steps suggest. */
  sizes?: Iterable<number> | undefined;
  /** By the name of a function: its result, or a JavaScript function in its place. */
  stubs?: Readonly<Record<string, Stub>> | undefined;
  /** The least number of made-up inputs, 48 by default. More are tried while a changed block has seen few. */
  trials?: number | undefined;
  /** The most instructions that one run may take, a million by default. All runs together take about four times that. */
  steps?: number | undefined;
  /** The same seed gives the same inputs. */
  seed?: number | undefined;
}

/** What `time` takes. */
export interface TimeOptions {
  /** Your own arguments, in place of made-up ones. */
  input?: readonly Argument[] | Example | undefined;
  /** The value for the counts of loops. By default the largest up to 1,000 that keeps a call short. */
  size?: number | undefined;
  /** As for `compare`. Timed code gets a stub's first result every time. */
  stubs?: Readonly<Record<string, Stub>> | undefined;
  /** About how long all the turns take together, 30 by default. */
  milliseconds?: number | undefined;
  seed?: number | undefined;
}

/** Checked, and with the defaults filled in. */
export interface Settings {
  readonly inputs: readonly (readonly Argument[] | Example)[];
  readonly sizes: readonly number[] | undefined;
  readonly stubs: ReadonlyMap<string, Stub>;
  readonly trials: number;
  readonly steps: number;
  readonly seed: number;
}

export function settingsOf(options: CompareOptions | undefined): Settings {
  const given = checkOptions(options, ["inputs", "sizes", "stubs", "trials", "steps", "seed"]);
  const { inputs, stubs = {}, trials = inputs === undefined ? 48 : 0, steps = 1_000_000, seed = 0 } = given;
  if (typeof stubs !== "object" || stubs === null || Symbol.iterator in stubs)
    throw mismatch("stubs", "a plain object", stubs);
  const sizes =
    given.sizes === undefined ? undefined : checkList(given.sizes, "sizes").map((size) => checkInteger(size, "a size"));
  if (sizes?.length === 0) throw mismatch("sizes", "at least one number", sizes);
  return {
    inputs: checkList(inputs === undefined ? [] : inputs, "inputs").map((input) => {
      if (Array.isArray(input) || Array.isArray((input as Example | undefined)?.args)) return input;
      throw mismatch("an input", "an array of arguments", input);
    }),
    sizes: sizes?.sort((a, b) => a - b),
    stubs: new Map(Object.entries(stubs)),
    trials: checkInteger(trials, "trials"),
    steps: checkInteger(steps, "steps", 1, Number.MAX_SAFE_INTEGER),
    seed: checkInteger(seed, "seed"),
  };
}
