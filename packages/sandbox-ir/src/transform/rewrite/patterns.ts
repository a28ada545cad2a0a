// The patterns that users build from.
import type * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { type BinaryOperator, CallInst, CmpInst, Constant, ConstantFP, Instruction } from "../../index.js";
import type { LoadInst, Value } from "../../index.js";
import { bind, type Captures, type Found, Pattern, type PatternLike, scalarOf, type Step, stepOf } from "./pattern.js";

/** Flags that an instruction must have, or must not. It must have at least those in `fastMath`. */
export interface FlagPattern {
  nuw?: boolean;
  nsw?: boolean;
  exact?: boolean;
  disjoint?: boolean;
  nneg?: boolean;
  fastMath?: readonly llvm.FastMathFlag[];
}

/** What a list of patterns captures. */
export type AllCaptures<T> = T extends readonly [infer P, ...infer Rest] ? Captures<P> & AllCaptures<Rest> : unknown;

/** Makes the pattern of an instruction with one operand. */
export type UnaryPattern = <const A extends PatternLike>(operand: A, flags?: FlagPattern) => Pattern<Captures<A>>;

/** Makes the pattern of an instruction with two operands. */
export type BinaryPattern = <const A extends PatternLike, const B extends PatternLike>(
  lhs: A,
  rhs: B,
  flags?: FlagPattern,
) => Pattern<Captures<A> & Captures<B>>;

/** A predicate, or `{ name }` to capture any. The operands match in either order, with the predicate swapped. */
export type ComparePattern<P> = <
  const A extends PatternLike,
  const B extends PatternLike,
  const N extends string = never,
>(
  predicate: P | { readonly name: N },
  lhs: A,
  rhs: B,
) => Pattern<Record<N, P> & Captures<A> & Captures<B>>;

/** One maker for each opcode, and these. Operands that can change places match in either order. */
export interface Patterns
  extends Record<llvm.BinaryOpcode, BinaryPattern>, Record<llvm.CastOpcode | "fneg" | "freeze" | "load", UnaryPattern> {
  /** Any value. */
  readonly any: Pattern;
  /** Any constant. */
  constant<const N extends string>(name: N): Pattern<Record<N, Constant>>;
  /** An integer or a splat of one, read as signed. */
  int<const N extends string>(name: N): Pattern<Record<N, bigint>>;
  /** The same, read as unsigned. */
  uint<const N extends string>(name: N): Pattern<Record<N, bigint>>;
  /** A power of two or a splat of one. It captures the exponent. */
  powerOfTwo<const N extends string>(name: N): Pattern<Record<N, bigint>>;
  /** A floating-point constant or a splat of one, as the nearest `number`. */
  float<const N extends string>(name: N): Pattern<Record<N, number>>;
  /** A value of a class, such as `LoadInst`. */
  instance<const N extends string, T extends Value>(name: N, Class: { prototype: T }): Pattern<Record<N, T>>;
  /** Captures what matches a pattern. */
  named<const N extends string, const A extends PatternLike>(
    name: N,
    pattern: A,
  ): Pattern<Record<N, Value> & Captures<A>>;
  /** What matches a pattern and has exactly one use. */
  oneUse<const A extends PatternLike>(pattern: A): Pattern<Captures<A>>;
  /** What matches a pattern and passes a test. */
  where<const A extends PatternLike>(pattern: A, test: (value: Value) => boolean): Pattern<Captures<A>>;
  /** The first that leads to a match. */
  either<const T extends readonly PatternLike[]>(...patterns: T): Pattern<Captures<T[number]>>;
  /** `xor` with −1. */
  readonly not: UnaryPattern;
  /** `sub` from 0. */
  readonly neg: UnaryPattern;
  readonly icmp: ComparePattern<llvm.IntPredicate>;
  readonly fcmp: ComparePattern<llvm.FloatPredicate>;
  select<const T extends readonly [PatternLike, PatternLike, PatternLike]>(...operands: T): Pattern<AllCaptures<T>>;
  /** A call of an intrinsic, such as `"llvm.smax"`, whose first arguments match. */
  intrinsic<const T extends readonly PatternLike[]>(name: string, ...args: T): Pattern<AllCaptures<T>>;
  /** Any instruction with that opcode and just these operands. */
  instruction<const T extends readonly PatternLike[]>(opcode: llvm.Opcode, ...operands: T): Pattern<AllCaptures<T>>;
}

