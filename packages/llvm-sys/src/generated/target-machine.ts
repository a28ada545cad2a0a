// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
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

let _LLVMGetFirstTarget: Bound;
export function LLVMGetFirstTarget(): LLVMTargetRef {
  return (_LLVMGetFirstTarget ??= bind("LLVMGetFirstTarget", "address"))();
}

let _LLVMGetNextTarget: Bound;
export function LLVMGetNextTarget(T: LLVMTargetRef): LLVMTargetRef {
  return (_LLVMGetNextTarget ??= bind("LLVMGetNextTarget", "address address"))(T);
}

let _LLVMGetTargetFromName: Bound;
export function LLVMGetTargetFromName(Name: StringArgument): LLVMTargetRef {
  return (_LLVMGetTargetFromName ??= bind("LLVMGetTargetFromName", "address string"))(Name);
}

let _LLVMGetTargetFromTriple: Bound;
export function LLVMGetTargetFromTriple(
  Triple: StringArgument,
  T: ArrayArgument<LLVMTargetRef>,
  ErrorMessage: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMGetTargetFromTriple ??= bind("LLVMGetTargetFromTriple", "int32 string address* address*"))(
      Triple,
      T,
      ErrorMessage,
    ) !== 0
  );
}

let _LLVMGetTargetName: Bound;
export function LLVMGetTargetName(T: LLVMTargetRef): Address {
  return (_LLVMGetTargetName ??= bind("LLVMGetTargetName", "address address"))(T);
}

let _LLVMGetTargetDescription: Bound;
export function LLVMGetTargetDescription(T: LLVMTargetRef): Address {
  return (_LLVMGetTargetDescription ??= bind("LLVMGetTargetDescription", "address address"))(T);
}

let _LLVMTargetHasJIT: Bound;
export function LLVMTargetHasJIT(T: LLVMTargetRef): boolean {
  return (_LLVMTargetHasJIT ??= bind("LLVMTargetHasJIT", "int32 address"))(T) !== 0;
}

let _LLVMTargetHasTargetMachine: Bound;
export function LLVMTargetHasTargetMachine(T: LLVMTargetRef): boolean {
  return (_LLVMTargetHasTargetMachine ??= bind("LLVMTargetHasTargetMachine", "int32 address"))(T) !== 0;
}

let _LLVMTargetHasAsmBackend: Bound;
export function LLVMTargetHasAsmBackend(T: LLVMTargetRef): boolean {
  return (_LLVMTargetHasAsmBackend ??= bind("LLVMTargetHasAsmBackend", "int32 address"))(T) !== 0;
}

let _LLVMCreateTargetMachineOptions: Bound;
export function LLVMCreateTargetMachineOptions(): LLVMTargetMachineOptionsRef {
  return (_LLVMCreateTargetMachineOptions ??= bind("LLVMCreateTargetMachineOptions", "address"))();
}

let _LLVMDisposeTargetMachineOptions: Bound;
export function LLVMDisposeTargetMachineOptions(Options: LLVMTargetMachineOptionsRef): void {
  (_LLVMDisposeTargetMachineOptions ??= bind("LLVMDisposeTargetMachineOptions", "void address"))(Options);
}

let _LLVMTargetMachineOptionsSetCPU: Bound;
export function LLVMTargetMachineOptionsSetCPU(Options: LLVMTargetMachineOptionsRef, CPU: StringArgument): void {
  (_LLVMTargetMachineOptionsSetCPU ??= bind("LLVMTargetMachineOptionsSetCPU", "void address string"))(Options, CPU);
}

let _LLVMTargetMachineOptionsSetFeatures: Bound;
export function LLVMTargetMachineOptionsSetFeatures(
  Options: LLVMTargetMachineOptionsRef,
  Features: StringArgument,
): void {
  (_LLVMTargetMachineOptionsSetFeatures ??= bind("LLVMTargetMachineOptionsSetFeatures", "void address string"))(
    Options,
    Features,
  );
}

let _LLVMTargetMachineOptionsSetABI: Bound;
export function LLVMTargetMachineOptionsSetABI(Options: LLVMTargetMachineOptionsRef, ABI: StringArgument): void {
  (_LLVMTargetMachineOptionsSetABI ??= bind("LLVMTargetMachineOptionsSetABI", "void address string"))(Options, ABI);
}

