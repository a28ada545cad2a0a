// Attempts that were reverted but kept.
import { mismatch } from "@llvm-ts/llvm-core/internal";
import type { Step } from "../journal/steps.js";
import type { Sandbox } from "../sandbox.js";

/** An attempt that was reverted but kept. `sandbox.apply` makes it again, as often as its first state comes back. */
export class Patch {
  declare readonly sandbox: Sandbox;
  /** The revision that it can be applied to. */
  declare readonly base: number;
  /** The revision that it leads to. */
  declare readonly revision: number;
  /** @internal */
  declare readonly steps: readonly Step[];
  /** @internal How many of its steps were made from `base`. The others have to be checked against what they find. */
  declare readonly exactSteps: number;

  /** @internal */
  constructor(sandbox: Sandbox, base: number, revision: number, steps: readonly Step[], exactSteps: number) {
    this.sandbox = sandbox;
    this.base = base;
    this.revision = revision;
    this.steps = steps;
    this.exactSteps = exactSteps;
  }

  /** One patch that makes this one and then `other`, which is rebased unless it began where this one ends. */
  followedBy(other: Patch): Patch {
    const { sandbox, steps, exactSteps } = this;
    checkPatch(other, sandbox);
    const continues = other.base === this.revision && exactSteps === steps.length;
    const revision = continues ? other.revision : sandbox.editor.journal.freshRevision();
    return new Patch(
      sandbox,
      this.base,
      revision,
      steps.concat(other.steps),
      exactSteps + (continues ? other.exactSteps : 0),
    );
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `<Patch from revision ${this.base} to ${this.revision}>`;
  }
}

/** @internal */
export function checkPatch(patch: Patch, sandbox: Sandbox): void {
  if (!(patch instanceof Patch) || patch.sandbox !== sandbox)
    throw mismatch("the patch", "a Patch of this sandbox", patch);
}
