// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type {
  LLVMMemoryBufferRef,
  LLVMContextRef,
  LLVMModuleRef,
  LLVMTypeRef,
  LLVMValueRef,
  LLVMBasicBlockRef,
  LLVMMetadataRef,
  LLVMNamedMDNodeRef,
  LLVMBuilderRef,
  LLVMModuleProviderRef,
  LLVMPassManagerRef,
  LLVMUseRef,
  LLVMOperandBundleRef,
  LLVMAttributeRef,
  LLVMDiagnosticInfoRef,
  LLVMDbgRecordRef,
} from "./types.js";
import type {
  LLVMOpcode,
  LLVMTypeKind,
  LLVMLinkage,
  LLVMVisibility,
  LLVMUnnamedAddr,
  LLVMDLLStorageClass,
  LLVMValueKind,
  LLVMIntPredicate,
  LLVMRealPredicate,
  LLVMThreadLocalMode,
  LLVMAtomicOrdering,
  LLVMAtomicRMWBinOp,
  LLVMDiagnosticSeverity,
  LLVMInlineAsmDialect,
  LLVMModuleFlagBehavior,
  LLVMAttributeIndex,
  LLVMTailCallKind,
  LLVMFastMathFlags,
  LLVMGEPNoWrapFlags,
  LLVMDbgRecordKind,
  LLVMDenormalModeKind,
} from "./enums.js";

let _LLVMShutdown: Bound;
export function LLVMShutdown(): void {
  (_LLVMShutdown ??= bind("LLVMShutdown", "void"))();
}

let _LLVMGetVersion: Bound;
export function LLVMGetVersion(
  Major: ArrayArgument<number>,
  Minor: ArrayArgument<number>,
  Patch: ArrayArgument<number>,
): void {
  (_LLVMGetVersion ??= bind("LLVMGetVersion", "void uint32* uint32* uint32*"))(Major, Minor, Patch);
}

let _LLVMCreateMessage: Bound;
export function LLVMCreateMessage(Message: StringArgument): Address {
  return (_LLVMCreateMessage ??= bind("LLVMCreateMessage", "address string"))(Message);
}

let _LLVMDisposeMessage: Bound;
export function LLVMDisposeMessage(Message: BufferArgument): void {
  (_LLVMDisposeMessage ??= bind("LLVMDisposeMessage", "void pointer"))(Message);
}

let _LLVMContextCreate: Bound;
export function LLVMContextCreate(): LLVMContextRef {
  return (_LLVMContextCreate ??= bind("LLVMContextCreate", "address"))();
}

let _LLVMGetGlobalContext: Bound;
/** @deprecated */
export function LLVMGetGlobalContext(): LLVMContextRef {
  return (_LLVMGetGlobalContext ??= bind("LLVMGetGlobalContext", "address"))();
}

let _LLVMContextSetDiagnosticHandler: Bound;
export function LLVMContextSetDiagnosticHandler(
  C: LLVMContextRef,
  Handler: Address,
  DiagnosticContext: BufferArgument,
): void {
  (_LLVMContextSetDiagnosticHandler ??= bind("LLVMContextSetDiagnosticHandler", "void address address pointer"))(
    C,
    Handler,
    DiagnosticContext,
  );
}

let _LLVMContextGetDiagnosticHandler: Bound;
export function LLVMContextGetDiagnosticHandler(C: LLVMContextRef): Address {
  return (_LLVMContextGetDiagnosticHandler ??= bind("LLVMContextGetDiagnosticHandler", "address address"))(C);
}

let _LLVMContextGetDiagnosticContext: Bound;
export function LLVMContextGetDiagnosticContext(C: LLVMContextRef): Address {
  return (_LLVMContextGetDiagnosticContext ??= bind("LLVMContextGetDiagnosticContext", "address address"))(C);
}

let _LLVMContextSetYieldCallback: Bound;
export function LLVMContextSetYieldCallback(C: LLVMContextRef, Callback: Address, OpaqueHandle: BufferArgument): void {
  (_LLVMContextSetYieldCallback ??= bind("LLVMContextSetYieldCallback", "void address address pointer"))(
    C,
    Callback,
    OpaqueHandle,
  );
}

let _LLVMContextShouldDiscardValueNames: Bound;
export function LLVMContextShouldDiscardValueNames(C: LLVMContextRef): boolean {
  return (_LLVMContextShouldDiscardValueNames ??= bind("LLVMContextShouldDiscardValueNames", "int32 address"))(C) !== 0;
}

let _LLVMContextSetDiscardValueNames: Bound;
export function LLVMContextSetDiscardValueNames(C: LLVMContextRef, Discard: boolean): void {
  (_LLVMContextSetDiscardValueNames ??= bind("LLVMContextSetDiscardValueNames", "void address int32"))(
    C,
    Discard ? 1 : 0,
  );
}

let _LLVMContextDispose: Bound;
export function LLVMContextDispose(C: LLVMContextRef): void {
  (_LLVMContextDispose ??= bind("LLVMContextDispose", "void address"))(C);
}

let _LLVMGetDiagInfoDescription: Bound;
export function LLVMGetDiagInfoDescription(DI: LLVMDiagnosticInfoRef): Address {
  return (_LLVMGetDiagInfoDescription ??= bind("LLVMGetDiagInfoDescription", "address address"))(DI);
}

let _LLVMGetDiagInfoSeverity: Bound;
export function LLVMGetDiagInfoSeverity(DI: LLVMDiagnosticInfoRef): LLVMDiagnosticSeverity {
  return (_LLVMGetDiagInfoSeverity ??= bind("LLVMGetDiagInfoSeverity", "int32 address"))(DI);
}

let _LLVMGetMDKindIDInContext: Bound;
export function LLVMGetMDKindIDInContext(C: LLVMContextRef, Name: StringArgument, SLen: number): number {
  return (_LLVMGetMDKindIDInContext ??= bind("LLVMGetMDKindIDInContext", "uint32 address string uint32"))(
    C,
    Name,
    SLen,
  );
}

let _LLVMGetMDKindID: Bound;
/** @deprecated */
export function LLVMGetMDKindID(Name: StringArgument, SLen: number): number {
  return (_LLVMGetMDKindID ??= bind("LLVMGetMDKindID", "uint32 string uint32"))(Name, SLen);
}

let _LLVMGetEnumAttributeKindForName: Bound;
export function LLVMGetEnumAttributeKindForName(Name: StringArgument, SLen: number): number {
  return (_LLVMGetEnumAttributeKindForName ??= bind("LLVMGetEnumAttributeKindForName", "uint32 string address"))(
    Name,
    SLen,
  );
}

let _LLVMGetLastEnumAttributeKind: Bound;
export function LLVMGetLastEnumAttributeKind(): number {
  return (_LLVMGetLastEnumAttributeKind ??= bind("LLVMGetLastEnumAttributeKind", "uint32"))();
}

let _LLVMCreateEnumAttribute: Bound;
export function LLVMCreateEnumAttribute(C: LLVMContextRef, KindID: number, Val: number | bigint): LLVMAttributeRef {
  return (_LLVMCreateEnumAttribute ??= bind("LLVMCreateEnumAttribute", "address address uint32 uint64"))(
    C,
    KindID,
    Val,
  );
}

let _LLVMGetEnumAttributeKind: Bound;
export function LLVMGetEnumAttributeKind(A: LLVMAttributeRef): number {
  return (_LLVMGetEnumAttributeKind ??= bind("LLVMGetEnumAttributeKind", "uint32 address"))(A);
}

let _LLVMGetEnumAttributeValue: Bound;
export function LLVMGetEnumAttributeValue(A: LLVMAttributeRef): bigint {
  return BigInt((_LLVMGetEnumAttributeValue ??= bind("LLVMGetEnumAttributeValue", "uint64 address"))(A));
}

let _LLVMCreateTypeAttribute: Bound;
export function LLVMCreateTypeAttribute(C: LLVMContextRef, KindID: number, type_ref: LLVMTypeRef): LLVMAttributeRef {
  return (_LLVMCreateTypeAttribute ??= bind("LLVMCreateTypeAttribute", "address address uint32 address"))(
    C,
    KindID,
    type_ref,
  );
}

let _LLVMGetTypeAttributeValue: Bound;
export function LLVMGetTypeAttributeValue(A: LLVMAttributeRef): LLVMTypeRef {
  return (_LLVMGetTypeAttributeValue ??= bind("LLVMGetTypeAttributeValue", "address address"))(A);
}

let _LLVMCreateConstantRangeAttribute: Bound;
export function LLVMCreateConstantRangeAttribute(
  C: LLVMContextRef,
  KindID: number,
  NumBits: number,
  LowerWords: ArrayArgument<number | bigint>,
  UpperWords: ArrayArgument<number | bigint>,
): LLVMAttributeRef {
  return (_LLVMCreateConstantRangeAttribute ??= bind(
    "LLVMCreateConstantRangeAttribute",
    "address address uint32 uint32 uint64[] uint64[]",
  ))(C, KindID, NumBits, LowerWords, UpperWords);
}

let _LLVMCreateStringAttribute: Bound;
export function LLVMCreateStringAttribute(
  C: LLVMContextRef,
  K: StringArgument,
  KLength: number,
  V: StringArgument,
  VLength: number,
): LLVMAttributeRef {
  return (_LLVMCreateStringAttribute ??= bind(
    "LLVMCreateStringAttribute",
    "address address string uint32 string uint32",
  ))(C, K, KLength, V, VLength);
}

let _LLVMGetStringAttributeKind: Bound;
export function LLVMGetStringAttributeKind(A: LLVMAttributeRef, Length: ArrayArgument<number>): Address {
  return (_LLVMGetStringAttributeKind ??= bind("LLVMGetStringAttributeKind", "address address uint32*"))(A, Length);
}

let _LLVMGetStringAttributeValue: Bound;
export function LLVMGetStringAttributeValue(A: LLVMAttributeRef, Length: ArrayArgument<number>): Address {
  return (_LLVMGetStringAttributeValue ??= bind("LLVMGetStringAttributeValue", "address address uint32*"))(A, Length);
}

let _LLVMIsEnumAttribute: Bound;
export function LLVMIsEnumAttribute(A: LLVMAttributeRef): boolean {
  return (_LLVMIsEnumAttribute ??= bind("LLVMIsEnumAttribute", "int32 address"))(A) !== 0;
}

let _LLVMIsStringAttribute: Bound;
export function LLVMIsStringAttribute(A: LLVMAttributeRef): boolean {
  return (_LLVMIsStringAttribute ??= bind("LLVMIsStringAttribute", "int32 address"))(A) !== 0;
}

let _LLVMIsTypeAttribute: Bound;
export function LLVMIsTypeAttribute(A: LLVMAttributeRef): boolean {
  return (_LLVMIsTypeAttribute ??= bind("LLVMIsTypeAttribute", "int32 address"))(A) !== 0;
}

let _LLVMGetTypeByName2: Bound;
export function LLVMGetTypeByName2(C: LLVMContextRef, Name: StringArgument): LLVMTypeRef {
  return (_LLVMGetTypeByName2 ??= bind("LLVMGetTypeByName2", "address address string"))(C, Name);
}

let _LLVMModuleCreateWithName: Bound;
/** @deprecated */
export function LLVMModuleCreateWithName(ModuleID: StringArgument): LLVMModuleRef {
  return (_LLVMModuleCreateWithName ??= bind("LLVMModuleCreateWithName", "address string"))(ModuleID);
}

let _LLVMModuleCreateWithNameInContext: Bound;
export function LLVMModuleCreateWithNameInContext(ModuleID: StringArgument, C: LLVMContextRef): LLVMModuleRef {
  return (_LLVMModuleCreateWithNameInContext ??= bind("LLVMModuleCreateWithNameInContext", "address string address"))(
    ModuleID,
    C,
  );
}

let _LLVMCloneModule: Bound;
export function LLVMCloneModule(M: LLVMModuleRef): LLVMModuleRef {
  return (_LLVMCloneModule ??= bind("LLVMCloneModule", "address address"))(M);
}

let _LLVMDisposeModule: Bound;
export function LLVMDisposeModule(M: LLVMModuleRef): void {
  (_LLVMDisposeModule ??= bind("LLVMDisposeModule", "void address"))(M);
}

let _LLVMIsNewDbgInfoFormat: Bound;
export function LLVMIsNewDbgInfoFormat(M: LLVMModuleRef): boolean {
  return (_LLVMIsNewDbgInfoFormat ??= bind("LLVMIsNewDbgInfoFormat", "int32 address"))(M) !== 0;
}

let _LLVMSetIsNewDbgInfoFormat: Bound;
export function LLVMSetIsNewDbgInfoFormat(M: LLVMModuleRef, UseNewFormat: boolean): void {
  (_LLVMSetIsNewDbgInfoFormat ??= bind("LLVMSetIsNewDbgInfoFormat", "void address int32"))(M, UseNewFormat ? 1 : 0);
}

let _LLVMGetModuleIdentifier: Bound;
export function LLVMGetModuleIdentifier(M: LLVMModuleRef, Len: ArrayArgument<number>): Address {
  return (_LLVMGetModuleIdentifier ??= bind("LLVMGetModuleIdentifier", "address address address*"))(M, Len);
}

let _LLVMSetModuleIdentifier: Bound;
export function LLVMSetModuleIdentifier(M: LLVMModuleRef, Ident: StringArgument, Len: number): void {
  (_LLVMSetModuleIdentifier ??= bind("LLVMSetModuleIdentifier", "void address string address"))(M, Ident, Len);
}

let _LLVMGetSourceFileName: Bound;
export function LLVMGetSourceFileName(M: LLVMModuleRef, Len: ArrayArgument<number>): Address {
  return (_LLVMGetSourceFileName ??= bind("LLVMGetSourceFileName", "address address address*"))(M, Len);
}

let _LLVMSetSourceFileName: Bound;
export function LLVMSetSourceFileName(M: LLVMModuleRef, Name: StringArgument, Len: number): void {
  (_LLVMSetSourceFileName ??= bind("LLVMSetSourceFileName", "void address string address"))(M, Name, Len);
}

let _LLVMGetDataLayoutStr: Bound;
export function LLVMGetDataLayoutStr(M: LLVMModuleRef): Address {
  return (_LLVMGetDataLayoutStr ??= bind("LLVMGetDataLayoutStr", "address address"))(M);
}

let _LLVMGetDataLayout: Bound;
export function LLVMGetDataLayout(M: LLVMModuleRef): Address {
  return (_LLVMGetDataLayout ??= bind("LLVMGetDataLayout", "address address"))(M);
}

let _LLVMSetDataLayout: Bound;
export function LLVMSetDataLayout(M: LLVMModuleRef, DataLayoutStr: StringArgument): void {
  (_LLVMSetDataLayout ??= bind("LLVMSetDataLayout", "void address string"))(M, DataLayoutStr);
}

let _LLVMGetTarget: Bound;
export function LLVMGetTarget(M: LLVMModuleRef): Address {
  return (_LLVMGetTarget ??= bind("LLVMGetTarget", "address address"))(M);
}

let _LLVMSetTarget: Bound;
export function LLVMSetTarget(M: LLVMModuleRef, Triple: StringArgument): void {
  (_LLVMSetTarget ??= bind("LLVMSetTarget", "void address string"))(M, Triple);
}

let _LLVMCopyModuleFlagsMetadata: Bound;
export function LLVMCopyModuleFlagsMetadata(M: LLVMModuleRef, Len: ArrayArgument<number>): Address {
  return (_LLVMCopyModuleFlagsMetadata ??= bind("LLVMCopyModuleFlagsMetadata", "address address address*"))(M, Len);
}

let _LLVMDisposeModuleFlagsMetadata: Bound;
export function LLVMDisposeModuleFlagsMetadata(Entries: BufferArgument): void {
  (_LLVMDisposeModuleFlagsMetadata ??= bind("LLVMDisposeModuleFlagsMetadata", "void pointer"))(Entries);
}

let _LLVMModuleFlagEntriesGetFlagBehavior: Bound;
export function LLVMModuleFlagEntriesGetFlagBehavior(Entries: BufferArgument, Index: number): LLVMModuleFlagBehavior {
  return (_LLVMModuleFlagEntriesGetFlagBehavior ??= bind(
    "LLVMModuleFlagEntriesGetFlagBehavior",
    "int32 pointer uint32",
  ))(Entries, Index);
}

let _LLVMModuleFlagEntriesGetKey: Bound;
export function LLVMModuleFlagEntriesGetKey(
  Entries: BufferArgument,
  Index: number,
  Len: ArrayArgument<number>,
): Address {
  return (_LLVMModuleFlagEntriesGetKey ??= bind("LLVMModuleFlagEntriesGetKey", "address pointer uint32 address*"))(
    Entries,
    Index,
    Len,
  );
}

let _LLVMModuleFlagEntriesGetMetadata: Bound;
export function LLVMModuleFlagEntriesGetMetadata(Entries: BufferArgument, Index: number): LLVMMetadataRef {
  return (_LLVMModuleFlagEntriesGetMetadata ??= bind("LLVMModuleFlagEntriesGetMetadata", "address pointer uint32"))(
    Entries,
    Index,
  );
}

let _LLVMGetModuleFlag: Bound;
export function LLVMGetModuleFlag(M: LLVMModuleRef, Key: StringArgument, KeyLen: number): LLVMMetadataRef {
  return (_LLVMGetModuleFlag ??= bind("LLVMGetModuleFlag", "address address string address"))(M, Key, KeyLen);
}

let _LLVMAddModuleFlag: Bound;
export function LLVMAddModuleFlag(
  M: LLVMModuleRef,
  Behavior: LLVMModuleFlagBehavior,
  Key: StringArgument,
  KeyLen: number,
  Val: LLVMMetadataRef,
): void {
  (_LLVMAddModuleFlag ??= bind("LLVMAddModuleFlag", "void address int32 string address address"))(
    M,
    Behavior,
    Key,
    KeyLen,
    Val,
  );
}

let _LLVMDumpModule: Bound;
export function LLVMDumpModule(M: LLVMModuleRef): void {
  (_LLVMDumpModule ??= bind("LLVMDumpModule", "void address"))(M);
}

let _LLVMPrintModuleToFile: Bound;
export function LLVMPrintModuleToFile(
  M: LLVMModuleRef,
  Filename: StringArgument,
  ErrorMessage: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMPrintModuleToFile ??= bind("LLVMPrintModuleToFile", "int32 address string address*"))(
      M,
      Filename,
      ErrorMessage,
    ) !== 0
  );
}

let _LLVMPrintModuleToString: Bound;
export function LLVMPrintModuleToString(M: LLVMModuleRef): Address {
  return (_LLVMPrintModuleToString ??= bind("LLVMPrintModuleToString", "address address"))(M);
}

let _LLVMGetModuleInlineAsm: Bound;
export function LLVMGetModuleInlineAsm(M: LLVMModuleRef, Len: ArrayArgument<number>): Address {
  return (_LLVMGetModuleInlineAsm ??= bind("LLVMGetModuleInlineAsm", "address address address*"))(M, Len);
}

let _LLVMSetModuleInlineAsm2: Bound;
export function LLVMSetModuleInlineAsm2(M: LLVMModuleRef, Asm: StringArgument, Len: number): void {
  (_LLVMSetModuleInlineAsm2 ??= bind("LLVMSetModuleInlineAsm2", "void address string address"))(M, Asm, Len);
}

let _LLVMAppendModuleInlineAsm: Bound;
export function LLVMAppendModuleInlineAsm(M: LLVMModuleRef, Asm: StringArgument, Len: number): void {
  (_LLVMAppendModuleInlineAsm ??= bind("LLVMAppendModuleInlineAsm", "void address string address"))(M, Asm, Len);
}

let _LLVMGetInlineAsm: Bound;
export function LLVMGetInlineAsm(
  Ty: LLVMTypeRef,
  AsmString: StringArgument,
  AsmStringSize: number,
  Constraints: StringArgument,
  ConstraintsSize: number,
  HasSideEffects: boolean,
  IsAlignStack: boolean,
  Dialect: LLVMInlineAsmDialect,
  CanThrow: boolean,
): LLVMValueRef {
  return (_LLVMGetInlineAsm ??= bind(
    "LLVMGetInlineAsm",
    "address address string address string address int32 int32 int32 int32",
  ))(
    Ty,
    AsmString,
    AsmStringSize,
    Constraints,
    ConstraintsSize,
    HasSideEffects ? 1 : 0,
    IsAlignStack ? 1 : 0,
    Dialect,
    CanThrow ? 1 : 0,
  );
}

let _LLVMGetInlineAsmAsmString: Bound;
export function LLVMGetInlineAsmAsmString(InlineAsmVal: LLVMValueRef, Len: ArrayArgument<number>): Address {
  return (_LLVMGetInlineAsmAsmString ??= bind("LLVMGetInlineAsmAsmString", "address address address*"))(
    InlineAsmVal,
    Len,
  );
}

let _LLVMGetInlineAsmConstraintString: Bound;
export function LLVMGetInlineAsmConstraintString(InlineAsmVal: LLVMValueRef, Len: ArrayArgument<number>): Address {
  return (_LLVMGetInlineAsmConstraintString ??= bind("LLVMGetInlineAsmConstraintString", "address address address*"))(
    InlineAsmVal,
    Len,
  );
}

let _LLVMGetInlineAsmDialect: Bound;
export function LLVMGetInlineAsmDialect(InlineAsmVal: LLVMValueRef): LLVMInlineAsmDialect {
  return (_LLVMGetInlineAsmDialect ??= bind("LLVMGetInlineAsmDialect", "int32 address"))(InlineAsmVal);
}

let _LLVMGetInlineAsmFunctionType: Bound;
export function LLVMGetInlineAsmFunctionType(InlineAsmVal: LLVMValueRef): LLVMTypeRef {
  return (_LLVMGetInlineAsmFunctionType ??= bind("LLVMGetInlineAsmFunctionType", "address address"))(InlineAsmVal);
}

let _LLVMGetInlineAsmHasSideEffects: Bound;
export function LLVMGetInlineAsmHasSideEffects(InlineAsmVal: LLVMValueRef): boolean {
  return (
    (_LLVMGetInlineAsmHasSideEffects ??= bind("LLVMGetInlineAsmHasSideEffects", "int32 address"))(InlineAsmVal) !== 0
  );
}

let _LLVMGetInlineAsmNeedsAlignedStack: Bound;
export function LLVMGetInlineAsmNeedsAlignedStack(InlineAsmVal: LLVMValueRef): boolean {
  return (
    (_LLVMGetInlineAsmNeedsAlignedStack ??= bind("LLVMGetInlineAsmNeedsAlignedStack", "int32 address"))(
      InlineAsmVal,
    ) !== 0
  );
}

let _LLVMGetInlineAsmCanUnwind: Bound;
export function LLVMGetInlineAsmCanUnwind(InlineAsmVal: LLVMValueRef): boolean {
  return (_LLVMGetInlineAsmCanUnwind ??= bind("LLVMGetInlineAsmCanUnwind", "int32 address"))(InlineAsmVal) !== 0;
}

let _LLVMGetModuleContext: Bound;
export function LLVMGetModuleContext(M: LLVMModuleRef): LLVMContextRef {
  return (_LLVMGetModuleContext ??= bind("LLVMGetModuleContext", "address address"))(M);
}

let _LLVMGetTypeByName: Bound;
export function LLVMGetTypeByName(M: LLVMModuleRef, Name: StringArgument): LLVMTypeRef {
  return (_LLVMGetTypeByName ??= bind("LLVMGetTypeByName", "address address string"))(M, Name);
}

let _LLVMGetFirstNamedMetadata: Bound;
export function LLVMGetFirstNamedMetadata(M: LLVMModuleRef): LLVMNamedMDNodeRef {
  return (_LLVMGetFirstNamedMetadata ??= bind("LLVMGetFirstNamedMetadata", "address address"))(M);
}

let _LLVMGetLastNamedMetadata: Bound;
export function LLVMGetLastNamedMetadata(M: LLVMModuleRef): LLVMNamedMDNodeRef {
  return (_LLVMGetLastNamedMetadata ??= bind("LLVMGetLastNamedMetadata", "address address"))(M);
}

let _LLVMGetNextNamedMetadata: Bound;
export function LLVMGetNextNamedMetadata(NamedMDNode: LLVMNamedMDNodeRef): LLVMNamedMDNodeRef {
  return (_LLVMGetNextNamedMetadata ??= bind("LLVMGetNextNamedMetadata", "address address"))(NamedMDNode);
}

let _LLVMGetPreviousNamedMetadata: Bound;
export function LLVMGetPreviousNamedMetadata(NamedMDNode: LLVMNamedMDNodeRef): LLVMNamedMDNodeRef {
  return (_LLVMGetPreviousNamedMetadata ??= bind("LLVMGetPreviousNamedMetadata", "address address"))(NamedMDNode);
}

let _LLVMGetNamedMetadata: Bound;
export function LLVMGetNamedMetadata(M: LLVMModuleRef, Name: StringArgument, NameLen: number): LLVMNamedMDNodeRef {
  return (_LLVMGetNamedMetadata ??= bind("LLVMGetNamedMetadata", "address address string address"))(M, Name, NameLen);
}

let _LLVMGetOrInsertNamedMetadata: Bound;
export function LLVMGetOrInsertNamedMetadata(
  M: LLVMModuleRef,
  Name: StringArgument,
  NameLen: number,
): LLVMNamedMDNodeRef {
  return (_LLVMGetOrInsertNamedMetadata ??= bind("LLVMGetOrInsertNamedMetadata", "address address string address"))(
    M,
    Name,
    NameLen,
  );
}

let _LLVMGetNamedMetadataName: Bound;
export function LLVMGetNamedMetadataName(NamedMD: LLVMNamedMDNodeRef, NameLen: ArrayArgument<number>): Address {
  return (_LLVMGetNamedMetadataName ??= bind("LLVMGetNamedMetadataName", "address address address*"))(NamedMD, NameLen);
}

let _LLVMGetNamedMetadataNumOperands: Bound;
export function LLVMGetNamedMetadataNumOperands(M: LLVMModuleRef, Name: StringArgument): number {
  return (_LLVMGetNamedMetadataNumOperands ??= bind("LLVMGetNamedMetadataNumOperands", "uint32 address string"))(
    M,
    Name,
  );
}

let _LLVMGetNamedMetadataOperands: Bound;
export function LLVMGetNamedMetadataOperands(
  M: LLVMModuleRef,
  Name: StringArgument,
  Dest: ArrayArgument<LLVMValueRef>,
): void {
  (_LLVMGetNamedMetadataOperands ??= bind("LLVMGetNamedMetadataOperands", "void address string address*"))(
    M,
    Name,
    Dest,
  );
}

let _LLVMAddNamedMetadataOperand: Bound;
export function LLVMAddNamedMetadataOperand(M: LLVMModuleRef, Name: StringArgument, Val: LLVMValueRef): void {
  (_LLVMAddNamedMetadataOperand ??= bind("LLVMAddNamedMetadataOperand", "void address string address"))(M, Name, Val);
}

let _LLVMGetDebugLocDirectory: Bound;
export function LLVMGetDebugLocDirectory(Val: LLVMValueRef, Length: ArrayArgument<number>): Address {
  return (_LLVMGetDebugLocDirectory ??= bind("LLVMGetDebugLocDirectory", "address address uint32*"))(Val, Length);
}

let _LLVMGetDebugLocFilename: Bound;
export function LLVMGetDebugLocFilename(Val: LLVMValueRef, Length: ArrayArgument<number>): Address {
  return (_LLVMGetDebugLocFilename ??= bind("LLVMGetDebugLocFilename", "address address uint32*"))(Val, Length);
}

let _LLVMGetDebugLocLine: Bound;
export function LLVMGetDebugLocLine(Val: LLVMValueRef): number {
  return (_LLVMGetDebugLocLine ??= bind("LLVMGetDebugLocLine", "uint32 address"))(Val);
}

let _LLVMGetDebugLocColumn: Bound;
export function LLVMGetDebugLocColumn(Val: LLVMValueRef): number {
  return (_LLVMGetDebugLocColumn ??= bind("LLVMGetDebugLocColumn", "uint32 address"))(Val);
}

