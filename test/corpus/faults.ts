// Seeds faults into functions, one at a time, and counts how many `compare` catches.
import { compare } from "@llvm-ts/compare";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { Random } from "./kernels/random.js";

/** Gives the edit that puts a fault at an instruction, if one fits there. */
type Seeder = (inst: sbx.Instruction) => (() => void) | undefined;

function replace(inst: sbx.Instruction, value: sbx.Value | llvm.Constant): void {
  inst.replaceAllUsesWith(value);
  inst.erase();
}

const OTHER_OPCODE: Partial<Record<string, llvm.BinaryOpcode>> = {
  add: "sub", sub: "add", mul: "add", and: "or", or: "and", xor: "or", shl: "lshr", lshr: "shl", ashr: "lshr",
  fadd: "fsub", fsub: "fadd", fmul: "fadd", fdiv: "fmul", sdiv: "srem", udiv: "urem",
}; // prettier-ignore

/** The kinds of fault that any code can have. */
export const SLIPS: Record<string, Seeder> = {
  "another opcode": (inst) => {
    const other = OTHER_OPCODE[inst.opcode];
    return (
      other && (() => replace(inst, sbx.Builder.before(inst).binary(other, inst.operands.get(0), inst.operands.get(1))))
    );
  },
  "swapped operands": (inst) => {
    if (!(inst instanceof sbx.BinaryOperator) || inst.isCommutative || inst.lhs === inst.rhs) return undefined;
    return () => replace(inst, sbx.Builder.before(inst).binary(inst.opcode, inst.rhs, inst.lhs));
  },
  "a constant off by one": (inst) => {
    const last = inst.operands.length - 1;
    const isCounted = inst instanceof sbx.BinaryOperator || (inst instanceof sbx.GetElementPtrInst && last === 1);
    const constant = isCounted ? inst.operands.get(last).llvm : undefined;
    if (!(constant instanceof llvm.ConstantInt)) return undefined;
    return () =>
      inst.operands.set(
        last,
        llvm.ConstantInt.get(constant.type, BigInt.asUintN(constant.type.bitWidth, constant.value + 1n)),
      );
  },
  "an inverted comparison": (inst) =>
    inst instanceof sbx.CmpInst ? () => void (inst.predicate = inst.inversePredicate) : undefined,
  "a lost store": (inst) => (inst instanceof sbx.StoreInst ? () => inst.erase() : undefined),
  "a wrong lane": (inst) => {
    if (
      !(inst instanceof sbx.ShuffleVectorInst) ||
      inst.mask[0]! < 0 ||
      inst.mask[1]! < 0 ||
      inst.mask[0] === inst.mask[1]
    )
      return undefined;
    const mask = inst.mask.with(0, inst.mask[1]!);
    return () => replace(inst, sbx.Builder.before(inst).shuffleVector(inst.lhs, inst.rhs, mask));
  },
};

/** Whether a value comes straight from the input, so that it can be large enough to overflow. */
function isUnbounded(value: sbx.Value): boolean {
  return value instanceof sbx.Argument || value instanceof sbx.LoadInst;
}

