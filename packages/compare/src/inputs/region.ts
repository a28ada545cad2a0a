// One object of an input.
//
// It starts empty. While it is open it grows to span all that the original touches, and each scalar is made up when it is
// first read, with the type that it is read as. Once closed it is an ordinary object, and as small as it can be.
import type { Maker, Source, Wish } from "../memory/block.js";
import { Bytes, EXACT, UNSEEN } from "../memory/bytes.js";
import type { Form } from "../values/form.js";
import { mix } from "../values/random.js";
import type { Scalar } from "../values/value.js";

/** A scalar of an input. Its key is the same in every input in which it is reached the same way. */
export interface Cell {
  readonly key: number;
  readonly offset: number;
  readonly form: Form;
  readonly value: Scalar;
}

export interface RegionOwner {
  /** How far from its origin an object may grow. */
  readonly reach: number;
  /** The byte that stands where the original reads nothing. */
  readonly filler: number;
  invent(region: Region, key: number, form: Form, wish: Wish | undefined): Scalar;
}

const partial = new Bytes(16);

export class Region implements Source, Maker {
  kind: Source["kind"] = "input";
  low: number;
  high: number;
  isReadOnly: boolean = false;
  isShared: boolean = true;
  isObserved: boolean = true;
  maker: Maker | undefined = this;
  /** Whether its bounds are given. */
  isFixed: boolean = false;
  /** Whether it must stay writable. Otherwise it closes as read-only. */
  isWritten: boolean = false;
  /** What a user put in it, from `low` on. */
  contents: Uint8Array | undefined;
  /** 4 or 8 if the user filled it with real numbers. */
  realSize: number = 0;
  /** The largest alignment, and the smallest size, of the accesses. */
  alignment: number = 1;
  stride: number = Infinity;
  readonly cells: Cell[] = [];

  constructor(
    readonly owner: RegionOwner,
    readonly slot: number,
    readonly key: number,
    readonly label: string,
    readonly origin: number = 0,
  ) {
    this.low = this.high = origin;
  }

  fix(low: number, high: number): this {
    [this.low, this.high] = [low, high];
    this.isFixed = this.isWritten = true;
    return this;
  }

  close(): void {
    this.maker = undefined;
    this.isReadOnly ||= !this.isWritten;
  }

  stretch(from: number, to: number): void {
    if (this.isFixed || from < -this.owner.reach || to > this.owner.reach) return;
    this.low = Math.min(this.low, from);
    this.high = Math.max(this.high, to);
  }

  invent(offset: number, form: Form, wish: Wish | undefined): Scalar {
    const key = mix(this.key, offset - this.origin);
    const value = this.owner.invent(this, key, form, wish);
    this.cells.push({ key, offset, form, value });
    return value;
  }

  noteAccess(size: number, alignment: number, isWrite: boolean): void {
    if (alignment > this.alignment) this.alignment = alignment;
    if (size < this.stride) this.stride = size;
    this.isWritten ||= isWrite;
  }

  fill(bytes: Bytes, zero: number, from: number, to: number): void {
    const { contents, low } = this;
    bytes.fill(zero + from, to - from, this.maker && !contents ? UNSEEN : EXACT, this.owner.filler);
    if (contents && to > low)
      bytes.data.set(contents.subarray(Math.max(from - low, 0), to - low), zero + Math.max(from, low));
    for (const { offset, form, value } of this.cells) {
      const [start, end] = [Math.max(offset, from), Math.min(offset + form.size, to)];
      if (end - start === form.size) bytes.write(form, zero + offset, value, false);
      else if (start < end) {
        partial.clear();
        partial.write(form, partial.reserve(form.size), value, false);
        bytes.copy(zero + start, partial, start - offset, end - start);
      }
    }
  }

  /** All that it holds, from `low` on. */
  image(): Bytes {
    const bytes = new Bytes(this.high - this.low);
    this.fill(bytes, -this.low, this.low, this.high);
    return bytes;
  }
}