let _LLVMAddFunction: Bound;
export function LLVMAddFunction(M: LLVMModuleRef, Name: StringArgument, FunctionTy: LLVMTypeRef): LLVMValueRef {
  return (_LLVMAddFunction ??= bind("LLVMAddFunction", "address address string address"))(M, Name, FunctionTy);
}

let _LLVMGetNamedFunction: Bound;
export function LLVMGetNamedFunction(M: LLVMModuleRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMGetNamedFunction ??= bind("LLVMGetNamedFunction", "address address string"))(M, Name);
}

let _LLVMGetFirstFunction: Bound;
export function LLVMGetFirstFunction(M: LLVMModuleRef): LLVMValueRef {
  return (_LLVMGetFirstFunction ??= bind("LLVMGetFirstFunction", "address address"))(M);
}

let _LLVMGetLastFunction: Bound;
export function LLVMGetLastFunction(M: LLVMModuleRef): LLVMValueRef {
  return (_LLVMGetLastFunction ??= bind("LLVMGetLastFunction", "address address"))(M);
}

let _LLVMGetNextFunction: Bound;
export function LLVMGetNextFunction(Fn: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetNextFunction ??= bind("LLVMGetNextFunction", "address address"))(Fn);
}

let _LLVMGetPreviousFunction: Bound;
export function LLVMGetPreviousFunction(Fn: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetPreviousFunction ??= bind("LLVMGetPreviousFunction", "address address"))(Fn);
}

let _LLVMSetModuleInlineAsm: Bound;
export function LLVMSetModuleInlineAsm(M: LLVMModuleRef, Asm: StringArgument): void {
  (_LLVMSetModuleInlineAsm ??= bind("LLVMSetModuleInlineAsm", "void address string"))(M, Asm);
}

let _LLVMGetTypeKind: Bound;
export function LLVMGetTypeKind(Ty: LLVMTypeRef): LLVMTypeKind {
  return (_LLVMGetTypeKind ??= bind("LLVMGetTypeKind", "int32 address"))(Ty);
}

let _LLVMTypeIsSized: Bound;
export function LLVMTypeIsSized(Ty: LLVMTypeRef): boolean {
  return (_LLVMTypeIsSized ??= bind("LLVMTypeIsSized", "int32 address"))(Ty) !== 0;
}

let _LLVMGetTypeContext: Bound;
export function LLVMGetTypeContext(Ty: LLVMTypeRef): LLVMContextRef {
  return (_LLVMGetTypeContext ??= bind("LLVMGetTypeContext", "address address"))(Ty);
}

let _LLVMDumpType: Bound;
export function LLVMDumpType(Val: LLVMTypeRef): void {
  (_LLVMDumpType ??= bind("LLVMDumpType", "void address"))(Val);
}

let _LLVMPrintTypeToString: Bound;
export function LLVMPrintTypeToString(Val: LLVMTypeRef): Address {
  return (_LLVMPrintTypeToString ??= bind("LLVMPrintTypeToString", "address address"))(Val);
}

let _LLVMInt1TypeInContext: Bound;
export function LLVMInt1TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMInt1TypeInContext ??= bind("LLVMInt1TypeInContext", "address address"))(C);
}

let _LLVMInt8TypeInContext: Bound;
export function LLVMInt8TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMInt8TypeInContext ??= bind("LLVMInt8TypeInContext", "address address"))(C);
}

let _LLVMInt16TypeInContext: Bound;
export function LLVMInt16TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMInt16TypeInContext ??= bind("LLVMInt16TypeInContext", "address address"))(C);
}

let _LLVMInt32TypeInContext: Bound;
export function LLVMInt32TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMInt32TypeInContext ??= bind("LLVMInt32TypeInContext", "address address"))(C);
}

let _LLVMInt64TypeInContext: Bound;
export function LLVMInt64TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMInt64TypeInContext ??= bind("LLVMInt64TypeInContext", "address address"))(C);
}

let _LLVMInt128TypeInContext: Bound;
export function LLVMInt128TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMInt128TypeInContext ??= bind("LLVMInt128TypeInContext", "address address"))(C);
}

let _LLVMIntTypeInContext: Bound;
export function LLVMIntTypeInContext(C: LLVMContextRef, NumBits: number): LLVMTypeRef {
  return (_LLVMIntTypeInContext ??= bind("LLVMIntTypeInContext", "address address uint32"))(C, NumBits);
}

let _LLVMInt1Type: Bound;
/** @deprecated */
export function LLVMInt1Type(): LLVMTypeRef {
  return (_LLVMInt1Type ??= bind("LLVMInt1Type", "address"))();
}

let _LLVMInt8Type: Bound;
/** @deprecated */
export function LLVMInt8Type(): LLVMTypeRef {
  return (_LLVMInt8Type ??= bind("LLVMInt8Type", "address"))();
}

let _LLVMInt16Type: Bound;
/** @deprecated */
export function LLVMInt16Type(): LLVMTypeRef {
  return (_LLVMInt16Type ??= bind("LLVMInt16Type", "address"))();
}

let _LLVMInt32Type: Bound;
/** @deprecated */
export function LLVMInt32Type(): LLVMTypeRef {
  return (_LLVMInt32Type ??= bind("LLVMInt32Type", "address"))();
}

let _LLVMInt64Type: Bound;
/** @deprecated */
export function LLVMInt64Type(): LLVMTypeRef {
  return (_LLVMInt64Type ??= bind("LLVMInt64Type", "address"))();
}

let _LLVMInt128Type: Bound;
/** @deprecated */
export function LLVMInt128Type(): LLVMTypeRef {
  return (_LLVMInt128Type ??= bind("LLVMInt128Type", "address"))();
}

let _LLVMIntType: Bound;
/** @deprecated */
export function LLVMIntType(NumBits: number): LLVMTypeRef {
  return (_LLVMIntType ??= bind("LLVMIntType", "address uint32"))(NumBits);
}

let _LLVMGetIntTypeWidth: Bound;
export function LLVMGetIntTypeWidth(IntegerTy: LLVMTypeRef): number {
  return (_LLVMGetIntTypeWidth ??= bind("LLVMGetIntTypeWidth", "uint32 address"))(IntegerTy);
}

let _LLVMHalfTypeInContext: Bound;
export function LLVMHalfTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMHalfTypeInContext ??= bind("LLVMHalfTypeInContext", "address address"))(C);
}

let _LLVMBFloatTypeInContext: Bound;
export function LLVMBFloatTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMBFloatTypeInContext ??= bind("LLVMBFloatTypeInContext", "address address"))(C);
}

let _LLVMFloatTypeInContext: Bound;
export function LLVMFloatTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMFloatTypeInContext ??= bind("LLVMFloatTypeInContext", "address address"))(C);
}

let _LLVMDoubleTypeInContext: Bound;
export function LLVMDoubleTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMDoubleTypeInContext ??= bind("LLVMDoubleTypeInContext", "address address"))(C);
}

let _LLVMX86FP80TypeInContext: Bound;
export function LLVMX86FP80TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMX86FP80TypeInContext ??= bind("LLVMX86FP80TypeInContext", "address address"))(C);
}

let _LLVMFP128TypeInContext: Bound;
export function LLVMFP128TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMFP128TypeInContext ??= bind("LLVMFP128TypeInContext", "address address"))(C);
}

let _LLVMPPCFP128TypeInContext: Bound;
export function LLVMPPCFP128TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMPPCFP128TypeInContext ??= bind("LLVMPPCFP128TypeInContext", "address address"))(C);
}

let _LLVMHalfType: Bound;
/** @deprecated */
export function LLVMHalfType(): LLVMTypeRef {
  return (_LLVMHalfType ??= bind("LLVMHalfType", "address"))();
}

let _LLVMBFloatType: Bound;
/** @deprecated */
export function LLVMBFloatType(): LLVMTypeRef {
  return (_LLVMBFloatType ??= bind("LLVMBFloatType", "address"))();
}

let _LLVMFloatType: Bound;
/** @deprecated */
export function LLVMFloatType(): LLVMTypeRef {
  return (_LLVMFloatType ??= bind("LLVMFloatType", "address"))();
}

let _LLVMDoubleType: Bound;
/** @deprecated */
export function LLVMDoubleType(): LLVMTypeRef {
  return (_LLVMDoubleType ??= bind("LLVMDoubleType", "address"))();
}

let _LLVMX86FP80Type: Bound;
/** @deprecated */
export function LLVMX86FP80Type(): LLVMTypeRef {
  return (_LLVMX86FP80Type ??= bind("LLVMX86FP80Type", "address"))();
}

let _LLVMFP128Type: Bound;
/** @deprecated */
export function LLVMFP128Type(): LLVMTypeRef {
  return (_LLVMFP128Type ??= bind("LLVMFP128Type", "address"))();
}

let _LLVMPPCFP128Type: Bound;
/** @deprecated */
export function LLVMPPCFP128Type(): LLVMTypeRef {
  return (_LLVMPPCFP128Type ??= bind("LLVMPPCFP128Type", "address"))();
}

let _LLVMFunctionType: Bound;
export function LLVMFunctionType(
  ReturnType: LLVMTypeRef,
  ParamTypes: ArrayArgument<LLVMTypeRef>,
  ParamCount: number,
  IsVarArg: boolean,
): LLVMTypeRef {
  return (_LLVMFunctionType ??= bind("LLVMFunctionType", "address address address* uint32 int32"))(
    ReturnType,
    ParamTypes,
    ParamCount,
    IsVarArg ? 1 : 0,
  );
}

let _LLVMIsFunctionVarArg: Bound;
export function LLVMIsFunctionVarArg(FunctionTy: LLVMTypeRef): boolean {
  return (_LLVMIsFunctionVarArg ??= bind("LLVMIsFunctionVarArg", "int32 address"))(FunctionTy) !== 0;
}

let _LLVMGetReturnType: Bound;
export function LLVMGetReturnType(FunctionTy: LLVMTypeRef): LLVMTypeRef {
  return (_LLVMGetReturnType ??= bind("LLVMGetReturnType", "address address"))(FunctionTy);
}

let _LLVMCountParamTypes: Bound;
export function LLVMCountParamTypes(FunctionTy: LLVMTypeRef): number {
  return (_LLVMCountParamTypes ??= bind("LLVMCountParamTypes", "uint32 address"))(FunctionTy);
}

let _LLVMGetParamTypes: Bound;
export function LLVMGetParamTypes(FunctionTy: LLVMTypeRef, Dest: ArrayArgument<LLVMTypeRef>): void {
  (_LLVMGetParamTypes ??= bind("LLVMGetParamTypes", "void address address*"))(FunctionTy, Dest);
}

let _LLVMStructTypeInContext: Bound;
export function LLVMStructTypeInContext(
  C: LLVMContextRef,
  ElementTypes: ArrayArgument<LLVMTypeRef>,
  ElementCount: number,
  Packed: boolean,
): LLVMTypeRef {
  return (_LLVMStructTypeInContext ??= bind("LLVMStructTypeInContext", "address address address* uint32 int32"))(
    C,
    ElementTypes,
    ElementCount,
    Packed ? 1 : 0,
  );
}

let _LLVMStructType: Bound;
/** @deprecated */
export function LLVMStructType(
  ElementTypes: ArrayArgument<LLVMTypeRef>,
  ElementCount: number,
  Packed: boolean,
): LLVMTypeRef {
  return (_LLVMStructType ??= bind("LLVMStructType", "address address* uint32 int32"))(
    ElementTypes,
    ElementCount,
    Packed ? 1 : 0,
  );
}

let _LLVMStructCreateNamed: Bound;
export function LLVMStructCreateNamed(C: LLVMContextRef, Name: StringArgument): LLVMTypeRef {
  return (_LLVMStructCreateNamed ??= bind("LLVMStructCreateNamed", "address address string"))(C, Name);
}

let _LLVMGetStructName: Bound;
export function LLVMGetStructName(Ty: LLVMTypeRef): Address {
  return (_LLVMGetStructName ??= bind("LLVMGetStructName", "address address"))(Ty);
}

let _LLVMStructSetBody: Bound;
export function LLVMStructSetBody(
  StructTy: LLVMTypeRef,
  ElementTypes: ArrayArgument<LLVMTypeRef>,
  ElementCount: number,
  Packed: boolean,
): void {
  (_LLVMStructSetBody ??= bind("LLVMStructSetBody", "void address address* uint32 int32"))(
    StructTy,
    ElementTypes,
    ElementCount,
    Packed ? 1 : 0,
  );
}

let _LLVMCountStructElementTypes: Bound;
export function LLVMCountStructElementTypes(StructTy: LLVMTypeRef): number {
  return (_LLVMCountStructElementTypes ??= bind("LLVMCountStructElementTypes", "uint32 address"))(StructTy);
}

let _LLVMGetStructElementTypes: Bound;
export function LLVMGetStructElementTypes(StructTy: LLVMTypeRef, Dest: ArrayArgument<LLVMTypeRef>): void {
  (_LLVMGetStructElementTypes ??= bind("LLVMGetStructElementTypes", "void address address*"))(StructTy, Dest);
}

let _LLVMStructGetTypeAtIndex: Bound;
export function LLVMStructGetTypeAtIndex(StructTy: LLVMTypeRef, i: number): LLVMTypeRef {
  return (_LLVMStructGetTypeAtIndex ??= bind("LLVMStructGetTypeAtIndex", "address address uint32"))(StructTy, i);
}

let _LLVMIsPackedStruct: Bound;
export function LLVMIsPackedStruct(StructTy: LLVMTypeRef): boolean {
  return (_LLVMIsPackedStruct ??= bind("LLVMIsPackedStruct", "int32 address"))(StructTy) !== 0;
}

let _LLVMIsOpaqueStruct: Bound;
export function LLVMIsOpaqueStruct(StructTy: LLVMTypeRef): boolean {
  return (_LLVMIsOpaqueStruct ??= bind("LLVMIsOpaqueStruct", "int32 address"))(StructTy) !== 0;
}

let _LLVMIsLiteralStruct: Bound;
export function LLVMIsLiteralStruct(StructTy: LLVMTypeRef): boolean {
  return (_LLVMIsLiteralStruct ??= bind("LLVMIsLiteralStruct", "int32 address"))(StructTy) !== 0;
}

let _LLVMGetElementType: Bound;
export function LLVMGetElementType(Ty: LLVMTypeRef): LLVMTypeRef {
  return (_LLVMGetElementType ??= bind("LLVMGetElementType", "address address"))(Ty);
}

let _LLVMGetSubtypes: Bound;
export function LLVMGetSubtypes(Tp: LLVMTypeRef, Arr: ArrayArgument<LLVMTypeRef>): void {
  (_LLVMGetSubtypes ??= bind("LLVMGetSubtypes", "void address address*"))(Tp, Arr);
}

let _LLVMGetNumContainedTypes: Bound;
export function LLVMGetNumContainedTypes(Tp: LLVMTypeRef): number {
  return (_LLVMGetNumContainedTypes ??= bind("LLVMGetNumContainedTypes", "uint32 address"))(Tp);
}

let _LLVMArrayType: Bound;
export function LLVMArrayType(ElementType: LLVMTypeRef, ElementCount: number): LLVMTypeRef {
  return (_LLVMArrayType ??= bind("LLVMArrayType", "address address uint32"))(ElementType, ElementCount);
}

let _LLVMArrayType2: Bound;
export function LLVMArrayType2(ElementType: LLVMTypeRef, ElementCount: number | bigint): LLVMTypeRef {
  return (_LLVMArrayType2 ??= bind("LLVMArrayType2", "address address uint64"))(ElementType, ElementCount);
}

let _LLVMGetArrayLength: Bound;
export function LLVMGetArrayLength(ArrayTy: LLVMTypeRef): number {
  return (_LLVMGetArrayLength ??= bind("LLVMGetArrayLength", "uint32 address"))(ArrayTy);
}

let _LLVMGetArrayLength2: Bound;
export function LLVMGetArrayLength2(ArrayTy: LLVMTypeRef): bigint {
  return BigInt((_LLVMGetArrayLength2 ??= bind("LLVMGetArrayLength2", "uint64 address"))(ArrayTy));
}

let _LLVMPointerType: Bound;
export function LLVMPointerType(ElementType: LLVMTypeRef, AddressSpace: number): LLVMTypeRef {
  return (_LLVMPointerType ??= bind("LLVMPointerType", "address address uint32"))(ElementType, AddressSpace);
}

let _LLVMPointerTypeIsOpaque: Bound;
export function LLVMPointerTypeIsOpaque(Ty: LLVMTypeRef): boolean {
  return (_LLVMPointerTypeIsOpaque ??= bind("LLVMPointerTypeIsOpaque", "int32 address"))(Ty) !== 0;
}

let _LLVMPointerTypeInContext: Bound;
export function LLVMPointerTypeInContext(C: LLVMContextRef, AddressSpace: number): LLVMTypeRef {
  return (_LLVMPointerTypeInContext ??= bind("LLVMPointerTypeInContext", "address address uint32"))(C, AddressSpace);
}

let _LLVMGetPointerAddressSpace: Bound;
export function LLVMGetPointerAddressSpace(PointerTy: LLVMTypeRef): number {
  return (_LLVMGetPointerAddressSpace ??= bind("LLVMGetPointerAddressSpace", "uint32 address"))(PointerTy);
}

let _LLVMVectorType: Bound;
export function LLVMVectorType(ElementType: LLVMTypeRef, ElementCount: number): LLVMTypeRef {
  return (_LLVMVectorType ??= bind("LLVMVectorType", "address address uint32"))(ElementType, ElementCount);
}

let _LLVMScalableVectorType: Bound;
export function LLVMScalableVectorType(ElementType: LLVMTypeRef, ElementCount: number): LLVMTypeRef {
  return (_LLVMScalableVectorType ??= bind("LLVMScalableVectorType", "address address uint32"))(
    ElementType,
    ElementCount,
  );
}

let _LLVMGetVectorSize: Bound;
export function LLVMGetVectorSize(VectorTy: LLVMTypeRef): number {
  return (_LLVMGetVectorSize ??= bind("LLVMGetVectorSize", "uint32 address"))(VectorTy);
}

let _LLVMGetConstantPtrAuthPointer: Bound;
export function LLVMGetConstantPtrAuthPointer(PtrAuth: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetConstantPtrAuthPointer ??= bind("LLVMGetConstantPtrAuthPointer", "address address"))(PtrAuth);
}

let _LLVMGetConstantPtrAuthKey: Bound;
export function LLVMGetConstantPtrAuthKey(PtrAuth: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetConstantPtrAuthKey ??= bind("LLVMGetConstantPtrAuthKey", "address address"))(PtrAuth);
}

let _LLVMGetConstantPtrAuthDiscriminator: Bound;
export function LLVMGetConstantPtrAuthDiscriminator(PtrAuth: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetConstantPtrAuthDiscriminator ??= bind("LLVMGetConstantPtrAuthDiscriminator", "address address"))(
    PtrAuth,
  );
}

let _LLVMGetConstantPtrAuthAddrDiscriminator: Bound;
export function LLVMGetConstantPtrAuthAddrDiscriminator(PtrAuth: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetConstantPtrAuthAddrDiscriminator ??= bind(
    "LLVMGetConstantPtrAuthAddrDiscriminator",
    "address address",
  ))(PtrAuth);
}

let _LLVMVoidTypeInContext: Bound;
export function LLVMVoidTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMVoidTypeInContext ??= bind("LLVMVoidTypeInContext", "address address"))(C);
}

let _LLVMLabelTypeInContext: Bound;
export function LLVMLabelTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMLabelTypeInContext ??= bind("LLVMLabelTypeInContext", "address address"))(C);
}

let _LLVMX86MMXTypeInContext: Bound;
/** Only in LLVM 19. */
export function LLVMX86MMXTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMX86MMXTypeInContext ??= bind("LLVMX86MMXTypeInContext", "address address", [19]))(C);
}

let _LLVMX86AMXTypeInContext: Bound;
export function LLVMX86AMXTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMX86AMXTypeInContext ??= bind("LLVMX86AMXTypeInContext", "address address"))(C);
}

let _LLVMTokenTypeInContext: Bound;
export function LLVMTokenTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMTokenTypeInContext ??= bind("LLVMTokenTypeInContext", "address address"))(C);
}

let _LLVMMetadataTypeInContext: Bound;
export function LLVMMetadataTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (_LLVMMetadataTypeInContext ??= bind("LLVMMetadataTypeInContext", "address address"))(C);
}

let _LLVMVoidType: Bound;
/** @deprecated */
export function LLVMVoidType(): LLVMTypeRef {
  return (_LLVMVoidType ??= bind("LLVMVoidType", "address"))();
}

let _LLVMLabelType: Bound;
/** @deprecated */
export function LLVMLabelType(): LLVMTypeRef {
  return (_LLVMLabelType ??= bind("LLVMLabelType", "address"))();
}

let _LLVMX86MMXType: Bound;
/** Only in LLVM 19. */
export function LLVMX86MMXType(): LLVMTypeRef {
  return (_LLVMX86MMXType ??= bind("LLVMX86MMXType", "address", [19]))();
}

let _LLVMX86AMXType: Bound;
/** @deprecated */
export function LLVMX86AMXType(): LLVMTypeRef {
  return (_LLVMX86AMXType ??= bind("LLVMX86AMXType", "address"))();
}

let _LLVMTargetExtTypeInContext: Bound;
export function LLVMTargetExtTypeInContext(
  C: LLVMContextRef,
  Name: StringArgument,
  TypeParams: ArrayArgument<LLVMTypeRef>,
  TypeParamCount: number,
  IntParams: ArrayArgument<number>,
  IntParamCount: number,
): LLVMTypeRef {
  return (_LLVMTargetExtTypeInContext ??= bind(
    "LLVMTargetExtTypeInContext",
    "address address string address* uint32 uint32* uint32",
  ))(C, Name, TypeParams, TypeParamCount, IntParams, IntParamCount);
}

let _LLVMGetTargetExtTypeName: Bound;
export function LLVMGetTargetExtTypeName(TargetExtTy: LLVMTypeRef): Address {
  return (_LLVMGetTargetExtTypeName ??= bind("LLVMGetTargetExtTypeName", "address address"))(TargetExtTy);
}

let _LLVMGetTargetExtTypeNumTypeParams: Bound;
export function LLVMGetTargetExtTypeNumTypeParams(TargetExtTy: LLVMTypeRef): number {
  return (_LLVMGetTargetExtTypeNumTypeParams ??= bind("LLVMGetTargetExtTypeNumTypeParams", "uint32 address"))(
    TargetExtTy,
  );
}

let _LLVMGetTargetExtTypeTypeParam: Bound;
export function LLVMGetTargetExtTypeTypeParam(TargetExtTy: LLVMTypeRef, Idx: number): LLVMTypeRef {
  return (_LLVMGetTargetExtTypeTypeParam ??= bind("LLVMGetTargetExtTypeTypeParam", "address address uint32"))(
    TargetExtTy,
    Idx,
  );
}

let _LLVMGetTargetExtTypeNumIntParams: Bound;
export function LLVMGetTargetExtTypeNumIntParams(TargetExtTy: LLVMTypeRef): number {
  return (_LLVMGetTargetExtTypeNumIntParams ??= bind("LLVMGetTargetExtTypeNumIntParams", "uint32 address"))(
    TargetExtTy,
  );
}

let _LLVMGetTargetExtTypeIntParam: Bound;
export function LLVMGetTargetExtTypeIntParam(TargetExtTy: LLVMTypeRef, Idx: number): number {
  return (_LLVMGetTargetExtTypeIntParam ??= bind("LLVMGetTargetExtTypeIntParam", "uint32 address uint32"))(
    TargetExtTy,
    Idx,
  );
}

let _LLVMTypeOf: Bound;
export function LLVMTypeOf(Val: LLVMValueRef): LLVMTypeRef {
  return (_LLVMTypeOf ??= bind("LLVMTypeOf", "address address"))(Val);
}

let _LLVMGetValueKind: Bound;
export function LLVMGetValueKind(Val: LLVMValueRef): LLVMValueKind {
  return (_LLVMGetValueKind ??= bind("LLVMGetValueKind", "int32 address"))(Val);
}

let _LLVMGetValueName2: Bound;
export function LLVMGetValueName2(Val: LLVMValueRef, Length: ArrayArgument<number>): Address {
  return (_LLVMGetValueName2 ??= bind("LLVMGetValueName2", "address address address*"))(Val, Length);
}

let _LLVMSetValueName2: Bound;
export function LLVMSetValueName2(Val: LLVMValueRef, Name: StringArgument, NameLen: number): void {
  (_LLVMSetValueName2 ??= bind("LLVMSetValueName2", "void address string address"))(Val, Name, NameLen);
}

let _LLVMDumpValue: Bound;
export function LLVMDumpValue(Val: LLVMValueRef): void {
  (_LLVMDumpValue ??= bind("LLVMDumpValue", "void address"))(Val);
}

let _LLVMPrintValueToString: Bound;
export function LLVMPrintValueToString(Val: LLVMValueRef): Address {
  return (_LLVMPrintValueToString ??= bind("LLVMPrintValueToString", "address address"))(Val);
}

let _LLVMPrintDbgRecordToString: Bound;
export function LLVMPrintDbgRecordToString(Record: LLVMDbgRecordRef): Address {
  return (_LLVMPrintDbgRecordToString ??= bind("LLVMPrintDbgRecordToString", "address address"))(Record);
}

let _LLVMReplaceAllUsesWith: Bound;
export function LLVMReplaceAllUsesWith(OldVal: LLVMValueRef, NewVal: LLVMValueRef): void {
  (_LLVMReplaceAllUsesWith ??= bind("LLVMReplaceAllUsesWith", "void address address"))(OldVal, NewVal);
}

let _LLVMIsConstant: Bound;
export function LLVMIsConstant(Val: LLVMValueRef): boolean {
  return (_LLVMIsConstant ??= bind("LLVMIsConstant", "int32 address"))(Val) !== 0;
}

let _LLVMIsUndef: Bound;
export function LLVMIsUndef(Val: LLVMValueRef): boolean {
  return (_LLVMIsUndef ??= bind("LLVMIsUndef", "int32 address"))(Val) !== 0;
}

let _LLVMIsPoison: Bound;
export function LLVMIsPoison(Val: LLVMValueRef): boolean {
  return (_LLVMIsPoison ??= bind("LLVMIsPoison", "int32 address"))(Val) !== 0;
}

let _LLVMIsAArgument: Bound;
export function LLVMIsAArgument(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAArgument ??= bind("LLVMIsAArgument", "address address"))(Val);
}

let _LLVMIsABasicBlock: Bound;
export function LLVMIsABasicBlock(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsABasicBlock ??= bind("LLVMIsABasicBlock", "address address"))(Val);
}

let _LLVMIsAInlineAsm: Bound;
export function LLVMIsAInlineAsm(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAInlineAsm ??= bind("LLVMIsAInlineAsm", "address address"))(Val);
}

let _LLVMIsAUser: Bound;
export function LLVMIsAUser(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAUser ??= bind("LLVMIsAUser", "address address"))(Val);
}

let _LLVMIsAConstant: Bound;
export function LLVMIsAConstant(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstant ??= bind("LLVMIsAConstant", "address address"))(Val);
}

let _LLVMIsABlockAddress: Bound;
export function LLVMIsABlockAddress(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsABlockAddress ??= bind("LLVMIsABlockAddress", "address address"))(Val);
}

let _LLVMIsAConstantAggregateZero: Bound;
export function LLVMIsAConstantAggregateZero(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantAggregateZero ??= bind("LLVMIsAConstantAggregateZero", "address address"))(Val);
}

let _LLVMIsAConstantArray: Bound;
export function LLVMIsAConstantArray(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantArray ??= bind("LLVMIsAConstantArray", "address address"))(Val);
}

let _LLVMIsAConstantDataSequential: Bound;
export function LLVMIsAConstantDataSequential(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantDataSequential ??= bind("LLVMIsAConstantDataSequential", "address address"))(Val);
}

let _LLVMIsAConstantDataArray: Bound;
export function LLVMIsAConstantDataArray(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantDataArray ??= bind("LLVMIsAConstantDataArray", "address address"))(Val);
}

