// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type {
  LLVMContextRef,
  LLVMModuleRef,
  LLVMValueRef,
  LLVMBasicBlockRef,
  LLVMMetadataRef,
  LLVMDIBuilderRef,
  LLVMDbgRecordRef,
} from "./types.js";
import type {
  LLVMDIFlags,
  LLVMDWARFSourceLanguage,
  LLVMDWARFEmissionKind,
  LLVMMetadataKind,
  LLVMDWARFMacinfoRecordType,
  LLVMChecksumKind,
} from "./enums.js";

const bound = slots(100);

export function LLVMDebugMetadataVersion(): number {
  return (bound[0] ??= bind("LLVMDebugMetadataVersion", "uint32"))();
}

export function LLVMGetModuleDebugMetadataVersion(Module: LLVMModuleRef): number {
  return (bound[1] ??= bind("LLVMGetModuleDebugMetadataVersion", "uint32 address"))(Module);
}

export function LLVMStripModuleDebugInfo(Module: LLVMModuleRef): boolean {
  return (bound[2] ??= bind("LLVMStripModuleDebugInfo", "int32 address"))(Module) !== 0;
}

export function LLVMCreateDIBuilderDisallowUnresolved(M: LLVMModuleRef): LLVMDIBuilderRef {
  return (bound[3] ??= bind("LLVMCreateDIBuilderDisallowUnresolved", "address address"))(M);
}

export function LLVMCreateDIBuilder(M: LLVMModuleRef): LLVMDIBuilderRef {
  return (bound[4] ??= bind("LLVMCreateDIBuilder", "address address"))(M);
}

export function LLVMDisposeDIBuilder(Builder: LLVMDIBuilderRef): void {
  (bound[5] ??= bind("LLVMDisposeDIBuilder", "void address"))(Builder);
}

export function LLVMDIBuilderFinalize(Builder: LLVMDIBuilderRef): void {
  (bound[6] ??= bind("LLVMDIBuilderFinalize", "void address"))(Builder);
}

export function LLVMDIBuilderFinalizeSubprogram(Builder: LLVMDIBuilderRef, Subprogram: LLVMMetadataRef): void {
  (bound[7] ??= bind("LLVMDIBuilderFinalizeSubprogram", "void address address"))(Builder, Subprogram);
}

export function LLVMDIBuilderCreateCompileUnit(
  Builder: LLVMDIBuilderRef,
  Lang: LLVMDWARFSourceLanguage,
  FileRef: LLVMMetadataRef,
  Producer: StringArgument,
  ProducerLen: number,
  isOptimized: boolean,
  Flags: StringArgument,
  FlagsLen: number,
  RuntimeVer: number,
  SplitName: StringArgument,
  SplitNameLen: number,
  Kind: LLVMDWARFEmissionKind,
  DWOId: number,
  SplitDebugInlining: boolean,
  DebugInfoForProfiling: boolean,
  SysRoot: StringArgument,
  SysRootLen: number,
  SDK: StringArgument,
  SDKLen: number,
): LLVMMetadataRef {
  return (bound[8] ??= bind(
    "LLVMDIBuilderCreateCompileUnit",
    "address address int32 address string address int32 string address uint32 string address int32 uint32 int32 int32 string address string address",
  ))(
    Builder,
    Lang,
    FileRef,
    Producer,
    ProducerLen,
    isOptimized ? 1 : 0,
    Flags,
    FlagsLen,
    RuntimeVer,
    SplitName,
    SplitNameLen,
    Kind,
    DWOId,
    SplitDebugInlining ? 1 : 0,
    DebugInfoForProfiling ? 1 : 0,
    SysRoot,
    SysRootLen,
    SDK,
    SDKLen,
  );
}

export function LLVMDIBuilderCreateFile(
  Builder: LLVMDIBuilderRef,
  Filename: StringArgument,
  FilenameLen: number,
  Directory: StringArgument,
  DirectoryLen: number,
): LLVMMetadataRef {
  return (bound[9] ??= bind("LLVMDIBuilderCreateFile", "address address string address string address"))(
    Builder,
    Filename,
    FilenameLen,
    Directory,
    DirectoryLen,
  );
}

export function LLVMDIBuilderCreateModule(
  Builder: LLVMDIBuilderRef,
  ParentScope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  ConfigMacros: StringArgument,
  ConfigMacrosLen: number,
  IncludePath: StringArgument,
  IncludePathLen: number,
  APINotesFile: StringArgument,
  APINotesFileLen: number,
): LLVMMetadataRef {
  return (bound[10] ??= bind(
    "LLVMDIBuilderCreateModule",
    "address address address string address string address string address string address",
  ))(
    Builder,
    ParentScope,
    Name,
    NameLen,
    ConfigMacros,
    ConfigMacrosLen,
    IncludePath,
    IncludePathLen,
    APINotesFile,
    APINotesFileLen,
  );
}

export function LLVMDIBuilderCreateNameSpace(
  Builder: LLVMDIBuilderRef,
  ParentScope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  ExportSymbols: boolean,
): LLVMMetadataRef {
  return (bound[11] ??= bind("LLVMDIBuilderCreateNameSpace", "address address address string address int32"))(
    Builder,
    ParentScope,
    Name,
    NameLen,
    ExportSymbols ? 1 : 0,
  );
}

