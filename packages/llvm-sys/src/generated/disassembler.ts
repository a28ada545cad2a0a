// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type { LLVMDisasmContextRef } from "./types.js";

const bound = slots(6);

export function LLVMCreateDisasm(
  TripleName: StringArgument,
  DisInfo: BufferArgument,
  TagType: number,
  GetOpInfo: Address,
  SymbolLookUp: Address,
): LLVMDisasmContextRef {
  return (bound[0] ??= bind("LLVMCreateDisasm", "address string pointer int32 address address"))(
    TripleName,
    DisInfo,
    TagType,
    GetOpInfo,
    SymbolLookUp,
  );
}

export function LLVMCreateDisasmCPU(
  Triple: StringArgument,
  CPU: StringArgument,
  DisInfo: BufferArgument,
  TagType: number,
  GetOpInfo: Address,
  SymbolLookUp: Address,
): LLVMDisasmContextRef {
  return (bound[1] ??= bind("LLVMCreateDisasmCPU", "address string string pointer int32 address address"))(
    Triple,
    CPU,
    DisInfo,
    TagType,
    GetOpInfo,
    SymbolLookUp,
  );
}

export function LLVMCreateDisasmCPUFeatures(
  Triple: StringArgument,
  CPU: StringArgument,
  Features: StringArgument,
  DisInfo: BufferArgument,
  TagType: number,
  GetOpInfo: Address,
  SymbolLookUp: Address,
): LLVMDisasmContextRef {
  return (bound[2] ??= bind(
    "LLVMCreateDisasmCPUFeatures",
    "address string string string pointer int32 address address",
  ))(Triple, CPU, Features, DisInfo, TagType, GetOpInfo, SymbolLookUp);
}

export function LLVMSetDisasmOptions(DC: LLVMDisasmContextRef, Options: number | bigint): number {
  return (bound[3] ??= bind("LLVMSetDisasmOptions", "int32 address uint64"))(DC, Options);
}

export function LLVMDisasmDispose(DC: LLVMDisasmContextRef): void {
  (bound[4] ??= bind("LLVMDisasmDispose", "void address"))(DC);
}

export function LLVMDisasmInstruction(
  DC: LLVMDisasmContextRef,
  Bytes: ArrayArgument<number>,
  BytesSize: number | bigint,
  PC: number | bigint,
  OutString: BufferArgument,
  OutStringSize: number,
): number {
  return (bound[5] ??= bind("LLVMDisasmInstruction", "address address uint8* uint64 uint64 pointer address"))(
    DC,
    Bytes,
    BytesSize,
    PC,
    OutString,
    OutStringSize,
  );
}
