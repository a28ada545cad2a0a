// Dominators and loops, under edits too.
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { dominatorTree, loopInfo } from "../src/analysis/index.js";
import * as sbx from "../src/index.js";
import { open } from "./support.js";

const NEST = `define void @f(i1 %c) {
  entry: br label %outer
  outer: %i = phi i32 [0, %entry], [%next, %latch]  br label %inner
  inner: %x = add i32 %i, 1  br i1 %c, label %inner, label %latch
  latch: %next = add i32 %x, 1  br i1 %c, label %outer, label %exit
  exit: ret void
  dead: br label %inner
}`;

const names = (values: readonly (sbx.Value | undefined)[]) => values.map((value) => value?.name).join(" ");

test("dominance of blocks, instructions and uses", () => {
  const { fn, block, inst, arg } = open(NEST);
  const tree = dominatorTree(fn);
  expect(names(fn.blocks.map((each) => tree.immediateDominator(each)))).toBe(" entry outer inner latch ");
  expect(names(tree.children(block("inner")))).toBe("latch");
  expect(tree.nearestCommonDominator(block("exit"), block("inner"))?.name).toBe("inner");
  expect([tree.dominates(block("inner"), block("inner")), tree.dominates(inst("x"), inst("x"))]).toEqual([true, false]);
  expect([tree.dominates(inst("next"), inst("i")), tree.dominates(inst("next"), inst("next").uses.at(0)!)]).toEqual([
    false,
    true,
  ]);
  expect([tree.dominates(inst("x"), block("dead")), tree.dominates(arg("c"), block("entry"))]).toEqual([true, true]);
});

test("an invoke's result is available only past its normal edge", () => {
  const { fn, block, inst } = open(`define void @f() personality ptr @g {
    entry: %r = invoke i32 @g() to label %ok unwind label %pad
    pad: %l = landingpad i8 cleanup  ret void
    ok: ret void
  }
  declare i32 @g()`);
  expect(["ok", "pad"].map((name) => dominatorTree(fn).dominates(inst("r"), block(name)))).toEqual([true, false]);
});

test("a nest has its depths, latches, exits and preheaders", () => {
  const { fn, block, inst } = open(NEST);
  const info = loopInfo(fn);
  const [outer, inner] = info.loops;
  expect(fn.blocks.map((each) => info.depthOf(each))).toEqual([0, 1, 2, 1, 0, 0]);
  expect([outer!.latches, outer!.exitingBlocks, outer!.exitBlocks, [outer!.preheader]].map(names)).toEqual([
    "latch",
    "latch",
    "exit",
    "entry",
  ]);
  expect(inner!.parent === outer && outer!.children[0] === inner && info.loopOf(inst("x")) === inner).toBe(true);
  expect([outer!.contains(inst("x")), inner!.contains(block("latch"))]).toEqual([true, false]);
});

test("both follow a changed edge and its revert", () => {
  const { sandbox, fn, block } = open(NEST);
  const [tree, info] = [dominatorTree(fn), loopInfo(fn)];
  const [outer] = info.topLevel;
  const checkpoint = sandbox.checkpoint();
  block("latch").terminator!.successors.set(0, block("dead"));
  expect(tree.immediateDominator(block("dead"))?.name).toBe("latch");
  expect(names(info.loops.map((loop) => loop.header))).toBe("inner");
  expect(() => outer!.blocks).toThrow(llvm.LifetimeError);
  checkpoint.revert();
  expect(tree.isReachable(block("dead"))).toBe(false);
  expect(outer!.blocks).toHaveLength(3);
});

test("a cycle with two entries is no loop", () => {
  const { fn } = open("define void @f(i1 %c) { br i1 %c, label %a, label %b  a: br label %b  b: br label %a }");
  expect(loopInfo(fn).loops).toEqual([]);
});

test("loops may nest deeper than the stack", () => {
  const depth = 15_000;
  const levels = Array.from(
    { length: depth },
    (_, at) => `h${at}: br label %${at + 1 < depth ? `h${at + 1}` : `l${at}`}
    l${at}: br i1 %c, label %h${at}, label %${at > 0 ? `l${at - 1}` : "exit"}`,
  );
  const { fn, block } = open(`define void @f(i1 %c) { br label %h0  ${levels.join("\n")}  exit: ret void }`);
  expect(loopInfo(fn).depthOf(block(`l${depth - 1}`))).toBe(depth);
});

test("a block of another function is refused", () => {
  const { sandbox, fn } = open(`${NEST} define void @g() { ret void }`);
  expect(() => dominatorTree(fn).isReachable(sandbox.functions.require("g").entryBlock!)).toThrow(/is not in/);
});
