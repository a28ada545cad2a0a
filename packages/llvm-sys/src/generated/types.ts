// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, Handle } from "../ffi/handles.js";
import type {
  LLVMCodeModel,
  LLVMOrcLookupKind,
  LLVMOrcJITDylibLookupFlags,
  LLVMOrcSymbolLookupFlags,
} from "./enums.js";

export type LLVMMemoryBufferRef = Handle<"LLVMMemoryBufferRef">;

export type LLVMContextRef = Handle<"LLVMContextRef">;

export type LLVMModuleRef = Handle<"LLVMModuleRef">;

export type LLVMTypeRef = Handle<"LLVMTypeRef">;

export type LLVMValueRef = Handle<"LLVMValueRef">;

export type LLVMBasicBlockRef = Handle<"LLVMBasicBlockRef">;

export type LLVMMetadataRef = Handle<"LLVMMetadataRef">;

export type LLVMNamedMDNodeRef = Handle<"LLVMNamedMDNodeRef">;

export type LLVMBuilderRef = Handle<"LLVMBuilderRef">;

export type LLVMDIBuilderRef = Handle<"LLVMDIBuilderRef">;

export type LLVMModuleProviderRef = Handle<"LLVMModuleProviderRef">;

export type LLVMPassManagerRef = Handle<"LLVMPassManagerRef">;

export type LLVMUseRef = Handle<"LLVMUseRef">;

export type LLVMOperandBundleRef = Handle<"LLVMOperandBundleRef">;

export type LLVMAttributeRef = Handle<"LLVMAttributeRef">;

export type LLVMDiagnosticInfoRef = Handle<"LLVMDiagnosticInfoRef">;

export type LLVMComdatRef = Handle<"LLVMComdatRef">;

export type LLVMJITEventListenerRef = Handle<"LLVMJITEventListenerRef">;

export type LLVMBinaryRef = Handle<"LLVMBinaryRef">;

export type LLVMDbgRecordRef = Handle<"LLVMDbgRecordRef">;

export type LLVMDisasmContextRef = Handle<"LLVMDisasmContextRef">;

export type LLVMErrorRef = Handle<"LLVMErrorRef">;

export type LLVMTargetDataRef = Handle<"LLVMTargetDataRef">;

export type LLVMTargetLibraryInfoRef = Handle<"LLVMTargetLibraryInfoRef">;

export type LLVMTargetMachineOptionsRef = Handle<"LLVMTargetMachineOptionsRef">;

export type LLVMTargetMachineRef = Handle<"LLVMTargetMachineRef">;

export type LLVMTargetRef = Handle<"LLVMTargetRef">;

export type LLVMGenericValueRef = Handle<"LLVMGenericValueRef">;

export type LLVMExecutionEngineRef = Handle<"LLVMExecutionEngineRef">;

export type LLVMMCJITMemoryManagerRef = Handle<"LLVMMCJITMemoryManagerRef">;

export type LLVMOrcExecutionSessionRef = Handle<"LLVMOrcExecutionSessionRef">;

export type LLVMOrcSymbolStringPoolRef = Handle<"LLVMOrcSymbolStringPoolRef">;

export type LLVMOrcSymbolStringPoolEntryRef = Handle<"LLVMOrcSymbolStringPoolEntryRef">;

export type LLVMOrcJITDylibRef = Handle<"LLVMOrcJITDylibRef">;

export type LLVMOrcMaterializationUnitRef = Handle<"LLVMOrcMaterializationUnitRef">;

export type LLVMOrcMaterializationResponsibilityRef = Handle<"LLVMOrcMaterializationResponsibilityRef">;

export type LLVMOrcResourceTrackerRef = Handle<"LLVMOrcResourceTrackerRef">;

export type LLVMOrcDefinitionGeneratorRef = Handle<"LLVMOrcDefinitionGeneratorRef">;

export type LLVMOrcLookupStateRef = Handle<"LLVMOrcLookupStateRef">;

export type LLVMOrcThreadSafeContextRef = Handle<"LLVMOrcThreadSafeContextRef">;

export type LLVMOrcThreadSafeModuleRef = Handle<"LLVMOrcThreadSafeModuleRef">;

export type LLVMOrcJITTargetMachineBuilderRef = Handle<"LLVMOrcJITTargetMachineBuilderRef">;

export type LLVMOrcObjectLayerRef = Handle<"LLVMOrcObjectLayerRef">;

