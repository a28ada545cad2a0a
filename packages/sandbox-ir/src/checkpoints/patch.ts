// Attempts that were reverted but kept.
import { UsageError } from "@llvm-ts/llvm-core";
import { mismatch } from "@llvm-ts/llvm-core/internal";
import type { Step } from "../journal/steps.js";
import type { Sandbox } from "../sandbox.js";
import { writePatch } from "../portable/write.js";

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

  /**
   * What `sandbox.readPatch` makes this patch from, in any process that has the IR that it began from. If the sandbox has
   * left that state for good, the patch is rebased first, and is then for the present one. Tracked state is left out.
   */
  toBytes(): Uint8Array {
    const { sandbox, base, steps } = this;
    const write = (): Uint8Array => writePatch(sandbox.editor, steps);
    if (this.exactSteps === steps.length) {
      if (sandbox.revision === base) return write();
      const checkpoint = sandbox.tracker.openAt(base);
      if (checkpoint) return checkpoint.inspectBefore(write);
    }
    return sandbox.draft(() => sandbox.apply(this, { rebase: true })).toBytes();
  }

  /** Throws: JSON would hold nothing of use. */
  toJSON(): never {
    throw new UsageError("a patch has no JSON form. Use patch.toBytes(), and sandbox.readPatch() to read that.");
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
