// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type { LLVMMemoryBufferRef, LLVMContextRef, LLVMModuleRef } from "./types.js";

let _LLVMParseIRInContext: Bound;
export function LLVMParseIRInContext(
  ContextRef: LLVMContextRef,
  MemBuf: LLVMMemoryBufferRef,
  OutM: ArrayArgument<LLVMModuleRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMParseIRInContext ??= bind("LLVMParseIRInContext", "int32 address address address* address*"))(
      ContextRef,
      MemBuf,
      OutM,
      OutMessage,
    ) !== 0
  );
}

let _LLVMParseIRInContext2: Bound;
/** Only in LLVM 22, 23. */
export function LLVMParseIRInContext2(
  ContextRef: LLVMContextRef,
  MemBuf: LLVMMemoryBufferRef,
  OutM: ArrayArgument<LLVMModuleRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMParseIRInContext2 ??= bind("LLVMParseIRInContext2", "int32 address address address* address*", [22, 23]))(
      ContextRef,
      MemBuf,
      OutM,
      OutMessage,
    ) !== 0
  );
}
