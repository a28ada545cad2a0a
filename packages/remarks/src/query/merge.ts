// Merges equal remarks, and orders, counts and prints them.
import { demangle } from "@llvm-ts/llvm-sys";
import { RemarkError, checkRemarks, quote } from "../errors.js";
import { memoize } from "../memoize.js";
import { formatLocation } from "../remark.js";
import type { Remark, RemarkLocation } from "../remark.js";
import { passOf } from "./filter.js";
import { normalizePath } from "./paths.js";

/** A remark that stands for `count` equal ones, with the greatest hotness among them. */
export interface MergedRemark extends Remark {
  readonly count: number;
}

/** What `countRemarks` can group by. */
export type CountKey = keyof typeof GROUPS;

/** The counts of one group. The first four are of distinct remarks, and add up to `distinct`. */
export interface RemarkCount {
  /** Empty for remarks that have no such field. */
  readonly key: string;
  readonly passed: number;
  /** With failures. */
  readonly missed: number;
  /** With its two special kinds. */
  readonly analysis: number;
  readonly unknown: number;
  readonly distinct: number;
  /** With duplicates. */
  readonly total: number;
}

const GROUPS = {
  pass: passOf,
  name: (remark: Remark): string => `${passOf(remark)}/${remark.name}`,
  function: (remark: Remark): string => remark.function,
  file: (remark: Remark): string => (remark.location ? normalizePath(remark.location.file) : ""),
  kind: (remark: Remark): string => remark.kind,
};

/** Makes a function that gives equal remarks, whatever their hotness, the same short string. */
function identifier(): (remark: Remark) => string {
  let strings = 0;
  const id = memoize(() => `${(strings++).toString(36)},`);
  const file = memoize((path) => id(normalizePath(path)));
  const place = (at: RemarkLocation | undefined): string => (at ? `@${file(at.file)}${at.line}:${at.column};` : "");
  return (remark) => {
    const parts = [
      id(remark.tag ?? remark.kind),
      id(remark.pass),
      id(remark.name),
      id(remark.function),
      place(remark.location),
      place(remark.origin),
    ];
    for (const arg of remark.args) parts.push(id(arg.key), id(arg.value), place(arg.location));
    for (const extra of remark.extra ?? []) parts.push("+", id(extra.key), id(extra.value));
    return parts.join("");
  };
}

function countOf(remark: Remark): number {
  return (remark as Partial<MergedRemark>).count ?? 1;
}

/** Merges remarks that differ at most in hotness, and sorts them: hottest first, then by place. */
export function listRemarks(remarks: Iterable<Remark>): MergedRemark[] {
  const identify = identifier();
  const merged = new Map<string, Remark & { count: number; hotness: number | undefined }>();
  for (const remark of checkRemarks(remarks)) {
    const key = identify(remark);
    const first = merged.get(key);
    if (!first) merged.set(key, { ...remark, hotness: remark.hotness, count: countOf(remark) });
    else {
      first.count += countOf(remark);
      // Each file that includes a function reports the same counts of the same profile.
      if ((remark.hotness ?? -1) > (first.hotness ?? -1)) first.hotness = remark.hotness;
    }
  }
  return [...merged.values()].sort(compareRemarks);
}

/** Orders by hotness, then by place; remarks with no line come last. */
export function compareRemarks(a: Remark, b: Remark): number {
  return (
    (b.hotness ?? -1) - (a.hotness ?? -1) ||
    Number(!a.location) - Number(!b.location) ||
    Number(!a.location?.line) - Number(!b.location?.line) ||
    compareText(a.location?.file ?? "", b.location?.file ?? "") ||
    (a.location?.line ?? 0) - (b.location?.line ?? 0) ||
    (a.location?.column ?? 0) - (b.location?.column ?? 0) ||
    compareText(a.function, b.function)
  );
}

function compareText(a: string, b: string): number {
  return a === b ? 0 : a < b ? -1 : 1;
}

/** Counts remarks by group, largest first. Functions are keyed by symbol, and names as `pass/Name`. */
export function countRemarks(remarks: Iterable<Remark>, by: CountKey = "pass"): RemarkCount[] {
  if (!Object.hasOwn(GROUPS, by)) {
    throw new RemarkError(
      "remark-usage",
      `cannot count by ${quote(by)}. Choose one of ${Object.keys(GROUPS).join(", ")}.`,
    );
  }
  const identify = identifier();
  const seen = new Set<string>();
  const row = (key: string) => ({ key, passed: 0, missed: 0, analysis: 0, unknown: 0, distinct: 0, total: 0 });
  const rows = new Map<string, ReturnType<typeof row>>();
  for (const remark of checkRemarks(remarks)) {
    const key = GROUPS[by](remark);
    let counts = rows.get(key);
    if (!counts) rows.set(key, (counts = row(key)));
    counts.total += countOf(remark);
    if (seen.size === seen.add(identify(remark)).size) continue;
    counts.distinct++;
    counts[familyOf(remark)]++;
  }
  return [...rows.values()].sort((a, b) => b.distinct - a.distinct || compareText(a.key, b.key));
}

/** Folds the seven kinds into the four that are counted and drawn. */
export function familyOf({ kind }: Remark): "passed" | "missed" | "analysis" | "unknown" {
  if (kind === "failure") return "missed";
  return kind === "analysis-aliasing" || kind === "analysis-fp-commute" ? "analysis" : kind;
}

/** Keeps text on one line, and away from a terminal's controls. */
export function printable(text: string): string {
  return text
    .replace(/[\t\n\r]+/g, " ")
    .replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** Options of whatever shows names to people. */
export interface DisplayOptions {
  /** `false` leaves symbols mangled. */
  readonly demangle?: boolean | undefined;
}

/** The function that spells symbols as `options` ask. */
export function speller(options: DisplayOptions): (symbol: string) => string {
  return options.demangle === false ? (symbol) => symbol : demangle;
}

/** Gives the `file:line:column: kind: message` line that editors can follow. */
export function formatRemark(remark: Remark, options: DisplayOptions = {}): string {
  return printable(`${formatLocation(remark.location)}: ${describeRemark(remark, options)}`);
}

/** All of a remark's line but its place. */
export function describeRemark(remark: Remark, options: DisplayOptions): string {
  const notes = [`${passOf(remark)}/${remark.name}`, ...notesOn(remark, options)];
  if (countOf(remark) > 1) notes.push(`${countOf(remark)} times`);
  return `${remark.kind}: ${messageOf(remark, options)} [${notes.join(", ")}]`;
}

/** A remark's message, with its symbols spelt as `options` ask. */
export function messageOf({ args }: Remark, options: DisplayOptions): string {
  const spell = speller(options);
  return args
    .map((arg) => spell(arg.value))
    .join("")
    .trim();
}

/** A remark's function, origin and hotness, where it has them. */
export function notesOn({ function: symbol, origin, hotness }: Remark, options: DisplayOptions): string[] {
  const notes = symbol ? [`in ${speller(options)(symbol)}`] : [];
  if (origin) notes.push(`from ${formatLocation({ ...origin, file: normalizePath(origin.file) })}`);
  if (hotness !== undefined) notes.push(`hotness ${hotness}`);
  return notes;
}
