// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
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

let _LLVMDebugMetadataVersion: Bound;
export function LLVMDebugMetadataVersion(): number {
  return (_LLVMDebugMetadataVersion ??= bind("LLVMDebugMetadataVersion", "uint32"))();
}

let _LLVMGetModuleDebugMetadataVersion: Bound;
export function LLVMGetModuleDebugMetadataVersion(Module: LLVMModuleRef): number {
  return (_LLVMGetModuleDebugMetadataVersion ??= bind("LLVMGetModuleDebugMetadataVersion", "uint32 address"))(Module);
}

let _LLVMStripModuleDebugInfo: Bound;
export function LLVMStripModuleDebugInfo(Module: LLVMModuleRef): boolean {
  return (_LLVMStripModuleDebugInfo ??= bind("LLVMStripModuleDebugInfo", "int32 address"))(Module) !== 0;
}

let _LLVMCreateDIBuilderDisallowUnresolved: Bound;
export function LLVMCreateDIBuilderDisallowUnresolved(M: LLVMModuleRef): LLVMDIBuilderRef {
  return (_LLVMCreateDIBuilderDisallowUnresolved ??= bind("LLVMCreateDIBuilderDisallowUnresolved", "address address"))(
    M,
  );
}

let _LLVMCreateDIBuilder: Bound;
export function LLVMCreateDIBuilder(M: LLVMModuleRef): LLVMDIBuilderRef {
  return (_LLVMCreateDIBuilder ??= bind("LLVMCreateDIBuilder", "address address"))(M);
}

let _LLVMDisposeDIBuilder: Bound;
export function LLVMDisposeDIBuilder(Builder: LLVMDIBuilderRef): void {
  (_LLVMDisposeDIBuilder ??= bind("LLVMDisposeDIBuilder", "void address"))(Builder);
}

let _LLVMDIBuilderFinalize: Bound;
export function LLVMDIBuilderFinalize(Builder: LLVMDIBuilderRef): void {
  (_LLVMDIBuilderFinalize ??= bind("LLVMDIBuilderFinalize", "void address"))(Builder);
}

let _LLVMDIBuilderFinalizeSubprogram: Bound;
export function LLVMDIBuilderFinalizeSubprogram(Builder: LLVMDIBuilderRef, Subprogram: LLVMMetadataRef): void {
  (_LLVMDIBuilderFinalizeSubprogram ??= bind("LLVMDIBuilderFinalizeSubprogram", "void address address"))(
    Builder,
    Subprogram,
  );
}

let _LLVMDIBuilderCreateCompileUnit: Bound;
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
  return (_LLVMDIBuilderCreateCompileUnit ??= bind(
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

let _LLVMDIBuilderCreateFile: Bound;
export function LLVMDIBuilderCreateFile(
  Builder: LLVMDIBuilderRef,
  Filename: StringArgument,
  FilenameLen: number,
  Directory: StringArgument,
  DirectoryLen: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateFile ??= bind(
    "LLVMDIBuilderCreateFile",
    "address address string address string address",
  ))(Builder, Filename, FilenameLen, Directory, DirectoryLen);
}

let _LLVMDIBuilderCreateModule: Bound;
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
  return (_LLVMDIBuilderCreateModule ??= bind(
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

let _LLVMDIBuilderCreateNameSpace: Bound;
export function LLVMDIBuilderCreateNameSpace(
  Builder: LLVMDIBuilderRef,
  ParentScope: LLVMMetadataRef,
  Name: StringArgument,
  NameLen: number,
  ExportSymbols: boolean,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateNameSpace ??= bind(
    "LLVMDIBuilderCreateNameSpace",
    "address address address string address int32",
  ))(Builder, ParentScope, Name, NameLen, ExportSymbols ? 1 : 0);
}

let _LLVMDIBuilderCreateFunction: Bound;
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
  return (_LLVMDIBuilderCreateFunction ??= bind(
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

let _LLVMDIBuilderCreateLexicalBlock: Bound;
export function LLVMDIBuilderCreateLexicalBlock(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Line: number,
  Column: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateLexicalBlock ??= bind(
    "LLVMDIBuilderCreateLexicalBlock",
    "address address address address uint32 uint32",
  ))(Builder, Scope, File, Line, Column);
}

let _LLVMDIBuilderCreateLexicalBlockFile: Bound;
export function LLVMDIBuilderCreateLexicalBlockFile(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Discriminator: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateLexicalBlockFile ??= bind(
    "LLVMDIBuilderCreateLexicalBlockFile",
    "address address address address uint32",
  ))(Builder, Scope, File, Discriminator);
}

let _LLVMDIBuilderCreateImportedModuleFromNamespace: Bound;
export function LLVMDIBuilderCreateImportedModuleFromNamespace(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  NS: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Line: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateImportedModuleFromNamespace ??= bind(
    "LLVMDIBuilderCreateImportedModuleFromNamespace",
    "address address address address address uint32",
  ))(Builder, Scope, NS, File, Line);
}

let _LLVMDIBuilderCreateImportedModuleFromAlias: Bound;
export function LLVMDIBuilderCreateImportedModuleFromAlias(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  ImportedEntity: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Line: number,
  Elements: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateImportedModuleFromAlias ??= bind(
    "LLVMDIBuilderCreateImportedModuleFromAlias",
    "address address address address address uint32 address* uint32",
  ))(Builder, Scope, ImportedEntity, File, Line, Elements, NumElements);
}

