// Addresses, aliasing, effects and dependencies.
import * as llvm from "@llvm-ts/llvm-core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as analysis from "../src/analysis/index.js";
import * as sbx from "../src/index.js";
import { open } from "./support.js";

const LAYOUT = 'target datalayout = "e-i64:64-p1:32:32"';

function distance(body: string): number | undefined {
  const { inst } = open(`${LAYOUT}
    @g = global [8 x i32] zeroinitializer
    @alias = alias i32, getelementptr (i32, ptr @g, i64 2)
    define void @f(ptr %p, ptr %q, i32 %i, i64 %n, ptr addrspace(1) %near) { ${body}  ret void }`);
  return analysis.pointerDistance(inst("a"), inst("b"));
}

const indexed = (a: string, b: string) => `%a = getelementptr i32, ptr %p, ${a}  %b = getelementptr i32, ptr %p, ${b}`;

describe("pointerDistance", () => {
  test.each<[string, number | undefined, string]>([
    ["two bases", undefined, "%a = getelementptr i8, ptr %p, i64 0  %b = getelementptr i8, ptr %q, i64 0"],
    [
      "a chain",
      -12,
      "%b = getelementptr i8, ptr %p, i64 %n  %c = getelementptr i32, ptr %b, i64 2  %a = getelementptr i8, ptr %c, i64 4",
    ],
    [
      "members",
      8,
      "%a = getelementptr {i32, i64}, ptr %p, i64 %n, i32 0  %b = getelementptr {i32, i64}, ptr %p, i64 %n, i32 1",
    ],
    ["a constant alias", 12, "%a = getelementptr i8, ptr @g, i64 0  %b = getelementptr i32, ptr @alias, i64 1"],
    [
      "add nsw under sext",
      4,
      `%j = add nsw i32 %i, 1  %x = sext i32 %i to i64  %y = sext i32 %j to i64 ${indexed("i64 %x", "i64 %y")}`,
    ],
    ["an add that may wrap", undefined, `%j = add i32 %i, 1 ${indexed("i32 %i", "i32 %j")}`],
    [
      "add nsw under zext",
      undefined,
      `%j = add nsw i32 %i, 1  %x = zext i32 %i to i64  %y = zext i32 %j to i64 ${indexed("i64 %x", "i64 %y")}`,
    ],
    [
      "or disjoint",
      12,
      `%s = shl i32 %i, 2  %j = or disjoint i32 %s, 3  %x = zext i32 %s to i64  %y = zext i32 %j to i64 ${indexed("i64 %x", "i64 %y")}`,
    ],
    ["a plain or", undefined, `%j = or i64 %n, 1 ${indexed("i64 %n", "i64 %j")}`],
    [
      "shl against mul",
      32,
      `%x = shl i64 %n, 3  %j = add i64 %n, 1  %y = mul i64 %j, 8 ${indexed("i64 %x", "i64 %y")}`,
    ],
    [
      "a scalable stride",
      undefined,
      "%a = getelementptr i8, ptr %p, i64 0  %b = getelementptr <vscale x 4 x i32>, ptr %p, i64 1",
    ],
    [
      "a narrow address space",
      1,
      "%a = getelementptr i8, ptr addrspace(1) %near, i64 0  %b = getelementptr i8, ptr addrspace(1) %near, i64 4294967297",
    ],
    [
      "unreachable cycles",
      undefined,
      "ret void  dead: %j = add i64 %j, 1  %a = getelementptr i8, ptr %a, i64 %j  %b = getelementptr i8, ptr %p, i64 %j",
    ],
  ])("through %s is %s", (_, expected, body) => expect(distance(body)).toBe(expected));

  test("a known distance is the real one, for each input that makes no poison", () => {
    const step = fc.record({
      opcode: fc.constantFrom("add", "sub", "mul", "shl", "or", "xor"),
      flag: fc.constantFrom("", "nsw", "nuw", "nuw nsw"),
      constant: fc.constantFrom(0, 1, 2, 3, -1, 100, -128),
    });
    const index = fc.record({
      steps: fc.array(step, { maxLength: 2 }),
      cast: fc.constantFrom("sext", "zext", "zext nneg"),
    });
    type Index = typeof index extends fc.Arbitrary<infer T> ? T : never;
    const [signed, unsigned] = [(n: number) => (n << 24) >> 24, (n: number) => n & 255];
    const isBitwise = (opcode: string) => opcode === "or" || opcode === "xor";
    const evaluate = ({ steps, cast }: Index, input: number): number | undefined => {
      let value = input;
      for (const { opcode, flag, constant } of steps) {
        const apply = (read: (n: number) => number) => {
          const [a, b] = [read(value), read(constant)];
          return { add: a + b, sub: a - b, mul: a * b, shl: a * 2 ** unsigned(b), or: a | b, xor: a ^ b }[opcode];
        };
        if (opcode === "shl" && unsigned(constant) > 7) return undefined;
        if (opcode === "or" && flag !== "" && unsigned(value & constant) !== 0) return undefined;
        if (!isBitwise(opcode) && flag.includes("nsw") && signed(apply(signed)) !== apply(signed)) return undefined;
        if (!isBitwise(opcode) && flag.includes("nuw") && unsigned(apply(unsigned)) !== apply(unsigned))
          return undefined;
        value = signed(apply(signed));
      }
      return cast === "zext" ? unsigned(value) : cast === "sext" || value >= 0 ? value : undefined;
    };
    const write = (name: string, { steps, cast }: Index) => [
      ...steps.map(({ opcode, flag, constant }, at) => {
        const flags = isBitwise(opcode) ? (opcode === "or" && flag ? "disjoint" : "") : flag;
        return `%${name}${at + 1} = ${opcode} ${flags} i8 ${at ? `%${name}${at}` : "%x"}, ${constant}`;
      }),
      `%${name}.wide = ${cast} i8 ${steps.length > 0 ? `%${name}${steps.length}` : "%x"} to i64`,
      `%${name} = getelementptr i8, ptr %p, i64 %${name}.wide`,
    ];
    const indices = fc.sample(index, { seed: 1, numRuns: 200 });
    const { fn } = open(
      `define void @f(ptr %p, i8 %x) { ${indices.flatMap((each, at) => write(`v${at}.`, each)).join("\n")}  ret void }`,
    );
    const pointers = fn.instructions.filter((inst) => inst instanceof sbx.GetElementPtrInst);
    const values = indices.map((each) => Array.from({ length: 256 }, (_, input) => evaluate(each, input - 128)));
    let known = 0;
    for (const [a, from] of pointers.entries()) {
      for (const [b, to] of pointers.slice(0, a).entries()) {
        const [first, second] = [analysis.addressOf(from), analysis.addressOf(to)];
        const claims = [
          analysis.pointerDistance(from, to),
          first.key === second.key ? second.offset - first.offset : undefined,
        ];
        for (const claim of claims.filter((each) => each !== undefined)) {
          known++;
          const wrong = values[a]!.findIndex(
            (value, at) => value !== undefined && values[b]![at] !== undefined && values[b]![at] - value !== claim,
          );
          if (wrong >= 0) expect.fail(`${JSON.stringify([indices[a], indices[b]])} at ${wrong - 128}`);
        }
      }
    }
    expect(known).toBeGreaterThan(1000);
  });

  test("follows an edit deep in the chain, its revert and its patch", () => {
    const { sandbox, inst, int } = open(
      `define void @f(ptr %p, i32 %i) { %j = add nsw i32 %i, 1 ${indexed("i32 %i", "i32 %j")}  ret void }`,
    );
    const measure = () => analysis.pointerDistance(inst("a"), inst("b"));
    using _ = sandbox.checkpoint();
    const attempt = sandbox.checkpoint();
    expect(measure()).toBe(4);
    inst("j").operands.set(1, int(5));
    expect(measure()).toBe(20);
    const patch = attempt.stash();
    expect(measure()).toBe(4);
    sandbox.apply(patch);
    expect(measure()).toBe(20);
    inst("j").dropFlags();
    expect(measure()).toBeUndefined();
  });

  test("walks chains far deeper than the stack", () => {
    const length = 20_000;
    const lines = Array.from(
      { length },
      (_, at) => `%i${at + 1} = add i64 %i${at}, 1  %p${at + 1} = getelementptr i8, ptr %p${at}, i64 2`,
    );
    const { inst, arg } = open(`define void @f(ptr %p0, i64 %i0) { ${lines.join("\n")}
      %a = getelementptr i8, ptr %p0, i64 %i0  %b = getelementptr i8, ptr %p${length}, i64 %i${length}  ret void }`);
    expect(analysis.pointerDistance(inst("a"), inst("b"))).toBe(3 * length);
    expect(analysis.baseObject(inst("b"))).toBe(arg("p0"));
  });

  test("accesses are consecutive only in order and without padding", () => {
    const { inst } = open(`define void @f(ptr %p) { %q = getelementptr i8, ptr %p, i64 1
      %a = load i8, ptr %p  %b = load i8, ptr %q  %c = load i1, ptr %p  %d = load i1, ptr %q  ret void }`);
    expect(["ab", "ba", "cd"].map((pair) => analysis.areConsecutive([inst(pair[0]!), inst(pair[1]!)]))).toEqual([
      true,
      false,
      false,
    ]);
    expect(analysis.accessDistance(inst("b"), inst("a"))).toBe(-1);
    expect(() => analysis.pointerDistance(inst("a"), inst("b"))).toThrow(/needs a pointer, but got i8 %a/);
    expect(() => analysis.accessSize(inst("q"))).toThrow(/needs a load or a store/);
    expect(() => analysis.baseObject(inst("q").llvm as never)).toThrow(llvm.UsageError);
  });
});

