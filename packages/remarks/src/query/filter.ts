// Chooses remarks by kind, pass, name, function and path.
import { demangle } from "@llvm-ts/llvm-sys";
import { RemarkError, checkRemarks, quote } from "../errors.js";
import { entryOf, memoize } from "../memoize.js";
import { KINDS } from "../remark.js";
import type { Remark, RemarkKind } from "../remark.js";
import { Owners } from "./owners.js";
import { normalizePath } from "./paths.js";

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
  /** Keeps the functions of system headers and standard libraries, and leaves each remark where LLVM put it. */
  readonly systemHeaders?: boolean | undefined;
}

/** How many remarks may wait to learn where their functions are defined. */
const MAX_WAITING = 200_000;

/** Makes the test that a filter describes, but for `systemHeaders`, which takes more than one remark to judge. */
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

  return (remark) =>
    (kinds.length === 0 || kinds.includes(remark.kind)) &&
    (!pass || pass(remark.pass) || pass(passOf(remark))) &&
    (!name || name(remark.name)) &&
    (!path || [remark.location, remark.origin].some((at) => at && path(at.file))) &&
    (!symbol || symbol(remark.function));
}

/** The pass that made a remark: the loop vectorizer signs none that explain a failed pragma. */
export function passOf(remark: Remark): string {
  return remark.pass === "" && remark.kind.startsWith("analysis") ? "loop-vectorize" : remark.pass;
}

/** Streams the remarks that pass `filter`. Even an empty one leaves out the functions of system headers. */
export function filterRemarks<T extends Remark>(
  remarks: Iterable<T>,
  filter: RemarkFilter = {},
): Generator<T, void, undefined> {
  return chooseRemarks(remarks, filter, () => {});
}

/** As `filterRemarks`. `onHidden` hears of each remark that is left out only for being a library's. */
export function* chooseRemarks<T extends Remark>(
  remarks: Iterable<T>,
  filter: RemarkFilter,
  onHidden: () => void,
): Generator<T, void, undefined> {
  const passes = compileFilter(filter);
  if (filter.systemHeaders === true) {
    for (const remark of checkRemarks(remarks)) if (passes(remark)) yield remark;
    return;
  }
  const mayPass = compileFilter({ ...filter, path: undefined });
  const owners = new Owners();
  const waiting = new Map<string, T[]>();
  let waitingCount = 0;

  function judge(remark: T): T | undefined {
    const claimed = owners.claim(remark);
    if (!claimed && passes(remark)) onHidden();
    return claimed && passes(claimed) ? claimed : undefined;
  }
  function release(symbol: string): T[] {
    const held = waiting.get(symbol)!;
    waiting.delete(symbol);
    waitingCount -= held.length;
    return held.flatMap((remark) => judge(remark) ?? []);
  }

  for (const remark of checkRemarks(remarks)) {
    owners.learn(remark);
    const first = waiting.get(remark.function)?.[0];
    if (first && !owners.isOpen(first)) yield* release(remark.function);
    if (!mayPass(remark)) continue;
    if (owners.isOpen(remark)) {
      entryOf(waiting, remark.function, () => []).push(remark);
      if (++waitingCount > MAX_WAITING) for (const symbol of waiting.keys()) yield* release(symbol);
    } else {
      const shown = judge(remark);
      if (shown) yield shown;
    }
  }
  for (const symbol of waiting.keys()) yield* release(symbol);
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
