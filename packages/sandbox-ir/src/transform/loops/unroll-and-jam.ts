// Unroll-and-jam. The outer loop is unrolled as any loop is, and then only edges change: the parts ahead of the inner
// loop come first, then one inner loop with all the bodies, then the parts after it.
import { checkInteger } from "@llvm-ts/llvm-core/internal";
import { effectsOf, type Loop } from "../../analysis/index.js";
import { type BasicBlock, Instruction, type Use, type Value } from "../../index.js";
import { mapped, type ValueMap } from "../clone.js";
import { attempt, type Outcome, refuse } from "../outcome.js";
import { blockOfUse, redirect, replaceAndErase, reversePostorder, terminatorOf } from "../values.js";
import { blockAfter, checkCopyable } from "./copy.js";
import { decide, dropTest } from "./counted.js";
import { forgetParallelism } from "./hints.js";
import { checksWanted, goesBackInInner, type Nest, nestOf, type NestOptions } from "./nest.js";
import { checkLoop } from "./simplify.js";
import { finish, leavingIteration, repeat, repeatWithRemainder } from "./unroll.js";

/** 0 ahead of the inner loop, 1 in it, and 2 after it. */
function partOf({ inner, after }: Nest, block: BasicBlock): number {
  return after.has(block) ? 2 : Number(inner.inside.has(block));
}

function checkOrder(nest: Nest, factor: number): void {
  for (const dependence of nest.dependences) {
    const { source, sink, carrier, minDistance } = dependence;
    if (carrier?.header !== nest.outer.header || minDistance >= factor) continue;
    const [from, to] = [partOf(nest, source.parent), partOf(nest, sink.parent)];
    if (from > to || (from === 1 && to === 1 && goesBackInInner(dependence)))
      refuse("jamming would turn a dependence round", source, sink);
  }
}

/** The next iteration starts before this one's inner loop has run, so what it starts from must be known by then. */
function hoistNextValues(nest: Nest): void {
  const { outer, inner } = nest;
  const isLate = (value: Value): value is Instruction => value instanceof Instruction && partOf(nest, value.parent) > 0;
  const isEarly = (use: Use): boolean =>
    (use.user as Instruction).parent === outer.header || partOf(nest, blockOfUse(use)) < 2;
  const needed = new Set<Instruction>();
  for (const { phi, next } of outer.carried) {
    if (isLate(next) && phi.uses.some(isEarly)) needed.add(next);
  }
  for (const inst of needed) {
    const { reads, writes, speculatable } = effectsOf(inst);
    if (reads || writes || !speculatable)
      refuse("the outer loop's next iteration starts from the inner loop's result", inst);
    for (const operand of inst.operands) if (isLate(operand)) needed.add(operand);
  }
  if (needed.size === 0) return;
  for (const inst of outer.blocks.flatMap((block) => block.instructions.toArray()))
    if (needed.has(inst)) inst.moveBefore(terminatorOf(inner.preheader));
  // What has moved may read other phis, which are then read early too.
  hoistNextValues(nest);
}

function jam({ outer, inner, innerExit }: Nest, maps: readonly ValueMap[]): void {
  const lastOf = (block: BasicBlock): BasicBlock => mapped(maps.at(-1)!, block);
  for (const map of maps) {
    for (const phi of mapped(map, innerExit.target).phis) replaceAndErase(phi, phi.operands.get(0));
    for (const phi of inner.carried.map((each) => mapped(map, each.phi)).filter((each) => each.isAlive)) {
      phi.replaceIncomingBlock(mapped(map, inner.preheader), lastOf(inner.preheader));
      phi.replaceIncomingBlock(mapped(map, inner.latch), lastOf(inner.latch));
      if (phi.parent !== inner.header) phi.moveAfter(inner.header.phis.at(-1)!);
    }
  }
  maps.forEach((map, index) => {
    const [preheader, header, latch] = [inner.preheader, inner.header, inner.latch].map((block) => mapped(map, block));
    const next = maps[index + 1];
    redirect(preheader!, header!, next ? mapped(next, outer.header) : inner.header);
    redirect(latch!, header!, next ? mapped(next, inner.header) : inner.header);
    if (!next) return redirect(latch!, mapped(map, innerExit.target), innerExit.target);
    terminatorOf(latch!).metadata.delete("llvm.loop");
    decide(latch!, mapped(next, inner.header));
    redirect(mapped(map, outer.latch), mapped(next, outer.header), mapped(next, innerExit.target));
  });
  forgetParallelism(terminatorOf(lastOf(inner.latch)));
  const inside = new Set(maps.flatMap((map) => outer.blocks.map((block) => mapped(map, block))));
  reversePostorder([outer.header], (block) => inside.has(block)).reduce(
    (above, block) => (block.moveAfter(above), block),
  );
}

/**
 * Unrolls a loop `factor` times, and fuses the copies of the one loop inside it, so that each inner iteration works on
 * `factor` outer ones. `remainder` does the outer iterations left over. `fallbacks` are copies of the old nest, which run
 * where the inner loop's guard or a run-time check fails.
 */
export function unrollAndJam(
  loop: Loop,
  factor: number,
  options?: NestOptions,
): Outcome<{ readonly remainder: Loop | undefined; readonly fallbacks: Loop[] }> {
  const sandbox = checkLoop(loop);
  checkInteger(factor, "the factor", 2);
  const checks = checksWanted(options);
  return attempt(sandbox, () => {
    const nest = nestOf(loop, checks);
    const { outer, outerExit, fallbacks } = nest;
    checkCopyable(outer, factor);
    checkOrder(nest, factor);
    const isMultiple = leavingIteration(loop, outer, outerExit, factor) === factor - 1;
    hoistNextValues(nest);
    const repeated = isMultiple
      ? repeat(outer, factor, blockAfter(outer))
      : repeatWithRemainder(outer, outerExit, factor);
    if (isMultiple) for (const map of repeated.maps.slice(0, -1)) dropTest(outerExit, map);
    jam(nest, repeated.maps);
    return { remainder: finish(loop, repeated, "llvm.loop.unroll_and_jam"), fallbacks };
  });
}
