// Takes the arguments of a compiled function to another process and back. Typed arrays that overlap here overlap
// there, and each keeps its alignment.
import { addressOf } from "@llvm-ts/llvm-sys";
import type { JITArgument } from "../jit/values.js";
import { mismatch } from "../support/checks.js";

const ALIGNMENT = 64;
const MAX_DEPTH = 256;

type Packed =
  | boolean
  | number
  | bigint
  | null
  | Packed[]
  | { span: number; offset: number; length: number; kind: string };

/** Arguments whose typed arrays are places in `spans`, one span for each buffer. */
export interface PackedArguments {
  readonly args: readonly Packed[];
  readonly spans: readonly { bytes: Uint8Array; misalignment: number }[];
}

/** Also gives the function that writes the spans, as the call left them, back to the typed arrays. */
export function packArguments(args: readonly JITArgument[]): [PackedArguments, (spans: Uint8Array[]) => void] {
  const views: ArrayBufferView[] = [];
  const collect = (value: unknown, depth: number): void => {
    if (ArrayBuffer.isView(value)) views.push(value);
    else if (Array.isArray(value) && depth < MAX_DEPTH) for (const member of value) collect(member, depth + 1);
    else if (value !== null && !["boolean", "number", "bigint"].includes(typeof value)) {
      throw mismatch("an argument", "a boolean, a number, a bigint, null, a typed array or an array of these", value);
    }
  };
  collect(args, 0);
  const ranges = new Map<ArrayBufferLike, { index: number; start: number; end: number }>();
  for (const { buffer, byteOffset, byteLength } of views) {
    const { index, start, end } = ranges.get(buffer) ?? { index: ranges.size, start: byteOffset, end: 0 };
    ranges.set(buffer, { index, start: Math.min(start, byteOffset), end: Math.max(end, byteOffset + byteLength) });
  }
  const pack = (value: JITArgument): Packed => {
    if (Array.isArray(value)) return value.map(pack);
    if (!ArrayBuffer.isView(value)) return value as Packed;
    const { index, start } = ranges.get(value.buffer)!;
    const kind = (value as Uint8Array)[Symbol.toStringTag];
    return { span: index, offset: value.byteOffset - start, length: value.byteLength, kind };
  };
  const spans = Array.from(ranges, ([buffer, { start, end }]) => {
    const bytes = new Uint8Array(buffer, start, end - start);
    return { bytes, misalignment: bytes.length && addressOf(bytes) % ALIGNMENT };
  });
  const writeBack = (results: Uint8Array[]): void => {
    for (const { buffer, byteOffset, byteLength } of views.filter((view) => view.byteLength > 0)) {
      const { index, start } = ranges.get(buffer)!;
      const from = byteOffset - start;
      new Uint8Array(buffer, byteOffset).set(results[index]!.subarray(from, from + byteLength));
    }
  };
  return [{ args: args.map(pack), spans }, writeBack];
}

export function unpackArguments(packed: PackedArguments): { args: JITArgument[]; spans: Uint8Array[] } {
  const spans = packed.spans.map(({ bytes, misalignment }) => {
    const room = new Uint8Array(new ArrayBuffer(bytes.length + 2 * ALIGNMENT));
    const start = ALIGNMENT - (addressOf(room) % ALIGNMENT) + misalignment;
    room.set(bytes, start);
    return room.subarray(start, start + bytes.length);
  });
  const unpack = (value: Packed): JITArgument => {
    if (Array.isArray(value)) return value.map(unpack);
    if (typeof value !== "object" || value === null) return value;
    const { buffer, byteOffset } = spans[value.span]!;
    // A typed array may also stand for a vector, so its kind matters.
    const Kind = (globalThis as unknown as Record<string, Uint8ArrayConstructor>)[value.kind]!;
    return new Kind(buffer, byteOffset + value.offset, value.length / (Kind.BYTES_PER_ELEMENT ?? 1));
  };
  return { args: packed.args.map(unpack), spans };
}
