// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type {
  LLVMMemoryBufferRef,
  LLVMModuleRef,
  LLVMPassManagerRef,
  LLVMTargetDataRef,
  LLVMTargetMachineOptionsRef,
  LLVMTargetMachineRef,
  LLVMTargetRef,
} from "./types.js";
import type {
  LLVMCodeGenOptLevel,
  LLVMRelocMode,
  LLVMCodeModel,
  LLVMCodeGenFileType,
  LLVMGlobalISelAbortMode,
} from "./enums.js";

const bound = slots(37);

export function LLVMGetFirstTarget(): LLVMTargetRef {
  return (bound[0] ??= bind("LLVMGetFirstTarget", "address"))();
}

export function LLVMGetNextTarget(T: LLVMTargetRef): LLVMTargetRef {
  return (bound[1] ??= bind("LLVMGetNextTarget", "address address"))(T);
}

export function LLVMGetTargetFromName(Name: StringArgument): LLVMTargetRef {
  return (bound[2] ??= bind("LLVMGetTargetFromName", "address string"))(Name);
}

export function LLVMGetTargetFromTriple(
  Triple: StringArgument,
  T: ArrayArgument<LLVMTargetRef>,
  ErrorMessage: ArrayArgument<Address>,
): boolean {
  return (
    (bound[3] ??= bind("LLVMGetTargetFromTriple", "int32 string address* address*"))(Triple, T, ErrorMessage) !== 0
  );
}

export function LLVMGetTargetName(T: LLVMTargetRef): Address {
  return (bound[4] ??= bind("LLVMGetTargetName", "address address"))(T);
}

export function LLVMGetTargetDescription(T: LLVMTargetRef): Address {
  return (bound[5] ??= bind("LLVMGetTargetDescription", "address address"))(T);
}

export function LLVMTargetHasJIT(T: LLVMTargetRef): boolean {
  return (bound[6] ??= bind("LLVMTargetHasJIT", "int32 address"))(T) !== 0;
}

export function LLVMTargetHasTargetMachine(T: LLVMTargetRef): boolean {
  return (bound[7] ??= bind("LLVMTargetHasTargetMachine", "int32 address"))(T) !== 0;
}

export function LLVMTargetHasAsmBackend(T: LLVMTargetRef): boolean {
  return (bound[8] ??= bind("LLVMTargetHasAsmBackend", "int32 address"))(T) !== 0;
}

export function LLVMCreateTargetMachineOptions(): LLVMTargetMachineOptionsRef {
  return (bound[9] ??= bind("LLVMCreateTargetMachineOptions", "address"))();
}

export function LLVMDisposeTargetMachineOptions(Options: LLVMTargetMachineOptionsRef): void {
  (bound[10] ??= bind("LLVMDisposeTargetMachineOptions", "void address"))(Options);
}

export function LLVMTargetMachineOptionsSetCPU(Options: LLVMTargetMachineOptionsRef, CPU: StringArgument): void {
  (bound[11] ??= bind("LLVMTargetMachineOptionsSetCPU", "void address string"))(Options, CPU);
}

export function LLVMTargetMachineOptionsSetFeatures(
  Options: LLVMTargetMachineOptionsRef,
  Features: StringArgument,
): void {
  (bound[12] ??= bind("LLVMTargetMachineOptionsSetFeatures", "void address string"))(Options, Features);
}

export function LLVMTargetMachineOptionsSetABI(Options: LLVMTargetMachineOptionsRef, ABI: StringArgument): void {
  (bound[13] ??= bind("LLVMTargetMachineOptionsSetABI", "void address string"))(Options, ABI);
}

export function LLVMTargetMachineOptionsSetCodeGenOptLevel(
  Options: LLVMTargetMachineOptionsRef,
  Level: LLVMCodeGenOptLevel,
): void {
  (bound[14] ??= bind("LLVMTargetMachineOptionsSetCodeGenOptLevel", "void address int32"))(Options, Level);
}

export function LLVMTargetMachineOptionsSetRelocMode(Options: LLVMTargetMachineOptionsRef, Reloc: LLVMRelocMode): void {
  (bound[15] ??= bind("LLVMTargetMachineOptionsSetRelocMode", "void address int32"))(Options, Reloc);
}

export function LLVMTargetMachineOptionsSetCodeModel(
  Options: LLVMTargetMachineOptionsRef,
  CodeModel: LLVMCodeModel,
): void {
  (bound[16] ??= bind("LLVMTargetMachineOptionsSetCodeModel", "void address int32"))(Options, CodeModel);
}

export function LLVMCreateTargetMachineWithOptions(
  T: LLVMTargetRef,
  Triple: StringArgument,
  Options: LLVMTargetMachineOptionsRef,
): LLVMTargetMachineRef {
  return (bound[17] ??= bind("LLVMCreateTargetMachineWithOptions", "address address string address"))(
    T,
    Triple,
    Options,
  );
}

