// The rules of LLVM's verifier that reach past the edited instruction, and the edits that an accept judges by itself.
import * as llvm from "@llvm-ts/llvm-core";
import { ModuleCopier } from "@llvm-ts/llvm-core/internal";
import { library } from "@llvm-ts/llvm-sys";
import { expect, onTestFinished, test, vi } from "vitest";
import * as sbx from "../src/index.js";
import { RARE_MODULES } from "./generated/rare-ir.js";
import { open } from "./support.js";

type Edit = (opened: ReturnType<typeof open> & { other: (name: string) => sbx.Function }) => unknown;

function attempt(text: string, edit: Edit): sbx.Checkpoint {
  const opened = open(RARE_MODULES[text] ?? text);
  const checkpoint = opened.sandbox.checkpoint();
  edit({ ...opened, other: (name) => opened.sandbox.functions.require(name) });
  return checkpoint;
}

const callWithoutLocation: Edit = ({ other, int }) =>
  sbx.Builder.before(other("h").instructions.get(0)).call(other("g"), [int(0)]);

test.each<[string, string, Edit, RegExp]>([
  [
    "an instruction after a deoptimize",
    "what ends a function",
    ({ inst, arg }) => sbx.Builder.after(inst("r")).freeze(arg("x")),
    /followed by a return/,
  ],
  [
    "another result after a deoptimize",
    "what ends a function",
    ({ inst, arg }) => inst("r").replaceAllUsesWith(arg("x")),
    /value computed by/,
  ],
  [
    "an instruction ahead of a callbr's landing pad",
    "callbr",
    ({ inst, arg }) => sbx.Builder.before(inst("z")).freeze(arg("n")),
    /No other instructions/,
  ],
  [
    "an entry block whose address is taken",
    "addresses of blocks",
    ({ block }) => block("b").moveBefore(block("entry")),
    /may not use its address/,
  ],
  [
    "an offset between a root and its alloca",
    "what pointers are made from",
    ({ inst, int }) => inst("c").operands.set(1, int(1)),
    /gcroot/,
  ],
  [
    "a lost localescape that another function needs",
    "what pointers are made from",
    ({ block }) => block("entry").terminator!.previous!.erase(),
    /localrecover/,
  ],
  [
    "a callee that is no longer speculatable",
    "arguments with rules",
    ({ other }) => other("pure").attributes.delete("speculatable"),
    /speculatable/,
  ],
  [
    "a callee that can now be inlined",
    "weak callees",
    ({ other }) => (other("g").linkage = "internal"),
    /needs a debug location/,
  ],
  [
    "a hidden callee under semantic interposition",
    "interposition",
    ({ other }) => (other("g").visibility = "hidden"),
    /needs a debug location/,
  ],
  [
    "a variable that is no longer a thread's",
    "globals that others look into",
    ({ sandbox }) => (sandbox.globals.require("local").threadLocal = "none"),
    /isThreadLocal/,
  ],
  [
    "a call of a wrongly declared intrinsic",
    "intrinsics",
    ({ sandbox, types, inst, arg }) => {
      const callee = sandbox.functions.add("llvm.umax.i32", llvm.FunctionType.get(types.i32, [types.i32]));
      sbx.Builder.after(inst("a")).call(callee, [arg("n")]);
    },
    /llvm.umax.i32/,
  ],
])("accept refuses %s", (_, text, edit, message) => {
  const checkpoint = attempt(text, edit);
  expect(() => checkpoint.accept()).toThrow(message);
  expect(checkpoint.isOpen).toBe(true);
});

test.each<[string, string, Edit]>([
  ["a call with no location of a weak function", "weak callees", callWithoutLocation],
  ["the same under semantic interposition", "interposition", callWithoutLocation],
  [
    "an alloca beside a localrecover",
    "what pointers are made from",
    ({ other, types }) => sbx.Builder.before(other("g").instructions.get(0)).alloca(types.i8),
  ],
  [
    "an alloca beside a coroutine's table",
    "globals that others look into",
    ({ inst, types }) => sbx.Builder.before(inst("p")).alloca(types.i8),
  ],
])("accept takes %s", (_, text, edit) => {
  const checkpoint = attempt(text, edit);
  checkpoint.accept();
  checkpoint.sandbox.module.llvm.verify();
});

test.skipIf(library().version.major < 22)("accept refuses a name that an allocator gives its zeroing twin", () => {
  const checkpoint = attempt("comdats and allocators", ({ other }) => (other("other").name = "plain"));
  expect(() => checkpoint.accept()).toThrow(/alloc-variant-zeroed/);
});

test("plain calls and elementwise intrinsics are accepted without a copy of their function", () => {
  const { sandbox, module, inst, arg, int } = open(RARE_MODULES.intrinsics!);
  const copies = vi.spyOn(ModuleCopier.prototype, "finish");
  onTestFinished(() => copies.mockRestore());
  const builder = sbx.Builder.after(inst("t"));
  sandbox.transaction(() => {
    builder.call(sandbox.functions.require("g"), [arg("n")]);
    builder.clone(inst("t"));
    builder.intrinsic("llvm.sqrt", [arg("x")]);
    builder.intrinsic("llvm.vector.reduce.add", [arg("v")]);
    inst("b").replaceAllUsesWith(sbx.Builder.after(inst("b")).intrinsic("llvm.smax", [inst("a"), int(2)]));
    inst("b").erase();
    return true;
  });
  expect(copies).not.toHaveBeenCalled();
  sandbox.transaction(() => !!builder.intrinsic("llvm.is.fpclass", [arg("x"), int(1)]));
  expect(copies).toHaveBeenCalled();
  module.verify();
});

test("a GEP that chooses another member is valid in llvm-core, under passes and once accepted", () => {
  const text = `define ptr @f(ptr %p) { %q = getelementptr inbounds { i8, [2 x i32] }, ptr %p, i64 0, i32 0  ret ptr %q }`;
  const { context, sandbox, fn, inst, int, commit } = open(text);
  const chosen = "%q = getelementptr inbounds { i8, [2 x i32] }, ptr %p, i64 0, i32 1";
  const module = context.parseModule(text);
  const gep = module.functions.require("f").instructions.get(0);
  gep.operands.set(2, int(1));
  module.verify();
  expect(gep.toString()).toContain(chosen);
  {
    using _ = sandbox.checkpoint();
    inst("q").operands.set(2, int(1));
    fn.runPasses("instcombine");
    expect(fn.toString()).toMatch(/i8, ptr %p, i64 4/);
  }
  expect(commit(() => inst("q").operands.set(2, int(1)))).toContain(chosen);
});

test("a block whose address was taken can be replaced, and its replacement erased", () => {
  const { module, sandbox, fn, block, commit } = open(`
    @address = global ptr blockaddress(@f, %b)
    define void @f() { ret void  b: ret void }`);
  const variable = sandbox.globals.require("address");
  const address = variable.initializer!;
  commit(() => {
    const [old, fresh] = [block("b"), fn.blocks.add()];
    old.replaceAllUsesWith(fresh);
    old.erase();
    variable.initializer = llvm.Constant.null(variable.type);
    fresh.erase();
  });
  expect([address.isAlive, fn.blocks.length]).toEqual([false, 1]);
  expect(module.toString()).toContain("@address = global ptr null");
});
