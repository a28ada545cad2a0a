// Polynomials over the integers, which is all that scalar evolution computes with.
//
// A `Sum` is a constant plus multiples of atoms, in the atoms' order and with no zero multiple. An `Atom` is an integer
// that is not taken apart further: a value read as signed, the number of a loop's iteration, a product of other atoms, or
// an operation at some width. Atoms are unique, never change, and are defined for all inputs; so nothing here depends
// on the state of the IR or on where a sum is used. A sum has no width. One that stands for the bits of a value is right
// modulo 2 to that width, and `wrap` gives its one normal form.
import type { Value } from "../../ir/value.js";
import type { Loop } from "../loops.js";

export interface Term {
  readonly atom: Atom;
  readonly scale: bigint;
}

export interface Sum {
  readonly constant: bigint;
  readonly terms: readonly Term[];
}

/** Both ends belong to it. */
export interface Interval {
  readonly min: bigint;
  readonly max: bigint;
}

export type MinMax = "smin" | "smax" | "umin" | "umax";
/** `zext` and `sext` read their operand's low bits. `first` is a `umin` whose operands may be poison where they lose. */
export type OperationKind = "zext" | "sext" | "udiv" | "first" | MinMax;

export class Atom {
  /** The values and iteration numbers in it. */
  readonly leaves: readonly Atom[];
  /** How many atoms it takes to write it out. */
  readonly size: number;
  /** What has this as its newest part, by key. Kept here, it is collected with the values that it names. */
  #made: Map<string, object> | undefined;

  constructor(
    readonly kind: "value" | "iteration" | "product" | OperationKind,
    readonly order: number,
    readonly bits: number,
    readonly range: Interval,
    readonly operands: readonly Sum[],
    readonly value?: Value,
    readonly loop?: Loop,
  ) {
    const leaves = leavesOf(...operands);
    this.leaves = leaves.length === 0 ? [this] : leaves;
    this.size = 1;
    for (const { terms } of operands) for (const { atom } of terms) this.size += atom.size;
  }

  unique<T extends object>(key: string, make: () => T): T {
    let found = (this.#made ??= new Map()).get(key) as T | undefined;
    if (!found) this.#made.set(key, (found = make()));
    return found;
  }
}

/** Larger sums are not formed, which keeps the work for each value constant. */
const MAX_TERMS = 18;
const MAX_SIZE = 96;
/** More iterations than any counter of up to `MAX_COUNTER_BITS` bits can tell apart. */
export const UNBOUNDED: bigint = 1n << 200n;
export const MAX_COUNTER_BITS = 128;

const NO_TERMS: readonly Term[] = [];
export const ZERO: Sum = { constant: 0n, terms: NO_TERMS };
export const ONE: Sum = { constant: 1n, terms: NO_TERMS };

const typeRanges: [Map<number, Interval>, Map<number, Interval>] = [new Map(), new Map()];

/** All that `bits` bits can hold. */
export function rangeOfBits(bits: number, signed: boolean): Interval {
  const known = typeRanges[Number(signed)]!;
  let range = known.get(bits);
  if (!range) {
    const min = signed ? -(1n << BigInt(bits - 1)) : 0n;
    known.set(bits, (range = { min, max: min + (1n << BigInt(bits)) - 1n }));
  }
  return range;
}

export const smaller = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const larger = (a: bigint, b: bigint): bigint => (a > b ? a : b);
export const absolute = (a: bigint): bigint => (a < 0n ? -a : a);
/** These two need a positive divisor. */
export const floorDivide = (a: bigint, b: bigint): bigint => (a >= 0n ? a / b : -((b - 1n - a) / b));
export const ceilDivide = (a: bigint, b: bigint): bigint => -floorDivide(-a, b);

export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return absolute(a);
}

/** Of a number other than 0. */
export function trailingZeros(number: bigint): number {
  return (number & -number).toString(2).length - 1;
}

export function constant(number: bigint): Sum {
  return { constant: number, terms: NO_TERMS };
}

export function constantOf(sum: Sum): bigint | undefined {
  return sum.terms.length === 0 ? sum.constant : undefined;
}

export function only(atom: Atom): Sum {
  return { constant: 0n, terms: [{ atom, scale: 1n }] };
}

/** The atom that is all of a sum. */
export function atomOf({ constant, terms }: Sum): Atom | undefined {
  return terms.length === 1 && constant === 0n && terms[0]!.scale === 1n ? terms[0]!.atom : undefined;
}