export function LLVMDIBuilderCreateFunction(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  LinkageName: StringArgument,
  LinkageNameLen: number,
  File: LLVMMetadataRef,
  LineNo: number,
  Ty: LLVMMetadataRef,
  IsLocalToUnit: boolean,
  IsDefinition: boolean,
  ScopeLine: number,
  Flags: LLVMDIFlags,
  IsOptimized: boolean,
): LLVMMetadataRef {
  return (bound[12] ??= bind(
    "LLVMDIBuilderCreateFunction",
    "address address address string address string address address uint32 address int32 int32 uint32 int32 int32",
  ))(
    Builder,
    Scope,
    Name,
    NameLen,
    LinkageName,
    LinkageNameLen,
    File,
    LineNo,
    Ty,
    IsLocalToUnit ? 1 : 0,
    IsDefinition ? 1 : 0,
    ScopeLine,
    Flags,
    IsOptimized ? 1 : 0,
  );
}

export function LLVMDIBuilderCreateLexicalBlock(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Line: number,
  Column: number,
): LLVMMetadataRef {
  return (bound[13] ??= bind("LLVMDIBuilderCreateLexicalBlock", "address address address address uint32 uint32"))(
    Builder,
    Scope,
    File,
    Line,
    Column,
  );
}

export function LLVMDIBuilderCreateLexicalBlockFile(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Discriminator: number,
): LLVMMetadataRef {
  return (bound[14] ??= bind("LLVMDIBuilderCreateLexicalBlockFile", "address address address address uint32"))(
    Builder,
    Scope,
    File,
    Discriminator,
  );
}

export function LLVMDIBuilderCreateImportedModuleFromNamespace(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  NS: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Line: number,
): LLVMMetadataRef {
  return (bound[15] ??= bind(
    "LLVMDIBuilderCreateImportedModuleFromNamespace",
    "address address address address address uint32",
  ))(Builder, Scope, NS, File, Line);
}

export function LLVMDIBuilderCreateImportedModuleFromAlias(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  ImportedEntity: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Line: number,
  Elements: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): LLVMMetadataRef {
  return (bound[16] ??= bind(
    "LLVMDIBuilderCreateImportedModuleFromAlias",
    "address address address address address uint32 address* uint32",
  ))(Builder, Scope, ImportedEntity, File, Line, Elements, NumElements);
}

export function LLVMDIBuilderCreateImportedModuleFromModule(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  M: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Line: number,
  Elements: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): LLVMMetadataRef {
  return (bound[17] ??= bind(
    "LLVMDIBuilderCreateImportedModuleFromModule",
    "address address address address address uint32 address* uint32",
  ))(Builder, Scope, M, File, Line, Elements, NumElements);
}

export function LLVMDIBuilderCreateImportedDeclaration(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Decl: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Line: number,
  Name: StringArgument,
  NameLen: number,
  Elements: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): LLVMMetadataRef {
  return (bound[18] ??= bind(
    "LLVMDIBuilderCreateImportedDeclaration",
    "address address address address address uint32 string address address* uint32",
  ))(Builder, Scope, Decl, File, Line, Name, NameLen, Elements, NumElements);
}

export function LLVMDIBuilderCreateDebugLocation(
  Ctx: LLVMContextRef,
  Line: number,
  Column: number,
  Scope: LLVMMetadataRef,
  InlinedAt: LLVMMetadataRef,
): LLVMMetadataRef {
  return (bound[19] ??= bind("LLVMDIBuilderCreateDebugLocation", "address address uint32 uint32 address address"))(
    Ctx,
    Line,
    Column,
    Scope,
    InlinedAt,
  );
}

export function LLVMDILocationGetLine(Location: LLVMMetadataRef): number {
  return (bound[20] ??= bind("LLVMDILocationGetLine", "uint32 address"))(Location);
}

export function LLVMDILocationGetColumn(Location: LLVMMetadataRef): number {
  return (bound[21] ??= bind("LLVMDILocationGetColumn", "uint32 address"))(Location);
}

export function LLVMDILocationGetScope(Location: LLVMMetadataRef): LLVMMetadataRef {
  return (bound[22] ??= bind("LLVMDILocationGetScope", "address address"))(Location);
}

export function LLVMDILocationGetInlinedAt(Location: LLVMMetadataRef): LLVMMetadataRef {
  return (bound[23] ??= bind("LLVMDILocationGetInlinedAt", "address address"))(Location);
}

export function LLVMDIScopeGetFile(Scope: LLVMMetadataRef): LLVMMetadataRef {
  return (bound[24] ??= bind("LLVMDIScopeGetFile", "address address"))(Scope);
}

export function LLVMDIFileGetDirectory(File: LLVMMetadataRef, Len: ArrayArgument<number>): Address {
  return (bound[25] ??= bind("LLVMDIFileGetDirectory", "address address uint32*"))(File, Len);
}

export function LLVMDIFileGetFilename(File: LLVMMetadataRef, Len: ArrayArgument<number>): Address {
  return (bound[26] ??= bind("LLVMDIFileGetFilename", "address address uint32*"))(File, Len);
}

export function LLVMDIFileGetSource(File: LLVMMetadataRef, Len: ArrayArgument<number>): Address {
  return (bound[27] ??= bind("LLVMDIFileGetSource", "address address uint32*"))(File, Len);
}

export function LLVMDIBuilderGetOrCreateTypeArray(
  Builder: LLVMDIBuilderRef,
  Data: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): LLVMMetadataRef {
  return (bound[28] ??= bind("LLVMDIBuilderGetOrCreateTypeArray", "address address address* address"))(
    Builder,
    Data,
    NumElements,
  );
}

