import { expect, test } from "vitest";
import * as llvm from "../../src/index.js";

const I686 = `target triple = "i686-unknown-linux-gnu"\n`;
const offsetOfSecond = ({ context, dataLayout }: llvm.Module) =>
  dataLayout.offsetOf(llvm.StructType.get(context, [context.types.i8, context.types.i64]), 1);

test("the layout is the module's own, else its triple's, else the host's, and reading it changes nothing", () => {
  using context = new llvm.Context();
  const texts = [`target datalayout = "e-i64:16" ${I686}`, I686, "", `target triple = "nonesuch-unknown-none"`];
  const modules = texts.map((text) => context.parseModule(text));
  const before = modules.map(String);
  expect(modules.map(offsetOfSecond)).toEqual([2, 4, 8, 4]);
  expect(modules.map((module) => module.hasDataLayout)).toEqual([true, false, false, false]);
  expect(modules.map(String)).toEqual(before);
  expect(before[1]).not.toContain("datalayout");
});

test("a parsed module with no layout answers as the JIT runs it, before passes and after", () => {
  using context = new llvm.Context();
  using jit = new llvm.JIT();
  const module = context.parseModule(
    "define i64 @f() { ret i64 ptrtoint (ptr getelementptr ({i8, i64}, ptr null, i32 0, i32 1) to i64) }",
  );
  const { dataLayout } = module;
  expect(BigInt(offsetOfSecond(module))).toBe(jit.addModule(module).getFunction("f")());
  module.runPasses("verify");
  expect(module.dataLayout).toBe(dataLayout);
});

test("the parser and the builder align by the triple's layout, and follow a new triple", () => {
  using context = new llvm.Context();
  const module = context.parseModule(`; a comment\n${I686} define void @f(ptr %p) { load double, ptr %p  ret void }`);
  const fn = module.functions.require("f");
  const parsed = fn.instructions.get(0) as llvm.LoadInst;
  const build = () => llvm.Builder.before(parsed).load(context.types.double, fn.params.get(0)).alignment;
  expect([parsed.alignment, build()]).toEqual([4, 4]);
  module.triple = "x86_64-unknown-linux-gnu";
  expect(build()).toBe(8);
  expect(() => context.parseModule(`${I686}\nnonsense`)).toThrow(/:3:1/);
});

test("an alloca lies where the effective layout puts it", () => {
  using context = new llvm.Context();
  const module = context.parseModule(`target triple = "amdgcn-amd-amdhsa" define void @f() { ret void }`);
  const builder = llvm.Builder.before(module.functions.require("f").instructions.get(0));
  expect(String(builder.alloca(context.types.i8).type)).toBe("ptr addrspace(5)");
});

test("index widths are LLVM's, in every address space", () => {
  const layout = new llvm.DataLayout("E-p:32:32-p1:128:128:128:48-p2:20:32-A2");
  expect([0, 1, 2, 3].map((space) => layout.indexSizeInBits(space))).toEqual([32, 48, 20, 32]);
  expect([layout.allocaAddressSpace, layout.byteOrder]).toEqual([2, "big"]);
  expect(new llvm.DataLayout("").indexSizeInBits()).toBe(64);
  expect(() => layout.indexSizeInBits(-1)).toThrow(llvm.UsageError);
});

test("a triple's layout counts in a link and in code generation", () => {
  using context = new llvm.Context();
  const bigEndian = context.parseModule(`target datalayout = "E-p:32:32"`);
  expect(() => bigEndian.link(context.parseModule(I686))).toThrow(/data layout/);
  const x32 = context.parseModule(`target triple = "x86_64-unknown-linux-gnux32"`);
  expect(() => x32.emitObject({ target: "x86_64-unknown-linux-gnu" })).toThrow(llvm.TargetError);
});
