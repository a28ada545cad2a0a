// The operations that are not polynomial. Each reads its operands at a width, gives an exact integer, and folds what it
// can without knowing where it is used.
import {
  add,
  type Atom,
  atomOf,
  commonFactor,
  compound,
  constant,
  constantOf,
  divide,
  equal,
  floorDivide,
  type Interval,
  intervalOf,
  isTooLarge,
  isWithin,
  keyOf,
  larger,
  type MinMax,
  multiply,
  only,
  plus,
  rangeOfBits,
  smaller,
  type Sum,
  times,
  trailingZeros,
  wrap,
  ZERO,
} from "./sum.js";

/** The number that the low `bits` bits of a sum are. */
export function extend(sum: Sum, bits: number, signed: boolean): Sum {
  const range = rangeOfBits(bits, signed);
  const operand = wrap(sum, bits);
  const { min, max } = intervalOf(operand);
  const period = 1n << BigInt(bits);
  const excess = floorDivide(min - range.min, period) * period;
  if (max - excess <= range.max) return excess === 0n ? operand : plus(operand, -excess);
  return compound(signed ? "sext" : "zext", bits, [operand], () => range);
}

function rangeAt(sum: Sum, bits: number, signed: boolean): Interval {
  return intervalOf(extend(sum, bits, signed));
}

/** A divisor of 0 counts as 1. */
export function udiv(dividend: Sum, divisor: Sum, bits: number): Sum {
  const [top, bottom] = [extend(dividend, bits, false), extend(divisor, bits, false)];
  const [above, below] = [intervalOf(top), intervalOf(bottom)];
  const range = { min: above.min / larger(below.max, 1n), max: above.max / larger(below.min, 1n) };
  if (range.min === range.max) return constant(range.min);
  const by = constantOf(bottom);
  if (by !== undefined) {
    if (by <= 1n) return top;
    if (commonFactor(top) % by === 0n) return divide(top, by);
    const operand = wrap(dividend, bits);
    if ((by & (by - 1n)) === 0n && commonFactor(operand) % by === 0n)
      return extend(divide(operand, by), bits - trailingZeros(by), false);
  }
  return compound("udiv", bits, [wrap(dividend, bits), wrap(divisor, bits)], () => range);
}

export const isSigned = ({ kind }: Pick<Atom, "kind">): boolean => kind[0] === "s";
export const isMax = ({ kind }: Pick<Atom, "kind">): boolean => kind === "smax" || kind === "umax";
export const isMinMax = (atom: Atom): boolean => isMax(atom) || ["smin", "umin", "first"].includes(atom.kind);

export function minMax(kind: MinMax | "first", left: Sum, right: Sum, bits: number): Sum {
  const [signed, takesMax] = [isSigned({ kind }), isMax({ kind })];
  const operands = [wrap(left, bits), wrap(right, bits)];
  const [a, b] = [rangeAt(left, bits, signed), rangeAt(right, bits, signed)];
  if (a.max <= b.min || equal(operands[0]!, operands[1]!)) return extend(takesMax ? right : left, bits, signed);
  if (b.max <= a.min) return extend(takesMax ? left : right, bits, signed);
  if (keyOf(operands[0]!) < keyOf(operands[1]!)) operands.reverse();
  const pick = takesMax ? larger : smaller;
  return compound(kind, bits, operands, () => ({ min: pick(a.min, b.min), max: pick(a.max, b.max) }));
}

/** The same operation on other operands. */
export function rebuild(atom: Atom, operands: readonly Sum[]): Sum {
  const { kind, bits } = atom;
  if (operands.every((operand, at) => operand === atom.operands[at])) return only(atom);
  if (kind === "product") return operands.reduce(multiply);
  if (kind === "zext" || kind === "sext") return extend(operands[0]!, bits, kind === "sext");
  if (kind === "udiv") return udiv(operands[0]!, operands[1]!, bits);
  return minMax(kind as MinMax, operands[0]!, operands[1]!, bits);
}

/** Puts a sum in the place of each atom. It gives the same object if nothing changes. */
export function mapTerms(sum: Sum, replace: (atom: Atom) => Sum): Sum {
  const images = sum.terms.map((term) => replace(term.atom));
  if (images.every((image, at) => atomOf(image) === sum.terms[at]!.atom)) return sum;
  return images.reduce((total, image, at) => add(total, image, sum.terms[at]!.scale), constant(sum.constant));
}

/** Puts sums in the place of some values or iteration numbers, at any depth. */
export function substitute(sum: Sum, images: ReadonlyMap<Atom, Sum>): Sum {
  return mapTerms(sum, (atom) => {
    if (!atom.leaves.some((leaf) => images.has(leaf))) return only(atom);
    return (
      images.get(atom) ??
      rebuild(
        atom,
        atom.operands.map((operand) => substitute(operand, images)),
      )
    );
  });
}

/** Replaces atoms by equal sums, and remembers each answer. An atom stays if its image would be too large. */
export class Rewriter {
  readonly #images: Map<Atom, Sum> = new Map();

  /** `rule` may ask for `inside(atom)`. While it runs, the atom is its own image. */
  constructor(readonly rule: (atom: Atom) => Sum) {}

  apply(sum: Sum): Sum {
    if (sum.terms.length === 0) return sum;
    const result = mapTerms(sum, (atom) => {
      let image = this.#images.get(atom);
      if (image) return image;
      this.#images.set(atom, only(atom));
      image = this.rule(atom);
      if (isTooLarge(image)) return only(atom);
      this.#images.set(atom, image);
      return image;
    });
    return result !== sum && isTooLarge(result) ? sum : result;
  }

  /** The atom with its operands rewritten. */
  inside(atom: Atom): Sum {
    const operands = atom.operands.map((operand) => this.apply(operand));
    return atom.kind === "product" && !canMultiply(operands) ? only(atom) : rebuild(atom, operands);
  }
}

/** Whether a product is small enough to be worked out. */
export function canMultiply(factors: readonly Sum[]): boolean {
  return factors.reduce((count, { terms }) => count * (terms.length + 1), 1) <= 36;
}

/** The least width, of `bits` and its doubles, in which all these intervals can be read one way. */
export function widthFor(intervals: readonly Interval[], bits: number): { bits: number; signed: boolean } {
  for (; ; bits *= 2)
    for (const signed of [true, false])
      if (intervals.every((interval) => isWithin(interval, rangeOfBits(bits, signed)))) return { bits, signed };
}

/** The bits of `sum` from `low` up to but not including `high`, in their places. */
export function bitField(sum: Sum, low: number, high: number): Sum {
  if (high <= low) return ZERO;
  const unit = 1n << BigInt(low);
  return times(udiv(sum, constant(unit), high), unit);
}
