// How often a loop goes round before one of its exits is taken.
import { MDNode, MDString } from "@llvm-ts/llvm-core";
import type { BasicBlock } from "../../ir/basic-block.js";
import { named } from "../access.js";
import { dominatorTree } from "../dominators.js";
import type { Loop } from "../loops.js";
import { behaviourOf, WRITE } from "../memory/effects.js";
import { memoOf } from "../memory/memo.js";
import { type Comparison, type Condition, conditionToReach } from "./conditions.js";
import { minMax, udiv, widthFor } from "./operations.js";
import type { Prover } from "./prover.js";
import { bitsOf, type Reading } from "./read.js";
import type { Affine, Recurrences } from "./recurrences.js";
import {
  absolute,
  add,
  commonFactor,
  constant,
  constantOf,
  divide,
  equal,
  intervalOf,
  isTooLarge,
  iterationOf,
  larger,
  MAX_COUNTER_BITS,
  ONE,
  only,
  plus,
  rangeOfBits,
  smaller,
  split,
  subtract,
  type Sum,
  times,
  trailingZeros,
  wrap,
  ZERO,
} from "./sum.js";

/** A number of backedges. The sum is exact, not negative, and right where the loop is entered. */
export interface Count {
  readonly sum: Sum;
  /** The width of the test that it comes from. */
  readonly bits: number;
}

/** What is known of when a test first fails. */
interface Limit {
  /** It fails no later than any of these. */
  readonly bounds: readonly Count[];
  /** It fails at the least of them; with none, never. */
  readonly isExact: boolean;
}

const UNKNOWN: Limit = { bounds: [], isExact: false };

export interface LoopCounts {
  /** Undefined for an exit that cannot be counted. */
  readonly exits: ReadonlyMap<BasicBlock, Count | undefined>;
  readonly bounds: readonly Count[];
  /** The least of the bounds. */
  readonly most: Count | undefined;
  readonly exact: Count | undefined;
}

/** The inverse of an odd number modulo 2 to the `bits`, by Newton's method. */
function inverse(odd: bigint, bits: number): bigint {
  let result = odd;
  for (let right = 3; right < bits; right *= 2) result = BigInt.asUintN(bits, result * (2n - odd * result));
  return result;
}

function promisesProgress(latch: BasicBlock): boolean {
  const options = latch.terminator!.metadata.get("llvm.loop")?.operands.toArray() ?? [];
  return options.some((option) => {
    const name = option instanceof MDNode ? option.operands.at(0) : undefined;
    return name instanceof MDString && name.value === "llvm.loop.mustprogress";
  });
}

class Counter {
  #effects: { mayStop: boolean; isObservable: boolean } | undefined;

  /** `entry` knows what holds on entering the loop, and nothing of its iterations. */
  constructor(
    readonly loop: Loop,
    readonly recurrences: Recurrences,
    readonly entry: Prover,
  ) {}

