// What the IR of the versions says about the inputs that are worth trying.
import * as llvm from "@llvm-ts/llvm-core";

export interface Survey {
  /** Whether a version has a loop, or calls a function that could. */
  readonly mayLoop: boolean;
  /** The integer parameters that a branch depends on, if it may loop. */
  readonly counts: readonly number[];
  /** The counts that run every part of its loops, ascending. */
  readonly sizes: readonly number[];
  /** A count that gets past the checks for short loops, and leaves a remainder. */
  readonly ample: number;
  /** The most that one turn of a loop adds to a counter. */
  readonly step: number;
  /** Whether the last version has flags that an integer, or a real number, at the edge of its type could break. */
  readonly isFragile: { integer: boolean; real: boolean };
  /** Whether the last version has more such integer flags than the original, or fewer of the freezes and selects that stop poison. */
  readonly isBolder: { flags: boolean; poison: boolean };
  /** The constants that it compares with, and their neighbours. */
  readonly integers: readonly bigint[];
  readonly reals: readonly number[];
}

const MAX_STEP = 1024;
const MAX_THRESHOLDS = 12;

function scalarOf(value: llvm.Value): llvm.Value {
  return (value instanceof llvm.Constant && value.type.isVector() && value.splatValue) || value;
}

/** Whether a branch depends on a parameter. Adds to `thresholds` what it is compared with, or cut into, on the way. */
function steersBranch(param: llvm.Argument, thresholds: Set<number>): boolean {
  const reached = new Set<llvm.Value>([param]);
  const found: number[] = [];
  let isSteering = false;
  for (const value of reached) {
    for (const { user, index } of value.uses) {
      const callee = user instanceof llvm.CallBase ? user.calledFunction : undefined;
      const constant = (user instanceof llvm.ICmpInst || user instanceof llvm.BinaryOperator) && user.rhs;
      if (constant instanceof llvm.ConstantInt) {
        const { opcode } = user as llvm.Instruction;
        if (/^(icmp|.div|.rem)$/.test(opcode)) found.push(Math.abs(Number(constant.value)));
        else if (opcode === "lshr") found.push(2 ** Number(constant.value));
      }
      if (user instanceof llvm.BranchInst || user instanceof llvm.SwitchInst) isSteering = true;
      else if (callee && !callee.isDeclaration && index < callee.params.length) reached.add(callee.params.get(index));
      else if (!(user instanceof llvm.LoadInst || user instanceof llvm.StoreInst)) reached.add(user);
    }
  }
  for (const each of isSteering ? found : [])
    if (each > 2 && each <= MAX_STEP && thresholds.size < MAX_THRESHOLDS) thresholds.add(each);
  return isSteering;
}

function forbidsWrapping(inst: llvm.Instruction): boolean {
  return inst instanceof llvm.BinaryOperator && /^(add|sub|mul|shl)$/.test(inst.opcode) && (inst.nsw || inst.nuw);
}

/** The first is the original. */
export function survey(versions: readonly llvm.Function[]): Survey {
  const [integers, reals, steps] = [new Set<bigint>(), new Set<number>(), new Set([1])];
  let mayLoop = false;
  const isFragile = { integer: false, real: false };
  const tallies = versions.map(() => ({ flags: 0, stops: 0 }));
  const note = (value: llvm.Value): void => {
    if (value instanceof llvm.ConstantInt) for (const near of [0n, 1n, -1n]) integers.add(value.value + near);
    else if (value instanceof llvm.ConstantFP) reals.add(value.value);
  };
  for (const [index, fn] of versions.entries()) {
    const seen = new Set<llvm.BasicBlock>();
    for (const block of fn.blocks) {
      seen.add(block);
      mayLoop ||= block.successors.some((next) => seen.has(next));
      for (const inst of block.instructions) {
        if (forbidsWrapping(inst)) tallies[index]!.flags++;
        if (inst instanceof llvm.FreezeInst || inst instanceof llvm.SelectInst) tallies[index]!.stops++;
        if (fn === versions.at(-1)) isFragile.real ||= inst.fastMath.length > 0;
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
  const [first, last] = [tallies[0]!, tallies.at(-1)!];
  isFragile.integer = last.flags > 0;
  const step = Math.max(...steps);
  const thresholds = new Set<number>();
  const params = mayLoop ? versions[0]!.params.filter(({ type }) => type.isInteger() && type.bitWidth >= 8) : [];
  const counts = params
    .map(({ index }) => index)
    .filter((index) => versions.map((fn) => steersBranch(fn.params.get(index), thresholds)).includes(true));
  // Loops often run a few times less than their parameter says.
  const ample =
    Math.max(2 * step, ...[...thresholds].filter((each) => each <= 8 * step).map((each) => each + step)) + 3;
  const sizes = [0, 1, 2, 3, 5, 9, 17, ample];
  // For each step: too few for one turn, just one turn, one with a remainder, and two with the longest remainder.
  for (const each of steps) sizes.push(each - 1, each, each + 1, 2 * each, 3 * each - 1);
  for (const each of thresholds) sizes.push(each - 1, each, each + 1, 2 * each + 3);
  return {
    mayLoop,
    counts,
    sizes: [...new Set(sizes)].filter((size) => size >= 0).sort((a, b) => a - b),
    ample,
    isFragile,
    isBolder: { flags: last.flags > first.flags, poison: last.stops < first.stops },
    step,
    integers: [...integers],
    reals: [...reals],
  };
}
