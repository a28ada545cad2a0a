// What --check and --measure stand on: comparing and timing two versions of a function.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import { describe, expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support/index.js";
import { checkFunctions, checkPair, timeFunctions, withVersions } from "../src/check/index.js";

function versions(before: string, after: string) {
  using context = new llvm.Context();
  return { before: context.parseModule(before).toBitcode(), after: context.parseModule(after).toBitcode() };
}

/** Checks @f against a version in which some text is replaced. */
function check(source: string, from: string | RegExp = "", to = "") {
  if (from) expect(source.replace(from, to)).not.toBe(source);
  return checkFunctions(versions(source, source.replace(from, to)), ["f"]).get("f")!;
}

const same = { status: "same" };
const different = (detail: RegExp) => ({ status: "different", detail: expect.stringMatching(detail) });
const unchecked = (detail: RegExp) => ({ status: "unchecked", detail: expect.stringMatching(detail) });

const COPY = `define void @f(ptr %out, ptr %in) {
  %out1 = getelementptr i32, ptr %out, i64 1
  %in1 = getelementptr i32, ptr %in, i64 1
  %a = load i32, ptr %in
  store i32 %a, ptr %out
  %b = load i32, ptr %in1
  store i32 %b, ptr %out1
  ret void
}`;
const HOIST = [/(store i32 %a.*)\n(.*)/, "$2\n$1"] as const;

describe("it finds", () => {
  test("a wrong result", () => {
    const source = "define internal fastcc i64 @f(i64 %a, i64 %b) { %c = lshr i64 %a, 60  ret i64 %c }";
    expect(check(source)).toEqual(same);
    expect(check(source, "lshr", "ashr")).toEqual(different(/of the result was/));
  });

  test("a load moved above a store, which shows only on overlapping memory", () => {
    expect(check(COPY, ...HOIST)).toEqual(different(/with argument 1 -4 bytes from argument 0/));
  });

  test("a fault beside aliases, ifuncs and computed jumps", () => {
    const source = `@other = weak alias i32 (i32), ptr @g
      @chosen = ifunc i32 (i32), ptr @choose
      @table = constant ptr blockaddress(@g, %end)
      define ptr @choose() { ret ptr @g }
      define i32 @g(i32 %x) {
        %to = load ptr, ptr @table
        indirectbr ptr %to, [label %end]
      end:
        ret i32 %x
      }
      define i32 @f(i32 %x) {
        %a = call i32 @other(i32 %x)
        %b = call i32 @chosen(i32 %x)
        %c = lshr i32 %a, 30
        ret i32 %c
      }`;
    expect(check(source)).toEqual(same);
    expect(check(source, "lshr", "ashr")).toEqual(different(/of the result was/));
    expect(checkFunctions(versions(source, source), ["g"]).get("g")).toEqual(same);
  });

  test("a store too many", () => {
    expect(check(COPY, "store i32 %b,", "store i64 0,")).toEqual(different(/byte 4 of argument 0/));
  });

  test("a wrong value in a variable, and behind a pointer in memory", () => {
    const source = `@g = internal thread_local global [4 x double] zeroinitializer
      define void @f(ptr %list) {
        %slot = getelementptr { i32, ptr }, ptr %list, i64 0, i32 1
        %next = load ptr, ptr %slot
        %x = load double, ptr getelementptr (double, ptr @g, i64 2)
        %y = fadd double %x, 1.0
        store double %y, ptr @g
        store double %x, ptr %next
        ret void
      }`;
    expect(check(source, "fadd", "fsub")).toEqual(different(/of @g/));
    expect(check(source, "double %x, ptr %next", "double %y, ptr %next")).toEqual(
      different(/what argument 0 refers to/),
    );
  });

  test("a comparison that differs only for NaN", () => {
    const source =
      "define i1 @f(<8 x float> %v) { %c = fcmp oge <8 x float> %v, splat (float -1.0e10)  %m = bitcast <8 x i1> %c to i8  %r = icmp eq i8 %m, -1  ret i1 %r }";
    expect(check(source, "oge", "uge")).toEqual(different(/the result/));
  });

  test("a changed argument of a call to another module", () => {
    const source = "declare void @send(i32)  define void @f(i32 %a, i32 %b) { call void @send(i32 %a)  ret void }";
    expect(check(source, "@send(i32 %a)", "@send(i32 %b)")).toEqual(different(/calls to other modules/));
  });

  test("a new crash", () => {
    expect(check(COPY, "ptr %out1\n", "ptr inttoptr (i64 16 to ptr)\n")).toEqual(
      different(/store of 4 bytes at address 0x10/),
    );
  });
});

