// Whether what one run of the new version did is among what one run of the original allows.
import type { Event, Run } from "../interpreter/run.js";
import { addressOf, Block, FIRST_FRESH_SLOT, slotOf } from "../memory/block.js";
import { EXACT, FROZEN, POISONED, UNDEF } from "../memory/bytes.js";
import { type Form, integerForm, isReal, isScalar, memberOf, POINTER } from "../values/form.js";
import { type Scalar, showValue, toBits, type Value, Vague } from "../values/value.js";

/** LLVM turns one of these into another, and a stub cannot tell that they print the same. */
const PRINTS = /^(f?i?printf|s(n|i)?printf|f?puts|putchar|f?putc|fwrite)(_unlocked)?$/;

/** Thrown where the two runs cannot be compared. */
export class Incomparable {
  constructor(readonly reason: string) {}
}

/** Undefined if the new run refines the old one, which must be complete. Otherwise, where they part. */
export function differenceBetween(before: Run, after: Run, result: Form): string | undefined {
  return new Comparison(before, after).find(result);
}

class Comparison {
  /** The objects that each run allocated and that have turned out to be the same one, by the original's slot. */
  readonly #partners: Map<number, number> = new Map();
  readonly #pending: [Block, Block][] = [];

  constructor(
    readonly before: Run,
    readonly after: Run,
  ) {}

  find(result: Form): string | undefined {
    const { before, after } = this;
    for (const [index, event] of after.events.entries()) {
      const difference = this.#ofEvents(before.events[index], event);
      if (difference) return `the calls to other modules differ: ${difference}`;
    }
    if (after.stop?.kind === "undefined") return `it now has undefined behaviour: ${after.stop.reason}`;
    if (!after.isComplete) return "it no longer ends";
    const missing = before.events[after.events.length];
    if (missing) return `the calls to other modules differ: ${nameOf(missing)} is missing`;
    if (before.stop || after.stop)
      return Boolean(before.stop) === Boolean(after.stop) ? undefined : "only one of them returns";
    const difference =
      result.kind === "void" ? undefined : this.#ofValues(result, before.result, after.result, "the result");
    if (difference) return difference;
    for (const slot of new Set([...before.memory.outer.keys(), ...after.memory.outer.keys()])) {
      const [old, now] = [before.memory.blockAt(slot)!, after.memory.blockAt(slot)!];
      if (old.source.isObserved && now.source.isObserved) this.#pending.push([old, now]);
    }
    for (const [old, now] of this.#pending) {
      const found = !old.isAlive
        ? undefined
        : now.isAlive
          ? this.#ofBlocks(old, now)
          : `${now.source.label} is now freed`;
      if (found) return found;
    }
    return undefined;
  }

