// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type { LLVMDisasmContextRef } from "./types.js";

let _LLVMCreateDisasm: Bound;
export function LLVMCreateDisasm(
  TripleName: StringArgument,
  DisInfo: BufferArgument,
  TagType: number,
  GetOpInfo: Address,
  SymbolLookUp: Address,
): LLVMDisasmContextRef {
  return (_LLVMCreateDisasm ??= bind("LLVMCreateDisasm", "address string pointer int32 address address"))(
    TripleName,
    DisInfo,
    TagType,
    GetOpInfo,
    SymbolLookUp,
  );
}

let _LLVMCreateDisasmCPU: Bound;
export function LLVMCreateDisasmCPU(
  Triple: StringArgument,
  CPU: StringArgument,
  DisInfo: BufferArgument,
  TagType: number,
  GetOpInfo: Address,
  SymbolLookUp: Address,
): LLVMDisasmContextRef {
  return (_LLVMCreateDisasmCPU ??= bind("LLVMCreateDisasmCPU", "address string string pointer int32 address address"))(
    Triple,
    CPU,
    DisInfo,
    TagType,
    GetOpInfo,
    SymbolLookUp,
  );
}

let _LLVMCreateDisasmCPUFeatures: Bound;
export function LLVMCreateDisasmCPUFeatures(
  Triple: StringArgument,
  CPU: StringArgument,
  Features: StringArgument,
  DisInfo: BufferArgument,
  TagType: number,
  GetOpInfo: Address,
  SymbolLookUp: Address,
): LLVMDisasmContextRef {
  return (_LLVMCreateDisasmCPUFeatures ??= bind(
    "LLVMCreateDisasmCPUFeatures",
    "address string string string pointer int32 address address",
  ))(Triple, CPU, Features, DisInfo, TagType, GetOpInfo, SymbolLookUp);
}

let _LLVMSetDisasmOptions: Bound;
export function LLVMSetDisasmOptions(DC: LLVMDisasmContextRef, Options: number | bigint): number {
  return (_LLVMSetDisasmOptions ??= bind("LLVMSetDisasmOptions", "int32 address uint64"))(DC, Options);
}

let _LLVMDisasmDispose: Bound;
export function LLVMDisasmDispose(DC: LLVMDisasmContextRef): void {
  (_LLVMDisasmDispose ??= bind("LLVMDisasmDispose", "void address"))(DC);
}

let _LLVMDisasmInstruction: Bound;
export function LLVMDisasmInstruction(
  DC: LLVMDisasmContextRef,
  Bytes: ArrayArgument<number>,
  BytesSize: number | bigint,
  PC: number | bigint,
  OutString: BufferArgument,
  OutStringSize: number,
): number {
  return (_LLVMDisasmInstruction ??= bind(
    "LLVMDisasmInstruction",
    "address address uint8* uint64 uint64 pointer address",
  ))(DC, Bytes, BytesSize, PC, OutString, OutStringSize);
}
