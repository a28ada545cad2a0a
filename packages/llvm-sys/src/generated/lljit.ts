// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type {
  LLVMMemoryBufferRef,
  LLVMErrorRef,
  LLVMOrcExecutionSessionRef,
  LLVMOrcSymbolStringPoolEntryRef,
  LLVMOrcJITDylibRef,
  LLVMOrcResourceTrackerRef,
  LLVMOrcThreadSafeModuleRef,
  LLVMOrcJITTargetMachineBuilderRef,
  LLVMOrcObjectLayerRef,
  LLVMOrcIRTransformLayerRef,
  LLVMOrcObjectTransformLayerRef,
  LLVMOrcLLJITBuilderRef,
  LLVMOrcLLJITRef,
} from "./types.js";

let _LLVMOrcCreateLLJITBuilder: Bound;
export function LLVMOrcCreateLLJITBuilder(): LLVMOrcLLJITBuilderRef {
  return (_LLVMOrcCreateLLJITBuilder ??= bind("LLVMOrcCreateLLJITBuilder", "address"))();
}

let _LLVMOrcDisposeLLJITBuilder: Bound;
export function LLVMOrcDisposeLLJITBuilder(Builder: LLVMOrcLLJITBuilderRef): void {
  (_LLVMOrcDisposeLLJITBuilder ??= bind("LLVMOrcDisposeLLJITBuilder", "void address"))(Builder);
}

let _LLVMOrcLLJITBuilderSetJITTargetMachineBuilder: Bound;
export function LLVMOrcLLJITBuilderSetJITTargetMachineBuilder(
  Builder: LLVMOrcLLJITBuilderRef,
  JTMB: LLVMOrcJITTargetMachineBuilderRef,
): void {
  (_LLVMOrcLLJITBuilderSetJITTargetMachineBuilder ??= bind(
    "LLVMOrcLLJITBuilderSetJITTargetMachineBuilder",
    "void address address",
  ))(Builder, JTMB);
}

let _LLVMOrcLLJITBuilderSetObjectLinkingLayerCreator: Bound;
export function LLVMOrcLLJITBuilderSetObjectLinkingLayerCreator(
  Builder: LLVMOrcLLJITBuilderRef,
  F: Address,
  Ctx: BufferArgument,
): void {
  (_LLVMOrcLLJITBuilderSetObjectLinkingLayerCreator ??= bind(
    "LLVMOrcLLJITBuilderSetObjectLinkingLayerCreator",
    "void address address pointer",
  ))(Builder, F, Ctx);
}

let _LLVMOrcCreateLLJIT: Bound;
export function LLVMOrcCreateLLJIT(
  Result: ArrayArgument<LLVMOrcLLJITRef>,
  Builder: LLVMOrcLLJITBuilderRef,
): LLVMErrorRef {
  return (_LLVMOrcCreateLLJIT ??= bind("LLVMOrcCreateLLJIT", "address address* address"))(Result, Builder);
}

let _LLVMOrcDisposeLLJIT: Bound;
export function LLVMOrcDisposeLLJIT(J: LLVMOrcLLJITRef): LLVMErrorRef {
  return (_LLVMOrcDisposeLLJIT ??= bind("LLVMOrcDisposeLLJIT", "address address"))(J);
}

let _LLVMOrcLLJITGetExecutionSession: Bound;
export function LLVMOrcLLJITGetExecutionSession(J: LLVMOrcLLJITRef): LLVMOrcExecutionSessionRef {
  return (_LLVMOrcLLJITGetExecutionSession ??= bind("LLVMOrcLLJITGetExecutionSession", "address address"))(J);
}

let _LLVMOrcLLJITGetMainJITDylib: Bound;
export function LLVMOrcLLJITGetMainJITDylib(J: LLVMOrcLLJITRef): LLVMOrcJITDylibRef {
  return (_LLVMOrcLLJITGetMainJITDylib ??= bind("LLVMOrcLLJITGetMainJITDylib", "address address"))(J);
}

let _LLVMOrcLLJITGetTripleString: Bound;
export function LLVMOrcLLJITGetTripleString(J: LLVMOrcLLJITRef): Address {
  return (_LLVMOrcLLJITGetTripleString ??= bind("LLVMOrcLLJITGetTripleString", "address address"))(J);
}

let _LLVMOrcLLJITGetGlobalPrefix: Bound;
export function LLVMOrcLLJITGetGlobalPrefix(J: LLVMOrcLLJITRef): number {
  return (_LLVMOrcLLJITGetGlobalPrefix ??= bind("LLVMOrcLLJITGetGlobalPrefix", "int8 address"))(J);
}

