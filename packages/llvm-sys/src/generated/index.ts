// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
export * from "./analysis.js";
export * from "./bit-reader.js";
export * from "./bit-writer.js";
export * from "./comdat.js";
export * from "./core.js";
export * from "./debug-info.js";
export * from "./disassembler.js";
export * from "./enums.js";
export * from "./error.js";
export * from "./error-handling.js";
export * from "./execution-engine.js";
export * from "./ir-reader.js";
export * from "./linker.js";
export * from "./lljit.js";
export * from "./lljit-utils.js";
export * from "./object.js";
export * from "./orc.js";
export * from "./orc-ee.js";
export * from "./pass-builder.js";
export * from "./remarks.js";
export * from "./support.js";
export * from "./target.js";
export * from "./target-machine.js";
export type {
  Callbacks,
  Structs,
  LLVMMemoryBufferRef,
  LLVMContextRef,
  LLVMModuleRef,
  LLVMTypeRef,
  LLVMValueRef,
  LLVMBasicBlockRef,
  LLVMMetadataRef,
  LLVMNamedMDNodeRef,
  LLVMBuilderRef,
  LLVMDIBuilderRef,
  LLVMModuleProviderRef,
  LLVMPassManagerRef,
  LLVMUseRef,
  LLVMOperandBundleRef,
  LLVMAttributeRef,
  LLVMDiagnosticInfoRef,
  LLVMComdatRef,
  LLVMJITEventListenerRef,
  LLVMBinaryRef,
  LLVMDbgRecordRef,
  LLVMDisasmContextRef,
  LLVMErrorRef,
  LLVMTargetDataRef,
  LLVMTargetLibraryInfoRef,
  LLVMTargetMachineOptionsRef,
  LLVMTargetMachineRef,
  LLVMTargetRef,
  LLVMGenericValueRef,
  LLVMExecutionEngineRef,
  LLVMMCJITMemoryManagerRef,
  LLVMOrcExecutionSessionRef,
  LLVMOrcSymbolStringPoolRef,
  LLVMOrcSymbolStringPoolEntryRef,
  LLVMOrcJITDylibRef,
  LLVMOrcMaterializationUnitRef,
  LLVMOrcMaterializationResponsibilityRef,
  LLVMOrcResourceTrackerRef,
  LLVMOrcDefinitionGeneratorRef,
  LLVMOrcLookupStateRef,
  LLVMOrcThreadSafeContextRef,
  LLVMOrcThreadSafeModuleRef,
  LLVMOrcJITTargetMachineBuilderRef,
  LLVMOrcObjectLayerRef,
  LLVMOrcObjectLinkingLayerRef,
  LLVMOrcIRTransformLayerRef,
  LLVMOrcObjectTransformLayerRef,
  LLVMOrcIndirectStubsManagerRef,
  LLVMOrcLazyCallThroughManagerRef,
  LLVMOrcDumpObjectsRef,
  LLVMOrcLLJITBuilderRef,
  LLVMOrcLLJITRef,
  LLVMSectionIteratorRef,
  LLVMSymbolIteratorRef,
  LLVMRelocationIteratorRef,
  LLVMObjectFileRef,
  LLVMRemarkStringRef,
  LLVMRemarkDebugLocRef,
  LLVMRemarkArgRef,
  LLVMRemarkEntryRef,
  LLVMRemarkParserRef,
  LLVMPassBuilderOptionsRef,
  LLVMOpInfoSymbol1,
  LLVMOpInfo1,
  LLVMMCJITCompilerOptions,
  LLVMJITSymbolFlags,
  LLVMJITEvaluatedSymbol,
  LLVMOrcCSymbolFlagsMapPair,
  LLVMOrcCSymbolMapPair,
  LLVMOrcCSymbolAliasMapEntry,
  LLVMOrcCSymbolAliasMapPair,
  LLVMOrcCSymbolsList,
  LLVMOrcCDependenceMapPair,
  LLVMOrcCSymbolDependenceGroup,
  LLVMOrcCJITDylibSearchOrderElement,
  LLVMOrcCLookupSetElement,
} from "./types.js";