function openBody(body: string) {
  return open(`${LAYOUT}
    @g = global i64 0
    @h = global i64 0
    @tiny = global i8 0
    @weak = weak global i8 0
    declare void @unknown(ptr)
    declare void @borrow(ptr nocapture) nounwind willreturn
    declare i32 @pure() memory(none) nounwind willreturn
    declare i32 @spin() memory(none) nounwind
    declare i32 @reader() memory(read) nounwind willreturn
    declare i32 @any() nounwind willreturn
    declare noalias ptr @malloc(i64)
    define void @f(ptr %p, ptr %q, ptr noalias %own, i64 %n, i64 %m, i1 %c, i32 %i) { ${body}  ret void }
    !0 = !{!"root"}
    !1 = !{!"char", !0, i64 0}
    !2 = !{!"int", !1, i64 0}
    !3 = !{!"float", !1, i64 0}
    !4 = !{!"pair", !2, i64 0, !2, i64 4}
    !10 = !{!1, !1, i64 0}
    !11 = !{!2, !2, i64 0}
    !12 = !{!3, !3, i64 0}
    !13 = !{!4, !2, i64 0}
    !14 = !{!4, !2, i64 4}
    !20 = distinct !{!20}
    !21 = distinct !{!21, !20}
    !22 = distinct !{!22, !20}
    !23 = !{!21}
    !24 = !{!21, !22}`);
}

