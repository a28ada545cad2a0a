// Turns an operation on plain scalars into one that takes poison, open bits and vectors too.
import { type Form, isReal, laneOf } from "./form.js";
import {
  anything,
  type Chooser,
  type Integer,
  isPoison,
  POISON,
  quietNaN,
  type Scalar,
  settle,
  type Value,
  Vague,
} from "./value.js";

/** Takes up to three operands; those that it does not need are 0. */
export type Operation<T = Scalar> = (chooser: Chooser, a: T, b: T, c: T) => T;
export type Plain<T = Integer> = (a: T, b: T, c: T, chooser: Chooser) => Scalar;

/** What the original gives when an operand has open bits and none is poison. */
export type Estimate = (operands: readonly Scalar[], isUndef: boolean) => Scalar;

/** Poison in gives poison out. Without an estimate, open bits in give any result. */
export function lift<T extends Integer>(
  result: Form,
  operands: readonly Form[],
  plain: Plain<T>,
  estimate?: Estimate,
): Operation {
  const slowly = (chooser: Chooser, given: Scalar[]): Scalar => {
    if (given.some(isPoison)) return POISON;
    const values = operands.map((form, index) => {
      const value = settle(chooser, form, given[index]!);
      if (!(value instanceof Vague) || value.open !== 0n || !isReal(form)) return value;
      // Arithmetic may quieten a signalling NaN or not, so the original could give much.
      return chooser.isOriginal && (value.bits & quietNaN(form)) !== quietNaN(form) ? anything(form) : NaN;
    });
    if (values.every((value) => typeof value !== "object")) {
      return plain(values[0] as T, (values[1] ?? 0) as T, (values[2] ?? 0) as T, chooser);
    }
    const isUndef = values.some((value) => value instanceof Vague && value.isUndef);
    return estimate ? estimate(values, isUndef) : anything(result, isUndef);
  };
  return (chooser, a, b, c) =>
    typeof a !== "object" && typeof b !== "object" && typeof c !== "object"
      ? plain(a as T, b as T, c as T, chooser)
      : slowly(chooser, [a, b, c]);
}

/** The estimate of an operation that gives poison for some operands. */
export const mayBePoison: Estimate = () => POISON;

/** Applies an operation to each lane, if the result is a vector. A scalar operand goes to every lane. */
export function acrossLanes(result: Form, operation: Operation): Operation<Value> {
  if (laneOf(result) === result) return operation as Operation<Value>;
  const { length } = result;
  const lane = (value: Value, index: number): Scalar => (Array.isArray(value) ? value[index] : value) as Scalar;
  return (chooser, a, b, c) => {
    const lanes: Scalar[] = [];
    for (let index = 0; index < length; index++) {
      lanes.push(operation(chooser, lane(a, index), lane(b, index), lane(c, index)));
    }
    return lanes;
  };
}
