// Unrolling. The loop's own blocks stay as its first iteration, and the copies follow them.
import * as llvm from "@llvm-ts/llvm-core";
import { checkBoolean, checkInteger, checkOptions } from "@llvm-ts/llvm-core/internal";
import { type Loop, loopInfo, scalarEvolution } from "../../analysis/index.js";
import { type BasicBlock, Builder, CmpInst, ConstantInt, Instruction, type Value } from "../../index.js";
import { mapped, type ValueMap } from "../clone.js";
import { eraseBlocks } from "../dead.js";
import { mergeUp } from "../edges.js";
import { attempt, type Outcome, refuse } from "../outcome.js";
import { atStart, derivedName, redirect, reversePostorder, terminatorOf } from "../values.js";
import { blockAfter, type Body, bodyOf, checkCopyable, copyLoop, mergeChains, nextValues } from "./copy.js";
import { buildCount, type CountedExit, countedExit, decide, dropTest } from "./counted.js";
import { changeHints } from "./hints.js";
import { peel } from "./peel.js";
import { checkLoop, simplify } from "./simplify.js";

/** A loop whose body has been repeated. */
export interface Repeated {
  /** For each iteration of a round. The first is empty, since that is the original. */
  readonly maps: readonly ValueMap[];
  /** The block that goes back to the header. */
  readonly latch: BasicBlock;
  /** The header of the loop that does the iterations left over, if there is one. */
  readonly remainder: BasicBlock | undefined;
}

/** Makes each copy of a constant step count from the phi, so that no iteration of a round waits for the one before. */
function shortenSteps({ carried }: Body, maps: readonly ValueMap[]): void {
  for (const { phi, next } of carried) {
    if (!(next instanceof Instruction) || !["add", "sub", "getelementptr"].includes(next.opcode)) continue;
    const [base, step, ...others] = next.operands;
    if (base !== phi || !(step instanceof ConstantInt) || others.length > 0) continue;
    // While the whole step fits, it wraps only where one of its parts did, so the flags hold.
    const whole = step.value * BigInt(maps.length);
    if (BigInt.asIntN(step.type.bitWidth, whole) !== whole) continue;
    maps.forEach((map, index) => {
      mapped(map, next).operands.set(0, phi);
      mapped(map, next).operands.set(1, llvm.ConstantInt.get(step.type, step.value * BigInt(index + 1)));
    });
  }
}

/** Chains `factor - 1` copies behind the body. Each keeps its exits. */
export function repeat(body: Body, factor: number, before: BasicBlock | undefined): Repeated {
  const { header, latch, carried } = body;
  const maps: ValueMap[] = [new Map()];
  while (maps.length < factor) maps.push(copyLoop(body, `.${maps.length}`, before, nextValues(body, maps.at(-1)!)));
  maps.forEach((map, index) => {
    redirect(mapped(map, latch), mapped(map, header), mapped(maps[(index + 1) % factor]!, header));
    if (index < factor - 1) terminatorOf(mapped(map, latch)).metadata.delete("llvm.loop");
  });
  const [last, values] = [mapped(maps.at(-1)!, latch), nextValues(body, maps.at(-1)!)];
  carried.forEach(({ phi }, index) => {
    phi.setIncomingValueFor(latch, values[index]!);
    phi.replaceIncomingBlock(latch, last);
  });
  shortenSteps(body, maps);
  return { maps, latch: last, remainder: undefined };
}

/** How many whole rounds of `factor` iterations there are. The trip count itself may not fit its type. */
function buildRounds(body: Body, exit: CountedExit, factor: number): Value {
  const narrow = buildCount(exit, body.preheader);
  const builder = Builder.before(terminatorOf(body.preheader));
  const count = factor < 2 ** narrow.type.scalarSizeInBits ? narrow : builder.zext(narrow, narrow.context.types.i32);
  const number = (value: number): llvm.Constant => llvm.ConstantInt.get(count.type, value);
  const isPower = (factor & (factor - 1)) === 0;
  const whole = isPower ? builder.lshr(count, number(Math.log2(factor))) : builder.udiv(count, number(factor));
  // The iteration that leaves is a whole one only if it leaves at the latch.
  if (exit.block !== body.latch) return whole;
  const rest = isPower ? builder.and(count, number(factor - 1)) : builder.urem(count, number(factor));
  return builder.add(whole, builder.zext(builder.icmp("eq", rest, number(factor - 1)), count.type), { name: "rounds" });
}

