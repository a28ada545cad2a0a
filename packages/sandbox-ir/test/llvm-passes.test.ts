import { readFileSync } from "node:fs";
import * as llvm from "@llvm-ts/llvm-core";
import { describe, expect, test } from "vitest";
import * as sbx from "../src/index.js";
import { open } from "./support.js";
import { functionTexts } from "./text.js";

const EVERY_INSTRUCTION = readFileSync(new URL("../../llvm-core/test/every-instruction.ll", import.meta.url), "utf8");
const TARGET = 'target triple = "x86_64-unknown-linux-gnu"\n';

/** What llvm-core makes of the same passes, in a context of its own. */
function inCore(source: string, pipeline: string, name?: string): string[] {
  using context = new llvm.Context();
  const module = context.parseModule(source);
  (name === undefined ? module : module.functions.require(name)).runPasses(pipeline);
  return functionTexts(module.toString());
}

/** Runs passes in a checkpoint three times: reverted, stashed and applied, and accepted. Gives the module's text. */
function everyWay(source: string, pipeline: string, name?: string): string {
  const { sandbox, module, before, commit } = open(source);
  const bitcode = module.toBitcode();
  const run = () => (name === undefined ? sandbox : sandbox.functions.require(name)).runPasses(pipeline);
  const shadows = () => sandbox.functions.toArray().flatMap((fn) => [fn, ...fn.blocks, ...fn.instructions]);
  const old = shadows();
  sandbox.transaction(() => (run(), false));
  expect(shadows().map((shadow, index) => shadow === old[index])).toEqual(old.map(() => true));
  expect([module.toString(), module.toBitcode()]).toEqual([before, bitcode]);
  const checkpoint = sandbox.checkpoint();
  run();
  const patch = checkpoint.stash();
  const after = commit(() => sandbox.apply(patch));
  expect(functionTexts(after)).toEqual(inCore(source, pipeline, name));
  return after;
}

const SLOTS = `${TARGET}
  define i32 @f(i32 %a, i32 %n) {
  entry:
    %slot = alloca i32
    store i32 %a, ptr %slot
    br label %loop
  loop:
    %i = phi i32 [ 0, %entry ], [ %next, %loop ]
    %old = load i32, ptr %slot
    %zero = add i32 %old, 0
    %new = mul i32 %zero, 3
    store i32 %new, ptr %slot
    %next = add i32 %i, 1
    %more = icmp ult i32 %next, %n
    br i1 %more, label %loop, label %exit
  exit:
    ret i32 %new
  }
  define i32 @g(i32 %x) { %y = add i32 %x, 0  ret i32 %y }`;

