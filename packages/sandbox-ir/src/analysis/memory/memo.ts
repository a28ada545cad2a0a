// What the memory analyses remember of one sandbox. An answer about a value is read from that value's own operands,
// fields and properties, and from the values that it names with `dependOn`, "unknown" being an answer like any other.
// When a value is rewritten, by an edit or by a revert, its answers go, and in turn those that depend on it; all others
// stay. So a search that edits between any two questions still finds most of them answered.
import { PLAIN } from "../../graph/node.js";
import type { Editor, Value } from "../../ir/value.js";

/** The values whose answers were read from one value. */
interface Dependents {
  readonly values: Set<Value>;
  /** Past this many, the dead ones are sorted out. */
  limit: number;
}

const FIRST_LIMIT = 64;

export class Memo {
  readonly #tables: Map<string, WeakMap<Value, unknown>> = new Map();
  #dependents: WeakMap<Value, Dependents> = new WeakMap();
  readonly #overgrown: Set<Dependents> = new Set();
  readonly #untilAnyChange: Map<Value, unknown> = new Map();
  #revision: number = 0;

  /** @internal */
  constructor(/** @internal */ readonly editor: Editor) {
    const { graph, journal } = editor;
    journal.onRewrite((node) => {
      // Node 0 stands for the whole module, after passes.
      if (node === 0) this.#forgetAll();
      const shadow = graph.shadowOf(node) as Value | undefined;
      if (shadow) this.#forget(shadow);
    });
  }

  /** Answers of one kind. Each lasts until its value, or one that this depends on, is rewritten. */
  table<T>(name: string): WeakMap<Value, T> {
    let table = this.#tables.get(name);
    if (!table) this.#tables.set(name, (table = new WeakMap()));
    return table as WeakMap<Value, T>;
  }

  /** Notes that an answer about `value` was read from `source`, or from an answer about it. */
  dependOn(value: Value, source: Value): void {
    if (value === source || this.editor.graph.kind[source.id] === PLAIN) return;
    let dependents = this.#dependents.get(source);
    if (!dependents) this.#dependents.set(source, (dependents = { values: new Set(), limit: FIRST_LIMIT }));
    if (dependents.values.add(value).size > dependents.limit) this.#overgrown.add(dependents);
  }

  /** Answers that follow from uses, and so last only until any change. */
  untilAnyChange<T>(): Map<Value, T> {
    return this.#untilAnyChange as Map<Value, T>;
  }

  /** Catches up with the changes since the last question. Within one question it does nothing. */
  update(): this {
    const { revision } = this.editor.journal;
    if (revision === this.#revision) return this;
    this.#revision = revision;
    if (this.#untilAnyChange.size > 0) this.#untilAnyChange.clear();
    // A value that outlives many attempts would otherwise keep all that they made.
    for (const dependents of this.#overgrown) {
      this.#overgrown.delete(dependents);
      for (const value of dependents.values) {
        if (value.isAlive) continue;
        dependents.values.delete(value);
        this.#forget(value);
      }
      dependents.limit = Math.max(FIRST_LIMIT, 2 * dependents.values.size);
    }
    return this;
  }

  #forget(rewritten: Value): void {
    const work = [rewritten];
    for (let value = work.pop(); value; value = work.pop()) {
      for (const table of this.#tables.values()) table.delete(value);
      const dependents = this.#dependents.get(value);
      if (!dependents) continue;
      this.#dependents.delete(value);
      for (const dependent of dependents.values) work.push(dependent);
    }
  }

  #forgetAll(): void {
    this.#tables.clear();
    this.#dependents = new WeakMap();
    this.#overgrown.clear();
  }
}

const memos = new WeakMap<Editor, Memo>();

/** The memo of a value's sandbox. Ask for it anew after an edit. */
export function memoOf(value: Value): Memo {
  const { editor } = value;
  let memo = memos.get(editor);
  if (!memo) memos.set(editor, (memo = new Memo(editor)));
  return memo.update();
}
