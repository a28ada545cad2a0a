// Operators that can be regrouped, and the operands that make them do nothing.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { inputsOf, operatorOf } from "./shape.js";

// prettier-ignore
const NEUTRAL: Readonly<Record<string, number>> = {
  add: 0, sub: 0, or: 0, xor: 0, shl: 0, lshr: 0, ashr: 0, and: -1, mul: 1, sdiv: 1, udiv: 1, fadd: -0, fsub: 0, fmul: 1, fdiv: 1,
};

/** The second operand with which a binary operator gives its first, if there is one. */
export function neutralOf({ opcode, type }: sbx.Instruction): llvm.Constant | undefined {
  const value = NEUTRAL[opcode];
  if (value === undefined || (type.isInteger(1) && value === 1)) return undefined;
  return type.isInteger() ? llvm.ConstantInt.get(type, value) : llvm.ConstantFP.get(type, value);
}

/** The operator and two operands of a link in a chain. `a || b` and `a && b` are selects, which hide poison in `b`. */
export function linkOf(inst: sbx.Instruction): { operator: string; operands: sbx.Value[] } {
  if (inst instanceof sbx.SelectInst && inst.type.isInteger(1)) {
    const { condition, trueValue, falseValue } = inst;
    if (trueValue instanceof sbx.ConstantInt && !trueValue.isNull)
      return { operator: "or", operands: [condition, falseValue] };
    if (falseValue instanceof sbx.ConstantInt && falseValue.isNull)
      return { operator: "and", operands: [condition, trueValue] };
  }
  return { operator: operatorOf(inst), operands: inputsOf(inst) };
}

/** Whether an instruction's operands may be regrouped and reordered with those of others like it. */
export function isAssociative(inst: sbx.Instruction): boolean {
  if (!(inst instanceof sbx.BinaryOperator || inst instanceof sbx.CallInst || inst instanceof sbx.SelectInst))
    return false;
  const { operator } = linkOf(inst);
  if (operator === "fadd" || operator === "fmul")
    return inst.fastMath.includes("reassoc") && inst.fastMath.includes("nsz");
  if (/^llvm\.m(in|ax)num$/.test(operator)) return inst.fastMath.includes("nnan") && inst.fastMath.includes("nsz");
  return /^(add|mul|and|or|xor|llvm\.[su]m(in|ax))$/.test(operator);
}

/** A tree of one operator. Only the root is used from outside. */
export interface Chain {
  readonly links: sbx.Instruction[];
  readonly terms: sbx.Value[];
}

/** Whether `value` is an inner link of the chain that `link` belongs to. */
export function continuesChain(value: sbx.Value, link: sbx.Instruction): value is sbx.Instruction {
  if (!(value instanceof sbx.Instruction) || value.parent !== link.parent) return false;
  return value.hasNUses(1) && isAssociative(value) && linkOf(value).operator === linkOf(link).operator;
}

/** Flattens the chain under an associative instruction, into at most `limit` terms, from left to right. */
export function chainOf(root: sbx.Instruction, limit: number): Chain {
  const chain: Chain = { links: [root], terms: [] };
  const pending = linkOf(root).operands.reverse();
  for (let value = pending.pop(); value; value = pending.pop()) {
    if (chain.links.length + 1 < limit && continuesChain(value, root)) {
      chain.links.push(value);
      pending.push(...linkOf(value).operands.reverse());
    } else {
      chain.terms.push(value);
    }
  }
  return chain;
}
