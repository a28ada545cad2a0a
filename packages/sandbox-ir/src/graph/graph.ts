// The shadow's structure: a row of columns for each value, linked by row number. Nothing here checks or records.
// With links in one class for each opcode, V8 would find every access megamorphic.
import type { Type } from "@llvm-ts/llvm-core";
import type { Fields, Opcode } from "@llvm-ts/llvm-core/internal";
import type { LLVMValueRef } from "@llvm-ts/llvm-sys";
import { nextCapacity, widened } from "./columns.js";
import { FIRST_NODE } from "./fates.js";
import { HandleIndex } from "./handle-index.js";
import {
  ALIVE,
  ARGUMENT,
  BLOCK,
  FUNCTION,
  INSTRUCTION,
  NO_LOCATION,
  type Pending,
  PHI,
  PLAIN,
  type Recipe,
  type Shadow,
  TERMINATOR,
} from "./node.js";
import { number } from "./order.js";
import { Slots } from "./slots.js";

/** A composite instruction's recipe, and the instructions that LLVM has for it once it is accepted. */
export interface Composite {
  readonly recipe: Recipe;
  parts: readonly LLVMValueRef[];
}

export class Graph {
  kind: Uint8Array = new Uint8Array(0);
  flags: Uint16Array = new Uint16Array(0);
  uid: Float64Array = new Float64Array(0);
  /** 0 until a new value is accepted. */
  handle: Float64Array = new Float64Array(0);
  /** Rises along a list. For an argument it is the index. */
  order: Float64Array = new Float64Array(0);
  parent: Int32Array = new Int32Array(0);
  previous: Int32Array = new Int32Array(0);
  next: Int32Array = new Int32Array(0);
  first: Int32Array = new Int32Array(0);
  last: Int32Array = new Int32Array(0);
  childCount: Int32Array = new Int32Array(0);
  firstUse: Int32Array = new Int32Array(0);
  /** For a block this includes the phis that name it, though LLVM does not call those uses. */
  useCount: Int32Array = new Int32Array(0);
  firstSlot: Int32Array = new Int32Array(0);
  /** A phi has as many slots again after these, for its blocks. */
  operandCount: Int32Array = new Int32Array(0);
  readonly opcode: Opcode[] = [];
  /** Undefined until read from LLVM, as are the fields. */
  readonly type: (Type | undefined)[] = [];
  readonly fields: (Fields | undefined)[] = [];
  readonly pending: (Pending | undefined)[] = [];
  /** Made on demand. */
  readonly shadow: (Shadow | undefined)[] = [];

  readonly slots: Slots = new Slots();
  readonly byHandle: HandleIndex = new HandleIndex();
  readonly params: Map<number, number[]> = new Map();
  readonly composites: Map<number, Composite> = new Map();
  /** The live globals whose name LLVM does not have yet. */
  readonly pendingNames: Map<string, number> = new Map();
  /** What is known of each function's control flow. An entry goes when that changes. */
  readonly flowCache: Map<number, object> = new Map();
  /** Rises whenever a value dies, so that a loop need not look for the dead otherwise. */
  deaths: number = 0;
  /** One past the highest node. */
  end: number = FIRST_NODE;

  #lastUid: number = 0;
  #free: number = 0;

  constructor() {
    this.#grow();
  }

  /** A live node that is in no list and has no operands. Columns may be replaced. */
  add(kind: number, traits: number): number {
    let node = this.#free;
    if (node !== 0) this.#free = this.next[node]!;
    else if ((node = this.end++) === this.kind.length) this.#grow();
    this.kind[node] = kind;
    this.flags[node] = ALIVE | traits;
    this.uid[node] = ++this.#lastUid;
    return node;
  }

  /** Recycles a node that nothing links to. Its shadow is left with `fate`. */
  release(node: number, fate: number): void {
    const shadow = this.shadow[node];
    if (shadow !== undefined) {
      shadow.id = fate;
      this.shadow[node] = undefined;
    }
    if (this.handle[node] !== 0) this.bind(node, 0);
    if (this.kind[node] === FUNCTION) this.params.delete(node);
    if (this.composites.size > 0) this.composites.delete(node);
    this.slots.release(this.firstSlot[node]!, this.slotCount(node));
    if (this.pending[node] !== undefined) this.setPending(node, undefined);
    this.type[node] = this.fields[node] = undefined;
    this.kind[node] = this.flags[node] = this.parent[node] = this.operandCount[node] = 0;
    this.next[node] = this.#free;
    this.#free = node;
    this.deaths++;
  }

