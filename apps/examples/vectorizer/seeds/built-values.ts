// Vectors and aggregates that are built lane by lane.
import * as sbx from "@llvm-ts/sandbox-ir";
import { distinct, groupBy, type Lane, widthOf } from "../pack/lanes.js";
import { eraseAll, settle } from "../pack/settle.js";
import { shapeOf } from "../pack/shape.js";
import { siteAt, type Workspace } from "../pack/workspace.js";
import { listSeed, type Seed } from "./seed.js";

const isInsert = (value: sbx.Value): value is sbx.Instruction =>
  value instanceof sbx.InsertElementInst || value instanceof sbx.InsertValueInst;

export function* builtValues(block: sbx.BasicBlock, space: Workspace): Iterable<Seed> {
  for (const last of block.instructions) {
    if (
      !isInsert(last) ||
      (last.hasNUses(1) && last.users.at(0)!.operands.get(0) === last && isInsert(last.users.at(0)!))
    )
      continue;
    const chain = [last];
    for (let base = last.operands.get(0); isInsert(base) && base.hasNUses(1); base = base.operands.get(0))
      chain.unshift(base);
    if (chain.length < 2) continue;
    if (last instanceof sbx.InsertValueInst) {
      const members = distinct(chain.map((insert) => insert.operands.get(1))) as sbx.Instruction[];
      for (const group of groupBy(members, shapeOf)) if (group.length > 1) yield listSeed("members", group, space);
    } else if (lanesOf(chain)) {
      yield {
        kind: "build-vector",
        description: `${chain.length} inserts into ${last.type.toString()}`,
        roots: [last],
        width: 1,
        rewrite(_, packer) {
          packer.claim(chain);
          last.replaceAllUsesWith(packer.pack(lanesOf(chain)!, siteAt(last)));
          eraseAll(packer, chain);
          settle(packer);
        },
      };
    }
  }
}

/** What the chain leaves in each lane, if it is known for all of them. */
function lanesOf(chain: readonly sbx.Instruction[]): Lane[] | undefined {
  const base = chain[0]!.operands.get(0);
  if (base.type.isScalable()) return undefined;
  const lanes = Array.from<Lane>({ length: widthOf(base) });
  for (const insert of chain) {
    const index = insert.operands.get(2);
    if (!(index instanceof sbx.ConstantInt) || index.unsignedValue >= lanes.length) return undefined;
    lanes[Number(index.unsignedValue)] = insert.operands.get(1);
  }
  return base instanceof sbx.PoisonValue || !lanes.includes(undefined) ? lanes : undefined;
}
