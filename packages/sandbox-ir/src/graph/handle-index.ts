// From an LLVM handle to its node. A Map would box every key, since addresses are too large for small integers.
import type { NodeId } from "./ids.js";

/** A hash table with linear probing. A bucket is a handle and its node, side by side; handle 0 marks an empty one. */
export class HandleIndex {
  #buckets: Float64Array = new Float64Array(512);
  #size: number = 0;

  /** The node of a handle, or 0. */
  get(handle: number): NodeId {
    return (this.#buckets[find(this.#buckets, handle) + 1]! | 0) as NodeId;
  }

  /** If it fails to grow, nothing has changed. */
  set(handle: number, node: NodeId): void {
    if (this.#size * 3 > this.#buckets.length) this.#grow();
    const buckets = this.#buckets;
    const at = find(buckets, handle);
    if (buckets[at] === 0) this.#size++;
    buckets[at] = handle;
    buckets[at + 1] = node;
  }

  /** Makes sure that `count` more handles can be set without growing. */
  reserve(count: number): void {
    while ((this.#size + count) * 3 > this.#buckets.length) this.#grow();
  }

  /** Removes a handle, if it still leads to `node`. */
  delete(handle: number, node: NodeId): void {
    const buckets = this.#buckets;
    const mask = buckets.length - 2;
    let hole = find(buckets, handle);
    if (buckets[hole + 1] !== node) return;
    this.#size--;
    // Later entries of the run move up, so that no search stops at the hole too early.
    for (let at = (hole + 2) & mask; buckets[at] !== 0; at = (at + 2) & mask) {
      if (((at - hash(buckets[at]!)) & mask) < ((at - hole) & mask)) continue;
      buckets[hole] = buckets[at]!;
      buckets[hole + 1] = buckets[at + 1]!;
      hole = at;
    }
    buckets[hole] = buckets[hole + 1] = 0;
  }

  #grow(): void {
    const old = this.#buckets;
    const buckets = new Float64Array(old.length * 2);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      const to = find(buckets, old[from]!);
      buckets[to] = old[from]!;
      buckets[to + 1] = old[from + 1]!;
    }
    this.#buckets = buckets;
  }
}

/** LLVM allocates a function's values side by side, so those of one page stay neighbours here, and in the cache. */
function hash(handle: number): number {
  const low = handle | 0;
  const page = Math.imul(low >>> 12, 0x9e3779b1);
  return ((page ^ (page >>> 15)) + (low >>> 5)) << 1;
}

function find(buckets: Float64Array, handle: number): number {
  const mask = buckets.length - 2;
  let at = hash(handle) & mask;
  while (buckets[at] !== handle && buckets[at] !== 0) at = (at + 2) & mask;
  return at;
}