  handleOf(node: number): LLVMValueRef {
    return this.handle[node] as LLVMValueRef;
  }

  bind(node: number, handle: number): void {
    if (this.handle[node] !== 0) this.byHandle.delete(this.handle[node]!, node);
    this.handle[node] = handle;
    if (handle !== 0) this.byHandle.set(handle, node);
  }

  is(node: number, flag: number): boolean {
    return (this.flags[node]! & flag) !== 0;
  }

  mark(node: number, flag: number): void {
    this.flags[node]! |= flag;
  }

  /** The function that a local value is in, or was in when it was erased; 0 for any other value. */
  functionOf(node: number): number {
    const kind = this.kind[node]!;
    if (kind === INSTRUCTION) return this.parent[this.parent[node]!]!;
    return kind <= ARGUMENT ? this.parent[node]! : 0;
  }

  children(parent: number): number[] {
    const nodes: number[] = [];
    for (let node = this.first[parent]!; node !== 0; node = this.next[node]!) nodes.push(node);
    return nodes;
  }

  /** Links a node into the list of `parent`, ahead of `before` or, if that is 0, at the end. */
  insert(node: number, parent: number, before: number): void {
    const { previous, next } = this;
    const after = before === 0 ? this.last[parent]! : previous[before]!;
    this.parent[node] = parent;
    previous[node] = after;
    next[node] = before;
    if (after === 0) this.first[parent] = node;
    else next[after] = node;
    if (before === 0) this.last[parent] = node;
    else previous[before] = node;
    this.childCount[parent]!++;
    number(this, node, after, before);
    this.#moved(node);
  }

  /** Unlinks a node, which still knows its parent. */
  remove(node: number): void {
    const { previous, next } = this;
    const parent = this.parent[node]!;
    const after = previous[node]!;
    const before = next[node]!;
    if (after === 0) this.first[parent] = before;
    else next[after] = before;
    if (before === 0) this.last[parent] = after;
    else previous[before] = after;
    this.childCount[parent]!--;
    this.#moved(node);
  }

  addParam(fn: number, param: number): void {
    let params = this.params.get(fn);
    if (!params) this.params.set(fn, (params = []));
    this.parent[param] = fn;
    this.order[param] = params.push(param) - 1;
  }

  /** Whether a node's place is part of its function's control flow. */
  shapesFlow(node: number): boolean {
    return this.is(node, TERMINATOR) || this.kind[node] === BLOCK;
  }

