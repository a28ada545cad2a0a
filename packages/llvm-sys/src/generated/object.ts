// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type {
  LLVMMemoryBufferRef,
  LLVMContextRef,
  LLVMBinaryRef,
  LLVMSectionIteratorRef,
  LLVMSymbolIteratorRef,
  LLVMRelocationIteratorRef,
  LLVMObjectFileRef,
} from "./types.js";
import type { LLVMBinaryType } from "./enums.js";

const bound = slots(37);

export function LLVMCreateBinary(
  MemBuf: LLVMMemoryBufferRef,
  Context: LLVMContextRef,
  ErrorMessage: ArrayArgument<Address>,
): LLVMBinaryRef {
  return (bound[0] ??= bind("LLVMCreateBinary", "address address address address*"))(MemBuf, Context, ErrorMessage);
}

export function LLVMDisposeBinary(BR: LLVMBinaryRef): void {
  (bound[1] ??= bind("LLVMDisposeBinary", "void address"))(BR);
}

export function LLVMBinaryCopyMemoryBuffer(BR: LLVMBinaryRef): LLVMMemoryBufferRef {
  return (bound[2] ??= bind("LLVMBinaryCopyMemoryBuffer", "address address"))(BR);
}

export function LLVMBinaryGetType(BR: LLVMBinaryRef): LLVMBinaryType {
  return (bound[3] ??= bind("LLVMBinaryGetType", "int32 address"))(BR);
}

export function LLVMMachOUniversalBinaryCopyObjectForArch(
  BR: LLVMBinaryRef,
  Arch: StringArgument,
  ArchLen: number,
  ErrorMessage: ArrayArgument<Address>,
): LLVMBinaryRef {
  return (bound[4] ??= bind("LLVMMachOUniversalBinaryCopyObjectForArch", "address address string address address*"))(
    BR,
    Arch,
    ArchLen,
    ErrorMessage,
  );
}

export function LLVMObjectFileCopySectionIterator(BR: LLVMBinaryRef): LLVMSectionIteratorRef {
  return (bound[5] ??= bind("LLVMObjectFileCopySectionIterator", "address address"))(BR);
}

export function LLVMObjectFileIsSectionIteratorAtEnd(BR: LLVMBinaryRef, SI: LLVMSectionIteratorRef): boolean {
  return (bound[6] ??= bind("LLVMObjectFileIsSectionIteratorAtEnd", "int32 address address"))(BR, SI) !== 0;
}

export function LLVMObjectFileCopySymbolIterator(BR: LLVMBinaryRef): LLVMSymbolIteratorRef {
  return (bound[7] ??= bind("LLVMObjectFileCopySymbolIterator", "address address"))(BR);
}

export function LLVMObjectFileIsSymbolIteratorAtEnd(BR: LLVMBinaryRef, SI: LLVMSymbolIteratorRef): boolean {
  return (bound[8] ??= bind("LLVMObjectFileIsSymbolIteratorAtEnd", "int32 address address"))(BR, SI) !== 0;
}

export function LLVMDisposeSectionIterator(SI: LLVMSectionIteratorRef): void {
  (bound[9] ??= bind("LLVMDisposeSectionIterator", "void address"))(SI);
}

export function LLVMMoveToNextSection(SI: LLVMSectionIteratorRef): void {
  (bound[10] ??= bind("LLVMMoveToNextSection", "void address"))(SI);
}

export function LLVMMoveToContainingSection(Sect: LLVMSectionIteratorRef, Sym: LLVMSymbolIteratorRef): void {
  (bound[11] ??= bind("LLVMMoveToContainingSection", "void address address"))(Sect, Sym);
}

export function LLVMDisposeSymbolIterator(SI: LLVMSymbolIteratorRef): void {
  (bound[12] ??= bind("LLVMDisposeSymbolIterator", "void address"))(SI);
}

export function LLVMMoveToNextSymbol(SI: LLVMSymbolIteratorRef): void {
  (bound[13] ??= bind("LLVMMoveToNextSymbol", "void address"))(SI);
}

export function LLVMGetSectionName(SI: LLVMSectionIteratorRef): Address {
  return (bound[14] ??= bind("LLVMGetSectionName", "address address"))(SI);
}

export function LLVMGetSectionSize(SI: LLVMSectionIteratorRef): bigint {
  return BigInt((bound[15] ??= bind("LLVMGetSectionSize", "uint64 address"))(SI));
}

export function LLVMGetSectionContents(SI: LLVMSectionIteratorRef): Address {
  return (bound[16] ??= bind("LLVMGetSectionContents", "address address"))(SI);
}