describe("it does not blame", () => {
  test("a change that noalias allows", () => {
    expect(check(COPY.replace("ptr %out,", "ptr noalias %out,"), ...HOIST)).toEqual(same);
  });

  test("a difference on an input that overflows nsw", () => {
    const source = "define i64 @f(i32 %a) { %b = mul nsw i32 %a, 100000000  %c = sext i32 %b to i64  ret i64 %c }";
    const widened = [/%b = .* ret/, "%b = sext i32 %a to i64  %c = mul i64 %b, 100000000  ret"] as const;
    expect(check(source, ...widened)).toEqual(same);
    expect(check(source.replace("nsw ", ""), ...widened)).toEqual(different(/the result/));
  });

  test("the addresses of constants and of new memory", () => {
    const source = `@text = private constant [2 x i8] c"a\\00"
      declare ptr @malloc(i64)
      define ptr @f() { %p = call ptr @malloc(i64 8)  store ptr @text, ptr %p  ret ptr %p }`;
    expect(check(source)).toEqual(same);
    expect(check(source, "ptr @text,", "ptr null,")).toEqual(different(/the heap/));
  });

  test("what fast-math flags allow, though it says so", () => {
    const source = "define float @f(float %a) { %b = fdiv arcp float %a, 3.0  ret float %b }";
    expect(check(source, /fdiv.*3.0/, "fmul float %a, 0x3FD5555540000000")).toEqual(unchecked(/fast-math/));
  });
});

describe("it lists a function that", () => {
  test.each([
    [
      "always crashes",
      "store volatile i8 0, ptr inttoptr (i64 16 to ptr)  ret void",
      /store of 1 byte at address 0x10/,
    ],
    [
      "overruns its stack",
      "%p = alloca i8  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 4096, i1 true)  ret void",
      /no made-up input/,
    ],
    ["never ends", "br label %loop  loop: br label %loop", /ran too long/],
    ["has inline assembly", `call void asm sideeffect "nop", ""()  ret void`, /inline assembly/],
  ])("%s", (_, body, reason) => {
    expect(check(`define void @f() { ${body} }`)).toEqual(unchecked(reason));
  });

  test("overflows the stack, and goes on with the next", () => {
    const source = `define void @f() { %p = alloca i8  store volatile i8 0, ptr %p  call void @f()  ret void }
      define i32 @g() { ret i32 1 }`;
    const verdicts = checkFunctions(versions(source, source), ["f", "g"]);
    expect([...verdicts.values()]).toEqual([unchecked(/recursed too deeply/), same]);
  });
});

test("it runs no constructor, and calls no function that acts on the world", () => {
  using folder = temporaryFolder();
  const path = join(folder.path, "keep");
  writeFileSync(path, "");
  const source = `@path = constant [${Buffer.byteLength(path) + 1} x i8] c"${path}\\00"
    @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 0, ptr @f, ptr null }]
    declare i32 @unlink(ptr)
    define void @f() { call i32 @unlink(ptr @path)  ret void }`;
  expect(check(source)).toEqual(same);
  expect(existsSync(path)).toBe(true);
});

test("functions whose names read alike, not being UTF-8, are each checked against their own", () => {
  const source = (last: number) => `define i32 @"f\\FE"() { ret i32 1 }  define i32 @"f\\FF"() { ret i32 ${last} }
    define i32 @g() { %x = call i32 @"f\\FF"()  ret i32 %x }`;
  using context = new llvm.Context();
  const [before, after] = [2, 3].map((last) => context.parseModule(source(last)));
  const verdicts = withVersions(after!.functions.toArray(), before!, after!).map(([, ...pair]) => checkPair(...pair));
  expect(verdicts).toEqual([same, different(/was 2 and is 3/), different(/was 2 and is 3/)]);
});

test("timing gives each version's nanoseconds, or the reason for none", () => {
  const source = `${COPY} define void @g() { call void @llvm.trap()  unreachable }`;
  const timings = timeFunctions(versions(source, source), ["f", "g"]);
  const positive = expect.toSatisfy((time: number) => time > 0 && Number.isFinite(time));
  expect([...timings.values()]).toEqual([{ before: positive, after: positive }, unchecked(/no made-up input/)]);
});
