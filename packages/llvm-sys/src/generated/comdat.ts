// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type { LLVMModuleRef, LLVMValueRef, LLVMComdatRef } from "./types.js";
import type { LLVMComdatSelectionKind } from "./enums.js";

const bound = slots(5);

export function LLVMGetOrInsertComdat(M: LLVMModuleRef, Name: StringArgument): LLVMComdatRef {
  return (bound[0] ??= bind("LLVMGetOrInsertComdat", "address address string"))(M, Name);
}

export function LLVMGetComdat(V: LLVMValueRef): LLVMComdatRef {
  return (bound[1] ??= bind("LLVMGetComdat", "address address"))(V);
}

export function LLVMSetComdat(V: LLVMValueRef, C: LLVMComdatRef): void {
  (bound[2] ??= bind("LLVMSetComdat", "void address address"))(V, C);
}

export function LLVMGetComdatSelectionKind(C: LLVMComdatRef): LLVMComdatSelectionKind {
  return (bound[3] ??= bind("LLVMGetComdatSelectionKind", "int32 address"))(C);
}

export function LLVMSetComdatSelectionKind(C: LLVMComdatRef, Kind: LLVMComdatSelectionKind): void {
  (bound[4] ??= bind("LLVMSetComdatSelectionKind", "void address int32"))(C, Kind);
}
