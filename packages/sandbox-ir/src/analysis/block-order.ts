// The blocks of a loop or a function in an order in which they can run.
import type { BasicBlock } from "../ir/basic-block.js";
import type { Function } from "../ir/function.js";
import { Loop, loopInfo } from "./loops.js";

export interface Level {
  /** The blocks that are in no inner loop, and the loops directly inside, each after all that lead to it. */
  readonly parts: readonly (BasicBlock | Loop)[];
  /** False if a cycle that is no loop leaves no such order. */
  readonly isReducible: boolean;
}

/** Of a loop, or of what a function's entry reaches. */
export function levelOf(fn: Function, loop: Loop | undefined): Level {
  const loops = loopInfo(fn);
  const partOf = (block: BasicBlock): BasicBlock | Loop | undefined => {
    const innermost = loops.loopOf(block);
    if (innermost === loop) return block === loop?.header ? undefined : block;
    return innermost?.header === block && innermost.parent === loop ? innermost : undefined;
  };
  const isDone = new Map<BasicBlock | Loop, boolean>();
  const parts: (BasicBlock | Loop)[] = [];
  const path: { part: BasicBlock | Loop; successors: BasicBlock[] }[] = [];
  const enter = (part: BasicBlock | Loop): void => {
    isDone.set(part, false);
    path.push({ part, successors: part instanceof Loop ? part.exitBlocks : part.successors.toArray() });
  };
  let isReducible = true;
  const first = loop?.header ?? fn.entryBlock;
  if (first) enter(first);
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const successor = top.successors.pop();
    const part = successor && partOf(successor);
    if (!successor) {
      isDone.set(top.part, true);
      parts.push(path.pop()!.part);
    } else if (part && !isDone.has(part)) enter(part);
    else if (part && !isDone.get(part)) isReducible = false;
  }
  return { parts: parts.reverse(), isReducible };
}

/** All blocks of a loop in reverse post-order, with those of each inner loop together. */
export function blocksInOrder(loop: Loop): { readonly blocks: BasicBlock[]; readonly isReducible: boolean } {
  const blocks: BasicBlock[] = [];
  let isReducible = true;
  const work: (BasicBlock | Loop)[] = [loop];
  for (let part = work.pop(); part; part = work.pop()) {
    if (!(part instanceof Loop)) blocks.push(part);
    else {
      const level = levelOf(loop.function, part);
      isReducible &&= level.isReducible;
      for (const inner of level.parts.toReversed()) work.push(inner);
    }
  }
  return { blocks, isReducible };
}
