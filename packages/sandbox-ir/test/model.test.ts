// The model-based property test, on IR with every instruction. LLVM_TS_MODEL_EDITS makes a longer run of it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { EDITS } from "./model/edits.js";
import { runModel, Tally } from "./model/run.js";

const EDITS_IN_ALL = Number(process.env.LLVM_TS_MODEL_EDITS ?? 4000);
const EDITS_A_SEED = 300;

test(
  "random edits give the same valid IR through the sandbox as through llvm-core",
  { timeout: EDITS_IN_ALL * 20 },
  () => {
    const source = readFileSync(new URL("../../llvm-core/test/every-instruction.ll", import.meta.url), "utf8");
    const tally = new Tally();
    for (let seed = 1; tally.edits < EDITS_IN_ALL; seed++)
      runModel(source, { seed, edits: EDITS_A_SEED, period: 4 }, tally);
    expect(Object.keys(EDITS).filter((kind) => !tally.done.has(kind))).toEqual([]);
    expect(Math.min(tally.accepts, tally.rejections)).toBeGreaterThan(EDITS_IN_ALL / 100);
  },
);