export function LLVMDIBuilderCreateSubroutineType(
  Builder: LLVMDIBuilderRef,
  File: LLVMMetadataRef,
  ParameterTypes: ArrayArgument<LLVMMetadataRef>,
  NumParameterTypes: number,
  Flags: LLVMDIFlags,
): LLVMMetadataRef {
  return (bound[29] ??= bind("LLVMDIBuilderCreateSubroutineType", "address address address address* uint32 int32"))(
    Builder,
    File,
    ParameterTypes,
    NumParameterTypes,
    Flags,
  );
}

export function LLVMDIBuilderCreateMacro(
  Builder: LLVMDIBuilderRef,
  ParentMacroFile: LLVMMetadataRef,
  Line: number,
  RecordType: LLVMDWARFMacinfoRecordType,
  Name: StringArgument,
  NameLen: number,
  Value: StringArgument,
  ValueLen: number,
): LLVMMetadataRef {
  return (bound[30] ??= bind(
    "LLVMDIBuilderCreateMacro",
    "address address address uint32 int32 string address string address",
  ))(Builder, ParentMacroFile, Line, RecordType, Name, NameLen, Value, ValueLen);
}

export function LLVMDIBuilderCreateTempMacroFile(
  Builder: LLVMDIBuilderRef,
  ParentMacroFile: LLVMMetadataRef,
  Line: number,
  File: LLVMMetadataRef,
): LLVMMetadataRef {
  return (bound[31] ??= bind("LLVMDIBuilderCreateTempMacroFile", "address address address uint32 address"))(
    Builder,
    ParentMacroFile,
    Line,
    File,
  );
}

export function LLVMDIBuilderCreateEnumerator(
  Builder: LLVMDIBuilderRef,
  Name: StringArgument,
  NameLen: number,
  Value: number | bigint,
  IsUnsigned: boolean,
): LLVMMetadataRef {
  return (bound[32] ??= bind("LLVMDIBuilderCreateEnumerator", "address address string address int64 int32"))(
    Builder,
    Name,
    NameLen,
    Value,
    IsUnsigned ? 1 : 0,
  );
}

export function LLVMDIBuilderCreateEnumerationType(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNumber: number,
  SizeInBits: number | bigint,
  AlignInBits: number,
  Elements: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
  ClassTy: LLVMMetadataRef,
): LLVMMetadataRef {
  return (bound[33] ??= bind(
    "LLVMDIBuilderCreateEnumerationType",
    "address address address string address address uint32 uint64 uint32 address* uint32 address",
  ))(Builder, Scope, Name, NameLen, File, LineNumber, SizeInBits, AlignInBits, Elements, NumElements, ClassTy);
}

export function LLVMDIBuilderCreateUnionType(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNumber: number,
  SizeInBits: number | bigint,
  AlignInBits: number,
  Flags: LLVMDIFlags,
  Elements: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
  RunTimeLang: number,
  UniqueId: StringArgument,
  UniqueIdLen: number,
): LLVMMetadataRef {
  return (bound[34] ??= bind(
    "LLVMDIBuilderCreateUnionType",
    "address address address string address address uint32 uint64 uint32 int32 address* uint32 uint32 string address",
  ))(
    Builder,
    Scope,
    Name,
    NameLen,
    File,
    LineNumber,
    SizeInBits,
    AlignInBits,
    Flags,
    Elements,
    NumElements,
    RunTimeLang,
    UniqueId,
    UniqueIdLen,
  );
}

export function LLVMDIBuilderCreateArrayType(
  Builder: LLVMDIBuilderRef,
  Size: number | bigint,
  AlignInBits: number,
  Ty: LLVMMetadataRef,
  Subscripts: ArrayArgument<LLVMMetadataRef>,
  NumSubscripts: number,
): LLVMMetadataRef {
  return (bound[35] ??= bind("LLVMDIBuilderCreateArrayType", "address address uint64 uint32 address address* uint32"))(
    Builder,
    Size,
    AlignInBits,
    Ty,
    Subscripts,
    NumSubscripts,
  );
}

export function LLVMDIBuilderCreateVectorType(
  Builder: LLVMDIBuilderRef,
  Size: number | bigint,
  AlignInBits: number,
  Ty: LLVMMetadataRef,
  Subscripts: ArrayArgument<LLVMMetadataRef>,
  NumSubscripts: number,
): LLVMMetadataRef {
  return (bound[36] ??= bind("LLVMDIBuilderCreateVectorType", "address address uint64 uint32 address address* uint32"))(
    Builder,
    Size,
    AlignInBits,
    Ty,
    Subscripts,
    NumSubscripts,
  );
}

export function LLVMDIBuilderCreateUnspecifiedType(
  Builder: LLVMDIBuilderRef,
  Name: StringArgument,
  NameLen: number,
): LLVMMetadataRef {
  return (bound[37] ??= bind("LLVMDIBuilderCreateUnspecifiedType", "address address string address"))(
    Builder,
    Name,
    NameLen,
  );
}

export function LLVMDIBuilderCreateBasicType(
  Builder: LLVMDIBuilderRef,
  Name: StringArgument,
  NameLen: number,
  SizeInBits: number | bigint,
  Encoding: number,
  Flags: LLVMDIFlags,
): LLVMMetadataRef {
  return (bound[38] ??= bind("LLVMDIBuilderCreateBasicType", "address address string address uint64 uint32 int32"))(
    Builder,
    Name,
    NameLen,
    SizeInBits,
    Encoding,
    Flags,
  );
}

export function LLVMDIBuilderCreatePointerType(
  Builder: LLVMDIBuilderRef,
  PointeeTy: LLVMMetadataRef,
  SizeInBits: number | bigint,
  AlignInBits: number,
  AddressSpace: number,
  Name: StringArgument,
  NameLen: number,
): LLVMMetadataRef {
  return (bound[39] ??= bind(
    "LLVMDIBuilderCreatePointerType",
    "address address address uint64 uint32 uint32 string address",
  ))(Builder, PointeeTy, SizeInBits, AlignInBits, AddressSpace, Name, NameLen);
}

