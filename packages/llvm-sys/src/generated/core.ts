// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument, StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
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

const bound = slots(786);

export function LLVMShutdown(): void {
  (bound[0] ??= bind("LLVMShutdown", "void"))();
}

export function LLVMGetVersion(
  Major: ArrayArgument<number>,
  Minor: ArrayArgument<number>,
  Patch: ArrayArgument<number>,
): void {
  (bound[1] ??= bind("LLVMGetVersion", "void uint32* uint32* uint32*"))(Major, Minor, Patch);
}

export function LLVMCreateMessage(Message: StringArgument): Address {
  return (bound[2] ??= bind("LLVMCreateMessage", "address string"))(Message);
}

export function LLVMDisposeMessage(Message: BufferArgument): void {
  (bound[3] ??= bind("LLVMDisposeMessage", "void pointer"))(Message);
}

export function LLVMContextCreate(): LLVMContextRef {
  return (bound[4] ??= bind("LLVMContextCreate", "address"))();
}

/** @deprecated */
export function LLVMGetGlobalContext(): LLVMContextRef {
  return (bound[5] ??= bind("LLVMGetGlobalContext", "address"))();
}

export function LLVMContextSetDiagnosticHandler(
  C: LLVMContextRef,
  Handler: Address,
  DiagnosticContext: BufferArgument,
): void {
  (bound[6] ??= bind("LLVMContextSetDiagnosticHandler", "void address address pointer"))(C, Handler, DiagnosticContext);
}

export function LLVMContextGetDiagnosticHandler(C: LLVMContextRef): Address {
  return (bound[7] ??= bind("LLVMContextGetDiagnosticHandler", "address address"))(C);
}

export function LLVMContextGetDiagnosticContext(C: LLVMContextRef): Address {
  return (bound[8] ??= bind("LLVMContextGetDiagnosticContext", "address address"))(C);
}

export function LLVMContextSetYieldCallback(C: LLVMContextRef, Callback: Address, OpaqueHandle: BufferArgument): void {
  (bound[9] ??= bind("LLVMContextSetYieldCallback", "void address address pointer"))(C, Callback, OpaqueHandle);
}

export function LLVMContextShouldDiscardValueNames(C: LLVMContextRef): boolean {
  return (bound[10] ??= bind("LLVMContextShouldDiscardValueNames", "int32 address"))(C) !== 0;
}

export function LLVMContextSetDiscardValueNames(C: LLVMContextRef, Discard: boolean): void {
  (bound[11] ??= bind("LLVMContextSetDiscardValueNames", "void address int32"))(C, Discard ? 1 : 0);
}

export function LLVMContextDispose(C: LLVMContextRef): void {
  (bound[12] ??= bind("LLVMContextDispose", "void address"))(C);
}

export function LLVMGetDiagInfoDescription(DI: LLVMDiagnosticInfoRef): Address {
  return (bound[13] ??= bind("LLVMGetDiagInfoDescription", "address address"))(DI);
}

export function LLVMGetDiagInfoSeverity(DI: LLVMDiagnosticInfoRef): LLVMDiagnosticSeverity {
  return (bound[14] ??= bind("LLVMGetDiagInfoSeverity", "int32 address"))(DI);
}

export function LLVMGetMDKindIDInContext(C: LLVMContextRef, Name: StringArgument, SLen: number): number {
  return (bound[15] ??= bind("LLVMGetMDKindIDInContext", "uint32 address string uint32"))(C, Name, SLen);
}

/** @deprecated */
export function LLVMGetMDKindID(Name: StringArgument, SLen: number): number {
  return (bound[16] ??= bind("LLVMGetMDKindID", "uint32 string uint32"))(Name, SLen);
}

export function LLVMGetEnumAttributeKindForName(Name: StringArgument, SLen: number): number {
  return (bound[17] ??= bind("LLVMGetEnumAttributeKindForName", "uint32 string address"))(Name, SLen);
}

export function LLVMGetLastEnumAttributeKind(): number {
  return (bound[18] ??= bind("LLVMGetLastEnumAttributeKind", "uint32"))();
}

export function LLVMCreateEnumAttribute(C: LLVMContextRef, KindID: number, Val: number | bigint): LLVMAttributeRef {
  return (bound[19] ??= bind("LLVMCreateEnumAttribute", "address address uint32 uint64"))(C, KindID, Val);
}

export function LLVMGetEnumAttributeKind(A: LLVMAttributeRef): number {
  return (bound[20] ??= bind("LLVMGetEnumAttributeKind", "uint32 address"))(A);
}

export function LLVMGetEnumAttributeValue(A: LLVMAttributeRef): bigint {
  return BigInt((bound[21] ??= bind("LLVMGetEnumAttributeValue", "uint64 address"))(A));
}

export function LLVMCreateTypeAttribute(C: LLVMContextRef, KindID: number, type_ref: LLVMTypeRef): LLVMAttributeRef {
  return (bound[22] ??= bind("LLVMCreateTypeAttribute", "address address uint32 address"))(C, KindID, type_ref);
}

export function LLVMGetTypeAttributeValue(A: LLVMAttributeRef): LLVMTypeRef {
  return (bound[23] ??= bind("LLVMGetTypeAttributeValue", "address address"))(A);
}

export function LLVMCreateConstantRangeAttribute(
  C: LLVMContextRef,
  KindID: number,
  NumBits: number,
  LowerWords: ArrayArgument<number | bigint>,
  UpperWords: ArrayArgument<number | bigint>,
): LLVMAttributeRef {
  return (bound[24] ??= bind("LLVMCreateConstantRangeAttribute", "address address uint32 uint32 uint64[] uint64[]"))(
    C,
    KindID,
    NumBits,
    LowerWords,
    UpperWords,
  );
}

export function LLVMCreateStringAttribute(
  C: LLVMContextRef,
  K: StringArgument,
  KLength: number,
  V: StringArgument,
  VLength: number,
): LLVMAttributeRef {
  return (bound[25] ??= bind("LLVMCreateStringAttribute", "address address string uint32 string uint32"))(
    C,
    K,
    KLength,
    V,
    VLength,
  );
}

export function LLVMGetStringAttributeKind(A: LLVMAttributeRef, Length: ArrayArgument<number>): Address {
  return (bound[26] ??= bind("LLVMGetStringAttributeKind", "address address uint32*"))(A, Length);
}

export function LLVMGetStringAttributeValue(A: LLVMAttributeRef, Length: ArrayArgument<number>): Address {
  return (bound[27] ??= bind("LLVMGetStringAttributeValue", "address address uint32*"))(A, Length);
}

export function LLVMIsEnumAttribute(A: LLVMAttributeRef): boolean {
  return (bound[28] ??= bind("LLVMIsEnumAttribute", "int32 address"))(A) !== 0;
}

export function LLVMIsStringAttribute(A: LLVMAttributeRef): boolean {
  return (bound[29] ??= bind("LLVMIsStringAttribute", "int32 address"))(A) !== 0;
}

export function LLVMIsTypeAttribute(A: LLVMAttributeRef): boolean {
  return (bound[30] ??= bind("LLVMIsTypeAttribute", "int32 address"))(A) !== 0;
}

export function LLVMGetTypeByName2(C: LLVMContextRef, Name: StringArgument): LLVMTypeRef {
  return (bound[31] ??= bind("LLVMGetTypeByName2", "address address string"))(C, Name);
}

/** @deprecated */
export function LLVMModuleCreateWithName(ModuleID: StringArgument): LLVMModuleRef {
  return (bound[32] ??= bind("LLVMModuleCreateWithName", "address string"))(ModuleID);
}

export function LLVMModuleCreateWithNameInContext(ModuleID: StringArgument, C: LLVMContextRef): LLVMModuleRef {
  return (bound[33] ??= bind("LLVMModuleCreateWithNameInContext", "address string address"))(ModuleID, C);
}

export function LLVMCloneModule(M: LLVMModuleRef): LLVMModuleRef {
  return (bound[34] ??= bind("LLVMCloneModule", "address address"))(M);
}

export function LLVMDisposeModule(M: LLVMModuleRef): void {
  (bound[35] ??= bind("LLVMDisposeModule", "void address"))(M);
}

export function LLVMIsNewDbgInfoFormat(M: LLVMModuleRef): boolean {
  return (bound[36] ??= bind("LLVMIsNewDbgInfoFormat", "int32 address"))(M) !== 0;
}

export function LLVMSetIsNewDbgInfoFormat(M: LLVMModuleRef, UseNewFormat: boolean): void {
  (bound[37] ??= bind("LLVMSetIsNewDbgInfoFormat", "void address int32"))(M, UseNewFormat ? 1 : 0);
}

export function LLVMGetModuleIdentifier(M: LLVMModuleRef, Len: ArrayArgument<number>): Address {
  return (bound[38] ??= bind("LLVMGetModuleIdentifier", "address address address*"))(M, Len);
}

export function LLVMSetModuleIdentifier(M: LLVMModuleRef, Ident: StringArgument, Len: number): void {
  (bound[39] ??= bind("LLVMSetModuleIdentifier", "void address string address"))(M, Ident, Len);
}

export function LLVMGetSourceFileName(M: LLVMModuleRef, Len: ArrayArgument<number>): Address {
  return (bound[40] ??= bind("LLVMGetSourceFileName", "address address address*"))(M, Len);
}

export function LLVMSetSourceFileName(M: LLVMModuleRef, Name: StringArgument, Len: number): void {
  (bound[41] ??= bind("LLVMSetSourceFileName", "void address string address"))(M, Name, Len);
}

export function LLVMGetDataLayoutStr(M: LLVMModuleRef): Address {
  return (bound[42] ??= bind("LLVMGetDataLayoutStr", "address address"))(M);
}

export function LLVMGetDataLayout(M: LLVMModuleRef): Address {
  return (bound[43] ??= bind("LLVMGetDataLayout", "address address"))(M);
}

export function LLVMSetDataLayout(M: LLVMModuleRef, DataLayoutStr: StringArgument): void {
  (bound[44] ??= bind("LLVMSetDataLayout", "void address string"))(M, DataLayoutStr);
}

export function LLVMGetTarget(M: LLVMModuleRef): Address {
  return (bound[45] ??= bind("LLVMGetTarget", "address address"))(M);
}

export function LLVMSetTarget(M: LLVMModuleRef, Triple: StringArgument): void {
  (bound[46] ??= bind("LLVMSetTarget", "void address string"))(M, Triple);
}

export function LLVMCopyModuleFlagsMetadata(M: LLVMModuleRef, Len: ArrayArgument<number>): Address {
  return (bound[47] ??= bind("LLVMCopyModuleFlagsMetadata", "address address address*"))(M, Len);
}

export function LLVMDisposeModuleFlagsMetadata(Entries: BufferArgument): void {
  (bound[48] ??= bind("LLVMDisposeModuleFlagsMetadata", "void pointer"))(Entries);
}

export function LLVMModuleFlagEntriesGetFlagBehavior(Entries: BufferArgument, Index: number): LLVMModuleFlagBehavior {
  return (bound[49] ??= bind("LLVMModuleFlagEntriesGetFlagBehavior", "int32 pointer uint32"))(Entries, Index);
}

export function LLVMModuleFlagEntriesGetKey(
  Entries: BufferArgument,
  Index: number,
  Len: ArrayArgument<number>,
): Address {
  return (bound[50] ??= bind("LLVMModuleFlagEntriesGetKey", "address pointer uint32 address*"))(Entries, Index, Len);
}

export function LLVMModuleFlagEntriesGetMetadata(Entries: BufferArgument, Index: number): LLVMMetadataRef {
  return (bound[51] ??= bind("LLVMModuleFlagEntriesGetMetadata", "address pointer uint32"))(Entries, Index);
}

export function LLVMGetModuleFlag(M: LLVMModuleRef, Key: StringArgument, KeyLen: number): LLVMMetadataRef {
  return (bound[52] ??= bind("LLVMGetModuleFlag", "address address string address"))(M, Key, KeyLen);
}

export function LLVMAddModuleFlag(
  M: LLVMModuleRef,
  Behavior: LLVMModuleFlagBehavior,
  Key: StringArgument,
  KeyLen: number,
  Val: LLVMMetadataRef,
): void {
  (bound[53] ??= bind("LLVMAddModuleFlag", "void address int32 string address address"))(M, Behavior, Key, KeyLen, Val);
}

export function LLVMDumpModule(M: LLVMModuleRef): void {
  (bound[54] ??= bind("LLVMDumpModule", "void address"))(M);
}

export function LLVMPrintModuleToFile(
  M: LLVMModuleRef,
  Filename: StringArgument,
  ErrorMessage: ArrayArgument<Address>,
): boolean {
  return (
    (bound[55] ??= bind("LLVMPrintModuleToFile", "int32 address string address*"))(M, Filename, ErrorMessage) !== 0
  );
}

export function LLVMPrintModuleToString(M: LLVMModuleRef): Address {
  return (bound[56] ??= bind("LLVMPrintModuleToString", "address address"))(M);
}

export function LLVMGetModuleInlineAsm(M: LLVMModuleRef, Len: ArrayArgument<number>): Address {
  return (bound[57] ??= bind("LLVMGetModuleInlineAsm", "address address address*"))(M, Len);
}

export function LLVMSetModuleInlineAsm2(M: LLVMModuleRef, Asm: StringArgument, Len: number): void {
  (bound[58] ??= bind("LLVMSetModuleInlineAsm2", "void address string address"))(M, Asm, Len);
}

export function LLVMAppendModuleInlineAsm(M: LLVMModuleRef, Asm: StringArgument, Len: number): void {
  (bound[59] ??= bind("LLVMAppendModuleInlineAsm", "void address string address"))(M, Asm, Len);
}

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
  return (bound[60] ??= bind(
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

export function LLVMGetInlineAsmAsmString(InlineAsmVal: LLVMValueRef, Len: ArrayArgument<number>): Address {
  return (bound[61] ??= bind("LLVMGetInlineAsmAsmString", "address address address*"))(InlineAsmVal, Len);
}

export function LLVMGetInlineAsmConstraintString(InlineAsmVal: LLVMValueRef, Len: ArrayArgument<number>): Address {
  return (bound[62] ??= bind("LLVMGetInlineAsmConstraintString", "address address address*"))(InlineAsmVal, Len);
}

export function LLVMGetInlineAsmDialect(InlineAsmVal: LLVMValueRef): LLVMInlineAsmDialect {
  return (bound[63] ??= bind("LLVMGetInlineAsmDialect", "int32 address"))(InlineAsmVal);
}

export function LLVMGetInlineAsmFunctionType(InlineAsmVal: LLVMValueRef): LLVMTypeRef {
  return (bound[64] ??= bind("LLVMGetInlineAsmFunctionType", "address address"))(InlineAsmVal);
}

export function LLVMGetInlineAsmHasSideEffects(InlineAsmVal: LLVMValueRef): boolean {
  return (bound[65] ??= bind("LLVMGetInlineAsmHasSideEffects", "int32 address"))(InlineAsmVal) !== 0;
}

export function LLVMGetInlineAsmNeedsAlignedStack(InlineAsmVal: LLVMValueRef): boolean {
  return (bound[66] ??= bind("LLVMGetInlineAsmNeedsAlignedStack", "int32 address"))(InlineAsmVal) !== 0;
}

export function LLVMGetInlineAsmCanUnwind(InlineAsmVal: LLVMValueRef): boolean {
  return (bound[67] ??= bind("LLVMGetInlineAsmCanUnwind", "int32 address"))(InlineAsmVal) !== 0;
}

export function LLVMGetModuleContext(M: LLVMModuleRef): LLVMContextRef {
  return (bound[68] ??= bind("LLVMGetModuleContext", "address address"))(M);
}

export function LLVMGetTypeByName(M: LLVMModuleRef, Name: StringArgument): LLVMTypeRef {
  return (bound[69] ??= bind("LLVMGetTypeByName", "address address string"))(M, Name);
}

export function LLVMGetFirstNamedMetadata(M: LLVMModuleRef): LLVMNamedMDNodeRef {
  return (bound[70] ??= bind("LLVMGetFirstNamedMetadata", "address address"))(M);
}

export function LLVMGetLastNamedMetadata(M: LLVMModuleRef): LLVMNamedMDNodeRef {
  return (bound[71] ??= bind("LLVMGetLastNamedMetadata", "address address"))(M);
}

export function LLVMGetNextNamedMetadata(NamedMDNode: LLVMNamedMDNodeRef): LLVMNamedMDNodeRef {
  return (bound[72] ??= bind("LLVMGetNextNamedMetadata", "address address"))(NamedMDNode);
}

export function LLVMGetPreviousNamedMetadata(NamedMDNode: LLVMNamedMDNodeRef): LLVMNamedMDNodeRef {
  return (bound[73] ??= bind("LLVMGetPreviousNamedMetadata", "address address"))(NamedMDNode);
}

export function LLVMGetNamedMetadata(M: LLVMModuleRef, Name: StringArgument, NameLen: number): LLVMNamedMDNodeRef {
  return (bound[74] ??= bind("LLVMGetNamedMetadata", "address address string address"))(M, Name, NameLen);
}

export function LLVMGetOrInsertNamedMetadata(
  M: LLVMModuleRef,
  Name: StringArgument,
  NameLen: number,
): LLVMNamedMDNodeRef {
  return (bound[75] ??= bind("LLVMGetOrInsertNamedMetadata", "address address string address"))(M, Name, NameLen);
}

export function LLVMGetNamedMetadataName(NamedMD: LLVMNamedMDNodeRef, NameLen: ArrayArgument<number>): Address {
  return (bound[76] ??= bind("LLVMGetNamedMetadataName", "address address address*"))(NamedMD, NameLen);
}

export function LLVMGetNamedMetadataNumOperands(M: LLVMModuleRef, Name: StringArgument): number {
  return (bound[77] ??= bind("LLVMGetNamedMetadataNumOperands", "uint32 address string"))(M, Name);
}

export function LLVMGetNamedMetadataOperands(
  M: LLVMModuleRef,
  Name: StringArgument,
  Dest: ArrayArgument<LLVMValueRef>,
): void {
  (bound[78] ??= bind("LLVMGetNamedMetadataOperands", "void address string address*"))(M, Name, Dest);
}

export function LLVMAddNamedMetadataOperand(M: LLVMModuleRef, Name: StringArgument, Val: LLVMValueRef): void {
  (bound[79] ??= bind("LLVMAddNamedMetadataOperand", "void address string address"))(M, Name, Val);
}

export function LLVMGetDebugLocDirectory(Val: LLVMValueRef, Length: ArrayArgument<number>): Address {
  return (bound[80] ??= bind("LLVMGetDebugLocDirectory", "address address uint32*"))(Val, Length);
}

export function LLVMGetDebugLocFilename(Val: LLVMValueRef, Length: ArrayArgument<number>): Address {
  return (bound[81] ??= bind("LLVMGetDebugLocFilename", "address address uint32*"))(Val, Length);
}

export function LLVMGetDebugLocLine(Val: LLVMValueRef): number {
  return (bound[82] ??= bind("LLVMGetDebugLocLine", "uint32 address"))(Val);
}

export function LLVMGetDebugLocColumn(Val: LLVMValueRef): number {
  return (bound[83] ??= bind("LLVMGetDebugLocColumn", "uint32 address"))(Val);
}

export function LLVMAddFunction(M: LLVMModuleRef, Name: StringArgument, FunctionTy: LLVMTypeRef): LLVMValueRef {
  return (bound[84] ??= bind("LLVMAddFunction", "address address string address"))(M, Name, FunctionTy);
}

export function LLVMGetNamedFunction(M: LLVMModuleRef, Name: StringArgument): LLVMValueRef {
  return (bound[85] ??= bind("LLVMGetNamedFunction", "address address string"))(M, Name);
}

export function LLVMGetFirstFunction(M: LLVMModuleRef): LLVMValueRef {
  return (bound[86] ??= bind("LLVMGetFirstFunction", "address address"))(M);
}

export function LLVMGetLastFunction(M: LLVMModuleRef): LLVMValueRef {
  return (bound[87] ??= bind("LLVMGetLastFunction", "address address"))(M);
}

export function LLVMGetNextFunction(Fn: LLVMValueRef): LLVMValueRef {
  return (bound[88] ??= bind("LLVMGetNextFunction", "address address"))(Fn);
}

export function LLVMGetPreviousFunction(Fn: LLVMValueRef): LLVMValueRef {
  return (bound[89] ??= bind("LLVMGetPreviousFunction", "address address"))(Fn);
}

export function LLVMSetModuleInlineAsm(M: LLVMModuleRef, Asm: StringArgument): void {
  (bound[90] ??= bind("LLVMSetModuleInlineAsm", "void address string"))(M, Asm);
}

export function LLVMGetTypeKind(Ty: LLVMTypeRef): LLVMTypeKind {
  return (bound[91] ??= bind("LLVMGetTypeKind", "int32 address"))(Ty);
}

export function LLVMTypeIsSized(Ty: LLVMTypeRef): boolean {
  return (bound[92] ??= bind("LLVMTypeIsSized", "int32 address"))(Ty) !== 0;
}

export function LLVMGetTypeContext(Ty: LLVMTypeRef): LLVMContextRef {
  return (bound[93] ??= bind("LLVMGetTypeContext", "address address"))(Ty);
}

export function LLVMDumpType(Val: LLVMTypeRef): void {
  (bound[94] ??= bind("LLVMDumpType", "void address"))(Val);
}

export function LLVMPrintTypeToString(Val: LLVMTypeRef): Address {
  return (bound[95] ??= bind("LLVMPrintTypeToString", "address address"))(Val);
}

export function LLVMInt1TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[96] ??= bind("LLVMInt1TypeInContext", "address address"))(C);
}

