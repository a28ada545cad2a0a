// Corners of LangRef in which an analysis could claim too much, and what the analyses keep across edits.
import * as llvm from "@llvm-ts/llvm-core";
import { describe, expect, test, vi } from "vitest";
import * as analysis from "../src/analysis/index.js";
import { memoOf } from "../src/analysis/memory/memo.js";
import * as sbx from "../src/index.js";
import { open } from "./support.js";

const INTERPOSITION = '!llvm.module.flags = !{!0}  !0 = !{i32 1, !"SemanticInterposition", i32 1}';

describe("alias", () => {
  const lane = (type: string, bytes: number) =>
    `%x = getelementptr <4 x ${type}>, ptr %p, i64 0, i64 1  %y = getelementptr i8, ptr %p, i64 ${bytes}`;
  const other = (linkage: string) => `@g = global i32 0  @h = global i32 0  @other = ${linkage} alias i32, ptr @g`;
  test.each<[string, analysis.AliasResult, string, string, string, string]>([
    ["a vector's lane, which has no padding", "must", "", lane("i24", 3), "%x", "%y"],
    ["a lane that is no whole byte", "may", "", lane("i1", 4), "%x", "%y"],
    ["an alias of another variable", "no", other(""), "", "@other", "@h"],
    ["an alias that the loader may replace", "may", `${other("")} ${INTERPOSITION}`, "", "@other", "@h"],
    ["a hidden alias, which it may not", "no", `${other("hidden")} ${INTERPOSITION}`, "", "@other", "@h"],
    ["a small variable that it may replace", "may", `@g = global i8 0 ${INTERPOSITION}`, "", "@g", "%p"],
    ["a weak variable and its alias", "may", "@g = weak global i32 0  @a = alias i32, ptr @g", "", "@a", "@g"],
    ["a small variable whose alignment allows the access", "may", "@g = global i8 0, align 4", "", "@g", "%p"],
  ])("of %s is %s", (_, expected, globals, setup, a, b) => {
    const { inst } =
      open(`define void @f(ptr %p) { ${setup}  %a = load i32, ptr ${a}  %b = load i32, ptr ${b}  ret void }
      ${globals}`);
    expect(analysis.alias(inst("a"), inst("b"))).toBe(expected);
  });

  test("follows the layout that passes give a module", () => {
    const { sandbox, inst } = open(`define void @f(ptr %p) { %q = getelementptr { i32, i64 }, ptr %p, i64 1
      %r = getelementptr i8, ptr %p, i64 16  %a = load i32, ptr %q  %b = load i32, ptr %r  ret void }`);
    expect(analysis.alias(inst("a"), inst("b"))).toBe("must");
    sandbox.runPasses("verify", { target: "i686-unknown-linux-gnu" });
    expect(analysis.alias(inst("a"), inst("b"))).toBe("no");
  });
});

describe("dependency", () => {
  const exit = "call void @mayExit()";
  const suspend = "call i8 @llvm.coro.suspend(token none, i1 false)";
  const address = "call ptr @llvm.threadlocal.address.p0(ptr @local)";
  test.each<[string, analysis.DependencyKind | undefined]>([
    [`${exit}  call i32 @llvm.abs.i32(i32 %x, i1 true)`, undefined],
    [`${exit}  call noundef i32 @llvm.abs.i32(i32 %x, i1 true)`, "control"],
    [`${exit}  call i32 @llvm.abs.i32(i32 noundef %x, i1 true)`, "control"],
    [`${exit}  call fastcc i32 @self()`, "control"],
    [`${exit}  ${address}`, undefined],
    [`${address}  ${suspend}`, "ordering"],
    [`${suspend}  ${address}`, "ordering"],
    [`call i32 @self()  ${suspend}`, "ordering"],
    [`call i32 @llvm.abs.i32(i32 %x, i1 true)  ${suspend}`, undefined],
    ["call i32 @vote()  call i32 @vote()", "ordering"],
    ["%s = alloca i32  load i32, ptr %s  call i32 @setjmp()", "ordering"],
    ["%s = alloca i32  store i32 0, ptr %p  call void @unlock(ptr %s)", "read-after-write"],
    ["%s = alloca i32  store i32 0, ptr %p  call void @unlock(ptr %s) nosync", undefined],
    ["load volatile i32, ptr %p  udiv i32 1, %x", "control"],
  ])("in %s is %s", (body, expected) => {
    const { fn } = open(`@local = thread_local global i32 0
      define void @f(ptr %p, i32 %x) { ${body}  ret void }
      declare void @mayExit()
      declare i32 @self() memory(none) nounwind willreturn speculatable
      declare i32 @vote() memory(none) nounwind willreturn convergent
      declare i32 @setjmp() returns_twice
      declare void @unlock(ptr nocapture) memory(argmem: readwrite) nounwind willreturn`);
    const [earlier, later] = fn.instructions.toArray().slice(-3);
    expect(analysis.dependency(earlier!, later!)).toBe(expected);
  });

  test("the address of a thread's variable stays on its side of a suspension", () => {
    const { inst } = open(`@local = thread_local global i32 0
      define void @f() presplitcoroutine { %a = ${address}  ${suspend}  %b = ${address}  ret void }`);
    expect(new analysis.Scheduler().check([inst("a"), inst("b")])).toMatchObject({ ok: false, kind: "ordering" });
    expect(analysis.effectsOf(inst("a")).speculatable).toBe(false);
  });

  test("nothing is scheduled between a musttail call and its return", () => {
    const { inst } = open(`define i32 @f(i32 %x) { %a = add i32 %x, 1  add i32 %a, 1
      %b = musttail call i32 @f(i32 %x)  ret i32 %b }`);
    expect(new analysis.Scheduler().check([inst("a"), inst("b")])).toMatchObject({ reason: "pinned" });
  });
});

