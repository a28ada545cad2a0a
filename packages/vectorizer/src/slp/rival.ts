// Straight-line code within -O2 and -O3, where LLVM's slp-vectorizer is a candidate too.
import type * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { CostModel, loopInfo } from "@llvm-ts/sandbox-ir/analysis";
import { applyBest, loopHints } from "@llvm-ts/sandbox-ir/transform";
import type { Options } from "../options.js";
import { concede, type FunctionResult } from "../results.js";
import { priceOf, stretchesOf } from "./price/delay.js";
import { searchModule } from "./vectorize.js";

/** Ours has to be cheaper than the rival's by this share, since a price is only an estimate. */
const MARGIN = 0.03;

/**
 * Vectorizes the straight-line code of a module in place. `rival` is the pipeline of LLVM's vectorizer. With one, a
 * function keeps our vectors only if they beat the rival's, and the rival then takes whatever is still scalar.
 */
export function vectorizeStraightLine(module: llvm.Module, options: Options, rival?: string): FunctionResult[] {
  const results = search(module, options, rival);
  if (rival !== undefined) module.runPasses(rival);
  return results;
}

function search(module: llvm.Module, options: Options, rival: string | undefined): FunctionResult[] {
  using theirs = rival === undefined ? undefined : new Rival(module, rival, options);
  using sandbox = new sbx.Sandbox(module);
  return searchModule(sandbox, options, (search, fn, cost, index) => {
    // A loop vectorizer has made all that it could of these, and what it left scalar runs only a few times.
    const finished = new Set(
      loopInfo(fn).loops.flatMap((loop) => (loopHints(loop).has("llvm.loop.isvectorized") ? loop.blocks : [])),
    );
    let result!: FunctionResult;
    // The score is our price as a share of the rival's, which is asked for only where there is something to compare.
    const { best } = applyBest(
      sandbox,
      [search],
      () => {
        result = search.run(fn, cost, (block) => !finished.has(block));
        if (!result.changed) return undefined;
        return theirs ? timeOf(fn, search.costs) / theirs.timeOf(index) || 0 : 0;
      },
      { baseline: 1 - MARGIN },
    );
    return best || !result.changed
      ? result
      : concede(result, "LLVM's slp-vectorizer does about as well in this function, or better");
  });
}

/** A copy of a module that LLVM's vectorizer has been through. */
class Rival implements Disposable {
  readonly #copy: llvm.Module;
  readonly #sandbox: sbx.Sandbox;
  readonly #costs: CostModel;
  readonly #defined: sbx.Function[];

  constructor(module: llvm.Module, pipeline: string, { cpu }: Options) {
    this.#copy = module.clone();
    this.#copy.runPasses(pipeline);
    this.#sandbox = new sbx.Sandbox(this.#copy);
    this.#costs = new CostModel(this.#sandbox, { cpu });
    this.#defined = this.#sandbox.functions.filter((fn) => !fn.isDeclaration);
  }

  /** The price of the defined function with this index. */
  timeOf(index: number): number {
    return timeOf(this.#defined[index]!, this.#costs);
  }

  [Symbol.dispose](): void {
    this.#sandbox.dispose();
    this.#copy.dispose();
  }
}

function timeOf(fn: sbx.Function, costs: CostModel): number {
  const { cost, delay } = priceOf(stretchesOf(fn).values(), costs);
  return cost + delay;
}
