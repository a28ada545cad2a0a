// Guesses at trip counts that are not constant, by working them out for typical sizes.
//
// Each value that a count depends on is taken to be a size of about a thousand, or 0 where that would leave the loop
// nothing to do, as for a start. Related loops thus get related counts: a loop over n / 8 vectors runs an eighth as often
// as its scalar form, and its remainder 3.5 times on average.
import type { BasicBlock } from "../../ir/basic-block.js";
import type { PHINode } from "../../ir/instructions/index.js";
import type { Value } from "../../ir/value.js";
import type { Comparison } from "../evolution/conditions.js";
import type { Evolution } from "../evolution/evolution.js";
import { substitute } from "../evolution/operations.js";
import { type Atom, constant, leavesOf, smaller, subtract, type Sum } from "../evolution/sum.js";
import { type Loop, loopInfo } from "../loops.js";

/** Between them they have every remainder by 8, and remainders by larger powers of two that are evenly spread. */
const SIZES: readonly bigint[] = Array.from({ length: 8 }, (_, at) => 969n + 9n * BigInt(at));
const MAX_COUNT = 1n << 40n;
const MAX_LEAVES = 4;
const MAX_MERGES = 4;

export class TypicalCounts {
  /** Whether each value that some count depends on is a size, or else 0. */
  readonly #isSize: Map<Atom, boolean> = new Map();
  readonly #trips: Map<Loop, number | undefined> = new Map();
  readonly #merges: Map<Atom, Sum | undefined> = new Map();

  /** `loops` has each after those that run before it or around it. `places` gives the order of blocks. */
  constructor(
    readonly evolution: Evolution,
    loops: readonly Loop[],
    readonly places: ReadonlyMap<BasicBlock, number>,
  ) {
    for (const loop of loops) this.#trips.set(loop, this.#estimate(loop));
  }

  /** How often the header runs, by the exits that can be counted. */
  tripsOf(loop: Loop): number | undefined {
    return this.#trips.get(loop);
  }

  /** The mean of a count plus one, over the sizes for which it makes sense. */
  meanTrips(count: Sum): number | undefined {
    const counts = this.#samples(this.#opened(count)).filter((each) => each >= 0n && each < MAX_COUNT);
    if (count.terms.length === 0) return Number(count.constant) + 1;
    return counts.length === 0 ? undefined : Number(counts.reduce((a, b) => a + b)) / counts.length + 1;
  }

  /** How often a comparison is true, if it is about nothing but what counts depend on. */
  shareOf({ predicate, left, right }: Comparison, block: BasicBlock): number | undefined {
    const sideOf = (value: Value): Sum =>
      this.evolution
        .at(block)
        .simplify(this.evolution.recurrences.of(value, predicate[0] === "u" ? "unsigned" : "signed"));
    const gap = this.#opened(subtract(sideOf(right), sideOf(left)));
    if (!leavesOf(gap).every((leaf) => this.#isSize.has(leaf))) return undefined;
    const holds = (each: bigint): boolean =>
      predicate === "eq" ? each === 0n : predicate === "ne" ? each !== 0n : each >= (predicate[2] === "t" ? 1n : 0n);
    return this.#samples(gap).filter(holds).length / SIZES.length;
  }

  #estimate(loop: Loop): number | undefined {
    const count = this.evolution.counts(loop).most?.sum;
    if (!count) return undefined;
    const open = leavesOf(this.#opened(count)).filter((leaf) => leaf.value && !this.#isSize.has(leaf));
    const assign = (zeros: number): void =>
      open.forEach((leaf, at) => this.#isSize.set(leaf, ((zeros >> at) & 1) === 0));
    for (let zeros = 0; zeros < 2 ** Math.min(open.length, MAX_LEAVES) - 1; zeros++) {
      assign(zeros);
      const trips = this.meanTrips(count);
      if (trips !== undefined && trips >= 2) return trips;
    }
    assign(0);
    return this.meanTrips(count);
  }

  /** Where paths meet, as ahead of a remainder loop, the one that has done the most work is taken. */
  #opened(sum: Sum): Sum {
    for (let round = 0; round < MAX_MERGES; round++) {
      const images = leavesOf(sum).flatMap((leaf) => {
        if (!this.#merges.has(leaf)) this.#merges.set(leaf, this.#latestInput(leaf));
        return this.#merges.get(leaf) ? [[leaf, this.#merges.get(leaf)!] as const] : [];
      });
      if (images.length === 0) break;
      sum = substitute(sum, new Map(images));
    }
    return sum;
  }

  #latestInput({ value }: Atom): Sum | undefined {
    if (value?.opcode !== "phi" || (value as PHINode).operands.length === 0) return undefined;
    const phi = value as PHINode;
    if (loopInfo(phi.function).loopOf(phi)?.header === phi.parent) return undefined;
    const placeOf = (block: BasicBlock): number => this.places.get(block) ?? -1;
    const latest = phi.incomingBlocks.toArray().reduce((a, b) => (placeOf(b) > placeOf(a) ? b : a));
    const sum = this.evolution.recurrences.of(phi.incomingValueFor(latest)!, "signed");
    return this.evolution.at(phi.parent).simplify(this.#afterLoops(sum, phi.parent));
  }

  /** With the last iteration of each loop that a block is not in. */
  #afterLoops(sum: Sum, block: BasicBlock): Sum {
    const { evolution } = this;
    const ended = leavesOf(sum).flatMap((leaf) => {
      const count = leaf.loop && !evolution.recurrences.isInside(block, leaf.loop) && evolution.counts(leaf.loop).most;
      return count ? [[leaf, count.sum] as const] : [];
    });
    return substitute(sum, new Map(ended));
  }

  #samples(sum: Sum): bigint[] {
    const leaves = leavesOf(sum);
    return SIZES.map((size) => {
      const valueOf = (leaf: Atom): bigint => {
        if (leaf.loop) return BigInt(Math.floor((this.#trips.get(leaf.loop) ?? 0) / 2));
        return this.#isSize.get(leaf) === false ? 0n : smaller(size, leaf.range.max);
      };
      return substitute(sum, new Map(leaves.map((leaf) => [leaf, constant(valueOf(leaf))]))).constant;
    });
  }
}
