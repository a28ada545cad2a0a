// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type { LLVMMemoryBufferRef, LLVMModuleRef } from "./types.js";

const bound = slots(4);

export function LLVMWriteBitcodeToFile(M: LLVMModuleRef, Path: StringArgument): number {
  return (bound[0] ??= bind("LLVMWriteBitcodeToFile", "int32 address string"))(M, Path);
}

export function LLVMWriteBitcodeToFD(M: LLVMModuleRef, FD: number, ShouldClose: number, Unbuffered: number): number {
  return (bound[1] ??= bind("LLVMWriteBitcodeToFD", "int32 address int32 int32 int32"))(M, FD, ShouldClose, Unbuffered);
}

export function LLVMWriteBitcodeToFileHandle(M: LLVMModuleRef, Handle: number): number {
  return (bound[2] ??= bind("LLVMWriteBitcodeToFileHandle", "int32 address int32"))(M, Handle);
}

export function LLVMWriteBitcodeToMemoryBuffer(M: LLVMModuleRef): LLVMMemoryBufferRef {
  return (bound[3] ??= bind("LLVMWriteBitcodeToMemoryBuffer", "address address"))(M);
}