describe("alias", () => {
  const loaded = "%l = load ptr, ptr %q";
  test.each<[string, analysis.AliasResult, string, string, string]>([
    ["two arguments", "may", "", "%p", "%q"],
    ["one pointer, whatever its tags", "must", "", "%p, !tbaa !11", "%p, !tbaa !12"],
    ["an overlap", "partial", "%x = getelementptr i8, ptr %p, i64 3", "%p", "%x"],
    ["neighbours", "no", "%x = getelementptr i8, ptr %p, i64 4", "%p", "%x"],
    [
      "two members of any elements",
      "no",
      "%x = getelementptr [2 x i32], ptr %p, i64 %n, i64 0  %y = getelementptr [2 x i32], ptr %p, i64 %m, i64 1",
      "%x",
      "%y",
    ],
    [
      "members of a stride that can wrap onto them",
      "may",
      "%x = getelementptr [3 x i32], ptr %p, i64 %n, i64 0  %y = getelementptr [3 x i32], ptr %p, i64 %m, i64 1",
      "%x",
      "%y",
    ],
    ["a noalias argument", "no", "", "%own", "%p"],
    ["two globals", "no", "", "@g", "@h"],
    ["a global and an argument", "may", "", "@g", "%p"],
    ["a global too small for the access", "no", "", "@tiny", "%p"],
    ["a small global that may be replaced", "may", "", "@weak", "%p"],
    ["an allocation", "no", "%x = call ptr @malloc(i64 4)", "%x", "%p"],
    ["a private alloca", "no", `%x = alloca i32  call void @borrow(ptr %x) ${loaded}`, "%x", "%l"],
    ["an alloca that was stored", "may", `%x = alloca i32  store ptr %x, ptr %p ${loaded}`, "%x", "%l"],
    ["an alloca that was passed on", "may", `%x = alloca i32  call void @unknown(ptr %x) ${loaded}`, "%x", "%l"],
    ["an allocation after the load", "no", `${loaded}  %x = call ptr @malloc(i64 4)  store ptr %x, ptr %q`, "%x", "%l"],
    [
      "an allocation of the last iteration",
      "may",
      `br label %loop  loop: %old = phi ptr [%own, %0], [%x, %loop] ${loaded}
       %x = call ptr @malloc(i64 4)  store ptr %x, ptr %q  br i1 %c, label %loop, label %done  done:`,
      "%old",
      "%l",
    ],
    ["a choice of other objects", "no", "%x = select i1 %c, ptr @g, ptr @h", "%x", "%own"],
    ["a choice that includes it", "may", "%x = select i1 %c, ptr @g, ptr %own", "%x", "%own"],
    ["int and float", "no", "", "%p, !tbaa !11", "%q, !tbaa !12"],
    ["char and float", "may", "", "%p, !tbaa !10", "%q, !tbaa !12"],
    ["two members", "no", "", "%p, !tbaa !13", "%q, !tbaa !14"],
    ["a member and its type", "may", "", "%p, !tbaa !14", "%q, !tbaa !11"],
    ["an excluded scope", "no", "", "%p, !alias.scope !23", "%q, !noalias !24"],
    ["scopes that are excluded in part", "may", "", "%p, !alias.scope !24", "%q, !noalias !23"],
  ])("of %s is %s", (_, expected, setup, a, b) => {
    const { inst } = openBody(`${setup}  %a = load i32, ptr ${a}\n%b = load i32, ptr ${b}\n`);
    expect([analysis.alias(inst("a"), inst("b")), analysis.alias(inst("b"), inst("a"))]).toEqual([expected, expected]);
  });

  test("sees what LLVM's passes have inferred", () => {
    const { sandbox } = open(`@g = internal global i32 0
      define ptr @f(ptr %p) { ret ptr @g }`);
    const answer = () =>
      analysis.alias(
        { pointer: sandbox.globals.require("g") },
        { pointer: sandbox.functions.require("f").params.get(0), size: 8 },
      );
    sandbox.transaction(() => {
      sandbox.globals.require("g").linkage = "weak";
      return true;
    });
    expect(answer()).toBe("may");
    sandbox.runPasses("internalize");
    expect(answer()).toBe("no");
  });

  test("follows edits of attributes, metadata and uses", () => {
    const { sandbox, inst, arg } = openBody(`%x = alloca i32 ${loaded}
      %a = load i32, ptr %p, !tbaa !11  %b = load i32, ptr %q, !tbaa !12  %o = load i32, ptr %own`);
    const answers = () => [
      analysis.alias(inst("a"), inst("b")),
      analysis.alias(inst("a"), inst("o")),
      analysis.alias({ pointer: inst("x") }, { pointer: inst("l"), size: 4 }),
    ];
    expect(answers()).toEqual(["no", "no", "no"]);
    const checkpoint = sandbox.checkpoint();
    inst("b").metadata.delete("tbaa");
    expect(answers()).toEqual(["may", "no", "no"]);
    arg("own").attributes.delete("noalias");
    expect(answers()).toEqual(["may", "may", "no"]);
    sbx.Builder.before(inst("l")).store(inst("x"), arg("q"));
    expect(answers()).toEqual(["may", "may", "may"]);
    checkpoint.revert();
    expect(answers()).toEqual(["no", "no", "no"]);
  });
});

