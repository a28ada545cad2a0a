// The cost model, and the process behind it.
import * as llvm from "@llvm-ts/llvm-core";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { built, runScript } from "../../../test/support/index.js";
import { CostModel, type Operation } from "../src/analysis/index.js";
import * as sbx from "../src/index.js";
import { open } from "./support.js";

beforeAll(() => void built("packages/sandbox-ir/dist/analysis/cost/server.js"), 300_000);

const SAMPLE = `target triple = "x86_64-unknown-linux-gnu"
%pair = type { i32, %0 }
%0 = type <{ i8, i64 }>
@table = internal global [9 x i32] zeroinitializer
declare float @sqrtf(float)
declare float @other(float)
define void @f(ptr %p, <4 x i32> %v, <8 x float> %w, i8 %c, i64 %n, float %x) "target-cpu"="haswell" {
  %byVariable = sdiv <4 x i32> %v, %v
  %byFour = sdiv <4 x i32> %v, <i32 4, i32 4, i32 4, i32 4>
  %member = getelementptr %pair, ptr %p, i64 %n, i32 1, i32 1
  %slot = getelementptr [9 x i32], ptr @table, i64 0, i64 3
  %byte = load i8, ptr %member
  %folded = zext i8 %byte to i32
  %plain = zext i8 %c to i32
  %sum = add i32 %folded, %plain
  %wide = fadd <8 x float> %w, %w
  %fused = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %w, <8 x float> %w, <8 x float> %wide)
  %root = call float @sqrtf(float %x)
  %called = call float @other(float %x)
  %other = load i8, ptr %p
  %float = sitofp i8 %other to float
  store i32 %sum, ptr %slot
  callbr void asm "", "!i"() to label %end [label %end]
end:
  ret void
}`;

/** What LLVM prints for the whole module, in a process of its own. */
function printedCosts(text: string): number[] {
  const { stderr } = runScript(
    `import { Context } from "@llvm-ts/llvm-core";
     new Context().parseModule(process.argv[2]).runPasses("print<cost-model>");`,
    { args: [text] },
  );
  return [...stderr.matchAll(/estimated cost of (\d+)/g)].map(([, cost]) => Number(cost));
}

test("each instruction costs what LLVM prints for it in its module", () => {
  const { sandbox, fn, inst } = open(SAMPLE);
  const costs = new CostModel(sandbox);
  expect(costs.ofEach(fn.instructions)).toEqual(printedCosts(SAMPLE));
  expect(costs.of(inst("byFour"))).toBeLessThan(costs.of(inst("byVariable")));
  expect(costs.of(inst("folded"))).toBeLessThan(costs.of(inst("plain")));
});

test("the CPU is the function's, as edited, unless the model names one", () => {
  const { sandbox, context, fn, inst } = open(SAMPLE);
  const [own, old] = [new CostModel(sandbox), new CostModel(sandbox, { cpu: "x86-64" })];
  const [fast, slow] = [own.of(inst("wide")), old.of(inst("wide"))];
  expect(fast).toBeLessThan(slow);
  const checkpoint = sandbox.checkpoint();
  fn.attributes.add(llvm.Attribute.string(context, "target-cpu", "x86-64"));
  expect(own.of(inst("wide"))).toBe(slow);
  checkpoint.revert();
  expect(own.of(inst("wide"))).toBe(fast);
});

test("an operation costs what it will once it is built", () => {
  const { sandbox, fn, inst, arg, types } = open(SAMPLE);
  const costs = new CostModel(sandbox);
  const [ints, floats] = [arg("v").type, arg("w").type];
  const operations: Operation[] = [
    { opcode: "sdiv", operands: [ints, ints] },
    { opcode: "sdiv", operands: [arg("v"), inst("byFour").operands.get(1)] },
    { opcode: "zext", type: types.i32, operands: [{ opcode: "load", type: types.i8, operands: [types.ptr] }] },
    { opcode: "call", intrinsic: "llvm.fmuladd", operands: [floats, floats, floats] },
  ];
  expect(costs.ofOperations(fn, operations)).toEqual(
    costs.ofEach(["byVariable", "byFour", "folded", "fused"].map((name) => inst(name))),
  );
});

test("an ill-formed operation is refused by its cause", () => {
  const { sandbox, fn, types } = open(SAMPLE);
  const costs = new CostModel(sandbox);
  const price = (operation: unknown) => () => costs.ofOperation(fn, operation as Operation);
  expect(price({ opcode: "add", operands: [types.i32, types.i8] })).toThrow(/one integer type/);
  expect(price({ opcode: "add", operands: [types.i32] })).toThrow(/needs 2 operands/);
  expect(price({ opcode: "zext", operands: [types.i8] })).toThrow(/needs "type"/);
  expect(price({ opcode: "add", operands: [types.i8, types.i8], mask: [0] })).toThrow(/has no "mask"/);
  expect(price({ opcode: "call", intrinsic: "llvm.nothing", operands: [] })).toThrow(llvm.UsageError);
  expect(price({ opcode: "call", intrinsic: "llvm.abs", operands: [types.i32, types.i1] })).toThrow(/immarg/);
  expect(price(undefined)).toThrow(llvm.UsageError);
  expect(price({ opcode: "add", operands: [types.i8, types.i8] })()).toBe(1);
});

