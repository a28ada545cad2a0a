// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type {
  LLVMMemoryBufferRef,
  LLVMContextRef,
  LLVMModuleRef,
  LLVMErrorRef,
  LLVMTargetMachineRef,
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
  LLVMOrcIRTransformLayerRef,
  LLVMOrcObjectTransformLayerRef,
  LLVMOrcIndirectStubsManagerRef,
  LLVMOrcLazyCallThroughManagerRef,
  LLVMOrcDumpObjectsRef,
  LLVMOrcCSymbolFlagsMapPair,
  LLVMOrcCSymbolMapPair,
  LLVMOrcCSymbolAliasMapPair,
  LLVMOrcCSymbolDependenceGroup,
  LLVMOrcCJITDylibSearchOrderElement,
  LLVMOrcCLookupSetElement,
} from "./types.js";
import type { LLVMOrcLookupKind } from "./enums.js";

const bound = slots(69);

export function LLVMOrcExecutionSessionSetErrorReporter(
  ES: LLVMOrcExecutionSessionRef,
  ReportError: Address,
  Ctx: BufferArgument,
): void {
  (bound[0] ??= bind("LLVMOrcExecutionSessionSetErrorReporter", "void address address pointer"))(ES, ReportError, Ctx);
}

export function LLVMOrcExecutionSessionGetSymbolStringPool(ES: LLVMOrcExecutionSessionRef): LLVMOrcSymbolStringPoolRef {
  return (bound[1] ??= bind("LLVMOrcExecutionSessionGetSymbolStringPool", "address address"))(ES);
}

export function LLVMOrcSymbolStringPoolClearDeadEntries(SSP: LLVMOrcSymbolStringPoolRef): void {
  (bound[2] ??= bind("LLVMOrcSymbolStringPoolClearDeadEntries", "void address"))(SSP);
}

export function LLVMOrcExecutionSessionIntern(
  ES: LLVMOrcExecutionSessionRef,
  Name: StringArgument,
): LLVMOrcSymbolStringPoolEntryRef {
  return (bound[3] ??= bind("LLVMOrcExecutionSessionIntern", "address address string"))(ES, Name);
}

export function LLVMOrcExecutionSessionLookup(
  ES: LLVMOrcExecutionSessionRef,
  K: LLVMOrcLookupKind,
  SearchOrder: readonly LLVMOrcCJITDylibSearchOrderElement[] | BufferArgument,
  SearchOrderSize: number,
  Symbols: readonly LLVMOrcCLookupSetElement[] | BufferArgument,
  SymbolsSize: number,
  HandleResult: Address,
  Ctx: BufferArgument,
): void {
  (bound[4] ??= bind(
    "LLVMOrcExecutionSessionLookup",
    "void address int32 LLVMOrcCJITDylibSearchOrderElement[] address LLVMOrcCLookupSetElement[] address address pointer",
  ))(ES, K, SearchOrder, SearchOrderSize, Symbols, SymbolsSize, HandleResult, Ctx);
}

export function LLVMOrcRetainSymbolStringPoolEntry(S: LLVMOrcSymbolStringPoolEntryRef): void {
  (bound[5] ??= bind("LLVMOrcRetainSymbolStringPoolEntry", "void address"))(S);
}

export function LLVMOrcReleaseSymbolStringPoolEntry(S: LLVMOrcSymbolStringPoolEntryRef): void {
  (bound[6] ??= bind("LLVMOrcReleaseSymbolStringPoolEntry", "void address"))(S);
}

export function LLVMOrcSymbolStringPoolEntryStr(S: LLVMOrcSymbolStringPoolEntryRef): Address {
  return (bound[7] ??= bind("LLVMOrcSymbolStringPoolEntryStr", "address address"))(S);
}

export function LLVMOrcReleaseResourceTracker(RT: LLVMOrcResourceTrackerRef): void {
  (bound[8] ??= bind("LLVMOrcReleaseResourceTracker", "void address"))(RT);
}

export function LLVMOrcResourceTrackerTransferTo(
  SrcRT: LLVMOrcResourceTrackerRef,
  DstRT: LLVMOrcResourceTrackerRef,
): void {
  (bound[9] ??= bind("LLVMOrcResourceTrackerTransferTo", "void address address"))(SrcRT, DstRT);
}

