// Finds lines in raw bytes, and parses each distinct one only once.
//
// Some 98 in 100 lines of a remark file repeat an earlier one. Hashing and comparing four bytes at
// a time is several times cheaper than decoding them, and a string decoded from a single line does
// not keep a whole chunk of the file alive, as a slice of it would.
import { Line } from "./yaml-line.js";

const SLOT_BITS = 16;
const MAX_LINES = 1 << (SLOT_BITS - 1);
const STORE_WORDS = 1 << 20;
const MAX_CACHED_BYTES = 16 << 10;

/** Bytes that `LineCache.read` may look at, though not use, after the last newline. */
export const READ_AHEAD = 3;

// A cached line is a run of words in the store: these three, and then its bytes with the newline.
const INDEX = 0;
const LENGTH = 1;
const SUCCESSOR = 2;
const HEADER_WORDS = 3;

/** A hash table from the bytes of a line to its `Line`, which starts afresh when it is full. */
export class LineCache {
  /** Where the line after the last one read starts. */
  next = 0;
  #lines: Line[] = [];
  /** Where each line is in the store, or 0. */
  readonly #slots = new Int32Array(1 << SLOT_BITS);
  /** It starts with a header of no line, so that 0 can mean none. */
  readonly #store = new Int32Array(STORE_WORDS);
  #used = HEADER_WORDS;
  #previous = 0;

  /** Reads the line at `start`, which ends in a newline before `limit`. `view` is over `bytes`. */
  read(bytes: Buffer, view: DataView, start: number, limit: number): Line {
    const store = this.#store;
    // Most often a line is followed by the one that followed it last time, which saves the hash.
    let entry = store[this.#previous + SUCCESSOR]!;
    if (entry === 0 || !matches(store, entry, view, start, limit)) {
      entry = this.#find(bytes, view, start, limit);
      if (entry === 0) return decode(bytes, start, this.next);
      store[this.#previous + SUCCESSOR] = entry;
    }
    this.#previous = entry;
    this.next = start + store[entry + LENGTH]!;
    return this.#lines[store[entry + INDEX]!]!;
  }

  /** Gives the line's place in the store, or 0 if it is too long to keep. */
  #find(bytes: Buffer, view: DataView, start: number, limit: number): number {
    let hash = 0;
    for (let at = start; ; at += 4) {
      const word = view.getInt32(at, true);
      // The lowest bit set here is the top one of the first byte that is a newline.
      const marked = word ^ 0x0a0a0a0a;
      const newlines = (marked - 0x01010101) & ~marked & 0x80808080;
      const mask = newlines ^ ((newlines - 1) | 0);
      hash = Math.imul(hash ^ (hash >>> 15) ^ (word & mask), 0x9e3779b1);
      if (newlines === 0) continue;
      this.next = at + ((32 - Math.clz32(mask)) >> 3);
      break;
    }
    if (this.next - start > MAX_CACHED_BYTES) return 0;

    const slots = this.#slots;
    for (let slot = hash >>> (32 - SLOT_BITS); ; slot = (slot + 1) & (slots.length - 1)) {
      const entry = slots[slot]!;
      if (entry === 0) return this.#add(slot, bytes, view, start);
      if (matches(this.#store, entry, view, start, limit)) return entry;
    }
  }

  #add(slot: number, bytes: Buffer, view: DataView, start: number): number {
    const store = this.#store;
    const length = this.next - start;
    const entry = this.#used;
    this.#used += HEADER_WORDS + ((length + 3) >> 2);
    if (this.#used > STORE_WORDS || this.#lines.length === MAX_LINES) {
      this.#lines = [];
      this.#slots.fill(0);
      this.#used = HEADER_WORDS;
      this.#previous = store[SUCCESSOR] = 0;
      return 0;
    }
    store[entry + INDEX] = this.#lines.push(decode(bytes, start, this.next)) - 1;
    store[entry + LENGTH] = length;
    store[entry + SUCCESSOR] = 0;
    for (let word = entry + HEADER_WORDS, at = start; word < this.#used; word++, at += 4) {
      store[word] = view.getInt32(at, true);
    }
    return (this.#slots[slot] = entry);
  }
}

function matches(store: Int32Array, entry: number, view: DataView, start: number, limit: number): boolean {
  const end = start + store[entry + LENGTH]!;
  if (end > limit) return false;
  let word = entry + HEADER_WORDS;
  let at = start;
  for (; at + 4 < end; at += 4) if (store[word++] !== view.getInt32(at, true)) return false;
  // The shift drops the bytes after the newline.
  return (store[word]! ^ view.getInt32(at, true)) << (8 * (at + 4 - end)) === 0;
}

function decode(bytes: Buffer, start: number, next: number): Line {
  const hasReturn = next - start > 1 && bytes[next - 2] === 0x0d;
  return new Line(bytes.toString("utf8", start, next - (hasReturn ? 2 : 1)));
}