export function LLVMGetSectionAddress(SI: LLVMSectionIteratorRef): bigint {
  return BigInt((bound[17] ??= bind("LLVMGetSectionAddress", "uint64 address"))(SI));
}

export function LLVMGetSectionContainsSymbol(SI: LLVMSectionIteratorRef, Sym: LLVMSymbolIteratorRef): boolean {
  return (bound[18] ??= bind("LLVMGetSectionContainsSymbol", "int32 address address"))(SI, Sym) !== 0;
}

export function LLVMGetRelocations(Section: LLVMSectionIteratorRef): LLVMRelocationIteratorRef {
  return (bound[19] ??= bind("LLVMGetRelocations", "address address"))(Section);
}

export function LLVMDisposeRelocationIterator(RI: LLVMRelocationIteratorRef): void {
  (bound[20] ??= bind("LLVMDisposeRelocationIterator", "void address"))(RI);
}

export function LLVMIsRelocationIteratorAtEnd(Section: LLVMSectionIteratorRef, RI: LLVMRelocationIteratorRef): boolean {
  return (bound[21] ??= bind("LLVMIsRelocationIteratorAtEnd", "int32 address address"))(Section, RI) !== 0;
}

export function LLVMMoveToNextRelocation(RI: LLVMRelocationIteratorRef): void {
  (bound[22] ??= bind("LLVMMoveToNextRelocation", "void address"))(RI);
}

export function LLVMGetSymbolName(SI: LLVMSymbolIteratorRef): Address {
  return (bound[23] ??= bind("LLVMGetSymbolName", "address address"))(SI);
}

export function LLVMGetSymbolAddress(SI: LLVMSymbolIteratorRef): bigint {
  return BigInt((bound[24] ??= bind("LLVMGetSymbolAddress", "uint64 address"))(SI));
}

export function LLVMGetSymbolSize(SI: LLVMSymbolIteratorRef): bigint {
  return BigInt((bound[25] ??= bind("LLVMGetSymbolSize", "uint64 address"))(SI));
}

export function LLVMGetRelocationOffset(RI: LLVMRelocationIteratorRef): bigint {
  return BigInt((bound[26] ??= bind("LLVMGetRelocationOffset", "uint64 address"))(RI));
}

export function LLVMGetRelocationSymbol(RI: LLVMRelocationIteratorRef): LLVMSymbolIteratorRef {
  return (bound[27] ??= bind("LLVMGetRelocationSymbol", "address address"))(RI);
}

export function LLVMGetRelocationType(RI: LLVMRelocationIteratorRef): bigint {
  return BigInt((bound[28] ??= bind("LLVMGetRelocationType", "uint64 address"))(RI));
}

export function LLVMGetRelocationTypeName(RI: LLVMRelocationIteratorRef): Address {
  return (bound[29] ??= bind("LLVMGetRelocationTypeName", "address address"))(RI);
}

export function LLVMGetRelocationValueString(RI: LLVMRelocationIteratorRef): Address {
  return (bound[30] ??= bind("LLVMGetRelocationValueString", "address address"))(RI);
}

export function LLVMCreateObjectFile(MemBuf: LLVMMemoryBufferRef): LLVMObjectFileRef {
  return (bound[31] ??= bind("LLVMCreateObjectFile", "address address"))(MemBuf);
}

export function LLVMDisposeObjectFile(ObjectFile: LLVMObjectFileRef): void {
  (bound[32] ??= bind("LLVMDisposeObjectFile", "void address"))(ObjectFile);
}

export function LLVMGetSections(ObjectFile: LLVMObjectFileRef): LLVMSectionIteratorRef {
  return (bound[33] ??= bind("LLVMGetSections", "address address"))(ObjectFile);
}

export function LLVMIsSectionIteratorAtEnd(ObjectFile: LLVMObjectFileRef, SI: LLVMSectionIteratorRef): boolean {
  return (bound[34] ??= bind("LLVMIsSectionIteratorAtEnd", "int32 address address"))(ObjectFile, SI) !== 0;
}

export function LLVMGetSymbols(ObjectFile: LLVMObjectFileRef): LLVMSymbolIteratorRef {
  return (bound[35] ??= bind("LLVMGetSymbols", "address address"))(ObjectFile);
}

export function LLVMIsSymbolIteratorAtEnd(ObjectFile: LLVMObjectFileRef, SI: LLVMSymbolIteratorRef): boolean {
  return (bound[36] ??= bind("LLVMIsSymbolIteratorAtEnd", "int32 address address"))(ObjectFile, SI) !== 0;
}