  #ofEvents(old: Event | undefined, now: Event): string | undefined {
    if (old?.name !== now.name) {
      if (old && PRINTS.test(old.name)) throw new Incomparable(`it prints by other calls than ${nameOf(old)}`);
      return old ? `${nameOf(now)} comes in place of ${nameOf(old)}` : `${nameOf(now)} is new`;
    }
    if (old.forms.map(({ name }) => name).join() !== now.forms.map(({ name }) => name).join())
      return `${nameOf(old)} has other arguments`;
    for (const [index, form] of old.forms.entries()) {
      const difference = this.#ofValues(
        form,
        old.args[index]!,
        now.args[index]!,
        `argument ${index} of ${nameOf(old)}`,
      );
      if (difference) return difference;
    }
    if (!old.visible || !now.visible) return undefined;
    // A shared object that one side has not listed is one that it has not written.
    const untouched = ({ slot }: Block, run: Run): Block =>
      new Block(run.memory.bytes, slot, run.memory.blockAt(slot)!.source);
    for (const slot of new Set([...old.visible.keys(), ...now.visible.keys()])) {
      const isFresh = slot >= FIRST_FRESH_SLOT;
      const [a, b] = [old.visible.get(slot), now.visible.get(isFresh ? (this.#partners.get(slot) ?? -1) : slot)];
      const isListed = old.visible.has(slot) && now.visible.has(slot);
      if (isFresh || isListed ? !a || !b : !(a ?? b)?.source.isShared) continue;
      const difference = this.#ofBlocks(a ?? untouched(b!, this.before), b ?? untouched(a!, this.after));
      if (difference) return `when ${nameOf(old)} is made, ${difference}`;
    }
    return undefined;
  }

  #ofValues(form: Form, old: Value, now: Value, what: string): string | undefined {
    if (isScalar(form)) {
      if (this.#allows(form, old as Scalar, now as Scalar)) return undefined;
      return `${/^(lane|member) /.test(what) ? "" : "the value of "}${what} was ${this.#show(form, old, this.before)} and is ${this.#show(form, now, this.after)}`;
    }
    for (let index = 0; index < form.length; index++) {
      const part = `${form.kind === "vector" ? "lane" : "member"} ${index} of ${what}`;
      const difference = this.#ofValues(
        memberOf(form, index),
        (old as Value[])[index]!,
        (now as Value[])[index]!,
        part,
      );
      if (difference) return difference;
    }
    return undefined;
  }

  #allows(form: Form, old: Scalar, now: Scalar): boolean {
    if (form.bits === 64 && !isReal(form) && typeof old === "number" && typeof now === "number")
      return this.#isSameAddress(old, now);
    if (typeof old !== "object" && Object.is(old, now)) return true;
    const [a, b] = [toBits(form, old, true), toBits(form, now, false)];
    if (a.poison !== 0n || (b.poison !== 0n && a.isUndef)) return true;
    if (Number.isNaN(old) && b.open === 0n && now instanceof Vague && b.poison === 0n) return true;
    return b.poison === 0n && (b.open & ~a.open) === 0n && ((a.bits ^ b.bits) & ~a.open) === 0n;
  }

  /** Also for integers, which may be addresses. Objects that this shows to be partners are compared later. */
  #isSameAddress(old: number, now: number): boolean {
    const [a, b] = [this.before.memory.blockOf(old), this.after.memory.blockOf(now)];
    if (!a || !b || Math.abs(old - addressOf(a.slot)) > a.source.high + 2 ** 20) return old === now;
    const { kind } = a.source;
    if (kind !== "stack" && kind !== "heap" && (kind !== "constant" || old === now)) return old === now;
    if (b.source.kind !== kind) return !a.isAlive;
    // Passes split, merge and shrink local variables.
    if (kind === "stack")
      this.#partners.set(
        a.slot,
        old - addressOf(a.slot) === now - addressOf(b.slot) && a.source.high === b.source.high ? b.slot : -1,
      );
    if (kind === "stack" || !a.isAlive) return true;
    if (old - addressOf(a.slot) !== now - addressOf(b.slot) || b.source.high < a.source.high) return false;
    if (!this.#partners.has(a.slot)) this.#pending.push([a, b]);
    else if (kind === "heap") return this.#partners.get(a.slot) === b.slot;
    this.#partners.set(a.slot, b.slot);
    return true;
  }

  #ofBlocks(old: Block, now: Block): string | undefined {
    const { source, bytes } = old;
    const isWhole = source.kind === "constant" && old.slot !== now.slot;
    const from = isWhole ? 0 : Math.max(Math.min(old.writtenFrom, now.writtenFrom), source.low);
    const to = isWhole ? source.high : Math.min(Math.max(old.writtenTo, now.writtenTo), source.high);
    if (from >= to) return undefined;
    const [a, b] = [old.reach(from, to) - from, now.reach(from, to) - from];
    for (let offset = from; offset < to; offset++) {
      // An address of the heap is followed even where the bytes agree.
      if (offset % 8 === 0 && offset + 8 <= to && this.#isSameAddressAt(a + offset, b + offset, true)) offset += 7;
      else if (!this.#allowsByte(a + offset, b + offset)) {
        const start = [0, 1, 2, 3, 4, 5, 6, 7]
          .map((back) => offset - back)
          .find((at) => at >= from && at + 8 <= to && this.#isSameAddressAt(a + at, b + at, false));
        if (start !== undefined) {
          offset = start + 7;
          continue;
        }
        const origin = source.origin ?? 0;
        const word = Math.max(offset - ((offset - origin) & 3), from);
        const form = integerForm(8 * Math.min(4, to - word));
        const [was, is] = [a, b].map((zero) => showBits(form, bytes.read(form, zero + word, false) as Scalar));
        return `the word at byte ${word - origin} of ${source.label} was ${was} and is ${is}`;
      }
    }
    return undefined;
  }

  #isSameAddressAt(a: number, b: number, isFreshOnly: boolean): boolean {
    const { bytes } = this.before.memory;
    const high = bytes.view.getInt32(a + 4, true);
    if (high <= 0 || high >= 2 ** 21 || !bytes.isExact(a, 8) || !bytes.isExact(b, 8)) return false;
    const [old, now] = [bytes.read(POINTER, a, false), bytes.read(POINTER, b, false)];
    if (typeof old !== "number" || typeof now !== "number" || (isFreshOnly && slotOf(old) < FIRST_FRESH_SLOT))
      return false;
    return this.#isSameAddress(old, now);
  }

  #allowsByte(a: number, b: number): boolean {
    const { data, state, open } = this.before.memory.bytes;
    if (state[a] === EXACT) return state[b] === EXACT && data[a] === data[b];
    if (state[a] === POISONED || (state[a] === UNDEF && state[b] === POISONED)) return true;
    const [was, is] = [open[a]!, state[b] === FROZEN || state[b] === UNDEF ? open[b]! : 0];
    return state[b] !== POISONED && (is & ~was) === 0 && ((data[a]! ^ data[b]!) & ~was) === 0;
  }

  #show(form: Form, value: Value, run: Run): string {
    const block = form.kind === "pointer" ? run.memory.blockOf(value) : undefined;
    if (!block) return form.kind === "pointer" && value === 0 ? "null" : showValue(form, value);
    return `byte ${(value as number) - addressOf(block.slot) - (block.source.origin ?? 0)} of ${block.source.label}`;
  }
}

function nameOf({ name }: Event): string {
  return name.includes(" ") ? name : `a call of @${name}`;
}

function showBits(form: Form, value: Scalar): string {
  return value instanceof Vague
    ? showValue(form, value)
    : `0x${toBits(form, value, false)
        .bits.toString(16)
        .padStart(form.bits / 4, "0")}`;
}
