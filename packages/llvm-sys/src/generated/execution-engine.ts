// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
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

let _LLVMLinkInMCJIT: Bound;
export function LLVMLinkInMCJIT(): void {
  (_LLVMLinkInMCJIT ??= bind("LLVMLinkInMCJIT", "void"))();
}

let _LLVMLinkInInterpreter: Bound;
export function LLVMLinkInInterpreter(): void {
  (_LLVMLinkInInterpreter ??= bind("LLVMLinkInInterpreter", "void"))();
}

let _LLVMCreateGenericValueOfInt: Bound;
export function LLVMCreateGenericValueOfInt(
  Ty: LLVMTypeRef,
  N: number | bigint,
  IsSigned: boolean,
): LLVMGenericValueRef {
  return (_LLVMCreateGenericValueOfInt ??= bind("LLVMCreateGenericValueOfInt", "address address uint64 int32"))(
    Ty,
    N,
    IsSigned ? 1 : 0,
  );
}

let _LLVMCreateGenericValueOfPointer: Bound;
export function LLVMCreateGenericValueOfPointer(P: BufferArgument): LLVMGenericValueRef {
  return (_LLVMCreateGenericValueOfPointer ??= bind("LLVMCreateGenericValueOfPointer", "address pointer"))(P);
}

let _LLVMCreateGenericValueOfFloat: Bound;
export function LLVMCreateGenericValueOfFloat(Ty: LLVMTypeRef, N: number): LLVMGenericValueRef {
  return (_LLVMCreateGenericValueOfFloat ??= bind("LLVMCreateGenericValueOfFloat", "address address double"))(Ty, N);
}

let _LLVMGenericValueIntWidth: Bound;
export function LLVMGenericValueIntWidth(GenValRef: LLVMGenericValueRef): number {
  return (_LLVMGenericValueIntWidth ??= bind("LLVMGenericValueIntWidth", "uint32 address"))(GenValRef);
}

let _LLVMGenericValueToInt: Bound;
export function LLVMGenericValueToInt(GenVal: LLVMGenericValueRef, IsSigned: boolean): bigint {
  return BigInt(
    (_LLVMGenericValueToInt ??= bind("LLVMGenericValueToInt", "uint64 address int32"))(GenVal, IsSigned ? 1 : 0),
  );
}

let _LLVMGenericValueToPointer: Bound;
export function LLVMGenericValueToPointer(GenVal: LLVMGenericValueRef): Address {
  return (_LLVMGenericValueToPointer ??= bind("LLVMGenericValueToPointer", "address address"))(GenVal);
}

let _LLVMGenericValueToFloat: Bound;
export function LLVMGenericValueToFloat(TyRef: LLVMTypeRef, GenVal: LLVMGenericValueRef): number {
  return (_LLVMGenericValueToFloat ??= bind("LLVMGenericValueToFloat", "double address address"))(TyRef, GenVal);
}

let _LLVMDisposeGenericValue: Bound;
export function LLVMDisposeGenericValue(GenVal: LLVMGenericValueRef): void {
  (_LLVMDisposeGenericValue ??= bind("LLVMDisposeGenericValue", "void address"))(GenVal);
}

let _LLVMCreateExecutionEngineForModule: Bound;
export function LLVMCreateExecutionEngineForModule(
  OutEE: ArrayArgument<LLVMExecutionEngineRef>,
  M: LLVMModuleRef,
  OutError: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMCreateExecutionEngineForModule ??= bind(
      "LLVMCreateExecutionEngineForModule",
      "int32 address* address address*",
    ))(OutEE, M, OutError) !== 0
  );
}

let _LLVMCreateInterpreterForModule: Bound;
export function LLVMCreateInterpreterForModule(
  OutInterp: ArrayArgument<LLVMExecutionEngineRef>,
  M: LLVMModuleRef,
  OutError: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMCreateInterpreterForModule ??= bind("LLVMCreateInterpreterForModule", "int32 address* address address*"))(
      OutInterp,
      M,
      OutError,
    ) !== 0
  );
}

let _LLVMCreateJITCompilerForModule: Bound;
export function LLVMCreateJITCompilerForModule(
  OutJIT: ArrayArgument<LLVMExecutionEngineRef>,
  M: LLVMModuleRef,
  OptLevel: number,
  OutError: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMCreateJITCompilerForModule ??= bind(
      "LLVMCreateJITCompilerForModule",
      "int32 address* address uint32 address*",
    ))(OutJIT, M, OptLevel, OutError) !== 0
  );
}

