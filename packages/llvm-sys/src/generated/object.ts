// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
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

let _LLVMCreateBinary: Bound;
export function LLVMCreateBinary(
  MemBuf: LLVMMemoryBufferRef,
  Context: LLVMContextRef,
  ErrorMessage: ArrayArgument<Address>,
): LLVMBinaryRef {
  return (_LLVMCreateBinary ??= bind("LLVMCreateBinary", "address address address address*"))(
    MemBuf,
    Context,
    ErrorMessage,
  );
}

let _LLVMDisposeBinary: Bound;
export function LLVMDisposeBinary(BR: LLVMBinaryRef): void {
  (_LLVMDisposeBinary ??= bind("LLVMDisposeBinary", "void address"))(BR);
}

let _LLVMBinaryCopyMemoryBuffer: Bound;
export function LLVMBinaryCopyMemoryBuffer(BR: LLVMBinaryRef): LLVMMemoryBufferRef {
  return (_LLVMBinaryCopyMemoryBuffer ??= bind("LLVMBinaryCopyMemoryBuffer", "address address"))(BR);
}

let _LLVMBinaryGetType: Bound;
export function LLVMBinaryGetType(BR: LLVMBinaryRef): LLVMBinaryType {
  return (_LLVMBinaryGetType ??= bind("LLVMBinaryGetType", "int32 address"))(BR);
}

let _LLVMMachOUniversalBinaryCopyObjectForArch: Bound;
export function LLVMMachOUniversalBinaryCopyObjectForArch(
  BR: LLVMBinaryRef,
  Arch: StringArgument,
  ArchLen: number,
  ErrorMessage: ArrayArgument<Address>,
): LLVMBinaryRef {
  return (_LLVMMachOUniversalBinaryCopyObjectForArch ??= bind(
    "LLVMMachOUniversalBinaryCopyObjectForArch",
    "address address string address address*",
  ))(BR, Arch, ArchLen, ErrorMessage);
}

let _LLVMObjectFileCopySectionIterator: Bound;
export function LLVMObjectFileCopySectionIterator(BR: LLVMBinaryRef): LLVMSectionIteratorRef {
  return (_LLVMObjectFileCopySectionIterator ??= bind("LLVMObjectFileCopySectionIterator", "address address"))(BR);
}

let _LLVMObjectFileIsSectionIteratorAtEnd: Bound;
export function LLVMObjectFileIsSectionIteratorAtEnd(BR: LLVMBinaryRef, SI: LLVMSectionIteratorRef): boolean {
  return (
    (_LLVMObjectFileIsSectionIteratorAtEnd ??= bind("LLVMObjectFileIsSectionIteratorAtEnd", "int32 address address"))(
      BR,
      SI,
    ) !== 0
  );
}

let _LLVMObjectFileCopySymbolIterator: Bound;
export function LLVMObjectFileCopySymbolIterator(BR: LLVMBinaryRef): LLVMSymbolIteratorRef {
  return (_LLVMObjectFileCopySymbolIterator ??= bind("LLVMObjectFileCopySymbolIterator", "address address"))(BR);
}

let _LLVMObjectFileIsSymbolIteratorAtEnd: Bound;
export function LLVMObjectFileIsSymbolIteratorAtEnd(BR: LLVMBinaryRef, SI: LLVMSymbolIteratorRef): boolean {
  return (
    (_LLVMObjectFileIsSymbolIteratorAtEnd ??= bind("LLVMObjectFileIsSymbolIteratorAtEnd", "int32 address address"))(
      BR,
      SI,
    ) !== 0
  );
}

let _LLVMDisposeSectionIterator: Bound;
export function LLVMDisposeSectionIterator(SI: LLVMSectionIteratorRef): void {
  (_LLVMDisposeSectionIterator ??= bind("LLVMDisposeSectionIterator", "void address"))(SI);
}

let _LLVMMoveToNextSection: Bound;
export function LLVMMoveToNextSection(SI: LLVMSectionIteratorRef): void {
  (_LLVMMoveToNextSection ??= bind("LLVMMoveToNextSection", "void address"))(SI);
}

