// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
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

let _LLVMOrcExecutionSessionSetErrorReporter: Bound;
export function LLVMOrcExecutionSessionSetErrorReporter(
  ES: LLVMOrcExecutionSessionRef,
  ReportError: Address,
  Ctx: BufferArgument,
): void {
  (_LLVMOrcExecutionSessionSetErrorReporter ??= bind(
    "LLVMOrcExecutionSessionSetErrorReporter",
    "void address address pointer",
  ))(ES, ReportError, Ctx);
}

let _LLVMOrcExecutionSessionGetSymbolStringPool: Bound;
export function LLVMOrcExecutionSessionGetSymbolStringPool(ES: LLVMOrcExecutionSessionRef): LLVMOrcSymbolStringPoolRef {
  return (_LLVMOrcExecutionSessionGetSymbolStringPool ??= bind(
    "LLVMOrcExecutionSessionGetSymbolStringPool",
    "address address",
  ))(ES);
}

let _LLVMOrcSymbolStringPoolClearDeadEntries: Bound;
export function LLVMOrcSymbolStringPoolClearDeadEntries(SSP: LLVMOrcSymbolStringPoolRef): void {
  (_LLVMOrcSymbolStringPoolClearDeadEntries ??= bind("LLVMOrcSymbolStringPoolClearDeadEntries", "void address"))(SSP);
}

let _LLVMOrcExecutionSessionIntern: Bound;
export function LLVMOrcExecutionSessionIntern(
  ES: LLVMOrcExecutionSessionRef,
  Name: StringArgument,
): LLVMOrcSymbolStringPoolEntryRef {
  return (_LLVMOrcExecutionSessionIntern ??= bind("LLVMOrcExecutionSessionIntern", "address address string"))(ES, Name);
}

let _LLVMOrcExecutionSessionLookup: Bound;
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
  (_LLVMOrcExecutionSessionLookup ??= bind(
    "LLVMOrcExecutionSessionLookup",
    "void address int32 LLVMOrcCJITDylibSearchOrderElement[] address LLVMOrcCLookupSetElement[] address address pointer",
  ))(ES, K, SearchOrder, SearchOrderSize, Symbols, SymbolsSize, HandleResult, Ctx);
}

let _LLVMOrcRetainSymbolStringPoolEntry: Bound;
export function LLVMOrcRetainSymbolStringPoolEntry(S: LLVMOrcSymbolStringPoolEntryRef): void {
  (_LLVMOrcRetainSymbolStringPoolEntry ??= bind("LLVMOrcRetainSymbolStringPoolEntry", "void address"))(S);
}

let _LLVMOrcReleaseSymbolStringPoolEntry: Bound;
export function LLVMOrcReleaseSymbolStringPoolEntry(S: LLVMOrcSymbolStringPoolEntryRef): void {
  (_LLVMOrcReleaseSymbolStringPoolEntry ??= bind("LLVMOrcReleaseSymbolStringPoolEntry", "void address"))(S);
}

let _LLVMOrcSymbolStringPoolEntryStr: Bound;
export function LLVMOrcSymbolStringPoolEntryStr(S: LLVMOrcSymbolStringPoolEntryRef): Address {
  return (_LLVMOrcSymbolStringPoolEntryStr ??= bind("LLVMOrcSymbolStringPoolEntryStr", "address address"))(S);
}

let _LLVMOrcReleaseResourceTracker: Bound;
export function LLVMOrcReleaseResourceTracker(RT: LLVMOrcResourceTrackerRef): void {
  (_LLVMOrcReleaseResourceTracker ??= bind("LLVMOrcReleaseResourceTracker", "void address"))(RT);
}

let _LLVMOrcResourceTrackerTransferTo: Bound;
export function LLVMOrcResourceTrackerTransferTo(
  SrcRT: LLVMOrcResourceTrackerRef,
  DstRT: LLVMOrcResourceTrackerRef,
): void {
  (_LLVMOrcResourceTrackerTransferTo ??= bind("LLVMOrcResourceTrackerTransferTo", "void address address"))(
    SrcRT,
    DstRT,
  );
}