let _LLVMInitializeMCJITCompilerOptions: Bound;
export function LLVMInitializeMCJITCompilerOptions(
  Options: Partial<LLVMMCJITCompilerOptions> | BufferArgument,
  SizeOfOptions: number,
): void {
  (_LLVMInitializeMCJITCompilerOptions ??= bind(
    "LLVMInitializeMCJITCompilerOptions",
    "void LLVMMCJITCompilerOptions* address",
  ))(Options, SizeOfOptions);
}

let _LLVMCreateMCJITCompilerForModule: Bound;
export function LLVMCreateMCJITCompilerForModule(
  OutJIT: ArrayArgument<LLVMExecutionEngineRef>,
  M: LLVMModuleRef,
  Options: Partial<LLVMMCJITCompilerOptions> | BufferArgument,
  SizeOfOptions: number,
  OutError: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMCreateMCJITCompilerForModule ??= bind(
      "LLVMCreateMCJITCompilerForModule",
      "int32 address* address LLVMMCJITCompilerOptions* address address*",
    ))(OutJIT, M, Options, SizeOfOptions, OutError) !== 0
  );
}

let _LLVMDisposeExecutionEngine: Bound;
export function LLVMDisposeExecutionEngine(EE: LLVMExecutionEngineRef): void {
  (_LLVMDisposeExecutionEngine ??= bind("LLVMDisposeExecutionEngine", "void address"))(EE);
}

let _LLVMRunStaticConstructors: Bound;
export function LLVMRunStaticConstructors(EE: LLVMExecutionEngineRef): void {
  (_LLVMRunStaticConstructors ??= bind("LLVMRunStaticConstructors", "void address"))(EE);
}

let _LLVMRunStaticDestructors: Bound;
export function LLVMRunStaticDestructors(EE: LLVMExecutionEngineRef): void {
  (_LLVMRunStaticDestructors ??= bind("LLVMRunStaticDestructors", "void address"))(EE);
}

let _LLVMRunFunctionAsMain: Bound;
export function LLVMRunFunctionAsMain(
  EE: LLVMExecutionEngineRef,
  F: LLVMValueRef,
  ArgC: number,
  ArgV: ArrayArgument<string>,
  EnvP: ArrayArgument<string>,
): number {
  return (_LLVMRunFunctionAsMain ??= bind("LLVMRunFunctionAsMain", "int32 address address uint32 string[] string[]"))(
    EE,
    F,
    ArgC,
    ArgV,
    EnvP,
  );
}

let _LLVMRunFunction: Bound;
export function LLVMRunFunction(
  EE: LLVMExecutionEngineRef,
  F: LLVMValueRef,
  NumArgs: number,
  Args: ArrayArgument<LLVMGenericValueRef>,
): LLVMGenericValueRef {
  return (_LLVMRunFunction ??= bind("LLVMRunFunction", "address address address uint32 address*"))(
    EE,
    F,
    NumArgs,
    Args,
  );
}

let _LLVMFreeMachineCodeForFunction: Bound;
export function LLVMFreeMachineCodeForFunction(EE: LLVMExecutionEngineRef, F: LLVMValueRef): void {
  (_LLVMFreeMachineCodeForFunction ??= bind("LLVMFreeMachineCodeForFunction", "void address address"))(EE, F);
}

let _LLVMAddModule: Bound;
export function LLVMAddModule(EE: LLVMExecutionEngineRef, M: LLVMModuleRef): void {
  (_LLVMAddModule ??= bind("LLVMAddModule", "void address address"))(EE, M);
}

let _LLVMRemoveModule: Bound;
export function LLVMRemoveModule(
  EE: LLVMExecutionEngineRef,
  M: LLVMModuleRef,
  OutMod: ArrayArgument<LLVMModuleRef>,
  OutError: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMRemoveModule ??= bind("LLVMRemoveModule", "int32 address address address* address*"))(
      EE,
      M,
      OutMod,
      OutError,
    ) !== 0
  );
}

let _LLVMFindFunction: Bound;
export function LLVMFindFunction(
  EE: LLVMExecutionEngineRef,
  Name: StringArgument,
  OutFn: ArrayArgument<LLVMValueRef>,
): boolean {
  return (_LLVMFindFunction ??= bind("LLVMFindFunction", "int32 address string address*"))(EE, Name, OutFn) !== 0;
}

let _LLVMRecompileAndRelinkFunction: Bound;
export function LLVMRecompileAndRelinkFunction(EE: LLVMExecutionEngineRef, Fn: LLVMValueRef): Address {
  return (_LLVMRecompileAndRelinkFunction ??= bind("LLVMRecompileAndRelinkFunction", "address address address"))(
    EE,
    Fn,
  );
}

