// State of the user's own that follows the checkpoints.
import { mismatch } from "@llvm-ts/llvm-core/internal";
import { Editor } from "../edit/editor.js";
import type { Store } from "../journal/steps.js";
import type { Sandbox } from "../sandbox.js";

/** A deleted key keeps its place while the deletion can be undone. */
const DELETED = Symbol("deleted");
const NEVER_SET = Symbol("never set");

class Entries implements Store {
  readonly map: Map<unknown, unknown> = new Map();
  size: number = 0;
  readonly #editor: Editor;

  constructor(sandbox: Sandbox) {
    if (!(sandbox?.editor instanceof Editor) || sandbox.editor.sandbox !== sandbox)
      throw mismatch("the sandbox", "a Sandbox", sandbox);
    this.#editor = sandbox.editor;
  }

  has(key: unknown): boolean {
    return this.map.has(key) && this.map.get(key) !== DELETED;
  }

  /** With no checkpoint open there is nothing to go back to. */
  change(key: unknown, value: unknown): void {
    const editor = this.#editor;
    editor.assertIdle();
    if (editor.depth > 0) return editor.journal.put(this, key, value);
    this.put(key, value);
    this.settle(key);
  }

  put(key: unknown, value: unknown): unknown {
    const old = this.map.has(key) ? this.map.get(key) : NEVER_SET;
    this.size -= Number(this.has(key));
    if (value === NEVER_SET) this.map.delete(key);
    else this.map.set(key, value);
    this.size += Number(this.has(key));
    return old;
  }

  settle(key: unknown): void {
    if (!this.has(key)) this.map.delete(key);
  }
}

/** A map whose changes are reverted, stashed and applied with the sandbox's checkpoints. Its values are not copied. */
export class TrackedMap<K, V> implements Iterable<[K, V]> {
  readonly #entries: Entries;

  constructor(sandbox: Sandbox) {
    this.#entries = new Entries(sandbox);
  }

  get size(): number {
    return this.#entries.size;
  }

  has(key: K): boolean {
    return this.#entries.has(key);
  }

  get(key: K): V | undefined {
    const value = this.#entries.map.get(key);
    return value === DELETED ? undefined : (value as V | undefined);
  }

  set(key: K, value: V): this {
    this.#entries.change(key, value);
    return this;
  }

  /** Gives whether the key was there. Set again before the next accept, it has its old place in the order. */
  delete(key: K): boolean {
    if (!this.has(key)) return false;
    this.#entries.change(key, DELETED);
    return true;
  }

  clear(): void {
    for (const key of this.keys()) this.delete(key);
  }

  *entries(): IterableIterator<[K, V]> {
    for (const entry of this.#entries.map) if (entry[1] !== DELETED) yield entry as [K, V];
  }

  *keys(): IterableIterator<K> {
    for (const [key] of this) yield key;
  }

  *values(): IterableIterator<V> {
    for (const [, value] of this) yield value;
  }

  [Symbol.iterator](): IterableIterator<[K, V]> {
    return this.entries();
  }
}

/** One value that is reverted, stashed and applied with the sandbox's checkpoints. */
export class TrackedCell<T> {
  readonly #entries: Entries;

  /** No revert goes back past `initial`. */
  constructor(sandbox: Sandbox, initial: T) {
    this.#entries = new Entries(sandbox);
    this.#entries.put(0, initial);
  }

  get value(): T {
    return this.#entries.map.get(0) as T;
  }

  set value(value: T) {
    this.#entries.change(0, value);
  }
}