export function LLVMInt8TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[97] ??= bind("LLVMInt8TypeInContext", "address address"))(C);
}

export function LLVMInt16TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[98] ??= bind("LLVMInt16TypeInContext", "address address"))(C);
}

export function LLVMInt32TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[99] ??= bind("LLVMInt32TypeInContext", "address address"))(C);
}

export function LLVMInt64TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[100] ??= bind("LLVMInt64TypeInContext", "address address"))(C);
}

export function LLVMInt128TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[101] ??= bind("LLVMInt128TypeInContext", "address address"))(C);
}

export function LLVMIntTypeInContext(C: LLVMContextRef, NumBits: number): LLVMTypeRef {
  return (bound[102] ??= bind("LLVMIntTypeInContext", "address address uint32"))(C, NumBits);
}

/** @deprecated */
export function LLVMInt1Type(): LLVMTypeRef {
  return (bound[103] ??= bind("LLVMInt1Type", "address"))();
}

/** @deprecated */
export function LLVMInt8Type(): LLVMTypeRef {
  return (bound[104] ??= bind("LLVMInt8Type", "address"))();
}

/** @deprecated */
export function LLVMInt16Type(): LLVMTypeRef {
  return (bound[105] ??= bind("LLVMInt16Type", "address"))();
}

/** @deprecated */
export function LLVMInt32Type(): LLVMTypeRef {
  return (bound[106] ??= bind("LLVMInt32Type", "address"))();
}

/** @deprecated */
export function LLVMInt64Type(): LLVMTypeRef {
  return (bound[107] ??= bind("LLVMInt64Type", "address"))();
}

/** @deprecated */
export function LLVMInt128Type(): LLVMTypeRef {
  return (bound[108] ??= bind("LLVMInt128Type", "address"))();
}

/** @deprecated */
export function LLVMIntType(NumBits: number): LLVMTypeRef {
  return (bound[109] ??= bind("LLVMIntType", "address uint32"))(NumBits);
}

export function LLVMGetIntTypeWidth(IntegerTy: LLVMTypeRef): number {
  return (bound[110] ??= bind("LLVMGetIntTypeWidth", "uint32 address"))(IntegerTy);
}

export function LLVMHalfTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[111] ??= bind("LLVMHalfTypeInContext", "address address"))(C);
}

export function LLVMBFloatTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[112] ??= bind("LLVMBFloatTypeInContext", "address address"))(C);
}

export function LLVMFloatTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[113] ??= bind("LLVMFloatTypeInContext", "address address"))(C);
}

export function LLVMDoubleTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[114] ??= bind("LLVMDoubleTypeInContext", "address address"))(C);
}

export function LLVMX86FP80TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[115] ??= bind("LLVMX86FP80TypeInContext", "address address"))(C);
}

export function LLVMFP128TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[116] ??= bind("LLVMFP128TypeInContext", "address address"))(C);
}

export function LLVMPPCFP128TypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[117] ??= bind("LLVMPPCFP128TypeInContext", "address address"))(C);
}

/** @deprecated */
export function LLVMHalfType(): LLVMTypeRef {
  return (bound[118] ??= bind("LLVMHalfType", "address"))();
}

/** @deprecated */
export function LLVMBFloatType(): LLVMTypeRef {
  return (bound[119] ??= bind("LLVMBFloatType", "address"))();
}

/** @deprecated */
export function LLVMFloatType(): LLVMTypeRef {
  return (bound[120] ??= bind("LLVMFloatType", "address"))();
}

/** @deprecated */
export function LLVMDoubleType(): LLVMTypeRef {
  return (bound[121] ??= bind("LLVMDoubleType", "address"))();
}

/** @deprecated */
export function LLVMX86FP80Type(): LLVMTypeRef {
  return (bound[122] ??= bind("LLVMX86FP80Type", "address"))();
}

/** @deprecated */
export function LLVMFP128Type(): LLVMTypeRef {
  return (bound[123] ??= bind("LLVMFP128Type", "address"))();
}

/** @deprecated */
export function LLVMPPCFP128Type(): LLVMTypeRef {
  return (bound[124] ??= bind("LLVMPPCFP128Type", "address"))();
}

export function LLVMFunctionType(
  ReturnType: LLVMTypeRef,
  ParamTypes: ArrayArgument<LLVMTypeRef>,
  ParamCount: number,
  IsVarArg: boolean,
): LLVMTypeRef {
  return (bound[125] ??= bind("LLVMFunctionType", "address address address* uint32 int32"))(
    ReturnType,
    ParamTypes,
    ParamCount,
    IsVarArg ? 1 : 0,
  );
}

export function LLVMIsFunctionVarArg(FunctionTy: LLVMTypeRef): boolean {
  return (bound[126] ??= bind("LLVMIsFunctionVarArg", "int32 address"))(FunctionTy) !== 0;
}

export function LLVMGetReturnType(FunctionTy: LLVMTypeRef): LLVMTypeRef {
  return (bound[127] ??= bind("LLVMGetReturnType", "address address"))(FunctionTy);
}

export function LLVMCountParamTypes(FunctionTy: LLVMTypeRef): number {
  return (bound[128] ??= bind("LLVMCountParamTypes", "uint32 address"))(FunctionTy);
}

export function LLVMGetParamTypes(FunctionTy: LLVMTypeRef, Dest: ArrayArgument<LLVMTypeRef>): void {
  (bound[129] ??= bind("LLVMGetParamTypes", "void address address*"))(FunctionTy, Dest);
}

export function LLVMStructTypeInContext(
  C: LLVMContextRef,
  ElementTypes: ArrayArgument<LLVMTypeRef>,
  ElementCount: number,
  Packed: boolean,
): LLVMTypeRef {
  return (bound[130] ??= bind("LLVMStructTypeInContext", "address address address* uint32 int32"))(
    C,
    ElementTypes,
    ElementCount,
    Packed ? 1 : 0,
  );
}

/** @deprecated */
export function LLVMStructType(
  ElementTypes: ArrayArgument<LLVMTypeRef>,
  ElementCount: number,
  Packed: boolean,
): LLVMTypeRef {
  return (bound[131] ??= bind("LLVMStructType", "address address* uint32 int32"))(
    ElementTypes,
    ElementCount,
    Packed ? 1 : 0,
  );
}

export function LLVMStructCreateNamed(C: LLVMContextRef, Name: StringArgument): LLVMTypeRef {
  return (bound[132] ??= bind("LLVMStructCreateNamed", "address address string"))(C, Name);
}

export function LLVMGetStructName(Ty: LLVMTypeRef): Address {
  return (bound[133] ??= bind("LLVMGetStructName", "address address"))(Ty);
}

export function LLVMStructSetBody(
  StructTy: LLVMTypeRef,
  ElementTypes: ArrayArgument<LLVMTypeRef>,
  ElementCount: number,
  Packed: boolean,
): void {
  (bound[134] ??= bind("LLVMStructSetBody", "void address address* uint32 int32"))(
    StructTy,
    ElementTypes,
    ElementCount,
    Packed ? 1 : 0,
  );
}

export function LLVMCountStructElementTypes(StructTy: LLVMTypeRef): number {
  return (bound[135] ??= bind("LLVMCountStructElementTypes", "uint32 address"))(StructTy);
}

export function LLVMGetStructElementTypes(StructTy: LLVMTypeRef, Dest: ArrayArgument<LLVMTypeRef>): void {
  (bound[136] ??= bind("LLVMGetStructElementTypes", "void address address*"))(StructTy, Dest);
}

export function LLVMStructGetTypeAtIndex(StructTy: LLVMTypeRef, i: number): LLVMTypeRef {
  return (bound[137] ??= bind("LLVMStructGetTypeAtIndex", "address address uint32"))(StructTy, i);
}

export function LLVMIsPackedStruct(StructTy: LLVMTypeRef): boolean {
  return (bound[138] ??= bind("LLVMIsPackedStruct", "int32 address"))(StructTy) !== 0;
}

export function LLVMIsOpaqueStruct(StructTy: LLVMTypeRef): boolean {
  return (bound[139] ??= bind("LLVMIsOpaqueStruct", "int32 address"))(StructTy) !== 0;
}

export function LLVMIsLiteralStruct(StructTy: LLVMTypeRef): boolean {
  return (bound[140] ??= bind("LLVMIsLiteralStruct", "int32 address"))(StructTy) !== 0;
}

export function LLVMGetElementType(Ty: LLVMTypeRef): LLVMTypeRef {
  return (bound[141] ??= bind("LLVMGetElementType", "address address"))(Ty);
}

export function LLVMGetSubtypes(Tp: LLVMTypeRef, Arr: ArrayArgument<LLVMTypeRef>): void {
  (bound[142] ??= bind("LLVMGetSubtypes", "void address address*"))(Tp, Arr);
}

export function LLVMGetNumContainedTypes(Tp: LLVMTypeRef): number {
  return (bound[143] ??= bind("LLVMGetNumContainedTypes", "uint32 address"))(Tp);
}

export function LLVMArrayType(ElementType: LLVMTypeRef, ElementCount: number): LLVMTypeRef {
  return (bound[144] ??= bind("LLVMArrayType", "address address uint32"))(ElementType, ElementCount);
}

export function LLVMArrayType2(ElementType: LLVMTypeRef, ElementCount: number | bigint): LLVMTypeRef {
  return (bound[145] ??= bind("LLVMArrayType2", "address address uint64"))(ElementType, ElementCount);
}

export function LLVMGetArrayLength(ArrayTy: LLVMTypeRef): number {
  return (bound[146] ??= bind("LLVMGetArrayLength", "uint32 address"))(ArrayTy);
}

export function LLVMGetArrayLength2(ArrayTy: LLVMTypeRef): bigint {
  return BigInt((bound[147] ??= bind("LLVMGetArrayLength2", "uint64 address"))(ArrayTy));
}

export function LLVMPointerType(ElementType: LLVMTypeRef, AddressSpace: number): LLVMTypeRef {
  return (bound[148] ??= bind("LLVMPointerType", "address address uint32"))(ElementType, AddressSpace);
}

export function LLVMPointerTypeIsOpaque(Ty: LLVMTypeRef): boolean {
  return (bound[149] ??= bind("LLVMPointerTypeIsOpaque", "int32 address"))(Ty) !== 0;
}

export function LLVMPointerTypeInContext(C: LLVMContextRef, AddressSpace: number): LLVMTypeRef {
  return (bound[150] ??= bind("LLVMPointerTypeInContext", "address address uint32"))(C, AddressSpace);
}

export function LLVMGetPointerAddressSpace(PointerTy: LLVMTypeRef): number {
  return (bound[151] ??= bind("LLVMGetPointerAddressSpace", "uint32 address"))(PointerTy);
}

export function LLVMVectorType(ElementType: LLVMTypeRef, ElementCount: number): LLVMTypeRef {
  return (bound[152] ??= bind("LLVMVectorType", "address address uint32"))(ElementType, ElementCount);
}

export function LLVMScalableVectorType(ElementType: LLVMTypeRef, ElementCount: number): LLVMTypeRef {
  return (bound[153] ??= bind("LLVMScalableVectorType", "address address uint32"))(ElementType, ElementCount);
}

export function LLVMGetVectorSize(VectorTy: LLVMTypeRef): number {
  return (bound[154] ??= bind("LLVMGetVectorSize", "uint32 address"))(VectorTy);
}

export function LLVMGetConstantPtrAuthPointer(PtrAuth: LLVMValueRef): LLVMValueRef {
  return (bound[155] ??= bind("LLVMGetConstantPtrAuthPointer", "address address"))(PtrAuth);
}

export function LLVMGetConstantPtrAuthKey(PtrAuth: LLVMValueRef): LLVMValueRef {
  return (bound[156] ??= bind("LLVMGetConstantPtrAuthKey", "address address"))(PtrAuth);
}

export function LLVMGetConstantPtrAuthDiscriminator(PtrAuth: LLVMValueRef): LLVMValueRef {
  return (bound[157] ??= bind("LLVMGetConstantPtrAuthDiscriminator", "address address"))(PtrAuth);
}

export function LLVMGetConstantPtrAuthAddrDiscriminator(PtrAuth: LLVMValueRef): LLVMValueRef {
  return (bound[158] ??= bind("LLVMGetConstantPtrAuthAddrDiscriminator", "address address"))(PtrAuth);
}

export function LLVMVoidTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[159] ??= bind("LLVMVoidTypeInContext", "address address"))(C);
}

export function LLVMLabelTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[160] ??= bind("LLVMLabelTypeInContext", "address address"))(C);
}

/** Only in LLVM 19. */
export function LLVMX86MMXTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[161] ??= bind("LLVMX86MMXTypeInContext", "address address", [19]))(C);
}

export function LLVMX86AMXTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[162] ??= bind("LLVMX86AMXTypeInContext", "address address"))(C);
}

export function LLVMTokenTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[163] ??= bind("LLVMTokenTypeInContext", "address address"))(C);
}

export function LLVMMetadataTypeInContext(C: LLVMContextRef): LLVMTypeRef {
  return (bound[164] ??= bind("LLVMMetadataTypeInContext", "address address"))(C);
}

/** @deprecated */
export function LLVMVoidType(): LLVMTypeRef {
  return (bound[165] ??= bind("LLVMVoidType", "address"))();
}

/** @deprecated */
export function LLVMLabelType(): LLVMTypeRef {
  return (bound[166] ??= bind("LLVMLabelType", "address"))();
}

/** Only in LLVM 19. */
export function LLVMX86MMXType(): LLVMTypeRef {
  return (bound[167] ??= bind("LLVMX86MMXType", "address", [19]))();
}

/** @deprecated */
export function LLVMX86AMXType(): LLVMTypeRef {
  return (bound[168] ??= bind("LLVMX86AMXType", "address"))();
}

export function LLVMTargetExtTypeInContext(
  C: LLVMContextRef,
  Name: StringArgument,
  TypeParams: ArrayArgument<LLVMTypeRef>,
  TypeParamCount: number,
  IntParams: ArrayArgument<number>,
  IntParamCount: number,
): LLVMTypeRef {
  return (bound[169] ??= bind("LLVMTargetExtTypeInContext", "address address string address* uint32 uint32* uint32"))(
    C,
    Name,
    TypeParams,
    TypeParamCount,
    IntParams,
    IntParamCount,
  );
}

export function LLVMGetTargetExtTypeName(TargetExtTy: LLVMTypeRef): Address {
  return (bound[170] ??= bind("LLVMGetTargetExtTypeName", "address address"))(TargetExtTy);
}

export function LLVMGetTargetExtTypeNumTypeParams(TargetExtTy: LLVMTypeRef): number {
  return (bound[171] ??= bind("LLVMGetTargetExtTypeNumTypeParams", "uint32 address"))(TargetExtTy);
}

export function LLVMGetTargetExtTypeTypeParam(TargetExtTy: LLVMTypeRef, Idx: number): LLVMTypeRef {
  return (bound[172] ??= bind("LLVMGetTargetExtTypeTypeParam", "address address uint32"))(TargetExtTy, Idx);
}

export function LLVMGetTargetExtTypeNumIntParams(TargetExtTy: LLVMTypeRef): number {
  return (bound[173] ??= bind("LLVMGetTargetExtTypeNumIntParams", "uint32 address"))(TargetExtTy);
}

export function LLVMGetTargetExtTypeIntParam(TargetExtTy: LLVMTypeRef, Idx: number): number {
  return (bound[174] ??= bind("LLVMGetTargetExtTypeIntParam", "uint32 address uint32"))(TargetExtTy, Idx);
}

export function LLVMTypeOf(Val: LLVMValueRef): LLVMTypeRef {
  return (bound[175] ??= bind("LLVMTypeOf", "address address"))(Val);
}

export function LLVMGetValueKind(Val: LLVMValueRef): LLVMValueKind {
  return (bound[176] ??= bind("LLVMGetValueKind", "int32 address"))(Val);
}

export function LLVMGetValueName2(Val: LLVMValueRef, Length: ArrayArgument<number>): Address {
  return (bound[177] ??= bind("LLVMGetValueName2", "address address address*"))(Val, Length);
}

export function LLVMSetValueName2(Val: LLVMValueRef, Name: StringArgument, NameLen: number): void {
  (bound[178] ??= bind("LLVMSetValueName2", "void address string address"))(Val, Name, NameLen);
}

export function LLVMDumpValue(Val: LLVMValueRef): void {
  (bound[179] ??= bind("LLVMDumpValue", "void address"))(Val);
}

export function LLVMPrintValueToString(Val: LLVMValueRef): Address {
  return (bound[180] ??= bind("LLVMPrintValueToString", "address address"))(Val);
}

export function LLVMPrintDbgRecordToString(Record: LLVMDbgRecordRef): Address {
  return (bound[181] ??= bind("LLVMPrintDbgRecordToString", "address address"))(Record);
}

export function LLVMReplaceAllUsesWith(OldVal: LLVMValueRef, NewVal: LLVMValueRef): void {
  (bound[182] ??= bind("LLVMReplaceAllUsesWith", "void address address"))(OldVal, NewVal);
}

export function LLVMIsConstant(Val: LLVMValueRef): boolean {
  return (bound[183] ??= bind("LLVMIsConstant", "int32 address"))(Val) !== 0;
}

export function LLVMIsUndef(Val: LLVMValueRef): boolean {
  return (bound[184] ??= bind("LLVMIsUndef", "int32 address"))(Val) !== 0;
}

export function LLVMIsPoison(Val: LLVMValueRef): boolean {
  return (bound[185] ??= bind("LLVMIsPoison", "int32 address"))(Val) !== 0;
}

export function LLVMIsAArgument(Val: LLVMValueRef): LLVMValueRef {
  return (bound[186] ??= bind("LLVMIsAArgument", "address address"))(Val);
}

export function LLVMIsABasicBlock(Val: LLVMValueRef): LLVMValueRef {
  return (bound[187] ??= bind("LLVMIsABasicBlock", "address address"))(Val);
}

export function LLVMIsAInlineAsm(Val: LLVMValueRef): LLVMValueRef {
  return (bound[188] ??= bind("LLVMIsAInlineAsm", "address address"))(Val);
}

export function LLVMIsAUser(Val: LLVMValueRef): LLVMValueRef {
  return (bound[189] ??= bind("LLVMIsAUser", "address address"))(Val);
}

export function LLVMIsAConstant(Val: LLVMValueRef): LLVMValueRef {
  return (bound[190] ??= bind("LLVMIsAConstant", "address address"))(Val);
}

export function LLVMIsABlockAddress(Val: LLVMValueRef): LLVMValueRef {
  return (bound[191] ??= bind("LLVMIsABlockAddress", "address address"))(Val);
}

export function LLVMIsAConstantAggregateZero(Val: LLVMValueRef): LLVMValueRef {
  return (bound[192] ??= bind("LLVMIsAConstantAggregateZero", "address address"))(Val);
}

export function LLVMIsAConstantArray(Val: LLVMValueRef): LLVMValueRef {
  return (bound[193] ??= bind("LLVMIsAConstantArray", "address address"))(Val);
}

export function LLVMIsAConstantDataSequential(Val: LLVMValueRef): LLVMValueRef {
  return (bound[194] ??= bind("LLVMIsAConstantDataSequential", "address address"))(Val);
}

export function LLVMIsAConstantDataArray(Val: LLVMValueRef): LLVMValueRef {
  return (bound[195] ??= bind("LLVMIsAConstantDataArray", "address address"))(Val);
}

export function LLVMIsAConstantDataVector(Val: LLVMValueRef): LLVMValueRef {
  return (bound[196] ??= bind("LLVMIsAConstantDataVector", "address address"))(Val);
}

export function LLVMIsAConstantExpr(Val: LLVMValueRef): LLVMValueRef {
  return (bound[197] ??= bind("LLVMIsAConstantExpr", "address address"))(Val);
}

export function LLVMIsAConstantFP(Val: LLVMValueRef): LLVMValueRef {
  return (bound[198] ??= bind("LLVMIsAConstantFP", "address address"))(Val);
}

export function LLVMIsAConstantInt(Val: LLVMValueRef): LLVMValueRef {
  return (bound[199] ??= bind("LLVMIsAConstantInt", "address address"))(Val);
}

export function LLVMIsAConstantPointerNull(Val: LLVMValueRef): LLVMValueRef {
  return (bound[200] ??= bind("LLVMIsAConstantPointerNull", "address address"))(Val);
}

export function LLVMIsAConstantStruct(Val: LLVMValueRef): LLVMValueRef {
  return (bound[201] ??= bind("LLVMIsAConstantStruct", "address address"))(Val);
}

export function LLVMIsAConstantTokenNone(Val: LLVMValueRef): LLVMValueRef {
  return (bound[202] ??= bind("LLVMIsAConstantTokenNone", "address address"))(Val);
}

export function LLVMIsAConstantVector(Val: LLVMValueRef): LLVMValueRef {
  return (bound[203] ??= bind("LLVMIsAConstantVector", "address address"))(Val);
}

export function LLVMIsAConstantPtrAuth(Val: LLVMValueRef): LLVMValueRef {
  return (bound[204] ??= bind("LLVMIsAConstantPtrAuth", "address address"))(Val);
}

