// Patterns over values. A pattern is handed the rest of the match as a function, so where operands can change places it
// tries the other order whenever anything later fails, and a name that is used twice is matched in every way there is.
import * as llvm from "@llvm-ts/llvm-core";
import { mismatch } from "@llvm-ts/llvm-core/internal";
import { Constant, ConstantFP, Value } from "../../index.js";
import { checked } from "../outcome.js";

export type Found = Map<string, unknown>;
export type Step = (value: Value, found: Found, rest: () => boolean) => boolean;

/** The shape of a value. `C` is what a match captures, by name. */
export class Pattern<C = unknown> {
  /** Only its type is there. */
  declare readonly captures: C;

  /** @internal */
  constructor(/** @internal */ readonly step: Step) {}
}

/** A string captures any value under that name. A number is that constant, or a splat of it. A value is itself. */
export type PatternLike = Pattern | string | number | bigint | Value;

/** What a pattern captures. */
export type Captures<P> = P extends Pattern<infer C> ? C : P extends string ? Record<P, Value> : unknown;

/** Captures something. A name that has been captured already must get the same again. */
export function bind(found: Found, name: string, what: unknown, rest: () => boolean): boolean {
  if (found.has(name)) return Object.is(found.get(name), what) && rest();
  found.set(name, what);
  return rest() || !found.delete(name);
}

/** A constant, or the one in every lane of a vector. */
export function scalarOf(value: Value): Constant | undefined {
  return value instanceof Constant ? (value.type.isVector() ? value.splatValue : value) : undefined;
}

function isNumber(value: Value, wanted: number | bigint): boolean {
  const scalar = scalarOf(value);
  // Compared as constants, since a wide float reads as the nearest number.
  if (scalar instanceof ConstantFP)
    return Object.is(scalar.value, Number(wanted)) && scalar.llvm === llvm.ConstantFP.get(scalar.type, Number(wanted));
  const integer = scalar?.constantInteger();
  if (integer === undefined || !(typeof wanted === "bigint" || Number.isInteger(wanted))) return false;
  return integer === BigInt(wanted) || BigInt.asUintN(value.type.scalarSizeInBits, integer) === BigInt(wanted);
}

export function stepOf(like: PatternLike): Step {
  if (like instanceof Pattern) return like.step;
  if (typeof like === "string") return (value, found, rest) => bind(found, like, value, rest);
  if (typeof like === "number" || typeof like === "bigint") return (value, _, rest) => isNumber(value, like) && rest();
  if (like instanceof Value) return (value, _, rest) => value === like && rest();
  throw mismatch("a pattern", "one from m, a name, a number or a value of a sandbox", like);
}

/** Tries the ways in which a value matches, until `use` gives true. */
export function search<C>(value: Value, step: Step, use: (captures: C) => boolean): boolean {
  const found: Found = new Map();
  return step(value, found, () => use(Object.fromEntries(found) as C));
}

/** What a pattern captures of a value, or undefined if it does not match. */
export function match<const P extends PatternLike>(value: Value, pattern: P): (Captures<P> & object) | undefined {
  let result: (Captures<P> & object) | undefined;
  search<Captures<P> & object>(checked(value, Value, "what is matched", "a value"), stepOf(pattern), (captures) => {
    result = captures;
    return true;
  });
  return result;
}