export function LLVMOrcResourceTrackerRemove(RT: LLVMOrcResourceTrackerRef): LLVMErrorRef {
  return (bound[10] ??= bind("LLVMOrcResourceTrackerRemove", "address address"))(RT);
}

export function LLVMOrcDisposeDefinitionGenerator(DG: LLVMOrcDefinitionGeneratorRef): void {
  (bound[11] ??= bind("LLVMOrcDisposeDefinitionGenerator", "void address"))(DG);
}

export function LLVMOrcDisposeMaterializationUnit(MU: LLVMOrcMaterializationUnitRef): void {
  (bound[12] ??= bind("LLVMOrcDisposeMaterializationUnit", "void address"))(MU);
}

export function LLVMOrcCreateCustomMaterializationUnit(
  Name: StringArgument,
  Ctx: BufferArgument,
  Syms: readonly LLVMOrcCSymbolFlagsMapPair[] | BufferArgument,
  NumSyms: number,
  InitSym: LLVMOrcSymbolStringPoolEntryRef,
  Materialize: Address,
  Discard: Address,
  Destroy: Address,
): LLVMOrcMaterializationUnitRef {
  return (bound[13] ??= bind(
    "LLVMOrcCreateCustomMaterializationUnit",
    "address string pointer LLVMOrcCSymbolFlagsMapPair[] address address address address address",
  ))(Name, Ctx, Syms, NumSyms, InitSym, Materialize, Discard, Destroy);
}

export function LLVMOrcAbsoluteSymbols(
  Syms: readonly LLVMOrcCSymbolMapPair[] | BufferArgument,
  NumPairs: number,
): LLVMOrcMaterializationUnitRef {
  return (bound[14] ??= bind("LLVMOrcAbsoluteSymbols", "address LLVMOrcCSymbolMapPair[] address"))(Syms, NumPairs);
}

export function LLVMOrcLazyReexports(
  LCTM: LLVMOrcLazyCallThroughManagerRef,
  ISM: LLVMOrcIndirectStubsManagerRef,
  SourceRef: LLVMOrcJITDylibRef,
  CallableAliases: readonly LLVMOrcCSymbolAliasMapPair[] | BufferArgument,
  NumPairs: number,
): LLVMOrcMaterializationUnitRef {
  return (bound[15] ??= bind(
    "LLVMOrcLazyReexports",
    "address address address address LLVMOrcCSymbolAliasMapPair[] address",
  ))(LCTM, ISM, SourceRef, CallableAliases, NumPairs);
}

export function LLVMOrcDisposeMaterializationResponsibility(MR: LLVMOrcMaterializationResponsibilityRef): void {
  (bound[16] ??= bind("LLVMOrcDisposeMaterializationResponsibility", "void address"))(MR);
}

export function LLVMOrcMaterializationResponsibilityGetTargetDylib(
  MR: LLVMOrcMaterializationResponsibilityRef,
): LLVMOrcJITDylibRef {
  return (bound[17] ??= bind("LLVMOrcMaterializationResponsibilityGetTargetDylib", "address address"))(MR);
}

export function LLVMOrcMaterializationResponsibilityGetExecutionSession(
  MR: LLVMOrcMaterializationResponsibilityRef,
): LLVMOrcExecutionSessionRef {
  return (bound[18] ??= bind("LLVMOrcMaterializationResponsibilityGetExecutionSession", "address address"))(MR);
}

export function LLVMOrcMaterializationResponsibilityGetSymbols(
  MR: LLVMOrcMaterializationResponsibilityRef,
  NumPairs: ArrayArgument<number>,
): Address {
  return (bound[19] ??= bind("LLVMOrcMaterializationResponsibilityGetSymbols", "address address address*"))(
    MR,
    NumPairs,
  );
}

export function LLVMOrcDisposeCSymbolFlagsMap(Pairs: readonly LLVMOrcCSymbolFlagsMapPair[] | BufferArgument): void {
  (bound[20] ??= bind("LLVMOrcDisposeCSymbolFlagsMap", "void LLVMOrcCSymbolFlagsMapPair[]"))(Pairs);
}

export function LLVMOrcMaterializationResponsibilityGetInitializerSymbol(
  MR: LLVMOrcMaterializationResponsibilityRef,
): LLVMOrcSymbolStringPoolEntryRef {
  return (bound[21] ??= bind("LLVMOrcMaterializationResponsibilityGetInitializerSymbol", "address address"))(MR);
}