let _LLVMOrcResourceTrackerRemove: Bound;
export function LLVMOrcResourceTrackerRemove(RT: LLVMOrcResourceTrackerRef): LLVMErrorRef {
  return (_LLVMOrcResourceTrackerRemove ??= bind("LLVMOrcResourceTrackerRemove", "address address"))(RT);
}

let _LLVMOrcDisposeDefinitionGenerator: Bound;
export function LLVMOrcDisposeDefinitionGenerator(DG: LLVMOrcDefinitionGeneratorRef): void {
  (_LLVMOrcDisposeDefinitionGenerator ??= bind("LLVMOrcDisposeDefinitionGenerator", "void address"))(DG);
}

let _LLVMOrcDisposeMaterializationUnit: Bound;
export function LLVMOrcDisposeMaterializationUnit(MU: LLVMOrcMaterializationUnitRef): void {
  (_LLVMOrcDisposeMaterializationUnit ??= bind("LLVMOrcDisposeMaterializationUnit", "void address"))(MU);
}

let _LLVMOrcCreateCustomMaterializationUnit: Bound;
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
  return (_LLVMOrcCreateCustomMaterializationUnit ??= bind(
    "LLVMOrcCreateCustomMaterializationUnit",
    "address string pointer LLVMOrcCSymbolFlagsMapPair[] address address address address address",
  ))(Name, Ctx, Syms, NumSyms, InitSym, Materialize, Discard, Destroy);
}

let _LLVMOrcAbsoluteSymbols: Bound;
export function LLVMOrcAbsoluteSymbols(
  Syms: readonly LLVMOrcCSymbolMapPair[] | BufferArgument,
  NumPairs: number,
): LLVMOrcMaterializationUnitRef {
  return (_LLVMOrcAbsoluteSymbols ??= bind("LLVMOrcAbsoluteSymbols", "address LLVMOrcCSymbolMapPair[] address"))(
    Syms,
    NumPairs,
  );
}

let _LLVMOrcLazyReexports: Bound;
export function LLVMOrcLazyReexports(
  LCTM: LLVMOrcLazyCallThroughManagerRef,
  ISM: LLVMOrcIndirectStubsManagerRef,
  SourceRef: LLVMOrcJITDylibRef,
  CallableAliases: readonly LLVMOrcCSymbolAliasMapPair[] | BufferArgument,
  NumPairs: number,
): LLVMOrcMaterializationUnitRef {
  return (_LLVMOrcLazyReexports ??= bind(
    "LLVMOrcLazyReexports",
    "address address address address LLVMOrcCSymbolAliasMapPair[] address",
  ))(LCTM, ISM, SourceRef, CallableAliases, NumPairs);
}

let _LLVMOrcDisposeMaterializationResponsibility: Bound;
export function LLVMOrcDisposeMaterializationResponsibility(MR: LLVMOrcMaterializationResponsibilityRef): void {
  (_LLVMOrcDisposeMaterializationResponsibility ??= bind(
    "LLVMOrcDisposeMaterializationResponsibility",
    "void address",
  ))(MR);
}

let _LLVMOrcMaterializationResponsibilityGetTargetDylib: Bound;
export function LLVMOrcMaterializationResponsibilityGetTargetDylib(
  MR: LLVMOrcMaterializationResponsibilityRef,
): LLVMOrcJITDylibRef {
  return (_LLVMOrcMaterializationResponsibilityGetTargetDylib ??= bind(
    "LLVMOrcMaterializationResponsibilityGetTargetDylib",
    "address address",
  ))(MR);
}

let _LLVMOrcMaterializationResponsibilityGetExecutionSession: Bound;
export function LLVMOrcMaterializationResponsibilityGetExecutionSession(
  MR: LLVMOrcMaterializationResponsibilityRef,
): LLVMOrcExecutionSessionRef {
  return (_LLVMOrcMaterializationResponsibilityGetExecutionSession ??= bind(
    "LLVMOrcMaterializationResponsibilityGetExecutionSession",
    "address address",
  ))(MR);
}