export type LLVMOrcObjectLinkingLayerRef = Handle<"LLVMOrcObjectLinkingLayerRef">;

export type LLVMOrcIRTransformLayerRef = Handle<"LLVMOrcIRTransformLayerRef">;

export type LLVMOrcObjectTransformLayerRef = Handle<"LLVMOrcObjectTransformLayerRef">;

export type LLVMOrcIndirectStubsManagerRef = Handle<"LLVMOrcIndirectStubsManagerRef">;

export type LLVMOrcLazyCallThroughManagerRef = Handle<"LLVMOrcLazyCallThroughManagerRef">;

export type LLVMOrcDumpObjectsRef = Handle<"LLVMOrcDumpObjectsRef">;

export type LLVMOrcLLJITBuilderRef = Handle<"LLVMOrcLLJITBuilderRef">;

export type LLVMOrcLLJITRef = Handle<"LLVMOrcLLJITRef">;

export type LLVMSectionIteratorRef = Handle<"LLVMSectionIteratorRef">;

export type LLVMSymbolIteratorRef = Handle<"LLVMSymbolIteratorRef">;

export type LLVMRelocationIteratorRef = Handle<"LLVMRelocationIteratorRef">;

export type LLVMObjectFileRef = Handle<"LLVMObjectFileRef">;

export type LLVMRemarkStringRef = Handle<"LLVMRemarkStringRef">;

export type LLVMRemarkDebugLocRef = Handle<"LLVMRemarkDebugLocRef">;

export type LLVMRemarkArgRef = Handle<"LLVMRemarkArgRef">;

export type LLVMRemarkEntryRef = Handle<"LLVMRemarkEntryRef">;

export type LLVMRemarkParserRef = Handle<"LLVMRemarkParserRef">;

export type LLVMPassBuilderOptionsRef = Handle<"LLVMPassBuilderOptionsRef">;

export interface LLVMOpInfoSymbol1 {
  Present: number | bigint;
  Name: Address;
  Value: number | bigint;
}

export interface LLVMOpInfo1 {
  AddSymbol: LLVMOpInfoSymbol1;
  SubtractSymbol: LLVMOpInfoSymbol1;
  Value: number | bigint;
  VariantKind: number | bigint;
}

export interface LLVMMCJITCompilerOptions {
  OptLevel: number;
  CodeModel: LLVMCodeModel;
  NoFramePointerElim: number;
  EnableFastISel: number;
  MCJMM: LLVMMCJITMemoryManagerRef;
}

export interface LLVMJITSymbolFlags {
  GenericFlags: number;
  TargetFlags: number;
}

export interface LLVMJITEvaluatedSymbol {
  Address: number | bigint;
  Flags: LLVMJITSymbolFlags;
}

export interface LLVMOrcCSymbolFlagsMapPair {
  Name: LLVMOrcSymbolStringPoolEntryRef;
  Flags: LLVMJITSymbolFlags;
}

export interface LLVMOrcCSymbolMapPair {
  Name: LLVMOrcSymbolStringPoolEntryRef;
  Sym: LLVMJITEvaluatedSymbol;
}

export interface LLVMOrcCSymbolAliasMapEntry {
  Name: LLVMOrcSymbolStringPoolEntryRef;
  Flags: LLVMJITSymbolFlags;
}

export interface LLVMOrcCSymbolAliasMapPair {
  Name: LLVMOrcSymbolStringPoolEntryRef;
  Entry: LLVMOrcCSymbolAliasMapEntry;
}

export interface LLVMOrcCSymbolsList {
  Symbols: Address;
  Length: number;
}

export interface LLVMOrcCDependenceMapPair {
  JD: LLVMOrcJITDylibRef;
  Names: LLVMOrcCSymbolsList;
}

export interface LLVMOrcCSymbolDependenceGroup {
  Symbols: LLVMOrcCSymbolsList;
  Dependencies: Address;
  NumDependencies: number;
}

export interface LLVMOrcCJITDylibSearchOrderElement {
  JD: LLVMOrcJITDylibRef;
  JDLookupFlags: LLVMOrcJITDylibLookupFlags;
}

export interface LLVMOrcCLookupSetElement {
  Name: LLVMOrcSymbolStringPoolEntryRef;
  LookupFlags: LLVMOrcSymbolLookupFlags;
}

