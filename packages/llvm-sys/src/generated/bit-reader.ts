// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type { LLVMMemoryBufferRef, LLVMContextRef, LLVMModuleRef } from "./types.js";

let _LLVMParseBitcode: Bound;
/** @deprecated */
export function LLVMParseBitcode(
  MemBuf: LLVMMemoryBufferRef,
  OutModule: ArrayArgument<LLVMModuleRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMParseBitcode ??= bind("LLVMParseBitcode", "int32 address address* address*"))(
      MemBuf,
      OutModule,
      OutMessage,
    ) !== 0
  );
}

let _LLVMParseBitcode2: Bound;
/** @deprecated */
export function LLVMParseBitcode2(MemBuf: LLVMMemoryBufferRef, OutModule: ArrayArgument<LLVMModuleRef>): boolean {
  return (_LLVMParseBitcode2 ??= bind("LLVMParseBitcode2", "int32 address address*"))(MemBuf, OutModule) !== 0;
}

let _LLVMParseBitcodeInContext: Bound;
export function LLVMParseBitcodeInContext(
  ContextRef: LLVMContextRef,
  MemBuf: LLVMMemoryBufferRef,
  OutModule: ArrayArgument<LLVMModuleRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMParseBitcodeInContext ??= bind("LLVMParseBitcodeInContext", "int32 address address address* address*"))(
      ContextRef,
      MemBuf,
      OutModule,
      OutMessage,
    ) !== 0
  );
}

let _LLVMParseBitcodeInContext2: Bound;
export function LLVMParseBitcodeInContext2(
  ContextRef: LLVMContextRef,
  MemBuf: LLVMMemoryBufferRef,
  OutModule: ArrayArgument<LLVMModuleRef>,
): boolean {
  return (
    (_LLVMParseBitcodeInContext2 ??= bind("LLVMParseBitcodeInContext2", "int32 address address address*"))(
      ContextRef,
      MemBuf,
      OutModule,
    ) !== 0
  );
}

let _LLVMGetBitcodeModuleInContext: Bound;
export function LLVMGetBitcodeModuleInContext(
  ContextRef: LLVMContextRef,
  MemBuf: LLVMMemoryBufferRef,
  OutM: ArrayArgument<LLVMModuleRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMGetBitcodeModuleInContext ??= bind(
      "LLVMGetBitcodeModuleInContext",
      "int32 address address address* address*",
    ))(ContextRef, MemBuf, OutM, OutMessage) !== 0
  );
}

let _LLVMGetBitcodeModuleInContext2: Bound;
export function LLVMGetBitcodeModuleInContext2(
  ContextRef: LLVMContextRef,
  MemBuf: LLVMMemoryBufferRef,
  OutM: ArrayArgument<LLVMModuleRef>,
): boolean {
  return (
    (_LLVMGetBitcodeModuleInContext2 ??= bind("LLVMGetBitcodeModuleInContext2", "int32 address address address*"))(
      ContextRef,
      MemBuf,
      OutM,
    ) !== 0
  );
}

let _LLVMGetBitcodeModule: Bound;
/** @deprecated */
export function LLVMGetBitcodeModule(
  MemBuf: LLVMMemoryBufferRef,
  OutM: ArrayArgument<LLVMModuleRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMGetBitcodeModule ??= bind("LLVMGetBitcodeModule", "int32 address address* address*"))(
      MemBuf,
      OutM,
      OutMessage,
    ) !== 0
  );
}

let _LLVMGetBitcodeModule2: Bound;
/** @deprecated */
export function LLVMGetBitcodeModule2(MemBuf: LLVMMemoryBufferRef, OutM: ArrayArgument<LLVMModuleRef>): boolean {
  return (_LLVMGetBitcodeModule2 ??= bind("LLVMGetBitcodeModule2", "int32 address address*"))(MemBuf, OutM) !== 0;
}