export function LLVMOrcMaterializationResponsibilityGetRequestedSymbols(
  MR: LLVMOrcMaterializationResponsibilityRef,
  NumSymbols: ArrayArgument<number>,
): Address {
  return (bound[22] ??= bind("LLVMOrcMaterializationResponsibilityGetRequestedSymbols", "address address address*"))(
    MR,
    NumSymbols,
  );
}

export function LLVMOrcDisposeSymbols(Symbols: ArrayArgument<LLVMOrcSymbolStringPoolEntryRef>): void {
  (bound[23] ??= bind("LLVMOrcDisposeSymbols", "void address*"))(Symbols);
}

export function LLVMOrcMaterializationResponsibilityNotifyResolved(
  MR: LLVMOrcMaterializationResponsibilityRef,
  Symbols: readonly LLVMOrcCSymbolMapPair[] | BufferArgument,
  NumPairs: number,
): LLVMErrorRef {
  return (bound[24] ??= bind(
    "LLVMOrcMaterializationResponsibilityNotifyResolved",
    "address address LLVMOrcCSymbolMapPair[] address",
  ))(MR, Symbols, NumPairs);
}

export function LLVMOrcMaterializationResponsibilityNotifyEmitted(
  MR: LLVMOrcMaterializationResponsibilityRef,
  SymbolDepGroups: readonly LLVMOrcCSymbolDependenceGroup[] | BufferArgument,
  NumSymbolDepGroups: number,
): LLVMErrorRef {
  return (bound[25] ??= bind(
    "LLVMOrcMaterializationResponsibilityNotifyEmitted",
    "address address LLVMOrcCSymbolDependenceGroup[] address",
  ))(MR, SymbolDepGroups, NumSymbolDepGroups);
}

export function LLVMOrcMaterializationResponsibilityDefineMaterializing(
  MR: LLVMOrcMaterializationResponsibilityRef,
  Pairs: readonly LLVMOrcCSymbolFlagsMapPair[] | BufferArgument,
  NumPairs: number,
): LLVMErrorRef {
  return (bound[26] ??= bind(
    "LLVMOrcMaterializationResponsibilityDefineMaterializing",
    "address address LLVMOrcCSymbolFlagsMapPair[] address",
  ))(MR, Pairs, NumPairs);
}

export function LLVMOrcMaterializationResponsibilityFailMaterialization(
  MR: LLVMOrcMaterializationResponsibilityRef,
): void {
  (bound[27] ??= bind("LLVMOrcMaterializationResponsibilityFailMaterialization", "void address"))(MR);
}

export function LLVMOrcMaterializationResponsibilityReplace(
  MR: LLVMOrcMaterializationResponsibilityRef,
  MU: LLVMOrcMaterializationUnitRef,
): LLVMErrorRef {
  return (bound[28] ??= bind("LLVMOrcMaterializationResponsibilityReplace", "address address address"))(MR, MU);
}

export function LLVMOrcMaterializationResponsibilityDelegate(
  MR: LLVMOrcMaterializationResponsibilityRef,
  Symbols: ArrayArgument<LLVMOrcSymbolStringPoolEntryRef>,
  NumSymbols: number,
  Result: ArrayArgument<LLVMOrcMaterializationResponsibilityRef>,
): LLVMErrorRef {
  return (bound[29] ??= bind(
    "LLVMOrcMaterializationResponsibilityDelegate",
    "address address address* address address*",
  ))(MR, Symbols, NumSymbols, Result);
}

export function LLVMOrcExecutionSessionCreateBareJITDylib(
  ES: LLVMOrcExecutionSessionRef,
  Name: StringArgument,
): LLVMOrcJITDylibRef {
  return (bound[30] ??= bind("LLVMOrcExecutionSessionCreateBareJITDylib", "address address string"))(ES, Name);
}

export function LLVMOrcExecutionSessionCreateJITDylib(
  ES: LLVMOrcExecutionSessionRef,
  Result: ArrayArgument<LLVMOrcJITDylibRef>,
  Name: StringArgument,
): LLVMErrorRef {
  return (bound[31] ??= bind("LLVMOrcExecutionSessionCreateJITDylib", "address address address* string"))(
    ES,
    Result,
    Name,
  );
}