let _LLVMDIBuilderCreateImportedModuleFromModule: Bound;
export function LLVMDIBuilderCreateImportedModuleFromModule(
  Builder: LLVMDIBuilderRef,
  Scope: LLVMMetadataRef,
  M: LLVMMetadataRef,
  File: LLVMMetadataRef,
  Line: number,
  Elements: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateImportedModuleFromModule ??= bind(
    "LLVMDIBuilderCreateImportedModuleFromModule",
    "address address address address address uint32 address* uint32",
  ))(Builder, Scope, M, File, Line, Elements, NumElements);
}

let _LLVMDIBuilderCreateImportedDeclaration: Bound;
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
  return (_LLVMDIBuilderCreateImportedDeclaration ??= bind(
    "LLVMDIBuilderCreateImportedDeclaration",
    "address address address address address uint32 string address address* uint32",
  ))(Builder, Scope, Decl, File, Line, Name, NameLen, Elements, NumElements);
}

let _LLVMDIBuilderCreateDebugLocation: Bound;
export function LLVMDIBuilderCreateDebugLocation(
  Ctx: LLVMContextRef,
  Line: number,
  Column: number,
  Scope: LLVMMetadataRef,
  InlinedAt: LLVMMetadataRef,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateDebugLocation ??= bind(
    "LLVMDIBuilderCreateDebugLocation",
    "address address uint32 uint32 address address",
  ))(Ctx, Line, Column, Scope, InlinedAt);
}

let _LLVMDILocationGetLine: Bound;
export function LLVMDILocationGetLine(Location: LLVMMetadataRef): number {
  return (_LLVMDILocationGetLine ??= bind("LLVMDILocationGetLine", "uint32 address"))(Location);
}

let _LLVMDILocationGetColumn: Bound;
export function LLVMDILocationGetColumn(Location: LLVMMetadataRef): number {
  return (_LLVMDILocationGetColumn ??= bind("LLVMDILocationGetColumn", "uint32 address"))(Location);
}

let _LLVMDILocationGetScope: Bound;
export function LLVMDILocationGetScope(Location: LLVMMetadataRef): LLVMMetadataRef {
  return (_LLVMDILocationGetScope ??= bind("LLVMDILocationGetScope", "address address"))(Location);
}

let _LLVMDILocationGetInlinedAt: Bound;
export function LLVMDILocationGetInlinedAt(Location: LLVMMetadataRef): LLVMMetadataRef {
  return (_LLVMDILocationGetInlinedAt ??= bind("LLVMDILocationGetInlinedAt", "address address"))(Location);
}

let _LLVMDIScopeGetFile: Bound;
export function LLVMDIScopeGetFile(Scope: LLVMMetadataRef): LLVMMetadataRef {
  return (_LLVMDIScopeGetFile ??= bind("LLVMDIScopeGetFile", "address address"))(Scope);
}

let _LLVMDIFileGetDirectory: Bound;
export function LLVMDIFileGetDirectory(File: LLVMMetadataRef, Len: ArrayArgument<number>): Address {
  return (_LLVMDIFileGetDirectory ??= bind("LLVMDIFileGetDirectory", "address address uint32*"))(File, Len);
}

let _LLVMDIFileGetFilename: Bound;
export function LLVMDIFileGetFilename(File: LLVMMetadataRef, Len: ArrayArgument<number>): Address {
  return (_LLVMDIFileGetFilename ??= bind("LLVMDIFileGetFilename", "address address uint32*"))(File, Len);
}

let _LLVMDIFileGetSource: Bound;
export function LLVMDIFileGetSource(File: LLVMMetadataRef, Len: ArrayArgument<number>): Address {
  return (_LLVMDIFileGetSource ??= bind("LLVMDIFileGetSource", "address address uint32*"))(File, Len);
}

let _LLVMDIBuilderGetOrCreateTypeArray: Bound;
export function LLVMDIBuilderGetOrCreateTypeArray(
  Builder: LLVMDIBuilderRef,
  Data: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderGetOrCreateTypeArray ??= bind(
    "LLVMDIBuilderGetOrCreateTypeArray",
    "address address address* address",
  ))(Builder, Data, NumElements);
}

