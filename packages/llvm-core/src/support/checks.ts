// Checks of plain JavaScript arguments. Callers need not be type-checked, and koffi would pass on what it is given.
import { inspect } from "node:util";
import { LifetimeError, UsageError } from "./errors.js";

/** Anything that can name itself in a message without calling into a dead LLVM object. */
export interface Describable {
  describe(): string;
}

/** A short rendering of any argument, for a message. */
export function show(value: unknown): string {
  if (typeof (value as Partial<Describable> | null | undefined)?.describe === "function") {
    return (value as Describable).describe();
  }
  return inspect(value, {
    depth: 0,
    maxArrayLength: 4,
    maxStringLength: 60,
    breakLength: Infinity,
    customInspect: false,
  });
}

/** What `read` gives, for `console.log` and the REPL, which must not throw on something dead. */
export function inspected(read: () => unknown): unknown {
  try {
    return read();
  } catch (error) {
    if (error instanceof LifetimeError) return `<${error.message}>`;
    throw error;
  }
}

/** The error for an argument of the wrong kind. */
export function mismatch(what: string, expected: string, value: unknown): UsageError {
  return new UsageError(`${what} must be ${expected}, but got ${show(value)}.`);
}

export function checkString(value: unknown, what: string): string {
  if (typeof value !== "string") throw mismatch(what, "a string", value);
  return value;
}

/** For strings that the C API takes without a length, and would cut short. */
export function checkCString(value: unknown, what: string): string {
  if (checkString(value, what).includes("\0")) throw mismatch(what, "free of NUL characters", value);
  return value as string;
}

export function checkBoolean(value: unknown, what: string): boolean {
  if (typeof value !== "boolean") throw mismatch(what, "true or false", value);
  return value;
}

/** A whole number from `min` to `max`, both included. */
export function checkInteger(value: unknown, what: string, min: number = 0, max: number = 2 ** 32 - 1): number {
  if (!Number.isInteger(value) || (value as number) < min || (value as number) > max) {
    throw mismatch(what, `a whole number from ${min} to ${max}`, value);
  }
  return value as number;
}

export function checkIndex(value: unknown, length: number, what: string): number {
  if (!Number.isInteger(value) || (value as number) < 0 || (value as number) >= length) {
    throw new UsageError(`there is no ${what} at index ${show(value)}: there are ${length}.`);
  }
  return value as number;
}

/** A whole number of any size. A `number` past 2^53 has already lost digits, so it is refused. */
export function checkBigInt(value: unknown, what: string): bigint {
  if (typeof value === "bigint") return value;
  if (!Number.isSafeInteger(value)) throw mismatch(what, "a bigint or a safe integer", value);
  return BigInt(value as number);
}

export function checkAlignment(value: unknown, what: string = "an alignment"): number {
  if (typeof value !== "number" || value < 1 || value > 2 ** 31 || 2 ** Math.round(Math.log2(value)) !== value) {
    throw mismatch(what, "a power of two from 1 to 2^31", value);
  }
  return value;
}

export function checkChoice<T extends string>(value: unknown, choices: readonly T[], what: string): T {
  if (!choices.includes(value as T)) throw mismatch(what, `one of ${choices.join(", ")}`, value);
  return value as T;
}

export function checkFunction<T>(value: T, what: string): T {
  if (typeof value !== "function") throw mismatch(what, "a function", value);
  return value;
}

export function checkInstance<T>(value: unknown, kind: abstract new (...args: never[]) => T, what: string): T {
  if (!(value instanceof kind)) throw mismatch(what, `a ${kind.name}`, value);
  return value;
}

/** A new array from an array or a view. */
export function checkList<T>(value: Iterable<T>, what: string): T[] {
  if (typeof value !== "object" || typeof value?.[Symbol.iterator] !== "function") {
    throw mismatch(what, "an array or another iterable", value);
  }
  return [...value];
}

/** An options object with no key but `known`, so that a misspelt option is not ignored. */
export function checkOptions<T extends object>(options: T | undefined, known: readonly (keyof T)[]): Partial<T> {
  if (options === undefined) return {};
  if (typeof options !== "object" || options === null) throw mismatch("the options", "an object", options);
  for (const key in options) {
    if (!known.includes(key)) throw new UsageError(`there is no option "${key}" here; there are: ${known.join(", ")}.`);
  }
  return options;
}