describe("passes on a function", () => {
  test("give what they give in llvm-core, and can be reverted, stashed and accepted", () => {
    expect(everyWay(SLOTS, "sroa,instcombine", "f")).not.toContain("alloca");
  });

  test("take every kind of instruction there and back", () => {
    const { sandbox, before, commit } = open(EVERY_INSTRUCTION);
    const after = commit(() => {
      for (const fn of sandbox.functions) if (!fn.isDeclaration) for (const _ of [1, 2]) fn.runPasses("no-op-function");
    });
    expect(functionTexts(after)).toEqual(functionTexts(before));
  });

  test("leave the shadows of other functions and of arguments alive", () => {
    const { sandbox, fn, inst, arg } = open(SLOTS);
    const [other, a, slot] = [sandbox.functions.require("g").instructions.get(0), arg("a"), inst("slot")];
    using checkpoint = sandbox.checkpoint();
    fn.runPasses("sroa");
    expect([other.isAlive, a.isAlive, slot.isAlive]).toEqual([true, true, false]);
    expect(checkpoint.diff()).toContain("-  %slot = alloca i32");
    expect(checkpoint.diff()).not.toContain("@g");
  });

  test("see the edits before them, and mix with those after them in nested checkpoints", () => {
    const { sandbox, fn, inst, int, commit } = open(SLOTS);
    const text = commit(() => {
      inst("more").operands.set(1, int(2));
      inst("new").operands.set(1, int(5));
      sandbox.transaction(() => (fn.runPasses("sroa,loop-unroll,instcombine,simplifycfg"), true));
      const result = fn.instructions.get(0);
      sandbox.transaction(() => (result.operands.set(1, int(1)), fn.runPasses("instcombine"), false));
      expect(fn.instructions.get(0)).toBe(result);
      result.name = "product";
    });
    expect(text).toContain("%product = mul i32 %a, 25");
  });

  test("see constants, attributes, linkage and the layout, but not what a variable starts with", () => {
    const text = everyWay(
      `${TARGET}
      @table = constant { ptr, i32 } { ptr @inner, i32 1 }
      @inner = private constant [2 x i32] [i32 5, i32 37]
      @changing = global i32 9
      @text = private constant [4 x i8] c"abc\\00"
      declare i32 @pure(i32) memory(none) nounwind willreturn
      define internal i64 @strlen(ptr %p) { ret i64 0 }
      define i32 @f(ptr %out) {
        %p = load ptr, ptr @table
        %q = getelementptr i32, ptr %p, i64 1
        %a = load i32, ptr %q
        %b = load i32, ptr @changing
        %unused = call i32 @pure(i32 %a)
        %length = call i64 @strlen(ptr @text)
        store i64 %length, ptr %out
        %sum = add i32 %a, %b
        ret i32 %sum
      }`,
      "instcombine",
      "f",
    );
    expect(text).toContain("%sum = add i32 %b, 37");
    expect(text).not.toContain("call i32 @pure");
  });

  const PRINTS = `${TARGET}
    @format = private constant [4 x i8] c"hi\\0A\\00"
    @str = global i8 0
    declare i32 @printf(ptr, ...)
    define i32 @f(i32 %x) {
    entry:
      call i32 (ptr, ...) @printf(ptr @format)
      switch i32 %x, label %done [ i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d ]
    a: br label %done
    b: br label %done
    c: br label %done
    d: br label %done
    done:
      %r = phi i32 [ 11, %a ], [ 7000, %b ], [ 3, %c ], [ 99, %d ], [ 0, %entry ]
      %less = icmp slt i32 %r, %x
      %least = select i1 %less, i32 %r, i32 %x
      ret i32 %least
    }`;

  test("bring along the globals and declarations that they add, under free names", () => {
    const text = everyWay(PRINTS, "instcombine,simplifycfg<switch-to-lookup>", "f");
    for (const added of ['@str.1 = private unnamed_addr constant [3 x i8] c"hi\\00"', "@switch.table.f = private"])
      expect(text).toContain(added);
    expect(text).toMatch(/declare noundef i32 @puts[^]*declare i32 @llvm.smin|declare i32 @llvm.smin[^]*@puts/);
  });

  test("respect a global of the module that the function does not use yet", () => {
    expect(everyWay(`${PRINTS} @puts = global i8 0`, "instcombine", "f")).toContain("@printf(ptr");
    expect(everyWay(`${PRINTS} declare i32 @puts(ptr)`, "instcombine", "f").match(/declare.*@puts/g)).toHaveLength(1);
  });

  test("can fold a global that is not accepted yet into a constant", () => {
    const { sandbox, fn, inst, types, commit } = open(`${TARGET}
      define ptr @f(ptr %p) { %q = getelementptr i8, ptr %p, i64 8  ret ptr %q }`);
    const checkpoint = sandbox.checkpoint();
    inst("q").operands.set(0, sandbox.globals.add("fresh", llvm.ArrayType.get(types.i8, 16)));
    fn.runPasses("instsimplify");
    fn.runPasses("instsimplify");
    const address = fn.instructions.get(0).operands.get(0) as sbx.ConstantExpr;
    expect([address.opcode, address.operands.get(0).name, address.isNull]).toEqual(["getelementptr", "fresh", false]);
    const patch = checkpoint.stash();
    expect(commit(() => sandbox.apply(patch))).toMatch(/ret ptr getelementptr.* \(i8, ptr @fresh, i64 8\)/);
    expect(fn.instructions.get(0).operands.get(0).llvm).toBeDefined();
  });

  test("keep what the C API cannot say of a constant", () => {
    const source = `${TARGET} @table = constant [4 x ptr] zeroinitializer
      define ptr @f() { ret ptr getelementptr inbounds inrange(-16, 16) (i8, ptr @table, i64 16) }`;
    expect(everyWay(source, "dce", "f")).toContain("inrange(-16, 16)");
  });

  test.each([undefined, "f"])("follow blocks whose address is taken (%s)", (name) => {
    const text = everyWay(
      `${TARGET} @targets = global [3 x ptr] [ptr blockaddress(@f, %one), ptr blockaddress(@f, %two), ptr blockaddress(@f, %dead)]
      define i32 @f(ptr %p) {
      entry: indirectbr ptr %p, [label %one, label %two]
      one: %x = add i32 1, 0  ret i32 %x
      two: store ptr blockaddress(@f, %one), ptr %p  ret i32 2
      dead: ret i32 3
      }`,
      "instsimplify,simplifycfg",
      name,
    );
    expect(text).toMatch(
      /\[ptr blockaddress\(@f, %\S+\), ptr blockaddress\(@f, %two\), ptr inttoptr \(i32 1 to ptr\)\]/,
    );
  });
});

