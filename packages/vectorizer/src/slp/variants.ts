// Finds the cheapest way to build one slice: an attempt, and then others that each change one of its decisions.
import type * as sbx from "@llvm-ts/sandbox-ir";
import type { Options } from "../options.js";
import type { Listing } from "./listing.js";
import { Choices, type Decision, type Plan } from "./pack/choices.js";
import { Packer, type Strategy } from "./pack/packer.js";
import type { Workspace } from "./pack/workspace.js";
import type { Attempt } from "../results.js";
import { delayOf, type Stretch, touchedBy } from "./price/delay.js";
import type { Seed } from "./seeds/seed.js";
import { type Stash, tryOut } from "./trial.js";

/** How the slices of a seed are searched. */
export interface Settings {
  readonly budget: number;
  readonly judge: Options["judge"];
  readonly strategies: readonly Strategy[];
  /** Present if attempts are to keep their code. */
  readonly listing: Listing | undefined;
  /** Present if attempts are to be priced with their delays. */
  readonly stretches: ReadonlyMap<sbx.BasicBlock, Stretch> | undefined;
}

/** One way to build a slice, priced and stashed. */
export interface Variant {
  readonly plan: Plan;
  /** With its delay, if that is priced. */
  readonly cost: number;
  /** How much of the cost only moves lanes about. */
  readonly waste: number;
  /** The scalars that went into or out of a vector one by one. */
  readonly moved: readonly sbx.Value[];
  readonly decisions: readonly Decision[];
  readonly stash: Stash;
  readonly attempt: Attempt;
}

/** Builds a slice by a plan, prices the result and takes it back. LLVM is asked only if the estimate is below `toBeat`. */
function build(
  space: Workspace,
  seed: Seed,
  slice: readonly sbx.Instruction[],
  { strategies, listing, stretches }: Settings,
  plan: Plan,
  label: string,
  toBeat: number,
): Variant {
  const packer = new Packer(space, new Choices(plan), strategies);
  let code: string | undefined;
  let touched: Stretch[] = [];
  const delayNow = (): number => touched.reduce((sum, stretch) => sum + delayOf(stretch, space.costs), 0);
  let delay = 0;
  const { result: cost, stash } = tryOut(space, (checkpoint) => {
    seed.rewrite(slice, packer);
    code = listing?.changes(checkpoint);
    if (!(packer.tally < toBeat)) return packer.tally;
    const cost = space.costs.ofCheckpoint(checkpoint);
    if (stretches && cost < 0) touched = touchedBy(checkpoint, stretches);
    delay = delayNow();
    return cost;
  });
  delay -= delayNow();
  const reason =
    cost >= 0
      ? "it is no cheaper than the scalars"
      : cost + delay >= 0
        ? "it is cheaper by the cost model, but would wait longer for stores, shuffles or an earlier iteration"
        : "another way is as cheap or cheaper";
  const attempt: Attempt = Number.isFinite(cost)
    ? { label, cost, ...(delay !== 0 && { delay }), verdict: "reverted", reason, children: [] }
    : { label, verdict: "illegal", reason: "the target cannot do it", children: [] };
  if (code) attempt.code = code;
  const decisions = [...packer.choices.decisions.values()];
  return {
    plan,
    cost: (attempt.cost ?? Infinity) + delay,
    waste: packer.waste + Math.max(0, cost - packer.tally) + Math.max(0, delay),
    moved: packer.moved,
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
  settings: Settings,
  start: Plan = new Map(),
): { best: Variant; attempts: Attempt[] } {
  const { budget } = settings;
  let best = build(space, seed, slice, settings, start, "first choices", 0);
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
    const variant = build(
      space,
      seed,
      slice,
      settings,
      plan,
      `${change.subject}: ${change.option}`,
      settings.stretches ? 0 : Math.min(0, best.cost),
    );
    attempts.push(variant.attempt);
    if (variant.cost < best.cost) {
      if (variant.cost < 0) failures = -1;
      best = variant;
    }
  }
  return { best, attempts };
}
