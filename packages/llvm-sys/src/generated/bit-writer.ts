// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type { LLVMMemoryBufferRef, LLVMModuleRef } from "./types.js";

let _LLVMWriteBitcodeToFile: Bound;
export function LLVMWriteBitcodeToFile(M: LLVMModuleRef, Path: StringArgument): number {
  return (_LLVMWriteBitcodeToFile ??= bind("LLVMWriteBitcodeToFile", "int32 address string"))(M, Path);
}

let _LLVMWriteBitcodeToFD: Bound;
export function LLVMWriteBitcodeToFD(M: LLVMModuleRef, FD: number, ShouldClose: number, Unbuffered: number): number {
  return (_LLVMWriteBitcodeToFD ??= bind("LLVMWriteBitcodeToFD", "int32 address int32 int32 int32"))(
    M,
    FD,
    ShouldClose,
    Unbuffered,
  );
}

let _LLVMWriteBitcodeToFileHandle: Bound;
export function LLVMWriteBitcodeToFileHandle(M: LLVMModuleRef, Handle: number): number {
  return (_LLVMWriteBitcodeToFileHandle ??= bind("LLVMWriteBitcodeToFileHandle", "int32 address int32"))(M, Handle);
}

let _LLVMWriteBitcodeToMemoryBuffer: Bound;
export function LLVMWriteBitcodeToMemoryBuffer(M: LLVMModuleRef): LLVMMemoryBufferRef {
  return (_LLVMWriteBitcodeToMemoryBuffer ??= bind("LLVMWriteBitcodeToMemoryBuffer", "address address"))(M);
}
