// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type { LLVMErrorRef } from "./types.js";

let _LLVMGetErrorTypeId: Bound;
export function LLVMGetErrorTypeId(Err: LLVMErrorRef): Address {
  return (_LLVMGetErrorTypeId ??= bind("LLVMGetErrorTypeId", "address address"))(Err);
}

let _LLVMConsumeError: Bound;
export function LLVMConsumeError(Err: LLVMErrorRef): void {
  (_LLVMConsumeError ??= bind("LLVMConsumeError", "void address"))(Err);
}

let _LLVMGetErrorMessage: Bound;
export function LLVMGetErrorMessage(Err: LLVMErrorRef): Address {
  return (_LLVMGetErrorMessage ??= bind("LLVMGetErrorMessage", "address address"))(Err);
}

let _LLVMDisposeErrorMessage: Bound;
export function LLVMDisposeErrorMessage(ErrMsg: BufferArgument): void {
  (_LLVMDisposeErrorMessage ??= bind("LLVMDisposeErrorMessage", "void pointer"))(ErrMsg);
}

let _LLVMGetStringErrorTypeId: Bound;
export function LLVMGetStringErrorTypeId(): Address {
  return (_LLVMGetStringErrorTypeId ??= bind("LLVMGetStringErrorTypeId", "address"))();
}

let _LLVMCreateStringError: Bound;
export function LLVMCreateStringError(ErrMsg: StringArgument): LLVMErrorRef {
  return (_LLVMCreateStringError ??= bind("LLVMCreateStringError", "address string"))(ErrMsg);
}

let _LLVMCantFail: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMCantFail(Err: LLVMErrorRef): void {
  (_LLVMCantFail ??= bind("LLVMCantFail", "void address", [20, 21, 22, 23]))(Err);
}
