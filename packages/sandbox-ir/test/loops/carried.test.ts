import { expect, test } from "vitest";
import { carriedValues } from "../../src/analysis/index.js";
import { counted, inner, openLoops } from "./support.js";

/** Classifies `%r`, whose next value is `%next`. `%v` and `%w` are loaded. */
function classify(type: string, body: string, { phis = "", after = "" } = {}) {
  const { loop } = openLoops(
    counted(
      `%r = phi ${type} [ zeroinitializer, %entry ], [ %next, %latch ] ${phis}
       %p = getelementptr ${type}, ptr %a, i64 %i  %v = load ${type}, ptr %p  %c = load i1, ptr %p  ${body}`,
      { after },
    ),
  );
  const found = carriedValues(loop());
  const own = <T extends { phi: { name: string } }>(list: readonly T[]) => list.find(({ phi }) => phi.name === "r");
  const [reduction, induction] = [own(found.reductions), own(found.inductions)];
  const summary = reduction
    ? [reduction.kind, reduction.ordered && "ordered", reduction.tie].filter(Boolean).join(" ")
    : induction
      ? `${induction.kind} induction`
      : own(found.recurrences)
        ? "recurrence"
        : own(found.scans)
          ? "scan"
          : "other";
  return { found, reduction, summary };
}

test.each([
  ["integer induction", "i32", "%next = add i32 %r, %m"],
  ["pointer induction", "ptr", "%next = getelementptr i16, ptr %r, i64 3"],
  ["float induction", "float", "%next = fadd float %r, %x"],
  ["add", "i32", "%t = add i32 %v, %r  %next = sub i32 %t, %m"],
  ["other", "i32", "%next = sub i32 %v, %r"],
  ["other", "i32", "%t = add i32 %r, %v  %next = add i32 %t, %r"],
  ["other", "i32", "%t = add i32 %r, %v  %next = xor i32 %t, %v"],
  ["xor", "i32", "%next = xor i32 %r, %v"],
  ["add", "i32", "%t = add i32 %r, %v  %next = select i1 %c, i32 %t, i32 %r"],
  ["other", "i32", "%t = add i32 %r, %v  %next = select i1 %c, i32 %t, i32 0"],
  ["other", "i32", "%t = add i32 %r, %v  %d = icmp slt i32 %r, 9  %next = select i1 %d, i32 %t, i32 %r"],
  [
    "mul",
    "i32",
    "br i1 %c, label %y, label %z y: %t = mul i32 %r, %v br label %z z: %next = phi i32 [%r, %loop], [%t, %y]",
  ],
  ["umin", "i32", "%next = call i32 @llvm.umin.i32(i32 %v, i32 %r)"],
  ["smax", "i32", "%d = icmp slt i32 %r, %v  %next = select i1 %d, i32 %v, i32 %r"],
  ["smin", "i32", "%d = icmp slt i32 %r, %v  %next = select i1 %d, i32 %r, i32 %v"],
  ["fadd ordered", "float", "%next = call float @llvm.fmuladd.f32(float %v, float %v, float %r)"],
  ["other", "float", "%next = call float @llvm.fmuladd.f32(float %r, float %x, float %v)"],
  ["fadd", "float", "%next = fadd reassoc float %r, %v"],
  ["other", "float", "%d = fcmp ogt float %v, %r  %next = select i1 %d, float %v, float %r"],
  ["maxnum", "float", "%d = fcmp nnan nsz ogt float %v, %r  %next = select i1 %d, float %v, float %r"],
  ["any-of", "i32", "%next = select i1 %c, i32 %m, i32 %r"],
  ["find-last", "i64", "%next = select i1 %c, i64 %i, i64 %r"],
  ["other", "i8", "%t = trunc i64 %i to i8  %next = select i1 %c, i8 %t, i8 %r"],
  ["recurrence", "i32", "%next = add i32 %v, 1  %d = sub i32 %v, %r"],
  ["scan", "i32", "%next = add i32 %r, %v  store i32 %next, ptr %p"],
  ["other", "i32", "%next = add i32 %r, %v  %d = icmp eq i32 %next, 0  br i1 %d, label %exit, label %z z:"],
])("%s: %s %s", (expected, type, body) => {
  expect(classify(type, body).summary).toBe(expected);
});

test("values that feed each other are no recurrences, and a running value must not be seen afterwards", () => {
  const phis = "%next = phi i32 [ 1, %entry ], [ %r, %latch ]";
  expect(classify("i32", "", { phis }).found.others.map((phi) => phi.name)).toEqual(["r", "next"]);
  expect(classify("i32", "%next = add i32 %r, %v", { after: "store i32 %r, ptr %b" }).summary).toBe("other");
});

test.each([
  ["icmp ugt i32 %v, %best", "%i", "%r", "index first"],
  ["icmp ule i32 %best, %v", "%i", "%r", "index last"],
  ["icmp uge i32 %best, %v", "%r", "%i", "index first"],
  ["icmp ult i32 %v, %best", "%i", "%r", "find-last"],
  ["icmp sgt i32 %v, %best", "%i", "%r", "find-last"],
])("an index by %s, choosing %s or %s, is %s", (compare, ifTrue, ifFalse, expected) => {
  const { found, reduction, summary } = classify(
    "i64",
    `%u = load i32, ptr %p  %d = ${compare.replace("%v", "%u")}  %next = select i1 %d, i64 ${ifTrue}, i64 ${ifFalse}
     %better = call i32 @llvm.umax.i32(i32 %u, i32 %best)`,
    { phis: "%best = phi i32 [ 0, %entry ], [ %better, %latch ]" },
  );
  expect(summary).toBe(expected);
  expect(reduction!.of).toBe(found.reductions.find(({ kind }) => kind === "umax"));
});

test("a reduction has its chain, its identity and its stores, and may run through an inner loop", () => {
  const stored = classify("float", "%next = fadd float %r, %v  store float %next, ptr %b").reduction!;
  expect([stored.identity!.toString(), stored.stores.length]).toEqual(["float -0.000000e+00", 1]);
  const body = inner("%s = phi i32 [ %r, %before ], [ %next, %inner ]  %next = and i32 %s, %v");
  const { chain, identity } = classify("i32", body).reduction!;
  expect([...chain.map((inst) => inst.name), identity!.toString()]).toEqual(["s", "next", "i32 -1"]);
});
