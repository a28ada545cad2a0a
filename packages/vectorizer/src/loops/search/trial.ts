// Builds one vector loop in a checkpoint, has LLVM clean it up, prices it, and takes it back.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { type Loop, loopInfo } from "@llvm-ts/sandbox-ir/analysis";
import { cloneBlocks, loopHints } from "@llvm-ts/sandbox-ir/transform";
import { countOf } from "../build/bundle.js";
import { buildStages, type BuiltStage, type Stage } from "../build/stages.js";
import type { Plan } from "../plan/plan.js";
import { type ByCase, byCase } from "./counts.js";
import { entryOf, type Pricer, tripOf } from "./price.js";

/** What one vector loop costs. */
export interface Trial {
  /** With this many times its vectors. */
  tripWith(copies: number): ByCase;
  readonly setup: number;
  /** The number of its instructions. */
  readonly size: number;
  /** The most registers that one result of its arithmetic takes. */
  readonly widest: number;
  readonly code: string | undefined;
}

const CLEANUP = "early-cse,instcombine,vector-combine,loop-mssa(licm),simplifycfg";

/** A loop hint that LLVM's passes keep, by which a loop is found again after them. */
export const TAG = "llvm.loop.llvm_ts.number";

/** Numbers the loop that a branch repeats. Its other hints stay. */
export function tagLoop(latch: sbx.Instruction, number: number): void {
  const { context } = latch;
  const hints = latch.metadata.get("llvm.loop")?.operands.toArray().slice(1) ?? [];
  const tag = llvm.MDNode.get(context, [TAG, llvm.ConstantInt.get(context.types.i32, number)]);
  const kept = hints.filter(
    (hint) => hint instanceof llvm.MDNode && !(hint instanceof llvm.DILocation),
  ) as llvm.MDNode[];
  latch.metadata.set("llvm.loop", llvm.MDNode.loop(context, [...kept, tag]));
}

/** The number that `tagLoop` gave. */
export function tagOf(loop: Loop): number | undefined {
  return loopHints(loop).get(TAG) as number | undefined;
}

/** Copies a stage into a function of its own, so that passes and analyses cost what the loop holds. */
function outline({ blocks, results }: BuiltStage): sbx.Function {
  const home = blocks[0]!.parent;
  const { types } = home.context;
  const inside = new Set(blocks);
  const inputs = new Set<sbx.Value>();
  const note = (value: sbx.Value): void => {
    if (value instanceof sbx.Argument || (value instanceof sbx.Instruction && !inside.has(value.parent)))
      inputs.add(value);
  };
  for (const block of blocks) for (const inst of block.instructions) for (const operand of inst.operands) note(operand);
  results.forEach(note);

  const type = llvm.FunctionType.get(types.void, [...[...inputs].map((input) => input.type), types.ptr]);
  const fn = home.module.functions.add("llvm-ts.trial", type);
  for (const attribute of home.attributes) if (attribute.kind === "string") fn.attributes.add(attribute);
  const [entry, exit] = [fn.blocks.add("entry"), fn.blocks.add("exit")];
  const map = new Map<sbx.Value, sbx.Value>([...inputs].map((input, index) => [input, fn.params.get(index)]));
  map.set(blocks.at(-1)!.successors.get(0), exit);
  const copy = cloneBlocks(blocks, { map, into: fn, before: exit, suffix: "" });
  if (!copy.ok) throw new Error(copy.reason);
  for (const inst of fn.instructions) inst.debugLocation = undefined;
  sbx.Builder.atEnd(entry).br(copy.blocks[0]!);
  const builder = sbx.Builder.atEnd(exit);
  for (const result of results) builder.store(copy.map.get(result) ?? result, fn.params.at(-1)!, { volatile: true });
  builder.ret();
  return fn;
}

/** In a loop that lanes leave one by one, all wait for the slowest. */
const WAITING = 1.5;

/** `countsOf` gives the iterations of each loop of the nest. */
export function tryStage(
  plan: Plan,
  stage: Stage,
  pricer: Pricer,
  countsOf: (loop: Loop) => ByCase,
  keepCode: boolean,
): Trial {
  const { levels } = plan.top;
  const counts = levels.map((level) => {
    const own = countsOf(level.loop);
    const factor = level === plan.top ? 1 / countOf(stage) : plan.divergence.loops.has(level) ? WAITING : 1;
    return byCase((index) => own[index]! * factor);
  });
  using _checkpoint = plan.top.latch.sandbox.checkpoint();
  const built = buildStages(plan, [stage], true)[0]!;
  levels.forEach((level, number) => tagLoop(built.latches.get(level)!, number));
  const fn = outline(built);
  fn.runPasses(CLEANUP);

  const info = loopInfo(fn);
  const priced = new Map(
    info.loops.map((loop) => [loop, { work: pricer.workOf(loop), counts: counts[tagOf(loop) ?? counts.length - 1]! }]),
  );
  const outside = pricer.once(fn.instructions.filter((inst) => !info.loopOf(inst) && !inst.isTerminator));
  const top = info.topLevel.find((loop) => tagOf(loop) === 0);
  const others = top ? [] : info.topLevel;
  const tripWith = (copies: number): ByCase => {
    const entry = (loop: Loop): ByCase => entryOf(trip(loop), priced.get(loop)!.counts);
    const trip = (loop: Loop): ByCase => {
      const { work, counts: own } = priced.get(loop)!;
      const chain = work.chain * (loop === top && plan.serial.size > 0 ? copies : 1);
      return tripOf({ ...work, chain }, own, entry, copies);
    };
    if (top) return trip(top);
    // LLVM removes the back edge where it sees that one trip is all there is.
    const entries = others.map(entry);
    return byCase((index) => entries.reduce((sum, cycles) => sum + cycles[index]!, (copies * outside) / 2));
  };
  const arithmetic = fn.instructions.filter((inst) => inst instanceof sbx.BinaryOperator);
  const widest = Math.max(1, ...arithmetic.map(({ type }) => pricer.registersOf(type)));
  return {
    tripWith,
    widest,
    setup: top ? outside : 0,
    size: fn.instructions.length,
    code: keepCode ? fn.toString() : undefined,
  };
}