let _LLVMDIBuilderCreateSubroutineType: Bound;
export function LLVMDIBuilderCreateSubroutineType(
  Builder: LLVMDIBuilderRef,
  File: LLVMMetadataRef,
  ParameterTypes: ArrayArgument<LLVMMetadataRef>,
  NumParameterTypes: number,
  Flags: LLVMDIFlags,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateSubroutineType ??= bind(
    "LLVMDIBuilderCreateSubroutineType",
    "address address address address* uint32 int32",
  ))(Builder, File, ParameterTypes, NumParameterTypes, Flags);
}

let _LLVMDIBuilderCreateMacro: Bound;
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
  return (_LLVMDIBuilderCreateMacro ??= bind(
    "LLVMDIBuilderCreateMacro",
    "address address address uint32 int32 string address string address",
  ))(Builder, ParentMacroFile, Line, RecordType, Name, NameLen, Value, ValueLen);
}

let _LLVMDIBuilderCreateTempMacroFile: Bound;
export function LLVMDIBuilderCreateTempMacroFile(
  Builder: LLVMDIBuilderRef,
  ParentMacroFile: LLVMMetadataRef,
  Line: number,
  File: LLVMMetadataRef,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateTempMacroFile ??= bind(
    "LLVMDIBuilderCreateTempMacroFile",
    "address address address uint32 address",
  ))(Builder, ParentMacroFile, Line, File);
}

let _LLVMDIBuilderCreateEnumerator: Bound;
export function LLVMDIBuilderCreateEnumerator(
  Builder: LLVMDIBuilderRef,
  Name: StringArgument,
  NameLen: number,
  Value: number | bigint,
  IsUnsigned: boolean,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateEnumerator ??= bind(
    "LLVMDIBuilderCreateEnumerator",
    "address address string address int64 int32",
  ))(Builder, Name, NameLen, Value, IsUnsigned ? 1 : 0);
}

let _LLVMDIBuilderCreateEnumerationType: Bound;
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
  return (_LLVMDIBuilderCreateEnumerationType ??= bind(
    "LLVMDIBuilderCreateEnumerationType",
    "address address address string address address uint32 uint64 uint32 address* uint32 address",
  ))(Builder, Scope, Name, NameLen, File, LineNumber, SizeInBits, AlignInBits, Elements, NumElements, ClassTy);
}

let _LLVMDIBuilderCreateUnionType: Bound;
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
  return (_LLVMDIBuilderCreateUnionType ??= bind(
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

let _LLVMDIBuilderCreateArrayType: Bound;
export function LLVMDIBuilderCreateArrayType(
  Builder: LLVMDIBuilderRef,
  Size: number | bigint,
  AlignInBits: number,
  Ty: LLVMMetadataRef,
  Subscripts: ArrayArgument<LLVMMetadataRef>,
  NumSubscripts: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateArrayType ??= bind(
    "LLVMDIBuilderCreateArrayType",
    "address address uint64 uint32 address address* uint32",
  ))(Builder, Size, AlignInBits, Ty, Subscripts, NumSubscripts);
}

let _LLVMDIBuilderCreateVectorType: Bound;
export function LLVMDIBuilderCreateVectorType(
  Builder: LLVMDIBuilderRef,
  Size: number | bigint,
  AlignInBits: number,
  Ty: LLVMMetadataRef,
  Subscripts: ArrayArgument<LLVMMetadataRef>,
  NumSubscripts: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateVectorType ??= bind(
    "LLVMDIBuilderCreateVectorType",
    "address address uint64 uint32 address address* uint32",
  ))(Builder, Size, AlignInBits, Ty, Subscripts, NumSubscripts);
}

let _LLVMDIBuilderCreateUnspecifiedType: Bound;
export function LLVMDIBuilderCreateUnspecifiedType(
  Builder: LLVMDIBuilderRef,
  Name: StringArgument,
  NameLen: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateUnspecifiedType ??= bind(
    "LLVMDIBuilderCreateUnspecifiedType",
    "address address string address",
  ))(Builder, Name, NameLen);
}

let _LLVMDIBuilderCreateBasicType: Bound;
export function LLVMDIBuilderCreateBasicType(
  Builder: LLVMDIBuilderRef,
  Name: StringArgument,
  NameLen: number,
  SizeInBits: number | bigint,
  Encoding: number,
  Flags: LLVMDIFlags,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateBasicType ??= bind(
    "LLVMDIBuilderCreateBasicType",
    "address address string address uint64 uint32 int32",
  ))(Builder, Name, NameLen, SizeInBits, Encoding, Flags);
}

