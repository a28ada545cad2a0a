// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, BufferArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type {
  LLVMRemarkStringRef,
  LLVMRemarkDebugLocRef,
  LLVMRemarkArgRef,
  LLVMRemarkEntryRef,
  LLVMRemarkParserRef,
} from "./types.js";
import type { LLVMRemarkType } from "./enums.js";

const bound = slots(24);

export function LLVMRemarkStringGetData(String: LLVMRemarkStringRef): Address {
  return (bound[0] ??= bind("LLVMRemarkStringGetData", "address address"))(String);
}

export function LLVMRemarkStringGetLen(String: LLVMRemarkStringRef): number {
  return (bound[1] ??= bind("LLVMRemarkStringGetLen", "uint32 address"))(String);
}

export function LLVMRemarkDebugLocGetSourceFilePath(DL: LLVMRemarkDebugLocRef): LLVMRemarkStringRef {
  return (bound[2] ??= bind("LLVMRemarkDebugLocGetSourceFilePath", "address address"))(DL);
}

export function LLVMRemarkDebugLocGetSourceLine(DL: LLVMRemarkDebugLocRef): number {
  return (bound[3] ??= bind("LLVMRemarkDebugLocGetSourceLine", "uint32 address"))(DL);
}

export function LLVMRemarkDebugLocGetSourceColumn(DL: LLVMRemarkDebugLocRef): number {
  return (bound[4] ??= bind("LLVMRemarkDebugLocGetSourceColumn", "uint32 address"))(DL);
}

export function LLVMRemarkArgGetKey(Arg: LLVMRemarkArgRef): LLVMRemarkStringRef {
  return (bound[5] ??= bind("LLVMRemarkArgGetKey", "address address"))(Arg);
}

export function LLVMRemarkArgGetValue(Arg: LLVMRemarkArgRef): LLVMRemarkStringRef {
  return (bound[6] ??= bind("LLVMRemarkArgGetValue", "address address"))(Arg);
}

export function LLVMRemarkArgGetDebugLoc(Arg: LLVMRemarkArgRef): LLVMRemarkDebugLocRef {
  return (bound[7] ??= bind("LLVMRemarkArgGetDebugLoc", "address address"))(Arg);
}

export function LLVMRemarkEntryDispose(Remark: LLVMRemarkEntryRef): void {
  (bound[8] ??= bind("LLVMRemarkEntryDispose", "void address"))(Remark);
}

export function LLVMRemarkEntryGetType(Remark: LLVMRemarkEntryRef): LLVMRemarkType {
  return (bound[9] ??= bind("LLVMRemarkEntryGetType", "int32 address"))(Remark);
}

export function LLVMRemarkEntryGetPassName(Remark: LLVMRemarkEntryRef): LLVMRemarkStringRef {
  return (bound[10] ??= bind("LLVMRemarkEntryGetPassName", "address address"))(Remark);
}

export function LLVMRemarkEntryGetRemarkName(Remark: LLVMRemarkEntryRef): LLVMRemarkStringRef {
  return (bound[11] ??= bind("LLVMRemarkEntryGetRemarkName", "address address"))(Remark);
}

export function LLVMRemarkEntryGetFunctionName(Remark: LLVMRemarkEntryRef): LLVMRemarkStringRef {
  return (bound[12] ??= bind("LLVMRemarkEntryGetFunctionName", "address address"))(Remark);
}

export function LLVMRemarkEntryGetDebugLoc(Remark: LLVMRemarkEntryRef): LLVMRemarkDebugLocRef {
  return (bound[13] ??= bind("LLVMRemarkEntryGetDebugLoc", "address address"))(Remark);
}

export function LLVMRemarkEntryGetHotness(Remark: LLVMRemarkEntryRef): bigint {
  return BigInt((bound[14] ??= bind("LLVMRemarkEntryGetHotness", "uint64 address"))(Remark));
}

export function LLVMRemarkEntryGetNumArgs(Remark: LLVMRemarkEntryRef): number {
  return (bound[15] ??= bind("LLVMRemarkEntryGetNumArgs", "uint32 address"))(Remark);
}

export function LLVMRemarkEntryGetFirstArg(Remark: LLVMRemarkEntryRef): LLVMRemarkArgRef {
  return (bound[16] ??= bind("LLVMRemarkEntryGetFirstArg", "address address"))(Remark);
}

export function LLVMRemarkEntryGetNextArg(It: LLVMRemarkArgRef, Remark: LLVMRemarkEntryRef): LLVMRemarkArgRef {
  return (bound[17] ??= bind("LLVMRemarkEntryGetNextArg", "address address address"))(It, Remark);
}

export function LLVMRemarkParserCreateYAML(Buf: BufferArgument, Size: number | bigint): LLVMRemarkParserRef {
  return (bound[18] ??= bind("LLVMRemarkParserCreateYAML", "address pointer uint64"))(Buf, Size);
}

export function LLVMRemarkParserCreateBitstream(Buf: BufferArgument, Size: number | bigint): LLVMRemarkParserRef {
  return (bound[19] ??= bind("LLVMRemarkParserCreateBitstream", "address pointer uint64"))(Buf, Size);
}

export function LLVMRemarkParserGetNext(Parser: LLVMRemarkParserRef): LLVMRemarkEntryRef {
  return (bound[20] ??= bind("LLVMRemarkParserGetNext", "address address"))(Parser);
}

export function LLVMRemarkParserHasError(Parser: LLVMRemarkParserRef): boolean {
  return (bound[21] ??= bind("LLVMRemarkParserHasError", "int32 address"))(Parser) !== 0;
}

export function LLVMRemarkParserGetErrorMessage(Parser: LLVMRemarkParserRef): Address {
  return (bound[22] ??= bind("LLVMRemarkParserGetErrorMessage", "address address"))(Parser);
}

export function LLVMRemarkParserDispose(Parser: LLVMRemarkParserRef): void {
  (bound[23] ??= bind("LLVMRemarkParserDispose", "void address"))(Parser);
}
