// Interchange. No block moves: the two loops exchange their inductions and their counts. The last iteration is the same
// in both orders, so whatever is used after the nest stays right.
import * as llvm from "@llvm-ts/llvm-core";
import { carriedValues, effectsOf, type Induction, type Loop, type Reduction } from "../../analysis/index.js";
import { scalarEvolution, type Scev } from "../../analysis/index.js";
import { type BasicBlock, Builder, Instruction, PHINode, type Value } from "../../index.js";
import { sweep } from "../dead.js";
import { attempt, type Outcome, refuse } from "../outcome.js";
import { moveRecords, moveRun } from "../records.js";
import { atStart, derivedName, firstNonPhi, replaceAndErase, terminatorOf } from "../values.js";
import type { Body } from "./copy.js";
import { buildCount, type CountedExit } from "./counted.js";
import { forgetParallelism } from "./hints.js";
import { checksWanted, goesBackInInner, type Nest, nestOf, type NestOptions } from "./nest.js";
import { checkLoop, simplify } from "./simplify.js";

/** An induction whose start and step have been built ahead of the nest. */
interface Sequence {
  readonly phi: PHINode;
  readonly start: Value;
  readonly step: Value;
}

function workOf(block: BasicBlock): Instruction[] {
  return block.instructions.filter((inst) => !inst.isTerminator && !(inst instanceof PHINode));
}

function checkPerfect({ outer, inner, innerExit, dependences }: Nest): void {
  if (inner.preheader !== outer.header || innerExit.target !== outer.latch)
    refuse("the outer loop has branches of its own", terminatorOf(outer.header));
  const extra = [
    ...workOf(outer.header).filter((inst) => effectsOf(inst).writes),
    ...workOf(outer.latch).filter(
      (inst) => effectsOf(inst).reads || effectsOf(inst).writes || !effectsOf(inst).speculatable,
    ),
  ];
  if (extra.length > 0) refuse("the outer loop has effects outside the inner loop", ...extra);
  for (const dependence of dependences) {
    const { source, sink, carrier } = dependence;
    const isInner = inner.inside.has(source.parent) && inner.inside.has(sink.parent);
    if (!isInner || (carrier?.header === outer.header && goesBackInInner(dependence)))
      refuse("the interchange would turn a dependence round", source, sink);
  }
}

/** The outer loop's phi, if a reduction in any order runs through both loops and nothing else in the nest sees it. */
function outerPhiOf({ outer, inner }: Nest, reduction: Reduction): PHINode | undefined {
  const { kind, ordered, start, next, phi, chain } = reduction;
  const carried = outer.carried.find((each) => each.phi === start);
  if (!carried || ordered || kind === "any-of" || kind === "find-last" || kind === "index") return undefined;
  const isIn = ({ inside }: Body, user: Value): boolean => inside.has((user as Instruction).parent);
  const results = [phi, ...chain].flatMap((inst) => inst.users.filter((user) => !isIn(inner, user)));
  const [result] = results;
  const isPrivate = results.length === 1 && result === carried.next && result.operands.get(0) === next;
  return isPrivate && result.users.filter((user) => isIn(outer, user)).length === 1 && start.hasNUses(1)
    ? carried.phi
    : undefined;
}

/** The inductions of the outer loop and of the inner. Every other phi must be part of a reduction through both. */
function inductionsOf(loop: Loop, nest: Nest): [Induction[], Induction[], Reduction[]] {
  const evolution = scalarEvolution(loop.function);
  const isFixed = (induction: Induction): boolean =>
    induction.kind !== "float" &&
    evolution.isInvariant(induction.start, loop) &&
    evolution.isInvariant(induction.step, loop);
  const [outer, inner] = [carriedValues(loop), carriedValues(nest.innerLoop)];
  const reductions = inner.reductions.filter((reduction) => outerPhiOf(nest, reduction));
  const inductions = [outer.inductions.filter(isFixed), inner.inductions.filter(isFixed)] as const;
  const known = new Set([
    ...inductions.flat().map(({ phi }) => phi),
    ...reductions.flatMap((reduction) => [reduction.phi, outerPhiOf(nest, reduction)]),
  ]);
  const others = [...nest.outer.carried, ...nest.inner.carried].map(({ phi }) => phi).filter((phi) => !known.has(phi));
  if (others.length > 0)
    refuse("a value is carried that is neither an induction of one loop nor a reduction over both", ...others);
  return [...inductions, reductions];
}

