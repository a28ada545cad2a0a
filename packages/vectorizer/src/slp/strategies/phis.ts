// Phis of one block become one vector phi, which carries the tree into other blocks and round loops.
import * as sbx from "@llvm-ts/sandbox-ir";
import { distinct, firstOf, vectorTypeOf } from "../pack/lanes.js";
import type { Strategy } from "../pack/packer.js";
import { shapeOf } from "../pack/shape.js";
import { siteAt } from "../pack/workspace.js";

const MAX_PREDECESSORS = 32;

/** The vector is known before its inputs are packed, so a cycle ends when it comes back to it. */
export const phis: Strategy = (lanes, _site, packer) => {
  const scalars = distinct(lanes);
  if (scalars.length < 2 || !scalars.every((lane) => lane instanceof sbx.PHINode)) return [];
  const model = scalars[0]!;
  const blocks = [...model.incomingBlocks];
  if (blocks.length > MAX_PREDECESSORS || scalars.some((phi) => shapeOf(phi) !== shapeOf(model))) return [];
  // The inputs are built at the end of each predecessor, which is too early for the result of an invoke.
  const hasRoom = (block: sbx.BasicBlock): boolean =>
    packer.space.dominators.isReachable(block) &&
    !block.terminator!.isEHPad &&
    !scalars.some((phi) => phi.incomingValueFor(block) === block.terminator);
  if (model.parent.terminator!.isEHPad || !blocks.every(hasRoom)) return [];
  return [
    {
      label: "one phi",
      build() {
        const vector = packer.define(
          packer.emit(firstOf(scalars), model, (builder) => builder.phi(vectorTypeOf(lanes))),
          lanes,
        );
        vector.mergeFrom(scalars);
        const inputs = new Map<sbx.BasicBlock, sbx.Value>();
        for (const block of distinct(blocks)) {
          const incoming = lanes.map((phi) => (phi as sbx.PHINode | undefined)?.incomingValueFor(block));
          inputs.set(block, packer.pack(incoming, siteAt(block.terminator!)));
        }
        for (const block of blocks) vector.addIncoming(inputs.get(block)!, block);
        return vector;
      },
    },
  ];
};
