// The values of the interpreter.
//
// An integer or a pointer is its signed value: a number if that is a safe integer, and only otherwise a bigint, so `===`
// compares them. True is -1. A `float` or `double` is a number, and `NaN` stands for a computed NaN, whose sign and
// payload LLVM leaves open. Vectors and aggregates are arrays, which nobody changes. All else is `Vague`.
//
// The two versions treat open choices in opposite ways, and that is why a difference is never a false alarm. The original
// keeps every possibility, and more where that is simpler. The new version takes one.
import { type Form, isReal, isScalar, memberOf } from "./form.js";

export type Integer = number | bigint;
export type Scalar = Integer | Vague;
export type Value = Scalar | readonly Value[];

/** A scalar given bit by bit: poison, undef, the result of a freeze, or a NaN with exact bits. */
export class Vague {
  constructor(
    /** Unsigned, and zero where `open` is set. */
    readonly bits: bigint,
    /** The bits that may be anything. */
    readonly open: bigint = 0n,
    /** Whether the open bits are undef, so that branching on them is undefined. */
    readonly isUndef: boolean = false,
    /** The bits that are poison. Only a load in the new version gives some but not all, so that it can copy them. */
    readonly poison: bigint = 0n,
  ) {}
}

export const POISON: Vague = new Vague(0n, 0n, false, -1n);

/** Which side a run is, and how it makes its choices. */
export interface Chooser {
  readonly isOriginal: boolean;
  /** Picks the second of two results that are both allowed, such as an `fmuladd` that is not fused. */
  readonly isAlternative: boolean;
  /** Set once that has mattered. */
  hasAlternative: boolean;
  /** Set once an instruction has run whose fast-math flags let its result change. */
  isRelaxed: boolean;
  /** Some bits for the new version to take. */
  arbitrary(bits: number): bigint;
}

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const scratch = new DataView(new ArrayBuffer(8));

export function ones(bits: number): bigint {
  return (1n << BigInt(bits)) - 1n;
}

/** The integer of this width that has the low bits of `value`. */
export function wrap(bits: number, value: bigint): Integer {
  const signed = BigInt.asIntN(bits, value);
  return signed >= -SAFE && signed <= SAFE ? Number(signed) : signed;
}

export function unsigned(bits: number, value: Integer): bigint {
  return BigInt.asUintN(bits, BigInt(value));
}

export function isPoison(value: Scalar): boolean {
  return typeof value === "object" && value.poison !== 0n;
}

/** Whether any part is poison or undef. */
export function isUndefined(value: Value): boolean {
  if (typeof value !== "object") return false;
  return value instanceof Vague ? value.poison !== 0n || value.isUndef : value.some(isUndefined);
}

/** A scalar that may be anything but poison. */
export function anything(form: Form, isUndef: boolean = false): Vague {
  return new Vague(0n, ones(form.bits), isUndef);
}

/** A value whose scalars all come from `make`. */
export function filled(form: Form, make: (scalar: Form) => Scalar): Value {
  if (isScalar(form)) return make(form);
  return Array.from({ length: form.length }, (_, index) => filled(memberOf(form, index), make));
}

export function mapScalars(form: Form, value: Value, change: (scalar: Scalar, form: Form) => Scalar): Value {
  if (isScalar(form)) return change(value as Scalar, form);
  return (value as Value[]).map((member, index) => mapScalars(memberOf(form, index), member, change));
}

/** The bits that every quiet NaN has. */
export function quietNaN(form: Form): bigint {
  return form.kind === "float" ? 0x7fc00000n : 0x7ff8000000000000n;
}

export function toBits(form: Form, value: Scalar, isOriginal: boolean): Vague {
  if (typeof value === "object") return value;
  if (!isReal(form)) return new Vague(unsigned(form.bits, value));
  if (Number.isNaN(value)) return new Vague(quietNaN(form), isOriginal ? ones(form.bits) ^ quietNaN(form) : 0n);
  if (form.kind === "float") scratch.setFloat32(0, value as number);
  else scratch.setFloat64(0, value as number);
  return new Vague(form.kind === "float" ? BigInt(scratch.getUint32(0)) : scratch.getBigUint64(0));
}