export function LLVMDIBuilderCreateStructType(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNumber: number,
  SizeInBits: number | bigint,
  AlignInBits: number,
  Flags: LLVMDIFlags,
  DerivedFrom: LLVMMetadataRef,
  Elements: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
  RunTimeLang: number,
  VTableHolder: LLVMMetadataRef,
  UniqueId: StringArgument,
  UniqueIdLen: number,
): LLVMMetadataRef {
  return (bound[40] ??= bind(
    "LLVMDIBuilderCreateStructType",
    "address address address string address address uint32 uint64 uint32 int32 address address* uint32 uint32 address string address",
  ))(
    Builder,
    Scope,
    Name,
    NameLen,
    File,
    LineNumber,
    SizeInBits,
    AlignInBits,
    Flags,
    DerivedFrom,
    Elements,
    NumElements,
    RunTimeLang,
    VTableHolder,
    UniqueId,
    UniqueIdLen,
  );
}

export function LLVMDIBuilderCreateMemberType(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNo: number,
  SizeInBits: number | bigint,
  AlignInBits: number,
  OffsetInBits: number | bigint,
  Flags: LLVMDIFlags,
  Ty: LLVMMetadataRef,
): LLVMMetadataRef {
  return (bound[41] ??= bind(
    "LLVMDIBuilderCreateMemberType",
    "address address address string address address uint32 uint64 uint32 uint64 int32 address",
  ))(Builder, Scope, Name, NameLen, File, LineNo, SizeInBits, AlignInBits, OffsetInBits, Flags, Ty);
}

export function LLVMDIBuilderCreateStaticMemberType(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNumber: number,
  Type: LLVMMetadataRef,
  Flags: LLVMDIFlags,
  ConstantVal: LLVMValueRef,
  AlignInBits: number,
): LLVMMetadataRef {
  return (bound[42] ??= bind(
    "LLVMDIBuilderCreateStaticMemberType",
    "address address address string address address uint32 address int32 address uint32",
  ))(Builder, Scope, Name, NameLen, File, LineNumber, Type, Flags, ConstantVal, AlignInBits);
}

export function LLVMDIBuilderCreateMemberPointerType(
  Builder: LLVMDIBuilderRef,
  PointeeType: LLVMMetadataRef,
  ClassType: LLVMMetadataRef,
  SizeInBits: number | bigint,
  AlignInBits: number,
  Flags: LLVMDIFlags,
): LLVMMetadataRef {
  return (bound[43] ??= bind(
    "LLVMDIBuilderCreateMemberPointerType",
    "address address address address uint64 uint32 int32",
  ))(Builder, PointeeType, ClassType, SizeInBits, AlignInBits, Flags);
}

export function LLVMDIBuilderCreateObjCIVar(
  Builder: LLVMDIBuilderRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNo: number,
  SizeInBits: number | bigint,
  AlignInBits: number,
  OffsetInBits: number | bigint,
  Flags: LLVMDIFlags,
  Ty: LLVMMetadataRef,
  PropertyNode: LLVMMetadataRef,
): LLVMMetadataRef {
  return (bound[44] ??= bind(
    "LLVMDIBuilderCreateObjCIVar",
    "address address string address address uint32 uint64 uint32 uint64 int32 address address",
  ))(Builder, Name, NameLen, File, LineNo, SizeInBits, AlignInBits, OffsetInBits, Flags, Ty, PropertyNode);
}

export function LLVMDIBuilderCreateObjCProperty(
  Builder: LLVMDIBuilderRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNo: number,
  GetterName: StringArgument,
  GetterNameLen: number,
  SetterName: StringArgument,
  SetterNameLen: number,
  PropertyAttributes: number,
  Ty: LLVMMetadataRef,
): LLVMMetadataRef {
  return (bound[45] ??= bind(
    "LLVMDIBuilderCreateObjCProperty",
    "address address string address address uint32 string address string address uint32 address",
  ))(
    Builder,
    Name,
    NameLen,
    File,
    LineNo,
    GetterName,
    GetterNameLen,
    SetterName,
    SetterNameLen,
    PropertyAttributes,
    Ty,
  );
}

/** The last parameter is ignored in LLVM 19. */
export function LLVMDIBuilderCreateObjectPointerType(
  Builder: LLVMDIBuilderRef,
  Type: LLVMMetadataRef,
  Implicit: boolean,
): LLVMMetadataRef {
  return (bound[46] ??= bind("LLVMDIBuilderCreateObjectPointerType", "address address address int32"))(
    Builder,
    Type,
    Implicit ? 1 : 0,
  );
}

export function LLVMDIBuilderCreateQualifiedType(
  Builder: LLVMDIBuilderRef,
  Tag: number,
  Type: LLVMMetadataRef,
): LLVMMetadataRef {
  return (bound[47] ??= bind("LLVMDIBuilderCreateQualifiedType", "address address uint32 address"))(Builder, Tag, Type);
}

export function LLVMDIBuilderCreateReferenceType(
  Builder: LLVMDIBuilderRef,
  Tag: number,
  Type: LLVMMetadataRef,
): LLVMMetadataRef {
  return (bound[48] ??= bind("LLVMDIBuilderCreateReferenceType", "address address uint32 address"))(Builder, Tag, Type);
}

export function LLVMDIBuilderCreateNullPtrType(Builder: LLVMDIBuilderRef): LLVMMetadataRef {
  return (bound[49] ??= bind("LLVMDIBuilderCreateNullPtrType", "address address"))(Builder);
}

