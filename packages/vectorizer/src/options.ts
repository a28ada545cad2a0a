// How a caller steers the vectorizer.
import { inspect } from "node:util";
import * as llvm from "@llvm-ts/llvm-core";
import type * as sbx from "@llvm-ts/sandbox-ir";
import type { FunctionResult } from "./results.js";
import type { Strategy } from "./slp/pack/packer.js";
import type { SeedFinder } from "./slp/seeds/seed.js";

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
  /** Your own ways to build a vector. Their offers come ahead of the built-in ones. */
  strategies?: readonly Strategy[] | undefined;
  /** Your own places to start from. They are searched ahead of the built-in ones. */
  seeds?: readonly SeedFinder[] | undefined;
  /** Puts IR text in the results: the code of each attempt, and the instructions that kept a seed scalar. */
  keepCode?: boolean | undefined;
  /** Gives a candidate's gain in any unit that adds up. The highest wins, and 0 or less is a veto. */
  judge?: ((candidate: Candidate) => number) | undefined;
  /** Called before the first attempt at each seed. */
  onSeed?: ((fn: sbx.Function) => void) | undefined;
  /** Called as each function of a module is finished. */
  onFunction?: ((result: FunctionResult) => void) | undefined;
}

/** What an option has to be, in words and as a test. */
export type Rule = readonly [expected: string, test: (value: unknown) => boolean];

const isFunction = (value: unknown): boolean => typeof value === "function";
const FUNCTIONS: Rule = ["an array of functions", (value) => Array.isArray(value) && value.every(isFunction)];
/** The rule of a callback. */
export const FUNCTION: Rule = ["a function", isFunction];
/** The rule of a switch. */
export const BOOLEAN: Rule = ["true or false", (value) => typeof value === "boolean"];

const RULES: Readonly<Record<keyof Options, Rule>> = {
  budget: ["a whole number from 1 up", (value) => Number.isSafeInteger(value) && (value as number) >= 1],
  cpu: ["the name of a CPU", (value) => typeof value === "string" && value !== ""],
  strategies: FUNCTIONS,
  seeds: FUNCTIONS,
  keepCode: BOOLEAN,
  judge: FUNCTION,
  onSeed: FUNCTION,
  onFunction: FUNCTION,
};

/** Refuses an option that is unknown or of the wrong kind. `more` are those that the caller takes beside `Options`. */
export function checkOptions(options: unknown, more: Readonly<Record<string, Rule>> = {}): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new llvm.UsageError(`the options must be an object, but got ${show(options)}.`);
  }
  const rules = new Map(Object.entries({ ...RULES, ...more }));
  for (const [name, value] of Object.entries(options)) {
    const rule = rules.get(name);
    if (!rule)
      throw new llvm.UsageError(`there is no option "${name}" here; there are: ${[...rules.keys()].join(", ")}.`);
    if (value !== undefined && !rule[1](value)) {
      throw new llvm.UsageError(`the option ${name} must be ${rule[0]}, but got ${show(value)}.`);
    }
  }
}

/** Refuses anything but a valid module. */
export function checkModule(module: unknown): void {
  if (!(module instanceof llvm.Module)) {
    throw new llvm.UsageError(`the vectorizer needs a Module of llvm-core, but got ${show(module)}.`);
  }
  module.verify();
}

function show(value: unknown): string {
  return inspect(value, { depth: -1, maxStringLength: 40 });
}