let _LLVMOrcMaterializationResponsibilityGetSymbols: Bound;
export function LLVMOrcMaterializationResponsibilityGetSymbols(
  MR: LLVMOrcMaterializationResponsibilityRef,
  NumPairs: ArrayArgument<number>,
): Address {
  return (_LLVMOrcMaterializationResponsibilityGetSymbols ??= bind(
    "LLVMOrcMaterializationResponsibilityGetSymbols",
    "address address address*",
  ))(MR, NumPairs);
}

let _LLVMOrcDisposeCSymbolFlagsMap: Bound;
export function LLVMOrcDisposeCSymbolFlagsMap(Pairs: readonly LLVMOrcCSymbolFlagsMapPair[] | BufferArgument): void {
  (_LLVMOrcDisposeCSymbolFlagsMap ??= bind("LLVMOrcDisposeCSymbolFlagsMap", "void LLVMOrcCSymbolFlagsMapPair[]"))(
    Pairs,
  );
}

let _LLVMOrcMaterializationResponsibilityGetInitializerSymbol: Bound;
export function LLVMOrcMaterializationResponsibilityGetInitializerSymbol(
  MR: LLVMOrcMaterializationResponsibilityRef,
): LLVMOrcSymbolStringPoolEntryRef {
  return (_LLVMOrcMaterializationResponsibilityGetInitializerSymbol ??= bind(
    "LLVMOrcMaterializationResponsibilityGetInitializerSymbol",
    "address address",
  ))(MR);
}

let _LLVMOrcMaterializationResponsibilityGetRequestedSymbols: Bound;
export function LLVMOrcMaterializationResponsibilityGetRequestedSymbols(
  MR: LLVMOrcMaterializationResponsibilityRef,
  NumSymbols: ArrayArgument<number>,
): Address {
  return (_LLVMOrcMaterializationResponsibilityGetRequestedSymbols ??= bind(
    "LLVMOrcMaterializationResponsibilityGetRequestedSymbols",
    "address address address*",
  ))(MR, NumSymbols);
}

let _LLVMOrcDisposeSymbols: Bound;
export function LLVMOrcDisposeSymbols(Symbols: ArrayArgument<LLVMOrcSymbolStringPoolEntryRef>): void {
  (_LLVMOrcDisposeSymbols ??= bind("LLVMOrcDisposeSymbols", "void address*"))(Symbols);
}

let _LLVMOrcMaterializationResponsibilityNotifyResolved: Bound;
export function LLVMOrcMaterializationResponsibilityNotifyResolved(
  MR: LLVMOrcMaterializationResponsibilityRef,
  Symbols: readonly LLVMOrcCSymbolMapPair[] | BufferArgument,
  NumPairs: number,
): LLVMErrorRef {
  return (_LLVMOrcMaterializationResponsibilityNotifyResolved ??= bind(
    "LLVMOrcMaterializationResponsibilityNotifyResolved",
    "address address LLVMOrcCSymbolMapPair[] address",
  ))(MR, Symbols, NumPairs);
}

let _LLVMOrcMaterializationResponsibilityNotifyEmitted: Bound;
export function LLVMOrcMaterializationResponsibilityNotifyEmitted(
  MR: LLVMOrcMaterializationResponsibilityRef,
  SymbolDepGroups: readonly LLVMOrcCSymbolDependenceGroup[] | BufferArgument,
  NumSymbolDepGroups: number,
): LLVMErrorRef {
  return (_LLVMOrcMaterializationResponsibilityNotifyEmitted ??= bind(
    "LLVMOrcMaterializationResponsibilityNotifyEmitted",
    "address address LLVMOrcCSymbolDependenceGroup[] address",
  ))(MR, SymbolDepGroups, NumSymbolDepGroups);
}

let _LLVMOrcMaterializationResponsibilityDefineMaterializing: Bound;
export function LLVMOrcMaterializationResponsibilityDefineMaterializing(
  MR: LLVMOrcMaterializationResponsibilityRef,
  Pairs: readonly LLVMOrcCSymbolFlagsMapPair[] | BufferArgument,
  NumPairs: number,
): LLVMErrorRef {
  return (_LLVMOrcMaterializationResponsibilityDefineMaterializing ??= bind(
    "LLVMOrcMaterializationResponsibilityDefineMaterializing",
    "address address LLVMOrcCSymbolFlagsMapPair[] address",
  ))(MR, Pairs, NumPairs);
}

