// Operand slots. A user owns a run of them, and each is also a link in the use list of the value that it holds.
// Operand `i` is `i` slots after the user's first. A phi's blocks go the other way, block `i` at index `~i`, so that
// both lists can grow in place.
import { nextCapacity, widened } from "./columns.js";
import type { NodeId, Slot } from "./ids.js";
import { NEXT_USE, PREVIOUS_USE, SLOT, USER } from "./layout.js";

/** Short runs are kept by their exact length; longer ones are rounded up to a power of two. */
const EXACT_RUNS = 8;

/** Of a long run. That of a short one is its length. */
function sizeClass(length: number): number {
  return EXACT_RUNS + 32 - Math.clz32(length - 1);
}

/** How many operands fit in the run that is made for `count` of them. */
export function roomFor(count: number): number {
  return count <= EXACT_RUNS ? count : 1 << (sizeClass(count) - EXACT_RUNS);
}

export class Slots {
  /** The columns below are views of this, each shifted by its place in a slot. */
  rows: Int32Array = new Int32Array(0);
  value: Record<Slot, NodeId> = this.rows as never;
  user: Record<Slot, NodeId> = this.rows as never;
  previous: Record<Slot, Slot> = this.rows as never;
  next: Record<Slot, Slot> = this.rows as never;

  #end: number = SLOT;
  /** The first free run of each size class. The others follow through `value`. */
  readonly #free: Int32Array = new Int32Array(EXACT_RUNS + 33);

  constructor() {
    this.#view(new Int32Array(SLOT * nextCapacity(0, 1)));
  }

  /** The first slot of a new run for `count` operands. The arrays may be replaced; if that fails, nothing has changed. */
  allocate(count: number, isPhi: boolean): Slot {
    if (count === 0) return 0;
    if (!isPhi) return this.#take(count) as Slot;
    const room = roomFor(count);
    return (this.#take(2 * room) + room * SLOT) as Slot;
  }

  release(first: Slot, count: number, isPhi: boolean): void {
    if (count === 0) return;
    const blocks = isPhi ? roomFor(count) : 0;
    const length = count + blocks;
    const size = length <= EXACT_RUNS ? length : sizeClass(length);
    const start = first - blocks * SLOT;
    this.rows[start] = this.#free[size]!;
    this.#free[size] = start;
  }

  #take(length: number): number {
    const size = length <= EXACT_RUNS ? length : sizeClass(length);
    const start = this.#free[size]!;
    if (start === 0) return this.#extend(SLOT * roomFor(length));
    this.#free[size] = this.rows[start]!;
    return start;
  }

  #extend(by: number): number {
    const start = this.#end;
    const { rows } = this;
    if (start + by > rows.length)
      this.#view(widened(rows, SLOT * nextCapacity(rows.length / SLOT, (start + by) / SLOT)));
    this.#end += by;
    return start;
  }

  #view(rows: Int32Array): void {
    const column = <T>(place: number): Record<Slot, T> => rows.subarray(place) as unknown as Record<Slot, T>;
    this.rows = rows;
    this.value = column(0);
    this.user = column(USER);
    this.previous = column(PREVIOUS_USE);
    this.next = column(NEXT_USE);
  }
}
