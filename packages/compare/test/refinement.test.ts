import { describe, expect, test } from "vitest";
import { compare } from "../src/index.js";
import { check, different, notChecked, parse, same } from "./support.js";

const body = (type: string, params: string, text: string) => `define ${type} @f(${params}) { ${text} }`;

describe("a flag may be dropped, but not added, though the machine's bits agree", () => {
  test.each([
    ["i32", "add FLAG i32 %a, %b", "nsw"],
    ["i32", "sub FLAG i32 %a, %b", "nuw"],
    ["i32", "mul FLAG i32 %a, %b", "nsw"],
    ["i32", "shl FLAG i32 %a, 3", "nuw"],
    ["i32", "lshr FLAG i32 %a, 1", "exact"],
    ["i32", "sdiv FLAG i32 %a, 3", "exact"],
    ["i32", "or FLAG i32 %a, %b", "disjoint"],
    ["i8", "trunc FLAG i32 %a to i8", "nsw"],
    ["i64", "zext FLAG i32 %a to i64", "nneg"],
    ["float", "fadd FLAG float %x, 1.0", "nnan"],
    ["float", "fmul FLAG float %x, %x", "ninf"],
    ["ptr", "getelementptr FLAG i8, ptr %p, i32 %a", "inbounds"],
    ["i32", "call FLAG i32 @llvm.ctpop.i32(i32 %a)", "range(i32 0, 8)"],
    ["ptr", "load ptr, ptr %p FLAG", ", !nonnull !{}"],
  ])("%s: %s with %s", (type, instruction, flag) => {
    const params = "i32 noundef %a, i32 noundef %b, float noundef %x, ptr noundef %p";
    const [plain, flagged] = ["", flag].map((text) =>
      parse(body(type, params, `%r = ${instruction.replace("FLAG", text)}  ret ${type} %r`)),
    );
    expect(compare(flagged!, plain!)).toMatchObject(same);
    expect(compare(plain!, flagged!)).toMatchObject(different(/the result was .* and is poison/));
  });
});

