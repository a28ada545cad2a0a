// The search in straight-line code: every seed of a function in turn, inside one checkpoint.
//
// No attempt changes control flow, and the function is right after every edit. An attempt is kept only if its price is
// lower, so a strategy or a seed has to be right but need not be wise.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { CostModel, dominatorTree } from "@llvm-ts/sandbox-ir/analysis";
import { checkModule, checkOptions, DEFAULT_BUDGET, type Options } from "../options.js";
import { placeOf } from "../place.js";
import { concede, type FunctionResult, type SeedResult } from "../results.js";
import { Listing } from "./listing.js";
import { Estimates } from "./pack/estimate.js";
import { Workspace } from "./pack/workspace.js";
import { checkedFinder, checkedStrategy } from "./plugins.js";
import { type Price, priceOf, stretchesOf, touchedBy } from "./price/delay.js";
import { SEED_FINDERS } from "./seeds/index.js";
import type { Seed } from "./seeds/seed.js";
import { SliceSearch } from "./slices.js";
import { STRATEGIES } from "./strategies/index.js";
import type { Settings } from "./variants.js";

/** Vectorizes the straight-line code of each defined function, in place. If it throws, the module is as it was. */
export function vectorizeModule(module: llvm.Module, options: Options = {}): FunctionResult[] {
  checkOptions(options);
  checkModule(module);
  using sandbox = new sbx.Sandbox(module);
  const search = new FunctionSearch(sandbox, options);
  const defined = sandbox.functions.filter((fn) => !fn.isDeclaration);
  // One question to LLVM for all the scalar code is far quicker than one for each function.
  const costs = search.costs.ofEach(defined.flatMap((fn) => [...fn.instructions]));
  let next = 0;
  return searchModule(sandbox, options, (fn) => {
    const own = costs.slice(next, (next += fn.instructions.length));
    return search.run(
      fn,
      own.reduce((sum, each) => sum + each, 0),
    );
  });
}

/** Vectorizes the straight-line code of one function. Inside an open checkpoint, the edits stay pending there. */
export function vectorizeFunction(sandbox: sbx.Sandbox, fn: sbx.Function, options: Options = {}): FunctionResult {
  checkOptions(options);
  if (!(fn instanceof sbx.Function) || fn.sandbox !== sandbox) {
    throw new llvm.UsageError("vectorizeFunction needs a Sandbox and one of its own functions.");
  }
  const search = new FunctionSearch(sandbox, options);
  return search.run(fn, search.costs.sum(fn.instructions));
}

/** Calls `each` on the defined functions, in a checkpoint that is accepted at the end. */
export function searchModule(
  sandbox: sbx.Sandbox,
  options: Options,
  each: (fn: sbx.Function, index: number) => FunctionResult,
): FunctionResult[] {
  const defined = sandbox.functions.filter((fn) => !fn.isDeclaration);
  using checkpoint = sandbox.checkpoint();
  const results = defined.map((fn, index) => {
    const result = each(fn, index);
    options.onFunction?.(result);
    return result;
  });
  checkpoint.accept();
  return results;
}

/** Functions with one of these ask to be left alone, or watch each access, or must not use vector registers. */
export const KEEP_SCALAR = [
  "optnone",
  "noimplicitfloat",
  "strictfp",
  "sanitize_address",
  "sanitize_hwaddress",
  "sanitize_thread",
];

/** The share of a saving that may go to delays before the function is searched again. */
const TOLERATED_DELAY = 0.2;

/** One search of a whole function, with the change in price. It has no patch if it changed nothing. */
interface Pass extends Price {
  readonly result: FunctionResult;
  readonly patch?: sbx.Patch;
}

/** What the searches in the functions of one sandbox share. */
export class FunctionSearch {
  readonly costs: CostModel;
  readonly #estimates = new Map<string, Estimates>();

  constructor(
    readonly sandbox: sbx.Sandbox,
    readonly options: Options,
    /** Built-in seeds with fewer lanes are passed over. */
    readonly minLanes: number = 0,
  ) {
    this.costs = new CostModel(sandbox, { cpu: options.cpu });
  }