test("an unknown target is named, and what a target cannot do is infinite", () => {
  const body =
    'define void @f(<vscale x 1 x i128> %a) "target-features"="+sve" { %x = mul <vscale x 1 x i128> %a, %a  ret void }';
  const price = (triple: string) => {
    const { sandbox, inst } = open(`target triple = "${triple}" ${body}`);
    return new CostModel(sandbox).of(inst("x"));
  };
  expect(() => price("nothing-unknown-linux")).toThrow(/nothing-unknown-linux/);
  expect(() => new CostModel(open(SAMPLE).sandbox, { cpu: "hasswell" })).toThrow(/hasswell/);
  expect(price("aarch64-unknown-linux-gnu")).toBe(Infinity);
});

test("a module with no layout is priced with its target's", () => {
  const { sandbox, inst } = open(
    'target triple = "x86_64-linux-gnu" define void @f(ptr %p) { %n = ptrtoint ptr %p to i64  ret void }',
  );
  expect(new CostModel(sandbox).of(inst("n"))).toBe(0);
});

test("a pack costs what its parts do in LLVM", () => {
  const { sandbox, fn, inst, commit } = open(SAMPLE);
  const text = commit(
    () =>
      void sbx.Builder.before(fn.entryBlock!.terminator!).pack([
        inst("byte"),
        inst("other"),
        inst("byte"),
        inst("other"),
      ]),
  );
  expect(new CostModel(sandbox).sum(fn.instructions)).toBe(printedCosts(text).reduce((sum, cost) => sum + cost));
});

test("a checkpoint costs the difference of the sums, whatever it holds", () => {
  const { sandbox, fn } = open(SAMPLE);
  const costs = new CostModel(sandbox);
  const edits = fc.array(fc.tuple(fc.nat(4), fc.nat(), fc.nat()), { minLength: 6, maxLength: 10 });
  const differences = new Set<number>();
  for (const steps of fc.sample(edits, { seed: 3, numRuns: 100 })) {
    using outer = sandbox.checkpoint();
    const opened: [sbx.Checkpoint, number][] = [[outer, costs.sum(fn.instructions)]];
    for (const [kind, a, b] of steps) {
      const all = fn.instructions.toArray().slice(0, -2);
      const inst = all[a % all.length]!;
      const twins = [...all, ...fn.params].filter((other) => other.type === inst.type && other !== inst);
      if (kind === 0 && !inst.hasUses) inst.erase();
      else if (kind === 1 && twins.length > 0 && inst.hasUses) inst.replaceAllUsesWith(twins[b % twins.length]!);
      else if (kind === 2) sbx.Builder.before(inst).clone(inst);
      else if (kind === 3 && inst.type.isInteger()) sbx.Builder.after(inst).pack([inst, inst]);
      else if (kind === 4) opened.push([sandbox.checkpoint(), costs.sum(fn.instructions)]);
    }
    for (const [checkpoint, before] of opened) {
      expect(costs.ofCheckpoint(checkpoint)).toBe(costs.sum(fn.instructions) - before);
      differences.add(costs.ofCheckpoint(checkpoint));
    }
  }
  expect(differences.size).toBeGreaterThan(5);
});

test("threads price side by side, stderr is the user's alone, and no process stays", () => {
  const { stdout, stderr, status } = runScript(
    `import { once } from "node:events";
     import { readdirSync, readFileSync, writeSync } from "node:fs";
     import { isMainThread, Worker, workerData } from "node:worker_threads";
     import { Context } from "@llvm-ts/llvm-core";
     import { Sandbox } from "@llvm-ts/sandbox-ir";
     import { CostModel } from "@llvm-ts/sandbox-ir/analysis";
     const text = workerData ?? process.argv[2];
     const workers = isMainThread ? [1, 2].map(() => once(new Worker(new URL(import.meta.url), { workerData: text }), "exit")) : [];
     const sandbox = new Sandbox(new Context().parseModule(text));
     const costs = new CostModel(sandbox);
     let sum = 0;
     for (const inst of sandbox.functions.require("f").instructions) {
       sum += costs.of(inst);
       writeSync(2, ".");
     }
     writeSync(1, sum + " ");
     await Promise.all(workers);
     // Linux lists each thread's children, the dead but uncollected among them.
     const children = () => readdirSync("/proc/self/task").map((task) => readFileSync("/proc/self/task/" + task + "/children", "utf8")).join("");
     if (isMainThread && process.platform === "linux") process.on("exit", () => writeSync(1, children()));`,
    { args: [SAMPLE] },
  );
  const { sandbox, fn } = open(SAMPLE);
  const sum = new CostModel(sandbox).sum(fn.instructions);
  expect({ stdout, stderr, status }).toEqual({
    stdout: `${sum} ${sum} ${sum} `,
    stderr: ".".repeat(3 * fn.instructions.length),
    status: 0,
  });
});
