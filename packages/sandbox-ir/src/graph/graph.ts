// The shadow's structure: lists of nodes, and their uses of each other. Nothing here checks or records.
//
// A node is a row of numbers. A live block, instruction or global is in the doubly linked list of its parent, where
// order numbers rise. Each operand is a slot, which is linked into the use list of the value that it holds, newest
// first; plain constants have no use list. A node that is erased but may come back keeps its row, its parent and its
// slots, and those keep their neighbours, so undoing edits in reverse order restores every list exactly. Between an edit
// and its undo, mirroring can put more uses at the front of the list of a global, a constant or a block. Only the methods
// that add a node, slots or a handle can fail, for lack of memory, and then no list has changed.
import type { LLVMValueRef } from "@llvm-ts/llvm-sys";
import { HandleIndex } from "./handle-index.js";
import type { Kind, NodeId, Slot } from "./ids.js";
import {
  CHILD_COUNT,
  FIRST,
  FIRST_SLOT,
  FIRST_USE,
  KIND,
  LAST,
  NEXT,
  NEXT_USE,
  OPERAND_COUNT,
  PARENT,
  PREVIOUS,
  PREVIOUS_USE,
  SLOT,
  USE_COUNT,
  USER,
} from "./layout.js";
import {
  ALIVE,
  ARGUMENT,
  BLOCK,
  COMPOSITE,
  CONSTANT,
  FLOW,
  FUNCTION,
  INSTRUCTION,
  LISTED,
  NO_LOCATION,
  type Pending,
  PHI,
  PLAIN,
  type Recipe,
  TERMINATOR,
} from "./node.js";
import { GAP, spread } from "./order.js";
import { Rows } from "./rows.js";
import { Slots } from "./slots.js";

// Every edit goes through the code here, so it indexes the rows directly: V8 then checks one array in a method, and not
// a view for each column. The helpers are constants, since V8 checks at each call that a declared function is unchanged.

/** Makes a slot hold `value`, and puts it first in that value's use list. */
const link = (rows: Int32Array, slots: Int32Array, slot: number, value: number): void => {
  slots[slot] = value;
  if (value === 0 || rows[value | KIND] === PLAIN) return;
  const before = rows[value | FIRST_USE]!;
  rows[value | FIRST_USE] = slot;
  slots[slot | PREVIOUS_USE] = 0;
  slots[slot | NEXT_USE] = before;
  // Slot 0 is there to take this write when nothing follows.
  slots[before | PREVIOUS_USE] = slot;
  rows[value | USE_COUNT]!++;
};

/** Takes a slot out of its value's use list. */
const unlink = (rows: Int32Array, slots: Int32Array, slot: number): void => {
  const value = slots[slot]!;
  if (value === 0 || rows[value | KIND] === PLAIN) return;
  const after = slots[slot | PREVIOUS_USE]!;
  const before = slots[slot | NEXT_USE]!;
  if (after === 0) rows[value | FIRST_USE] = before;
  else slots[after | NEXT_USE] = before;
  slots[before | PREVIOUS_USE] = after;
  rows[value | USE_COUNT]!--;
};

/** The inverse of `unlink`: puts a slot back behind the one that it names. What follows there may have been mirrored since. */
const linkAgain = (rows: Int32Array, slots: Int32Array, slot: number): void => {
  const value = slots[slot]!;
  if (value === 0 || rows[value | KIND] === PLAIN) return;
  const after = slots[slot | PREVIOUS_USE]!;
  const before = after === 0 ? rows[value | FIRST_USE]! : slots[after | NEXT_USE]!;
  if (after === 0) rows[value | FIRST_USE] = slot;
  else slots[after | NEXT_USE] = slot;
  slots[slot | NEXT_USE] = before;
  slots[before | PREVIOUS_USE] = slot;
  rows[value | USE_COUNT]!++;
};