export function LLVMOrcExecutionSessionGetJITDylibByName(
  ES: LLVMOrcExecutionSessionRef,
  Name: StringArgument,
): LLVMOrcJITDylibRef {
  return (bound[32] ??= bind("LLVMOrcExecutionSessionGetJITDylibByName", "address address string"))(ES, Name);
}

export function LLVMOrcJITDylibCreateResourceTracker(JD: LLVMOrcJITDylibRef): LLVMOrcResourceTrackerRef {
  return (bound[33] ??= bind("LLVMOrcJITDylibCreateResourceTracker", "address address"))(JD);
}

export function LLVMOrcJITDylibGetDefaultResourceTracker(JD: LLVMOrcJITDylibRef): LLVMOrcResourceTrackerRef {
  return (bound[34] ??= bind("LLVMOrcJITDylibGetDefaultResourceTracker", "address address"))(JD);
}

export function LLVMOrcJITDylibDefine(JD: LLVMOrcJITDylibRef, MU: LLVMOrcMaterializationUnitRef): LLVMErrorRef {
  return (bound[35] ??= bind("LLVMOrcJITDylibDefine", "address address address"))(JD, MU);
}

export function LLVMOrcJITDylibClear(JD: LLVMOrcJITDylibRef): LLVMErrorRef {
  return (bound[36] ??= bind("LLVMOrcJITDylibClear", "address address"))(JD);
}

export function LLVMOrcJITDylibAddGenerator(JD: LLVMOrcJITDylibRef, DG: LLVMOrcDefinitionGeneratorRef): void {
  (bound[37] ??= bind("LLVMOrcJITDylibAddGenerator", "void address address"))(JD, DG);
}

export function LLVMOrcCreateCustomCAPIDefinitionGenerator(
  F: Address,
  Ctx: BufferArgument,
  Dispose: Address,
): LLVMOrcDefinitionGeneratorRef {
  return (bound[38] ??= bind("LLVMOrcCreateCustomCAPIDefinitionGenerator", "address address pointer address"))(
    F,
    Ctx,
    Dispose,
  );
}

export function LLVMOrcLookupStateContinueLookup(S: LLVMOrcLookupStateRef, Err: LLVMErrorRef): void {
  (bound[39] ??= bind("LLVMOrcLookupStateContinueLookup", "void address address"))(S, Err);
}

export function LLVMOrcCreateDynamicLibrarySearchGeneratorForProcess(
  Result: ArrayArgument<LLVMOrcDefinitionGeneratorRef>,
  GlobalPrefx: number,
  Filter: Address,
  FilterCtx: BufferArgument,
): LLVMErrorRef {
  return (bound[40] ??= bind(
    "LLVMOrcCreateDynamicLibrarySearchGeneratorForProcess",
    "address address* int8 address pointer",
  ))(Result, GlobalPrefx, Filter, FilterCtx);
}

export function LLVMOrcCreateDynamicLibrarySearchGeneratorForPath(
  Result: ArrayArgument<LLVMOrcDefinitionGeneratorRef>,
  FileName: StringArgument,
  GlobalPrefix: number,
  Filter: Address,
  FilterCtx: BufferArgument,
): LLVMErrorRef {
  return (bound[41] ??= bind(
    "LLVMOrcCreateDynamicLibrarySearchGeneratorForPath",
    "address address* string int8 address pointer",
  ))(Result, FileName, GlobalPrefix, Filter, FilterCtx);
}

export function LLVMOrcCreateNewThreadSafeContext(): LLVMOrcThreadSafeContextRef {
  return (bound[42] ??= bind("LLVMOrcCreateNewThreadSafeContext", "address"))();
}

/** Only in LLVM 19, 20. */
export function LLVMOrcThreadSafeContextGetContext(TSCtx: LLVMOrcThreadSafeContextRef): LLVMContextRef {
  return (bound[43] ??= bind("LLVMOrcThreadSafeContextGetContext", "address address", [19, 20]))(TSCtx);
}

export function LLVMOrcDisposeThreadSafeContext(TSCtx: LLVMOrcThreadSafeContextRef): void {
  (bound[44] ??= bind("LLVMOrcDisposeThreadSafeContext", "void address"))(TSCtx);
}

