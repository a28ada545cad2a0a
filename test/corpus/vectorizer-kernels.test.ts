// Generated kernels do the same after the vectorizer: in the JIT under --check, and as programs that clang builds.
// LLVM_TS_KERNELS=10000 runs more of them, and LLVM_TS_FIRST_KERNEL other ones.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { built, output, root, run, runTool, temporaryFolder } from "../support/index.js";
import { generateKernel } from "./kernels/generate.js";

const COUNT = Number(process.env.LLVM_TS_KERNELS ?? 400);
const FIRST = Number(process.env.LLVM_TS_FIRST_KERNEL ?? 0);
const BATCH = 100;
const FLAGS = ["-march=haswell", "-march=x86-64", "-march=haswell -g", "-march=x86-64-v2 -fno-strict-aliasing"];
const sources = join(root, "test/corpus/kernels");

/** Running a kernel cannot show a volatile access that was merged or moved past another. */
const orderedAccesses = (file: string) =>
  readFileSync(file, "utf8").match(/^define [^(]*|\b(load|store) volatile (<.*?>|\w+)|^ +fence\b/gm);

const batches = Array.from({ length: Math.ceil(COUNT / BATCH) }, (_, index) => FIRST + index * BATCH);

test.each(batches)(`the ${BATCH} kernels from %i on do the same after vectorizing`, (first) => {
  using folder = temporaryFolder();
  const cwd = folder.path;
  const kernels = Array.from({ length: BATCH }, (_, index) => generateKernel(first + index));
  const flags = FLAGS[Math.floor(first / BATCH) % FLAGS.length]!.split(" ");
  const clang = (...args: string[]) => runTool("clang", ["-w", `-I${sources}`, "-I.", ...args], { cwd });
  const sourceOf = (name: string) => `// ${flags.join(" ")}\n${kernels.find((kernel) => kernel.name === name)?.source}`;
  writeFileSync(join(cwd, "kernels.c"), `#include "prelude.h"\n${kernels.map((kernel) => kernel.source).join("\n")}`);
  writeFileSync(join(cwd, "table.h"), kernels.map((kernel) => `${kernel.entry}\n`).join(""));
  clang(
    "-O2",
    ...flags,
    "-fno-vectorize",
    "-fno-slp-vectorize",
    "-fno-math-errno",
    "-S",
    "-emit-llvm",
    "kernels.c",
    "-o",
    "scalar.ll",
  );

  const command = [built("apps/examples/dist/vectorizer/main.js"), "scalar.ll", "-o", "vector.ll", "--check", "--json"];
  const { stdout, stderr, status } = run(process.execPath, command, { cwd });
  expect(stdout, stderr).not.toBe("");
  const changed = JSON.parse(stdout).files[0].functions.filter((fn: any) => fn.changed);
  const faults = changed.filter((fn: any) => fn.check.status !== "same" && !/fast-math/.test(fn.check.detail));
  expect(faults.map((fn: any) => `${fn.check.detail}\n${sourceOf(fn.name)}`)).toEqual([]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(changed.length).toBeGreaterThan(BATCH / 4);
  expect(orderedAccesses(join(cwd, "vector.ll"))).toEqual(orderedAccesses(join(cwd, "scalar.ll")));

  clang("-c", join(sources, "driver.c"));
  const [scalar, vector] = ["scalar", "vector"].map((name) => {
    clang("-O2", "-Xclang", "-disable-llvm-passes", `${name}.ll`, "driver.o", "-lm", "-o", name);
    return output(join(cwd, name), []).trimEnd().split("\n");
  });
  expect(scalar).toHaveLength(BATCH);
  expect(scalar!.filter((line, index) => line !== vector![index]).map((line) => sourceOf(line.split(" ")[0]!))).toEqual(
    [],
  );
});
