// Which blocks and instructions lie on every path to others.
import { UsageError } from "@llvm-ts/llvm-core";
import { mismatch } from "@llvm-ts/llvm-core/internal";
import { type Dominators, dominatesUse, dominatorsOf, edgeDominates } from "../graph/flow.js";
import { BasicBlock } from "../ir/basic-block.js";
import type { Function } from "../ir/function.js";
import { Instruction } from "../ir/instruction.js";
import { Use } from "../ir/use.js";
import { live, Value } from "../ir/value.js";
import { checkFunction, checkShadow } from "./access.js";
import type { NodeId } from "../graph/ids.js";

/** The node of a block of `fn`, or of the block that holds an instruction of `fn`. */
export function blockIn(fn: Function, place: BasicBlock | Instruction): NodeId {
  const block =
    place instanceof Instruction ? place.parent : checkShadow(place, BasicBlock, "a block or an instruction");
  if (block.parent !== fn)
    throw new UsageError(`${place.describe()} is not in ${fn.describe()}, which this analysis is of.`);
  return block.id;
}

const childLists = new WeakMap<Dominators, Map<NodeId, NodeId[]>>();

/** A live view: each answer is for the function as it is then. It is computed again only after an edge or a block changes. */
export class DominatorTree {
  readonly function: Function;

  /** @internal */
  constructor(fn: Function) {
    this.function = fn;
  }

  get #tree(): Dominators {
    const { graph, mirror } = this.function.editor;
    return dominatorsOf(graph, mirror.body(live(this.function)));
  }

  /** Whether a path leads to it from the entry. */
  isReachable(block: BasicBlock): boolean {
    return this.#tree.isReachable(blockIn(this.function, block));
  }

  /** Undefined for the entry and for an unreachable block. */
  immediateDominator(block: BasicBlock): BasicBlock | undefined {
    return this.function.editor.optional(this.#tree.immediateDominator(blockIn(this.function, block)));
  }

  /** The blocks whose immediate dominator it is. */
  children(block: BasicBlock): BasicBlock[] {
    const tree = this.#tree;
    let lists = childLists.get(tree);
    if (!lists) {
      childLists.set(tree, (lists = new Map(tree.blocks.map((node) => [node, []]))));
      for (const node of tree.blocks) lists.get(tree.immediateDominator(node))?.push(node);
    }
    return this.function.editor.shadows(lists.get(blockIn(this.function, block)) ?? []);
  }

  /**
   * For a block, whether every path to `below` runs through it. For any other value, whether it is available at the start
   * of a block, at an instruction, or to a use, which for a phi is at the end of the incoming block. So a block dominates
   * itself and an instruction does not. As in LLVM, everything dominates unreachable code.
   */
  dominates(above: Value, below: BasicBlock | Instruction | Use): boolean {
    const { graph } = this.function.editor;
    const place = below instanceof Use ? below.user : below;
    if (!(place instanceof Instruction || place instanceof BasicBlock))
      throw mismatch("what is dominated", "a block, an instruction or its use", below);
    const block = blockIn(this.function, place);
    const tree = this.#tree;
    if (above instanceof BasicBlock) {
      const isIncoming = below instanceof Use && place.opcode === "phi";
      return tree.dominates(
        blockIn(this.function, above),
        isIncoming ? graph.incomingBlock(place.id, below.index) : block,
      );
    }
    if (!(checkShadow(above, Value, "a value") instanceof Instruction))
      return [0, this.function.id].includes(graph.functionOf(above.id));
    const defining = blockIn(this.function, above as Instruction);
    if (below instanceof Use) return dominatesUse(graph, above.id, graph.slotOf(place.id, below.index));
    if (!tree.isReachable(block)) return true;
    if (defining === block)
      return (
        place instanceof Instruction && place.opcode !== "phi" && graph.orderOf(above.id) < graph.orderOf(place.id)
      );
    if (above.opcode !== "invoke") return tree.dominates(defining, block);
    return edgeDominates(graph, tree, defining, graph.operand(above.id, graph.operandCount[above.id]! - 3), block);
  }

  /** The lowest block that dominates both; undefined if either is unreachable. */
  nearestCommonDominator(a: BasicBlock, b: BasicBlock): BasicBlock | undefined {
    if (!this.isReachable(a) || !this.isReachable(b)) return undefined;
    const tree = this.#tree;
    let block = a.id;
    while (!tree.dominates(block, b.id)) block = tree.immediateDominator(block);
    return this.function.editor.shadow(block);
  }
}

/** The dominator tree of a function, which follows its edits and reverts. */
export function dominatorTree(fn: Function): DominatorTree {
  return new DominatorTree(checkFunction(fn));
}
