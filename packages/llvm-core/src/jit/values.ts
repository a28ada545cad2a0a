// Checks JavaScript values against IR types, and moves them in and out of memory.
import { addressOf } from "@llvm-ts/llvm-sys";
import { mismatch } from "../support/checks.js";
import { type Shape, spell } from "./shape.js";
import { fromSmallFloat, toSmallFloat } from "./small-floats.js";

/** What native code gives: `i1` a boolean, up to `i32` a number, wider or `ptr` a bigint, an aggregate an array. */
export type JITValue = boolean | number | bigint | JITValue[];

/** What native code takes. A `ptr` is a typed array, a bigint address or `null`. */
export type JITArgument = boolean | number | bigint | null | ArrayBufferView | readonly JITArgument[];

/** Both the signed and the unsigned reading of the bits are accepted. */
function fitsInteger(bits: number, value: unknown): boolean {
  if (bits === 1) return typeof value === "boolean";
  if (bits <= 32) {
    if (typeof value !== "number") return false;
    const spare = 32 - bits;
    return (value << spare) >> spare === value || (value << spare) >>> spare === value;
  }
  if (typeof value !== "bigint")
    return Number.isSafeInteger(value) && (bits > 53 || fitsInteger(bits, BigInt(value as number)));
  return BigInt.asIntN(bits, value) === value || BigInt.asUintN(bits, value) === value;
}

/** Whether `value` stands for a scalar of this shape. */
export function fits(shape: Shape, value: unknown): boolean {
  if (shape.kind === "integer") return fitsInteger(shape.bits, value);
  if (shape.kind !== "ptr") return typeof value === "number";
  return (
    ArrayBuffer.isView(value) || value === null || (typeof value === "bigint" && BigInt.asUintN(64, value) === value)
  );
}

function expectation(shape: Shape): string {
  switch (shape.kind) {
    case "integer":
      if (shape.bits === 1) return "true or false";
      return `${shape.bits <= 32 ? "a whole number" : "a bigint or a safe integer"} that fits in ${shape.bits} bits`;
    case "ptr":
      return "a typed array, a bigint address or null";
    case "array":
    case "vector":
      return `an array of ${shape.length} elements`;
    case "struct":
      return `an array of ${shape.fields.length} fields`;
    default:
      return "a number";
  }
}

/** The error for a value that does not stand for a `shape`. */
export function misfit(shape: Shape, value: unknown, what: string): Error {
  return mismatch(`${what} (${spell(shape)})`, expectation(shape), value);
}

function isMask(shape: Shape): boolean {
  return shape.kind === "vector" && shape.element.kind === "integer" && shape.element.bits === 1;
}

function members(shape: Shape, value: unknown, length: number, what: string): ArrayLike<unknown> {
  const list = value as ArrayLike<unknown>;
  if ((Array.isArray(value) || ArrayBuffer.isView(value)) && list.length === length) return list;
  throw misfit(shape, value, what);
}

function writeInteger(view: DataView, at: number, bits: number, value: bigint): void {
  if (bits === 64) return view.setBigUint64(at, value, true);
  const bytes = Buffer.from(
    BigInt.asUintN(bits, value)
      .toString(16)
      .padStart(Math.ceil(bits / 8) * 2, "0"),
    "hex",
  );
  new Uint8Array(view.buffer, view.byteOffset + at).set(bytes.reverse());
}

function readInteger(view: DataView, at: number, bits: number): bigint {
  if (bits === 64) return view.getBigInt64(at, true);
  const bytes = Buffer.from(new Uint8Array(view.buffer, view.byteOffset + at, Math.ceil(bits / 8)));
  return BigInt.asIntN(bits, BigInt(`0x${bytes.reverse().toString("hex")}`));
}

/** Stores a value as native code would, after checking it. `what` names it in an error. */
export function writeValue(shape: Shape, view: DataView, at: number, value: unknown, what: string): void {
  if (shape.kind === "struct") {
    const list = members(shape, value, shape.fields.length, what);
    const inner = `a field of ${what}`;
    return shape.fields.forEach((field, index) =>
      writeValue(field, view, at + shape.offsets[index]!, list[index], inner),
    );
  }
  if (shape.kind === "array" || shape.kind === "vector") {
    const { element, length } = shape;
    const list = members(shape, value, length, what);
    const inner = `an element of ${what}`;
    let mask = 0n;
    for (let index = 0; index < length; index++) {
      const item = list[index];
      if (!isMask(shape)) writeValue(element, view, at + index * element.size, item, inner);
      else if (typeof item !== "boolean") throw misfit(element, item, inner);
      else mask |= BigInt(item) << BigInt(index);
    }
    return isMask(shape) ? writeInteger(view, at, length, mask) : undefined;
  }
  if (shape.kind === "void") return;
  if (!fits(shape, value)) throw misfit(shape, value, what);
  switch (shape.kind) {
    case "integer":
      if (shape.bits === 32) return view.setInt32(at, value as number, true);
      if (shape.bits === 8 || shape.bits === 1) return view.setInt8(at, Number(value));
      return writeInteger(view, at, shape.bits, BigInt(value as number | bigint));
    case "ptr":
      return view.setBigUint64(
        at,
        BigInt(ArrayBuffer.isView(value) ? addressOf(value) : ((value as bigint | null) ?? 0)),
        true,
      );
    case "float":
      return view.setFloat32(at, value as number, true);
    case "double":
      return view.setFloat64(at, value as number, true);
    case "half":
    case "bfloat":
      return view.setUint16(at, toSmallFloat(shape.kind, value as number), true);
  }
}

/** Loads a value that native code stored. */
export function readValue(shape: Shape, view: DataView, at: number): JITValue | undefined {
  switch (shape.kind) {
    case "integer":
      if (shape.bits === 1) return (view.getUint8(at) & 1) === 1;
      if (shape.bits === 8) return view.getInt8(at);
      if (shape.bits === 32) return view.getInt32(at, true);
      return shape.bits < 32 ? Number(readInteger(view, at, shape.bits)) : readInteger(view, at, shape.bits);
    case "ptr":
      return view.getBigUint64(at, true);
    case "float":
      return view.getFloat32(at, true);
    case "double":
      return view.getFloat64(at, true);
    case "half":
    case "bfloat":
      return fromSmallFloat(shape.kind, view.getUint16(at, true));
    case "struct":
      return shape.fields.map((field, index) => readValue(field, view, at + shape.offsets[index]!)!);
    case "array":
    case "vector":
      return Array.from({ length: shape.length }, (_, index) =>
        isMask(shape)
          ? ((view.getUint8(at + (index >> 3)) >> (index & 7)) & 1) === 1
          : readValue(shape.element, view, at + index * shape.element.size)!,
      );
    default:
      return undefined;
  }
}