export function LLVMCreateTargetMachine(
  T: LLVMTargetRef,
  Triple: StringArgument,
  CPU: StringArgument,
  Features: StringArgument,
  Level: LLVMCodeGenOptLevel,
  Reloc: LLVMRelocMode,
  CodeModel: LLVMCodeModel,
): LLVMTargetMachineRef {
  return (bound[18] ??= bind("LLVMCreateTargetMachine", "address address string string string int32 int32 int32"))(
    T,
    Triple,
    CPU,
    Features,
    Level,
    Reloc,
    CodeModel,
  );
}

export function LLVMDisposeTargetMachine(T: LLVMTargetMachineRef): void {
  (bound[19] ??= bind("LLVMDisposeTargetMachine", "void address"))(T);
}

export function LLVMGetTargetMachineTarget(T: LLVMTargetMachineRef): LLVMTargetRef {
  return (bound[20] ??= bind("LLVMGetTargetMachineTarget", "address address"))(T);
}

export function LLVMGetTargetMachineTriple(T: LLVMTargetMachineRef): Address {
  return (bound[21] ??= bind("LLVMGetTargetMachineTriple", "address address"))(T);
}

export function LLVMGetTargetMachineCPU(T: LLVMTargetMachineRef): Address {
  return (bound[22] ??= bind("LLVMGetTargetMachineCPU", "address address"))(T);
}

export function LLVMGetTargetMachineFeatureString(T: LLVMTargetMachineRef): Address {
  return (bound[23] ??= bind("LLVMGetTargetMachineFeatureString", "address address"))(T);
}

export function LLVMCreateTargetDataLayout(T: LLVMTargetMachineRef): LLVMTargetDataRef {
  return (bound[24] ??= bind("LLVMCreateTargetDataLayout", "address address"))(T);
}

export function LLVMSetTargetMachineAsmVerbosity(T: LLVMTargetMachineRef, VerboseAsm: boolean): void {
  (bound[25] ??= bind("LLVMSetTargetMachineAsmVerbosity", "void address int32"))(T, VerboseAsm ? 1 : 0);
}

export function LLVMSetTargetMachineFastISel(T: LLVMTargetMachineRef, Enable: boolean): void {
  (bound[26] ??= bind("LLVMSetTargetMachineFastISel", "void address int32"))(T, Enable ? 1 : 0);
}

export function LLVMSetTargetMachineGlobalISel(T: LLVMTargetMachineRef, Enable: boolean): void {
  (bound[27] ??= bind("LLVMSetTargetMachineGlobalISel", "void address int32"))(T, Enable ? 1 : 0);
}

export function LLVMSetTargetMachineGlobalISelAbort(T: LLVMTargetMachineRef, Mode: LLVMGlobalISelAbortMode): void {
  (bound[28] ??= bind("LLVMSetTargetMachineGlobalISelAbort", "void address int32"))(T, Mode);
}

export function LLVMSetTargetMachineMachineOutliner(T: LLVMTargetMachineRef, Enable: boolean): void {
  (bound[29] ??= bind("LLVMSetTargetMachineMachineOutliner", "void address int32"))(T, Enable ? 1 : 0);
}

export function LLVMTargetMachineEmitToFile(
  T: LLVMTargetMachineRef,
  M: LLVMModuleRef,
  Filename: StringArgument,
  codegen: LLVMCodeGenFileType,
  ErrorMessage: ArrayArgument<Address>,
): boolean {
  return (
    (bound[30] ??= bind("LLVMTargetMachineEmitToFile", "int32 address address string int32 address*"))(
      T,
      M,
      Filename,
      codegen,
      ErrorMessage,
    ) !== 0
  );
}

export function LLVMTargetMachineEmitToMemoryBuffer(
  T: LLVMTargetMachineRef,
  M: LLVMModuleRef,
  codegen: LLVMCodeGenFileType,
  ErrorMessage: ArrayArgument<Address>,
  OutMemBuf: ArrayArgument<LLVMMemoryBufferRef>,
): boolean {
  return (
    (bound[31] ??= bind("LLVMTargetMachineEmitToMemoryBuffer", "int32 address address int32 address* address*"))(
      T,
      M,
      codegen,
      ErrorMessage,
      OutMemBuf,
    ) !== 0
  );
}

export function LLVMGetDefaultTargetTriple(): Address {
  return (bound[32] ??= bind("LLVMGetDefaultTargetTriple", "address"))();
}

export function LLVMNormalizeTargetTriple(triple: StringArgument): Address {
  return (bound[33] ??= bind("LLVMNormalizeTargetTriple", "address string"))(triple);
}

export function LLVMGetHostCPUName(): Address {
  return (bound[34] ??= bind("LLVMGetHostCPUName", "address"))();
}

export function LLVMGetHostCPUFeatures(): Address {
  return (bound[35] ??= bind("LLVMGetHostCPUFeatures", "address"))();
}

export function LLVMAddAnalysisPasses(T: LLVMTargetMachineRef, PM: LLVMPassManagerRef): void {
  (bound[36] ??= bind("LLVMAddAnalysisPasses", "void address address"))(T, PM);
}
