// Erasing code that does nothing.
import { UsageError } from "@llvm-ts/llvm-core";
import { checkList } from "@llvm-ts/llvm-core/internal";
import { effectsOf, isTriviallyDead } from "../analysis/index.js";
import { type BasicBlock, Function, Instruction, Value } from "../index.js";
import { attempt, checked, type Outcome } from "./outcome.js";
import { poisonLike, removeEntries, replaceAndErase, replaceTerminator, reversePostorder } from "./values.js";

/** Erases those of `candidates` that are trivially dead, and then their operands likewise. Gives how many went. */
export function sweep(candidates: Iterable<Value>): number {
  const work = [...candidates];
  let erased = 0;
  for (let inst = work.pop(); inst; inst = work.pop()) {
    if (!(inst instanceof Instruction) || !inst.isAlive || inst.hasUses || !isTriviallyDead(inst)) continue;
    for (const operand of inst.operands) work.push(operand);
    inst.erase({ salvage: true });
    erased++;
  }
  return erased;
}

/** Erases blocks that nothing else goes to. One whose address is taken stays, with only `unreachable` in it. */
export function eraseBlocks(blocks: readonly BasicBlock[]): void {
  if (blocks.length === 0) return;
  const dead = new Set(blocks);
  for (const block of new Set(blocks.flatMap((each) => each.successors.toArray()))) {
    for (const phi of dead.has(block) ? [] : block.phis) {
      removeEntries(phi, (from) => dead.has(from));
      if (phi.operands.length === 0) replaceAndErase(phi, poisonLike(phi));
    }
  }
  for (const inst of blocks.flatMap((block) => block.instructions.toArray())) {
    if (inst.users.some((user) => !dead.has((user as Instruction).parent) || (user as Instruction).parent.address))
      inst.replaceUsesWithIf(poisonLike(inst), () => true);
  }
  for (const block of blocks.filter((each) => each.address)) {
    replaceTerminator(block, undefined);
    for (const inst of block.instructions.reversed()) {
      if (inst.isTerminator) continue;
      inst.replaceUsesWithIf(poisonLike(inst), () => true);
      inst.erase();
    }
  }
  blocks[0]!.parent.blocks.erase(blocks.filter((block) => !block.address));
}

/** Erases all that no effect depends on, so also values that only feed each other round a loop. */
function sweepAll(instructions: readonly Instruction[]): void {
  const needed = new Set<Value>(
    instructions.filter((inst) => {
      if (inst.isTerminator || inst.isEHPad) return true;
      const { writes, mayNotContinue } = effectsOf(inst);
      return writes || mayNotContinue;
    }),
  );
  for (const inst of needed)
    for (const operand of (inst as Instruction).operands) if (operand instanceof Instruction) needed.add(operand);
  const dead = instructions.filter((inst) => !needed.has(inst));
  for (const phi of dead.filter((inst) => inst.opcode === "phi"))
    for (let index = 0; index < phi.operands.length; index++) phi.operands.set(index, poisonLike(phi));
  // Each comes after its operands, so its users have gone by its turn.
  for (const inst of dead.reverse()) inst.erase({ salvage: true });
}

/**
 * Erases instructions that have no use and no effect, and then their operands likewise. For a whole function it also
 * erases unreachable blocks, and values that only feed each other. `erased` counts instructions.
 */
export function eraseDead(what: Function | Instruction | Iterable<Instruction>): Outcome<{ readonly erased: number }> {
  if (what instanceof Function) {
    return attempt(what.sandbox, () => {
      const count = what.instructions.length;
      const reachable = reversePostorder(what.entryBlock ? [what.entryBlock] : [], () => true);
      const kept = new Set(reachable);
      eraseBlocks(what.blocks.filter((block) => !kept.has(block)));
      sweepAll(reachable.flatMap((block) => block.instructions.toArray()));
      return { erased: count - what.instructions.length };
    });
  }
  const list = (what instanceof Value ? [what] : checkList(what, "what to erase")).map((inst) =>
    checked(inst, Instruction, "what to erase", "a Function or an Instruction"),
  );
  const sandbox = list[0]?.sandbox;
  if (list.some((inst) => inst.sandbox !== sandbox))
    throw new UsageError("the instructions are of different sandboxes.");
  return sandbox ? attempt(sandbox, () => ({ erased: sweep(list) })) : { ok: true, erased: 0 };
}
