// Generated kernels do the same after the vectorizer: in the JIT under --check, and as programs that clang builds.
// LLVM_TS_KERNELS=10000 runs more of them, and LLVM_TS_FIRST_KERNEL other ones.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { built, output, root, run, runTool, temporaryFolder } from "../support/index.js";
import { generateKernel } from "./kernels/generate.js";

const COUNT = Number(process.env.LLVM_TS_KERNELS ?? 300);
const FIRST = Number(process.env.LLVM_TS_FIRST_KERNEL ?? 0);
/** Large files are cheaper for each kernel, since each file learns its prices anew. */
const PER_FILE = Math.min(250, Math.ceil(COUNT / 4));
const PER_RUN = 4 * PER_FILE;
const TIMEOUT_MS = 3_600_000;
const FLAGS = ["-march=haswell", "-march=x86-64", "-march=haswell -g", "-march=x86-64-v2 -fno-strict-aliasing"];
const sources = join(root, "test/corpus/kernels");

const steps = (first: number, count: number, step: number) =>
  Array.from({ length: Math.ceil(count / step) }, (_, index) => first + index * step);
const flagsOf = (seed: number) => FLAGS[Math.floor(seed / PER_FILE) % FLAGS.length]!;
const clang = (cwd: string, ...args: string[]) => runTool("clang", ["-w", `-I${sources}`, "-I.", ...args], { cwd });

/** Running a kernel cannot show a volatile access that was merged or moved past another. */
const orderedAccesses = (file: string) =>
  readFileSync(file, "utf8").match(/^define [^(]*|\b(load|store) volatile (<.*?>|\w+)|^ +fence\b/gm);

/** Writes the scalar IR of one file's kernels, and the table that their driver needs. */
function prepare(cwd: string, first: number) {
  const kernels = steps(first, PER_FILE, 1).map(generateKernel);
  const flags = [...flagsOf(first).split(" "), "-fno-vectorize", "-fno-slp-vectorize", "-fno-math-errno"];
  const own = join(cwd, String(first));
  mkdirSync(own);
  writeFileSync(join(own, "kernels.c"), `#include "prelude.h"\n${kernels.map((kernel) => kernel.source).join("\n")}`);
  writeFileSync(join(own, "table.h"), kernels.map((kernel) => `${kernel.entry}\n`).join(""));
  clang(own, "-O2", ...flags, "-S", "-emit-llvm", "kernels.c", "-o", `../${first}.ll`);
  const sourceOf = (name: string) => `// ${flagsOf(first)}\n${kernels.find((kernel) => kernel.name === name)?.source}`;
  return { own, file: `${first}.ll`, sourceOf };
}

/** The lines that a program of these kernels prints, one for each. */
function printedBy(own: string, ir: string) {
  clang(own, "-O2", "-Xclang", "-disable-llvm-passes", ir, "driver.o", "-lm", "-o", "program");
  return output(join(own, "program"), []).trimEnd().split("\n");
}

test.each(steps(FIRST, COUNT, PER_RUN).map((first) => [Math.min(PER_RUN, FIRST + COUNT - first), first]))(
  "%i kernels from seed %i on do the same after vectorizing",
  { timeout: TIMEOUT_MS },
  (count, first) => {
    using folder = temporaryFolder();
    const cwd = folder.path;
    const batches = steps(first, count, PER_FILE).map((seed) => prepare(cwd, seed));
    const command = [built("packages/vectorizer/dist/cli/main.js"), "--out-dir", "vector", "--check", "--json"];
    const { stdout, stderr } = run(process.execPath, [...command, ...batches.map(({ file }) => file)], {
      cwd,
      timeout: TIMEOUT_MS,
    });
    expect.soft(stderr).toBe("");
    const { files, totals } = JSON.parse(stdout);

    for (const [index, { own, file, sourceOf }] of batches.entries()) {
      // --check cannot judge what fast-math flags allow. Those kernels are exact by design, so the program can.
      const faults = files[index].functions.filter((fn: any) => fn.check?.detail && !/fast-math/.test(fn.check.detail));
      expect.soft(faults.map((fn: any) => `${fn.check.detail}\n${sourceOf(fn.name)}`)).toEqual([]);
      if (files[index].error) continue;

      const versions = [join(cwd, file), join(cwd, "vector", file)] as const;
      expect.soft(orderedAccesses(versions[1])).toEqual(orderedAccesses(versions[0]));
      clang(own, "-c", join(sources, "driver.c"));
      const [scalar, vector] = versions.map((ir) => printedBy(own, ir));
      expect(scalar).toHaveLength(PER_FILE);
      const differing = scalar!.filter((line, position) => line !== vector![position]);
      expect.soft(differing.map((line) => sourceOf(line.split(" ")[0]!))).toEqual([]);
    }
    console.info(`${totals.changed} of ${count} kernels were changed`);
    expect(totals.changed).toBeGreaterThan(count / 4);
  },
);
