// Integer arithmetic, comparisons and intrinsics. Each has an exact form on bigints; the common ones try numbers first.
import type * as llvm from "@llvm-ts/llvm-core";
import { BOOLEAN, type Form } from "./form.js";
import { type Estimate, lift, mayBePoison, type Operation, type Plain } from "./operation.js";
import { undefinedBehavior } from "./stop.js";
import { anything, type Integer, ones, POISON, type Scalar, toBits, unsigned, withOpenBits, wrap } from "./value.js";

export interface IntegerFlags {
  readonly nsw?: boolean;
  readonly nuw?: boolean;
  readonly exact?: boolean;
  readonly disjoint?: boolean;
}

const ARITHMETIC = {
  add: (a: bigint, b: bigint): bigint => a + b,
  sub: (a: bigint, b: bigint): bigint => a - b,
  mul: (a: bigint, b: bigint): bigint => a * b,
};

const fitsSigned = (bits: number, value: bigint): boolean => BigInt.asIntN(bits, value) === value;
const fitsUnsigned = (bits: number, value: bigint): boolean => BigInt.asUintN(bits, value) === value;

function exactly(opcode: string, bits: number, { nsw, nuw, exact, disjoint }: IntegerFlags): Plain {
  const u = (value: Integer): bigint => unsigned(bits, value);
  const checked = (signed: bigint, plain: bigint): Scalar =>
    (nsw && !fitsSigned(bits, signed)) || (nuw && !fitsUnsigned(bits, plain)) ? POISON : wrap(bits, signed);
  const read = /^(sdiv|srem|ashr)$/.test(opcode) ? BigInt : u;
  switch (opcode) {
    case "add":
    case "sub":
    case "mul": {
      const compute = ARITHMETIC[opcode];
      return (a, b) => checked(compute(BigInt(a), BigInt(b)), nuw ? compute(u(a), u(b)) : 0n);
    }
    case "and":
      return (a, b) => wrap(bits, BigInt(a) & BigInt(b));
    case "or":
      return (a, b) => (disjoint && BigInt(a) & BigInt(b) ? POISON : wrap(bits, BigInt(a) | BigInt(b)));
    case "xor":
      return (a, b) => wrap(bits, BigInt(a) ^ BigInt(b));
    case "shl":
      return (a, b) => (u(b) >= bits ? POISON : checked(BigInt(a) << u(b), u(a) << u(b)));
    case "lshr":
    case "ashr":
      return (a, b) => (u(b) >= bits || (exact && u(a) & ones(Number(u(b)))) ? POISON : wrap(bits, read(a) >> u(b)));
    default:
      return (a, b) => {
        const [x, y] = [read(a), read(b)];
        if (y === 0n) throw undefinedBehavior("a division by zero");
        if (y === -1n && !fitsSigned(bits, -x)) throw undefinedBehavior("a division that overflows");
        if (opcode.endsWith("rem")) return wrap(bits, x % y);
        return exact && x % y !== 0n ? POISON : wrap(bits, x / y);
      };
  }
}

/** The result where it is easily had, and otherwise NaN. `limit` bounds the signed values that a number holds exactly. */
function quickly(
  opcode: string,
  bits: number,
  { nsw, nuw, exact, disjoint }: IntegerFlags,
): (a: number, b: number) => number {
  const limit = 2 ** Math.min(bits - 1, 52);
  const spare = 32 - bits;
  const wraps = bits <= 32 && !nsw && !nuw;
  const fit = (result: number, a: number, b: number): number =>
    result < limit && result >= -limit && !(nuw && (a < 0 || b < 0 || result < 0)) ? result + 0 : NaN;
  const areSmall = (a: number, b: number): boolean => (a | 0) === a && (b | 0) === b;
  const isShift = (b: number): boolean => b >= 0 && b < bits && b < 32;
  switch (opcode) {
    case "add":
      return wraps ? (a, b) => ((a + b) << spare) >> spare : (a, b) => fit(a + b, a, b);
    case "sub":
      return wraps ? (a, b) => ((a - b) << spare) >> spare : (a, b) => fit(a - b, a, b);
    case "mul":
      return wraps ? (a, b) => (Math.imul(a, b) << spare) >> spare : (a, b) => fit(a * b, a, b);
    case "and":
      return (a, b) => (areSmall(a, b) ? a & b : NaN);
    case "or":
      return (a, b) => (areSmall(a, b) && !(disjoint && a & b) ? a | b : NaN);
    case "xor":
      return (a, b) => (areSmall(a, b) ? a ^ b : NaN);
    case "shl":
      return (a, b) => (!isShift(b) ? NaN : wraps ? ((a << b) << spare) >> spare : fit(a * 2 ** b, a, b));
    case "ashr":
      return (a, b) => (isShift(b) && !exact ? Math.floor(a / 2 ** b) : NaN);
    case "lshr":
      if (bits <= 32) return (a, b) => (isShift(b) && b > 0 && !exact ? ((a << spare) >>> spare) >>> b : NaN);
      return (a, b) => (a >= 0 && isShift(b) && !exact ? Math.floor(a / 2 ** b) : NaN);
    default:
      if (opcode.endsWith("rem")) return (a, b) => (a >= 0 && b > 0 ? a % b : NaN);
      return (a, b) => (a >= 0 && b > 0 && !exact ? (a - (a % b)) / b : NaN);
  }
}