/** The plainest value of a form that has these bits. */
export function fromBits(form: Form, value: Vague): Scalar {
  if (value.poison !== 0n) return value;
  if (!isReal(form)) return value.open === 0n ? wrap(form.bits, value.bits) : value;
  if (value.open !== 0n) return !value.isUndef && (value.bits & quietNaN(form)) === quietNaN(form) ? NaN : value;
  if (form.kind === "float") scratch.setUint32(0, Number(value.bits));
  else scratch.setBigUint64(0, value.bits);
  const real = form.kind === "float" ? scratch.getFloat32(0) : scratch.getFloat64(0);
  return Number.isNaN(real) ? value : real;
}

/** `fromBits`, for bits that may be too wide, or set where they are open. */
export function withOpenBits(form: Form, bits: bigint, open: bigint, isUndef: boolean): Scalar {
  const mask = ones(form.bits);
  return fromBits(form, new Vague(bits & ~open & mask, open & mask, isUndef));
}

/** In the new version, takes one value for the bits that are open. */
export function settle(chooser: Chooser, form: Form, value: Scalar): Scalar {
  if (typeof value !== "object" || chooser.isOriginal || value.poison !== 0n || value.open === 0n) return value;
  return fromBits(form, new Vague(value.bits | (chooser.arbitrary(form.bits) & value.open)));
}

export function freeze(chooser: Chooser, form: Form, value: Scalar): Scalar {
  if (typeof value !== "object") return value;
  return settle(
    chooser,
    form,
    value.poison !== 0n ? anything(form) : fromBits(form, new Vague(value.bits, value.open)),
  );
}

/** A value that may be either of two. */
export function either(form: Form, a: Scalar, b: Scalar, isUndef: boolean): Scalar {
  const [x, y] = [toBits(form, a, true), toBits(form, b, true)];
  if (x.poison !== 0n || y.poison !== 0n) return POISON;
  return withOpenBits(form, x.bits, x.open | y.open | (x.bits ^ y.bits), isUndef || x.isUndef || y.isUndef);
}

/** Puts the lanes of a vector side by side, the first lowest. */
export function joinLanes(lane: Form, lanes: readonly Scalar[], isOriginal: boolean): Vague {
  const width = BigInt(lane.bits);
  let [bits, open, poison, isUndef] = [0n, 0n, 0n, false];
  for (let index = lanes.length - 1; index >= 0; index--) {
    const each = toBits(lane, lanes[index]!, isOriginal);
    bits = (bits << width) | each.bits;
    open = (open << width) | each.open;
    poison = (poison << width) | (each.poison === 0n ? 0n : ones(lane.bits));
    isUndef ||= each.isUndef;
  }
  return new Vague(bits, open, isUndef, poison);
}

/** The scalar at a bit position. It is poison if any of its bits is. */
export function sliceBits(form: Form, whole: Vague, position: number): Scalar {
  const part = (bits: bigint): bigint => BigInt.asUintN(form.bits, bits >> BigInt(position));
  return part(whole.poison) !== 0n
    ? POISON
    : fromBits(form, new Vague(part(whole.bits), part(whole.open), whole.isUndef));
}

/** A value as a message shows it. */
export function showValue(form: Form, value: Value): string {
  if (!isScalar(form)) {
    const members = (value as Value[]).map((member, index) => showValue(memberOf(form, index), member)).join(", ");
    return form.kind === "vector" ? `<${members}>` : `{ ${members} }`;
  }
  if (value instanceof Vague) {
    if (value.poison !== 0n) return "poison";
    if (value.open === 0n) return `NaN (0x${value.bits.toString(16)})`;
    if (value.open === ones(form.bits)) return value.isUndef ? "undef" : "any value but poison";
    return `0x${value.bits.toString(16)} with the bits 0x${value.open.toString(16)} open`;
  }
  if (form.bits === 1) return String(value !== 0);
  if (form.kind === "bits") return `0x${unsigned(form.bits, value as Integer).toString(16)}`;
  if (Object.is(value, -0)) return "-0";
  // The shortest digits that give the same `float`.
  for (let digits = 1; form.kind === "float" && digits <= 9; digits++) {
    const shorter = Number((value as number).toPrecision(digits));
    if (Math.fround(shorter) === value) return String(shorter);
  }
  return String(value as Integer);
}
