// What the IR of the versions says about the inputs that are worth trying.
import * as llvm from "@llvm-ts/llvm-core";

export interface Survey {
  /** Whether a version has a loop, or calls a function that could. */
  readonly mayLoop: boolean;
  /** The integer parameters that a branch depends on, if it may loop. */
  readonly counts: readonly number[];
  /** The counts that run every part of its loops, ascending. */
  readonly sizes: readonly number[];
  /** The most that one turn of a loop adds to a counter. */
  readonly step: number;
  /** The constants that it compares with, and their neighbours. */
  readonly integers: readonly bigint[];
  readonly reals: readonly number[];
}

const MAX_STEP = 1024;

function scalarOf(value: llvm.Value): llvm.Value {
  return (value instanceof llvm.Constant && value.type.isVector() && value.splatValue) || value;
}

function steersBranch(param: llvm.Argument): boolean {
  const reached = new Set<llvm.Value>([param]);
  for (const value of reached) {
    for (const user of value.users) {
      if (user instanceof llvm.BranchInst || user instanceof llvm.SwitchInst) return true;
      if (user instanceof llvm.CallBase && user.calledFunction?.isDeclaration === false) return true;
      if (!(user instanceof llvm.LoadInst || user instanceof llvm.StoreInst)) reached.add(user);
    }
  }
  return false;
}

/** The first is the original. */
export function survey(versions: readonly llvm.Function[]): Survey {
  const [integers, reals, steps] = [new Set<bigint>(), new Set<number>(), new Set([1])];
  let mayLoop = false;
  const note = (value: llvm.Value): void => {
    if (value instanceof llvm.ConstantInt) for (const near of [0n, 1n, -1n]) integers.add(value.value + near);
    else if (value instanceof llvm.ConstantFP) reals.add(value.value);
  };
  for (const fn of versions) {
    const seen = new Set<llvm.BasicBlock>();
    for (const block of fn.blocks) {
      seen.add(block);
      mayLoop ||= block.successors.some((next) => seen.has(next));
      for (const inst of block.instructions) {
        if (inst instanceof llvm.CmpInst) note(scalarOf(inst.rhs));
        else if (inst instanceof llvm.SwitchInst) for (const { value } of inst.cases) integers.add(value.value);
        else if (inst instanceof llvm.CallBase) mayLoop ||= inst.calledFunction?.isDeclaration === false;
        else if (inst instanceof llvm.BinaryOperator && inst.rhs instanceof llvm.ConstantInt) {
          const size = Math.abs(Number(inst.rhs.value));
          const isStep =
            /^(add|sub)$/.test(inst.opcode) && inst.lhs instanceof llvm.PHINode && inst.lhs.operands.includes(inst);
          if (isStep && size <= MAX_STEP) steps.add(size);
        }
      }
    }
  }
  const step = Math.max(...steps);
  // For each step: too few for one turn, just one turn, one with a remainder, and two with the longest remainder.
  const sizes = [
    0,
    1,
    2,
    3,
    5,
    9,
    17,
    ...[...steps].flatMap((each) => [each - 1, each, each + 1, 2 * each, 3 * each - 1]),
  ];
  const params = mayLoop ? versions[0]!.params.filter(({ type }) => type.isInteger() && type.bitWidth >= 8) : [];
  return {
    mayLoop,
    counts: params
      .filter(({ index }) => versions.some((fn) => steersBranch(fn.params.get(index))))
      .map(({ index }) => index),
    sizes: [...new Set(sizes)].filter((size) => size >= 0).sort((a, b) => a - b),
    step,
    integers: [...integers],
    reals: [...reals],
  };
}
