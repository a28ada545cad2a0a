// What users ask of scalar evolution. It checks their arguments, and turns sums into expressions and back.
import { IntegerType, type IntPredicate, type Type, UsageError } from "@llvm-ts/llvm-core";
import { checkBigInt, checkChoice, mismatch } from "@llvm-ts/llvm-core/internal";
import { BasicBlock } from "../../ir/basic-block.js";
import { Builder } from "../../ir/builder.js";
import { Argument, type Function } from "../../ir/function.js";
import { Instruction } from "../../ir/instruction.js";
import { live, Value } from "../../ir/value.js";
import { checkFunction, checkInstruction, checkShadow, sameSandbox } from "../access.js";
import { blockIn, dominatorTree } from "../dominators.js";
import { Loop } from "../loops.js";
import type { Count } from "./counts.js";
import { type Evolution, evolutionOf } from "./evolution.js";
import { Expander } from "./expand.js";
import { extend, minMax, substitute, udiv } from "./operations.js";
import { integerOf, Scev, scevOf } from "./scev.js";
import {
  add,
  type Atom,
  commonFactor,
  constant,
  constantOf,
  equal,
  iterationOf,
  larger,
  leavesOf,
  multiply,
  plus,
  rangeOfBits,
  smaller,
  split,
  subtract,
  type Sum,
  times,
  wrap,
  ZERO,
} from "./sum.js";

/** An expression, or an integer or a pointer of the function, which stands for its expression. */
export type ScevInput = Scev | Value;
/** A number takes the type of the other operand. */
export type ScevOperand = ScevInput | number | bigint;

const PREDICATES: readonly IntPredicate[] = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];

/** A loop that is still one, of `fn` if that is given. */
export function checkLoop(loop: Loop, fn?: Function): Loop {
  if (!(loop instanceof Loop)) throw mismatch("the loop", "a Loop from loopInfo", loop);
  blockIn(fn ?? loop.function, loop.header);
  loop.contains(loop.header);
  return loop;
}

export function checkBuilder(builder: Builder): Builder {
  if (!(builder instanceof Builder)) throw mismatch("the builder", "a Builder of a sandbox", builder);
  return builder;
}

function isSignedReading(reading: "signed" | "unsigned"): boolean {
  return checkChoice(reading, ["signed", "unsigned"], "the reading") === "signed";
}

/** A live view of how a function's integers and pointers change in its loops. Unknown answers are `undefined`. */
export class ScalarEvolution {
  readonly function: Function;

  /** @internal */
  constructor(fn: Function) {
    this.function = fn;
  }