export function LLVMDIBuilderCreateTypedef(
  Builder: LLVMDIBuilderRef,
  Type: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNo: number,
  Scope: LLVMMetadataRef,
  AlignInBits: number,
): LLVMMetadataRef {
  return (bound[50] ??= bind(
    "LLVMDIBuilderCreateTypedef",
    "address address address string address address uint32 address uint32",
  ))(Builder, Type, Name, NameLen, File, LineNo, Scope, AlignInBits);
}

export function LLVMDIBuilderCreateInheritance(
  Builder: LLVMDIBuilderRef,
  Ty: LLVMMetadataRef,
  BaseTy: LLVMMetadataRef,
  BaseOffset: number | bigint,
  VBPtrOffset: number,
  Flags: LLVMDIFlags,
): LLVMMetadataRef {
  return (bound[51] ??= bind("LLVMDIBuilderCreateInheritance", "address address address address uint64 uint32 int32"))(
    Builder,
    Ty,
    BaseTy,
    BaseOffset,
    VBPtrOffset,
    Flags,
  );
}

export function LLVMDIBuilderCreateForwardDecl(
  Builder: LLVMDIBuilderRef,
  Tag: number,
  Name: StringArgument,
  NameLen: number,
  Scope: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Line: number,
  RuntimeLang: number,
  SizeInBits: number | bigint,
  AlignInBits: number,
  UniqueIdentifier: StringArgument,
  UniqueIdentifierLen: number,
): LLVMMetadataRef {
  return (bound[52] ??= bind(
    "LLVMDIBuilderCreateForwardDecl",
    "address address uint32 string address address address uint32 uint32 uint64 uint32 string address",
  ))(
    Builder,
    Tag,
    Name,
    NameLen,
    Scope,
    File,
    Line,
    RuntimeLang,
    SizeInBits,
    AlignInBits,
    UniqueIdentifier,
    UniqueIdentifierLen,
  );
}

export function LLVMDIBuilderCreateReplaceableCompositeType(
  Builder: LLVMDIBuilderRef,
  Tag: number,
  Name: StringArgument,
  NameLen: number,
  Scope: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Line: number,
  RuntimeLang: number,
  SizeInBits: number | bigint,
  AlignInBits: number,
  Flags: LLVMDIFlags,
  UniqueIdentifier: StringArgument,
  UniqueIdentifierLen: number,
): LLVMMetadataRef {
  return (bound[53] ??= bind(
    "LLVMDIBuilderCreateReplaceableCompositeType",
    "address address uint32 string address address address uint32 uint32 uint64 uint32 int32 string address",
  ))(
    Builder,
    Tag,
    Name,
    NameLen,
    Scope,
    File,
    Line,
    RuntimeLang,
    SizeInBits,
    AlignInBits,
    Flags,
    UniqueIdentifier,
    UniqueIdentifierLen,
  );
}

export function LLVMDIBuilderCreateBitFieldMemberType(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNumber: number,
  SizeInBits: number | bigint,
  OffsetInBits: number | bigint,
  StorageOffsetInBits: number | bigint,
  Flags: LLVMDIFlags,
  Type: LLVMMetadataRef,
): LLVMMetadataRef {
  return (bound[54] ??= bind(
    "LLVMDIBuilderCreateBitFieldMemberType",
    "address address address string address address uint32 uint64 uint64 uint64 int32 address",
  ))(Builder, Scope, Name, NameLen, File, LineNumber, SizeInBits, OffsetInBits, StorageOffsetInBits, Flags, Type);
}

export function LLVMDIBuilderCreateClassType(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNumber: number,
  SizeInBits: number | bigint,
  AlignInBits: number,
  OffsetInBits: number | bigint,
  Flags: LLVMDIFlags,
  DerivedFrom: LLVMMetadataRef,
  Elements: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
  VTableHolder: LLVMMetadataRef,
  TemplateParamsNode: LLVMMetadataRef,
  UniqueIdentifier: StringArgument,
  UniqueIdentifierLen: number,
): LLVMMetadataRef {
  return (bound[55] ??= bind(
    "LLVMDIBuilderCreateClassType",
    "address address address string address address uint32 uint64 uint32 uint64 int32 address address* uint32 address address string address",
  ))(
    Builder,
    Scope,
    Name,
    NameLen,
    File,
    LineNumber,
    SizeInBits,
    AlignInBits,
    OffsetInBits,
    Flags,
    DerivedFrom,
    Elements,
    NumElements,
    VTableHolder,
    TemplateParamsNode,
    UniqueIdentifier,
    UniqueIdentifierLen,
  );
}

export function LLVMDIBuilderCreateArtificialType(Builder: LLVMDIBuilderRef, Type: LLVMMetadataRef): LLVMMetadataRef {
  return (bound[56] ??= bind("LLVMDIBuilderCreateArtificialType", "address address address"))(Builder, Type);
}

export function LLVMDITypeGetName(DType: LLVMMetadataRef, Length: ArrayArgument<number>): Address {
  return (bound[57] ??= bind("LLVMDITypeGetName", "address address address*"))(DType, Length);
}

export function LLVMDITypeGetSizeInBits(DType: LLVMMetadataRef): bigint {
  return BigInt((bound[58] ??= bind("LLVMDITypeGetSizeInBits", "uint64 address"))(DType));
}

export function LLVMDITypeGetOffsetInBits(DType: LLVMMetadataRef): bigint {
  return BigInt((bound[59] ??= bind("LLVMDITypeGetOffsetInBits", "uint64 address"))(DType));
}

