// From an LLVM handle to its node. A Map would box every key, since addresses are too large for small integers.

/** A hash table with linear probing. Node 0 marks an empty bucket. */
export class HandleIndex {
  #keys: Float64Array = new Float64Array(256);
  #nodes: Int32Array = new Int32Array(256);
  #shift: number = 24;
  #size: number = 0;

  /** The node of a handle, or 0. */
  get(handle: number): number {
    return this.#nodes[this.#find(handle)]!;
  }

  set(handle: number, node: number): void {
    const bucket = this.#find(handle);
    if (this.#nodes[bucket] === 0) this.#size++;
    this.#keys[bucket] = handle;
    this.#nodes[bucket] = node;
    if (this.#size * 3 > this.#nodes.length * 2) this.#grow();
  }

  /** Removes a handle, if it still leads to `node`. */
  delete(handle: number, node: number): void {
    const keys = this.#keys;
    const nodes = this.#nodes;
    const mask = nodes.length - 1;
    let hole = this.#find(handle);
    if (nodes[hole] !== node) return;
    this.#size--;
    // Later entries of the run move up, so that no search stops at the hole too early.
    for (let bucket = (hole + 1) & mask; nodes[bucket] !== 0; bucket = (bucket + 1) & mask) {
      if (((bucket - this.#bucketOf(keys[bucket]!)) & mask) < ((bucket - hole) & mask)) continue;
      keys[hole] = keys[bucket]!;
      nodes[hole] = nodes[bucket]!;
      hole = bucket;
    }
    nodes[hole] = 0;
  }

  #bucketOf(handle: number): number {
    return Math.imul(handle >>> 3, 0x9e3779b1) >>> this.#shift;
  }

  #find(handle: number): number {
    const keys = this.#keys;
    const nodes = this.#nodes;
    let bucket = this.#bucketOf(handle);
    while (nodes[bucket] !== 0 && keys[bucket] !== handle) bucket = (bucket + 1) & (nodes.length - 1);
    return bucket;
  }

  #grow(): void {
    const keys = this.#keys;
    const nodes = this.#nodes;
    this.#keys = new Float64Array(nodes.length * 2);
    this.#nodes = new Int32Array(nodes.length * 2);
    this.#shift--;
    this.#size = 0;
    for (let bucket = 0; bucket < nodes.length; bucket++) {
      if (nodes[bucket] !== 0) this.set(keys[bucket]!, nodes[bucket]!);
    }
  }
}
