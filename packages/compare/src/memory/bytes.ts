// Bytes that know whether they are poison, and which of their bits are open.
import { type Form, isPacked, isScalar, laneOf, memberOf, offsetOf } from "../values/form.js";
import { Stop } from "../values/stop.js";
import {
  filled,
  fromBits,
  joinLanes,
  ones,
  POISON,
  type Scalar,
  sliceBits,
  toBits,
  type Value,
  Vague,
} from "../values/value.js";

/** The states of a byte. `UNSEEN` is input that nothing has read or written, and that is not made up yet. */
export const EXACT = 0;
export const FROZEN = 1;
export const UNDEF = 2;
export const POISONED = 3;
export const UNSEEN = 4;

const MAX_BYTES = 128 << 20;
const WORD = 2 ** 32;

/** An array that grows. `open` counts only where the state is `FROZEN` or `UNDEF`. */
export class Bytes {
  data!: Uint8Array;
  view!: DataView;
  state!: Uint8Array;
  open!: Uint8Array;
  /** What `Aliasing` knows of the accesses to each byte. */
  history!: Uint16Array;
  #used: number = 0;

  constructor(capacity: number) {
    this.#allocate(capacity);
  }

  /** Gives the index of so many new bytes, whose contents are arbitrary. */
  reserve(length: number): number {
    const start = this.#used;
    if (start + length > MAX_BYTES) throw new Stop("limit", `it needs more than ${MAX_BYTES >> 20} MiB of memory`);
    if (start + length > this.data.length) {
      const { data, state, open, history } = this;
      this.#allocate(Math.min(2 * (start + length), MAX_BYTES));
      this.data.set(data);
      this.state.set(state);
      this.open.set(open);
      this.history.set(history);
    }
    this.#used += length;
    return start;
  }

  /** Frees all that was reserved. */
  clear(): void {
    this.#used = 0;
  }

  copy(to: number, source: Bytes, from: number, length: number): void {
    if (source === this) {
      this.data.copyWithin(to, from, from + length);
      this.state.copyWithin(to, from, from + length);
      this.open.copyWithin(to, from, from + length);
      return;
    }
    this.data.set(source.data.subarray(from, from + length), to);
    this.state.set(source.state.subarray(from, from + length), to);
    this.open.set(source.open.subarray(from, from + length), to);
  }

  /** Gives every byte of a range one state and one value. All its bits are open, if any can be. */
  fill(at: number, length: number, state: number, value: number = 0): void {
    this.data.fill(value, at, at + length);
    this.state.fill(state, at, at + length);
    if (state === UNDEF || state === FROZEN) this.open.fill(0xff, at, at + length);
  }

  isExact(at: number, length: number): boolean {
    const { state } = this;
    for (let index = at; index < at + length; index++) if (state[index] !== EXACT) return false;
    return true;
  }

  read(form: Form, at: number, isOriginal: boolean): Value {
    if (isScalar(form)) return this.#readScalar(form, at, isOriginal);
    if (isPacked(form)) {
      const whole = this.#readBits(at, form.size);
      let position = 0;
      return filled(form, (lane) => sliceBits(lane, whole, (position += lane.bits) - lane.bits));
    }
    const members: Value[] = [];
    for (let index = 0; index < form.length; index++) {
      members.push(this.read(memberOf(form, index), at + offsetOf(form, index), isOriginal));
    }
    return members;
  }

  write(form: Form, at: number, value: Value, isOriginal: boolean): void {
    if (isScalar(form)) return this.#writeScalar(form, at, value as Scalar, isOriginal);
    if (isPacked(form))
      return this.#writeBits(form, at, joinLanes(laneOf(form), value as Scalar[], isOriginal), isOriginal);
    // A store leaves padding undef.
    if (form.kind !== "vector") this.fill(at, form.size, UNDEF);
    for (let index = 0; index < form.length; index++) {
      this.write(memberOf(form, index), at + offsetOf(form, index), (value as Value[])[index]!, isOriginal);
    }
  }

  #readScalar(form: Form, at: number, isOriginal: boolean): Scalar {
    const { view } = this;
    if (this.isExact(at, form.size)) {
      if (form.kind === "float" || form.kind === "double") {
        const real = form.kind === "float" ? view.getFloat32(at, true) : view.getFloat64(at, true);
        if (!Number.isNaN(real)) return real;
      } else if (form.bits === 32) return view.getInt32(at, true);
      else if (form.bits === 8) return view.getInt8(at);
      else if (form.bits === 16) return view.getInt16(at, true);
      else if (form.bits === 64) {
        const whole = view.getInt32(at + 4, true) * WORD + view.getUint32(at, true);
        return Number.isSafeInteger(whole) ? whole : view.getBigInt64(at, true);
      }
    }
    const { bits, open, isUndef, poison } = this.#readBits(at, form.size);
    if (poison !== 0n && isOriginal) return POISON;
    const mask = ones(form.bits);
    return fromBits(form, new Vague(bits & mask, open & mask, isUndef && (open & mask) !== 0n, poison));
  }

  #readBits(at: number, size: number): Vague {
    let [bits, open, poison, isUndef] = [0n, 0n, 0n, false];
    for (let index = at + size - 1; index >= at; index--) {
      const state = this.state[index];
      const mask = state === FROZEN || state === UNDEF ? this.open[index]! : 0;
      bits = (bits << 8n) | BigInt(this.data[index]! & ~mask);
      open = (open << 8n) | BigInt(mask);
      poison = (poison << 8n) | (state === POISONED ? 0xffn : 0n);
      isUndef ||= state === UNDEF;
    }
    return new Vague(bits, open, isUndef, poison);
  }

  #writeScalar(form: Form, at: number, value: Scalar, isOriginal: boolean): void {
    const { view, state } = this;
    if (typeof value !== "number" || Number.isNaN(value)) {
      if (typeof value !== "bigint" || form.bits !== 64)
        return this.#writeBits(form, at, toBits(form, value, isOriginal), isOriginal);
      view.setBigInt64(at, value, true);
    } else if (form.kind === "float") view.setFloat32(at, value, true);
    else if (form.kind === "double") view.setFloat64(at, value, true);
    else if (form.bits === 32) view.setInt32(at, value, true);
    else if (form.bits === 8) view.setInt8(at, value);
    else if (form.bits === 16) view.setInt16(at, value, true);
    else if (form.bits === 64) {
      view.setUint32(at, value >>> 0, true);
      view.setInt32(at + 4, Math.floor(value / WORD), true);
    } else return this.#writeBits(form, at, toBits(form, value, isOriginal), isOriginal);
    for (let index = at + form.size - 1; index >= at; index--) state[index] = EXACT;
  }

  #writeBits(form: Form, at: number, { bits, open, poison, isUndef }: Vague, isOriginal: boolean): void {
    // What fills the last byte of an `i1` or an `i20` is not specified.
    if (isOriginal) open |= ones(8 * form.size) ^ ones(form.bits);
    for (let index = at; index < at + form.size; index++, bits >>= 8n, open >>= 8n, poison >>= 8n) {
      this.data[index] = Number(bits & 0xffn);
      const mask = (this.open[index] = Number(open & 0xffn));
      this.state[index] = poison & 0xffn ? POISONED : mask === 0 ? EXACT : isUndef ? UNDEF : FROZEN;
    }
  }

  #allocate(capacity: number): void {
    this.data = new Uint8Array(capacity);
    this.view = new DataView(this.data.buffer);
    this.state = new Uint8Array(capacity);
    this.open = new Uint8Array(capacity);
    this.history = new Uint16Array(capacity);
  }
}