describe("across edits", () => {
  const indexed = `define void @f(ptr %p, i32 %x) { %y = add nsw i32 %x, 1
    %a = getelementptr i32, ptr %p, i32 %x  %b = getelementptr i32, ptr %p, i32 %y  %c = getelementptr i8, ptr %b, i32 1
    ret void }`;

  test("a distance is known again after a revert", () => {
    const { sandbox, inst } = open(indexed);
    const checkpoint = sandbox.checkpoint();
    inst("y").dropFlags();
    expect(analysis.pointerDistance(inst("a"), inst("c"))).toBeUndefined();
    checkpoint.revert();
    expect(analysis.pointerDistance(inst("a"), inst("c"))).toBe(5);
  });

  test("an edit of one GEP drops only what depends on it", () => {
    const { sandbox, inst, int } = open(indexed);
    analysis.pointerDistance(inst("a"), inst("c"));
    using _ = sandbox.checkpoint();
    inst("b").operands.set(1, int(0));
    const known = memoOf(inst("a")).table("address");
    expect(["a", "b", "c"].map((name) => known.has(inst(name)))).toEqual([true, false, false]);
  });

  test("an answer about an erased value follows its operands once it is back", () => {
    const { sandbox, inst, int } = open(indexed);
    const [a, b, c] = [inst("a"), inst("b"), inst("c")];
    using _ = sandbox.checkpoint();
    analysis.pointerDistance(a, c);
    sandbox.transaction(() => {
      c.erase();
      // So many attempts that the dead among the dependents of %b are sorted out.
      for (let count = 0; count < 200; count++)
        sandbox.transaction(() => !analysis.addressOf(sbx.Builder.after(b).gep(b.type, b, [int(1)])));
      return false;
    });
    inst("y").operands.set(1, int(2));
    expect(analysis.pointerDistance(a, c)).toBe(9);
  });

  test("a loop is the same object while its header heads a loop, and again after a revert", () => {
    const { sandbox, fn, block } = open(
      "define void @f(i1 %c) { entry: br label %l  l: br i1 %c, label %l, label %e  e: ret void }",
    );
    const info = analysis.loopInfo(fn);
    const loop = info.loops[0]!;
    const checkpoint = sandbox.checkpoint();
    fn.entryBlock!.splitBefore(fn.entryBlock!.terminator!);
    expect(info.loopOf(block("l"))).toBe(loop);
    block("l").terminator!.successors.set(0, block("e"));
    expect(() => loop.depth).toThrow(llvm.LifetimeError);
    checkpoint.revert();
    expect(info.loops[0]).toBe(loop);
  });

  test("a rebased call answers by the declaration that it has now", () => {
    const { sandbox, fn, types } = open("define void @f() { ret void }");
    const declare = () => sandbox.functions.add("g", llvm.FunctionType.get(types.void, []));
    const attempt = sandbox.checkpoint();
    const call = sbx.Builder.before(fn.instructions.get(0)).call(declare(), []);
    expect(analysis.effectsOf(call).writes).toBe(true);
    const patch = attempt.stash();
    using _ = sandbox.checkpoint();
    declare().attributes.add("memory(none)");
    sandbox.apply(patch, { rebase: true });
    expect(analysis.effectsOf(call).writes).toBe(false);
  });

  test("a revert brings back the loops without looking for them again", () => {
    const { sandbox, fn, block } = open("define void @f() { entry: br label %l  l: br label %l }");
    const info = analysis.loopInfo(fn);
    const [loop] = info.loops;
    sandbox.transaction(() => (block("l").splitBefore(block("l").terminator!), loop!.blocks.length !== 2));
    const walks = vi.spyOn(sandbox.editor.graph, "references");
    expect([loop!.blocks, walks.mock.calls.length]).toEqual([[block("l")], 0]);
  });

  test("a scheduler forgets a bundle that a revert took back", () => {
    const { sandbox, inst } = open(
      "define void @f(i32 %x) { %a = add i32 %x, 1  %b = add i32 %x, 2  %c = add i32 %x, 3  ret void }",
    );
    const scheduler = new analysis.Scheduler();
    const outer = sandbox.checkpoint();
    sandbox.transaction(() => scheduler.schedule([inst("a"), inst("b")]).ok);
    expect(scheduler.check([inst("b"), inst("c")])).toMatchObject({ reason: "overlap" });
    outer.revert();
    expect(scheduler.check([inst("b"), inst("c")]).ok).toBe(true);
  });

  test("a callbr's block is no preheader, since nothing can be hoisted past it", () => {
    const { fn } = open(`define void @f() { callbr void asm "", ""() to label %l []  l: br label %l }`);
    expect(analysis.loopInfo(fn).loops[0]!.preheader).toBeUndefined();
  });
});

test("mergeFrom takes no flag from another operation, but a reduction takes those of its steps", () => {
  const { sandbox, inst, arg, int } = open(`define void @f(i32 %x, float %y, <2 x float> %v) {
    %a = sub nuw i32 %x, 1  %b = fadd nnan float %y, %y  ret void }`);
  using _ = sandbox.checkpoint();
  const builder = sbx.Builder.after(inst("b"));
  const add = builder.add(arg("x"), int(-1), { nsw: true });
  const product = builder.fmul(arg("y"), arg("y"));
  const sum = builder.intrinsic("llvm.vector.reduce.fadd", [arg("y"), arg("v")]);
  add.mergeFrom([inst("a")]);
  for (const each of [product, sum]) each.mergeFrom([inst("b")]);
  expect([add.nuw, add.nsw, product.fastMath, sum.fastMath]).toEqual([false, false, [], ["nnan"]]);
});