/** Their first two arguments can change places. */
const COMMUTATIVE_INTRINSICS =
  /^llvm\.([su](min|max|add\.sat|(add|mul)\.with\.overflow)|(min|max)(num|imum|imumnum)|fma|fmuladd)$/;

function inOrder(
  steps: readonly Step[],
  values: readonly Value[],
  found: Found,
  rest: () => boolean,
  index = 0,
): boolean {
  return index === steps.length
    ? rest()
    : steps[index]!(values[index]!, found, () => inOrder(steps, values, found, rest, index + 1));
}

function inAnyOrder(
  steps: readonly Step[],
  values: readonly Value[],
  commutes: boolean,
  found: Found,
  rest: () => boolean,
): boolean {
  if (inOrder(steps, values, found, rest)) return true;
  return (
    commutes && values[0] !== values[1] && inOrder(steps, [values[1]!, values[0]!, ...values.slice(2)], found, rest)
  );
}

function instruction(opcode: llvm.Opcode, operands: readonly PatternLike[], flags?: FlagPattern): Pattern {
  core.checkChoice(opcode, Object.keys(core.OPCODE_NUMBERS), "an opcode");
  const steps = operands.map(stepOf);
  const { fastMath = [], ...others } = core.checkOptions(flags, [
    "nuw",
    "nsw",
    "exact",
    "disjoint",
    "nneg",
    "fastMath",
  ]);
  const needed = core.fastMathToBits(core.checkList(fastMath, "fastMath"));
  const wanted = Object.entries(others).filter(([, isSet]) => isSet !== undefined);
  return new Pattern((value, found, rest) => {
    if (value.opcode !== opcode || !(value instanceof Instruction) || value.operands.length !== steps.length)
      return false;
    if (wanted.some(([flag, isSet]) => ((value as BinaryOperator)[flag as "nuw"] === true) !== isSet)) return false;
    if (needed !== 0 && (core.fastMathToBits(value.fastMath) & needed) !== needed) return false;
    return inAnyOrder(steps, value.operands.toArray(), value.isCommutative, found, rest);
  });
}

function compare(
  opcode: "icmp" | "fcmp",
  predicate: string | { name: string },
  operands: readonly PatternLike[],
): Pattern {
  const steps = operands.map(stepOf);
  const name = typeof predicate === "object" ? core.checkString(predicate?.name, "a capture's name") : undefined;
  if (name === undefined) (opcode === "icmp" ? core.intPredicates : core.floatPredicates).check(predicate as never);
  return new Pattern((value, found, rest) => {
    if (value.opcode !== opcode || !(value instanceof CmpInst)) return false;
    const attempt = (actual: string, values: readonly Value[]): boolean => {
      const onward = (): boolean => inOrder(steps, values, found, rest);
      return name === undefined ? actual === predicate && onward() : bind(found, name, actual, onward);
    };
    return attempt(value.predicate, [value.lhs, value.rhs]) || attempt(value.swappedPredicate, [value.rhs, value.lhs]);
  });
}

/** Captures what `read` makes of a value, unless that is undefined. */
function capture(name: string, read: (value: Value) => unknown): Pattern {
  core.checkString(name, "a capture's name");
  return new Pattern((value, found, rest) => {
    const what = read(value);
    return what !== undefined && bind(found, name, what, rest);
  });
}

