// The whole middle end: LLVM's simplification, our searches, and the rest of LLVM's pipeline.
import type * as llvm from "@llvm-ts/llvm-core";
import { vectorizeLoops } from "./loops/vectorize.js";
import { BOOLEAN, checkModule, checkOptions, type Options } from "./options.js";
import { ANALYSES, stagesFor } from "./pipeline-passes.js";
import type { FunctionResult } from "./results.js";
import { vectorizeStraightLine } from "./slp/rival.js";

/** What `optimizeModule` takes beside the options of the search. */
export interface PipelineOptions extends Options {
  /** As in `-O2` and `-O3`, which is the default. */
  level?: 2 | 3 | undefined;
  /** Leaves out LLVM's `loop-vectorize` and `slp-vectorizer`. */
  own?: boolean | undefined;
}

/** Optimizes a front end's IR in place, as `default<O3>` would, but with our vectorizers. */
export function optimizeModule(module: llvm.Module, options: PipelineOptions = {}): FunctionResult[] {
  checkOptions(options, { level: ["2 or 3", (value) => value === 2 || value === 3], own: BOOLEAN });
  checkModule(module);
  const { level = 3, own = false, ...search } = options;
  const stages = stagesFor(module, level);
  module.runPasses(stages.simplify);
  const loops = vectorizeLoops(module, { ...search, own });
  module.runPasses(`${ANALYSES},function<eager-inv>(${own ? "" : "loop-vectorize,"}${stages.between})`);
  const rival = own ? undefined : `${ANALYSES},function<eager-inv>(slp-vectorizer)`;
  const onFunction = (result: FunctionResult): void => {
    const own = loops.get(result.name) ?? [];
    result.seeds.unshift(...own);
    result.changed ||= own.some(({ outcome }) => outcome === "vectorized");
    search.onFunction?.(result);
  };
  const results = vectorizeStraightLine(module, { ...search, onFunction }, rival);
  module.runPasses(stages.finish);
  return results;
}
