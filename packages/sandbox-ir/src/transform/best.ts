// One step of a search: try each alternative, and keep the best.
import { UsageError } from "@llvm-ts/llvm-core";
import { checkFunction, checkList, checkOptions, mismatch } from "@llvm-ts/llvm-core/internal";
import { type Checkpoint, type Patch, Sandbox } from "../index.js";

/** What an alternative has to beat. */
export interface BestOptions {
  /** The score of doing nothing. Only a lower one is applied. */
  baseline?: number;
}

/** What `applyBest` found. */
export interface Best<T> {
  /** The one that was applied; undefined if none was. */
  readonly best: { readonly alternative: T; readonly index: number; readonly score: number } | undefined;
  /** Of each alternative, in order; undefined for one that gave up. */
  readonly scores: readonly (number | undefined)[];
}

/**
 * Runs `attempt` on each alternative in a checkpoint of its own, and applies the edits of the one with the lowest score,
 * the first of equals. `attempt` gives undefined to give up. The winner is not run again: the objects that it made
 * come back. With no checkpoint open it is accepted. If `attempt` throws, nothing has changed.
 */
export function applyBest<T>(
  sandbox: Sandbox,
  alternatives: Iterable<T>,
  attempt: (alternative: T, checkpoint: Checkpoint) => number | undefined,
  options?: BestOptions,
): Best<T> {
  if (!(sandbox instanceof Sandbox)) throw mismatch("the sandbox", "a Sandbox", sandbox);
  checkFunction(attempt, "the attempt");
  const { baseline = Infinity } = checkOptions(options, ["baseline"]);
  checkScore(baseline, "the option baseline");
  let best: Best<T>["best"];
  let patch: Patch | undefined;
  const scores = checkList(alternatives, "the alternatives").map((alternative, index) => {
    using checkpoint = sandbox.checkpoint();
    const score = attempt(alternative, checkpoint);
    if (!checkpoint.isOpen) throw new UsageError("an attempt must leave its checkpoint open.");
    if (score !== undefined && checkScore(score, "the score of an attempt") < (best?.score ?? baseline)) {
      best = { alternative, index, score };
      patch = checkpoint.stash();
    }
    return score;
  });
  if (patch) sandbox.apply(patch);
  return { best, scores };
}

function checkScore(score: number, what: string): number {
  if (typeof score !== "number" || Number.isNaN(score)) throw mismatch(what, "a number", score);
  return score;
}
