// What LLVM's own vectorizers make of a function's innermost loops. They run in a checkpoint, are priced as our
// candidates are, and are taken back; the pipeline runs them again on the loops that we leave to them.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { dominatorTree, type Loop, loopInfo, scalarEvolution } from "@llvm-ts/sandbox-ir/analysis";
import { setLoopHints } from "@llvm-ts/sandbox-ir/transform";
import { isLaneType } from "../plan/operations.js";
import { searchesOf } from "../plan/plan.js";
import type { Pricer, Work } from "./price.js";
import { TAG, tagLoop, tagOf } from "./trial.js";

/** One loop after LLVM's vectorizers. With no stages and no scalar loop, it has become straight-line code. */
export interface Rival {
  /** The widest first. */
  readonly stages: readonly { readonly lanes: number; readonly work: Work }[];
  /** The loop that is left, in which `slp-vectorizer` may have made vectors. */
  readonly scalar: Work | undefined;
  readonly code: string | undefined;
}

/** A vector loop of LLVM's counts the scalar iterations in its first phi. */
function lanesOf(loop: Loop): number | undefined {
  if (!/^(vec\.epilog\.)?vector\.body/.test(loop.header.name)) return undefined;
  const evolution = scalarEvolution(loop.function);
  const steps = loop.header.phis.map((phi) => phi.type.isInteger() && evolution.recurrence(phi, loop)?.step.constant);
  const step = steps.find((each) => typeof each === "bigint" && each > 1n);
  return step ? Number(step) : undefined;
}

/**
 * Whether `loop-vectorize` could read past an array in this loop. It loads whole records, and counts on the next iteration
 * to show that their unused members exist, though that iteration may leave before it loads anything.
 */
export function isUnsafeForLLVM(loop: Loop): boolean {
  const early = loop.exitingBlocks.filter((block) => !loop.latches.includes(block));
  if (loop.children.length > 0 || early.length === 0 || searchesOf(loop).length > 0) return false;
  const fn = loop.function;
  const maySkip = (inst: sbx.Instruction): boolean => {
    if (!(inst instanceof sbx.LoadInst) || !isLaneType(inst.type)) return false;
    const stride = scalarEvolution(fn).stride(inst.pointer, loop)?.constant;
    return stride === undefined || Math.abs(Number(stride)) > fn.module.llvm.dataLayout.storeSizeOf(inst.type);
  };
  const isCertain = (block: sbx.BasicBlock): boolean => early.every((exit) => dominatorTree(fn).dominates(block, exit));
  return loop.blocks.some((block) => !isCertain(block) && block.instructions.some(maySkip));
}

/** Those of some innermost loops that `loop-vectorize` takes. This is far quicker to find than their price. */
export function takenByLLVM(loops: readonly Loop[]): Set<Loop> {
  const fn = loops[0]!.function;
  using _checkpoint = fn.sandbox.checkpoint();
  loops.forEach((loop, number) => tagLoop(loop.latches[0]!.terminator!, number));
  using copy = fn.preview();
  copy.runPasses("loop-vectorize");
  const taken = new Set(loops);
  for (const block of copy.functions.find((each) => !each.isDeclaration)!.blocks) {
    const hints = block.terminator!.metadata.get("llvm.loop")?.operands.toArray().slice(1) ?? [];
    const valueOf = (name: string): llvm.MetadataOperand | undefined =>
      hints
        .flatMap((hint) => (hint instanceof llvm.MDNode && hint.kind === "MDTuple" ? [hint.operands] : []))
        .find((parts) => (parts.at(0) as llvm.MDString | undefined)?.value === name)
        ?.at(1);
    const number = valueOf(TAG);
    if (number instanceof llvm.ConstantInt && !valueOf("llvm.loop.isvectorized"))
      taken.delete(loops[Number(number.value)]!);
  }
  return taken;
}

/** The loops must be innermost, and have one latch each. */
export function rivalsOf(loops: readonly Loop[], pricer: Pricer, keepCode: boolean): Map<Loop, Rival> {
  const fn = loops[0]!.function;
  using _checkpoint = fn.sandbox.checkpoint();
  loops.forEach((loop, number) => tagLoop(loop.latches[0]!.terminator!, number));
  // The other loops would only take time.
  for (const loop of loopInfo(fn).loops)
    if (loop.children.length === 0 && !loops.includes(loop)) setLoopHints(loop, { "llvm.loop.isvectorized": 1 });
  fn.runPasses("loop-vectorize,instcombine,simplifycfg,slp-vectorizer,vector-combine,instcombine,loop-mssa(licm)");

  const found = loopInfo(fn).loops.flatMap((loop) => {
    const source = tagOf(loop);
    if (source === undefined) return [];
    const lanes = lanesOf(loop);
    const code = keepCode && lanes ? loop.blocks.map((block) => block.toString()).join("\n") : "";
    return [{ source, lanes, code, work: pricer.workOf(loop, !lanes) }];
  });
  return new Map(
    loops.map((loop, source) => {
      const own = found.filter((copy) => copy.source === source);
      const stages = own
        .flatMap(({ lanes, work }) => (lanes ? [{ lanes, work }] : []))
        .sort((a, b) => b.lanes - a.lanes);
      const code =
        own
          .map((copy) => copy.code)
          .join("\n")
          .trim() || undefined;
      return [loop, { stages, scalar: own.find(({ lanes }) => !lanes)?.work, code }];
    }),
  );
}
