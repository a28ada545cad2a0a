// Lanes are the scalars that one vector is to hold.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";

/** `undefined` is a hole: a lane whose value nobody reads. */
export type Lane = sbx.Value | undefined;
export type Lanes = readonly Lane[];

/** No vector is built with more lanes. */
export const MAX_LANES = 32;

/** The values in the lanes, each once. */
export function distinct<T>(lanes: readonly (T | undefined)[]): T[] {
  return [...new Set(lanes)].filter((lane) => lane !== undefined);
}

/** The items that have a key, grouped by it, in order of first appearance. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The type of a vector that holds these lanes. */
export function vectorTypeOf(lanes: Lanes): llvm.VectorType {
  return llvm.VectorType.get(lanes.find((lane) => lane !== undefined)!.type, lanes.length);
}

/** The number of lanes of a value of vector type. */
export function widthOf(vector: sbx.Value): number {
  return (vector.type as llvm.VectorType).length;
}

/** Whether a vector can hold values of this type. */
export function isLaneType(type: llvm.Type): boolean {
  return type.isInteger() || type.isPointer() || (type.isFloatingPoint() && type.primitiveSizeInBits <= 64);
}

/** Whether a lane can be part of a constant vector at no cost, which an address cannot. */
export function isLiteral(lane: Lane): boolean {
  return (
    lane instanceof sbx.ConstantInt ||
    lane instanceof sbx.ConstantFP ||
    lane instanceof sbx.ConstantPointerNull ||
    lane instanceof sbx.UndefValue
  );
}

/** The first of some instructions of one block. */
export function firstOf<T extends sbx.Instruction>(instructions: readonly T[]): T {
  return instructions.reduce((first, next) => (next.comesBefore(first) ? next : first));
}

/** The last of some instructions of one block. */
export function lastOf<T extends sbx.Instruction>(instructions: readonly T[]): T {
  return instructions.reduce((last, next) => (last.comesBefore(next) ? next : last));
}

/** The largest power of two that is at most `count`. */
export function floorPowerOfTwo(count: number): number {
  return 2 ** (31 - Math.clz32(count));
}

/** 0, 1, ... up to `count`, which is left out. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < count; index++) numbers.push(index);
  return numbers;
}
