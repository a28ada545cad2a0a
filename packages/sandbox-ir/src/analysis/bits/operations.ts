// The facts of an operation's result, from those of its operands.
import type { IntPredicate } from "@llvm-ts/llvm-core";
import { bitLength, both, either, exactly, facts, type Facts, least, most, ones } from "./facts.js";
import { signBitsOf, trailingOnes, unknown, wrapped } from "./facts.js";

export interface Wraps {
  readonly nuw: boolean;
  readonly nsw: boolean;
}

type Bounds = readonly [min: bigint, max: bigint];
type Binary = (a: Facts, b: Facts, flags: Wraps) => Facts;

/** `unsigned` and `signed` bound the result before it is cut to its width. */
function arithmetic(bits: Facts, unsigned: Bounds, signed: Bounds, { nuw, nsw }: Wraps): Facts {
  return both(
    bits,
    nuw ? { umin: unsigned[0], umax: unsigned[1] } : wrapped(bits.width, ...unsigned),
    nsw ? { smin: signed[0], smax: signed[1] } : wrapped(bits.width, ...signed),
  );
}

/** A bit of a sum is known where both operands' are, and the carry into it is the same for the least sum and the greatest. */
function sumBits(a: Facts, b: Pick<Facts, "zero" | "one">, carry: bigint): Facts {
  const [low, high] = [a.one + b.one + carry, ~a.zero + ~b.zero + carry];
  const known = (a.zero | a.one) & (b.zero | b.one) & ~(low ^ high);
  return facts(a.width, { zero: ~low & known, one: low & known });
}

function corners(a: Bounds, b: Bounds, operate: (x: bigint, y: bigint) => bigint): Bounds {
  const results = a.flatMap((x) => b.map((y) => operate(x, y)));
  return [least(...results), most(...results)];
}

/** Bits that are all the sign in both operands are all the same in the result. */
function bitwise(a: Facts, b: Facts, known: Partial<Facts>): Facts {
  const smax = ones(a.width - Math.min(signBitsOf(a), signBitsOf(b)));
  return facts(a.width, { ...known, smin: ~smax, smax });
}

/** The most shift amounts that are tried one by one. */
const MAX_AMOUNTS = 64n;

function shift(by: (a: Facts, amount: bigint, flags: Wraps) => Facts): Binary {
  return (a, b, flags) => {
    const last = least(b.umax, BigInt(a.width - 1));
    const results: Facts[] = [];
    for (let amount = b.umin; amount <= last && last - b.umin < MAX_AMOUNTS; amount++)
      if ((amount & b.zero) === 0n && (amount & b.one) === b.one) results.push(by(a, amount, flags));
    return results.length === 0 ? unknown(a.width) : either(results[0]!, ...results);
  };
}

function magnitude({ smin, smax }: Facts): bigint {
  return most(-smin, smax);
}

/** A remainder keeps the low bits of which the divisor is a multiple. */
function remainderBits(a: Facts, b: Facts): Partial<Facts> {
  const low = ones(trailingOnes(b.zero));
  return { zero: a.zero & low, one: a.one & low };
}

function extreme(min: "umin" | "smin", max: "umax" | "smax", pick: typeof least): Binary {
  return (a, b) => both(either(a, b), { [min]: pick(a[min], b[min]), [max]: pick(a[max], b[max]) });
}

/** By opcode, or by an intrinsic's name. */
export const BINARY: Readonly<Record<string, Binary>> = {
  add: (a, b, flags) =>
    arithmetic(sumBits(a, b, 0n), [a.umin + b.umin, a.umax + b.umax], [a.smin + b.smin, a.smax + b.smax], flags),
  sub: (a, b, flags) =>
    arithmetic(
      sumBits(a, { zero: b.one, one: b.zero }, 1n),
      [a.umin - b.umax, a.umax - b.umin],
      [a.smin - b.smax, a.smax - b.smin],
      flags,
    ),
  mul(a, b, flags) {
    const [knownA, knownB] = [trailingOnes(a.zero | a.one), trailingOnes(b.zero | b.one)];
    const low = ones(Math.min(knownA + trailingOnes(b.zero), knownB + trailingOnes(a.zero)));
    const product = (a.one & ones(knownA)) * (b.one & ones(knownB));
    const signed = corners([a.smin, a.smax], [b.smin, b.smax], (x, y) => x * y);
    const bits = facts(a.width, { zero: ~product & low, one: product & low });
    return arithmetic(bits, [a.umin * b.umin, a.umax * b.umax], signed, flags);
  },
  and: (a, b) => bitwise(a, b, { zero: a.zero | b.zero, one: a.one & b.one, umax: least(a.umax, b.umax) }),
  or: (a, b) => bitwise(a, b, { zero: a.zero & b.zero, one: a.one | b.one, umin: most(a.umin, b.umin) }),
  xor: (a, b) => bitwise(a, b, { zero: (a.zero & b.zero) | (a.one & b.one), one: (a.zero & b.one) | (a.one & b.zero) }),
  shl: shift((a, by, flags) => {
    const bits = facts(a.width, { zero: (a.zero << by) | ones(Number(by)), one: a.one << by });
    return arithmetic(bits, [a.umin << by, a.umax << by], [a.smin << by, a.smax << by], flags);
  }),
  lshr: shift((a, by) =>
    facts(a.width, { zero: a.zero >> by, one: a.one >> by, umin: a.umin >> by, umax: a.umax >> by }),
  ),
  ashr: shift(({ width, zero, one, smin, smax }, by) => {
    const spread = (bits: bigint): bigint => BigInt.asIntN(width, bits) >> by;
    return facts(width, { zero: spread(zero), one: spread(one), smin: smin >> by, smax: smax >> by });
  }),
  udiv: (a, b) => facts(a.width, { umin: a.umin / most(b.umax, 1n), umax: a.umax / most(b.umin, 1n) }),
  sdiv(a, b) {
    const divisors = [b.smin, b.smax, -1n, 1n].filter((each) => each !== 0n && b.smin <= each && each <= b.smax);
    const quotients = divisors.flatMap((divisor) => [a.smin / divisor, a.smax / divisor]);
    return facts(a.width, quotients.length === 0 ? {} : { smin: least(...quotients), smax: most(...quotients) });
  },
  urem: (a, b) => (a.umax < b.umin ? a : facts(a.width, { ...remainderBits(a, b), umax: least(a.umax, b.umax - 1n) })),
  srem(a, b) {
    const limit = magnitude(b) - 1n;
    const [smin, smax] = [most(least(a.smin, 0n), -limit), least(most(a.smax, 0n), limit)];
    return facts(a.width, { ...remainderBits(a, b), smin, smax });
  },
  "llvm.umin": extreme("umin", "umax", least),
  "llvm.umax": extreme("umin", "umax", most),
  "llvm.smin": extreme("smin", "smax", least),
  "llvm.smax": extreme("smin", "smax", most),
  "llvm.uadd.sat": (a, b) => facts(a.width, { umin: least(a.umin + b.umin, ones(a.width)), umax: a.umax + b.umax }),
  "llvm.usub.sat": (a, b) => facts(a.width, { umin: a.umin - b.umax, umax: most(a.umax - b.umin, 0n) }),
};

