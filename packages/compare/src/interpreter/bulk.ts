// Copying and setting ranges of bytes, for the intrinsics and for the C library.
import { BYTE } from "../values/form.js";
import { undefinedBehavior } from "../values/stop.js";
import { type Scalar, Vague, withOpenBits } from "../values/value.js";
import { EXACT } from "../memory/bytes.js";
import type { Run } from "./run.js";

/** A count of bytes, which is charged to the run. */
export function sizeIn(run: Run, size: Scalar): number {
  if (typeof size !== "number" || size < 0)
    throw undefinedBehavior("a size that is undefined, or larger than any object");
  run.spend(Math.ceil(size / 16));
  return size;
}

/** Gives the destination. */
export function copyBytes(
  run: Run,
  [to, from, count]: readonly Scalar[],
  mayOverlap: boolean,
  alignments?: readonly number[],
): Scalar {
  const size = sizeIn(run, count!);
  if (size === 0) return to!;
  run.memory.move(to!, from!, size, alignments);
  if (!mayOverlap && to !== from && Math.abs((to as number) - (from as number)) < size) {
    throw undefinedBehavior("a memcpy between ranges that overlap");
  }
  return to!;
}

/** Gives the destination. */
export function setBytes(run: Run, [to, value, count]: readonly Scalar[], alignment: number = 1): Scalar {
  const size = sizeIn(run, count!);
  if (size === 0) return to!;
  const { bytes } = run.memory;
  const at = run.memory.locate(to!, size, alignment, true);
  if (!(value instanceof Vague)) bytes.fill(at, size, EXACT, Number(value));
  else {
    const byte = value.poison === 0n ? withOpenBits(BYTE, value.bits, value.open, value.isUndef) : value;
    for (let index = at; index < at + size; index++) bytes.write(BYTE, index, byte, run.isOriginal);
  }
  return to!;
}
