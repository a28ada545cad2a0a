// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import { bind, type Bound } from "../ffi/bind.js";
import type { LLVMModuleRef } from "./types.js";

let _LLVMLinkModules2: Bound;
export function LLVMLinkModules2(Dest: LLVMModuleRef, Src: LLVMModuleRef): boolean {
  return (_LLVMLinkModules2 ??= bind("LLVMLinkModules2", "int32 address address"))(Dest, Src) !== 0;
}
