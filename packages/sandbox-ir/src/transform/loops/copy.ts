// Copies of a loop's blocks, which leave to the exits of the original.
import { dominatorTree, type Loop } from "../../analysis/index.js";
import { type BasicBlock, CallBase, type Function, type PHINode, type Value } from "../../index.js";
import { copyBlocks, mapped, type ValueMap } from "../clone.js";
import { mergeUp } from "../edges.js";
import { refuse } from "../outcome.js";
import { hasRecords, withValues } from "../records.js";
import { callHas, entriesOf, poisonLike, reversePostorder } from "../values.js";
import { type LoopForm, simplify } from "./simplify.js";

/** The most instructions that one transform adds by copying a loop. */
const MAX_COPIED = 1_000_000;

/** A simplified loop as it was at one time, so that it can be read while its edges are being changed. */
export interface Body extends LoopForm {
  readonly function: Function;
  readonly header: BasicBlock;
  /** Each ahead of its successors, but for backedges. */
  readonly blocks: readonly BasicBlock[];
  readonly inside: ReadonlySet<BasicBlock>;
  /** The header's phis, each with its first value and its next. */
  readonly carried: readonly { readonly phi: PHINode; readonly start: Value; readonly next: Value }[];
  /** The entries of the exits' phis. */
  readonly results: readonly { readonly phi: PHINode; readonly value: Value; readonly from: BasicBlock }[];
}

/** A record after the loop cannot name a value in it, once that has copies. No phi is made just for a record. */
function closeRecords({ function: fn }: Loop, inside: ReadonlySet<BasicBlock>, exits: readonly BasicBlock[]): void {
  const tree = dominatorTree(fn);
  for (const inst of [...inside].flatMap((block) => block.instructions.toArray())) {
    for (const holder of inst.debugUsers.filter((user) => !inside.has(user.parent))) {
      const exit = exits.find((block) => tree.dominates(block, holder.parent));
      const result = exit?.phis.find((phi) => phi.operands.every((value) => value === inst)) ?? poisonLike(inst);
      holder.debugRecords = holder.debugRecords.map((record) =>
        withValues(record, (value) => (value === inst ? result : value)),
      );
    }
  }
}

/** Simplifies a loop and takes it down. */
export function bodyOf(loop: Loop): Body {
  const form = simplify(loop);
  const { header } = loop;
  const inside = new Set(loop.blocks);
  if (hasRecords(loop.function)) closeRecords(loop, inside, form.exits);
  return {
    ...form,
    function: loop.function,
    header,
    inside,
    blocks: reversePostorder([header], (block) => inside.has(block)),
    carried: header.phis.map((phi) => ({
      phi,
      start: phi.incomingValueFor(form.preheader)!,
      next: phi.incomingValueFor(form.latch)!,
    })),
    results: form.exits
      .flatMap((exit) => exit.phis.toArray())
      .flatMap((phi) => entriesOf(phi).map(([value, from]) => ({ phi, value, from }))),
  };
}

/** Refuses a loop that must not be copied, or not `count` times. */
export function checkCopyable({ blocks }: Body, count: number): void {
  const instructions = blocks.flatMap((block) => block.instructions.toArray());
  if (instructions.length * count > MAX_COPIED) refuse(`the copies would hold more than ${MAX_COPIED} instructions`);
  for (const attribute of ["noduplicate", "convergent"]) {
    const calls = instructions.filter((inst) => inst instanceof CallBase && callHas(inst, attribute));
    if (calls.length > 0) refuse(`the loop has a ${attribute} call, which cannot be copied`, calls[0]!);
  }
}

/** Copies a loop ahead of the block `before`. Given the values of its header's phis, the copy has none of these. */
export function copyLoop(
  body: Body,
  suffix: string,
  before: BasicBlock | undefined,
  values?: readonly Value[],
): ValueMap {
  const map: ValueMap = new Map(values?.map((value, index) => [body.carried[index]!.phi, value]));
  copyBlocks(body.blocks, { into: body.function, map, suffix, before });
  for (const { phi, value, from } of body.results) phi.addIncoming(mapped(map, value), mapped(map, from));
  return map;
}

/** The block that follows the loop's last in the function's order. */
export function blockAfter({ function: fn, inside }: Body): BasicBlock | undefined {
  return fn.blocks.toArray().findLast((block) => inside.has(block))!.next;
}

/** The values that the header's phis have after the iteration that `map` is of. */
export function nextValues({ carried }: Body, map: ValueMap): Value[] {
  return carried.map(({ next }) => mapped(map, next));
}

/** Merges each block of a loop that can be into the one before it. */
export function mergeChains(loop: Loop): void {
  const inside = new Set(loop.blocks);
  for (const block of reversePostorder([loop.header], (each) => inside.has(each))) mergeUp(block);
}
