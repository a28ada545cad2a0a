// Loads that lie close together become vector loads, which are then shuffled into the order wanted.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { accessSize, addressOf } from "@llvm-ts/sandbox-ir/analysis";
import { findSources, gather } from "../pack/gather.js";
import { distinct, firstOf, floorPowerOfTwo, groupBy, lastOf, range } from "../pack/lanes.js";
import { addressFrom, inheritAccess, obstacle } from "../pack/memory.js";
import type { Offer, Packer, Strategy } from "../pack/packer.js";
import { shapeOf } from "../pack/shape.js";
import type { Site } from "../pack/workspace.js";

/** How many instructions either way are searched for loads of neighbouring addresses. */
const NEIGHBOURHOOD = 64;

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
    slotsOf(wanted, wanted[0]!).every((slot, lane) => slot === lane);
  const hasChoice =
    !isExact &&
    runs.some((run) =>
      neighboursOf(run).some((load) => !run.includes(load) && Math.abs(slotsOf([load], run[0]!)[0]!) === 1),
    );
  const reach = hasChoice ? packer.choices.choose("loads", ["as needed", "with neighbours"]) : "as needed";
  if (hasChoice) packer.choices.suggest("loads", 1);
  const spans = runs.flatMap((run) => spansOf(packer, run, lanes.length, reach === "with neighbours", site));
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

/** How many elements after `origin` each load reads. */
function slotsOf(accesses: readonly sbx.LoadInst[], origin: sbx.LoadInst): number[] {
  return accesses.map((load) => (addressOf(load).offset - addressOf(origin).offset) / accessSize(origin)!);
}

/** Covers a run from its lowest address up, each time with the best span that may be loaded. */
function spansOf(packer: Packer, run: sbx.LoadInst[], width: number, isGreedy: boolean, site: Site): Span[] {
  const register = packer.space.lanesPerRegister(run[0]!.type);
  const spans: Span[] = [];
  let neighbours: sbx.LoadInst[] | undefined;
  for (let rest = run.toSorted((a, b) => addressOf(a).offset - addressOf(b).offset); rest.length > 0;) {
    const origin = rest[0]!;
    const bySlot = (accesses: sbx.LoadInst[]): Map<number, sbx.LoadInst> =>
      new Map(slotsOf(accesses, origin).map((slot, index) => [slot, accesses[index]!]));
    const own = bySlot(rest.toReversed());
    const slots = [...own.keys()]
      .filter((slot) => Number.isInteger(slot) && slot < Math.max(register, width))
      .sort((a, b) => b - a);
    let span: Span | undefined;
    for (const last of slots.filter((slot) => slot > 0 || isGreedy)) {
      const exact = last + 1;
      const tryWindow = (loads: Map<number, sbx.LoadInst>, start: number, length: number): Span | undefined =>
        (span ??= legalSpan(
          range(length).map((lane) => loads.get(start + lane)),
          site,
        ));
      const rounded = floorPowerOfTwo(2 * exact - 1);
      if (isGreedy || rounded > exact) {
        const all = new Map([...bySlot((neighbours ??= neighboursOf(run))), ...own]);
        for (
          let length = isGreedy ? Math.max(rounded, Math.min(register, 2 * width)) : rounded;
          length >= Math.max(rounded, 2);
          length /= 2
        ) {
          // Windows that tile the neighbours from the lowest are the likeliest to be of use again.
          const lowest = Math.min(...all.keys());
          const starts = range(length - last)
            .map((back) => 0 - back)
            .sort((a, b) => ((a - lowest) % length) - ((b - lowest) % length));
          for (const start of starts) tryWindow(all, start, length);
        }
      }
      const isDense = slots.filter((slot) => slot <= last).length === exact;
      if (last > 0 && (rounded === exact || isDense || exact <= width)) tryWindow(own, 0, exact);
      if (span) break;
    }
    if (span) spans.push(span);
    rest = rest.filter((load) => load !== origin && !span?.lanes.includes(load));
  }
  return spans;
}

/** Loads like those of the run and near them, nearest last. */
function neighboursOf(run: readonly sbx.LoadInst[]): sbx.LoadInst[] {
  const found: sbx.LoadInst[] = [];
  let [up, down]: (sbx.Instruction | undefined)[] = [firstOf(run), firstOf(run)];
  for (let distance = 0; distance < NEIGHBOURHOOD; distance++) {
    [up, down] = [up?.previous, down?.next];
    for (const inst of [up, down])
      if (inst instanceof sbx.LoadInst && shapeOf(inst) === shapeOf(run[0])) found.push(inst);
  }
  return found.reverse();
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
