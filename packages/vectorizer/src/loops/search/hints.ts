// What the source asks of a loop: `#pragma clang loop`, `optsize`, and what a profile says.
import * as llvm from "@llvm-ts/llvm-core";
import type { Loop } from "@llvm-ts/sandbox-ir/analysis";
import { loopHints, setLoopHints } from "@llvm-ts/sandbox-ir/transform";
import { Refusal } from "../refusal.js";

/** What a candidate has to respect. */
export interface Wishes {
  /** Whether the loop is to be vectorized even where that does not seem to pay. */
  readonly isForced: boolean;
  readonly width: number | undefined;
  readonly parts: number | undefined;
  /** Whether the remainder is to run under a mask, or must not. */
  readonly masks: boolean | undefined;
  readonly mayJam: boolean;
  /** Whether there may be neither run-time checks nor a second copy of the loop. */
  readonly isSmall: boolean;
}

/** More lanes than these are not built, whatever a pragma asks. */
export const MAX_LANES = 256;

/** The hints of a loop without their common prefix. One that has no number counts as 1. */
function numbersOf(loop: Loop): Map<string, number> {
  return new Map(
    [...loopHints(loop)].map(([name, hint]) => [
      name.replace(/^llvm\.loop\./, ""),
      typeof hint === "object" ? 1 : Number(hint),
    ]),
  );
}

const REQUEST = /^(vectorize|interleave|unroll|unroll_and_jam|distribute|pipeline)\.(enable|width|count|full)$/;

/** Whether a loop is the work of a vectorizer. */
export function isFinished(loop: Loop): boolean {
  return !!numbersOf(loop).get("isvectorized");
}

/** Throws a `Refusal` if the loop is to be left alone. */
export function wishesOf(loop: Loop): Wishes {
  const hints = numbersOf(loop);
  const { attributes, metadata } = loop.function;
  const power = (name: string): number | undefined => {
    const count = hints.get(name);
    return count && count <= MAX_LANES && (count & (count - 1)) === 0 ? count : undefined;
  };
  const isOuter = loop.children.length > 0;
  const jam = isOuter ? power("unroll_and_jam.count") : undefined;
  const width = power("vectorize.width") ?? (jam && 1);
  const parts = power("interleave.count") ?? jam ?? (hints.has("unroll.disable") ? 1 : undefined);
  const isForced = !!hints.get("vectorize.enable") || (width ?? 1) * (parts ?? 1) > 1;

  if (hints.get("vectorize.enable") === 0 || hints.has("vectorize.disable") || (width === 1 && (parts ?? 1) === 1))
    throw new Refusal("a pragma turns vectorizing off");
  if (hints.get("vectorize.scalable.enable")) throw new Refusal("a pragma asks for scalable vectors");
  if ([...hints.keys()].some((name) => name.includes("followup")) || (hints.has("disable_nonforced") && !isForced))
    throw new Refusal("pragmas ask for a sequence of transforms");
  if (!isForced) {
    const asks = (each: Loop): boolean => [...numbersOf(each).keys()].some((name) => REQUEST.test(name));
    const inner = (each: Loop): Loop[] => each.children.flatMap((child) => [child, ...inner(child)]);
    if (inner(loop).some(asks)) throw new Refusal("a pragma decides about a loop inside it");
    if (["unroll.enable", "unroll.count", "unroll.full"].some((name) => hints.has(name)))
      throw new Refusal("a pragma asks for it to be unrolled");
    if (attributes.has("minsize")) throw new Refusal("its function is to be as small as it can");
    const calls = metadata.get("prof")?.operands.at(1);
    if (calls instanceof llvm.ConstantInt && calls.isNull) throw new Refusal("the profile says that it never runs");
  }
  const predicate = hints.get("vectorize.predicate.enable");
  return {
    isForced,
    width,
    parts,
    masks: predicate === undefined ? undefined : predicate !== 0,
    mayJam: !hints.has("unroll_and_jam.disable"),
    isSmall: !isForced && (attributes.has("optsize") || attributes.has("cold")),
  };
}

/** Keeps later passes from vectorizing a loop again, and from warning of a pragma that has been served. */
export function markFinished(loop: Loop, mayUnroll: boolean): void {
  const served = [...loopHints(loop).keys()].filter((name) => /\.(vectorize|interleave|unroll_and_jam)\./.test(name));
  setLoopHints(loop, {
    ...Object.fromEntries(served.map((name) => [name, undefined])),
    "llvm.loop.isvectorized": 1,
    ...(!mayUnroll && { "llvm.loop.unroll.runtime.disable": [] }),
  });
}
