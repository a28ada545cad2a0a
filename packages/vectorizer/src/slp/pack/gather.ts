// Builds a vector from what is at hand: shuffles of known vectors, constants, and scalars inserted one by one.
import * as llvm from "@llvm-ts/llvm-core";
import type * as sbx from "@llvm-ts/sandbox-ir";
import { distinct, isLiteral, type Lanes, range, vectorTypeOf, widthOf } from "./lanes.js";
import type { Packer } from "./packer.js";
import type { Site, Workspace } from "./workspace.js";

/** A vector, and for each wanted lane where it holds it, or -1. */
export interface Source {
  readonly vector: sbx.Value;
  readonly mask: number[];
}

const isInPlace = (mask: readonly number[]): boolean => mask.every((from, lane) => from < 0 || from === lane);

/** Few known vectors that hold as many of the lanes as possible, and the scalars that they leave. */
export function findSources(space: Workspace, lanes: Lanes, site: Site): { sources: Source[]; rest: sbx.Value[] } {
  const masks = new Map<sbx.Value, number[]>();
  lanes.forEach((scalar, index) => {
    if (!scalar || isLiteral(scalar)) return;
    for (const { vector, lane } of space.known.about(scalar)) {
      if (!masks.has(vector))
        masks.set(
          vector,
          lanes.map(() => -1),
        );
      const mask = masks.get(vector)!;
      if (mask[index]! < 0 || lane === index) mask[index] = lane;
    }
  });
  const candidates = [...masks].filter(([vector]) => space.isReady(vector, site.limit));
  const open = lanes.map((lane) => lane !== undefined && !isLiteral(lane));
  const sources: Source[] = [];
  for (;;) {
    let best: Source | undefined;
    let bestScore = 0;
    for (const [vector, whole] of candidates) {
      const mask = whole.map((from, lane) => (open[lane] ? from : -1));
      const count = mask.filter((from) => from >= 0).length;
      const fits = widthOf(vector) === lanes.length;
      // A single lane is as easily inserted, unless it is in place already or is all that there is.
      if (
        count === 0 ||
        (count === 1 && !(fits && isInPlace(mask)) && !isExtracted(lanes[mask.findIndex((from) => from >= 0)]!))
      )
        continue;
      const score = 4 * count + (isInPlace(mask) ? 2 : 0) + (fits ? 1 : 0);
      if (score > bestScore) [best, bestScore] = [{ vector, mask }, score];
    }
    if (!best) return { sources, rest: distinct(lanes.filter((_, lane) => open[lane])) };
    sources.push(best);
    best.mask.forEach((from, lane) => (open[lane] &&= from < 0));
  }
}

const isExtracted = (scalar: sbx.Value): boolean => (scalar as Partial<sbx.Instruction>).opcode === "extractelement";

/** A vector with these lanes. It computes none of them, so it always succeeds. */
export function gather(packer: Packer, lanes: Lanes, site: Site): sbx.Value {
  const { sources, rest } = findSources(packer.space, lanes, site);
  const type = vectorTypeOf(lanes);
  const literals = (): sbx.Value =>
    packer.constant(
      llvm.ConstantVector.get(
        lanes.map((lane) => (isLiteral(lane) ? (lane!.llvm as llvm.Constant) : llvm.PoisonValue.get(type.elementType))),
      ),
    );
  const insert = (into: sbx.Value, scalar: sbx.Value, lane: number): sbx.Value =>
    packer.move([into, scalar], site, (builder) => builder.insertElement(into, scalar, lane));

  for (const { mask } of sources) packer.cover(lanes.filter((_, lane) => mask[lane]! >= 0));
  if (rest.length > 1) packer.moved.push(...rest);
  const placesOfRest = range(lanes.length).filter((lane) => rest.includes(lanes[lane]!));
  const repeats = placesOfRest.length > rest.length + (sources.length > 0 || lanes.some(isLiteral) ? 1 : 0);
  if (repeats) {
    // Each scalar goes in once, at the low end where that is cheapest, and a shuffle spreads them.
    const vector = rest.reduce(insert, packer.constant(llvm.PoisonValue.get(type)));
    if (rest.length > 1) packer.space.known.learn(vector, rest);
    sources.push({ vector, mask: lanes.map((lane) => rest.indexOf(lane!)) });
  }
  if (lanes.some(isLiteral) || sources.length === 0) {
    sources.push({ vector: literals(), mask: lanes.map((lane, index) => (isLiteral(lane) ? index : -1)) });
  }
  let vector = merge(packer, sources, site);
  if (!repeats) for (const lane of placesOfRest) vector = insert(vector, lanes[lane]!, lane);
  if (!vector.isConstant && !sources.some((source) => source.vector === vector))
    packer.space.known.learn(vector, lanes);
  return vector;
}

/** Shuffles the sources together, two at a time. */
function merge(packer: Packer, sources: readonly Source[], site: Site): sbx.Value {
  const width = sources[0]!.mask.length;
  const settled = (vector: sbx.Value, mask: number[]): Source => ({
    vector,
    mask: mask.map((from, lane) => (from < 0 ? -1 : lane)),
  });
  const arrange = (source: Source): Source =>
    widthOf(source.vector) === width && isInPlace(source.mask)
      ? source
      : settled(packer.shuffle(source.vector, undefined, source.mask, site), source.mask);
  const resize = (source: Source): Source => {
    const own = widthOf(source.vector);
    if (own >= width || own === 1) return own === width ? source : arrange(source);
    const padding = range(width).map((lane) => (lane < own ? lane : -1));
    return { vector: packer.shuffle(source.vector, undefined, padding, site), mask: source.mask };
  };
  const join = (pair: Source[]): Source => {
    const [a, b] = pair as [Source, Source];
    const mask = a.mask.map((from, lane) =>
      from >= 0 ? from : b.mask[lane]! < 0 ? -1 : b.mask[lane]! + widthOf(a.vector),
    );
    return settled(packer.shuffle(a.vector, b.vector, mask, site), mask);
  };
  const start = ({ mask }: Source): number => mask.findIndex((from) => from >= 0);
  const merged = sources
    .toSorted((a, b) => Number(a.vector.isConstant) - Number(b.vector.isConstant) || start(a) - start(b))
    .reduce((a, b) => join(widthOf(a.vector) === widthOf(b.vector) ? [a, b] : [a, b].map(resize)));
  return arrange(merged).vector;
}
