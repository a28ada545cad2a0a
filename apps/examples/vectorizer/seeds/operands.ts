// Two operands of one instruction that are computed alike, as in a * b - c * d.
import * as sbx from "@llvm-ts/sandbox-ir";
import { isOperation, shapeOf } from "../pack/shape.js";
import { inNaturalOrder, similarity } from "../pack/similarity.js";
import type { Workspace } from "../pack/workspace.js";
import { listSeed, type Seed } from "./seed.js";

/** Two lanes have to be at least this alike to pay for being extracted. */
const MIN_SIMILARITY = 6;

export function* operands(block: sbx.BasicBlock, space: Workspace): Iterable<Seed> {
  for (const inst of [...block.instructions].reverse()) {
    if (!inst.isAlive || inst instanceof sbx.PHINode || inst.operands.length < 2) continue;
    const candidates = inst.operands.filter(isOperation).slice(0, 4) as sbx.Instruction[];
    for (const [index, a] of candidates.entries()) {
      const b = candidates
        .slice(index + 1)
        .find((other) => other !== a && a.isAlive && other.isAlive && shapeOf(other) === shapeOf(a));
      if (b && Math.max(similarity(space, a, b), similarity(space, b, a)) >= MIN_SIMILARITY)
        yield listSeed("operands", inNaturalOrder(space, [a, b]), space);
    }
  }
}