let _LLVMMoveToContainingSection: Bound;
export function LLVMMoveToContainingSection(Sect: LLVMSectionIteratorRef, Sym: LLVMSymbolIteratorRef): void {
  (_LLVMMoveToContainingSection ??= bind("LLVMMoveToContainingSection", "void address address"))(Sect, Sym);
}

let _LLVMDisposeSymbolIterator: Bound;
export function LLVMDisposeSymbolIterator(SI: LLVMSymbolIteratorRef): void {
  (_LLVMDisposeSymbolIterator ??= bind("LLVMDisposeSymbolIterator", "void address"))(SI);
}

let _LLVMMoveToNextSymbol: Bound;
export function LLVMMoveToNextSymbol(SI: LLVMSymbolIteratorRef): void {
  (_LLVMMoveToNextSymbol ??= bind("LLVMMoveToNextSymbol", "void address"))(SI);
}

let _LLVMGetSectionName: Bound;
export function LLVMGetSectionName(SI: LLVMSectionIteratorRef): Address {
  return (_LLVMGetSectionName ??= bind("LLVMGetSectionName", "address address"))(SI);
}

let _LLVMGetSectionSize: Bound;
export function LLVMGetSectionSize(SI: LLVMSectionIteratorRef): bigint {
  return BigInt((_LLVMGetSectionSize ??= bind("LLVMGetSectionSize", "uint64 address"))(SI));
}

let _LLVMGetSectionContents: Bound;
export function LLVMGetSectionContents(SI: LLVMSectionIteratorRef): Address {
  return (_LLVMGetSectionContents ??= bind("LLVMGetSectionContents", "address address"))(SI);
}

let _LLVMGetSectionAddress: Bound;
export function LLVMGetSectionAddress(SI: LLVMSectionIteratorRef): bigint {
  return BigInt((_LLVMGetSectionAddress ??= bind("LLVMGetSectionAddress", "uint64 address"))(SI));
}

let _LLVMGetSectionContainsSymbol: Bound;
export function LLVMGetSectionContainsSymbol(SI: LLVMSectionIteratorRef, Sym: LLVMSymbolIteratorRef): boolean {
  return (
    (_LLVMGetSectionContainsSymbol ??= bind("LLVMGetSectionContainsSymbol", "int32 address address"))(SI, Sym) !== 0
  );
}

let _LLVMGetRelocations: Bound;
export function LLVMGetRelocations(Section: LLVMSectionIteratorRef): LLVMRelocationIteratorRef {
  return (_LLVMGetRelocations ??= bind("LLVMGetRelocations", "address address"))(Section);
}

let _LLVMDisposeRelocationIterator: Bound;
export function LLVMDisposeRelocationIterator(RI: LLVMRelocationIteratorRef): void {
  (_LLVMDisposeRelocationIterator ??= bind("LLVMDisposeRelocationIterator", "void address"))(RI);
}

let _LLVMIsRelocationIteratorAtEnd: Bound;
export function LLVMIsRelocationIteratorAtEnd(Section: LLVMSectionIteratorRef, RI: LLVMRelocationIteratorRef): boolean {
  return (
    (_LLVMIsRelocationIteratorAtEnd ??= bind("LLVMIsRelocationIteratorAtEnd", "int32 address address"))(Section, RI) !==
    0
  );
}

let _LLVMMoveToNextRelocation: Bound;
export function LLVMMoveToNextRelocation(RI: LLVMRelocationIteratorRef): void {
  (_LLVMMoveToNextRelocation ??= bind("LLVMMoveToNextRelocation", "void address"))(RI);
}

let _LLVMGetSymbolName: Bound;
export function LLVMGetSymbolName(SI: LLVMSymbolIteratorRef): Address {
  return (_LLVMGetSymbolName ??= bind("LLVMGetSymbolName", "address address"))(SI);
}