/** A composite instruction's recipe, and the instructions that LLVM has for it once it is accepted. */
export interface Composite {
  readonly recipe: Recipe;
  parts: readonly LLVMValueRef[];
}

export class Graph extends Rows {
  readonly slots: Slots = new Slots();
  readonly byHandle: HandleIndex = new HandleIndex();
  readonly params: Map<NodeId, NodeId[]> = new Map();
  readonly composites: Map<NodeId, Composite> = new Map();
  /** The live globals whose name LLVM does not have yet. */
  readonly pendingNames: Map<string, NodeId> = new Map();
  /** What is known of each function's control flow. An entry goes when that changes, and `onFlowDropped` gets it. */
  readonly flowCache: Map<NodeId, object> = new Map();
  onFlowDropped: (fn: NodeId, flow: object) => void = () => {};
  /** Changes whenever a value dies, so that a loop need not look for the dead otherwise. */
  deaths: number = 0;

  #lastUid: number = 0;
  #free: NodeId = 0;

  /** A live node that is in no list and has no operands. The arrays may be replaced. */
  add(kind: Kind, traits: number): NodeId {
    const node = this.#free || this.freshRow();
    const { rows } = this;
    this.#free = rows[node | NEXT] as NodeId;
    rows[node | KIND] = kind;
    rows[node] = ALIVE | traits | (kind === BLOCK ? FLOW : 0);
    this.setUid(node, ++this.#lastUid);
    return node;
  }

  /** Like `add`, with slots for `count` operands, which the caller must `fill`. */
  addUser(kind: Kind, traits: number, count: number): NodeId {
    const first = this.slots.allocate(count, (traits & PHI) !== 0);
    const node = this.add(kind, traits);
    this.setSlots(node, first, count);
    return node;
  }

  /** Like `add`, for an instruction with these two operands. */
  addBinary(traits: number, lhs: NodeId, rhs: NodeId): NodeId {
    const first = this.slots.allocate(2, false);
    const node = this.add(INSTRUCTION, traits);
    const { rows } = this;
    const slots = this.slots.rows;
    rows[node | FIRST_SLOT] = first;
    rows[node | OPERAND_COUNT] = 2;
    slots[first | USER] = slots[(first + SLOT) | USER] = node;
    link(rows, slots, first, lhs);
    link(rows, slots, first + SLOT, rhs);
    return node;
  }

  /** Recycles a node that nothing links to. Its shadow is left with `fate`. */
  release(node: NodeId, fate: NodeId): void {
    const { rows } = this;
    const flags = rows[node]!;
    if (this.handleOf(node) !== 0) this.bind(node, 0);
    if (rows[node | KIND]! >= FUNCTION || (flags & COMPOSITE) !== 0) this.#dropEntries(node);
    this.slots.release(rows[node | FIRST_SLOT] as Slot, rows[node | OPERAND_COUNT]!, (flags & PHI) !== 0);
    this.dropObjects(node, fate);
    rows[node | KIND] = rows[node] = rows[node | PARENT] = rows[node | OPERAND_COUNT] = 0;
    rows[node | NEXT] = this.#free;
    this.#free = node;
    this.deaths = (this.deaths + 1) | 0;
  }

  bind(node: NodeId, handle: number): void {
    const old = this.handleOf(node);
    if (handle !== 0) this.byHandle.set(handle, node);
    if (old !== 0 && old !== handle) this.byHandle.delete(old, node);
    this.handles[node >> 1] = handle;
  }

  /** The function that a local value is in, or was in when it was erased; 0 for any other value. */
  functionOf(node: NodeId): NodeId {
    const { rows } = this;
    const kind = rows[node | KIND]!;
    const parent = rows[node | PARENT]!;
    return (kind === INSTRUCTION ? rows[parent | PARENT]! : kind <= ARGUMENT ? parent : 0) as NodeId;
  }

  /** Whether `value` is plain, or an instruction or an argument of the function that `block` is in. */
  isUsableIn(value: NodeId, block: NodeId): boolean {
    const { rows } = this;
    const kind = rows[value | KIND];
    const parent = rows[value | PARENT]!;
    if (kind === INSTRUCTION) return parent === block || rows[parent | PARENT] === rows[block | PARENT];
    return kind === PLAIN || (kind === ARGUMENT && parent === rows[block | PARENT]);
  }

  /** The operand of a live user, or 0 if there is no such user or operand. */
  checkedOperand(user: NodeId, index: number): NodeId {
    const { rows } = this;
    const isThere = (rows[user]! & ALIVE) !== 0 && index >>> 0 === index && index < rows[user | OPERAND_COUNT]!;
    return (isThere ? this.slots.rows[rows[user | FIRST_SLOT]! + (index << 2)] : 0) as NodeId;
  }

  children(parent: NodeId): NodeId[] {
    const nodes: NodeId[] = [];
    for (let node = this.first[parent]!; node !== 0; node = this.next[node]!) nodes.push(node);
    return nodes;
  }

  /** Links a node into the list of `parent`, ahead of `before` or, if that is 0, at the end. */
  insert(node: NodeId, parent: NodeId, before: NodeId): void {
    const { rows, orders } = this;
    const back = before === 0 ? parent | LAST : before | PREVIOUS;
    const after = rows[back] as NodeId;
    rows[node | PARENT] = parent;
    rows[node | PREVIOUS] = after;
    rows[node | NEXT] = before;
    rows[after === 0 ? parent | FIRST : after | NEXT] = rows[back] = node;
    rows[parent | CHILD_COUNT]!++;
    rows[parent]! &= ~LISTED;
    const low = orders[after >> 1]!;
    const high = orders[before >> 1]!;
    if (before === 0) orders[node >> 1] = low + GAP;
    else if (after === 0) orders[node >> 1] = high - GAP;
    else if (high - low >= 2) orders[node >> 1] = Math.floor((low + high) * 0.5);
    else spread(this, after);
    if ((rows[node]! & FLOW) !== 0) this.#flowChanged(node);
  }

  /** Unlinks a node, which still knows its parent and its neighbours. */
  remove(node: NodeId): void {
    const { rows } = this;
    const parent = rows[node | PARENT]!;
    const after = rows[node | PREVIOUS]!;
    const before = rows[node | NEXT]!;
    rows[after === 0 ? parent | FIRST : after | NEXT] = before;
    rows[before === 0 ? parent | LAST : before | PREVIOUS] = after;
    rows[parent | CHILD_COUNT]!--;
    rows[parent]! &= ~LISTED;
    if ((rows[node]! & FLOW) !== 0) this.#flowChanged(node);
  }

  /** Puts a node where its kind belongs: in a list, among the arguments of a function, or nowhere. */
  enter(node: NodeId, parent: NodeId, before: NodeId): void {
    const kind = this.rows[node | KIND];
    if (kind === ARGUMENT) this.addParam(parent, node);
    else if (kind !== CONSTANT) this.insert(node, parent, before);
  }

  /** Takes a node out of all lists, and makes it dead. Arguments leave last to first. */
  takeOut(node: NodeId): void {
    const { rows } = this;
    const kind = rows[node | KIND]!;
    if (kind >= FUNCTION) this.#listName(node, false);
    rows[node]! &= ~ALIVE;
    this.deaths = (this.deaths + 1) | 0;
    this.unlinkOperands(node);
    if (kind === ARGUMENT) this.params.get(rows[node | PARENT] as NodeId)!.pop();
    else if (kind !== CONSTANT) this.remove(node);
  }

  /** The exact inverse of `takeOut`. */
  putBack(node: NodeId): void {
    const { rows } = this;
    rows[node]! |= ALIVE;
    this.relinkOperands(node);
    this.enter(node, rows[node | PARENT] as NodeId, rows[node | NEXT] as NodeId);
    if (rows[node | KIND]! >= FUNCTION) this.#listName(node, true);
  }

  addParam(fn: NodeId, param: NodeId): void {
    let params = this.params.get(fn);
    if (!params) this.params.set(fn, (params = []));
    this.parent[param] = fn;
    this.setOrder(param, params.push(param) - 1);
  }

  /** The slot of an operand or, for `~index`, of a phi's block. */
  slotOf(user: NodeId, index: number): Slot {
    return (this.rows[user | FIRST_SLOT]! + (index << 2)) as Slot;
  }

  /** The inverse of `slotOf`. */
  indexOf(slot: Slot): number {
    return (slot - this.rows[this.slots.rows[slot | USER]! | FIRST_SLOT]!) >> 2;
  }

  /** False for the slot of a phi's block. */
  isOperand(slot: Slot): boolean {
    return this.indexOf(slot) >= 0;
  }

  /** A new run of slots for a user, which keeps its own until `setSlots`. */
  allocateSlots(user: NodeId, count: number): Slot {
    return this.slots.allocate(count, this.is(user, PHI));
  }

  /** The old run is the caller's to release. */
  setSlots(user: NodeId, first: Slot, count: number): void {
    const { rows } = this;
    rows[user | FIRST_SLOT] = first;
    rows[user | OPERAND_COUNT] = count;
  }

  /** Makes an empty slot hold a value. */
  fill(user: NodeId, index: number, value: NodeId): void {
    const slots = this.slots.rows;
    const slot = this.slotOf(user, index);
    slots[slot | USER] = user;
    link(this.rows, slots, slot, value);
  }

  /** Fills all of a user's slots with `values`, which are as from `slotValues`. */
  fillAll(user: NodeId, values: readonly NodeId[]): void {
    const count = this.operandCount[user]!;
    for (let at = 0; at < values.length; at++) this.fill(user, at < count ? at : ~(at - count), values[at]!);
  }

  /** Gives a user that has no slots new ones, which hold `values`. */
  connect(user: NodeId, values: readonly NodeId[]): void {
    const count = values.length >> (this.is(user, PHI) ? 1 : 0);
    this.setSlots(user, this.allocateSlots(user, count), count);
    this.fillAll(user, values);
  }

  operand(user: NodeId, index: number): NodeId {
    return this.slots.rows[this.slotOf(user, index)] as NodeId;
  }

  incomingBlock(phi: NodeId, index: number): NodeId {
    return this.operand(phi, ~index);
  }

  /** What all slots of a user hold: its operands, and then a phi's blocks. */
  slotValues(user: NodeId): NodeId[] {
    return this.valuesAt(this.firstSlot[user]!, this.operandCount[user]!, this.is(user, PHI));
  }

  valuesAt(first: Slot, count: number, withBlocks: boolean): NodeId[] {
    const slots = this.slots.rows;
    const values: NodeId[] = [];
    for (let index = 0; index < count; index++) values.push(slots[first + index * SLOT] as NodeId);
    if (withBlocks) for (let index = 0; index < count; index++) values.push(slots[first + ~index * SLOT] as NodeId);
    return values;
  }

  /** The slots that hold a value, newest first. */
  references(value: NodeId): Slot[] {
    const slots: Slot[] = [];
    for (let slot = this.firstUse[value]!; slot !== 0; slot = this.slots.next[slot]!) slots.push(slot);
    return slots;
  }

  /** Makes a linked slot hold another value, in its use list behind the slot `after` or, if that is 0, first. */
  relink(slot: Slot, value: NodeId, after: Slot): void {
    const { rows } = this;
    const slots = this.slots.rows;
    unlink(rows, slots, slot);
    if (after === 0) link(rows, slots, slot, value);
    else {
      slots[slot] = value;
      slots[slot | PREVIOUS_USE] = after;
      linkAgain(rows, slots, slot);
    }
    if (rows[value | KIND] === BLOCK) this.edgesChanged(slots[slot | USER] as NodeId);
  }

  /**
   * Moves the first `count` uses of `from` to the front of those of `to`, one after the other, so a second call takes them
   * back in their old order. Both are instructions or arguments.
   */
  moveUses(from: NodeId, to: NodeId, count: number): void {
    const { rows } = this;
    const slots = this.slots.rows;
    let rest = rows[from | FIRST_USE]!;
    let head = rows[to | FIRST_USE]!;
    for (let left = count; left > 0; left--) {
      const slot = rest;
      rest = slots[slot | NEXT_USE]!;
      slots[slot] = to;
      slots[slot | NEXT_USE] = head;
      slots[head | PREVIOUS_USE] = slot;
      head = slot;
    }
    slots[head | PREVIOUS_USE] = slots[rest | PREVIOUS_USE] = 0;
    rows[from | FIRST_USE] = rest;
    rows[to | FIRST_USE] = head;
    rows[from | USE_COUNT]! -= count;
    rows[to | USE_COUNT]! += count;
  }

  /** Writes the user and the index of each use of a value into `into`, from `at` on. */
  listUses(value: NodeId, into: Int32Array, at: number): void {
    const { rows } = this;
    const slots = this.slots.rows;
    for (let slot = rows[value | FIRST_USE]!; slot !== 0; slot = slots[slot | NEXT_USE]!, at += 2) {
      const user = (into[at] = slots[slot | USER]!);
      into[at | 1] = (slot - rows[user | FIRST_SLOT]!) >> 2;
    }
  }

  /** Takes one slot out of its use list. */
  empty(user: NodeId, index: number): void {
    unlink(this.rows, this.slots.rows, this.slotOf(user, index));
  }

  /** Takes a user's slots out of their use lists. Each keeps its value and its neighbour, so that it can go back. */
  unlinkOperands(user: NodeId): void {
    const { rows } = this;
    const slots = this.slots.rows;
    const first = rows[user | FIRST_SLOT]!;
    const size = rows[user | OPERAND_COUNT]! << 2;
    const start = (rows[user]! & PHI) === 0 ? first : first - size;
    for (let slot = start; slot < first + size; slot += SLOT) unlink(rows, slots, slot);
  }

  /** The exact inverse of `unlinkOperands`. */
  relinkOperands(user: NodeId): void {
    const { rows } = this;
    const slots = this.slots.rows;
    const first = rows[user | FIRST_SLOT]!;
    const size = rows[user | OPERAND_COUNT]! << 2;
    const start = (rows[user]! & PHI) === 0 ? first : first - size;
    for (let slot = first + size - SLOT; slot >= start; slot -= SLOT) linkAgain(rows, slots, slot);
  }

  /** Call when a placed user has got other operands by any means but `relink`. */
  edgesChanged(user: NodeId): void {
    if (this.is(user, TERMINATOR)) this.#flowChanged(user);
  }

  setPending(node: NodeId, pending: Pending | undefined): void {
    this.#listName(node, false);
    this.storePending(node, pending);
    if (pending?.location) this.unmark(node, NO_LOCATION);
    this.#listName(node, true);
  }

  #dropEntries(node: NodeId): void {
    this.#listName(node, false);
    this.params.delete(node);
    this.composites.delete(node);
    this.flowCache.delete(node);
  }

  #flowChanged(node: NodeId): void {
    if (this.flowCache.size === 0) return;
    const fn = this.functionOf(node);
    const flow = this.flowCache.get(fn);
    if (flow === undefined) return;
    this.flowCache.delete(fn);
    this.onFlowDropped(fn, flow);
  }

  #listName(node: NodeId, listed: boolean): void {
    if (this.kind[node]! < FUNCTION || !this.is(node, ALIVE)) return;
    const name = this.pendingOf(node)?.name;
    if (name && listed) this.pendingNames.set(name, node);
    else if (name) this.pendingNames.delete(name);
  }
}
