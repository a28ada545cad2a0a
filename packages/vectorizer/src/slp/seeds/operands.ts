// Values that are computed alike and then combined in scalar code, as the products in a * b - c * d + e * f.
import * as sbx from "@llvm-ts/sandbox-ir";
import { distinct, groupBy } from "../pack/lanes.js";
import { isOperation, operatorOf, shapeOf } from "../pack/shape.js";
import { inNaturalOrder, similarity } from "../pack/similarity.js";
import type { Workspace } from "../pack/workspace.js";
import { listSeed, type Seed } from "./seed.js";

/** Lanes have to be at least this alike to pay for being extracted. */
const MIN_SIMILARITY = 6;
const MAX_LINKS = 16;

export function* operands(block: sbx.BasicBlock, space: Workspace): Iterable<Seed> {
  const inner = new Set<sbx.Instruction>();
  for (const inst of [...block.instructions].reverse()) {
    if (!inst.isAlive || inst instanceof sbx.PHINode || inst instanceof sbx.StoreInst) continue;
    const direct = [...inst.operands];
    const all = inner.has(inst) ? direct : leavesOf(inst, inner);
    for (const values of all.length > direct.length ? [all, direct] : [direct]) {
      for (const group of groupBy(
        distinct(values)
          .filter((value) => value.isAlive)
          .filter(isOperation),
        shapeOf,
      )) {
        if (
          group.length < 2 ||
          !group.every((lane) => lane.isAlive) ||
          (values === all && values !== direct && group.every((lane) => direct.includes(lane)))
        )
          continue;
        const [a, b] = group;
        if (Math.max(similarity(space, a, b), similarity(space, b, a)) >= MIN_SIMILARITY)
          yield listSeed("operands", inNaturalOrder(space, group), space);
      }
    }
  }
}

const familyOf = (inst: sbx.Instruction): string =>
  operatorOf(inst)
    .replace(/^(f?)sub$/, "$1add")
    .replace("llvm.fmuladd", "fadd");

/** The operands of an instruction, and of the others like it that feed it alone, which are added to `inner`. */
function leavesOf(root: sbx.Instruction, inner: Set<sbx.Instruction>): sbx.Value[] {
  const links = [root];
  const leaves: sbx.Value[] = [];
  for (const link of links) {
    for (const [index, operand] of [...link.operands].entries()) {
      const isFactor = link instanceof sbx.CallInst && index < 2;
      if (
        !isFactor &&
        links.length < MAX_LINKS &&
        isOperation(operand) &&
        operand.hasNUses(1) &&
        familyOf(operand) === familyOf(root)
      ) {
        links.push(operand);
        inner.add(operand);
      } else {
        leaves.push(operand);
      }
    }
  }
  return leaves;
}
