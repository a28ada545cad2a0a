// Natural loops: cycles that are entered only through one block, their header.
import { LifetimeError } from "@llvm-ts/llvm-core";
import { type Dominators, dominatorsOf, predecessorsOf, successorsOf } from "../graph/flow.js";
import type { BasicBlock } from "../ir/basic-block.js";
import type { Function } from "../ir/function.js";
import type { Instruction } from "../ir/instruction.js";
import { live } from "../ir/value.js";
import { checkFunction } from "./access.js";
import { blockIn } from "./dominators.js";
import type { NodeId } from "../graph/ids.js";

/** A loop as the forest keeps it, with blocks as nodes. */
interface Cycle {
  readonly header: NodeId;
  /** The blocks that are in no inner loop. */
  readonly own: NodeId[];
  readonly children: Cycle[];
  parent?: Cycle;
  /** Some loop around it, on the way to the outermost that is known. */
  outer?: Cycle;
  depth: number;
}

interface Forest {
  /** Outer loops first. */
  readonly cycles: readonly Cycle[];
  readonly innermost: ReadonlyMap<NodeId, Cycle>;
}

function outermost(cycle: Cycle): Cycle {
  let top = cycle;
  while (top.outer) top = top.outer = top.outer.outer ?? top.outer;
  return top;
}

function findLoops({ editor: { graph } }: Function, tree: Dominators): Forest {
  const cycles: Cycle[] = [];
  const innermost = new Map<NodeId, Cycle>();
  // A header comes before its loop's blocks in preorder, so inner loops are found first.
  for (const header of tree.blocks.toReversed()) {
    const reachable = (block: NodeId): NodeId[] =>
      predecessorsOf(graph, block).filter((from) => tree.isReachable(from));
    const work = reachable(header).filter((from) => tree.dominates(header, from));
    if (work.length === 0) continue;
    const cycle: Cycle = { header, own: [], children: [], depth: 1 };
    cycles.push(cycle);
    innermost.set(header, cycle);
    for (let block = work.pop(); block !== undefined; block = work.pop()) {
      const known = innermost.get(block);
      const inner = known && outermost(known);
      if (inner === cycle) continue;
      if (inner) {
        inner.parent = inner.outer = cycle;
      } else {
        innermost.set(block, cycle);
      }
      for (const from of reachable(inner?.header ?? block)) work.push(from);
    }
  }
  // The lists follow the search from the entry, since the order of use lists depends on the edits that led here.
  for (const cycle of cycles.reverse()) {
    cycle.depth += cycle.parent?.depth ?? 0;
    cycle.parent?.children.push(cycle);
  }
  for (const block of tree.blocks) innermost.get(block)?.own.push(block);
  return { cycles, innermost };
}

/** A revert brings back the same `Dominators`, and with them their forest. */
const forests = new WeakMap<Dominators, Forest>();

function forestOf(fn: Function): Forest {
  const tree = dominatorsOf(fn.editor.graph, fn.editor.mirror.body(live(fn)));
  let forest = forests.get(tree);
  if (!forest) forests.set(tree, (forest = findLoops(fn, tree)));
  return forest;
}

/** A `Loop` belongs to its header and not to a forest, so it is the same object whenever that block heads a loop. */
const loopsByHeader = new WeakMap<BasicBlock, Loop>();

function loopFor(fn: Function, cycle: Cycle): Loop {
  const header = fn.editor.shadow<BasicBlock>(cycle.header);
  let loop = loopsByHeader.get(header);
  if (loop?.function !== fn) loopsByHeader.set(header, (loop = new Loop(fn, header)));
  return loop;
}

/** The loop of one header. It follows edits, and throws `LifetimeError` while that block heads no loop. */
export class Loop {
  readonly function: Function;
  readonly header: BasicBlock;

  /** @internal */
  constructor(fn: Function, header: BasicBlock) {
    this.function = fn;
    this.header = header;
  }

  get #cycle(): Cycle {
    const cycle = forestOf(this.function).innermost.get(live(this.header));
    if (cycle?.header !== this.header.id) throw new LifetimeError(`${this.header.describe()} no longer heads a loop.`);
    return cycle;
  }

  get #nodes(): Set<NodeId> {
    const cycles = [this.#cycle];
    for (const cycle of cycles) for (const child of cycle.children) cycles.push(child);
    return new Set(cycles.flatMap((cycle) => cycle.own));
  }

  /** 1 for an outermost loop. */
  get depth(): number {
    return this.#cycle.depth;
  }

  get parent(): Loop | undefined {
    const { parent } = this.#cycle;
    return parent && loopFor(this.function, parent);
  }

  /** The loops directly inside it. */
  get children(): Loop[] {
    return this.#cycle.children.map((child) => loopFor(this.function, child));
  }

  /** The header first, and those of inner loops too. */
  get blocks(): BasicBlock[] {
    return this.function.editor.shadows(this.#nodes);
  }

  /** The blocks that branch back to the header. */
  get latches(): BasicBlock[] {
    return [...new Set(this.header.predecessors)].filter((block) => this.contains(block));
  }

  /** The blocks inside it that can leave it. */
  get exitingBlocks(): BasicBlock[] {
    const { editor } = this.function;
    const nodes = this.#nodes;
    return editor.shadows([...nodes].filter((node) => successorsOf(editor.graph, node).some((to) => !nodes.has(to))));
  }

  /** The blocks outside it that it can leave to. */
  get exitBlocks(): BasicBlock[] {
    const { editor } = this.function;
    const nodes = this.#nodes;
    return editor.shadows(
      new Set([...nodes].flatMap((node) => successorsOf(editor.graph, node).filter((to) => !nodes.has(to)))),
    );
  }

  /** The only block that enters the loop, if it has one, and that goes nowhere else and can take hoisted code. */
  get preheader(): BasicBlock | undefined {
    const [entry, ...others] = this.header.predecessors.filter((block) => !this.contains(block));
    const isPlain = ["br", "switch", "indirectbr"].includes(entry?.terminator?.opcode ?? "");
    return isPlain && others.length === 0 && entry!.successors.length === 1 ? entry : undefined;
  }

  contains(place: BasicBlock | Instruction): boolean {
    const cycle = this.#cycle;
    let inner = forestOf(this.function).innermost.get(blockIn(this.function, place));
    while (inner && inner.depth > cycle.depth) inner = inner.parent;
    return inner === cycle;
  }
}

/** A live view of a function's loops. As in LLVM, a cycle with several entries is not a loop. */
export class LoopInfo {
  readonly function: Function;

  /** @internal */
  constructor(fn: Function) {
    this.function = fn;
  }

  /** All of them, each ahead of those inside it. */
  get loops(): Loop[] {
    return forestOf(this.function).cycles.map((cycle) => loopFor(this.function, cycle));
  }

  get topLevel(): Loop[] {
    return this.loops.filter((loop) => loop.depth === 1);
  }

  /** The innermost loop that holds it. */
  loopOf(place: BasicBlock | Instruction): Loop | undefined {
    const cycle = forestOf(this.function).innermost.get(blockIn(this.function, place));
    return cycle && loopFor(this.function, cycle);
  }

  /** How many loops hold it. */
  depthOf(place: BasicBlock | Instruction): number {
    return this.loopOf(place)?.depth ?? 0;
  }
}

/** The loops of a function, which follow its edits and reverts. */
export function loopInfo(fn: Function): LoopInfo {
  return new LoopInfo(checkFunction(fn));
}