export function LLVMIsAGlobalValue(Val: LLVMValueRef): LLVMValueRef {
  return (bound[205] ??= bind("LLVMIsAGlobalValue", "address address"))(Val);
}

export function LLVMIsAGlobalAlias(Val: LLVMValueRef): LLVMValueRef {
  return (bound[206] ??= bind("LLVMIsAGlobalAlias", "address address"))(Val);
}

export function LLVMIsAGlobalObject(Val: LLVMValueRef): LLVMValueRef {
  return (bound[207] ??= bind("LLVMIsAGlobalObject", "address address"))(Val);
}

export function LLVMIsAFunction(Val: LLVMValueRef): LLVMValueRef {
  return (bound[208] ??= bind("LLVMIsAFunction", "address address"))(Val);
}

export function LLVMIsAGlobalVariable(Val: LLVMValueRef): LLVMValueRef {
  return (bound[209] ??= bind("LLVMIsAGlobalVariable", "address address"))(Val);
}

export function LLVMIsAGlobalIFunc(Val: LLVMValueRef): LLVMValueRef {
  return (bound[210] ??= bind("LLVMIsAGlobalIFunc", "address address"))(Val);
}

export function LLVMIsAUndefValue(Val: LLVMValueRef): LLVMValueRef {
  return (bound[211] ??= bind("LLVMIsAUndefValue", "address address"))(Val);
}

export function LLVMIsAPoisonValue(Val: LLVMValueRef): LLVMValueRef {
  return (bound[212] ??= bind("LLVMIsAPoisonValue", "address address"))(Val);
}

export function LLVMIsAInstruction(Val: LLVMValueRef): LLVMValueRef {
  return (bound[213] ??= bind("LLVMIsAInstruction", "address address"))(Val);
}

export function LLVMIsAUnaryOperator(Val: LLVMValueRef): LLVMValueRef {
  return (bound[214] ??= bind("LLVMIsAUnaryOperator", "address address"))(Val);
}

export function LLVMIsABinaryOperator(Val: LLVMValueRef): LLVMValueRef {
  return (bound[215] ??= bind("LLVMIsABinaryOperator", "address address"))(Val);
}

export function LLVMIsACallInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[216] ??= bind("LLVMIsACallInst", "address address"))(Val);
}

export function LLVMIsAIntrinsicInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[217] ??= bind("LLVMIsAIntrinsicInst", "address address"))(Val);
}

export function LLVMIsADbgInfoIntrinsic(Val: LLVMValueRef): LLVMValueRef {
  return (bound[218] ??= bind("LLVMIsADbgInfoIntrinsic", "address address"))(Val);
}

export function LLVMIsADbgVariableIntrinsic(Val: LLVMValueRef): LLVMValueRef {
  return (bound[219] ??= bind("LLVMIsADbgVariableIntrinsic", "address address"))(Val);
}

export function LLVMIsADbgDeclareInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[220] ??= bind("LLVMIsADbgDeclareInst", "address address"))(Val);
}

export function LLVMIsADbgLabelInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[221] ??= bind("LLVMIsADbgLabelInst", "address address"))(Val);
}

export function LLVMIsAMemIntrinsic(Val: LLVMValueRef): LLVMValueRef {
  return (bound[222] ??= bind("LLVMIsAMemIntrinsic", "address address"))(Val);
}

export function LLVMIsAMemCpyInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[223] ??= bind("LLVMIsAMemCpyInst", "address address"))(Val);
}

export function LLVMIsAMemMoveInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[224] ??= bind("LLVMIsAMemMoveInst", "address address"))(Val);
}

export function LLVMIsAMemSetInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[225] ??= bind("LLVMIsAMemSetInst", "address address"))(Val);
}

export function LLVMIsACmpInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[226] ??= bind("LLVMIsACmpInst", "address address"))(Val);
}

export function LLVMIsAFCmpInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[227] ??= bind("LLVMIsAFCmpInst", "address address"))(Val);
}

export function LLVMIsAICmpInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[228] ??= bind("LLVMIsAICmpInst", "address address"))(Val);
}

export function LLVMIsAExtractElementInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[229] ??= bind("LLVMIsAExtractElementInst", "address address"))(Val);
}

export function LLVMIsAGetElementPtrInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[230] ??= bind("LLVMIsAGetElementPtrInst", "address address"))(Val);
}

export function LLVMIsAInsertElementInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[231] ??= bind("LLVMIsAInsertElementInst", "address address"))(Val);
}

export function LLVMIsAInsertValueInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[232] ??= bind("LLVMIsAInsertValueInst", "address address"))(Val);
}

export function LLVMIsALandingPadInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[233] ??= bind("LLVMIsALandingPadInst", "address address"))(Val);
}

export function LLVMIsAPHINode(Val: LLVMValueRef): LLVMValueRef {
  return (bound[234] ??= bind("LLVMIsAPHINode", "address address"))(Val);
}

export function LLVMIsASelectInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[235] ??= bind("LLVMIsASelectInst", "address address"))(Val);
}

export function LLVMIsAShuffleVectorInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[236] ??= bind("LLVMIsAShuffleVectorInst", "address address"))(Val);
}

export function LLVMIsAStoreInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[237] ??= bind("LLVMIsAStoreInst", "address address"))(Val);
}

export function LLVMIsABranchInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[238] ??= bind("LLVMIsABranchInst", "address address"))(Val);
}

export function LLVMIsAIndirectBrInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[239] ??= bind("LLVMIsAIndirectBrInst", "address address"))(Val);
}

export function LLVMIsAInvokeInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[240] ??= bind("LLVMIsAInvokeInst", "address address"))(Val);
}

export function LLVMIsAReturnInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[241] ??= bind("LLVMIsAReturnInst", "address address"))(Val);
}

export function LLVMIsASwitchInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[242] ??= bind("LLVMIsASwitchInst", "address address"))(Val);
}

export function LLVMIsAUnreachableInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[243] ??= bind("LLVMIsAUnreachableInst", "address address"))(Val);
}

export function LLVMIsAResumeInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[244] ??= bind("LLVMIsAResumeInst", "address address"))(Val);
}

export function LLVMIsACleanupReturnInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[245] ??= bind("LLVMIsACleanupReturnInst", "address address"))(Val);
}

export function LLVMIsACatchReturnInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[246] ??= bind("LLVMIsACatchReturnInst", "address address"))(Val);
}

export function LLVMIsACatchSwitchInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[247] ??= bind("LLVMIsACatchSwitchInst", "address address"))(Val);
}

export function LLVMIsACallBrInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[248] ??= bind("LLVMIsACallBrInst", "address address"))(Val);
}

export function LLVMIsAFuncletPadInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[249] ??= bind("LLVMIsAFuncletPadInst", "address address"))(Val);
}

export function LLVMIsACatchPadInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[250] ??= bind("LLVMIsACatchPadInst", "address address"))(Val);
}

export function LLVMIsACleanupPadInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[251] ??= bind("LLVMIsACleanupPadInst", "address address"))(Val);
}

export function LLVMIsAUnaryInstruction(Val: LLVMValueRef): LLVMValueRef {
  return (bound[252] ??= bind("LLVMIsAUnaryInstruction", "address address"))(Val);
}

export function LLVMIsAAllocaInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[253] ??= bind("LLVMIsAAllocaInst", "address address"))(Val);
}

export function LLVMIsACastInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[254] ??= bind("LLVMIsACastInst", "address address"))(Val);
}

export function LLVMIsAAddrSpaceCastInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[255] ??= bind("LLVMIsAAddrSpaceCastInst", "address address"))(Val);
}

export function LLVMIsABitCastInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[256] ??= bind("LLVMIsABitCastInst", "address address"))(Val);
}

export function LLVMIsAFPExtInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[257] ??= bind("LLVMIsAFPExtInst", "address address"))(Val);
}

export function LLVMIsAFPToSIInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[258] ??= bind("LLVMIsAFPToSIInst", "address address"))(Val);
}

export function LLVMIsAFPToUIInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[259] ??= bind("LLVMIsAFPToUIInst", "address address"))(Val);
}

export function LLVMIsAFPTruncInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[260] ??= bind("LLVMIsAFPTruncInst", "address address"))(Val);
}

export function LLVMIsAIntToPtrInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[261] ??= bind("LLVMIsAIntToPtrInst", "address address"))(Val);
}

export function LLVMIsAPtrToIntInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[262] ??= bind("LLVMIsAPtrToIntInst", "address address"))(Val);
}

export function LLVMIsASExtInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[263] ??= bind("LLVMIsASExtInst", "address address"))(Val);
}

export function LLVMIsASIToFPInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[264] ??= bind("LLVMIsASIToFPInst", "address address"))(Val);
}

export function LLVMIsATruncInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[265] ??= bind("LLVMIsATruncInst", "address address"))(Val);
}

export function LLVMIsAUIToFPInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[266] ??= bind("LLVMIsAUIToFPInst", "address address"))(Val);
}

export function LLVMIsAZExtInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[267] ??= bind("LLVMIsAZExtInst", "address address"))(Val);
}

export function LLVMIsAExtractValueInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[268] ??= bind("LLVMIsAExtractValueInst", "address address"))(Val);
}

export function LLVMIsALoadInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[269] ??= bind("LLVMIsALoadInst", "address address"))(Val);
}

export function LLVMIsAVAArgInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[270] ??= bind("LLVMIsAVAArgInst", "address address"))(Val);
}

export function LLVMIsAFreezeInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[271] ??= bind("LLVMIsAFreezeInst", "address address"))(Val);
}

export function LLVMIsAAtomicCmpXchgInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[272] ??= bind("LLVMIsAAtomicCmpXchgInst", "address address"))(Val);
}

export function LLVMIsAAtomicRMWInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[273] ??= bind("LLVMIsAAtomicRMWInst", "address address"))(Val);
}

export function LLVMIsAFenceInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[274] ??= bind("LLVMIsAFenceInst", "address address"))(Val);
}

export function LLVMIsAMDNode(Val: LLVMValueRef): LLVMValueRef {
  return (bound[275] ??= bind("LLVMIsAMDNode", "address address"))(Val);
}

export function LLVMIsAValueAsMetadata(Val: LLVMValueRef): LLVMValueRef {
  return (bound[276] ??= bind("LLVMIsAValueAsMetadata", "address address"))(Val);
}

export function LLVMIsAMDString(Val: LLVMValueRef): LLVMValueRef {
  return (bound[277] ??= bind("LLVMIsAMDString", "address address"))(Val);
}

export function LLVMGetValueName(Val: LLVMValueRef): Address {
  return (bound[278] ??= bind("LLVMGetValueName", "address address"))(Val);
}

export function LLVMSetValueName(Val: LLVMValueRef, Name: StringArgument): void {
  (bound[279] ??= bind("LLVMSetValueName", "void address string"))(Val, Name);
}

export function LLVMGetFirstUse(Val: LLVMValueRef): LLVMUseRef {
  return (bound[280] ??= bind("LLVMGetFirstUse", "address address"))(Val);
}

export function LLVMGetNextUse(U: LLVMUseRef): LLVMUseRef {
  return (bound[281] ??= bind("LLVMGetNextUse", "address address"))(U);
}

export function LLVMGetUser(U: LLVMUseRef): LLVMValueRef {
  return (bound[282] ??= bind("LLVMGetUser", "address address"))(U);
}

export function LLVMGetUsedValue(U: LLVMUseRef): LLVMValueRef {
  return (bound[283] ??= bind("LLVMGetUsedValue", "address address"))(U);
}

export function LLVMGetOperand(Val: LLVMValueRef, Index: number): LLVMValueRef {
  return (bound[284] ??= bind("LLVMGetOperand", "address address uint32"))(Val, Index);
}

export function LLVMGetOperandUse(Val: LLVMValueRef, Index: number): LLVMUseRef {
  return (bound[285] ??= bind("LLVMGetOperandUse", "address address uint32"))(Val, Index);
}

export function LLVMSetOperand(User: LLVMValueRef, Index: number, Val: LLVMValueRef): void {
  (bound[286] ??= bind("LLVMSetOperand", "void address uint32 address"))(User, Index, Val);
}

export function LLVMGetNumOperands(Val: LLVMValueRef): number {
  return (bound[287] ??= bind("LLVMGetNumOperands", "int32 address"))(Val);
}

export function LLVMConstNull(Ty: LLVMTypeRef): LLVMValueRef {
  return (bound[288] ??= bind("LLVMConstNull", "address address"))(Ty);
}

export function LLVMConstAllOnes(Ty: LLVMTypeRef): LLVMValueRef {
  return (bound[289] ??= bind("LLVMConstAllOnes", "address address"))(Ty);
}

export function LLVMGetUndef(Ty: LLVMTypeRef): LLVMValueRef {
  return (bound[290] ??= bind("LLVMGetUndef", "address address"))(Ty);
}

export function LLVMGetPoison(Ty: LLVMTypeRef): LLVMValueRef {
  return (bound[291] ??= bind("LLVMGetPoison", "address address"))(Ty);
}

export function LLVMIsNull(Val: LLVMValueRef): boolean {
  return (bound[292] ??= bind("LLVMIsNull", "int32 address"))(Val) !== 0;
}

export function LLVMConstPointerNull(Ty: LLVMTypeRef): LLVMValueRef {
  return (bound[293] ??= bind("LLVMConstPointerNull", "address address"))(Ty);
}

export function LLVMConstInt(IntTy: LLVMTypeRef, N: number | bigint, SignExtend: boolean): LLVMValueRef {
  return (bound[294] ??= bind("LLVMConstInt", "address address uint64 int32"))(IntTy, N, SignExtend ? 1 : 0);
}

export function LLVMConstIntOfArbitraryPrecision(
  IntTy: LLVMTypeRef,
  NumWords: number,
  Words: ArrayArgument<number | bigint>,
): LLVMValueRef {
  return (bound[295] ??= bind("LLVMConstIntOfArbitraryPrecision", "address address uint32 uint64[]"))(
    IntTy,
    NumWords,
    Words,
  );
}

export function LLVMConstIntOfString(IntTy: LLVMTypeRef, Text: StringArgument, Radix: number): LLVMValueRef {
  return (bound[296] ??= bind("LLVMConstIntOfString", "address address string uint8"))(IntTy, Text, Radix);
}

export function LLVMConstIntOfStringAndSize(
  IntTy: LLVMTypeRef,
  Text: StringArgument,
  SLen: number,
  Radix: number,
): LLVMValueRef {
  return (bound[297] ??= bind("LLVMConstIntOfStringAndSize", "address address string uint32 uint8"))(
    IntTy,
    Text,
    SLen,
    Radix,
  );
}

export function LLVMConstReal(RealTy: LLVMTypeRef, N: number): LLVMValueRef {
  return (bound[298] ??= bind("LLVMConstReal", "address address double"))(RealTy, N);
}

export function LLVMConstRealOfString(RealTy: LLVMTypeRef, Text: StringArgument): LLVMValueRef {
  return (bound[299] ??= bind("LLVMConstRealOfString", "address address string"))(RealTy, Text);
}

export function LLVMConstRealOfStringAndSize(RealTy: LLVMTypeRef, Text: StringArgument, SLen: number): LLVMValueRef {
  return (bound[300] ??= bind("LLVMConstRealOfStringAndSize", "address address string uint32"))(RealTy, Text, SLen);
}

export function LLVMConstIntGetZExtValue(ConstantVal: LLVMValueRef): bigint {
  return BigInt((bound[301] ??= bind("LLVMConstIntGetZExtValue", "uint64 address"))(ConstantVal));
}

export function LLVMConstIntGetSExtValue(ConstantVal: LLVMValueRef): bigint {
  return BigInt((bound[302] ??= bind("LLVMConstIntGetSExtValue", "int64 address"))(ConstantVal));
}

export function LLVMConstRealGetDouble(ConstantVal: LLVMValueRef, losesInfo: ArrayArgument<number>): number {
  return (bound[303] ??= bind("LLVMConstRealGetDouble", "double address int32*"))(ConstantVal, losesInfo);
}

export function LLVMConstStringInContext(
  C: LLVMContextRef,
  Str: StringArgument,
  Length: number,
  DontNullTerminate: boolean,
): LLVMValueRef {
  return (bound[304] ??= bind("LLVMConstStringInContext", "address address string uint32 int32"))(
    C,
    Str,
    Length,
    DontNullTerminate ? 1 : 0,
  );
}

export function LLVMConstStringInContext2(
  C: LLVMContextRef,
  Str: StringArgument,
  Length: number,
  DontNullTerminate: boolean,
): LLVMValueRef {
  return (bound[305] ??= bind("LLVMConstStringInContext2", "address address string address int32"))(
    C,
    Str,
    Length,
    DontNullTerminate ? 1 : 0,
  );
}

/** @deprecated */
export function LLVMConstString(Str: StringArgument, Length: number, DontNullTerminate: boolean): LLVMValueRef {
  return (bound[306] ??= bind("LLVMConstString", "address string uint32 int32"))(
    Str,
    Length,
    DontNullTerminate ? 1 : 0,
  );
}

export function LLVMIsConstantString(c: LLVMValueRef): boolean {
  return (bound[307] ??= bind("LLVMIsConstantString", "int32 address"))(c) !== 0;
}

export function LLVMGetAsString(c: LLVMValueRef, Length: ArrayArgument<number>): Address {
  return (bound[308] ??= bind("LLVMGetAsString", "address address address*"))(c, Length);
}

export function LLVMConstStructInContext(
  C: LLVMContextRef,
  ConstantVals: ArrayArgument<LLVMValueRef>,
  Count: number,
  Packed: boolean,
): LLVMValueRef {
  return (bound[309] ??= bind("LLVMConstStructInContext", "address address address* uint32 int32"))(
    C,
    ConstantVals,
    Count,
    Packed ? 1 : 0,
  );
}

/** @deprecated */
export function LLVMConstStruct(
  ConstantVals: ArrayArgument<LLVMValueRef>,
  Count: number,
  Packed: boolean,
): LLVMValueRef {
  return (bound[310] ??= bind("LLVMConstStruct", "address address* uint32 int32"))(ConstantVals, Count, Packed ? 1 : 0);
}

export function LLVMConstArray(
  ElementTy: LLVMTypeRef,
  ConstantVals: ArrayArgument<LLVMValueRef>,
  Length: number,
): LLVMValueRef {
  return (bound[311] ??= bind("LLVMConstArray", "address address address* uint32"))(ElementTy, ConstantVals, Length);
}

export function LLVMConstArray2(
  ElementTy: LLVMTypeRef,
  ConstantVals: ArrayArgument<LLVMValueRef>,
  Length: number | bigint,
): LLVMValueRef {
  return (bound[312] ??= bind("LLVMConstArray2", "address address address* uint64"))(ElementTy, ConstantVals, Length);
}

export function LLVMConstNamedStruct(
  StructTy: LLVMTypeRef,
  ConstantVals: ArrayArgument<LLVMValueRef>,
  Count: number,
): LLVMValueRef {
  return (bound[313] ??= bind("LLVMConstNamedStruct", "address address address* uint32"))(
    StructTy,
    ConstantVals,
    Count,
  );
}

export function LLVMGetAggregateElement(C: LLVMValueRef, Idx: number): LLVMValueRef {
  return (bound[314] ??= bind("LLVMGetAggregateElement", "address address uint32"))(C, Idx);
}

/** @deprecated */
export function LLVMGetElementAsConstant(C: LLVMValueRef, idx: number): LLVMValueRef {
  return (bound[315] ??= bind("LLVMGetElementAsConstant", "address address uint32"))(C, idx);
}

export function LLVMConstVector(ScalarConstantVals: ArrayArgument<LLVMValueRef>, Size: number): LLVMValueRef {
  return (bound[316] ??= bind("LLVMConstVector", "address address* uint32"))(ScalarConstantVals, Size);
}

export function LLVMConstantPtrAuth(
  Ptr: LLVMValueRef,
  Key: LLVMValueRef,
  Disc: LLVMValueRef,
  AddrDisc: LLVMValueRef,
): LLVMValueRef {
  return (bound[317] ??= bind("LLVMConstantPtrAuth", "address address address address address"))(
    Ptr,
    Key,
    Disc,
    AddrDisc,
  );
}

export function LLVMGetConstOpcode(ConstantVal: LLVMValueRef): LLVMOpcode {
  return (bound[318] ??= bind("LLVMGetConstOpcode", "int32 address"))(ConstantVal);
}

export function LLVMAlignOf(Ty: LLVMTypeRef): LLVMValueRef {
  return (bound[319] ??= bind("LLVMAlignOf", "address address"))(Ty);
}

export function LLVMSizeOf(Ty: LLVMTypeRef): LLVMValueRef {
  return (bound[320] ??= bind("LLVMSizeOf", "address address"))(Ty);
}

export function LLVMConstNeg(ConstantVal: LLVMValueRef): LLVMValueRef {
  return (bound[321] ??= bind("LLVMConstNeg", "address address"))(ConstantVal);
}

export function LLVMConstNSWNeg(ConstantVal: LLVMValueRef): LLVMValueRef {
  return (bound[322] ??= bind("LLVMConstNSWNeg", "address address"))(ConstantVal);
}

/** @deprecated */
export function LLVMConstNUWNeg(ConstantVal: LLVMValueRef): LLVMValueRef {
  return (bound[323] ??= bind("LLVMConstNUWNeg", "address address"))(ConstantVal);
}