describe("passes on the module", () => {
  const PROGRAM = `${TARGET}
    $shared = comdat any
    @pair = internal global { i32, i32 } zeroinitializer
    @never = internal global i32 7
    @0 = private constant i32 4
    @same = internal alias i32 (i32), ptr @shared
    define dso_local i32 @shared(i32 %x) noinline comdat { %y = mul i32 %x, %x  ret i32 %y }
    define internal i32 @small(i32 %x) { %n = load i32, ptr @never  %y = add i32 %x, %n  ret i32 %y }
    define internal i32 @big(i32 %unused, i32 %x) noinline {
      %old = load i32, ptr getelementptr (i8, ptr @pair, i64 4)
      store i32 %x, ptr getelementptr (i8, ptr @pair, i64 4)
      ret i32 %old
    }
    define i32 @main(i32 %x) {
      %a = call i32 @small(i32 %x)
      %b = call i32 @big(i32 0, i32 %a)
      %c = call i32 @same(i32 %b)
      %d = load i32, ptr @0
      %e = add i32 %c, %d
      ret i32 %e
    }`;

  test("inline, change signatures and attributes, and add and erase globals", () => {
    const text = everyWay(PROGRAM, "default<O2>");
    expect(text).toMatch(/define internal fastcc i32 @big\(i32 %x\)/);
    expect(text).not.toMatch(/@small|@never|@same/);
  });

  test("refuse what a checkpoint cannot hold", () => {
    const { sandbox, module, before } = open(PROGRAM);
    using checkpoint = sandbox.checkpoint();
    expect(() => sandbox.runPasses("globaldce,strip")).toThrow(/strip renames types/);
    expect(() => sandbox.runPasses("debugify")).toThrow(/named metadata/);
    expect([checkpoint.diff(), module.toString()]).toEqual(["", before]);
  });
});

test("a pipeline that is wrong, IR that is not valid, and a pass that aborts leave the sandbox as it was", () => {
  const { sandbox, fn, inst, block, commit } = open(SLOTS);
  const text = commit(() => {
    inst("zero").name = "renamed";
    const { revision } = sandbox;
    expect(() => fn.runPasses("no-such-pass")).toThrow(llvm.PipelineError);
    sandbox.transaction(() => {
      block("exit").terminator!.erase();
      expect(() => fn.runPasses("dce")).toThrow(llvm.VerifyError);
      expect(() => sandbox.runPasses("dce")).toThrow(llvm.VerifyError);
      return false;
    });
    for (const unit of [fn, sandbox])
      expect(() => unit.runPasses("sroa,trigger-verifier-error,verify")).toThrow(/gave up.*unchanged/);
    expect([sandbox.revision, inst("renamed").isAlive]).toEqual([revision, true]);
    fn.runPasses("sroa");
  });
  expect(text).toMatch(/%renamed = add i32 %slot\.0, 0/);
});

describe("replaceBody", () => {
  test("takes an edited preview back, with the globals that it has gained", () => {
    const { sandbox, fn, types, int, commit } = open(`@0 = global i32 0  @own = private global i8 0
      define i32 @f(i32 %n) { %x = load i32, ptr @0  %y = add i32 %x, 0  %z = call i32 @f(i32 %y)  ret i32 %z }`);
    using copy = fn.preview();
    const edited = copy.functions.require("f");
    edited.runPasses("instsimplify");
    const own = copy.globals.add("own", types.i32, { linkage: "private", initializer: int(5) });
    llvm.Builder.before(edited.instructions.get(0)).store(edited.params.get(0), own);
    const old = fn.instructions.toArray();
    sandbox.transaction(() => (fn.replaceBody(edited), false));
    expect(fn.instructions.get(1)).toBe(old[1]);
    const text = commit(() => fn.replaceBody(edited));
    expect(text).toContain("@own.1 = private global i32 5");
    expect(text).toMatch(/store i32 %n, ptr @own.1.*\n.*load i32, ptr @0.*\n.*call i32 @f\(i32 %x\)/);
  });

  test("refuses a source that does not fit, and changes nothing", () => {
    const { sandbox, module, fn } = open(SLOTS);
    using copy = sandbox.preview();
    using other = new llvm.Context();
    expect(() => fn.replaceBody(copy.functions.require("f"))).toThrow(/needs an open checkpoint/);
    using checkpoint = sandbox.checkpoint();
    expect(() => fn.replaceBody(copy.functions.require("g"))).toThrow(/of type/);
    expect(() => fn.replaceBody(module.functions.require("f"))).toThrow(/own module/);
    expect(() => fn.replaceBody(other.parseModule(SLOTS).functions.require("f"))).toThrow(/another context/);
    expect(() => fn.replaceBody(fn as never)).toThrow(/Function of llvm-core/);
    expect(checkpoint.diff()).toBe("");
  });
});