/** Bit fields and padding are masked and shifted out of values that are partly undef, so these follow single bits. */
function estimateOf(opcode: string, form: Form, flags: IntegerFlags): Estimate {
  return ([lhs, rhs], isUndef) => {
    const [a, b] = [toBits(form, lhs!, true), toBits(form, rhs!, true)];
    const result = (bits: bigint, open: bigint): Scalar => withOpenBits(form, bits, open, isUndef);
    const [mayA, mayB] = [a.bits | a.open, b.bits | b.open];
    const signed = (bits: bigint): bigint => BigInt.asIntN(form.bits, bits);
    if (opcode === "and") return result(a.bits & b.bits, (mayA & mayB) ^ (a.bits & b.bits));
    if (opcode === "xor") return result(a.bits ^ b.bits, a.open | b.open);
    if (opcode === "or") {
      return flags.disjoint && mayA & mayB ? POISON : result(a.bits | b.bits, (a.open | b.open) & ~(a.bits | b.bits));
    }
    if (/^(shl|lshr|ashr)$/.test(opcode)) {
      if (mayB >= form.bits) return POISON;
      const lost =
        opcode === "shl" ? mayA >> (BigInt(form.bits) - mayB - (flags.nsw ? 1n : 0n)) : mayA & ones(Number(mayB));
      if ((flags.nsw || flags.nuw || flags.exact) && lost) return POISON;
      if (b.open) return anything(form, isUndef);
      if (opcode === "shl") return result(a.bits << mayB, a.open << mayB);
      return opcode === "lshr"
        ? result(a.bits >> mayB, a.open >> mayB)
        : result(signed(a.bits) >> mayB, signed(a.open) >> mayB);
    }
    return flags.nsw || flags.nuw || flags.exact ? POISON : anything(form, isUndef);
  };
}

export function integerBinary(opcode: string, form: Form, flags: IntegerFlags = {}): Operation {
  const [exact, quick] = [exactly(opcode, form.bits, flags), quickly(opcode, form.bits, flags)];
  const plain: Plain = (a, b, c, chooser) => {
    const result = typeof a === "number" && typeof b === "number" ? quick(a, b) : NaN;
    return Number.isNaN(result) ? exact(a, b, c, chooser) : result;
  };
  const operation = lift(form, [form, form], plain, estimateOf(opcode, form, flags));
  if (!/div|rem/.test(opcode)) return operation;
  return (chooser, a, b, c) => {
    if (typeof a === "object" || typeof b === "object") {
      const { bits, open, poison } = toBits(form, b, true);
      const mayOverflow = opcode.startsWith("s") && (bits | open) === ones(form.bits);
      if (poison !== 0n || bits === 0n || (mayOverflow && chooser.isOriginal)) {
        throw undefinedBehavior("a division by a value that may be zero, or that may overflow");
      }
    }
    return operation(chooser, a, b, c);
  };
}

const isBelow = (a: Integer, b: Integer): boolean => (a < 0 === b < 0 ? a < b : b < 0);

const PREDICATES: Record<llvm.IntPredicate, (a: Integer, b: Integer) => boolean> = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  slt: (a, b) => a < b,
  sle: (a, b) => a <= b,
  sgt: (a, b) => a > b,
  sge: (a, b) => a >= b,
  ult: isBelow,
  ule: (a, b) => !isBelow(b, a),
  ugt: (a, b) => isBelow(b, a),
  uge: (a, b) => !isBelow(a, b),
};

