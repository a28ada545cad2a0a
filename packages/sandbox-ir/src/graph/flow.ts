// A function's control flow: edges and dominators, cached until an edge or a block changes.
import type { Graph } from "./graph.js";
import { BLOCK, PHI, TERMINATOR } from "./node.js";
import type { NodeId, Slot } from "./ids.js";

/** The terminator that ends a block, or 0. */
export function terminatorOf(graph: Graph, block: NodeId): NodeId {
  const last = graph.last[block]!;
  return graph.is(last, TERMINATOR) ? last : 0;
}

/** One entry per edge. While a block is being edited, any terminator in it counts, last or not. */
export function successorsOf(graph: Graph, block: NodeId): NodeId[] {
  let terminator = graph.last[block]!;
  while (terminator !== 0 && !graph.is(terminator, TERMINATOR)) terminator = graph.previous[terminator]!;
  return graph.slotValues(terminator).filter((value) => graph.kind[value] === BLOCK);
}

/** One entry per edge. */
export function predecessorsOf(graph: Graph, block: NodeId): NodeId[] {
  const blocks: NodeId[] = [];
  for (const slot of graph.references(block)) {
    const user = graph.slots.user[slot]!;
    if (graph.is(user, TERMINATOR)) blocks.push(graph.parent[user]!);
  }
  return blocks;
}

/** The dominator tree, by the algorithm of Lengauer and Tarjan with simple linking. No step recurses. */
export class Dominators {
  /** The reachable blocks in depth-first preorder. The other arrays are indexed as this one is. */
  readonly blocks: NodeId[] = [];
  readonly #index: Map<NodeId, number> = new Map();
  readonly #immediate: Int32Array;
  /** A subtree holds the numbers from its root's `#enter`, and is `#size` long. */
  readonly #enter: Int32Array;
  readonly #size: Int32Array;

