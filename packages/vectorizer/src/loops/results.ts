// What the search reports about a loop.
import * as llvm from "@llvm-ts/llvm-core";
import type { Loop } from "@llvm-ts/sandbox-ir/analysis";
import { placeOf } from "../place.js";
import type { Attempt, SeedResult } from "../results.js";
import { type ByCase, meanRatio } from "./search/counts.js";
import type { Decision } from "./search/decide.js";
import { describeStages } from "./search/shapes.js";

/** The search for one loop. Its costs are estimated cycles for one iteration, so an attempt's is the change in those. */
export interface LoopResult extends SeedResult {
  kind: "loop";
  /** 1 for an outermost loop. */
  depth: number;
  /**
   * Whether our form was kept, or the loop was left to `loop-vectorize` because that does as well, or neither.
   * A loop that we cannot vectorize is `"scalar"`, though LLVM still gets to try it.
   */
  outcome: "vectorized" | "llvm" | "scalar";
  /** Absent if nothing could be built. */
  costBefore?: number;
  costAfter?: number;
}

function heightOf(loop: Loop): number {
  return 1 + Math.max(0, ...loop.children.map(heightOf));
}

/** A front end puts the place of the loop's keyword among its hints. */
function locationOf(loop: Loop): llvm.DILocation | undefined {
  const latch = loop.latches[0]!.terminator!;
  const hinted = latch.metadata.get("llvm.loop")?.operands.find((hint) => hint instanceof llvm.DILocation);
  return (hinted as llvm.DILocation | undefined) ?? latch.debugLocation;
}

const round = (cycles: number): number => Math.round(cycles * 100) / 100;

/** Plain data for a decision. The function must be as it was before the search. */
export function resultOf(decision: Decision, keepCode: boolean): LoopResult {
  const { loop, refusal, offers, counts, scalar, rival, chosen } = decision;
  const location = placeOf(locationOf(loop));
  const height = heightOf(loop);
  const result: LoopResult = {
    kind: "loop",
    description: height > 1 ? `outer loop of a nest ${height} deep` : loop.parent ? "inner loop" : "loop",
    block: loop.header.name,
    depth: loop.depth,
    ...(location && { location }),
    outcome: chosen ? "vectorized" : rival?.lanes.length ? "llvm" : "scalar",
    saving: 0,
    attempts: [],
  };
  if (decision.isLeft) {
    const reason = "LLVM's loop-vectorize takes it, and we have no form for it that LLVM lacks";
    return {
      ...result,
      outcome: "llvm",
      reason,
      attempts: [{ label: "LLVM's loop-vectorize", verdict: "accepted", children: [] }],
    };
  }
  if (refusal) {
    const culprits = (keepCode ? refusal.culprits : [])
      .filter((inst) => inst.isAlive)
      .map((inst) => {
        const place = placeOf(inst.debugLocation);
        return { text: inst.toString().trim(), ...(place && { location: place }) };
      });
    return {
      ...result,
      reason: refusal.message,
      ...(refusal.advice && { advice: refusal.advice }),
      ...(culprits.length > 0 && { culprits }),
      attempts: [{ label: "any vector form", verdict: "illegal", reason: refusal.message, children: [] }],
    };
  }

  const costOf = (cycles: ByCase): number => meanRatio(cycles, counts!);
  const before = costOf(scalar!);
  const attemptOf = (
    label: string,
    { cycles, code }: { cycles: ByCase; code?: string | undefined },
    reason?: string,
  ): Attempt => ({
    label,
    cost: round(costOf(cycles) - before),
    verdict: reason ? "reverted" : "accepted",
    ...(reason && { reason }),
    ...(code && { code }),
    children: [],
  });
  result.attempts = offers.map((offer, index) =>
    attemptOf(
      describeStages(offer.stages) + (offer.unitStrides ? ", where the stride is 1" : ""),
      offer,
      offer === chosen ? undefined : index > 0 ? "another form is better" : decision.reason,
    ),
  );
  if (rival?.lanes.length) {
    const label = `LLVM's loop-vectorize: ${rival.lanes.join(", then ")} iterations at once`;
    result.attempts.push(attemptOf(label, rival, chosen && "ours is faster"));
  }
  const after = costOf(chosen?.cycles ?? (result.outcome === "llvm" ? rival!.cycles : scalar!));
  return {
    ...result,
    costBefore: round(before),
    costAfter: round(after),
    // A pragma can force a form that saves nothing, and a saving of 0 would say that none was kept.
    ...(chosen ? { saving: Math.max(0.01, round(before - after)) } : { reason: decision.reason! }),
  };
}
