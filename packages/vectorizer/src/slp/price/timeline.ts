// Follows a stretch of code through a few turns, on a core with as many execution units as it could use.
//
// A turn is an iteration of a loop, or outside loops a call with the same arguments, as when a vector is updated in
// place. What one turn hands to the next, in a phi or through memory, bounds how fast they can follow each other.
import * as sbx from "@llvm-ts/sandbox-ir";
import { accessSize, addressOf, type Loop, scalarEvolution } from "@llvm-ts/sandbox-ir/analysis";
import { floorPowerOfTwo } from "../pack/lanes.js";
import { latencyOf, LOAD } from "./latency.js";

/** A load that takes in a recent store and anything else cannot be forwarded, and waits this long for the cache. */
export const STALL = 12;
/** Stores before these many have reached the cache. */
const PENDING_STORES = 24;
const TURNS = 4;

/** In cycles. */
export interface Timeline {
  /** The longest chain within one turn. */
  readonly path: number;
  /** What each turn adds to the longest chain that runs through all of them. */
  readonly period: number;
  /** How many loads of a turn stall. */
  readonly stalls: number;
}

/** Bytes that one machine access touches. */
interface Piece {
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

/** An instruction, with all that stays the same from turn to turn. */
interface Step {
  readonly inst: sbx.Instruction;
  readonly inputs: readonly sbx.Value[];
  readonly latency: number;
  /** For an access: where it goes in the first turn, and how far that moves in each, if it is known. */
  readonly pieces: readonly Piece[];
  readonly stride: number | undefined;
}

function stepOf(inst: sbx.Instruction, loop: Loop | undefined): Step {
  const step = { inst, inputs: [...inst.operands], latency: 0, pieces: [], stride: undefined };
  if (!(inst instanceof sbx.LoadInst || inst instanceof sbx.StoreInst)) return { ...step, latency: latencyOf(inst) };
  const { key, offset } = addressOf(inst);
  const end = offset + (accessSize(inst) ?? 0);
  // Three floats are accessed as two and one, with a shuffle between.
  const pieces: Piece[] = [];
  for (let start = offset; start < end && pieces.length < 8; start = pieces.at(-1)!.end) {
    pieces.push({ key, start, end: start + floorPowerOfTwo(end - start) });
  }
  const latency = (inst instanceof sbx.LoadInst ? LOAD : 0) + 2 * Math.max(0, pieces.length - 1);
  return { ...step, latency, pieces, stride: loop ? strideOf(inst.pointer, loop) : 0 };
}

function strideOf(pointer: sbx.Value, loop: Loop): number | undefined {
  const bytes = scalarEvolution(loop.header.parent).stride(pointer, loop)?.constant;
  return bytes === undefined ? undefined : Number(bytes);
}

/** `instructions` are in an order in which they can run, and are those of `loop` that are in no inner one. */
export function timelineOf(instructions: readonly sbx.Instruction[], loop: Loop | undefined): Timeline {
  const steps = instructions.map((inst) => stepOf(inst, loop));
  const ready = new Map<sbx.Value, number>();
  const stores: (Piece & { time: number })[] = [];
  const timeOf = (inputs: readonly sbx.Value[]): number =>
    inputs.reduce((time, input) => Math.max(time, ready.get(input) ?? 0), 0);
  const history: number[][] = [];
  let stalls = 0;

  for (let turn = 0; turn < TURNS; turn++) {
    const carried = new Map(
      steps.flatMap(({ inst, inputs }) =>
        inst.opcode === "phi" && inst.parent === loop?.header ? [[inst, timeOf(inputs)]] : [],
      ),
    );
    stalls = 0;
    history.push(
      steps.map(({ inst, inputs, latency, pieces, stride }) => {
        let time = carried.get(inst) ?? timeOf(inputs);
        for (const piece of pieces) {
          const shift = turn * (stride ?? 0);
          const [key, start, end] = [
            stride === undefined ? `${piece.key} ${turn}` : piece.key,
            piece.start + shift,
            piece.end + shift,
          ];
          if (inst instanceof sbx.StoreInst) {
            if (stores.push({ key, start, end, time: time + latency }) > PENDING_STORES) stores.shift();
            continue;
          }
          const sources = stores.filter((store) => store.key === key && store.start < end && start < store.end);
          const last = sources.at(-1);
          if (!last) continue;
          const isForwarded = last.start <= start && end <= last.end;
          if (!isForwarded) stalls++;
          time = Math.max(time, isForwarded ? last.time : Math.max(...sources.map((store) => store.time)) + STALL);
        }
        ready.set(inst, time + latency);
        return time + latency;
      }),
    );
  }
  // A chain may go round two lanes that change places, so the period is taken over two turns.
  const growth = history.at(-1)!.map((time, index) => (time - history.at(-3)![index]!) / 2);
  return { path: Math.max(0, ...history[0]!), period: Math.max(0, ...growth), stalls };
}
