// Straight-line code within -O2 and -O3, where LLVM's slp-vectorizer is a candidate too.
import type * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { CostModel, loopInfo } from "@llvm-ts/sandbox-ir/analysis";
import { applyBest, loopHints } from "@llvm-ts/sandbox-ir/transform";
import type { Options } from "../options.js";
import { concede, type FunctionResult } from "../results.js";
import { priceOf, stretchesOf, touchedBy } from "./price/delay.js";
import { FunctionSearch, searchModule } from "./vectorize.js";

/** Ours has to be cheaper than the rival's by this share, since a price is only an estimate. */
const MARGIN = 0.03;
/** Smaller seeds are most of all seeds, and leave a search too little choice to beat the rival. */
const MIN_CONTESTED_LANES = 4;

/**
 * Vectorizes the straight-line code of a module in place. `rival` is the pipeline of LLVM's vectorizer. With one, a
 * function keeps our vectors only if they beat the rival's, and the rival then takes whatever is still scalar.
 * The costs in the results are those of the changed code alone, since pricing the rest would only take time.
 */
export function vectorizeStraightLine(module: llvm.Module, options: Options, rival?: string): FunctionResult[] {
  const results = search(module, options, rival);
  if (rival !== undefined) module.runPasses(rival);
  return results;
}

function search(module: llvm.Module, options: Options, rival: string | undefined): FunctionResult[] {
  using theirs = rival === undefined ? undefined : new Rival(module, rival, options);
  using sandbox = new sbx.Sandbox(module);
  const search = new FunctionSearch(sandbox, options, theirs ? MIN_CONTESTED_LANES : 0);
  return searchModule(sandbox, options, (fn, index) => {
    // A loop vectorizer has made all that it could of these, and what it left scalar runs only a few times.
    const finished = new Set(
      loopInfo(fn).loops.flatMap((loop) => (loopHints(loop).has("llvm.loop.isvectorized") ? loop.blocks : [])),
    );
    let result!: FunctionResult;
    const attempt = (_: unknown, checkpoint: sbx.Checkpoint): number | undefined => {
      result = search.run(fn, 0, (block) => !finished.has(block));
      if (!result.changed) return undefined;
      const touched = touchedBy(checkpoint, stretchesOf(fn)).flatMap(({ blocks }) => blocks);
      const cost = search.costs.sum(touched.flatMap((block) => [...block.instructions]));
      [result.costBefore, result.costAfter] = [cost - result.costAfter, cost];
      if (!theirs) return 0;
      // Neither vectorizer changes control flow, so blocks correspond by position. The rival gets the others anyway.
      const ours = new Set(touched);
      const isContested = fn.blocks.map((block) => ours.has(block));
      return timeOf(fn, isContested, search.costs) / timeOf(theirs.functions[index]!, isContested, theirs.costs) || 0;
    };
    const { best } = applyBest(sandbox, [search], attempt, { baseline: 1 - MARGIN });
    if (best || !result.changed) return result;
    return concede(result, "LLVM's slp-vectorizer does about as well in this function, or better");
  });
}

/** The price of the stretches that hold the blocks at some positions. */
function timeOf(fn: sbx.Function, isChosen: readonly boolean[], costs: CostModel): number {
  const stretches = stretchesOf(fn);
  const chosen = [...fn.blocks].flatMap((block, at) => (isChosen[at] && stretches.get(block)) || []);
  const { cost, delay } = priceOf(chosen, costs);
  return cost + delay;
}

/** A copy of a module that LLVM's vectorizer has been through. */
class Rival implements Disposable {
  readonly #copy: llvm.Module;
  readonly #sandbox: sbx.Sandbox;
  readonly costs: CostModel;
  /** The defined ones. */
  readonly functions: sbx.Function[];

  constructor(module: llvm.Module, pipeline: string, { cpu }: Options) {
    this.#copy = module.clone();
    this.#copy.runPasses(pipeline);
    this.#sandbox = new sbx.Sandbox(this.#copy);
    this.costs = new CostModel(this.#sandbox, { cpu });
    this.functions = this.#sandbox.functions.filter((fn) => !fn.isDeclaration);
  }

  [Symbol.dispose](): void {
    this.#sandbox.dispose();
    this.#copy.dispose();
  }
}
