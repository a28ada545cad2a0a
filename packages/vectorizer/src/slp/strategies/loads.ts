// Loads that lie close together become vector loads, which are then shuffled into the order wanted.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { addressOf } from "@llvm-ts/sandbox-ir/analysis";
import { findSources, gather } from "../pack/gather.js";
import { distinct, firstOf, floorPowerOfTwo, groupBy, lastOf, range } from "../pack/lanes.js";
import { addressFrom, inheritAccess, obstacle } from "../pack/memory.js";
import { neighboursOf, slotOf } from "../pack/neighbours.js";
import type { Offer, Packer, Strategy } from "../pack/packer.js";
import { shapeOf } from "../pack/shape.js";
import type { Site } from "../pack/workspace.js";

/** One vector load: the scalar load of each lane, if any. The first and last exist, so all of it can be read. */
interface Span {
  readonly lanes: (sbx.LoadInst | undefined)[];
  readonly anchor: sbx.LoadInst;
}

/** Serves loads in any order, with repeats and gaps, and from several objects. */
export const loads: Strategy = (lanes, site, packer) => {
  const wanted = findSources(packer.space, lanes, site).rest.filter((lane) => lane instanceof sbx.LoadInst);
  const runs = groupBy(wanted, shapeOf);
  if (runs.length === 0) return [];
  const isExact =
    wanted.length === lanes.length &&
    runs.length === 1 &&
    wanted.every((load, lane) => slotOf(load, wanted[0]!) === lane);
  const hasChoice =
    !isExact &&
    runs.some((run) =>
      neighboursOf(run[0]!).loads.some((load) => !run.includes(load) && Math.abs(slotOf(load, run[0]!)) === 1),
    );
  const reach = hasChoice ? packer.choices.choose("loads", ["as needed", "with neighbours"]) : "as needed";
  if (hasChoice) packer.choices.suggest("loads", 1);
  const longest = Math.max(lanes.length, Math.min(4 * lanes.length, packer.space.lanesPerRegister(wanted[0]!.type)));
  const spans = runs.flatMap((run) => spansOf(run, longest, reach === "with neighbours", site));
  if (spans.length === 0) return [];
  const offer: Offer = {
    label: "vector loads",
    isLongShot: 2 * wanted.length < distinct(lanes).filter((lane) => shapeOf(lane) !== undefined).length,
    build() {
      for (const span of spans) emit(packer, span);
      return gather(packer, lanes, site);
    },
  };
  return [offer];
};

/** Covers a run from its lowest address up, each time with the first window that may be loaded. */
function spansOf(run: sbx.LoadInst[], longest: number, isGreedy: boolean, site: Site): Span[] {
  const spans: Span[] = [];
  for (let rest = run.toSorted((a, b) => addressOf(a).offset - addressOf(b).offset); rest.length > 0;) {
    const origin = rest[0]!;
    let span: Span | undefined;
    for (const window of windowsOf(rest, longest, isGreedy)) if ((span = legalSpan(window, site))) break;
    if (span) spans.push(span);
    rest = rest.filter((load) => load !== origin && !span?.lanes.includes(load));
  }
  return spans;
}

/** Stretches of memory that hold the first load of a sorted run, those with the most of the others first. */
function* windowsOf(run: sbx.LoadInst[], longest: number, isGreedy: boolean): Iterable<Span["lanes"]> {
  const origin = run[0]!;
  const bySlot = (loads: sbx.LoadInst[]): Map<number, sbx.LoadInst> =>
    new Map(loads.map((load) => [slotOf(load, origin), load]));
  const own = bySlot(run.toReversed());
  const ends = [...own.keys()].filter((slot) => Number.isInteger(slot) && slot < longest).sort((a, b) => b - a);
  for (const [rank, last] of ends.entries()) {
    const rounded = floorPowerOfTwo(2 * last + 1);
    if (last > 0 && !isGreedy && ends.length - rank === rounded) {
      yield range(rounded).map((slot) => own.get(slot));
      continue;
    }
    // A load that takes in more than one recent store has to wait for them to reach the cache, so memory that is
    // being written is read only in vectors with no lane to spare, which is how it is likely to be written.
    const near = neighboursOf(origin);
    const isQuiet = (start: number, length: number): boolean =>
      !near.written.some((slot) => slot >= start && slot < start + length);
    const all = new Map([...bySlot(near.loads), ...own]);
    const lowest = Math.min(...all.keys());
    for (
      let length = isGreedy ? Math.max(rounded, floorPowerOfTwo(longest)) : rounded;
      length >= Math.max(rounded, 2);
      length /= 2
    ) {
      // Windows that tile the neighbours from the lowest are the likeliest to be of use again.
      const starts = range(length - last)
        .map((back) => 0 - back)
        .sort((a, b) => ((a - lowest) % length) - ((b - lowest) % length));
      for (const start of starts) {
        const isWhole = start === 0 && ends.length - rank === length;
        const window = range(length).map((lane) => all.get(start + lane));
        const isTile = length === longest && (start - lowest) % length === 0 && !window.includes(undefined);
        if (isWhole || isTile || isQuiet(start, length)) yield window;
      }
    }
    if (last > 0 && rounded > last + 1 && isQuiet(0, last + 1)) yield range(last + 1).map((slot) => own.get(slot));
  }
}

function legalSpan(lanes: (sbx.LoadInst | undefined)[], site: Site): Span | undefined {
  if (!lanes[0] || !lanes.at(-1)) return undefined;
  const present = distinct(lanes);
  const isInTime = (load: sbx.LoadInst): boolean => load.parent !== site.limit.parent || load.comesBefore(site.limit);
  const anchor = [firstOf(present), lastOf(present)].find(
    (load) => isInTime(load) && obstacle(present, load) === undefined,
  );
  return anchor && { lanes, anchor };
}

function emit(packer: Packer, { lanes, anchor }: Span): void {
  const lowest = lanes[0]!;
  const pointer = packer.space.isReady(lowest.pointer, anchor)
    ? lowest.pointer
    : packer.emit(anchor, anchor, (builder) => addressFrom(builder, anchor, lowest));
  const vector = packer.emit(anchor, anchor, (builder) => {
    const load = builder.load(llvm.VectorType.get(anchor.type, lanes.length), pointer);
    inheritAccess(load, distinct(lanes), !lanes.includes(undefined));
    return load;
  });
  packer.space.known.learn(vector, lanes);
}
