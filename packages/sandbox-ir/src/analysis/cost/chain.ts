// The longest chain of instructions that each iteration of a loop must wait for from the one before.
//
// The loop is played for some iterations on a machine that starts every instruction as soon as its operands are ready.
// What lies on no cycle is ready at the same time in each of them; the rest falls behind at the pace of its cycle.
import type { Instruction } from "../../ir/instruction.js";
import type { PHINode } from "../../ir/instructions/index.js";
import type { Value } from "../../ir/value.js";
import { operandsOf } from "../access.js";
import { blocksInOrder } from "../block-order.js";
import { loopDependences } from "../dependence/dependences.js";
import { type Loop, loopInfo } from "../loops.js";

/** The pace is measured over the second half, which cycles of 1, 2, 3, 4, 6 and 12 iterations divide. */
const ROUNDS = 24;

/** That an instruction waits for the one at `place`, `distance` iterations earlier. */
interface Wait {
  readonly place: number;
  readonly distance: number;
}

/** Loads that are sure to read what a store of the loop wrote. */
function forwarded(loop: Loop): [load: Instruction, store: Instruction, distance: number][] {
  const found = loopDependences(loop);
  return found.dependences.flatMap(({ kind, source, sink, carrier, distances }) => {
    if (kind !== "read-after-write") return [];
    const [from, to] = [found.accessOf(source)!, found.accessOf(sink)!];
    const isFixed = from.address === to.address && from.stride(loop)?.constant === 0n;
    const distance = !carrier ? (from.address === to.address ? 0 : undefined) : isFixed ? 1 : distances[0];
    return distance === undefined || distance > ROUNDS / 2 ? [] : [[sink, source, distance]];
  });
}

/** In cycles. `innerDelay` is how long a value is held up by going round a loop inside. */
export function carriedChain(
  loop: Loop,
  latenciesOf: (instructions: readonly Instruction[]) => number[],
  innerDelay: (inner: Loop) => number,
): number {
  const loops = loopInfo(loop.function);
  const instructions = blocksInOrder(loop).blocks.flatMap((block) => block.instructions.toArray());
  const places = new Map<Value, number>(instructions.map((inst, place) => [inst, place]));
  const waits = instructions.map((inst, own) =>
    operandsOf(inst).flatMap((used): Wait[] => {
      const place = places.get(used);
      if (place === undefined) return [];
      if (inst.opcode === "phi" && inst.parent === loop.header) return [{ place, distance: 1 }];
      return place < own ? [{ place, distance: 0 }] : [];
    }),
  );
  if (loop.children.length === 0)
    for (const [load, store, distance] of forwarded(loop))
      waits[places.get(load)!]!.push({ place: places.get(store)!, distance });
  // Only what leads into a later iteration can be on a cycle, and needs a price.
  const feeding = new Set(waits.flat().flatMap(({ place, distance }) => (distance > 0 ? place : [])));
  for (const place of feeding) for (const wait of waits[place]!) feeding.add(wait.place);
  const order = [...feeding].sort((a, b) => a - b);
  const latencies = latenciesOf(order.map((place) => instructions[place]!)).map((latency, at) => {
    const inst = instructions[order[at]!]!;
    if (inst.opcode !== "phi") return latency;
    const innermost = loops.loopOf(inst as PHINode)!;
    return innermost !== loop && innermost.header === inst.parent ? innerDelay(innermost) : 0;
  });
  const ready: Float64Array[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const times = new Float64Array(instructions.length);
    ready.push(times);
    order.forEach((place, at) => {
      const start = waits[place]!.reduce(
        (time, wait) => Math.max(time, ready[round - wait.distance]?.[wait.place] ?? 0),
        0,
      );
      times[place] = start + latencies[at]!;
    });
  }
  if (latencies.includes(Infinity)) return Infinity;
  const [middle, last] = [ready[ROUNDS / 2]!, ready[ROUNDS]!];
  return order.reduce((pace, place) => Math.max(pace, (last[place]! - middle[place]!) / (ROUNDS / 2)), 0);
}