function unsigned(value: Value): bigint | undefined {
  const integer = value.constantInteger();
  return integer === undefined ? undefined : BigInt.asUintN(value.type.scalarSizeInBits, integer);
}

function exponent(value: Value): bigint | undefined {
  const integer = unsigned(value);
  return integer && (integer & (integer - 1n)) === 0n ? BigInt(integer.toString(2).length - 1) : undefined;
}

function where(pattern: PatternLike, test: (value: Value) => boolean): Pattern {
  const step = stepOf(pattern);
  core.checkFunction(test, "the test");
  return new Pattern((value, found, rest) => step(value, found, () => test(value) && rest()));
}

const byOpcode = [
  ...core.BINARY_OPCODES.map((opcode) => [
    opcode,
    (a: PatternLike, b: PatternLike, flags?: FlagPattern) => instruction(opcode, [a, b], flags),
  ]),
  ...[...core.CAST_OPCODES, ...(["fneg", "freeze"] as const)].map((opcode) => [
    opcode,
    (a: PatternLike, flags?: FlagPattern) => instruction(opcode, [a], flags),
  ]),
];

/** The makers of patterns: `m.add("x", m.int("c"))`. */
export const m: Patterns = Object.freeze({
  ...Object.fromEntries(byOpcode),
  any: new Pattern((_value, _found, rest) => rest()),
  constant: (name: string) => capture(name, (value) => (value instanceof Constant ? value : undefined)),
  int: (name: string) => capture(name, (value) => value.constantInteger()),
  uint: (name: string) => capture(name, unsigned),
  powerOfTwo: (name: string) => capture(name, exponent),
  float: (name: string) =>
    capture(name, (value) =>
      scalarOf(value) instanceof ConstantFP ? (scalarOf(value) as ConstantFP).value : undefined,
    ),
  instance(name: string, Class: typeof Value) {
    if (typeof Class?.[Symbol.hasInstance] !== "function") throw core.mismatch("the class", "a class of values", Class);
    return capture(name, (value) => (value instanceof Class ? value : undefined));
  },
  named(name: string, pattern: PatternLike) {
    const steps = [stepOf(core.checkString(name, "a capture's name")), stepOf(pattern)];
    return new Pattern((value, found, rest) => inOrder(steps, [value, value], found, rest));
  },
  oneUse: (pattern: PatternLike) => where(pattern, (value) => value.hasNUses(1)),
  where,
  either(...patterns: PatternLike[]) {
    const steps = patterns.map(stepOf);
    return new Pattern((value, found, rest) => steps.some((step) => step(value, found, rest)));
  },
  not: (a: PatternLike) => instruction("xor", [a, -1]),
  neg: (a: PatternLike, flags?: FlagPattern) => instruction("sub", [0, a], flags),
  load: (a: PatternLike) => where(instruction("load", [a]), (load) => (load as LoadInst).isSimple),
  icmp: (predicate: string, a: PatternLike, b: PatternLike) => compare("icmp", predicate, [a, b]),
  fcmp: (predicate: string, a: PatternLike, b: PatternLike) => compare("fcmp", predicate, [a, b]),
  select: (test: PatternLike, a: PatternLike, b: PatternLike) => instruction("select", [test, a, b]),
  intrinsic(name: string, ...args: PatternLike[]) {
    const full = core.checkString(name, "an intrinsic's name").startsWith("llvm.") ? name : `llvm.${name}`;
    const [steps, commutes] = [args.map(stepOf), COMMUTATIVE_INTRINSICS.test(full)];
    return new Pattern((value, found, rest) => {
      if (!(value instanceof CallInst) || value.intrinsicName !== full || value.args.length < steps.length)
        return false;
      return inAnyOrder(steps, value.args.toArray(), commutes, found, rest);
    });
  },
  instruction: (opcode: llvm.Opcode, ...operands: PatternLike[]) => instruction(opcode, operands),
});