let _LLVMGetSymbolAddress: Bound;
export function LLVMGetSymbolAddress(SI: LLVMSymbolIteratorRef): bigint {
  return BigInt((_LLVMGetSymbolAddress ??= bind("LLVMGetSymbolAddress", "uint64 address"))(SI));
}

let _LLVMGetSymbolSize: Bound;
export function LLVMGetSymbolSize(SI: LLVMSymbolIteratorRef): bigint {
  return BigInt((_LLVMGetSymbolSize ??= bind("LLVMGetSymbolSize", "uint64 address"))(SI));
}

let _LLVMGetRelocationOffset: Bound;
export function LLVMGetRelocationOffset(RI: LLVMRelocationIteratorRef): bigint {
  return BigInt((_LLVMGetRelocationOffset ??= bind("LLVMGetRelocationOffset", "uint64 address"))(RI));
}

let _LLVMGetRelocationSymbol: Bound;
export function LLVMGetRelocationSymbol(RI: LLVMRelocationIteratorRef): LLVMSymbolIteratorRef {
  return (_LLVMGetRelocationSymbol ??= bind("LLVMGetRelocationSymbol", "address address"))(RI);
}

let _LLVMGetRelocationType: Bound;
export function LLVMGetRelocationType(RI: LLVMRelocationIteratorRef): bigint {
  return BigInt((_LLVMGetRelocationType ??= bind("LLVMGetRelocationType", "uint64 address"))(RI));
}

let _LLVMGetRelocationTypeName: Bound;
export function LLVMGetRelocationTypeName(RI: LLVMRelocationIteratorRef): Address {
  return (_LLVMGetRelocationTypeName ??= bind("LLVMGetRelocationTypeName", "address address"))(RI);
}

let _LLVMGetRelocationValueString: Bound;
export function LLVMGetRelocationValueString(RI: LLVMRelocationIteratorRef): Address {
  return (_LLVMGetRelocationValueString ??= bind("LLVMGetRelocationValueString", "address address"))(RI);
}

let _LLVMCreateObjectFile: Bound;
export function LLVMCreateObjectFile(MemBuf: LLVMMemoryBufferRef): LLVMObjectFileRef {
  return (_LLVMCreateObjectFile ??= bind("LLVMCreateObjectFile", "address address"))(MemBuf);
}

let _LLVMDisposeObjectFile: Bound;
export function LLVMDisposeObjectFile(ObjectFile: LLVMObjectFileRef): void {
  (_LLVMDisposeObjectFile ??= bind("LLVMDisposeObjectFile", "void address"))(ObjectFile);
}

let _LLVMGetSections: Bound;
export function LLVMGetSections(ObjectFile: LLVMObjectFileRef): LLVMSectionIteratorRef {
  return (_LLVMGetSections ??= bind("LLVMGetSections", "address address"))(ObjectFile);
}

let _LLVMIsSectionIteratorAtEnd: Bound;
export function LLVMIsSectionIteratorAtEnd(ObjectFile: LLVMObjectFileRef, SI: LLVMSectionIteratorRef): boolean {
  return (
    (_LLVMIsSectionIteratorAtEnd ??= bind("LLVMIsSectionIteratorAtEnd", "int32 address address"))(ObjectFile, SI) !== 0
  );
}

let _LLVMGetSymbols: Bound;
export function LLVMGetSymbols(ObjectFile: LLVMObjectFileRef): LLVMSymbolIteratorRef {
  return (_LLVMGetSymbols ??= bind("LLVMGetSymbols", "address address"))(ObjectFile);
}

let _LLVMIsSymbolIteratorAtEnd: Bound;
export function LLVMIsSymbolIteratorAtEnd(ObjectFile: LLVMObjectFileRef, SI: LLVMSymbolIteratorRef): boolean {
  return (
    (_LLVMIsSymbolIteratorAtEnd ??= bind("LLVMIsSymbolIteratorAtEnd", "int32 address address"))(ObjectFile, SI) !== 0
  );
}
