// Edits that the model cannot judge: composites, merging, globals, previews, passes, and what an accept refuses.
import * as llvm from "@llvm-ts/llvm-core";
import { describe, expect, test } from "vitest";
import * as sbx from "../src/index.js";
import { open } from "./support.js";

describe("uses", () => {
  test("are counted, and can be replaced by a test or exchanged", () => {
    const { sandbox, arg, inst, int } = open(
      "define i32 @f(i32 %a, i32 %b) { %x = sub i32 %a, %a  %y = sub i32 %x, %a  ret i32 %y }",
    );
    const a = arg("a");
    expect([a.useCount, a.hasNUses(3), a.hasNUses(2), a.hasNUsesOrMore(2), a.hasNUsesOrMore(4)]).toEqual([
      3,
      true,
      false,
      true,
      false,
    ]);
    using _ = sandbox.checkpoint();
    a.replaceUsesWithIf(int(7), (use) => use.index === 1);
    expect([a.useCount, sandbox.get(int(7)).useCount]).toEqual([1, 0]);
    a.uses.at(0)!.swap(inst("x").uses.at(0)!);
    expect(inst("y").toString()).toBe("  %y = sub i32 %a, 7");
    expect(a.uses.at(0)!.dump()).toMatch(/^Def: {2}i32 %a ; SB.*\nUser: %y = sub .*\nOperandNo: 0$/);
  });

  test("of a global are found in functions that were never looked at", () => {
    const { sandbox } = open(`@g = global i32 0  @table = global [1 x ptr] [ptr @g]
      define void @f() { ret void }  define void @h() { store i32 1, ptr @g  ret void }`);
    expect(
      sandbox.globals
        .require("g")
        .users.map(({ classId }) => classId)
        .sort(),
    ).toEqual(["ConstantArray", "Store"]);
  });

  test("a loop skips what is erased under it, and does not see what is added", () => {
    const { sandbox, fn, inst, arg } = open(
      "define void @f(i32 %a) { %x = freeze i32 %a  %y = freeze i32 %a  ret void }",
    );
    using _ = sandbox.checkpoint();
    const seen = [];
    for (const each of fn.instructions) {
      seen.push(each.name);
      if (each.name === "x") (inst("y").erase(), sbx.Builder.after(each).freeze(arg("a"), { name: "z" }));
    }
    expect(seen).toEqual(["x", ""]);
  });

  test("comesBefore stays right when one place is filled again and again", () => {
    const { sandbox, fn, inst, arg } = open(
      "define void @f(i32 %a) { %x = freeze i32 %a  %y = freeze i32 %a  ret void }",
    );
    using _ = sandbox.checkpoint();
    const [x, y, a] = [inst("x"), inst("y"), arg("a")];
    for (let count = 0; count < 2000; count++) (count % 3 ? sbx.Builder.before(y) : sbx.Builder.after(x)).freeze(a);
    expect(
      fn.instructions.every((each) => !each.next || (each.comesBefore(each.next) && !each.next.comesBefore(each))),
    ).toBe(true);
  });
});

test("the operator views test with instanceof", () => {
  const { fn } = open(`declare float @llvm.fabs.f32(float)
    define void @f(i32 %a, float %x) {
      %add = add i32 %a, %a  %or = or i32 %a, %a  %zext = zext i32 %a to i64  %abs = call float @llvm.fabs.f32(float %x)  ret void
    }`);
  const views = [
    sbx.OverflowingBinaryOperator,
    sbx.PossiblyDisjointInst,
    sbx.PossiblyNonNegInst,
    sbx.IntrinsicInst,
    sbx.FPMathOperator,
  ];
  const names = views.map((view) => fn.instructions.filter((inst) => inst instanceof view).map(({ name }) => name));
  expect(names).toEqual([["add"], ["or"], ["zext"], ["abs"], ["abs"]]);
  expect([fn.instructions.get(0), fn].map((value) => value instanceof sbx.Operator)).toEqual([true, false]);
});