export function LLVMConstNot(ConstantVal: LLVMValueRef): LLVMValueRef {
  return (bound[324] ??= bind("LLVMConstNot", "address address"))(ConstantVal);
}

export function LLVMConstAdd(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (bound[325] ??= bind("LLVMConstAdd", "address address address"))(LHSConstant, RHSConstant);
}

export function LLVMConstNSWAdd(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (bound[326] ??= bind("LLVMConstNSWAdd", "address address address"))(LHSConstant, RHSConstant);
}

export function LLVMConstNUWAdd(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (bound[327] ??= bind("LLVMConstNUWAdd", "address address address"))(LHSConstant, RHSConstant);
}

export function LLVMConstSub(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (bound[328] ??= bind("LLVMConstSub", "address address address"))(LHSConstant, RHSConstant);
}

export function LLVMConstNSWSub(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (bound[329] ??= bind("LLVMConstNSWSub", "address address address"))(LHSConstant, RHSConstant);
}

export function LLVMConstNUWSub(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (bound[330] ??= bind("LLVMConstNUWSub", "address address address"))(LHSConstant, RHSConstant);
}

/** Only in LLVM 19, 20. */
export function LLVMConstMul(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (bound[331] ??= bind("LLVMConstMul", "address address address", [19, 20]))(LHSConstant, RHSConstant);
}

/** Only in LLVM 19, 20. */
export function LLVMConstNSWMul(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (bound[332] ??= bind("LLVMConstNSWMul", "address address address", [19, 20]))(LHSConstant, RHSConstant);
}

/** Only in LLVM 19, 20. */
export function LLVMConstNUWMul(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (bound[333] ??= bind("LLVMConstNUWMul", "address address address", [19, 20]))(LHSConstant, RHSConstant);
}

export function LLVMConstXor(LHSConstant: LLVMValueRef, RHSConstant: LLVMValueRef): LLVMValueRef {
  return (bound[334] ??= bind("LLVMConstXor", "address address address"))(LHSConstant, RHSConstant);
}

export function LLVMConstGEP2(
  Ty: LLVMTypeRef,
  ConstantVal: LLVMValueRef,
  ConstantIndices: ArrayArgument<LLVMValueRef>,
  NumIndices: number,
): LLVMValueRef {
  return (bound[335] ??= bind("LLVMConstGEP2", "address address address address* uint32"))(
    Ty,
    ConstantVal,
    ConstantIndices,
    NumIndices,
  );
}

export function LLVMConstInBoundsGEP2(
  Ty: LLVMTypeRef,
  ConstantVal: LLVMValueRef,
  ConstantIndices: ArrayArgument<LLVMValueRef>,
  NumIndices: number,
): LLVMValueRef {
  return (bound[336] ??= bind("LLVMConstInBoundsGEP2", "address address address address* uint32"))(
    Ty,
    ConstantVal,
    ConstantIndices,
    NumIndices,
  );
}

export function LLVMConstGEPWithNoWrapFlags(
  Ty: LLVMTypeRef,
  ConstantVal: LLVMValueRef,
  ConstantIndices: ArrayArgument<LLVMValueRef>,
  NumIndices: number,
  NoWrapFlags: LLVMGEPNoWrapFlags,
): LLVMValueRef {
  return (bound[337] ??= bind("LLVMConstGEPWithNoWrapFlags", "address address address address* uint32 uint32"))(
    Ty,
    ConstantVal,
    ConstantIndices,
    NumIndices,
    NoWrapFlags,
  );
}

export function LLVMConstTrunc(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (bound[338] ??= bind("LLVMConstTrunc", "address address address"))(ConstantVal, ToType);
}

export function LLVMConstPtrToInt(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (bound[339] ??= bind("LLVMConstPtrToInt", "address address address"))(ConstantVal, ToType);
}

export function LLVMConstIntToPtr(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (bound[340] ??= bind("LLVMConstIntToPtr", "address address address"))(ConstantVal, ToType);
}

export function LLVMConstBitCast(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (bound[341] ??= bind("LLVMConstBitCast", "address address address"))(ConstantVal, ToType);
}

export function LLVMConstAddrSpaceCast(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (bound[342] ??= bind("LLVMConstAddrSpaceCast", "address address address"))(ConstantVal, ToType);
}

export function LLVMConstTruncOrBitCast(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (bound[343] ??= bind("LLVMConstTruncOrBitCast", "address address address"))(ConstantVal, ToType);
}

export function LLVMConstPointerCast(ConstantVal: LLVMValueRef, ToType: LLVMTypeRef): LLVMValueRef {
  return (bound[344] ??= bind("LLVMConstPointerCast", "address address address"))(ConstantVal, ToType);
}

export function LLVMConstExtractElement(VectorConstant: LLVMValueRef, IndexConstant: LLVMValueRef): LLVMValueRef {
  return (bound[345] ??= bind("LLVMConstExtractElement", "address address address"))(VectorConstant, IndexConstant);
}

export function LLVMConstInsertElement(
  VectorConstant: LLVMValueRef,
  ElementValueConstant: LLVMValueRef,
  IndexConstant: LLVMValueRef,
): LLVMValueRef {
  return (bound[346] ??= bind("LLVMConstInsertElement", "address address address address"))(
    VectorConstant,
    ElementValueConstant,
    IndexConstant,
  );
}

export function LLVMConstShuffleVector(
  VectorAConstant: LLVMValueRef,
  VectorBConstant: LLVMValueRef,
  MaskConstant: LLVMValueRef,
): LLVMValueRef {
  return (bound[347] ??= bind("LLVMConstShuffleVector", "address address address address"))(
    VectorAConstant,
    VectorBConstant,
    MaskConstant,
  );
}

export function LLVMBlockAddress(F: LLVMValueRef, BB: LLVMBasicBlockRef): LLVMValueRef {
  return (bound[348] ??= bind("LLVMBlockAddress", "address address address"))(F, BB);
}

export function LLVMGetBlockAddressFunction(BlockAddr: LLVMValueRef): LLVMValueRef {
  return (bound[349] ??= bind("LLVMGetBlockAddressFunction", "address address"))(BlockAddr);
}

export function LLVMGetBlockAddressBasicBlock(BlockAddr: LLVMValueRef): LLVMBasicBlockRef {
  return (bound[350] ??= bind("LLVMGetBlockAddressBasicBlock", "address address"))(BlockAddr);
}

export function LLVMConstInlineAsm(
  Ty: LLVMTypeRef,
  AsmString: StringArgument,
  Constraints: StringArgument,
  HasSideEffects: boolean,
  IsAlignStack: boolean,
): LLVMValueRef {
  return (bound[351] ??= bind("LLVMConstInlineAsm", "address address string string int32 int32"))(
    Ty,
    AsmString,
    Constraints,
    HasSideEffects ? 1 : 0,
    IsAlignStack ? 1 : 0,
  );
}

export function LLVMGetGlobalParent(Global: LLVMValueRef): LLVMModuleRef {
  return (bound[352] ??= bind("LLVMGetGlobalParent", "address address"))(Global);
}

export function LLVMIsDeclaration(Global: LLVMValueRef): boolean {
  return (bound[353] ??= bind("LLVMIsDeclaration", "int32 address"))(Global) !== 0;
}

export function LLVMGetLinkage(Global: LLVMValueRef): LLVMLinkage {
  return (bound[354] ??= bind("LLVMGetLinkage", "int32 address"))(Global);
}

export function LLVMSetLinkage(Global: LLVMValueRef, Linkage: LLVMLinkage): void {
  (bound[355] ??= bind("LLVMSetLinkage", "void address int32"))(Global, Linkage);
}

export function LLVMGetSection(Global: LLVMValueRef): Address {
  return (bound[356] ??= bind("LLVMGetSection", "address address"))(Global);
}

export function LLVMSetSection(Global: LLVMValueRef, Section: StringArgument): void {
  (bound[357] ??= bind("LLVMSetSection", "void address string"))(Global, Section);
}

export function LLVMGetVisibility(Global: LLVMValueRef): LLVMVisibility {
  return (bound[358] ??= bind("LLVMGetVisibility", "int32 address"))(Global);
}

export function LLVMSetVisibility(Global: LLVMValueRef, Viz: LLVMVisibility): void {
  (bound[359] ??= bind("LLVMSetVisibility", "void address int32"))(Global, Viz);
}

export function LLVMGetDLLStorageClass(Global: LLVMValueRef): LLVMDLLStorageClass {
  return (bound[360] ??= bind("LLVMGetDLLStorageClass", "int32 address"))(Global);
}

export function LLVMSetDLLStorageClass(Global: LLVMValueRef, Class: LLVMDLLStorageClass): void {
  (bound[361] ??= bind("LLVMSetDLLStorageClass", "void address int32"))(Global, Class);
}

export function LLVMGetUnnamedAddress(Global: LLVMValueRef): LLVMUnnamedAddr {
  return (bound[362] ??= bind("LLVMGetUnnamedAddress", "int32 address"))(Global);
}

export function LLVMSetUnnamedAddress(Global: LLVMValueRef, UnnamedAddr: LLVMUnnamedAddr): void {
  (bound[363] ??= bind("LLVMSetUnnamedAddress", "void address int32"))(Global, UnnamedAddr);
}

export function LLVMGlobalGetValueType(Global: LLVMValueRef): LLVMTypeRef {
  return (bound[364] ??= bind("LLVMGlobalGetValueType", "address address"))(Global);
}

export function LLVMHasUnnamedAddr(Global: LLVMValueRef): boolean {
  return (bound[365] ??= bind("LLVMHasUnnamedAddr", "int32 address"))(Global) !== 0;
}

export function LLVMSetUnnamedAddr(Global: LLVMValueRef, HasUnnamedAddr: boolean): void {
  (bound[366] ??= bind("LLVMSetUnnamedAddr", "void address int32"))(Global, HasUnnamedAddr ? 1 : 0);
}

export function LLVMGetAlignment(V: LLVMValueRef): number {
  return (bound[367] ??= bind("LLVMGetAlignment", "uint32 address"))(V);
}

export function LLVMSetAlignment(V: LLVMValueRef, Bytes: number): void {
  (bound[368] ??= bind("LLVMSetAlignment", "void address uint32"))(V, Bytes);
}

export function LLVMGlobalSetMetadata(Global: LLVMValueRef, Kind: number, MD: LLVMMetadataRef): void {
  (bound[369] ??= bind("LLVMGlobalSetMetadata", "void address uint32 address"))(Global, Kind, MD);
}

export function LLVMGlobalEraseMetadata(Global: LLVMValueRef, Kind: number): void {
  (bound[370] ??= bind("LLVMGlobalEraseMetadata", "void address uint32"))(Global, Kind);
}

export function LLVMGlobalClearMetadata(Global: LLVMValueRef): void {
  (bound[371] ??= bind("LLVMGlobalClearMetadata", "void address"))(Global);
}

export function LLVMGlobalCopyAllMetadata(Value: LLVMValueRef, NumEntries: ArrayArgument<number>): Address {
  return (bound[372] ??= bind("LLVMGlobalCopyAllMetadata", "address address address*"))(Value, NumEntries);
}

export function LLVMDisposeValueMetadataEntries(Entries: BufferArgument): void {
  (bound[373] ??= bind("LLVMDisposeValueMetadataEntries", "void pointer"))(Entries);
}

export function LLVMValueMetadataEntriesGetKind(Entries: BufferArgument, Index: number): number {
  return (bound[374] ??= bind("LLVMValueMetadataEntriesGetKind", "uint32 pointer uint32"))(Entries, Index);
}

export function LLVMValueMetadataEntriesGetMetadata(Entries: BufferArgument, Index: number): LLVMMetadataRef {
  return (bound[375] ??= bind("LLVMValueMetadataEntriesGetMetadata", "address pointer uint32"))(Entries, Index);
}

export function LLVMAddGlobal(M: LLVMModuleRef, Ty: LLVMTypeRef, Name: StringArgument): LLVMValueRef {
  return (bound[376] ??= bind("LLVMAddGlobal", "address address address string"))(M, Ty, Name);
}

export function LLVMAddGlobalInAddressSpace(
  M: LLVMModuleRef,
  Ty: LLVMTypeRef,
  Name: StringArgument,
  AddressSpace: number,
): LLVMValueRef {
  return (bound[377] ??= bind("LLVMAddGlobalInAddressSpace", "address address address string uint32"))(
    M,
    Ty,
    Name,
    AddressSpace,
  );
}

export function LLVMGetNamedGlobal(M: LLVMModuleRef, Name: StringArgument): LLVMValueRef {
  return (bound[378] ??= bind("LLVMGetNamedGlobal", "address address string"))(M, Name);
}

export function LLVMGetFirstGlobal(M: LLVMModuleRef): LLVMValueRef {
  return (bound[379] ??= bind("LLVMGetFirstGlobal", "address address"))(M);
}

export function LLVMGetLastGlobal(M: LLVMModuleRef): LLVMValueRef {
  return (bound[380] ??= bind("LLVMGetLastGlobal", "address address"))(M);
}

export function LLVMGetNextGlobal(GlobalVar: LLVMValueRef): LLVMValueRef {
  return (bound[381] ??= bind("LLVMGetNextGlobal", "address address"))(GlobalVar);
}

export function LLVMGetPreviousGlobal(GlobalVar: LLVMValueRef): LLVMValueRef {
  return (bound[382] ??= bind("LLVMGetPreviousGlobal", "address address"))(GlobalVar);
}

export function LLVMDeleteGlobal(GlobalVar: LLVMValueRef): void {
  (bound[383] ??= bind("LLVMDeleteGlobal", "void address"))(GlobalVar);
}

export function LLVMGetInitializer(GlobalVar: LLVMValueRef): LLVMValueRef {
  return (bound[384] ??= bind("LLVMGetInitializer", "address address"))(GlobalVar);
}

export function LLVMSetInitializer(GlobalVar: LLVMValueRef, ConstantVal: LLVMValueRef): void {
  (bound[385] ??= bind("LLVMSetInitializer", "void address address"))(GlobalVar, ConstantVal);
}

export function LLVMIsThreadLocal(GlobalVar: LLVMValueRef): boolean {
  return (bound[386] ??= bind("LLVMIsThreadLocal", "int32 address"))(GlobalVar) !== 0;
}

export function LLVMSetThreadLocal(GlobalVar: LLVMValueRef, IsThreadLocal: boolean): void {
  (bound[387] ??= bind("LLVMSetThreadLocal", "void address int32"))(GlobalVar, IsThreadLocal ? 1 : 0);
}

export function LLVMIsGlobalConstant(GlobalVar: LLVMValueRef): boolean {
  return (bound[388] ??= bind("LLVMIsGlobalConstant", "int32 address"))(GlobalVar) !== 0;
}

export function LLVMSetGlobalConstant(GlobalVar: LLVMValueRef, IsConstant: boolean): void {
  (bound[389] ??= bind("LLVMSetGlobalConstant", "void address int32"))(GlobalVar, IsConstant ? 1 : 0);
}

export function LLVMGetThreadLocalMode(GlobalVar: LLVMValueRef): LLVMThreadLocalMode {
  return (bound[390] ??= bind("LLVMGetThreadLocalMode", "int32 address"))(GlobalVar);
}

export function LLVMSetThreadLocalMode(GlobalVar: LLVMValueRef, Mode: LLVMThreadLocalMode): void {
  (bound[391] ??= bind("LLVMSetThreadLocalMode", "void address int32"))(GlobalVar, Mode);
}

export function LLVMIsExternallyInitialized(GlobalVar: LLVMValueRef): boolean {
  return (bound[392] ??= bind("LLVMIsExternallyInitialized", "int32 address"))(GlobalVar) !== 0;
}

export function LLVMSetExternallyInitialized(GlobalVar: LLVMValueRef, IsExtInit: boolean): void {
  (bound[393] ??= bind("LLVMSetExternallyInitialized", "void address int32"))(GlobalVar, IsExtInit ? 1 : 0);
}

export function LLVMAddAlias2(
  M: LLVMModuleRef,
  ValueTy: LLVMTypeRef,
  AddrSpace: number,
  Aliasee: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[394] ??= bind("LLVMAddAlias2", "address address address uint32 address string"))(
    M,
    ValueTy,
    AddrSpace,
    Aliasee,
    Name,
  );
}

export function LLVMGetNamedGlobalAlias(M: LLVMModuleRef, Name: StringArgument, NameLen: number): LLVMValueRef {
  return (bound[395] ??= bind("LLVMGetNamedGlobalAlias", "address address string address"))(M, Name, NameLen);
}

export function LLVMGetFirstGlobalAlias(M: LLVMModuleRef): LLVMValueRef {
  return (bound[396] ??= bind("LLVMGetFirstGlobalAlias", "address address"))(M);
}

export function LLVMGetLastGlobalAlias(M: LLVMModuleRef): LLVMValueRef {
  return (bound[397] ??= bind("LLVMGetLastGlobalAlias", "address address"))(M);
}

export function LLVMGetNextGlobalAlias(GA: LLVMValueRef): LLVMValueRef {
  return (bound[398] ??= bind("LLVMGetNextGlobalAlias", "address address"))(GA);
}

export function LLVMGetPreviousGlobalAlias(GA: LLVMValueRef): LLVMValueRef {
  return (bound[399] ??= bind("LLVMGetPreviousGlobalAlias", "address address"))(GA);
}

export function LLVMAliasGetAliasee(Alias: LLVMValueRef): LLVMValueRef {
  return (bound[400] ??= bind("LLVMAliasGetAliasee", "address address"))(Alias);
}

export function LLVMAliasSetAliasee(Alias: LLVMValueRef, Aliasee: LLVMValueRef): void {
  (bound[401] ??= bind("LLVMAliasSetAliasee", "void address address"))(Alias, Aliasee);
}

export function LLVMDeleteFunction(Fn: LLVMValueRef): void {
  (bound[402] ??= bind("LLVMDeleteFunction", "void address"))(Fn);
}

export function LLVMHasPersonalityFn(Fn: LLVMValueRef): boolean {
  return (bound[403] ??= bind("LLVMHasPersonalityFn", "int32 address"))(Fn) !== 0;
}

export function LLVMGetPersonalityFn(Fn: LLVMValueRef): LLVMValueRef {
  return (bound[404] ??= bind("LLVMGetPersonalityFn", "address address"))(Fn);
}

export function LLVMSetPersonalityFn(Fn: LLVMValueRef, PersonalityFn: LLVMValueRef): void {
  (bound[405] ??= bind("LLVMSetPersonalityFn", "void address address"))(Fn, PersonalityFn);
}

export function LLVMLookupIntrinsicID(Name: StringArgument, NameLen: number): number {
  return (bound[406] ??= bind("LLVMLookupIntrinsicID", "uint32 string address"))(Name, NameLen);
}

export function LLVMGetIntrinsicID(Fn: LLVMValueRef): number {
  return (bound[407] ??= bind("LLVMGetIntrinsicID", "uint32 address"))(Fn);
}

export function LLVMGetIntrinsicDeclaration(
  Mod: LLVMModuleRef,
  ID: number,
  ParamTypes: ArrayArgument<LLVMTypeRef>,
  ParamCount: number,
): LLVMValueRef {
  return (bound[408] ??= bind("LLVMGetIntrinsicDeclaration", "address address uint32 address* address"))(
    Mod,
    ID,
    ParamTypes,
    ParamCount,
  );
}

export function LLVMIntrinsicGetType(
  Ctx: LLVMContextRef,
  ID: number,
  ParamTypes: ArrayArgument<LLVMTypeRef>,
  ParamCount: number,
): LLVMTypeRef {
  return (bound[409] ??= bind("LLVMIntrinsicGetType", "address address uint32 address* address"))(
    Ctx,
    ID,
    ParamTypes,
    ParamCount,
  );
}

export function LLVMIntrinsicGetName(ID: number, NameLength: ArrayArgument<number>): Address {
  return (bound[410] ??= bind("LLVMIntrinsicGetName", "address uint32 address*"))(ID, NameLength);
}

export function LLVMIntrinsicCopyOverloadedName(
  ID: number,
  ParamTypes: ArrayArgument<LLVMTypeRef>,
  ParamCount: number,
  NameLength: ArrayArgument<number>,
): Address {
  return (bound[411] ??= bind("LLVMIntrinsicCopyOverloadedName", "address uint32 address* address address*"))(
    ID,
    ParamTypes,
    ParamCount,
    NameLength,
  );
}

export function LLVMIntrinsicCopyOverloadedName2(
  Mod: LLVMModuleRef,
  ID: number,
  ParamTypes: ArrayArgument<LLVMTypeRef>,
  ParamCount: number,
  NameLength: ArrayArgument<number>,
): Address {
  return (bound[412] ??= bind("LLVMIntrinsicCopyOverloadedName2", "address address uint32 address* address address*"))(
    Mod,
    ID,
    ParamTypes,
    ParamCount,
    NameLength,
  );
}

export function LLVMIntrinsicIsOverloaded(ID: number): boolean {
  return (bound[413] ??= bind("LLVMIntrinsicIsOverloaded", "int32 uint32"))(ID) !== 0;
}

export function LLVMGetFunctionCallConv(Fn: LLVMValueRef): number {
  return (bound[414] ??= bind("LLVMGetFunctionCallConv", "uint32 address"))(Fn);
}

