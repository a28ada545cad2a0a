// Which phis name a block. LLVM keeps no use for that, and would leave them pointing at freed memory.
import * as sys from "@llvm-ts/llvm-sys";
import { opcodeOf, readIncomingBlocks } from "../codec/operands.js";
import { blocksOf, instructionsOf } from "../native/calls.js";
import type { Function } from "./function.js";
import type { Value } from "./value.js";

type Index = Map<sys.LLVMValueRef, Set<Value>>;

function add(index: Index, block: sys.LLVMValueRef, phi: Value): void {
  const phis = index.get(block);
  if (phis) phis.add(phi);
  else index.set(block, new Set([phi]));
}

/** Call when a phi gains incoming blocks. */
export function notePhi(phi: Value, blocks: readonly Value[]): void {
  const index = blocks.length > 0 ? phi.moduleState!.phisByBlock.get(phi.scope!) : undefined;
  if (index) for (const block of blocks) add(index, block.raw, phi);
}

/** The phis of a function that name a block. Only the first question about a function walks it. */
export function phisNaming(fn: Function, block: sys.LLVMValueRef): Value[] {
  const { moduleState } = fn;
  let index = moduleState.phisByBlock.get(fn);
  if (!index) {
    moduleState.phisByBlock.set(fn, (index = new Map()));
    const detached = [...moduleState.detachedBlocks]
      .filter(({ scope }) => scope === fn)
      .map(({ blockHandle }) => blockHandle);
    for (const instruction of [...blocksOf(fn.raw), ...detached].flatMap((each) => instructionsOf(each))) {
      if (opcodeOf(instruction) !== "phi") continue;
      for (const incoming of readIncomingBlocks(instruction)) add(index, incoming, moduleState.wrap(instruction, fn));
    }
  }
  return [...(index.get(block) ?? [])].filter((phi) => phi.isAlive && readIncomingBlocks(phi.raw).includes(block));
}