let _LLVMIsAConstantDataVector: Bound;
export function LLVMIsAConstantDataVector(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantDataVector ??= bind("LLVMIsAConstantDataVector", "address address"))(Val);
}

let _LLVMIsAConstantExpr: Bound;
export function LLVMIsAConstantExpr(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantExpr ??= bind("LLVMIsAConstantExpr", "address address"))(Val);
}

let _LLVMIsAConstantFP: Bound;
export function LLVMIsAConstantFP(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantFP ??= bind("LLVMIsAConstantFP", "address address"))(Val);
}

let _LLVMIsAConstantInt: Bound;
export function LLVMIsAConstantInt(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantInt ??= bind("LLVMIsAConstantInt", "address address"))(Val);
}

let _LLVMIsAConstantPointerNull: Bound;
export function LLVMIsAConstantPointerNull(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantPointerNull ??= bind("LLVMIsAConstantPointerNull", "address address"))(Val);
}

let _LLVMIsAConstantStruct: Bound;
export function LLVMIsAConstantStruct(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantStruct ??= bind("LLVMIsAConstantStruct", "address address"))(Val);
}

let _LLVMIsAConstantTokenNone: Bound;
export function LLVMIsAConstantTokenNone(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantTokenNone ??= bind("LLVMIsAConstantTokenNone", "address address"))(Val);
}

let _LLVMIsAConstantVector: Bound;
export function LLVMIsAConstantVector(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantVector ??= bind("LLVMIsAConstantVector", "address address"))(Val);
}

let _LLVMIsAConstantPtrAuth: Bound;
export function LLVMIsAConstantPtrAuth(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantPtrAuth ??= bind("LLVMIsAConstantPtrAuth", "address address"))(Val);
}

let _LLVMIsAGlobalValue: Bound;
export function LLVMIsAGlobalValue(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAGlobalValue ??= bind("LLVMIsAGlobalValue", "address address"))(Val);
}

let _LLVMIsAGlobalAlias: Bound;
export function LLVMIsAGlobalAlias(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAGlobalAlias ??= bind("LLVMIsAGlobalAlias", "address address"))(Val);
}

let _LLVMIsAGlobalObject: Bound;
export function LLVMIsAGlobalObject(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAGlobalObject ??= bind("LLVMIsAGlobalObject", "address address"))(Val);
}

let _LLVMIsAFunction: Bound;
export function LLVMIsAFunction(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAFunction ??= bind("LLVMIsAFunction", "address address"))(Val);
}

let _LLVMIsAGlobalVariable: Bound;
export function LLVMIsAGlobalVariable(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAGlobalVariable ??= bind("LLVMIsAGlobalVariable", "address address"))(Val);
}

let _LLVMIsAGlobalIFunc: Bound;
export function LLVMIsAGlobalIFunc(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAGlobalIFunc ??= bind("LLVMIsAGlobalIFunc", "address address"))(Val);
}

let _LLVMIsAUndefValue: Bound;
export function LLVMIsAUndefValue(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAUndefValue ??= bind("LLVMIsAUndefValue", "address address"))(Val);
}

let _LLVMIsAPoisonValue: Bound;
export function LLVMIsAPoisonValue(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAPoisonValue ??= bind("LLVMIsAPoisonValue", "address address"))(Val);
}

let _LLVMIsAInstruction: Bound;
export function LLVMIsAInstruction(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAInstruction ??= bind("LLVMIsAInstruction", "address address"))(Val);
}

let _LLVMIsAUnaryOperator: Bound;
export function LLVMIsAUnaryOperator(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAUnaryOperator ??= bind("LLVMIsAUnaryOperator", "address address"))(Val);
}

let _LLVMIsABinaryOperator: Bound;
export function LLVMIsABinaryOperator(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsABinaryOperator ??= bind("LLVMIsABinaryOperator", "address address"))(Val);
}

let _LLVMIsACallInst: Bound;
export function LLVMIsACallInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsACallInst ??= bind("LLVMIsACallInst", "address address"))(Val);
}

let _LLVMIsAIntrinsicInst: Bound;
export function LLVMIsAIntrinsicInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAIntrinsicInst ??= bind("LLVMIsAIntrinsicInst", "address address"))(Val);
}

let _LLVMIsADbgInfoIntrinsic: Bound;
export function LLVMIsADbgInfoIntrinsic(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsADbgInfoIntrinsic ??= bind("LLVMIsADbgInfoIntrinsic", "address address"))(Val);
}

let _LLVMIsADbgVariableIntrinsic: Bound;
export function LLVMIsADbgVariableIntrinsic(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsADbgVariableIntrinsic ??= bind("LLVMIsADbgVariableIntrinsic", "address address"))(Val);
}

let _LLVMIsADbgDeclareInst: Bound;
export function LLVMIsADbgDeclareInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsADbgDeclareInst ??= bind("LLVMIsADbgDeclareInst", "address address"))(Val);
}

let _LLVMIsADbgLabelInst: Bound;
export function LLVMIsADbgLabelInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsADbgLabelInst ??= bind("LLVMIsADbgLabelInst", "address address"))(Val);
}

let _LLVMIsAMemIntrinsic: Bound;
export function LLVMIsAMemIntrinsic(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAMemIntrinsic ??= bind("LLVMIsAMemIntrinsic", "address address"))(Val);
}

let _LLVMIsAMemCpyInst: Bound;
export function LLVMIsAMemCpyInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAMemCpyInst ??= bind("LLVMIsAMemCpyInst", "address address"))(Val);
}

let _LLVMIsAMemMoveInst: Bound;
export function LLVMIsAMemMoveInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAMemMoveInst ??= bind("LLVMIsAMemMoveInst", "address address"))(Val);
}

let _LLVMIsAMemSetInst: Bound;
export function LLVMIsAMemSetInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAMemSetInst ??= bind("LLVMIsAMemSetInst", "address address"))(Val);
}

let _LLVMIsACmpInst: Bound;
export function LLVMIsACmpInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsACmpInst ??= bind("LLVMIsACmpInst", "address address"))(Val);
}

let _LLVMIsAFCmpInst: Bound;
export function LLVMIsAFCmpInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAFCmpInst ??= bind("LLVMIsAFCmpInst", "address address"))(Val);
}

let _LLVMIsAICmpInst: Bound;
export function LLVMIsAICmpInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAICmpInst ??= bind("LLVMIsAICmpInst", "address address"))(Val);
}

let _LLVMIsAExtractElementInst: Bound;
export function LLVMIsAExtractElementInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAExtractElementInst ??= bind("LLVMIsAExtractElementInst", "address address"))(Val);
}

let _LLVMIsAGetElementPtrInst: Bound;
export function LLVMIsAGetElementPtrInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAGetElementPtrInst ??= bind("LLVMIsAGetElementPtrInst", "address address"))(Val);
}

let _LLVMIsAInsertElementInst: Bound;
export function LLVMIsAInsertElementInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAInsertElementInst ??= bind("LLVMIsAInsertElementInst", "address address"))(Val);
}

let _LLVMIsAInsertValueInst: Bound;
export function LLVMIsAInsertValueInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAInsertValueInst ??= bind("LLVMIsAInsertValueInst", "address address"))(Val);
}

let _LLVMIsALandingPadInst: Bound;
export function LLVMIsALandingPadInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsALandingPadInst ??= bind("LLVMIsALandingPadInst", "address address"))(Val);
}

let _LLVMIsAPHINode: Bound;
export function LLVMIsAPHINode(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAPHINode ??= bind("LLVMIsAPHINode", "address address"))(Val);
}

let _LLVMIsASelectInst: Bound;
export function LLVMIsASelectInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsASelectInst ??= bind("LLVMIsASelectInst", "address address"))(Val);
}

let _LLVMIsAShuffleVectorInst: Bound;
export function LLVMIsAShuffleVectorInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAShuffleVectorInst ??= bind("LLVMIsAShuffleVectorInst", "address address"))(Val);
}

let _LLVMIsAStoreInst: Bound;
export function LLVMIsAStoreInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAStoreInst ??= bind("LLVMIsAStoreInst", "address address"))(Val);
}

let _LLVMIsABranchInst: Bound;
export function LLVMIsABranchInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsABranchInst ??= bind("LLVMIsABranchInst", "address address"))(Val);
}

let _LLVMIsAIndirectBrInst: Bound;
export function LLVMIsAIndirectBrInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAIndirectBrInst ??= bind("LLVMIsAIndirectBrInst", "address address"))(Val);
}

let _LLVMIsAInvokeInst: Bound;
export function LLVMIsAInvokeInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAInvokeInst ??= bind("LLVMIsAInvokeInst", "address address"))(Val);
}

let _LLVMIsAReturnInst: Bound;
export function LLVMIsAReturnInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAReturnInst ??= bind("LLVMIsAReturnInst", "address address"))(Val);
}

let _LLVMIsASwitchInst: Bound;
export function LLVMIsASwitchInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsASwitchInst ??= bind("LLVMIsASwitchInst", "address address"))(Val);
}

let _LLVMIsAUnreachableInst: Bound;
export function LLVMIsAUnreachableInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAUnreachableInst ??= bind("LLVMIsAUnreachableInst", "address address"))(Val);
}

let _LLVMIsAResumeInst: Bound;
export function LLVMIsAResumeInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAResumeInst ??= bind("LLVMIsAResumeInst", "address address"))(Val);
}

let _LLVMIsACleanupReturnInst: Bound;
export function LLVMIsACleanupReturnInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsACleanupReturnInst ??= bind("LLVMIsACleanupReturnInst", "address address"))(Val);
}

let _LLVMIsACatchReturnInst: Bound;
export function LLVMIsACatchReturnInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsACatchReturnInst ??= bind("LLVMIsACatchReturnInst", "address address"))(Val);
}

let _LLVMIsACatchSwitchInst: Bound;
export function LLVMIsACatchSwitchInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsACatchSwitchInst ??= bind("LLVMIsACatchSwitchInst", "address address"))(Val);
}

let _LLVMIsACallBrInst: Bound;
export function LLVMIsACallBrInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsACallBrInst ??= bind("LLVMIsACallBrInst", "address address"))(Val);
}

let _LLVMIsAFuncletPadInst: Bound;
export function LLVMIsAFuncletPadInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAFuncletPadInst ??= bind("LLVMIsAFuncletPadInst", "address address"))(Val);
}

let _LLVMIsACatchPadInst: Bound;
export function LLVMIsACatchPadInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsACatchPadInst ??= bind("LLVMIsACatchPadInst", "address address"))(Val);
}

let _LLVMIsACleanupPadInst: Bound;
export function LLVMIsACleanupPadInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsACleanupPadInst ??= bind("LLVMIsACleanupPadInst", "address address"))(Val);
}

let _LLVMIsAUnaryInstruction: Bound;
export function LLVMIsAUnaryInstruction(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAUnaryInstruction ??= bind("LLVMIsAUnaryInstruction", "address address"))(Val);
}

let _LLVMIsAAllocaInst: Bound;
export function LLVMIsAAllocaInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAAllocaInst ??= bind("LLVMIsAAllocaInst", "address address"))(Val);
}

let _LLVMIsACastInst: Bound;
export function LLVMIsACastInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsACastInst ??= bind("LLVMIsACastInst", "address address"))(Val);
}

let _LLVMIsAAddrSpaceCastInst: Bound;
export function LLVMIsAAddrSpaceCastInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAAddrSpaceCastInst ??= bind("LLVMIsAAddrSpaceCastInst", "address address"))(Val);
}

let _LLVMIsABitCastInst: Bound;
export function LLVMIsABitCastInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsABitCastInst ??= bind("LLVMIsABitCastInst", "address address"))(Val);
}

let _LLVMIsAFPExtInst: Bound;
export function LLVMIsAFPExtInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAFPExtInst ??= bind("LLVMIsAFPExtInst", "address address"))(Val);
}

let _LLVMIsAFPToSIInst: Bound;
export function LLVMIsAFPToSIInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAFPToSIInst ??= bind("LLVMIsAFPToSIInst", "address address"))(Val);
}

let _LLVMIsAFPToUIInst: Bound;
export function LLVMIsAFPToUIInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAFPToUIInst ??= bind("LLVMIsAFPToUIInst", "address address"))(Val);
}

let _LLVMIsAFPTruncInst: Bound;
export function LLVMIsAFPTruncInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAFPTruncInst ??= bind("LLVMIsAFPTruncInst", "address address"))(Val);
}

let _LLVMIsAIntToPtrInst: Bound;
export function LLVMIsAIntToPtrInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAIntToPtrInst ??= bind("LLVMIsAIntToPtrInst", "address address"))(Val);
}

let _LLVMIsAPtrToIntInst: Bound;
export function LLVMIsAPtrToIntInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAPtrToIntInst ??= bind("LLVMIsAPtrToIntInst", "address address"))(Val);
}

let _LLVMIsASExtInst: Bound;
export function LLVMIsASExtInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsASExtInst ??= bind("LLVMIsASExtInst", "address address"))(Val);
}

let _LLVMIsASIToFPInst: Bound;
export function LLVMIsASIToFPInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsASIToFPInst ??= bind("LLVMIsASIToFPInst", "address address"))(Val);
}

let _LLVMIsATruncInst: Bound;
export function LLVMIsATruncInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsATruncInst ??= bind("LLVMIsATruncInst", "address address"))(Val);
}

let _LLVMIsAUIToFPInst: Bound;
export function LLVMIsAUIToFPInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAUIToFPInst ??= bind("LLVMIsAUIToFPInst", "address address"))(Val);
}

let _LLVMIsAZExtInst: Bound;
export function LLVMIsAZExtInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAZExtInst ??= bind("LLVMIsAZExtInst", "address address"))(Val);
}

let _LLVMIsAExtractValueInst: Bound;
export function LLVMIsAExtractValueInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAExtractValueInst ??= bind("LLVMIsAExtractValueInst", "address address"))(Val);
}

let _LLVMIsALoadInst: Bound;
export function LLVMIsALoadInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsALoadInst ??= bind("LLVMIsALoadInst", "address address"))(Val);
}

let _LLVMIsAVAArgInst: Bound;
export function LLVMIsAVAArgInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAVAArgInst ??= bind("LLVMIsAVAArgInst", "address address"))(Val);
}

let _LLVMIsAFreezeInst: Bound;
export function LLVMIsAFreezeInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAFreezeInst ??= bind("LLVMIsAFreezeInst", "address address"))(Val);
}

let _LLVMIsAAtomicCmpXchgInst: Bound;
export function LLVMIsAAtomicCmpXchgInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAAtomicCmpXchgInst ??= bind("LLVMIsAAtomicCmpXchgInst", "address address"))(Val);
}

let _LLVMIsAAtomicRMWInst: Bound;
export function LLVMIsAAtomicRMWInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAAtomicRMWInst ??= bind("LLVMIsAAtomicRMWInst", "address address"))(Val);
}

let _LLVMIsAFenceInst: Bound;
export function LLVMIsAFenceInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAFenceInst ??= bind("LLVMIsAFenceInst", "address address"))(Val);
}

let _LLVMIsAMDNode: Bound;
export function LLVMIsAMDNode(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAMDNode ??= bind("LLVMIsAMDNode", "address address"))(Val);
}

let _LLVMIsAValueAsMetadata: Bound;
export function LLVMIsAValueAsMetadata(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAValueAsMetadata ??= bind("LLVMIsAValueAsMetadata", "address address"))(Val);
}

let _LLVMIsAMDString: Bound;
export function LLVMIsAMDString(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAMDString ??= bind("LLVMIsAMDString", "address address"))(Val);
}

let _LLVMGetValueName: Bound;
export function LLVMGetValueName(Val: LLVMValueRef): Address {
  return (_LLVMGetValueName ??= bind("LLVMGetValueName", "address address"))(Val);
}

let _LLVMSetValueName: Bound;
export function LLVMSetValueName(Val: LLVMValueRef, Name: StringArgument): void {
  (_LLVMSetValueName ??= bind("LLVMSetValueName", "void address string"))(Val, Name);
}

let _LLVMGetFirstUse: Bound;
export function LLVMGetFirstUse(Val: LLVMValueRef): LLVMUseRef {
  return (_LLVMGetFirstUse ??= bind("LLVMGetFirstUse", "address address"))(Val);
}

let _LLVMGetNextUse: Bound;
export function LLVMGetNextUse(U: LLVMUseRef): LLVMUseRef {
  return (_LLVMGetNextUse ??= bind("LLVMGetNextUse", "address address"))(U);
}

let _LLVMGetUser: Bound;
export function LLVMGetUser(U: LLVMUseRef): LLVMValueRef {
  return (_LLVMGetUser ??= bind("LLVMGetUser", "address address"))(U);
}

let _LLVMGetUsedValue: Bound;
export function LLVMGetUsedValue(U: LLVMUseRef): LLVMValueRef {
  return (_LLVMGetUsedValue ??= bind("LLVMGetUsedValue", "address address"))(U);
}

let _LLVMGetOperand: Bound;
export function LLVMGetOperand(Val: LLVMValueRef, Index: number): LLVMValueRef {
  return (_LLVMGetOperand ??= bind("LLVMGetOperand", "address address uint32"))(Val, Index);
}

let _LLVMGetOperandUse: Bound;
export function LLVMGetOperandUse(Val: LLVMValueRef, Index: number): LLVMUseRef {
  return (_LLVMGetOperandUse ??= bind("LLVMGetOperandUse", "address address uint32"))(Val, Index);
}

let _LLVMSetOperand: Bound;
export function LLVMSetOperand(User: LLVMValueRef, Index: number, Val: LLVMValueRef): void {
  (_LLVMSetOperand ??= bind("LLVMSetOperand", "void address uint32 address"))(User, Index, Val);
}

let _LLVMGetNumOperands: Bound;
export function LLVMGetNumOperands(Val: LLVMValueRef): number {
  return (_LLVMGetNumOperands ??= bind("LLVMGetNumOperands", "int32 address"))(Val);
}

let _LLVMConstNull: Bound;
export function LLVMConstNull(Ty: LLVMTypeRef): LLVMValueRef {
  return (_LLVMConstNull ??= bind("LLVMConstNull", "address address"))(Ty);
}

let _LLVMConstAllOnes: Bound;
export function LLVMConstAllOnes(Ty: LLVMTypeRef): LLVMValueRef {
  return (_LLVMConstAllOnes ??= bind("LLVMConstAllOnes", "address address"))(Ty);
}

let _LLVMGetUndef: Bound;
export function LLVMGetUndef(Ty: LLVMTypeRef): LLVMValueRef {
  return (_LLVMGetUndef ??= bind("LLVMGetUndef", "address address"))(Ty);
}

let _LLVMGetPoison: Bound;
export function LLVMGetPoison(Ty: LLVMTypeRef): LLVMValueRef {
  return (_LLVMGetPoison ??= bind("LLVMGetPoison", "address address"))(Ty);
}

let _LLVMIsNull: Bound;
export function LLVMIsNull(Val: LLVMValueRef): boolean {
  return (_LLVMIsNull ??= bind("LLVMIsNull", "int32 address"))(Val) !== 0;
}

let _LLVMConstPointerNull: Bound;
export function LLVMConstPointerNull(Ty: LLVMTypeRef): LLVMValueRef {
  return (_LLVMConstPointerNull ??= bind("LLVMConstPointerNull", "address address"))(Ty);
}

let _LLVMConstInt: Bound;
export function LLVMConstInt(IntTy: LLVMTypeRef, N: number | bigint, SignExtend: boolean): LLVMValueRef {
  return (_LLVMConstInt ??= bind("LLVMConstInt", "address address uint64 int32"))(IntTy, N, SignExtend ? 1 : 0);
}

let _LLVMConstIntOfArbitraryPrecision: Bound;
export function LLVMConstIntOfArbitraryPrecision(
  IntTy: LLVMTypeRef,
  NumWords: number,
  Words: ArrayArgument<number | bigint>,
): LLVMValueRef {
  return (_LLVMConstIntOfArbitraryPrecision ??= bind(
    "LLVMConstIntOfArbitraryPrecision",
    "address address uint32 uint64[]",
  ))(IntTy, NumWords, Words);
}

let _LLVMConstIntOfString: Bound;
export function LLVMConstIntOfString(IntTy: LLVMTypeRef, Text: StringArgument, Radix: number): LLVMValueRef {
  return (_LLVMConstIntOfString ??= bind("LLVMConstIntOfString", "address address string uint8"))(IntTy, Text, Radix);
}

let _LLVMConstIntOfStringAndSize: Bound;
export function LLVMConstIntOfStringAndSize(
  IntTy: LLVMTypeRef,
  Text: StringArgument,
  SLen: number,
  Radix: number,
): LLVMValueRef {
  return (_LLVMConstIntOfStringAndSize ??= bind("LLVMConstIntOfStringAndSize", "address address string uint32 uint8"))(
    IntTy,
    Text,
    SLen,
    Radix,
  );
}

let _LLVMConstReal: Bound;
export function LLVMConstReal(RealTy: LLVMTypeRef, N: number): LLVMValueRef {
  return (_LLVMConstReal ??= bind("LLVMConstReal", "address address double"))(RealTy, N);
}

let _LLVMConstRealOfString: Bound;
export function LLVMConstRealOfString(RealTy: LLVMTypeRef, Text: StringArgument): LLVMValueRef {
  return (_LLVMConstRealOfString ??= bind("LLVMConstRealOfString", "address address string"))(RealTy, Text);
}

let _LLVMConstRealOfStringAndSize: Bound;
export function LLVMConstRealOfStringAndSize(RealTy: LLVMTypeRef, Text: StringArgument, SLen: number): LLVMValueRef {
  return (_LLVMConstRealOfStringAndSize ??= bind("LLVMConstRealOfStringAndSize", "address address string uint32"))(
    RealTy,
    Text,
    SLen,
  );
}

let _LLVMConstIntGetZExtValue: Bound;
export function LLVMConstIntGetZExtValue(ConstantVal: LLVMValueRef): bigint {
  return BigInt((_LLVMConstIntGetZExtValue ??= bind("LLVMConstIntGetZExtValue", "uint64 address"))(ConstantVal));
}

let _LLVMConstIntGetSExtValue: Bound;
export function LLVMConstIntGetSExtValue(ConstantVal: LLVMValueRef): bigint {
  return BigInt((_LLVMConstIntGetSExtValue ??= bind("LLVMConstIntGetSExtValue", "int64 address"))(ConstantVal));
}

let _LLVMConstRealGetDouble: Bound;
export function LLVMConstRealGetDouble(ConstantVal: LLVMValueRef, losesInfo: ArrayArgument<number>): number {
  return (_LLVMConstRealGetDouble ??= bind("LLVMConstRealGetDouble", "double address int32*"))(ConstantVal, losesInfo);
}

let _LLVMConstStringInContext: Bound;
export function LLVMConstStringInContext(
  C: LLVMContextRef,
  Str: StringArgument,
  Length: number,
  DontNullTerminate: boolean,
): LLVMValueRef {
  return (_LLVMConstStringInContext ??= bind("LLVMConstStringInContext", "address address string uint32 int32"))(
    C,
    Str,
    Length,
    DontNullTerminate ? 1 : 0,
  );
}

let _LLVMConstStringInContext2: Bound;
export function LLVMConstStringInContext2(
  C: LLVMContextRef,
  Str: StringArgument,
  Length: number,
  DontNullTerminate: boolean,
): LLVMValueRef {
  return (_LLVMConstStringInContext2 ??= bind("LLVMConstStringInContext2", "address address string address int32"))(
    C,
    Str,
    Length,
    DontNullTerminate ? 1 : 0,
  );
}

let _LLVMConstString: Bound;
/** @deprecated */
export function LLVMConstString(Str: StringArgument, Length: number, DontNullTerminate: boolean): LLVMValueRef {
  return (_LLVMConstString ??= bind("LLVMConstString", "address string uint32 int32"))(
    Str,
    Length,
    DontNullTerminate ? 1 : 0,
  );
}

let _LLVMIsConstantString: Bound;
export function LLVMIsConstantString(c: LLVMValueRef): boolean {
  return (_LLVMIsConstantString ??= bind("LLVMIsConstantString", "int32 address"))(c) !== 0;
}

let _LLVMGetAsString: Bound;
export function LLVMGetAsString(c: LLVMValueRef, Length: ArrayArgument<number>): Address {
  return (_LLVMGetAsString ??= bind("LLVMGetAsString", "address address address*"))(c, Length);
}

let _LLVMConstStructInContext: Bound;
export function LLVMConstStructInContext(
  C: LLVMContextRef,
  ConstantVals: ArrayArgument<LLVMValueRef>,
  Count: number,
  Packed: boolean,
): LLVMValueRef {
  return (_LLVMConstStructInContext ??= bind("LLVMConstStructInContext", "address address address* uint32 int32"))(
    C,
    ConstantVals,
    Count,
    Packed ? 1 : 0,
  );
}

let _LLVMConstStruct: Bound;
/** @deprecated */
export function LLVMConstStruct(
  ConstantVals: ArrayArgument<LLVMValueRef>,
  Count: number,
  Packed: boolean,
): LLVMValueRef {
  return (_LLVMConstStruct ??= bind("LLVMConstStruct", "address address* uint32 int32"))(
    ConstantVals,
    Count,
    Packed ? 1 : 0,
  );
}

let _LLVMConstArray: Bound;
export function LLVMConstArray(
  ElementTy: LLVMTypeRef,
  ConstantVals: ArrayArgument<LLVMValueRef>,
  Length: number,
): LLVMValueRef {
  return (_LLVMConstArray ??= bind("LLVMConstArray", "address address address* uint32"))(
    ElementTy,
    ConstantVals,
    Length,
  );
}

let _LLVMConstArray2: Bound;
export function LLVMConstArray2(
  ElementTy: LLVMTypeRef,
  ConstantVals: ArrayArgument<LLVMValueRef>,
  Length: number | bigint,
): LLVMValueRef {
  return (_LLVMConstArray2 ??= bind("LLVMConstArray2", "address address address* uint64"))(
    ElementTy,
    ConstantVals,
    Length,
  );
}

let _LLVMConstNamedStruct: Bound;
export function LLVMConstNamedStruct(
  StructTy: LLVMTypeRef,
  ConstantVals: ArrayArgument<LLVMValueRef>,
  Count: number,
): LLVMValueRef {
  return (_LLVMConstNamedStruct ??= bind("LLVMConstNamedStruct", "address address address* uint32"))(
    StructTy,
    ConstantVals,
    Count,
  );
}

let _LLVMGetAggregateElement: Bound;
export function LLVMGetAggregateElement(C: LLVMValueRef, Idx: number): LLVMValueRef {
  return (_LLVMGetAggregateElement ??= bind("LLVMGetAggregateElement", "address address uint32"))(C, Idx);
}

let _LLVMGetElementAsConstant: Bound;
/** @deprecated */
export function LLVMGetElementAsConstant(C: LLVMValueRef, idx: number): LLVMValueRef {
  return (_LLVMGetElementAsConstant ??= bind("LLVMGetElementAsConstant", "address address uint32"))(C, idx);
}

let _LLVMConstVector: Bound;
export function LLVMConstVector(ScalarConstantVals: ArrayArgument<LLVMValueRef>, Size: number): LLVMValueRef {
  return (_LLVMConstVector ??= bind("LLVMConstVector", "address address* uint32"))(ScalarConstantVals, Size);
}

let _LLVMConstantPtrAuth: Bound;
export function LLVMConstantPtrAuth(
  Ptr: LLVMValueRef,
  Key: LLVMValueRef,
  Disc: LLVMValueRef,
  AddrDisc: LLVMValueRef,
): LLVMValueRef {
  return (_LLVMConstantPtrAuth ??= bind("LLVMConstantPtrAuth", "address address address address address"))(
    Ptr,
    Key,
    Disc,
    AddrDisc,
  );
}

let _LLVMGetConstOpcode: Bound;
export function LLVMGetConstOpcode(ConstantVal: LLVMValueRef): LLVMOpcode {
  return (_LLVMGetConstOpcode ??= bind("LLVMGetConstOpcode", "int32 address"))(ConstantVal);
}

