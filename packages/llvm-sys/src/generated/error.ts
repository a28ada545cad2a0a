// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type { LLVMErrorRef } from "./types.js";

const bound = slots(7);

export function LLVMGetErrorTypeId(Err: LLVMErrorRef): Address {
  return (bound[0] ??= bind("LLVMGetErrorTypeId", "address address"))(Err);
}

export function LLVMConsumeError(Err: LLVMErrorRef): void {
  (bound[1] ??= bind("LLVMConsumeError", "void address"))(Err);
}

export function LLVMGetErrorMessage(Err: LLVMErrorRef): Address {
  return (bound[2] ??= bind("LLVMGetErrorMessage", "address address"))(Err);
}

export function LLVMDisposeErrorMessage(ErrMsg: BufferArgument): void {
  (bound[3] ??= bind("LLVMDisposeErrorMessage", "void pointer"))(ErrMsg);
}

export function LLVMGetStringErrorTypeId(): Address {
  return (bound[4] ??= bind("LLVMGetStringErrorTypeId", "address"))();
}

export function LLVMCreateStringError(ErrMsg: StringArgument): LLVMErrorRef {
  return (bound[5] ??= bind("LLVMCreateStringError", "address string"))(ErrMsg);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMCantFail(Err: LLVMErrorRef): void {
  (bound[6] ??= bind("LLVMCantFail", "void address", [20, 21, 22, 23]))(Err);
}
