// What a run found, and the figures and phrases that all its presentations share.
import { demangle } from "@llvm-ts/remarks";
import type { Timing, Verdict } from "../check/index.js";
import type { LoopResult } from "../loops/results.js";
import { countAttempts, type FunctionResult, type SeedResult } from "../results.js";

/** A function's result, with what the command added to it. */
export interface FunctionOutcome extends FunctionResult {
  check?: Verdict;
  nanoseconds?: Timing;
  /** Why `--measure` could not time it. */
  unmeasured?: string;
  ir?: { before: string; after: string };
}

/** The result for one file. It has no functions if the error came before they were vectorized. */
export interface FileResult {
  file: string;
  functions: FunctionOutcome[];
  warnings: string[];
  /** That of `-O`. With it, times are measured against LLVM's own pipeline. */
  level?: 2 | 3;
  error?: string;
}

/** Sums over some functions. */
export interface Totals {
  functions: number;
  changed: number;
  attempts: number;
  accepted: number;
  /** All that were not accepted. */
  reverted: number;
  /** Those of `reverted` that could not be built. */
  illegal: number;
  costBefore: number;
  costAfter: number;
  /** How many were searched, how many got our form, and how many were left to `loop-vectorize`. Absent without loops. */
  loops?: { searched: number; vectorized: number; llvm: number };
}

/** What became of a loop; `undefined` for a seed of straight-line code. */
export function outcomeOf(seed: SeedResult): LoopResult["outcome"] | undefined {
  return seed.kind === "loop" ? (seed as LoopResult).outcome : undefined;
}

/** One function's figures are the totals of a list of one. */
export function totalsOf(functions: readonly FunctionResult[]): Totals {
  const outcomes = functions.flatMap((fn) => fn.seeds.flatMap((seed) => outcomeOf(seed) ?? []));
  const count = (wanted: string): number => outcomes.filter((outcome) => outcome === wanted).length;
  return {
    functions: functions.length,
    changed: functions.filter((fn) => fn.changed).length,
    ...countAttempts(functions.flatMap((fn) => fn.seeds)),
    costBefore: functions.reduce((sum, fn) => sum + fn.costBefore, 0),
    costAfter: functions.reduce((sum, fn) => sum + fn.costAfter, 0),
    ...(outcomes.length > 0 && {
      loops: { searched: outcomes.length, vectorized: count("vectorized"), llvm: count("llvm") },
    }),
  };
}

/** Spells out the characters that would steer a terminal or turn the text around. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`);
}

/** A function's name as its source spells it. */
export function displayName({ name }: FunctionResult): string {
  return printable(demangle(name)) || "(unnamed)";
}

/** With commas, in any locale. */
export function figure(count: number): string {
  return count.toLocaleString("en-US", { maximumFractionDigits: 1 });
}

/** Gives "1 function" or "2,000 functions". */
export function plural(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** The functions in which nothing was tried, by the attribute that stopped it. */
export function skips(functions: readonly FunctionResult[]): { sentence: string; names: string[] }[] {
  return [...new Set(functions.flatMap((fn) => fn.skipped ?? []))].map((cause) => {
    const names = functions.filter((fn) => fn.skipped === cause).map(displayName);
    const advice = cause === "optnone" ? " Clang adds it at -O0, so compile with -O2 or -O3." : "";
    return { sentence: `Skipped ${plural(names.length, "function")} marked ${cause}.${advice}`, names };
  });
}

/** Such as "Changed 5 of 7 functions, and saved 120 of 300 (40.0%) by LLVM's cost model." */
export function summary({ changed, functions, costBefore, costAfter, loops }: Totals): string {
  const saved = costBefore - costAfter;
  const saving = `, and saved ${figure(saved)} of ${figure(costBefore)} (${((100 * saved) / costBefore).toFixed(1)}%)${loops ? " in the straight-line code that changed," : ""} by LLVM's cost model`;
  const sentence = `Changed ${figure(changed)} of ${plural(functions, "function")}${saved > 0 ? saving : ""}.`;
  if (!loops) return sentence;
  const left = loops.llvm > 0 ? `, and left ${figure(loops.llvm)} to LLVM's loop-vectorize` : "";
  return `${sentence} Vectorized ${figure(loops.vectorized)} of ${plural(loops.searched, "loop")}${left}.`;
}
