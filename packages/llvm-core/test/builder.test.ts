import { expect, test } from "vitest";
import * as llvm from "../src/index.js";
import { rebuildBody, withSortedPredecessors } from "./copy-by-api.js";
import { building, ir, open } from "./fixtures.js";

test("every instruction can be read and built again through the public API", () => {
  const { module } = open();
  const before = module.toString();
  for (const fn of module.functions) rebuildBody(fn);
  expect(withSortedPredecessors(module.toString())).toBe(withSortedPredecessors(before));
  module.verify();
});

test("each operator and cast has a method of its name", () => {
  const { context, builder: b, a, x, p, n, i8, i32, i64, half, float, double, ptr } = building();
  const made = [
    b.add(a, a),
    b.sub(a, a),
    b.mul(a, a),
    b.udiv(a, a),
    b.sdiv(a, a),
    b.urem(a, a),
    b.srem(a, a),
    b.shl(a, a),
    b.lshr(a, a),
    b.ashr(a, a),
    b.and(a, a),
    b.or(a, a),
    b.xor(a, a),
    b.fadd(x, x),
    b.fsub(x, x),
    b.fmul(x, x),
    b.fdiv(x, x),
    b.frem(x, x),
    b.trunc(a, i8),
    b.zext(a, i64),
    b.sext(a, i64),
    b.fptrunc(x, half),
    b.fpext(x, double),
    b.fptoui(x, i8),
    b.fptosi(x, i8),
    b.uitofp(a, float),
    b.sitofp(a, float),
    b.ptrtoint(p, i64),
    b.inttoptr(n, ptr),
    b.bitcast(x, i32),
    b.addrspacecast(p, llvm.PointerType.get(context, 1)),
  ];
  expect(made.map(({ opcode }) => opcode).join(" ")).toBe(
    "add sub mul udiv sdiv urem srem shl lshr ashr and or xor fadd fsub fmul fdiv frem trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint inttoptr bitcast addrspacecast",
  );
});

test("conveniences build what their names say", () => {
  const { context, module, builder: b, a, x, p, n, i8, i32, i64, double } = building();
  const pair = llvm.StructType.get(context, [i8, i32]);
  expect(
    [
      b.neg(a, { nsw: true }),
      b.not(a),
      b.isNull(p),
      b.isNotNull(a),
      b.intCast(a, i64, { signed: true }),
      b.fpCast(x, double),
      b.pointerCast(p, i64),
      b.structGep(pair, p, 1),
      b.gep(pair, p, [2, 0]),
      b.free(p),
    ].map(ir),
  ).toEqual([
    "sub nsw i32 0, %a",
    "xor i32 %a, -1",
    "icmp eq ptr %p, null",
    "icmp ne i32 %a, 0",
    "sext i32 %a to i64",
    "fpext float %x to double",
    "ptrtoint ptr %p to i64",
    "getelementptr inbounds { i8, i32 }, ptr %p, i32 0, i32 1",
    "getelementptr { i8, i32 }, ptr %p, i64 2, i32 0",
    "call void @free(ptr %p)",
  ]);
  expect(b.intCast(a, i32, { signed: true })).toBe(a);
  expect(ir(b.malloc(pair, { count: n }).args.get(0))).toMatch(/^mul i64 %n, ptrtoint/);
  expect(ir(b.ptrDiff(i32, p, p))).toMatch(/^sdiv exact i64/);
  expect(ir(b.alloca(i64, { addressSpace: 5 }))).toBe("alloca i64, align 8, addrspace(5)");
  module.verify();
});

test("the builder never folds, and an instruction folds when asked", () => {
  const { builder, i32 } = building();
  const two = llvm.ConstantInt.get(i32, 2);
  const product = builder.mul(two, two);
  expect([ir(product), ir(product.fold())]).toEqual(["mul i32 2, 2", "i32 4"]);
});

test("a builder moves, and clones", () => {
  const { fn, builder, a } = building();
  const sum = builder.add(a, a, { name: "sum", nuw: true });
  const copy = llvm.Builder.after(sum).clone(sum, { name: "copy" });
  expect([ir(copy), sum.next, copy.previous, sum.comesBefore(copy), copy.comesBefore(sum)]).toEqual([
    "%copy = add nuw i32 %a, %a",
    copy,
    sum,
    true,
    false,
  ]);
  const other = fn.blocks.add("other");
  expect(builder.positionAtEnd(other).block).toBe(other);
  expect(builder.positionBefore(sum).not(a).next).toBe(sum);
});