let _LLVMDIBuilderCreatePointerType: Bound;
export function LLVMDIBuilderCreatePointerType(
  Builder: LLVMDIBuilderRef,
  PointeeTy: LLVMMetadataRef,
  SizeInBits: number | bigint,
  AlignInBits: number,
  AddressSpace: number,
  Name: StringArgument,
  NameLen: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreatePointerType ??= bind(
    "LLVMDIBuilderCreatePointerType",
    "address address address uint64 uint32 uint32 string address",
  ))(Builder, PointeeTy, SizeInBits, AlignInBits, AddressSpace, Name, NameLen);
}

let _LLVMDIBuilderCreateStructType: Bound;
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
  return (_LLVMDIBuilderCreateStructType ??= bind(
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

let _LLVMDIBuilderCreateMemberType: Bound;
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
  return (_LLVMDIBuilderCreateMemberType ??= bind(
    "LLVMDIBuilderCreateMemberType",
    "address address address string address address uint32 uint64 uint32 uint64 int32 address",
  ))(Builder, Scope, Name, NameLen, File, LineNo, SizeInBits, AlignInBits, OffsetInBits, Flags, Ty);
}

let _LLVMDIBuilderCreateStaticMemberType: Bound;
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
  return (_LLVMDIBuilderCreateStaticMemberType ??= bind(
    "LLVMDIBuilderCreateStaticMemberType",
    "address address address string address address uint32 address int32 address uint32",
  ))(Builder, Scope, Name, NameLen, File, LineNumber, Type, Flags, ConstantVal, AlignInBits);
}

let _LLVMDIBuilderCreateMemberPointerType: Bound;
export function LLVMDIBuilderCreateMemberPointerType(
  Builder: LLVMDIBuilderRef,
  PointeeType: LLVMMetadataRef,
  ClassType: LLVMMetadataRef,
  SizeInBits: number | bigint,
  AlignInBits: number,
  Flags: LLVMDIFlags,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateMemberPointerType ??= bind(
    "LLVMDIBuilderCreateMemberPointerType",
    "address address address address uint64 uint32 int32",
  ))(Builder, PointeeType, ClassType, SizeInBits, AlignInBits, Flags);
}

let _LLVMDIBuilderCreateObjCIVar: Bound;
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
  return (_LLVMDIBuilderCreateObjCIVar ??= bind(
    "LLVMDIBuilderCreateObjCIVar",
    "address address string address address uint32 uint64 uint32 uint64 int32 address address",
  ))(Builder, Name, NameLen, File, LineNo, SizeInBits, AlignInBits, OffsetInBits, Flags, Ty, PropertyNode);
}

let _LLVMDIBuilderCreateObjCProperty: Bound;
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
  return (_LLVMDIBuilderCreateObjCProperty ??= bind(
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

let _LLVMDIBuilderCreateObjectPointerType: Bound;
/** The last parameter is ignored in LLVM 19. */
export function LLVMDIBuilderCreateObjectPointerType(
  Builder: LLVMDIBuilderRef,
  Type: LLVMMetadataRef,
  Implicit: boolean,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateObjectPointerType ??= bind(
    "LLVMDIBuilderCreateObjectPointerType",
    "address address address int32",
  ))(Builder, Type, Implicit ? 1 : 0);
}

let _LLVMDIBuilderCreateQualifiedType: Bound;
export function LLVMDIBuilderCreateQualifiedType(
  Builder: LLVMDIBuilderRef,
  Tag: number,
  Type: LLVMMetadataRef,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateQualifiedType ??= bind(
    "LLVMDIBuilderCreateQualifiedType",
    "address address uint32 address",
  ))(Builder, Tag, Type);
}

let _LLVMDIBuilderCreateReferenceType: Bound;
export function LLVMDIBuilderCreateReferenceType(
  Builder: LLVMDIBuilderRef,
  Tag: number,
  Type: LLVMMetadataRef,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateReferenceType ??= bind(
    "LLVMDIBuilderCreateReferenceType",
    "address address uint32 address",
  ))(Builder, Tag, Type);
}

let _LLVMDIBuilderCreateNullPtrType: Bound;
export function LLVMDIBuilderCreateNullPtrType(Builder: LLVMDIBuilderRef): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateNullPtrType ??= bind("LLVMDIBuilderCreateNullPtrType", "address address"))(Builder);
}

let _LLVMDIBuilderCreateTypedef: Bound;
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
  return (_LLVMDIBuilderCreateTypedef ??= bind(
    "LLVMDIBuilderCreateTypedef",
    "address address address string address address uint32 address uint32",
  ))(Builder, Type, Name, NameLen, File, LineNo, Scope, AlignInBits);
}