export function LLVMSetFunctionCallConv(Fn: LLVMValueRef, CC: number): void {
  (bound[415] ??= bind("LLVMSetFunctionCallConv", "void address uint32"))(Fn, CC);
}

export function LLVMGetGC(Fn: LLVMValueRef): Address {
  return (bound[416] ??= bind("LLVMGetGC", "address address"))(Fn);
}

export function LLVMSetGC(Fn: LLVMValueRef, Name: StringArgument): void {
  (bound[417] ??= bind("LLVMSetGC", "void address string"))(Fn, Name);
}

export function LLVMGetPrefixData(Fn: LLVMValueRef): LLVMValueRef {
  return (bound[418] ??= bind("LLVMGetPrefixData", "address address"))(Fn);
}

export function LLVMHasPrefixData(Fn: LLVMValueRef): boolean {
  return (bound[419] ??= bind("LLVMHasPrefixData", "int32 address"))(Fn) !== 0;
}

export function LLVMSetPrefixData(Fn: LLVMValueRef, prefixData: LLVMValueRef): void {
  (bound[420] ??= bind("LLVMSetPrefixData", "void address address"))(Fn, prefixData);
}

export function LLVMGetPrologueData(Fn: LLVMValueRef): LLVMValueRef {
  return (bound[421] ??= bind("LLVMGetPrologueData", "address address"))(Fn);
}

export function LLVMHasPrologueData(Fn: LLVMValueRef): boolean {
  return (bound[422] ??= bind("LLVMHasPrologueData", "int32 address"))(Fn) !== 0;
}

export function LLVMSetPrologueData(Fn: LLVMValueRef, prologueData: LLVMValueRef): void {
  (bound[423] ??= bind("LLVMSetPrologueData", "void address address"))(Fn, prologueData);
}

export function LLVMAddAttributeAtIndex(F: LLVMValueRef, Idx: LLVMAttributeIndex, A: LLVMAttributeRef): void {
  (bound[424] ??= bind("LLVMAddAttributeAtIndex", "void address uint32 address"))(F, Idx, A);
}

export function LLVMGetAttributeCountAtIndex(F: LLVMValueRef, Idx: LLVMAttributeIndex): number {
  return (bound[425] ??= bind("LLVMGetAttributeCountAtIndex", "uint32 address uint32"))(F, Idx);
}

export function LLVMGetAttributesAtIndex(
  F: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  Attrs: ArrayArgument<LLVMAttributeRef>,
): void {
  (bound[426] ??= bind("LLVMGetAttributesAtIndex", "void address uint32 address*"))(F, Idx, Attrs);
}

export function LLVMGetEnumAttributeAtIndex(
  F: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  KindID: number,
): LLVMAttributeRef {
  return (bound[427] ??= bind("LLVMGetEnumAttributeAtIndex", "address address uint32 uint32"))(F, Idx, KindID);
}

export function LLVMGetStringAttributeAtIndex(
  F: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  K: StringArgument,
  KLen: number,
): LLVMAttributeRef {
  return (bound[428] ??= bind("LLVMGetStringAttributeAtIndex", "address address uint32 string uint32"))(
    F,
    Idx,
    K,
    KLen,
  );
}

export function LLVMRemoveEnumAttributeAtIndex(F: LLVMValueRef, Idx: LLVMAttributeIndex, KindID: number): void {
  (bound[429] ??= bind("LLVMRemoveEnumAttributeAtIndex", "void address uint32 uint32"))(F, Idx, KindID);
}

export function LLVMRemoveStringAttributeAtIndex(
  F: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  K: StringArgument,
  KLen: number,
): void {
  (bound[430] ??= bind("LLVMRemoveStringAttributeAtIndex", "void address uint32 string uint32"))(F, Idx, K, KLen);
}

export function LLVMAddTargetDependentFunctionAttr(Fn: LLVMValueRef, A: StringArgument, V: StringArgument): void {
  (bound[431] ??= bind("LLVMAddTargetDependentFunctionAttr", "void address string string"))(Fn, A, V);
}

export function LLVMCountParams(Fn: LLVMValueRef): number {
  return (bound[432] ??= bind("LLVMCountParams", "uint32 address"))(Fn);
}

export function LLVMGetParams(Fn: LLVMValueRef, Params: ArrayArgument<LLVMValueRef>): void {
  (bound[433] ??= bind("LLVMGetParams", "void address address*"))(Fn, Params);
}

export function LLVMGetParam(Fn: LLVMValueRef, Index: number): LLVMValueRef {
  return (bound[434] ??= bind("LLVMGetParam", "address address uint32"))(Fn, Index);
}

export function LLVMGetParamParent(Inst: LLVMValueRef): LLVMValueRef {
  return (bound[435] ??= bind("LLVMGetParamParent", "address address"))(Inst);
}

export function LLVMGetFirstParam(Fn: LLVMValueRef): LLVMValueRef {
  return (bound[436] ??= bind("LLVMGetFirstParam", "address address"))(Fn);
}

export function LLVMGetLastParam(Fn: LLVMValueRef): LLVMValueRef {
  return (bound[437] ??= bind("LLVMGetLastParam", "address address"))(Fn);
}

export function LLVMGetNextParam(Arg: LLVMValueRef): LLVMValueRef {
  return (bound[438] ??= bind("LLVMGetNextParam", "address address"))(Arg);
}

export function LLVMGetPreviousParam(Arg: LLVMValueRef): LLVMValueRef {
  return (bound[439] ??= bind("LLVMGetPreviousParam", "address address"))(Arg);
}

export function LLVMSetParamAlignment(Arg: LLVMValueRef, Align: number): void {
  (bound[440] ??= bind("LLVMSetParamAlignment", "void address uint32"))(Arg, Align);
}

export function LLVMAddGlobalIFunc(
  M: LLVMModuleRef,
  Name: StringArgument,
  NameLen: number,
  Ty: LLVMTypeRef,
  AddrSpace: number,
  Resolver: LLVMValueRef,
): LLVMValueRef {
  return (bound[441] ??= bind("LLVMAddGlobalIFunc", "address address string address address uint32 address"))(
    M,
    Name,
    NameLen,
    Ty,
    AddrSpace,
    Resolver,
  );
}

export function LLVMGetNamedGlobalIFunc(M: LLVMModuleRef, Name: StringArgument, NameLen: number): LLVMValueRef {
  return (bound[442] ??= bind("LLVMGetNamedGlobalIFunc", "address address string address"))(M, Name, NameLen);
}

export function LLVMGetFirstGlobalIFunc(M: LLVMModuleRef): LLVMValueRef {
  return (bound[443] ??= bind("LLVMGetFirstGlobalIFunc", "address address"))(M);
}

export function LLVMGetLastGlobalIFunc(M: LLVMModuleRef): LLVMValueRef {
  return (bound[444] ??= bind("LLVMGetLastGlobalIFunc", "address address"))(M);
}

export function LLVMGetNextGlobalIFunc(IFunc: LLVMValueRef): LLVMValueRef {
  return (bound[445] ??= bind("LLVMGetNextGlobalIFunc", "address address"))(IFunc);
}

export function LLVMGetPreviousGlobalIFunc(IFunc: LLVMValueRef): LLVMValueRef {
  return (bound[446] ??= bind("LLVMGetPreviousGlobalIFunc", "address address"))(IFunc);
}

export function LLVMGetGlobalIFuncResolver(IFunc: LLVMValueRef): LLVMValueRef {
  return (bound[447] ??= bind("LLVMGetGlobalIFuncResolver", "address address"))(IFunc);
}

export function LLVMSetGlobalIFuncResolver(IFunc: LLVMValueRef, Resolver: LLVMValueRef): void {
  (bound[448] ??= bind("LLVMSetGlobalIFuncResolver", "void address address"))(IFunc, Resolver);
}

export function LLVMEraseGlobalIFunc(IFunc: LLVMValueRef): void {
  (bound[449] ??= bind("LLVMEraseGlobalIFunc", "void address"))(IFunc);
}

export function LLVMRemoveGlobalIFunc(IFunc: LLVMValueRef): void {
  (bound[450] ??= bind("LLVMRemoveGlobalIFunc", "void address"))(IFunc);
}

export function LLVMMDStringInContext2(C: LLVMContextRef, Str: StringArgument, SLen: number): LLVMMetadataRef {
  return (bound[451] ??= bind("LLVMMDStringInContext2", "address address string address"))(C, Str, SLen);
}

export function LLVMMDNodeInContext2(
  C: LLVMContextRef,
  MDs: ArrayArgument<LLVMMetadataRef>,
  Count: number,
): LLVMMetadataRef {
  return (bound[452] ??= bind("LLVMMDNodeInContext2", "address address address* address"))(C, MDs, Count);
}

export function LLVMMetadataAsValue(C: LLVMContextRef, MD: LLVMMetadataRef): LLVMValueRef {
  return (bound[453] ??= bind("LLVMMetadataAsValue", "address address address"))(C, MD);
}

export function LLVMValueAsMetadata(Val: LLVMValueRef): LLVMMetadataRef {
  return (bound[454] ??= bind("LLVMValueAsMetadata", "address address"))(Val);
}

export function LLVMGetMDString(V: LLVMValueRef, Length: ArrayArgument<number>): Address {
  return (bound[455] ??= bind("LLVMGetMDString", "address address uint32*"))(V, Length);
}

export function LLVMGetMDNodeNumOperands(V: LLVMValueRef): number {
  return (bound[456] ??= bind("LLVMGetMDNodeNumOperands", "uint32 address"))(V);
}

export function LLVMGetMDNodeOperands(V: LLVMValueRef, Dest: ArrayArgument<LLVMValueRef>): void {
  (bound[457] ??= bind("LLVMGetMDNodeOperands", "void address address*"))(V, Dest);
}

export function LLVMReplaceMDNodeOperandWith(V: LLVMValueRef, Index: number, Replacement: LLVMMetadataRef): void {
  (bound[458] ??= bind("LLVMReplaceMDNodeOperandWith", "void address uint32 address"))(V, Index, Replacement);
}

export function LLVMMDStringInContext(C: LLVMContextRef, Str: StringArgument, SLen: number): LLVMValueRef {
  return (bound[459] ??= bind("LLVMMDStringInContext", "address address string uint32"))(C, Str, SLen);
}

/** @deprecated */
export function LLVMMDString(Str: StringArgument, SLen: number): LLVMValueRef {
  return (bound[460] ??= bind("LLVMMDString", "address string uint32"))(Str, SLen);
}

export function LLVMMDNodeInContext(C: LLVMContextRef, Vals: ArrayArgument<LLVMValueRef>, Count: number): LLVMValueRef {
  return (bound[461] ??= bind("LLVMMDNodeInContext", "address address address* uint32"))(C, Vals, Count);
}

/** @deprecated */
export function LLVMMDNode(Vals: ArrayArgument<LLVMValueRef>, Count: number): LLVMValueRef {
  return (bound[462] ??= bind("LLVMMDNode", "address address* uint32"))(Vals, Count);
}

export function LLVMCreateOperandBundle(
  Tag: StringArgument,
  TagLen: number,
  Args: ArrayArgument<LLVMValueRef>,
  NumArgs: number,
): LLVMOperandBundleRef {
  return (bound[463] ??= bind("LLVMCreateOperandBundle", "address string address address* uint32"))(
    Tag,
    TagLen,
    Args,
    NumArgs,
  );
}

export function LLVMDisposeOperandBundle(Bundle: LLVMOperandBundleRef): void {
  (bound[464] ??= bind("LLVMDisposeOperandBundle", "void address"))(Bundle);
}

export function LLVMGetOperandBundleTag(Bundle: LLVMOperandBundleRef, Len: ArrayArgument<number>): Address {
  return (bound[465] ??= bind("LLVMGetOperandBundleTag", "address address address*"))(Bundle, Len);
}

export function LLVMGetNumOperandBundleArgs(Bundle: LLVMOperandBundleRef): number {
  return (bound[466] ??= bind("LLVMGetNumOperandBundleArgs", "uint32 address"))(Bundle);
}

export function LLVMGetOperandBundleArgAtIndex(Bundle: LLVMOperandBundleRef, Index: number): LLVMValueRef {
  return (bound[467] ??= bind("LLVMGetOperandBundleArgAtIndex", "address address uint32"))(Bundle, Index);
}

export function LLVMBasicBlockAsValue(BB: LLVMBasicBlockRef): LLVMValueRef {
  return (bound[468] ??= bind("LLVMBasicBlockAsValue", "address address"))(BB);
}

export function LLVMValueIsBasicBlock(Val: LLVMValueRef): boolean {
  return (bound[469] ??= bind("LLVMValueIsBasicBlock", "int32 address"))(Val) !== 0;
}

export function LLVMValueAsBasicBlock(Val: LLVMValueRef): LLVMBasicBlockRef {
  return (bound[470] ??= bind("LLVMValueAsBasicBlock", "address address"))(Val);
}

export function LLVMGetBasicBlockName(BB: LLVMBasicBlockRef): Address {
  return (bound[471] ??= bind("LLVMGetBasicBlockName", "address address"))(BB);
}

export function LLVMGetBasicBlockParent(BB: LLVMBasicBlockRef): LLVMValueRef {
  return (bound[472] ??= bind("LLVMGetBasicBlockParent", "address address"))(BB);
}

export function LLVMGetBasicBlockTerminator(BB: LLVMBasicBlockRef): LLVMValueRef {
  return (bound[473] ??= bind("LLVMGetBasicBlockTerminator", "address address"))(BB);
}

export function LLVMCountBasicBlocks(Fn: LLVMValueRef): number {
  return (bound[474] ??= bind("LLVMCountBasicBlocks", "uint32 address"))(Fn);
}

export function LLVMGetBasicBlocks(Fn: LLVMValueRef, BasicBlocks: ArrayArgument<LLVMBasicBlockRef>): void {
  (bound[475] ??= bind("LLVMGetBasicBlocks", "void address address*"))(Fn, BasicBlocks);
}

export function LLVMGetFirstBasicBlock(Fn: LLVMValueRef): LLVMBasicBlockRef {
  return (bound[476] ??= bind("LLVMGetFirstBasicBlock", "address address"))(Fn);
}

export function LLVMGetLastBasicBlock(Fn: LLVMValueRef): LLVMBasicBlockRef {
  return (bound[477] ??= bind("LLVMGetLastBasicBlock", "address address"))(Fn);
}

export function LLVMGetNextBasicBlock(BB: LLVMBasicBlockRef): LLVMBasicBlockRef {
  return (bound[478] ??= bind("LLVMGetNextBasicBlock", "address address"))(BB);
}

export function LLVMGetPreviousBasicBlock(BB: LLVMBasicBlockRef): LLVMBasicBlockRef {
  return (bound[479] ??= bind("LLVMGetPreviousBasicBlock", "address address"))(BB);
}

export function LLVMGetEntryBasicBlock(Fn: LLVMValueRef): LLVMBasicBlockRef {
  return (bound[480] ??= bind("LLVMGetEntryBasicBlock", "address address"))(Fn);
}

export function LLVMInsertExistingBasicBlockAfterInsertBlock(Builder: LLVMBuilderRef, BB: LLVMBasicBlockRef): void {
  (bound[481] ??= bind("LLVMInsertExistingBasicBlockAfterInsertBlock", "void address address"))(Builder, BB);
}

export function LLVMAppendExistingBasicBlock(Fn: LLVMValueRef, BB: LLVMBasicBlockRef): void {
  (bound[482] ??= bind("LLVMAppendExistingBasicBlock", "void address address"))(Fn, BB);
}

export function LLVMCreateBasicBlockInContext(C: LLVMContextRef, Name: StringArgument): LLVMBasicBlockRef {
  return (bound[483] ??= bind("LLVMCreateBasicBlockInContext", "address address string"))(C, Name);
}

export function LLVMAppendBasicBlockInContext(
  C: LLVMContextRef,
  Fn: LLVMValueRef,
  Name: StringArgument,
): LLVMBasicBlockRef {
  return (bound[484] ??= bind("LLVMAppendBasicBlockInContext", "address address address string"))(C, Fn, Name);
}

/** @deprecated */
export function LLVMAppendBasicBlock(Fn: LLVMValueRef, Name: StringArgument): LLVMBasicBlockRef {
  return (bound[485] ??= bind("LLVMAppendBasicBlock", "address address string"))(Fn, Name);
}

export function LLVMInsertBasicBlockInContext(
  C: LLVMContextRef,
  BB: LLVMBasicBlockRef,
  Name: StringArgument,
): LLVMBasicBlockRef {
  return (bound[486] ??= bind("LLVMInsertBasicBlockInContext", "address address address string"))(C, BB, Name);
}

/** @deprecated */
export function LLVMInsertBasicBlock(InsertBeforeBB: LLVMBasicBlockRef, Name: StringArgument): LLVMBasicBlockRef {
  return (bound[487] ??= bind("LLVMInsertBasicBlock", "address address string"))(InsertBeforeBB, Name);
}

export function LLVMDeleteBasicBlock(BB: LLVMBasicBlockRef): void {
  (bound[488] ??= bind("LLVMDeleteBasicBlock", "void address"))(BB);
}

export function LLVMRemoveBasicBlockFromParent(BB: LLVMBasicBlockRef): void {
  (bound[489] ??= bind("LLVMRemoveBasicBlockFromParent", "void address"))(BB);
}

export function LLVMMoveBasicBlockBefore(BB: LLVMBasicBlockRef, MovePos: LLVMBasicBlockRef): void {
  (bound[490] ??= bind("LLVMMoveBasicBlockBefore", "void address address"))(BB, MovePos);
}

export function LLVMMoveBasicBlockAfter(BB: LLVMBasicBlockRef, MovePos: LLVMBasicBlockRef): void {
  (bound[491] ??= bind("LLVMMoveBasicBlockAfter", "void address address"))(BB, MovePos);
}

export function LLVMGetFirstInstruction(BB: LLVMBasicBlockRef): LLVMValueRef {
  return (bound[492] ??= bind("LLVMGetFirstInstruction", "address address"))(BB);
}

export function LLVMGetLastInstruction(BB: LLVMBasicBlockRef): LLVMValueRef {
  return (bound[493] ??= bind("LLVMGetLastInstruction", "address address"))(BB);
}

export function LLVMHasMetadata(Val: LLVMValueRef): number {
  return (bound[494] ??= bind("LLVMHasMetadata", "int32 address"))(Val);
}

export function LLVMGetMetadata(Val: LLVMValueRef, KindID: number): LLVMValueRef {
  return (bound[495] ??= bind("LLVMGetMetadata", "address address uint32"))(Val, KindID);
}

export function LLVMSetMetadata(Val: LLVMValueRef, KindID: number, Node: LLVMValueRef): void {
  (bound[496] ??= bind("LLVMSetMetadata", "void address uint32 address"))(Val, KindID, Node);
}

export function LLVMInstructionGetAllMetadataOtherThanDebugLoc(
  Instr: LLVMValueRef,
  NumEntries: ArrayArgument<number>,
): Address {
  return (bound[497] ??= bind("LLVMInstructionGetAllMetadataOtherThanDebugLoc", "address address address*"))(
    Instr,
    NumEntries,
  );
}

export function LLVMGetInstructionParent(Inst: LLVMValueRef): LLVMBasicBlockRef {
  return (bound[498] ??= bind("LLVMGetInstructionParent", "address address"))(Inst);
}

export function LLVMGetNextInstruction(Inst: LLVMValueRef): LLVMValueRef {
  return (bound[499] ??= bind("LLVMGetNextInstruction", "address address"))(Inst);
}

export function LLVMGetPreviousInstruction(Inst: LLVMValueRef): LLVMValueRef {
  return (bound[500] ??= bind("LLVMGetPreviousInstruction", "address address"))(Inst);
}

export function LLVMInstructionRemoveFromParent(Inst: LLVMValueRef): void {
  (bound[501] ??= bind("LLVMInstructionRemoveFromParent", "void address"))(Inst);
}

export function LLVMInstructionEraseFromParent(Inst: LLVMValueRef): void {
  (bound[502] ??= bind("LLVMInstructionEraseFromParent", "void address"))(Inst);
}

export function LLVMDeleteInstruction(Inst: LLVMValueRef): void {
  (bound[503] ??= bind("LLVMDeleteInstruction", "void address"))(Inst);
}

export function LLVMGetInstructionOpcode(Inst: LLVMValueRef): LLVMOpcode {
  return (bound[504] ??= bind("LLVMGetInstructionOpcode", "int32 address"))(Inst);
}

export function LLVMGetICmpPredicate(Inst: LLVMValueRef): LLVMIntPredicate {
  return (bound[505] ??= bind("LLVMGetICmpPredicate", "int32 address"))(Inst);
}

export function LLVMGetFCmpPredicate(Inst: LLVMValueRef): LLVMRealPredicate {
  return (bound[506] ??= bind("LLVMGetFCmpPredicate", "int32 address"))(Inst);
}

export function LLVMInstructionClone(Inst: LLVMValueRef): LLVMValueRef {
  return (bound[507] ??= bind("LLVMInstructionClone", "address address"))(Inst);
}

export function LLVMIsATerminatorInst(Inst: LLVMValueRef): LLVMValueRef {
  return (bound[508] ??= bind("LLVMIsATerminatorInst", "address address"))(Inst);
}

export function LLVMGetNumArgOperands(Instr: LLVMValueRef): number {
  return (bound[509] ??= bind("LLVMGetNumArgOperands", "uint32 address"))(Instr);
}

