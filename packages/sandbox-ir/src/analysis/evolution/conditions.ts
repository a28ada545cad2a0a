// Branch conditions as comparisons, and comparisons as facts.
import type { IntPredicate } from "@llvm-ts/llvm-core";
import type { BasicBlock } from "../../ir/basic-block.js";
import type { BranchInst, ICmpInst, SwitchInst } from "../../ir/instructions/index.js";
import type { Value } from "../../ir/value.js";
import { operand } from "../access.js";
import { extend } from "./operations.js";
import type { Prover } from "./prover.js";
import { bitsOf, isNumber } from "./read.js";
import type { Recurrences } from "./recurrences.js";
import { atomOf, intervalOf, isWithin, plus, rangeOfBits, subtract, type Sum, times } from "./sum.js";

const MAX_DEPTH = 6;

export interface Comparison {
  readonly kind: "compare";
  /** Never a "greater": those have their operands swapped. */
  readonly predicate: IntPredicate;
  readonly left: Value;
  readonly right: Value;
  /** The signed and the unsigned predicate agree. */
  readonly sameSign: boolean;
}

export type Condition =
  | Comparison
  | { readonly kind: "all" | "any"; readonly parts: readonly Condition[] }
  | { readonly kind: "true" | "false" | "unknown" };

function compare(predicate: IntPredicate, left: Value, right: Value, sameSign: boolean = false): Condition {
  if (!isNumber(left)) return { kind: "unknown" };
  if (predicate[1] !== "g") return { kind: "compare", predicate, left, right, sameSign };
  return compare(predicate.replace("g", "l") as IntPredicate, right, left, sameSign);
}

/** What it means that an `i1` is `truth`. */
function conditionOf(value: Value, truth: boolean, depth: number): Condition {
  const number = value.constantInteger();
  if (number !== undefined) return { kind: (number !== 0n) === truth ? "true" : "false" };
  const { opcode } = value;
  if (value.isConstant || depth > MAX_DEPTH) return { kind: "unknown" };
  if (opcode === "icmp") {
    const test = value as ICmpInst;
    return compare(truth ? test.predicate : test.inversePredicate, test.lhs, test.rhs, test.sameSign);
  }
  const is = (index: number, bit: bigint): boolean => operand(value, index).constantInteger() === bit;
  const both = (isAnd: boolean, second: number): Condition => ({
    kind: isAnd === truth ? "all" : "any",
    parts: [0, second].map((index) => conditionOf(operand(value, index), truth, depth + 1)),
  });
  if (opcode === "xor" && is(1, -1n)) return conditionOf(operand(value, 0), !truth, depth + 1);
  if (opcode === "and" || opcode === "or") return both(opcode === "and", 1);
  if (opcode === "select" && is(2, 0n)) return both(true, 1);
  return opcode === "select" && is(1, -1n) ? both(false, 2) : { kind: "unknown" };
}

/** What holds exactly when a block goes on to one of the successors that `isChosen` accepts. */
export function conditionToReach(from: BasicBlock, isChosen: (to: BasicBlock) => boolean): Condition {
  const { terminator } = from;
  if (terminator?.opcode === "br" && (terminator as BranchInst).isConditional) {
    const [ifTrue, ifFalse] = terminator.successors.map(isChosen);
    if (ifTrue === ifFalse) return { kind: ifTrue ? "true" : "false" };
    return conditionOf((terminator as BranchInst).condition!, ifTrue!, 0);
  }
  if (terminator?.opcode !== "switch") return { kind: "unknown" };
  const { condition, cases, defaultDest } = terminator as SwitchInst;
  if (cases.length > 64) return { kind: "unknown" };
  const byDefault = isChosen(defaultDest);
  const parts = cases
    .filter(({ destination }) => isChosen(destination) !== byDefault)
    .map(({ value }) => compare(byDefault ? "ne" : "eq", condition, value));
  if (parts.length === 0) return { kind: byDefault ? "true" : "false" };
  return parts.length === 1 ? parts[0]! : { kind: byDefault ? "all" : "any", parts };
}

/** The comparisons that are all true when a condition is. */
export function comparisonsIn(condition: Condition): Comparison[] {
  if (condition.kind === "compare") return [condition];
  return condition.kind === "all" ? condition.parts.flatMap(comparisonsIn) : [];
}

/** A check such as `x - 1 <u 4` also bounds `x` itself. */
function unshifted(fact: Sum): Sum[] {
  const [term, ...others] = fact.terms;
  if (term?.atom.kind !== "zext" || term.scale !== -1n || others.length > 0) return [];
  const { bits, operands } = term.atom;
  const offset = operands[0]!.constant;
  const value = plus(operands[0]!, -offset);
  if (offset === 0n || atomOf(value)?.bits !== bits) return [];
  const range = { min: -offset, max: fact.constant - offset };
  const signed = [true, false].find((reading) => isWithin(range, rangeOfBits(bits, reading)));
  if (signed === undefined) return [];
  const number = extend(value, bits, signed);
  return [plus(number, -range.min), plus(times(number, -1n), range.max)];
}

/** The sums that a true comparison keeps from being negative. `before` knows what held before it was made. */
export function factsOf(comparison: Comparison, recurrences: Recurrences, before: Prover): Sum[] {
  const { predicate, left, right, sameSign } = comparison;
  const gap = (signed: boolean): Sum => {
    const reading = signed ? "signed" : "unsigned";
    return before.simplify(subtract(recurrences.of(right, reading), recurrences.of(left, reading)));
  };
  const facts: Sum[] = [];
  if (predicate === "eq") facts.push(...[gap(true), gap(false)].flatMap((sum) => [sum, times(sum, -1n)]));
  else if (predicate === "ne") {
    const difference = subtract(recurrences.of(right, "wrapping"), recurrences.of(left, "wrapping"));
    for (const sign of [1n, -1n]) {
      facts.push(plus(before.extend(times(difference, sign), bitsOf(left), false), -1n));
      if (left.type.isPointer()) continue;
      for (const sum of [times(gap(true), sign), times(gap(false), sign)])
        if (before.atLeast(sum, 0n)) facts.push(plus(sum, -1n));
    }
  } else {
    for (const signed of sameSign ? [true, false] : [predicate[0] === "s"])
      facts.push(plus(gap(signed), predicate[2] === "t" ? -1n : 0n));
  }
  return [...facts, ...facts.flatMap(unshifted)].filter((fact) => intervalOf(fact).min < 0n);
}
