import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { scalarEvolution } from "../../src/analysis/index.js";
import * as sbx from "../../src/index.js";
import { counted, inner, openLoops } from "./support.js";

/** `i = start; do i += step; while (test)`, where the test is of `%next`. */
function simple(step: string, test: string, { start = "0", guard = "true", attributes = "" } = {}) {
  const { evolution, loop } = openLoops(`define void @f(i32 %n, i32 %s) ${attributes} {
    entry: %guard = ${guard === "true" ? "freeze i1 true" : guard}
      br i1 %guard, label %loop, label %exit
    loop: %i = phi i32 [ ${start}, %entry ], [ %next, %loop ]
      %next = ${step}
      %more = ${test}
      br i1 %more, label %loop, label %exit
    exit: ret void }`);
  return evolution.backedgeCount(loop())?.toString();
}

test("a count uses the guards above the loop", () => {
  const loop = ["add nsw i32 %i, 1", "icmp slt i32 %next, %n"] as const;
  expect(simple(...loop)).toBe("smax.i32(1, %n) - 1");
  expect(simple(...loop, { guard: "icmp sgt i32 %n, 0" })).toBe("%n - 1");
  expect(simple("add i32 %i, -1", "icmp ne i32 %next, 0", { start: "%n" })).toBe("%n - 1");
  expect(simple("add i32 %i, 3", "icmp ult i32 %next, 100")).toBe("33");
});

test("a loop that may wrap past its bound has no count, unless it must end", () => {
  for (const loop of [
    ["add i32 %i, 1", "icmp ule i32 %next, %n"],
    ["add i32 %i, 4", "icmp ult i32 %next, %n"],
    ["add i32 %i, 2", "icmp ne i32 %next, %n"],
  ] as const) {
    expect(simple(loop[0], loop[1])).toBeUndefined();
    expect(simple(loop[0], loop[1], { attributes: "mustprogress" })).toBeDefined();
  }
  expect(simple("add i32 %i, 3", "icmp ult i32 %next, %n", { attributes: "mustprogress" })).toBeUndefined();
});

test("a call that may not return keeps a loop's end from being assumed", () => {
  const loop = ["add nsw i32 %i, 2", "icmp ne i32 %next, %n"] as const;
  expect(simple(...loop)).toBeDefined();
  expect(simple(`${loop[0]}  call void inttoptr (i64 8 to ptr)()`, loop[1])).toBeUndefined();
});

test("pointers are counted by their distance", () => {
  const { evolution, loop, inst } = openLoops(`define void @f(ptr %begin, ptr %end) {
    entry: br label %loop
    loop: %p = phi ptr [ %begin, %entry ], [ %next, %loop ]
      %next = getelementptr inbounds [3 x i32], ptr %p, i64 1
      %more = icmp ne ptr %next, %end
      br i1 %more, label %loop, label %exit
    exit: ret void }`);
  expect(evolution.of(inst("next")).toString()).toBe("{%begin + 12,+,12}<%loop>");
  expect(evolution.backedgeCount(loop())!.toString()).toBe("udiv.i64(%end - %begin - 12, 12)");
});

test("a loop with an exit that cannot be counted still has a bound", () => {
  const { evolution, loop, block } = openLoops(
    counted(`%stop = load i1, ptr %a  br i1 %stop, label %exit, label %body  body:`),
  );
  expect(evolution.backedgeCount(loop())).toBeUndefined();
  expect(evolution.exitCount(loop(), block("loop"))).toBeUndefined();
  expect(evolution.exitCount(loop(), block("latch"))!.toString()).toBe("%n - 1");
  expect(evolution.symbolicMaxBackedgeCount(loop())!.toString()).toBe("%n - 1");
  expect(evolution.maxBackedgeCount(loop())).toBe(2n ** 31n - 2n);
});

const NEST = counted(
  inner(`%row = mul nsw i64 %i, %end  %at = add nsw i64 %row, %j  %p = getelementptr inbounds float, ptr %a, i64 %at`),
);

test("an address in a nest has a stride in each loop, and a last value after it", () => {
  const { evolution, loop, inst, arg, block } = openLoops(NEST);
  const address = evolution.of(inst("p"));
  expect(address.toString()).toBe("{{%a,+,4 * %n}<%loop>,+,4}<%inner>");
  expect(address.base).toBe(arg("a"));
  expect(evolution.stride(address, loop())!.toString()).toBe("4 * %n");
  expect(evolution.recurrence(address, loop())).toBeUndefined();
  expect(evolution.recurrence(address, loop("inner"))!.step.constant).toBe(4n);
  expect(evolution.of(inst("p"), block("exit")).toString()).toBe("%a + 4 * %n * %n - 4");
  expect(evolution.atIteration(address, loop("inner"), 2)!.toString()).toBe("{%a + 8,+,4 * %n}<%loop>");
  expect(evolution.isInvariant(inst("row"), loop("inner"))).toBe(true);
  expect(evolution.isKnown("slt", inst("j"), inst("end"), block("inner"))).toBe(true);
  expect(evolution.isKnown("slt", inst("j"), inst("i"), block("inner"))).toBe(false);
  expect(evolution.range(inst("j"), "signed")).toEqual({ min: 0n, max: 2n ** 31n - 2n });
});