  count(): LoopCounts {
    const { loop } = this;
    const tree = dominatorTree(loop.function);
    const { latches, exitingBlocks } = loop;
    const limits = exitingBlocks.map((block) => {
      const stays = conditionToReach(block, (to) => this.recurrences.isInside(to, loop));
      const isAlwaysTested = stays.kind === "true" || latches.every((latch) => tree.dominates(block, latch));
      return isAlwaysTested ? this.#limit(stays, exitingBlocks.length === 1) : UNKNOWN;
    });
    const bounds = limits.flatMap((limit) => limit.bounds);
    const most = this.#least(bounds);
    const exits = limits.map(
      (limit, at) => [exitingBlocks[at]!, limit.isExact ? this.#least(limit.bounds) : undefined] as const,
    );
    return { exits: new Map(exits), bounds, most, exact: limits.every((limit) => limit.isExact) ? most : undefined };
  }

  #least(counts: readonly Count[]): Count | undefined {
    let least = counts[0];
    for (const count of counts.slice(1)) {
      const bits = Math.max(least!.bits, count.bits);
      const width = Math.max(...[least!, count].map(({ sum }) => this.#widthOf(sum, bits)));
      least = { sum: minMax("first", least!.sum, count.sum, width), bits };
      if (isTooLarge(least.sum)) return undefined;
    }
    return least;
  }

  /** Enough bits for a sum that is not negative. */
  #widthOf(sum: Sum, bits: number): number {
    while (!this.entry.atMost(sum, rangeOfBits(bits, false).max)) bits *= 2;
    return bits;
  }

  get #behaviour(): { mayStop: boolean; isObservable: boolean } {
    if (this.#effects) return this.#effects;
    const memo = memoOf(this.loop.header);
    const effects = { mayStop: false, isObservable: false };
    for (const block of this.loop.blocks)
      for (const inst of block.instructions) {
        const { mayNotContinue, isOrdered, mode } = behaviourOf(memo, inst);
        effects.mayStop ||= mayNotContinue;
        effects.isObservable ||= isOrdered || ((mode & WRITE) !== 0 && inst.opcode !== "store");
      }
    return (this.#effects = effects);
  }

  /** Whether it would be undefined behaviour to go round for ever. */
  get #mustEnd(): boolean {
    const attributes = this.loop.function.attributes.toArray();
    if (named(attributes, "willreturn")) return true;
    const mustProgress = named(attributes, "mustprogress") || this.loop.latches.every(promisesProgress);
    return mustProgress && !this.#behaviour.isObservable;
  }

  /** `isOnly` says that no other branch leaves the loop. */
  #limit(stays: Condition, isOnly: boolean): Limit {
    switch (stays.kind) {
      case "true":
        return { bounds: [], isExact: true };
      case "false":
        return { bounds: [{ sum: ZERO, bits: 1 }], isExact: true };
      case "all": {
        const parts = stays.parts.map((part) => this.#limit(part, false));
        return { bounds: parts.flatMap((part) => part.bounds), isExact: parts.every((part) => part.isExact) };
      }
      case "compare":
        return bitsOf(stays.left) > MAX_COUNTER_BITS ? UNKNOWN : this.#compare(stays, isOnly);
      default:
        return UNKNOWN;
    }
  }

  #compare(test: Comparison, isOnly: boolean): Limit {
    const bits = bitsOf(test.left);
    const isOnlyWayOut = (): boolean => isOnly && !this.#behaviour.mayStop;
    const signs = test.sameSign ? [test.predicate[0] === "s", test.predicate[0] !== "s"] : [test.predicate[0] === "s"];
    let sum: Sum | undefined;
    if (test.predicate === "ne") sum = this.#untilEqual(test, bits, isOnlyWayOut);
    else if (test.predicate === "eq") sum = this.#whileEqual(test, bits);
    else for (const signed of signs) sum ??= this.#whileLess(test, signed, bits, isOnlyWayOut);
    if (sum) return isTooLarge(sum) ? UNKNOWN : { bounds: [{ sum, bits }], isExact: true };
    if (test.predicate === "ne" || test.predicate === "eq") return UNKNOWN;
    // A bound that changes is still held in by its type.
    const { rest, slope } = split(this.#room(test, signs[0]!), iterationOf(this.loop));
    const step = -(constantOf(slope) ?? 0n);
    const most = step > 0n ? (larger(intervalOf(rest).max, 0n) + step - 1n) / step : undefined;
    if (most === undefined || most > rangeOfBits(bits, false).max) return UNKNOWN;
    return { bounds: [{ sum: constant(most), bits }], isExact: false };
  }

  #gap({ left, right }: Comparison, reading: Reading): Sum {
    const gap = this.entry.simplify(subtract(this.recurrences.of(right, reading), this.recurrences.of(left, reading)));
    return reading === "wrapping" ? wrap(gap, bitsOf(left)) : gap;
  }

  /** The loop goes on while this is positive. */
  #room(test: Comparison, signed: boolean): Sum {
    return plus(this.#gap(test, signed ? "signed" : "unsigned"), test.predicate[2] === "e" ? 1n : 0n);
  }

  #whileEqual(test: Comparison, bits: number): Sum | undefined {
    const gap = this.recurrences.affine(this.#gap(test, "wrapping"), this.loop);
    if (!gap || !constantOf(gap.step)) return undefined;
    return this.entry.simplify(subtract(ONE, minMax("umin", gap.start, ONE, bits)));
  }

