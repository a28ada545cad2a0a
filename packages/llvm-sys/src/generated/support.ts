// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";

let _LLVMLoadLibraryPermanently: Bound;
export function LLVMLoadLibraryPermanently(Filename: StringArgument): boolean {
  return (_LLVMLoadLibraryPermanently ??= bind("LLVMLoadLibraryPermanently", "int32 string"))(Filename) !== 0;
}

let _LLVMParseCommandLineOptions: Bound;
export function LLVMParseCommandLineOptions(argc: number, argv: ArrayArgument<string>, Overview: StringArgument): void {
  (_LLVMParseCommandLineOptions ??= bind("LLVMParseCommandLineOptions", "void int32 string[] string"))(
    argc,
    argv,
    Overview,
  );
}

let _LLVMSearchForAddressOfSymbol: Bound;
export function LLVMSearchForAddressOfSymbol(symbolName: StringArgument): Address {
  return (_LLVMSearchForAddressOfSymbol ??= bind("LLVMSearchForAddressOfSymbol", "address string"))(symbolName);
}

let _LLVMAddSymbol: Bound;
export function LLVMAddSymbol(symbolName: StringArgument, symbolValue: BufferArgument): void {
  (_LLVMAddSymbol ??= bind("LLVMAddSymbol", "void string pointer"))(symbolName, symbolValue);
}
