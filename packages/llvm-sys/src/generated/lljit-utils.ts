// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import { bind, type Bound } from "../ffi/bind.js";
import type { LLVMErrorRef, LLVMOrcLLJITRef } from "./types.js";

let _LLVMOrcLLJITEnableDebugSupport: Bound;
export function LLVMOrcLLJITEnableDebugSupport(J: LLVMOrcLLJITRef): LLVMErrorRef {
  return (_LLVMOrcLLJITEnableDebugSupport ??= bind("LLVMOrcLLJITEnableDebugSupport", "address address"))(J);
}