  #moved(node: number): void {
    if (this.shapesFlow(node)) this.flowChanged(this.functionOf(node));
  }

  flowChanged(fn: number): void {
    if (this.flowCache.size > 0) this.flowCache.delete(fn);
  }

  slotCount(user: number): number {
    return this.operandCount[user]! << (this.is(user, PHI) ? 1 : 0);
  }

  /** Gives a user a new run of slots, to be filled with `fill`. The old run is the caller's to release. */
  reserve(user: number, operandCount: number): number {
    this.operandCount[user] = operandCount;
    return (this.firstSlot[user] = this.slots.allocate(this.slotCount(user)));
  }

  fill(slot: number, user: number, value: number): void {
    this.slots.user[slot] = user;
    this.link(slot, value, 0);
  }

  /** Gives a user new slots that hold `values`, which are as from `slotValues`. */
  connect(user: number, values: readonly number[]): void {
    const start = this.reserve(user, values.length >> (this.is(user, PHI) ? 1 : 0));
    for (let index = 0; index < values.length; index++) this.fill(start + index, user, values[index]!);
  }

  operand(user: number, index: number): number {
    return this.slots.value[this.firstSlot[user]! + index]!;
  }

  /** What all slots of a user hold: its operands, and then a phi's blocks. */
  slotValues(user: number): number[] {
    const values: number[] = [];
    for (let index = 0, count = this.slotCount(user); index < count; index++) values.push(this.operand(user, index));
    return values;
  }

  indexOf(slot: number): number {
    return slot - this.firstSlot[this.slots.user[slot]!]!;
  }

  /** False for the slot of a phi's block. */
  isOperand(slot: number): boolean {
    return this.indexOf(slot) < this.operandCount[this.slots.user[slot]!]!;
  }

  /** The slots that hold a value, newest first. */
  references(value: number): number[] {
    const slots: number[] = [];
    for (let slot = this.firstUse[value]!; slot !== 0; slot = this.slots.next[slot]!) slots.push(slot);
    return slots;
  }

  /** Makes a slot hold `value`, in its use list behind the slot `after` or, if that is 0, first. */
  link(slot: number, value: number, after: number): void {
    const { slots } = this;
    const kind = this.kind[value];
    slots.value[slot] = value;
    if (kind === PLAIN || value === 0) return;
    const { previous, next } = slots;
    const before = after === 0 ? this.firstUse[value]! : next[after]!;
    previous[slot] = after;
    next[slot] = before;
    if (after === 0) this.firstUse[value] = slot;
    else next[after] = slot;
    if (before !== 0) previous[before] = slot;
    this.useCount[value]!++;
    if (kind === BLOCK && this.is(slots.user[slot]!, TERMINATOR)) this.flowChanged(this.parent[value]!);
  }

  /** Takes a slot out of its use list. It keeps its value and its neighbour, so that it can go back. */
  unlink(slot: number): void {
    const { slots } = this;
    const value = slots.value[slot]!;
    const kind = this.kind[value];
    if (kind === PLAIN || value === 0) return;
    const { previous, next } = slots;
    const after = previous[slot]!;
    const before = next[slot]!;
    if (after === 0) this.firstUse[value] = before;
    else next[after] = before;
    if (before !== 0) previous[before] = after;
    this.useCount[value]!--;
    if (kind === BLOCK && this.is(slots.user[slot]!, TERMINATOR)) this.flowChanged(this.parent[value]!);
  }

  unlinkOperands(user: number): void {
    const start = this.firstSlot[user]!;
    for (let slot = start, end = start + this.slotCount(user); slot < end; slot++) this.unlink(slot);
  }

  /** The exact inverse of `unlinkOperands`. */
  relinkOperands(user: number): void {
    const { value, previous } = this.slots;
    const start = this.firstSlot[user]!;
    for (let slot = start + this.slotCount(user) - 1; slot >= start; slot--)
      this.link(slot, value[slot]!, previous[slot]!);
  }

  setAlive(node: number, alive: boolean): void {
    this.#listName(node, false);
    this.flags[node] = alive ? this.flags[node]! | ALIVE : this.flags[node]! & ~ALIVE;
    this.#listName(node, true);
    this.deaths++;
  }

  setPending(node: number, pending: Pending | undefined): void {
    this.#listName(node, false);
    this.pending[node] = pending;
    if (pending?.location) this.flags[node]! &= ~NO_LOCATION;
    this.#listName(node, true);
  }

  #listName(node: number, listed: boolean): void {
    if (this.kind[node]! < FUNCTION || !this.is(node, ALIVE)) return;
    const name = this.pending[node]?.name;
    if (name && listed) this.pendingNames.set(name, node);
    else if (name) this.pendingNames.delete(name);
  }

  #grow(): void {
    const capacity = nextCapacity(this.kind.length, this.end);
    this.kind = widened(this.kind, capacity);
    this.flags = widened(this.flags, capacity);
    this.uid = widened(this.uid, capacity);
    this.handle = widened(this.handle, capacity);
    this.order = widened(this.order, capacity);
    this.parent = widened(this.parent, capacity);
    this.previous = widened(this.previous, capacity);
    this.next = widened(this.next, capacity);
    this.first = widened(this.first, capacity);
    this.last = widened(this.last, capacity);
    this.childCount = widened(this.childCount, capacity);
    this.firstUse = widened(this.firstUse, capacity);
    this.useCount = widened(this.useCount, capacity);
    this.firstSlot = widened(this.firstSlot, capacity);
    this.operandCount = widened(this.operandCount, capacity);
    for (const column of [this.opcode, this.type, this.fields, this.pending, this.shadow]) column.length = capacity;
  }
}
