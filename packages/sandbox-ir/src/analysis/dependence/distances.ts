// In which iterations two accesses to one object can touch the same byte.
//
// For each loop around both, the distance is the sink's iteration number less the source's. A box of distances is ruled
// out if the gap between the addresses, which is linear in them, cannot come near enough to 0 in it: by its bounds, or
// since it moves in steps that pass over that place.
import type { Prover } from "../evolution/prover.js";
import {
  add,
  commonFactor,
  constantOf,
  equal,
  floorDivide,
  gcd,
  multiply,
  plus,
  subtract,
  type Sum,
  times,
  ZERO,
} from "../evolution/sum.js";
import type { Access, Nest } from "./accesses.js";

/** A missing end is set only by the loop's count. */
export interface Distance {
  readonly min?: bigint | undefined;
  readonly max?: bigint | undefined;
  /** It is not 0, although its ends allow that. */
  readonly isNonzero?: boolean;
}

export const SAME: Distance = { min: 0n, max: 0n };

/** Undefined stands for no bound. */
interface Bounds {
  readonly low: Sum | undefined;
  readonly high: Sum | undefined;
}

/** Iterations that are the same in the loops ahead of `carrier`, and later in that one. */
export function boxFor(carrier: number, depth: number): Distance[] {
  return Array.from({ length: depth }, (_, level) => (level < carrier ? SAME : level === carrier ? { min: 1n } : {}));
}

export class Pair {
  readonly #prover: Prover;

  /** Both have an exact form. `gap` is how far the sink starts after the source. */
  constructor(
    readonly nest: Nest,
    readonly source: Access,
    readonly sink: Access,
    readonly gap: Sum,
  ) {
    this.#prover = nest.assumptions.at((source.loops.length > sink.loops.length ? source : sink).block);
  }

  /** The box made as small as can be shown; undefined if they never meet in it. */
  narrow(given: readonly Distance[]): Distance[] | undefined {
    if (!this.#canMeet(given)) return undefined;
    const box = [...given];
    for (const level of box.keys()) {
      const allows = (distance: Distance): boolean => this.#canMeet(box.with(level, distance));
      let { min, max } = box[level]!;
      if (min !== undefined && min === max) continue;
      const guess = this.#guess(box, level);
      for (const bound of new Set([0n, 1n, guess, guess + 1n]))
        if ((min === undefined || bound > min) && !allows({ min, max: bound - 1n })) min = bound;
      for (const bound of new Set([0n, -1n, 1n, guess, guess + 1n]))
        if ((max === undefined || bound < max) && !allows({ min: bound + 1n, max })) max = bound;
      if (min !== undefined && max !== undefined && min > max) return undefined;
      box[level] = { min, max, isNonzero: (min ?? -1n) < 0n && (max ?? 1n) > 0n && !allows(SAME) };
    }
    return box;
  }

  /** Whether their steps alone show that they meet in no box of this depth, whichever comes first. */
  alwaysMiss(depth: number): boolean {
    return this.#stepsOver(boxFor(-1, depth));
  }

  /** A sum that, if it is not negative, puts the sink beyond the source throughout a box. */
  conditionToPass(box: readonly Distance[]): Sum | undefined {
    const { low } = this.#bounds(box, false);
    return low && plus(low, -this.source.size);
  }

  /** The distance at a level that cancels most of the gap. */
  #guess(box: readonly Distance[], level: number): bigint {
    const { strides } = this.sink.form!;
    const gap = box.reduce(
      (sum, { min, max }, at) => (min !== undefined && min === max ? add(sum, strides[at]!, min) : sum),
      this.gap,
    );
    const lead = strides[level]!.terms.at(-1);
    const step = lead?.scale ?? strides[level]!.constant;
    const part = lead ? (gap.terms.find((term) => term.atom === lead.atom)?.scale ?? 0n) : gap.constant;
    return step === 0n ? 0n : step > 0n ? floorDivide(-part, step) : floorDivide(part, -step);
  }

  #canMeet(box: readonly Distance[]): boolean {
    const { source, sink, nest } = this;
    const prover = this.#prover;
    for (const [level, { min, max }] of box.entries()) {
      if (min !== undefined && max !== undefined && min > max) return false;
      const least = min !== undefined && min > 0n ? min : max !== undefined && max < 0n ? -max : 0n;
      const count = least > 0n ? nest.mostBackedges(source.loops[level]!) : undefined;
      if (count && (constantOf(count) ?? least) < least) return false;
    }
    if (this.#stepsOver(box)) return false;
    const isUneven = box.some((_, level) => !equal(source.form!.strides[level]!, sink.form!.strides[level]!));
    return (isUneven ? [false, true] : [false]).every((apart) => {
      const { low, high } = this.#bounds(box, apart);
      return !(low && prover.atLeast(low, source.size)) && !(high && prover.atMost(high, -sink.size));
    });
  }

  #stepsOver(box: readonly Distance[]): boolean {
    const [from, to] = [this.source.form!.strides, this.sink.form!.strides];
    let gap = this.gap;
    const steps = [...from.slice(box.length), ...to.slice(box.length)];
    for (const [level, { min, max }] of box.entries()) {
      steps.push(subtract(to[level]!, from[level]!));
      if (min !== undefined && min === max) gap = add(gap, to[level]!, min);
      else steps.push(to[level]!);
    }
    const period = [...steps, plus(gap, -gap.constant)].map(commonFactor).reduce(gcd);
    if (period === 0n) return false;
    const phase = gap.constant - floorDivide(gap.constant, period) * period;
    return phase >= this.source.size && period - phase >= this.sink.size;
  }

  /** Of the gap. With `apart`, a loop in which the strides differ is bounded without regard to the box. */
  #bounds(box: readonly Distance[], apart: boolean): Bounds {
    const { source, sink, nest } = this;
    const [from, to] = [source.form!.strides, sink.form!.strides];
    let low: Sum | undefined = this.gap;
    let high: Sum | undefined = this.gap;
    const include = (stride: Sum, least: Sum | undefined, most: Sum | undefined): void => {
      if (equal(stride, ZERO)) return;
      if (!(least && most && equal(least, most)) && !this.#prover.atLeast(stride, 0n))
        [least, most] = this.#prover.atMost(stride, 0n) ? [most, least] : [undefined, undefined];
      low = low && least && add(low, multiply(stride, least));
      high = high && most && add(high, multiply(stride, most));
    };
    const sweep = (access: Access, level: number, stride: Sum): void =>
      include(stride, ZERO, nest.mostBackedges(access.loops[level]!));
    for (const [level, { min, max }] of box.entries()) {
      const difference = subtract(to[level]!, from[level]!);
      if (apart && !equal(difference, ZERO)) {
        sweep(sink, level, to[level]!);
        sweep(source, level, times(from[level]!, -1n));
        continue;
      }
      const count = nest.mostBackedges(source.loops[level]!);
      include(
        to[level]!,
        min === undefined ? count && times(count, -1n) : plus(ZERO, min),
        max === undefined ? count : plus(ZERO, max),
      );
      sweep(source, level, difference);
    }
    for (let level = box.length; level < to.length; level++) sweep(sink, level, to[level]!);
    for (let level = box.length; level < from.length; level++) sweep(source, level, times(from[level]!, -1n));
    return { low, high };
  }
}
