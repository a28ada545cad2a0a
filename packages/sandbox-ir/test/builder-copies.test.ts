import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import * as sbx from "../src/index.js";
import { open } from "./support.js";

const TWO = `
define i32 @f(i32 %a, <4 x i32> %v) {
  %sum = add nsw i32 %a, %a, !mine !0
  %max = call i32 @llvm.smax.i32(i32 %sum, i32 0)
  ret i32 %max
}
define i32 @g(i32 %b) { ret i32 %b }
!0 = !{}`;

test("a clone takes its operands from the map, in any function, and its type follows", () => {
  const { sandbox, inst, arg, commit } = open(TWO);
  const g = sandbox.functions.require("g");
  const text = commit(() => {
    const there = sbx.Builder.before(g.instructions.get(0));
    expect(() => there.clone(inst("sum"))).toThrow(/belongs to the function/);
    there.clone(inst("sum"), { name: "far", map: new Map([[arg("a"), g.params.get(0)]]) });
    const here = sbx.Builder.before(inst("sum"));
    here.clone(inst("sum"), { name: "wide", map: new Map([[arg("a"), arg("v")]]) });
    expect(() => here.clone(inst("max"), { map: new Map([[inst("sum"), arg("v")]]) })).toThrow(llvm.UsageError);
    expect(() => here.clone(inst("max"), { map: [] as never })).toThrow(/must be a Map/);
  });
  expect(text).toContain("%far = add nsw i32 %b, %b, !mine !0");
  expect(text).toContain("%wide = add nsw <4 x i32> %v, %v, !mine !0");
});

test.each([false, true])("splats of values and of numbers (scalable: %s)", (scalable) => {
  const { context, types, inst, arg, int, commit } = open(TWO);
  const type = llvm.VectorType.get(types.i32, 4, { scalable });
  expect(llvm.ConstantInt.get(type, 7).splatValue).toBe(int(7));
  expect(context.fold.splat(int(7), 4, { scalable })).toBe(llvm.ConstantInt.get(type, 7));
  expect(llvm.ConstantFP.get(type.withElementType(types.float), 0.5).splatValue).toBe(
    llvm.ConstantFP.get(types.float, 0.5),
  );
  const text = commit(() => {
    const builder = sbx.Builder.before(inst("sum"));
    expect(() => builder.splat(arg("v"), 4)).toThrow(/element type/);
    expect(builder.splat(arg("a"), 4, { name: "all", scalable }).type).toBe(type);
  });
  expect(text).toMatch(/%1 = insertelement <.*> poison, i32 %a, i64 0\n {2}%all = shufflevector .* zeroinitializer/);
});

test("an intrinsic knows its base name, in both layers", () => {
  const { fn, inst } = open(TWO);
  const call = inst<sbx.CallInst>("max");
  expect([call.intrinsicName, (call.llvm as llvm.CallInst).intrinsicName]).toEqual(["llvm.smax", "llvm.smax"]);
  expect(fn.intrinsicName).toBeUndefined();
});

test("setIncomingValueFor sets every entry of the block, in both layers", () => {
  const { sandbox, module, inst, block, int, commit } = open(`
    define i32 @f(i1 %c) {
    entry: br i1 %c, label %join, label %join
    join: %p = phi i32 [0, %entry], [0, %entry]
      ret i32 %p
    }`);
  const phi = inst<sbx.PHINode>("p");
  const text = commit(() => {
    expect(() => phi.setIncomingValueFor(block("join"), int(1))).toThrow(/no entry/);
    phi.setIncomingValueFor(block("entry"), int(1));
  });
  expect(text).toContain("[ 1, %entry ], [ 1, %entry ]");
  const [native, entry] = [phi.llvm as llvm.PHINode, block("entry").llvm!];
  sandbox.dispose();
  native.setIncomingValueFor(entry, int(2));
  expect(module.toString()).toContain("[ 2, %entry ], [ 2, %entry ]");
});