/** Makes `body` count the iterations that another loop had, and step through its inductions. Gives the new phis. */
function takeOver(body: Body, exit: CountedExit, count: Value, sequences: readonly Sequence[]): PHINode[] {
  const { header, preheader, latch } = body;
  const old = terminatorOf(latch);
  const builder = Builder.before(old);
  const phis = sequences.map(({ phi: like, start, step }) => {
    const phi = atStart(header).phi(like.type, [[start, preheader]], { name: like.name });
    const name = derivedName(like, ".next");
    phi.addIncoming(
      like.type.isPointer()
        ? builder.gep(like.context.types.i8, phi, [step], { name })
        : builder.add(phi, step, { name }),
      latch,
    );
    return phi;
  });
  const left = atStart(header).phi(count.type, [[count, preheader]], { name: "left" });
  left.addIncoming(builder.sub(left, llvm.ConstantInt.get(count.type, 1), { name: "left.next" }), latch);
  builder.condBr(builder.isNotNull(left), header, exit.target);
  old.erase();
  return phis;
}

function interchange(loop: Loop, nest: Nest): void {
  const { outer, inner, outerExit, innerExit } = nest;
  const evolution = scalarEvolution(loop.function);
  const [ofOuter, ofInner, reductions] = inductionsOf(loop, nest);
  const place = terminatorOf(outer.preheader);
  const plans = [ofOuter, ofInner].map((inductions) =>
    inductions.map(({ phi, start, step }) => ({ phi, start: evolution.of(start), step: step as Scev })),
  );
  const needs = [innerExit.count, ...plans.flat().flatMap(({ start, step }) => [start, step])];
  if (!needs.every((need) => evolution.canExpand(need, place)))
    refuse("the inner loop's bounds cannot be computed ahead of the nest");
  const build = (expression: Scev): Value => evolution.expand(expression, Builder.before(place));
  const [slow, fast] = plans.map((plan) =>
    plan.map(({ phi, start, step }) => ({ phi, start: build(start), step: build(step) })),
  );
  const [outerCount, innerCount] = [buildCount(outerExit, outer.preheader), buildCount(innerExit, outer.preheader)];

  const jumps = [terminatorOf(outer.latch), terminatorOf(inner.latch)];
  const ids = jumps.map((jump) => jump.metadata.get("llvm.loop"));
  const unused = [...jumps.map((jump) => jump.operands.get(0)), ...[...ofOuter, ...ofInner].map(({ next }) => next)];
  const first = firstNonPhi(inner.header)!;
  moveRun(workOf(outer.header), inner.header, first);
  moveRecords(terminatorOf(outer.header), first);
  const phis = [...takeOver(inner, innerExit, outerCount, slow!), ...takeOver(outer, outerExit, innerCount, fast!)];
  [...slow!, ...fast!].forEach(({ phi }, index) => replaceAndErase(phi, phis[index]!));
  for (const inst of reductions.flatMap(({ chain }) => chain)) if (inst.type.isIntOrIntVector()) inst.dropFlags();
  // Hints were written for an induction, so they go with it.
  [inner, outer].forEach(({ latch }, index) => ids[index] && terminatorOf(latch).metadata.set("llvm.loop", ids[index]));
  for (const { latch } of [inner, outer]) forgetParallelism(terminatorOf(latch));
  sweep(unused.filter((value) => value instanceof Instruction));
  simplify(loop);
}

/**
 * Exchanges a loop with the one loop inside it. Each `Loop` keeps its header, so `loop` is still the outer one, and now
 * counts what the inner did. `fallbacks` are copies of the old nest, which run where a guard or a run-time check fails.
 */
export function interchangeLoops(loop: Loop, options?: NestOptions): Outcome<{ readonly fallbacks: Loop[] }> {
  const sandbox = checkLoop(loop);
  const checks = checksWanted(options);
  return attempt(sandbox, () => {
    const nest = nestOf(loop, checks);
    checkPerfect(nest);
    interchange(loop, nest);
    return { fallbacks: nest.fallbacks };
  });
}
