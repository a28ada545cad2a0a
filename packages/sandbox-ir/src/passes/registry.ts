// Passes by name, and pipelines built from their text.
import { PipelineError } from "@llvm-ts/llvm-core";
import { checkFunction, checkString, mismatch } from "@llvm-ts/llvm-core/internal";
import type { Function } from "../ir/function.js";
import { type FunctionPass, FunctionPassManager, type RegionPass, RegionPassManager } from "./pass.js";
import { entriesOf, type Span } from "./pipeline.js";
import { Region } from "./region.js";

/** What stands between a pass's angle brackets. Arguments that its factory does not read are an error. */
export interface PassArguments {
  /** Empty if there are none. */
  readonly text: string;
  /** Reads them as a pipeline of function passes. */
  functionPasses(): FunctionPassManager;
  /** Reads them as a pipeline of region passes. */
  regionPasses(): RegionPassManager;
  /** Throws a `PipelineError` that points at them. */
  fail(reason: string): never;
}

/** Makes the body of a pass from its arguments. */
export type PassFactory<Run> = (args: PassArguments) => Run;

type Factories<Run> = Map<string, PassFactory<Run>>;

function overRegions(find: (fn: Function) => Region[]): PassFactory<FunctionPass["runOnFunction"]> {
  return (args) => {
    const passes = args.regionPasses();
    return (fn, analyses) => {
      for (const region of find(fn)) passes.runOnRegion(region, analyses);
    };
  };
}

const keepIfCheaper: PassFactory<RegionPass["runOnRegion"]> = (args) => {
  const passes = args.regionPasses();
  return (region, analyses) => {
    using checkpoint = region.function.sandbox.checkpoint();
    if (passes.runOnRegion(region, analyses) && analyses.costs.ofCheckpoint(checkpoint) < 0) checkpoint.accept();
  };
};

/**
 * The names that pipelines may use. It starts with the function passes `regions-from-metadata<...>` and
 * `regions-from-bbs<...>`, which run region passes, and the region pass `keep-if-cheaper<...>`.
 */
export class PassRegistry {
  readonly #functionPasses: Factories<FunctionPass["runOnFunction"]> = new Map([
    ["regions-from-metadata", overRegions((fn) => Region.fromMetadata(fn))],
    ["regions-from-bbs", overRegions((fn) => fn.blocks.map((block) => new Region(fn, block.instructions)))],
  ]);
  readonly #regionPasses: Factories<RegionPass["runOnRegion"]> = new Map([["keep-if-cheaper", keepIfCheaper]]);

  addFunctionPass(name: string, factory: PassFactory<FunctionPass["runOnFunction"]>): this {
    return this.#add(this.#functionPasses, name, factory);
  }

  addRegionPass(name: string, factory: PassFactory<RegionPass["runOnRegion"]>): this {
    return this.#add(this.#regionPasses, name, factory);
  }

  /** Builds a pipeline such as `a<x,b<y>>,c`, or throws a `PipelineError`. */
  functionPipeline(text: string): FunctionPassManager {
    return this.#functionPipeline(whole(text));
  }

  /** The same for region passes. */
  regionPipeline(text: string): RegionPassManager {
    return this.#regionPipeline(whole(text));
  }

  #add<Run>(factories: Factories<Run>, name: string, factory: PassFactory<Run>): this {
    if (!/^[^\s<>,]+$/.test(checkString(name, "a pass's name")))
      throw mismatch("a pass's name", "free of spaces, commas and angle brackets", name);
    if (factories.has(name)) throw mismatch("a pass's name", "new to the registry", name);
    checkFunction(factory, "a pass's factory");
    factories.set(name, factory);
    return this;
  }

  #functionPipeline(span: Span): FunctionPassManager {
    return new FunctionPassManager(
      this.#build(span, "function", this.#functionPasses).map(([name, runOnFunction]) => ({ name, runOnFunction })),
    );
  }

  #regionPipeline(span: Span): RegionPassManager {
    return new RegionPassManager(
      this.#build(span, "region", this.#regionPasses).map(([name, runOnRegion]) => ({ name, runOnRegion })),
    );
  }

  #build<Run>(span: Span, kind: string, factories: Factories<Run>): [string, Run][] {
    const { source } = span;
    return entriesOf(span).map(({ name, offset, args }) => {
      const factory = factories.get(name);
      if (!factory)
        throw new PipelineError(
          source,
          `there is no ${kind} pass "${name}". There are: ${[...factories.keys()].join(", ")}.`,
          offset,
        );
      const text = source.slice(args.start, args.end);
      let wereRead = false;
      const read = <T>(result: T): T => {
        wereRead = true;
        return result;
      };
      const fail = (reason: string): never => {
        throw new PipelineError(source, reason, args.start);
      };
      const run = factory({
        get text() {
          return read(text);
        },
        functionPasses: () => read(this.#functionPipeline(args)),
        regionPasses: () => read(this.#regionPipeline(args)),
        fail,
      });
      if (typeof run !== "function")
        throw mismatch(`what the factory of "${name}" returns`, "the function that runs the pass", run);
      if (!wereRead && text.trim() !== "") fail(`the pass "${name}" takes no arguments.`);
      return [text === "" ? name : `${name}<${text}>`, run];
    });
  }
}

function whole(text: string): Span {
  return { source: checkString(text, "a pipeline"), start: 0, end: text.length };
}