let _LLVMDIBuilderCreateInheritance: Bound;
export function LLVMDIBuilderCreateInheritance(
  Builder: LLVMDIBuilderRef,
  Ty: LLVMMetadataRef,
  BaseTy: LLVMMetadataRef,
  BaseOffset: number | bigint,
  VBPtrOffset: number,
  Flags: LLVMDIFlags,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateInheritance ??= bind(
    "LLVMDIBuilderCreateInheritance",
    "address address address address uint64 uint32 int32",
  ))(Builder, Ty, BaseTy, BaseOffset, VBPtrOffset, Flags);
}

let _LLVMDIBuilderCreateForwardDecl: Bound;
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
  return (_LLVMDIBuilderCreateForwardDecl ??= bind(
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

let _LLVMDIBuilderCreateReplaceableCompositeType: Bound;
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
  return (_LLVMDIBuilderCreateReplaceableCompositeType ??= bind(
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

let _LLVMDIBuilderCreateBitFieldMemberType: Bound;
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
  return (_LLVMDIBuilderCreateBitFieldMemberType ??= bind(
    "LLVMDIBuilderCreateBitFieldMemberType",
    "address address address string address address uint32 uint64 uint64 uint64 int32 address",
  ))(Builder, Scope, Name, NameLen, File, LineNumber, SizeInBits, OffsetInBits, StorageOffsetInBits, Flags, Type);
}

let _LLVMDIBuilderCreateClassType: Bound;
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
  return (_LLVMDIBuilderCreateClassType ??= bind(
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

let _LLVMDIBuilderCreateArtificialType: Bound;
export function LLVMDIBuilderCreateArtificialType(Builder: LLVMDIBuilderRef, Type: LLVMMetadataRef): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateArtificialType ??= bind("LLVMDIBuilderCreateArtificialType", "address address address"))(
    Builder,
    Type,
  );
}

let _LLVMDITypeGetName: Bound;
export function LLVMDITypeGetName(DType: LLVMMetadataRef, Length: ArrayArgument<number>): Address {
  return (_LLVMDITypeGetName ??= bind("LLVMDITypeGetName", "address address address*"))(DType, Length);
}

let _LLVMDITypeGetSizeInBits: Bound;
export function LLVMDITypeGetSizeInBits(DType: LLVMMetadataRef): bigint {
  return BigInt((_LLVMDITypeGetSizeInBits ??= bind("LLVMDITypeGetSizeInBits", "uint64 address"))(DType));
}

let _LLVMDITypeGetOffsetInBits: Bound;
export function LLVMDITypeGetOffsetInBits(DType: LLVMMetadataRef): bigint {
  return BigInt((_LLVMDITypeGetOffsetInBits ??= bind("LLVMDITypeGetOffsetInBits", "uint64 address"))(DType));
}

let _LLVMDITypeGetAlignInBits: Bound;
export function LLVMDITypeGetAlignInBits(DType: LLVMMetadataRef): number {
  return (_LLVMDITypeGetAlignInBits ??= bind("LLVMDITypeGetAlignInBits", "uint32 address"))(DType);
}

let _LLVMDITypeGetLine: Bound;
export function LLVMDITypeGetLine(DType: LLVMMetadataRef): number {
  return (_LLVMDITypeGetLine ??= bind("LLVMDITypeGetLine", "uint32 address"))(DType);
}

let _LLVMDITypeGetFlags: Bound;
export function LLVMDITypeGetFlags(DType: LLVMMetadataRef): LLVMDIFlags {
  return (_LLVMDITypeGetFlags ??= bind("LLVMDITypeGetFlags", "int32 address"))(DType);
}

let _LLVMDIBuilderGetOrCreateSubrange: Bound;
export function LLVMDIBuilderGetOrCreateSubrange(
  Builder: LLVMDIBuilderRef,
  LowerBound: number | bigint,
  Count: number | bigint,
): LLVMMetadataRef {
  return (_LLVMDIBuilderGetOrCreateSubrange ??= bind(
    "LLVMDIBuilderGetOrCreateSubrange",
    "address address int64 int64",
  ))(Builder, LowerBound, Count);
}

let _LLVMDIBuilderGetOrCreateArray: Bound;
export function LLVMDIBuilderGetOrCreateArray(
  Builder: LLVMDIBuilderRef,
  Data: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderGetOrCreateArray ??= bind("LLVMDIBuilderGetOrCreateArray", "address address address* address"))(
    Builder,
    Data,
    NumElements,
  );
}

let _LLVMDIBuilderCreateExpression: Bound;
export function LLVMDIBuilderCreateExpression(
  Builder: LLVMDIBuilderRef,
  Addr: ArrayArgument<number | bigint>,
  Length: number,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateExpression ??= bind("LLVMDIBuilderCreateExpression", "address address uint64* address"))(
    Builder,
    Addr,
    Length,
  );
}

let _LLVMDIBuilderCreateConstantValueExpression: Bound;
export function LLVMDIBuilderCreateConstantValueExpression(
  Builder: LLVMDIBuilderRef,
  Value: number | bigint,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateConstantValueExpression ??= bind(
    "LLVMDIBuilderCreateConstantValueExpression",
    "address address uint64",
  ))(Builder, Value);
}