let _LLVMAlignOf: Bound;
export function LLVMAlignOf(Ty: LLVMTypeRef): LLVMValueRef {
  return (_LLVMAlignOf ??= bind("LLVMAlignOf", "address address"))(Ty);
}

let _LLVMSizeOf: Bound;
export function LLVMSizeOf(Ty: LLVMTypeRef): LLVMValueRef {
  return (_LLVMSizeOf ??= bind("LLVMSizeOf", "address address"))(Ty);
}

let _LLVMConstNeg: Bound;
export function LLVMConstNeg(ConstantVal: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstNeg ??= bind("LLVMConstNeg", "address address"))(ConstantVal);
}

let _LLVMConstNSWNeg: Bound;
export function LLVMConstNSWNeg(ConstantVal: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstNSWNeg ??= bind("LLVMConstNSWNeg", "address address"))(ConstantVal);
}

let _LLVMConstNUWNeg: Bound;
/** @deprecated */
export function LLVMConstNUWNeg(ConstantVal: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstNUWNeg ??= bind("LLVMConstNUWNeg", "address address"))(ConstantVal);
}

let _LLVMConstNot: Bound;
export function LLVMConstNot(ConstantVal: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstNot ??= bind("LLVMConstNot", "address address"))(ConstantVal);
}

let _LLVMConstAdd: Bound;
export function LLVMConstAdd(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstAdd ??= bind("LLVMConstAdd", "address address address"))(LHSConstant, RHSConstant);
}

let _LLVMConstNSWAdd: Bound;
export function LLVMConstNSWAdd(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstNSWAdd ??= bind("LLVMConstNSWAdd", "address address address"))(LHSConstant, RHSConstant);
}

let _LLVMConstNUWAdd: Bound;
export function LLVMConstNUWAdd(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstNUWAdd ??= bind("LLVMConstNUWAdd", "address address address"))(LHSConstant, RHSConstant);
}

let _LLVMConstSub: Bound;
export function LLVMConstSub(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstSub ??= bind("LLVMConstSub", "address address address"))(LHSConstant, RHSConstant);
}

let _LLVMConstNSWSub: Bound;
export function LLVMConstNSWSub(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstNSWSub ??= bind("LLVMConstNSWSub", "address address address"))(LHSConstant, RHSConstant);
}

let _LLVMConstNUWSub: Bound;
export function LLVMConstNUWSub(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstNUWSub ??= bind("LLVMConstNUWSub", "address address address"))(LHSConstant, RHSConstant);
}

let _LLVMConstMul: Bound;
/** Only in LLVM 19, 20. */
export function LLVMConstMul(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstMul ??= bind("LLVMConstMul", "address address address", [19, 20]))(LHSConstant, RHSConstant);
}

let _LLVMConstNSWMul: Bound;
/** Only in LLVM 19, 20. */
export function LLVMConstNSWMul(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstNSWMul ??= bind("LLVMConstNSWMul", "address address address", [19, 20]))(LHSConstant, RHSConstant);
}

let _LLVMConstNUWMul: Bound;
/** Only in LLVM 19, 20. */
export function LLVMConstNUWMul(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstNUWMul ??= bind("LLVMConstNUWMul", "address address address", [19, 20]))(LHSConstant, RHSConstant);
}

let _LLVMConstXor: Bound;
export function LLVMConstXor(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstXor ??= bind("LLVMConstXor", "address address address"))(LHSConstant, RHSConstant);
}

let _LLVMConstGEP2: Bound;
export function LLVMConstGEP2(
  Ty: LLVMTypeRef,
  ConstantVal: LLVMValueRef,
  ConstantIndices: ArrayArgument<LLVMValueRef>,
  NumIndices: number,
): LLVMValueRef {
  return (_LLVMConstGEP2 ??= bind("LLVMConstGEP2", "address address address address* uint32"))(
    Ty,
    ConstantVal,
    ConstantIndices,
    NumIndices,
  );
}

let _LLVMConstInBoundsGEP2: Bound;
export function LLVMConstInBoundsGEP2(
  Ty: LLVMTypeRef,
  ConstantVal: LLVMValueRef,
  ConstantIndices: ArrayArgument<LLVMValueRef>,
  NumIndices: number,
): LLVMValueRef {
  return (_LLVMConstInBoundsGEP2 ??= bind("LLVMConstInBoundsGEP2", "address address address address* uint32"))(
    Ty,
    ConstantVal,
    ConstantIndices,
    NumIndices,
  );
}

let _LLVMConstGEPWithNoWrapFlags: Bound;
export function LLVMConstGEPWithNoWrapFlags(
  Ty: LLVMTypeRef,
  ConstantVal: LLVMValueRef,
  ConstantIndices: ArrayArgument<LLVMValueRef>,
  NumIndices: number,
  NoWrapFlags: LLVMGEPNoWrapFlags,
): LLVMValueRef {
  return (_LLVMConstGEPWithNoWrapFlags ??= bind(
    "LLVMConstGEPWithNoWrapFlags",
    "address address address address* uint32 uint32",
  ))(Ty, ConstantVal, ConstantIndices, NumIndices, NoWrapFlags);
}

let _LLVMConstTrunc: Bound;
export function LLVMConstTrunc(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (_LLVMConstTrunc ??= bind("LLVMConstTrunc", "address address address"))(ConstantVal, ToType);
}

let _LLVMConstPtrToInt: Bound;
export function LLVMConstPtrToInt(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (_LLVMConstPtrToInt ??= bind("LLVMConstPtrToInt", "address address address"))(ConstantVal, ToType);
}

let _LLVMConstIntToPtr: Bound;
export function LLVMConstIntToPtr(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (_LLVMConstIntToPtr ??= bind("LLVMConstIntToPtr", "address address address"))(ConstantVal, ToType);
}

let _LLVMConstBitCast: Bound;
export function LLVMConstBitCast(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (_LLVMConstBitCast ??= bind("LLVMConstBitCast", "address address address"))(ConstantVal, ToType);
}

let _LLVMConstAddrSpaceCast: Bound;
export function LLVMConstAddrSpaceCast(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (_LLVMConstAddrSpaceCast ??= bind("LLVMConstAddrSpaceCast", "address address address"))(ConstantVal, ToType);
}

let _LLVMConstTruncOrBitCast: Bound;
export function LLVMConstTruncOrBitCast(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (_LLVMConstTruncOrBitCast ??= bind("LLVMConstTruncOrBitCast", "address address address"))(ConstantVal, ToType);
}

let _LLVMConstPointerCast: Bound;
export function LLVMConstPointerCast(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (_LLVMConstPointerCast ??= bind("LLVMConstPointerCast", "address address address"))(ConstantVal, ToType);
}

let _LLVMConstExtractElement: Bound;
export function LLVMConstExtractElement(VectorConstant: LLVMValueRef, IndexConstant: LLVMValueRef): LLVMValueRef {
  return (_LLVMConstExtractElement ??= bind("LLVMConstExtractElement", "address address address"))(
    VectorConstant,
    IndexConstant,
  );
}

let _LLVMConstInsertElement: Bound;
export function LLVMConstInsertElement(
  VectorConstant: LLVMValueRef,
  ElementValueConstant: LLVMValueRef,
  IndexConstant: LLVMValueRef,
): LLVMValueRef {
  return (_LLVMConstInsertElement ??= bind("LLVMConstInsertElement", "address address address address"))(
    VectorConstant,
    ElementValueConstant,
    IndexConstant,
  );
}

let _LLVMConstShuffleVector: Bound;
export function LLVMConstShuffleVector(
  VectorAConstant: LLVMValueRef,
  VectorBConstant: LLVMValueRef,
  MaskConstant: LLVMValueRef,
): LLVMValueRef {
  return (_LLVMConstShuffleVector ??= bind("LLVMConstShuffleVector", "address address address address"))(
    VectorAConstant,
    VectorBConstant,
    MaskConstant,
  );
}

let _LLVMBlockAddress: Bound;
export function LLVMBlockAddress(F: LLVMValueRef, BB: LLVMBasicBlockRef): LLVMValueRef {
  return (_LLVMBlockAddress ??= bind("LLVMBlockAddress", "address address address"))(F, BB);
}

let _LLVMGetBlockAddressFunction: Bound;
export function LLVMGetBlockAddressFunction(BlockAddr: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetBlockAddressFunction ??= bind("LLVMGetBlockAddressFunction", "address address"))(BlockAddr);
}

let _LLVMGetBlockAddressBasicBlock: Bound;
export function LLVMGetBlockAddressBasicBlock(BlockAddr: LLVMValueRef): LLVMBasicBlockRef {
  return (_LLVMGetBlockAddressBasicBlock ??= bind("LLVMGetBlockAddressBasicBlock", "address address"))(BlockAddr);
}

let _LLVMConstInlineAsm: Bound;
export function LLVMConstInlineAsm(
  Ty: LLVMTypeRef,
  AsmString: StringArgument,
  Constraints: StringArgument,
  HasSideEffects: boolean,
  IsAlignStack: boolean,
): LLVMValueRef {
  return (_LLVMConstInlineAsm ??= bind("LLVMConstInlineAsm", "address address string string int32 int32"))(
    Ty,
    AsmString,
    Constraints,
    HasSideEffects ? 1 : 0,
    IsAlignStack ? 1 : 0,
  );
}

let _LLVMGetGlobalParent: Bound;
export function LLVMGetGlobalParent(Global: LLVMValueRef): LLVMModuleRef {
  return (_LLVMGetGlobalParent ??= bind("LLVMGetGlobalParent", "address address"))(Global);
}

let _LLVMIsDeclaration: Bound;
export function LLVMIsDeclaration(Global: LLVMValueRef): boolean {
  return (_LLVMIsDeclaration ??= bind("LLVMIsDeclaration", "int32 address"))(Global) !== 0;
}

let _LLVMGetLinkage: Bound;
export function LLVMGetLinkage(Global: LLVMValueRef): LLVMLinkage {
  return (_LLVMGetLinkage ??= bind("LLVMGetLinkage", "int32 address"))(Global);
}

let _LLVMSetLinkage: Bound;
export function LLVMSetLinkage(Global: LLVMValueRef, Linkage: LLVMLinkage): void {
  (_LLVMSetLinkage ??= bind("LLVMSetLinkage", "void address int32"))(Global, Linkage);
}

let _LLVMGetSection: Bound;
export function LLVMGetSection(Global: LLVMValueRef): Address {
  return (_LLVMGetSection ??= bind("LLVMGetSection", "address address"))(Global);
}

let _LLVMSetSection: Bound;
export function LLVMSetSection(Global: LLVMValueRef, Section: StringArgument): void {
  (_LLVMSetSection ??= bind("LLVMSetSection", "void address string"))(Global, Section);
}

let _LLVMGetVisibility: Bound;
export function LLVMGetVisibility(Global: LLVMValueRef): LLVMVisibility {
  return (_LLVMGetVisibility ??= bind("LLVMGetVisibility", "int32 address"))(Global);
}

let _LLVMSetVisibility: Bound;
export function LLVMSetVisibility(Global: LLVMValueRef, Viz: LLVMVisibility): void {
  (_LLVMSetVisibility ??= bind("LLVMSetVisibility", "void address int32"))(Global, Viz);
}

let _LLVMGetDLLStorageClass: Bound;
export function LLVMGetDLLStorageClass(Global: LLVMValueRef): LLVMDLLStorageClass {
  return (_LLVMGetDLLStorageClass ??= bind("LLVMGetDLLStorageClass", "int32 address"))(Global);
}

let _LLVMSetDLLStorageClass: Bound;
export function LLVMSetDLLStorageClass(Global: LLVMValueRef, Class: LLVMDLLStorageClass): void {
  (_LLVMSetDLLStorageClass ??= bind("LLVMSetDLLStorageClass", "void address int32"))(Global, Class);
}

let _LLVMGetUnnamedAddress: Bound;
export function LLVMGetUnnamedAddress(Global: LLVMValueRef): LLVMUnnamedAddr {
  return (_LLVMGetUnnamedAddress ??= bind("LLVMGetUnnamedAddress", "int32 address"))(Global);
}

let _LLVMSetUnnamedAddress: Bound;
export function LLVMSetUnnamedAddress(Global: LLVMValueRef, UnnamedAddr: LLVMUnnamedAddr): void {
  (_LLVMSetUnnamedAddress ??= bind("LLVMSetUnnamedAddress", "void address int32"))(Global, UnnamedAddr);
}

let _LLVMGlobalGetValueType: Bound;
export function LLVMGlobalGetValueType(Global: LLVMValueRef): LLVMTypeRef {
  return (_LLVMGlobalGetValueType ??= bind("LLVMGlobalGetValueType", "address address"))(Global);
}

let _LLVMHasUnnamedAddr: Bound;
export function LLVMHasUnnamedAddr(Global: LLVMValueRef): boolean {
  return (_LLVMHasUnnamedAddr ??= bind("LLVMHasUnnamedAddr", "int32 address"))(Global) !== 0;
}

let _LLVMSetUnnamedAddr: Bound;
export function LLVMSetUnnamedAddr(Global: LLVMValueRef, HasUnnamedAddr: boolean): void {
  (_LLVMSetUnnamedAddr ??= bind("LLVMSetUnnamedAddr", "void address int32"))(Global, HasUnnamedAddr ? 1 : 0);
}

let _LLVMGetAlignment: Bound;
export function LLVMGetAlignment(V: LLVMValueRef): number {
  return (_LLVMGetAlignment ??= bind("LLVMGetAlignment", "uint32 address"))(V);
}

let _LLVMSetAlignment: Bound;
export function LLVMSetAlignment(V: LLVMValueRef, Bytes: number): void {
  (_LLVMSetAlignment ??= bind("LLVMSetAlignment", "void address uint32"))(V, Bytes);
}

let _LLVMGlobalSetMetadata: Bound;
export function LLVMGlobalSetMetadata(Global: LLVMValueRef, Kind: number, MD: LLVMMetadataRef): void {
  (_LLVMGlobalSetMetadata ??= bind("LLVMGlobalSetMetadata", "void address uint32 address"))(Global, Kind, MD);
}

let _LLVMGlobalEraseMetadata: Bound;
export function LLVMGlobalEraseMetadata(Global: LLVMValueRef, Kind: number): void {
  (_LLVMGlobalEraseMetadata ??= bind("LLVMGlobalEraseMetadata", "void address uint32"))(Global, Kind);
}

let _LLVMGlobalClearMetadata: Bound;
export function LLVMGlobalClearMetadata(Global: LLVMValueRef): void {
  (_LLVMGlobalClearMetadata ??= bind("LLVMGlobalClearMetadata", "void address"))(Global);
}

let _LLVMGlobalCopyAllMetadata: Bound;
export function LLVMGlobalCopyAllMetadata(Value: LLVMValueRef, NumEntries: ArrayArgument<number>): Address {
  return (_LLVMGlobalCopyAllMetadata ??= bind("LLVMGlobalCopyAllMetadata", "address address address*"))(
    Value,
    NumEntries,
  );
}

let _LLVMDisposeValueMetadataEntries: Bound;
export function LLVMDisposeValueMetadataEntries(Entries: BufferArgument): void {
  (_LLVMDisposeValueMetadataEntries ??= bind("LLVMDisposeValueMetadataEntries", "void pointer"))(Entries);
}

let _LLVMValueMetadataEntriesGetKind: Bound;
export function LLVMValueMetadataEntriesGetKind(Entries: BufferArgument, Index: number): number {
  return (_LLVMValueMetadataEntriesGetKind ??= bind("LLVMValueMetadataEntriesGetKind", "uint32 pointer uint32"))(
    Entries,
    Index,
  );
}

let _LLVMValueMetadataEntriesGetMetadata: Bound;
export function LLVMValueMetadataEntriesGetMetadata(Entries: BufferArgument, Index: number): LLVMMetadataRef {
  return (_LLVMValueMetadataEntriesGetMetadata ??= bind(
    "LLVMValueMetadataEntriesGetMetadata",
    "address pointer uint32",
  ))(Entries, Index);
}

let _LLVMAddGlobal: Bound;
export function LLVMAddGlobal(M: LLVMModuleRef, Ty: LLVMTypeRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMAddGlobal ??= bind("LLVMAddGlobal", "address address address string"))(M, Ty, Name);
}

let _LLVMAddGlobalInAddressSpace: Bound;
export function LLVMAddGlobalInAddressSpace(
  M: LLVMModuleRef,
  Ty: LLVMTypeRef,
  Name: StringArgument,
  AddressSpace: number,
): LLVMValueRef {
  return (_LLVMAddGlobalInAddressSpace ??= bind(
    "LLVMAddGlobalInAddressSpace",
    "address address address string uint32",
  ))(M, Ty, Name, AddressSpace);
}

let _LLVMGetNamedGlobal: Bound;
export function LLVMGetNamedGlobal(M: LLVMModuleRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMGetNamedGlobal ??= bind("LLVMGetNamedGlobal", "address address string"))(M, Name);
}

let _LLVMGetFirstGlobal: Bound;
export function LLVMGetFirstGlobal(M: LLVMModuleRef): LLVMValueRef {
  return (_LLVMGetFirstGlobal ??= bind("LLVMGetFirstGlobal", "address address"))(M);
}

let _LLVMGetLastGlobal: Bound;
export function LLVMGetLastGlobal(M: LLVMModuleRef): LLVMValueRef {
  return (_LLVMGetLastGlobal ??= bind("LLVMGetLastGlobal", "address address"))(M);
}

let _LLVMGetNextGlobal: Bound;
export function LLVMGetNextGlobal(GlobalVar: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetNextGlobal ??= bind("LLVMGetNextGlobal", "address address"))(GlobalVar);
}

let _LLVMGetPreviousGlobal: Bound;
export function LLVMGetPreviousGlobal(GlobalVar: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetPreviousGlobal ??= bind("LLVMGetPreviousGlobal", "address address"))(GlobalVar);
}

let _LLVMDeleteGlobal: Bound;
export function LLVMDeleteGlobal(GlobalVar: LLVMValueRef): void {
  (_LLVMDeleteGlobal ??= bind("LLVMDeleteGlobal", "void address"))(GlobalVar);
}

let _LLVMGetInitializer: Bound;
export function LLVMGetInitializer(GlobalVar: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetInitializer ??= bind("LLVMGetInitializer", "address address"))(GlobalVar);
}

let _LLVMSetInitializer: Bound;
export function LLVMSetInitializer(GlobalVar: LLVMValueRef, ConstantVal: LLVMValueRef): void {
  (_LLVMSetInitializer ??= bind("LLVMSetInitializer", "void address address"))(GlobalVar, ConstantVal);
}

let _LLVMIsThreadLocal: Bound;
export function LLVMIsThreadLocal(GlobalVar: LLVMValueRef): boolean {
  return (_LLVMIsThreadLocal ??= bind("LLVMIsThreadLocal", "int32 address"))(GlobalVar) !== 0;
}

let _LLVMSetThreadLocal: Bound;
export function LLVMSetThreadLocal(GlobalVar: LLVMValueRef, IsThreadLocal: boolean): void {
  (_LLVMSetThreadLocal ??= bind("LLVMSetThreadLocal", "void address int32"))(GlobalVar, IsThreadLocal ? 1 : 0);
}

let _LLVMIsGlobalConstant: Bound;
export function LLVMIsGlobalConstant(GlobalVar: LLVMValueRef): boolean {
  return (_LLVMIsGlobalConstant ??= bind("LLVMIsGlobalConstant", "int32 address"))(GlobalVar) !== 0;
}

let _LLVMSetGlobalConstant: Bound;
export function LLVMSetGlobalConstant(GlobalVar: LLVMValueRef, IsConstant: boolean): void {
  (_LLVMSetGlobalConstant ??= bind("LLVMSetGlobalConstant", "void address int32"))(GlobalVar, IsConstant ? 1 : 0);
}

let _LLVMGetThreadLocalMode: Bound;
export function LLVMGetThreadLocalMode(GlobalVar: LLVMValueRef): LLVMThreadLocalMode {
  return (_LLVMGetThreadLocalMode ??= bind("LLVMGetThreadLocalMode", "int32 address"))(GlobalVar);
}

let _LLVMSetThreadLocalMode: Bound;
export function LLVMSetThreadLocalMode(GlobalVar: LLVMValueRef, Mode: LLVMThreadLocalMode): void {
  (_LLVMSetThreadLocalMode ??= bind("LLVMSetThreadLocalMode", "void address int32"))(GlobalVar, Mode);
}

let _LLVMIsExternallyInitialized: Bound;
export function LLVMIsExternallyInitialized(GlobalVar: LLVMValueRef): boolean {
  return (_LLVMIsExternallyInitialized ??= bind("LLVMIsExternallyInitialized", "int32 address"))(GlobalVar) !== 0;
}

let _LLVMSetExternallyInitialized: Bound;
export function LLVMSetExternallyInitialized(GlobalVar: LLVMValueRef, IsExtInit: boolean): void {
  (_LLVMSetExternallyInitialized ??= bind("LLVMSetExternallyInitialized", "void address int32"))(
    GlobalVar,
    IsExtInit ? 1 : 0,
  );
}

let _LLVMAddAlias2: Bound;
export function LLVMAddAlias2(
  M: LLVMModuleRef,
  ValueTy: LLVMTypeRef,
  AddrSpace: number,
  Aliasee: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMAddAlias2 ??= bind("LLVMAddAlias2", "address address address uint32 address string"))(
    M,
    ValueTy,
    AddrSpace,
    Aliasee,
    Name,
  );
}

let _LLVMGetNamedGlobalAlias: Bound;
export function LLVMGetNamedGlobalAlias(M: LLVMModuleRef, Name: StringArgument, NameLen: number): LLVMValueRef {
  return (_LLVMGetNamedGlobalAlias ??= bind("LLVMGetNamedGlobalAlias", "address address string address"))(
    M,
    Name,
    NameLen,
  );
}

let _LLVMGetFirstGlobalAlias: Bound;
export function LLVMGetFirstGlobalAlias(M: LLVMModuleRef): LLVMValueRef {
  return (_LLVMGetFirstGlobalAlias ??= bind("LLVMGetFirstGlobalAlias", "address address"))(M);
}

let _LLVMGetLastGlobalAlias: Bound;
export function LLVMGetLastGlobalAlias(M: LLVMModuleRef): LLVMValueRef {
  return (_LLVMGetLastGlobalAlias ??= bind("LLVMGetLastGlobalAlias", "address address"))(M);
}

let _LLVMGetNextGlobalAlias: Bound;
export function LLVMGetNextGlobalAlias(GA: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetNextGlobalAlias ??= bind("LLVMGetNextGlobalAlias", "address address"))(GA);
}

let _LLVMGetPreviousGlobalAlias: Bound;
export function LLVMGetPreviousGlobalAlias(GA: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetPreviousGlobalAlias ??= bind("LLVMGetPreviousGlobalAlias", "address address"))(GA);
}

let _LLVMAliasGetAliasee: Bound;
export function LLVMAliasGetAliasee(Alias: LLVMValueRef): LLVMValueRef {
  return (_LLVMAliasGetAliasee ??= bind("LLVMAliasGetAliasee", "address address"))(Alias);
}

let _LLVMAliasSetAliasee: Bound;
export function LLVMAliasSetAliasee(Alias: LLVMValueRef, Aliasee: LLVMValueRef): void {
  (_LLVMAliasSetAliasee ??= bind("LLVMAliasSetAliasee", "void address address"))(Alias, Aliasee);
}

let _LLVMDeleteFunction: Bound;
export function LLVMDeleteFunction(Fn: LLVMValueRef): void {
  (_LLVMDeleteFunction ??= bind("LLVMDeleteFunction", "void address"))(Fn);
}

let _LLVMHasPersonalityFn: Bound;
export function LLVMHasPersonalityFn(Fn: LLVMValueRef): boolean {
  return (_LLVMHasPersonalityFn ??= bind("LLVMHasPersonalityFn", "int32 address"))(Fn) !== 0;
}

let _LLVMGetPersonalityFn: Bound;
export function LLVMGetPersonalityFn(Fn: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetPersonalityFn ??= bind("LLVMGetPersonalityFn", "address address"))(Fn);
}

let _LLVMSetPersonalityFn: Bound;
export function LLVMSetPersonalityFn(Fn: LLVMValueRef, PersonalityFn: LLVMValueRef): void {
  (_LLVMSetPersonalityFn ??= bind("LLVMSetPersonalityFn", "void address address"))(Fn, PersonalityFn);
}

let _LLVMLookupIntrinsicID: Bound;
export function LLVMLookupIntrinsicID(Name: StringArgument, NameLen: number): number {
  return (_LLVMLookupIntrinsicID ??= bind("LLVMLookupIntrinsicID", "uint32 string address"))(Name, NameLen);
}

let _LLVMGetIntrinsicID: Bound;
export function LLVMGetIntrinsicID(Fn: LLVMValueRef): number {
  return (_LLVMGetIntrinsicID ??= bind("LLVMGetIntrinsicID", "uint32 address"))(Fn);
}

let _LLVMGetIntrinsicDeclaration: Bound;
export function LLVMGetIntrinsicDeclaration(
  Mod: LLVMModuleRef,
  ID: number,
  ParamTypes: ArrayArgument<LLVMTypeRef>,
  ParamCount: number,
): LLVMValueRef {
  return (_LLVMGetIntrinsicDeclaration ??= bind(
    "LLVMGetIntrinsicDeclaration",
    "address address uint32 address* address",
  ))(Mod, ID, ParamTypes, ParamCount);
}

let _LLVMIntrinsicGetType: Bound;
export function LLVMIntrinsicGetType(
  Ctx: LLVMContextRef,
  ID: number,
  ParamTypes: ArrayArgument<LLVMTypeRef>,
  ParamCount: number,
): LLVMTypeRef {
  return (_LLVMIntrinsicGetType ??= bind("LLVMIntrinsicGetType", "address address uint32 address* address"))(
    Ctx,
    ID,
    ParamTypes,
    ParamCount,
  );
}

let _LLVMIntrinsicGetName: Bound;
export function LLVMIntrinsicGetName(ID: number, NameLength: ArrayArgument<number>): Address {
  return (_LLVMIntrinsicGetName ??= bind("LLVMIntrinsicGetName", "address uint32 address*"))(ID, NameLength);
}

let _LLVMIntrinsicCopyOverloadedName: Bound;
export function LLVMIntrinsicCopyOverloadedName(
  ID: number,
  ParamTypes: ArrayArgument<LLVMTypeRef>,
  ParamCount: number,
  NameLength: ArrayArgument<number>,
): Address {
  return (_LLVMIntrinsicCopyOverloadedName ??= bind(
    "LLVMIntrinsicCopyOverloadedName",
    "address uint32 address* address address*",
  ))(ID, ParamTypes, ParamCount, NameLength);
}

let _LLVMIntrinsicCopyOverloadedName2: Bound;
export function LLVMIntrinsicCopyOverloadedName2(
  Mod: LLVMModuleRef,
  ID: number,
  ParamTypes: ArrayArgument<LLVMTypeRef>,
  ParamCount: number,
  NameLength: ArrayArgument<number>,
): Address {
  return (_LLVMIntrinsicCopyOverloadedName2 ??= bind(
    "LLVMIntrinsicCopyOverloadedName2",
    "address address uint32 address* address address*",
  ))(Mod, ID, ParamTypes, ParamCount, NameLength);
}

let _LLVMIntrinsicIsOverloaded: Bound;
export function LLVMIntrinsicIsOverloaded(ID: number): boolean {
  return (_LLVMIntrinsicIsOverloaded ??= bind("LLVMIntrinsicIsOverloaded", "int32 uint32"))(ID) !== 0;
}

let _LLVMGetFunctionCallConv: Bound;
export function LLVMGetFunctionCallConv(Fn: LLVMValueRef): number {
  return (_LLVMGetFunctionCallConv ??= bind("LLVMGetFunctionCallConv", "uint32 address"))(Fn);
}