  /** Searches the blocks that `isOpen` picks. */
  run(fn: sbx.Function, costBefore: number, isOpen: (block: sbx.BasicBlock) => boolean = () => true): FunctionResult {
    const untouched: FunctionResult = { name: fn.name, costBefore, costAfter: costBefore, changed: false, seeds: [] };
    const skipped = KEEP_SCALAR.find((name) => fn.attributes.has(name));
    if (skipped) return { ...untouched, skipped };
    if (fn.isDeclaration) return untouched;

    const blocks = fn.blocks.filter((block) => dominatorTree(fn).isReachable(block) && isOpen(block));
    // The first search goes by cost alone, since a stall that one seed causes is often cured by the next. Only if
    // delays eat into the saving does a second one price them in every attempt.
    let best = this.#searchAll(fn, untouched, blocks, undefined);
    if (best.delay > TOLERATED_DELAY * -best.cost) {
      const careful = this.#searchAll(fn, untouched, blocks, stretchesOf(fn));
      if (careful.cost + careful.delay < best.cost + best.delay) best = careful;
    }
    const { result, patch, cost, delay } = best;
    if (!patch) return result;
    if (cost + delay >= 0)
      return concede(result, "with its delays, and how often each part runs, the function is no faster");
    using checkpoint = this.sandbox.checkpoint();
    this.sandbox.apply(patch);
    checkpoint.accept();
    return result;
  }

  /** Searches every seed and stashes the edits. With `stretches`, each attempt is priced with its delay. */
  #searchAll(
    fn: sbx.Function,
    untouched: FunctionResult,
    blocks: readonly sbx.BasicBlock[],
    stretches: Settings["stretches"],
  ): Pass {
    const result: FunctionResult = { ...untouched, seeds: [] };
    const space = new Workspace(this.sandbox, fn, this.#estimatesFor(fn));
    let listing: Listing | undefined;
    using checkpoint = this.sandbox.checkpoint();
    for (const find of [...(this.options.seeds ?? []).map(checkedFinder), ...SEED_FINDERS]) {
      for (const block of blocks) {
        for (const seed of find(block, space)) {
          if ((seed.laneCount ?? seed.roots.length) < this.minLanes && SEED_FINDERS.includes(find)) continue;
          if (this.options.keepCode) listing ??= new Listing(fn);
          const found = this.#search(space, seed, listing, stretches);
          result.seeds.push(found);
          result.costAfter -= found.saving;
          result.changed ||= found.reason === undefined;
        }
      }
    }
    if (!result.changed) return { result, cost: 0, delay: 0 };
    // A judge has the last word.
    if (this.options.judge) return { result, patch: checkpoint.stash(), cost: -Infinity, delay: 0 };
    const touched = touchedBy(checkpoint, stretches ?? stretchesOf(fn));
    const after = priceOf(touched, this.costs);
    const patch = checkpoint.stash();
    const before = priceOf(touched, this.costs);
    // Something that the target cannot do makes both sums infinite.
    const cost = after.cost - before.cost || -result.seeds.reduce((sum, seed) => sum + seed.saving, 0);
    return { result, patch, cost, delay: after.delay - before.delay };
  }

  #search(space: Workspace, seed: Seed, listing: Listing | undefined, stretches: Settings["stretches"]): SeedResult {
    const { budget = DEFAULT_BUDGET, judge, onSeed, strategies: own = [] } = this.options;
    const { kind, description, roots } = seed;
    const block = roots[0]!.parent.name;
    const location = placeOf((roots.find((root) => root.debugLocation?.line) ?? roots[0]!).debugLocation);
    onSeed?.(space.fn);
    const strategies = [...own.map(checkedStrategy), ...STRATEGIES];
    const search = new SliceSearch(space, seed, { budget, judge, strategies, listing, stretches });
    const attempts = search.run();
    const kept = attempts.filter(({ verdict }) => verdict === "accepted");
    const saving = kept.reduce((sum, { cost }) => sum - cost!, 0);
    const result: SeedResult = { kind, description, block, ...(location && { location }), saving, attempts };
    if (kept.length > 0) return result;

    const { reason, advice, instructions = [] } = search.firstFault!;
    const culprits = [...new Set(instructions)].filter((value) => value instanceof sbx.Instruction && value.isAlive);
    return {
      ...result,
      reason,
      ...(advice && { advice }),
      ...(listing && { culprits: (culprits as sbx.Instruction[]).map((inst) => listing.culprit(inst)) }),
    };
  }

  /** Estimates depend on the target that a function is compiled for, which its attributes choose. */
  #estimatesFor(fn: sbx.Function): Estimates {
    const target = fn.attributes
      .filter(({ name }) => /target|tune|vector-width|soft-float|vscale|size$/.test(name))
      .join();
    return this.#estimates.get(target) ?? this.#estimates.set(target, new Estimates(this.costs)).get(target)!;
  }
}
