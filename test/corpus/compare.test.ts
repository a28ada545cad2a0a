// `compare` on real code: it blames none of LLVM's passes, and catches seeded faults.
// LLVM_TS_FAULTS=N seeds N faults of each kind into each library, checks every changed function, and prints the figures.
import { join } from "node:path";
import { compare } from "@llvm-ts/compare";
import * as llvm from "@llvm-ts/llvm-core";
import { afterAll, expect, test } from "vitest";
import { corpusNames, corpusPath, corpusSource, root, runTool } from "../support/index.js";
import { OVERSIGHTS, seedFaults, SLIPS, Tally } from "./faults.js";

const FAULTS = Number(process.env.LLVM_TS_FAULTS ?? 0);
/** The usual run leaves out the functions with more instructions than this. */
const LARGEST = FAULTS ? Infinity : 250;
const PASSES = ["instcombine<no-verify-fixpoint>", "gvn", "slp-vectorizer", "loop-vectorize"];

const context = new llvm.Context();
afterAll(() => context.dispose());

function compile(source: string, ...flags: string[]): llvm.Module {
  const common = ["-march=haswell", "-fno-discard-value-names", "-w", "-S", "-emit-llvm", "-o", "-"];
  return context.parseModule(runTool("clang", [...flags, ...common, source]));
}

function after(module: llvm.Module, pipeline: string): llvm.Module {
  const copy = module.clone();
  copy.runPasses(pipeline);
  return copy;
}

const kernels = () =>
  compile(
    join(root, "test/benchmarks/loops/kernels.c"),
    "-O2",
    "-fno-vectorize",
    "-fno-slp-vectorize",
    "-fno-unroll-loops",
  );

/** The verdicts other than "same" on the functions that a pipeline changes. */
function judge(before: llvm.Module, pipeline: string, label: string) {
  using changed = after(before, pipeline);
  const [olds, news] = [before, changed].map((module) =>
    module
      .toString()
      .replace(/, ![\w.]+ !\d+| #\d+/g, "")
      .match(/^define .*?^}$/gms)!,
  );
  const functions = before.functions
    .filter((fn) => !fn.isDeclaration)
    .filter((fn, index) => olds![index] !== news![index] && fn.instructions.length <= LARGEST);
  // The usual run takes every second one of the two libraries whose checks are slow.
  const sample = functions.filter((_, index) => FAULTS || index % 2 === 0 || !/^(json|stb)$/.test(label));
  const verdicts = sample.map((fn) => compare(fn, changed.functions.require(fn.name)));
  const unchecked = verdicts.filter(({ verdict }) => verdict === "not-checked").length;
  const partly = verdicts.filter(({ verdict, unreached }) => verdict === "same" && unreached.length > 0).length;
  if (process.env.LLVM_TS_FAULTS !== undefined)
    console.log(
      `${label}, ${pipeline}: ${verdicts.length} changed, ${unchecked} not checked, ${partly} with unreached blocks`,
    );
  expect(verdicts.filter(({ verdict }) => verdict === "different")).toEqual([]);
  return { changed: verdicts.length, unchecked, partly };
}

test.each(corpusNames)("no pass is blamed for what it does to %s", (name) => {
  using module = context.readModule(corpusPath(`${name}.ll`));
  const counts = PASSES.map((pass) => judge(module, pass, name));
  const total = (key: "changed" | "unchecked") => counts.reduce((sum, each) => sum + each[key], 0);
  expect(total("unchecked")).toBeLessThan(total("changed") / 2);
});

// The corpus is optimized already, so instcombine and gvn find little in it.
test.each(FAULTS ? (["xxhash", "cglm"] as const) : (["xxhash"] as const))(
  "nor for what it does to %s before it is optimized",
  (name) => {
    using raw = compile(corpusSource(name), "-O2", "-Xclang", "-disable-llvm-passes");
    using module = after(raw, "always-inline,function(sroa)");
    expect(judge(module, `function(${PASSES[0]},gvn)`, `raw ${name}`).changed).toBeGreaterThan(20);
  },
);

test("every part of the loops that LLVM vectorizes is reached", () => {
  using module = kernels();
  expect(judge(module, "loop-vectorize", "kernels")).toMatchObject({
    changed: expect.toSatisfy((count: number) => count > 15),
    unchecked: 0,
    partly: 0,
  });
});

// Some seeded edits change nothing that can be observed, and count as missed here.
test("nine in ten seeded edits are caught, of those in blocks that an input reaches", () => {
  const tally = new Tally();
  const count = FAULTS || 4;
  using loops = kernels();
  using vectorized = after(loops, "loop-vectorize");
  seedFaults(loops, vectorized, { ...SLIPS, ...OVERSIGHTS }, count, tally);
  const seedInto = (name: string, into: Tally) => {
    using module = context.readModule(corpusPath(`${name}.ll`));
    using packed = after(module, "slp-vectorizer");
    seedFaults(module, packed, { ...SLIPS, ...OVERSIGHTS }, count, into);
    return into;
  };
  for (const name of ["cglm", "xxhash"]) seedInto(name, tally);
  if (FAULTS)
    for (const each of [tally, seedInto("stb", new Tally())])
      console.log(each.kinds, each.missed.join("\n"), each.share);
  expect(tally.share, tally.missed.join("\n")).toBeGreaterThanOrEqual(0.9);
  for (const kind of ["a missing overlap check", "a remainder off by one"]) {
    expect(tally.kinds.get(kind)).toMatchObject({ caught: count });
  }
});
