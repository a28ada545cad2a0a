// What the memory analyses remember of one sandbox. An answer is dropped when something that it was read from changes,
// by an edit or by a revert, so a search that edits between any two questions still finds most of them answered.
import { INSTRUCTION } from "../../graph/node.js";
import type { Editor } from "../../edit/editor.js";
import type { Value } from "../../ir/value.js";

export class Memo {
  /** Tables of what follows from a value's chain of operands. */
  #derived: Map<unknown, WeakMap<Value, unknown>> = new Map();
  #sources: WeakSet<Value> = new WeakSet();
  /** What follows from one instruction and from globals. */
  #local: WeakMap<Value, unknown> = new WeakMap();
  #passing: Map<Value, unknown> = new Map();
  #revision: number = 0;

  constructor(readonly editor: Editor) {
    const { graph, journal } = editor;
    journal.onRewrite = (node) => {
      const shadow = graph.shadowOf(node) as Value | undefined;
      const isInstruction = graph.kind[node] === INSTRUCTION;
      if (!isInstruction) this.#local = new WeakMap();
      else if (shadow) this.#local.delete(shadow);
      if (isInstruction && !(shadow && this.#sources.has(shadow))) return;
      this.#derived = new Map();
      this.#sources = new WeakSet();
    };
  }

  /** A table that lasts until a value given to `dependOn` is rewritten. */
  derived<T>(name: string): WeakMap<Value, T> {
    let table = this.#derived.get(name);
    if (!table) this.#derived.set(name, (table = new WeakMap()));
    return table as WeakMap<Value, T>;
  }

  dependOn(value: Value): void {
    this.#sources.add(value);
  }

  /** A table whose entries last until their own instruction, or any global, is rewritten. */
  local<T>(): WeakMap<Value, T> {
    return this.#local as WeakMap<Value, T>;
  }

  /** A table that lasts until any change. */
  passing<T>(): Map<Value, T> {
    const { revision } = this.editor.journal;
    if (revision !== this.#revision) this.#passing.clear();
    this.#revision = revision;
    return this.#passing as Map<Value, T>;
  }
}

const memos = new WeakMap<Editor, Memo>();

export function memoOf(value: Value): Memo {
  const { editor } = value;
  let memo = memos.get(editor);
  if (!memo) memos.set(editor, (memo = new Memo(editor)));
  return memo;
}
