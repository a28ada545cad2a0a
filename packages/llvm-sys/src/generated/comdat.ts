// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type { LLVMModuleRef, LLVMValueRef, LLVMComdatRef } from "./types.js";
import type { LLVMComdatSelectionKind } from "./enums.js";

let _LLVMGetOrInsertComdat: Bound;
export function LLVMGetOrInsertComdat(M: LLVMModuleRef, Name: StringArgument): LLVMComdatRef {
  return (_LLVMGetOrInsertComdat ??= bind("LLVMGetOrInsertComdat", "address address string"))(M, Name);
}

let _LLVMGetComdat: Bound;
export function LLVMGetComdat(V: LLVMValueRef): LLVMComdatRef {
  return (_LLVMGetComdat ??= bind("LLVMGetComdat", "address address"))(V);
}

let _LLVMSetComdat: Bound;
export function LLVMSetComdat(V: LLVMValueRef, C: LLVMComdatRef): void {
  (_LLVMSetComdat ??= bind("LLVMSetComdat", "void address address"))(V, C);
}

let _LLVMGetComdatSelectionKind: Bound;
export function LLVMGetComdatSelectionKind(C: LLVMComdatRef): LLVMComdatSelectionKind {
  return (_LLVMGetComdatSelectionKind ??= bind("LLVMGetComdatSelectionKind", "int32 address"))(C);
}

let _LLVMSetComdatSelectionKind: Bound;
export function LLVMSetComdatSelectionKind(C: LLVMComdatRef, Kind: LLVMComdatSelectionKind): void {
  (_LLVMSetComdatSelectionKind ??= bind("LLVMSetComdatSelectionKind", "void address int32"))(C, Kind);
}
