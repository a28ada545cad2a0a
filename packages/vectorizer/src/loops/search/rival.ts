// What LLVM's own vectorizers make of a function's innermost loops. They run in a checkpoint, are priced as our
// candidates are, and are taken back; the pipeline runs them again on the loops that we leave to them.
import * as llvm from "@llvm-ts/llvm-core";
import { type Loop, loopInfo, scalarEvolution } from "@llvm-ts/sandbox-ir/analysis";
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
  fn.runPasses("loop-vectorize");
  // Each copy of a loop now gets a number of its own, since the passes below can rename its header.
  const copies = loopInfo(fn).loops.flatMap((loop) => {
    const source = tagOf(loop);
    return source === undefined ? [] : [{ source, lanes: lanesOf(loop), latch: loop.latches[0]!.terminator! }];
  });
  copies.forEach(({ latch }, number) => tagLoop(latch, number));
  fn.runPasses("instcombine,simplifycfg,slp-vectorizer,vector-combine,instcombine,loop-mssa(licm)");

  const found = loopInfo(fn).loops.flatMap((loop) => {
    const copy = copies[tagOf(loop) ?? -1];
    if (!copy) return [];
    const code = keepCode && copy.lanes ? loop.blocks.map((block) => block.toString()).join("\n") : "";
    return [{ ...copy, code, work: pricer.workOf(loop, !copy.lanes) }];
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