let _LLVMTargetMachineOptionsSetCodeGenOptLevel: Bound;
export function LLVMTargetMachineOptionsSetCodeGenOptLevel(
  Options: LLVMTargetMachineOptionsRef,
  Level: LLVMCodeGenOptLevel,
): void {
  (_LLVMTargetMachineOptionsSetCodeGenOptLevel ??= bind(
    "LLVMTargetMachineOptionsSetCodeGenOptLevel",
    "void address int32",
  ))(Options, Level);
}

let _LLVMTargetMachineOptionsSetRelocMode: Bound;
export function LLVMTargetMachineOptionsSetRelocMode(Options: LLVMTargetMachineOptionsRef, Reloc: LLVMRelocMode): void {
  (_LLVMTargetMachineOptionsSetRelocMode ??= bind("LLVMTargetMachineOptionsSetRelocMode", "void address int32"))(
    Options,
    Reloc,
  );
}

let _LLVMTargetMachineOptionsSetCodeModel: Bound;
export function LLVMTargetMachineOptionsSetCodeModel(
  Options: LLVMTargetMachineOptionsRef,
  CodeModel: LLVMCodeModel,
): void {
  (_LLVMTargetMachineOptionsSetCodeModel ??= bind("LLVMTargetMachineOptionsSetCodeModel", "void address int32"))(
    Options,
    CodeModel,
  );
}

let _LLVMCreateTargetMachineWithOptions: Bound;
export function LLVMCreateTargetMachineWithOptions(
  T: LLVMTargetRef,
  Triple: StringArgument,
  Options: LLVMTargetMachineOptionsRef,
): LLVMTargetMachineRef {
  return (_LLVMCreateTargetMachineWithOptions ??= bind(
    "LLVMCreateTargetMachineWithOptions",
    "address address string address",
  ))(T, Triple, Options);
}

let _LLVMCreateTargetMachine: Bound;
export function LLVMCreateTargetMachine(
  T: LLVMTargetRef,
  Triple: StringArgument,
  CPU: StringArgument,
  Features: StringArgument,
  Level: LLVMCodeGenOptLevel,
  Reloc: LLVMRelocMode,
  CodeModel: LLVMCodeModel,
): LLVMTargetMachineRef {
  return (_LLVMCreateTargetMachine ??= bind(
    "LLVMCreateTargetMachine",
    "address address string string string int32 int32 int32",
  ))(T, Triple, CPU, Features, Level, Reloc, CodeModel);
}

let _LLVMDisposeTargetMachine: Bound;
export function LLVMDisposeTargetMachine(T: LLVMTargetMachineRef): void {
  (_LLVMDisposeTargetMachine ??= bind("LLVMDisposeTargetMachine", "void address"))(T);
}

let _LLVMGetTargetMachineTarget: Bound;
export function LLVMGetTargetMachineTarget(T: LLVMTargetMachineRef): LLVMTargetRef {
  return (_LLVMGetTargetMachineTarget ??= bind("LLVMGetTargetMachineTarget", "address address"))(T);
}

let _LLVMGetTargetMachineTriple: Bound;
export function LLVMGetTargetMachineTriple(T: LLVMTargetMachineRef): Address {
  return (_LLVMGetTargetMachineTriple ??= bind("LLVMGetTargetMachineTriple", "address address"))(T);
}

let _LLVMGetTargetMachineCPU: Bound;
export function LLVMGetTargetMachineCPU(T: LLVMTargetMachineRef): Address {
  return (_LLVMGetTargetMachineCPU ??= bind("LLVMGetTargetMachineCPU", "address address"))(T);
}

let _LLVMGetTargetMachineFeatureString: Bound;
export function LLVMGetTargetMachineFeatureString(T: LLVMTargetMachineRef): Address {
  return (_LLVMGetTargetMachineFeatureString ??= bind("LLVMGetTargetMachineFeatureString", "address address"))(T);
}

let _LLVMCreateTargetDataLayout: Bound;
export function LLVMCreateTargetDataLayout(T: LLVMTargetMachineRef): LLVMTargetDataRef {
  return (_LLVMCreateTargetDataLayout ??= bind("LLVMCreateTargetDataLayout", "address address"))(T);
}