describe("it finds", () => {
  test("an nsw that is kept when additions change places", () => {
    const source = body(
      "i32",
      "i32 %a, i32 %b, i32 %c",
      "%s = add nsw i32 %a, %b  %r = add nsw i32 %s, %c  ret i32 %r",
    );
    expect(check(source, /%s = .*%c /, "%s = add i32 %b, %c  %r = add i32 %s, %a")).toMatchObject(same);
    expect(check(source, /%s = .*%c /, "%s = add nsw i32 %b, %c  %r = add nsw i32 %s, %a")).toMatchObject(
      different(/poison/),
    );
  });

  test("a dropped freeze, before a result, a branch and a division", () => {
    const drop = ["freeze i1 %c", "and i1 %c, true"] as const;
    expect(check(body("i1", "i1 %c", "%f = freeze i1 %c  ret i1 %f"), ...drop)).toMatchObject(different(/is poison/));
    const branch = body("i8", "i1 %c", "%f = freeze i1 %c  br i1 %f, label %a, label %b  a: ret i8 1  b: ret i8 2");
    expect(check(branch)).toMatchObject(same);
    expect(check(branch, ...drop)).toMatchObject({ ...different(/a branch on poison/), input: { args: ["poison"] } });
    const division = body("i8", "i8 %x", "%f = freeze i8 %x  %d = or i8 %f, 1  %r = udiv i8 9, %d  ret i8 %r");
    expect(check(division, "freeze i8 %x", "add i8 %x, 0")).toMatchObject(different(/a division/));
  });

  test("a select that became an and", () => {
    const source = body("i1", "i1 %a, i1 %b", "%r = select i1 %a, i1 %b, i1 false  ret i1 %r");
    expect(check(source, /select.*false/, "and i1 %a, %b")).toMatchObject({
      ...different(/poison/),
      input: { args: [false, "poison"] },
    });
  });

  test("a division and a load that were moved out of their guards", () => {
    const source = (work: string) =>
      body(
        "i32",
        "i32 %d, ptr %p",
        `e: %z = icmp eq i32 %d, 0  br i1 %z, label %no, label %yes  yes: %r = ${work}  ret i32 %r  no: ret i32 0`,
      );
    const hoist = [/e: (.*)yes: (%r = .*) {2}ret i32 %r/, "e: $2  $1 yes: ret i32 %r"] as const;
    expect(check(source("udiv i32 7, %d"), ...hoist)).toMatchObject(different(/division by zero, at "%r = udiv/));
    expect(check(source("load i32, ptr %p"), ...hoist)).toMatchObject(different(/a load of 4 bytes/));
    expect(
      check(source("load i32, ptr %p").replace("ptr %p", "ptr align 4 dereferenceable(4) %p"), ...hoist),
    ).toMatchObject(same);
  });

  test("an alignment that was raised, and a store to memory that was only read", () => {
    const source = body("i32", "ptr %p", "%x = load i32, ptr %p, align 4  ret i32 %x");
    expect(check(source, "align 4", "align 16")).toMatchObject(different(/not aligned to 16/));
    expect(check(source, "ret", "store i32 %x, ptr %p  ret")).toMatchObject(different(/read-only/));
  });

  test("undef where there was a value, a use after free, and a loop that no longer ends", () => {
    expect(check(body("i8", "", "ret i8 0"), "i8 0", "i8 undef")).toMatchObject(different(/is undef/));
    const heap = `declare ptr @malloc(i64)  declare void @free(ptr)
      ${body("i8", "", "%p = call ptr @malloc(i64 1)  store i8 1, ptr %p  %x = load i8, ptr %p  ret i8 %x")}`;
    expect(check(heap, "%x =", "call void @free(ptr %p)  %x =")).toMatchObject(different(/life has ended/));
    expect(check(body("void", "", "ret void"), "ret void", "br label %l  l: br label %l")).toMatchObject(
      different(/no longer ends/),
    );
  });

  test("a store that has crossed a call which could read it", () => {
    const source = (param: string) =>
      `declare void @look()  ${body("void", param, "store i8 1, ptr %p  call void @look()  ret void")}`;
    const sink = [/(store.*%p) {2}(call void @look\(\))/, "$2  $1"] as const;
    expect(check(source("ptr %p"), ...sink)).toMatchObject(different(/when a call of @look is made/));
    expect(check(source("ptr noalias %p"), ...sink)).toMatchObject(same);
  });

  test("a sum of floats in another order", () => {
    const source = body(
      "float",
      "float %a, float %b, float %c",
      "%s = fadd float %a, %b  %r = fadd float %s, %c  ret float %r",
    );
    const swap = [/%a, %b(.*)%s, %c/, "%b, %c$1%s, %a"] as const;
    expect(check(source, ...swap)).toMatchObject(different(/the result/));
    expect(check(source.replaceAll("fadd", "fadd reassoc"), ...swap)).toMatchObject(same);
  });
});

describe("it allows anything where the original", () => {
  test("stores an undefined lane", () => {
    const source = body(
      "void",
      "ptr %p, float %x",
      "%v = insertelement <2 x float> poison, float %x, i32 0  store <2 x float> %v, ptr %p  ret void",
    );
    expect(check(source, "> poison", "> <float 1.0, float 2.0>")).toMatchObject(same);
    expect(check(source, "i32 0", "i32 1")).toMatchObject(different(/byte 0 of argument 0/));
  });

  test("reads a variable-length array that a stub leaves unset", () => {
    const source = `declare void @fill(ptr)
      ${body("i32", "i8 noundef %n", "%m = or i8 %n, 1  %a = alloca i32, i8 %m  call void @fill(ptr %a)  %x = load i32, ptr %a  %r = mul i32 %x, 3  ret i32 %r")}`;
    expect(check(source, "%x, 3", "%x, 5")).toMatchObject(same);
    const stubs = { fill: (array: { write(data: Int32Array): void }) => array.write(Int32Array.of(2)) };
    expect(check(source, "%x, 3", "%x, 5", { stubs })).toMatchObject(different(/was 6 and is 10/));
  });

  test("divides by a constant zero", () => {
    const source = body(
      "i32",
      "i32 %a, i1 %c",
      "br i1 %c, label %y, label %n  y: %r = sdiv i32 %a, 0  ret i32 %r  n: ret i32 1",
    );
    expect(check(source, "sdiv i32 %a, 0", "add i32 %a, 7")).toMatchObject({ ...same, unreached: ["%y"] });
    expect(check(body("i32", "i32 %a", "%r = sdiv i32 %a, 0  ret i32 %r"))).toMatchObject(
      notChecked(/division by zero/),
    );
  });

  test("breaks what its !tbaa says", () => {
    const source = `${body("i32", "ptr %a, ptr %b", "store i32 1, ptr %a, !tbaa !3  store i32 2, ptr %b, !tbaa !4  %x = load i32, ptr %a, !tbaa !3  ret i32 %x")}
      !0 = !{!"root"}  !1 = !{!"int", !0, i64 0}  !2 = !{!"pair", !1, i64 0, !1, i64 4}  !3 = !{!2, !1, i64 0}  !4 = !{!2, !1, i64 4}`;
    expect(check(source, "ret i32 %x", "ret i32 1")).toMatchObject(same);
    expect(
      check(source.replace("!4 = !{!2, !1, i64 4}", "!4 = !{!1, !1, i64 0}"), "ret i32 %x", "ret i32 1"),
    ).toMatchObject(different(/was 2 and is 1/));
  });

  test("leaves a choice: the bits of a NaN, or whether to fuse", () => {
    const nan = body("i32", "", "%n = fdiv float 0.0, 0.0  %r = bitcast float %n to i32  ret i32 %r");
    expect(check(nan, "ret i32 %r", "ret i32 -4194304")).toMatchObject(same);
    expect(check(nan, "ret i32 %r", "ret i32 2139095040")).toMatchObject(different(/the result/));
    const fused = body(
      "double",
      "double %a, double %b",
      "%r = call double @llvm.fmuladd.f64(double %a, double %b, double %a)  ret double %r",
    );
    expect(check(fused, /%r = .*%a\)/, "%m = fmul double %a, %b  %r = fadd double %m, %a")).toMatchObject(same);
    expect(
      check(fused.replace("fmuladd", "fma"), /%r = .*%a\)/, "%m = fmul double %a, %b  %r = fadd double %m, %a"),
    ).toMatchObject(different(/the result/));
  });
});