export function LLVMDITypeGetAlignInBits(DType: LLVMMetadataRef): number {
  return (bound[60] ??= bind("LLVMDITypeGetAlignInBits", "uint32 address"))(DType);
}

export function LLVMDITypeGetLine(DType: LLVMMetadataRef): number {
  return (bound[61] ??= bind("LLVMDITypeGetLine", "uint32 address"))(DType);
}

export function LLVMDITypeGetFlags(DType: LLVMMetadataRef): LLVMDIFlags {
  return (bound[62] ??= bind("LLVMDITypeGetFlags", "int32 address"))(DType);
}

export function LLVMDIBuilderGetOrCreateSubrange(
  Builder: LLVMDIBuilderRef,
  LowerBound: number | bigint,
  Count: number | bigint,
): LLVMMetadataRef {
  return (bound[63] ??= bind("LLVMDIBuilderGetOrCreateSubrange", "address address int64 int64"))(
    Builder,
    LowerBound,
    Count,
  );
}

export function LLVMDIBuilderGetOrCreateArray(
  Builder: LLVMDIBuilderRef,
  Data: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): LLVMMetadataRef {
  return (bound[64] ??= bind("LLVMDIBuilderGetOrCreateArray", "address address address* address"))(
    Builder,
    Data,
    NumElements,
  );
}

export function LLVMDIBuilderCreateExpression(
  Builder: LLVMDIBuilderRef,
  Addr: ArrayArgument<number | bigint>,
  Length: number,
): LLVMMetadataRef {
  return (bound[65] ??= bind("LLVMDIBuilderCreateExpression", "address address uint64* address"))(
    Builder,
    Addr,
    Length,
  );
}

export function LLVMDIBuilderCreateConstantValueExpression(
  Builder: LLVMDIBuilderRef,
  Value: number | bigint,
): LLVMMetadataRef {
  return (bound[66] ??= bind("LLVMDIBuilderCreateConstantValueExpression", "address address uint64"))(Builder, Value);
}

export function LLVMDIBuilderCreateGlobalVariableExpression(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  Linkage: StringArgument,
  LinkLen: number,
  File: LLVMMetadataRef,
  LineNo: number,
  Ty: LLVMMetadataRef,
  LocalToUnit: boolean,
  Expr: LLVMMetadataRef,
  Decl: LLVMMetadataRef,
  AlignInBits: number,
): LLVMMetadataRef {
  return (bound[67] ??= bind(
    "LLVMDIBuilderCreateGlobalVariableExpression",
    "address address address string address string address address uint32 address int32 address address uint32",
  ))(Builder, Scope, Name, NameLen, Linkage, LinkLen, File, LineNo, Ty, LocalToUnit ? 1 : 0, Expr, Decl, AlignInBits);
}

export function LLVMGetDINodeTag(MD: LLVMMetadataRef): number {
  return (bound[68] ??= bind("LLVMGetDINodeTag", "uint16 address"))(MD);
}

export function LLVMDIGlobalVariableExpressionGetVariable(GVE: LLVMMetadataRef): LLVMMetadataRef {
  return (bound[69] ??= bind("LLVMDIGlobalVariableExpressionGetVariable", "address address"))(GVE);
}

export function LLVMDIGlobalVariableExpressionGetExpression(GVE: LLVMMetadataRef): LLVMMetadataRef {
  return (bound[70] ??= bind("LLVMDIGlobalVariableExpressionGetExpression", "address address"))(GVE);
}

export function LLVMDIVariableGetFile(Var: LLVMMetadataRef): LLVMMetadataRef {
  return (bound[71] ??= bind("LLVMDIVariableGetFile", "address address"))(Var);
}

export function LLVMDIVariableGetScope(Var: LLVMMetadataRef): LLVMMetadataRef {
  return (bound[72] ??= bind("LLVMDIVariableGetScope", "address address"))(Var);
}

export function LLVMDIVariableGetLine(Var: LLVMMetadataRef): number {
  return (bound[73] ??= bind("LLVMDIVariableGetLine", "uint32 address"))(Var);
}

export function LLVMTemporaryMDNode(
  Ctx: LLVMContextRef,
  Data: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): LLVMMetadataRef {
  return (bound[74] ??= bind("LLVMTemporaryMDNode", "address address address* address"))(Ctx, Data, NumElements);
}

export function LLVMDisposeTemporaryMDNode(TempNode: LLVMMetadataRef): void {
  (bound[75] ??= bind("LLVMDisposeTemporaryMDNode", "void address"))(TempNode);
}

export function LLVMMetadataReplaceAllUsesWith(
  TempTargetMetadata: LLVMMetadataRef,
  Replacement: LLVMMetadataRef,
): void {
  (bound[76] ??= bind("LLVMMetadataReplaceAllUsesWith", "void address address"))(TempTargetMetadata, Replacement);
}

export function LLVMDIBuilderCreateTempGlobalVariableFwdDecl(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  Linkage: StringArgument,
  LnkLen: number,
  File: LLVMMetadataRef,
  LineNo: number,
  Ty: LLVMMetadataRef,
  LocalToUnit: boolean,
  Decl: LLVMMetadataRef,
  AlignInBits: number,
): LLVMMetadataRef {
  return (bound[77] ??= bind(
    "LLVMDIBuilderCreateTempGlobalVariableFwdDecl",
    "address address address string address string address address uint32 address int32 address uint32",
  ))(Builder, Scope, Name, NameLen, Linkage, LnkLen, File, LineNo, Ty, LocalToUnit ? 1 : 0, Decl, AlignInBits);
}

