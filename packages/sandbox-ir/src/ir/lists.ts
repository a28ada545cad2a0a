// Live views of the graph's lists.
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "./value.js";
import type { Value } from "./value.js";
import type { NodeId } from "../graph/ids.js";

/** Walks the members that a list had when the loop began, and looks for dead ones only if something has died since. */
class Snapshot<T extends Value> implements IterableIterator<T> {
  declare readonly editor: Editor;
  declare readonly members: readonly T[];
  declare readonly deaths: number;
  declare position: number;

  constructor(editor: Editor, members: readonly T[]) {
    this.editor = editor;
    this.members = members;
    this.deaths = editor.graph.deaths;
    this.position = 0;
  }

  next(): IteratorResult<T> {
    const { members } = this;
    if (this.deaths !== this.editor.graph.deaths) {
      while (this.position < members.length && !members[this.position]!.isAlive) this.position++;
    }
    const done = this.position === members.length;
    return { done, value: done ? undefined : members[this.position++] } as IteratorResult<T>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/** @internal A list of shadows that is computed whole each time it is asked. */
export class ShadowList<T extends Value> extends core.List<T> {
  constructor(
    readonly editor: Editor,
    readonly nodes: () => Iterable<NodeId>,
  ) {
    super();
  }

  toArray(): T[] {
    const { editor } = this;
    const members: T[] = [];
    for (const node of this.nodes()) members.push(editor.shadow<T>(node));
    return members;
  }

  override [Symbol.iterator](): IterableIterator<T> {
    return new Snapshot(this.editor, this.toArray());
  }

  override stillHas(member: T): boolean {
    return member.isAlive;
  }
}

/** A position this near to an end is reached by the links. */
const NEAR_END = 16;

/** @internal A list that is computed whole, and then kept by its owner for as long as the sandbox's revision stays. */
export class KeptList<T extends Value> extends ShadowList<T> {
  constructor(
    editor: Editor,
    nodes: () => Iterable<NodeId>,
    private readonly owner: Value,
  ) {
    super(editor, nodes);
  }

  override get length(): number {
    return this.members().length;
  }

  override at(index: number): T | undefined {
    return this.members().at(core.checkOffset(index));
  }

  private members(): readonly T[] {
    const { revision } = this.editor.journal;
    let entry = kept.get(this.owner);
    if (entry?.revision !== revision || !this.owner.isAlive)
      kept.set(this.owner, (entry = { revision, members: this.toArray() }));
    return entry.members as T[];
  }
}

const kept = new WeakMap<Value, { readonly revision: number; readonly members: readonly Value[] }>();

/** A list with a constant-time length and ends. So are all positions, from the second use until it next changes. */
export class LinkedList<T extends Value> extends core.List<T> {
  /** @internal */
  declare readonly editor: Editor;
  /** @internal Gives the node that holds the list, and checks that it is alive. */
  declare readonly owner: () => NodeId;

  /** @internal */
  constructor(editor: Editor, owner: () => NodeId) {
    super();
    this.editor = editor;
    this.owner = owner;
  }

  override get length(): number {
    const owner = this.owner();
    return this.editor.graph.childCount[owner]!;
  }

  override at(index: number): T | undefined {
    const owner = this.owner();
    const { graph } = this.editor;
    const backwards = core.checkOffset(index) < 0;
    if (Math.abs(index) > NEAR_END) return this.members().at(index);
    const links = backwards ? graph.previous : graph.next;
    let node = (backwards ? graph.last : graph.first)[owner]!;
    for (let steps = backwards ? -index - 1 : index; node !== 0 && steps > 0; steps--) node = links[node]!;
    return this.editor.optional<T>(node);
  }

  toArray(): T[] {
    return this.members().slice();
  }

  override [Symbol.iterator](): IterableIterator<T> {
    return new Snapshot(this.editor, this.members());
  }

  /** @internal */
  override stillHas(member: T): boolean {
    return member.isAlive;
  }

  /** @internal Loops share this array until the list changes, since following the links misses the cache at each. */
  members(): readonly T[] {
    const owner = this.owner();
    const { editor } = this;
    const { graph } = editor;
    const known = graph.listingOf(owner);
    if (known) return known as T[];
    const members = core.sizedArray<T>(graph.childCount[owner]!);
    for (let node = graph.first[owner]!, index = 0; node !== 0; node = graph.next[node]!)
      members[index++] = editor.shadow<T>(node);
    graph.setListing(owner, members);
    return members;
  }
}
