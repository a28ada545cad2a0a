// Casts, and `select`.
import { BOOLEAN, type Form, isScalar, laneOf, memberOf } from "./form.js";
import { lift, mayBePoison, type Operation } from "./operation.js";
import {
  type Chooser,
  either,
  filled,
  type Integer,
  isPoison,
  joinLanes,
  ones,
  POISON,
  type Scalar,
  settle,
  sliceBits,
  unsigned,
  type Value,
  type Vague,
  withOpenBits,
  wrap,
} from "./value.js";

export interface CastFlags {
  readonly nsw?: boolean;
  readonly nuw?: boolean;
  readonly nneg?: boolean;
}

/** Truncates or extends. */
function resize(from: Form, to: Form, isSigned: boolean, { nsw, nuw, nneg }: CastFlags): Operation {
  const limit = 2 ** (to.bits - 1);
  const plain = (a: Integer): Scalar => {
    if (a < limit && (a >= 0 || (isSigned && a >= -limit && !nuw))) return a;
    if (nneg && a < 0) return POISON;
    if (typeof a === "number" && from.bits <= 32 && to.bits > from.bits) return a + 2 ** from.bits;
    const result = wrap(to.bits, isSigned ? BigInt(a) : unsigned(from.bits, a));
    return (nsw && result !== a) || (nuw && unsigned(to.bits, result) !== unsigned(from.bits, a)) ? POISON : result;
  };
  return lift(to, [from], plain, ([a], isUndef) => {
    const { bits, open } = a as Vague;
    const kept = nneg ? from.bits - 1 : nsw ? to.bits - 1 : nuw ? to.bits : from.bits;
    if ((bits | open) > ones(kept)) return POISON;
    const extend = (value: bigint): bigint => (isSigned ? BigInt.asIntN(from.bits, value) : value);
    return withOpenBits(to, extend(bits), extend(open), isUndef);
  });
}

/** Going through a `double` would round twice, so bits that it cannot hold are first gathered into a sticky one. */
function toFloat(value: bigint): number {
  const size = value < 0n ? -value : value;
  const excess = BigInt(Math.max(size.toString(2).length - 53, 0));
  const kept = ((size >> excess) | (size & ones(Number(excess)) ? 1n : 0n)) << excess;
  return Math.fround(Number(value < 0n ? -kept : kept));
}

/** A cast other than `bitcast`, between scalars that are not of kind `bits`. */
export function cast(opcode: string, from: Form, to: Form, flags: CastFlags = {}): Operation {
  const round = to.kind === "float" ? Math.fround : (value: number) => value;
  const isSigned = /^(sext|trunc|sitofp|fptosi)$/.test(opcode);
  switch (opcode) {
    case "fpext":
    case "fptrunc":
      return lift<number>(to, [from], (a) => round(a));
    case "sitofp":
    case "uitofp": {
      const convert = (a: Integer): Scalar => {
        if (typeof a === "number" && (isSigned || a >= 0)) return round(a);
        if (flags.nneg && a < 0) return POISON;
        const value = isSigned ? BigInt(a) : unsigned(from.bits, a);
        return to.kind === "float" ? toFloat(value) : Number(value);
      };
      return lift(to, [from], convert, flags.nneg ? mayBePoison : undefined);
    }
    case "fptosi":
    case "fptoui": {
      const end = 2 ** (isSigned ? to.bits - 1 : to.bits);
      const convert = (a: number): Scalar => {
        const whole = Math.trunc(a);
        return whole < end && whole >= (isSigned ? -end : 0) ? wrap(to.bits, BigInt(whole)) : POISON;
      };
      return lift(to, [from], convert, mayBePoison);
    }
    default:
      return resize(from, to, isSigned, flags);
  }
}

export function bitcast(chooser: Chooser, from: Form, to: Form, value: Value): Value {
  const lanes = (isScalar(from) ? [value] : value) as Scalar[];
  const whole = joinLanes(laneOf(from), lanes, chooser.isOriginal);
  let position = 0;
  return filled(to, (lane) => sliceBits(lane, whole, (position += lane.bits) - lane.bits));
}

/** Chooses between two values of any form by one condition. */
export function select(chooser: Chooser, form: Form, condition: Scalar, a: Value, b: Value): Value {
  if (typeof condition !== "object") return condition ? a : b;
  if (isPoison(condition)) return filled(form, () => POISON);
  if (!chooser.isOriginal) return settle(chooser, BOOLEAN, condition) ? a : b;
  if (isScalar(form)) return either(form, a as Scalar, b as Scalar, condition.isUndef);
  return (a as Value[]).map((each, index) =>
    select(chooser, memberOf(form, index), condition, each, (b as Value[])[index]!),
  );
}