let _LLVMOrcMaterializationResponsibilityFailMaterialization: Bound;
export function LLVMOrcMaterializationResponsibilityFailMaterialization(
  MR: LLVMOrcMaterializationResponsibilityRef,
): void {
  (_LLVMOrcMaterializationResponsibilityFailMaterialization ??= bind(
    "LLVMOrcMaterializationResponsibilityFailMaterialization",
    "void address",
  ))(MR);
}

let _LLVMOrcMaterializationResponsibilityReplace: Bound;
export function LLVMOrcMaterializationResponsibilityReplace(
  MR: LLVMOrcMaterializationResponsibilityRef,
  MU: LLVMOrcMaterializationUnitRef,
): LLVMErrorRef {
  return (_LLVMOrcMaterializationResponsibilityReplace ??= bind(
    "LLVMOrcMaterializationResponsibilityReplace",
    "address address address",
  ))(MR, MU);
}

let _LLVMOrcMaterializationResponsibilityDelegate: Bound;
export function LLVMOrcMaterializationResponsibilityDelegate(
  MR: LLVMOrcMaterializationResponsibilityRef,
  Symbols: ArrayArgument<LLVMOrcSymbolStringPoolEntryRef>,
  NumSymbols: number,
  Result: ArrayArgument<LLVMOrcMaterializationResponsibilityRef>,
): LLVMErrorRef {
  return (_LLVMOrcMaterializationResponsibilityDelegate ??= bind(
    "LLVMOrcMaterializationResponsibilityDelegate",
    "address address address* address address*",
  ))(MR, Symbols, NumSymbols, Result);
}

let _LLVMOrcExecutionSessionCreateBareJITDylib: Bound;
export function LLVMOrcExecutionSessionCreateBareJITDylib(
  ES: LLVMOrcExecutionSessionRef,
  Name: StringArgument,
): LLVMOrcJITDylibRef {
  return (_LLVMOrcExecutionSessionCreateBareJITDylib ??= bind(
    "LLVMOrcExecutionSessionCreateBareJITDylib",
    "address address string",
  ))(ES, Name);
}

let _LLVMOrcExecutionSessionCreateJITDylib: Bound;
export function LLVMOrcExecutionSessionCreateJITDylib(
  ES: LLVMOrcExecutionSessionRef,
  Result: ArrayArgument<LLVMOrcJITDylibRef>,
  Name: StringArgument,
): LLVMErrorRef {
  return (_LLVMOrcExecutionSessionCreateJITDylib ??= bind(
    "LLVMOrcExecutionSessionCreateJITDylib",
    "address address address* string",
  ))(ES, Result, Name);
}

let _LLVMOrcExecutionSessionGetJITDylibByName: Bound;
export function LLVMOrcExecutionSessionGetJITDylibByName(
  ES: LLVMOrcExecutionSessionRef,
  Name: StringArgument,
): LLVMOrcJITDylibRef {
  return (_LLVMOrcExecutionSessionGetJITDylibByName ??= bind(
    "LLVMOrcExecutionSessionGetJITDylibByName",
    "address address string",
  ))(ES, Name);
}

let _LLVMOrcJITDylibCreateResourceTracker: Bound;
export function LLVMOrcJITDylibCreateResourceTracker(JD: LLVMOrcJITDylibRef): LLVMOrcResourceTrackerRef {
  return (_LLVMOrcJITDylibCreateResourceTracker ??= bind("LLVMOrcJITDylibCreateResourceTracker", "address address"))(
    JD,
  );
}

let _LLVMOrcJITDylibGetDefaultResourceTracker: Bound;
export function LLVMOrcJITDylibGetDefaultResourceTracker(JD: LLVMOrcJITDylibRef): LLVMOrcResourceTrackerRef {
  return (_LLVMOrcJITDylibGetDefaultResourceTracker ??= bind(
    "LLVMOrcJITDylibGetDefaultResourceTracker",
    "address address",
  ))(JD);
}

