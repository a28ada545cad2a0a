// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type {
  LLVMModuleRef,
  LLVMTypeRef,
  LLVMValueRef,
  LLVMJITEventListenerRef,
  LLVMTargetDataRef,
  LLVMTargetMachineRef,
  LLVMGenericValueRef,
  LLVMExecutionEngineRef,
  LLVMMCJITMemoryManagerRef,
  LLVMMCJITCompilerOptions,
} from "./types.js";

const bound = slots(38);

export function LLVMLinkInMCJIT(): void {
  (bound[0] ??= bind("LLVMLinkInMCJIT", "void"))();
}

export function LLVMLinkInInterpreter(): void {
  (bound[1] ??= bind("LLVMLinkInInterpreter", "void"))();
}

export function LLVMCreateGenericValueOfInt(
  Ty: LLVMTypeRef,
  N: number | bigint,
  IsSigned: boolean,
): LLVMGenericValueRef {
  return (bound[2] ??= bind("LLVMCreateGenericValueOfInt", "address address uint64 int32"))(Ty, N, IsSigned ? 1 : 0);
}

export function LLVMCreateGenericValueOfPointer(P: BufferArgument): LLVMGenericValueRef {
  return (bound[3] ??= bind("LLVMCreateGenericValueOfPointer", "address pointer"))(P);
}

export function LLVMCreateGenericValueOfFloat(Ty: LLVMTypeRef, N: number): LLVMGenericValueRef {
  return (bound[4] ??= bind("LLVMCreateGenericValueOfFloat", "address address double"))(Ty, N);
}

export function LLVMGenericValueIntWidth(GenValRef: LLVMGenericValueRef): number {
  return (bound[5] ??= bind("LLVMGenericValueIntWidth", "uint32 address"))(GenValRef);
}

export function LLVMGenericValueToInt(GenVal: LLVMGenericValueRef, IsSigned: boolean): bigint {
  return BigInt((bound[6] ??= bind("LLVMGenericValueToInt", "uint64 address int32"))(GenVal, IsSigned ? 1 : 0));
}

export function LLVMGenericValueToPointer(GenVal: LLVMGenericValueRef): Address {
  return (bound[7] ??= bind("LLVMGenericValueToPointer", "address address"))(GenVal);
}

export function LLVMGenericValueToFloat(TyRef: LLVMTypeRef, GenVal: LLVMGenericValueRef): number {
  return (bound[8] ??= bind("LLVMGenericValueToFloat", "double address address"))(TyRef, GenVal);
}

export function LLVMDisposeGenericValue(GenVal: LLVMGenericValueRef): void {
  (bound[9] ??= bind("LLVMDisposeGenericValue", "void address"))(GenVal);
}

export function LLVMCreateExecutionEngineForModule(
  OutEE: ArrayArgument<LLVMExecutionEngineRef>,
  M: LLVMModuleRef,
  OutError: ArrayArgument<Address>,
): boolean {
  return (
    (bound[10] ??= bind("LLVMCreateExecutionEngineForModule", "int32 address* address address*"))(
      OutEE,
      M,
      OutError,
    ) !== 0
  );
}

export function LLVMCreateInterpreterForModule(
  OutInterp: ArrayArgument<LLVMExecutionEngineRef>,
  M: LLVMModuleRef,
  OutError: ArrayArgument<Address>,
): boolean {
  return (
    (bound[11] ??= bind("LLVMCreateInterpreterForModule", "int32 address* address address*"))(
      OutInterp,
      M,
      OutError,
    ) !== 0
  );
}

export function LLVMCreateJITCompilerForModule(
  OutJIT: ArrayArgument<LLVMExecutionEngineRef>,
  M: LLVMModuleRef,
  OptLevel: number,
  OutError: ArrayArgument<Address>,
): boolean {
  return (
    (bound[12] ??= bind("LLVMCreateJITCompilerForModule", "int32 address* address uint32 address*"))(
      OutJIT,
      M,
      OptLevel,
      OutError,
    ) !== 0
  );
}

export function LLVMInitializeMCJITCompilerOptions(
  Options: Partial<LLVMMCJITCompilerOptions> | BufferArgument,
  SizeOfOptions: number,
): void {
  (bound[13] ??= bind("LLVMInitializeMCJITCompilerOptions", "void LLVMMCJITCompilerOptions* address"))(
    Options,
    SizeOfOptions,
  );
}

export function LLVMCreateMCJITCompilerForModule(
  OutJIT: ArrayArgument<LLVMExecutionEngineRef>,
  M: LLVMModuleRef,
  Options: Partial<LLVMMCJITCompilerOptions> | BufferArgument,
  SizeOfOptions: number,
  OutError: ArrayArgument<Address>,
): boolean {
  return (
    (bound[14] ??= bind(
      "LLVMCreateMCJITCompilerForModule",
      "int32 address* address LLVMMCJITCompilerOptions* address address*",
    ))(OutJIT, M, Options, SizeOfOptions, OutError) !== 0
  );
}

export function LLVMDisposeExecutionEngine(EE: LLVMExecutionEngineRef): void {
  (bound[15] ??= bind("LLVMDisposeExecutionEngine", "void address"))(EE);
}

export function LLVMRunStaticConstructors(EE: LLVMExecutionEngineRef): void {
  (bound[16] ??= bind("LLVMRunStaticConstructors", "void address"))(EE);
}

export function LLVMRunStaticDestructors(EE: LLVMExecutionEngineRef): void {
  (bound[17] ??= bind("LLVMRunStaticDestructors", "void address"))(EE);
}