test("a bit field in memory that nothing wrote is still compared", () => {
  const source = body(
    "i8",
    "i8 %x",
    "%p = alloca i8  %o = load i8, ptr %p  %k = and i8 %o, -16  %n = and i8 %x, 15  %r = or i8 %k, %n  ret i8 %r",
  );
  expect(check(source, "ret i8 %r", "ret i8 %n")).toMatchObject(same);
  expect(check(source, "%x, 15", "%x, 7")).toMatchObject(different(/the result/));
});

test("memory that is allocated in another order is matched by what leads to it", () => {
  const source = `declare ptr @malloc(i64)
    ${body("ptr", "i32 %x", "%a = call ptr @malloc(i64 8)  %b = call ptr @malloc(i64 4)  store ptr %b, ptr %a  store i32 %x, ptr %b  ret ptr %a")}`;
  expect(check(source, /(%a = .*8\)) {2}(%b = .*4\))/, "$2  $1")).toMatchObject(same);
  expect(check(source, "store i32 %x", "store i32 0")).toMatchObject(different(/of the heap/));
});

test.each([
  ["a changed type", body("i8", "", "ret i8 0"), body("i16", "", "ret i16 0"), /type has changed/],
  ["scalable vectors", body("void", "<vscale x 2 x i8> %v", "ret void"), undefined, /vscale/],
  ["another kind of target", `target datalayout = "E"  ${body("void", "", "ret void")}`, undefined, /big-endian/],
])("it does not check %s, and says so", (_, before, after, reason) => {
  expect(compare(parse(before), parse(after ?? before))).toMatchObject(notChecked(reason));
});