let _LLVMOrcJITDylibDefine: Bound;
export function LLVMOrcJITDylibDefine(JD: LLVMOrcJITDylibRef, MU: LLVMOrcMaterializationUnitRef): LLVMErrorRef {
  return (_LLVMOrcJITDylibDefine ??= bind("LLVMOrcJITDylibDefine", "address address address"))(JD, MU);
}

let _LLVMOrcJITDylibClear: Bound;
export function LLVMOrcJITDylibClear(JD: LLVMOrcJITDylibRef): LLVMErrorRef {
  return (_LLVMOrcJITDylibClear ??= bind("LLVMOrcJITDylibClear", "address address"))(JD);
}

let _LLVMOrcJITDylibAddGenerator: Bound;
export function LLVMOrcJITDylibAddGenerator(JD: LLVMOrcJITDylibRef, DG: LLVMOrcDefinitionGeneratorRef): void {
  (_LLVMOrcJITDylibAddGenerator ??= bind("LLVMOrcJITDylibAddGenerator", "void address address"))(JD, DG);
}

let _LLVMOrcCreateCustomCAPIDefinitionGenerator: Bound;
export function LLVMOrcCreateCustomCAPIDefinitionGenerator(
  F: Address,
  Ctx: BufferArgument,
  Dispose: Address,
): LLVMOrcDefinitionGeneratorRef {
  return (_LLVMOrcCreateCustomCAPIDefinitionGenerator ??= bind(
    "LLVMOrcCreateCustomCAPIDefinitionGenerator",
    "address address pointer address",
  ))(F, Ctx, Dispose);
}

let _LLVMOrcLookupStateContinueLookup: Bound;
export function LLVMOrcLookupStateContinueLookup(S: LLVMOrcLookupStateRef, Err: LLVMErrorRef): void {
  (_LLVMOrcLookupStateContinueLookup ??= bind("LLVMOrcLookupStateContinueLookup", "void address address"))(S, Err);
}

let _LLVMOrcCreateDynamicLibrarySearchGeneratorForProcess: Bound;
export function LLVMOrcCreateDynamicLibrarySearchGeneratorForProcess(
  Result: ArrayArgument<LLVMOrcDefinitionGeneratorRef>,
  GlobalPrefx: number,
  Filter: Address,
  FilterCtx: BufferArgument,
): LLVMErrorRef {
  return (_LLVMOrcCreateDynamicLibrarySearchGeneratorForProcess ??= bind(
    "LLVMOrcCreateDynamicLibrarySearchGeneratorForProcess",
    "address address* int8 address pointer",
  ))(Result, GlobalPrefx, Filter, FilterCtx);
}

let _LLVMOrcCreateDynamicLibrarySearchGeneratorForPath: Bound;
export function LLVMOrcCreateDynamicLibrarySearchGeneratorForPath(
  Result: ArrayArgument<LLVMOrcDefinitionGeneratorRef>,
  FileName: StringArgument,
  GlobalPrefix: number,
  Filter: Address,
  FilterCtx: BufferArgument,
): LLVMErrorRef {
  return (_LLVMOrcCreateDynamicLibrarySearchGeneratorForPath ??= bind(
    "LLVMOrcCreateDynamicLibrarySearchGeneratorForPath",
    "address address* string int8 address pointer",
  ))(Result, FileName, GlobalPrefix, Filter, FilterCtx);
}

let _LLVMOrcCreateNewThreadSafeContext: Bound;
export function LLVMOrcCreateNewThreadSafeContext(): LLVMOrcThreadSafeContextRef {
  return (_LLVMOrcCreateNewThreadSafeContext ??= bind("LLVMOrcCreateNewThreadSafeContext", "address"))();
}

