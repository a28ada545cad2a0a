// Small things that every transform does with values and blocks.
import * as llvm from "@llvm-ts/llvm-core";
import { type BasicBlock, Builder, CallBase, type Instruction, type Operand, PHINode } from "../index.js";
import { type Sandbox, type Use, Value } from "../index.js";
import { refuse } from "./outcome.js";

export function shadowOf(sandbox: Sandbox, value: Operand): Value {
  return value instanceof Value ? value : sandbox.get(value);
}

export function poisonLike(value: Value): Value {
  return value.sandbox.get(
    value.type.kind === "token" ? llvm.Constant.null(value.type) : llvm.PoisonValue.get(value.type),
  );
}

/** The name of a value that is made from another. What has no name gives none. */
export function derivedName({ name }: Value, suffix: string): string {
  return name && name + suffix;
}

export function terminatorOf(block: BasicBlock): Instruction {
  return block.terminator ?? refuse(`${block.describe()} has no terminator`);
}

/** Between edits the IR may be broken. Refuses blocks that are broken in a way that a transform cannot read. */
export function checkWellFormed(blocks: Iterable<BasicBlock>): void {
  for (const block of blocks) {
    const last = terminatorOf(block);
    const sources = block.predecessors.toArray();
    if (
      block.isDetached ||
      [...new Set(sources)].some((from) => from.isDetached || !from.terminator?.successors.includes(block))
    )
      refuse(`${block.describe()} is detached, or has an edge from a block that is not finished`);
    if (sources.length > 0 && block === block.parent.entryBlock) refuse("the entry block has predecessors");
    const first = firstNonPhi(block)!;
    for (let inst = first; inst !== last; inst = inst.next!)
      if (inst.isTerminator || inst instanceof PHINode) refuse(`a ${inst.opcode} is in the middle of its block`, inst);
    for (const phi of block.phis) {
      const named = new Set(phi.incomingBlocks);
      if (
        phi.operands.length !== sources.length ||
        named.size !== new Set(sources).size ||
        !sources.every((from) => named.has(from))
      )
        refuse("a phi's entries do not match the predecessors of its block", phi);
    }
  }
}

/** A builder of phis, which go ahead of all else in the block and have no location. */
export function atStart(block: BasicBlock): Builder {
  const first = block.instructions.at(0);
  const builder = first ? Builder.before(first) : Builder.atEnd(block);
  builder.debugLocation = undefined;
  return builder;
}

export function firstNonPhi(block: BasicBlock): Instruction | undefined {
  let inst = block.instructions.at(0);
  while (inst instanceof PHINode) inst = inst.next;
  return inst;
}

/** Where a use reads its value: for a phi, that is at the end of the incoming block. */
export function blockOfUse({ user, index }: Use): BasicBlock {
  return user instanceof PHINode ? user.incomingBlocks.get(index) : (user as Instruction).parent;
}

/** Points each edge from `block` to `from` at `to`. Phis are left as they are. */
export function redirect(block: BasicBlock, from: BasicBlock, to: BasicBlock): void {
  const { successors } = terminatorOf(block);
  successors.toArray().forEach((successor, index) => successor === from && successors.set(index, to));
}

export function entriesOf(phi: PHINode): [value: Value, block: BasicBlock][] {
  const values = phi.operands.toArray();
  return phi.incomingBlocks.map((block, index) => [values[index]!, block]);
}

/** Takes the entries for some blocks out of a phi. */
export function removeEntries(phi: PHINode, goes: (block: BasicBlock) => boolean): void {
  const blocks = phi.incomingBlocks.toArray();
  for (let index = blocks.length - 1; index >= 0; index--) if (goes(blocks[index]!)) phi.removeIncoming(index);
}

/** Ends a block with a jump to `target`, or with `unreachable`. The phis of the blocks that it no longer goes to follow. */
export function replaceTerminator(block: BasicBlock, target: BasicBlock | undefined): Instruction {
  const old = terminatorOf(block);
  for (const successor of new Set(old.successors)) {
    for (const phi of successor.phis) {
      let kept = successor === target ? 1 : 0;
      removeEntries(phi, (from) => from === block && kept-- <= 0);
    }
  }
  const made = target ? Builder.before(old).br(target) : Builder.before(old).unreachable();
  const id = target && old.metadata.get("llvm.loop");
  if (id) made.metadata.set("llvm.loop", id);
  if (old.hasUses) old.replaceAllUsesWith(poisonLike(old));
  old.erase();
  return made;
}

export function replaceAndErase(inst: Instruction, replacement: Operand): void {
  inst.replaceAllUsesWith(replacement);
  inst.erase();
}

/** Whether a call, or the function that it calls, has an attribute. */
export function callHas(call: CallBase, name: string): boolean {
  return call.attributes.has(name) || call.calledFunction?.attributes.has(name) === true;
}

export function intrinsicOf(value: Value): string | undefined {
  return value instanceof CallBase ? value.intrinsicName : undefined;
}

export function isLifetimeMarker(value: Value): boolean {
  return intrinsicOf(value)?.startsWith("llvm.lifetime.") === true;
}

/** The blocks that `roots` reach through those that `follows` passes, each ahead of its successors but for cycles. */
export function reversePostorder(roots: Iterable<BasicBlock>, follows: (block: BasicBlock) => boolean): BasicBlock[] {
  const seen = new Set<BasicBlock>();
  const order: BasicBlock[] = [];
  for (const root of roots) {
    if (seen.has(root)) continue;
    seen.add(root);
    const finished: BasicBlock[] = [];
    const path = [{ block: root, waiting: root.successors.toArray() }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const block = top.waiting.pop();
      if (!block) finished.push(path.pop()!.block);
      else if (!seen.has(block) && follows(block)) {
        seen.add(block);
        path.push({ block, waiting: block.successors.toArray() });
      }
    }
    for (const block of finished.reverse()) order.push(block);
  }
  return order;
}
