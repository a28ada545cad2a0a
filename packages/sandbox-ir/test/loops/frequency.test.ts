import { expect, test } from "vitest";
import { blockFrequencies, CostModel } from "../../src/analysis/index.js";
import * as sbx from "../../src/index.js";
import { counted, inner, openLoops } from "./support.js";

const diamond = (condition: string, then: string = "", weights: string = "") =>
  `%c = ${condition}  br i1 %c, label %then, label %join ${weights}  then: ${then}  br label %join  join:`;

test("a block runs as often as the counts of its loops and the odds of its branches say", () => {
  const { fn, block, loop } = openLoops(counted(`${inner("", "5")} ${diamond("load i1, ptr %a")}`));
  const frequencies = blockFrequencies(fn);
  const perIteration = (name: string) => frequencies.of(block(name)) / frequencies.of(block("loop"));
  expect(frequencies.tripCount(loop("inner"))).toBeCloseTo(5);
  expect(frequencies.tripCount(loop())).toBeCloseTo(1000, -1);
  expect(["inner", "then", "join"].map((name) => perIteration(name).toFixed(3))).toEqual(["5.000", "0.500", "1.000"]);
  expect(frequencies.of(block("done"))).toBeCloseTo(1);
  expect(frequencies.probability(block("start"), block("entry"))).toBeGreaterThan(0.99);
  expect(frequencies.probability(block("start"), block("exit"))).toBe(0);
});

test.each([
  [0.375, diamond("icmp eq ptr %a, null")],
  [0.625, diamond("icmp sgt i32 %m, -1")],
  [0.1, diamond("icmp sgt i32 %m, -1", "", `, !prof !{!"branch_weights", i32 1, i32 9}`)],
  [1 / 17, diamond("load i1, ptr %a", "call void %b() cold")],
  [0, diamond("load i1, ptr %a", "unreachable  dead:")],
])("the odds are %d for %s", (odds, body) => {
  const { fn, block } = openLoops(counted(body));
  expect(blockFrequencies(fn).probability(block("loop"), block("then"))).toBeCloseTo(odds, 4);
});

test("a profile outweighs a count that is not constant, and a loop with no count runs 32 times", () => {
  const trips = (text: string) => {
    const { fn, loop } = openLoops(text);
    return blockFrequencies(fn).tripCount(loop());
  };
  expect(
    trips(counted("").replace("label %exit", `label %exit, !prof !{!"branch_weights", i32 6, i32 1}`)),
  ).toBeCloseTo(7);
  expect(trips(counted("").replace(/icmp ne.*/, "load i1, ptr %a"))).toBeCloseTo(32);
  expect(
    trips(counted("").replace("label %exit", "label %loop").replace("%latch ]", "%latch ], [ %i.next, %latch ]")),
  ).toBe(4096);
});

const VECTORIZED = `target triple = "x86_64-linux-gnu"
  define void @f(ptr %a, i64 %n) "target-cpu"="haswell" {
  entry: %whole = and i64 %n, -8  %none = icmp eq i64 %whole, 0  br i1 %none, label %middle, label %vector
  vector: %j = phi i64 [ 0, %entry ], [ %j.next, %vector ]
    %p = getelementptr float, ptr %a, i64 %j  store <8 x float> zeroinitializer, ptr %p
    %j.next = add i64 %j, 8  %again = icmp ne i64 %j.next, %whole  br i1 %again, label %vector, label %middle
  middle: %from = phi i64 [ 0, %entry ], [ %j.next, %vector ]
    %done = icmp eq i64 %from, %n  br i1 %done, label %exit, label %loop
  loop: %i = phi i64 [ %from, %middle ], [ %i.next, %loop ]
    %q = getelementptr float, ptr %a, i64 %i  store float 0.0, ptr %q
    %i.next = add i64 %i, 1  %more = icmp ne i64 %i.next, %n  br i1 %more, label %loop, label %exit
  exit: ret void }`;

test("a vector loop and its remainder share the work, and cost less than the scalar loop alone", () => {
  const { fn, block, sandbox, int, types, inst } = openLoops(VECTORIZED);
  const frequencies = blockFrequencies(fn);
  expect(frequencies.of(block("vector"))).toBeCloseTo(124, -1);
  expect(frequencies.of(block("loop"))).toBeCloseTo(3.5, 1);
  const costs = new CostModel(sandbox);
  const vectorized = costs.ofFunction(fn, { weighted: true });
  using checkpoint = sandbox.checkpoint();
  inst<sbx.PHINode>("from").replaceAllUsesWith(int(0, types.i64));
  inst("from").erase();
  block("entry").terminator!.erase();
  sbx.Builder.atEnd(block("entry")).br(block("middle"));
  fn.blocks.erase([block("vector")]);
  expect(costs.ofCheckpoint(checkpoint)).toBeLessThan(0);
  expect(costs.ofFunction(fn, { weighted: true })).toBeGreaterThan(5 * vectorized);
  expect(costs.ofCheckpoint(checkpoint, { weighted: true })).toBeCloseTo(
    costs.ofFunction(fn, { weighted: true }) - vectorized,
  );
});

test("each kind of cost is LLVM's own", () => {
  const { sandbox, inst } = openLoops(counted("%q = fdiv float %x, %x"));
  const prices = (["throughput", "latency", "code-size"] as const).map((kind) =>
    new CostModel(sandbox, { kind }).of(inst("q")),
  );
  expect(prices).toEqual([7, 13, 1]);
  expect(() => new CostModel(sandbox, { kind: "power" as never })).toThrow(/kind of cost/);
});

test("a loop is no faster than its longest carried chain", () => {
  const cost = (body: string) => {
    const { sandbox, loop } = openLoops(counted(body));
    return new CostModel(sandbox).ofLoop(loop());
  };
  const phi = (name: string, next: string) => `%${name} = phi float [ 0.0, %entry ], [ %${next}, %latch ]`;
  const one = cost(`${phi("s", "t")} %t = fadd float %s, %x`);
  expect(one.chain).toBe(4);
  expect(one.iteration).toBeGreaterThan(one.throughput);
  expect(one.total).toBe(one.iteration * one.iterations);
  const two = cost(`${phi("s", "t")} ${phi("u", "v")} %t = fadd float %s, %x  %v = fadd float %u, %x`);
  expect(two.iteration).toBe(one.iteration);
  expect(cost(`${phi("s", "t")} %t = call float @llvm.fmuladd.f32(float %x, float %x, float %s)`).chain).toBe(4);
  expect(cost(`${phi("s", "t")} ${phi("u", "s")} %t = fadd float %u, %x`).chain).toBe(2);
  expect(cost(`${phi("s", "t")} %t = fdiv float %x, %x`).chain).toBe(1);
  expect(cost(`%s = load float, ptr %a  %t = fadd float %s, %x  store float %t, ptr %a`).chain).toBe(9);
});
