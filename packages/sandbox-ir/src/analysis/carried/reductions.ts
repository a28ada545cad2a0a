// Tells what kind of reduction the instructions on a phi's cycle make, if any.
import { type Constant, ConstantFP, ConstantInt, type Type } from "@llvm-ts/llvm-core";
import type { Instruction } from "../../ir/instruction.js";
import { type CallInst, CmpInst, SelectInst } from "../../ir/instructions/index.js";
import type { Value } from "../../ir/value.js";
import { argumentsOf, operandsOf } from "../access.js";
import type { ScalarEvolution } from "../evolution/scalar-evolution.js";
import { rangeOfBits } from "../evolution/sum.js";
import type { Loop } from "../loops.js";
import type { Carried, Reduction, ReductionKind } from "./kinds.js";

/** Its kind, and which operands may be the running value. */
type Operation = readonly [ReductionKind, readonly number[]];

/** By opcode or intrinsic. */
const OPERATIONS: ReadonlyMap<string, Operation> = new Map<string, Operation>([
  ...(["add", "mul", "and", "or", "xor", "fadd", "fmul"] as const).map(either("")),
  ...(["smin", "smax", "umin", "umax", "minnum", "maxnum", "minimum", "maximum"] as const).map(either("llvm.")),
  ["sub", ["add", [0]]],
  ["fsub", ["fadd", [0]]],
  ["llvm.fmuladd", ["fadd", [2]]],
]);

function either(prefix: string): (kind: ReductionKind) => [string, Operation] {
  return (kind) => [prefix + kind, [kind, [0, 1]]];
}

function identityOf(kind: ReductionKind, type: Type): Constant {
  if (type.isFPOrFPVector())
    return ConstantFP.get(
      type,
      kind === "fadd" ? -0 : kind === "fmul" ? 1 : kind.startsWith("min") ? Infinity : -Infinity,
    );
  const range = rangeOfBits(type.scalarType.primitiveSizeInBits, kind[0] === "s");
  const isHighest = kind === "and" || kind.endsWith("min");
  return ConstantInt.get(type, kind === "mul" ? 1n : isHighest ? range.max : range.min);
}

const ignoresNaNAndSign = (...insts: Instruction[]): boolean =>
  (["nnan", "nsz"] as const).every((flag) => insts.some((inst) => inst.fastMath.includes(flag)));

/** A select as "take `taken` in place of `kept` if `candidate` beats `best`". */
export interface Contest {
  readonly test: CmpInst;
  readonly kind: ReductionKind;
  readonly candidate: Value;
  readonly taken: Value;
  readonly winsTies: boolean;
}

export function contestOf(select: Instruction, best: Value, kept: Value): Contest | undefined {
  if (!(select instanceof SelectInst)) return undefined;
  const { condition: test, trueValue, falseValue } = select;
  if (!(test instanceof CmpInst) || (test.lhs === best) === (test.rhs === best)) return undefined;
  if ((trueValue === kept) === (falseValue === kept)) return undefined;
  const isInverted = trueValue === kept;
  const [, sign, side, strictness] = /^([osu])([lg])([te])$/.exec(test.predicate) ?? [];
  if (!side) return undefined;
  const extreme = ((side === "g") === (test.rhs === best)) !== isInverted ? "max" : "min";
  return {
    test,
    kind: (test.opcode === "fcmp" ? `${extreme}num` : `${sign}${extreme}`) as ReductionKind,
    candidate: test.rhs === best ? test.lhs : test.rhs,
    taken: isInverted ? falseValue : trueValue,
    winsTies: (strictness === "e") !== isInverted,
  };
}

/** One operation on the running value. */
interface Link {
  readonly kind: ReductionKind;
  readonly ordered: boolean;
}

