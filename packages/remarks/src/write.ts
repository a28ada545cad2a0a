// Writes remarks as the YAML that LLVM's tools read.
import { writeWholeFile } from "@llvm-ts/llvm-sys";
import { RemarkError, checkRemarks, quote, withFile } from "./errors.js";
import { KIND_TAGS, KINDS } from "./remark.js";
import type { RemarkArg, RemarkKind, RemarkLocation } from "./remark.js";

/** A remark to write. Any `Remark` is one; without `args`, `message` becomes the only argument. */
export interface RemarkInit {
  readonly kind: RemarkKind;
  readonly pass: string;
  readonly name: string;
  readonly function: string;
  readonly message?: string | undefined;
  readonly location?: RemarkLocation | undefined;
  readonly hotness?: number | undefined;
  readonly args?: readonly RemarkArg[] | undefined;
}

const MAX_UINT32 = 2 ** 32 - 1;
const MAX_UINT64 = 2n ** 64n - 1n;
const WRITABLE_KINDS: readonly string[] = KINDS.filter((kind) => kind !== "unknown");
const PLAIN = /^[A-Za-z_](?:[\w. -]*[\w.-])?$/;
const KEYWORD = /^(?:null|true|false|yes|no|on|off|y|n)$/i;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/gu;

/** Gives the text of a `.opt.yaml` file, laid out as LLVM does it. */
export function remarksToYAML(remarks: Iterable<RemarkInit>): string {
  let text = "";
  for (const remark of checkRemarks(remarks)) text += record(remark);
  return text;
}

/** Writes a `.opt.yaml` file in one step: if anything fails, the old file stays. */
export function writeRemarks(path: string, remarks: Iterable<RemarkInit>): void {
  replaceFile(path, remarksToYAML(remarks));
}

/** Replaces a file atomically. */
export function replaceFile(path: string, text: string): void {
  withFile("write", path, () => writeWholeFile(path, text));
}

function record(remark: RemarkInit): string {
  if (!WRITABLE_KINDS.includes(remark?.kind)) {
    throw invalid("kind", `one that LLVM reads (${WRITABLE_KINDS.join(", ")})`, remark?.kind);
  }
  let text = `--- !${KIND_TAGS[remark.kind]}\n`;
  text += entry("Pass", scalar(remark.pass, "pass"));
  text += entry("Name", scalar(remark.name, "name"));
  if (remark.location) text += locationEntry(remark.location);
  text += entry("Function", scalar(remark.function, "function"));
  if (remark.hotness !== undefined) {
    const hotness = BigInt(count(remark.hotness, "hotness", Number(MAX_UINT64)));
    // The greatest hotness rounds up when it is read into a number.
    text += entry("Hotness", `${hotness > MAX_UINT64 ? MAX_UINT64 : hotness}`);
  }
  const args: readonly RemarkArg[] = remark.args ?? (remark.message ? [{ key: "String", value: remark.message }] : []);
  if (typeof args.map !== "function") throw invalid("args", "an array of { key, value }", args);
  if (args.length > 0) text += "Args:\n";
  for (const arg of args) {
    text += `  - ${entry(scalar(arg?.key, "an argument's key"), scalar(arg?.value, "an argument's value"))}`;
    if (arg.location) text += `    ${locationEntry(arg.location)}`;
  }
  return `${text}...\n`;
}

function entry(key: string, value: string): string {
  return `${`${key}:`.padEnd(16)} ${value}\n`;
}

function locationEntry(location: RemarkLocation): string {
  const file = scalar(location.file, "location.file");
  const line = count(location.line, "location.line", MAX_UINT32);
  const column = count(location.column, "location.column", MAX_UINT32);
  return entry("DebugLoc", `{ File: ${file}, Line: ${line}, Column: ${column} }`);
}

// Double quotes come last, since LLVM's own parser does not take them off.
function scalar(value: string, field: string): string {
  if (typeof value !== "string") throw invalid(field, "a string", value);
  if (PLAIN.test(value) && !KEYWORD.test(value)) return value;
  if (value.search(UNPRINTABLE) < 0) return `'${value.replaceAll("'", "''")}'`;
  return JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function count(value: number, field: string, max: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= max) return value;
  throw invalid(field, `a whole number from 0 to ${max}`, value);
}

function invalid(field: string, expected: string, value: unknown): RemarkError {
  return new RemarkError("remark-usage", `to write a remark, ${field} must be ${expected}, but got ${quote(value)}`);
}
