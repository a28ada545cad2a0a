// How often loops run. Where that is not known, everything is priced for a range of counts, from a few to thousands.
import { blockFrequencies, type Loop, scalarEvolution } from "@llvm-ts/sandbox-ir/analysis";

/** One number for each of the cases that are priced. */
export type ByCase = readonly number[];

/** From 5 to about 4,000 in equal ratios, so that all remainders occur. */
const COUNTS: ByCase = Array.from({ length: 30 }, (_, index) => Math.round(5 * 1.26 ** index));

/** Computes a number for each case. */
export function byCase(compute: (index: number) => number): ByCase {
  return COUNTS.map((_, index) => compute(index));
}

/** The iterations of a loop each time it is entered: its constant count, or the profile's, or else a range. */
export function countsOf(loop: Loop): ByCase {
  const evolution = scalarEvolution(loop.function);
  const exact = evolution.tripCount(loop);
  if (exact !== undefined) return byCase(() => exact);
  const most = Number(evolution.maxBackedgeCount(loop) ?? Infinity) + 1;
  if (loop.exitingBlocks.some((block) => block.terminator!.metadata.has("prof"))) {
    const mean = blockFrequencies(loop.function).tripCount(loop);
    return byCase((index) => Math.min(most, Math.ceil(mean * (0.5 + index / COUNTS.length))));
  }
  return byCase((index) =>
    COUNTS[index]! <= most ? COUNTS[index]! : Math.ceil(most / 2) + (index % Math.ceil(most / 2)),
  );
}

/** The geometric mean of the ratios, over all cases or over the shortest or longest third. */
export function meanRatio(costs: ByCase, base: ByCase, cases: "all" | "short" | "long" = "all"): number {
  const third = COUNTS.length / 3;
  const logs = costs
    .map((cost, index) => Math.log(cost / base[index]!))
    .slice(cases === "long" ? -third : 0, cases === "short" ? third : undefined);
  return Math.exp(logs.reduce((sum, log) => sum + log, 0) / logs.length);
}

/** A loop that runs several iterations in each trip. */
export interface PricedStage {
  readonly lanes: number;
  /** The share of entries in which it also takes the iterations that do not fill a trip. */
  readonly finishes: number;
  readonly trip: ByCase;
  /** The cycles before and after it, if it runs at all. */
  readonly setup: number;
}

/** Loops that run one after the other, each on what the one before has left, and then the scalar loop. */
export interface Cascade {
  readonly stages: readonly PricedStage[];
  readonly checks: number;
  /** The iterations that only the scalar loop may run. */
  readonly reserved: number;
  /** The fewest iterations for which the stages are tried. */
  readonly least: number;
}

/** The cycles that it takes to enter and leave a loop. */
export const ENTRY = 2;

/** The cycles from entering a loop to leaving it. */
export function cyclesOf({ stages, checks, reserved, least }: Cascade, counts: ByCase, scalarTrip: ByCase): ByCase {
  return byCase((index) => {
    const scalar = (count: number): number => (count > 0 ? ENTRY + count * scalarTrip[index]! : 0);
    let left = counts[index]! - reserved;
    if (left < least) return 1 + scalar(left + reserved);
    let cycles = checks;
    for (const { lanes, finishes, trip, setup } of stages) {
      const [trips, rest] = [Math.floor(left / lanes), left % lanes];
      const run = (count: number): number => 1 + (count > 0 ? ENTRY + setup + count * trip[index]! : 0);
      if (finishes > 0 && rest > 0) {
        const [finished, unfinished] = [run(trips + 1) + scalar(reserved), run(trips) + scalar(rest + reserved)];
        return cycles + finishes * finished + (1 - finishes) * unfinished;
      }
      cycles += run(trips);
      left = rest;
    }
    return cycles + scalar(left + reserved);
  });
}
