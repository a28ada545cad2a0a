import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { describe, expect, test } from "vitest";
import { compare, type Different, NotTimedError, time } from "../src/index.js";
import { check, different, notChecked, parse, same, SCALAR_LOOP, VECTOR_LOOP } from "./support.js";

describe("a vectorized loop", () => {
  const broken = (from: string, to: string, options = {}) => {
    expect(VECTOR_LOOP).toContain(from);
    return compare(parse(SCALAR_LOOP), parse(VECTOR_LOOP.replace(from, to)), options) as Different;
  };

  test("that is right is the same, with every part reached", () => {
    expect(compare(parse(SCALAR_LOOP), parse(VECTOR_LOOP))).toMatchObject({ ...same, unreached: [] });
  });

  test.each([
    ["no overlap check", "or i1 %near, %few", "or i1 false, %few", /argument 1 -\d+ bytes from argument 0/],
    ["an overlap check that is one element short", "%gap, 64", "%gap, 60", /argument 1 -60 bytes/],
    ["a remainder that starts one late", "%whole = and i64 %n, -16", "%whole = or i64 %n, 0", /^\(ptr, ptr, 17\)/],
    ["a remainder that ends one late", "icmp slt i64 %i, %n", "icmp sle i64 %i, %n", /^\(ptr, ptr, 0\)/],
    ["a vector body that is entered too soon", "%n, 16", "%n, 15", /^\(ptr, ptr, 15\)/],
  ])("with %s is different, on a small input", (_, from, to, input) => {
    expect(broken(from, to)).toMatchObject({
      verdict: "different",
      input: { description: expect.stringMatching(input) },
    });
  });

  test("gives an input that shows the difference again, also in compiled code", () => {
    const fault = ["or i1 %near, %few", "or i1 false, %few"] as const;
    const { input } = broken(...fault);
    expect(broken(...fault, { inputs: [input] })).toMatchObject({ verdict: "different", inputs: 1 });
    expect(broken(...fault, { inputs: [input.args] })).toMatchObject({ verdict: "different", inputs: 1 });
    using jit = new llvm.JIT();
    const [old, now] = [SCALAR_LOOP, VECTOR_LOOP.replace(...fault)].map((source) => {
      const args = structuredClone(input.args) as llvm.JITArgument[];
      jit.addModule(parse(source).module, { isolated: true }).getFunction("f")(...args);
      return args[0];
    });
    expect(now).not.toEqual(old);
  });

  test("names the blocks that the user's sizes or inputs do not reach", () => {
    const [before, after] = [parse(SCALAR_LOOP), parse(VECTOR_LOOP)];
    expect(compare(before, after, { sizes: [1, 5] })).toMatchObject({ ...same, unreached: ["%vector"] });
    const inputs = [[new Int32Array(20), new Int32Array(20), 20]];
    expect(compare(before, after, { inputs })).toMatchObject({ ...same, inputs: 1, unreached: [] });
    expect(compare(before, after, { inputs: [[new Int32Array(2), new Int32Array(2), 3]] })).toMatchObject(
      notChecked(/byte 8 of argument 1/),
    );
  });
});

test("it gets past comparisons with constants, one after another, in memory behind a pointer", () => {
  const source = `define i32 @f(ptr %p) {
    %q = load ptr, ptr %p  %a = load i32, ptr %q  %isA = icmp eq i32 %a, 7919  br i1 %isA, label %b, label %no
  b: %r = getelementptr i32, ptr %q, i64 5  %x = load i32, ptr %r  %isB = icmp eq i32 %x, -104729  br i1 %isB, label %yes, label %no
  yes: ret i32 1
  no: ret i32 0 }`;
  expect(check(source, "ret i32 1", "ret i32 2")).toMatchObject(different(/was 1 and is 2/));
});

test("stubs give made-up results, or the user's", () => {
  const source = `declare i32 @get(i32)  define i32 @f(i32 %x) { %a = call i32 @get(i32 %x)  %r = and i32 %a, 1  ret i32 %r }`;
  expect(check(source, "%a, 1", "%a, 3")).toMatchObject({
    verdict: "different",
    input: { description: expect.stringContaining("the results of @get") },
  });
  expect(check(source, "%a, 1", "%a, 3", { stubs: { get: 5 } })).toMatchObject(same);
  expect(
    check(source, "%a, 1", "%a, 3", { stubs: { get: (x: number) => (typeof x === "number" ? x & ~2 : 0) } }),
  ).toMatchObject(same);
});

test("the same seed gives the same verdict, and the modules are left as they were", () => {
  const [before, after] = [parse(SCALAR_LOOP), parse(VECTOR_LOOP.replace("(i32 1)", "(i32 2)"))];
  const bitcode = after.module.toBitcode();
  expect(compare(before, after, { seed: 5 })).toEqual(compare(before, after, { seed: 5 }));
  expect(after.module.toBitcode()).toEqual(bitcode);
});

