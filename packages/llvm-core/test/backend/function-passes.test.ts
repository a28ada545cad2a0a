import { library } from "@llvm-ts/llvm-sys";
import { expect, test } from "vitest";
import * as llvm from "../../src/index.js";

const LOOP = `define i32 @f(i32 %x) { entry: br label %l
  l: %i = phi i32 [0, %entry], [%n, %l]  %k = mul i32 %x, %x  %n = add i32 %i, 1  %c = icmp ult i32 %n, 9  br i1 %c, label %l, label %e
  e: %r = add i32 %n, %k  ret i32 %r }`;

test.each([
  ["indvars", /add i32 9, /],
  ["indvars,gvn", /add i32 9, /],
  ["licm", /entry:\n.* mul |e:.*\n.*\n.* mul /],
  ["sroa,licm", /entry:\n.* mul |e:.*\n.*\n.* mul /],
])("a function's pipeline may be %s", (pipeline, expected) => {
  using context = new llvm.Context();
  const fn = context.parseModule(LOOP).functions.require("f");
  fn.runPasses(pipeline);
  expect(fn.toString()).toMatch(expected);
});

test("the function is verified before its passes, and from LLVM 20 no other is", () => {
  using context = new llvm.Context();
  const module = context.parseModule(LOOP);
  const f = module.functions.require("f");
  const unfinished = module.functions.add("g", f.functionType);
  unfinished.blocks.add("entry");
  expect(() => unfinished.runPasses("dce")).toThrow(/does not have terminator/);
  if (library().version.major >= 20) f.runPasses("instcombine");
  expect(() => module.emitObject()).toThrow(llvm.VerifyError);
});

test("each run on a function kills the instructions and the globals that are gone, and nothing else", () => {
  using context = new llvm.Context();
  const module = context.parseModule(`target triple = "x86_64-unknown-linux-gnu"
    @0 = global i32 0  @kept = global i32 0  declare void @outside(i32)  ${LOOP}  define void @g(i32 %y) { ret void }`);
  const [outside, f, g] = module.functions.toArray() as [llvm.Function, llvm.Function, llvm.Function];
  const lasting = [outside, f, g, ...module.globals, outside.params.get(0), g.params.get(0)];
  for (let round = 0; round < 3; round++) {
    const passing = [...f.instructions, ...g.blocks];
    f.runPasses("simplifycfg");
    expect([passing.some((value) => value.isAlive), lasting.every((value) => value.isAlive)]).toEqual([false, true]);
  }
});

test("no symbol is cut at a NUL", () => {
  using context = new llvm.Context();
  using jit = new llvm.JIT();
  const module = context.parseModule("define void @f() { ret void }");
  module.functions.require("f").name = "g\0h";
  for (const compile of [() => module.emitObject(), () => module.emitAssembly(), () => jit.addModule(module)])
    expect(compile).toThrow(/"g\\u0000h" cannot be one/);
});
