// DWARF's vocabulary, spelled as in IR.
import * as sys from "@llvm-ts/llvm-sys";
import { sequence, Spelling } from "../native/enums.js";
import { checkChoice, checkList } from "../support/checks.js";
import { UnsupportedError, UsageError } from "../support/errors.js";

type Suffix<Name, Prefix extends string> = Name extends `${Prefix}${infer Rest}` ? Rest : never;

/** A source language, such as `"DW_LANG_C11"`. It tells a debugger which expression syntax to offer. */
export type DILanguage = `DW_LANG_${Suffix<keyof typeof sys.LLVMDWARFSourceLanguage, "LLVMDWARFSourceLanguage">}`;

export function encodeLanguage(language: DILanguage): sys.LLVMDWARFSourceLanguage {
  const keys = Object.keys(sys.LLVMDWARFSourceLanguage) as (keyof typeof sys.LLVMDWARFSourceLanguage)[];
  const names = keys.map((key) => key.replace("LLVMDWARFSourceLanguage", "DW_LANG_"));
  const number = sys.LLVMDWARFSourceLanguage[keys[names.indexOf(checkChoice(language, names, "the language"))]!];
  if (number < 0) throw new UnsupportedError(`${language} needs an LLVM later than ${sys.library().version.major}.`);
  return number;
}

const ENCODINGS = [
  "DW_ATE_address",
  "DW_ATE_boolean",
  "DW_ATE_complex_float",
  "DW_ATE_float",
  "DW_ATE_signed",
  "DW_ATE_signed_char",
  "DW_ATE_unsigned",
  "DW_ATE_unsigned_char",
  "DW_ATE_imaginary_float",
  "DW_ATE_packed_decimal",
  "DW_ATE_numeric_string",
  "DW_ATE_edited",
  "DW_ATE_signed_fixed",
  "DW_ATE_unsigned_fixed",
  "DW_ATE_decimal_float",
  "DW_ATE_UTF",
  "DW_ATE_UCS",
  "DW_ATE_ASCII",
] as const;

/** How the bits of a basic type are to be read. */
export type DIEncoding = (typeof ENCODINGS)[number];
export const encodings: Spelling<DIEncoding> = sequence("an encoding", ENCODINGS, 1);

/** How much of a compile unit reaches the object file. */
export type DIEmissionKind = "NoDebug" | "FullDebug" | "LineTablesOnly";
export const emissionKinds: Spelling<DIEmissionKind> = sequence("the emission kind", [
  "NoDebug",
  "FullDebug",
  "LineTablesOnly",
]);

/** A tag that changes how a type may be accessed, but not its layout. */
export type DIQualifier = `DW_TAG_${"const" | "volatile" | "restrict" | "atomic" | "immutable"}_type`;
export const qualifiers: Spelling<DIQualifier> = new Spelling("a qualifier", {
  DW_TAG_const_type: 0x26,
  DW_TAG_volatile_type: 0x35,
  DW_TAG_restrict_type: 0x37,
  DW_TAG_atomic_type: 0x47,
  DW_TAG_immutable_type: 0x4b,
});

/** The tag of a type that can be declared without its members. */
export type DICompositeTag = `DW_TAG_${"structure" | "class" | "union" | "enumeration"}_type`;
export const compositeTags: Spelling<DICompositeTag> = new Spelling("the tag of a declared type", {
  DW_TAG_class_type: 0x02,
  DW_TAG_enumeration_type: 0x04,
  DW_TAG_structure_type: 0x13,
  DW_TAG_union_type: 0x17,
});

/** The tags of the types that have members. */
export const RECORD_TAGS: readonly string[] = ["DW_TAG_structure_type", "DW_TAG_class_type", "DW_TAG_union_type"];

export const REFERENCE_TAGS = { lvalue: 0x10, rvalue: 0x42 } as const;

/** Flags within one group share bits, so only one of each can be set. */
const EXCLUSIVE_FLAGS = [
  ["DIFlagPrivate", "DIFlagProtected", "DIFlagPublic"],
  ["DIFlagSingleInheritance", "DIFlagMultipleInheritance", "DIFlagVirtualInheritance"],
  ["DIFlagLValueReference", "DIFlagRValueReference"],
  ["DIFlagTypePassByValue", "DIFlagTypePassByReference"],
  ["DIFlagBigEndian", "DIFlagLittleEndian"],
] as const;

/** The flags that say what kind of node it is are left out: LLVM trusts them, so the method that makes the node sets them. */
const FLAGS = [
  ...EXCLUSIVE_FLAGS.flat(),
  "DIFlagAppleBlock",
  "DIFlagVirtual",
  "DIFlagArtificial",
  "DIFlagExplicit",
  "DIFlagPrototyped",
  "DIFlagObjcClassComplete",
  "DIFlagObjectPointer",
  "DIFlagIntroducedVirtual",
  "DIFlagNoReturn",
  "DIFlagThunk",
  "DIFlagNonTrivial",
] as const;

/** A property of a type, a variable or a subprogram. */
export type DIFlag = (typeof FLAGS)[number];

export function encodeFlags(flags: Iterable<DIFlag> = []): sys.LLVMDIFlags {
  const names = checkList(flags, "the flags").map((flag) => checkChoice(flag, FLAGS, "a flag"));
  for (const group of EXCLUSIVE_FLAGS) {
    const chosen = group.filter((flag) => names.includes(flag));
    if (chosen.length > 1) throw new UsageError(`the flags ${chosen.join(" and ")} exclude each other.`);
  }
  return names.reduce((bits, flag) => bits | sys.LLVMDIFlags[`LLVM${flag}`], 0) as sys.LLVMDIFlags;
}