test("mergeFrom keeps only the flags and metadata that hold for every lane", () => {
  const { commit, inst, arg, types } = open(`define void @f(ptr %p, i32 %a, float %x) {
      %i = add nuw nsw i32 %a, 1   %j = add nsw i32 %a, 2
      %u = fadd nnan nsz float %x, %x, !fpmath !{float 4.0}   %v = fadd nsz arcp float %x, %x, !fpmath !{float 2.0}
      %k = load i32, ptr %p, !tbaa !{!2, !1, i64 0}, !noalias !{!4, !5}, !alias.scope !{!4}, !range !{i32 0, i32 9}, !nontemporal !{i32 1}
      %l = load i32, ptr %p, !tbaa !{!2, !1, i64 4}, !noalias !{!5}, !alias.scope !{!5}, !range !{i32 0, i32 9}
      ret void
    }
    !1 = !{!"int", !{!"root"}, i64 0}  !2 = !{!"pair", !1, i64 0, !1, i64 4}
    !3 = !{!"domain"}  !4 = !{!"one", !3}  !5 = !{!"two", !3}`);
  commit(() => {
    const builder = sbx.Builder.after(inst("l"));
    const [ints, floats] = [builder.pack([arg("a"), arg("a")]), builder.pack([arg("x"), arg("x")])];
    builder.add(ints, ints, { name: "ij", nuw: true }).mergeFrom([inst("i"), inst("j")]);
    builder.fadd(floats, floats, { name: "uv" }).mergeFrom([inst("u"), inst("v")]);
    builder.load(llvm.VectorType.get(types.i32, 2), arg("p"), { name: "kl" }).mergeFrom([inst("k"), inst("l")]);
  });
  expect([inst("ij").nuw, inst("ij").nsw, inst("uv").fastMath]).toEqual([false, true, ["nsz"]]);
  expect(inst("uv").metadata.get("fpmath")).toBe(inst("v").metadata.get("fpmath"));
  const { metadata } = inst("kl");
  const int = inst("k").metadata.get("tbaa")!.operands.get(1);
  expect([...metadata.keys()].sort()).toEqual(["alias.scope", "noalias", "tbaa"]);
  expect(metadata.get("noalias")).toBe(inst("l").metadata.get("noalias"));
  expect([metadata.get("alias.scope")!.operands.length, metadata.get("tbaa")!.operands.get(0) === int]).toEqual([
    2,
    true,
  ]);
});

describe("a composite of your own", () => {
  class Clamp extends sbx.CompositeInst {
    static override readonly classId = "Clamp";

    static expand(builder: sbx.Builder, [value, low, high]: readonly sbx.Value[]) {
      builder.intrinsic("llvm.smin", [builder.intrinsic("llvm.smax", [value!, low!]), high!]);
    }

    override verify() {
      super.verify();
      if (this.operands.get(1) === this.operands.get(2))
        throw new llvm.VerifyError(`SB${this.uid} clamps to one value.`);
    }
  }
  const SOURCE = "define i32 @f(i32 %a) { %x = add i32 %a, 1  ret i32 %x }";

  test("has its class ID, and survives a stash, a move and a clone", () => {
    const { sandbox, commit, inst, first, arg, int, fn } = open(SOURCE);
    const checkpoint = sandbox.checkpoint();
    const clamp = sbx.Builder.after(inst("x")).composite(Clamp, [arg("a"), int(0), int(9)], { name: "c" });
    first(sbx.ReturnInst).operands.set(0, clamp);
    expect(checkpoint.created.map(({ classId }) => classId)).toEqual([
      "Function",
      "Argument",
      "Argument",
      "Function",
      "Argument",
      "Argument",
      "Clamp",
    ]);
    const patch = checkpoint.stash();
    expect(commit(() => sandbox.apply(patch))).toContain("%c = call i32 @llvm.smin.i32(i32 %1, i32 9)\n  ret i32 %c");
    expect(sandbox.get(clamp.parts[0]!)).toBe(clamp);
    commit(() => (clamp.moveBefore(inst("x")), sbx.Builder.before(inst("x")).clone(clamp)));
    expect(fn.instructions.map(({ classId }) => classId)).toEqual(["Clamp", "Clamp", "BinaryOperator", "Ret"]);
    expect(fn.llvm!.instructions.map(({ opcode }) => opcode)).toEqual(["call", "call", "call", "call", "add", "ret"]);
  });

  test("is verified by its own rule at an accept, and leaves nothing when it cannot be built", () => {
    const { sandbox, inst, arg, int, fn } = open(SOURCE);
    using checkpoint = sandbox.checkpoint();
    const builder = sbx.Builder.after(inst("x"));
    expect(() => builder.composite(Clamp, [arg("a"), int(0), fn])).toThrow(/no overload/);
    expect(() => builder.pack([arg("a"), fn])).toThrow(/lane 1/);
    expect(sandbox.tracker.size).toBe(0);
    const clamp = builder.composite(Clamp, [arg("a"), int(3), int(3)]);
    expect(() => checkpoint.accept()).toThrow(`SB${clamp.uid} clamps to one value`);
  });
});