export function LLVMSetInstructionCallConv(Instr: LLVMValueRef, CC: number): void {
  (bound[510] ??= bind("LLVMSetInstructionCallConv", "void address uint32"))(Instr, CC);
}

export function LLVMGetInstructionCallConv(Instr: LLVMValueRef): number {
  return (bound[511] ??= bind("LLVMGetInstructionCallConv", "uint32 address"))(Instr);
}

export function LLVMSetInstrParamAlignment(Instr: LLVMValueRef, Idx: LLVMAttributeIndex, Align: number): void {
  (bound[512] ??= bind("LLVMSetInstrParamAlignment", "void address uint32 uint32"))(Instr, Idx, Align);
}

export function LLVMAddCallSiteAttribute(C: LLVMValueRef, Idx: LLVMAttributeIndex, A: LLVMAttributeRef): void {
  (bound[513] ??= bind("LLVMAddCallSiteAttribute", "void address uint32 address"))(C, Idx, A);
}

export function LLVMGetCallSiteAttributeCount(C: LLVMValueRef, Idx: LLVMAttributeIndex): number {
  return (bound[514] ??= bind("LLVMGetCallSiteAttributeCount", "uint32 address uint32"))(C, Idx);
}

export function LLVMGetCallSiteAttributes(
  C: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  Attrs: ArrayArgument<LLVMAttributeRef>,
): void {
  (bound[515] ??= bind("LLVMGetCallSiteAttributes", "void address uint32 address*"))(C, Idx, Attrs);
}

export function LLVMGetCallSiteEnumAttribute(
  C: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  KindID: number,
): LLVMAttributeRef {
  return (bound[516] ??= bind("LLVMGetCallSiteEnumAttribute", "address address uint32 uint32"))(C, Idx, KindID);
}

export function LLVMGetCallSiteStringAttribute(
  C: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  K: StringArgument,
  KLen: number,
): LLVMAttributeRef {
  return (bound[517] ??= bind("LLVMGetCallSiteStringAttribute", "address address uint32 string uint32"))(
    C,
    Idx,
    K,
    KLen,
  );
}

export function LLVMRemoveCallSiteEnumAttribute(C: LLVMValueRef, Idx: LLVMAttributeIndex, KindID: number): void {
  (bound[518] ??= bind("LLVMRemoveCallSiteEnumAttribute", "void address uint32 uint32"))(C, Idx, KindID);
}

export function LLVMRemoveCallSiteStringAttribute(
  C: LLVMValueRef,
  Idx: LLVMAttributeIndex,
  K: StringArgument,
  KLen: number,
): void {
  (bound[519] ??= bind("LLVMRemoveCallSiteStringAttribute", "void address uint32 string uint32"))(C, Idx, K, KLen);
}

export function LLVMGetCalledFunctionType(C: LLVMValueRef): LLVMTypeRef {
  return (bound[520] ??= bind("LLVMGetCalledFunctionType", "address address"))(C);
}

export function LLVMGetCalledValue(Instr: LLVMValueRef): LLVMValueRef {
  return (bound[521] ??= bind("LLVMGetCalledValue", "address address"))(Instr);
}

export function LLVMGetNumOperandBundles(C: LLVMValueRef): number {
  return (bound[522] ??= bind("LLVMGetNumOperandBundles", "uint32 address"))(C);
}

export function LLVMGetOperandBundleAtIndex(C: LLVMValueRef, Index: number): LLVMOperandBundleRef {
  return (bound[523] ??= bind("LLVMGetOperandBundleAtIndex", "address address uint32"))(C, Index);
}

export function LLVMIsTailCall(CallInst: LLVMValueRef): boolean {
  return (bound[524] ??= bind("LLVMIsTailCall", "int32 address"))(CallInst) !== 0;
}

export function LLVMSetTailCall(CallInst: LLVMValueRef, IsTailCall: boolean): void {
  (bound[525] ??= bind("LLVMSetTailCall", "void address int32"))(CallInst, IsTailCall ? 1 : 0);
}

export function LLVMGetTailCallKind(CallInst: LLVMValueRef): LLVMTailCallKind {
  return (bound[526] ??= bind("LLVMGetTailCallKind", "int32 address"))(CallInst);
}

export function LLVMSetTailCallKind(CallInst: LLVMValueRef, kind: LLVMTailCallKind): void {
  (bound[527] ??= bind("LLVMSetTailCallKind", "void address int32"))(CallInst, kind);
}

export function LLVMGetNormalDest(InvokeInst: LLVMValueRef): LLVMBasicBlockRef {
  return (bound[528] ??= bind("LLVMGetNormalDest", "address address"))(InvokeInst);
}

export function LLVMGetUnwindDest(InvokeInst: LLVMValueRef): LLVMBasicBlockRef {
  return (bound[529] ??= bind("LLVMGetUnwindDest", "address address"))(InvokeInst);
}

export function LLVMSetNormalDest(InvokeInst: LLVMValueRef, B: LLVMBasicBlockRef): void {
  (bound[530] ??= bind("LLVMSetNormalDest", "void address address"))(InvokeInst, B);
}

export function LLVMSetUnwindDest(InvokeInst: LLVMValueRef, B: LLVMBasicBlockRef): void {
  (bound[531] ??= bind("LLVMSetUnwindDest", "void address address"))(InvokeInst, B);
}

export function LLVMGetCallBrDefaultDest(CallBr: LLVMValueRef): LLVMBasicBlockRef {
  return (bound[532] ??= bind("LLVMGetCallBrDefaultDest", "address address"))(CallBr);
}

export function LLVMGetCallBrNumIndirectDests(CallBr: LLVMValueRef): number {
  return (bound[533] ??= bind("LLVMGetCallBrNumIndirectDests", "uint32 address"))(CallBr);
}

export function LLVMGetCallBrIndirectDest(CallBr: LLVMValueRef, Idx: number): LLVMBasicBlockRef {
  return (bound[534] ??= bind("LLVMGetCallBrIndirectDest", "address address uint32"))(CallBr, Idx);
}

export function LLVMGetNumSuccessors(Term: LLVMValueRef): number {
  return (bound[535] ??= bind("LLVMGetNumSuccessors", "uint32 address"))(Term);
}

export function LLVMGetSuccessor(Term: LLVMValueRef, i: number): LLVMBasicBlockRef {
  return (bound[536] ??= bind("LLVMGetSuccessor", "address address uint32"))(Term, i);
}

export function LLVMSetSuccessor(Term: LLVMValueRef, i: number, block: LLVMBasicBlockRef): void {
  (bound[537] ??= bind("LLVMSetSuccessor", "void address uint32 address"))(Term, i, block);
}

export function LLVMIsConditional(Branch: LLVMValueRef): boolean {
  return (bound[538] ??= bind("LLVMIsConditional", "int32 address"))(Branch) !== 0;
}

export function LLVMGetCondition(Branch: LLVMValueRef): LLVMValueRef {
  return (bound[539] ??= bind("LLVMGetCondition", "address address"))(Branch);
}

export function LLVMSetCondition(Branch: LLVMValueRef, Cond: LLVMValueRef): void {
  (bound[540] ??= bind("LLVMSetCondition", "void address address"))(Branch, Cond);
}

export function LLVMGetSwitchDefaultDest(SwitchInstr: LLVMValueRef): LLVMBasicBlockRef {
  return (bound[541] ??= bind("LLVMGetSwitchDefaultDest", "address address"))(SwitchInstr);
}

export function LLVMGetAllocatedType(Alloca: LLVMValueRef): LLVMTypeRef {
  return (bound[542] ??= bind("LLVMGetAllocatedType", "address address"))(Alloca);
}

export function LLVMIsInBounds(GEP: LLVMValueRef): boolean {
  return (bound[543] ??= bind("LLVMIsInBounds", "int32 address"))(GEP) !== 0;
}

export function LLVMSetIsInBounds(GEP: LLVMValueRef, InBounds: boolean): void {
  (bound[544] ??= bind("LLVMSetIsInBounds", "void address int32"))(GEP, InBounds ? 1 : 0);
}

export function LLVMGetGEPSourceElementType(GEP: LLVMValueRef): LLVMTypeRef {
  return (bound[545] ??= bind("LLVMGetGEPSourceElementType", "address address"))(GEP);
}

export function LLVMGEPGetNoWrapFlags(GEP: LLVMValueRef): LLVMGEPNoWrapFlags {
  return (bound[546] ??= bind("LLVMGEPGetNoWrapFlags", "uint32 address"))(GEP);
}

export function LLVMGEPSetNoWrapFlags(GEP: LLVMValueRef, NoWrapFlags: LLVMGEPNoWrapFlags): void {
  (bound[547] ??= bind("LLVMGEPSetNoWrapFlags", "void address uint32"))(GEP, NoWrapFlags);
}

export function LLVMAddIncoming(
  PhiNode: LLVMValueRef,
  IncomingValues: ArrayArgument<LLVMValueRef>,
  IncomingBlocks: ArrayArgument<LLVMBasicBlockRef>,
  Count: number,
): void {
  (bound[548] ??= bind("LLVMAddIncoming", "void address address* address* uint32"))(
    PhiNode,
    IncomingValues,
    IncomingBlocks,
    Count,
  );
}

export function LLVMCountIncoming(PhiNode: LLVMValueRef): number {
  return (bound[549] ??= bind("LLVMCountIncoming", "uint32 address"))(PhiNode);
}

export function LLVMGetIncomingValue(PhiNode: LLVMValueRef, Index: number): LLVMValueRef {
  return (bound[550] ??= bind("LLVMGetIncomingValue", "address address uint32"))(PhiNode, Index);
}

export function LLVMGetIncomingBlock(PhiNode: LLVMValueRef, Index: number): LLVMBasicBlockRef {
  return (bound[551] ??= bind("LLVMGetIncomingBlock", "address address uint32"))(PhiNode, Index);
}

export function LLVMGetNumIndices(Inst: LLVMValueRef): number {
  return (bound[552] ??= bind("LLVMGetNumIndices", "uint32 address"))(Inst);
}

export function LLVMGetIndices(Inst: LLVMValueRef): Address {
  return (bound[553] ??= bind("LLVMGetIndices", "address address"))(Inst);
}

export function LLVMCreateBuilderInContext(C: LLVMContextRef): LLVMBuilderRef {
  return (bound[554] ??= bind("LLVMCreateBuilderInContext", "address address"))(C);
}

/** @deprecated */
export function LLVMCreateBuilder(): LLVMBuilderRef {
  return (bound[555] ??= bind("LLVMCreateBuilder", "address"))();
}

export function LLVMPositionBuilder(Builder: LLVMBuilderRef, Block: LLVMBasicBlockRef, Instr: LLVMValueRef): void {
  (bound[556] ??= bind("LLVMPositionBuilder", "void address address address"))(Builder, Block, Instr);
}

export function LLVMPositionBuilderBeforeDbgRecords(
  Builder: LLVMBuilderRef,
  Block: LLVMBasicBlockRef,
  Inst: LLVMValueRef,
): void {
  (bound[557] ??= bind("LLVMPositionBuilderBeforeDbgRecords", "void address address address"))(Builder, Block, Inst);
}

export function LLVMPositionBuilderBefore(Builder: LLVMBuilderRef, Instr: LLVMValueRef): void {
  (bound[558] ??= bind("LLVMPositionBuilderBefore", "void address address"))(Builder, Instr);
}

export function LLVMPositionBuilderBeforeInstrAndDbgRecords(Builder: LLVMBuilderRef, Instr: LLVMValueRef): void {
  (bound[559] ??= bind("LLVMPositionBuilderBeforeInstrAndDbgRecords", "void address address"))(Builder, Instr);
}

export function LLVMPositionBuilderAtEnd(Builder: LLVMBuilderRef, Block: LLVMBasicBlockRef): void {
  (bound[560] ??= bind("LLVMPositionBuilderAtEnd", "void address address"))(Builder, Block);
}

export function LLVMGetInsertBlock(Builder: LLVMBuilderRef): LLVMBasicBlockRef {
  return (bound[561] ??= bind("LLVMGetInsertBlock", "address address"))(Builder);
}

export function LLVMClearInsertionPosition(Builder: LLVMBuilderRef): void {
  (bound[562] ??= bind("LLVMClearInsertionPosition", "void address"))(Builder);
}

export function LLVMInsertIntoBuilder(Builder: LLVMBuilderRef, Instr: LLVMValueRef): void {
  (bound[563] ??= bind("LLVMInsertIntoBuilder", "void address address"))(Builder, Instr);
}

export function LLVMInsertIntoBuilderWithName(
  Builder: LLVMBuilderRef,
  Instr: LLVMValueRef,
  Name: StringArgument,
): void {
  (bound[564] ??= bind("LLVMInsertIntoBuilderWithName", "void address address string"))(Builder, Instr, Name);
}

export function LLVMDisposeBuilder(Builder: LLVMBuilderRef): void {
  (bound[565] ??= bind("LLVMDisposeBuilder", "void address"))(Builder);
}

export function LLVMGetCurrentDebugLocation2(Builder: LLVMBuilderRef): LLVMMetadataRef {
  return (bound[566] ??= bind("LLVMGetCurrentDebugLocation2", "address address"))(Builder);
}

export function LLVMSetCurrentDebugLocation2(Builder: LLVMBuilderRef, Loc: LLVMMetadataRef): void {
  (bound[567] ??= bind("LLVMSetCurrentDebugLocation2", "void address address"))(Builder, Loc);
}

export function LLVMSetInstDebugLocation(Builder: LLVMBuilderRef, Inst: LLVMValueRef): void {
  (bound[568] ??= bind("LLVMSetInstDebugLocation", "void address address"))(Builder, Inst);
}

export function LLVMAddMetadataToInst(Builder: LLVMBuilderRef, Inst: LLVMValueRef): void {
  (bound[569] ??= bind("LLVMAddMetadataToInst", "void address address"))(Builder, Inst);
}

export function LLVMBuilderGetDefaultFPMathTag(Builder: LLVMBuilderRef): LLVMMetadataRef {
  return (bound[570] ??= bind("LLVMBuilderGetDefaultFPMathTag", "address address"))(Builder);
}

export function LLVMBuilderSetDefaultFPMathTag(Builder: LLVMBuilderRef, FPMathTag: LLVMMetadataRef): void {
  (bound[571] ??= bind("LLVMBuilderSetDefaultFPMathTag", "void address address"))(Builder, FPMathTag);
}

export function LLVMSetCurrentDebugLocation(Builder: LLVMBuilderRef, L: LLVMValueRef): void {
  (bound[572] ??= bind("LLVMSetCurrentDebugLocation", "void address address"))(Builder, L);
}

export function LLVMGetCurrentDebugLocation(Builder: LLVMBuilderRef): LLVMValueRef {
  return (bound[573] ??= bind("LLVMGetCurrentDebugLocation", "address address"))(Builder);
}

export function LLVMBuildRetVoid(Arg0: LLVMBuilderRef): LLVMValueRef {
  return (bound[574] ??= bind("LLVMBuildRetVoid", "address address"))(Arg0);
}

export function LLVMBuildRet(Arg0: LLVMBuilderRef, V: LLVMValueRef): LLVMValueRef {
  return (bound[575] ??= bind("LLVMBuildRet", "address address address"))(Arg0, V);
}

export function LLVMBuildAggregateRet(
  Arg0: LLVMBuilderRef,
  RetVals: ArrayArgument<LLVMValueRef>,
  N: number,
): LLVMValueRef {
  return (bound[576] ??= bind("LLVMBuildAggregateRet", "address address address* uint32"))(Arg0, RetVals, N);
}

export function LLVMBuildBr(Arg0: LLVMBuilderRef, Dest: LLVMBasicBlockRef): LLVMValueRef {
  return (bound[577] ??= bind("LLVMBuildBr", "address address address"))(Arg0, Dest);
}

export function LLVMBuildCondBr(
  Arg0: LLVMBuilderRef,
  If: LLVMValueRef,
  Then: LLVMBasicBlockRef,
  Else: LLVMBasicBlockRef,
): LLVMValueRef {
  return (bound[578] ??= bind("LLVMBuildCondBr", "address address address address address"))(Arg0, If, Then, Else);
}

export function LLVMBuildSwitch(
  Arg0: LLVMBuilderRef,
  V: LLVMValueRef,
  Else: LLVMBasicBlockRef,
  NumCases: number,
): LLVMValueRef {
  return (bound[579] ??= bind("LLVMBuildSwitch", "address address address address uint32"))(Arg0, V, Else, NumCases);
}

export function LLVMBuildIndirectBr(B: LLVMBuilderRef, Addr: LLVMValueRef, NumDests: number): LLVMValueRef {
  return (bound[580] ??= bind("LLVMBuildIndirectBr", "address address address uint32"))(B, Addr, NumDests);
}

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
  return (bound[581] ??= bind(
    "LLVMBuildCallBr",
    "address address address address address address* uint32 address* uint32 address* uint32 string",
  ))(B, Ty, Fn, DefaultDest, IndirectDests, NumIndirectDests, Args, NumArgs, Bundles, NumBundles, Name);
}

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
  return (bound[582] ??= bind(
    "LLVMBuildInvoke2",
    "address address address address address* uint32 address address string",
  ))(Arg0, Ty, Fn, Args, NumArgs, Then, Catch, Name);
}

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
  return (bound[583] ??= bind(
    "LLVMBuildInvokeWithOperandBundles",
    "address address address address address* uint32 address address address* uint32 string",
  ))(Arg0, Ty, Fn, Args, NumArgs, Then, Catch, Bundles, NumBundles, Name);
}

export function LLVMBuildUnreachable(Arg0: LLVMBuilderRef): LLVMValueRef {
  return (bound[584] ??= bind("LLVMBuildUnreachable", "address address"))(Arg0);
}

export function LLVMBuildResume(B: LLVMBuilderRef, Exn: LLVMValueRef): LLVMValueRef {
  return (bound[585] ??= bind("LLVMBuildResume", "address address address"))(B, Exn);
}

export function LLVMBuildLandingPad(
  B: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  PersFn: LLVMValueRef,
  NumClauses: number,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[586] ??= bind("LLVMBuildLandingPad", "address address address address uint32 string"))(
    B,
    Ty,
    PersFn,
    NumClauses,
    Name,
  );
}

export function LLVMBuildCleanupRet(B: LLVMBuilderRef, CatchPad: LLVMValueRef, BB: LLVMBasicBlockRef): LLVMValueRef {
  return (bound[587] ??= bind("LLVMBuildCleanupRet", "address address address address"))(B, CatchPad, BB);
}

export function LLVMBuildCatchRet(B: LLVMBuilderRef, CatchPad: LLVMValueRef, BB: LLVMBasicBlockRef): LLVMValueRef {
  return (bound[588] ??= bind("LLVMBuildCatchRet", "address address address address"))(B, CatchPad, BB);
}

export function LLVMBuildCatchPad(
  B: LLVMBuilderRef,
  ParentPad: LLVMValueRef,
  Args: ArrayArgument<LLVMValueRef>,
  NumArgs: number,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[589] ??= bind("LLVMBuildCatchPad", "address address address address* uint32 string"))(
    B,
    ParentPad,
    Args,
    NumArgs,
    Name,
  );
}

export function LLVMBuildCleanupPad(
  B: LLVMBuilderRef,
  ParentPad: LLVMValueRef,
  Args: ArrayArgument<LLVMValueRef>,
  NumArgs: number,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[590] ??= bind("LLVMBuildCleanupPad", "address address address address* uint32 string"))(
    B,
    ParentPad,
    Args,
    NumArgs,
    Name,
  );
}

export function LLVMBuildCatchSwitch(
  B: LLVMBuilderRef,
  ParentPad: LLVMValueRef,
  UnwindBB: LLVMBasicBlockRef,
  NumHandlers: number,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[591] ??= bind("LLVMBuildCatchSwitch", "address address address address uint32 string"))(
    B,
    ParentPad,
    UnwindBB,
    NumHandlers,
    Name,
  );
}

export function LLVMAddCase(Switch: LLVMValueRef, OnVal: LLVMValueRef, Dest: LLVMBasicBlockRef): void {
  (bound[592] ??= bind("LLVMAddCase", "void address address address"))(Switch, OnVal, Dest);
}

export function LLVMAddDestination(IndirectBr: LLVMValueRef, Dest: LLVMBasicBlockRef): void {
  (bound[593] ??= bind("LLVMAddDestination", "void address address"))(IndirectBr, Dest);
}

export function LLVMGetNumClauses(LandingPad: LLVMValueRef): number {
  return (bound[594] ??= bind("LLVMGetNumClauses", "uint32 address"))(LandingPad);
}

export function LLVMGetClause(LandingPad: LLVMValueRef, Idx: number): LLVMValueRef {
  return (bound[595] ??= bind("LLVMGetClause", "address address uint32"))(LandingPad, Idx);
}

export function LLVMAddClause(LandingPad: LLVMValueRef, ClauseVal: LLVMValueRef): void {
  (bound[596] ??= bind("LLVMAddClause", "void address address"))(LandingPad, ClauseVal);
}

export function LLVMIsCleanup(LandingPad: LLVMValueRef): boolean {
  return (bound[597] ??= bind("LLVMIsCleanup", "int32 address"))(LandingPad) !== 0;
}

export function LLVMSetCleanup(LandingPad: LLVMValueRef, Val: boolean): void {
  (bound[598] ??= bind("LLVMSetCleanup", "void address int32"))(LandingPad, Val ? 1 : 0);
}

