// Quick guesses at costs, to steer an attempt while it grows. Only LLVM's price of the whole decides whether it is kept.
import * as sbx from "@llvm-ts/sandbox-ir";
import type { CostModel } from "@llvm-ts/sandbox-ir/analysis";
import { operatorOf } from "./shape.js";

/** Asks LLVM once for each operator and type, and takes that for all others like it. */
export class Estimates {
  readonly #known = new Map<string, number>();

  constructor(readonly costs: CostModel) {}

  of(inst: sbx.Instruction): number {
    if (inst instanceof sbx.PHINode || inst instanceof sbx.GetElementPtrInst) return 0;
    if (inst instanceof sbx.InsertElementInst || inst instanceof sbx.ExtractElementInst) {
      // The first floating-point lane of a register is a scalar already.
      const isFirst = (inst.operands.at(-1) as Partial<sbx.ConstantInt>).isNull && inst.type.isFPOrFPVector();
      return isFirst && (inst instanceof sbx.ExtractElementInst || inst.operands.get(0) instanceof sbx.UndefValue)
        ? 0
        : 1;
    }
    if (inst instanceof sbx.ShuffleVectorInst)
      return inst.mask.every((from, lane) => from < 0 || from === lane) ? 0 : 1;
    const { operands } = inst;
    const key = `${operatorOf(inst)} ${inst.type.handle} ${operands.at(0)?.type.handle} ${operands.at(1)?.isConstant}`;
    let cost = this.#known.get(key);
    if (cost === undefined) this.#known.set(key, (cost = this.costs.of(inst)));
    return cost;
  }
}
