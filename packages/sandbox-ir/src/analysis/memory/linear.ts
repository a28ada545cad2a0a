// Integers as a constant plus multiples of values that cannot be taken apart.
import type { Value } from "../../ir/value.js";
import { field, operand } from "../access.js";
import type { Memo } from "./memo.js";

/**
 * How the bits of a value are read as a number. `"wrapping"` needs only to be right modulo its width, and
 * `"nonnegative"` is for a value whose top bit is clear, so that its signed and unsigned readings agree.
 */
export type Reading = "wrapping" | "signed" | "unsigned" | "nonnegative";

export interface Multiple {
  readonly value: Value;
  readonly reading: Reading;
  readonly scale: bigint;
}

export interface Linear {
  readonly constant: bigint;
  readonly terms: readonly Multiple[];
}

export const ZERO: Linear = { constant: 0n, terms: [] };
/** A longer sum stays whole, which keeps the work for each value constant. */
export const MAX_TERMS = 12;

/** `left + scale * right`, modulo 2 to the `bits`. */
export function addScaled(left: Linear, right: Linear, scale: bigint, bits: number): Linear {
  const constant = BigInt.asIntN(bits, left.constant + right.constant * scale);
  if (right.terms.length === 0) return { constant, terms: left.terms };
  const terms = [...left.terms];
  for (const term of right.terms) {
    const at = terms.findIndex((other) => other.value === term.value && agree(other.reading, term.reading));
    const [known] = at < 0 ? [] : terms.splice(at, 1);
    const sum = BigInt.asIntN(bits, (known?.scale ?? 0n) + term.scale * scale);
    if (sum !== 0n)
      terms.push({
        value: term.value,
        reading: known?.reading === "nonnegative" ? known.reading : term.reading,
        scale: sum,
      });
  }
  return { constant, terms };
}

function agree(a: Reading, b: Reading): boolean {
  return a === b || a === "nonnegative" || b === "nonnegative";
}

/** One step of taking a value apart: it is `constant` plus these parts. */
interface Step {
  readonly constant: bigint;
  readonly parts: readonly Multiple[];
}

function read(value: Value, reading: Reading): bigint | undefined {
  const signed = value.constantInteger();
  return signed !== undefined && reading === "unsigned"
    ? BigInt.asUintN(value.type.primitiveSizeInBits, signed)
    : signed;
}

/** How to read the operands of an operation so that it is exact, if it cannot wrap in the way that matters. */
function operandReading(reading: Reading, nsw: boolean, nuw: boolean): Reading | undefined {
  if (reading === "wrapping") return reading;
  if (reading === "unsigned") return nuw ? reading : undefined;
  if (nsw) return "signed";
  return reading === "nonnegative" && nuw ? "unsigned" : undefined;
}

function only(value: Value, reading: Reading, scale: bigint = 1n, constant: bigint = 0n): Step {
  return { constant, parts: [{ value, reading, scale }] };
}

function arithmetic(value: Value, opcode: "add" | "sub" | "mul" | "shl" | "or", outer: Reading): Step | undefined {
  const [left, right] = [operand(value, 0), operand(value, 1)];
  if (opcode === "or" && !field(value, "disjoint")) return undefined;
  const nuw = opcode === "or" || field(value, "nuw");
  let reading = operandReading(outer, opcode === "or" || field(value, "nsw"), nuw);
  if (!reading) return undefined;
  // Without unsigned overflow, these results are no smaller than their operands.
  if (outer === "nonnegative" && nuw && (opcode === "add" || opcode === "or" || opcode === "shl")) reading = outer;
  if (opcode === "shl") {
    const amount = read(right, "unsigned");
    const fits = amount !== undefined && amount < value.type.primitiveSizeInBits;
    return fits ? only(left, reading, 1n << amount) : undefined;
  }
  if (opcode === "mul") {
    const [variable, factor] = right.isConstant ? [left, read(right, reading)] : [right, read(left, reading)];
    return factor === undefined ? undefined : only(variable, reading, factor);
  }
  const parts = [
    { value: left, reading, scale: 1n },
    { value: right, reading, scale: opcode === "sub" ? -1n : 1n },
  ];
  return { constant: 0n, parts };
}

function stepOf(value: Value, reading: Reading): Step | undefined {
  const constant = read(value, reading);
  if (constant !== undefined) return { constant, parts: [] };
  const opcode = value.isConstant ? undefined : value.opcode;
  switch (opcode) {
    case "add":
    case "sub":
    case "mul":
    case "shl":
    case "or":
      return arithmetic(value, opcode, reading);
    case "xor":
      if (reading === "unsigned" || operand(value, 1).constantInteger() !== -1n) return undefined;
      return only(operand(value, 0), reading === "wrapping" ? reading : "signed", -1n, -1n);
    case "zext":
      return only(operand(value, 0), field(value, "nneg") ? "nonnegative" : "unsigned");
    case "sext":
      return reading === "unsigned" ? undefined : only(operand(value, 0), reading === "wrapping" ? "signed" : reading);
    case "trunc": {
      const inner =
        reading === "wrapping" ? undefined : operandReading(reading, field(value, "nsw"), field(value, "nuw"));
      return inner && only(operand(value, 0), inner);
    }
    default:
      return undefined;
  }
}

function leaf(value: Value, reading: Reading, bits: number): Linear {
  // At the full width, or above it, all readings are the same modulo the width.
  const isWide = value.type.primitiveSizeInBits >= bits;
  return { constant: 0n, terms: [{ value, reading: isWide ? "wrapping" : reading, scale: 1n }] };
}

/** An integer, read in some way, modulo 2 to the `bits`. Chains of any length are walked without recursion. */
export function linearOf(memo: Memo, root: Value, rootReading: Reading, bits: number): Linear {
  const table = (reading: Reading): WeakMap<Value, Linear> => memo.table(`${reading} ${bits}`);
  const work: { value: Value; reading: Reading; step?: Step | undefined }[] = [{ value: root, reading: rootReading }];
  for (let item = work.pop(); item; item = work.pop()) {
    const { value, reading, step } = item;
    const known = table(reading);
    if (step) {
      let sum: Linear = { constant: BigInt.asIntN(bits, step.constant), terms: [] };
      for (const part of step.parts) sum = addScaled(sum, table(part.reading).get(part.value)!, part.scale, bits);
      if (sum.terms.length <= MAX_TERMS) known.set(value, sum);
    } else if (!known.has(value)) {
      // Entering the leaf first also ends the cycles that unreachable code may have.
      known.set(value, leaf(value, reading, bits));
      item.step = stepOf(value, reading);
      if (!item.step) continue;
      for (const part of item.step.parts) memo.dependOn(value, part.value);
      work.push(item, ...item.step.parts.map((part) => ({ value: part.value, reading: part.reading })));
    }
  }
  return table(rootReading).get(root)!;
}
