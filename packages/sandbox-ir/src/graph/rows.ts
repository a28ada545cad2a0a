// Where the graph keeps its nodes: a row of sixteen numbers each, which is one cache line, and a few objects beside it.
// With links in one class for each opcode, V8 would find every access megamorphic.
import type { Type } from "@llvm-ts/llvm-core";
import type { Fields, Opcode } from "@llvm-ts/llvm-core/internal";
import type { LLVMValueRef } from "@llvm-ts/llvm-sys";
import { nextCapacity, widened } from "./columns.js";
import { FIRST_NODE } from "./fates.js";
import { LISTED, opcodeIn, type Pending, ROW, type Shadow } from "./node.js";

// Where a node's objects are in `#objects`, from a quarter of its offset.
const TYPE = 0;
const SHADOW = 1;
const FIELDS = 2;
/** Only instructions have fields, and they have no children. */
const LISTING = FIELDS;
const PENDING = 3;

/** A node is known by the offset of its row; 0 means none. */
export class Rows {
  /** The columns below are views of this, in the order of a row, each shifted by its place there. */
  rows: Int32Array = new Int32Array(0);
  flags: Int32Array = this.rows;
  kind: Int32Array = this.rows;
  parent: Int32Array = this.rows;
  previous: Int32Array = this.rows;
  next: Int32Array = this.rows;
  firstUse: Int32Array = this.rows;
  /** For a block this includes the phis that name it, though LLVM does not call those uses. */
  useCount: Int32Array = this.rows;
  firstSlot: Int32Array = this.rows;
  /** A phi has as many slots again after these, for its blocks. */
  operandCount: Int32Array = this.rows;
  first: Int32Array = this.rows;
  last: Int32Array = this.rows;
  childCount: Int32Array = this.rows;
  /** One past the last row. */
  end: number = FIRST_NODE;

  /** A row ends in two doubles, so these are indexed by half of its offset. */
  protected orders: Float64Array = new Float64Array(0);
  protected handles: Float64Array = this.orders;
  #uids: Float64Array = this.orders;
  readonly #objects: unknown[] = [];

  constructor() {
    this.#grow();
  }

  is(node: number, flag: number): boolean {
    return (this.rows[node]! & flag) !== 0;
  }

  mark(node: number, flag: number): void {
    this.rows[node]! |= flag;
  }

  /** `"unknown"` for anything but an instruction. */
  opcodeOf(node: number): Opcode {
    return opcodeIn(this.rows[node]!);
  }

  /** Rises along a list. For an argument it is the index. */
  orderOf(node: number): number {
    return this.orders[node >> 1]!;
  }

  setOrder(node: number, order: number): void {
    this.orders[node >> 1] = order;
  }

  /** 0 until a new value is accepted. */
  handleOf(node: number): LLVMValueRef {
    return this.handles[node >> 1] as LLVMValueRef;
  }

  uidOf(node: number): number {
    return this.#uids[node >> 4]!;
  }

  setUid(node: number, uid: number): void {
    this.#uids[node >> 4] = uid;
  }

  /** Undefined until it is read from LLVM. */
  knownType(node: number): Type | undefined {
    return this.#objects[(node >> 2) + TYPE] as Type | undefined;
  }

  setType<T extends Type | undefined>(node: number, type: T): T {
    this.#objects[(node >> 2) + TYPE] = type;
    return type;
  }

  /** Undefined until it is asked for. */
  shadowOf(node: number): Shadow | undefined {
    return this.#objects[(node >> 2) + SHADOW] as Shadow | undefined;
  }

  setShadow<T extends Shadow | undefined>(node: number, shadow: T): T {
    this.#objects[(node >> 2) + SHADOW] = shadow;
    return shadow;
  }

  /** Undefined until they are read from LLVM. */
  knownFields(node: number): Fields | undefined {
    return this.#objects[(node >> 2) + FIELDS] as Fields | undefined;
  }

  setFields<T extends Fields | undefined>(node: number, fields: T): T {
    this.#objects[(node >> 2) + FIELDS] = fields;
    return fields;
  }

  /** The shadows of a node's children, if they have not changed since `setListing`. */
  listingOf(parent: number): readonly Shadow[] | undefined {
    return this.is(parent, LISTED) ? (this.#objects[(parent >> 2) + LISTING] as Shadow[]) : undefined;
  }

  setListing(parent: number, shadows: readonly Shadow[]): void {
    this.mark(parent, LISTED);
    this.#objects[(parent >> 2) + LISTING] = shadows;
  }

  pendingOf(node: number): Pending | undefined {
    return this.#objects[(node >> 2) + PENDING] as Pending | undefined;
  }

  protected storePending(node: number, pending: Pending | undefined): void {
    this.#objects[(node >> 2) + PENDING] = pending;
  }

  /** A row that was never used. The arrays may be replaced. */
  protected freshRow(): number {
    const node = this.end;
    this.end += ROW;
    if (this.end > this.rows.length) this.#grow();
    return node;
  }

  #grow(): void {
    const capacity = nextCapacity(this.#uids.length, this.end / ROW);
    const rows = (this.rows = this.flags = widened(this.rows, capacity * ROW));
    // prettier-ignore
    const columns = [
      "kind", "parent", "previous", "next", "firstUse", "useCount", "firstSlot", "operandCount", "first", "last", "childCount",
    ] as const;
    columns.forEach((name, index) => (this[name] = rows.subarray(index + 1)));
    this.orders = new Float64Array(rows.buffer, 12 * rows.BYTES_PER_ELEMENT);
    this.handles = this.orders.subarray(1);
    this.#uids = widened(this.#uids, capacity);
    this.#objects.length = capacity * 4;
  }
}
