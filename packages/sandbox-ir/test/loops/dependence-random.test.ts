// No dependence that a run shows is missing from the analysis, wherever its checks pass.
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { loopInfo } from "../../src/analysis/index.js";
import * as sbx from "../../src/index.js";
import { seeds, SOAK } from "../generated/seeds.js";
import { dropPoison } from "./claims.js";
import { memoryProgram } from "./memory-programs.js";
import { Random } from "./random.js";
import { addTracing, checkTrace, claimOf, FIELDS } from "./traces.js";

const CAPACITY = 20_000;

/** The trace starts with the number of its records, and whether the run made poison. */
const RECORDER = `
  @trace = global ptr null
  define void @record(ptr %record) {
    %trace = load ptr, ptr @trace
    %count = load i64, ptr %trace
    %next = add i64 %count, 1
    %place = call i64 @llvm.umin.i64(i64 %next, i64 ${CAPACITY})
    store i64 %place, ptr %trace
    %at = getelementptr [${FIELDS} x i64], ptr %trace, i64 %place
    %fields = load [${FIELDS} x i64], ptr %record
    store [${FIELDS} x i64] %fields, ptr %at
    ret void
  }
  define void @notePoison(i1 %made) {
    %trace = load ptr, ptr @trace
    %at = getelementptr i64, ptr %trace, i64 1
    %old = load i1, ptr %at
    %any = or i1 %old, %made
    store i1 %any, ptr %at
    ret void
  }
  define void @run(ptr %trace, ptr %p, ptr %q, i64 %n, i64 %m, i64 %s, i64 %t) {
    store ptr %trace, ptr @trace
    call void @f(ptr %p, ptr %q, i64 %n, i64 %m, i64 %s, i64 %t)
    ret void
  }`;

test("each conflict in a run of a generated nest is a listed dependence", SOAK, () => {
  const tally = { programs: 0, passed: 0, failed: 0, conflicts: 0, independent: 0 };
  for (const seed of seeds(16, tally)) {
    const random = new Random(seed);
    const text = memoryProgram(random);
    using context = new llvm.Context();
    const module = context.parseModule(`${text}\n${RECORDER}`);
    using sandbox = new sbx.Sandbox(module);
    const fn = sandbox.functions.require("f");
    const claims = loopInfo(fn).loops.flatMap((loop) => {
      const over = random.chance(40) ? loop.parent : undefined;
      const rare = {
        width: random.pick([undefined, 2, 4]),
        disjoint: random.chance(20),
        unitStrides: random.chance(30),
        over,
      };
      return [{}, { checks: true }, rare].map((options) => claimOf(loop, options));
    });
    const original = fn.instructions.toArray();
    const checkpoint = sandbox.checkpoint();
    addTracing(claims, sandbox.functions.require("record"));
    for (const inst of original) {
      const fault = dropPoison(inst) as sbx.Instruction | undefined;
      if (fault) sbx.Builder.after(fault).call(sandbox.functions.require("notePoison"), [fault]);
      // Addresses are only recorded, so they need no memory behind them.
      if (inst.opcode === "load" || inst.opcode === "store") inst.erase();
    }
    checkpoint.accept();
    using jit = new llvm.JIT({ optLevel: 0 });
    const run = jit.addModule(module).getFunction("run");
    const trace = new BigInt64Array((CAPACITY + 1) * FIELDS);
    tally.programs++;
    for (let round = 0; round < 20; round++) {
      const gap = random.pick([
        0,
        0,
        1 << 30,
        random.below(64) - 32,
        4 * (random.below(80) - 40),
        8 * random.below(200),
      ]);
      const inputs = [random.below(7), random.below(7), random.pick([1, 1, 0, -1, 2, 5, 9, -7]), random.below(16) - 6];
      trace.fill(0n, 0, 2);
      run(trace, ...[2 ** 40, 2 ** 40 + gap, ...inputs].map(BigInt));
      if (trace[1]) continue;
      const fault = checkTrace(
        claims,
        trace.subarray(FIELDS, (Math.min(Number(trace[0]), CAPACITY - 1) + 1) * FIELDS),
        tally,
      );
      if (fault) expect.fail(`seed ${seed}, with q - p = ${gap} and ${inputs.join()}: ${fault}\n${text}`);
    }
  }
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(0);
});
