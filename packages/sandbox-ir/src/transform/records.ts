// Edits that have to keep debug records true.
import type { BasicBlock, Instruction } from "../index.js";

/** Moves instructions, in their order, ahead of an instruction or to the end of a block. */
export function moveRun(run: readonly Instruction[], block: BasicBlock, before?: Instruction): void {
  for (const inst of run) {
    if (before) inst.moveBefore(before);
    else inst.moveToEnd(block);
  }
}

/** Erases an instruction that nothing uses. */
export function eraseUnused(inst: Instruction): void {
  inst.erase();
}