let _LLVMGetExecutionEngineTargetData: Bound;
export function LLVMGetExecutionEngineTargetData(EE: LLVMExecutionEngineRef): LLVMTargetDataRef {
  return (_LLVMGetExecutionEngineTargetData ??= bind("LLVMGetExecutionEngineTargetData", "address address"))(EE);
}

let _LLVMGetExecutionEngineTargetMachine: Bound;
export function LLVMGetExecutionEngineTargetMachine(EE: LLVMExecutionEngineRef): LLVMTargetMachineRef {
  return (_LLVMGetExecutionEngineTargetMachine ??= bind("LLVMGetExecutionEngineTargetMachine", "address address"))(EE);
}

let _LLVMAddGlobalMapping: Bound;
export function LLVMAddGlobalMapping(EE: LLVMExecutionEngineRef, Global: LLVMValueRef, Addr: BufferArgument): void {
  (_LLVMAddGlobalMapping ??= bind("LLVMAddGlobalMapping", "void address address pointer"))(EE, Global, Addr);
}

let _LLVMGetPointerToGlobal: Bound;
export function LLVMGetPointerToGlobal(EE: LLVMExecutionEngineRef, Global: LLVMValueRef): Address {
  return (_LLVMGetPointerToGlobal ??= bind("LLVMGetPointerToGlobal", "address address address"))(EE, Global);
}

let _LLVMGetGlobalValueAddress: Bound;
export function LLVMGetGlobalValueAddress(EE: LLVMExecutionEngineRef, Name: StringArgument): bigint {
  return BigInt((_LLVMGetGlobalValueAddress ??= bind("LLVMGetGlobalValueAddress", "uint64 address string"))(EE, Name));
}

let _LLVMGetFunctionAddress: Bound;
export function LLVMGetFunctionAddress(EE: LLVMExecutionEngineRef, Name: StringArgument): bigint {
  return BigInt((_LLVMGetFunctionAddress ??= bind("LLVMGetFunctionAddress", "uint64 address string"))(EE, Name));
}

let _LLVMExecutionEngineGetErrMsg: Bound;
export function LLVMExecutionEngineGetErrMsg(EE: LLVMExecutionEngineRef, OutError: ArrayArgument<Address>): boolean {
  return (
    (_LLVMExecutionEngineGetErrMsg ??= bind("LLVMExecutionEngineGetErrMsg", "int32 address address*"))(EE, OutError) !==
    0
  );
}

let _LLVMCreateSimpleMCJITMemoryManager: Bound;
export function LLVMCreateSimpleMCJITMemoryManager(
  Opaque: BufferArgument,
  AllocateCodeSection: Address,
  AllocateDataSection: Address,
  FinalizeMemory: Address,
  Destroy: Address,
): LLVMMCJITMemoryManagerRef {
  return (_LLVMCreateSimpleMCJITMemoryManager ??= bind(
    "LLVMCreateSimpleMCJITMemoryManager",
    "address pointer address address address address",
  ))(Opaque, AllocateCodeSection, AllocateDataSection, FinalizeMemory, Destroy);
}

let _LLVMDisposeMCJITMemoryManager: Bound;
export function LLVMDisposeMCJITMemoryManager(MM: LLVMMCJITMemoryManagerRef): void {
  (_LLVMDisposeMCJITMemoryManager ??= bind("LLVMDisposeMCJITMemoryManager", "void address"))(MM);
}

let _LLVMCreateGDBRegistrationListener: Bound;
export function LLVMCreateGDBRegistrationListener(): LLVMJITEventListenerRef {
  return (_LLVMCreateGDBRegistrationListener ??= bind("LLVMCreateGDBRegistrationListener", "address"))();
}

let _LLVMCreateIntelJITEventListener: Bound;
export function LLVMCreateIntelJITEventListener(): LLVMJITEventListenerRef {
  return (_LLVMCreateIntelJITEventListener ??= bind("LLVMCreateIntelJITEventListener", "address"))();
}

let _LLVMCreateOProfileJITEventListener: Bound;
export function LLVMCreateOProfileJITEventListener(): LLVMJITEventListenerRef {
  return (_LLVMCreateOProfileJITEventListener ??= bind("LLVMCreateOProfileJITEventListener", "address"))();
}

let _LLVMCreatePerfJITEventListener: Bound;
export function LLVMCreatePerfJITEventListener(): LLVMJITEventListenerRef {
  return (_LLVMCreatePerfJITEventListener ??= bind("LLVMCreatePerfJITEventListener", "address"))();
}
