// Finds lines in raw bytes, and parses each distinct one only once.
//
// More than nine in ten lines of a remark file repeat an earlier one. Hashing and comparing four
// bytes at a time is several times cheaper than decoding them, and a string decoded from a single
// line does not keep a whole chunk of the file alive, as a slice of it would.
import { Line } from "./yaml-line.js";

const SLOT_BITS = 15;
const STORE_BYTES = 4 << 20;
const MAX_CACHED_BYTES = 16 << 10;

/** Bytes that `LineCache.read` may look at, though not use, after the last newline. */
export const READ_AHEAD = 3;

/** A direct-mapped cache from the bytes of a line to its `Line`. */
export class LineCache {
  /** Where the line after the last one read starts. */
  next = 0;
  readonly #lines: (Line | undefined)[] = Array.from({ length: 1 << SLOT_BITS });
  /** For each slot, where its line starts in `#store`, and its length in bytes. */
  readonly #spans = new Int32Array(2 << SLOT_BITS);
  readonly #store = new Int32Array(STORE_BYTES / 4);
  #used = 0;

  /** Reads the line at `start`, which must end in a newline. `view` is over `bytes`. */
  read(bytes: Buffer, view: DataView, start: number): Line {
    let hash = 0;
    let at = start;
    let last: number;
    let newlines: number;
    for (;;) {
      last = view.getInt32(at, true);
      // The lowest bit set here lies in the first byte that is a newline.
      const marked = last ^ 0x0a0a0a0a;
      newlines = (marked - 0x01010101) & ~marked & 0x80808080;
      if (newlines !== 0) break;
      hash = Math.imul(hash ^ last, 0x9e3779b1);
      hash ^= hash >>> 15;
      at += 4;
    }
    const tailBytes = (31 - Math.clz32(newlines & -newlines)) >> 3;
    const tail = last & ~(-1 << (tailBytes * 8));
    const length = at + tailBytes - start;
    this.next = start + length + 1;

    const slot = Math.imul(hash ^ tail, 0x85ebca6b) >>> (32 - SLOT_BITS);
    const cached = this.#lines[slot];
    if (cached !== undefined && this.#spans[2 * slot + 1] === length) {
      const store = this.#store;
      let word = this.#spans[2 * slot]!;
      let from = start;
      while (from < at && store[word] === view.getInt32(from, true)) {
        word++;
        from += 4;
      }
      if (from === at && store[word] === tail) return cached;
    }

    const end = start + length;
    const line = new Line(bytes.toString("utf8", start, length > 0 && bytes[end - 1] === 0x0d ? end - 1 : end));
    if (length <= MAX_CACHED_BYTES) this.#remember(slot, line, view, start, length, tail);
    return line;
  }

  #remember(slot: number, line: Line, view: DataView, start: number, length: number, tail: number): void {
    const words = length >> 2;
    if (this.#used + words >= this.#store.length) {
      this.#lines.fill(undefined);
      this.#used = 0;
    }
    this.#lines[slot] = line;
    this.#spans[2 * slot] = this.#used;
    this.#spans[2 * slot + 1] = length;
    for (let word = 0; word < words; word++) this.#store[this.#used++] = view.getInt32(start + 4 * word, true);
    this.#store[this.#used++] = tail;
  }
}
