// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";

let _LLVMInstallFatalErrorHandler: Bound;
export function LLVMInstallFatalErrorHandler(Handler: Address): void {
  (_LLVMInstallFatalErrorHandler ??= bind("LLVMInstallFatalErrorHandler", "void address"))(Handler);
}

let _LLVMResetFatalErrorHandler: Bound;
export function LLVMResetFatalErrorHandler(): void {
  (_LLVMResetFatalErrorHandler ??= bind("LLVMResetFatalErrorHandler", "void"))();
}

let _LLVMEnablePrettyStackTrace: Bound;
export function LLVMEnablePrettyStackTrace(): void {
  (_LLVMEnablePrettyStackTrace ??= bind("LLVMEnablePrettyStackTrace", "void"))();
}