export function LLVMAddHandler(CatchSwitch: LLVMValueRef, Dest: LLVMBasicBlockRef): void {
  (bound[599] ??= bind("LLVMAddHandler", "void address address"))(CatchSwitch, Dest);
}

export function LLVMGetNumHandlers(CatchSwitch: LLVMValueRef): number {
  return (bound[600] ??= bind("LLVMGetNumHandlers", "uint32 address"))(CatchSwitch);
}

export function LLVMGetHandlers(CatchSwitch: LLVMValueRef, Handlers: ArrayArgument<LLVMBasicBlockRef>): void {
  (bound[601] ??= bind("LLVMGetHandlers", "void address address*"))(CatchSwitch, Handlers);
}

export function LLVMGetArgOperand(Funclet: LLVMValueRef, i: number): LLVMValueRef {
  return (bound[602] ??= bind("LLVMGetArgOperand", "address address uint32"))(Funclet, i);
}

export function LLVMSetArgOperand(Funclet: LLVMValueRef, i: number, value: LLVMValueRef): void {
  (bound[603] ??= bind("LLVMSetArgOperand", "void address uint32 address"))(Funclet, i, value);
}

export function LLVMGetParentCatchSwitch(CatchPad: LLVMValueRef): LLVMValueRef {
  return (bound[604] ??= bind("LLVMGetParentCatchSwitch", "address address"))(CatchPad);
}

export function LLVMSetParentCatchSwitch(CatchPad: LLVMValueRef, CatchSwitch: LLVMValueRef): void {
  (bound[605] ??= bind("LLVMSetParentCatchSwitch", "void address address"))(CatchPad, CatchSwitch);
}