/** The structs of llvm-c, by name. */
export interface Structs {
  LLVMOpInfoSymbol1: LLVMOpInfoSymbol1;
  LLVMOpInfo1: LLVMOpInfo1;
  LLVMMCJITCompilerOptions: LLVMMCJITCompilerOptions;
  LLVMJITSymbolFlags: LLVMJITSymbolFlags;
  LLVMJITEvaluatedSymbol: LLVMJITEvaluatedSymbol;
  LLVMOrcCSymbolFlagsMapPair: LLVMOrcCSymbolFlagsMapPair;
  LLVMOrcCSymbolMapPair: LLVMOrcCSymbolMapPair;
  LLVMOrcCSymbolAliasMapEntry: LLVMOrcCSymbolAliasMapEntry;
  LLVMOrcCSymbolAliasMapPair: LLVMOrcCSymbolAliasMapPair;
  LLVMOrcCSymbolsList: LLVMOrcCSymbolsList;
  LLVMOrcCDependenceMapPair: LLVMOrcCDependenceMapPair;
  LLVMOrcCSymbolDependenceGroup: LLVMOrcCSymbolDependenceGroup;
  LLVMOrcCJITDylibSearchOrderElement: LLVMOrcCJITDylibSearchOrderElement;
  LLVMOrcCLookupSetElement: LLVMOrcCLookupSetElement;
}

export const structLayouts: Record<string, Record<string, string>> = {
  LLVMOpInfoSymbol1: { Present: "uint64", Name: "address", Value: "uint64" },
  LLVMOpInfo1: {
    AddSymbol: "LLVMOpInfoSymbol1",
    SubtractSymbol: "LLVMOpInfoSymbol1",
    Value: "uint64",
    VariantKind: "uint64",
  },
  LLVMMCJITCompilerOptions: {
    OptLevel: "uint32",
    CodeModel: "int32",
    NoFramePointerElim: "int32",
    EnableFastISel: "int32",
    MCJMM: "address",
  },
  LLVMJITSymbolFlags: { GenericFlags: "uint8", TargetFlags: "uint8" },
  LLVMJITEvaluatedSymbol: { Address: "uint64", Flags: "LLVMJITSymbolFlags" },
  LLVMOrcCSymbolFlagsMapPair: { Name: "address", Flags: "LLVMJITSymbolFlags" },
  LLVMOrcCSymbolMapPair: { Name: "address", Sym: "LLVMJITEvaluatedSymbol" },
  LLVMOrcCSymbolAliasMapEntry: { Name: "address", Flags: "LLVMJITSymbolFlags" },
  LLVMOrcCSymbolAliasMapPair: { Name: "address", Entry: "LLVMOrcCSymbolAliasMapEntry" },
  LLVMOrcCSymbolsList: { Symbols: "address", Length: "address" },
  LLVMOrcCDependenceMapPair: { JD: "address", Names: "LLVMOrcCSymbolsList" },
  LLVMOrcCSymbolDependenceGroup: {
    Symbols: "LLVMOrcCSymbolsList",
    Dependencies: "address",
    NumDependencies: "address",
  },
  LLVMOrcCJITDylibSearchOrderElement: { JD: "address", JDLookupFlags: "int32" },
  LLVMOrcCLookupSetElement: { Name: "address", LookupFlags: "int32" },
};

