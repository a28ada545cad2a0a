// Objects in memory, and their addresses.
//
// Every object has a slot of the address space to itself, far from all others, so an address says which object it is
// in, also after a trip through an integer. Globals and inputs have the same slots in both versions. What a run
// allocates is numbered as it goes, so those addresses are compared by what they lead to.
import type { Form } from "../values/form.js";
import type { Scalar } from "../values/value.js";
import { type Bytes, UNDEF } from "./bytes.js";

/** No power of two, so that no likely index leads from one object into another. */
const SLOT_BYTES = 21_529 * 2 ** 20;
export const FIRST_INPUT_SLOT = 1 << 15;
export const FIRST_FRESH_SLOT = 1 << 16;
export const END_SLOT = 390_000;

export function addressOf(slot: number): number {
  return slot * SLOT_BYTES;
}

export function slotOf(address: number): number {
  return Math.round(address / SLOT_BYTES);
}

/** What a load promises of its value, so that one that is made up can keep the promise. */
export interface Wish {
  readonly range?: readonly [start: bigint, end: bigint] | undefined;
  readonly isNonNull?: boolean;
  readonly isDefined?: boolean;
}

/** What an object is before any run has touched it. */
export interface Source {
  readonly kind: "input" | "variable" | "constant" | "function" | "stack" | "heap";
  readonly label: string;
  /** The offsets that it spans. */
  readonly low: number;
  readonly high: number;
  /** The offset that messages count from, where that is not 0. */
  readonly origin?: number;
  readonly isReadOnly: boolean;
  /** Whether a function of another module could read it without being given its address. */
  readonly isShared: boolean;
  /** Whether the caller can tell what is left in it. */
  readonly isObserved: boolean;
  /** Puts what it first holds from `from` to `to` into `bytes`, where offset 0 is at index `zero`. */
  fill(bytes: Bytes, zero: number, from: number, to: number): void;
  /** Set while it is still being made up. */
  readonly maker?: Maker | undefined;
}

/** Makes up an object as the original comes to need it. */
export interface Maker {
  /** Tries to grow so that it spans these offsets. */
  stretch(from: number, to: number): void;
  /** Makes up the scalar at an offset. */
  invent(offset: number, form: Form, wish: Wish | undefined): Scalar;
  noteAccess(size: number, alignment: number, isWrite: boolean): void;
}

/** Memory that holds nothing yet. */
export function freshSource(kind: "stack" | "heap", size: number): Source {
  const label = kind === "stack" ? "a local variable" : "the heap";
  return { kind, label, low: 0, high: size, isReadOnly: false, isShared: false, isObserved: true, fill: fillUndef };
}

function fillUndef(bytes: Bytes, zero: number, from: number, to: number): void {
  bytes.fill(zero + from, to - from, UNDEF);
}

const MIN_WINDOW = 64;

/** One object in one run. Only a window of it is held, which grows to take in what is touched. */
export class Block {
  /** The index of offset 0, which may lie outside the window. */
  zero: number = 0;
  start: number = 0;
  end: number = 0;
  writtenFrom: number = Infinity;
  writtenTo: number = -Infinity;
  isAlive: boolean = true;

  constructor(
    readonly bytes: Bytes,
    readonly slot: number,
    readonly source: Source,
  ) {}

  /** Makes the window take in a range, and gives the index of its start. Earlier indices into it are then void. */
  reach(from: number, to: number): number {
    if (from < this.start || to > this.end) this.#grow(from, to);
    return this.zero + from;
  }

  /** A copy that later writes leave alone. */
  snapshot(): Block {
    const copy = Object.assign(new Block(this.bytes, this.slot, this.source), this);
    copy.zero = this.bytes.reserve(this.end - this.start) - this.start;
    this.bytes.copy(copy.zero + this.start, this.bytes, this.zero + this.start, this.end - this.start);
    return copy;
  }

  /** Forgets what it holds. */
  reset(): void {
    this.source.fill(this.bytes, this.zero, this.start, this.end);
    this.bytes.history.fill(0, this.zero + this.start, this.zero + this.end);
  }

  #grow(from: number, to: number): void {
    const { bytes, source } = this;
    if (this.start === this.end) this.start = this.end = from;
    const { start, end, zero } = this;
    const spare = Math.max(end - start, MIN_WINDOW);
    const [low, high] = source.maker ? [-Infinity, Infinity] : [source.low, source.high];
    if (from < start) this.start = Math.min(from, Math.max(start - spare, low));
    if (to > end) this.end = Math.max(to, Math.min(end + spare, high));
    this.zero = bytes.reserve(this.end - this.start) - this.start;
    bytes.history.fill(0, this.zero + this.start, this.zero + this.end);
    if (this.start < start) source.fill(bytes, this.zero, this.start, start);
    if (this.end > end) source.fill(bytes, this.zero, end, this.end);
    if (start === end) return;
    bytes.copy(this.zero + start, bytes, zero + start, end - start);
    bytes.history.copyWithin(this.zero + start, zero + start, zero + end);
  }
}