let _LLVMOrcThreadSafeContextGetContext: Bound;
/** Only in LLVM 19, 20. */
export function LLVMOrcThreadSafeContextGetContext(TSCtx: LLVMOrcThreadSafeContextRef): LLVMContextRef {
  return (_LLVMOrcThreadSafeContextGetContext ??= bind(
    "LLVMOrcThreadSafeContextGetContext",
    "address address",
    [19, 20],
  ))(TSCtx);
}

let _LLVMOrcDisposeThreadSafeContext: Bound;
export function LLVMOrcDisposeThreadSafeContext(TSCtx: LLVMOrcThreadSafeContextRef): void {
  (_LLVMOrcDisposeThreadSafeContext ??= bind("LLVMOrcDisposeThreadSafeContext", "void address"))(TSCtx);
}

let _LLVMOrcCreateNewThreadSafeModule: Bound;
export function LLVMOrcCreateNewThreadSafeModule(
  M: LLVMModuleRef,
  TSCtx: LLVMOrcThreadSafeContextRef,
): LLVMOrcThreadSafeModuleRef {
  return (_LLVMOrcCreateNewThreadSafeModule ??= bind("LLVMOrcCreateNewThreadSafeModule", "address address address"))(
    M,
    TSCtx,
  );
}

let _LLVMOrcDisposeThreadSafeModule: Bound;
export function LLVMOrcDisposeThreadSafeModule(TSM: LLVMOrcThreadSafeModuleRef): void {
  (_LLVMOrcDisposeThreadSafeModule ??= bind("LLVMOrcDisposeThreadSafeModule", "void address"))(TSM);
}

let _LLVMOrcThreadSafeModuleWithModuleDo: Bound;
export function LLVMOrcThreadSafeModuleWithModuleDo(
  TSM: LLVMOrcThreadSafeModuleRef,
  F: Address,
  Ctx: BufferArgument,
): LLVMErrorRef {
  return (_LLVMOrcThreadSafeModuleWithModuleDo ??= bind(
    "LLVMOrcThreadSafeModuleWithModuleDo",
    "address address address pointer",
  ))(TSM, F, Ctx);
}

let _LLVMOrcJITTargetMachineBuilderDetectHost: Bound;
export function LLVMOrcJITTargetMachineBuilderDetectHost(
  Result: ArrayArgument<LLVMOrcJITTargetMachineBuilderRef>,
): LLVMErrorRef {
  return (_LLVMOrcJITTargetMachineBuilderDetectHost ??= bind(
    "LLVMOrcJITTargetMachineBuilderDetectHost",
    "address address*",
  ))(Result);
}

let _LLVMOrcJITTargetMachineBuilderCreateFromTargetMachine: Bound;
export function LLVMOrcJITTargetMachineBuilderCreateFromTargetMachine(
  TM: LLVMTargetMachineRef,
): LLVMOrcJITTargetMachineBuilderRef {
  return (_LLVMOrcJITTargetMachineBuilderCreateFromTargetMachine ??= bind(
    "LLVMOrcJITTargetMachineBuilderCreateFromTargetMachine",
    "address address",
  ))(TM);
}

let _LLVMOrcDisposeJITTargetMachineBuilder: Bound;
export function LLVMOrcDisposeJITTargetMachineBuilder(JTMB: LLVMOrcJITTargetMachineBuilderRef): void {
  (_LLVMOrcDisposeJITTargetMachineBuilder ??= bind("LLVMOrcDisposeJITTargetMachineBuilder", "void address"))(JTMB);
}

let _LLVMOrcJITTargetMachineBuilderGetTargetTriple: Bound;
export function LLVMOrcJITTargetMachineBuilderGetTargetTriple(JTMB: LLVMOrcJITTargetMachineBuilderRef): Address {
  return (_LLVMOrcJITTargetMachineBuilderGetTargetTriple ??= bind(
    "LLVMOrcJITTargetMachineBuilderGetTargetTriple",
    "address address",
  ))(JTMB);
}

let _LLVMOrcJITTargetMachineBuilderSetTargetTriple: Bound;
export function LLVMOrcJITTargetMachineBuilderSetTargetTriple(
  JTMB: LLVMOrcJITTargetMachineBuilderRef,
  TargetTriple: StringArgument,
): void {
  (_LLVMOrcJITTargetMachineBuilderSetTargetTriple ??= bind(
    "LLVMOrcJITTargetMachineBuilderSetTargetTriple",
    "void address string",
  ))(JTMB, TargetTriple);
}