/** Repeats the body without the test of `exit`, for as many whole rounds as there are. A copy of the loop does the rest. */
export function repeatWithRemainder(body: Body, exit: CountedExit, factor: number): Repeated {
  const { function: fn, header, preheader, carried } = body;
  const rounds = buildRounds(body, exit, factor);
  const number = (value: number): llvm.Constant => llvm.ConstantInt.get(rounds.type, value);
  const before = blockAfter(body);
  const [tail, middle, entry] = [".next", ".done", ".rest.preheader"].map((suffix) =>
    fn.blocks.add(derivedName(header, suffix), { before }),
  ) as [BasicBlock, BasicBlock, BasicBlock];
  const rest = copyLoop(body, ".rest", before);
  terminatorOf(mapped(rest, exit.block)).metadata.delete("prof");
  const { maps, latch } = repeat(body, factor, tail);
  const jump = terminatorOf(latch);
  const id = jump.metadata.get("llvm.loop");
  jump.metadata.delete("llvm.loop");
  const builder = Builder.before(jump);

  // The test at the last latch tells whether anything is left, so it is made once, after the rounds.
  const leavesAtLatch = exit.block === body.latch;
  if (leavesAtLatch) {
    const test = jump.operands.get(0);
    const targets = jump.successors.map((to) => (to === header ? entry : to));
    builder.br(tail);
    const branch = builder.positionAtEnd(middle).condBr(test, targets[0]!, targets[1]!);
    jump.erase();
    if (test instanceof CmpInst && test.hasNUses(1)) test.moveBefore(branch);
    for (const phi of exit.target.phis) phi.replaceIncomingBlock(latch, middle);
  } else {
    redirect(latch, header, tail);
    builder.positionAtEnd(middle).br(entry);
  }

  builder.positionAtEnd(entry).br(mapped(rest, header));
  for (const { phi, start } of carried.toReversed()) {
    const entries = [
      [start, preheader],
      [phi.incomingValueFor(latch)!, middle],
    ] as const;
    const resumed = atStart(entry).phi(phi.type, entries, { name: derivedName(phi, ".resume") });
    mapped(rest, phi).setIncomingValueFor(preheader, resumed);
    mapped(rest, phi).replaceIncomingBlock(preheader, entry);
    phi.replaceIncomingBlock(latch, tail);
  }

  const left = atStart(header).phi(rounds.type, [[rounds, preheader]], { name: "left" });
  const fewer = builder.positionAtEnd(tail).sub(left, number(1), { name: "left.next", nuw: true });
  left.addIncoming(fewer, tail);
  const backedge = builder.condBr(builder.isNotNull(fewer), header, middle);
  if (id) backedge.metadata.set("llvm.loop", id);
  const start = terminatorOf(preheader);
  builder.positionBefore(start).condBr(builder.isNotNull(rounds), header, entry);
  start.erase();
  for (const map of leavesAtLatch ? maps.slice(0, -1) : maps) dropTest(exit, map);
  return { maps, latch: tail, remainder: mapped(rest, header) };
}

/** The one iteration of a round that can leave at `exit`, if it is always the same. */
export function leavingIteration(loop: Loop, body: Body, exit: CountedExit, factor: number): number | undefined {
  if (exit.constant !== undefined) return Number(exit.constant % BigInt(factor));
  const isMultiple =
    loop.exitingBlocks.length === 1 && scalarEvolution(body.function).tripMultiple(loop) % factor === 0;
  return isMultiple ? factor - 1 : undefined;
}

/** Says in the hints that what `family` asks for has been done, and simplifies the loops. Gives the remainder. */
export function finish(loop: Loop, { latch, remainder: header }: Repeated, family: string): Loop | undefined {
  const remainder = header && loopInfo(loop.function).loopOf(header);
  for (const block of [latch, ...(remainder?.latches ?? [])]) {
    const changes = { [`${family}.disable`]: [], "llvm.loop.estimated_trip_count": undefined };
    changeHints([terminatorOf(block)], changes, (name) => name.startsWith(`${family}.`));
  }
  mergeChains(loop);
  if (remainder) simplify(remainder);
  simplify(loop);
  return remainder;
}

function unrollFully(loop: Loop, body: Body): void {
  const most =
    scalarEvolution(body.function).maxBackedgeCount(loop) ?? refuse("the loop's trip count has no known bound");
  const exit = countedExit(loop, body);
  const maps = peel(body, Number(most) + 1);
  const copies = maps.flatMap((map) => body.blocks.map((block) => mapped(map, block)));
  if (exit?.constant !== undefined) {
    maps.forEach((map, index) => {
      if (index < exit.constant!) dropTest(exit, map);
      else decide(mapped(map, exit.block), exit.target);
    });
  }
  const last = mapped(maps.at(-1)!, body.latch);
  const onward = new Set(last.successors.filter((to) => to !== body.header));
  if (last.successors.includes(body.header)) {
    if (onward.size < 2 && last.terminator!.opcode === "br") decide(last, [...onward][0]);
    else {
      const never = body.function.blocks.add("never", { after: last });
      Builder.atEnd(never).unreachable();
      redirect(last, body.header, never);
    }
  }
  const inside = new Set(copies);
  const reached = new Set(reversePostorder([copies[0]!], (block) => inside.has(block)));
  eraseBlocks([...body.blocks, ...copies.filter((block) => !reached.has(block))]);
  for (const block of reached) mergeUp(block);
}

/** How a loop is unrolled. */
export interface UnrollOptions {
  /** False keeps the exit tests in every copy, rather than making a loop for the iterations left over. */
  remainder?: boolean;
}

/**
 * Makes each round of a loop do `factor` iterations, and leaves it simplified. Where an exit can be counted, it is tested
 * once a round, and a `remainder` loop does what is left over, unless the count is such that none is needed. Other exits
 * stay in each copy. With `"full"` the loop goes, and a copy stands for each iteration that it can have.
 */
export function unrollLoop(
  loop: Loop,
  factor: number | "full",
  options?: UnrollOptions,
): Outcome<{ readonly remainder: Loop | undefined }> {
  const sandbox = checkLoop(loop);
  if (factor !== "full") checkInteger(factor, "the factor", 1);
  const { remainder = true } = checkOptions(options, ["remainder"]);
  checkBoolean(remainder, "the option remainder");
  return attempt(sandbox, () => {
    const body = bodyOf(loop);
    if (factor === "full") unrollFully(loop, body);
    if (factor === "full" || factor === 1) return { remainder: undefined };
    checkCopyable(body, factor);
    const exit = countedExit(loop, body);
    const leaving = exit && leavingIteration(loop, body, exit, factor);
    if (exit && leaving === undefined && remainder)
      return { remainder: finish(loop, repeatWithRemainder(body, exit, factor), "llvm.loop.unroll") };
    const repeated = repeat(body, factor, blockAfter(body));
    if (leaving !== undefined) repeated.maps.forEach((map, index) => index !== leaving && dropTest(exit!, map));
    return { remainder: finish(loop, repeated, "llvm.loop.unroll") };
  });
}
