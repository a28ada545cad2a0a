// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";

const bound = slots(4);

export function LLVMLoadLibraryPermanently(Filename: StringArgument): boolean {
  return (bound[0] ??= bind("LLVMLoadLibraryPermanently", "int32 string"))(Filename) !== 0;
}

export function LLVMParseCommandLineOptions(argc: number, argv: ArrayArgument<string>, Overview: StringArgument): void {
  (bound[1] ??= bind("LLVMParseCommandLineOptions", "void int32 string[] string"))(argc, argv, Overview);
}

export function LLVMSearchForAddressOfSymbol(symbolName: StringArgument): Address {
  return (bound[2] ??= bind("LLVMSearchForAddressOfSymbol", "address string"))(symbolName);
}

export function LLVMAddSymbol(symbolName: StringArgument, symbolValue: BufferArgument): void {
  (bound[3] ??= bind("LLVMAddSymbol", "void string pointer"))(symbolName, symbolValue);
}
