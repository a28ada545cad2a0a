// What LLVM's cost model leaves out. It adds up instructions as if none ever waited for another, which misleads in
// three ways: a load of several recent stores stalls, a shuffle across a wide register is slow, and lanes that are
// gathered and extracted lengthen a chain that the next iteration waits for.
//
// A delay is in the cost model's units, and is added to its cost. It steers, and never decides what is legal.
import * as sbx from "@llvm-ts/sandbox-ir";
import { type CostModel, dominatorTree, type Loop, loopInfo } from "@llvm-ts/sandbox-ir/analysis";
import { isOperation } from "../pack/shape.js";
import { crossesParts } from "./latency.js";
import { STALL, timelineOf } from "./timeline.js";

/** A core gets through about this much of the model's cost in a cycle. */
const COST_PER_CYCLE = 3;
/** How much of its waiting is lost. A loop does turn, but a function is only sometimes called on what it has written. */
const LOOP_SHARE = 0.8;
const CALL_SHARE = 0.5;
/** The core overlaps most of a chain with other work. This much of each cycle remains. */
const PATH_COST = 0.1;
/** A longer stretch has so much to overlap that it is bound by its cost. */
const MAX_INSTRUCTIONS = 600;
const MAX_HOPS = 4;
/** How much more often a loop's body is taken to run than the code around it. */
const TYPICAL_TRIP_COUNT = 16;

/** The code of a loop that is in no inner one. Without a loop, the code that is in none. */
export interface Stretch {
  readonly loop: Loop | undefined;
  /** Each comes after those that dominate it. */
  readonly blocks: readonly sbx.BasicBlock[];
}

/** The stretch of each reachable block. It holds for as long as control flow stays the same. */
export function stretchesOf(fn: sbx.Function): Map<sbx.BasicBlock, Stretch> {
  const [loops, dominators] = [loopInfo(fn), dominatorTree(fn)];
  const byLoop = new Map<Loop | undefined, Stretch & { blocks: sbx.BasicBlock[] }>();
  const byBlock = new Map<sbx.BasicBlock, Stretch>();
  const place = new Map(fn.blocks.map((block, index) => [block, index]));
  for (const pending = [fn.entryBlock!]; pending.length > 0;) {
    const block = pending.pop()!;
    const loop = loops.loopOf(block);
    const stretch = byLoop.get(loop) ?? byLoop.set(loop, { loop, blocks: [] }).get(loop)!;
    stretch.blocks.push(block);
    byBlock.set(block, stretch);
    for (const child of dominators.children(block).toSorted((a, b) => place.get(b)! - place.get(a)!))
      pending.push(child);
  }
  return byBlock;
}

/** The delay of one turn of a stretch, as it is now. */
export function delayOf({ loop, blocks }: Stretch, costs: CostModel): number {
  if (blocks.reduce((count, block) => count + block.instructions.length, 0) > MAX_INSTRUCTIONS) return 0;
  const instructions = blocks.flatMap((block) => [...block.instructions]);
  const { path, period, stalls } = timelineOf(instructions, loop);
  const crossings = instructions.filter(crossesParts).length;
  const cost = period + stalls > 0 ? costs.sum(instructions) + crossings : 0;
  const bound = Math.max(cost + stalls * STALL * COST_PER_CYCLE, period * COST_PER_CYCLE);
  const waiting = Number.isFinite(cost) ? bound - cost : 0;
  return crossings + (loop ? LOOP_SHARE : CALL_SHARE) * waiting + PATH_COST * path - spared(instructions, costs);
}

/** The code generator moves what only a conditional block needs into it, but it cannot move one lane of a vector. */
function spared(instructions: readonly sbx.Instruction[], costs: CostModel): number {
  const chances = new Map<sbx.Instruction, number>();
  for (const inst of instructions.toReversed()) {
    let chance = 0;
    for (const user of inst.users as Iterable<sbx.Instruction>) {
      chance += chanceOfReaching(user.parent, inst.parent) * (chances.get(user) ?? 1);
      if (chance >= 1) break;
    }
    if (chance > 0 && chance < 1 && isOperation(inst)) chances.set(inst, chance);
  }
  const shares = [...chances.values()];
  return costs
    .ofEach(chances.keys())
    .reduce((sum, cost, index) => sum + (Number.isFinite(cost) ? cost * (1 - shares[index]!) : 0), 0);
}

/** With even odds at each branch. Past a join, it is taken for certain. */
function chanceOfReaching(block: sbx.BasicBlock, from: sbx.BasicBlock): number {
  let chance = 1;
  for (let hops = 0; block !== from; hops++) {
    if (block.predecessors.length !== 1 || hops === MAX_HOPS) return 1;
    block = block.predecessors.at(0)!;
    chance /= block.successors.length;
  }
  return chance;
}

/** The stretches in which an open checkpoint has built something. */
export function touchedBy(checkpoint: sbx.Checkpoint, stretches: ReadonlyMap<sbx.BasicBlock, Stretch>): Stretch[] {
  const touched = checkpoint.created.flatMap(
    (value) => (value instanceof sbx.Instruction && stretches.get(value.parent)) || [],
  );
  return [...new Set(touched)];
}

/** The cost and the delay of some code. */
export interface Price {
  readonly cost: number;
  readonly delay: number;
}

/** Each stretch counts as often as it is likely to run. */
export function priceOf(stretches: Iterable<Stretch>, costs: CostModel): Price {
  const price = { cost: 0, delay: 0 };
  for (const stretch of new Set(stretches)) {
    const weight = TYPICAL_TRIP_COUNT ** (stretch.loop?.depth ?? 0);
    price.cost += weight * costs.sum(stretch.blocks.flatMap((block) => [...block.instructions]));
    price.delay += weight * delayOf(stretch, costs);
  }
  return price;
}
