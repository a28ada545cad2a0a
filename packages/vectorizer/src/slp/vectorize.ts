// Searches every seed of a function in turn, inside one checkpoint.
import type * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { CostModel } from "@llvm-ts/sandbox-ir/analysis";
import { DEFAULT_BUDGET, type Options } from "../options.js";
import { Estimates } from "./pack/estimate.js";
import { Workspace } from "./pack/workspace.js";
import type { FunctionResult, SeedResult } from "../results.js";
import { SliceSearch } from "./slices.js";
import { SEED_FINDERS } from "./seeds/index.js";
import type { Seed } from "./seeds/seed.js";

/** Vectorizes each defined function in place. The same module and options always give the same result. */
export function vectorizeModule(module: llvm.Module, options: Options = {}): FunctionResult[] {
  using sandbox = new sbx.Sandbox(module);
  const estimates = estimatesFor(sandbox, options);
  const defined = sandbox.functions.filter((fn) => !fn.isDeclaration);
  // One question to LLVM for all the scalar code is far quicker than one for each function.
  const costs = estimates.costs.ofEach(defined.flatMap((fn) => [...fn.instructions]));
  let next = 0;
  return defined.map((fn) => {
    const cost = costs.slice(next, (next += fn.instructions.length)).reduce((sum, each) => sum + each, 0);
    const result = vectorize(new Workspace(sandbox, fn, estimates), cost, options);
    options.onFunction?.(result);
    return result;
  });
}

/** Vectorizes one function. Inside an open checkpoint, the edits stay pending there. */
export function vectorizeFunction(sandbox: sbx.Sandbox, fn: sbx.Function, options: Options = {}): FunctionResult {
  const space = new Workspace(sandbox, fn, estimatesFor(sandbox, options));
  return vectorize(space, space.costs.sum(fn.instructions), options);
}

function estimatesFor(sandbox: sbx.Sandbox, { cpu }: Options): Estimates {
  return new Estimates(new CostModel(sandbox, { cpu }));
}

/** Functions with one of these ask to be left alone, or watch each access, or must not use vector registers. */
const KEEP_SCALAR = [
  "optnone",
  "noimplicitfloat",
  "strictfp",
  "sanitize_address",
  "sanitize_hwaddress",
  "sanitize_thread",
];

function vectorize(space: Workspace, costBefore: number, options: Options): FunctionResult {
  const { fn } = space;
  const seeds: SeedResult[] = [];
  using checkpoint = space.sandbox.checkpoint();
  if (!KEEP_SCALAR.some((name) => fn.attributes.has(name))) {
    const blocks = fn.blocks.filter((block) => space.dominators.isReachable(block));
    for (const find of SEED_FINDERS) {
      for (const block of blocks) for (const seed of find(block, space)) seeds.push(search(space, seed, options));
    }
  }
  const changed = seeds.some((seed) => seed.saving > 0);
  if (changed) checkpoint.accept();
  return {
    name: fn.name,
    costBefore,
    costAfter: seeds.reduce((cost, seed) => cost - seed.saving, costBefore),
    changed,
    seeds,
  };
}

function search(space: Workspace, seed: Seed, options: Options): SeedResult {
  const { kind, description } = seed;
  const block = seed.roots[0]!.parent.name;
  const place = seed.roots.find((root) => root.debugLocation)?.debugLocation;
  const location = place && { location: { file: place.filename, line: place.line, column: place.column } };
  options.onSeed?.(space.fn);
  const attempts = new SliceSearch(space, seed, options.budget ?? DEFAULT_BUDGET, options.judge).run();
  const saving = attempts.reduce((sum, { verdict, cost }) => (verdict === "accepted" ? sum - cost! : sum), 0);
  return {
    kind,
    description,
    block,
    ...location,
    saving,
    ...(saving === 0 && { reason: attempts[0]!.reason! }),
    attempts,
  };
}
