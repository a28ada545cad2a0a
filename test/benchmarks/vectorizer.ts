// Compares the vectorizer with LLVM's slp-vectorizer: what each saves, how fast the result runs, and how long it takes.
// Needs clang-22 and llvm-22, on a CPU with AVX2. Given .ll files, it compares the savings on those alone.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setup } from "../support/corpus.js";
import { runSlp, totalCost } from "../support/costs.js";
import { built, corpusPath, llvmTool, output, temporaryFolder } from "../support/index.js";

using folder = temporaryFolder();
const main = built("apps/examples/dist/vectorizer/main.js");
const scratch = (name: string): string => join(folder.path, name);
const runOurs = (file: string, out: string): void => void output(process.execPath, [main, file, "-o", out]);

function compareSavings(file: string): void {
  const [ours, theirs] = [scratch(`ours-${basename(file)}`), scratch(`slp-${basename(file)}`)];
  runOurs(file, ours);
  runSlp(file, theirs);
  const scalar = totalCost(file);
  const [saved, peer] = [scalar - totalCost(ours), scalar - totalCost(theirs)];
  console.log(
    `${basename(file)}: saves ${saved} of ${scalar}, slp-vectorizer ${peer} (${Math.round((100 * saved) / peer)}%)`,
  );
}

/** The best wall-clock seconds of each job. They take turns, so that noise hits all alike. */
function race(...jobs: (() => void)[]): number[] {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < 5; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job();
      best[index] = Math.min(best[index]!, (performance.now() - start) / 1000);
    }
  }
  return best;
}

function compareTime(): void {
  const stb = corpusPath("stb.ll");
  const [ours, theirs] = race(
    () => runOurs(stb, scratch("out.ll")),
    () => runSlp(stb, scratch("out.ll")),
  ) as [number, number];
  console.log(
    `stb.ll takes ${ours.toFixed(2)} s, ${(ours / theirs).toFixed(1)} times slp-vectorizer's ${theirs.toFixed(2)} s (target 15)`,
  );
}

/** Less the time for an empty block, so that starting up does not flatter the ratio. */
function compareScaling(): void {
  const jobs = [0, 400, 4000].map((size) => {
    const lines = Array.from(
      { length: size },
      (_, i) => `d[${i}] = a[${i}] * b[${i ^ 1}] ${i % 2 ? "+" : "-"} a[${i + 2}] / s;`,
    );
    const [source, file] = [scratch(`block${size}.c`), scratch(`block${size}.ll`)];
    writeFileSync(source, `void f(float *restrict d, float *a, float *b, float s) {\n${lines.join("\n")}\n}\n`);
    output(llvmTool("clang"), ["-O2", "-march=haswell", "-fno-slp-vectorize", "-S", "-emit-llvm", source, "-o", file]);
    return () => runOurs(file, scratch("out.ll"));
  });
  const [empty, small, large] = race(...jobs) as [number, number, number];
  console.log(
    `a block of 4,000 stores takes ${((large - empty) / (small - empty)).toFixed(1)} times as long as one of 400 (target 15)`,
  );
}

