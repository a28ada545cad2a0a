// What building an instruction needs to know of a module's data layout.
import * as sys from "@llvm-ts/llvm-sys";
import type { ModuleState } from "../lifetime/module-state.js";
import type { Type } from "../types/type.js";

export function allocaAddressSpace(module: ModuleState): number {
  return Number(/(?:^|-)A(\d+)/.exec(sys.readString(sys.LLVMGetDataLayoutStr(module.handle)))?.[1] ?? 0);
}

/** The alignment that LLVM's own builder gives this kind of access. `type` must have a size. */
export function defaultAlignment(module: ModuleState, access: "alloca" | "memory" | "atomic", type: Type): number {
  const layout = sys.LLVMGetModuleDataLayout(module.handle);
  if (access === "atomic")
    return Math.min(2 ** Math.ceil(Math.log2(Number(sys.LLVMStoreSizeOfType(layout, type.raw)))), 2 ** 31);
  return (access === "alloca" ? sys.LLVMPreferredAlignmentOfType : sys.LLVMABIAlignmentOfType)(layout, type.raw);
}
