// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, BufferArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type {
  LLVMRemarkStringRef,
  LLVMRemarkDebugLocRef,
  LLVMRemarkArgRef,
  LLVMRemarkEntryRef,
  LLVMRemarkParserRef,
} from "./types.js";
import type { LLVMRemarkType } from "./enums.js";

let _LLVMRemarkStringGetData: Bound;
export function LLVMRemarkStringGetData(String: LLVMRemarkStringRef): Address {
  return (_LLVMRemarkStringGetData ??= bind("LLVMRemarkStringGetData", "address address"))(String);
}

let _LLVMRemarkStringGetLen: Bound;
export function LLVMRemarkStringGetLen(String: LLVMRemarkStringRef): number {
  return (_LLVMRemarkStringGetLen ??= bind("LLVMRemarkStringGetLen", "uint32 address"))(String);
}

let _LLVMRemarkDebugLocGetSourceFilePath: Bound;
export function LLVMRemarkDebugLocGetSourceFilePath(DL: LLVMRemarkDebugLocRef): LLVMRemarkStringRef {
  return (_LLVMRemarkDebugLocGetSourceFilePath ??= bind("LLVMRemarkDebugLocGetSourceFilePath", "address address"))(DL);
}

let _LLVMRemarkDebugLocGetSourceLine: Bound;
export function LLVMRemarkDebugLocGetSourceLine(DL: LLVMRemarkDebugLocRef): number {
  return (_LLVMRemarkDebugLocGetSourceLine ??= bind("LLVMRemarkDebugLocGetSourceLine", "uint32 address"))(DL);
}

let _LLVMRemarkDebugLocGetSourceColumn: Bound;
export function LLVMRemarkDebugLocGetSourceColumn(DL: LLVMRemarkDebugLocRef): number {
  return (_LLVMRemarkDebugLocGetSourceColumn ??= bind("LLVMRemarkDebugLocGetSourceColumn", "uint32 address"))(DL);
}

let _LLVMRemarkArgGetKey: Bound;
export function LLVMRemarkArgGetKey(Arg: LLVMRemarkArgRef): LLVMRemarkStringRef {
  return (_LLVMRemarkArgGetKey ??= bind("LLVMRemarkArgGetKey", "address address"))(Arg);
}

let _LLVMRemarkArgGetValue: Bound;
export function LLVMRemarkArgGetValue(Arg: LLVMRemarkArgRef): LLVMRemarkStringRef {
  return (_LLVMRemarkArgGetValue ??= bind("LLVMRemarkArgGetValue", "address address"))(Arg);
}

let _LLVMRemarkArgGetDebugLoc: Bound;
export function LLVMRemarkArgGetDebugLoc(Arg: LLVMRemarkArgRef): LLVMRemarkDebugLocRef {
  return (_LLVMRemarkArgGetDebugLoc ??= bind("LLVMRemarkArgGetDebugLoc", "address address"))(Arg);
}

let _LLVMRemarkEntryDispose: Bound;
export function LLVMRemarkEntryDispose(Remark: LLVMRemarkEntryRef): void {
  (_LLVMRemarkEntryDispose ??= bind("LLVMRemarkEntryDispose", "void address"))(Remark);
}

let _LLVMRemarkEntryGetType: Bound;
export function LLVMRemarkEntryGetType(Remark: LLVMRemarkEntryRef): LLVMRemarkType {
  return (_LLVMRemarkEntryGetType ??= bind("LLVMRemarkEntryGetType", "int32 address"))(Remark);
}

let _LLVMRemarkEntryGetPassName: Bound;
export function LLVMRemarkEntryGetPassName(Remark: LLVMRemarkEntryRef): LLVMRemarkStringRef {
  return (_LLVMRemarkEntryGetPassName ??= bind("LLVMRemarkEntryGetPassName", "address address"))(Remark);
}

let _LLVMRemarkEntryGetRemarkName: Bound;
export function LLVMRemarkEntryGetRemarkName(Remark: LLVMRemarkEntryRef): LLVMRemarkStringRef {
  return (_LLVMRemarkEntryGetRemarkName ??= bind("LLVMRemarkEntryGetRemarkName", "address address"))(Remark);
}