export function LLVMBuildAdd(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[606] ??= bind("LLVMBuildAdd", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildNSWAdd(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[607] ??= bind("LLVMBuildNSWAdd", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildNUWAdd(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[608] ??= bind("LLVMBuildNUWAdd", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildFAdd(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[609] ??= bind("LLVMBuildFAdd", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildSub(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[610] ??= bind("LLVMBuildSub", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildNSWSub(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[611] ??= bind("LLVMBuildNSWSub", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildNUWSub(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[612] ??= bind("LLVMBuildNUWSub", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildFSub(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[613] ??= bind("LLVMBuildFSub", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildMul(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[614] ??= bind("LLVMBuildMul", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildNSWMul(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[615] ??= bind("LLVMBuildNSWMul", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildNUWMul(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[616] ??= bind("LLVMBuildNUWMul", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildFMul(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[617] ??= bind("LLVMBuildFMul", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildUDiv(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[618] ??= bind("LLVMBuildUDiv", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildExactUDiv(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[619] ??= bind("LLVMBuildExactUDiv", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildSDiv(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[620] ??= bind("LLVMBuildSDiv", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildExactSDiv(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[621] ??= bind("LLVMBuildExactSDiv", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildFDiv(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[622] ??= bind("LLVMBuildFDiv", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildURem(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[623] ??= bind("LLVMBuildURem", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildSRem(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[624] ??= bind("LLVMBuildSRem", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildFRem(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[625] ??= bind("LLVMBuildFRem", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildShl(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[626] ??= bind("LLVMBuildShl", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildLShr(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[627] ??= bind("LLVMBuildLShr", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildAShr(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[628] ??= bind("LLVMBuildAShr", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildAnd(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[629] ??= bind("LLVMBuildAnd", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildOr(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[630] ??= bind("LLVMBuildOr", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildXor(
  Arg0: LLVMBuilderRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[631] ??= bind("LLVMBuildXor", "address address address address string"))(Arg0, LHS, RHS, Name);
}

export function LLVMBuildBinOp(
  B: LLVMBuilderRef,
  Op: LLVMOpcode,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[632] ??= bind("LLVMBuildBinOp", "address address int32 address address string"))(B, Op, LHS, RHS, Name);
}

export function LLVMBuildNeg(Arg0: LLVMBuilderRef, V: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (bound[633] ??= bind("LLVMBuildNeg", "address address address string"))(Arg0, V, Name);
}

export function LLVMBuildNSWNeg(B: LLVMBuilderRef, V: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (bound[634] ??= bind("LLVMBuildNSWNeg", "address address address string"))(B, V, Name);
}

/** @deprecated */
export function LLVMBuildNUWNeg(B: LLVMBuilderRef, V: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (bound[635] ??= bind("LLVMBuildNUWNeg", "address address address string"))(B, V, Name);
}

export function LLVMBuildFNeg(Arg0: LLVMBuilderRef, V: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (bound[636] ??= bind("LLVMBuildFNeg", "address address address string"))(Arg0, V, Name);
}

export function LLVMBuildNot(Arg0: LLVMBuilderRef, V: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (bound[637] ??= bind("LLVMBuildNot", "address address address string"))(Arg0, V, Name);
}

export function LLVMGetNUW(ArithInst: LLVMValueRef): boolean {
  return (bound[638] ??= bind("LLVMGetNUW", "int32 address"))(ArithInst) !== 0;
}

export function LLVMSetNUW(ArithInst: LLVMValueRef, HasNUW: boolean): void {
  (bound[639] ??= bind("LLVMSetNUW", "void address int32"))(ArithInst, HasNUW ? 1 : 0);
}

export function LLVMGetNSW(ArithInst: LLVMValueRef): boolean {
  return (bound[640] ??= bind("LLVMGetNSW", "int32 address"))(ArithInst) !== 0;
}

export function LLVMSetNSW(ArithInst: LLVMValueRef, HasNSW: boolean): void {
  (bound[641] ??= bind("LLVMSetNSW", "void address int32"))(ArithInst, HasNSW ? 1 : 0);
}

export function LLVMGetExact(DivOrShrInst: LLVMValueRef): boolean {
  return (bound[642] ??= bind("LLVMGetExact", "int32 address"))(DivOrShrInst) !== 0;
}

export function LLVMSetExact(DivOrShrInst: LLVMValueRef, IsExact: boolean): void {
  (bound[643] ??= bind("LLVMSetExact", "void address int32"))(DivOrShrInst, IsExact ? 1 : 0);
}

export function LLVMGetNNeg(NonNegInst: LLVMValueRef): boolean {
  return (bound[644] ??= bind("LLVMGetNNeg", "int32 address"))(NonNegInst) !== 0;
}

export function LLVMSetNNeg(NonNegInst: LLVMValueRef, IsNonNeg: boolean): void {
  (bound[645] ??= bind("LLVMSetNNeg", "void address int32"))(NonNegInst, IsNonNeg ? 1 : 0);
}

export function LLVMGetFastMathFlags(FPMathInst: LLVMValueRef): LLVMFastMathFlags {
  return (bound[646] ??= bind("LLVMGetFastMathFlags", "uint32 address"))(FPMathInst);
}

export function LLVMSetFastMathFlags(FPMathInst: LLVMValueRef, FMF: LLVMFastMathFlags): void {
  (bound[647] ??= bind("LLVMSetFastMathFlags", "void address uint32"))(FPMathInst, FMF);
}

export function LLVMCanValueUseFastMathFlags(Inst: LLVMValueRef): boolean {
  return (bound[648] ??= bind("LLVMCanValueUseFastMathFlags", "int32 address"))(Inst) !== 0;
}

export function LLVMGetIsDisjoint(Inst: LLVMValueRef): boolean {
  return (bound[649] ??= bind("LLVMGetIsDisjoint", "int32 address"))(Inst) !== 0;
}

export function LLVMSetIsDisjoint(Inst: LLVMValueRef, IsDisjoint: boolean): void {
  (bound[650] ??= bind("LLVMSetIsDisjoint", "void address int32"))(Inst, IsDisjoint ? 1 : 0);
}

export function LLVMBuildMalloc(Arg0: LLVMBuilderRef, Ty: LLVMTypeRef, Name: StringArgument): LLVMValueRef {
  return (bound[651] ??= bind("LLVMBuildMalloc", "address address address string"))(Arg0, Ty, Name);
}

export function LLVMBuildArrayMalloc(
  Arg0: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Val: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[652] ??= bind("LLVMBuildArrayMalloc", "address address address address string"))(Arg0, Ty, Val, Name);
}

export function LLVMBuildMemSet(
  B: LLVMBuilderRef,
  Ptr: LLVMValueRef,
  Val: LLVMValueRef,
  Len: LLVMValueRef,
  Align: number,
): LLVMValueRef {
  return (bound[653] ??= bind("LLVMBuildMemSet", "address address address address address uint32"))(
    B,
    Ptr,
    Val,
    Len,
    Align,
  );
}

export function LLVMBuildMemCpy(
  B: LLVMBuilderRef,
  Dst: LLVMValueRef,
  DstAlign: number,
  Src: LLVMValueRef,
  SrcAlign: number,
  Size: LLVMValueRef,
): LLVMValueRef {
  return (bound[654] ??= bind("LLVMBuildMemCpy", "address address address uint32 address uint32 address"))(
    B,
    Dst,
    DstAlign,
    Src,
    SrcAlign,
    Size,
  );
}

export function LLVMBuildMemMove(
  B: LLVMBuilderRef,
  Dst: LLVMValueRef,
  DstAlign: number,
  Src: LLVMValueRef,
  SrcAlign: number,
  Size: LLVMValueRef,
): LLVMValueRef {
  return (bound[655] ??= bind("LLVMBuildMemMove", "address address address uint32 address uint32 address"))(
    B,
    Dst,
    DstAlign,
    Src,
    SrcAlign,
    Size,
  );
}

export function LLVMBuildAlloca(Arg0: LLVMBuilderRef, Ty: LLVMTypeRef, Name: StringArgument): LLVMValueRef {
  return (bound[656] ??= bind("LLVMBuildAlloca", "address address address string"))(Arg0, Ty, Name);
}

export function LLVMBuildArrayAlloca(
  Arg0: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Val: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[657] ??= bind("LLVMBuildArrayAlloca", "address address address address string"))(Arg0, Ty, Val, Name);
}

export function LLVMBuildFree(Arg0: LLVMBuilderRef, PointerVal: LLVMValueRef): LLVMValueRef {
  return (bound[658] ??= bind("LLVMBuildFree", "address address address"))(Arg0, PointerVal);
}

export function LLVMBuildLoad2(
  Arg0: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  PointerVal: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[659] ??= bind("LLVMBuildLoad2", "address address address address string"))(Arg0, Ty, PointerVal, Name);
}

export function LLVMBuildStore(Arg0: LLVMBuilderRef, Val: LLVMValueRef, Ptr: LLVMValueRef): LLVMValueRef {
  return (bound[660] ??= bind("LLVMBuildStore", "address address address address"))(Arg0, Val, Ptr);
}

export function LLVMBuildGEP2(
  B: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Pointer: LLVMValueRef,
  Indices: ArrayArgument<LLVMValueRef>,
  NumIndices: number,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[661] ??= bind("LLVMBuildGEP2", "address address address address address* uint32 string"))(
    B,
    Ty,
    Pointer,
    Indices,
    NumIndices,
    Name,
  );
}

export function LLVMBuildInBoundsGEP2(
  B: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Pointer: LLVMValueRef,
  Indices: ArrayArgument<LLVMValueRef>,
  NumIndices: number,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[662] ??= bind("LLVMBuildInBoundsGEP2", "address address address address address* uint32 string"))(
    B,
    Ty,
    Pointer,
    Indices,
    NumIndices,
    Name,
  );
}

export function LLVMBuildGEPWithNoWrapFlags(
  B: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Pointer: LLVMValueRef,
  Indices: ArrayArgument<LLVMValueRef>,
  NumIndices: number,
  Name: StringArgument,
  NoWrapFlags: LLVMGEPNoWrapFlags,
): LLVMValueRef {
  return (bound[663] ??= bind(
    "LLVMBuildGEPWithNoWrapFlags",
    "address address address address address* uint32 string uint32",
  ))(B, Ty, Pointer, Indices, NumIndices, Name, NoWrapFlags);
}

export function LLVMBuildStructGEP2(
  B: LLVMBuilderRef,
  Ty: LLVMTypeRef,
  Pointer: LLVMValueRef,
  Idx: number,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[664] ??= bind("LLVMBuildStructGEP2", "address address address address uint32 string"))(
    B,
    Ty,
    Pointer,
    Idx,
    Name,
  );
}

export function LLVMBuildGlobalString(B: LLVMBuilderRef, Str: StringArgument, Name: StringArgument): LLVMValueRef {
  return (bound[665] ??= bind("LLVMBuildGlobalString", "address address string string"))(B, Str, Name);
}

export function LLVMBuildGlobalStringPtr(B: LLVMBuilderRef, Str: StringArgument, Name: StringArgument): LLVMValueRef {
  return (bound[666] ??= bind("LLVMBuildGlobalStringPtr", "address address string string"))(B, Str, Name);
}

export function LLVMGetVolatile(Inst: LLVMValueRef): boolean {
  return (bound[667] ??= bind("LLVMGetVolatile", "int32 address"))(Inst) !== 0;
}

export function LLVMSetVolatile(MemoryAccessInst: LLVMValueRef, IsVolatile: boolean): void {
  (bound[668] ??= bind("LLVMSetVolatile", "void address int32"))(MemoryAccessInst, IsVolatile ? 1 : 0);
}

export function LLVMGetWeak(CmpXchgInst: LLVMValueRef): boolean {
  return (bound[669] ??= bind("LLVMGetWeak", "int32 address"))(CmpXchgInst) !== 0;
}

export function LLVMSetWeak(CmpXchgInst: LLVMValueRef, IsWeak: boolean): void {
  (bound[670] ??= bind("LLVMSetWeak", "void address int32"))(CmpXchgInst, IsWeak ? 1 : 0);
}

export function LLVMGetOrdering(MemoryAccessInst: LLVMValueRef): LLVMAtomicOrdering {
  return (bound[671] ??= bind("LLVMGetOrdering", "int32 address"))(MemoryAccessInst);
}

export function LLVMSetOrdering(MemoryAccessInst: LLVMValueRef, Ordering: LLVMAtomicOrdering): void {
  (bound[672] ??= bind("LLVMSetOrdering", "void address int32"))(MemoryAccessInst, Ordering);
}

export function LLVMGetAtomicRMWBinOp(AtomicRMWInst: LLVMValueRef): LLVMAtomicRMWBinOp {
  return (bound[673] ??= bind("LLVMGetAtomicRMWBinOp", "int32 address"))(AtomicRMWInst);
}

export function LLVMSetAtomicRMWBinOp(AtomicRMWInst: LLVMValueRef, BinOp: LLVMAtomicRMWBinOp): void {
  (bound[674] ??= bind("LLVMSetAtomicRMWBinOp", "void address int32"))(AtomicRMWInst, BinOp);
}

export function LLVMBuildTrunc(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[675] ??= bind("LLVMBuildTrunc", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildZExt(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[676] ??= bind("LLVMBuildZExt", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildSExt(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[677] ??= bind("LLVMBuildSExt", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildFPToUI(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[678] ??= bind("LLVMBuildFPToUI", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildFPToSI(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[679] ??= bind("LLVMBuildFPToSI", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildUIToFP(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[680] ??= bind("LLVMBuildUIToFP", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildSIToFP(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[681] ??= bind("LLVMBuildSIToFP", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildFPTrunc(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[682] ??= bind("LLVMBuildFPTrunc", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildFPExt(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[683] ??= bind("LLVMBuildFPExt", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildPtrToInt(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[684] ??= bind("LLVMBuildPtrToInt", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildIntToPtr(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[685] ??= bind("LLVMBuildIntToPtr", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildBitCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[686] ??= bind("LLVMBuildBitCast", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildAddrSpaceCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[687] ??= bind("LLVMBuildAddrSpaceCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

export function LLVMBuildZExtOrBitCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[688] ??= bind("LLVMBuildZExtOrBitCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

export function LLVMBuildSExtOrBitCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[689] ??= bind("LLVMBuildSExtOrBitCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

export function LLVMBuildTruncOrBitCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[690] ??= bind("LLVMBuildTruncOrBitCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

export function LLVMBuildCast(
  B: LLVMBuilderRef,
  Op: LLVMOpcode,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[691] ??= bind("LLVMBuildCast", "address address int32 address address string"))(
    B,
    Op,
    Val,
    DestTy,
    Name,
  );
}

export function LLVMBuildPointerCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[692] ??= bind("LLVMBuildPointerCast", "address address address address string"))(
    Arg0,
    Val,
    DestTy,
    Name,
  );
}

export function LLVMBuildIntCast2(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  IsSigned: boolean,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[693] ??= bind("LLVMBuildIntCast2", "address address address address int32 string"))(
    Arg0,
    Val,
    DestTy,
    IsSigned ? 1 : 0,
    Name,
  );
}

export function LLVMBuildFPCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[694] ??= bind("LLVMBuildFPCast", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMBuildIntCast(
  Arg0: LLVMBuilderRef,
  Val: LLVMValueRef,
  DestTy: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[695] ??= bind("LLVMBuildIntCast", "address address address address string"))(Arg0, Val, DestTy, Name);
}

export function LLVMGetCastOpcode(
  Src: LLVMValueRef,
  SrcIsSigned: boolean,
  DestTy: LLVMTypeRef,
  DestIsSigned: boolean,
): LLVMOpcode {
  return (bound[696] ??= bind("LLVMGetCastOpcode", "int32 address int32 address int32"))(
    Src,
    SrcIsSigned ? 1 : 0,
    DestTy,
    DestIsSigned ? 1 : 0,
  );
}

export function LLVMBuildICmp(
  Arg0: LLVMBuilderRef,
  Op: LLVMIntPredicate,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[697] ??= bind("LLVMBuildICmp", "address address int32 address address string"))(
    Arg0,
    Op,
    LHS,
    RHS,
    Name,
  );
}

export function LLVMBuildFCmp(
  Arg0: LLVMBuilderRef,
  Op: LLVMRealPredicate,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[698] ??= bind("LLVMBuildFCmp", "address address int32 address address string"))(
    Arg0,
    Op,
    LHS,
    RHS,
    Name,
  );
}

export function LLVMBuildPhi(Arg0: LLVMBuilderRef, Ty: LLVMTypeRef, Name: StringArgument): LLVMValueRef {
  return (bound[699] ??= bind("LLVMBuildPhi", "address address address string"))(Arg0, Ty, Name);
}

export function LLVMBuildCall2(
  Arg0: LLVMBuilderRef,
  Arg1: LLVMTypeRef,
  Fn: LLVMValueRef,
  Args: ArrayArgument<LLVMValueRef>,
  NumArgs: number,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[700] ??= bind("LLVMBuildCall2", "address address address address address* uint32 string"))(
    Arg0,
    Arg1,
    Fn,
    Args,
    NumArgs,
    Name,
  );
}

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
  return (bound[701] ??= bind(
    "LLVMBuildCallWithOperandBundles",
    "address address address address address* uint32 address* uint32 string",
  ))(Arg0, Arg1, Fn, Args, NumArgs, Bundles, NumBundles, Name);
}

export function LLVMBuildSelect(
  Arg0: LLVMBuilderRef,
  If: LLVMValueRef,
  Then: LLVMValueRef,
  Else: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[702] ??= bind("LLVMBuildSelect", "address address address address address string"))(
    Arg0,
    If,
    Then,
    Else,
    Name,
  );
}

export function LLVMBuildVAArg(
  Arg0: LLVMBuilderRef,
  List: LLVMValueRef,
  Ty: LLVMTypeRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[703] ??= bind("LLVMBuildVAArg", "address address address address string"))(Arg0, List, Ty, Name);
}

export function LLVMBuildExtractElement(
  Arg0: LLVMBuilderRef,
  VecVal: LLVMValueRef,
  Index: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[704] ??= bind("LLVMBuildExtractElement", "address address address address string"))(
    Arg0,
    VecVal,
    Index,
    Name,
  );
}

export function LLVMBuildInsertElement(
  Arg0: LLVMBuilderRef,
  VecVal: LLVMValueRef,
  EltVal: LLVMValueRef,
  Index: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[705] ??= bind("LLVMBuildInsertElement", "address address address address address string"))(
    Arg0,
    VecVal,
    EltVal,
    Index,
    Name,
  );
}

export function LLVMBuildShuffleVector(
  Arg0: LLVMBuilderRef,
  V1: LLVMValueRef,
  V2: LLVMValueRef,
  Mask: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[706] ??= bind("LLVMBuildShuffleVector", "address address address address address string"))(
    Arg0,
    V1,
    V2,
    Mask,
    Name,
  );
}

export function LLVMBuildExtractValue(
  Arg0: LLVMBuilderRef,
  AggVal: LLVMValueRef,
  Index: number,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[707] ??= bind("LLVMBuildExtractValue", "address address address uint32 string"))(
    Arg0,
    AggVal,
    Index,
    Name,
  );
}

export function LLVMBuildInsertValue(
  Arg0: LLVMBuilderRef,
  AggVal: LLVMValueRef,
  EltVal: LLVMValueRef,
  Index: number,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[708] ??= bind("LLVMBuildInsertValue", "address address address address uint32 string"))(
    Arg0,
    AggVal,
    EltVal,
    Index,
    Name,
  );
}

export function LLVMBuildFreeze(Arg0: LLVMBuilderRef, Val: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (bound[709] ??= bind("LLVMBuildFreeze", "address address address string"))(Arg0, Val, Name);
}

export function LLVMBuildIsNull(Arg0: LLVMBuilderRef, Val: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (bound[710] ??= bind("LLVMBuildIsNull", "address address address string"))(Arg0, Val, Name);
}

export function LLVMBuildIsNotNull(Arg0: LLVMBuilderRef, Val: LLVMValueRef, Name: StringArgument): LLVMValueRef {
  return (bound[711] ??= bind("LLVMBuildIsNotNull", "address address address string"))(Arg0, Val, Name);
}

export function LLVMBuildPtrDiff2(
  Arg0: LLVMBuilderRef,
  ElemTy: LLVMTypeRef,
  LHS: LLVMValueRef,
  RHS: LLVMValueRef,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[712] ??= bind("LLVMBuildPtrDiff2", "address address address address address string"))(
    Arg0,
    ElemTy,
    LHS,
    RHS,
    Name,
  );
}

export function LLVMBuildFence(
  B: LLVMBuilderRef,
  ordering: LLVMAtomicOrdering,
  singleThread: boolean,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[713] ??= bind("LLVMBuildFence", "address address int32 int32 string"))(
    B,
    ordering,
    singleThread ? 1 : 0,
    Name,
  );
}

export function LLVMBuildAtomicRMW(
  B: LLVMBuilderRef,
  op: LLVMAtomicRMWBinOp,
  PTR: LLVMValueRef,
  Val: LLVMValueRef,
  ordering: LLVMAtomicOrdering,
  singleThread: boolean,
): LLVMValueRef {
  return (bound[714] ??= bind("LLVMBuildAtomicRMW", "address address int32 address address int32 int32"))(
    B,
    op,
    PTR,
    Val,
    ordering,
    singleThread ? 1 : 0,
  );
}

export function LLVMBuildAtomicCmpXchg(
  B: LLVMBuilderRef,
  Ptr: LLVMValueRef,
  Cmp: LLVMValueRef,
  New: LLVMValueRef,
  SuccessOrdering: LLVMAtomicOrdering,
  FailureOrdering: LLVMAtomicOrdering,
  SingleThread: boolean,
): LLVMValueRef {
  return (bound[715] ??= bind("LLVMBuildAtomicCmpXchg", "address address address address address int32 int32 int32"))(
    B,
    Ptr,
    Cmp,
    New,
    SuccessOrdering,
    FailureOrdering,
    SingleThread ? 1 : 0,
  );
}

export function LLVMGetNumMaskElements(ShuffleVectorInst: LLVMValueRef): number {
  return (bound[716] ??= bind("LLVMGetNumMaskElements", "uint32 address"))(ShuffleVectorInst);
}

export function LLVMGetUndefMaskElem(): number {
  return (bound[717] ??= bind("LLVMGetUndefMaskElem", "int32"))();
}

export function LLVMGetMaskValue(ShuffleVectorInst: LLVMValueRef, Elt: number): number {
  return (bound[718] ??= bind("LLVMGetMaskValue", "int32 address uint32"))(ShuffleVectorInst, Elt);
}

export function LLVMIsAtomicSingleThread(AtomicInst: LLVMValueRef): boolean {
  return (bound[719] ??= bind("LLVMIsAtomicSingleThread", "int32 address"))(AtomicInst) !== 0;
}

export function LLVMSetAtomicSingleThread(AtomicInst: LLVMValueRef, SingleThread: boolean): void {
  (bound[720] ??= bind("LLVMSetAtomicSingleThread", "void address int32"))(AtomicInst, SingleThread ? 1 : 0);
}

export function LLVMGetCmpXchgSuccessOrdering(CmpXchgInst: LLVMValueRef): LLVMAtomicOrdering {
  return (bound[721] ??= bind("LLVMGetCmpXchgSuccessOrdering", "int32 address"))(CmpXchgInst);
}

export function LLVMSetCmpXchgSuccessOrdering(CmpXchgInst: LLVMValueRef, Ordering: LLVMAtomicOrdering): void {
  (bound[722] ??= bind("LLVMSetCmpXchgSuccessOrdering", "void address int32"))(CmpXchgInst, Ordering);
}

export function LLVMGetCmpXchgFailureOrdering(CmpXchgInst: LLVMValueRef): LLVMAtomicOrdering {
  return (bound[723] ??= bind("LLVMGetCmpXchgFailureOrdering", "int32 address"))(CmpXchgInst);
}

export function LLVMSetCmpXchgFailureOrdering(CmpXchgInst: LLVMValueRef, Ordering: LLVMAtomicOrdering): void {
  (bound[724] ??= bind("LLVMSetCmpXchgFailureOrdering", "void address int32"))(CmpXchgInst, Ordering);
}

export function LLVMCreateModuleProviderForExistingModule(M: LLVMModuleRef): LLVMModuleProviderRef {
  return (bound[725] ??= bind("LLVMCreateModuleProviderForExistingModule", "address address"))(M);
}

export function LLVMDisposeModuleProvider(M: LLVMModuleProviderRef): void {
  (bound[726] ??= bind("LLVMDisposeModuleProvider", "void address"))(M);
}

export function LLVMCreateMemoryBufferWithContentsOfFile(
  Path: StringArgument,
  OutMemBuf: ArrayArgument<LLVMMemoryBufferRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (bound[727] ??= bind("LLVMCreateMemoryBufferWithContentsOfFile", "int32 string address* address*"))(
      Path,
      OutMemBuf,
      OutMessage,
    ) !== 0
  );
}

export function LLVMCreateMemoryBufferWithSTDIN(
  OutMemBuf: ArrayArgument<LLVMMemoryBufferRef>,
  OutMessage: ArrayArgument<Address>,
): boolean {
  return (
    (bound[728] ??= bind("LLVMCreateMemoryBufferWithSTDIN", "int32 address* address*"))(OutMemBuf, OutMessage) !== 0
  );
}

export function LLVMCreateMemoryBufferWithMemoryRange(
  InputData: StringArgument,
  InputDataLength: number,
  BufferName: StringArgument,
  RequiresNullTerminator: boolean,
): LLVMMemoryBufferRef {
  return (bound[729] ??= bind("LLVMCreateMemoryBufferWithMemoryRange", "address string address string int32"))(
    InputData,
    InputDataLength,
    BufferName,
    RequiresNullTerminator ? 1 : 0,
  );
}

export function LLVMCreateMemoryBufferWithMemoryRangeCopy(
  InputData: StringArgument,
  InputDataLength: number,
  BufferName: StringArgument,
): LLVMMemoryBufferRef {
  return (bound[730] ??= bind("LLVMCreateMemoryBufferWithMemoryRangeCopy", "address string address string"))(
    InputData,
    InputDataLength,
    BufferName,
  );
}

export function LLVMGetBufferStart(MemBuf: LLVMMemoryBufferRef): Address {
  return (bound[731] ??= bind("LLVMGetBufferStart", "address address"))(MemBuf);
}

export function LLVMGetBufferSize(MemBuf: LLVMMemoryBufferRef): number {
  return (bound[732] ??= bind("LLVMGetBufferSize", "address address"))(MemBuf);
}

export function LLVMDisposeMemoryBuffer(MemBuf: LLVMMemoryBufferRef): void {
  (bound[733] ??= bind("LLVMDisposeMemoryBuffer", "void address"))(MemBuf);
}

export function LLVMCreatePassManager(): LLVMPassManagerRef {
  return (bound[734] ??= bind("LLVMCreatePassManager", "address"))();
}

export function LLVMCreateFunctionPassManagerForModule(M: LLVMModuleRef): LLVMPassManagerRef {
  return (bound[735] ??= bind("LLVMCreateFunctionPassManagerForModule", "address address"))(M);
}

export function LLVMCreateFunctionPassManager(MP: LLVMModuleProviderRef): LLVMPassManagerRef {
  return (bound[736] ??= bind("LLVMCreateFunctionPassManager", "address address"))(MP);
}

export function LLVMRunPassManager(PM: LLVMPassManagerRef, M: LLVMModuleRef): boolean {
  return (bound[737] ??= bind("LLVMRunPassManager", "int32 address address"))(PM, M) !== 0;
}

export function LLVMInitializeFunctionPassManager(FPM: LLVMPassManagerRef): boolean {
  return (bound[738] ??= bind("LLVMInitializeFunctionPassManager", "int32 address"))(FPM) !== 0;
}

export function LLVMRunFunctionPassManager(FPM: LLVMPassManagerRef, F: LLVMValueRef): boolean {
  return (bound[739] ??= bind("LLVMRunFunctionPassManager", "int32 address address"))(FPM, F) !== 0;
}

export function LLVMFinalizeFunctionPassManager(FPM: LLVMPassManagerRef): boolean {
  return (bound[740] ??= bind("LLVMFinalizeFunctionPassManager", "int32 address"))(FPM) !== 0;
}

export function LLVMDisposePassManager(PM: LLVMPassManagerRef): void {
  (bound[741] ??= bind("LLVMDisposePassManager", "void address"))(PM);
}

export function LLVMStartMultithreaded(): boolean {
  return (bound[742] ??= bind("LLVMStartMultithreaded", "int32"))() !== 0;
}

export function LLVMStopMultithreaded(): void {
  (bound[743] ??= bind("LLVMStopMultithreaded", "void"))();
}

export function LLVMIsMultithreaded(): boolean {
  return (bound[744] ??= bind("LLVMIsMultithreaded", "int32"))() !== 0;
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetSyncScopeID(C: LLVMContextRef, Name: StringArgument, SLen: number): number {
  return (bound[745] ??= bind("LLVMGetSyncScopeID", "uint32 address string address", [20, 21, 22, 23]))(C, Name, SLen);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetNamedFunctionWithLength(M: LLVMModuleRef, Name: StringArgument, Length: number): LLVMValueRef {
  return (bound[746] ??= bind("LLVMGetNamedFunctionWithLength", "address address string address", [20, 21, 22, 23]))(
    M,
    Name,
    Length,
  );
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetValueContext(Val: LLVMValueRef): LLVMContextRef {
  return (bound[747] ??= bind("LLVMGetValueContext", "address address", [20, 21, 22, 23]))(Val);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetNamedGlobalWithLength(M: LLVMModuleRef, Name: StringArgument, Length: number): LLVMValueRef {
  return (bound[748] ??= bind("LLVMGetNamedGlobalWithLength", "address address string address", [20, 21, 22, 23]))(
    M,
    Name,
    Length,
  );
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetFirstDbgRecord(Inst: LLVMValueRef): LLVMDbgRecordRef {
  return (bound[749] ??= bind("LLVMGetFirstDbgRecord", "address address", [20, 21, 22, 23]))(Inst);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetLastDbgRecord(Inst: LLVMValueRef): LLVMDbgRecordRef {
  return (bound[750] ??= bind("LLVMGetLastDbgRecord", "address address", [20, 21, 22, 23]))(Inst);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetNextDbgRecord(DbgRecord: LLVMDbgRecordRef): LLVMDbgRecordRef {
  return (bound[751] ??= bind("LLVMGetNextDbgRecord", "address address", [20, 21, 22, 23]))(DbgRecord);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetPreviousDbgRecord(DbgRecord: LLVMDbgRecordRef): LLVMDbgRecordRef {
  return (bound[752] ??= bind("LLVMGetPreviousDbgRecord", "address address", [20, 21, 22, 23]))(DbgRecord);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetBuilderContext(Builder: LLVMBuilderRef): LLVMContextRef {
  return (bound[753] ??= bind("LLVMGetBuilderContext", "address address", [20, 21, 22, 23]))(Builder);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMBuildFenceSyncScope(
  B: LLVMBuilderRef,
  ordering: LLVMAtomicOrdering,
  SSID: number,
  Name: StringArgument,
): LLVMValueRef {
  return (bound[754] ??= bind("LLVMBuildFenceSyncScope", "address address int32 uint32 string", [20, 21, 22, 23]))(
    B,
    ordering,
    SSID,
    Name,
  );
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMBuildAtomicRMWSyncScope(
  B: LLVMBuilderRef,
  op: LLVMAtomicRMWBinOp,
  PTR: LLVMValueRef,
  Val: LLVMValueRef,
  ordering: LLVMAtomicOrdering,
  SSID: number,
): LLVMValueRef {
  return (bound[755] ??= bind(
    "LLVMBuildAtomicRMWSyncScope",
    "address address int32 address address int32 uint32",
    [20, 21, 22, 23],
  ))(B, op, PTR, Val, ordering, SSID);
}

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
  return (bound[756] ??= bind(
    "LLVMBuildAtomicCmpXchgSyncScope",
    "address address address address address int32 int32 uint32",
    [20, 21, 22, 23],
  ))(B, Ptr, Cmp, New, SuccessOrdering, FailureOrdering, SSID);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMIsAtomic(Inst: LLVMValueRef): boolean {
  return (bound[757] ??= bind("LLVMIsAtomic", "int32 address", [20, 21, 22, 23]))(Inst) !== 0;
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMGetAtomicSyncScopeID(AtomicInst: LLVMValueRef): number {
  return (bound[758] ??= bind("LLVMGetAtomicSyncScopeID", "uint32 address", [20, 21, 22, 23]))(AtomicInst);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMSetAtomicSyncScopeID(AtomicInst: LLVMValueRef, SSID: number): void {
  (bound[759] ??= bind("LLVMSetAtomicSyncScopeID", "void address uint32", [20, 21, 22, 23]))(AtomicInst, SSID);
}

/** Only in LLVM 21, 22, 23. */
export function LLVMGetRawDataValues(c: LLVMValueRef, SizeInBytes: ArrayArgument<number>): Address {
  return (bound[760] ??= bind("LLVMGetRawDataValues", "address address address*", [21, 22, 23]))(c, SizeInBytes);
}

/** Only in LLVM 21, 22, 23. */
export function LLVMConstDataArray(ElementTy: LLVMTypeRef, Data: StringArgument, SizeInBytes: number): LLVMValueRef {
  return (bound[761] ??= bind("LLVMConstDataArray", "address address string address", [21, 22, 23]))(
    ElementTy,
    Data,
    SizeInBytes,
  );
}

/** Only in LLVM 21, 22, 23. */
export function LLVMGetICmpSameSign(Inst: LLVMValueRef): boolean {
  return (bound[762] ??= bind("LLVMGetICmpSameSign", "int32 address", [21, 22, 23]))(Inst) !== 0;
}

/** Only in LLVM 21, 22, 23. */
export function LLVMSetICmpSameSign(Inst: LLVMValueRef, SameSign: boolean): void {
  (bound[763] ??= bind("LLVMSetICmpSameSign", "void address int32", [21, 22, 23]))(Inst, SameSign ? 1 : 0);
}

/** Only in LLVM 22, 23. */
export function LLVMGetOrInsertFunction(
  M: LLVMModuleRef,
  Name: StringArgument,
  NameLen: number,
  FunctionTy: LLVMTypeRef,
): LLVMValueRef {
  return (bound[764] ??= bind("LLVMGetOrInsertFunction", "address address string address address", [22, 23]))(
    M,
    Name,
    NameLen,
    FunctionTy,
  );
}

/** Only in LLVM 22, 23. */
export function LLVMConstFPFromBits(Ty: LLVMTypeRef, N: ArrayArgument<number | bigint>): LLVMValueRef {
  return (bound[765] ??= bind("LLVMConstFPFromBits", "address address uint64[]", [22, 23]))(Ty, N);
}

/** Only in LLVM 22, 23. */
export function LLVMGlobalAddMetadata(Global: LLVMValueRef, Kind: number, MD: LLVMMetadataRef): void {
  (bound[766] ??= bind("LLVMGlobalAddMetadata", "void address uint32 address", [22, 23]))(Global, Kind, MD);
}

/** Only in LLVM 22, 23. */
export function LLVMGlobalAddDebugInfo(Global: LLVMValueRef, GVE: LLVMMetadataRef): void {
  (bound[767] ??= bind("LLVMGlobalAddDebugInfo", "void address address", [22, 23]))(Global, GVE);
}

/** Only in LLVM 22, 23. */
export function LLVMDbgRecordGetDebugLoc(Rec: LLVMDbgRecordRef): LLVMMetadataRef {
  return (bound[768] ??= bind("LLVMDbgRecordGetDebugLoc", "address address", [22, 23]))(Rec);
}

/** Only in LLVM 22, 23. */
export function LLVMDbgRecordGetKind(Rec: LLVMDbgRecordRef): LLVMDbgRecordKind {
  return (bound[769] ??= bind("LLVMDbgRecordGetKind", "int32 address", [22, 23]))(Rec);
}

/** Only in LLVM 22, 23. */
export function LLVMDbgVariableRecordGetValue(Rec: LLVMDbgRecordRef, OpIdx: number): LLVMValueRef {
  return (bound[770] ??= bind("LLVMDbgVariableRecordGetValue", "address address uint32", [22, 23]))(Rec, OpIdx);
}

/** Only in LLVM 22, 23. */
export function LLVMDbgVariableRecordGetVariable(Rec: LLVMDbgRecordRef): LLVMMetadataRef {
  return (bound[771] ??= bind("LLVMDbgVariableRecordGetVariable", "address address", [22, 23]))(Rec);
}

/** Only in LLVM 22, 23. */
export function LLVMDbgVariableRecordGetExpression(Rec: LLVMDbgRecordRef): LLVMMetadataRef {
  return (bound[772] ??= bind("LLVMDbgVariableRecordGetExpression", "address address", [22, 23]))(Rec);
}

/** Only in LLVM 22, 23. */
export function LLVMGetSwitchCaseValue(SwitchInstr: LLVMValueRef, i: number): LLVMValueRef {
  return (bound[773] ??= bind("LLVMGetSwitchCaseValue", "address address uint32", [22, 23]))(SwitchInstr, i);
}

/** Only in LLVM 22, 23. */
export function LLVMSetSwitchCaseValue(SwitchInstr: LLVMValueRef, i: number, CaseValue: LLVMValueRef): void {
  (bound[774] ??= bind("LLVMSetSwitchCaseValue", "void address uint32 address", [22, 23]))(SwitchInstr, i, CaseValue);
}

/** Only in LLVM 23. */
export function LLVMByteTypeInContext(C: LLVMContextRef, NumBits: number): LLVMTypeRef {
  return (bound[775] ??= bind("LLVMByteTypeInContext", "address address uint32", [23]))(C, NumBits);
}

/** Only in LLVM 23. */
export function LLVMGetByteTypeWidth(ByteTy: LLVMTypeRef): number {
  return (bound[776] ??= bind("LLVMGetByteTypeWidth", "uint32 address", [23]))(ByteTy);
}

/** Only in LLVM 23. */
export function LLVMConstByte(ByteTy: LLVMTypeRef, N: number | bigint): LLVMValueRef {
  return (bound[777] ??= bind("LLVMConstByte", "address address uint64", [23]))(ByteTy, N);
}

/** Only in LLVM 23. */
export function LLVMConstByteOfArbitraryPrecision(
  ByteTy: LLVMTypeRef,
  NumWords: number,
  Words: ArrayArgument<number | bigint>,
): LLVMValueRef {
  return (bound[778] ??= bind("LLVMConstByteOfArbitraryPrecision", "address address uint32 uint64[]", [23]))(
    ByteTy,
    NumWords,
    Words,
  );
}

/** Only in LLVM 23. */
export function LLVMConstByteOfStringAndSize(
  ByteTy: LLVMTypeRef,
  Text: StringArgument,
  SLen: number,
  Radix: number,
): LLVMValueRef {
  return (bound[779] ??= bind("LLVMConstByteOfStringAndSize", "address address string address uint8", [23]))(
    ByteTy,
    Text,
    SLen,
    Radix,
  );
}

/** Only in LLVM 23. */
export function LLVMConstByteGetZExtValue(ConstantVal: LLVMValueRef): bigint {
  return BigInt((bound[780] ??= bind("LLVMConstByteGetZExtValue", "uint64 address", [23]))(ConstantVal));
}

/** Only in LLVM 23. */
export function LLVMConstByteGetSExtValue(ConstantVal: LLVMValueRef): bigint {
  return BigInt((bound[781] ??= bind("LLVMConstByteGetSExtValue", "int64 address", [23]))(ConstantVal));
}

/** Only in LLVM 23. */
export function LLVMIsAConstantByte(Val: LLVMValueRef): LLVMValueRef {
  return (bound[782] ??= bind("LLVMIsAConstantByte", "address address", [23]))(Val);
}

/** Only in LLVM 23. */
export function LLVMIsAUncondBrInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[783] ??= bind("LLVMIsAUncondBrInst", "address address", [23]))(Val);
}

/** Only in LLVM 23. */
export function LLVMIsACondBrInst(Val: LLVMValueRef): LLVMValueRef {
  return (bound[784] ??= bind("LLVMIsACondBrInst", "address address", [23]))(Val);
}

/** Only in LLVM 23. */
export function LLVMCreateDenormalFPEnvAttribute(
  C: LLVMContextRef,
  DefaultModeOutput: LLVMDenormalModeKind,
  DefaultModeInput: LLVMDenormalModeKind,
  FloatModeOutput: LLVMDenormalModeKind,
  FloatModeInput: LLVMDenormalModeKind,
): LLVMAttributeRef {
  return (bound[785] ??= bind("LLVMCreateDenormalFPEnvAttribute", "address address int32 int32 int32 int32", [23]))(
    C,
    DefaultModeOutput,
    DefaultModeInput,
    FloatModeOutput,
    FloatModeInput,
  );
}
