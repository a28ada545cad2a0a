// The stack of open checkpoints, and what users can learn of the changes in them.
import { checkChoice, checkFunction } from "@llvm-ts/llvm-core/internal";
import { Checkpoint } from "./checkpoint.js";
import { ARGUMENT, CONSTANT, INSTRUCTION } from "../graph/node.js";
import type { BasicBlock } from "../ir/basic-block.js";
import type { Function } from "../ir/function.js";
import type { Instruction } from "../ir/instruction.js";
import type { Use } from "../ir/use.js";
import { type Editor, useAt, type Value } from "../ir/value.js";
import type { Observer, Reader } from "../journal/journal.js";
import type { Verifier } from "../verify/verifier.js";
import { Committer } from "../writer/commit.js";
import type { NodeId } from "../graph/ids.js";
import { keepRecordsBehindValues } from "../edit/debug-records.js";
import { type RecordTable, recordTableOf } from "../mirror/debug-records.js";
import { verifyRecords } from "../optimize/verify-records.js";

/** What `tracker.on` can report. A revert reports what it does: it erases what was created, and so on. */
export interface TrackerEvents {
  /** After an instruction, a block or a global was made. */
  create: (value: Value) => void;
  /** Before one is erased. */
  erase: (value: Value) => void;
  /** Before an instruction or a block moves. With no `before` it goes to the end of `parent`. */
  move: (
    value: Instruction | BasicBlock,
    parent: BasicBlock | Function,
    before: Instruction | BasicBlock | undefined,
  ) => void;
  /** Before an operand of an instruction changes to `value`. */
  setUse: (use: Use, value: Value) => void;
}

/** A callback's registration. */
export interface Subscription extends Disposable {
  /** Removes the callback. Doing so again does nothing. */
  dispose(): void;
}

/** The record of a sandbox's pending edits. */
export class Tracker {
  readonly #open: Checkpoint[] = [];
  readonly #verifier: Verifier;
  readonly #committer: Committer;
  readonly #records: RecordTable;

  /** @internal */
  constructor(
    /** @internal */ readonly editor: Editor,
    verifier: Verifier,
  ) {
    this.#verifier = verifier;
    this.#committer = new Committer(editor.mirror, editor.journal);
    this.#records = recordTableOf(editor.mirror, editor.journal);
  }

  /** How many checkpoints are open. */
  get depth(): number {
    return this.editor.depth;
  }

  /** The innermost open checkpoint. */
  get current(): Checkpoint | undefined {
    return this.#open[this.depth - 1];
  }

  /** @internal The open checkpoints, outermost first. */
  get checkpoints(): Checkpoint[] {
    return this.#open.slice(0, this.depth);
  }

  /** How many primitive changes are pending. One edit can make several. */
  get size(): number {
    return this.depth === 0 ? 0 : this.editor.journal.length;
  }

  /**
   * Calls `callback` at each such change, until the result is disposed. It may read the sandbox but not change it. If
   * it throws, the edit is taken back; a revert finishes first, and then throws.
   */
  on<E extends keyof TrackerEvents>(event: E, callback: TrackerEvents[E]): Subscription {
    const { editor } = this;
    const { graph } = editor;
    editor.assertOpen();
    const call = checkFunction(callback, "a callback") as (...values: unknown[]) => void;
    const report = (node: NodeId): void => {
      if (graph.kind[node] !== ARGUMENT && graph.kind[node] !== CONSTANT) call(editor.shadow(node));
    };
    const observers: Record<keyof TrackerEvents, Partial<Observer>> = {
      create: { created: report },
      erase: { erasing: report },
      move: {
        moving: (node, parent, before) => call(editor.shadow(node), editor.shadow(parent), editor.optional(before)),
      },
      setUse: {
        settingUse(slot, value) {
          if (graph.kind[graph.slots.user[slot]!] === INSTRUCTION && graph.isOperand(slot))
            call(useAt(editor, slot), editor.shadow(value));
        },
      },
    };
    const dispose = editor.listeners.add(observers[checkChoice(event, Object.keys(observers) as E[], "the event")]);
    return { dispose, [Symbol.dispose]: dispose };
  }

  /** The pending changes in order, a line each, indented by the depth of their checkpoint. */
  dump(): string {
    const { editor } = this;
    editor.assertOpen();
    const label = (node: NodeId): string =>
      node === 0 ? "none" : `SB${editor.graph.uidOf(node)} (${editor.shadow(node).classId})`;
    const lines: string[] = [];
    let depth = 0;
    const print = (line: string): void => void lines.push("  ".repeat(Math.min(depth, 16)) + line);
    const reader: Required<Reader> = {
      created: (node) => print(`create ${label(node)}`),
      erased: (node) => print(`erase ${label(node)}`),
      moved: (node, parent, before) =>
        print(`move ${label(node)} ${before === 0 ? `to the end of ${label(parent)}` : `before ${label(before)}`}`),
      useSet(user, index, value, old) {
        const what = index < 0 ? `incoming block ${~index}` : `operand ${index}`;
        print(`set ${what} of ${label(user)} from ${label(old)} to ${label(value)}`);
      },
      reshaped: (user) => print(`change operands of ${label(user)}`),
      appended: (user) => print(`change operands of ${label(user)}`),
      fieldsSet: (node) => print(`set fields of ${label(node)}`),
      amended: (node) => print(`set properties of ${label(node)}`),
      replaced: (node, replacement) => print(`replace ${label(node)} with ${label(replacement)}`),
      put: () => print("set tracked state"),
    };
    for (const { mark } of this.#open) {
      print(`checkpoint ${depth + 1}`);
      editor.journal.read(reader, mark, this.#open[++depth]?.mark);
    }
    return lines.join("\n");
  }

  /** @internal */
  open(): Checkpoint {
    this.editor.assertIdle();
    const checkpoint = new Checkpoint(this);
    this.editor.depth = this.#open.push(checkpoint);
    return checkpoint;
  }

  /** @internal The innermost open checkpoint that began at this revision. */
  openAt(revision: number): Checkpoint | undefined {
    return this.#open.findLast((checkpoint) => checkpoint.revision === revision);
  }

  /** @internal Closes a checkpoint and those inside it. */
  closeTo(checkpoint: Checkpoint, outcome: string): void {
    while (this.#open.length >= checkpoint.depth) this.#open.pop()!.outcome = outcome;
    this.editor.depth = this.#open.length;
  }

  /** @internal Throws `VerifyError` unless the pending edits can be accepted. */
  verify(): void {
    this.#verifier.pending();
    if (this.#records.isNeeded) verifyRecords(this.editor);
  }

  /** @internal */
  commit(): void {
    if (this.editor.journal.end === 0) return;
    this.verify();
    if (this.#records.isNeeded) keepRecordsBehindValues(this.editor);
    this.#committer.commit();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `<Tracker with ${this.depth} open checkpoints>`;
  }
}