let _LLVMRemarkEntryGetFunctionName: Bound;
export function LLVMRemarkEntryGetFunctionName(Remark: LLVMRemarkEntryRef): LLVMRemarkStringRef {
  return (_LLVMRemarkEntryGetFunctionName ??= bind("LLVMRemarkEntryGetFunctionName", "address address"))(Remark);
}

let _LLVMRemarkEntryGetDebugLoc: Bound;
export function LLVMRemarkEntryGetDebugLoc(Remark: LLVMRemarkEntryRef): LLVMRemarkDebugLocRef {
  return (_LLVMRemarkEntryGetDebugLoc ??= bind("LLVMRemarkEntryGetDebugLoc", "address address"))(Remark);
}

let _LLVMRemarkEntryGetHotness: Bound;
export function LLVMRemarkEntryGetHotness(Remark: LLVMRemarkEntryRef): bigint {
  return BigInt((_LLVMRemarkEntryGetHotness ??= bind("LLVMRemarkEntryGetHotness", "uint64 address"))(Remark));
}

let _LLVMRemarkEntryGetNumArgs: Bound;
export function LLVMRemarkEntryGetNumArgs(Remark: LLVMRemarkEntryRef): number {
  return (_LLVMRemarkEntryGetNumArgs ??= bind("LLVMRemarkEntryGetNumArgs", "uint32 address"))(Remark);
}

let _LLVMRemarkEntryGetFirstArg: Bound;
export function LLVMRemarkEntryGetFirstArg(Remark: LLVMRemarkEntryRef): LLVMRemarkArgRef {
  return (_LLVMRemarkEntryGetFirstArg ??= bind("LLVMRemarkEntryGetFirstArg", "address address"))(Remark);
}

let _LLVMRemarkEntryGetNextArg: Bound;
export function LLVMRemarkEntryGetNextArg(It: LLVMRemarkArgRef, Remark: LLVMRemarkEntryRef): LLVMRemarkArgRef {
  return (_LLVMRemarkEntryGetNextArg ??= bind("LLVMRemarkEntryGetNextArg", "address address address"))(It, Remark);
}

let _LLVMRemarkParserCreateYAML: Bound;
export function LLVMRemarkParserCreateYAML(Buf: BufferArgument, Size: number | bigint): LLVMRemarkParserRef {
  return (_LLVMRemarkParserCreateYAML ??= bind("LLVMRemarkParserCreateYAML", "address pointer uint64"))(Buf, Size);
}

let _LLVMRemarkParserCreateBitstream: Bound;
export function LLVMRemarkParserCreateBitstream(Buf: BufferArgument, Size: number | bigint): LLVMRemarkParserRef {
  return (_LLVMRemarkParserCreateBitstream ??= bind("LLVMRemarkParserCreateBitstream", "address pointer uint64"))(
    Buf,
    Size,
  );
}

let _LLVMRemarkParserGetNext: Bound;
export function LLVMRemarkParserGetNext(Parser: LLVMRemarkParserRef): LLVMRemarkEntryRef {
  return (_LLVMRemarkParserGetNext ??= bind("LLVMRemarkParserGetNext", "address address"))(Parser);
}

let _LLVMRemarkParserHasError: Bound;
export function LLVMRemarkParserHasError(Parser: LLVMRemarkParserRef): boolean {
  return (_LLVMRemarkParserHasError ??= bind("LLVMRemarkParserHasError", "int32 address"))(Parser) !== 0;
}

let _LLVMRemarkParserGetErrorMessage: Bound;
export function LLVMRemarkParserGetErrorMessage(Parser: LLVMRemarkParserRef): Address {
  return (_LLVMRemarkParserGetErrorMessage ??= bind("LLVMRemarkParserGetErrorMessage", "address address"))(Parser);
}

let _LLVMRemarkParserDispose: Bound;
export function LLVMRemarkParserDispose(Parser: LLVMRemarkParserRef): void {
  (_LLVMRemarkParserDispose ??= bind("LLVMRemarkParserDispose", "void address"))(Parser);
}