  constructor(graph: Graph, fn: NodeId) {
    const { parents, predecessors } = this.#search(graph, graph.first[fn]!);
    const count = this.blocks.length;
    const immediate = (this.#immediate = immediateDominators(parents, predecessors));
    const size = (this.#size = new Int32Array(count).fill(1));
    const enter = (this.#enter = new Int32Array(count));
    for (let block = count - 1; block > 0; block--) size[immediate[block]!]! += size[block]!;
    const taken = new Int32Array(count).fill(1);
    for (let block = 1; block < count; block++) {
      const above = immediate[block]!;
      enter[block] = enter[above]! + taken[above]!;
      taken[above]! += size[block]!;
    }
  }

  isReachable(block: NodeId): boolean {
    return this.#index.has(block);
  }

  /** 0 for the entry and for an unreachable block. */
  immediateDominator(block: NodeId): NodeId {
    const index = this.#index.get(block);
    return index ? this.blocks[this.#immediate[index]!]! : 0;
  }

  /** As in LLVM, a block dominates itself, and every block dominates an unreachable one. */
  dominates(above: NodeId, below: NodeId): boolean {
    const inner = this.#index.get(below);
    if (inner === undefined) return true;
    const outer = this.#index.get(above);
    if (outer === undefined) return false;
    const offset = this.#enter[inner]! - this.#enter[outer]!;
    return offset >= 0 && offset < this.#size[outer]!;
  }

  #search(graph: Graph, entry: NodeId): { parents: number[]; predecessors: number[][] } {
    const parents: number[] = [];
    const predecessors: number[][] = [];
    const edges: [from: number, block: NodeId][] = entry === 0 ? [] : [[-1, entry]];
    for (let edge = edges.pop(); edge; edge = edges.pop()) {
      const [from, block] = edge;
      const known = this.#index.get(block);
      if (known !== undefined) {
        predecessors[known]!.push(from);
        continue;
      }
      const index = this.blocks.push(block) - 1;
      this.#index.set(block, index);
      parents.push(from);
      predecessors.push(from < 0 ? [] : [from]);
      for (const successor of successorsOf(graph, block).reverse()) edges.push([index, successor]);
    }
    return { parents, predecessors };
  }
}

function immediateDominators(parents: readonly number[], predecessors: readonly (readonly number[])[]): Int32Array {
  const count = parents.length;
  const semi = Int32Array.from(parents.keys());
  const best = semi.slice();
  const ancestor = new Int32Array(count).fill(-1);
  const immediate = new Int32Array(count);
  const waiting = parents.map((): number[] => []);
  const path: number[] = [];

  /** The block with the least semidominator on the way up the forest, whose path is compressed. */
  function least(block: number): number {
    if (ancestor[block]! < 0) return block;
    for (let step = block; ancestor[ancestor[step]!]! >= 0; step = ancestor[step]!) path.push(step);
    for (let step = path.pop(); step !== undefined; step = path.pop()) {
      const above = ancestor[step]!;
      if (semi[best[above]!]! < semi[best[step]!]!) best[step] = best[above]!;
      ancestor[step] = ancestor[above]!;
    }
    return best[block]!;
  }

  for (let block = count - 1; block > 0; block--) {
    const parent = parents[block]!;
    for (const from of predecessors[block]!) semi[block] = Math.min(semi[block]!, semi[least(from)]!);
    waiting[semi[block]!]!.push(block);
    ancestor[block] = parent;
    for (const below of waiting[parent]!.splice(0)) {
      const lowest = least(below);
      immediate[below] = semi[lowest]! < semi[below]! ? lowest : parent;
    }
  }
  for (let block = 1; block < count; block++) {
    if (immediate[block] !== semi[block]) immediate[block] = immediate[immediate[block]!]!;
  }
  return immediate;
}

/** What holds for as long as a function's blocks and edges stay as they are. A revert brings the same object back. */
export interface Flow {
  readonly revision: number;
  dominators?: Dominators;
}

let lastFlowRevision = 0;

export function flowOf(graph: Graph, fn: NodeId): Flow {
  let flow = graph.flowCache.get(fn) as Flow | undefined;
  if (!flow) graph.flowCache.set(fn, (flow = { revision: ++lastFlowRevision, dominators: undefined }));
  return flow;
}

export function dominatorsOf(graph: Graph, fn: NodeId): Dominators {
  return (flowOf(graph, fn).dominators ??= new Dominators(graph, fn));
}

/** Whether every path to `block` runs over the edge from `from` to `to`. */
export function edgeDominates(graph: Graph, tree: Dominators, from: NodeId, to: NodeId, block: NodeId): boolean {
  const others = predecessorsOf(graph, to);
  others.splice(others.indexOf(from), 1);
  return tree.dominates(to, block) && others.every((other) => other !== from && tree.dominates(to, other));
}

/** Whether the instruction `definition` is available to the operand in `slot`, which belongs to the same function. */
export function dominatesUse(graph: Graph, definition: NodeId, slot: Slot): boolean {
  const user = graph.slots.user[slot]!;
  const defining = graph.parent[definition]!;
  const isPhi = graph.is(user, PHI);
  // A phi reads its operand at the end of the incoming block.
  const block = isPhi ? graph.incomingBlock(user, graph.indexOf(slot)) : graph.parent[user]!;
  const isInvoke = graph.opcodeOf(definition) === "invoke";
  if (defining === block && !isInvoke && (isPhi || graph.orderOf(definition) < graph.orderOf(user))) return true;
  const tree = dominatorsOf(graph, graph.parent[defining]!);
  if (!tree.isReachable(block)) return true;
  if (!isInvoke) return defining !== block && tree.dominates(defining, block);
  // An invoke has a result only on its normal edge.
  const normal = graph.operand(definition, graph.operandCount[definition]! - 3);
  return (
    (isPhi && block === defining && graph.parent[user] === normal) ||
    edgeDominates(graph, tree, defining, normal, block)
  );
}
