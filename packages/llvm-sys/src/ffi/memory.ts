// Reading, writing and allocating native memory. Nothing here can check that an address is valid.
import { LLVMError } from "../errors.js";
import type { Structs } from "../generated/types.js";
import { koffi } from "../library/koffi.js";
import type { Address } from "./handles.js";
import { koffiType } from "./native-types.js";

function checked(address: Address | bigint, length: number): Address | bigint {
  if (!address) throw new LLVMError("null-address", `cannot reach ${length} bytes at the null address.`);
  return address;
}

function view(address: Address | bigint, length: number): ArrayBuffer {
  return length === 0 ? new ArrayBuffer(0) : koffi().view(checked(address, length), length);
}

/** Decodes UTF-8: `length` bytes, or else up to the first NUL. The null address gives "". */
export function readString(address: Address | bigint, length?: number): string {
  if (!address || length === 0) return "";
  return length === undefined ? koffi().decode.string(address) : koffi().decode.string(address, length);
}

/** Copies `length` bytes out of native memory. */
export function readBytes(address: Address | bigint, length: number): Uint8Array {
  // A view would hold native memory until its finalizer ran, and none runs inside a synchronous loop.
  return length === 0 ? new Uint8Array(0) : (koffi().decode(checked(address, length), "uint8_t", length) as Uint8Array);
}

/** Reads an array of pointers. */
export function readHandles<T extends number = Address>(address: Address | bigint, count: number): T[] {
  return Array.from(new BigUint64Array(readBytes(address, count * 8).buffer), Number) as T[];
}

/** Reads an array of `unsigned`. */
export function readUint32s(address: Address | bigint, count: number): number[] {
  return Array.from(new Uint32Array(readBytes(address, count * 4).buffer));
}

/** Reads an array of one of llvm-c's structs, such as the lookup set that ORC hands to a generator. */
export function readStructs<Name extends keyof Structs>(
  typeName: Name,
  address: Address | bigint,
  count: number,
): Structs[Name][] {
  const type = koffiType(typeName);
  const size = koffi().sizeof(type);
  const bytes = readBytes(address, count * size);
  return Array.from({ length: count }, (_, index) => koffi().decode(bytes, index * size, type) as Structs[Name]);
}

/** Copies the contents of a typed array into native memory. */
export function writeBytes(address: Address | bigint, data: ArrayBufferView): void {
  new Uint8Array(view(address, data.byteLength)).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
}

/** Writes an array of pointers, such as the result that a callback leaves in an out-parameter. */
export function writeHandles(address: Address | bigint, handles: readonly number[]): void {
  writeBytes(address, BigUint64Array.from(handles, BigInt));
}

/** Allocates zeroed memory that stays where it is until `free`. */
export function allocate(size: number): Address {
  return Number(koffi().alloc("uint8", Math.max(size, 1)));
}

/** Frees what `allocate` returned. */
export function free(address: Address): void {
  if (address) koffi().free(BigInt(address));
}

/** The address of a typed array's first element, valid for as long as the array is reachable and not resized. */
export function addressOf(array: ArrayBufferView): Address {
  return Number(koffi().address(array));
}
