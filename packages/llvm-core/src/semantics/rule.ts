// What the typing rules have in common.
import { UsageError } from "../support/errors.js";
import type { FunctionType } from "../types/composite.js";
import type { Type } from "../types/type.js";
import type { Operand, Spec } from "./spec.js";

export type Rule = (spec: Spec<Operand>, enclosing?: FunctionType) => Type;

/** The error of a rule: what the opcode needs, and the operands at fault. */
export function misfit(
  spec: Spec<Operand>,
  needs: string,
  got: readonly Operand[] = spec.operands,
  advice: string = "",
): UsageError {
  const operands =
    got.length === 0 ? "nothing" : new Intl.ListFormat("en").format(got.map((operand) => operand.describe()));
  return new UsageError(`${spec.opcode} needs ${needs}, but got ${operands}. ${advice}`.trimEnd());
}

export function pair(spec: Spec<Operand>): readonly [Operand, Operand] {
  return spec.operands as readonly [Operand, Operand];
}

export function triple(spec: Spec<Operand>): readonly [Operand, Operand, Operand] {
  return spec.operands as readonly [Operand, Operand, Operand];
}

/** Whether both are scalars, or both vectors with the same lanes. */
export function sameShape(a: Type, b: Type): boolean {
  if (!a.isVector() || !b.isVector()) return a.isVector() === b.isVector();
  return a.length === b.length && a.isScalable() === b.isScalable();
}