function linkOf(inst: Instruction, isRunning: (value: Value) => boolean): Link | undefined {
  if (inst instanceof SelectInst) {
    const running = [inst.trueValue, inst.falseValue].find(isRunning);
    const contest = running && contestOf(inst, running, running);
    if (!contest || contest.taken !== contest.candidate || isRunning(contest.taken)) return undefined;
    const isExact = contest.test.opcode === "icmp" || ignoresNaNAndSign(inst, contest.test);
    return isExact ? { kind: contest.kind, ordered: false } : undefined;
  }
  const isCall = inst.opcode === "call";
  const [kind, places] = OPERATIONS.get(isCall ? ((inst as CallInst).intrinsicName ?? "") : inst.opcode) ?? [];
  const operands = isCall ? argumentsOf(inst) : operandsOf(inst);
  if (!kind || operands.filter(isRunning).length !== 1 || !places!.includes(operands.findIndex(isRunning)))
    return undefined;
  const ordered =
    kind[0] === "f" ? !inst.fastMath.includes("reassoc") : kind.endsWith("num") && !ignoresNaNAndSign(inst);
  return { kind, ordered };
}

/** A reduction by one associative operation. */
export function arithmeticReduction(carried: Carried, chain: readonly Instruction[]): Reduction | undefined {
  const members = new Set<Value>([carried.phi, ...chain]);
  const isRunning = (value: Value): boolean => members.has(value) && !(value instanceof CmpInst);
  const links: Link[] = [];
  let conditional = false;
  for (const inst of chain) {
    // A comparison is judged with the selects that use it.
    if (inst instanceof CmpInst) {
      const isCondition = ({ user, index }: { user: Value; index: number }): boolean =>
        !members.has(user) || (user instanceof SelectInst && index === 0);
      if (inst === carried.next || !inst.uses.every(isCondition)) return undefined;
      continue;
    }
    const isChoice = inst instanceof SelectInst && !members.has(inst.condition);
    if (inst.opcode === "phi" || isChoice) {
      if (!operandsOf(inst).slice(Number(isChoice)).every(isRunning)) return undefined;
      conditional = true;
      continue;
    }
    const link = linkOf(inst, isRunning);
    if (!link || link.kind !== (links[0] ?? link).kind) return undefined;
    links.push(link);
  }
  const kind = links[0]?.kind;
  const ordered = links.some((link) => link.ordered);
  return (
    kind && { ...carried, kind, chain, ordered, conditional, identity: identityOf(kind, carried.phi.type), stores: [] }
  );
}

/** A reduction that is one select between the running value and another. */
export function choosingReduction(
  carried: Carried,
  chain: readonly Instruction[],
  loop: Loop,
  evolution: ScalarEvolution,
): Reduction | undefined {
  const { phi, next } = carried;
  if (chain.length !== 1 || !(next instanceof SelectInst) || next.condition === phi) return undefined;
  const chosen = next.trueValue === phi ? next.falseValue : next.trueValue;
  const common = { ...carried, chain, ordered: false, conditional: true, identity: undefined, stores: [], chosen };
  if (!(chosen.opcode && !chosen.isConstant && loop.contains(chosen as Instruction)))
    return { ...common, kind: "any-of" };
  if (!chosen.type.isInteger() || !((evolution.recurrence(chosen, loop)?.step.constant ?? 0n) > 0n)) return undefined;
  const reading = (["signed", "unsigned"] as const).find((each) => evolution.neverWraps(chosen, loop, each));
  return reading && { ...common, kind: "find-last", signed: reading === "signed" };
}

/** Which of equal values a `"find-last"` finds, if it chooses exactly when `extreme` takes a new value. */
export function tieOf(index: Reduction, extreme: Reduction): "first" | "last" | undefined {
  const operations = extreme.chain.filter((inst) => !(inst instanceof CmpInst));
  const contest = contestOf(index.next as Instruction, extreme.phi, index.phi);
  if (contest?.kind !== extreme.kind || operations.length !== 1 || extreme.ordered) return undefined;
  if (contest.test.opcode === "fcmp" && !contest.test.fastMath.includes("nnan")) return undefined;
  if (!operandsOf(operations[0]!).includes(contest.candidate)) return undefined;
  return contest.winsTies ? "last" : "first";
}