let _LLVMSetFunctionCallConv: Bound;
export function LLVMSetFunctionCallConv(Fn: LLVMValueRef, CC: number): void {
  (_LLVMSetFunctionCallConv ??= bind("LLVMSetFunctionCallConv", "void address uint32"))(Fn, CC);
}

let _LLVMGetGC: Bound;
export function LLVMGetGC(Fn: LLVMValueRef): Address {
  return (_LLVMGetGC ??= bind("LLVMGetGC", "address address"))(Fn);
}

let _LLVMSetGC: Bound;
export function LLVMSetGC(Fn: LLVMValueRef, Name: StringArgument): void {
  (_LLVMSetGC ??= bind("LLVMSetGC", "void address string"))(Fn, Name);
}

let _LLVMGetPrefixData: Bound;
export function LLVMGetPrefixData(Fn: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetPrefixData ??= bind("LLVMGetPrefixData", "address address"))(Fn);
}

let _LLVMHasPrefixData: Bound;
export function LLVMHasPrefixData(Fn: LLVMValueRef): boolean {
  return (_LLVMHasPrefixData ??= bind("LLVMHasPrefixData", "int32 address"))(Fn) !== 0;
}

let _LLVMSetPrefixData: Bound;
export function LLVMSetPrefixData(Fn: LLVMValueRef, prefixData: LLVMValueRef): void {
  (_LLVMSetPrefixData ??= bind("LLVMSetPrefixData", "void address address"))(Fn, prefixData);
}

let _LLVMGetPrologueData: Bound;
export function LLVMGetPrologueData(Fn: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetPrologueData ??= bind("LLVMGetPrologueData", "address address"))(Fn);
}

let _LLVMHasPrologueData: Bound;
export function LLVMHasPrologueData(Fn: LLVMValueRef): boolean {
  return (_LLVMHasPrologueData ??= bind("LLVMHasPrologueData", "int32 address"))(Fn) !== 0;
}

let _LLVMSetPrologueData: Bound;
export function LLVMSetPrologueData(Fn: LLVMValueRef, prologueData: LLVMValueRef): void {
  (_LLVMSetPrologueData ??= bind("LLVMSetPrologueData", "void address address"))(Fn, prologueData);
}

let _LLVMAddAttributeAtIndex: Bound;
export function LLVMAddAttributeAtIndex(F: LLVMValueRef, Idx: LLVMAttributeIndex, A: LLVMAttributeRef): void {
  (_LLVMAddAttributeAtIndex ??= bind("LLVMAddAttributeAtIndex", "void address uint32 address"))(F, Idx, A);
}

let _LLVMGetAttributeCountAtIndex: Bound;
export function LLVMGetAttributeCountAtIndex(F: LLVMValueRef, Idx: LLVMAttributeIndex): number {
  return (_LLVMGetAttributeCountAtIndex ??= bind("LLVMGetAttributeCountAtIndex", "uint32 address uint32"))(F, Idx);
}

let _LLVMGetAttributesAtIndex: Bound;
export function LLVMGetAttributesAtIndex(
  F: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  Attrs: ArrayArgument<LLVMAttributeRef>,
): void {
  (_LLVMGetAttributesAtIndex ??= bind("LLVMGetAttributesAtIndex", "void address uint32 address*"))(F, Idx, Attrs);
}

let _LLVMGetEnumAttributeAtIndex: Bound;
export function LLVMGetEnumAttributeAtIndex(
  F: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  KindID: number,
): LLVMAttributeRef {
  return (_LLVMGetEnumAttributeAtIndex ??= bind("LLVMGetEnumAttributeAtIndex", "address address uint32 uint32"))(
    F,
    Idx,
    KindID,
  );
}

let _LLVMGetStringAttributeAtIndex: Bound;
export function LLVMGetStringAttributeAtIndex(
  F: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  K: StringArgument,
  KLen: number,
): LLVMAttributeRef {
  return (_LLVMGetStringAttributeAtIndex ??= bind(
    "LLVMGetStringAttributeAtIndex",
    "address address uint32 string uint32",
  ))(F, Idx, K, KLen);
}

let _LLVMRemoveEnumAttributeAtIndex: Bound;
export function LLVMRemoveEnumAttributeAtIndex(F: LLVMValueRef, Idx: LLVMAttributeIndex, KindID: number): void {
  (_LLVMRemoveEnumAttributeAtIndex ??= bind("LLVMRemoveEnumAttributeAtIndex", "void address uint32 uint32"))(
    F,
    Idx,
    KindID,
  );
}

let _LLVMRemoveStringAttributeAtIndex: Bound;
export function LLVMRemoveStringAttributeAtIndex(
  F: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  K: StringArgument,
  KLen: number,
): void {
  (_LLVMRemoveStringAttributeAtIndex ??= bind("LLVMRemoveStringAttributeAtIndex", "void address uint32 string uint32"))(
    F,
    Idx,
    K,
    KLen,
  );
}

let _LLVMAddTargetDependentFunctionAttr: Bound;
export function LLVMAddTargetDependentFunctionAttr(Fn: LLVMValueRef, A: StringArgument, V: StringArgument): void {
  (_LLVMAddTargetDependentFunctionAttr ??= bind("LLVMAddTargetDependentFunctionAttr", "void address string string"))(
    Fn,
    A,
    V,
  );
}

let _LLVMCountParams: Bound;
export function LLVMCountParams(Fn: LLVMValueRef): number {
  return (_LLVMCountParams ??= bind("LLVMCountParams", "uint32 address"))(Fn);
}

let _LLVMGetParams: Bound;
export function LLVMGetParams(Fn: LLVMValueRef, Params: ArrayArgument<LLVMValueRef>): void {
  (_LLVMGetParams ??= bind("LLVMGetParams", "void address address*"))(Fn, Params);
}

let _LLVMGetParam: Bound;
export function LLVMGetParam(Fn: LLVMValueRef, Index: number): LLVMValueRef {
  return (_LLVMGetParam ??= bind("LLVMGetParam", "address address uint32"))(Fn, Index);
}

let _LLVMGetParamParent: Bound;
export function LLVMGetParamParent(Inst: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetParamParent ??= bind("LLVMGetParamParent", "address address"))(Inst);
}

let _LLVMGetFirstParam: Bound;
export function LLVMGetFirstParam(Fn: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetFirstParam ??= bind("LLVMGetFirstParam", "address address"))(Fn);
}

let _LLVMGetLastParam: Bound;
export function LLVMGetLastParam(Fn: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetLastParam ??= bind("LLVMGetLastParam", "address address"))(Fn);
}

let _LLVMGetNextParam: Bound;
export function LLVMGetNextParam(Arg: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetNextParam ??= bind("LLVMGetNextParam", "address address"))(Arg);
}

let _LLVMGetPreviousParam: Bound;
export function LLVMGetPreviousParam(Arg: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetPreviousParam ??= bind("LLVMGetPreviousParam", "address address"))(Arg);
}

let _LLVMSetParamAlignment: Bound;
export function LLVMSetParamAlignment(Arg: LLVMValueRef, Align: number): void {
  (_LLVMSetParamAlignment ??= bind("LLVMSetParamAlignment", "void address uint32"))(Arg, Align);
}

let _LLVMAddGlobalIFunc: Bound;
export function LLVMAddGlobalIFunc(
  M: LLVMModuleRef,
  Name: StringArgument,
  NameLen: number,
  Ty: LLVMTypeRef,
  AddrSpace: number,
  Resolver: LLVMValueRef,
): LLVMValueRef {
  return (_LLVMAddGlobalIFunc ??= bind("LLVMAddGlobalIFunc", "address address string address address uint32 address"))(
    M,
    Name,
    NameLen,
    Ty,
    AddrSpace,
    Resolver,
  );
}

let _LLVMGetNamedGlobalIFunc: Bound;
export function LLVMGetNamedGlobalIFunc(M: LLVMModuleRef, Name: StringArgument, NameLen: number): LLVMValueRef {
  return (_LLVMGetNamedGlobalIFunc ??= bind("LLVMGetNamedGlobalIFunc", "address address string address"))(
    M,
    Name,
    NameLen,
  );
}

let _LLVMGetFirstGlobalIFunc: Bound;
export function LLVMGetFirstGlobalIFunc(M: LLVMModuleRef): LLVMValueRef {
  return (_LLVMGetFirstGlobalIFunc ??= bind("LLVMGetFirstGlobalIFunc", "address address"))(M);
}

let _LLVMGetLastGlobalIFunc: Bound;
export function LLVMGetLastGlobalIFunc(M: LLVMModuleRef): LLVMValueRef {
  return (_LLVMGetLastGlobalIFunc ??= bind("LLVMGetLastGlobalIFunc", "address address"))(M);
}

let _LLVMGetNextGlobalIFunc: Bound;
export function LLVMGetNextGlobalIFunc(IFunc: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetNextGlobalIFunc ??= bind("LLVMGetNextGlobalIFunc", "address address"))(IFunc);
}

let _LLVMGetPreviousGlobalIFunc: Bound;
export function LLVMGetPreviousGlobalIFunc(IFunc: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetPreviousGlobalIFunc ??= bind("LLVMGetPreviousGlobalIFunc", "address address"))(IFunc);
}

let _LLVMGetGlobalIFuncResolver: Bound;
export function LLVMGetGlobalIFuncResolver(IFunc: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetGlobalIFuncResolver ??= bind("LLVMGetGlobalIFuncResolver", "address address"))(IFunc);
}

let _LLVMSetGlobalIFuncResolver: Bound;
export function LLVMSetGlobalIFuncResolver(IFunc: LLVMValueRef, Resolver: LLVMValueRef): void {
  (_LLVMSetGlobalIFuncResolver ??= bind("LLVMSetGlobalIFuncResolver", "void address address"))(IFunc, Resolver);
}

let _LLVMEraseGlobalIFunc: Bound;
export function LLVMEraseGlobalIFunc(IFunc: LLVMValueRef): void {
  (_LLVMEraseGlobalIFunc ??= bind("LLVMEraseGlobalIFunc", "void address"))(IFunc);
}

let _LLVMRemoveGlobalIFunc: Bound;
export function LLVMRemoveGlobalIFunc(IFunc: LLVMValueRef): void {
  (_LLVMRemoveGlobalIFunc ??= bind("LLVMRemoveGlobalIFunc", "void address"))(IFunc);
}

let _LLVMMDStringInContext2: Bound;
export function LLVMMDStringInContext2(C: LLVMContextRef, Str: StringArgument, SLen: number): LLVMMetadataRef {
  return (_LLVMMDStringInContext2 ??= bind("LLVMMDStringInContext2", "address address string address"))(C, Str, SLen);
}

let _LLVMMDNodeInContext2: Bound;
export function LLVMMDNodeInContext2(
  C: LLVMContextRef,
  MDs: ArrayArgument<LLVMMetadataRef>,
  Count: number,
): LLVMMetadataRef {
  return (_LLVMMDNodeInContext2 ??= bind("LLVMMDNodeInContext2", "address address address* address"))(C, MDs, Count);
}

let _LLVMMetadataAsValue: Bound;
export function LLVMMetadataAsValue(C: LLVMContextRef, MD: LLVMMetadataRef): LLVMValueRef {
  return (_LLVMMetadataAsValue ??= bind("LLVMMetadataAsValue", "address address address"))(C, MD);
}

let _LLVMValueAsMetadata: Bound;
export function LLVMValueAsMetadata(Val: LLVMValueRef): LLVMMetadataRef {
  return (_LLVMValueAsMetadata ??= bind("LLVMValueAsMetadata", "address address"))(Val);
}

let _LLVMGetMDString: Bound;
export function LLVMGetMDString(V: LLVMValueRef, Length: ArrayArgument<number>): Address {
  return (_LLVMGetMDString ??= bind("LLVMGetMDString", "address address uint32*"))(V, Length);
}

let _LLVMGetMDNodeNumOperands: Bound;
export function LLVMGetMDNodeNumOperands(V: LLVMValueRef): number {
  return (_LLVMGetMDNodeNumOperands ??= bind("LLVMGetMDNodeNumOperands", "uint32 address"))(V);
}

let _LLVMGetMDNodeOperands: Bound;
export function LLVMGetMDNodeOperands(V: LLVMValueRef, Dest: ArrayArgument<LLVMValueRef>): void {
  (_LLVMGetMDNodeOperands ??= bind("LLVMGetMDNodeOperands", "void address address*"))(V, Dest);
}

let _LLVMReplaceMDNodeOperandWith: Bound;
export function LLVMReplaceMDNodeOperandWith(V: LLVMValueRef, Index: number, Replacement: LLVMMetadataRef): void {
  (_LLVMReplaceMDNodeOperandWith ??= bind("LLVMReplaceMDNodeOperandWith", "void address uint32 address"))(
    V,
    Index,
    Replacement,
  );
}

let _LLVMMDStringInContext: Bound;
export function LLVMMDStringInContext(C: LLVMContextRef, Str: StringArgument, SLen: number): LLVMValueRef {
  return (_LLVMMDStringInContext ??= bind("LLVMMDStringInContext", "address address string uint32"))(C, Str, SLen);
}

let _LLVMMDString: Bound;
/** @deprecated */
export function LLVMMDString(Str: StringArgument, SLen: number): LLVMValueRef {
  return (_LLVMMDString ??= bind("LLVMMDString", "address string uint32"))(Str, SLen);
}

let _LLVMMDNodeInContext: Bound;
export function LLVMMDNodeInContext(C: LLVMContextRef, Vals: ArrayArgument<LLVMValueRef>, Count: number): LLVMValueRef {
  return (_LLVMMDNodeInContext ??= bind("LLVMMDNodeInContext", "address address address* uint32"))(C, Vals, Count);
}

let _LLVMMDNode: Bound;
/** @deprecated */
export function LLVMMDNode(Vals: ArrayArgument<LLVMValueRef>, Count: number): LLVMValueRef {
  return (_LLVMMDNode ??= bind("LLVMMDNode", "address address* uint32"))(Vals, Count);
}

let _LLVMCreateOperandBundle: Bound;
export function LLVMCreateOperandBundle(
  Tag: StringArgument,
  TagLen: number,
  Args: ArrayArgument<LLVMValueRef>,
  NumArgs: number,
): LLVMOperandBundleRef {
  return (_LLVMCreateOperandBundle ??= bind("LLVMCreateOperandBundle", "address string address address* uint32"))(
    Tag,
    TagLen,
    Args,
    NumArgs,
  );
}

let _LLVMDisposeOperandBundle: Bound;
export function LLVMDisposeOperandBundle(Bundle: LLVMOperandBundleRef): void {
  (_LLVMDisposeOperandBundle ??= bind("LLVMDisposeOperandBundle", "void address"))(Bundle);
}

let _LLVMGetOperandBundleTag: Bound;
export function LLVMGetOperandBundleTag(Bundle: LLVMOperandBundleRef, Len: ArrayArgument<number>): Address {
  return (_LLVMGetOperandBundleTag ??= bind("LLVMGetOperandBundleTag", "address address address*"))(Bundle, Len);
}

let _LLVMGetNumOperandBundleArgs: Bound;
export function LLVMGetNumOperandBundleArgs(Bundle: LLVMOperandBundleRef): number {
  return (_LLVMGetNumOperandBundleArgs ??= bind("LLVMGetNumOperandBundleArgs", "uint32 address"))(Bundle);
}

let _LLVMGetOperandBundleArgAtIndex: Bound;
export function LLVMGetOperandBundleArgAtIndex(Bundle: LLVMOperandBundleRef, Index: number): LLVMValueRef {
  return (_LLVMGetOperandBundleArgAtIndex ??= bind("LLVMGetOperandBundleArgAtIndex", "address address uint32"))(
    Bundle,
    Index,
  );
}

let _LLVMBasicBlockAsValue: Bound;
export function LLVMBasicBlockAsValue(BB: LLVMBasicBlockRef): LLVMValueRef {
  return (_LLVMBasicBlockAsValue ??= bind("LLVMBasicBlockAsValue", "address address"))(BB);
}

let _LLVMValueIsBasicBlock: Bound;
export function LLVMValueIsBasicBlock(Val: LLVMValueRef): boolean {
  return (_LLVMValueIsBasicBlock ??= bind("LLVMValueIsBasicBlock", "int32 address"))(Val) !== 0;
}

let _LLVMValueAsBasicBlock: Bound;
export function LLVMValueAsBasicBlock(Val: LLVMValueRef): LLVMBasicBlockRef {
  return (_LLVMValueAsBasicBlock ??= bind("LLVMValueAsBasicBlock", "address address"))(Val);
}

let _LLVMGetBasicBlockName: Bound;
export function LLVMGetBasicBlockName(BB: LLVMBasicBlockRef): Address {
  return (_LLVMGetBasicBlockName ??= bind("LLVMGetBasicBlockName", "address address"))(BB);
}

let _LLVMGetBasicBlockParent: Bound;
export function LLVMGetBasicBlockParent(BB: LLVMBasicBlockRef): LLVMValueRef {
  return (_LLVMGetBasicBlockParent ??= bind("LLVMGetBasicBlockParent", "address address"))(BB);
}

let _LLVMGetBasicBlockTerminator: Bound;
export function LLVMGetBasicBlockTerminator(BB: LLVMBasicBlockRef): LLVMValueRef {
  return (_LLVMGetBasicBlockTerminator ??= bind("LLVMGetBasicBlockTerminator", "address address"))(BB);
}

let _LLVMCountBasicBlocks: Bound;
export function LLVMCountBasicBlocks(Fn: LLVMValueRef): number {
  return (_LLVMCountBasicBlocks ??= bind("LLVMCountBasicBlocks", "uint32 address"))(Fn);
}

let _LLVMGetBasicBlocks: Bound;
export function LLVMGetBasicBlocks(Fn: LLVMValueRef, BasicBlocks: ArrayArgument<LLVMBasicBlockRef>): void {
  (_LLVMGetBasicBlocks ??= bind("LLVMGetBasicBlocks", "void address address*"))(Fn, BasicBlocks);
}

let _LLVMGetFirstBasicBlock: Bound;
export function LLVMGetFirstBasicBlock(Fn: LLVMValueRef): LLVMBasicBlockRef {
  return (_LLVMGetFirstBasicBlock ??= bind("LLVMGetFirstBasicBlock", "address address"))(Fn);
}

let _LLVMGetLastBasicBlock: Bound;
export function LLVMGetLastBasicBlock(Fn: LLVMValueRef): LLVMBasicBlockRef {
  return (_LLVMGetLastBasicBlock ??= bind("LLVMGetLastBasicBlock", "address address"))(Fn);
}

let _LLVMGetNextBasicBlock: Bound;
export function LLVMGetNextBasicBlock(BB: LLVMBasicBlockRef): LLVMBasicBlockRef {
  return (_LLVMGetNextBasicBlock ??= bind("LLVMGetNextBasicBlock", "address address"))(BB);
}

let _LLVMGetPreviousBasicBlock: Bound;
export function LLVMGetPreviousBasicBlock(BB: LLVMBasicBlockRef): LLVMBasicBlockRef {
  return (_LLVMGetPreviousBasicBlock ??= bind("LLVMGetPreviousBasicBlock", "address address"))(BB);
}

let _LLVMGetEntryBasicBlock: Bound;
export function LLVMGetEntryBasicBlock(Fn: LLVMValueRef): LLVMBasicBlockRef {
  return (_LLVMGetEntryBasicBlock ??= bind("LLVMGetEntryBasicBlock", "address address"))(Fn);
}

let _LLVMInsertExistingBasicBlockAfterInsertBlock: Bound;
export function LLVMInsertExistingBasicBlockAfterInsertBlock(Builder: LLVMBuilderRef, BB: LLVMBasicBlockRef): void {
  (_LLVMInsertExistingBasicBlockAfterInsertBlock ??= bind(
    "LLVMInsertExistingBasicBlockAfterInsertBlock",
    "void address address",
  ))(Builder, BB);
}

let _LLVMAppendExistingBasicBlock: Bound;
export function LLVMAppendExistingBasicBlock(Fn: LLVMValueRef, BB: LLVMBasicBlockRef): void {
  (_LLVMAppendExistingBasicBlock ??= bind("LLVMAppendExistingBasicBlock", "void address address"))(Fn, BB);
}

let _LLVMCreateBasicBlockInContext: Bound;
export function LLVMCreateBasicBlockInContext(C: LLVMContextRef, Name: StringArgument): LLVMBasicBlockRef {
  return (_LLVMCreateBasicBlockInContext ??= bind("LLVMCreateBasicBlockInContext", "address address string"))(C, Name);
}

let _LLVMAppendBasicBlockInContext: Bound;
export function LLVMAppendBasicBlockInContext(
  C: LLVMContextRef,
  Fn: LLVMValueRef,
  Name: StringArgument,
): LLVMBasicBlockRef {
  return (_LLVMAppendBasicBlockInContext ??= bind("LLVMAppendBasicBlockInContext", "address address address string"))(
    C,
    Fn,
    Name,
  );
}

let _LLVMAppendBasicBlock: Bound;
/** @deprecated */
export function LLVMAppendBasicBlock(Fn: LLVMValueRef, Name: StringArgument): LLVMBasicBlockRef {
  return (_LLVMAppendBasicBlock ??= bind("LLVMAppendBasicBlock", "address address string"))(Fn, Name);
}

let _LLVMInsertBasicBlockInContext: Bound;
export function LLVMInsertBasicBlockInContext(
  C: LLVMContextRef,
  BB: LLVMBasicBlockRef,
  Name: StringArgument,
): LLVMBasicBlockRef {
  return (_LLVMInsertBasicBlockInContext ??= bind("LLVMInsertBasicBlockInContext", "address address address string"))(
    C,
    BB,
    Name,
  );
}

let _LLVMInsertBasicBlock: Bound;
/** @deprecated */
export function LLVMInsertBasicBlock(InsertBeforeBB: LLVMBasicBlockRef, Name: StringArgument): LLVMBasicBlockRef {
  return (_LLVMInsertBasicBlock ??= bind("LLVMInsertBasicBlock", "address address string"))(InsertBeforeBB, Name);
}

let _LLVMDeleteBasicBlock: Bound;
export function LLVMDeleteBasicBlock(BB: LLVMBasicBlockRef): void {
  (_LLVMDeleteBasicBlock ??= bind("LLVMDeleteBasicBlock", "void address"))(BB);
}

let _LLVMRemoveBasicBlockFromParent: Bound;
export function LLVMRemoveBasicBlockFromParent(BB: LLVMBasicBlockRef): void {
  (_LLVMRemoveBasicBlockFromParent ??= bind("LLVMRemoveBasicBlockFromParent", "void address"))(BB);
}

let _LLVMMoveBasicBlockBefore: Bound;
export function LLVMMoveBasicBlockBefore(BB: LLVMBasicBlockRef, MovePos: LLVMBasicBlockRef): void {
  (_LLVMMoveBasicBlockBefore ??= bind("LLVMMoveBasicBlockBefore", "void address address"))(BB, MovePos);
}

let _LLVMMoveBasicBlockAfter: Bound;
export function LLVMMoveBasicBlockAfter(BB: LLVMBasicBlockRef, MovePos: LLVMBasicBlockRef): void {
  (_LLVMMoveBasicBlockAfter ??= bind("LLVMMoveBasicBlockAfter", "void address address"))(BB, MovePos);
}

let _LLVMGetFirstInstruction: Bound;
export function LLVMGetFirstInstruction(BB: LLVMBasicBlockRef): LLVMValueRef {
  return (_LLVMGetFirstInstruction ??= bind("LLVMGetFirstInstruction", "address address"))(BB);
}

let _LLVMGetLastInstruction: Bound;
export function LLVMGetLastInstruction(BB: LLVMBasicBlockRef): LLVMValueRef {
  return (_LLVMGetLastInstruction ??= bind("LLVMGetLastInstruction", "address address"))(BB);
}

let _LLVMHasMetadata: Bound;
export function LLVMHasMetadata(Val: LLVMValueRef): number {
  return (_LLVMHasMetadata ??= bind("LLVMHasMetadata", "int32 address"))(Val);
}

let _LLVMGetMetadata: Bound;
export function LLVMGetMetadata(Val: LLVMValueRef, KindID: number): LLVMValueRef {
  return (_LLVMGetMetadata ??= bind("LLVMGetMetadata", "address address uint32"))(Val, KindID);
}

let _LLVMSetMetadata: Bound;
export function LLVMSetMetadata(Val: LLVMValueRef, KindID: number, Node: LLVMValueRef): void {
  (_LLVMSetMetadata ??= bind("LLVMSetMetadata", "void address uint32 address"))(Val, KindID, Node);
}

let _LLVMInstructionGetAllMetadataOtherThanDebugLoc: Bound;
export function LLVMInstructionGetAllMetadataOtherThanDebugLoc(
  Instr: LLVMValueRef,
  NumEntries: ArrayArgument<number>,
): Address {
  return (_LLVMInstructionGetAllMetadataOtherThanDebugLoc ??= bind(
    "LLVMInstructionGetAllMetadataOtherThanDebugLoc",
    "address address address*",
  ))(Instr, NumEntries);
}

let _LLVMGetInstructionParent: Bound;
export function LLVMGetInstructionParent(Inst: LLVMValueRef): LLVMBasicBlockRef {
  return (_LLVMGetInstructionParent ??= bind("LLVMGetInstructionParent", "address address"))(Inst);
}

let _LLVMGetNextInstruction: Bound;
export function LLVMGetNextInstruction(Inst: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetNextInstruction ??= bind("LLVMGetNextInstruction", "address address"))(Inst);
}

let _LLVMGetPreviousInstruction: Bound;
export function LLVMGetPreviousInstruction(Inst: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetPreviousInstruction ??= bind("LLVMGetPreviousInstruction", "address address"))(Inst);
}

let _LLVMInstructionRemoveFromParent: Bound;
export function LLVMInstructionRemoveFromParent(Inst: LLVMValueRef): void {
  (_LLVMInstructionRemoveFromParent ??= bind("LLVMInstructionRemoveFromParent", "void address"))(Inst);
}

let _LLVMInstructionEraseFromParent: Bound;
export function LLVMInstructionEraseFromParent(Inst: LLVMValueRef): void {
  (_LLVMInstructionEraseFromParent ??= bind("LLVMInstructionEraseFromParent", "void address"))(Inst);
}

let _LLVMDeleteInstruction: Bound;
export function LLVMDeleteInstruction(Inst: LLVMValueRef): void {
  (_LLVMDeleteInstruction ??= bind("LLVMDeleteInstruction", "void address"))(Inst);
}

let _LLVMGetInstructionOpcode: Bound;
export function LLVMGetInstructionOpcode(Inst: LLVMValueRef): LLVMOpcode {
  return (_LLVMGetInstructionOpcode ??= bind("LLVMGetInstructionOpcode", "int32 address"))(Inst);
}

let _LLVMGetICmpPredicate: Bound;
export function LLVMGetICmpPredicate(Inst: LLVMValueRef): LLVMIntPredicate {
  return (_LLVMGetICmpPredicate ??= bind("LLVMGetICmpPredicate", "int32 address"))(Inst);
}

let _LLVMGetFCmpPredicate: Bound;
export function LLVMGetFCmpPredicate(Inst: LLVMValueRef): LLVMRealPredicate {
  return (_LLVMGetFCmpPredicate ??= bind("LLVMGetFCmpPredicate", "int32 address"))(Inst);
}

let _LLVMInstructionClone: Bound;
export function LLVMInstructionClone(Inst: LLVMValueRef): LLVMValueRef {
  return (_LLVMInstructionClone ??= bind("LLVMInstructionClone", "address address"))(Inst);
}

let _LLVMIsATerminatorInst: Bound;
export function LLVMIsATerminatorInst(Inst: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsATerminatorInst ??= bind("LLVMIsATerminatorInst", "address address"))(Inst);
}

let _LLVMGetNumArgOperands: Bound;
export function LLVMGetNumArgOperands(Instr: LLVMValueRef): number {
  return (_LLVMGetNumArgOperands ??= bind("LLVMGetNumArgOperands", "uint32 address"))(Instr);
}