export function LLVMOrcCreateNewThreadSafeModule(
  M: LLVMModuleRef,
  TSCtx: LLVMOrcThreadSafeContextRef,
): LLVMOrcThreadSafeModuleRef {
  return (bound[45] ??= bind("LLVMOrcCreateNewThreadSafeModule", "address address address"))(M, TSCtx);
}

export function LLVMOrcDisposeThreadSafeModule(TSM: LLVMOrcThreadSafeModuleRef): void {
  (bound[46] ??= bind("LLVMOrcDisposeThreadSafeModule", "void address"))(TSM);
}

export function LLVMOrcThreadSafeModuleWithModuleDo(
  TSM: LLVMOrcThreadSafeModuleRef,
  F: Address,
  Ctx: BufferArgument,
): LLVMErrorRef {
  return (bound[47] ??= bind("LLVMOrcThreadSafeModuleWithModuleDo", "address address address pointer"))(TSM, F, Ctx);
}

export function LLVMOrcJITTargetMachineBuilderDetectHost(
  Result: ArrayArgument<LLVMOrcJITTargetMachineBuilderRef>,
): LLVMErrorRef {
  return (bound[48] ??= bind("LLVMOrcJITTargetMachineBuilderDetectHost", "address address*"))(Result);
}

export function LLVMOrcJITTargetMachineBuilderCreateFromTargetMachine(
  TM: LLVMTargetMachineRef,
): LLVMOrcJITTargetMachineBuilderRef {
  return (bound[49] ??= bind("LLVMOrcJITTargetMachineBuilderCreateFromTargetMachine", "address address"))(TM);
}

export function LLVMOrcDisposeJITTargetMachineBuilder(JTMB: LLVMOrcJITTargetMachineBuilderRef): void {
  (bound[50] ??= bind("LLVMOrcDisposeJITTargetMachineBuilder", "void address"))(JTMB);
}

export function LLVMOrcJITTargetMachineBuilderGetTargetTriple(JTMB: LLVMOrcJITTargetMachineBuilderRef): Address {
  return (bound[51] ??= bind("LLVMOrcJITTargetMachineBuilderGetTargetTriple", "address address"))(JTMB);
}

export function LLVMOrcJITTargetMachineBuilderSetTargetTriple(
  JTMB: LLVMOrcJITTargetMachineBuilderRef,
  TargetTriple: StringArgument,
): void {
  (bound[52] ??= bind("LLVMOrcJITTargetMachineBuilderSetTargetTriple", "void address string"))(JTMB, TargetTriple);
}

export function LLVMOrcObjectLayerAddObjectFile(
  ObjLayer: LLVMOrcObjectLayerRef,
  JD: LLVMOrcJITDylibRef,
  ObjBuffer: LLVMMemoryBufferRef,
): LLVMErrorRef {
  return (bound[53] ??= bind("LLVMOrcObjectLayerAddObjectFile", "address address address address"))(
    ObjLayer,
    JD,
    ObjBuffer,
  );
}

export function LLVMOrcObjectLayerAddObjectFileWithRT(
  ObjLayer: LLVMOrcObjectLayerRef,
  RT: LLVMOrcResourceTrackerRef,
  ObjBuffer: LLVMMemoryBufferRef,
): LLVMErrorRef {
  return (bound[54] ??= bind("LLVMOrcObjectLayerAddObjectFileWithRT", "address address address address"))(
    ObjLayer,
    RT,
    ObjBuffer,
  );
}

export function LLVMOrcObjectLayerEmit(
  ObjLayer: LLVMOrcObjectLayerRef,
  R: LLVMOrcMaterializationResponsibilityRef,
  ObjBuffer: LLVMMemoryBufferRef,
): void {
  (bound[55] ??= bind("LLVMOrcObjectLayerEmit", "void address address address"))(ObjLayer, R, ObjBuffer);
}

export function LLVMOrcDisposeObjectLayer(ObjLayer: LLVMOrcObjectLayerRef): void {
  (bound[56] ??= bind("LLVMOrcDisposeObjectLayer", "void address"))(ObjLayer);
}