/** Each function's parameter types, and its text less the numbers that a pass may change in passing. */
function functionsOf(file: string): Map<string, { params: string[]; body: string }> {
  const found = readFileSync(file, "utf8").matchAll(/^define [^@]*@(\w+)\((.*)\) [^\n]*\{\n([^]*?)^\}/gm);
  return new Map(
    [...found].map(([, name, params, body]) => [
      name!,
      {
        params: params!.match(/(?<=^|, )(ptr|float|double|i\d+)\b/g) ?? [],
        body: body!.replaceAll(/[!#]\d+|;.*/g, ""),
      },
    ]),
  );
}

// Each call gets fresh data of its own, so that work done in place never drifts into infinities or denormals.
const DRIVER = `
#include <stdio.h>
#include <string.h>
#include <x86intrin.h>
enum { CALLS = 32, FLOATS = 48, BUFFERS = 5 };
static _Alignas(64) float fresh[CALLS][BUFFERS * FLOATS], data[CALLS][BUFFERS * FLOATS];
static void compare(const char *name, void (*slp)(void), void (*ours)(void)) {
  unsigned long long best[2] = { -1, -1 };
  for (int round = 0; round < 4000; round++) {
    memcpy(data, fresh, sizeof data);
    _mm_mfence(); _mm_lfence();
    unsigned long long start = __rdtsc();
    _mm_lfence();
    (round % 2 ? ours : slp)();
    _mm_mfence(); _mm_lfence();
    unsigned long long time = __rdtsc() - start;
    if (time < best[round % 2]) best[round % 2] = time;
  }
  printf("%s %f\\n", name, (double)best[1] / best[0]);
}
static void fill(void) {
  for (int i = 0; i < CALLS * BUFFERS * FLOATS; i++) ((float *)fresh)[i] = 0.25f + (i * 37 % 101) / 150.0f;
}
`;

function compareSpeed(): void {
  const scalar = functionsOf(corpusPath("cglm.ll"));
  const versions = ["slp", "ours"].map((side) => {
    const text = readFileSync(scratch(`${side}-cglm.ll`), "utf8");
    writeFileSync(
      scratch(`${side}.ll`),
      text.replaceAll("define internal ", "define ").replaceAll(/@(glm_\w+)/g, `@${side}_$1`),
    );
    output(llvmTool("llc"), [
      "-O2",
      "-filetype=obj",
      "-relocation-model=pic",
      "-align-all-functions=6",
      scratch(`${side}.ll`),
      "-o",
      scratch(`${side}.o`),
    ]);
    return functionsOf(scratch(`${side}-cglm.ll`));
  });
  const changed = [...scalar].filter(([name, { body }]) =>
    versions.some((version) => version.get(name)!.body !== body),
  );
  // A function that reads pointers from its arguments cannot be given an array of floats.
  const driven = changed.filter(([, { body }]) => !body.includes("load ptr"));
  const loops = driven.flatMap(([name, { params }]) => {
    let buffer = 0;
    const args = params.map((type) =>
      type === "ptr" ? `data[i] + ${buffer++} * FLOATS` : type.startsWith("i") ? "2" : `0.3f + 0.1f * ${buffer++}`,
    );
    const types = params.map((type) => (type === "ptr" ? "void *" : type.startsWith("i") ? "long" : type));
    return ["slp", "ours"].map(
      (side) =>
        `void ${side}_${name}(${types.join()});\nstatic void loop_${side}_${name}(void) { for (int i = 0; i < CALLS; i++) ${side}_${name}(${args.join()}); }`,
    );
  });
  const calls = driven.map(([name]) => `compare("${name}", loop_slp_${name}, loop_ours_${name});`);
  writeFileSync(
    scratch("driver.c"),
    `${DRIVER}${loops.join("\n")}\nint main(void) { fill();\n${calls.join("\n")}\n}\n`,
  );
  output(llvmTool("clang"), [
    "-O2",
    "-fno-unroll-loops",
    "-falign-functions=64",
    ...["driver.c", "slp.o", "ours.o"].map(scratch),
    "-lm",
    "-o",
    scratch("driver"),
  ]);
  const rows = output(scratch("driver"), [])
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  const mean = Math.exp(rows.reduce((sum, [, ratio]) => sum + Math.log(Number(ratio)), 0) / rows.length);
  const slowest = rows
    .sort((a, b) => Number(b[1]) - Number(a[1]))
    .slice(0, 8)
    .map(([name, ratio]) => `${name} ${Number(ratio).toFixed(2)}`);
  console.log(
    `${driven.length} of the ${changed.length} changed cglm functions run in ${mean.toFixed(3)} of slp-vectorizer's time, by geometric mean (target 1)`,
  );
  console.log(`  the worst: ${slowest.join(", ")}`);
}

const files = process.argv.slice(2);
if (files.length > 0) {
  files.forEach(compareSavings);
} else {
  setup();
  for (const name of ["cglm", "stb", "xxhash"]) compareSavings(corpusPath(`${name}.ll`));
  compareSpeed();
  compareTime();
  compareScaling();
}