let _LLVMSetInstructionCallConv: Bound;
export function LLVMSetInstructionCallConv(Instr: LLVMValueRef, CC: number): void {
  (_LLVMSetInstructionCallConv ??= bind("LLVMSetInstructionCallConv", "void address uint32"))(Instr, CC);
}

let _LLVMGetInstructionCallConv: Bound;
export function LLVMGetInstructionCallConv(Instr: LLVMValueRef): number {
  return (_LLVMGetInstructionCallConv ??= bind("LLVMGetInstructionCallConv", "uint32 address"))(Instr);
}

let _LLVMSetInstrParamAlignment: Bound;
export function LLVMSetInstrParamAlignment(Instr: LLVMValueRef, Idx: LLVMAttributeIndex, Align: number): void {
  (_LLVMSetInstrParamAlignment ??= bind("LLVMSetInstrParamAlignment", "void address uint32 uint32"))(Instr, Idx, Align);
}

let _LLVMAddCallSiteAttribute: Bound;
export function LLVMAddCallSiteAttribute(C: LLVMValueRef, Idx: LLVMAttributeIndex, A: LLVMAttributeRef): void {
  (_LLVMAddCallSiteAttribute ??= bind("LLVMAddCallSiteAttribute", "void address uint32 address"))(C, Idx, A);
}

let _LLVMGetCallSiteAttributeCount: Bound;
export function LLVMGetCallSiteAttributeCount(C: LLVMValueRef, Idx: LLVMAttributeIndex): number {
  return (_LLVMGetCallSiteAttributeCount ??= bind("LLVMGetCallSiteAttributeCount", "uint32 address uint32"))(C, Idx);
}

let _LLVMGetCallSiteAttributes: Bound;
export function LLVMGetCallSiteAttributes(
  C: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  Attrs: ArrayArgument<LLVMAttributeRef>,
): void {
  (_LLVMGetCallSiteAttributes ??= bind("LLVMGetCallSiteAttributes", "void address uint32 address*"))(C, Idx, Attrs);
}

let _LLVMGetCallSiteEnumAttribute: Bound;
export function LLVMGetCallSiteEnumAttribute(
  C: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  KindID: number,
): LLVMAttributeRef {
  return (_LLVMGetCallSiteEnumAttribute ??= bind("LLVMGetCallSiteEnumAttribute", "address address uint32 uint32"))(
    C,
    Idx,
    KindID,
  );
}

let _LLVMGetCallSiteStringAttribute: Bound;
export function LLVMGetCallSiteStringAttribute(
  C: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  K: StringArgument,
  KLen: number,
): LLVMAttributeRef {
  return (_LLVMGetCallSiteStringAttribute ??= bind(
    "LLVMGetCallSiteStringAttribute",
    "address address uint32 string uint32",
  ))(C, Idx, K, KLen);
}

let _LLVMRemoveCallSiteEnumAttribute: Bound;
export function LLVMRemoveCallSiteEnumAttribute(C: LLVMValueRef, Idx: LLVMAttributeIndex, KindID: number): void {
  (_LLVMRemoveCallSiteEnumAttribute ??= bind("LLVMRemoveCallSiteEnumAttribute", "void address uint32 uint32"))(
    C,
    Idx,
    KindID,
  );
}

let _LLVMRemoveCallSiteStringAttribute: Bound;
export function LLVMRemoveCallSiteStringAttribute(
  C: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  K: StringArgument,
  KLen: number,
): void {
  (_LLVMRemoveCallSiteStringAttribute ??= bind(
    "LLVMRemoveCallSiteStringAttribute",
    "void address uint32 string uint32",
  ))(C, Idx, K, KLen);
}

let _LLVMGetCalledFunctionType: Bound;
export function LLVMGetCalledFunctionType(C: LLVMValueRef): LLVMTypeRef {
  return (_LLVMGetCalledFunctionType ??= bind("LLVMGetCalledFunctionType", "address address"))(C);
}

let _LLVMGetCalledValue: Bound;
export function LLVMGetCalledValue(Instr: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetCalledValue ??= bind("LLVMGetCalledValue", "address address"))(Instr);
}

let _LLVMGetNumOperandBundles: Bound;
export function LLVMGetNumOperandBundles(C: LLVMValueRef): number {
  return (_LLVMGetNumOperandBundles ??= bind("LLVMGetNumOperandBundles", "uint32 address"))(C);
}

let _LLVMGetOperandBundleAtIndex: Bound;
export function LLVMGetOperandBundleAtIndex(C: LLVMValueRef, Index: number): LLVMOperandBundleRef {
  return (_LLVMGetOperandBundleAtIndex ??= bind("LLVMGetOperandBundleAtIndex", "address address uint32"))(C, Index);
}

let _LLVMIsTailCall: Bound;
export function LLVMIsTailCall(CallInst: LLVMValueRef): boolean {
  return (_LLVMIsTailCall ??= bind("LLVMIsTailCall", "int32 address"))(CallInst) !== 0;
}

let _LLVMSetTailCall: Bound;
export function LLVMSetTailCall(CallInst: LLVMValueRef, IsTailCall: boolean): void {
  (_LLVMSetTailCall ??= bind("LLVMSetTailCall", "void address int32"))(CallInst, IsTailCall ? 1 : 0);
}

let _LLVMGetTailCallKind: Bound;
export function LLVMGetTailCallKind(CallInst: LLVMValueRef): LLVMTailCallKind {
  return (_LLVMGetTailCallKind ??= bind("LLVMGetTailCallKind", "int32 address"))(CallInst);
}

let _LLVMSetTailCallKind: Bound;
export function LLVMSetTailCallKind(CallInst: LLVMValueRef, kind: LLVMTailCallKind): void {
  (_LLVMSetTailCallKind ??= bind("LLVMSetTailCallKind", "void address int32"))(CallInst, kind);
}

let _LLVMGetNormalDest: Bound;
export function LLVMGetNormalDest(InvokeInst: LLVMValueRef): LLVMBasicBlockRef {
  return (_LLVMGetNormalDest ??= bind("LLVMGetNormalDest", "address address"))(InvokeInst);
}

let _LLVMGetUnwindDest: Bound;
export function LLVMGetUnwindDest(InvokeInst: LLVMValueRef): LLVMBasicBlockRef {
  return (_LLVMGetUnwindDest ??= bind("LLVMGetUnwindDest", "address address"))(InvokeInst);
}

let _LLVMSetNormalDest: Bound;
export function LLVMSetNormalDest(InvokeInst: LLVMValueRef, B: LLVMBasicBlockRef): void {
  (_LLVMSetNormalDest ??= bind("LLVMSetNormalDest", "void address address"))(InvokeInst, B);
}

let _LLVMSetUnwindDest: Bound;
export function LLVMSetUnwindDest(InvokeInst: LLVMValueRef, B: LLVMBasicBlockRef): void {
  (_LLVMSetUnwindDest ??= bind("LLVMSetUnwindDest", "void address address"))(InvokeInst, B);
}

let _LLVMGetCallBrDefaultDest: Bound;
export function LLVMGetCallBrDefaultDest(CallBr: LLVMValueRef): LLVMBasicBlockRef {
  return (_LLVMGetCallBrDefaultDest ??= bind("LLVMGetCallBrDefaultDest", "address address"))(CallBr);
}

let _LLVMGetCallBrNumIndirectDests: Bound;
export function LLVMGetCallBrNumIndirectDests(CallBr: LLVMValueRef): number {
  return (_LLVMGetCallBrNumIndirectDests ??= bind("LLVMGetCallBrNumIndirectDests", "uint32 address"))(CallBr);
}

let _LLVMGetCallBrIndirectDest: Bound;
export function LLVMGetCallBrIndirectDest(CallBr: LLVMValueRef, Idx: number): LLVMBasicBlockRef {
  return (_LLVMGetCallBrIndirectDest ??= bind("LLVMGetCallBrIndirectDest", "address address uint32"))(CallBr, Idx);
}

let _LLVMGetNumSuccessors: Bound;
export function LLVMGetNumSuccessors(Term: LLVMValueRef): number {
  return (_LLVMGetNumSuccessors ??= bind("LLVMGetNumSuccessors", "uint32 address"))(Term);
}

let _LLVMGetSuccessor: Bound;
export function LLVMGetSuccessor(Term: LLVMValueRef, i: number): LLVMBasicBlockRef {
  return (_LLVMGetSuccessor ??= bind("LLVMGetSuccessor", "address address uint32"))(Term, i);
}

let _LLVMSetSuccessor: Bound;
export function LLVMSetSuccessor(Term: LLVMValueRef, i: number, block: LLVMBasicBlockRef): void {
  (_LLVMSetSuccessor ??= bind("LLVMSetSuccessor", "void address uint32 address"))(Term, i, block);
}

let _LLVMIsConditional: Bound;
export function LLVMIsConditional(Branch: LLVMValueRef): boolean {
  return (_LLVMIsConditional ??= bind("LLVMIsConditional", "int32 address"))(Branch) !== 0;
}

let _LLVMGetCondition: Bound;
export function LLVMGetCondition(Branch: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetCondition ??= bind("LLVMGetCondition", "address address"))(Branch);
}

let _LLVMSetCondition: Bound;
export function LLVMSetCondition(Branch: LLVMValueRef, Cond: LLVMValueRef): void {
  (_LLVMSetCondition ??= bind("LLVMSetCondition", "void address address"))(Branch, Cond);
}

let _LLVMGetSwitchDefaultDest: Bound;
export function LLVMGetSwitchDefaultDest(SwitchInstr: LLVMValueRef): LLVMBasicBlockRef {
  return (_LLVMGetSwitchDefaultDest ??= bind("LLVMGetSwitchDefaultDest", "address address"))(SwitchInstr);
}

let _LLVMGetAllocatedType: Bound;
export function LLVMGetAllocatedType(Alloca: LLVMValueRef): LLVMTypeRef {
  return (_LLVMGetAllocatedType ??= bind("LLVMGetAllocatedType", "address address"))(Alloca);
}

let _LLVMIsInBounds: Bound;
export function LLVMIsInBounds(GEP: LLVMValueRef): boolean {
  return (_LLVMIsInBounds ??= bind("LLVMIsInBounds", "int32 address"))(GEP) !== 0;
}

let _LLVMSetIsInBounds: Bound;
export function LLVMSetIsInBounds(GEP: LLVMValueRef, InBounds: boolean): void {
  (_LLVMSetIsInBounds ??= bind("LLVMSetIsInBounds", "void address int32"))(GEP, InBounds ? 1 : 0);
}

let _LLVMGetGEPSourceElementType: Bound;
export function LLVMGetGEPSourceElementType(GEP: LLVMValueRef): LLVMTypeRef {
  return (_LLVMGetGEPSourceElementType ??= bind("LLVMGetGEPSourceElementType", "address address"))(GEP);
}

let _LLVMGEPGetNoWrapFlags: Bound;
export function LLVMGEPGetNoWrapFlags(GEP: LLVMValueRef): LLVMGEPNoWrapFlags {
  return (_LLVMGEPGetNoWrapFlags ??= bind("LLVMGEPGetNoWrapFlags", "uint32 address"))(GEP);
}

let _LLVMGEPSetNoWrapFlags: Bound;
export function LLVMGEPSetNoWrapFlags(GEP: LLVMValueRef, NoWrapFlags: LLVMGEPNoWrapFlags): void {
  (_LLVMGEPSetNoWrapFlags ??= bind("LLVMGEPSetNoWrapFlags", "void address uint32"))(GEP, NoWrapFlags);
}

let _LLVMAddIncoming: Bound;
export function LLVMAddIncoming(
  PhiNode: LLVMValueRef,
  IncomingValues: ArrayArgument<LLVMValueRef>,
  IncomingBlocks: ArrayArgument<LLVMBasicBlockRef>,
  Count: number,
): void {
  (_LLVMAddIncoming ??= bind("LLVMAddIncoming", "void address address* address* uint32"))(
    PhiNode,
    IncomingValues,
    IncomingBlocks,
    Count,
  );
}

let _LLVMCountIncoming: Bound;
export function LLVMCountIncoming(PhiNode: LLVMValueRef): number {
  return (_LLVMCountIncoming ??= bind("LLVMCountIncoming", "uint32 address"))(PhiNode);
}

let _LLVMGetIncomingValue: Bound;
export function LLVMGetIncomingValue(PhiNode: LLVMValueRef, Index: number): LLVMValueRef {
  return (_LLVMGetIncomingValue ??= bind("LLVMGetIncomingValue", "address address uint32"))(PhiNode, Index);
}

let _LLVMGetIncomingBlock: Bound;
export function LLVMGetIncomingBlock(PhiNode: LLVMValueRef, Index: number): LLVMBasicBlockRef {
  return (_LLVMGetIncomingBlock ??= bind("LLVMGetIncomingBlock", "address address uint32"))(PhiNode, Index);
}

let _LLVMGetNumIndices: Bound;
export function LLVMGetNumIndices(Inst: LLVMValueRef): number {
  return (_LLVMGetNumIndices ??= bind("LLVMGetNumIndices", "uint32 address"))(Inst);
}

let _LLVMGetIndices: Bound;
export function LLVMGetIndices(Inst: LLVMValueRef): Address {
  return (_LLVMGetIndices ??= bind("LLVMGetIndices", "address address"))(Inst);
}

let _LLVMCreateBuilderInContext: Bound;
export function LLVMCreateBuilderInContext(C: LLVMContextRef): LLVMBuilderRef {
  return (_LLVMCreateBuilderInContext ??= bind("LLVMCreateBuilderInContext", "address address"))(C);
}

let _LLVMCreateBuilder: Bound;
/** @deprecated */
export function LLVMCreateBuilder(): LLVMBuilderRef {
  return (_LLVMCreateBuilder ??= bind("LLVMCreateBuilder", "address"))();
}

let _LLVMPositionBuilder: Bound;
export function LLVMPositionBuilder(Builder: LLVMBuilderRef, Block: LLVMBasicBlockRef, Instr: LLVMValueRef): void {
  (_LLVMPositionBuilder ??= bind("LLVMPositionBuilder", "void address address address"))(Builder, Block, Instr);
}

let _LLVMPositionBuilderBeforeDbgRecords: Bound;
export function LLVMPositionBuilderBeforeDbgRecords(
  Builder: LLVMBuilderRef,
  Block: LLVMBasicBlockRef,
  Inst: LLVMValueRef,
): void {
  (_LLVMPositionBuilderBeforeDbgRecords ??= bind(
    "LLVMPositionBuilderBeforeDbgRecords",
    "void address address address",
  ))(Builder, Block, Inst);
}

let _LLVMPositionBuilderBefore: Bound;
export function LLVMPositionBuilderBefore(Builder: LLVMBuilderRef, Instr: LLVMValueRef): void {
  (_LLVMPositionBuilderBefore ??= bind("LLVMPositionBuilderBefore", "void address address"))(Builder, Instr);
}

let _LLVMPositionBuilderBeforeInstrAndDbgRecords: Bound;
export function LLVMPositionBuilderBeforeInstrAndDbgRecords(Builder: LLVMBuilderRef, Instr: LLVMValueRef): void {
  (_LLVMPositionBuilderBeforeInstrAndDbgRecords ??= bind(
    "LLVMPositionBuilderBeforeInstrAndDbgRecords",
    "void address address",
  ))(Builder, Instr);
}

let _LLVMPositionBuilderAtEnd: Bound;
export function LLVMPositionBuilderAtEnd(Builder: LLVMBuilderRef, Block: LLVMBasicBlockRef): void {
  (_LLVMPositionBuilderAtEnd ??= bind("LLVMPositionBuilderAtEnd", "void address address"))(Builder, Block);
}

let _LLVMGetInsertBlock: Bound;
export function LLVMGetInsertBlock(Builder: LLVMBuilderRef): LLVMBasicBlockRef {
  return (_LLVMGetInsertBlock ??= bind("LLVMGetInsertBlock", "address address"))(Builder);
}

let _LLVMClearInsertionPosition: Bound;
export function LLVMClearInsertionPosition(Builder: LLVMBuilderRef): void {
  (_LLVMClearInsertionPosition ??= bind("LLVMClearInsertionPosition", "void address"))(Builder);
}

let _LLVMInsertIntoBuilder: Bound;
export function LLVMInsertIntoBuilder(Builder: LLVMBuilderRef, Instr: LLVMValueRef): void {
  (_LLVMInsertIntoBuilder ??= bind("LLVMInsertIntoBuilder", "void address address"))(Builder, Instr);
}

let _LLVMInsertIntoBuilderWithName: Bound;
export function LLVMInsertIntoBuilderWithName(
  Builder: LLVMBuilderRef,
  Instr: LLVMValueRef,
  Name: StringArgument,
): void {
  (_LLVMInsertIntoBuilderWithName ??= bind("LLVMInsertIntoBuilderWithName", "void address address string"))(
    Builder,
    Instr,
    Name,
  );
}

let _LLVMDisposeBuilder: Bound;
export function LLVMDisposeBuilder(Builder: LLVMBuilderRef): void {
  (_LLVMDisposeBuilder ??= bind("LLVMDisposeBuilder", "void address"))(Builder);
}

let _LLVMGetCurrentDebugLocation2: Bound;
export function LLVMGetCurrentDebugLocation2(Builder: LLVMBuilderRef): LLVMMetadataRef {
  return (_LLVMGetCurrentDebugLocation2 ??= bind("LLVMGetCurrentDebugLocation2", "address address"))(Builder);
}

let _LLVMSetCurrentDebugLocation2: Bound;
export function LLVMSetCurrentDebugLocation2(Builder: LLVMBuilderRef, Loc: LLVMMetadataRef): void {
  (_LLVMSetCurrentDebugLocation2 ??= bind("LLVMSetCurrentDebugLocation2", "void address address"))(Builder, Loc);
}

let _LLVMSetInstDebugLocation: Bound;
export function LLVMSetInstDebugLocation(Builder: LLVMBuilderRef, Inst: LLVMValueRef): void {
  (_LLVMSetInstDebugLocation ??= bind("LLVMSetInstDebugLocation", "void address address"))(Builder, Inst);
}

let _LLVMAddMetadataToInst: Bound;
export function LLVMAddMetadataToInst(Builder: LLVMBuilderRef, Inst: LLVMValueRef): void {
  (_LLVMAddMetadataToInst ??= bind("LLVMAddMetadataToInst", "void address address"))(Builder, Inst);
}

let _LLVMBuilderGetDefaultFPMathTag: Bound;
export function LLVMBuilderGetDefaultFPMathTag(Builder: LLVMBuilderRef): LLVMMetadataRef {
  return (_LLVMBuilderGetDefaultFPMathTag ??= bind("LLVMBuilderGetDefaultFPMathTag", "address address"))(Builder);
}

let _LLVMBuilderSetDefaultFPMathTag: Bound;
export function LLVMBuilderSetDefaultFPMathTag(Builder: LLVMBuilderRef, FPMathTag: LLVMMetadataRef): void {
  (_LLVMBuilderSetDefaultFPMathTag ??= bind("LLVMBuilderSetDefaultFPMathTag", "void address address"))(
    Builder,
    FPMathTag,
  );
}

let _LLVMSetCurrentDebugLocation: Bound;
export function LLVMSetCurrentDebugLocation(Builder: LLVMBuilderRef, L: LLVMValueRef): void {
  (_LLVMSetCurrentDebugLocation ??= bind("LLVMSetCurrentDebugLocation", "void address address"))(Builder, L);
}

let _LLVMGetCurrentDebugLocation: Bound;
export function LLVMGetCurrentDebugLocation(Builder: LLVMBuilderRef): LLVMValueRef {
  return (_LLVMGetCurrentDebugLocation ??= bind("LLVMGetCurrentDebugLocation", "address address"))(Builder);
}

let _LLVMBuildRetVoid: Bound;
export function LLVMBuildRetVoid(Arg0: LLVMBuilderRef): LLVMValueRef {
  return (_LLVMBuildRetVoid ??= bind("LLVMBuildRetVoid", "address address"))(Arg0);
}

let _LLVMBuildRet: Bound;
export function LLVMBuildRet(Arg0: LLVMBuilderRef, V: LLVMValueRef): LLVMValueRef {
  return (_LLVMBuildRet ??= bind("LLVMBuildRet", "address address address"))(Arg0, V);
}

let _LLVMBuildAggregateRet: Bound;
export function LLVMBuildAggregateRet(
  Arg0: LLVMBuilderRef,
  RetVals: ArrayArgument<LLVMValueRef>,
  N: number,
): LLVMValueRef {
  return (_LLVMBuildAggregateRet ??= bind("LLVMBuildAggregateRet", "address address address* uint32"))(
    Arg0,
    RetVals,
    N,
  );
}

let _LLVMBuildBr: Bound;
export function LLVMBuildBr(Arg0: LLVMBuilderRef, Dest: LLVMBasicBlockRef): LLVMValueRef {
  return (_LLVMBuildBr ??= bind("LLVMBuildBr", "address address address"))(Arg0, Dest);
}

let _LLVMBuildCondBr: Bound;
export function LLVMBuildCondBr(
  Arg0: LLVMBuilderRef,
  If: LLVMValueRef,
  Then: LLVMBasicBlockRef,
  Else: LLVMBasicBlockRef,
): LLVMValueRef {
  return (_LLVMBuildCondBr ??= bind("LLVMBuildCondBr", "address address address address address"))(
    Arg0,
    If,
    Then,
    Else,
  );
}

let _LLVMBuildSwitch: Bound;
export function LLVMBuildSwitch(
  Arg0: LLVMBuilderRef,
  V: LLVMValueRef,
  Else: LLVMBasicBlockRef,
  NumCases: number,
): LLVMValueRef {
  return (_LLVMBuildSwitch ??= bind("LLVMBuildSwitch", "address address address address uint32"))(
    Arg0,
    V,
    Else,
    NumCases,
  );
}

let _LLVMBuildIndirectBr: Bound;
export function LLVMBuildIndirectBr(B: LLVMBuilderRef, Addr: LLVMValueRef, NumDests: number): LLVMValueRef {
  return (_LLVMBuildIndirectBr ??= bind("LLVMBuildIndirectBr", "address address address uint32"))(B, Addr, NumDests);
}

let _LLVMBuildCallBr: Bound;
export function LLVMBuildCallBr(
  B: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Fn: LLVMValueRef,
  DefaultDest: LLVMBasicBlockRef,
  IndirectDests: ArrayArgument<LLVMBasicBlockRef>,
  NumIndirectDests: number,
  Args: ArrayArgument<LLVMValueRef>,
  NumArgs: number,
  Bundles: ArrayArgument<LLVMOperandBundleRef>,
  NumBundles: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildCallBr ??= bind(
    "LLVMBuildCallBr",
    "address address address address address address* uint32 address* uint32 address* uint32 string",
  ))(B, Ty, Fn, DefaultDest, IndirectDests, NumIndirectDests, Args, NumArgs, Bundles, NumBundles, Name);
}

let _LLVMBuildInvoke2: Bound;
export function LLVMBuildInvoke2(
  Arg0: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Fn: LLVMValueRef,
  Args: ArrayArgument<LLVMValueRef>,
  NumArgs: number,
  Then: LLVMBasicBlockRef,
  Catch: LLVMBasicBlockRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildInvoke2 ??= bind(
    "LLVMBuildInvoke2",
    "address address address address address* uint32 address address string",
  ))(Arg0, Ty, Fn, Args, NumArgs, Then, Catch, Name);
}

let _LLVMBuildInvokeWithOperandBundles: Bound;
export function LLVMBuildInvokeWithOperandBundles(
  Arg0: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Fn: LLVMValueRef,
  Args: ArrayArgument<LLVMValueRef>,
  NumArgs: number,
  Then: LLVMBasicBlockRef,
  Catch: LLVMBasicBlockRef,
  Bundles: ArrayArgument<LLVMOperandBundleRef>,
  NumBundles: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildInvokeWithOperandBundles ??= bind(
    "LLVMBuildInvokeWithOperandBundles",
    "address address address address address* uint32 address address address* uint32 string",
  ))(Arg0, Ty, Fn, Args, NumArgs, Then, Catch, Bundles, NumBundles, Name);
}

let _LLVMBuildUnreachable: Bound;
export function LLVMBuildUnreachable(Arg0: LLVMBuilderRef): LLVMValueRef {
  return (_LLVMBuildUnreachable ??= bind("LLVMBuildUnreachable", "address address"))(Arg0);
}

let _LLVMBuildResume: Bound;
export function LLVMBuildResume(B: LLVMBuilderRef, Exn: LLVMValueRef): LLVMValueRef {
  return (_LLVMBuildResume ??= bind("LLVMBuildResume", "address address address"))(B, Exn);
}

let _LLVMBuildLandingPad: Bound;
export function LLVMBuildLandingPad(
  B: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  PersFn: LLVMValueRef,
  NumClauses: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildLandingPad ??= bind("LLVMBuildLandingPad", "address address address address uint32 string"))(
    B,
    Ty,
    PersFn,
    NumClauses,
    Name,
  );
}

let _LLVMBuildCleanupRet: Bound;
export function LLVMBuildCleanupRet(B: LLVMBuilderRef, CatchPad: LLVMValueRef, BB: LLVMBasicBlockRef): LLVMValueRef {
  return (_LLVMBuildCleanupRet ??= bind("LLVMBuildCleanupRet", "address address address address"))(B, CatchPad, BB);
}

let _LLVMBuildCatchRet: Bound;
export function LLVMBuildCatchRet(B: LLVMBuilderRef, CatchPad: LLVMValueRef, BB: LLVMBasicBlockRef): LLVMValueRef {
  return (_LLVMBuildCatchRet ??= bind("LLVMBuildCatchRet", "address address address address"))(B, CatchPad, BB);
}

let _LLVMBuildCatchPad: Bound;
export function LLVMBuildCatchPad(
  B: LLVMBuilderRef,
  ParentPad: LLVMValueRef,
  Args: ArrayArgument<LLVMValueRef>,
  NumArgs: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildCatchPad ??= bind("LLVMBuildCatchPad", "address address address address* uint32 string"))(
    B,
    ParentPad,
    Args,
    NumArgs,
    Name,
  );
}

let _LLVMBuildCleanupPad: Bound;
export function LLVMBuildCleanupPad(
  B: LLVMBuilderRef,
  ParentPad: LLVMValueRef,
  Args: ArrayArgument<LLVMValueRef>,
  NumArgs: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildCleanupPad ??= bind("LLVMBuildCleanupPad", "address address address address* uint32 string"))(
    B,
    ParentPad,
    Args,
    NumArgs,
    Name,
  );
}

let _LLVMBuildCatchSwitch: Bound;
export function LLVMBuildCatchSwitch(
  B: LLVMBuilderRef,
  ParentPad: LLVMValueRef,
  UnwindBB: LLVMBasicBlockRef,
  NumHandlers: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildCatchSwitch ??= bind("LLVMBuildCatchSwitch", "address address address address uint32 string"))(
    B,
    ParentPad,
    UnwindBB,
    NumHandlers,
    Name,
  );
}

let _LLVMAddCase: Bound;
export function LLVMAddCase(Switch: LLVMValueRef, OnVal: LLVMValueRef, Dest: LLVMBasicBlockRef): void {
  (_LLVMAddCase ??= bind("LLVMAddCase", "void address address address"))(Switch, OnVal, Dest);
}

let _LLVMAddDestination: Bound;
export function LLVMAddDestination(IndirectBr: LLVMValueRef, Dest: LLVMBasicBlockRef): void {
  (_LLVMAddDestination ??= bind("LLVMAddDestination", "void address address"))(IndirectBr, Dest);
}

let _LLVMGetNumClauses: Bound;
export function LLVMGetNumClauses(LandingPad: LLVMValueRef): number {
  return (_LLVMGetNumClauses ??= bind("LLVMGetNumClauses", "uint32 address"))(LandingPad);
}

let _LLVMGetClause: Bound;
export function LLVMGetClause(LandingPad: LLVMValueRef, Idx: number): LLVMValueRef {
  return (_LLVMGetClause ??= bind("LLVMGetClause", "address address uint32"))(LandingPad, Idx);
}

