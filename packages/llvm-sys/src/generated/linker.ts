// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import { bind, slots } from "../ffi/bind.js";
import type { LLVMModuleRef } from "./types.js";

const bound = slots(1);

export function LLVMLinkModules2(Dest: LLVMModuleRef, Src: LLVMModuleRef): boolean {
  return (bound[0] ??= bind("LLVMLinkModules2", "int32 address address"))(Dest, Src) !== 0;
}
