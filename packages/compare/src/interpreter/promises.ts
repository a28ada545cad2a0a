// What attributes and metadata promise of a value. A broken promise gives poison, or is undefined behaviour.
import * as llvm from "@llvm-ts/llvm-core";
import { addressOf, type Wish } from "../memory/block.js";
import { type Form, isReal } from "../values/form.js";
import { classOf } from "../values/reals.js";
import { undefinedBehavior } from "../values/stop.js";
import {
  type Integer,
  isPoison,
  isUndefined,
  mapScalars,
  POISON,
  type Scalar,
  type Value,
  Vague,
} from "../values/value.js";
import type { Run } from "./run.js";

type Range = readonly [start: bigint, end: bigint];

export interface Promises extends Wish {
  ranges?: readonly Range[];
  range?: Range | undefined;
  isNonNull?: boolean;
  isDefined?: boolean;
  alignment?: number;
  dereferenceable?: number;
  bannedClasses?: number;
}

/** Gives the value, or poison in its place. */
export type Guard = (run: Run, value: Value) => Value;

function note(promises: Promises, name: string, number: number): void {
  if (name === "noundef") promises.isDefined = true;
  else if (name === "nonnull") promises.isNonNull = true;
  else if (name === "align") promises.alignment = number;
  else if (name === "nofpclass") promises.bannedClasses = number;
  else if (name.startsWith("dereferenceable")) {
    promises.dereferenceable = Math.max(promises.dereferenceable ?? 0, number);
    promises.isDefined = true;
    if (name === "dereferenceable") promises.isNonNull = true;
  }
}

export function promisedBy(...sets: readonly Iterable<llvm.Attribute>[]): Promises {
  const promises: Promises = {};
  for (const attribute of sets.flatMap((set) => [...set])) {
    if (attribute.kind === "enum") note(promises, attribute.name, Number(attribute.value ?? 0));
    if (attribute.name !== "range") continue;
    const [, start, end] = /(-?\d+), (-?\d+)/.exec(attribute.toString())!;
    promises.ranges = [(promises.range = [BigInt(start!), BigInt(end!)])];
  }
  return promises;
}

export function promisedByMetadata(inst: llvm.Instruction): Promises {
  const promises: Promises = {};
  for (const [kind, node] of inst.metadata) {
    if (!/^(range|noundef|nonnull|align|nofpclass|dereferenceable.*)$/.test(kind)) continue;
    const numbers = node.operands.map((each) => (each instanceof llvm.ConstantInt ? each.value : 0n));
    note(promises, kind, Number(numbers[0] ?? 0));
    if (kind !== "range") continue;
    promises.ranges = numbers.flatMap((start, index): Range[] => (index % 2 ? [] : [[start, numbers[index + 1]!]]));
    promises.range = promises.ranges[0];
  }
  return promises;
}

export function isWithin(bits: number, value: Integer, [start, end]: Range): boolean {
  return BigInt.asUintN(bits, BigInt(value) - start) < BigInt.asUintN(bits, end - start);
}

/** Undefined if nothing is promised. `what` names the value in a message. */
export function guardOf(form: Form, promises: Promises, what: string): Guard | undefined {
  const { ranges, isNonNull, isDefined, alignment, dereferenceable, bannedClasses } = promises;
  const isNarrowed = Boolean(ranges || isNonNull || alignment || bannedClasses);
  if (!isNarrowed && !isDefined) return undefined;
  const keeps = (value: Scalar, scalar: Form, isOriginal: boolean): boolean => {
    if (isPoison(value) || scalar.kind === "bits") return true;
    if (value instanceof Vague && value.open !== 0n) return !isOriginal;
    if (isReal(scalar)) return !(classOf(scalar, value) & (bannedClasses ?? 0));
    if (scalar.kind !== "pointer")
      return !ranges || ranges.some((range) => isWithin(scalar.bits, value as Integer, range));
    return (
      !(isNonNull && value === 0) &&
      (!alignment || Number(BigInt.asUintN(32, BigInt(value as Integer))) % alignment === 0)
    );
  };
  return (run, given) => {
    const value = isNarrowed
      ? mapScalars(form, given, (each, scalar) => (keeps(each, scalar, run.isOriginal) ? each : POISON))
      : given;
    if (isDefined && isUndefined(value)) throw undefinedBehavior(`${what} that is noundef, but is poison or undef`);
    if (dereferenceable && value !== 0) checkDereferenceable(run, value, dereferenceable, what);
    return value;
  };
}

export function checkDereferenceable(run: Run, pointer: Value, size: number, what: string): void {
  const block = run.memory.blockOf(pointer);
  const from = block ? (pointer as number) - addressOf(block.slot) : 0;
  if (!block || !run.memory.spans(block, from, from + size)) {
    throw undefinedBehavior(`${what} that is not dereferenceable for ${size} bytes`);
  }
}
