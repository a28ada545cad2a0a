// Where the lanes of each load and store lie in memory.
import * as sbx from "@llvm-ts/sandbox-ir";
import {
  type Loop,
  type LoopAccess,
  type LoopDependences,
  loopInfo,
  scalarEvolution,
  type Scev,
} from "@llvm-ts/sandbox-ir/analysis";
import { isMemoryLaneType } from "./operations.js";

/** An address as `base` plus, for each loop around the access, a step times the number of its iteration. */
export interface AffineAddress {
  readonly base: Scev;
  readonly steps: ReadonlyMap<Loop, Scev>;
}

/** Accesses to the members of one record, where each lane has the next record. */
export interface Group {
  /** By their place in the record. Loads can leave gaps. */
  readonly members: readonly (Access | undefined)[];
  /** Where all of them happen: at the first load, or at the last store. */
  readonly anchor: Access;
}

/** A load or a store of the nest. */
export interface Access {
  readonly inst: sbx.LoadInst | sbx.StoreInst;
  readonly size: number;
  readonly address: AffineAddress | undefined;
  /** The bytes from one lane to the next, if they are known. */
  readonly stride: number | undefined;
  group?: Group;
  /** Whether each iteration touches this place anyway, so that a conditional load needs no mask. */
  isAlwaysValid?: boolean;
}

const MAX_RECORD_MEMBERS = 8;

/** The type that is loaded or stored. */
export function typeOfAccess({ inst }: Pick<Access, "inst">): sbx.Value["type"] {
  return (inst instanceof sbx.StoreInst ? inst.value : inst).type;
}

function affineAddressOf(access: LoopAccess, top: Loop): AffineAddress | undefined {
  const evolution = scalarEvolution(top.function);
  const steps = new Map<Loop, Scev>();
  let base = access.address;
  for (let loop = loopInfo(top.function).loopOf(access.instruction); loop !== top.parent; loop = loop!.parent) {
    const recurrence = evolution.recurrence(base, loop!);
    if (!recurrence) return undefined;
    steps.set(loop!, recurrence.step);
    base = recurrence.start;
  }
  const isAvailable = (part: Scev): boolean =>
    evolution.isInvariant(part, top) && evolution.canExpand(part, top.preheader!.terminator!);
  return [base, ...steps.values()].every(isAvailable) ? { base, steps } : undefined;
}

/** The accesses of a nest, in the order of the dependences. */
export function accessesOf(top: Loop, dependences: LoopDependences): Access[] {
  return dependences.accesses.map((access) => {
    const address = affineAddressOf(access, top);
    const stride = address?.steps.get(top)!.constant;
    return {
      inst: access.instruction,
      size: access.size,
      address,
      stride: stride === undefined ? undefined : Number(stride),
    };
  });
}

/** The bytes from one access to another, if they are the same in all iterations. */
export function distanceBetween(from: Access, to: Access): number | undefined {
  const [a, b] = [from.address, to.address];
  if (!a || !b || a.base.base !== b.base.base || a.steps.size !== b.steps.size) return undefined;
  if ([...a.steps].some(([loop, step]) => b.steps.get(loop) !== step)) return undefined;
  const distance = scalarEvolution(from.inst.function).sub(b.base, a.base).constant;
  return distance === undefined ? undefined : Number(distance);
}

/** Whether the order of two accesses matters, in any iterations. */
export function areDependent({ dependences }: LoopDependences, a: Access, b: Access): boolean {
  return dependences.some(
    ({ source, sink }) => (source === a.inst && sink === b.inst) || (source === b.inst && sink === a.inst),
  );
}

/** Gives a `group` to the interleaved accesses. Tells whether some could not be grouped only because of a dependence. */
export function groupAccesses(top: Loop, accesses: readonly Access[], dependences: LoopDependences): boolean {
  let isBlocked = false;
  for (const first of accesses) {
    const factor = (first.stride ?? 0) / first.size;
    const type = typeOfAccess(first);
    if (first.group || !Number.isInteger(factor) || factor < 2 || factor > MAX_RECORD_MEMBERS) continue;
    if (!isMemoryLaneType(type)) continue;

    const places = new Map([[0, first]]);
    for (const other of accesses.slice(accesses.indexOf(first) + 1)) {
      if (other.group || other.inst.opcode !== first.inst.opcode || other.inst.parent !== first.inst.parent) continue;
      const place = (distanceBetween(first, other) ?? NaN) / first.size;
      if (typeOfAccess(other) !== type || !Number.isInteger(place) || places.has(place)) continue;
      if ([...places.keys()].every((taken) => Math.abs(taken - place) < factor)) places.set(place, other);
    }
    const isStore = first.inst instanceof sbx.StoreInst;
    if (isStore && places.size < factor) continue;

    const chosen = [...places.values()];
    const anchor = isStore ? chosen.at(-1)! : first;
    // The members of another group move as well, so passing one of them can mean passing all.
    const passed = accesses
      .slice(accesses.indexOf(first), accesses.indexOf(chosen.at(-1)!))
      .filter((other) => !chosen.includes(other))
      .flatMap((other) => other.group?.members.filter((member) => member !== undefined) ?? other);
    if (chosen.some((member) => passed.some((other) => areDependent(dependences, member, other)))) {
      isBlocked = true;
      continue;
    }
    const lowest = Math.min(...places.keys());
    // A gap at the end may be read only because the next iteration reads beyond it, which an early exit would prevent.
    if (!places.has(lowest + factor - 1) && top.exitingBlocks.some((block) => !top.latches.includes(block))) continue;
    const group = { members: Array.from({ length: factor }, (_, place) => places.get(lowest + place)), anchor };
    for (const member of chosen) member.group = group;
  }
  return isBlocked;
}