export function LLVMDIBuilderInsertDeclareRecordBefore(
  Builder: LLVMDIBuilderRef,
  Storage: LLVMValueRef,
  VarInfo: LLVMMetadataRef,
  Expr: LLVMMetadataRef,
  DebugLoc: LLVMMetadataRef,
  Instr: LLVMValueRef,
): LLVMDbgRecordRef {
  return (bound[78] ??= bind(
    "LLVMDIBuilderInsertDeclareRecordBefore",
    "address address address address address address address",
  ))(Builder, Storage, VarInfo, Expr, DebugLoc, Instr);
}

export function LLVMDIBuilderInsertDeclareRecordAtEnd(
  Builder: LLVMDIBuilderRef,
  Storage: LLVMValueRef,
  VarInfo: LLVMMetadataRef,
  Expr: LLVMMetadataRef,
  DebugLoc: LLVMMetadataRef,
  Block: LLVMBasicBlockRef,
): LLVMDbgRecordRef {
  return (bound[79] ??= bind(
    "LLVMDIBuilderInsertDeclareRecordAtEnd",
    "address address address address address address address",
  ))(Builder, Storage, VarInfo, Expr, DebugLoc, Block);
}

export function LLVMDIBuilderInsertDbgValueRecordBefore(
  Builder: LLVMDIBuilderRef,
  Val: LLVMValueRef,
  VarInfo: LLVMMetadataRef,
  Expr: LLVMMetadataRef,
  DebugLoc: LLVMMetadataRef,
  Instr: LLVMValueRef,
): LLVMDbgRecordRef {
  return (bound[80] ??= bind(
    "LLVMDIBuilderInsertDbgValueRecordBefore",
    "address address address address address address address",
  ))(Builder, Val, VarInfo, Expr, DebugLoc, Instr);
}

export function LLVMDIBuilderInsertDbgValueRecordAtEnd(
  Builder: LLVMDIBuilderRef,
  Val: LLVMValueRef,
  VarInfo: LLVMMetadataRef,
  Expr: LLVMMetadataRef,
  DebugLoc: LLVMMetadataRef,
  Block: LLVMBasicBlockRef,
): LLVMDbgRecordRef {
  return (bound[81] ??= bind(
    "LLVMDIBuilderInsertDbgValueRecordAtEnd",
    "address address address address address address address",
  ))(Builder, Val, VarInfo, Expr, DebugLoc, Block);
}

export function LLVMDIBuilderCreateAutoVariable(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNo: number,
  Ty: LLVMMetadataRef,
  AlwaysPreserve: boolean,
  Flags: LLVMDIFlags,
  AlignInBits: number,
): LLVMMetadataRef {
  return (bound[82] ??= bind(
    "LLVMDIBuilderCreateAutoVariable",
    "address address address string address address uint32 address int32 int32 uint32",
  ))(Builder, Scope, Name, NameLen, File, LineNo, Ty, AlwaysPreserve ? 1 : 0, Flags, AlignInBits);
}

export function LLVMDIBuilderCreateParameterVariable(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  ArgNo: number,
  File: LLVMMetadataRef,
  LineNo: number,
  Ty: LLVMMetadataRef,
  AlwaysPreserve: boolean,
  Flags: LLVMDIFlags,
): LLVMMetadataRef {
  return (bound[83] ??= bind(
    "LLVMDIBuilderCreateParameterVariable",
    "address address address string address uint32 address uint32 address int32 int32",
  ))(Builder, Scope, Name, NameLen, ArgNo, File, LineNo, Ty, AlwaysPreserve ? 1 : 0, Flags);
}

export function LLVMGetSubprogram(Func: LLVMValueRef): LLVMMetadataRef {
  return (bound[84] ??= bind("LLVMGetSubprogram", "address address"))(Func);
}

export function LLVMSetSubprogram(Func: LLVMValueRef, SP: LLVMMetadataRef): void {
  (bound[85] ??= bind("LLVMSetSubprogram", "void address address"))(Func, SP);
}

export function LLVMDISubprogramGetLine(Subprogram: LLVMMetadataRef): number {
  return (bound[86] ??= bind("LLVMDISubprogramGetLine", "uint32 address"))(Subprogram);
}

export function LLVMInstructionGetDebugLoc(Inst: LLVMValueRef): LLVMMetadataRef {
  return (bound[87] ??= bind("LLVMInstructionGetDebugLoc", "address address"))(Inst);
}

export function LLVMInstructionSetDebugLoc(Inst: LLVMValueRef, Loc: LLVMMetadataRef): void {
  (bound[88] ??= bind("LLVMInstructionSetDebugLoc", "void address address"))(Inst, Loc);
}

