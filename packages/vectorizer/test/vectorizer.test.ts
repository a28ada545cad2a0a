import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { describe, expect, test } from "vitest";
import { countAttempts, vectorizeFunction } from "../src/index.js";
import { binary, each, HEADER, kernel, load, store, vectorize } from "./kernels.js";

describe("lanes", () => {
  test.each<[string, string, RegExp]>([
    ["arithmetic", binary(8, "float", "%r# = fmul float %a#, %b#"), /fmul <8 x float>/],
    ["casts", binary(4, "i32", "%c# = sitofp i32 %a# to float\n%r# = bitcast float %c# to i32"), /sitofp <4 x i32>/],
    [
      "mirrored compares",
      binary(
        4,
        "i32",
        (i) => `%c# = icmp ${i % 2 ? "slt i32 %a#, %b#" : "sgt i32 %b#, %a#"}\n%r# = select i1 %c#, i32 %a#, i32 7`,
      ),
      /icmp sgt <4 x i32>/,
    ],
    [
      "intrinsics and splats",
      binary(4, "float", "%r# = call float @llvm.fmuladd.f32(float %a#, float %s, float %b#)"),
      /call <4 x float> @llvm.fmuladd/,
    ],
    [
      "alternating opcodes",
      binary(4, "float", (i) => `%r# = ${i % 2 ? "fadd" : "fsub"} float %a#, %b#`),
      /<i32 0, i32 5, i32 2, i32 7>/,
    ],
    [
      "lanes that lack the operation",
      binary(4, "i32", (i) => (i === 1 ? "%r# = shl i32 %a#, 3" : "%r# = mul i32 %a#, 5")),
      /<i32 5, i32 8, i32 5, i32 5>/,
    ],
    [
      "reversed loads",
      kernel(each(4, (i) => load("a", "i32", 3 - i) + store("i32", "%a#"))),
      /<i32 3, i32 2, i32 1, i32 0>/,
    ],
    [
      "jumbled loads",
      kernel(each(4, (i) => load("a", "i32", [2, 0, 3, 1][i]!) + store("i32", "%a#"))),
      /<i32 2, i32 0, i32 3, i32 1>/,
    ],
    ["three lanes", binary(3, "float", "%r# = fdiv float %a#, %b#"), /fdiv <3 x float>/],
  ])("%s", (_, source, expected) => {
    const { text, costBefore, costAfter } = vectorize(source);
    expect(text).toMatch(expected);
    expect(text).not.toMatch(/store (i32|float) /);
    expect(costAfter).toBeLessThan(costBefore);
  });

  test("swapped operands and regrouped terms need no shuffle", () => {
    const swapped = binary(4, "i32", (i) => `%r# = mul i32 ${i % 2 ? "%a#, %b#" : "%b#, %a#"}`);
    const regrouped = binary(
      4,
      "i32",
      (i) =>
        `%x# = lshr i32 %a#, 3\n%t# = add nsw i32 %a#, ${i % 2 ? "%b#" : "%x#"}\n%r# = add nsw i32 %t#, ${i % 2 ? "%x#" : "%b#"}`,
    );
    for (const { text } of [vectorize(swapped), vectorize(regrouped)]) {
      expect(text).toContain("store <4 x i32>");
      expect(text).not.toMatch(/shufflevector|insertelement|nsw/);
    }
  });

  test("a user outside the tree gets its lane", () => {
    const body = each(4, `${load("a", "float")}%r# = fdiv float %a#, %s${store("float")}`);
    const { text } = vectorize(kernel(`${body}\nret float %r2`, { returns: "float" }));
    expect(text).toMatch(/(%\w+) = extractelement <4 x float> %\w+, i\d+ 2[^]*ret float \1/);
    expect(text).not.toContain("fdiv float");
  });

  test("a second seed reuses the vectors of the first", () => {
    const body = each(4, `${load("a", "float")}%r# = fdiv float %a#, %s${store("float")}`);
    const { text } = vectorize(
      kernel(`${body}\n${each(4, "%q# = getelementptr float, ptr %b, i64 #\nstore float %r#, ptr %q#")}`),
    );
    expect(text.match(/fdiv|store <4|extractelement/g)).toEqual(["fdiv", "store <4", "store <4"]);
  });

  test("a vector has only the flags and metadata that every lane has", () => {
    const source = binary(4, "i32", (i) => `%r# = add nuw ${i === 2 ? "" : "nsw"} i32 %a#, %b#`)
      .replaceAll(/load i32, ptr %ap\d/g, "$&, !nontemporal !0")
      .replace(/load i32, ptr %bp0/, "$&, !nontemporal !0");
    const { text } = vectorize(`${source}!0 = !{i32 1}`);
    expect(text).toContain("add nuw <4 x i32>");
    expect(text.match(/load <4 x i32>.*/g)!.filter((line) => line.includes("!nontemporal"))).toEqual([
      expect.stringContaining("%ap0"),
    ]);
  });
});