describe("globals", () => {
  const SOURCE = `@g = internal global [2 x i32] [i32 1, i32 2]
    @table = global [1 x ptr] [ptr getelementptr (i8, ptr @g, i64 4)]
    define internal i32 @inner() { %v = load i32, ptr getelementptr (i8, ptr @g, i64 4)  ret i32 %v }
    define internal i32 @outer() { %r = call i32 @inner()  ret i32 %r }
    define void @unrelated() { ret void }`;

  test("a replacement reaches into constants, even with a global that is still pending", () => {
    const { sandbox, commit, first } = open(SOURCE);
    const old = sandbox.globals.require("g");
    const text = commit(() => {
      const fresh = sandbox.globals.add("h", old.valueType, { initializer: llvm.Constant.null(old.valueType) });
      old.replaceAllUsesWith(fresh);
      expect(first(sbx.LoadInst).pointer.dump()).toContain("getelementptr (i8, ptr @h, i64 4)");
      fresh.takeName(old);
      old.erase();
    });
    expect(text).toContain("@g = global [2 x i32] zeroinitializer");
    expect(first(sbx.LoadInst).pointer.stripPointerCasts().llvm!.toString()).toContain("ptr @g, i64 4");
    expect(sandbox.globals.require("g").useCount).toBe(1);
  });

  test("names are checked against the pending state", () => {
    const { sandbox, types } = open(SOURCE);
    using _ = sandbox.checkpoint();
    expect(() => sandbox.globals.add("inner", types.i8)).toThrow(/already has a function named "inner"/);
    const inner = sandbox.functions.require("inner");
    inner.name = "renamed";
    expect([sandbox.functions.get("inner"), sandbox.functions.get("renamed")]).toEqual([undefined, inner]);
    sandbox.globals.add("inner", types.i8);
    expect(() => inner.erase()).toThrow(/still used by i32 %r/);
    expect(() => (inner.visibility = "hidden")).toThrow(/must be "default"/);
  });

  test("aliases, ifuncs, strings and comdats can be added", () => {
    const { sandbox, commit, module, fn, types } = open(SOURCE);
    const text = commit(() => {
      const resolver = sandbox.functions.add("resolve", llvm.FunctionType.get(types.ptr, []));
      sbx.Builder.atEnd(resolver.blocks.add()).ret(fn);
      resolver.comdat = module.comdat("group");
      sandbox.module.ifuncs.add("chosen", fn.functionType, resolver);
      sandbox.module.aliases.add("other", types.i8, sandbox.module.addString("hi", "text"), { linkage: "internal" });
    });
    expect(text).toContain("@other = internal alias i8, ptr @text\n\n@chosen = ifunc i32 (), ptr @resolve");
    expect(text).toContain("define ptr @resolve() comdat($group)");
  });

  test("a function's preview declares or defines what it needs, with the pending edits, and can be run", () => {
    const { sandbox, module, context, before } = open(SOURCE);
    using _ = sandbox.checkpoint();
    sandbox.globals.require("g").initializer = llvm.ConstantDataArray.get(context, Int32Array.of(5, 6));
    const outer = sandbox.functions.require("outer");
    const ret = outer.entryBlock!.terminator!;
    ret.operands.set(0, sbx.Builder.before(ret).mul(ret.operands.get(0), ret.operands.get(0)));
    using declared = outer.preview();
    expect(declared.functions.map((fn) => [fn.name, fn.isDeclaration, fn.linkage])).toEqual([
      ["outer", false, "external"],
      ["inner", true, "external"],
    ]);
    expect(declared.globals.length).toBe(0);
    using defined = outer.preview({ dependencies: "define" });
    using jit = new llvm.JIT();
    expect(jit.addModule(defined).getFunction("outer")()).toBe(36);
    expect([defined.functions.has("unrelated"), module.toString()]).toEqual([false, before]);
  });

  test("passes run between checkpoints, and only the shadows of what they keep live on", () => {
    const { sandbox, commit, fn, inst, int } = open(
      "define i32 @f(i32 %a) { %x = add i32 %a, 0  ret i32 %x }  define internal void @dead() { ret void }",
    );
    const [x, a, dead, revision] = [inst("x"), fn.params.get(0), sandbox.functions.require("dead"), sandbox.revision];
    sandbox.transaction(() => (sandbox.runPasses("dce"), false));
    expect(() => sandbox.runPasses("no-such-pass")).toThrow(llvm.LLVMError);
    sandbox.runPasses("function(instsimplify),globaldce");
    expect([x.isAlive, dead.isAlive, a.isAlive, sandbox.revision === revision]).toEqual([false, false, true, false]);
    expect(() => x.name).toThrow(/when passes ran/);
    expect([sandbox.functions.toArray(), a.users.map(({ classId }) => classId)]).toEqual([[fn], ["Ret"]]);
    expect(commit(() => a.replaceAllUsesWith(int(3)))).toContain("ret i32 3");
  });

  test("a lazily read module is mirrored and written as any other", () => {
    const { context, module } = open(SOURCE);
    const lazy = context.parseModule(module.toBitcode(), { lazy: true });
    using sandbox = new sbx.Sandbox(lazy);
    sandbox.transaction(() => ((sandbox.functions.require("outer").instructions.get(0).name = "result"), true));
    expect(sandbox.functions.require("inner").useCount).toBe(1);
    expect(lazy.toString()).toContain("ret i32 %result");
  });
});