export function LLVMOrcIRTransformLayerEmit(
  IRTransformLayer: LLVMOrcIRTransformLayerRef,
  MR: LLVMOrcMaterializationResponsibilityRef,
  TSM: LLVMOrcThreadSafeModuleRef,
): void {
  (bound[57] ??= bind("LLVMOrcIRTransformLayerEmit", "void address address address"))(IRTransformLayer, MR, TSM);
}

export function LLVMOrcIRTransformLayerSetTransform(
  IRTransformLayer: LLVMOrcIRTransformLayerRef,
  TransformFunction: Address,
  Ctx: BufferArgument,
): void {
  (bound[58] ??= bind("LLVMOrcIRTransformLayerSetTransform", "void address address pointer"))(
    IRTransformLayer,
    TransformFunction,
    Ctx,
  );
}

export function LLVMOrcObjectTransformLayerSetTransform(
  ObjTransformLayer: LLVMOrcObjectTransformLayerRef,
  TransformFunction: Address,
  Ctx: BufferArgument,
): void {
  (bound[59] ??= bind("LLVMOrcObjectTransformLayerSetTransform", "void address address pointer"))(
    ObjTransformLayer,
    TransformFunction,
    Ctx,
  );
}

export function LLVMOrcCreateLocalIndirectStubsManager(TargetTriple: StringArgument): LLVMOrcIndirectStubsManagerRef {
  return (bound[60] ??= bind("LLVMOrcCreateLocalIndirectStubsManager", "address string"))(TargetTriple);
}

export function LLVMOrcDisposeIndirectStubsManager(ISM: LLVMOrcIndirectStubsManagerRef): void {
  (bound[61] ??= bind("LLVMOrcDisposeIndirectStubsManager", "void address"))(ISM);
}

export function LLVMOrcCreateLocalLazyCallThroughManager(
  TargetTriple: StringArgument,
  ES: LLVMOrcExecutionSessionRef,
  ErrorHandlerAddr: number | bigint,
  LCTM: ArrayArgument<LLVMOrcLazyCallThroughManagerRef>,
): LLVMErrorRef {
  return (bound[62] ??= bind("LLVMOrcCreateLocalLazyCallThroughManager", "address string address uint64 address*"))(
    TargetTriple,
    ES,
    ErrorHandlerAddr,
    LCTM,
  );
}

export function LLVMOrcDisposeLazyCallThroughManager(LCTM: LLVMOrcLazyCallThroughManagerRef): void {
  (bound[63] ??= bind("LLVMOrcDisposeLazyCallThroughManager", "void address"))(LCTM);
}

export function LLVMOrcCreateDumpObjects(
  DumpDir: StringArgument,
  IdentifierOverride: StringArgument,
): LLVMOrcDumpObjectsRef {
  return (bound[64] ??= bind("LLVMOrcCreateDumpObjects", "address string string"))(DumpDir, IdentifierOverride);
}

export function LLVMOrcDisposeDumpObjects(DumpObjects: LLVMOrcDumpObjectsRef): void {
  (bound[65] ??= bind("LLVMOrcDisposeDumpObjects", "void address"))(DumpObjects);
}

export function LLVMOrcDumpObjects_CallOperator(
  DumpObjects: LLVMOrcDumpObjectsRef,
  ObjBuffer: ArrayArgument<LLVMMemoryBufferRef>,
): LLVMErrorRef {
  return (bound[66] ??= bind("LLVMOrcDumpObjects_CallOperator", "address address address*"))(DumpObjects, ObjBuffer);
}

/** Only in LLVM 21, 22, 23. */
export function LLVMOrcCreateStaticLibrarySearchGeneratorForPath(
  Result: ArrayArgument<LLVMOrcDefinitionGeneratorRef>,
  ObjLayer: LLVMOrcObjectLayerRef,
  FileName: StringArgument,
): LLVMErrorRef {
  return (bound[67] ??= bind(
    "LLVMOrcCreateStaticLibrarySearchGeneratorForPath",
    "address address* address string",
    [21, 22, 23],
  ))(Result, ObjLayer, FileName);
}

/** Only in LLVM 21, 22, 23. */
export function LLVMOrcCreateNewThreadSafeContextFromLLVMContext(Ctx: LLVMContextRef): LLVMOrcThreadSafeContextRef {
  return (bound[68] ??= bind("LLVMOrcCreateNewThreadSafeContextFromLLVMContext", "address address", [21, 22, 23]))(Ctx);
}