let _LLVMAddClause: Bound;
export function LLVMAddClause(LandingPad: LLVMValueRef, ClauseVal: LLVMValueRef): void {
  (_LLVMAddClause ??= bind("LLVMAddClause", "void address address"))(LandingPad, ClauseVal);
}

let _LLVMIsCleanup: Bound;
export function LLVMIsCleanup(LandingPad: LLVMValueRef): boolean {
  return (_LLVMIsCleanup ??= bind("LLVMIsCleanup", "int32 address"))(LandingPad) !== 0;
}

let _LLVMSetCleanup: Bound;
export function LLVMSetCleanup(LandingPad: LLVMValueRef, Val: boolean): void {
  (_LLVMSetCleanup ??= bind("LLVMSetCleanup", "void address int32"))(LandingPad, Val ? 1 : 0);
}

let _LLVMAddHandler: Bound;
export function LLVMAddHandler(CatchSwitch: LLVMValueRef, Dest: LLVMBasicBlockRef): void {
  (_LLVMAddHandler ??= bind("LLVMAddHandler", "void address address"))(CatchSwitch, Dest);
}

let _LLVMGetNumHandlers: Bound;
export function LLVMGetNumHandlers(CatchSwitch: LLVMValueRef): number {
  return (_LLVMGetNumHandlers ??= bind("LLVMGetNumHandlers", "uint32 address"))(CatchSwitch);
}

let _LLVMGetHandlers: Bound;
export function LLVMGetHandlers(CatchSwitch: LLVMValueRef, Handlers: ArrayArgument<LLVMBasicBlockRef>): void {
  (_LLVMGetHandlers ??= bind("LLVMGetHandlers", "void address address*"))(CatchSwitch, Handlers);
}

let _LLVMGetArgOperand: Bound;
export function LLVMGetArgOperand(Funclet: LLVMValueRef, i: number): LLVMValueRef {
  return (_LLVMGetArgOperand ??= bind("LLVMGetArgOperand", "address address uint32"))(Funclet, i);
}

let _LLVMSetArgOperand: Bound;
export function LLVMSetArgOperand(Funclet: LLVMValueRef, i: number, value: LLVMValueRef): void {
  (_LLVMSetArgOperand ??= bind("LLVMSetArgOperand", "void address uint32 address"))(Funclet, i, value);
}

let _LLVMGetParentCatchSwitch: Bound;
export function LLVMGetParentCatchSwitch(CatchPad: LLVMValueRef): LLVMValueRef {
  return (_LLVMGetParentCatchSwitch ??= bind("LLVMGetParentCatchSwitch", "address address"))(CatchPad);
}

let _LLVMSetParentCatchSwitch: Bound;
export function LLVMSetParentCatchSwitch(CatchPad: LLVMValueRef, CatchSwitch: LLVMValueRef): void {
  (_LLVMSetParentCatchSwitch ??= bind("LLVMSetParentCatchSwitch", "void address address"))(CatchPad, CatchSwitch);
}

