// Operand slots. A user owns a run of them, and each is also a link in the use list of the value that it holds.
import { nextCapacity, widened } from "./columns.js";

/** The numbers in a slot. A slot is known by the offset of its first. */
export const SLOT = 4;

/** Short runs are kept by their exact length; longer ones are rounded up, so that a growing phi can reuse them. */
const EXACT_RUNS = 8;

function sizeClass(length: number): number {
  return length <= EXACT_RUNS ? length : EXACT_RUNS + 32 - Math.clz32(length - 1);
}

/** Slot 0 means none. */
export class Slots {
  /** The columns below are views of this, each shifted by its place in a slot. */
  rows: Int32Array = new Int32Array(0);
  value: Int32Array = this.rows;
  user: Int32Array = this.rows;
  previous: Int32Array = this.rows;
  next: Int32Array = this.rows;

  #end: number = SLOT;
  /** The first free run of each size class. The others follow through `value`. */
  readonly #free: Int32Array = new Int32Array(EXACT_RUNS + 33);

  constructor() {
    this.#grow();
  }

  /** The first slot of a new run. The arrays may be replaced. */
  allocate(length: number): number {
    if (length === 0) return 0;
    const size = sizeClass(length);
    let start = this.#free[size]!;
    if (start !== 0) {
      this.#free[size] = this.rows[start]!;
      return start;
    }
    start = this.#end;
    this.#end += SLOT * (length <= EXACT_RUNS ? length : 1 << (size - EXACT_RUNS));
    if (this.#end > this.rows.length) this.#grow();
    return start;
  }

  release(start: number, length: number): void {
    if (length === 0) return;
    const size = sizeClass(length);
    this.rows[start] = this.#free[size]!;
    this.#free[size] = start;
  }

  #grow(): void {
    const rows = (this.rows = widened(this.rows, SLOT * nextCapacity(this.rows.length / SLOT, this.#end / SLOT)));
    [this.value, this.user, this.previous, this.next] = [rows, rows.subarray(1), rows.subarray(2), rows.subarray(3)];
  }
}
