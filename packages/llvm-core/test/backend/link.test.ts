// The linker.
import { expect, test } from "vitest";
import * as llvm from "../../src/index.js";
import { ARM64, X86 } from "./samples.js";

const USER = `%P = type { i32, i32 }
declare i32 @first(%P)
define i32 @main() { %x = call i32 @first(%P { i32 4, i32 2 })  ret i32 %x }`;
const LIBRARY = `%P = type { i32, i32 }
define i32 @first(%P %p) { %x = extractvalue %P %p, 0  ret i32 %x }`;

test.each(["the same", "another"])("a module of %s context is linked in and stays as it was", (which) => {
  using context = new llvm.Context();
  using other = new llvm.Context();
  const [module, source] = [context.parseModule(USER), (which === "another" ? other : context).parseModule(LIBRARY)];
  const [before, main] = [source.toString(), module.functions.require("main")];
  const extract = source.functions.require("first").instructions.at(0)!;
  module.link(source);
  expect([source.toString(), extract.name]).toEqual([before, "x"]);
  source.dispose();
  module.runPasses("default<O2>");
  expect(main.toString()).toContain("ret i32 4");
});

test("a module that is linked in keeps the names of its structs", () => {
  using context = new llvm.Context();
  const [source, module] = [context.parseModule(LIBRARY), context.createModule()];
  const before = source.toString();
  module.link(source);
  expect(source.toString()).toBe(before);
});

test.each([
  ["a second definition", `define i32 @main() { ret i32 0 }`, /'main': symbol multiply defined/],
  ["a module flag", `!llvm.module.flags = !{!0} !0 = !{i32 1, !"mode", i32 2}`, /'mode'.*conflicting/],
  ["a triple", `target triple = "${ARM64}"`, /is for aarch64/],
  ["a layout", `target datalayout = "E-p:32:32"`, /data layout/],
])("a conflict over %s throws, and changes no module", (_, text, message) => {
  using context = new llvm.Context();
  const module = context.parseModule(`${USER} !llvm.module.flags = !{!0} !0 = !{i32 1, !"mode", i32 1}`);
  module.target = X86;
  const modules = [module, context.parseModule(LIBRARY), context.parseModule(text, { name: "odd" })];
  const before = modules.map(String);
  const call = module.functions.require("main").instructions.at(0)!;
  expect(() => module.link(modules.slice(1))).toThrow(llvm.LinkError);
  expect(() => module.link(...modules.slice(1))).toThrow(message);
  expect([modules.map(String), call.name]).toEqual([before, "x"]);
});

test("the module itself, a disposed one and anything else are refused", () => {
  using context = new llvm.Context();
  const [module, gone] = [context.parseModule(USER), context.createModule()];
  gone.dispose();
  expect(() => module.link(module)).toThrow(/same module/);
  expect(() => module.link(gone)).toThrow(llvm.LifetimeError);
  expect(() => module.link(LIBRARY as never)).toThrow(/must be a Module/);
});
