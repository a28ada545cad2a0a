// What the methods of the debug info builder take. Sizes, offsets and alignments are in bits, as in IR.
import type { Constant } from "../ir/constants/constant.js";
import type { GlobalVariable } from "../ir/globals/data.js";
import type { DILocation, MDNode } from "../ir/metadata.js";
import type { DIEmissionKind, DIFlag, DILanguage } from "./dwarf.js";
import type {
  DIDerivedType,
  DIExpression,
  DIFile,
  DIImportedEntity,
  DIMacroFile,
  DIScope,
  DISubprogram,
  DISubroutineType,
  DIType,
  DIVariable,
} from "./nodes.js";

export interface DebugInfoOptions {
  /** From 2 to 5. The default is 5, or 4 for Apple's targets; MSVC targets get CodeView unless this is given. */
  dwarfVersion?: number;
}

export interface DIFileOptions {
  /** What a relative name starts from. */
  directory?: string;
  /** In hexadecimal. */
  checksum?: { kind: "CSK_MD5" | "CSK_SHA1" | "CSK_SHA256"; value: string };
  /** The text of the file, to embed. */
  source?: string;
}

export interface DICompileUnitOptions {
  /** `"DW_LANG_C"` unless given, which every debugger understands. */
  language?: DILanguage;
  producer?: string;
  isOptimized?: boolean;
  /** The compiler's command line. */
  flags?: string;
  runtimeVersion?: number;
  emissionKind?: DIEmissionKind;
  splitDebugFilename?: string;
  dwoId?: number;
  splitDebugInlining?: boolean;
  debugInfoForProfiling?: boolean;
  sysroot?: string;
  sdk?: string;
}

/** Where something is written. */
export interface DISourceOptions {
  /** That of the scope, unless given. */
  file?: DIFile;
  line?: number;
}

/** Where something is declared. */
export interface DIPlaceOptions extends DISourceOptions {
  /** The latest compile unit, unless given. */
  scope?: DIScope;
}

export interface DISizeOptions {
  sizeInBits?: number;
  alignInBits?: number;
}

export interface DIFlagOptions {
  flags?: Iterable<DIFlag>;
}

export interface DIPointerOptions extends DISizeOptions {
  name?: string;
  /** DWARF's number for it, which need not be LLVM's. */
  addressSpace?: number;
}

export interface DICompositeOptions extends DIPlaceOptions, DISizeOptions {
  /** A name that is the same in every module, such as a mangled one, by which a linker can merge definitions. */
  identifier?: string;
  /** The `DW_LANG` number of an Objective-C runtime. */
  runtimeLang?: number;
}

export interface DIRecordTypeOptions extends DICompositeOptions, DIFlagOptions {
  sizeInBits: number;
}

export interface DIClassOptions extends Omit<DIRecordTypeOptions, "runtimeLang"> {
  /** The class that holds the pointer to the virtual table, or `"self"`. */
  vtableHolder?: DIType | "self";
  /** A tuple of template parameters. */
  templateParams?: MDNode;
}

export interface DIMemberOptions extends DISourceOptions, DISizeOptions, DIFlagOptions {
  offsetInBits?: number;
}

export interface DIBitFieldOptions extends Omit<DIMemberOptions, "alignInBits"> {
  sizeInBits: number;
  /** Where the word that holds it starts. */
  storageOffsetInBits?: number;
}

export interface DIStaticMemberOptions extends DISourceOptions, DIFlagOptions {
  /** An integer or floating-point constant. */
  value?: Constant;
  alignInBits?: number;
}

export interface DIInheritanceOptions extends DIFlagOptions {
  offsetInBits?: number;
  /** In bytes; only Microsoft's ABI has one. */
  virtualBasePointerOffset?: number;
}

export interface DIObjCPropertyOptions extends DISourceOptions {
  getter?: string;
  setter?: string;
  /** The bits of `DW_APPLE_PROPERTY`. */
  attributes?: number;
}

/** A dimension of an array: its length, or that and its first index. A length of -1 is unknown. */
export type DIDimension = number | { count: number; lowerBound?: number };

/** Something that is known only when the program runs. */
export type DIDynamic = DIExpression | DIVariable;

export interface DIDynamicArrayOptions extends DIPlaceOptions, DISizeOptions {
  name?: string;
  dataLocation?: DIDynamic;
  associated?: DIDynamic;
  allocated?: DIDynamic;
  rank?: DIExpression;
  bitStride?: DIDynamic | number;
}

export interface DISubrangeTypeOptions extends DIPlaceOptions, DISizeOptions, DIFlagOptions {
  lowerBound?: DIDynamic | number | bigint;
  upperBound?: DIDynamic | number | bigint;
  stride?: DIDynamic | number | bigint;
  bias?: DIDynamic | number | bigint;
}

export interface DIModuleOptions {
  scope?: DIScope;
  configMacros?: string;
  includePath?: string;
  apiNotes?: string;
}

export interface DISubprogramOptions extends DIPlaceOptions, DIFlagOptions {
  /** That of `void ()`, unless given. */
  type?: DISubroutineType;
  linkageName?: string;
  isLocal?: boolean;
  isOptimized?: boolean;
}

export interface DIDefinitionOptions extends DISubprogramOptions {
  /** The name in the source, where that is not the function's. */
  name?: string;
  /** The line that its body starts on. */
  scopeLine?: number;
  /** What `declareSubprogram` gave for it, such as a method. */
  declaration?: DISubprogram;
}

export interface DILabelOptions extends DISourceOptions {
  /** Whether a debugger still knows of it once passes have removed its code. True unless given. */
  alwaysPreserve?: boolean;
}

export interface DIParameterOptions extends DILabelOptions, DIFlagOptions {}

export interface DILocalVariableOptions extends DIParameterOptions {
  alignInBits?: number;
}

export interface DIGlobalVariableOptions extends DIPlaceOptions {
  /** Where it is kept. A constant that takes no memory has an `expression` instead. */
  global?: GlobalVariable;
  expression?: DIExpression;
  linkageName?: string;
  isLocal?: boolean;
  /** The static member that it defines. */
  declaration?: DIDerivedType;
  alignInBits?: number;
}

export interface DIImportOptions extends DIPlaceOptions {
  /** Imported declarations that it renames. */
  elements?: Iterable<DIImportedEntity>;
}

export interface DIMacroOptions {
  line?: number;
  /** The included file that it is in. */
  parent?: DIMacroFile;
}

export interface DIRecordOptions {
  expression?: DIExpression;
  /** Unless given, the builder's location if that is in the variable's function, and otherwise where it was declared. */
  location?: DILocation;
}
