// The hints in a loop's `!llvm.loop`.
import * as llvm from "@llvm-ts/llvm-core";
import { mismatch } from "@llvm-ts/llvm-core/internal";
import type { Loop } from "../../analysis/index.js";
import type { Instruction } from "../../index.js";
import { nodesIn } from "../metadata.js";
import { attempt } from "../outcome.js";
import { checkLoop } from "./simplify.js";

/** What follows a hint's name. A number is an i32, a boolean an i1, and `[]` makes a hint of its name alone. */
export type LoopHint = number | boolean | readonly llvm.MetadataOperand[];

function backedgesOf(loop: Loop): Instruction[] {
  return loop.latches.map((latch) => latch.terminator!);
}

/** As in LLVM, a loop has an ID only if all of its latches have the same. */
function partsOf(jumps: readonly Instruction[]): llvm.MDNode[] {
  const [id, ...others] = new Set(jumps.map((jump) => jump.metadata.get("llvm.loop")));
  return others.length > 0 ? [] : nodesIn(id).filter((part) => part !== id);
}

function nameOf(hint: llvm.MDNode): string | undefined {
  const first = hint.kind === "MDTuple" ? hint.operands.at(0) : undefined;
  return first instanceof llvm.MDString ? first.value : undefined;
}

function operandsOf({ types }: llvm.Context, hint: LoopHint): readonly llvm.MetadataOperand[] {
  if (typeof hint === "number") return [llvm.ConstantInt.get(types.i32, hint)];
  if (typeof hint === "boolean") return [llvm.ConstantInt.get(types.i1, hint)];
  if (!Array.isArray(hint)) throw mismatch("a hint", "a number, a boolean, an array or undefined", hint);
  return hint;
}

/** A loop's hints by name, such as `"llvm.loop.unroll.count"`. */
export function loopHints(loop: Loop): Map<string, LoopHint> {
  checkLoop(loop);
  const hints = new Map<string, LoopHint>();
  for (const part of partsOf(backedgesOf(loop))) {
    const name = nameOf(part);
    if (name === undefined) continue;
    const operands = part.operands.toArray().slice(1);
    const only = operands.length === 1 && operands[0] instanceof llvm.ConstantInt ? operands[0] : undefined;
    const width = only?.type.bitWidth;
    hints.set(name, width === 1 ? !only!.isNull : width === 32 ? Number(only!.value) : operands);
  }
  return hints;
}

/** Gives the backedges of a loop a new ID, without the hints that `drops` names and with `changes`. */
export function changeHints(
  jumps: readonly Instruction[],
  changes: Readonly<Record<string, LoopHint | undefined>>,
  drops: (name: string) => boolean = () => false,
): void {
  const { context } = jumps[0]!;
  const old = partsOf(jumps);
  const parts = old.filter((part) => {
    const name = nameOf(part);
    return name === undefined || !(Object.hasOwn(changes, name) || drops(name));
  });
  for (const [name, hint] of Object.entries(changes))
    if (hint !== undefined) parts.push(llvm.MDNode.get(context, [name, ...operandsOf(context, hint)]));
  if (parts.length === old.length && parts.every((part) => old.includes(part))) return;
  const id = llvm.MDNode.loop(context, parts);
  for (const jump of jumps) jump.metadata.set("llvm.loop", id);
}

/** Sets some of a loop's hints, and removes those given as undefined. The others and its source range stay. */
export function setLoopHints(loop: Loop, hints: Readonly<Record<string, LoopHint | undefined>>): void {
  const sandbox = checkLoop(loop);
  if (typeof hints !== "object" || hints === null || Symbol.iterator in hints)
    throw mismatch("the hints", "a plain object", hints);
  attempt(sandbox, () => (changeHints(backedgesOf(loop), hints), {}));
}

/** For a loop whose iterations are no longer the ones that its hints were about. */
export function forgetParallelism(backedge: Instruction): void {
  changeHints([backedge], { "llvm.loop.parallel_accesses": undefined });
}
