// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type { LLVMMemoryBufferRef, LLVMContextRef, LLVMModuleRef } from "./types.js";

const bound = slots(2);

export function LLVMParseIRInContext(
  ContextRef: LLVMContextRef,
  MemBuf: LLVMMemoryBufferRef,
  OutM: ArrayArgument<LLVMModuleRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (bound[0] ??= bind("LLVMParseIRInContext", "int32 address address address* address*"))(
      ContextRef,
      MemBuf,
      OutM,
      OutMessage,
    ) !== 0
  );
}

/** Only in LLVM 22, 23. */
export function LLVMParseIRInContext2(
  ContextRef: LLVMContextRef,
  MemBuf: LLVMMemoryBufferRef,
  OutM: ArrayArgument<LLVMModuleRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (bound[1] ??= bind("LLVMParseIRInContext2", "int32 address address address* address*", [22, 23]))(
      ContextRef,
      MemBuf,
      OutM,
      OutMessage,
    ) !== 0
  );
}
