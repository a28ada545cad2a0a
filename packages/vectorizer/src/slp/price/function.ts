// The price of a whole function, by which two ways to vectorize it are compared.
import type * as sbx from "@llvm-ts/sandbox-ir";
import { type CostModel, loopInfo } from "@llvm-ts/sandbox-ir/analysis";

/** Each block counts as often as it is likely to run. */
export function timeOf(fn: sbx.Function, costs: CostModel): number {
  const loops = loopInfo(fn);
  costs.sum(fn.instructions);
  return [...fn.blocks].reduce((sum, block) => sum + 8 ** loops.depthOf(block) * costs.sum(block.instructions), 0);
}