  /**
   * What a value equals wherever it is not poison. With `at`, the answer is for that place: it uses the branches that
   * lead there, and the last iteration of the loops that have ended.
   */
  of(value: Value, at?: BasicBlock | Instruction): Scev {
    const { type } = this.#own(checkShadow(value, Value, "an integer or a pointer"));
    if (!type.isInteger() && !type.isPointer())
      throw new UsageError(`scalar evolution needs an integer or a pointer, but got ${value.describe()}.`);
    const state = this.#state;
    const sum = state.of(value, this.#block(at ?? (value instanceof Instruction ? value : undefined)));
    return scevOf(type, sum, type.isPointer() ? state.recurrences.baseOf(value) : undefined);
  }

  constant(type: Type, value: number | bigint): Scev {
    return scevOf(this.#integerType(type), constant(checkBigInt(value, "a constant")));
  }

  /** Either may be a pointer, and the other is then a number of bytes. */
  add(left: ScevInput, right: ScevOperand): Scev {
    const [a, b] = this.#pair("add", left, right);
    if (a.base && b.base) throw new UsageError(`two pointers cannot be added: ${a.toString()} and ${b.toString()}.`);
    return scevOf(b.base ? b.type : a.type, add(a.sum, b.sum), a.base ?? b.base);
  }

  /** Two pointers give the bytes between them. */
  sub(left: ScevInput, right: ScevOperand): Scev {
    const [a, b] = this.#pair("sub", left, right);
    return b.base ? this.#integer(subtract(a.sum, b.sum), a.bits) : scevOf(a.type, subtract(a.sum, b.sum), a.base);
  }

  mul(left: ScevInput, right: ScevOperand): Scev {
    const [a, b] = this.#pair("mul", left, right);
    return this.#integer(multiply(a.sum, b.sum), a.bits);
  }

  /** A divisor of 0 counts as 1. */
  udiv(left: ScevInput, right: ScevOperand): Scev {
    const [a, b] = this.#pair("udiv", left, right);
    return this.#integer(udiv(a.sum, b.sum, a.bits), a.bits);
  }

  /** It gives an integer: of pointers, an address. */
  minMax(kind: "smin" | "smax" | "umin" | "umax", left: ScevInput, right: ScevOperand): Scev {
    const [a, b] = this.#pair(checkChoice(kind, ["smin", "smax", "umin", "umax"], "the kind"), left, right);
    return this.#integer(minMax(kind, a.sum, b.sum, a.bits), a.bits);
  }

  /** The type may have the same width, which turns a pointer into its address. With `at`, it uses what holds there. */
  cast(kind: "zext" | "sext" | "trunc", value: ScevInput, type: Type, at?: BasicBlock | Instruction): Scev {
    const source = this.expression(value);
    const growth = this.#integerType(type).bitWidth - source.bits;
    if (checkChoice(kind, ["zext", "sext", "trunc"], "the kind") === "trunc" ? growth > 0 : growth < 0)
      throw new UsageError(`${kind} cannot turn ${source.describe()} into ${type.toString()}.`);
    return scevOf(type, this.#state.at(this.#block(at)).extend(source.sum, source.bits, kind === "sext"));
  }

  /** Whether it stays the same while the loop runs. */
  isInvariant(value: ScevInput, loop: Loop): boolean {
    checkLoop(loop, this.function);
    if (value instanceof Value && !value.type.isInteger() && !value.type.isPointer())
      return !(this.#own(value) instanceof Instruction && loop.contains(value as Instruction));
    return this.#state.recurrences.isInvariant(this.expression(value).sum, loop);
  }

  /** It as `start + step * iteration`, where neither part changes in the loop. A pointer's step is in bytes. */
  recurrence(value: ScevInput, loop: Loop): { readonly start: Scev; readonly step: Scev } | undefined {
    const { sum, type, base, bits } = this.expression(value);
    const parts = this.#state.recurrences.affine(sum, checkLoop(loop, this.function));
    return parts && { start: scevOf(type, parts.start, base), step: this.#integer(parts.step, bits) };
  }

  /** How much it grows from one iteration of a loop to the next, at the same iteration of each loop inside. */
  stride(value: ScevInput, loop: Loop): Scev | undefined {
    const { sum, bits } = this.expression(value);
    const step = strideOf(
      this.#state,
      sum,
      checkLoop(loop, this.function),
      value instanceof Instruction ? value.parent : undefined,
    );
    return step && this.#integer(step, bits);
  }

  /** What it is once the loop has taken its backedge this many times, an unsigned number. */
  atIteration(value: ScevInput, loop: Loop, iteration: ScevOperand): Scev | undefined {
    const { sum, type, base } = this.expression(value);
    const counter = iterationOf(checkLoop(loop, this.function));
    const { recurrences } = this.#state;
    if (leavesOf(sum).some((leaf) => !leaf.loop && recurrences.varies(leaf, loop))) return undefined;
    let count: Sum;
    if (typeof iteration === "object") {
      const given = this.expression(iteration);
      count = extend(given.sum, given.bits, false);
    } else if ((count = constant(checkBigInt(iteration, "an iteration"))).constant < 0n)
      throw mismatch("an iteration", "0 or more", iteration);
    return scevOf(type, substitute(sum, new Map([[counter, count]])), base);
  }

  /** How often the loop goes back to its header, as an unsigned number. It is right wherever the loop is entered. */
  backedgeCount(loop: Loop): Scev | undefined {
    return this.#count(this.#state.counts(checkLoop(loop, this.function)).exact);
  }

  /** The backedge count if the loop is left from this block. */
  exitCount(loop: Loop, exiting: BasicBlock): Scev | undefined {
    const { exits } = this.#state.counts(checkLoop(loop, this.function));
    if (!exits.has(checkShadow(exiting, BasicBlock, "a block")))
      throw new UsageError(`${exiting.describe()} does not leave the loop of ${loop.header.describe()}.`);
    return this.#count(exits.get(exiting));
  }

  /** A bound on the backedge count, from those exits that can be counted. */
  symbolicMaxBackedgeCount(loop: Loop): Scev | undefined {
    return this.#count(this.#state.counts(checkLoop(loop, this.function)).most);
  }

  maxBackedgeCount(loop: Loop): bigint | undefined {
    const state = this.#state;
    const { bounds } = state.counts(checkLoop(loop, this.function));
    const highest = bounds.map(({ sum, bits }) =>
      smaller(state.at(loop.header).highest(sum), rangeOfBits(bits, false).max),
    );
    return highest.length === 0 ? undefined : larger(highest.reduce(smaller), 0n);
  }

  /** How often the header runs, if that is a constant that a number can hold. */
  tripCount(loop: Loop): number | undefined {
    const { exact } = this.#state.counts(checkLoop(loop, this.function));
    const trips = Number((exact && constantOf(exact.sum)) ?? NaN) + 1;
    return Number.isSafeInteger(trips) ? trips : undefined;
  }

  /** A number that the trip count is sure to be a multiple of. */
  tripMultiple(loop: Loop): number {
    const { exact } = this.#state.counts(checkLoop(loop, this.function));
    if (!exact) return 1;
    const trips = plus(exact.sum, 1n);
    const wrapped = commonFactor(wrap(trips, exact.bits)) | (1n << BigInt(Math.min(exact.bits, 32)));
    const multiple = commonFactor(trips);
    return Number(larger(multiple <= Number.MAX_SAFE_INTEGER ? multiple : 1n, wrapped & -wrapped));
  }

  /** Its least and greatest value at `at`, or else where it is defined. */
  range(
    value: ScevInput,
    reading: "signed" | "unsigned",
    at?: BasicBlock | Instruction,
  ): { readonly min: bigint; readonly max: bigint } {
    const { bits } = this.expression(value);
    const block = this.#block(at ?? (value instanceof Instruction ? value : undefined));
    const whole = rangeOfBits(bits, isSignedReading(reading));
    const { min, max } = this.#state.at(block).bounds(this.#exact(value, reading, block));
    return { min: larger(min, whole.min), max: smaller(max, whole.max) };
  }

  /** Whether a comparison is sure to be true at a place. */
  isKnown(predicate: IntPredicate, left: ScevInput, right: ScevOperand, at?: BasicBlock | Instruction): boolean {
    const [a, b] = this.#pair(checkChoice(predicate, PREDICATES, "the predicate"), left, right);
    const block = this.#block(at);
    const prover = this.#state.at(block);
    if (predicate === "eq" || predicate === "ne") {
      const gap = prover.extend(subtract(a.sum, b.sum), a.bits, false);
      if (predicate === "eq" ? equal(gap, ZERO) : prover.atLeast(gap, 1n)) return true;
      const holds = (each: IntPredicate): boolean => this.isKnown(each, left, right, at);
      return predicate === "eq" ? holds("sle") && holds("sge") : (["slt", "sgt", "ult", "ugt"] as const).some(holds);
    }
    const reading = predicate[0] === "s" ? "signed" : "unsigned";
    const gap = subtract(
      this.#exact(right instanceof Value ? right : b, reading, block),
      this.#exact(left, reading, block),
    );
    return prover.atLeast(times(gap, predicate[1] === "l" ? 1n : -1n), predicate[2] === "t" ? 1n : 0n);
  }

  /** Whether it is a recurrence of the loop that, read this way, never passes the end of its type. */
  neverWraps(value: ScevInput, loop: Loop, reading: "signed" | "unsigned"): boolean {
    const { header } = checkLoop(loop, this.function);
    const block = value instanceof Instruction && loop.contains(value) ? value.parent : header;
    isSignedReading(reading);
    return this.#state.recurrences.affine(this.#exact(value, reading, block), loop) !== undefined;
  }

  /** Whether all that an expression names is available ahead of an instruction. */
  canExpand(expression: Scev, before: Instruction): boolean {
    const { values, loops } = this.#checked(expression);
    const tree = dominatorTree(this.function);
    const block = this.#block(checkInstruction(before))!;
    return (
      before.opcode !== "phi" &&
      !before.isEHPad &&
      values.every((value) => tree.dominates(value, before)) &&
      loops.every(({ header }) => tree.dominates(header, block))
    );
  }

  /** Builds instructions that compute it. They cannot trap. An iteration number becomes a new phi of its loop. */
  expand(expression: Scev, builder: Builder): Value {
    const { sum, bits, base } = this.#checked(expression);
    blockIn(this.function, checkBuilder(builder).block);
    const expander = new Expander(builder);
    return base ? expander.pointer(base, sum) : expander.integer(sum, bits);
  }

  /** @internal Throws unless all that it names is alive and of this function. */
  checkSum(sum: Sum): void {
    for (const { value, loop } of leavesOf(sum)) {
      if (loop) checkLoop(loop, this.function);
      else this.#own(value!);
    }
  }

  /** @internal */
  expression(value: ScevInput): Scev {
    return value instanceof Value ? this.of(value) : this.#checked(value);
  }

  get #state(): Evolution {
    return evolutionOf(checkFunction(this.function));
  }

  #own(value: Value): Value {
    live(value);
    sameSandbox(value, this.function);
    const owner = value instanceof Instruction ? value.function : value instanceof Argument ? value.parent : undefined;
    if (owner && owner !== this.function)
      throw new UsageError(`${value.describe()} is not in ${this.function.describe()}, which this analysis is of.`);
    return value;
  }

  #checked(expression: Scev): Scev {
    if (!(expression instanceof Scev)) throw mismatch("the expression", "a Scev", expression);
    this.checkSum(expression.sum);
    if (expression.base) this.#own(expression.base);
    return expression;
  }

  #block(place: BasicBlock | Instruction | undefined): BasicBlock | undefined {
    if (place === undefined) return undefined;
    blockIn(this.function, place);
    return place instanceof Instruction ? place.parent : place;
  }

  #integerType(type: Type): IntegerType {
    if (type instanceof IntegerType && type.context === this.function.context) return type;
    throw mismatch("the type", "an integer type of the function's context", type);
  }