export function LLVMGetMetadataKind(Metadata: LLVMMetadataRef): LLVMMetadataKind {
  return (bound[89] ??= bind("LLVMGetMetadataKind", "uint32 address"))(Metadata);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMDIBuilderCreateLabel(
  Builder: LLVMDIBuilderRef,
  Context: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNo: number,
  AlwaysPreserve: boolean,
): LLVMMetadataRef {
  return (bound[90] ??= bind(
    "LLVMDIBuilderCreateLabel",
    "address address address string address address uint32 int32",
    [20, 21, 22, 23],
  ))(Builder, Context, Name, NameLen, File, LineNo, AlwaysPreserve ? 1 : 0);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMDIBuilderInsertLabelBefore(
  Builder: LLVMDIBuilderRef,
  LabelInfo: LLVMMetadataRef,
  Location: LLVMMetadataRef,
  InsertBefore: LLVMValueRef,
): LLVMDbgRecordRef {
  return (bound[91] ??= bind(
    "LLVMDIBuilderInsertLabelBefore",
    "address address address address address",
    [20, 21, 22, 23],
  ))(Builder, LabelInfo, Location, InsertBefore);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMDIBuilderInsertLabelAtEnd(
  Builder: LLVMDIBuilderRef,
  LabelInfo: LLVMMetadataRef,
  Location: LLVMMetadataRef,
  InsertAtEnd: LLVMBasicBlockRef,
): LLVMDbgRecordRef {
  return (bound[92] ??= bind(
    "LLVMDIBuilderInsertLabelAtEnd",
    "address address address address address",
    [20, 21, 22, 23],
  ))(Builder, LabelInfo, Location, InsertAtEnd);
}

/** Only in LLVM 21, 22, 23. */
export function LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision(
  Builder: LLVMDIBuilderRef,
  Name: StringArgument,
  NameLen: number,
  SizeInBits: number | bigint,
  Words: ArrayArgument<number | bigint>,
  IsUnsigned: boolean,
): LLVMMetadataRef {
  return (bound[93] ??= bind(
    "LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision",
    "address address string address uint64 uint64[] int32",
    [21, 22, 23],
  ))(Builder, Name, NameLen, SizeInBits, Words, IsUnsigned ? 1 : 0);
}

/** Only in LLVM 21, 22, 23. */
export function LLVMDIBuilderCreateSetType(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  File: LLVMMetadataRef,
  LineNumber: number,
  SizeInBits: number | bigint,
  AlignInBits: number,
  BaseTy: LLVMMetadataRef,
): LLVMMetadataRef {
  return (bound[94] ??= bind(
    "LLVMDIBuilderCreateSetType",
    "address address address string address address uint32 uint64 uint32 address",
    [21, 22, 23],
  ))(Builder, Scope, Name, NameLen, File, LineNumber, SizeInBits, AlignInBits, BaseTy);
}

/** Only in LLVM 21, 22, 23. */
export function LLVMDIBuilderCreateSubrangeType(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  LineNo: number,
  File: LLVMMetadataRef,
  SizeInBits: number | bigint,
  AlignInBits: number,
  Flags: LLVMDIFlags,
  BaseTy: LLVMMetadataRef,
  LowerBound: LLVMMetadataRef,
  UpperBound: LLVMMetadataRef,
  Stride: LLVMMetadataRef,
  Bias: LLVMMetadataRef,
): LLVMMetadataRef {
  return (bound[95] ??= bind(
    "LLVMDIBuilderCreateSubrangeType",
    "address address address string address uint32 address uint64 uint32 int32 address address address address address",
    [21, 22, 23],
  ))(
    Builder,
    Scope,
    Name,
    NameLen,
    LineNo,
    File,
    SizeInBits,
    AlignInBits,
    Flags,
    BaseTy,
    LowerBound,
    UpperBound,
    Stride,
    Bias,
  );
}

/** Only in LLVM 21, 22, 23. */
export function LLVMDIBuilderCreateDynamicArrayType(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  LineNo: number,
  File: LLVMMetadataRef,
  Size: number | bigint,
  AlignInBits: number,
  Ty: LLVMMetadataRef,
  Subscripts: ArrayArgument<LLVMMetadataRef>,
  NumSubscripts: number,
  DataLocation: LLVMMetadataRef,
  Associated: LLVMMetadataRef,
  Allocated: LLVMMetadataRef,
  Rank: LLVMMetadataRef,
  BitStride: LLVMMetadataRef,
): LLVMMetadataRef {
  return (bound[96] ??= bind(
    "LLVMDIBuilderCreateDynamicArrayType",
    "address address address string address uint32 address uint64 uint32 address address* uint32 address address address address address",
    [21, 22, 23],
  ))(
    Builder,
    Scope,
    Name,
    NameLen,
    LineNo,
    File,
    Size,
    AlignInBits,
    Ty,
    Subscripts,
    NumSubscripts,
    DataLocation,
    Associated,
    Allocated,
    Rank,
    BitStride,
  );
}

/** Only in LLVM 21, 22, 23. */
export function LLVMReplaceArrays(
  Builder: LLVMDIBuilderRef,
  T: ArrayArgument<LLVMMetadataRef>,
  Elements: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): void {
  (bound[97] ??= bind("LLVMReplaceArrays", "void address address* address* uint32", [21, 22, 23]))(
    Builder,
    T,
    Elements,
    NumElements,
  );
}

/** Only in LLVM 21, 22, 23. */
export function LLVMDISubprogramReplaceType(Subprogram: LLVMMetadataRef, SubroutineType: LLVMMetadataRef): void {
  (bound[98] ??= bind("LLVMDISubprogramReplaceType", "void address address", [21, 22, 23]))(Subprogram, SubroutineType);
}

/** Only in LLVM 22, 23. */
export function LLVMDIBuilderCreateFileWithChecksum(
  Builder: LLVMDIBuilderRef,
  Filename: StringArgument,
  FilenameLen: number,
  Directory: StringArgument,
  DirectoryLen: number,
  ChecksumKind: LLVMChecksumKind,
  Checksum: StringArgument,
  ChecksumLen: number,
  Source: StringArgument,
  SourceLen: number,
): LLVMMetadataRef {
  return (bound[99] ??= bind(
    "LLVMDIBuilderCreateFileWithChecksum",
    "address address string address string address int32 string address string address",
    [22, 23],
  ))(Builder, Filename, FilenameLen, Directory, DirectoryLen, ChecksumKind, Checksum, ChecksumLen, Source, SourceLen);
}