describe("seeds", () => {
  const sum = (type: string, add: string) =>
    kernel(
      `${each(8, (i) => `${load("a", type)}${i === 0 ? "" : `%t# = ${add} ${type} ${i === 1 ? "%a0" : `%t${i - 1}`}, %a#`}`)}\nret ${type} %t7`,
      { returns: type },
    );

  test("sums are reduced, in floating point only where the flags allow", () => {
    expect(vectorize(sum("i32", "add")).text).toContain("@llvm.vector.reduce.add");
    expect(vectorize(sum("float", "fadd fast")).text).toContain("@llvm.vector.reduce.fadd");
    expect(vectorize(sum("float", "fadd")).changed).toBe(false);
  });

  test("a chain of || is frozen, since a select hides poison that an or would not", () => {
    const link = (i: number) => (i === 0 ? "" : `%t# = select i1 ${i === 1 ? "%c0" : `%t${i - 1}`}, i1 true, i1 %c#`);
    const body = each(8, (i) => `${load("a", "i32")}%c# = icmp sgt i32 %a#, #\n${link(i)}`);
    expect(vectorize(kernel(`${body}\nret i1 %t7`, { returns: "i1" })).text).toMatch(
      /freeze <8 x i1>.*\n.*@llvm.vector.reduce.or/,
    );
  });

  test("the accumulators of a loop become one phi", () => {
    const { text } = vectorize(
      kernel(`br label %loop
        loop:
        ${each(4, "%p# = phi float [ 1.0, %entry ], [ %r#, %loop ]")}
        %i = phi i64 [ 0, %entry ], [ %next, %loop ]
        ${each(4, `${load("a", "float")}%r# = fdiv float %p#, %a#`)}
        %next = add i64 %i, 1
        %more = icmp ult i64 %next, %n
        br i1 %more, label %loop, label %exit
        exit:
        ${each(4, "call void @use(float %r#)")}`) + "declare void @use(float)",
    );
    expect(text).toContain("phi <4 x float>");
    expect(text).not.toContain("phi float");
  });

  test.each([
    ["<4 x float>", "insertelement", "i32 "],
    ["[4 x float]", "insertvalue", ""],
  ])("a %s that is built lane by lane", (type, insert, index) => {
    const body = each(
      4,
      (i) =>
        `${load("a", "float")}%r# = fdiv float %a#, %s\n%v# = ${insert} ${type} ${i ? `%v${i - 1}` : "poison"}, float %r#, ${index}#`,
    );
    expect(vectorize(kernel(`${body}\nret ${type} %v3`, { returns: type })).text).toContain("fdiv <4 x float>");
  });
});

test("inserts that an earlier seed made keep their lanes when they become a seed themselves", () => {
  const { text } = vectorize(
    kernel(`%x = trunc i64 %n to i8
      %u = load volatile i8, ptr %b
      %y1 = srem i8 %u, 7
      store volatile i8 %y1, ptr %b
      %v = load volatile i8, ptr %b
      %y2 = srem i8 %v, 4
      store volatile i8 %y2, ptr %b
      %skip = icmp eq i64 %n, 0
      br i1 %skip, label %join, label %work
      work:
      %y0 = load i8, ptr %b
      %k = mul i8 %x, -9
      ${each(3, `${load("a", "i8")}%m# = mul i8 %a#, %y#\n%t# = mul i8 %m#, %k\n%r# = add i8 %x, %t#`)}
      br label %join
      join:
      ${each(3, "%p# = phi i8 [ %x, %entry ], [ %r#, %work ]")}
      ${each(4, (i) => store("i8", i < 3 ? "%p#" : "%x"))}`),
  );
  expect(text).toContain("mul <3 x i8>");
  expect(text.match(/insertelement .* i8 %y\d/g)).toHaveLength(3);
});

describe("what must not move", () => {
  const lane = `${load("a", "i32")}%r# = add i32 %a#, 1`;
  test.each([
    ["stores that may overwrite later loads", kernel(each(4, lane + store("i32")), { d: "" })],
    ["volatile stores", kernel(each(4, lane + store("i32", "%r#", "store volatile")))],
    ["stores around a call that may not return", kernel(each(4, `${lane}${store("i32")}call void @opaque()`))],
    [
      "a function that forbids vector registers",
      kernel(each(4, lane + store("i32"))).replace("#0 = {", "#0 = { noimplicitfloat"),
    ],
  ])("%s", (_, source) => {
    expect(vectorize(source).text).not.toContain(" x i32>");
  });

  test("a load does not sink past a store of its own value that may overwrite it", () => {
    const body = `${each(2, `${load("a", "float")}store float %a#, ptr %b`)}\n${each(2, `%r# = fdiv float %a#, %s${store("float")}`)}`;
    const { text } = vectorize(kernel(body));
    expect(text).toContain("fdiv <2 x float>");
    expect(text).not.toContain("load <");
  });

  test("a lane from a later block is not padded into an earlier operation", () => {
    const early = each(4, (i) => (i === 2 ? "" : `${load("a", "float")}%r# = fdiv float %a#, %s`));
    const { text } = vectorize(
      kernel(`${early}\nbr label %later\nlater:\n%r2 = load volatile float, ptr %b\n${each(4, store("float"))}`),
    );
    expect(text).toMatch(/fdiv <\d x float>/);
  });

  test("the reason is reported", () => {
    const { seeds } = vectorize(kernel(each(2, lane + store("i32")), { d: "" }));
    expect(seeds).toMatchObject([
      { kind: "stores", saving: 0, reason: "a store cannot move past a load (read-after-write)" },
    ]);
  });
});

describe("the search", () => {
  const source = binary(7, "float", (i) => `%r# = ${["fadd", "fmul", "fsub"][i % 3]} float %a#, %b${i & 6}`);

  test("a larger budget tries more and does no worse", () => {
    const [greedy, patient] = [vectorize(source, { budget: 1 }), vectorize(source, { budget: 40 })];
    expect(countAttempts(patient.seeds).attempts).toBeGreaterThan(countAttempts(greedy.seeds).attempts);
    expect(patient.costAfter).toBeLessThanOrEqual(greedy.costAfter);
    expect(vectorize(source, { budget: 40 })).toEqual(patient);
  });

  test("the savings of the seeds add up to that of the function", () => {
    const { seeds, costBefore, costAfter } = vectorize(source);
    expect(seeds.reduce((sum, seed) => sum + seed.saving, 0)).toBe(costBefore - costAfter);
  });

  test("a judge sees each candidate beside its baseline, and may veto it", () => {
    const seen: boolean[][] = [];
    const { changed, seeds } = vectorize(binary(2, "float", "%r# = fdiv float %a#, %b#"), {
      judge(candidate) {
        using before = candidate.baseline();
        using after = candidate.fn.preview();
        seen.push([before, after].map((module) => module.toString().includes("<2 x float>")));
        return 0;
      },
    });
    expect(seen[0]).toEqual([false, true]);
    expect([changed, seeds[0]!.attempts[0]!.verdict]).toEqual([false, "vetoed"]);
  });

  test("the CPU decides the width", () => {
    const wide = binary(8, "double", "%r# = fadd double %a#, %b#");
    expect(vectorize(wide).text).toContain("fadd <4 x double>");
    expect(vectorize(wide, { cpu: "x86-64" }).text).toContain("fadd <2 x double>");
  });

  test("all of it can be taken back by an outer checkpoint", () => {
    using context = new llvm.Context();
    const module = context.parseModule(source);
    const before = module.toString();
    using sandbox = new sbx.Sandbox(module);
    const checkpoint = sandbox.checkpoint();
    expect(vectorizeFunction(sandbox, sandbox.functions.require("f")).changed).toBe(true);
    checkpoint.revert();
    expect(module.toString()).toBe(before);
  });
});

test("a reduction whose terms come back to its own links round a loop keeps those links", () => {
  const source = kernel(
    `br label %loop
    loop:
    ${each(4, "%p# = phi i32 [ #, %entry ], [ %next#, %loop ]")}
    ${each(4, load("a", "i32"))}
    ${each(4, "%t# = mul i32 %p#, %a#")}
    %s1 = add i32 %t0, %t1
    %s2 = add i32 %s1, %t2
    %next0 = add i32 %s2, %t3
    ${each(3, (lane) => `%next${lane + 1} = add i32 %p${lane + 1}, %a${lane}`)}
    %more = load volatile i1, ptr %b
    br i1 %more, label %loop, label %end
    end:
    ret i32 %next0`,
    { returns: "i32" },
  );
  expect(vectorize(source).seeds.map(({ kind }) => kind)).toContain("reduction");
});

test.each([
  ["i32", true],
  // A multiple of 12 that may wrap is known only to be a multiple of 4.
  ["i64", false],
])("rows of three that are indexed by %s are known to overlap only as a whole: %s", (type, isKnown) => {
  const lanes = each(
    2,
    `%from# = getelementptr [3 x float], ptr %rows, ${type} %i, i32 #
    %to# = getelementptr [3 x float], ptr %rows, ${type} %j, i32 #
    %x# = load float, ptr %from#
    store float %x#, ptr %to#`,
  );
  const { changed } = vectorize(
    `${HEADER}define void @f(ptr %rows, ${type} %i, ${type} %j) #0 {\n${lanes}\nret void\n}`,
  );
  expect(changed).toBe(isKnown);
});