function population(bits: bigint): bigint {
  return BigInt(bits.toString(2).replaceAll("0", "").length);
}

/** Swaps groups of `size` bits end for end. */
function reversal(size: number): (a: Facts) => Facts {
  return ({ width, zero, one }) => {
    const groups = new RegExp(`.{${size}}`, "g");
    const reverse = (bits: bigint): bigint =>
      BigInt(`0b${bits.toString(2).padStart(width, "0").match(groups)!.reverse().join("")}`);
    return facts(width, { zero: reverse(zero), one: reverse(one) });
  };
}

const truncate = (a: Facts, width: number, flags: Wraps): Facts =>
  arithmetic(facts(width, { zero: a.zero, one: a.one }), [a.umin, a.umax], [a.smin, a.smax], flags);
const extend = ({ zero, one, umin, umax }: Facts, width: number): Facts => facts(width, { zero, one, umin, umax });

/** By opcode, or by an intrinsic's name. `width` is the result's. */
export const UNARY: Readonly<Record<string, (a: Facts, width: number, flags: Wraps) => Facts>> = {
  trunc: truncate,
  zext: extend,
  sext: ({ zero, one, smin, smax }, width) => facts(width, { zero, one, smin, smax }),
  ptrtoint: (a, width, flags) => (width < a.width ? truncate(a, width, flags) : extend(a, width)),
  "llvm.abs": (a) =>
    facts(a.width, { zero: ones(trailingOnes(a.zero)), umin: most(0n, a.smin, -a.smax), umax: magnitude(a) }),
  "llvm.ctpop": (a) => facts(a.width, { umin: population(a.one), umax: BigInt(a.width) - population(a.zero) }),
  "llvm.ctlz": (a) =>
    facts(a.width, { umin: BigInt(a.width - bitLength(a.umax)), umax: BigInt(a.width - bitLength(a.umin)) }),
  "llvm.cttz": (a) =>
    facts(a.width, { umin: BigInt(trailingOnes(a.zero)), umax: BigInt(trailingOnes(ones(a.width) & ~a.one)) }),
  "llvm.bswap": reversal(8),
  "llvm.bitreverse": reversal(1),
};

/** What a value must be like if it stands in that relation to `other`. */
export function constraint(predicate: IntPredicate, own: Facts, other: Facts): Partial<Facts> {
  if (predicate === "eq") return other;
  if (predicate === "ne") {
    if (other.umin !== other.umax) return {};
    const step = (key: "umin" | "umax" | "smin" | "smax", by: bigint): bigint =>
      own[key] + (own[key] === other[key] ? by : 0n);
    return { umin: step("umin", 1n), umax: step("umax", -1n), smin: step("smin", 1n), smax: step("smax", -1n) };
  }
  const [min, max] = predicate.startsWith("u") ? (["umin", "umax"] as const) : (["smin", "smax"] as const);
  const gap = predicate.endsWith("t") ? 1n : 0n;
  return predicate[1] === "l" ? { [max]: other[max] - gap } : { [min]: other[min] + gap };
}

/** Whether the relation can hold at all. */
function mayHold(predicate: IntPredicate, a: Facts, b: Facts): boolean {
  const {
    zero = 0n,
    one = 0n,
    umin = a.umin,
    umax = a.umax,
    smin = a.smin,
    smax = a.smax,
  } = constraint(predicate, a, b);
  const overlaps = most(umin, a.umin) <= least(umax, a.umax) && most(smin, a.smin) <= least(smax, a.smax);
  return overlaps && (zero & a.one) === 0n && (one & a.zero) === 0n;
}

export function comparison(predicate: IntPredicate, inverse: IntPredicate, a: Facts, b: Facts): Facts {
  return !mayHold(predicate, a, b) ? exactly(1, 0n) : !mayHold(inverse, a, b) ? exactly(1, 1n) : unknown(1);
}