/** `share` is how much of the limits it may use. */
export function isTooLarge({ terms }: Sum, share: number = 1): boolean {
  let size = 0;
  for (const term of terms) size += term.atom.size;
  return terms.length > MAX_TERMS * share || size > MAX_SIZE * share;
}

/** `left + scale * right`. */
export function add(left: Sum, right: Sum, scale: bigint = 1n): Sum {
  const constant = right.constant === 0n ? left.constant : left.constant + right.constant * scale;
  if (right.terms.length === 0 || scale === 0n) return { constant, terms: left.terms };
  const terms: Term[] = [];
  let at = 0;
  for (const term of right.terms) {
    while (at < left.terms.length && left.terms[at]!.atom.order < term.atom.order) terms.push(left.terms[at++]!);
    const scaled = scale === 1n ? term : { atom: term.atom, scale: term.scale * scale };
    if (left.terms[at]?.atom !== term.atom) terms.push(scaled);
    else {
      const sum = left.terms[at++]!.scale + scaled.scale;
      if (sum !== 0n) terms.push({ atom: term.atom, scale: sum });
    }
  }
  while (at < left.terms.length) terms.push(left.terms[at++]!);
  return { constant, terms };
}

export const subtract = (left: Sum, right: Sum): Sum => add(left, right, -1n);
export const times = (sum: Sum, scale: bigint): Sum => add(ZERO, sum, scale);
export const plus = (sum: Sum, number: bigint): Sum => ({ constant: sum.constant + number, terms: sum.terms });

export function equal(a: Sum, b: Sum): boolean {
  return (
    a.constant === b.constant &&
    a.terms.length === b.terms.length &&
    a.terms.every(({ atom, scale }, at) => atom === b.terms[at]!.atom && scale === b.terms[at]!.scale)
  );
}

/** Equal for equal sums of one sandbox. */
export function keyOf({ constant, terms }: Sum): string {
  let key = `${constant}`;
  for (const { atom, scale } of terms) key += `+${scale}*${atom.order}`;
  return key;
}

/** The greatest number that divides a sum whatever its atoms are; 0 for zero. */
export function commonFactor({ constant, terms }: Sum): bigint {
  return terms.reduce((factor, term) => gcd(factor, term.scale), absolute(constant));
}

/** By a divisor of `commonFactor`. */
export function divide({ constant, terms }: Sum, divisor: bigint): Sum {
  return { constant: constant / divisor, terms: terms.map(({ atom, scale }) => ({ atom, scale: scale / divisor })) };
}

export function intervalOf(sum: Sum, rangeOf?: (atom: Atom) => Interval): Interval {
  let [min, max] = [sum.constant, sum.constant];
  for (const { atom, scale } of sum.terms) {
    const range = rangeOf ? rangeOf(atom) : atom.range;
    min += scale * (scale > 0n ? range.min : range.max);
    max += scale * (scale > 0n ? range.max : range.min);
  }
  return { min, max };
}

export function isWithin(inner: Interval, outer: Interval): boolean {
  return inner.min >= outer.min && inner.max <= outer.max;
}

export function multiplyIntervals(a: Interval, b: Interval): Interval {
  const corners = [a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max];
  return { min: corners.reduce(smaller), max: corners.reduce(larger) };
}

// Values come first in a sum, then iteration numbers, then the rest as they were made.
const ITERATIONS = 2 ** 44;
let nextOrder = 2 * ITERATIONS;
const leaves = new WeakMap<Value, Sum>();

/** An integer, or the address in a pointer, read as a signed number. */
export function valueSum(value: Value, bits: number): Sum {
  let sum = leaves.get(value);
  if (sum?.terms[0]!.atom.bits === bits) return sum;
  // A pointer's width changes if its module takes on a layout, and it is then another atom.
  const order = sum ? value.uid + 1 / (bits + 1) : value.uid;
  leaves.set(value, (sum = only(new Atom("value", order, bits, rangeOfBits(bits, true), [], value))));
  return sum;
}

/** How many times a loop has gone back to its header since it was last entered. */
export function iterationOf(loop: Loop): Atom {
  let sum = leaves.get(loop.header);
  if (!sum) {
    const range = { min: 0n, max: UNBOUNDED };
    sum = only(new Atom("iteration", ITERATIONS + loop.header.uid, 0, range, [], undefined, loop));
    leaves.set(loop.header, sum);
  }
  return sum.terms[0]!.atom;
}

