// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type { LLVMModuleRef, LLVMValueRef } from "./types.js";
import type { LLVMVerifierFailureAction } from "./enums.js";

let _LLVMVerifyModule: Bound;
export function LLVMVerifyModule(
  M: LLVMModuleRef,
  Action: LLVMVerifierFailureAction,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (_LLVMVerifyModule ??= bind("LLVMVerifyModule", "int32 address int32 address*"))(M, Action, OutMessage) !== 0;
}

let _LLVMVerifyFunction: Bound;
export function LLVMVerifyFunction(Fn: LLVMValueRef, Action: LLVMVerifierFailureAction): boolean {
  return (_LLVMVerifyFunction ??= bind("LLVMVerifyFunction", "int32 address int32"))(Fn, Action) !== 0;
}

let _LLVMViewFunctionCFG: Bound;
export function LLVMViewFunctionCFG(Fn: LLVMValueRef): void {
  (_LLVMViewFunctionCFG ??= bind("LLVMViewFunctionCFG", "void address"))(Fn);
}

let _LLVMViewFunctionCFGOnly: Bound;
export function LLVMViewFunctionCFGOnly(Fn: LLVMValueRef): void {
  (_LLVMViewFunctionCFGOnly ??= bind("LLVMViewFunctionCFGOnly", "void address"))(Fn);
}
