// The stack of open checkpoints, and what users can learn of the changes in them.
import { checkChoice, checkFunction } from "@llvm-ts/llvm-core/internal";
import { Checkpoint } from "./checkpoint.js";
import type { Editor } from "../edit/editor.js";
import { ARGUMENT, CONSTANT, INSTRUCTION } from "../graph/node.js";
import type { BasicBlock } from "../ir/basic-block.js";
import type { Function } from "../ir/function.js";
import type { Instruction } from "../ir/instruction.js";
import type { Use } from "../ir/use.js";
import { useAt, type Value } from "../ir/value.js";
import * as log from "../journal/journal.js";
import type { Verifier } from "../verify/verifier.js";
import { Committer } from "../writer/commit.js";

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

const ACTION_NAMES = [
  "create",
  "erase",
  "move",
  "set operand",
  "change operands of",
  "set fields of",
  "set properties of",
  "replace",
];

/** The record of a sandbox's pending edits. */
export class Tracker {
  readonly #open: Checkpoint[] = [];
  readonly #verifier: Verifier;
  readonly #committer: Committer;

  /** @internal */
  constructor(
    /** @internal */ readonly editor: Editor,
    verifier: Verifier,
  ) {
    this.#verifier = verifier;
    this.#committer = new Committer(editor.mirror, editor.journal);
  }

  /** How many checkpoints are open. */
  get depth(): number {
    return this.editor.depth;
  }

  /** The innermost open checkpoint. */
  get current(): Checkpoint | undefined {
    return this.#open[this.depth - 1];
  }

  /** How many primitive changes are pending. One edit can make several. */
  get size(): number {
    return this.depth === 0 ? 0 : this.editor.journal.end / log.RECORD;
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
    const report = (node: number): void => {
      if (graph.kind[node] !== ARGUMENT && graph.kind[node] !== CONSTANT) call(editor.shadow(node));
    };
    const observers: Record<keyof TrackerEvents, Partial<log.Observer>> = {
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
    const { records, end } = editor.journal;
    const label = (node: number): string =>
      node === 0 ? "none" : `SB${editor.graph.uidOf(node)} (${editor.shadow(node).classId})`;
    const lines: string[] = [];
    let depth = 0;
    for (let at = 0; at <= end; at += log.RECORD) {
      while (this.#open[depth]?.mark === at) lines.push(`${"  ".repeat(Math.min(depth, 16))}checkpoint ${++depth}`);
      if (at === end) break;
      const [action, node, a, b, c] = records.subarray(at) as unknown as [number, number, number, number, number];
      let detail = label(node);
      if (action === log.SET_USE) detail = `${a} of ${detail} from ${label(c)} to ${label(b)}`;
      else if (action === log.REPLACE) detail += ` with ${label(a)}`;
      else if (action === log.MOVE) detail += b === 0 ? ` to the end of ${label(a)}` : ` before ${label(b)}`;
      lines.push(`${"  ".repeat(Math.min(depth, 16))}${ACTION_NAMES[action]} ${detail}`);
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

  /** @internal Closes a checkpoint and those inside it. */
  closeTo(checkpoint: Checkpoint, outcome: string): void {
    while (this.#open.length >= checkpoint.depth) this.#open.pop()!.outcome = outcome;
    this.editor.depth = this.#open.length;
  }

  /** @internal */
  commit(): void {
    if (this.editor.journal.end === 0) return;
    this.#verifier.pending();
    this.#committer.commit();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `<Tracker with ${this.depth} open checkpoints>`;
  }
}
