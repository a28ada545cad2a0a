// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import { bind, slots } from "../ffi/bind.js";
import type { LLVMErrorRef, LLVMOrcLLJITRef } from "./types.js";

const bound = slots(1);

export function LLVMOrcLLJITEnableDebugSupport(J: LLVMOrcLLJITRef): LLVMErrorRef {
  return (bound[0] ??= bind("LLVMOrcLLJITEnableDebugSupport", "address address"))(J);
}
