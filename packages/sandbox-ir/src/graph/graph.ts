// The shadow's structure: lists of nodes, and their uses of each other. Nothing here checks or records.
import type { LLVMValueRef } from "@llvm-ts/llvm-sys";
import { HandleIndex } from "./handle-index.js";
import {
  ALIVE,
  ARGUMENT,
  BLOCK,
  COMPOSITE,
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
import { SLOT, Slots } from "./slots.js";

// Every edit goes through the methods here, so they index the rows directly: V8 then checks one array in a method,
// and not a view for each column. Offsets are aligned, so `|` adds without a check for overflow.
// These are the places of the columns in a row, after the flags...
const KIND = 1;
const PARENT = 2;
const PREVIOUS = 3;
const NEXT = 4;
const FIRST_USE = 5;
const USE_COUNT = 6;
const FIRST_SLOT = 7;
const OPERAND_COUNT = 8;
const FIRST = 9;
const LAST = 10;
const CHILD_COUNT = 11;
// ...and in a slot, after its value.
const USER = 1;
const PREVIOUS_USE = 2;
const NEXT_USE = 3;

/** Makes a slot hold `value`, and puts it in that value's use list behind `after`. Gives the value's kind. */
function link(rows: Int32Array, slots: Int32Array, slot: number, value: number, after: number): number {
  const kind = rows[value | KIND]!;
  slots[slot] = value;
  if (kind === PLAIN || value === 0) return kind;
  let before: number;
  if (after === 0) {
    before = rows[value | FIRST_USE]!;
    rows[value | FIRST_USE] = slot;
  } else {
    before = slots[after | NEXT_USE]!;
    slots[after | NEXT_USE] = slot;
  }
  slots[slot | PREVIOUS_USE] = after;
  slots[slot | NEXT_USE] = before;
  // Slot 0 is there to take this write when nothing follows.
  slots[before | PREVIOUS_USE] = slot;
  rows[value | USE_COUNT]!++;
  return kind;
}

/** Takes a slot out of its value's use list. Gives the value's kind. */
function unlink(rows: Int32Array, slots: Int32Array, slot: number): number {
  const value = slots[slot]!;
  const kind = rows[value | KIND]!;
  if (kind === PLAIN || value === 0) return kind;
  const after = slots[slot | PREVIOUS_USE]!;
  const before = slots[slot | NEXT_USE]!;
  if (after === 0) rows[value | FIRST_USE] = before;
  else slots[after | NEXT_USE] = before;
  slots[before | PREVIOUS_USE] = after;
  rows[value | USE_COUNT]!--;
  return kind;
}

/** A composite instruction's recipe, and the instructions that LLVM has for it once it is accepted. */
export interface Composite {
  readonly recipe: Recipe;
  parts: readonly LLVMValueRef[];
}

export class Graph extends Rows {
  readonly slots: Slots = new Slots();
  readonly byHandle: HandleIndex = new HandleIndex();
  readonly params: Map<number, number[]> = new Map();
  readonly composites: Map<number, Composite> = new Map();
  /** The live globals whose name LLVM does not have yet. */
  readonly pendingNames: Map<string, number> = new Map();
  /** What is known of each function's control flow. An entry goes when that changes. */
  readonly flowCache: Map<number, object> = new Map();
  /** Changes whenever a value dies, so that a loop need not look for the dead otherwise. */
  deaths: number = 0;

  #lastUid: number = 0;
  #free: number = 0;

  /** A live node that is in no list and has no operands. The arrays may be replaced. */
  add(kind: number, traits: number): number {
    const node = this.#free || this.freshRow();
    const { rows } = this;
    this.#free = rows[node | NEXT]!;
    rows[node | KIND] = kind;
    rows[node] = ALIVE | traits | (kind === BLOCK ? FLOW : 0);
    this.setUid(node, ++this.#lastUid);
    return node;
  }

  /** Recycles a node that nothing links to. Its shadow is left with `fate`. */
  release(node: number, fate: number): void {
    const { rows } = this;
    const shadow = this.shadowOf(node);
    if (shadow !== undefined) shadow.id = fate;
    if (this.handleOf(node) !== 0) this.bind(node, 0);
    if (rows[node | KIND] === FUNCTION) this.params.delete(node);
    if ((rows[node]! & COMPOSITE) !== 0) this.composites.delete(node);
    if (this.pendingOf(node) !== undefined) this.setPending(node, undefined);
    this.slots.release(rows[node | FIRST_SLOT]!, this.slotCount(node));
    this.setShadow(node, undefined);
    this.setType(node, undefined);
    this.setFields(node, undefined);
    rows[node | KIND] = rows[node] = rows[node | PARENT] = rows[node | OPERAND_COUNT] = 0;
    rows[node | NEXT] = this.#free;
    this.#free = node;
    this.deaths++;
  }

  bind(node: number, handle: number): void {
    const old = this.handleOf(node);
    if (old !== 0) this.byHandle.delete(old, node);
    this.handles[node >> 1] = handle;
    if (handle !== 0) this.byHandle.set(handle, node);
  }

  /** The function that a local value is in, or was in when it was erased; 0 for any other value. */
  functionOf(node: number): number {
    const { rows } = this;
    const kind = rows[node | KIND]!;
    const parent = rows[node | PARENT]!;
    return kind === INSTRUCTION ? rows[parent | PARENT]! : kind <= ARGUMENT ? parent : 0;
  }

  children(parent: number): number[] {
    const nodes: number[] = [];
    for (let node = this.first[parent]!; node !== 0; node = this.next[node]!) nodes.push(node);
    return nodes;
  }

  /** Links a node into the list of `parent`, ahead of `before` or, if that is 0, at the end. */
  insert(node: number, parent: number, before: number): void {
    const { rows, orders } = this;
    const back = before === 0 ? parent | LAST : before | PREVIOUS;
    const after = rows[back]!;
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

  /** Unlinks a node, which still knows its parent. */
  remove(node: number): void {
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

  addParam(fn: number, param: number): void {
    let params = this.params.get(fn);
    if (!params) this.params.set(fn, (params = []));
    this.parent[param] = fn;
    this.setOrder(param, params.push(param) - 1);
  }

  slotCount(user: number): number {
    const { rows } = this;
    return (rows[user]! & PHI) === 0 ? rows[user | OPERAND_COUNT]! : 2 * rows[user | OPERAND_COUNT]!;
  }

  slotOf(user: number, index: number): number {
    return this.rows[user | FIRST_SLOT]! + (index << 2);
  }

  /** Gives a user a new run of slots, to be filled with `fill`. The old run is the caller's to release. */
  reserve(user: number, operandCount: number): void {
    this.rows[user | OPERAND_COUNT] = operandCount;
    this.rows[user | FIRST_SLOT] = this.slots.allocate(this.slotCount(user));
  }

  fill(user: number, index: number, value: number): void {
    const slots = this.slots.rows;
    const slot = this.slotOf(user, index);
    slots[slot | USER] = user;
    if (link(this.rows, slots, slot, value, 0) === BLOCK) this.#edgeChanged(slot);
  }

  /** Gives a user new slots that hold `values`, which are as from `slotValues`. */
  connect(user: number, values: readonly number[]): void {
    this.reserve(user, values.length >> (this.is(user, PHI) ? 1 : 0));
    for (let index = 0; index < values.length; index++) this.fill(user, index, values[index]!);
  }

  operand(user: number, index: number): number {
    return this.slots.rows[this.slotOf(user, index)]!;
  }

  /** What all slots of a user hold: its operands, and then a phi's blocks. */
  slotValues(user: number): number[] {
    return this.valuesAt(this.firstSlot[user]!, this.slotCount(user));
  }

  valuesAt(firstSlot: number, count: number): number[] {
    const values: number[] = [];
    for (let index = 0; index < count; index++) values.push(this.slots.value[firstSlot + index * SLOT]!);
    return values;
  }

  indexOf(slot: number): number {
    return (slot - this.rows[this.slots.rows[slot | USER]! | FIRST_SLOT]!) >> 2;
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

  /** Makes a linked slot hold another value, in its use list behind the slot `after` or, if that is 0, first. */
  relink(slot: number, value: number, after: number): void {
    const { rows } = this;
    const slots = this.slots.rows;
    if (unlink(rows, slots, slot) === BLOCK) this.#edgeChanged(slot);
    if (link(rows, slots, slot, value, after) === BLOCK) this.#edgeChanged(slot);
  }

  /** Takes a user's slots out of their use lists. Each keeps its value and its neighbour, so that it can go back. */
  unlinkOperands(user: number): void {
    const { rows } = this;
    const slots = this.slots.rows;
    const start = rows[user | FIRST_SLOT]!;
    for (let slot = start, end = start + this.slotCount(user) * SLOT; slot < end; slot += SLOT) {
      if (unlink(rows, slots, slot) === BLOCK) this.#edgeChanged(slot);
    }
  }

  /** The exact inverse of `unlinkOperands`. */
  relinkOperands(user: number): void {
    const { rows } = this;
    const slots = this.slots.rows;
    const start = rows[user | FIRST_SLOT]!;
    for (let slot = start + (this.slotCount(user) - 1) * SLOT; slot >= start; slot -= SLOT) {
      if (link(rows, slots, slot, slots[slot]!, slots[slot | PREVIOUS_USE]!) === BLOCK) this.#edgeChanged(slot);
    }
  }

  setAlive(node: number, alive: boolean): void {
    const { rows } = this;
    const isGlobal = rows[node | KIND]! >= FUNCTION;
    if (isGlobal) this.#listName(node, false);
    rows[node] = alive ? rows[node]! | ALIVE : rows[node]! & ~ALIVE;
    if (isGlobal) this.#listName(node, true);
    this.deaths++;
  }

  setPending(node: number, pending: Pending | undefined): void {
    this.#listName(node, false);
    this.storePending(node, pending);
    if (pending?.location) this.flags[node]! &= ~NO_LOCATION;
    this.#listName(node, true);
  }

  #flowChanged(node: number): void {
    if (this.flowCache.size > 0) this.flowCache.delete(this.functionOf(node));
  }

  #edgeChanged(slot: number): void {
    if (this.is(this.slots.user[slot]!, TERMINATOR)) this.#flowChanged(this.slots.value[slot]!);
  }

  #listName(node: number, listed: boolean): void {
    if (this.kind[node]! < FUNCTION || !this.is(node, ALIVE)) return;
    const name = this.pendingOf(node)?.name;
    if (name && listed) this.pendingNames.set(name, node);
    else if (name) this.pendingNames.delete(name);
  }
}
