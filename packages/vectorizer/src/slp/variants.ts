// Finds the cheapest way to build one slice: an attempt, and then others that each change one of its decisions.
import type * as sbx from "@llvm-ts/sandbox-ir";
import { Choices, type Decision, type Plan } from "./pack/choices.js";
import { Packer } from "./pack/packer.js";
import type { Workspace } from "./pack/workspace.js";
import type { Attempt } from "../results.js";
import type { Seed } from "./seeds/seed.js";
import { STRATEGIES } from "./strategies/index.js";
import { type Stash, tryOut } from "./trial.js";

/** One way to build a slice, priced and stashed. */
export interface Variant {
  readonly plan: Plan;
  readonly cost: number;
  /** How much of the cost only moves lanes about. */
  readonly waste: number;
  readonly decisions: readonly Decision[];
  readonly stash: Stash;
  readonly attempt: Attempt;
}

/** Builds a slice by a plan, prices the result and takes it back. LLVM is asked only if the estimate is below `toBeat`. */
function build(
  space: Workspace,
  seed: Seed,
  slice: readonly sbx.Instruction[],
  plan: Plan,
  label: string,
  toBeat: number,
): Variant {
  const packer = new Packer(space, new Choices(plan), STRATEGIES);
  const { result: cost, stash } = tryOut(space, (checkpoint) => {
    seed.rewrite(slice, packer);
    return packer.tally < toBeat ? space.costs.ofCheckpoint(checkpoint) : packer.tally;
  });
  const attempt: Attempt = Number.isFinite(cost)
    ? {
        label,
        cost,
        verdict: "reverted",
        reason: cost < 0 ? "another way is as cheap or cheaper" : "it is no cheaper than the scalars",
        children: [],
      }
    : { label, verdict: "illegal", reason: "the target cannot do it", children: [] };
  const decisions = [...packer.choices.decisions.values()];
  return {
    plan,
    cost: attempt.cost ?? Infinity,
    waste: packer.waste + Math.max(0, cost - packer.tally),
    decisions,
    stash,
    attempt,
  };
}

/** Climbs from a plan for as long as the budget lasts and something may still be gained. */
export function bestVariant(
  space: Workspace,
  seed: Seed,
  slice: readonly sbx.Instruction[],
  budget: number,
  start: Plan = new Map(),
): { best: Variant; attempts: Attempt[] } {
  let best = build(space, seed, slice, start, "first choices", 0);
  const attempts = [best.attempt];
  const tried = new Set<string>();
  for (let failures = 0; attempts.length < budget && failures < budget / (best.cost < 0 ? 3 : 6); failures++) {
    const needed = Math.max(1, best.cost + 1);
    const [change] = best.decisions
      .filter(({ promise }) => promise > needed)

      .sort((a, b) => b.promise - a.promise)
      .flatMap(({ key, subject, others }) =>
        others.filter((option) => !tried.has(`${key} ${option}`)).map((option) => ({ key, subject, option })),
      );
    if (!change) break;
    tried.add(`${change.key} ${change.option}`);
    const plan = new Map(best.plan).set(change.key, change.option);
    const variant = build(space, seed, slice, plan, `${change.subject}: ${change.option}`, Math.min(0, best.cost));
    attempts.push(variant.attempt);
    if (variant.cost < best.cost) {
      if (variant.cost < 0) failures = -1;
      best = variant;
    }
  }
  return { best, attempts };
}
