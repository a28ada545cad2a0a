// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type { LLVMModuleRef, LLVMValueRef } from "./types.js";
import type { LLVMVerifierFailureAction } from "./enums.js";

const bound = slots(4);

export function LLVMVerifyModule(
  M: LLVMModuleRef,
  Action: LLVMVerifierFailureAction,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (bound[0] ??= bind("LLVMVerifyModule", "int32 address int32 address*"))(M, Action, OutMessage) !== 0;
}

export function LLVMVerifyFunction(Fn: LLVMValueRef, Action: LLVMVerifierFailureAction): boolean {
  return (bound[1] ??= bind("LLVMVerifyFunction", "int32 address int32"))(Fn, Action) !== 0;
}

export function LLVMViewFunctionCFG(Fn: LLVMValueRef): void {
  (bound[2] ??= bind("LLVMViewFunctionCFG", "void address"))(Fn);
}

export function LLVMViewFunctionCFGOnly(Fn: LLVMValueRef): void {
  (bound[3] ??= bind("LLVMViewFunctionCFGOnly", "void address"))(Fn);
}
