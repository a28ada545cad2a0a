// Operand slots. A user owns a run of them, and each is also a link in the use list of the value that it holds.
import { nextCapacity, widened } from "./columns.js";

/** Short runs are kept by their exact length; longer ones are rounded up, so that a growing phi can reuse them. */
const EXACT_RUNS = 8;

function sizeClass(length: number): number {
  return length <= EXACT_RUNS ? length : EXACT_RUNS + 32 - Math.clz32(length - 1);
}

/** Slot 0 means none. */
export class Slots {
  value: Int32Array = new Int32Array(0);
  user: Int32Array = new Int32Array(0);
  previous: Int32Array = new Int32Array(0);
  next: Int32Array = new Int32Array(0);

  #end: number = 1;
  /** The first free run of each size class. The others follow through `next`. */
  readonly #free: Int32Array = new Int32Array(EXACT_RUNS + 33);

  /** The first slot of a new run. Columns may be replaced. */
  allocate(length: number): number {
    if (length === 0) return 0;
    const size = sizeClass(length);
    let start = this.#free[size]!;
    if (start !== 0) {
      this.#free[size] = this.next[start]!;
      return start;
    }
    start = this.#end;
    this.#end += length <= EXACT_RUNS ? length : 1 << (size - EXACT_RUNS);
    if (this.#end > this.value.length) this.#grow();
    return start;
  }

  release(start: number, length: number): void {
    if (length === 0) return;
    const size = sizeClass(length);
    this.next[start] = this.#free[size]!;
    this.#free[size] = start;
  }

  #grow(): void {
    const capacity = nextCapacity(this.value.length, this.#end);
    this.value = widened(this.value, capacity);
    this.user = widened(this.user, capacity);
    this.previous = widened(this.previous, capacity);
    this.next = widened(this.next, capacity);
  }
}