export function integerCompare(predicate: llvm.IntPredicate, form: Form, sameSign: boolean = false): Operation {
  const holds = PREDICATES[predicate];
  const plain: Plain = (a, b) => (sameSign && a < 0 !== b < 0 ? POISON : holds(a, b) ? -1 : 0);
  return lift(BOOLEAN, [form, form], plain, sameSign ? mayBePoison : undefined);
}

/** Whether `add`, `sub` or `mul` overflows, with `s` or `u` in front. */
export function overflows(name: string, form: Form): Operation {
  const compute = ARITHMETIC[name.slice(1) as "add"];
  const { bits } = form;
  const fits: (a: Integer, b: Integer) => boolean = name.startsWith("s")
    ? (a, b) => fitsSigned(bits, compute(BigInt(a), BigInt(b)))
    : (a, b) => fitsUnsigned(bits, compute(unsigned(bits, a), unsigned(bits, b)));
  return lift<Integer>(BOOLEAN, [form, form], (a, b) => (fits(a, b) ? 0 : -1));
}

function integerIntrinsics(bits: number, resultBits: number): Record<string, Plain> {
  const u = (value: Integer): bigint => unsigned(bits, value);
  const digits = (value: Integer): string => u(value).toString(2).padStart(bits, "0");
  const count = (value: number): Integer => wrap(bits, BigInt(value < 0 ? bits : value));
  const least = wrap(bits, 1n << BigInt(bits - 1));
  const clamp = (value: bigint, low: bigint, high: bigint): Integer =>
    wrap(bits, value < low ? low : value > high ? high : value);
  const signedClamp = (value: bigint): Integer => clamp(value, BigInt(least), ones(bits - 1));
  const joined = (a: Integer, b: Integer): bigint => (u(a) << BigInt(bits)) | u(b);
  return {
    smin: (a, b) => (a < b ? a : b),
    smax: (a, b) => (a > b ? a : b),
    umin: (a, b) => (isBelow(a, b) ? a : b),
    umax: (a, b) => (isBelow(a, b) ? b : a),
    scmp: (a, b) => wrap(resultBits, a < b ? -1n : a === b ? 0n : 1n),
    ucmp: (a, b) => wrap(resultBits, isBelow(a, b) ? -1n : a === b ? 0n : 1n),
    abs: (a, b) => (a === least ? (b ? POISON : a) : a < 0 ? -a : a),
    ctpop: (a) => count(digits(a).replaceAll("0", "").length),
    ctlz: (a, b) => (a === 0 && b ? POISON : count(digits(a).indexOf("1"))),
    cttz: (a, b) => (a === 0 && b ? POISON : count(a === 0 ? bits : bits - 1 - digits(a).lastIndexOf("1"))),
    bitreverse: (a) => wrap(bits, BigInt(`0b${digits(a).split("").reverse().join("")}`)),
    bswap: (a) => wrap(bits, BigInt(`0b${digits(a).match(/.{8}/g)!.reverse().join("")}`)),
    fshl: (a, b, c) => wrap(bits, (joined(a, b) << (u(c) % BigInt(bits))) >> BigInt(bits)),
    fshr: (a, b, c) => wrap(bits, joined(a, b) >> (u(c) % BigInt(bits))),
    "sadd.sat": (a, b) => signedClamp(BigInt(a) + BigInt(b)),
    "ssub.sat": (a, b) => signedClamp(BigInt(a) - BigInt(b)),
    "uadd.sat": (a, b) => clamp(u(a) + u(b), 0n, ones(bits)),
    "usub.sat": (a, b) => clamp(u(a) - u(b), 0n, ones(bits)),
  };
}

/** An intrinsic on integers, by its name without `llvm.` and types, if it is one of those known here. */
export function integerIntrinsic(name: string, result: Form, operands: readonly Form[]): Operation | undefined {
  const table = integerIntrinsics(operands[0]!.bits, result.bits);
  if (!Object.hasOwn(table, name)) return undefined;
  const estimate: Estimate = (values, isUndef) => (values[1] === -1 ? POISON : anything(result, isUndef));
  return lift(result, operands, table[name]!, /^(abs|ct[lt]z)$/.test(name) ? estimate : undefined);
}
