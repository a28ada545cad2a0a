// `--check` and `--measure`: calls to @llvm-ts/compare, with its answers as the command reports them.
import { compare, NotTimedError, time, type TimeOptions, type Timing as Times, type Version } from "@llvm-ts/compare";
import * as llvm from "@llvm-ts/llvm-core";

/**
 * How two versions of a function compare. `detail` says where they differ, or why they could not be compared.
 * `unreached` has the changed blocks that no input reached, if there are any.
 */
export type Verdict = { status: "same"; unreached?: string[] } | { status: "different" | "unchecked"; detail: string };

/** The nanoseconds that one call of each version takes. */
export interface Timing {
  before: number;
  after: number;
}

/** Why a function could not be run. */
export interface Undriven {
  status: "unchecked";
  detail: string;
}

/** Two versions of a module, as bitcode. */
export interface Versions {
  before: Uint8Array;
  after: Uint8Array;
}

const UNPAIRED: Undriven = { status: "unchecked", detail: "only one version of the module has it" };

/** Whether the new version of a function refines the old one. */
export function checkPair(before: Version | undefined, after: Version | undefined): Verdict {
  if (!before || !after) return UNPAIRED;
  const found = compare(before, after);
  if (found.verdict === "not-checked") return { status: "unchecked", detail: found.reason };
  if (found.verdict === "different")
    return { status: "different", detail: `${found.difference}, on input ${found.input.description}` };
  return found.unreached.length > 0 ? { status: "same", unreached: [...found.unreached] } : { status: "same" };
}

/** `time`, with the reason in place of its error. */
export function tryTiming(before: Version, after: Version, options?: TimeOptions): [Times, Times] | Undriven {
  try {
    return time([before, after], options);
  } catch (error) {
    if (error instanceof NotTimedError) return { status: "unchecked", detail: error.reason };
    throw error;
  }
}

/** Times two versions of a function by turns. */
export function timePair(before: Version | undefined, after: Version | undefined): Timing | Undriven {
  const timings = before && after ? tryTiming(before, after) : UNPAIRED;
  return "detail" in timings ? timings : { before: timings[0].nanoseconds, after: timings[1].nanoseconds };
}

/** Names may be missing, or read alike where they are not UTF-8. Such functions go by their order. */
function keyed<T extends { readonly name: string }>(functions: readonly T[]): Map<string, T> {
  const counts = new Map<string, number>();
  return new Map(
    functions.map((fn) => [`${counts.set(fn.name, (counts.get(fn.name) ?? 0) + 1).get(fn.name)} ${fn.name}`, fn]),
  );
}

/** Each entry of a list that has one for every defined function, with that function in two versions of the module. */
export function withVersions<T extends { readonly name: string }>(
  entries: readonly T[],
  before: llvm.Module,
  after: llvm.Module,
): [T, llvm.Function | undefined, llvm.Function | undefined][] {
  const [olds, news] = [before, after].map((module) => keyed(module.functions.filter((fn) => !fn.isDeclaration)));
  return Array.from(keyed(entries), ([key, entry]) => [entry, olds!.get(key), news!.get(key)]);
}

function askAbout<T>(
  ask: (...pair: Parameters<typeof checkPair>) => T,
  versions: Versions,
  names: readonly string[],
): Map<string, T> {
  using context = new llvm.Context();
  const [before, after] = [versions.before, versions.after].map((bitcode) => context.parseModule(bitcode));
  const pairs = withVersions(
    names.map((name) => ({ name })),
    before!,
    after!,
  );
  return new Map(pairs.map(([{ name }, ...pair]) => [name, ask(...pair)]));
}

/** `checkPair` for functions of two modules, by name. */
export function checkFunctions(versions: Versions, names: readonly string[]): Map<string, Verdict> {
  return askAbout(checkPair, versions, names);
}

/** `timePair` for functions of two modules, by name. */
export function timeFunctions(versions: Versions, names: readonly string[]): Map<string, Timing | Undriven> {
  return askAbout(timePair, versions, names);
}
