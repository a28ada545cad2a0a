// What unroll-and-jam and interchange ask of a loop and the one loop inside it.
import { checkBoolean, checkOptions } from "@llvm-ts/llvm-core/internal";
import { dominatorTree, effectsOf, expandChecks, type Loop, type LoopDependence } from "../../analysis/index.js";
import { loopDependences, scalarEvolution } from "../../analysis/index.js";
import { type BasicBlock, BranchInst, type Builder, Instruction, type Operand } from "../../index.js";
import { eraseBlocks } from "../dead.js";
import { refuse } from "../outcome.js";
import { reversePostorder } from "../values.js";
import { type Body, bodyOf, mergeChains } from "./copy.js";
import { type CountedExit, countedExit, decide } from "./counted.js";
import { version } from "./version.js";

/** What a transform of a nest may assume. */
export interface NestOptions {
  /** Lets run-time checks settle the dependences that are unknown. Where they fail, a copy of the old nest runs. */
  checks?: boolean;
}

/** Two counted loops that leave only at their latches. The inner one runs in each iteration of the outer, equally often. */
export interface Nest {
  readonly outer: Body;
  readonly inner: Body;
  readonly innerLoop: Loop;
  readonly outerExit: CountedExit;
  readonly innerExit: CountedExit;
  /** The outer loop's blocks that come after the inner loop. */
  readonly after: ReadonlySet<BasicBlock>;
  readonly dependences: readonly LoopDependence[];
  /** The copies of the old nest that run where a guard or a check fails. */
  readonly fallbacks: Loop[];
}

export function checksWanted(options: NestOptions | undefined): boolean {
  return checkBoolean(checkOptions(options, ["checks"]).checks ?? false, "the option checks");
}

function onlyChild(loop: Loop): Loop {
  const [inner, ...others] = loop.children;
  return inner && others.length === 0 ? inner : refuse("the loop must hold exactly one loop");
}

/** Compilers put a test of its count around a loop. If that is the same in every iteration, it is made once, outside. */
function hoistGuard(loop: Loop): Loop | undefined {
  const { latch, inside } = bodyOf(loop);
  const tree = dominatorTree(loop.function);
  let guarded = onlyChild(loop).header;
  if (tree.dominates(guarded, latch)) return undefined;
  while (!tree.dominates(tree.immediateDominator(guarded)!, latch)) guarded = tree.immediateDominator(guarded)!;
  const guard = tree.immediateDominator(guarded)!.terminator!;
  const condition = guard instanceof BranchInst && guard.successors.includes(guarded) && guard.condition;
  if (!condition || (condition instanceof Instruction && inside.has(condition.parent)))
    refuse("the inner loop does not run in every iteration of the outer", guard);
  const { slow } = version(loop, (builder: Builder): Operand => {
    const frozen = builder.freeze(condition);
    return guard.successors.get(0) === guarded ? frozen : builder.not(frozen);
  });
  const blocks = new Set(loop.blocks);
  decide(guard.parent, guarded);
  const reached = new Set(reversePostorder([loop.header], (block) => blocks.has(block)));
  eraseBlocks([...blocks].filter((block) => !reached.has(block)));
  return slow;
}

function exitAtLatch(loop: Loop, body: Body, which: string): CountedExit {
  const early = loop.exitingBlocks.filter((block) => block !== body.latch).map((block) => block.terminator!);
  if (early.length > 0) refuse(`the ${which} loop leaves elsewhere than at its latch`, ...early);
  return countedExit(loop, body) ?? refuse(`the ${which} loop's trip count is not known`, body.latch.terminator!);
}

/** Brings a nest into that form, or refuses. */
export function nestOf(loop: Loop, checks: boolean): Nest {
  const fallbacks: Loop[] = [];
  for (let slow = hoistGuard(loop); slow; slow = hoistGuard(loop)) fallbacks.push(slow);
  mergeChains(loop);
  const instructions = loop.blocks.flatMap((block) => block.instructions.toArray());
  const stops = instructions.filter((inst) => inst.opcode === "alloca" || effectsOf(inst).mayNotContinue);
  if (stops.length > 0) refuse("the nest allocates, or may not run to its end", ...stops);
  const found = loopDependences(loop, { checks });
  if (found.obstacles.length > 0) refuse("the nest uses memory in ways that are not analysed", ...found.obstacles);
  if (found.checks.length > 0) fallbacks.push(version(loop, (builder) => expandChecks(found.checks, builder)).slow);

  const innerLoop = onlyChild(loop);
  const [outer, inner] = [bodyOf(loop), bodyOf(innerLoop)];
  const [outerExit, innerExit] = [exitAtLatch(loop, outer, "outer"), exitAtLatch(innerLoop, inner, "inner")];
  if (!scalarEvolution(loop.function).isInvariant(innerExit.count, loop))
    refuse("the inner loop's trip count changes with the outer loop", inner.latch.terminator!);
  const tree = dominatorTree(loop.function);
  const after = new Set(outer.blocks.filter((block) => tree.dominates(innerExit.target, block)));
  return { outer, inner, innerLoop, outerExit, innerExit, after, dependences: found.dependences, fallbacks };
}

/** Whether the sink may be in an earlier iteration of the inner loop than the source, which are both in that loop. */
export function goesBackInInner({ directions }: LoopDependence): boolean {
  return !["<", "=", "<="].includes(directions[1]!);
}