test("equal expressions are one object, whose parts can be read", () => {
  const { evolution, inst, arg, loop, types } = openLoops(NEST);
  const n = evolution.cast("sext", arg("n"), types.i64);
  const at = evolution.add(evolution.mul(n, inst("i")), inst("j"));
  expect(at).toBe(evolution.of(inst("at")));
  expect(evolution.sub(inst("p"), arg("a"))).toBe(evolution.mul(at, 4));
  const parts = evolution
    .of(inst("p"))
    .terms.map(({ scale, factors }) => [scale, ...factors.map((f) => f.value ?? f.loop)]);
  expect(parts).toEqual([
    [4n, loop("inner")],
    [4n, arg("n"), loop()],
  ]);
  const larger = evolution.minMax("umax", arg("n"), 7);
  expect([larger.kind, ...larger.operands.map(String).sort()]).toEqual(["umax", "%n", "7"]);
  expect(evolution.udiv(evolution.constant(types.i8, -2), 2).constant).toBe(127n);
});

test("a flag speaks only for the value that has it", () => {
  const { evolution, inst, loop } = openLoops(`define void @f(i32 %s, ptr %p) {
    entry: br label %loop
    loop: %i = phi i32 [ %s, %entry ], [ %i.next, %loop ]
      %j = phi i32 [ %s, %entry ], [ %j.next, %loop ]
      %i.next = add nsw i32 %i, 1
      %j.next = add i32 %j, 1
      %wide.i = sext i32 %i to i64
      %wide.j = sext i32 %j to i64
      %more = load i1, ptr %p
      br i1 %more, label %loop, label %exit
    exit: ret void }`);
  expect(evolution.of(inst("i"))).toBe(evolution.of(inst("j")));
  expect(evolution.of(inst("wide.i")).toString()).toBe("{%s,+,1}<%loop>");
  expect(evolution.of(inst("wide.j")).toString()).toBe("sext.i32({%s,+,1}<%loop>)");
  expect(["i", "j"].map((name) => evolution.neverWraps(inst(name), loop(), "signed"))).toEqual([true, false]);
});

test("answers follow edits and reverts, and an expression outlives them", () => {
  const { evolution, loop, inst, sandbox, int, types, block, module, before } = openLoops(counted(""));
  const count = evolution.backedgeCount(loop())!;
  {
    using checkpoint = sandbox.checkpoint();
    inst("more").operands.set(1, int(24, types.i64));
    expect([evolution.tripCount(loop()), evolution.tripMultiple(loop())]).toEqual([24, 24]);
    expect(evolution.canExpand(evolution.of(inst("i")), block("entry").terminator!)).toBe(false);
    expect(evolution.canExpand(count, block("entry").terminator!)).toBe(true);
    evolution.expand(count, sbx.Builder.before(block("entry").terminator!));
    expect(checkpoint.created.map((value) => value.classId).sort()).toEqual(["BinaryOperator", "Cast"]);
  }
  expect(evolution.backedgeCount(loop())).toBe(count);
  expect(module.toString()).toBe(before);
});

test("thousands of loops in a row, each starting where the last ended, fit on the stack", () => {
  const loops = Array.from(
    { length: 2000 },
    (
      _,
      at,
    ) => `l${at}: %i${at} = phi i32 [ ${at ? `%n${at - 1}` : 0}, %${at ? `l${at - 1}` : "entry"} ], [ %n${at}, %l${at} ]
      %n${at} = add nsw i32 %i${at}, 1  %c${at} = icmp slt i32 %n${at}, %n  br i1 %c${at}, label %l${at}, label %l${at + 1}`,
  );
  const { evolution, loop } = openLoops(
    `define void @f(i32 %n) { entry: br label %l0 ${loops.join("\n")} l2000: ret void }`,
  );
  expect(evolution.backedgeCount(loop("l1999"))).toBeDefined();
});

test("misuse is named", () => {
  const { evolution, inst, arg, loop, block, sandbox, types } = openLoops(
    counted("", { rest: "define void @g(i32 %k) { ret void }" }),
  );
  const other = sandbox.functions.require("g");
  expect(() => evolution.of(arg("x"))).toThrow(/needs an integer or a pointer/);
  expect(() => evolution.of(other.params.get(0))).toThrow(/is not in/);
  expect(() => scalarEvolution(other).backedgeCount(loop())).toThrow(llvm.UsageError);
  expect(() => evolution.backedgeCount(block("loop") as never)).toThrow(/a Loop/);
  expect(() => evolution.add(arg("n"), inst("i"))).toThrow(/one width/);
  expect(() => evolution.add(arg("a"), arg("b"))).toThrow(/two pointers/);
  expect(() => evolution.cast("zext", inst("i"), types.i8)).toThrow(/cannot turn/);
  expect(() => evolution.exitCount(loop(), block("loop"))).toThrow(/does not leave/);
  const checkpoint = sandbox.checkpoint();
  const gone = evolution.of(sbx.Builder.before(inst("end")).freeze(arg("n")));
  checkpoint.revert();
  expect(() => evolution.add(gone, 1)).toThrow(llvm.LifetimeError);
});