let _LLVMDIBuilderCreateGlobalVariableExpression: Bound;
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
  return (_LLVMDIBuilderCreateGlobalVariableExpression ??= bind(
    "LLVMDIBuilderCreateGlobalVariableExpression",
    "address address address string address string address address uint32 address int32 address address uint32",
  ))(Builder, Scope, Name, NameLen, Linkage, LinkLen, File, LineNo, Ty, LocalToUnit ? 1 : 0, Expr, Decl, AlignInBits);
}

let _LLVMGetDINodeTag: Bound;
export function LLVMGetDINodeTag(MD: LLVMMetadataRef): number {
  return (_LLVMGetDINodeTag ??= bind("LLVMGetDINodeTag", "uint16 address"))(MD);
}

let _LLVMDIGlobalVariableExpressionGetVariable: Bound;
export function LLVMDIGlobalVariableExpressionGetVariable(GVE: LLVMMetadataRef): LLVMMetadataRef {
  return (_LLVMDIGlobalVariableExpressionGetVariable ??= bind(
    "LLVMDIGlobalVariableExpressionGetVariable",
    "address address",
  ))(GVE);
}

let _LLVMDIGlobalVariableExpressionGetExpression: Bound;
export function LLVMDIGlobalVariableExpressionGetExpression(GVE: LLVMMetadataRef): LLVMMetadataRef {
  return (_LLVMDIGlobalVariableExpressionGetExpression ??= bind(
    "LLVMDIGlobalVariableExpressionGetExpression",
    "address address",
  ))(GVE);
}

let _LLVMDIVariableGetFile: Bound;
export function LLVMDIVariableGetFile(Var: LLVMMetadataRef): LLVMMetadataRef {
  return (_LLVMDIVariableGetFile ??= bind("LLVMDIVariableGetFile", "address address"))(Var);
}

let _LLVMDIVariableGetScope: Bound;
export function LLVMDIVariableGetScope(Var: LLVMMetadataRef): LLVMMetadataRef {
  return (_LLVMDIVariableGetScope ??= bind("LLVMDIVariableGetScope", "address address"))(Var);
}

let _LLVMDIVariableGetLine: Bound;
export function LLVMDIVariableGetLine(Var: LLVMMetadataRef): number {
  return (_LLVMDIVariableGetLine ??= bind("LLVMDIVariableGetLine", "uint32 address"))(Var);
}

let _LLVMTemporaryMDNode: Bound;
export function LLVMTemporaryMDNode(
  Ctx: LLVMContextRef,
  Data: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): LLVMMetadataRef {
  return (_LLVMTemporaryMDNode ??= bind("LLVMTemporaryMDNode", "address address address* address"))(
    Ctx,
    Data,
    NumElements,
  );
}

let _LLVMDisposeTemporaryMDNode: Bound;
export function LLVMDisposeTemporaryMDNode(TempNode: LLVMMetadataRef): void {
  (_LLVMDisposeTemporaryMDNode ??= bind("LLVMDisposeTemporaryMDNode", "void address"))(TempNode);
}

let _LLVMMetadataReplaceAllUsesWith: Bound;
export function LLVMMetadataReplaceAllUsesWith(
  TempTargetMetadata: LLVMMetadataRef,
  Replacement: LLVMMetadataRef,
): void {
  (_LLVMMetadataReplaceAllUsesWith ??= bind("LLVMMetadataReplaceAllUsesWith", "void address address"))(
    TempTargetMetadata,
    Replacement,
  );
}

let _LLVMDIBuilderCreateTempGlobalVariableFwdDecl: Bound;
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
  return (_LLVMDIBuilderCreateTempGlobalVariableFwdDecl ??= bind(
    "LLVMDIBuilderCreateTempGlobalVariableFwdDecl",
    "address address address string address string address address uint32 address int32 address uint32",
  ))(Builder, Scope, Name, NameLen, Linkage, LnkLen, File, LineNo, Ty, LocalToUnit ? 1 : 0, Decl, AlignInBits);
}

let _LLVMDIBuilderInsertDeclareRecordBefore: Bound;
export function LLVMDIBuilderInsertDeclareRecordBefore(
  Builder: LLVMDIBuilderRef,
  Storage: LLVMValueRef,
  VarInfo: LLVMMetadataRef,
  Expr: LLVMMetadataRef,
  DebugLoc: LLVMMetadataRef,
  Instr: LLVMValueRef,
): LLVMDbgRecordRef {
  return (_LLVMDIBuilderInsertDeclareRecordBefore ??= bind(
    "LLVMDIBuilderInsertDeclareRecordBefore",
    "address address address address address address address",
  ))(Builder, Storage, VarInfo, Expr, DebugLoc, Instr);
}

