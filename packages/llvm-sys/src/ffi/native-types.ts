// Turns the type names of signatures into koffi's types. None has a fixed name, so two copies can coexist.
import type Koffi from "koffi";
import { LLVMError } from "../errors.js";
import { structLayouts } from "../generated/types.js";
import { koffi } from "../library/koffi.js";
import type { Address, BufferArgument } from "./handles.js";

type KoffiType = Parameters<typeof Koffi.sizeof>[0];

// oxlint-disable-next-line typescript/no-explicit-any -- the generated wrappers give each function its type
export type NativeFunction = (...args: any[]) => any;

/** What each native type gives when it comes from C. An `address` is a pointer or a `size_t` as a plain number. */
export interface NativeResults {
  void: void;
  bool: boolean;
  int8: number;
  uint8: number;
  int16: number;
  uint16: number;
  int32: number;
  uint32: number;
  int64: bigint;
  uint64: bigint;
  float: number;
  double: number;
  address: Address;
  pointer: bigint;
}

/** The name of a type in an explicit signature. */
export type NativeType = keyof NativeResults;

/** What a native type takes when it goes to C. */
export type NativeArgument<T extends NativeType> = T extends "pointer"
  ? BufferArgument
  : T extends "int64" | "uint64"
    ? number | bigint
    : NativeResults[T];

const sameName = "void bool int8 uint8 int16 uint16 int32 uint32 int64 uint64 float double".split(" ");
const known = new Map<string, KoffiType>([
  ...sameName.map((name) => [name, name] as const),
  ["address", "uintptr_t"],
  ["pointer", "void *"],
  ["string", "str"],
  ["LLVMBool", "int32"],
]);

/** koffi's type for a scalar, a struct of llvm-c, `T[]` (copied in) or `T*` (copied in and back out). */
export function koffiType(name: string): KoffiType {
  let type = known.get(name);
  if (type === undefined) known.set(name, (type = define(name)));
  return type;
}

function define(name: string): KoffiType {
  if (name.endsWith("[]")) return koffi().pointer(koffiType(name.slice(0, -2)));
  if (name.endsWith("*")) return koffi().inout(koffi().pointer(koffiType(name.slice(0, -1))));
  if (!Object.hasOwn(structLayouts, name)) {
    const names = [...sameName, "address", "pointer"].join(", ");
    throw new LLVMError("unknown-native-type", `"${name}" is not a native type. Use one of ${names}.`);
  }
  const fields = Object.entries(structLayouts[name]!).map(([field, type]) => [field, koffiType(type)] as const);
  return koffi().struct(Object.fromEntries(fields));
}

/** koffi's type for a function. It never frees one, so each signature is made once. */
export function prototypeOf(result: string, parameters: readonly string[]): KoffiType {
  const key = `${result}(${parameters.join()})`;
  let type = known.get(key);
  if (type === undefined) {
    // koffi gives an anonymous prototype the name of the struct made just before it, and confuses pointers to the two.
    const name = `llvm_ts_${crypto.randomUUID().replaceAll("-", "")}`;
    known.set(key, (type = koffi().proto(name, koffiType(result), parameters.map(koffiType))));
  }
  return type;
}