describe("a checkpoint", () => {
  const open = () => {
    const { module } = parse(`@k = constant i32 3
      define i32 @g(i32 %x) { %k = load i32, ptr @k  %r = mul i32 %x, %k  ret i32 %r }
      define internal i32 @0(ptr %p) { store i8 1, ptr %p  ret i32 0 }
      define i32 @f(i32 %x) { %c = call i32 @g(i32 %x)  %r = mul i32 %c, 2  ret i32 %r }`);
    const sandbox = new sbx.Sandbox(module);
    const shift = (amount: number) => {
      const mul = sandbox.functions.require("f").instructions.get(1);
      mul.replaceAllUsesWith(sbx.Builder.before(mul).shl(mul.operands.get(0), llvm.ConstantInt.get(mul.type, amount)));
      mul.erase();
    };
    return { sandbox, shift, checkpoint: sandbox.checkpoint() };
  };

  test("is compared with its beginning, and stays open", () => {
    const { checkpoint, shift } = open();
    expect(compare(checkpoint)).toMatchObject({ ...same, functions: [] });
    shift(1);
    expect(compare(checkpoint)).toMatchObject({ ...same, function: "f", functions: [same] });
    expect(time(checkpoint)).toHaveLength(2);
    checkpoint.accept();
  });

  test("gets the worst verdict of its functions, also for a bare erase in one without a name", () => {
    const { sandbox, checkpoint, shift } = open();
    shift(1);
    sandbox.functions.at(1)!.instructions.get(0).erase();
    expect(compare(checkpoint)).toMatchObject({ verdict: "different", functions: [{ verdict: "different" }, same] });
    expect(() => time(checkpoint)).toThrow(/changed 2 functions/);
  });

  test("that changes a constant is judged by the functions that read it", () => {
    const { sandbox, checkpoint } = open();
    const k = sandbox.globals.require("k");
    k.initializer = llvm.ConstantInt.get(k.valueType, 4);
    expect(compare(checkpoint)).toMatchObject({ verdict: "different", function: "g" });
  });
});

describe("time", () => {
  const positive = expect.toSatisfy((value: number) => value > 0 && Number.isFinite(value));

  test("gives each version's nanoseconds and spread, on a size that means something", () => {
    const timings = time([parse(SCALAR_LOOP), parse(VECTOR_LOOP), parse(SCALAR_LOOP)], { milliseconds: 1 });
    const timing = { nanoseconds: positive, spread: expect.any(Number), turns: positive };
    expect(timings).toMatchObject([timing, timing, timing]);
    expect(timings[0].input.args.at(-1)).toBe(1000n);
  });

  test("takes the user's size, input and stubs", () => {
    const fn = parse(SCALAR_LOOP);
    expect(time([fn], { size: 77, milliseconds: 1 })[0].input.args).toMatchObject([
      { length: 308 },
      { length: 77 },
      77n,
    ]);
    expect(time([fn], { input: [new Int32Array(4), new Int32Array(4), 4], milliseconds: 1 })[0].nanoseconds).toEqual(
      positive,
    );
    const picky = parse(`@v = external global ptr  declare i32 @get()  declare ptr @calloc(i64, i64)
      define void @f() {
        %x = call i32 @get()  %ok = icmp eq i32 %x, 12345  br i1 %ok, label %yes, label %no
      yes: %p = load ptr, ptr @v  %q = call ptr @calloc(i64 1, i64 8)  store ptr %q, ptr %p  store ptr %p, ptr %q  ret void
      no: call void @llvm.trap()  unreachable }`);
    expect(() => time([picky])).toThrow(NotTimedError);
    expect(time([picky], { stubs: { get: 12345 }, milliseconds: 1 })[0].nanoseconds).toEqual(positive);
  });

  test("reports a version that crashes, and the next call works", () => {
    const [good, bad] = ["%p", "inttoptr (i64 16 to ptr)"].map((to) =>
      parse(`define void @f(ptr %p) { store volatile i8 0, ptr ${to}  ret void }`),
    );
    expect(() => time([good!, bad!])).toThrow(/@f cannot be timed: the process that ran it ended with SIG(SEGV|BUS)/);
    expect(time([good!], { milliseconds: 1 })[0].nanoseconds).toEqual(positive);
  });
});

test("misuse gets a typed error", () => {
  const fn = parse("declare void @g()  define i8 @f(i8 %x, ptr %p) { ret i8 %x }");
  const calls: [() => unknown, RegExp][] = [
    [() => compare(fn, undefined as never), /a version must be a function/],
    [() => compare(fn, fn.module.functions.require("g")), /only declared/],
    [() => compare(fn, fn, { trial: 1 } as never), /trial/],
    [() => compare(fn, fn, { inputs: [[1]] }), /2 arguments/],
    [() => compare(fn, fn, { inputs: [[256, null]] }), /fits in 8 bits/],
    [() => compare(fn, fn, { inputs: [[1, 5n]] }), /typed array/],
    [() => compare(fn, fn, { sizes: [-1] }), /a size/],
    [() => time(fn as never), /the versions/],
  ];
  for (const [call, message] of calls) {
    expect(call).toThrow(llvm.UsageError);
    expect(call).toThrow(message);
  }
  fn.instructions.get(0).erase();
  expect(() => compare(fn, fn)).toThrow(llvm.VerifyError);
});
