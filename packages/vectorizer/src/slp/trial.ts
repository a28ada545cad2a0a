// A checkpoint that also covers what is known about vectors.
import type * as sbx from "@llvm-ts/sandbox-ir";
import type { Fact } from "./pack/known.js";
import type { Workspace } from "./pack/workspace.js";

/** Edits that were taken back, and can be made again from the state in which they began. */
export interface Stash {
  readonly patch: sbx.Patch;
  readonly facts: readonly Fact[];
}

/** Runs `edit` in a checkpoint and takes back all that it did. */
export function tryOut<T>(space: Workspace, edit: (checkpoint: sbx.Checkpoint) => T): { result: T; stash: Stash } {
  const mark = space.known.size;
  using checkpoint = space.sandbox.checkpoint();
  const result = edit(checkpoint);
  return { result, stash: { patch: checkpoint.stash(), facts: space.known.forgetSince(mark) } };
}

/** Makes stashed edits again. */
export function apply(space: Workspace, { patch, facts }: Stash): void {
  space.sandbox.apply(patch);
  for (const fact of facts) space.known.add(fact);
}
