// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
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

const bound = slots(20);

export function LLVMOrcCreateLLJITBuilder(): LLVMOrcLLJITBuilderRef {
  return (bound[0] ??= bind("LLVMOrcCreateLLJITBuilder", "address"))();
}

export function LLVMOrcDisposeLLJITBuilder(Builder: LLVMOrcLLJITBuilderRef): void {
  (bound[1] ??= bind("LLVMOrcDisposeLLJITBuilder", "void address"))(Builder);
}

export function LLVMOrcLLJITBuilderSetJITTargetMachineBuilder(
  Builder: LLVMOrcLLJITBuilderRef,
  JTMB: LLVMOrcJITTargetMachineBuilderRef,
): void {
  (bound[2] ??= bind("LLVMOrcLLJITBuilderSetJITTargetMachineBuilder", "void address address"))(Builder, JTMB);
}

export function LLVMOrcLLJITBuilderSetObjectLinkingLayerCreator(
  Builder: LLVMOrcLLJITBuilderRef,
  F: Address,
  Ctx: BufferArgument,
): void {
  (bound[3] ??= bind("LLVMOrcLLJITBuilderSetObjectLinkingLayerCreator", "void address address pointer"))(
    Builder,
    F,
    Ctx,
  );
}

export function LLVMOrcCreateLLJIT(
  Result: ArrayArgument<LLVMOrcLLJITRef>,
  Builder: LLVMOrcLLJITBuilderRef,
): LLVMErrorRef {
  return (bound[4] ??= bind("LLVMOrcCreateLLJIT", "address address* address"))(Result, Builder);
}

export function LLVMOrcDisposeLLJIT(J: LLVMOrcLLJITRef): LLVMErrorRef {
  return (bound[5] ??= bind("LLVMOrcDisposeLLJIT", "address address"))(J);
}

export function LLVMOrcLLJITGetExecutionSession(J: LLVMOrcLLJITRef): LLVMOrcExecutionSessionRef {
  return (bound[6] ??= bind("LLVMOrcLLJITGetExecutionSession", "address address"))(J);
}

export function LLVMOrcLLJITGetMainJITDylib(J: LLVMOrcLLJITRef): LLVMOrcJITDylibRef {
  return (bound[7] ??= bind("LLVMOrcLLJITGetMainJITDylib", "address address"))(J);
}

export function LLVMOrcLLJITGetTripleString(J: LLVMOrcLLJITRef): Address {
  return (bound[8] ??= bind("LLVMOrcLLJITGetTripleString", "address address"))(J);
}

export function LLVMOrcLLJITGetGlobalPrefix(J: LLVMOrcLLJITRef): number {
  return (bound[9] ??= bind("LLVMOrcLLJITGetGlobalPrefix", "int8 address"))(J);
}

export function LLVMOrcLLJITMangleAndIntern(
  J: LLVMOrcLLJITRef,
  UnmangledName: StringArgument,
): LLVMOrcSymbolStringPoolEntryRef {
  return (bound[10] ??= bind("LLVMOrcLLJITMangleAndIntern", "address address string"))(J, UnmangledName);
}

export function LLVMOrcLLJITAddObjectFile(
  J: LLVMOrcLLJITRef,
  JD: LLVMOrcJITDylibRef,
  ObjBuffer: LLVMMemoryBufferRef,
): LLVMErrorRef {
  return (bound[11] ??= bind("LLVMOrcLLJITAddObjectFile", "address address address address"))(J, JD, ObjBuffer);
}

export function LLVMOrcLLJITAddObjectFileWithRT(
  J: LLVMOrcLLJITRef,
  RT: LLVMOrcResourceTrackerRef,
  ObjBuffer: LLVMMemoryBufferRef,
): LLVMErrorRef {
  return (bound[12] ??= bind("LLVMOrcLLJITAddObjectFileWithRT", "address address address address"))(J, RT, ObjBuffer);
}

export function LLVMOrcLLJITAddLLVMIRModule(
  J: LLVMOrcLLJITRef,
  JD: LLVMOrcJITDylibRef,
  TSM: LLVMOrcThreadSafeModuleRef,
): LLVMErrorRef {
  return (bound[13] ??= bind("LLVMOrcLLJITAddLLVMIRModule", "address address address address"))(J, JD, TSM);
}

export function LLVMOrcLLJITAddLLVMIRModuleWithRT(
  J: LLVMOrcLLJITRef,
  JD: LLVMOrcResourceTrackerRef,
  TSM: LLVMOrcThreadSafeModuleRef,
): LLVMErrorRef {
  return (bound[14] ??= bind("LLVMOrcLLJITAddLLVMIRModuleWithRT", "address address address address"))(J, JD, TSM);
}

export function LLVMOrcLLJITLookup(
  J: LLVMOrcLLJITRef,
  Result: ArrayArgument<number | bigint>,
  Name: StringArgument,
): LLVMErrorRef {
  return (bound[15] ??= bind("LLVMOrcLLJITLookup", "address address uint64* string"))(J, Result, Name);
}

export function LLVMOrcLLJITGetObjLinkingLayer(J: LLVMOrcLLJITRef): LLVMOrcObjectLayerRef {
  return (bound[16] ??= bind("LLVMOrcLLJITGetObjLinkingLayer", "address address"))(J);
}

export function LLVMOrcLLJITGetObjTransformLayer(J: LLVMOrcLLJITRef): LLVMOrcObjectTransformLayerRef {
  return (bound[17] ??= bind("LLVMOrcLLJITGetObjTransformLayer", "address address"))(J);
}

export function LLVMOrcLLJITGetIRTransformLayer(J: LLVMOrcLLJITRef): LLVMOrcIRTransformLayerRef {
  return (bound[18] ??= bind("LLVMOrcLLJITGetIRTransformLayer", "address address"))(J);
}

export function LLVMOrcLLJITGetDataLayoutStr(J: LLVMOrcLLJITRef): Address {
  return (bound[19] ??= bind("LLVMOrcLLJITGetDataLayoutStr", "address address"))(J);
}
