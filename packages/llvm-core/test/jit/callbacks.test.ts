import { expect, test } from "vitest";
import { Context, FunctionType, LifetimeError } from "../../src/index.js";
import { caller, constant, open } from "./support.js";

const TWICE = `declare i32 @js(i32)
  define i32 @twice(i32 %x) { %a = call i32 @js(i32 %x)  %b = call i32 @js(i32 %a)  ret i32 %b }`;

test.each<[string, string, any]>([
  ["ccc", "i32", -5],
  ["ccc", "i64", -5n],
  ["ccc", "double", 0.25],
  ["ccc", "ptr", 0n],
  ["ccc", "i1", true],
  ["fastcc", "i8", -5],
  ["ccc", "<4 x i32>", [1, 2, 3, 4]],
  ["fastcc", "{ i64, float, i1 }", [1n, 2, false]],
])("a JavaScript function takes its signature from the declaration: %s %s", (convention, type, value) => {
  const { jit, add } = open();
  add(`declare ${convention} ${type} @js(i32, ${type})
    define ${type} @f(${type} %x) { %r = call ${convention} ${type} @js(i32 1, ${type} %x)  ret ${type} %r }`);
  let seen;
  jit.define("js", (...args) => (seen = args)[1]);
  expect(jit.getFunction("f")(value)).toEqual(value);
  expect(seen).toEqual([1, value]);
});

test("the first exception is rethrown when the outer call returns, and the JIT goes on", () => {
  const { jit, add } = open();
  const seen: number[] = [];
  jit.define("js", (x) => {
    seen.push(x);
    if (x <= 0) throw new RangeError(`bad ${x}`);
    return x + 1;
  });
  const twice = add(TWICE).getFunction("twice");
  expect(() => twice(-1)).toThrow(new RangeError("bad -1"));
  expect(seen).toEqual([-1, 0]);
  expect(twice(1)).toBe(3);
});

test("an exception goes to the call that it happened under", () => {
  const { jit, add } = open();
  const inner = add(constant("inner", 7)).getFunction("inner");
  const results: number[] = [];
  jit.define("js", (x) => {
    if (x === 1) throw undefined;
    return results.push(inner());
  });
  let outcome: unknown = "no exception";
  try {
    add(TWICE).getFunction("twice")(1);
  } catch (error) {
    outcome = error;
  }
  expect([outcome, results]).toEqual([undefined, [7]]);
});

test.each(["i32", "i8"])("a result that is no %s is an error", (type) => {
  const { jit, add } = open();
  jit.define("js", async () => 1);
  expect(add(caller("f", "js").replaceAll("i32", type)).getFunction("f")).toThrow(/the result of "js".*Promise/);
});

test("a thunk can be entered again from a callback", () => {
  const { jit, add } = open();
  add(`declare i8 @js(i8)
    define fastcc i8 @sum(i8 %n) { %rest = call i8 @js(i8 %n)  %r = add i8 %rest, %n  ret i8 %r }`);
  jit.define("js", (n) => (n === 0 ? 0 : sum(n - 1)));
  const sum = jit.getFunction("sum");
  expect(sum(10)).toBe(55);
});

test("a callback may replace what its caller calls next", () => {
  const { jit, add } = open();
  jit.define("js", (x) => {
    add("define i32 @js(i32 %x) { %r = mul i32 %x, 10  ret i32 %r }", { replace: true });
    return x + 1;
  });
  expect(add(TWICE).getFunction("twice")(1)).toBe(20);
});

test.each(["unit", "jit"])("a callback may dispose the %s that is running", (owner) => {
  const { jit, add } = open();
  const unit = add(TWICE);
  jit.define("js", (x) => {
    (owner === "unit" ? unit : jit).dispose();
    return x + 1;
  });
  const twice = unit.getFunction("twice");
  expect(twice(1)).toBe(3);
  expect(() => twice(1)).toThrow(LifetimeError);
});

test("a JavaScript function can stand in for libc's, and libc's comes back", () => {
  const { jit, add } = open();
  const f = add(TWICE.replaceAll("@js", "@toupper")).getFunction("twice");
  const definition = jit.define("toupper", () => 0);
  expect(() => jit.define("toupper", () => 1)).toThrow(/already/);
  expect(f(97)).toBe(0);
  definition.dispose();
  expect(f(97)).toBe(65);
});

test("with a type, a JavaScript function is a function pointer", () => {
  const { jit, add } = open();
  using context = new Context();
  const { i32, ptr } = context.types;
  const byte = (address: bigint) => jit.readBytes(address, 1)[0]!;
  jit.define("compare", (a, b) => byte(b) - byte(a), { type: FunctionType.get(i32, [ptr, ptr]) });
  add(`declare void @qsort(ptr, i64, i64, ptr)
    define void @sort(ptr %p, i64 %n, ptr %f) { call void @qsort(ptr %p, i64 %n, i64 1, ptr %f)  ret void }`);
  const data = Uint8Array.of(2, 9, 4);
  jit.getFunction("sort")(data, 3, jit.getAddress("compare"));
  expect([...data]).toEqual([9, 4, 2]);
});

test("a typed array or an address can be a symbol", () => {
  const { jit, add } = open();
  const counter = Int32Array.of(5);
  jit.define("counter", counter);
  jit.define("step", open().add(constant("two", 2)).getAddress("two"));
  add(`@counter = external global i32
    declare i32 @step()
    define void @f() { %s = call i32 @step()  atomicrmw add ptr @counter, i32 %s monotonic  ret void }`);
  jit.getFunction("f")();
  expect(counter[0]).toBe(7);
});

test("disposed callbacks give their slots back", () => {
  const { jit, add } = open();
  const unit = add(caller("f", "js"));
  let sum = 0;
  for (let round = 0; round < 9000; round++) {
    using _ = jit.define("js", () => 1);
    sum += unit.getFunction("f")();
  }
  expect(sum).toBe(9000);
});

test("a typed array that is too small, or a function that cannot be called from there, is refused at the call", () => {
  const { jit, add } = open();
  jit.define("table", new Int32Array(1));
  const reader = add("@table = external global [2 x i32]\ndefine ptr @f() { ret ptr @table }");
  expect(() => reader.getFunction("f")).toThrow(/8 bytes, but its typed array has 4/);
  const print = add("declare i32 @printf(ptr, ...)\ndefine ptr @g() { ret ptr @printf }").getFunction("g");
  using _ = jit.define("printf", () => 0);
  expect(print).toThrow(/"printf".*variable number/);
});

test("endless recursion through a callback is an error", () => {
  const { jit, add } = open();
  jit.define("js", () => f());
  const f = add(caller("f", "js")).getFunction("f");
  expect(f).toThrow(RangeError);
  jit.define("js", () => 1, { replace: true });
  expect(f()).toBe(1);
});
