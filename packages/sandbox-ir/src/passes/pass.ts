// What a pass is, and the managers that run several in turn.
import { UsageError } from "@llvm-ts/llvm-core";
import { checkList, checkOptions, mismatch } from "@llvm-ts/llvm-core/internal";
import { checkFunction } from "../analysis/access.js";
import { CostModel } from "../analysis/cost/cost-model.js";
import type { Function } from "../ir/function.js";
import type { Sandbox } from "../sandbox.js";
import { Region } from "./region.js";

/** What passes share. The other analyses are plain functions of `@llvm-ts/sandbox-ir/analysis`. */
export interface Analyses {
  readonly costs: CostModel;
}

/** A pass over a function. It runs inside a checkpoint, which is reverted if it throws. */
export interface FunctionPass {
  /** As it is written in a pipeline, with its arguments. */
  readonly name: string;
  runOnFunction(fn: Function, analyses: Analyses): void;
}

/** A pass over a region. It runs inside a checkpoint, and the instructions that it creates join the region. */
export interface RegionPass {
  /** As it is written in a pipeline, with its arguments. */
  readonly name: string;
  runOnRegion(region: Region, analyses: Analyses): void;
}

const models = new WeakMap<Sandbox, CostModel>();

/** The default model is made only if a pass asks for it, since it starts a process. */
function analysesFor(sandbox: Sandbox, given: Partial<Analyses> | undefined): Analyses {
  // Spreading or checking `given` would run the getter of an outer manager's.
  if (given !== undefined && shared.has(given)) return given as Analyses;
  const { costs } = checkOptions(given, ["costs"]);
  if (costs !== undefined && !(costs instanceof CostModel)) throw mismatch("costs", "a CostModel", costs);
  const analyses: Analyses = {
    get costs(): CostModel {
      return costs ?? models.get(sandbox) ?? models.set(sandbox, new CostModel(sandbox)).get(sandbox)!;
    },
  };
  shared.add(analyses);
  return analyses;
}

const shared = new WeakSet<object>();

/** Gives whether the pass made an edit that it kept. */
function runAtomically(sandbox: Sandbox, name: string, run: () => unknown): boolean {
  const { journal } = sandbox.editor;
  let changed = false;
  sandbox.transaction(() => {
    const mark = journal.end;
    if (run() instanceof Promise)
      throw new UsageError(`the pass "${name}" is asynchronous, but passes must finish before they return.`);
    changed = journal.end > mark;
    return true;
  });
  return changed;
}

function checkPasses<T extends { readonly name: string }>(passes: Iterable<T>, method: keyof T & string): readonly T[] {
  const list = checkList(passes, "the passes");
  for (const pass of list) {
    if (typeof pass?.name !== "string" || typeof pass[method] !== "function")
      throw mismatch("a pass", `an object with a name and ${method}`, pass);
  }
  return Object.freeze(list);
}

/** Runs function passes in order. It is a function pass itself, whose name is its pipeline. */
export class FunctionPassManager implements FunctionPass {
  readonly passes: readonly FunctionPass[];
  readonly name: string;

  constructor(passes: Iterable<FunctionPass>) {
    this.passes = checkPasses(passes, "runOnFunction");
    this.name = this.passes.map((pass) => pass.name).join(",");
  }

  /** Gives whether any pass changed something. With no checkpoint open, each pass's edits are accepted as it ends. */
  runOnFunction(fn: Function, analyses?: Partial<Analyses>): boolean {
    const { sandbox } = checkFunction(fn);
    const all = analysesFor(sandbox, analyses);
    return this.passes
      .map((pass) => fn.isAlive && runAtomically(sandbox, pass.name, () => pass.runOnFunction(fn, all)))
      .includes(true);
  }

  /** Runs on each function that has a body. */
  run(sandbox: Sandbox, analyses?: Partial<Analyses>): boolean {
    if (sandbox?.editor?.sandbox !== sandbox || !sandbox) throw mismatch("what passes run on", "a Sandbox", sandbox);
    let changed = false;
    for (const fn of sandbox.functions) if (!fn.isDeclaration && this.runOnFunction(fn, analyses)) changed = true;
    return changed;
  }
}

/** Runs region passes in order. It is a region pass itself, whose name is its pipeline. */
export class RegionPassManager implements RegionPass {
  readonly passes: readonly RegionPass[];
  readonly name: string;

  constructor(passes: Iterable<RegionPass>) {
    this.passes = checkPasses(passes, "runOnRegion");
    this.name = this.passes.map((pass) => pass.name).join(",");
  }

  /** Gives whether any pass changed something. With no checkpoint open, each pass's edits are accepted as it ends. */
  runOnRegion(region: Region, analyses?: Partial<Analyses>): boolean {
    if (!(region instanceof Region)) throw mismatch("what region passes run on", "a Region", region);
    const { sandbox } = region.function;
    const all = analysesFor(sandbox, analyses);
    return region.track(() =>
      this.passes.map((pass) => runAtomically(sandbox, pass.name, () => pass.runOnRegion(region, all))).includes(true),
    );
  }
}