let _LLVMDIBuilderInsertDeclareRecordAtEnd: Bound;
export function LLVMDIBuilderInsertDeclareRecordAtEnd(
  Builder: LLVMDIBuilderRef,
  Storage: LLVMValueRef,
  VarInfo: LLVMMetadataRef,
  Expr: LLVMMetadataRef,
  DebugLoc: LLVMMetadataRef,
  Block: LLVMBasicBlockRef,
): LLVMDbgRecordRef {
  return (_LLVMDIBuilderInsertDeclareRecordAtEnd ??= bind(
    "LLVMDIBuilderInsertDeclareRecordAtEnd",
    "address address address address address address address",
  ))(Builder, Storage, VarInfo, Expr, DebugLoc, Block);
}

let _LLVMDIBuilderInsertDbgValueRecordBefore: Bound;
export function LLVMDIBuilderInsertDbgValueRecordBefore(
  Builder: LLVMDIBuilderRef,
  Val: LLVMValueRef,
  VarInfo: LLVMMetadataRef,
  Expr: LLVMMetadataRef,
  DebugLoc: LLVMMetadataRef,
  Instr: LLVMValueRef,
): LLVMDbgRecordRef {
  return (_LLVMDIBuilderInsertDbgValueRecordBefore ??= bind(
    "LLVMDIBuilderInsertDbgValueRecordBefore",
    "address address address address address address address",
  ))(Builder, Val, VarInfo, Expr, DebugLoc, Instr);
}

let _LLVMDIBuilderInsertDbgValueRecordAtEnd: Bound;
export function LLVMDIBuilderInsertDbgValueRecordAtEnd(
  Builder: LLVMDIBuilderRef,
  Val: LLVMValueRef,
  VarInfo: LLVMMetadataRef,
  Expr: LLVMMetadataRef,
  DebugLoc: LLVMMetadataRef,
  Block: LLVMBasicBlockRef,
): LLVMDbgRecordRef {
  return (_LLVMDIBuilderInsertDbgValueRecordAtEnd ??= bind(
    "LLVMDIBuilderInsertDbgValueRecordAtEnd",
    "address address address address address address address",
  ))(Builder, Val, VarInfo, Expr, DebugLoc, Block);
}

let _LLVMDIBuilderCreateAutoVariable: Bound;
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
  return (_LLVMDIBuilderCreateAutoVariable ??= bind(
    "LLVMDIBuilderCreateAutoVariable",
    "address address address string address address uint32 address int32 int32 uint32",
  ))(Builder, Scope, Name, NameLen, File, LineNo, Ty, AlwaysPreserve ? 1 : 0, Flags, AlignInBits);
}

let _LLVMDIBuilderCreateParameterVariable: Bound;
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
  return (_LLVMDIBuilderCreateParameterVariable ??= bind(
    "LLVMDIBuilderCreateParameterVariable",
    "address address address string address uint32 address uint32 address int32 int32",
  ))(Builder, Scope, Name, NameLen, ArgNo, File, LineNo, Ty, AlwaysPreserve ? 1 : 0, Flags);
}

let _LLVMGetSubprogram: Bound;
export function LLVMGetSubprogram(Func: LLVMValueRef): LLVMMetadataRef {
  return (_LLVMGetSubprogram ??= bind("LLVMGetSubprogram", "address address"))(Func);
}

let _LLVMSetSubprogram: Bound;
export function LLVMSetSubprogram(Func: LLVMValueRef, SP: LLVMMetadataRef): void {
  (_LLVMSetSubprogram ??= bind("LLVMSetSubprogram", "void address address"))(Func, SP);
}

let _LLVMDISubprogramGetLine: Bound;
export function LLVMDISubprogramGetLine(Subprogram: LLVMMetadataRef): number {
  return (_LLVMDISubprogramGetLine ??= bind("LLVMDISubprogramGetLine", "uint32 address"))(Subprogram);
}

let _LLVMInstructionGetDebugLoc: Bound;
export function LLVMInstructionGetDebugLoc(Inst: LLVMValueRef): LLVMMetadataRef {
  return (_LLVMInstructionGetDebugLoc ??= bind("LLVMInstructionGetDebugLoc", "address address"))(Inst);
}

let _LLVMInstructionSetDebugLoc: Bound;
export function LLVMInstructionSetDebugLoc(Inst: LLVMValueRef, Loc: LLVMMetadataRef): void {
  (_LLVMInstructionSetDebugLoc ??= bind("LLVMInstructionSetDebugLoc", "void address address"))(Inst, Loc);
}