test("an intrinsic's overload follows from its arguments", () => {
  const { module, builder, a, x, p, v, n, i1, i64 } = building();
  const no = llvm.ConstantInt.get(i1, false);
  const calls = [
    builder.intrinsic("llvm.fmuladd", [x, x, x]),
    builder.intrinsic("vector.reduce.add", [v]),
    builder.intrinsic("llvm.sadd.with.overflow", [a, a]),
    builder.intrinsic("llvm.memcpy", [p, p, n, no]),
    builder.intrinsic("llvm.ctlz", [v, no]),
    builder.intrinsic("llvm.trap"),
    builder.intrinsic("llvm.lround", [x], { returnType: i64 }),
    builder.intrinsic("llvm.lround.i32.f32", [x]),
  ];
  expect(calls.map((call) => call.calledFunction!.name).join(" ")).toBe(
    "llvm.fmuladd.f32 llvm.vector.reduce.add.v4i32 llvm.sadd.with.overflow.i32 llvm.memcpy.p0.p0.i64 llvm.ctlz.v4i32 llvm.trap llvm.lround.i64.f32 llvm.lround.i32.f32",
  );
  expect([calls[0]!.calledFunction!.isIntrinsic, calls[0]!.calledFunction!.attributes.has("nounwind")]).toEqual([
    true,
    true,
  ]);
  module.verify();
});

type Scene = ReturnType<typeof building>;

test.each<[string, (scene: Scene) => unknown]>([
  ["add needs two operands of one integer type, but got i32 %a and i64 %n", ({ builder, a, n }) => builder.add(a, n)],
  ['fadd has no "nsw"', ({ builder, x }) => builder.binary("fadd", x, x, { nsw: true })],
  ["cannot index i32, which has no members", ({ builder, i32, p }) => builder.gep(i32, p, [0, 0])],
  [
    "takes a constant i32 below 1",
    ({ context, builder, i32, p, a }) => builder.gep(llvm.StructType.get(context, [i32]), p, [0, a]),
  ],
  ["needs a type with a size", ({ context, builder }) => builder.alloca(llvm.StructType.create(context, "opaque"))],
  ["cannot turn i32 %a into i8", ({ builder, a, i8 }) => builder.zext(a, i8)],
  ["mask lanes from -1 to 7", ({ builder, v }) => builder.shuffleVector(v, v, [8])],
  ["no value in a void function", ({ builder, a }) => builder.ret(a)],
  ["takes 6 arguments, but got 1", ({ builder, fn, a }) => builder.call(fn, [a])],
  ["needs the option functionType", ({ builder, p }) => builder.call(p)],
  ["cannot have the ordering release", ({ builder, i32, p }) => builder.load(i32, p, { ordering: "release" })],
  ["a power of two", ({ builder, i32, p }) => builder.load(i32, p, { alignment: 3 })],
  [
    "already has a case for 1",
    ({ builder, fn, a }) =>
      builder.switch(a, fn.entryBlock!, [
        [1, fn.entryBlock!],
        [1n, fn.entryBlock!],
      ]),
  ],
  ["no overload that takes ()", ({ builder }) => builder.intrinsic("llvm.fabs")],
  ["no overload that takes (i32)", ({ builder, a }) => builder.intrinsic("llvm.fabs", [a])],
  ["several result types", ({ builder, x }) => builder.intrinsic("llvm.lround", [x])],
  ["takes 0 arguments", ({ builder, x }) => builder.intrinsic("llvm.trap", [x])],
  ['no intrinsic named "llvm.nonsense"', ({ builder }) => builder.intrinsic("nonsense")],
  ["belongs to another context", ({ builder, a }) => builder.add(a, llvm.ConstantInt.get(open("").i32, 1))],
  [
    "another module",
    ({ context, builder, i8 }) => builder.load(i8, context.parseModule("@g = global i8 0").globals.require("g")),
  ],
  ["must be a Value", ({ builder, a }) => builder.add(a, 1 as never)],
])("misuse throws and builds nothing: %s", (message, misuse) => {
  const scene = building();
  const before = scene.module.toString();
  expect(() => misuse(scene)).toThrow(
    expect.objectContaining({ code: "usage", message: expect.stringContaining(message) }),
  );
  expect(scene.module.toString()).toBe(before);
});

test("an operand from another function is refused", () => {
  const { find } = open();
  const sum = find("arithmetic", "add");
  expect(() => llvm.Builder.before(find("control", "step")).add(sum, sum)).toThrow(
    "belongs to the function @arithmetic",
  );
});