export function LLVMRunFunctionAsMain(
  EE: LLVMExecutionEngineRef,
  F: LLVMValueRef,
  ArgC: number,
  ArgV: ArrayArgument<string>,
  EnvP: ArrayArgument<string>,
): number {
  return (bound[18] ??= bind("LLVMRunFunctionAsMain", "int32 address address uint32 string[] string[]"))(
    EE,
    F,
    ArgC,
    ArgV,
    EnvP,
  );
}

export function LLVMRunFunction(
  EE: LLVMExecutionEngineRef,
  F: LLVMValueRef,
  NumArgs: number,
  Args: ArrayArgument<LLVMGenericValueRef>,
): LLVMGenericValueRef {
  return (bound[19] ??= bind("LLVMRunFunction", "address address address uint32 address*"))(EE, F, NumArgs, Args);
}

export function LLVMFreeMachineCodeForFunction(EE: LLVMExecutionEngineRef, F: LLVMValueRef): void {
  (bound[20] ??= bind("LLVMFreeMachineCodeForFunction", "void address address"))(EE, F);
}

export function LLVMAddModule(EE: LLVMExecutionEngineRef, M: LLVMModuleRef): void {
  (bound[21] ??= bind("LLVMAddModule", "void address address"))(EE, M);
}

export function LLVMRemoveModule(
  EE: LLVMExecutionEngineRef,
  M: LLVMModuleRef,
  OutMod: ArrayArgument<LLVMModuleRef>,
  OutError: ArrayArgument<Address>,
): boolean {
  return (
    (bound[22] ??= bind("LLVMRemoveModule", "int32 address address address* address*"))(EE, M, OutMod, OutError) !== 0
  );
}

export function LLVMFindFunction(
  EE: LLVMExecutionEngineRef,
  Name: StringArgument,
  OutFn: ArrayArgument<LLVMValueRef>,
): boolean {
  return (bound[23] ??= bind("LLVMFindFunction", "int32 address string address*"))(EE, Name, OutFn) !== 0;
}

export function LLVMRecompileAndRelinkFunction(EE: LLVMExecutionEngineRef, Fn: LLVMValueRef): Address {
  return (bound[24] ??= bind("LLVMRecompileAndRelinkFunction", "address address address"))(EE, Fn);
}

export function LLVMGetExecutionEngineTargetData(EE: LLVMExecutionEngineRef): LLVMTargetDataRef {
  return (bound[25] ??= bind("LLVMGetExecutionEngineTargetData", "address address"))(EE);
}

export function LLVMGetExecutionEngineTargetMachine(EE: LLVMExecutionEngineRef): LLVMTargetMachineRef {
  return (bound[26] ??= bind("LLVMGetExecutionEngineTargetMachine", "address address"))(EE);
}

export function LLVMAddGlobalMapping(EE: LLVMExecutionEngineRef, Global: LLVMValueRef, Addr: BufferArgument): void {
  (bound[27] ??= bind("LLVMAddGlobalMapping", "void address address pointer"))(EE, Global, Addr);
}

export function LLVMGetPointerToGlobal(EE: LLVMExecutionEngineRef, Global: LLVMValueRef): Address {
  return (bound[28] ??= bind("LLVMGetPointerToGlobal", "address address address"))(EE, Global);
}

export function LLVMGetGlobalValueAddress(EE: LLVMExecutionEngineRef, Name: StringArgument): bigint {
  return BigInt((bound[29] ??= bind("LLVMGetGlobalValueAddress", "uint64 address string"))(EE, Name));
}

export function LLVMGetFunctionAddress(EE: LLVMExecutionEngineRef, Name: StringArgument): bigint {
  return BigInt((bound[30] ??= bind("LLVMGetFunctionAddress", "uint64 address string"))(EE, Name));
}

export function LLVMExecutionEngineGetErrMsg(EE: LLVMExecutionEngineRef, OutError: ArrayArgument<Address>): boolean {
  return (bound[31] ??= bind("LLVMExecutionEngineGetErrMsg", "int32 address address*"))(EE, OutError) !== 0;
}

export function LLVMCreateSimpleMCJITMemoryManager(
  Opaque: BufferArgument,
  AllocateCodeSection: Address,
  AllocateDataSection: Address,
  FinalizeMemory: Address,
  Destroy: Address,
): LLVMMCJITMemoryManagerRef {
  return (bound[32] ??= bind("LLVMCreateSimpleMCJITMemoryManager", "address pointer address address address address"))(
    Opaque,
    AllocateCodeSection,
    AllocateDataSection,
    FinalizeMemory,
    Destroy,
  );
}

export function LLVMDisposeMCJITMemoryManager(MM: LLVMMCJITMemoryManagerRef): void {
  (bound[33] ??= bind("LLVMDisposeMCJITMemoryManager", "void address"))(MM);
}

export function LLVMCreateGDBRegistrationListener(): LLVMJITEventListenerRef {
  return (bound[34] ??= bind("LLVMCreateGDBRegistrationListener", "address"))();
}

export function LLVMCreateIntelJITEventListener(): LLVMJITEventListenerRef {
  return (bound[35] ??= bind("LLVMCreateIntelJITEventListener", "address"))();
}

export function LLVMCreateOProfileJITEventListener(): LLVMJITEventListenerRef {
  return (bound[36] ??= bind("LLVMCreateOProfileJITEventListener", "address"))();
}

export function LLVMCreatePerfJITEventListener(): LLVMJITEventListenerRef {
  return (bound[37] ??= bind("LLVMCreatePerfJITEventListener", "address"))();
}