let _LLVMOrcLLJITMangleAndIntern: Bound;
export function LLVMOrcLLJITMangleAndIntern(
  J: LLVMOrcLLJITRef,
  UnmangledName: StringArgument,
): LLVMOrcSymbolStringPoolEntryRef {
  return (_LLVMOrcLLJITMangleAndIntern ??= bind("LLVMOrcLLJITMangleAndIntern", "address address string"))(
    J,
    UnmangledName,
  );
}

let _LLVMOrcLLJITAddObjectFile: Bound;
export function LLVMOrcLLJITAddObjectFile(
  J: LLVMOrcLLJITRef,
  JD: LLVMOrcJITDylibRef,
  ObjBuffer: LLVMMemoryBufferRef,
): LLVMErrorRef {
  return (_LLVMOrcLLJITAddObjectFile ??= bind("LLVMOrcLLJITAddObjectFile", "address address address address"))(
    J,
    JD,
    ObjBuffer,
  );
}

let _LLVMOrcLLJITAddObjectFileWithRT: Bound;
export function LLVMOrcLLJITAddObjectFileWithRT(
  J: LLVMOrcLLJITRef,
  RT: LLVMOrcResourceTrackerRef,
  ObjBuffer: LLVMMemoryBufferRef,
): LLVMErrorRef {
  return (_LLVMOrcLLJITAddObjectFileWithRT ??= bind(
    "LLVMOrcLLJITAddObjectFileWithRT",
    "address address address address",
  ))(J, RT, ObjBuffer);
}

let _LLVMOrcLLJITAddLLVMIRModule: Bound;
export function LLVMOrcLLJITAddLLVMIRModule(
  J: LLVMOrcLLJITRef,
  JD: LLVMOrcJITDylibRef,
  TSM: LLVMOrcThreadSafeModuleRef,
): LLVMErrorRef {
  return (_LLVMOrcLLJITAddLLVMIRModule ??= bind("LLVMOrcLLJITAddLLVMIRModule", "address address address address"))(
    J,
    JD,
    TSM,
  );
}

let _LLVMOrcLLJITAddLLVMIRModuleWithRT: Bound;
export function LLVMOrcLLJITAddLLVMIRModuleWithRT(
  J: LLVMOrcLLJITRef,
  JD: LLVMOrcResourceTrackerRef,
  TSM: LLVMOrcThreadSafeModuleRef,
): LLVMErrorRef {
  return (_LLVMOrcLLJITAddLLVMIRModuleWithRT ??= bind(
    "LLVMOrcLLJITAddLLVMIRModuleWithRT",
    "address address address address",
  ))(J, JD, TSM);
}

let _LLVMOrcLLJITLookup: Bound;
export function LLVMOrcLLJITLookup(
  J: LLVMOrcLLJITRef,
  Result: ArrayArgument<number | bigint>,
  Name: StringArgument,
): LLVMErrorRef {
  return (_LLVMOrcLLJITLookup ??= bind("LLVMOrcLLJITLookup", "address address uint64* string"))(J, Result, Name);
}

let _LLVMOrcLLJITGetObjLinkingLayer: Bound;
export function LLVMOrcLLJITGetObjLinkingLayer(J: LLVMOrcLLJITRef): LLVMOrcObjectLayerRef {
  return (_LLVMOrcLLJITGetObjLinkingLayer ??= bind("LLVMOrcLLJITGetObjLinkingLayer", "address address"))(J);
}

let _LLVMOrcLLJITGetObjTransformLayer: Bound;
export function LLVMOrcLLJITGetObjTransformLayer(J: LLVMOrcLLJITRef): LLVMOrcObjectTransformLayerRef {
  return (_LLVMOrcLLJITGetObjTransformLayer ??= bind("LLVMOrcLLJITGetObjTransformLayer", "address address"))(J);
}

let _LLVMOrcLLJITGetIRTransformLayer: Bound;
export function LLVMOrcLLJITGetIRTransformLayer(J: LLVMOrcLLJITRef): LLVMOrcIRTransformLayerRef {
  return (_LLVMOrcLLJITGetIRTransformLayer ??= bind("LLVMOrcLLJITGetIRTransformLayer", "address address"))(J);
}

let _LLVMOrcLLJITGetDataLayoutStr: Bound;
export function LLVMOrcLLJITGetDataLayoutStr(J: LLVMOrcLLJITRef): Address {
  return (_LLVMOrcLLJITGetDataLayoutStr ??= bind("LLVMOrcLLJITGetDataLayoutStr", "address address"))(J);
}
