import { expect, test } from "vitest";
import { CodegenError, Context, JIT, JITError, TargetError, UnsupportedError, UsageError } from "../../src/index.js";
import { fromSmallFloat, toSmallFloat } from "../../src/jit/small-floats.js";
import { stubBlock } from "../../src/jit/stubs.js";
import { open } from "./support.js";

const identity = (type: string) => `define ${type} @f(${type} %x) { ret ${type} %x }`;

test.each<[string, any, any]>([
  ["i1", true, true],
  ["i1", false, false],
  ["i5", 31, -1],
  ["i8", 200, -56],
  ["i16", -32768, -32768],
  ["i24", 0x800000, -0x800000],
  ["i32", 0xffffffff, -1],
  ["i33", 2 ** 32, -(2n ** 32n)],
  ["i64", 7, 7n],
  ["i64", 2n ** 64n - 2n, -2n],
  ["i64", -(2n ** 63n), -(2n ** 63n)],
  ["i128", -(2n ** 100n), -(2n ** 100n)],
  ["i200", 2n ** 190n + 5n, 2n ** 190n + 5n],
  ["half", 0.1, 0.0999755859375],
  ["float", 0.1, Math.fround(0.1)],
  ["double", -0, -0],
  ["ptr", null, 0n],
  ["ptr", 2n ** 64n - 1n, 2n ** 64n - 1n],
  ["<4 x float>", Float32Array.of(1, 2, 3, 4), [1, 2, 3, 4]],
  ["<3 x i16>", [1, -2, 3], [1, -2, 3]],
  ["<8 x double>", [1, 2, 3, 4, 5, 6, 7, 8], [1, 2, 3, 4, 5, 6, 7, 8]],
  ["<3 x i1>", [true, false, true], [true, false, true]],
  ["<{ i8, i64 }>", [1, 2], [1, 2n]],
  ["{ i1, double, [2 x ptr], {} }", [true, 0.5, [null, 8n], []], [true, 0.5, [0n, 8n], []]],
])("%s goes in and comes back (%s)", (type, given, expected) => {
  expect(open().add(identity(type)).getFunction("f")(given)).toEqual(expected);
});

test.each<[string, any]>([
  ["i1", 1],
  ["i8", 256],
  ["i8", -129],
  ["i32", 1.5],
  ["i32", 2 ** 32],
  ["i32", 1n],
  ["i32", "1"],
  ["i32", undefined],
  ["i33", 2 ** 33],
  ["i64", 2 ** 53],
  ["i64", 2n ** 64n],
  ["double", 1n],
  ["ptr", 8],
  ["ptr", -1n],
  ["ptr", "text"],
  ["<2 x i32>", [1]],
  ["<2 x i1>", [1, 0]],
  ["{ i32, ptr }", [1, 2]],
])("%s refuses %s", (type, given) => {
  const f = open().add(identity(type)).getFunction("f");
  expect(() => f(given)).toThrow(UsageError);
  expect(() => f(given)).toThrow(/argument 1 of "f"/);
});

test("a call with too few or too many arguments says how many it takes", () => {
  const f = open().add(identity("i32")).getFunction("f");
  expect(() => f()).toThrow('"f" is i32 (i32), so it takes 1 argument, but got 0.');
  expect(() => f(1, 2)).toThrow(/but got 2/);
});

test.each(["ccc", "fastcc"])("a typed array is passed without a copy, from its offset (%s)", (convention) => {
  const { add } = open();
  const set = add(`define ${convention} void @set(ptr %p) { store i32 7, ptr %p  ret void }`).getFunction("set");
  const data = new Int32Array(3);
  expect(set(data.subarray(1))).toBeUndefined();
  expect([...data]).toEqual([0, 7, 0]);
});

// LLVM has no coldcc for AArch64: llc refuses it too.
const cold = process.arch === "arm64" ? [] : ["coldcc"];

test.each(["ccc", "fastcc", ...cold, "tailcc", "swiftcc", "preserve_mostcc", "preserve_nonecc"])(
  "an internal %s function gets 40 arguments in their order",
  (convention) => {
    const numbers = Array.from({ length: 40 }, (_, index) => index);
    const steps = numbers.map((i) => `%t${i} = mul i32 %s${i}, 3\n%s${i + 1} = add i32 %t${i}, %a${i}`);
    const params = numbers.map((i) => `i32 %a${i}`).join();
    const ir = `define internal ${convention} i32 @f(${params}) { %s0 = add i32 0, 0\n${steps.join("\n")} ret i32 %s40 }`;
    expect(open().add(ir).getFunction("f")(...numbers)).toBe(numbers.reduce((sum, i) => (sum * 3 + i) | 0, 0));
  },
);

test("zeroext, signext, byval and sret are honoured", () => {
  const unit = open().add(`
    define i32 @zero(i8 zeroext %x) { %r = zext i8 %x to i32  ret i32 %r }
    define i32 @sign(i8 signext %x) { %r = sext i8 %x to i32  ret i32 %r }
    define void @last(ptr sret(i64) %out, ptr byval([4 x i64]) %in) {
      %p = getelementptr i64, ptr %in, i32 3
      %v = load i64, ptr %p
      store volatile i64 0, ptr %p
      store i64 %v, ptr %out
      ret void
    }`);
  expect([unit.getFunction("zero")(-1), unit.getFunction("sign")(255)]).toEqual([255, -1]);
  const [out, input] = [new BigInt64Array(1), BigInt64Array.of(1n, 2n, 3n, 4n)];
  unit.getFunction("last")(out, input);
  expect([out[0], input[3]]).toEqual([4n, 4n]);
});