/** The JavaScript function that each callback typedef of llvm-c stands for. */
export interface Callbacks {
  LLVMFatalErrorHandler: (arg0: Address) => void;
  LLVMDiagnosticHandler: (arg0: LLVMDiagnosticInfoRef, arg1: Address) => void;
  LLVMYieldCallback: (arg0: LLVMContextRef, arg1: Address) => void;
  LLVMOpInfoCallback: (
    arg0: Address,
    arg1: bigint,
    arg2: bigint,
    arg3: bigint,
    arg4: bigint,
    arg5: number,
    arg6: Address,
  ) => number;
  LLVMSymbolLookupCallback: (arg0: Address, arg1: bigint, arg2: Address, arg3: bigint, arg4: Address) => Address;
  LLVMMemoryManagerAllocateCodeSectionCallback: (
    arg0: Address,
    arg1: number,
    arg2: number,
    arg3: number,
    arg4: Address,
  ) => Address;
  LLVMMemoryManagerAllocateDataSectionCallback: (
    arg0: Address,
    arg1: number,
    arg2: number,
    arg3: number,
    arg4: Address,
    arg5: boolean,
  ) => Address;
  LLVMMemoryManagerFinalizeMemoryCallback: (arg0: Address, arg1: Address) => boolean;
  LLVMMemoryManagerDestroyCallback: (arg0: Address) => void;
  LLVMOrcErrorReporterFunction: (arg0: Address, arg1: LLVMErrorRef) => void;
  LLVMOrcMaterializationUnitMaterializeFunction: (arg0: Address, arg1: LLVMOrcMaterializationResponsibilityRef) => void;
  LLVMOrcMaterializationUnitDiscardFunction: (
    arg0: Address,
    arg1: LLVMOrcJITDylibRef,
    arg2: LLVMOrcSymbolStringPoolEntryRef,
  ) => void;
  LLVMOrcMaterializationUnitDestroyFunction: (arg0: Address) => void;
  LLVMOrcCAPIDefinitionGeneratorTryToGenerateFunction: (
    arg0: LLVMOrcDefinitionGeneratorRef,
    arg1: Address,
    arg2: Address,
    arg3: LLVMOrcLookupKind,
    arg4: LLVMOrcJITDylibRef,
    arg5: LLVMOrcJITDylibLookupFlags,
    arg6: Address,
    arg7: number,
  ) => LLVMErrorRef;
  LLVMOrcDisposeCAPIDefinitionGeneratorFunction: (arg0: Address) => void;
  LLVMOrcSymbolPredicate: (arg0: Address, arg1: LLVMOrcSymbolStringPoolEntryRef) => number;
  LLVMOrcGenericIRModuleOperationFunction: (arg0: Address, arg1: LLVMModuleRef) => LLVMErrorRef;
  LLVMOrcIRTransformLayerTransformFunction: (
    arg0: Address,
    arg1: Address,
    arg2: LLVMOrcMaterializationResponsibilityRef,
  ) => LLVMErrorRef;
  LLVMOrcObjectTransformLayerTransformFunction: (arg0: Address, arg1: Address) => LLVMErrorRef;
  LLVMOrcExecutionSessionLookupHandleResultFunction: (
    arg0: LLVMErrorRef,
    arg1: Address,
    arg2: number,
    arg3: Address,
  ) => void;
  LLVMOrcLLJITBuilderObjectLinkingLayerCreatorFunction: (
    arg0: Address,
    arg1: LLVMOrcExecutionSessionRef,
    arg2: Address,
  ) => LLVMOrcObjectLayerRef;
  LLVMMemoryManagerCreateContextCallback: (arg0: Address) => Address;
  LLVMMemoryManagerNotifyTerminatingCallback: (arg0: Address) => void;
}

export const callbackSignatures: Record<keyof Callbacks, string> = {
  LLVMFatalErrorHandler: "void address",
  LLVMDiagnosticHandler: "void address address",
  LLVMYieldCallback: "void address address",
  LLVMOpInfoCallback: "int32 address uint64 uint64 uint64 uint64 int32 address",
  LLVMSymbolLookupCallback: "address address uint64 address uint64 address",
  LLVMMemoryManagerAllocateCodeSectionCallback: "address address address uint32 uint32 address",
  LLVMMemoryManagerAllocateDataSectionCallback: "address address address uint32 uint32 address LLVMBool",
  LLVMMemoryManagerFinalizeMemoryCallback: "LLVMBool address address",
  LLVMMemoryManagerDestroyCallback: "void address",
  LLVMOrcErrorReporterFunction: "void address address",
  LLVMOrcMaterializationUnitMaterializeFunction: "void address address",
  LLVMOrcMaterializationUnitDiscardFunction: "void address address address",
  LLVMOrcMaterializationUnitDestroyFunction: "void address",
  LLVMOrcCAPIDefinitionGeneratorTryToGenerateFunction:
    "address address address address int32 address int32 address address",
  LLVMOrcDisposeCAPIDefinitionGeneratorFunction: "void address",
  LLVMOrcSymbolPredicate: "int32 address address",
  LLVMOrcGenericIRModuleOperationFunction: "address address address",
  LLVMOrcIRTransformLayerTransformFunction: "address address address address",
  LLVMOrcObjectTransformLayerTransformFunction: "address address address",
  LLVMOrcExecutionSessionLookupHandleResultFunction: "void address address address address",
  LLVMOrcLLJITBuilderObjectLinkingLayerCreatorFunction: "address address address address",
  LLVMMemoryManagerCreateContextCallback: "address address",
  LLVMMemoryManagerNotifyTerminatingCallback: "void address",
};