/** The atom of some sums that is likely to be forgotten first. */
export function newestAtom(sums: readonly Sum[]): Atom | undefined {
  let newest: Atom | undefined;
  for (const { terms } of sums) {
    const last = terms.at(-1)?.atom;
    if (last && (!newest || last.order > newest.order)) newest = last;
  }
  return newest;
}

/** Not all operands may be constant. */
export function compound(kind: Atom["kind"], bits: number, operands: readonly Sum[], range: () => Interval): Sum {
  const key = `${kind} ${bits} ${operands.map(keyOf).join()}`;
  return newestAtom(operands)!.unique(key, () => only(new Atom(kind, nextOrder++, bits, range(), operands)));
}

export function factorsOf(atom: Atom): Atom[] {
  return atom.kind === "product" ? atom.operands.map((operand) => operand.terms[0]!.atom) : [atom];
}

function productOf(factors: readonly Atom[]): Sum {
  if (factors.length <= 1) return factors[0] ? only(factors[0]) : ONE;
  const sorted = factors.toSorted((a, b) => a.order - b.order);
  return compound("product", 0, sorted.map(only), () => sorted.map(({ range }) => range).reduce(multiplyIntervals));
}

export function multiply(left: Sum, right: Sum): Sum {
  if (left.terms.length === 0) return times(right, left.constant);
  let product = times(left, right.constant);
  for (const { atom, scale } of right.terms) {
    product = add(product, only(atom), scale * left.constant);
    for (const term of left.terms)
      product = add(product, productOf([...factorsOf(atom), ...factorsOf(term.atom)]), scale * term.scale);
  }
  return product;
}

/** Whether an atom is in a sum at any depth. It must be a value or an iteration number. */
export function mentions(sum: Sum, leaf: Atom): boolean {
  return sum.terms.some((term) => term.atom.leaves.includes(leaf));
}

export function leavesOf(...sums: Sum[]): Atom[] {
  // This is hot, and `flatMap` takes many times as long.
  const found: Atom[] = [];
  for (const { terms } of sums)
    for (const { atom } of terms) for (const leaf of atom.leaves) if (!found.includes(leaf)) found.push(leaf);
  return found;
}

/** `sum` as `rest + slope * atom`. Either may still hold the atom, in a power or inside an operation. */
export function split(sum: Sum, atom: Atom): { readonly rest: Sum; readonly slope: Sum } {
  let slope = ZERO;
  const terms: Term[] = [];
  for (const term of sum.terms) {
    const factors = term.atom.kind === "product" ? factorsOf(term.atom) : undefined;
    if (term.atom === atom) slope = plus(slope, term.scale);
    else if (factors?.includes(atom))
      slope = add(slope, productOf(factors.toSpliced(factors.indexOf(atom), 1)), term.scale);
    else terms.push(term);
  }
  return { rest: { constant: sum.constant, terms }, slope };
}

/** Whether, modulo 2 to the `bits`, a multiple of this atom is the same multiple of its operand. */
function isNeedless({ kind, bits: own }: Atom, scale: bigint, bits: number): boolean {
  return (kind === "zext" || kind === "sext") && (own >= bits || BigInt.asUintN(bits - own, scale) === 0n);
}

/** The normal form of a sum modulo 2 to the `bits`. */
export function wrap(sum: Sum, bits: number): Sum {
  const range = rangeOfBits(bits, true);
  let isNormal = sum.constant >= range.min && sum.constant <= range.max;
  for (const { atom, scale } of sum.terms)
    isNormal &&= scale >= range.min && scale <= range.max && atom.kind !== "product" && !isNeedless(atom, scale, bits);
  if (isNormal) return sum;
  const terms: Term[] = [];
  let opened: Sum | undefined;
  for (const term of sum.terms) {
    const scale = BigInt.asIntN(bits, term.scale);
    if (scale === 0n) continue;
    const factors = factorsOf(term.atom);
    const at = factors.findIndex((factor) => isNeedless(factor, scale, bits));
    if (at < 0) terms.push({ atom: term.atom, scale });
    else opened = add(opened ?? ZERO, multiply(productOf(factors.toSpliced(at, 1)), factors[at]!.operands[0]!), scale);
  }
  const reduced = { constant: BigInt.asIntN(bits, sum.constant), terms };
  return opened ? wrap(add(reduced, opened), bits) : reduced;
}
