// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";

const bound = slots(3);

export function LLVMInstallFatalErrorHandler(Handler: Address): void {
  (bound[0] ??= bind("LLVMInstallFatalErrorHandler", "void address"))(Handler);
}

export function LLVMResetFatalErrorHandler(): void {
  (bound[1] ??= bind("LLVMResetFatalErrorHandler", "void"))();
}

export function LLVMEnablePrettyStackTrace(): void {
  (bound[2] ??= bind("LLVMEnablePrettyStackTrace", "void"))();
}
