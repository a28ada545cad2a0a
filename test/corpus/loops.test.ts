// The loop analyses on real libraries: against LLVM's own counts, and against what happens when the libraries run.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { blockFrequencies, carriedValues, loopInfo, scalarEvolution } from "@llvm-ts/sandbox-ir/analysis";
import { simplifyLoop } from "@llvm-ts/sandbox-ir/transform";
import { expect, test } from "vitest";
import { planCountChecks } from "../../packages/sandbox-ir/test/loops/claims.js";
import { addTracing, checkTrace, claimOf, FIELDS, MAX_DEPTH } from "../../packages/sandbox-ir/test/loops/traces.js";
import { corpusNames, corpusPath, llvmTool, root, run, runTool, temporaryFolder } from "../support/index.js";

const FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf";
const definitions = (sandbox: sbx.Sandbox) => sandbox.functions.filter((fn) => !fn.isDeclaration);

test.each(corpusNames)("%s has a count for nine in ten of the loops that LLVM counts", (name) => {
  const path = corpusPath(`${name}.ll`);
  const args = ["-passes=print<scalar-evolution>", "-scalar-evolution-classify-expressions=0", "-disable-output", path];
  const [, ...reports] = run(llvmTool("opt"), args).stderr.split("Determining loop execution counts for: @");
  using context = new llvm.Context();
  using sandbox = new sbx.Sandbox(context.readModule(path));
  const found = reports.flatMap((report) => {
    const fn = sandbox.functions.require(report.split("\n", 1)[0]!);
    return [...report.matchAll(/^Loop %(\S+): (?:<multiple exits> )?backedge-taken count is (.*)/gm)].map((match) => {
      const loop = loopInfo(fn).loops.find(({ header }) => header.name === match[1])!;
      const count = scalarEvolution(fn).backedgeCount(loop);
      const [, constant] = /^i\d+ (-?\d+)$/.exec(match[2]!) ?? [];
      if (constant && count) expect(count.toString()).toBe(constant);
      return count !== undefined;
    });
  });
  expect(found.length).toBeGreaterThan(5);
  expect(found.filter(Boolean).length).toBeGreaterThanOrEqual(0.9 * found.length);

  for (const fn of definitions(sandbox))
    for (const loop of loopInfo(fn).loops) {
      const { inductions, reductions, recurrences, others } = carriedValues(loop);
      expect(inductions.length + reductions.length + recurrences.length + others.length).toBe(loop.header.phis.length);
      const trips = blockFrequencies(fn).tripCount(loop);
      expect(trips >= 1 && Number.isFinite(trips)).toBe(true);
    }
});

/** It keeps the first records of the first runs of each loop, and counts the claims that were tested. */
const RUNTIME = `#include <stdio.h>
  #include <stdlib.h>
  static FILE *trace;
  static long runs[1 << 16], left[1 << 16];
  static char tested[1 << 16];
  void claim(char holds, int id) {
    if (!holds) fprintf(stderr, "claim %d fails\\n", id), exit(1);
    if (!tested[id]) tested[id] = 1, printf("claim tested\\n");
  }
  void record(long *fields) {
    long id = fields[1];
    if (!trace) trace = fopen("trace", "wb");
    if (fields[0] == 0) runs[id]++, left[id] = runs[id] & (runs[id] - 1) || runs[id] > 4096 ? 0 : 200;
    if (left[id]-- > 0) fwrite(fields, sizeof(long), ${FIELDS}, trace);
  }`;

test.each([
  ["stb", "stb.c", 400],
  ["xxhash", "xxhash.c", 40],
])("counts and dependences hold while a program uses %s", (name, driver, least) => {
  using folder = temporaryFolder();
  const cwd = folder.path;
  using context = new llvm.Context();
  const module = context.readModule(corpusPath(`${name}.ll`));
  using sandbox = new sbx.Sandbox(module);
  const checkpoint = sandbox.checkpoint();
  const loops = definitions(sandbox).flatMap((fn) => loopInfo(fn).loops);
  for (const loop of loops) simplifyLoop(loop);
  const counts = definitions(sandbox).map(planCountChecks);
  const claims = loops
    .flatMap((loop) => [claimOf(loop, {}), claimOf(loop, { checks: true, unitStrides: true })])
    .filter(({ found, nests }) => found.obstacles.length === 0 && nests.every((nest) => nest.length <= MAX_DEPTH));

  const { i8, i32, ptr } = context.types;
  const declare = (callee: string, params: llvm.Type[]) =>
    sandbox.functions.add(callee, llvm.FunctionType.get(context.types.void, params));
  const claim = declare("claim", [i8, i32]);
  const texts: string[] = [];
  for (const addChecks of counts)
    addChecks((builder, holds, text) => {
      builder.call(claim, [builder.zext(holds, i8), llvm.ConstantInt.get(i32, texts.push(text) - 1)]);
    });
  addTracing(claims, declare("record", [ptr]));
  checkpoint.accept();

  module.writeFile(join(cwd, "library.bc"));
  writeFileSync(join(cwd, "runtime.c"), RUNTIME);
  const sources = ["library.bc", "runtime.c", join(root, "test/corpus/programs", driver)];
  runTool("clang", ["-w", "-O0", ...sources, "-lm", "-o", "program"], { cwd });
  const { status, stdout, stderr } = run(join(cwd, "program"), [FONT], { cwd });
  expect(status, texts[Number(/claim (\d+)/.exec(stderr)?.[1])]).toBe(0);
  const tested = stdout.match(/claim tested/g)!.length;
  const tally = { passed: 0, failed: 0, conflicts: 0, independent: 0 };
  const trace = new BigInt64Array(Uint8Array.from(readFileSync(join(cwd, "trace"))).buffer);
  expect(checkTrace(claims, trace, tally)).toBeUndefined();
  expect(tested).toBeGreaterThan(least);
  expect(tally.conflicts).toBeGreaterThan(least);
});
