// Generated loop nests must agree with their scalar builds. LLVM_TS_NESTS=N gives N of them random forms.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import { type LoopResult, optimizeModule } from "@llvm-ts/vectorizer";
import { expect, test } from "vitest";
import { root, runTool, temporaryFolder } from "../support/index.js";
import { checkNests, MODES } from "../support/nests/check.js";
import { giveRandomForms } from "./loops/random-forms.js";

const BATCH = 100;
const seedsFrom = (first: number, count: number) => Array.from({ length: count }, (_, index) => first + index);

/** `clang -O3` itself reads past an array in the first, and the second leaves its buffers on some inputs. */
const RARE_SEEDS = [4188, 6066];

test("nests agree with their scalar builds at -O3 and with --own", () => {
  using folder = temporaryFolder();
  const seeds = [...seedsFrom(0, 30), ...RARE_SEEDS];
  for (const { same, different, forms } of checkNests(seeds, folder.path, Object.values(MODES))) {
    expect([same, different]).toEqual([seeds.length, []]);
    expect(new Set(forms.map(({ isOuter }) => isOuter)).size).toBe(2);
  }
});

const batches = seedsFrom(0, Math.ceil(Number(process.env.LLVM_TS_NESTS ?? BATCH) / BATCH));
test.each(batches)("nests agree with their scalar builds in any legal form, batch %i", (batch) => {
  using folder = temporaryFolder();
  const mode = { flags: batch % 4 === 0 ? ["-g"] : [], optimize: giveRandomForms };
  const [result] = checkNests(seedsFrom(100_000 + batch * BATCH, BATCH), folder.path, [mode]);
  expect([result!.same, result!.different]).toEqual([BATCH, []]);
  expect(result!.forms.length).toBeGreaterThan(BATCH / 2);
});

test("the kernels give valid code for AArch64, with their nests vectorized", () => {
  using folder = temporaryFolder();
  const [source, input, result] = [
    join(root, "test/benchmarks/loops/kernels.c"),
    join(folder.path, "in.bc"),
    join(folder.path, "out.bc"),
  ];
  // The headers are this computer's, and the kernels need only `abs` of them.
  const text = `#include <stddef.h>\n#include <stdint.h>\n#define abs __builtin_abs\n${readFileSync(source, "utf8").replace(/^#include.*/gm, "")}`;
  const flags = ["--target=aarch64-linux-gnu", "-ffreestanding", "-O3", "-Xclang", "-disable-llvm-passes", "-c"];
  runTool("clang", [...flags, "-emit-llvm", "-x", "c", "-", "-o", input], { input: text });
  using context = new llvm.Context();
  const module = context.readModule(input);
  const vectorized = optimizeModule(module, { own: true })
    .filter(({ seeds }) => seeds.some((seed) => (seed as LoopResult).outcome === "vectorized"))
    .map(({ name }) => name);
  module.writeFile(result);
  runTool("opt", ["-passes=verify", "-disable-output", result]);
  runTool("clang", [...flags, result, "-o", join(folder.path, "out.o")]);
  expect(vectorized).toEqual(expect.arrayContaining(["saxpy", "fir", "matrix_product", "polynomial"]));
});
