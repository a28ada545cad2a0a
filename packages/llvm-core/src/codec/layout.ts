// What building an instruction needs to know of a module's data layout.
import type { ModuleState } from "../lifetime/module-state.js";
import type { Type } from "../types/type.js";

/** The address space of an alloca that names none. */
export function allocaAddressSpace(module: ModuleState): number {
  return module.layout.allocaAddressSpace;
}

/** The address space that LLVM's builder gives an alloca, which knows only a layout that the module states. */
export function nativeAllocaAddressSpace(module: ModuleState): number {
  return module.module.hasDataLayout ? allocaAddressSpace(module) : 0;
}

/** The alignment of an access that names none. `type` must have a size. */
export function defaultAlignment(module: ModuleState, access: "alloca" | "memory" | "atomic", type: Type): number {
  const { layout } = module;
  if (access === "alloca") return layout.preferredAlignmentOf(type);
  if (access === "memory" || type.isScalable()) return layout.alignmentOf(type);
  return Math.min(2 ** Math.ceil(Math.log2(layout.storeSizeOf(type))), 2 ** 31);
}
