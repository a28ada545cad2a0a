// Counts, expressions and ranges of generated loops, against what happens when they run.
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { loopInfo } from "../../src/analysis/index.js";
import * as sbx from "../../src/index.js";
import { seeds, SOAK } from "../generated/seeds.js";
import { afterPhis, dropPoison, planCountChecks, planValueChecks, type Report } from "./claims.js";
import { countingProgram } from "./counting-programs.js";
import { Random } from "./random.js";

const [WRONG, POISON, FUEL] = [0, 1, 2];
const EDGES = [0, 1, 2, 3, 5, 8, 100, 125, 126, 127, -128, -127, -126, -4, -3, -2, -1];

function tryProgram(seed: number) {
  const random = new Random(seed);
  const text = countingProgram(random, "f");
  using context = new llvm.Context();
  const module = context.parseModule(`${text}
    @state = global ptr null
    define void @run(ptr %state, i8 %a, i8 %b, i8 %c) {
      store ptr %state, ptr @state
      call void @f(i8 %a, i8 %b, i8 %c)
      ret void
    }`);
  const claims = [""];
  const { i32, ptr } = context.types;
  const int = (value: number) => llvm.ConstantInt.get(i32, value);
  let counted = 0;
  {
    using sandbox = new sbx.Sandbox(module);
    const fn = sandbox.functions.require("f");
    const [checkCounts, checkValues] = [planCountChecks(fn), planValueChecks(fn)];
    const [original, headers] = [fn.instructions.toArray(), loopInfo(fn).loops.map((loop) => loop.header)];
    using checkpoint = sandbox.checkpoint();
    const state = sbx.Builder.before(original[0]!).load(ptr, sandbox.module.globals.require("state"));
    const update = (builder: sbx.Builder, slot: number, change: (old: sbx.Value) => sbx.Value) => {
      const pointer = builder.gep(i32, state, [slot]);
      const value = change(builder.load(i32, pointer));
      builder.store(value, pointer);
      return value;
    };
    const report: Report = (builder, holds, claim) =>
      update(builder, WRONG, (old) => builder.select(holds, old, int(claims.push(claim) - 1)));
    checkValues(report);
    counted = checkCounts(report);
    for (const inst of original) {
      const fault = dropPoison(inst) as sbx.Instruction | undefined;
      const builder = fault && sbx.Builder.after(fault);
      if (builder) update(builder, POISON, (old) => builder.select(fault, int(1), old));
    }
    const stop = fn.blocks.add("stop");
    sbx.Builder.atEnd(stop).ret();
    for (const header of headers) {
      const rest = header.splitBefore(afterPhis(header));
      header.terminator!.erase();
      const builder = sbx.Builder.atEnd(header);
      const fuel = update(builder, FUEL, (old) => builder.sub(old, int(1)));
      builder.condBr(builder.isNull(fuel), stop, rest);
    }
    checkpoint.accept();
  }
  using jit = new llvm.JIT({ optLevel: 0 });
  const run = jit.addModule(module).getFunction("run");
  let runs = 0;
  for (let round = 0; round < 300; round++) {
    const inputs = [0, 1, 2].map(() => (random.chance(60) ? random.pick(EDGES) : random.below(256) - 128));
    const state = Int32Array.of(0, 0, 1500);
    run(state, ...inputs);
    if (state[POISON] || (state[FUEL] === 0 && text.includes("mustprogress"))) continue;
    runs++;
    if (state[WRONG])
      expect.fail(`seed ${seed}, with ${inputs.join(", ")}: not so that ${claims[state[WRONG]]}\n${text}`);
  }
  return runs > 0 ? counted : 0;
}

test("counts, expressions and ranges hold when generated loops run", SOAK, () => {
  const tally = { programs: 0, counted: 0 };
  for (const seed of seeds(25, tally)) {
    tally.programs++;
    tally.counted += tryProgram(seed);
  }
  expect(tally.counted).toBeGreaterThan(tally.programs / 3);
});
