// Phis of one type, such as the accumulators of a loop.
import * as sbx from "@llvm-ts/sandbox-ir";
import { groupBy } from "../pack/lanes.js";
import { shapeOf } from "../pack/shape.js";
import { inNaturalOrder } from "../pack/similarity.js";
import type { Workspace } from "../pack/workspace.js";
import { listSeed, type Seed } from "./seed.js";

/** Phis go together when the same kinds of instruction feed them. */
export function* phis(block: sbx.BasicBlock, space: Workspace): Iterable<Seed> {
  if (block.terminator!.isEHPad) return;
  const all = [...block.instructions].filter((inst) => inst instanceof sbx.PHINode).filter(shapeOf);
  if (all.length < 2) return;
  const blocks = [...all[0]!.incomingBlocks];
  const feeders = (phi: sbx.PHINode): string | undefined => {
    const shapes = blocks.map((from) => shapeOf(phi.incomingValueFor(from)));
    return shapes.some(Boolean) ? shapes.join() : undefined;
  };
  for (const group of groupBy(all, feeders)) {
    const alive = group.filter((phi) => phi.isAlive);
    if (alive.length > 1) yield listSeed("phis", inNaturalOrder(space, alive), space);
  }
}
