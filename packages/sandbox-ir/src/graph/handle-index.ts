// From an LLVM handle to its node. LLVM allocates a function's values side by side, so a table that is paged by address
// stays in the cache. A Map would also box every key, since addresses are too large for small integers.
import { nextCapacity, widened } from "./columns.js";
import type { NodeId } from "./ids.js";

/** No value of LLVM's is as small as the sixteen bytes that an entry stands for. */
const ENTRIES = 64;
const PAGE_BYTES = 16 * ENTRIES;

export class HandleIndex {
  /** A hash table with linear probing. A bucket is a page's number and then its place in `#entries`, or 0 and 0. */
  #pages: Float64Array = new Float64Array(256);
  /** The first page here is empty, and stands for every page that has no place. */
  #entries: Int32Array = new Int32Array(16 * ENTRIES);
  #end: number = ENTRIES;

  /** The node of a handle, or 0. */
  get(handle: number): NodeId {
    return this.#entries[this.#entryOf(handle)] as NodeId;
  }

  /** If it fails to grow, nothing has changed. */
  set(handle: number, node: NodeId): void {
    const entry = this.#entryOf(handle);
    const at = entry < ENTRIES ? this.#addPage(Math.floor(handle / PAGE_BYTES)) | entry : entry;
    this.#entries[at] = node;
  }

  /** Removes a handle, if it still leads to `node`. */
  delete(handle: number, node: NodeId): void {
    const entry = this.#entryOf(handle);
    if (this.#entries[entry] === node) this.#entries[entry] = 0;
  }

  /** Makes sure that `count` more handles can be set without growing. */
  reserve(count: number): void {
    const end = this.#end + count * ENTRIES;
    if (end > this.#entries.length || end > this.#pages.length * (ENTRIES / 4)) this.#grow(end);
  }

  #entryOf(handle: number): number {
    const pages = this.#pages;
    // The shift drops the high bits of an address, which the mask does not need.
    return pages[find(pages, Math.floor(handle / PAGE_BYTES)) | 1]! | ((handle >>> 4) & (ENTRIES - 1));
  }

  #addPage(page: number): number {
    this.reserve(1);
    const start = this.#end;
    this.#end += ENTRIES;
    put(this.#pages, page, start);
    return start;
  }

  /** At most half of the buckets are taken. */
  #grow(end: number): void {
    if (end > this.#entries.length) this.#entries = widened(this.#entries, nextCapacity(this.#entries.length, end));
    const old = this.#pages;
    let length = old.length;
    while (end > length * (ENTRIES / 4)) length *= 2;
    if (length === old.length) return;
    const pages = new Float64Array(length);
    for (let at = 0; at < old.length; at += 2) if (old[at] !== 0) put(pages, old[at]!, old[at + 1]!);
    this.#pages = pages;
  }
}

const find = (pages: Float64Array, page: number): number => {
  const mask = pages.length - 2;
  const mixed = Math.imul(page, 0x9e3779b1);
  let at = (mixed ^ (mixed >>> 15)) & mask;
  while (pages[at] !== page && pages[at] !== 0) at = (at + 2) & mask;
  return at;
};

function put(pages: Float64Array, page: number, start: number): void {
  const at = find(pages, page);
  pages[at] = page;
  pages[at + 1] = start;
}