let _LLVMOrcObjectLayerAddObjectFile: Bound;
export function LLVMOrcObjectLayerAddObjectFile(
  ObjLayer: LLVMOrcObjectLayerRef,
  JD: LLVMOrcJITDylibRef,
  ObjBuffer: LLVMMemoryBufferRef,
): LLVMErrorRef {
  return (_LLVMOrcObjectLayerAddObjectFile ??= bind(
    "LLVMOrcObjectLayerAddObjectFile",
    "address address address address",
  ))(ObjLayer, JD, ObjBuffer);
}

let _LLVMOrcObjectLayerAddObjectFileWithRT: Bound;
export function LLVMOrcObjectLayerAddObjectFileWithRT(
  ObjLayer: LLVMOrcObjectLayerRef,
  RT: LLVMOrcResourceTrackerRef,
  ObjBuffer: LLVMMemoryBufferRef,
): LLVMErrorRef {
  return (_LLVMOrcObjectLayerAddObjectFileWithRT ??= bind(
    "LLVMOrcObjectLayerAddObjectFileWithRT",
    "address address address address",
  ))(ObjLayer, RT, ObjBuffer);
}

let _LLVMOrcObjectLayerEmit: Bound;
export function LLVMOrcObjectLayerEmit(
  ObjLayer: LLVMOrcObjectLayerRef,
  R: LLVMOrcMaterializationResponsibilityRef,
  ObjBuffer: LLVMMemoryBufferRef,
): void {
  (_LLVMOrcObjectLayerEmit ??= bind("LLVMOrcObjectLayerEmit", "void address address address"))(ObjLayer, R, ObjBuffer);
}

let _LLVMOrcDisposeObjectLayer: Bound;
export function LLVMOrcDisposeObjectLayer(ObjLayer: LLVMOrcObjectLayerRef): void {
  (_LLVMOrcDisposeObjectLayer ??= bind("LLVMOrcDisposeObjectLayer", "void address"))(ObjLayer);
}

let _LLVMOrcIRTransformLayerEmit: Bound;
export function LLVMOrcIRTransformLayerEmit(
  IRTransformLayer: LLVMOrcIRTransformLayerRef,
  MR: LLVMOrcMaterializationResponsibilityRef,
  TSM: LLVMOrcThreadSafeModuleRef,
): void {
  (_LLVMOrcIRTransformLayerEmit ??= bind("LLVMOrcIRTransformLayerEmit", "void address address address"))(
    IRTransformLayer,
    MR,
    TSM,
  );
}

let _LLVMOrcIRTransformLayerSetTransform: Bound;
export function LLVMOrcIRTransformLayerSetTransform(
  IRTransformLayer: LLVMOrcIRTransformLayerRef,
  TransformFunction: Address,
  Ctx: BufferArgument,
): void {
  (_LLVMOrcIRTransformLayerSetTransform ??= bind(
    "LLVMOrcIRTransformLayerSetTransform",
    "void address address pointer",
  ))(IRTransformLayer, TransformFunction, Ctx);
}

let _LLVMOrcObjectTransformLayerSetTransform: Bound;
export function LLVMOrcObjectTransformLayerSetTransform(
  ObjTransformLayer: LLVMOrcObjectTransformLayerRef,
  TransformFunction: Address,
  Ctx: BufferArgument,
): void {
  (_LLVMOrcObjectTransformLayerSetTransform ??= bind(
    "LLVMOrcObjectTransformLayerSetTransform",
    "void address address pointer",
  ))(ObjTransformLayer, TransformFunction, Ctx);
}

let _LLVMOrcCreateLocalIndirectStubsManager: Bound;
export function LLVMOrcCreateLocalIndirectStubsManager(TargetTriple: StringArgument): LLVMOrcIndirectStubsManagerRef {
  return (_LLVMOrcCreateLocalIndirectStubsManager ??= bind("LLVMOrcCreateLocalIndirectStubsManager", "address string"))(
    TargetTriple,
  );
}

