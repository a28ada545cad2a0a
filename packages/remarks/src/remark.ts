// What a remark is, and the names of its kinds.

/** The YAML tag of each kind, in the order of `LLVMRemarkType`. */
export const KIND_TAGS = {
  unknown: "Unknown",
  passed: "Passed",
  missed: "Missed",
  analysis: "Analysis",
  "analysis-fp-commute": "AnalysisFPCommute",
  "analysis-aliasing": "AnalysisAliasing",
  failure: "Failure",
} as const;

/** What a remark says of an optimization: done, not done, why, or demanded and not done. */
export type RemarkKind = keyof typeof KIND_TAGS;

/** Every kind, indexed by its `LLVMRemarkType`. */
export const KINDS = Object.keys(KIND_TAGS) as readonly RemarkKind[];

const KIND_OF_TAG = new Map<string, RemarkKind>(KINDS.map((kind) => [KIND_TAGS[kind], kind]));

/** The kind that a YAML tag, without its `!`, stands for. */
export function kindOfTag(tag: string): RemarkKind {
  return KIND_OF_TAG.get(tag) ?? "unknown";
}

/** A place in source code. A line or column of 0 is unknown. */
export interface RemarkLocation {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** One piece of a remark's message, such as `Callee` or `VectorizationFactor`. */
export interface RemarkArg {
  readonly key: string;
  readonly value: string;
  readonly location?: RemarkLocation | undefined;
}

/** One record of an optimization pass, as plain, cloneable data. */
export interface Remark {
  readonly kind: RemarkKind;
  /** Empty where clang explains a failed `#pragma clang loop`. */
  readonly pass: string;
  readonly name: string;
  /** The symbol as the linker sees it; `demangle` makes it readable. */
  readonly function: string;
  /** The values of `args`, joined. */
  readonly message: string;
  readonly location?: RemarkLocation | undefined;
  /** Where LLVM put a remark that filtering has moved from a system header to the head of the user's function. */
  readonly origin?: RemarkLocation;
  /** The profile's execution count; past 2 ** 53, the nearest number. */
  readonly hotness?: number | undefined;
  /** In order; keys repeat. */
  readonly args: readonly RemarkArg[];
  /** The YAML tag, present only when `kind` is `"unknown"`. */
  readonly tag?: string;
  /** YAML keys that LLVM does not define, such as `Owner` or `Args[0].Note`, if there are any. */
  readonly extra?: readonly RemarkArg[];
}

/** Spells out the message that `args` hold. */
export function joinArgs(args: readonly RemarkArg[]): string {
  let message = "";
  for (const arg of args) message += arg.value;
  return message;
}

/** Writes a location as compilers do, with LLVM's own placeholder for none. */
export function formatLocation(location: RemarkLocation | undefined): string {
  if (!location) return "<unknown>:0:0";
  return location.line > 0 ? `${location.file}:${location.line}:${location.column}` : `${location.file} (line unknown)`;
}
