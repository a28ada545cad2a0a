// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type { LLVMMemoryBufferRef, LLVMContextRef, LLVMModuleRef } from "./types.js";

const bound = slots(8);

/** @deprecated */
export function LLVMParseBitcode(
  MemBuf: LLVMMemoryBufferRef,
  OutModule: ArrayArgument<LLVMModuleRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (bound[0] ??= bind("LLVMParseBitcode", "int32 address address* address*"))(MemBuf, OutModule, OutMessage) !== 0
  );
}

/** @deprecated */
export function LLVMParseBitcode2(MemBuf: LLVMMemoryBufferRef, OutModule: ArrayArgument<LLVMModuleRef>): boolean {
  return (bound[1] ??= bind("LLVMParseBitcode2", "int32 address address*"))(MemBuf, OutModule) !== 0;
}

export function LLVMParseBitcodeInContext(
  ContextRef: LLVMContextRef,
  MemBuf: LLVMMemoryBufferRef,
  OutModule: ArrayArgument<LLVMModuleRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (bound[2] ??= bind("LLVMParseBitcodeInContext", "int32 address address address* address*"))(
      ContextRef,
      MemBuf,
      OutModule,
      OutMessage,
    ) !== 0
  );
}

export function LLVMParseBitcodeInContext2(
  ContextRef: LLVMContextRef,
  MemBuf: LLVMMemoryBufferRef,
  OutModule: ArrayArgument<LLVMModuleRef>,
): boolean {
  return (
    (bound[3] ??= bind("LLVMParseBitcodeInContext2", "int32 address address address*"))(
      ContextRef,
      MemBuf,
      OutModule,
    ) !== 0
  );
}

export function LLVMGetBitcodeModuleInContext(
  ContextRef: LLVMContextRef,
  MemBuf: LLVMMemoryBufferRef,
  OutM: ArrayArgument<LLVMModuleRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (bound[4] ??= bind("LLVMGetBitcodeModuleInContext", "int32 address address address* address*"))(
      ContextRef,
      MemBuf,
      OutM,
      OutMessage,
    ) !== 0
  );
}

export function LLVMGetBitcodeModuleInContext2(
  ContextRef: LLVMContextRef,
  MemBuf: LLVMMemoryBufferRef,
  OutM: ArrayArgument<LLVMModuleRef>,
): boolean {
  return (
    (bound[5] ??= bind("LLVMGetBitcodeModuleInContext2", "int32 address address address*"))(
      ContextRef,
      MemBuf,
      OutM,
    ) !== 0
  );
}

/** @deprecated */
export function LLVMGetBitcodeModule(
  MemBuf: LLVMMemoryBufferRef,
  OutM: ArrayArgument<LLVMModuleRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (bound[6] ??= bind("LLVMGetBitcodeModule", "int32 address address* address*"))(MemBuf, OutM, OutMessage) !== 0;
}

/** @deprecated */
export function LLVMGetBitcodeModule2(MemBuf: LLVMMemoryBufferRef, OutM: ArrayArgument<LLVMModuleRef>): boolean {
  return (bound[7] ??= bind("LLVMGetBitcodeModule2", "int32 address address*"))(MemBuf, OutM) !== 0;
}
