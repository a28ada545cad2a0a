// Splits of blocks where debug records cannot be read, and so cannot be set again in the new block. The writer finds
// each split among the journal's records, and has LLVM make it, which takes the records along.
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { NodeId } from "../graph/ids.js";
import { BLOCK, PAD, PHI } from "../graph/node.js";
import type { Journal } from "../journal/journal.js";
import type { Target } from "./target.js";

/** A new block, a branch at the end of an old one, and then the moves of all from `first` on. */
export interface Split {
  readonly head: NodeId;
  readonly tail: NodeId;
  readonly first: NodeId;
  readonly moves: number;
}

/** Each split, by the branch that it creates. */
export function splitsOf(journal: Journal): Map<NodeId, Split> {
  const { graph } = journal;
  const splits = new Map<NodeId, Split>();
  let emptyBlock: NodeId = 0;
  let open: (Split & { branch: NodeId; next: NodeId }) | undefined;
  const interrupt = (): void => void ([emptyBlock, open] = [0, undefined]);
  journal.read({
    created(node, head, before) {
      const tail = emptyBlock;
      interrupt();
      if (graph.kind[node] === BLOCK) emptyBlock = node;
      else if (tail && head !== tail && before === 0) open = { head, tail, first: 0, moves: 0, branch: node, next: 0 };
    },
    moved(node, parent, before, oldParent, oldBefore) {
      const continues =
        parent === open?.tail && before === 0 && oldParent === open.head && node === (open.next || node);
      if (!continues || node === open!.branch || graph.is(node, PHI | PAD)) return interrupt();
      open = { ...open!, first: open!.first || node, moves: open!.moves + 1, next: oldBefore };
      if (oldBefore === open.branch) splits.set(open.branch, open);
    },
    erased: interrupt,
  });
  return splits;
}

/** Makes the moves of a split. LLVM makes a block of its own for them, which takes the place of the empty one. */
export function writeSplit(target: Target, { tail }: Split, first: sys.LLVMValueRef): void {
  const empty = target.handleOf(tail);
  const made = core.splitWithRecords(target.module, first);
  sys.LLVMMoveBasicBlockAfter(made, core.asBlock(empty));
  sys.LLVMReplaceAllUsesWith(empty, core.blockAsValue(made));
  sys.LLVMDeleteBasicBlock(core.asBlock(empty));
  target.module.state.resources.emitterAtEndOf = sys.NULL;
  target.bind(tail, core.blockAsValue(made));
}