let _LLVMBuildAdd: Bound;
export function LLVMBuildAdd(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildAdd ??= bind("LLVMBuildAdd", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildNSWAdd: Bound;
export function LLVMBuildNSWAdd(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildNSWAdd ??= bind("LLVMBuildNSWAdd", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildNUWAdd: Bound;
export function LLVMBuildNUWAdd(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildNUWAdd ??= bind("LLVMBuildNUWAdd", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildFAdd: Bound;
export function LLVMBuildFAdd(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFAdd ??= bind("LLVMBuildFAdd", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildSub: Bound;
export function LLVMBuildSub(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildSub ??= bind("LLVMBuildSub", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildNSWSub: Bound;
export function LLVMBuildNSWSub(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildNSWSub ??= bind("LLVMBuildNSWSub", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildNUWSub: Bound;
export function LLVMBuildNUWSub(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildNUWSub ??= bind("LLVMBuildNUWSub", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildFSub: Bound;
export function LLVMBuildFSub(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFSub ??= bind("LLVMBuildFSub", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildMul: Bound;
export function LLVMBuildMul(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildMul ??= bind("LLVMBuildMul", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildNSWMul: Bound;
export function LLVMBuildNSWMul(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildNSWMul ??= bind("LLVMBuildNSWMul", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildNUWMul: Bound;
export function LLVMBuildNUWMul(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildNUWMul ??= bind("LLVMBuildNUWMul", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildFMul: Bound;
export function LLVMBuildFMul(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFMul ??= bind("LLVMBuildFMul", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildUDiv: Bound;
export function LLVMBuildUDiv(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildUDiv ??= bind("LLVMBuildUDiv", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildExactUDiv: Bound;
export function LLVMBuildExactUDiv(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildExactUDiv ??= bind("LLVMBuildExactUDiv", "address address address address string"))(
    Arg0,
    LHS,
    RHS,
    Name,
  );
}

let _LLVMBuildSDiv: Bound;
export function LLVMBuildSDiv(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildSDiv ??= bind("LLVMBuildSDiv", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildExactSDiv: Bound;
export function LLVMBuildExactSDiv(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildExactSDiv ??= bind("LLVMBuildExactSDiv", "address address address address string"))(
    Arg0,
    LHS,
    RHS,
    Name,
  );
}

let _LLVMBuildFDiv: Bound;
export function LLVMBuildFDiv(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFDiv ??= bind("LLVMBuildFDiv", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildURem: Bound;
export function LLVMBuildURem(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildURem ??= bind("LLVMBuildURem", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildSRem: Bound;
export function LLVMBuildSRem(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildSRem ??= bind("LLVMBuildSRem", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildFRem: Bound;
export function LLVMBuildFRem(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFRem ??= bind("LLVMBuildFRem", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildShl: Bound;
export function LLVMBuildShl(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildShl ??= bind("LLVMBuildShl", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildLShr: Bound;
export function LLVMBuildLShr(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildLShr ??= bind("LLVMBuildLShr", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildAShr: Bound;
export function LLVMBuildAShr(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildAShr ??= bind("LLVMBuildAShr", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildAnd: Bound;
export function LLVMBuildAnd(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildAnd ??= bind("LLVMBuildAnd", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildOr: Bound;
export function LLVMBuildOr(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildOr ??= bind("LLVMBuildOr", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildXor: Bound;
export function LLVMBuildXor(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildXor ??= bind("LLVMBuildXor", "address address address address string"))(Arg0, LHS, RHS, Name);
}

let _LLVMBuildBinOp: Bound;
export function LLVMBuildBinOp(
  B: LLVMBuilderRef,
  Op: LLVMOpcode,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildBinOp ??= bind("LLVMBuildBinOp", "address address int32 address address string"))(
    B,
    Op,
    LHS,
    RHS,
    Name,
  );
}

let _LLVMBuildNeg: Bound;
export function LLVMBuildNeg(Arg0: LLVMBuilderRef, V: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildNeg ??= bind("LLVMBuildNeg", "address address address string"))(Arg0, V, Name);
}

let _LLVMBuildNSWNeg: Bound;
export function LLVMBuildNSWNeg(B: LLVMBuilderRef, V: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildNSWNeg ??= bind("LLVMBuildNSWNeg", "address address address string"))(B, V, Name);
}

let _LLVMBuildNUWNeg: Bound;
/** @deprecated */
export function LLVMBuildNUWNeg(B: LLVMBuilderRef, V: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildNUWNeg ??= bind("LLVMBuildNUWNeg", "address address address string"))(B, V, Name);
}

let _LLVMBuildFNeg: Bound;
export function LLVMBuildFNeg(Arg0: LLVMBuilderRef, V: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildFNeg ??= bind("LLVMBuildFNeg", "address address address string"))(Arg0, V, Name);
}

let _LLVMBuildNot: Bound;
export function LLVMBuildNot(Arg0: LLVMBuilderRef, V: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildNot ??= bind("LLVMBuildNot", "address address address string"))(Arg0, V, Name);
}

let _LLVMGetNUW: Bound;
export function LLVMGetNUW(ArithInst: LLVMValueRef): boolean {
  return (_LLVMGetNUW ??= bind("LLVMGetNUW", "int32 address"))(ArithInst) !== 0;
}

let _LLVMSetNUW: Bound;
export function LLVMSetNUW(ArithInst: LLVMValueRef, HasNUW: boolean): void {
  (_LLVMSetNUW ??= bind("LLVMSetNUW", "void address int32"))(ArithInst, HasNUW ? 1 : 0);
}

let _LLVMGetNSW: Bound;
export function LLVMGetNSW(ArithInst: LLVMValueRef): boolean {
  return (_LLVMGetNSW ??= bind("LLVMGetNSW", "int32 address"))(ArithInst) !== 0;
}

let _LLVMSetNSW: Bound;
export function LLVMSetNSW(ArithInst: LLVMValueRef, HasNSW: boolean): void {
  (_LLVMSetNSW ??= bind("LLVMSetNSW", "void address int32"))(ArithInst, HasNSW ? 1 : 0);
}

let _LLVMGetExact: Bound;
export function LLVMGetExact(DivOrShrInst: LLVMValueRef): boolean {
  return (_LLVMGetExact ??= bind("LLVMGetExact", "int32 address"))(DivOrShrInst) !== 0;
}

let _LLVMSetExact: Bound;
export function LLVMSetExact(DivOrShrInst: LLVMValueRef, IsExact: boolean): void {
  (_LLVMSetExact ??= bind("LLVMSetExact", "void address int32"))(DivOrShrInst, IsExact ? 1 : 0);
}

let _LLVMGetNNeg: Bound;
export function LLVMGetNNeg(NonNegInst: LLVMValueRef): boolean {
  return (_LLVMGetNNeg ??= bind("LLVMGetNNeg", "int32 address"))(NonNegInst) !== 0;
}

let _LLVMSetNNeg: Bound;
export function LLVMSetNNeg(NonNegInst: LLVMValueRef, IsNonNeg: boolean): void {
  (_LLVMSetNNeg ??= bind("LLVMSetNNeg", "void address int32"))(NonNegInst, IsNonNeg ? 1 : 0);
}

let _LLVMGetFastMathFlags: Bound;
export function LLVMGetFastMathFlags(FPMathInst: LLVMValueRef): LLVMFastMathFlags {
  return (_LLVMGetFastMathFlags ??= bind("LLVMGetFastMathFlags", "uint32 address"))(FPMathInst);
}

let _LLVMSetFastMathFlags: Bound;
export function LLVMSetFastMathFlags(FPMathInst: LLVMValueRef, FMF: LLVMFastMathFlags): void {
  (_LLVMSetFastMathFlags ??= bind("LLVMSetFastMathFlags", "void address uint32"))(FPMathInst, FMF);
}

let _LLVMCanValueUseFastMathFlags: Bound;
export function LLVMCanValueUseFastMathFlags(Inst: LLVMValueRef): boolean {
  return (_LLVMCanValueUseFastMathFlags ??= bind("LLVMCanValueUseFastMathFlags", "int32 address"))(Inst) !== 0;
}

let _LLVMGetIsDisjoint: Bound;
export function LLVMGetIsDisjoint(Inst: LLVMValueRef): boolean {
  return (_LLVMGetIsDisjoint ??= bind("LLVMGetIsDisjoint", "int32 address"))(Inst) !== 0;
}

let _LLVMSetIsDisjoint: Bound;
export function LLVMSetIsDisjoint(Inst: LLVMValueRef, IsDisjoint: boolean): void {
  (_LLVMSetIsDisjoint ??= bind("LLVMSetIsDisjoint", "void address int32"))(Inst, IsDisjoint ? 1 : 0);
}

let _LLVMBuildMalloc: Bound;
export function LLVMBuildMalloc(Arg0: LLVMBuilderRef, Ty: LLVMTypeRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildMalloc ??= bind("LLVMBuildMalloc", "address address address string"))(Arg0, Ty, Name);
}

let _LLVMBuildArrayMalloc: Bound;
export function LLVMBuildArrayMalloc(
  Arg0: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Val: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildArrayMalloc ??= bind("LLVMBuildArrayMalloc", "address address address address string"))(
    Arg0,
    Ty,
    Val,
    Name,
  );
}

let _LLVMBuildMemSet: Bound;
export function LLVMBuildMemSet(
  B: LLVMBuilderRef,
  Ptr: LLVMValueRef,
  Val: LLVMValueRef,
  Len: LLVMValueRef,
  Align: number,
): LLVMValueRef {
  return (_LLVMBuildMemSet ??= bind("LLVMBuildMemSet", "address address address address address uint32"))(
    B,
    Ptr,
    Val,
    Len,
    Align,
  );
}

let _LLVMBuildMemCpy: Bound;
export function LLVMBuildMemCpy(
  B: LLVMBuilderRef,
  Dst: LLVMValueRef,
  DstAlign: number,
  Src: LLVMValueRef,
  SrcAlign: number,
  Size: LLVMValueRef,
): LLVMValueRef {
  return (_LLVMBuildMemCpy ??= bind("LLVMBuildMemCpy", "address address address uint32 address uint32 address"))(
    B,
    Dst,
    DstAlign,
    Src,
    SrcAlign,
    Size,
  );
}

let _LLVMBuildMemMove: Bound;
export function LLVMBuildMemMove(
  B: LLVMBuilderRef,
  Dst: LLVMValueRef,
  DstAlign: number,
  Src: LLVMValueRef,
  SrcAlign: number,
  Size: LLVMValueRef,
): LLVMValueRef {
  return (_LLVMBuildMemMove ??= bind("LLVMBuildMemMove", "address address address uint32 address uint32 address"))(
    B,
    Dst,
    DstAlign,
    Src,
    SrcAlign,
    Size,
  );
}

let _LLVMBuildAlloca: Bound;
export function LLVMBuildAlloca(Arg0: LLVMBuilderRef, Ty: LLVMTypeRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildAlloca ??= bind("LLVMBuildAlloca", "address address address string"))(Arg0, Ty, Name);
}

let _LLVMBuildArrayAlloca: Bound;
export function LLVMBuildArrayAlloca(
  Arg0: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Val: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildArrayAlloca ??= bind("LLVMBuildArrayAlloca", "address address address address string"))(
    Arg0,
    Ty,
    Val,
    Name,
  );
}

let _LLVMBuildFree: Bound;
export function LLVMBuildFree(Arg0: LLVMBuilderRef, PointerVal: LLVMValueRef): LLVMValueRef {
  return (_LLVMBuildFree ??= bind("LLVMBuildFree", "address address address"))(Arg0, PointerVal);
}

let _LLVMBuildLoad2: Bound;
export function LLVMBuildLoad2(
  Arg0: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  PointerVal: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildLoad2 ??= bind("LLVMBuildLoad2", "address address address address string"))(
    Arg0,
    Ty,
    PointerVal,
    Name,
  );
}

let _LLVMBuildStore: Bound;
export function LLVMBuildStore(Arg0: LLVMBuilderRef, Val: LLVMValueRef, Ptr: LLVMValueRef): LLVMValueRef {
  return (_LLVMBuildStore ??= bind("LLVMBuildStore", "address address address address"))(Arg0, Val, Ptr);
}

let _LLVMBuildGEP2: Bound;
export function LLVMBuildGEP2(
  B: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Pointer: LLVMValueRef,
  Indices: ArrayArgument<LLVMValueRef>,
  NumIndices: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildGEP2 ??= bind("LLVMBuildGEP2", "address address address address address* uint32 string"))(
    B,
    Ty,
    Pointer,
    Indices,
    NumIndices,
    Name,
  );
}

let _LLVMBuildInBoundsGEP2: Bound;
export function LLVMBuildInBoundsGEP2(
  B: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Pointer: LLVMValueRef,
  Indices: ArrayArgument<LLVMValueRef>,
  NumIndices: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildInBoundsGEP2 ??= bind(
    "LLVMBuildInBoundsGEP2",
    "address address address address address* uint32 string",
  ))(B, Ty, Pointer, Indices, NumIndices, Name);
}

let _LLVMBuildGEPWithNoWrapFlags: Bound;
export function LLVMBuildGEPWithNoWrapFlags(
  B: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Pointer: LLVMValueRef,
  Indices: ArrayArgument<LLVMValueRef>,
  NumIndices: number,
  Name: StringArgument,
  NoWrapFlags: LLVMGEPNoWrapFlags,
): LLVMValueRef {
  return (_LLVMBuildGEPWithNoWrapFlags ??= bind(
    "LLVMBuildGEPWithNoWrapFlags",
    "address address address address address* uint32 string uint32",
  ))(B, Ty, Pointer, Indices, NumIndices, Name, NoWrapFlags);
}

let _LLVMBuildStructGEP2: Bound;
export function LLVMBuildStructGEP2(
  B: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Pointer: LLVMValueRef,
  Idx: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildStructGEP2 ??= bind("LLVMBuildStructGEP2", "address address address address uint32 string"))(
    B,
    Ty,
    Pointer,
    Idx,
    Name,
  );
}

let _LLVMBuildGlobalString: Bound;
export function LLVMBuildGlobalString(B: LLVMBuilderRef, Str: StringArgument, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildGlobalString ??= bind("LLVMBuildGlobalString", "address address string string"))(B, Str, Name);
}

let _LLVMBuildGlobalStringPtr: Bound;
export function LLVMBuildGlobalStringPtr(B: LLVMBuilderRef, Str: StringArgument, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildGlobalStringPtr ??= bind("LLVMBuildGlobalStringPtr", "address address string string"))(
    B,
    Str,
    Name,
  );
}

let _LLVMGetVolatile: Bound;
export function LLVMGetVolatile(Inst: LLVMValueRef): boolean {
  return (_LLVMGetVolatile ??= bind("LLVMGetVolatile", "int32 address"))(Inst) !== 0;
}

let _LLVMSetVolatile: Bound;
export function LLVMSetVolatile(MemoryAccessInst: LLVMValueRef, IsVolatile: boolean): void {
  (_LLVMSetVolatile ??= bind("LLVMSetVolatile", "void address int32"))(MemoryAccessInst, IsVolatile ? 1 : 0);
}

let _LLVMGetWeak: Bound;
export function LLVMGetWeak(CmpXchgInst: LLVMValueRef): boolean {
  return (_LLVMGetWeak ??= bind("LLVMGetWeak", "int32 address"))(CmpXchgInst) !== 0;
}

let _LLVMSetWeak: Bound;
export function LLVMSetWeak(CmpXchgInst: LLVMValueRef, IsWeak: boolean): void {
  (_LLVMSetWeak ??= bind("LLVMSetWeak", "void address int32"))(CmpXchgInst, IsWeak ? 1 : 0);
}

let _LLVMGetOrdering: Bound;
export function LLVMGetOrdering(MemoryAccessInst: LLVMValueRef): LLVMAtomicOrdering {
  return (_LLVMGetOrdering ??= bind("LLVMGetOrdering", "int32 address"))(MemoryAccessInst);
}

let _LLVMSetOrdering: Bound;
export function LLVMSetOrdering(MemoryAccessInst: LLVMValueRef, Ordering: LLVMAtomicOrdering): void {
  (_LLVMSetOrdering ??= bind("LLVMSetOrdering", "void address int32"))(MemoryAccessInst, Ordering);
}

let _LLVMGetAtomicRMWBinOp: Bound;
export function LLVMGetAtomicRMWBinOp(AtomicRMWInst: LLVMValueRef): LLVMAtomicRMWBinOp {
  return (_LLVMGetAtomicRMWBinOp ??= bind("LLVMGetAtomicRMWBinOp", "int32 address"))(AtomicRMWInst);
}

let _LLVMSetAtomicRMWBinOp: Bound;
export function LLVMSetAtomicRMWBinOp(AtomicRMWInst: LLVMValueRef, BinOp: LLVMAtomicRMWBinOp): void {
  (_LLVMSetAtomicRMWBinOp ??= bind("LLVMSetAtomicRMWBinOp", "void address int32"))(AtomicRMWInst, BinOp);
}

let _LLVMBuildTrunc: Bound;
export function LLVMBuildTrunc(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildTrunc ??= bind("LLVMBuildTrunc", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildZExt: Bound;
export function LLVMBuildZExt(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildZExt ??= bind("LLVMBuildZExt", "address address address address string"))(Arg0, Val, DestTy, Name);
}

let _LLVMBuildSExt: Bound;
export function LLVMBuildSExt(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildSExt ??= bind("LLVMBuildSExt", "address address address address string"))(Arg0, Val, DestTy, Name);
}

let _LLVMBuildFPToUI: Bound;
export function LLVMBuildFPToUI(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFPToUI ??= bind("LLVMBuildFPToUI", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildFPToSI: Bound;
export function LLVMBuildFPToSI(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFPToSI ??= bind("LLVMBuildFPToSI", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildUIToFP: Bound;
export function LLVMBuildUIToFP(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildUIToFP ??= bind("LLVMBuildUIToFP", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildSIToFP: Bound;
export function LLVMBuildSIToFP(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildSIToFP ??= bind("LLVMBuildSIToFP", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildFPTrunc: Bound;
export function LLVMBuildFPTrunc(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFPTrunc ??= bind("LLVMBuildFPTrunc", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildFPExt: Bound;
export function LLVMBuildFPExt(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFPExt ??= bind("LLVMBuildFPExt", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildPtrToInt: Bound;
export function LLVMBuildPtrToInt(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildPtrToInt ??= bind("LLVMBuildPtrToInt", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildIntToPtr: Bound;
export function LLVMBuildIntToPtr(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildIntToPtr ??= bind("LLVMBuildIntToPtr", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildBitCast: Bound;
export function LLVMBuildBitCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildBitCast ??= bind("LLVMBuildBitCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildAddrSpaceCast: Bound;
export function LLVMBuildAddrSpaceCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildAddrSpaceCast ??= bind("LLVMBuildAddrSpaceCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildZExtOrBitCast: Bound;
export function LLVMBuildZExtOrBitCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildZExtOrBitCast ??= bind("LLVMBuildZExtOrBitCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildSExtOrBitCast: Bound;
export function LLVMBuildSExtOrBitCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildSExtOrBitCast ??= bind("LLVMBuildSExtOrBitCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildTruncOrBitCast: Bound;
export function LLVMBuildTruncOrBitCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildTruncOrBitCast ??= bind("LLVMBuildTruncOrBitCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildCast: Bound;
export function LLVMBuildCast(
  B: LLVMBuilderRef,
  Op: LLVMOpcode,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildCast ??= bind("LLVMBuildCast", "address address int32 address address string"))(
    B,
    Op,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildPointerCast: Bound;
export function LLVMBuildPointerCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildPointerCast ??= bind("LLVMBuildPointerCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildIntCast2: Bound;
export function LLVMBuildIntCast2(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  IsSigned: boolean,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildIntCast2 ??= bind("LLVMBuildIntCast2", "address address address address int32 string"))(
    Arg0,
    Val,
    DestTy,
    IsSigned ? 1 : 0,
    Name,
  );
}

let _LLVMBuildFPCast: Bound;
export function LLVMBuildFPCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFPCast ??= bind("LLVMBuildFPCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMBuildIntCast: Bound;
export function LLVMBuildIntCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildIntCast ??= bind("LLVMBuildIntCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

let _LLVMGetCastOpcode: Bound;
export function LLVMGetCastOpcode(
  Src: LLVMValueRef,
  SrcIsSigned: boolean,
  DestTy: LLVMTypeRef,
  DestIsSigned: boolean,
): LLVMOpcode {
  return (_LLVMGetCastOpcode ??= bind("LLVMGetCastOpcode", "int32 address int32 address int32"))(
    Src,
    SrcIsSigned ? 1 : 0,
    DestTy,
    DestIsSigned ? 1 : 0,
  );
}

let _LLVMBuildICmp: Bound;
export function LLVMBuildICmp(
  Arg0: LLVMBuilderRef,
  Op: LLVMIntPredicate,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildICmp ??= bind("LLVMBuildICmp", "address address int32 address address string"))(
    Arg0,
    Op,
    LHS,
    RHS,
    Name,
  );
}

let _LLVMBuildFCmp: Bound;
export function LLVMBuildFCmp(
  Arg0: LLVMBuilderRef,
  Op: LLVMRealPredicate,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFCmp ??= bind("LLVMBuildFCmp", "address address int32 address address string"))(
    Arg0,
    Op,
    LHS,
    RHS,
    Name,
  );
}

let _LLVMBuildPhi: Bound;
export function LLVMBuildPhi(Arg0: LLVMBuilderRef, Ty: LLVMTypeRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildPhi ??= bind("LLVMBuildPhi", "address address address string"))(Arg0, Ty, Name);
}

let _LLVMBuildCall2: Bound;
export function LLVMBuildCall2(
  Arg0: LLVMBuilderRef,
  Arg1: LLVMTypeRef,
  Fn: LLVMValueRef,
  Args: ArrayArgument<LLVMValueRef>,
  NumArgs: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildCall2 ??= bind("LLVMBuildCall2", "address address address address address* uint32 string"))(
    Arg0,
    Arg1,
    Fn,
    Args,
    NumArgs,
    Name,
  );
}

let _LLVMBuildCallWithOperandBundles: Bound;
export function LLVMBuildCallWithOperandBundles(
  Arg0: LLVMBuilderRef,
  Arg1: LLVMTypeRef,
  Fn: LLVMValueRef,
  Args: ArrayArgument<LLVMValueRef>,
  NumArgs: number,
  Bundles: ArrayArgument<LLVMOperandBundleRef>,
  NumBundles: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildCallWithOperandBundles ??= bind(
    "LLVMBuildCallWithOperandBundles",
    "address address address address address* uint32 address* uint32 string",
  ))(Arg0, Arg1, Fn, Args, NumArgs, Bundles, NumBundles, Name);
}

let _LLVMBuildSelect: Bound;
export function LLVMBuildSelect(
  Arg0: LLVMBuilderRef,
  If: LLVMValueRef,
  Then: LLVMValueRef,
  Else: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildSelect ??= bind("LLVMBuildSelect", "address address address address address string"))(
    Arg0,
    If,
    Then,
    Else,
    Name,
  );
}

let _LLVMBuildVAArg: Bound;
export function LLVMBuildVAArg(
  Arg0: LLVMBuilderRef,
  List: LLVMValueRef,
  Ty: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildVAArg ??= bind("LLVMBuildVAArg", "address address address address string"))(Arg0, List, Ty, Name);
}

let _LLVMBuildExtractElement: Bound;
export function LLVMBuildExtractElement(
  Arg0: LLVMBuilderRef,
  VecVal: LLVMValueRef,
  Index: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildExtractElement ??= bind("LLVMBuildExtractElement", "address address address address string"))(
    Arg0,
    VecVal,
    Index,
    Name,
  );
}

let _LLVMBuildInsertElement: Bound;
export function LLVMBuildInsertElement(
  Arg0: LLVMBuilderRef,
  VecVal: LLVMValueRef,
  EltVal: LLVMValueRef,
  Index: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildInsertElement ??= bind("LLVMBuildInsertElement", "address address address address address string"))(
    Arg0,
    VecVal,
    EltVal,
    Index,
    Name,
  );
}

let _LLVMBuildShuffleVector: Bound;
export function LLVMBuildShuffleVector(
  Arg0: LLVMBuilderRef,
  V1: LLVMValueRef,
  V2: LLVMValueRef,
  Mask: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildShuffleVector ??= bind("LLVMBuildShuffleVector", "address address address address address string"))(
    Arg0,
    V1,
    V2,
    Mask,
    Name,
  );
}

let _LLVMBuildExtractValue: Bound;
export function LLVMBuildExtractValue(
  Arg0: LLVMBuilderRef,
  AggVal: LLVMValueRef,
  Index: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildExtractValue ??= bind("LLVMBuildExtractValue", "address address address uint32 string"))(
    Arg0,
    AggVal,
    Index,
    Name,
  );
}

let _LLVMBuildInsertValue: Bound;
export function LLVMBuildInsertValue(
  Arg0: LLVMBuilderRef,
  AggVal: LLVMValueRef,
  EltVal: LLVMValueRef,
  Index: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildInsertValue ??= bind("LLVMBuildInsertValue", "address address address address uint32 string"))(
    Arg0,
    AggVal,
    EltVal,
    Index,
    Name,
  );
}

let _LLVMBuildFreeze: Bound;
export function LLVMBuildFreeze(Arg0: LLVMBuilderRef, Val: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildFreeze ??= bind("LLVMBuildFreeze", "address address address string"))(Arg0, Val, Name);
}

let _LLVMBuildIsNull: Bound;
export function LLVMBuildIsNull(Arg0: LLVMBuilderRef, Val: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildIsNull ??= bind("LLVMBuildIsNull", "address address address string"))(Arg0, Val, Name);
}

let _LLVMBuildIsNotNull: Bound;
export function LLVMBuildIsNotNull(Arg0: LLVMBuilderRef, Val: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (_LLVMBuildIsNotNull ??= bind("LLVMBuildIsNotNull", "address address address string"))(Arg0, Val, Name);
}

let _LLVMBuildPtrDiff2: Bound;
export function LLVMBuildPtrDiff2(
  Arg0: LLVMBuilderRef,
  ElemTy: LLVMTypeRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildPtrDiff2 ??= bind("LLVMBuildPtrDiff2", "address address address address address string"))(
    Arg0,
    ElemTy,
    LHS,
    RHS,
    Name,
  );
}

let _LLVMBuildFence: Bound;
export function LLVMBuildFence(
  B: LLVMBuilderRef,
  ordering: LLVMAtomicOrdering,
  singleThread: boolean,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFence ??= bind("LLVMBuildFence", "address address int32 int32 string"))(
    B,
    ordering,
    singleThread ? 1 : 0,
    Name,
  );
}

let _LLVMBuildAtomicRMW: Bound;
export function LLVMBuildAtomicRMW(
  B: LLVMBuilderRef,
  op: LLVMAtomicRMWBinOp,
  PTR: LLVMValueRef,
  Val: LLVMValueRef,
  ordering: LLVMAtomicOrdering,
  singleThread: boolean,
): LLVMValueRef {
  return (_LLVMBuildAtomicRMW ??= bind("LLVMBuildAtomicRMW", "address address int32 address address int32 int32"))(
    B,
    op,
    PTR,
    Val,
    ordering,
    singleThread ? 1 : 0,
  );
}

let _LLVMBuildAtomicCmpXchg: Bound;
export function LLVMBuildAtomicCmpXchg(
  B: LLVMBuilderRef,
  Ptr: LLVMValueRef,
  Cmp: LLVMValueRef,
  New: LLVMValueRef,
  SuccessOrdering: LLVMAtomicOrdering,
  FailureOrdering: LLVMAtomicOrdering,
  SingleThread: boolean,
): LLVMValueRef {
  return (_LLVMBuildAtomicCmpXchg ??= bind(
    "LLVMBuildAtomicCmpXchg",
    "address address address address address int32 int32 int32",
  ))(B, Ptr, Cmp, New, SuccessOrdering, FailureOrdering, SingleThread ? 1 : 0);
}

let _LLVMGetNumMaskElements: Bound;
export function LLVMGetNumMaskElements(ShuffleVectorInst: LLVMValueRef): number {
  return (_LLVMGetNumMaskElements ??= bind("LLVMGetNumMaskElements", "uint32 address"))(ShuffleVectorInst);
}

let _LLVMGetUndefMaskElem: Bound;
export function LLVMGetUndefMaskElem(): number {
  return (_LLVMGetUndefMaskElem ??= bind("LLVMGetUndefMaskElem", "int32"))();
}

let _LLVMGetMaskValue: Bound;
export function LLVMGetMaskValue(ShuffleVectorInst: LLVMValueRef, Elt: number): number {
  return (_LLVMGetMaskValue ??= bind("LLVMGetMaskValue", "int32 address uint32"))(ShuffleVectorInst, Elt);
}

let _LLVMIsAtomicSingleThread: Bound;
export function LLVMIsAtomicSingleThread(AtomicInst: LLVMValueRef): boolean {
  return (_LLVMIsAtomicSingleThread ??= bind("LLVMIsAtomicSingleThread", "int32 address"))(AtomicInst) !== 0;
}

let _LLVMSetAtomicSingleThread: Bound;
export function LLVMSetAtomicSingleThread(AtomicInst: LLVMValueRef, SingleThread: boolean): void {
  (_LLVMSetAtomicSingleThread ??= bind("LLVMSetAtomicSingleThread", "void address int32"))(
    AtomicInst,
    SingleThread ? 1 : 0,
  );
}

let _LLVMGetCmpXchgSuccessOrdering: Bound;
export function LLVMGetCmpXchgSuccessOrdering(CmpXchgInst: LLVMValueRef): LLVMAtomicOrdering {
  return (_LLVMGetCmpXchgSuccessOrdering ??= bind("LLVMGetCmpXchgSuccessOrdering", "int32 address"))(CmpXchgInst);
}

let _LLVMSetCmpXchgSuccessOrdering: Bound;
export function LLVMSetCmpXchgSuccessOrdering(CmpXchgInst: LLVMValueRef, Ordering: LLVMAtomicOrdering): void {
  (_LLVMSetCmpXchgSuccessOrdering ??= bind("LLVMSetCmpXchgSuccessOrdering", "void address int32"))(
    CmpXchgInst,
    Ordering,
  );
}

let _LLVMGetCmpXchgFailureOrdering: Bound;
export function LLVMGetCmpXchgFailureOrdering(CmpXchgInst: LLVMValueRef): LLVMAtomicOrdering {
  return (_LLVMGetCmpXchgFailureOrdering ??= bind("LLVMGetCmpXchgFailureOrdering", "int32 address"))(CmpXchgInst);
}

let _LLVMSetCmpXchgFailureOrdering: Bound;
export function LLVMSetCmpXchgFailureOrdering(CmpXchgInst: LLVMValueRef, Ordering: LLVMAtomicOrdering): void {
  (_LLVMSetCmpXchgFailureOrdering ??= bind("LLVMSetCmpXchgFailureOrdering", "void address int32"))(
    CmpXchgInst,
    Ordering,
  );
}

let _LLVMCreateModuleProviderForExistingModule: Bound;
export function LLVMCreateModuleProviderForExistingModule(M: LLVMModuleRef): LLVMModuleProviderRef {
  return (_LLVMCreateModuleProviderForExistingModule ??= bind(
    "LLVMCreateModuleProviderForExistingModule",
    "address address",
  ))(M);
}

let _LLVMDisposeModuleProvider: Bound;
export function LLVMDisposeModuleProvider(M: LLVMModuleProviderRef): void {
  (_LLVMDisposeModuleProvider ??= bind("LLVMDisposeModuleProvider", "void address"))(M);
}

let _LLVMCreateMemoryBufferWithContentsOfFile: Bound;
export function LLVMCreateMemoryBufferWithContentsOfFile(
  Path: StringArgument,
  OutMemBuf: ArrayArgument<LLVMMemoryBufferRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMCreateMemoryBufferWithContentsOfFile ??= bind(
      "LLVMCreateMemoryBufferWithContentsOfFile",
      "int32 string address* address*",
    ))(Path, OutMemBuf, OutMessage) !== 0
  );
}

let _LLVMCreateMemoryBufferWithSTDIN: Bound;
export function LLVMCreateMemoryBufferWithSTDIN(
  OutMemBuf: ArrayArgument<LLVMMemoryBufferRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (_LLVMCreateMemoryBufferWithSTDIN ??= bind("LLVMCreateMemoryBufferWithSTDIN", "int32 address* address*"))(
      OutMemBuf,
      OutMessage,
    ) !== 0
  );
}

let _LLVMCreateMemoryBufferWithMemoryRange: Bound;
export function LLVMCreateMemoryBufferWithMemoryRange(
  InputData: StringArgument,
  InputDataLength: number,
  BufferName: StringArgument,
  RequiresNullTerminator: boolean,
): LLVMMemoryBufferRef {
  return (_LLVMCreateMemoryBufferWithMemoryRange ??= bind(
    "LLVMCreateMemoryBufferWithMemoryRange",
    "address string address string int32",
  ))(InputData, InputDataLength, BufferName, RequiresNullTerminator ? 1 : 0);
}

let _LLVMCreateMemoryBufferWithMemoryRangeCopy: Bound;
export function LLVMCreateMemoryBufferWithMemoryRangeCopy(
  InputData: StringArgument,
  InputDataLength: number,
  BufferName: StringArgument,
): LLVMMemoryBufferRef {
  return (_LLVMCreateMemoryBufferWithMemoryRangeCopy ??= bind(
    "LLVMCreateMemoryBufferWithMemoryRangeCopy",
    "address string address string",
  ))(InputData, InputDataLength, BufferName);
}

let _LLVMGetBufferStart: Bound;
export function LLVMGetBufferStart(MemBuf: LLVMMemoryBufferRef): Address {
  return (_LLVMGetBufferStart ??= bind("LLVMGetBufferStart", "address address"))(MemBuf);
}

let _LLVMGetBufferSize: Bound;
export function LLVMGetBufferSize(MemBuf: LLVMMemoryBufferRef): number {
  return (_LLVMGetBufferSize ??= bind("LLVMGetBufferSize", "address address"))(MemBuf);
}

let _LLVMDisposeMemoryBuffer: Bound;
export function LLVMDisposeMemoryBuffer(MemBuf: LLVMMemoryBufferRef): void {
  (_LLVMDisposeMemoryBuffer ??= bind("LLVMDisposeMemoryBuffer", "void address"))(MemBuf);
}

let _LLVMCreatePassManager: Bound;
export function LLVMCreatePassManager(): LLVMPassManagerRef {
  return (_LLVMCreatePassManager ??= bind("LLVMCreatePassManager", "address"))();
}

let _LLVMCreateFunctionPassManagerForModule: Bound;
export function LLVMCreateFunctionPassManagerForModule(M: LLVMModuleRef): LLVMPassManagerRef {
  return (_LLVMCreateFunctionPassManagerForModule ??= bind(
    "LLVMCreateFunctionPassManagerForModule",
    "address address",
  ))(M);
}

let _LLVMCreateFunctionPassManager: Bound;
export function LLVMCreateFunctionPassManager(MP: LLVMModuleProviderRef): LLVMPassManagerRef {
  return (_LLVMCreateFunctionPassManager ??= bind("LLVMCreateFunctionPassManager", "address address"))(MP);
}

let _LLVMRunPassManager: Bound;
export function LLVMRunPassManager(PM: LLVMPassManagerRef, M: LLVMModuleRef): boolean {
  return (_LLVMRunPassManager ??= bind("LLVMRunPassManager", "int32 address address"))(PM, M) !== 0;
}

let _LLVMInitializeFunctionPassManager: Bound;
export function LLVMInitializeFunctionPassManager(FPM: LLVMPassManagerRef): boolean {
  return (_LLVMInitializeFunctionPassManager ??= bind("LLVMInitializeFunctionPassManager", "int32 address"))(FPM) !== 0;
}

let _LLVMRunFunctionPassManager: Bound;
export function LLVMRunFunctionPassManager(FPM: LLVMPassManagerRef, F: LLVMValueRef): boolean {
  return (_LLVMRunFunctionPassManager ??= bind("LLVMRunFunctionPassManager", "int32 address address"))(FPM, F) !== 0;
}

let _LLVMFinalizeFunctionPassManager: Bound;
export function LLVMFinalizeFunctionPassManager(FPM: LLVMPassManagerRef): boolean {
  return (_LLVMFinalizeFunctionPassManager ??= bind("LLVMFinalizeFunctionPassManager", "int32 address"))(FPM) !== 0;
}

let _LLVMDisposePassManager: Bound;
export function LLVMDisposePassManager(PM: LLVMPassManagerRef): void {
  (_LLVMDisposePassManager ??= bind("LLVMDisposePassManager", "void address"))(PM);
}

let _LLVMStartMultithreaded: Bound;
export function LLVMStartMultithreaded(): boolean {
  return (_LLVMStartMultithreaded ??= bind("LLVMStartMultithreaded", "int32"))() !== 0;
}

let _LLVMStopMultithreaded: Bound;
export function LLVMStopMultithreaded(): void {
  (_LLVMStopMultithreaded ??= bind("LLVMStopMultithreaded", "void"))();
}

let _LLVMIsMultithreaded: Bound;
export function LLVMIsMultithreaded(): boolean {
  return (_LLVMIsMultithreaded ??= bind("LLVMIsMultithreaded", "int32"))() !== 0;
}

let _LLVMGetSyncScopeID: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetSyncScopeID(C: LLVMContextRef, Name: StringArgument, SLen: number): number {
  return (_LLVMGetSyncScopeID ??= bind("LLVMGetSyncScopeID", "uint32 address string address", [20, 21, 22, 23]))(
    C,
    Name,
    SLen,
  );
}

let _LLVMGetNamedFunctionWithLength: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetNamedFunctionWithLength(M: LLVMModuleRef, Name: StringArgument, Length: number): LLVMValueRef {
  return (_LLVMGetNamedFunctionWithLength ??= bind(
    "LLVMGetNamedFunctionWithLength",
    "address address string address",
    [20, 21, 22, 23],
  ))(M, Name, Length);
}

let _LLVMGetValueContext: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetValueContext(Val: LLVMValueRef): LLVMContextRef {
  return (_LLVMGetValueContext ??= bind("LLVMGetValueContext", "address address", [20, 21, 22, 23]))(Val);
}

let _LLVMGetNamedGlobalWithLength: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetNamedGlobalWithLength(M: LLVMModuleRef, Name: StringArgument, Length: number): LLVMValueRef {
  return (_LLVMGetNamedGlobalWithLength ??= bind(
    "LLVMGetNamedGlobalWithLength",
    "address address string address",
    [20, 21, 22, 23],
  ))(M, Name, Length);
}

let _LLVMGetFirstDbgRecord: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetFirstDbgRecord(Inst: LLVMValueRef): LLVMDbgRecordRef {
  return (_LLVMGetFirstDbgRecord ??= bind("LLVMGetFirstDbgRecord", "address address", [20, 21, 22, 23]))(Inst);
}

let _LLVMGetLastDbgRecord: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetLastDbgRecord(Inst: LLVMValueRef): LLVMDbgRecordRef {
  return (_LLVMGetLastDbgRecord ??= bind("LLVMGetLastDbgRecord", "address address", [20, 21, 22, 23]))(Inst);
}

let _LLVMGetNextDbgRecord: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetNextDbgRecord(DbgRecord: LLVMDbgRecordRef): LLVMDbgRecordRef {
  return (_LLVMGetNextDbgRecord ??= bind("LLVMGetNextDbgRecord", "address address", [20, 21, 22, 23]))(DbgRecord);
}

let _LLVMGetPreviousDbgRecord: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetPreviousDbgRecord(DbgRecord: LLVMDbgRecordRef): LLVMDbgRecordRef {
  return (_LLVMGetPreviousDbgRecord ??= bind("LLVMGetPreviousDbgRecord", "address address", [20, 21, 22, 23]))(
    DbgRecord,
  );
}

let _LLVMGetBuilderContext: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetBuilderContext(Builder: LLVMBuilderRef): LLVMContextRef {
  return (_LLVMGetBuilderContext ??= bind("LLVMGetBuilderContext", "address address", [20, 21, 22, 23]))(Builder);
}

let _LLVMBuildFenceSyncScope: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMBuildFenceSyncScope(
  B: LLVMBuilderRef,
  ordering: LLVMAtomicOrdering,
  SSID: number,
  Name: StringArgument,
): LLVMValueRef {
  return (_LLVMBuildFenceSyncScope ??= bind(
    "LLVMBuildFenceSyncScope",
    "address address int32 uint32 string",
    [20, 21, 22, 23],
  ))(B, ordering, SSID, Name);
}

let _LLVMBuildAtomicRMWSyncScope: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMBuildAtomicRMWSyncScope(
  B: LLVMBuilderRef,
  op: LLVMAtomicRMWBinOp,
  PTR: LLVMValueRef,
  Val: LLVMValueRef,
  ordering: LLVMAtomicOrdering,
  SSID: number,
): LLVMValueRef {
  return (_LLVMBuildAtomicRMWSyncScope ??= bind(
    "LLVMBuildAtomicRMWSyncScope",
    "address address int32 address address int32 uint32",
    [20, 21, 22, 23],
  ))(B, op, PTR, Val, ordering, SSID);
}

let _LLVMBuildAtomicCmpXchgSyncScope: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMBuildAtomicCmpXchgSyncScope(
  B: LLVMBuilderRef,
  Ptr: LLVMValueRef,
  Cmp: LLVMValueRef,
  New: LLVMValueRef,
  SuccessOrdering: LLVMAtomicOrdering,
  FailureOrdering: LLVMAtomicOrdering,
  SSID: number,
): LLVMValueRef {
  return (_LLVMBuildAtomicCmpXchgSyncScope ??= bind(
    "LLVMBuildAtomicCmpXchgSyncScope",
    "address address address address address int32 int32 uint32",
    [20, 21, 22, 23],
  ))(B, Ptr, Cmp, New, SuccessOrdering, FailureOrdering, SSID);
}

let _LLVMIsAtomic: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMIsAtomic(Inst: LLVMValueRef): boolean {
  return (_LLVMIsAtomic ??= bind("LLVMIsAtomic", "int32 address", [20, 21, 22, 23]))(Inst) !== 0;
}

let _LLVMGetAtomicSyncScopeID: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetAtomicSyncScopeID(AtomicInst: LLVMValueRef): number {
  return (_LLVMGetAtomicSyncScopeID ??= bind("LLVMGetAtomicSyncScopeID", "uint32 address", [20, 21, 22, 23]))(
    AtomicInst,
  );
}

let _LLVMSetAtomicSyncScopeID: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMSetAtomicSyncScopeID(AtomicInst: LLVMValueRef, SSID: number): void {
  (_LLVMSetAtomicSyncScopeID ??= bind("LLVMSetAtomicSyncScopeID", "void address uint32", [20, 21, 22, 23]))(
    AtomicInst,
    SSID,
  );
}

let _LLVMGetRawDataValues: Bound;
/** Only in LLVM 21, 22, 23. */
export function LLVMGetRawDataValues(c: LLVMValueRef, SizeInBytes: ArrayArgument<number>): Address {
  return (_LLVMGetRawDataValues ??= bind("LLVMGetRawDataValues", "address address address*", [21, 22, 23]))(
    c,
    SizeInBytes,
  );
}

let _LLVMConstDataArray: Bound;
/** Only in LLVM 21, 22, 23. */
export function LLVMConstDataArray(ElementTy: LLVMTypeRef, Data: StringArgument, SizeInBytes: number): LLVMValueRef {
  return (_LLVMConstDataArray ??= bind("LLVMConstDataArray", "address address string address", [21, 22, 23]))(
    ElementTy,
    Data,
    SizeInBytes,
  );
}

let _LLVMGetICmpSameSign: Bound;
/** Only in LLVM 21, 22, 23. */
export function LLVMGetICmpSameSign(Inst: LLVMValueRef): boolean {
  return (_LLVMGetICmpSameSign ??= bind("LLVMGetICmpSameSign", "int32 address", [21, 22, 23]))(Inst) !== 0;
}

let _LLVMSetICmpSameSign: Bound;
/** Only in LLVM 21, 22, 23. */
export function LLVMSetICmpSameSign(Inst: LLVMValueRef, SameSign: boolean): void {
  (_LLVMSetICmpSameSign ??= bind("LLVMSetICmpSameSign", "void address int32", [21, 22, 23]))(Inst, SameSign ? 1 : 0);
}

let _LLVMGetOrInsertFunction: Bound;
/** Only in LLVM 22, 23. */
export function LLVMGetOrInsertFunction(
  M: LLVMModuleRef,
  Name: StringArgument,
  NameLen: number,
  FunctionTy: LLVMTypeRef,
): LLVMValueRef {
  return (_LLVMGetOrInsertFunction ??= bind(
    "LLVMGetOrInsertFunction",
    "address address string address address",
    [22, 23],
  ))(M, Name, NameLen, FunctionTy);
}

let _LLVMConstFPFromBits: Bound;
/** Only in LLVM 22, 23. */
export function LLVMConstFPFromBits(Ty: LLVMTypeRef, N: ArrayArgument<number | bigint>): LLVMValueRef {
  return (_LLVMConstFPFromBits ??= bind("LLVMConstFPFromBits", "address address uint64[]", [22, 23]))(Ty, N);
}

let _LLVMGlobalAddMetadata: Bound;
/** Only in LLVM 22, 23. */
export function LLVMGlobalAddMetadata(Global: LLVMValueRef, Kind: number, MD: LLVMMetadataRef): void {
  (_LLVMGlobalAddMetadata ??= bind("LLVMGlobalAddMetadata", "void address uint32 address", [22, 23]))(Global, Kind, MD);
}

let _LLVMGlobalAddDebugInfo: Bound;
/** Only in LLVM 22, 23. */
export function LLVMGlobalAddDebugInfo(Global: LLVMValueRef, GVE: LLVMMetadataRef): void {
  (_LLVMGlobalAddDebugInfo ??= bind("LLVMGlobalAddDebugInfo", "void address address", [22, 23]))(Global, GVE);
}

let _LLVMDbgRecordGetDebugLoc: Bound;
/** Only in LLVM 22, 23. */
export function LLVMDbgRecordGetDebugLoc(Rec: LLVMDbgRecordRef): LLVMMetadataRef {
  return (_LLVMDbgRecordGetDebugLoc ??= bind("LLVMDbgRecordGetDebugLoc", "address address", [22, 23]))(Rec);
}

let _LLVMDbgRecordGetKind: Bound;
/** Only in LLVM 22, 23. */
export function LLVMDbgRecordGetKind(Rec: LLVMDbgRecordRef): LLVMDbgRecordKind {
  return (_LLVMDbgRecordGetKind ??= bind("LLVMDbgRecordGetKind", "int32 address", [22, 23]))(Rec);
}

let _LLVMDbgVariableRecordGetValue: Bound;
/** Only in LLVM 22, 23. */
export function LLVMDbgVariableRecordGetValue(Rec: LLVMDbgRecordRef, OpIdx: number): LLVMValueRef {
  return (_LLVMDbgVariableRecordGetValue ??= bind("LLVMDbgVariableRecordGetValue", "address address uint32", [22, 23]))(
    Rec,
    OpIdx,
  );
}

let _LLVMDbgVariableRecordGetVariable: Bound;
/** Only in LLVM 22, 23. */
export function LLVMDbgVariableRecordGetVariable(Rec: LLVMDbgRecordRef): LLVMMetadataRef {
  return (_LLVMDbgVariableRecordGetVariable ??= bind("LLVMDbgVariableRecordGetVariable", "address address", [22, 23]))(
    Rec,
  );
}

let _LLVMDbgVariableRecordGetExpression: Bound;
/** Only in LLVM 22, 23. */
export function LLVMDbgVariableRecordGetExpression(Rec: LLVMDbgRecordRef): LLVMMetadataRef {
  return (_LLVMDbgVariableRecordGetExpression ??= bind(
    "LLVMDbgVariableRecordGetExpression",
    "address address",
    [22, 23],
  ))(Rec);
}

let _LLVMGetSwitchCaseValue: Bound;
/** Only in LLVM 22, 23. */
export function LLVMGetSwitchCaseValue(SwitchInstr: LLVMValueRef, i: number): LLVMValueRef {
  return (_LLVMGetSwitchCaseValue ??= bind("LLVMGetSwitchCaseValue", "address address uint32", [22, 23]))(
    SwitchInstr,
    i,
  );
}

let _LLVMSetSwitchCaseValue: Bound;
/** Only in LLVM 22, 23. */
export function LLVMSetSwitchCaseValue(SwitchInstr: LLVMValueRef, i: number, CaseValue: LLVMValueRef): void {
  (_LLVMSetSwitchCaseValue ??= bind("LLVMSetSwitchCaseValue", "void address uint32 address", [22, 23]))(
    SwitchInstr,
    i,
    CaseValue,
  );
}

let _LLVMByteTypeInContext: Bound;
/** Only in LLVM 23. */
export function LLVMByteTypeInContext(C: LLVMContextRef, NumBits: number): LLVMTypeRef {
  return (_LLVMByteTypeInContext ??= bind("LLVMByteTypeInContext", "address address uint32", [23]))(C, NumBits);
}

let _LLVMGetByteTypeWidth: Bound;
/** Only in LLVM 23. */
export function LLVMGetByteTypeWidth(ByteTy: LLVMTypeRef): number {
  return (_LLVMGetByteTypeWidth ??= bind("LLVMGetByteTypeWidth", "uint32 address", [23]))(ByteTy);
}

let _LLVMConstByte: Bound;
/** Only in LLVM 23. */
export function LLVMConstByte(ByteTy: LLVMTypeRef, N: number | bigint): LLVMValueRef {
  return (_LLVMConstByte ??= bind("LLVMConstByte", "address address uint64", [23]))(ByteTy, N);
}

let _LLVMConstByteOfArbitraryPrecision: Bound;
/** Only in LLVM 23. */
export function LLVMConstByteOfArbitraryPrecision(
  ByteTy: LLVMTypeRef,
  NumWords: number,
  Words: ArrayArgument<number | bigint>,
): LLVMValueRef {
  return (_LLVMConstByteOfArbitraryPrecision ??= bind(
    "LLVMConstByteOfArbitraryPrecision",
    "address address uint32 uint64[]",
    [23],
  ))(ByteTy, NumWords, Words);
}

let _LLVMConstByteOfStringAndSize: Bound;
/** Only in LLVM 23. */
export function LLVMConstByteOfStringAndSize(
  ByteTy: LLVMTypeRef,
  Text: StringArgument,
  SLen: number,
  Radix: number,
): LLVMValueRef {
  return (_LLVMConstByteOfStringAndSize ??= bind(
    "LLVMConstByteOfStringAndSize",
    "address address string address uint8",
    [23],
  ))(ByteTy, Text, SLen, Radix);
}

let _LLVMConstByteGetZExtValue: Bound;
/** Only in LLVM 23. */
export function LLVMConstByteGetZExtValue(ConstantVal: LLVMValueRef): bigint {
  return BigInt(
    (_LLVMConstByteGetZExtValue ??= bind("LLVMConstByteGetZExtValue", "uint64 address", [23]))(ConstantVal),
  );
}

let _LLVMConstByteGetSExtValue: Bound;
/** Only in LLVM 23. */
export function LLVMConstByteGetSExtValue(ConstantVal: LLVMValueRef): bigint {
  return BigInt((_LLVMConstByteGetSExtValue ??= bind("LLVMConstByteGetSExtValue", "int64 address", [23]))(ConstantVal));
}

let _LLVMIsAConstantByte: Bound;
/** Only in LLVM 23. */
export function LLVMIsAConstantByte(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAConstantByte ??= bind("LLVMIsAConstantByte", "address address", [23]))(Val);
}

let _LLVMIsAUncondBrInst: Bound;
/** Only in LLVM 23. */
export function LLVMIsAUncondBrInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsAUncondBrInst ??= bind("LLVMIsAUncondBrInst", "address address", [23]))(Val);
}

let _LLVMIsACondBrInst: Bound;
/** Only in LLVM 23. */
export function LLVMIsACondBrInst(Val: LLVMValueRef): LLVMValueRef {
  return (_LLVMIsACondBrInst ??= bind("LLVMIsACondBrInst", "address address", [23]))(Val);
}

let _LLVMCreateDenormalFPEnvAttribute: Bound;
/** Only in LLVM 23. */
export function LLVMCreateDenormalFPEnvAttribute(
  C: LLVMContextRef,
  DefaultModeOutput: LLVMDenormalModeKind,
  DefaultModeInput: LLVMDenormalModeKind,
  FloatModeOutput: LLVMDenormalModeKind,
  FloatModeInput: LLVMDenormalModeKind,
): LLVMAttributeRef {
  return (_LLVMCreateDenormalFPEnvAttribute ??= bind(
    "LLVMCreateDenormalFPEnvAttribute",
    "address address int32 int32 int32 int32",
    [23],
  ))(C, DefaultModeOutput, DefaultModeInput, FloatModeOutput, FloatModeInput);
}
