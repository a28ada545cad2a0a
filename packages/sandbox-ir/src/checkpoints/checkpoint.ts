// Checkpoints: marks in the journal, each with the revision that the sandbox had there.
//
// The open ones form a stack whose marks rise. Closing one closes those above it. Accepting an inner one only forgets its
// mark; accepting the outermost writes the journal and empties it, so with none open there are no records.
import { LifetimeError, UsageError } from "@llvm-ts/llvm-core";
import { checkBoolean, checkFunction, checkOptions } from "@llvm-ts/llvm-core/internal";
import { NOT_YET, REVERTED, STASHED } from "../graph/fates.js";
import { ALIVE, CONSTANT } from "../graph/node.js";
import type { Value } from "../ir/value.js";
import type { Sandbox } from "../sandbox.js";
import type { Tracker } from "./tracker.js";
import { type NetChanges, netChanges, touchedGlobals } from "../journal/changes.js";
import type { Step } from "../journal/steps.js";
import type { NodeId } from "../graph/ids.js";
import { Patch } from "./patch.js";
import { unifiedDiff } from "./unified-diff.js";

/** A state that the sandbox can go back to. With `using` it reverts at the end of the scope, unless it was closed. */
export class Checkpoint implements Disposable {
  /** 1 for the outermost. */
  declare readonly depth: number;
  /** The sandbox's revision when it was opened. */
  declare readonly revision: number;
  /** @internal Where its records begin. */
  declare readonly mark: number;
  /** @internal */
  declare readonly tracker: Tracker;
  /** @internal Completes "this checkpoint was ..."; undefined while it is open. */
  declare outcome: string | undefined;

  /** @internal */
  constructor(tracker: Tracker) {
    const { journal, depth } = tracker.editor;
    this.depth = depth + 1;
    this.revision = journal.revision;
    this.mark = journal.end;
    this.tracker = tracker;
    this.outcome = undefined;
  }

  get sandbox(): Sandbox {
    return this.tracker.editor.sandbox;
  }

  get isOpen(): boolean {
    return this.outcome === undefined && this.tracker.editor.closed === undefined;
  }

  /** The values made since it was opened that are still there. */
  get created(): Value[] {
    return this.changed("created");
  }

  /** The values that it began with and that are erased now. They are dead until a revert. */
  get erased(): Value[] {
    return this.changed("erased");
  }

  /** The values that it began with whose operands, properties or place have changed. */
  get modified(): Value[] {
    return this.changed("modified");
  }

  /**
   * Keeps the edits. An inner checkpoint hands them to the one around it. The outermost verifies them and writes them
   * to LLVM; if they are not valid IR it throws `VerifyError`, writes nothing and stays open.
   */
  accept(): void {
    const { tracker } = this;
    this.assertOpen();
    if (tracker.editor.depth > this.depth)
      throw new UsageError("a checkpoint inside this one is still open. Accept or revert that first.");
    if (this.depth === 1) tracker.commit();
    tracker.closeTo(this, "accepted");
  }

  /** Takes back every edit since it was opened, and closes it and any checkpoint inside it. */
  revert(): void {
    const { journal, listeners } = this.tracker.editor;
    this.assertOpen();
    this.tracker.closeTo(this, "reverted");
    if (journal.observer === undefined) this.undo();
    else listeners.uninterrupted(() => this.undo());
  }

  /** Reverts, but keeps the attempt for `sandbox.apply`. */
  stash(): Patch {
    const { journal, listeners, sandbox } = this.tracker.editor;
    this.assertOpen();
    const { revision } = journal;
    this.tracker.closeTo(this, "stashed");
    const steps =
      journal.observer === undefined ? this.rewind(STASHED) : listeners.uninterrupted(() => this.rewind(STASHED));
    return new Patch(sandbox, this.revision, revision, steps, steps.length);
  }

  /** Runs `read` on the sandbox as it was when this checkpoint was opened. No callback hears of it. */
  inspectBefore<T>(read: () => T): T {
    const { editor } = this.tracker;
    const { journal, listeners } = editor;
    this.assertOpen();
    checkFunction(read, "the argument of inspectBefore");
    const { revision } = journal;
    const steps = listeners.silently(() => this.rewind(NOT_YET));
    try {
      return editor.readOnly("while it shows an earlier state", read);
    } finally {
      listeners.silently(() => steps.forEach((step) => journal.redo(step)));
      journal.revision = revision;
    }
  }

  /** A unified diff of each function and global that has changed since it was opened. `debugInfo` adds locations and records. */
  diff(options?: { debugInfo?: boolean }): string {
    const { editor } = this.tracker;
    const { debugInfo = false } = checkOptions(options, ["debugInfo"]);
    const { printer } = editor.sandbox;
    const textOf = checkBoolean(debugInfo, "debugInfo")
      ? printer.textWithDebugInfo.bind(printer)
      : printer.text.bind(printer);
    this.assertOpen();
    const touched = [...touchedGlobals(editor.journal, this.mark)].filter(
      (node) => editor.graph.kind[node] !== CONSTANT,
    );
    const globals = editor.shadows(touched);
    const read = (): (readonly [name: string, text: string])[] =>
      globals.map((global) =>
        editor.graph.is(global.id, ALIVE) ? [`@${global.name}`, `${textOf(global.id)}\n`] : ["/dev/null", ""],
      );
    const [before, after] = [this.inspectBefore(read), read()];
    return before
      .map(([oldName, oldText], index) => unifiedDiff(oldName, after[index]![0], oldText, after[index]![1]))
      .join("");
  }

  [Symbol.dispose](): void {
    if (this.isOpen) this.revert();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `<Checkpoint at depth ${this.depth}, ${this.isOpen ? "open" : "closed"}>`;
  }

  private assertOpen(): void {
    this.tracker.editor.assertIdle();
    if (this.outcome !== undefined) throw new LifetimeError(`this checkpoint was already ${this.outcome}.`);
  }

  private changed(which: keyof NetChanges): Value[] {
    const { editor } = this.tracker;
    editor.assertOpen();
    if (this.outcome !== undefined) this.assertOpen();
    return editor.shadows(
      netChanges(editor.journal, this.mark)[which].filter((node) => editor.graph.kind[node] !== CONSTANT),
    );
  }

  private undo(): void {
    const { journal } = this.tracker.editor;
    journal.undoTo(this.mark, REVERTED);
    journal.revision = this.revision;
  }

  private rewind(fate: NodeId): Step[] {
    const { editor } = this.tracker;
    const { journal } = editor;
    const steps = journal.undoKeeping(this.mark, fate, editor);
    journal.revision = this.revision;
    return steps;
  }
}
