// Where the graph keeps its nodes: a row of numbers each, and a few objects beside it.
// With links in one class for each opcode, V8 would find every access megamorphic.
import type { Type } from "@llvm-ts/llvm-core";
import type { Fields, Opcode } from "@llvm-ts/llvm-core/internal";
import type { LLVMValueRef } from "@llvm-ts/llvm-sys";
import { nextCapacity, widened } from "./columns.js";
import { FIRST_NODE } from "./fates.js";
import type { Kind, NodeId, Slot } from "./ids.js";
import * as layout from "./layout.js";
import { LISTED, opcodeIn, type Pending, type Shadow } from "./node.js";

// Where a node's objects are in `#objects`, from a quarter of its offset.
const TYPE = 0;
const SHADOW = 1;
const FIELDS = 2;
/** Only instructions have fields, and they have no children. */
const LISTING = FIELDS;
const PENDING = 3;

type Column<T> = Record<NodeId, T>;

const NO_NUMBERS = new Int32Array(0);
const NO_DOUBLES = new Float64Array(0);

/** A field that only ever holds one class of array is read without a check of that. */
function emptyColumn<T>(): Column<T> {
  return NO_NUMBERS as unknown as Column<T>;
}

export class Rows {
  /** The columns below are views of this, each shifted by its place in a row. */
  rows: Int32Array = NO_NUMBERS;
  flags: Column<number> = emptyColumn();
  kind: Column<Kind> = emptyColumn();
  parent: Column<NodeId> = emptyColumn();
  previous: Column<NodeId> = emptyColumn();
  next: Column<NodeId> = emptyColumn();
  firstUse: Column<Slot> = emptyColumn();
  /** For a block this includes the phis that name it, though LLVM does not call those uses. */
  useCount: Column<number> = emptyColumn();
  firstSlot: Column<Slot> = emptyColumn();
  /** A phi has as many slots again, for its blocks. */
  operandCount: Column<number> = emptyColumn();
  first: Column<NodeId> = emptyColumn();
  last: Column<NodeId> = emptyColumn();
  childCount: Column<number> = emptyColumn();
  /** Being doubles, these are indexed by half of a row's offset. */
  protected orders: Float64Array = NO_DOUBLES;
  protected handles: Float64Array = NO_DOUBLES;

  /** One past the last row. */
  #end: number = FIRST_NODE;
  #uids: Float64Array = NO_DOUBLES;
  readonly #objects: unknown[] = [];

  constructor() {
    this.#grow();
  }

  is(node: NodeId, flag: number): boolean {
    return (this.rows[node]! & flag) !== 0;
  }

  mark(node: NodeId, flag: number): void {
    this.rows[node]! |= flag;
  }

  unmark(node: NodeId, flag: number): void {
    this.rows[node]! &= ~flag;
  }

  /** Every node that is not free, erased or not. */
  *nodes(): Generator<NodeId> {
    for (let node: number = FIRST_NODE; node < this.#end; node += layout.ROW)
      if (this.kind[node as NodeId] !== 0) yield node as NodeId;
  }

  /** `"unknown"` for anything but an instruction. */
  opcodeOf(node: NodeId): Opcode {
    return opcodeIn(this.rows[node]!);
  }

  /** Rises along a list. For an argument it is the index. */
  orderOf(node: NodeId): number {
    return this.orders[node >> 1]!;
  }

  setOrder(node: NodeId, order: number): void {
    this.orders[node >> 1] = order;
  }

  /** 0 until a new value is accepted. */
  handleOf(node: NodeId): LLVMValueRef {
    return this.handles[node >> 1] as LLVMValueRef;
  }

  uidOf(node: NodeId): number {
    return this.#uids[node >> 4]!;
  }

  setUid(node: NodeId, uid: number): void {
    this.#uids[node >> 4] = uid;
  }

  /** Undefined until it is read from LLVM. */
  knownType(node: NodeId): Type | undefined {
    return this.#objects[(node >> 2) | TYPE] as Type | undefined;
  }

  setType<T extends Type | undefined>(node: NodeId, type: T): T {
    this.#objects[(node >> 2) | TYPE] = type;
    return type;
  }

  /** Undefined until it is asked for. */
  shadowOf(node: NodeId): Shadow | undefined {
    return this.#objects[(node >> 2) | SHADOW] as Shadow | undefined;
  }

  setShadow<T extends Shadow | undefined>(node: NodeId, shadow: T): T {
    this.#objects[(node >> 2) | SHADOW] = shadow;
    return shadow;
  }

  /** Undefined until they are read from LLVM. */
  knownFields(node: NodeId): Fields | undefined {
    return this.#objects[(node >> 2) | FIELDS] as Fields | undefined;
  }

  setFields<T extends Fields | undefined>(node: NodeId, fields: T): T {
    this.#objects[(node >> 2) | FIELDS] = fields;
    return fields;
  }

  /** The shadows of a node's children, if they have not changed since `setListing`. */
  listingOf(parent: NodeId): readonly Shadow[] | undefined {
    return this.is(parent, LISTED) ? (this.#objects[(parent >> 2) | LISTING] as Shadow[]) : undefined;
  }

  setListing(parent: NodeId, shadows: readonly Shadow[]): void {
    this.mark(parent, LISTED);
    this.#objects[(parent >> 2) | LISTING] = shadows;
  }

  pendingOf(node: NodeId): Pending | undefined {
    return this.#objects[(node >> 2) | PENDING] as Pending | undefined;
  }

  protected storePending(node: NodeId, pending: Pending | undefined): void {
    this.#objects[(node >> 2) | PENDING] = pending;
  }

  /** Drops all of a node's objects, and leaves its shadow with `fate`. */
  protected dropObjects(node: NodeId, fate: NodeId): void {
    const objects = this.#objects;
    const at = node >> 2;
    const shadow = objects[at | SHADOW] as Shadow | undefined;
    if (shadow !== undefined) shadow.id = fate;
    objects[at | TYPE] = objects[at | SHADOW] = objects[at | FIELDS] = objects[at | PENDING] = undefined;
  }

  /** A row that was never used. The arrays may be replaced; if that fails, nothing has changed. */
  protected freshRow(): NodeId {
    const node = this.#end;
    if (node + layout.ROW > this.rows.length) this.#grow();
    this.#end += layout.ROW;
    return node as NodeId;
  }

  #grow(): void {
    const capacity = nextCapacity(this.#uids.length, this.#end / layout.ROW + 1);
    const rows = widened(this.rows, capacity * layout.ROW);
    const uids = widened(this.#uids, capacity);
    const doubles = new Float64Array(rows.buffer);
    const column = <T>(place: number): Column<T> => rows.subarray(place) as unknown as Column<T>;
    this.#objects.length = capacity * 4;
    this.#uids = uids;
    this.rows = rows;
    this.flags = column(0);
    this.kind = column(layout.KIND);
    this.parent = column(layout.PARENT);
    this.previous = column(layout.PREVIOUS);
    this.next = column(layout.NEXT);
    this.firstUse = column(layout.FIRST_USE);
    this.useCount = column(layout.USE_COUNT);
    this.firstSlot = column(layout.FIRST_SLOT);
    this.operandCount = column(layout.OPERAND_COUNT);
    this.first = column(layout.FIRST);
    this.last = column(layout.LAST);
    this.childCount = column(layout.CHILD_COUNT);
    this.orders = doubles.subarray(layout.ORDER / 2);
    this.handles = doubles.subarray(layout.HANDLE / 2);
  }
}
