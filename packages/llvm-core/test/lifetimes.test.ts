import { inspect } from "node:util";
import { expect, test } from "vitest";
import * as llvm from "../src/index.js";
import { open } from "./fixtures.js";

test("what a disposed module held says so, and its context lives on", () => {
  const { module, find, i32 } = open();
  const [fn, inst] = [module.functions.require("memory"), find("memory", "load")];
  module.dispose();
  module.dispose();
  expect(() => fn.toString()).toThrow('this function was freed when module "<input>" was disposed');
  expect(() => inst.operands.length).toThrow(llvm.LifetimeError);
  expect(() => module.functions.length).toThrow("was disposed");
  expect(inspect(inst)).toContain("this load was freed");
  expect(llvm.ConstantInt.get(i32, 1).value).toBe(1n);
});

test("all dies with its context, but an error can still be read", () => {
  const { context, module, i32 } = open("define i32 @f() { entry: br label %entry }");
  const [fn, one, node] = [module.functions.require("f"), llvm.ConstantInt.get(i32, 1), llvm.MDNode.get(context)];
  let error;
  try {
    module.verify();
  } catch (thrown) {
    error = thrown;
  }
  context.dispose();
  for (const dead of [fn, one, node, i32, module]) expect(() => dead.toString()).toThrow("context was disposed");
  expect(() => context.createModule()).toThrow("this context was disposed");
  expect(inspect(error)).toMatch(/^VerifyError: .*Entry block/);
});

test("an erased value stays dead when its address is used again", () => {
  const { find, i8 } = open();
  const builder = llvm.Builder.before(find("memory", "ret"));
  const erased = builder.alloca(i8);
  erased.erase();
  const fresh = Array.from({ length: 20 }, () => builder.alloca(i8));
  expect([fresh.includes(erased), erased.isAlive]).toEqual([false, false]);
  expect(() => builder.load(i8, erased)).toThrow("this alloca was erased");
});

test("a global takes its body and the constants that reach it along", () => {
  const { context, module, find, i64 } = open();
  const fn = module.functions.require("members");
  const held = [fn.params.get(0), fn.entryBlock!, find("members", "lane"), context.fold.ptrtoint(fn, i64)];
  expect(() => module.globals.require("text").erase()).toThrow("is still used");
  expect(() => module.functions.require("control").erase()).toThrow("is still used by @label");
  fn.erase();
  expect(held.map(({ isAlive }) => isAlive)).toEqual([false, false, false, false]);
});

test("passes kill instructions and the globals that they remove, and nothing else", () => {
  const { context, module, find, i32 } = open(
    "define internal void @unused() { ret void }\ndefine i32 @f(i32 %a) { %x = add i32 %a, 0  ret i32 %x }",
  );
  const [unused, fn] = module.functions.toArray() as [llvm.Function, llvm.Function];
  const [inst, param] = [find("f", "x"), fn.params.get(0)];
  const array = llvm.ConstantArray.get(i32, [llvm.UndefValue.get(i32), llvm.ConstantInt.get(i32, 1)]);
  module.runPasses("default<O2>");
  module.link(context.parseModule("@g = global i8 0"));
  expect(() => inst.name).toThrow("this add was erased when passes ran");
  expect([unused.isAlive, module.functions.get("f"), fn.params.get(0)]).toEqual([false, fn, param]);
  expect(array.toString()).toBe("[2 x i32] [i32 undef, i32 1]");
});

test("a handle crosses to llvm-sys and back", () => {
  const { context, find } = open();
  const inst = find("control", "step");
  expect(context.wrap(inst.handle)).toBe(inst);
});

const JUMPS = `
@table = global [2 x ptr] [ptr blockaddress(@run, %one), ptr blockaddress(@run, %two)]
@distance = global i64 sub (i64 ptrtoint (ptr blockaddress(@run, %two) to i64), i64 ptrtoint (ptr blockaddress(@run, %one) to i64))
declare void @declared() prefix ptr blockaddress(@run, %one) prologue ptr @table
define ptr @earlier() {
  ret ptr blockaddress(@run, %two)
}
define ptr @run(ptr %to) {
  indirectbr ptr %to, [label %one, label %two]
one:
  ret ptr blockaddress(@run, %one)
two:
  ret ptr null
}`;

test("a clone has its own block addresses and function data, and its original is as it was", () => {
  const { module } = open(JUMPS);
  const table = module.globals.require("table");
  const [text, bitcode, held] = [module.toString(), module.toBitcode(), table.initializer];
  const clone = module.clone();
  expect([module.toString(), module.toBitcode()]).toEqual([text, bitcode]);
  expect(table.initializer).toBe(held);
  module.dispose();
  clone.verify();
  expect(clone.toString()).toBe(text);
});

test("a signed pointer is refused whatever LLVM would free before it", () => {
  const { context, module, block, ptr, i64 } = open(`${JUMPS}
    @g = global i8 0
    @signed = global ptr ptrauth (ptr @g, i32 0)`);
  const address = llvm.BlockAddress.get(block("run", "one"));
  const number = context.fold.inttoptr(llvm.ConstantInt.get(i64, 8), ptr);
  const g = module.globals.require("g");
  for (const value of [address, number]) {
    expect(() => llvm.ConstantPtrAuth.get(value, 0)).toThrow("null or built on a global");
    expect(() => g.replaceAllUsesWith(value)).toThrow("null or built on a global");
  }
  g.replaceAllUsesWith(module.globals.require("table"));
  expect(module.toString()).toContain("ptrauth (ptr @table, i32 0)");
});