  #integer(sum: Sum, bits: number): Scev {
    return integerOf(this.function.context, sum, bits);
  }

  #count(count: Count | undefined): Scev | undefined {
    return count && this.#integer(count.sum, count.bits);
  }

  #pair(operation: string, left: ScevInput, right: ScevOperand): [Scev, Scev] {
    const a = this.expression(left);
    const b =
      typeof right === "object"
        ? this.expression(right)
        : this.#integer(constant(checkBigInt(right, "an operand")), a.bits);
    if (a.bits === b.bits) return [a, b];
    throw new UsageError(`${operation} needs operands of one width, but got ${a.describe()} and ${b.describe()}.`);
  }

  /** A value says more than its expression, since its flags rule out wrapping. */
  #exact(value: ScevInput, reading: "signed" | "unsigned", block: BasicBlock | undefined): Sum {
    const { sum, bits } = this.expression(value);
    const state = this.#state;
    const exact =
      value instanceof Value ? state.recurrences.of(value, reading) : extend(sum, bits, reading === "signed");
    return state.at(block).simplify(exact);
  }
}

/** The slope of a sum in one loop's iteration number, if all else that changes in it counts loops that still run at `block`. */
export function strideOf(
  { recurrences }: Evolution,
  sum: Sum,
  loop: Loop,
  block: BasicBlock | undefined,
): Sum | undefined {
  const counter = iterationOf(loop);
  const { rest, slope } = split(sum, counter);
  const isHeld = (leaf: Atom): boolean =>
    !recurrences.varies(leaf, loop) ||
    (!!leaf.loop && leaf !== counter && (!block || recurrences.isInside(block, leaf.loop)));
  return leavesOf(rest, slope).every(isHeld) ? slope : undefined;
}

/** The scalar evolution of a function, which follows its edits and reverts. */
export function scalarEvolution(fn: Function): ScalarEvolution {
  return new ScalarEvolution(checkFunction(fn));
}