/** The kinds that a transform's author is prone to. The last two need the blocks that LLVM's loop vectorizer names. */
export const OVERSIGHTS: Record<string, Seeder> = {
  "a wrongly kept nsw": (inst) => {
    // (a + b) + c becomes a + (b + c), and a - b becomes a + (0 - b).
    const hasNsw = (value: sbx.Value, opcode: string): value is sbx.BinaryOperator =>
      value instanceof sbx.BinaryOperator && value.opcode === opcode && value.nsw;
    const flags = { nsw: true };
    if (hasNsw(inst, "sub") && isUnbounded(inst.rhs) && !(inst.lhs instanceof sbx.Constant)) {
      return () => {
        const builder = sbx.Builder.before(inst);
        replace(inst, builder.add(inst.lhs, builder.sub(llvm.Constant.null(inst.type), inst.rhs, flags), flags));
      };
    }
    const { lhs: inner, rhs } = inst as sbx.BinaryOperator;
    if (!hasNsw(inst, "add") || !hasNsw(inner, "add") || ![inner.lhs, inner.rhs, rhs].every(isUnbounded))
      return undefined;
    return () => {
      const builder = sbx.Builder.before(inst);
      replace(inst, builder.add(inner.lhs, builder.add(inner.rhs, rhs, flags), flags));
    };
  },
  "an added nsw": (inst) => {
    if (!(inst instanceof sbx.BinaryOperator) || !/^(add|sub|mul)$/.test(inst.opcode) || inst.nsw) return undefined;
    return inst.operands.some(isUnbounded) ? () => void (inst.nsw = true) : undefined;
  },
  "a dropped freeze": (inst) => {
    if (inst instanceof sbx.FreezeInst) return () => replace(inst, inst.value);
    // A select of truth values becomes an and, which needs its second operand frozen.
    const isLogical =
      inst instanceof sbx.SelectInst &&
      inst.type.isInteger(1) &&
      inst.falseValue.llvm === llvm.Constant.null(inst.type);
    return isLogical ? () => replace(inst, sbx.Builder.before(inst).and(inst.condition, inst.trueValue)) : undefined;
  },
  "a missing overlap check": (inst) => {
    if (!(inst instanceof sbx.BranchInst) || !inst.parent.name.startsWith("vector.memcheck") || !inst.condition)
      return undefined;
    return () => void (inst.condition = llvm.ConstantInt.get(inst.condition!.type, 0));
  },
  "a remainder off by one": (inst) => {
    if (!(inst instanceof sbx.PHINode) || !inst.name.startsWith("bc.resume.val") || !inst.type.isInteger())
      return undefined;
    const { terminator } = inst.incomingBlocks.get(0);
    return () =>
      inst.operands.set(
        0,
        sbx.Builder.before(terminator!).add(inst.operands.get(0), llvm.ConstantInt.get(inst.type, 1)),
      );
  },
};

/** By kind of fault: how many were seeded in blocks that an input reached, and how many of those were caught. */
export class Tally {
  readonly kinds: Map<string, { reached: number; caught: number; unreached: number }> = new Map();
  readonly missed: string[] = [];

  get share(): number {
    const counts = [...this.kinds.values()];
    return counts.reduce((sum, { caught }) => sum + caught, 0) / counts.reduce((sum, { reached }) => sum + reached, 0);
  }
}

/** The text of a function after a light cleaning. An edit that leaves it as it was is no fault. */
function normalForm(fn: sbx.Function): string {
  using copy = fn.preview();
  copy.runPasses("function(instsimplify,early-cse<memssa>,dse,adce)");
  return copy.functions
    .at(0)!
    .toString()
    .replace(/%[\w.]+/g, "%");
}

/** Seeds up to `count` faults of each kind into the functions of `after`, and compares each with its like in `before`. */
export function seedFaults(
  before: llvm.Module,
  after: llvm.Module,
  seeders: Record<string, Seeder>,
  count: number,
  tally: Tally,
  largest: number = 400,
): void {
  using sandbox = new sbx.Sandbox(after);
  const random = new Random(count);
  const instructions = sandbox.functions
    .toArray()
    .flatMap((fn) => (fn.instructions.length <= largest ? fn.instructions.toArray() : []));
  for (const [kind, seeder] of Object.entries(seeders)) {
    const counts = tally.kinds.get(kind) ?? { reached: 0, caught: 0, unreached: 0 };
    tally.kinds.set(kind, counts);
    const sites = instructions.filter(seeder);
    for (let left = count; left > 0 && sites.length > 0; left--) {
      const inst = sites.splice(random.between(0, sites.length - 1), 1)[0]!;
      const { function: fn, parent } = inst;
      const [text, sound] = [inst.dump().trim(), normalForm(fn)];
      using _checkpoint = sandbox.checkpoint();
      seeder(inst)!();
      if (normalForm(fn) === sound) continue;
      const { verdict, unreached } = compare(before.functions.require(fn.name), fn);
      if (verdict === "not-checked" || (verdict === "same" && unreached.includes(`%${parent.name}`)))
        counts.unreached++;
      else {
        counts.reached++;
        if (verdict === "different") counts.caught++;
        else tally.missed.push(`${kind} in @${fn.name}, %${parent.name}: ${text}`);
      }
    }
  }
}