let _LLVMOrcDisposeIndirectStubsManager: Bound;
export function LLVMOrcDisposeIndirectStubsManager(ISM: LLVMOrcIndirectStubsManagerRef): void {
  (_LLVMOrcDisposeIndirectStubsManager ??= bind("LLVMOrcDisposeIndirectStubsManager", "void address"))(ISM);
}

let _LLVMOrcCreateLocalLazyCallThroughManager: Bound;
export function LLVMOrcCreateLocalLazyCallThroughManager(
  TargetTriple: StringArgument,
  ES: LLVMOrcExecutionSessionRef,
  ErrorHandlerAddr: number | bigint,
  LCTM: ArrayArgument<LLVMOrcLazyCallThroughManagerRef>,
): LLVMErrorRef {
  return (_LLVMOrcCreateLocalLazyCallThroughManager ??= bind(
    "LLVMOrcCreateLocalLazyCallThroughManager",
    "address string address uint64 address*",
  ))(TargetTriple, ES, ErrorHandlerAddr, LCTM);
}

let _LLVMOrcDisposeLazyCallThroughManager: Bound;
export function LLVMOrcDisposeLazyCallThroughManager(LCTM: LLVMOrcLazyCallThroughManagerRef): void {
  (_LLVMOrcDisposeLazyCallThroughManager ??= bind("LLVMOrcDisposeLazyCallThroughManager", "void address"))(LCTM);
}

let _LLVMOrcCreateDumpObjects: Bound;
export function LLVMOrcCreateDumpObjects(
  DumpDir: StringArgument,
  IdentifierOverride: StringArgument,
): LLVMOrcDumpObjectsRef {
  return (_LLVMOrcCreateDumpObjects ??= bind("LLVMOrcCreateDumpObjects", "address string string"))(
    DumpDir,
    IdentifierOverride,
  );
}

let _LLVMOrcDisposeDumpObjects: Bound;
export function LLVMOrcDisposeDumpObjects(DumpObjects: LLVMOrcDumpObjectsRef): void {
  (_LLVMOrcDisposeDumpObjects ??= bind("LLVMOrcDisposeDumpObjects", "void address"))(DumpObjects);
}

let _LLVMOrcDumpObjects_CallOperator: Bound;
export function LLVMOrcDumpObjects_CallOperator(
  DumpObjects: LLVMOrcDumpObjectsRef,
  ObjBuffer: ArrayArgument<LLVMMemoryBufferRef>,
): LLVMErrorRef {
  return (_LLVMOrcDumpObjects_CallOperator ??= bind("LLVMOrcDumpObjects_CallOperator", "address address address*"))(
    DumpObjects,
    ObjBuffer,
  );
}

let _LLVMOrcCreateStaticLibrarySearchGeneratorForPath: Bound;
/** Only in LLVM 21, 22, 23. */
export function LLVMOrcCreateStaticLibrarySearchGeneratorForPath(
  Result: ArrayArgument<LLVMOrcDefinitionGeneratorRef>,
  ObjLayer: LLVMOrcObjectLayerRef,
  FileName: StringArgument,
): LLVMErrorRef {
  return (_LLVMOrcCreateStaticLibrarySearchGeneratorForPath ??= bind(
    "LLVMOrcCreateStaticLibrarySearchGeneratorForPath",
    "address address* address string",
    [21, 22, 23],
  ))(Result, ObjLayer, FileName);
}

let _LLVMOrcCreateNewThreadSafeContextFromLLVMContext: Bound;
/** Only in LLVM 21, 22, 23. */
export function LLVMOrcCreateNewThreadSafeContextFromLLVMContext(Ctx: LLVMContextRef): LLVMOrcThreadSafeContextRef {
  return (_LLVMOrcCreateNewThreadSafeContextFromLLVMContext ??= bind(
    "LLVMOrcCreateNewThreadSafeContextFromLLVMContext",
    "address address",
    [21, 22, 23],
  ))(Ctx);
}
