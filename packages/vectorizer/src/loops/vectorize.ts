// Vectorizes the loops of a module. `plan/` proves what is legal, `build/` makes the code, and `search/` finds out by
// building and pricing which form is the fastest. A loop for which none wins is never edited outside a checkpoint that
// is taken back, so it stays exactly as it was.
import type * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { baseObject, CostModel, type Loop, loopInfo } from "@llvm-ts/sandbox-ir/analysis";
import { DEFAULT_BUDGET, type Options } from "../options.js";
import { KEEP_SCALAR } from "../slp/vectorize.js";
import { countOf } from "./build/bundle.js";
import { allows, buildStages } from "./build/stages.js";
import { planLoop } from "./plan/plan.js";
import { orRefusal, Refusal } from "./refusal.js";
import { type LoopResult, resultOf } from "./results.js";
import { type Decision, decide, type Offer, openLoopsOf, simplifyNest } from "./search/decide.js";
import { markFinished } from "./search/hints.js";
import { Pricer, targetOf } from "./search/price.js";
import { isUnsafeForLLVM } from "./search/rival.js";

/** The options of the search, and whether LLVM's vectorizers are left out of it. */
export type LoopOptions = Options & { own?: boolean | undefined };

/** Gives the results of each function by its name, which LLVM's simplification has given to all. */
export function vectorizeLoops(module: llvm.Module, options: LoopOptions): Map<string, LoopResult[]> {
  using sandbox = new sbx.Sandbox(module);
  const costs = new CostModel(sandbox, { cpu: options.cpu });
  const wanted = sandbox.functions.filter(
    (fn) => !fn.isDeclaration && !KEEP_SCALAR.some((name) => fn.attributes.has(name)),
  );
  const results = new Map(wanted.map((fn) => [fn.name, vectorizeLoopsOf(fn, costs, options)]));
  if (options.own) return results;
  const unsafe = wanted.flatMap((fn) => openLoopsOf(fn).filter(isUnsafeForLLVM));
  using checkpoint = sandbox.checkpoint();
  for (const loop of unsafe) markFinished(loop, true);
  checkpoint.accept();
  return results;
}

function vectorizeLoopsOf(fn: sbx.Function, costs: CostModel, options: LoopOptions): LoopResult[] {
  const loops = openLoopsOf(fn);
  if (loops.length === 0) return [];
  const { budget = DEFAULT_BUDGET, own = false, keepCode = false, judge } = options;
  const decisions = decide(loops, { pricer: new Pricer(costs, targetOf(fn, costs)), budget, own, keepCode });
  const results = decisions.map((decision) => resultOf(decision, keepCode));

  using checkpoint = fn.sandbox.checkpoint();
  decisions.forEach((decision: Decision, index) => {
    if (!decision.chosen) return;
    const result = results[index]!;
    using attempt = fn.sandbox.checkpoint();
    const refusal = orRefusal(() => apply(decision.loop, decision.chosen!));
    const baseline = (): llvm.Module => attempt.inspectBefore(() => fn.preview({ dependencies: "define" }));
    if (refusal) overturn(result, "illegal", refusal.message);
    else if (judge && !(judge({ fn, saving: result.saving, baseline }) > 0))
      overturn(result, "vetoed", "the judge found no gain");
    else attempt.accept();
  });
  if (!results.some(({ outcome }) => outcome === "vectorized")) return results;
  checkpoint.accept();
  // The rest of LLVM's pipeline merges no common expressions.
  fn.runPasses("early-cse");
  return results;
}

function overturn(result: LoopResult, verdict: "illegal" | "vetoed", reason: string): void {
  Object.assign(
    result.attempts.find((attempt) => attempt.verdict === "accepted")!,
    { verdict, reason },
  );
  Object.assign(result, { outcome: "scalar", saving: 0, reason, costAfter: result.costBefore });
}

/** Plans the loop again: its checks depend on the number of lanes, and an earlier loop may have changed its inputs. */
export function apply(loop: Loop, { stages, unitStrides }: Pick<Offer, "stages" | "unitStrides">): void {
  simplifyNest(loop);
  const plan = planLoop(loop, { lanes: Math.max(...stages.map(countOf)), unitStrides });
  if (!stages.every((stage) => allows(plan, stage))) throw new Refusal("its dependences do not allow this form");
  // Different arrays seldom overlap. Other checks fail often enough for the scalar loop to be worth unrolling.
  const mayFail = plan.checks.some(
    ({ kind, instructions }) =>
      kind === "stride" ||
      (kind !== "no-wrap" && new Set(instructions.map((inst) => baseObject((inst as sbx.LoadInst).pointer))).size < 2),
  );
  const built = buildStages(plan, stages);
  const info = loopInfo(loop.function);
  for (const { latches } of built) for (const latch of latches.values()) markFinished(info.loopOf(latch)!, false);
  markFinished(loop, mayFail);
}
