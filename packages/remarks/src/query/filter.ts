// Chooses remarks by kind, pass, name, function and path.
import { posix } from "node:path";
import { demangle } from "@llvm-ts/llvm-sys";
import { RemarkError, checkRemarks, quote } from "../errors.js";
import { KINDS } from "../remark.js";
import type { Remark, RemarkKind } from "../remark.js";

/** Text in which `*` stands for anything, or a regular expression. */
export type Pattern = string | RegExp;

/** A remark must pass every field that is given, and one entry of each list. */
export interface RemarkFilter {
  /** `"analysis"` takes in its two special kinds. */
  readonly kind?: RemarkKind | readonly RemarkKind[] | undefined;
  /** Text must match the whole pass. */
  readonly pass?: Pattern | readonly Pattern[] | undefined;
  /** Text must match the whole name. */
  readonly name?: Pattern | readonly Pattern[] | undefined;
  /** Matches any part of the symbol or of its readable name. */
  readonly function?: Pattern | readonly Pattern[] | undefined;
  /** Matches any part of the source file's path, written with `/`. */
  readonly path?: Pattern | readonly Pattern[] | undefined;
  /** Keeps remarks in system headers and standard libraries, which are otherwise left out. */
  readonly systemHeaders?: boolean | undefined;
}

const SYSTEM_PATH = new RegExp(
  [
    "^/(?:usr(?:/local)?|opt/(?:homebrew|local))/(?:\\w+-\\w+-[\\w-]+/)?include/",
    "^/(?:usr/lib(?:64)?|opt/homebrew/Cellar|usr/local/Cellar|nix/store)/",
    "/(?:include/c\\+\\+|lib(?:64)?/clang/[\\d.]+/include|lib/gcc)/",
    "(?:\\.sdk|/sysroot)/(?:usr/include|System/Library)/",
    "/(?:Windows Kits|VC/Tools/MSVC)/",
    "^/(?:rustc/[\\da-f]+|rust/deps)/",
    "^library/(?:core|alloc|std|stdarch|portable-simd)/",
    "/(?:rustlib/src|\\.cargo/(?:registry|git))/",
  ].join("|"),
  "i",
);
const STANDARD_SYMBOL = /^_?_ZZ?N?[rVKRO]*(?:S[tabsiod]|9__gnu_cxx|4core|5alloc|3std)/;

/** Spells a path the same however the compiler reached it. */
export function normalizePath(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/"));
}

/** Remembers a function of a string; remarks repeat their strings a great deal. */
export function memoize<T extends {}>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) results.set(text, (result = compute(text)));
    return result;
  };
}

/** Makes the test that a filter describes. */
export function compileFilter(filter: RemarkFilter): (remark: Remark) => boolean {
  const kinds = [filter.kind ?? []].flat();
  for (const kind of kinds) {
    if (!KINDS.includes(kind)) {
      throw new RemarkError("remark-usage", `there is no kind ${quote(kind)}. The kinds are ${KINDS.join(", ")}.`);
    }
  }
  if (kinds.includes("analysis")) kinds.push("analysis-fp-commute", "analysis-aliasing");
  const pass = matcher(filter.pass, "whole");
  const name = matcher(filter.name, "whole");
  const symbol = matcher(filter.function, "part", demangle);
  const path = matcher(filter.path, "part", normalizePath);
  const isSystemPath = memoize((file) => SYSTEM_PATH.test(normalizePath(file)));
  const isSystem = (remark: Remark): boolean =>
    remark.location ? isSystemPath(remark.location.file) : STANDARD_SYMBOL.test(remark.function);

  return (remark) =>
    (kinds.length === 0 || kinds.includes(remark.kind)) &&
    (filter.systemHeaders === true || !isSystem(remark)) &&
    (!pass || pass(remark.pass) || pass(passOf(remark))) &&
    (!name || name(remark.name)) &&
    (!path || (remark.location !== undefined && path(remark.location.file))) &&
    (!symbol || symbol(remark.function));
}

/** The pass that made a remark: the loop vectorizer signs none that explain a failed pragma. */
export function passOf(remark: Remark): string {
  return remark.pass === "" && remark.kind.startsWith("analysis") ? "loop-vectorize" : remark.pass;
}

/** Streams the remarks that pass `filter`. Even an empty one leaves out system headers. */
export function* filterRemarks<T extends Remark>(
  remarks: Iterable<T>,
  filter: RemarkFilter = {},
): Generator<T, void, undefined> {
  const passes = compileFilter(filter);
  for (const remark of checkRemarks(remarks)) if (passes(remark)) yield remark;
}

function matcher(
  patterns: Pattern | readonly Pattern[] | undefined,
  extent: "whole" | "part",
  respell: (text: string) => string = (text) => text,
): ((text: string) => boolean) | undefined {
  const list = [patterns ?? []].flat();
  if (list.length === 0) return undefined;
  for (const pattern of list) {
    if (typeof pattern !== "string" && !(pattern instanceof RegExp)) {
      throw new RemarkError("remark-usage", `a pattern is a string or a RegExp, but got ${quote(pattern)}`);
    }
  }
  const matches = (text: string): boolean =>
    list.some((pattern) =>
      typeof pattern === "string"
        ? matchesStars(extent === "part" ? `*${pattern}*` : pattern, text)
        : text.search(pattern) >= 0,
    );
  return memoize((text) => matches(text) || matches(respell(text)));
}

// A regular expression would backtrack without end on the kilobytes of a template's name.
function matchesStars(pattern: string, text: string): boolean {
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const part of parts) {
    at = text.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}