test("an accept refuses edits of exception handling that only LLVM's verifier can judge", () => {
  const { sandbox, first, int } = open(`declare void @g()
    define void @f() personality ptr @g {
      invoke void @g() to label %fine unwind label %pad
    fine: ret void
    pad: %unused = landingpad i8 cleanup  resume i8 0
    }`);
  expect(() => sandbox.transaction(() => (first(sbx.LandingPadInst).erase(), true))).toThrow(
    /exception handling instruction/,
  );
  expect(() => sandbox.transaction(() => ((first(sbx.ResumeInst).value = int(0)), true))).toThrow(
    /consistent result type/,
  );
});

describe("an accept refuses", () => {
  const SOURCE = `declare i32 @llvm.ctlz.i32(i32, i1)
    define i32 @f(i32 %a, i1 %c) {
    entry: br i1 %c, label %left, label %join
    left: %error = alloca swifterror ptr  %x = call i32 @llvm.ctlz.i32(i32 %a, i1 true)  br label %join
    join: %phi = phi i32 [%a, %entry], [%x, %left]  %y = add i32 %phi, 1  ret i32 %y
    }`;
  const cases: [string, RegExp, (opened: ReturnType<typeof open>) => unknown][] = [
    ["a block without a terminator", /%left .* has no terminator/, ({ block }) => block("left").terminator!.erase()],
    [
      "code after a terminator",
      /ends its block/,
      ({ block, arg }) => sbx.Builder.atEnd(block("left")).freeze(arg("a")),
    ],
    [
      "code before a phi",
      /only phis may come before/,
      ({ inst, arg }) => sbx.Builder.before(inst("phi")).freeze(arg("a")),
    ],
    [
      "a phi that misses an edge",
      /no entry for an edge from %entry/,
      ({ first }) => first(sbx.PHINode).removeIncoming(0),
    ],
    [
      "a phi with an entry too many",
      /more entries for %entry/,
      ({ block }) => block("entry").terminator!.successors.set(1, block("left")),
    ],
    ["a use in another branch", /%y .* uses i32 %x .* does not dominate/, ({ inst }) => (inst("y").lhs = inst("x"))],
    ["an instruction that uses itself", /does not dominate/, ({ inst }) => (inst("y").lhs = inst("y"))],
    ["a branch to the entry", /is the entry block/, ({ block }) => block("left").moveBefore(block("entry"))],
    ["a detached block", /is detached/, ({ block }) => block("left").detach()],
    [
      "a variable for an immediate argument",
      /@f \(SB\d+\).*immarg/s,
      ({ inst, arg }) => inst("x").operands.set(1, arg("c")),
    ],
    ["a swifterror slot that escapes", /swifterror/, ({ inst }) => sbx.Builder.after(inst("x")).freeze(inst("error"))],
    ["an attribute of the wrong type", /nonnull|Wrong types/, ({ arg }) => arg("a").attributes.add("nonnull")],
    [
      "metadata of the wrong shape",
      /range/i,
      ({ inst, context }) => inst("x").metadata.set("range", llvm.MDNode.get(context)),
    ],
    [
      "an internal declaration",
      /linkage/,
      ({ sandbox, fn }) => sandbox.functions.add("g", fn.functionType, { linkage: "internal" }),
    ],
  ];
  test.each(cases)("%s", (_, message, edit) => {
    const opened = open(SOURCE);
    using checkpoint = opened.sandbox.checkpoint();
    edit(opened);
    expect(() => checkpoint.accept()).toThrow(message);
    expect(() => opened.sandbox.module.verify()).toThrow(llvm.VerifyError);
    expect(opened.module.toString()).toBe(opened.before);
  });
});
