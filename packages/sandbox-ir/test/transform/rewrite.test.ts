import * as llvm from "@llvm-ts/llvm-core";
import { expect, expectTypeOf, test } from "vitest";
import * as sbx from "../../src/index.js";
import { m, match, rewrite, rule } from "../../src/transform/index.js";
import { open } from "../support.js";
import { done, expectSameBehaviour, many, refused, tangle } from "./programs.js";

const SOURCE = `
define i32 @f(i32 %a, i32 %b, <2 x i8> %v, float %x, ptr %p) {
  %sum = add nsw i32 %a, %b
  %mixed = xor i32 %sum, %b
  %wide = mul <2 x i8> <i8 -128, i8 -128>, %v
  %uneven = mul <2 x i8> %v, <i8 1, i8 2>
  %less = icmp slt i32 5, %a
  %max = call i32 @llvm.smax.i32(i32 0, i32 %a)
  %neg = fadd nsz float %x, -0.0
  %read = load volatile i32, ptr %p
  ret i32 %mixed
}`;

test("captures have types, and a name that is used twice is tried in every order of the operands", () => {
  const { inst, arg } = open(SOURCE);
  const found = match(inst("mixed"), m.xor("y", m.oneUse(m.add("y", "x", { nsw: true }))))!;
  expect(found).toEqual({ x: arg("a"), y: arg("b") });
  expectTypeOf(found.x).toEqualTypeOf<sbx.Value>();
  expect(match(inst("mixed"), m.xor("y", m.add("y", "y")))).toBeUndefined();
  expect(match(inst("sum"), m.add(m.any, m.any, { nuw: true }))).toBeUndefined();
  expect(match(inst("sum"), m.add(m.oneUse("x"), m.any))).toBeUndefined();
  const compared = match(inst("less"), m.icmp({ name: "p" }, arg("a"), m.int("c")))!;
  expect(compared).toEqual({ p: "sgt", c: 5n });
  expectTypeOf(compared.c).toEqualTypeOf<bigint>();
  expectTypeOf(compared.p).toEqualTypeOf<llvm.IntPredicate>();
  expect(match(inst("less"), m.icmp("slt", arg("a"), 5))).toBeUndefined();
  expect(match(inst("max"), m.either(m.neg("x"), m.intrinsic("smax", m.instance("x", sbx.Argument), 0)))).toEqual({
    x: arg("a"),
  });
  expect(match(inst("read"), m.load("p"))).toBeUndefined();
  expect(() => m.icmp("olt" as never, 0, 0)).toThrow(llvm.UsageError);
  expect(() => m.add("x", null as never)).toThrow(llvm.UsageError);
});

test("a splat is a constant, and the two zeros differ", () => {
  const { inst } = open(SOURCE);
  const patterns = [m.int("c"), m.uint("c"), m.powerOfTwo("c")];
  expect(patterns.map((pattern) => match(inst("wide"), m.mul(m.any, pattern))!.c)).toEqual([-128n, 128n, 7n]);
  expect([128, -128, 384].map((number) => !!match(inst("wide"), m.mul(m.any, number)))).toEqual([true, true, false]);
  expect(match(inst("uneven"), m.mul(m.any, m.int("c")))).toBeUndefined();
  expect([-0, 0].map((zero) => !!match(inst("neg"), m.fadd(m.any, zero, { fastMath: ["nsz"] })))).toEqual([
    true,
    false,
  ]);
  expect(match(inst("neg"), m.fadd(m.any, m.any, { fastMath: ["nnan"] }))).toBeUndefined();
});

const RULES = [
  rule(m.add(m.add("x", m.int("a")), m.int("b")), ({ x, a, b }, { builder, int }) => builder.add(x, int(a + b))),
  rule(m.add("x", 0), ({ x }) => x),
  rule(m.either(m.sub("x", "x"), m.xor("x", "x")), () => 0),
  rule(m.icmp("ne", m.int("a"), m.int("b")), ({ a, b }) => a !== b),
  rule(m.and(m.int("a"), m.int("b")), ({ a, b }) => a & b),
];

test("rules run to a fixed point, and keep generated programs' results", () => {
  let applied = 0;
  expectSameBehaviour(many(12, tangle), (fn) => {
    applied += done(rewrite(fn, RULES)).applied;
    expect(done(rewrite(fn, RULES)).applied).toBe(0);
  });
  expect(applied).toBeGreaterThan(10);
});

const CHAIN = "define i8 @f(i8 %a) { %x = add i8 %a, 100  %y = add i8 %x, 100  %z = add i8 56, %y  ret i8 %z }";

test("a rule that declines or is not accepted leaves nothing, and dead operands go", () => {
  const { sandbox, fn } = open(CHAIN);
  using checkpoint = sandbox.checkpoint();
  const wasteful = rule("x", (_, { builder, int }) => void builder.freeze(int(1, fn.returnType)));
  expect(rewrite(fn, [wasteful, ...RULES], { accept: () => false })).toMatchObject({ applied: 0 });
  expect(sandbox.revision).toBe(checkpoint.revision);
  expect(done(rewrite(fn, RULES)).counts).toEqual([2, 1, 0, 0, 0]);
  expect(fn.instructions.map(String)).toEqual(["  ret i8 %a"]);
});

test("rules that never settle fail, and one that throws changes nothing", () => {
  const { sandbox, fn } = open(CHAIN);
  const swap = rule(m.add("x", "y"), ({ x, y }, { builder }) => builder.add(y, x));
  expect(refused(sandbox, () => rewrite(fn, [swap], { limit: 50 }))).toMatch(/not settled after 50/);
  using checkpoint = sandbox.checkpoint();
  expect(() => rewrite(fn, [RULES[0]!, rule(m.add("x", 0), () => false)])).toThrow(/undefined to decline/);
  expect(sandbox.revision).toBe(checkpoint.revision);
});
