// Programs from csmith print the same checksum when llvm-ts-cc builds them as when clang does without optimizing.
// LLVM_TS_CSMITH=200 runs more of them, and LLVM_TS_FIRST_CSMITH other ones.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { built, findProgram, output, run, runTool, temporaryFolder } from "../support/index.js";

const COUNT = Number(process.env.LLVM_TS_CSMITH ?? 3);
const FIRST = Number(process.env.LLVM_TS_FIRST_CSMITH ?? 1);
/** Arrays and loops give the vectorizers work, and volatile accesses would stop them. */
const SHAPE = "--no-volatiles --max-funcs 4 --max-array-dim 2 --max-array-len-per-dim 40 --no-packed-struct".split(" ");
const FLAGS = ["-w", "-I/usr/include/csmith", "program.c"];

test(
  "csmith's programs print the same at -O3, with and without LLVM's vectorizers",
  { timeout: COUNT * 300_000 },
  () => {
    using folder = temporaryFolder();
    const cwd = folder.path;
    const cc = built("packages/vectorizer/dist/cli/cc/cc.js");
    let compared = 0;
    for (let seed = FIRST; compared < COUNT; seed++) {
      output(findProgram("csmith"), ["--seed", `${seed}`, ...SHAPE, "-o", "program.c"], { cwd });
      runTool("clang", ["-O0", ...FLAGS, "-o", "plain"], { cwd });
      // Some of its programs never end.
      const expected = spawnSync(join(cwd, "plain"), { timeout: 1000, encoding: "utf8" });
      if (expected.status !== 0) continue;
      compared++;
      for (const own of ["0", "1"]) {
        const env = { LLVM_TS_CC_OWN: own, LLVM_TS_CC_VERBOSE: "1" };
        const { stderr } = run(cc, ["-O3", "-march=haswell", ...FLAGS, "-o", "ours"], { cwd, env });
        const { stdout } = run(join(cwd, "ours"), [], { timeout: 30_000 });
        expect
          .soft({ stderr, stdout }, `seed ${seed}, LLVM_TS_CC_OWN=${own}`)
          .toEqual({ stderr: "llvm-ts-cc: compiled with our middle end\n", stdout: expected.stdout });
      }
    }
  },
);