describe("dependency", () => {
  const [load, store] = ["load i32, ptr %q", "store i32 0, ptr %p"];
  const fill = "%x = getelementptr i8, ptr %p, i64 4  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 false)";
  test.each<[string, analysis.DependencyKind | undefined]>([
    [`${store}  ${load}`, "read-after-write"],
    [`${load}  ${store}`, "write-after-read"],
    [`${store}  ${store}`, "write-after-write"],
    [`${load}  ${load}`, undefined],
    [`%x = ${load}  add i32 %x, 1`, "use"],
    [`load volatile i32, ptr %own  ${load}`, "ordering"],
    [`${load}  fence release`, "ordering"],
    [`${store}  call i32 @pure()`, undefined],
    [`${store}  call i32 @reader()`, "read-after-write"],
    [`${load}  call i32 @reader()`, undefined],
    [`${load}  call i32 @any()`, "write-after-read"],
    ["%x = alloca i32  store i32 0, ptr %x  call i32 @any()", undefined],
    ["%x = alloca i32  load i32, ptr %x  call void @borrow(ptr %x)", "write-after-read"],
    [`${store}  call i32 @spin()`, "control"],
    ["call i32 @spin()  udiv i32 1, %i", "control"],
    ["call i32 @spin()  udiv i32 %i, 3", undefined],
    ["call i32 @spin()  sdiv i32 %i, -1", "control"],
    [`${fill}  load i32, ptr %x`, undefined],
    [`${fill}  load i32, ptr %p`, "read-after-write"],
    ["alloca i32, i32 %i  call void @llvm.stackrestore.p0(ptr %p)", "ordering"],
  ])("in %s is %s", (body, expected) => {
    const { fn } = openBody(body);
    const [earlier, later] = fn.instructions.toArray().slice(-3);
    expect(analysis.dependency(earlier!, later!)).toBe(expected);
  });

  test("memoryDependencies lists the nearest first, within a window", () => {
    const { inst, fn } = openBody(`${store}  store i32 1, ptr %own  %c1 = call i32 @any()  %a = ${load}`);
    const on = (options?: { window: number }) => analysis.memoryDependencies(inst("a"), options).map((each) => each.on);
    expect(on()).toEqual([inst("c1"), fn.instructions.get(0)]);
    expect(on({ window: 2 })).toEqual([inst("c1")]);
  });

  test("only what has no use and no effect is trivially dead", () => {
    const { fn } = openBody(
      `%x = ${load}  add i32 %x, 1  ${store}  call i32 @reader()  call i32 @spin()  load volatile i8, ptr %p`,
    );
    expect(fn.instructions.map(analysis.isTriviallyDead)).toEqual([false, true, false, true, false, false, false]);
  });
});
