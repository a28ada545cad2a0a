// Exits that are taken after a known number of iterations.
import * as llvm from "@llvm-ts/llvm-core";
import { dominatorTree, type Loop, loopInfo, type Scev, scalarEvolution } from "../../analysis/index.js";
import { type BasicBlock, BranchInst, Builder, type Value } from "../../index.js";
import { mapped, type ValueMap } from "../clone.js";
import { sweep } from "../dead.js";
import { replaceTerminator, shadowOf, terminatorOf } from "../values.js";
import type { Body } from "./copy.js";

/** A conditional branch out of a loop that every iteration comes to. */
export interface CountedExit {
  readonly block: BasicBlock;
  readonly target: BasicBlock;
  /** How many iterations pass it before one leaves there, if none has left elsewhere. */
  readonly count: Scev;
  /** The count, unsigned, if it is a constant. */
  readonly constant: bigint | undefined;
}

/** The counted exit nearest to the latch whose count can be computed in the preheader. */
export function countedExit(loop: Loop, body: Body): CountedExit | undefined {
  const [evolution, tree, info] = [
    scalarEvolution(body.function),
    dominatorTree(body.function),
    loopInfo(body.function),
  ];
  for (const block of body.blocks.toReversed()) {
    const target = block.successors.find((to) => !body.inside.has(to));
    if (!target || !(block.terminator instanceof BranchInst)) continue;
    if (!tree.dominates(block, body.latch) || info.loopOf(block)!.header !== body.header) continue;
    const count = evolution.exitCount(loop, block);
    if (!count || !evolution.canExpand(count, terminatorOf(body.preheader))) continue;
    const { constant, type } = count;
    return {
      block,
      target,
      count,
      constant: constant === undefined ? undefined : BigInt.asUintN(type.scalarSizeInBits, constant),
    };
  }
  return undefined;
}

/** Builds the count at the end of a block. It is frozen, since it may be poison where another exit is taken first. */
export function buildCount({ count, constant }: CountedExit, block: BasicBlock): Value {
  if (constant !== undefined) return shadowOf(block.sandbox, llvm.ConstantInt.get(count.type, constant));
  const builder = Builder.before(terminatorOf(block));
  return builder.freeze(scalarEvolution(block.parent).expand(count, builder), { name: "count" });
}

/** Ends a block with a jump to one of its successors, and erases the test that chose. */
export function decide(block: BasicBlock, target: BasicBlock | undefined): void {
  const operands = terminatorOf(block).operands.toArray();
  replaceTerminator(block, target);
  sweep(operands);
}

/** Makes one copy of the loop stay in it at that exit. */
export function dropTest({ block, target }: CountedExit, map: ValueMap): void {
  const copy = mapped(map, block);
  decide(
    copy,
    copy.successors.find((to) => to !== target),
  );
}
