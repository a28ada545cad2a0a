// Compares the vectorizer with LLVM's slp-vectorizer: what each saves, and how long it takes.
// vectorizer-speed.ts compares how fast their output runs.
// Needs clang-22 and llvm-22. Given .ll files, it compares the savings on those alone.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setup } from "../support/corpus.js";
import { runSlp, totalCost } from "../support/costs.js";
import { built, corpusPath, llvmTool, output, temporaryFolder } from "../support/index.js";

using folder = temporaryFolder();
const main = built("packages/vectorizer/dist/cli/main.js");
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
  for (let round = 0; round < 3; round++) {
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

const files = process.argv.slice(2);
if (files.length > 0) {
  files.forEach(compareSavings);
} else {
  setup();
  for (const name of ["cglm", "stb", "xxhash"]) compareSavings(corpusPath(`${name}.ll`));
  compareTime();
  compareScaling();
}