  #untilEqual(test: Comparison, bits: number, isOnlyWayOut: () => boolean): Sum | undefined {
    const { entry, recurrences, loop } = this;
    const gap = recurrences.affine(this.#gap(test, "wrapping"), loop);
    if (!gap) return undefined;
    if (equal(gap.start, ZERO)) return ZERO;
    const step = constantOf(gap.step);
    if (step === 0n) return undefined;
    const zeros = step === undefined ? 0 : trailingZeros(step);
    if (step !== undefined && commonFactor(gap.start) % step === 0n)
      return entry.extend(divide(gap.start, -step), bits - zeros, false);
    // A counter that cannot wrap, and so cannot come round again, must hit its only exit the first time.
    for (const [counter, bound, sign] of [
      [test.left, test.right, 1n],
      [test.right, test.left, -1n],
    ] as const) {
      if (!recurrences.isInvariant(recurrences.of(bound, "wrapping"), loop)) continue;
      for (const reading of ["signed", "unsigned"] as const) {
        const stride = recurrences.affine(entry.simplify(recurrences.of(counter, reading)), loop)?.step;
        const direction = stride && [1n, -1n].find((way) => entry.atLeast(times(stride, way), 1n));
        if (direction && isOnlyWayOut())
          return entry.simplify(udiv(times(gap.start, sign * direction), times(stride, direction), bits));
      }
    }
    if (step === undefined) return undefined;
    const unit = 1n << BigInt(zeros);
    if (commonFactor(gap.start) % unit !== 0n && !(isOnlyWayOut() && this.#mustEnd)) return undefined;
    return entry.simplify(udiv(times(gap.start, -inverse(step / unit, bits)), constant(unit), bits));
  }

  #whileLess(test: Comparison, signed: boolean, bits: number, isOnlyWayOut: () => boolean): Sum | undefined {
    const { entry, recurrences, loop } = this;
    const exact = this.#room(test, signed);
    const room = recurrences.affine(exact, loop) ?? this.#beforeWrapping(exact, isOnlyWayOut);
    if (!room) return undefined;
    if (entry.atMost(room.start, 0n)) return ZERO;
    let step = times(room.step, -1n);
    if (!entry.atLeast(step, 1n)) {
      // With any other step it would never end, unless it ends at once.
      if (step.terms.length === 0 || !isOnlyWayOut() || !this.#mustEnd) return undefined;
      step = this.#larger(step, ONE, bits);
    }
    return this.#divideUp(this.#positivePart(room.start, bits), step, bits);
  }

  /** The room of a test whose counter may wrap, if it is sure to fail before that. */
  #beforeWrapping(room: Sum, isOnlyWayOut: () => boolean): Affine | undefined {
    const { entry, recurrences, loop } = this;
    const [moving, ...others] = room.terms.filter(({ atom }) => !recurrences.isInvariant(only(atom), loop));
    if (!moving || others.length > 0 || absolute(moving.scale) !== 1n) return undefined;
    const { atom, scale } = moving;
    const counter =
      atom.kind === "zext" || atom.kind === "sext" ? recurrences.affine(atom.operands[0]!, loop) : undefined;
    if (!counter) return undefined;
    const rest = add(room, only(atom), -scale);
    const stride = times(entry.extend(counter.step, atom.bits, true), -scale);
    if (!entry.atLeast(stride, 1n)) return undefined;
    // The least room that the counter's width allows. A step from a room of 1 must not go below it.
    const least = plus(rest, scale > 0n ? atom.range.min : -atom.range.max);
    const size = constantOf(stride) ?? 3n;
    // After wrapping, a step that is a power of two meets only values that it has passed or that lie before its start.
    const wouldNeverEnd = (): boolean => (size & (size - 1n)) === 0n && isOnlyWayOut() && this.#mustEnd;
    if (!entry.atMost(add(least, stride), 1n) && !wouldNeverEnd()) return undefined;
    const start = entry.extend(counter.start, atom.bits, atom.kind === "sext");
    return { start: add(rest, start, scale), step: times(stride, -1n) };
  }

  #larger(a: Sum, b: Sum, bits: number): Sum {
    const width = widthFor([this.entry.bounds(a), this.entry.bounds(b)], bits);
    return minMax(width.signed ? "smax" : "umax", a, b, width.bits);
  }

  /** `max(sum, 0)`, written as `max(a, b) - b` where that needs no more bits. */
  #positivePart(sum: Sum, bits: number): Sum {
    const { entry } = this;
    if (entry.atLeast(sum, 0n)) return sum;
    const taken = times({ constant: 0n, terms: sum.terms.filter((term) => term.scale < 0n) }, -1n);
    const shifts = new Set([-sum.constant, 0n, 1n - sum.constant, -1n - sum.constant, smaller(sum.constant, 1n)]);
    for (const b of [...[...shifts].map((shift) => plus(taken, shift)), ZERO])
      for (const signed of [true, false]) {
        const range = rangeOfBits(bits, signed);
        if (entry.isWithin(b, range) && entry.isWithin(add(sum, b), range))
          return subtract(minMax(signed ? "smax" : "umax", add(sum, b), b, bits), b);
      }
    return this.#larger(sum, ZERO, bits);
  }

  #divideUp(sum: Sum, step: Sum, bits: number): Sum {
    const { entry } = this;
    const size = constantOf(step);
    if (size !== undefined && commonFactor({ constant: 0n, terms: sum.terms }) % size === 0n) {
      const rest = sum.constant % size;
      return plus(divide(plus(sum, -rest), size), rest > 0n ? 1n : 0n);
    }
    const rounded = plus(add(sum, step), -1n);
    const width = Math.max(this.#widthOf(sum, bits), this.#widthOf(step, bits));
    if (entry.atMost(rounded, rangeOfBits(width, false).max)) return udiv(rounded, step, width);
    const first = entry.atLeast(sum, 1n) ? ONE : minMax("umin", sum, ONE, width);
    return add(first, udiv(subtract(sum, first), step, width));
  }
}

export function countLoop(loop: Loop, recurrences: Recurrences, entry: Prover): LoopCounts {
  return new Counter(loop, recurrences, entry).count();
}