let _LLVMSetTargetMachineAsmVerbosity: Bound;
export function LLVMSetTargetMachineAsmVerbosity(T: LLVMTargetMachineRef, VerboseAsm: boolean): void {
  (_LLVMSetTargetMachineAsmVerbosity ??= bind("LLVMSetTargetMachineAsmVerbosity", "void address int32"))(
    T,
    VerboseAsm ? 1 : 0,
  );
}

let _LLVMSetTargetMachineFastISel: Bound;
export function LLVMSetTargetMachineFastISel(T: LLVMTargetMachineRef, Enable: boolean): void {
  (_LLVMSetTargetMachineFastISel ??= bind("LLVMSetTargetMachineFastISel", "void address int32"))(T, Enable ? 1 : 0);
}

let _LLVMSetTargetMachineGlobalISel: Bound;
export function LLVMSetTargetMachineGlobalISel(T: LLVMTargetMachineRef, Enable: boolean): void {
  (_LLVMSetTargetMachineGlobalISel ??= bind("LLVMSetTargetMachineGlobalISel", "void address int32"))(T, Enable ? 1 : 0);
}

let _LLVMSetTargetMachineGlobalISelAbort: Bound;
export function LLVMSetTargetMachineGlobalISelAbort(T: LLVMTargetMachineRef, Mode: LLVMGlobalISelAbortMode): void {
  (_LLVMSetTargetMachineGlobalISelAbort ??= bind("LLVMSetTargetMachineGlobalISelAbort", "void address int32"))(T, Mode);
}

let _LLVMSetTargetMachineMachineOutliner: Bound;
export function LLVMSetTargetMachineMachineOutliner(T: LLVMTargetMachineRef, Enable: boolean): void {
  (_LLVMSetTargetMachineMachineOutliner ??= bind("LLVMSetTargetMachineMachineOutliner", "void address int32"))(
    T,
    Enable ? 1 : 0,
  );
}

let _LLVMTargetMachineEmitToFile: Bound;
export function LLVMTargetMachineEmitToFile(
  T: LLVMTargetMachineRef,
  M: LLVMModuleRef,
  Filename: StringArgument,
  codegen: LLVMCodeGenFileType,
  ErrorMessage: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMTargetMachineEmitToFile ??= bind(
      "LLVMTargetMachineEmitToFile",
      "int32 address address string int32 address*",
    ))(T, M, Filename, codegen, ErrorMessage) !== 0
  );
}

let _LLVMTargetMachineEmitToMemoryBuffer: Bound;
export function LLVMTargetMachineEmitToMemoryBuffer(
  T: LLVMTargetMachineRef,
  M: LLVMModuleRef,
  codegen: LLVMCodeGenFileType,
  ErrorMessage: ArrayArgument<Address>,
  OutMemBuf: ArrayArgument<LLVMMemoryBufferRef>,
): boolean {
  return (
    (_LLVMTargetMachineEmitToMemoryBuffer ??= bind(
      "LLVMTargetMachineEmitToMemoryBuffer",
      "int32 address address int32 address* address*",
    ))(T, M, codegen, ErrorMessage, OutMemBuf) !== 0
  );
}

let _LLVMGetDefaultTargetTriple: Bound;
export function LLVMGetDefaultTargetTriple(): Address {
  return (_LLVMGetDefaultTargetTriple ??= bind("LLVMGetDefaultTargetTriple", "address"))();
}

let _LLVMNormalizeTargetTriple: Bound;
export function LLVMNormalizeTargetTriple(triple: StringArgument): Address {
  return (_LLVMNormalizeTargetTriple ??= bind("LLVMNormalizeTargetTriple", "address string"))(triple);
}

let _LLVMGetHostCPUName: Bound;
export function LLVMGetHostCPUName(): Address {
  return (_LLVMGetHostCPUName ??= bind("LLVMGetHostCPUName", "address"))();
}

let _LLVMGetHostCPUFeatures: Bound;
export function LLVMGetHostCPUFeatures(): Address {
  return (_LLVMGetHostCPUFeatures ??= bind("LLVMGetHostCPUFeatures", "address"))();
}

let _LLVMAddAnalysisPasses: Bound;
export function LLVMAddAnalysisPasses(T: LLVMTargetMachineRef, PM: LLVMPassManagerRef): void {
  (_LLVMAddAnalysisPasses ??= bind("LLVMAddAnalysisPasses", "void address address"))(T, PM);
}