let _LLVMGetMetadataKind: Bound;
export function LLVMGetMetadataKind(Metadata: LLVMMetadataRef): LLVMMetadataKind {
  return (_LLVMGetMetadataKind ??= bind("LLVMGetMetadataKind", "uint32 address"))(Metadata);
}

let _LLVMDIBuilderCreateLabel: Bound;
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
  return (_LLVMDIBuilderCreateLabel ??= bind(
    "LLVMDIBuilderCreateLabel",
    "address address address string address address uint32 int32",
    [20, 21, 22, 23],
  ))(Builder, Context, Name, NameLen, File, LineNo, AlwaysPreserve ? 1 : 0);
}

let _LLVMDIBuilderInsertLabelBefore: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMDIBuilderInsertLabelBefore(
  Builder: LLVMDIBuilderRef,
  LabelInfo: LLVMMetadataRef,
  Location: LLVMMetadataRef,
  InsertBefore: LLVMValueRef,
): LLVMDbgRecordRef {
  return (_LLVMDIBuilderInsertLabelBefore ??= bind(
    "LLVMDIBuilderInsertLabelBefore",
    "address address address address address",
    [20, 21, 22, 23],
  ))(Builder, LabelInfo, Location, InsertBefore);
}

let _LLVMDIBuilderInsertLabelAtEnd: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMDIBuilderInsertLabelAtEnd(
  Builder: LLVMDIBuilderRef,
  LabelInfo: LLVMMetadataRef,
  Location: LLVMMetadataRef,
  InsertAtEnd: LLVMBasicBlockRef,
): LLVMDbgRecordRef {
  return (_LLVMDIBuilderInsertLabelAtEnd ??= bind(
    "LLVMDIBuilderInsertLabelAtEnd",
    "address address address address address",
    [20, 21, 22, 23],
  ))(Builder, LabelInfo, Location, InsertAtEnd);
}

let _LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision: Bound;
/** Only in LLVM 21, 22, 23. */
export function LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision(
  Builder: LLVMDIBuilderRef,
  Name: StringArgument,
  NameLen: number,
  SizeInBits: number | bigint,
  Words: ArrayArgument<number | bigint>,
  IsUnsigned: boolean,
): LLVMMetadataRef {
  return (_LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision ??= bind(
    "LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision",
    "address address string address uint64 uint64[] int32",
    [21, 22, 23],
  ))(Builder, Name, NameLen, SizeInBits, Words, IsUnsigned ? 1 : 0);
}

let _LLVMDIBuilderCreateSetType: Bound;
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
  return (_LLVMDIBuilderCreateSetType ??= bind(
    "LLVMDIBuilderCreateSetType",
    "address address address string address address uint32 uint64 uint32 address",
    [21, 22, 23],
  ))(Builder, Scope, Name, NameLen, File, LineNumber, SizeInBits, AlignInBits, BaseTy);
}

let _LLVMDIBuilderCreateSubrangeType: Bound;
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
  return (_LLVMDIBuilderCreateSubrangeType ??= bind(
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

let _LLVMDIBuilderCreateDynamicArrayType: Bound;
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
  return (_LLVMDIBuilderCreateDynamicArrayType ??= bind(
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

let _LLVMReplaceArrays: Bound;
/** Only in LLVM 21, 22, 23. */
export function LLVMReplaceArrays(
  Builder: LLVMDIBuilderRef,
  T: ArrayArgument<LLVMMetadataRef>,
  Elements: ArrayArgument<LLVMMetadataRef>,
  NumElements: number,
): void {
  (_LLVMReplaceArrays ??= bind("LLVMReplaceArrays", "void address address* address* uint32", [21, 22, 23]))(
    Builder,
    T,
    Elements,
    NumElements,
  );
}

let _LLVMDISubprogramReplaceType: Bound;
/** Only in LLVM 21, 22, 23. */
export function LLVMDISubprogramReplaceType(Subprogram: LLVMMetadataRef, SubroutineType: LLVMMetadataRef): void {
  (_LLVMDISubprogramReplaceType ??= bind("LLVMDISubprogramReplaceType", "void address address", [21, 22, 23]))(
    Subprogram,
    SubroutineType,
  );
}

let _LLVMDIBuilderCreateFileWithChecksum: Bound;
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
  return (_LLVMDIBuilderCreateFileWithChecksum ??= bind(
    "LLVMDIBuilderCreateFileWithChecksum",
    "address address string address string address int32 string address string address",
    [22, 23],
  ))(Builder, Filename, FilenameLen, Directory, DirectoryLen, ChecksumKind, Checksum, ChecksumLen, Source, SourceLen);
}