test("a wide vector reaches a function that was compiled for a plainer CPU", () => {
  const ir = `define <8 x i32> @f(<8 x i32> %x) "target-cpu"="${process.arch === "x64" ? "x86-64" : "generic"}" "target-features"="" {
    %r = add <8 x i32> %x, %x  ret <8 x i32> %r }`;
  expect(open().add(ir).getFunction("f")([1, 2, 3, 4, 5, 6, 7, 8])).toEqual([2, 4, 6, 8, 10, 12, 14, 16]);
});

test.each([
  [identity("fp128"), /"f".*fp128/],
  [identity("<4 x i3>"), /"f".*<4 x i3>/],
  [identity("ptr addrspace(1)"), /"f".*addrspace/],
  ["define void @f(i32, ...) { ret void }", /"f".*variable number/],
])("what cannot cross is refused by name: %s", (ir, message) => {
  const unit = open().add(ir);
  expect(() => unit.getFunction("f")).toThrow(UnsupportedError);
  expect(() => unit.getFunction("f")).toThrow(message);
});

test.each([
  ["float", "half", 0.333251953125],
  ["double", "half", 0.333251953125],
  ["float", "bfloat", 0.333984375],
])("%s to %s works, or names the routine that the process lacks", (from, to, expected) => {
  const baseline = process.arch === "x64" ? `"target-cpu"="x86-64" "target-features"=""` : "";
  for (const attributes of ["", baseline]) {
    const unit = open().add(
      `define ${to} @f(${from} %x) ${attributes} { %r = fptrunc ${from} %x to ${to}  ret ${to} %r }`,
    );
    let outcome;
    try {
      outcome = unit.getFunction("f")(1 / 3);
    } catch (error) {
      expect(error).toBeInstanceOf(JITError);
      outcome = (error as JITError).symbols[0];
    }
    expect(outcome).toBeOneOf([expected, expect.stringMatching(/__trunc.f[hb]f2/)]);
  }
});

test.each(["half", "bfloat"] as const)("every %s survives a round trip, and ties go to even", (format) => {
  const wrong = [];
  for (let bits = 0; bits < 0x10000; bits++) {
    const [value, next] = [fromSmallFloat(format, bits), fromSmallFloat(format, bits + 1)];
    if (!Number.isNaN(value) && toSmallFloat(format, value) !== bits) wrong.push(bits);
    if (Number.isFinite(value + next) && toSmallFloat(format, (value + next) / 2) !== bits + (bits & 1))
      wrong.push(bits);
  }
  expect(wrong).toEqual([]);
  expect([1e300, NaN].map((value) => fromSmallFloat(format, toSmallFloat(format, value)))).toEqual([Infinity, NaN]);
  expect(fromSmallFloat(format, format === "half" ? 0x3e00 : 0x3fc0)).toBe(1.5);
});

test("the module prints as before, and later edits do not reach the unit", () => {
  using context = new Context();
  using jit = new JIT({ optLevel: 0 });
  const module = context.parseModule(`@g = global i32 1\ndefine i32 @f() { %v = load i32, ptr @g  ret i32 %v }`);
  const before = module.toString();
  const unit = jit.addModule(module);
  expect(module.toString()).toBe(before);
  module.functions.require("f").erase();
  expect(unit.getFunction("f")()).toBe(1);
});

test("a module for another target, or one that cannot be compiled, leaves the JIT working", () => {
  const { jit, add } = open();
  expect(() => add(`target triple = "wasm32-unknown-unknown"\n${identity("i32")}`)).toThrow(TargetError);
  expect(() => add(`define void @f() { call void asm "nonsense", ""()  ret void }`)).toThrow(CodegenError);
  expect(() => add(`@f = ifunc void (), ptr @r\ndefine ptr @r() { ret ptr null }`)).toThrow(/ifunc @f/);
  add(identity("i32"));
  expect(jit.getFunction("f")(4)).toBe(4);
});

test.each([
  ["x64", "x86_64-linux-gnu", /movabsq\s+\$20015998343864, %r11/],
  ["arm64", "aarch64-linux-gnu", /movk\s+x16, #4660, lsl #32/],
])("the stubs for %s assemble", (architecture, triple, instruction) => {
  using context = new Context();
  const module = context.parseModule(`target triple = "${triple}"\n${stubBlock(architecture, 0x123456789ab8)}`);
  expect(module.emitAssembly()).toMatch(instruction);
});

test("a function that needs a feature which this CPU lacks is refused", () => {
  const { jit, add } = open();
  // No x64 CPU has both AMD's old FMA4 and AVX-512.
  const absent = jit.target.features.split(",").find((feature) => /^-(fma4|avx512f|sve2?|sm4)$/.test(feature));
  const unit = add(`define void @f() "target-features"="+${absent?.slice(1)}" { ret void }`);
  expect(() => unit.getFunction("f")).toThrow(/which this CPU lacks/);
});

test("thread-local variables are refused in a module that starts threads", () => {
  const ir = `@own = thread_local global i32 0
    declare i32 @pthread_create(ptr, ptr, ptr, ptr)
    define ptr @f() { ret ptr @pthread_create }`;
  expect(() => open().add(ir)).toThrow(/@own.*@pthread_create/);
});
