import fc from "fast-check";
import { expect, test } from "vitest";
import * as llvm from "../src/index.js";
import { ir, open } from "./fixtures.js";

const { ConstantInt, ConstantFP } = llvm;

test("integers are exact at any width", () => {
  const { context, i1, i8, i64, i128 } = open("");
  expect(ConstantInt.get(i64, 0xdf900294d8f554a5n).unsignedValue).toBe(0xdf900294d8f554a5n);
  expect(ConstantInt.get(i128, 2n ** 127n - 1n).value).toBe(2n ** 127n - 1n);
  expect(ir(ConstantInt.get(i128, 2n ** 64n + 5n))).toBe("i128 18446744073709551621");
  expect([
    ConstantInt.get(i1, true).value,
    ConstantInt.get(i8, 255).value,
    ConstantInt.parse(i8, "-7f", 16).value,
  ]).toEqual([-1n, -1n, -127n]);
  expect(() => ConstantInt.get(i64, 2 ** 53)).toThrow("a bigint or a safe integer");
  expect(() => ConstantInt.get(i8, 256)).toThrow("does not fit in i8");
  expect(() => ConstantInt.parse(i8, "12", 2)).toThrow("digits in base 2");
  const roundTrip = fc.property(
    fc.integer({ min: 2, max: 300 }),
    fc.bigInt({ min: 0n, max: 2n ** 300n }),
    (width, bits) => {
      const value = BigInt.asIntN(width, bits);
      const constant = ConstantInt.get(llvm.IntegerType.get(context, width), value);
      return constant.value === value && ir(constant) === `i${width} ${value}`;
    },
  );
  fc.assert(roundTrip, { seed: 1 });
});

test.each([
  ["half", 0x7d01n, 0x7c00n],
  ["bfloat", 0x7f81n, 0x7f80n],
  ["float", 0x7f800123n, 0x7f800000n],
  ["double", 0x7ff0000000000123n, 0x7ff0000000000000n],
  ["x86_fp80", 0x7fff8000000000000123n, 0x7fff8000000000000000n],
  ["fp128", (0x7fffn << 112n) + 0x123n, 0x7fffn << 112n],
] as const)("%s keeps a signalling NaN's payload, infinities and −0", (name, nan, infinity) => {
  const type = open("")[name];
  const sign = 1n << BigInt(type.primitiveSizeInBits - 1);
  expect([ConstantFP.fromBits(type, nan).bits, ConstantFP.fromBits(type, nan).value]).toEqual([nan, NaN]);
  expect([Infinity, "inf", "-Infinity", -0].map((value) => ConstantFP.get(type, value).bits)).toEqual([
    infinity,
    infinity,
    sign + infinity,
    sign,
  ]);
  expect([ConstantFP.get(type, -0).value, ConstantFP.get(type, -0).isNull, ConstantFP.get(type, "nan").value]).toEqual([
    -0,
    false,
    NaN,
  ]);
});

test("float text keeps digits that a number cannot, and nonsense is refused", () => {
  const { fp128, ppc_fp128, float } = open("");
  expect(ConstantFP.get(fp128, "0.1").bits).toBe(0x3ffb999999999999999999999999999an);
  expect(ConstantFP.get(float, "0x1.8p3").value).toBe(12);
  const pair = (0x3c90000000000000n << 64n) + 0x3ff0000000000000n;
  expect([ConstantFP.fromBits(ppc_fp128, pair).bits, ConstantFP.fromBits(ppc_fp128, pair).value]).toEqual([pair, 1]);
  expect(ConstantFP.get(ppc_fp128, -1).bits).toBe(0xbff0000000000000n);
  for (const text of ["abc", "", "1e", "0x1"]) expect(() => ConstantFP.get(float, text)).toThrow(llvm.UsageError);
});

test("data arrays hold bytes, and NUL does not end them", () => {
  const { context, half } = open("");
  const text = llvm.ConstantDataArray.string(context, "é\0z") as llvm.ConstantDataArray;
  expect([ir(text), text.text, text.isString]).toEqual(['[5 x i8] c"\\C3\\A9\\00z\\00"', "é\0z\0", true]);
  const nan = new Uint32Array([0x7f800001, 0x3f800000]);
  const floats = llvm.ConstantDataArray.get(context, new Float32Array(nan.buffer)) as llvm.ConstantDataArray;
  expect(floats).toBeInstanceOf(llvm.ConstantDataSequential);
  expect([Buffer.from(floats.bytes), floats.text]).toEqual([Buffer.from(nan.buffer), undefined]);
  const lanes = llvm.ConstantDataVector.get(context, new Uint16Array([0x3c00, 0x4000]), half);
  expect(lanes.elements.map((lane) => (lane as llvm.ConstantFP).value)).toEqual([1, 2]);
});

test("aggregates check their elements and give them back", () => {
  const { context, module, i8, i32, ptr } = open("@g = global i8 0");
  const [one, g] = [ConstantInt.get(i32, 1), module.globals.require("g")];
  const struct = llvm.ConstantStruct.literal(context, [one, g], { packed: true });
  expect(struct).toBeInstanceOf(llvm.ConstantAggregate);
  expect([ir(struct), struct.elements.get(1)]).toEqual(["<{ i32, ptr }> <{ i32 1, ptr @g }>", g]);
  expect(ir(llvm.ConstantStruct.get(llvm.StructType.create(context, "s", [i32]), [one]))).toBe("%s { i32 1 }");
  expect(ir(llvm.ConstantArray.get(ptr, [g]))).toBe("[1 x ptr] [ptr @g]");
  expect(() => llvm.ConstantArray.get(i8, [one])).toThrow("element 0 must be of type i8");
  expect(() => llvm.ConstantVector.get([g, context.parseModule("@h = global i8 0").globals.require("h")])).toThrow(
    "globals of both",
  );
  const huge = llvm.ConstantAggregateZero.get(llvm.ArrayType.get(i8, 2 ** 31));
  expect(ir(huge.elements.at(-1))).toBe("i8 0");
  expect(() => [...huge.elements]).toThrow("too many to list");
});

test.each([false, true])("a splat knows its lane (scalable: %s)", (scalable) => {
  const { i32, float } = open("");
  for (const lane of [ConstantInt.get(i32, 3), ConstantFP.get(float, 1.5), ConstantFP.get(float, 0)]) {
    const splat = llvm.ConstantVector.splat(llvm.VectorType.get(lane.type, 4, { scalable }), lane);
    expect(splat.splatValue).toBe(lane);
    expect(splat instanceof ConstantInt || splat instanceof ConstantFP).toBe(false);
  }
  expect(llvm.ConstantVector.get([1, 2].map((lane) => ConstantInt.get(i32, lane))).splatValue).toBeUndefined();
});

test("each special constant has its class", () => {
  const { context, module, block, i8, ptr } = open();
  const address = llvm.BlockAddress.get(block("control", "left"));
  const signed = llvm.ConstantPtrAuth.get(module.globals.require("counter"), 2, 77);
  expect([address, address.block.name, address.function.name]).toEqual([
    module.globals.require("label").initializer,
    "left",
    "control",
  ]);
  expect([
    signed.pointer.name,
    signed.key.value,
    signed.discriminator.value,
    signed.addressDiscriminator.isNull,
  ]).toEqual(["counter", 2n, 77n, true]);
  const unanchored = llvm.ConstantPtrAuth.get(llvm.Constant.null(ptr), 0);
  expect(() => llvm.ConstantPtrAuth.get(unanchored, 0)).toThrow("null or built on a global");
  expect(llvm.UndefValue.get(i8).constructor).toBe(llvm.UndefValue);
  expect(llvm.PoisonValue.get(i8)).toBeInstanceOf(llvm.PoisonValue);
  expect(llvm.ConstantPointerNull.get(ptr)).toBe(llvm.Constant.null(ptr));
  expect(llvm.ConstantTokenNone.get(context)).toBeInstanceOf(llvm.ConstantTokenNone);
  expect(llvm.ConstantTargetNone.get(llvm.TargetExtType.get(context, "spirv.Event"))).toBeInstanceOf(
    llvm.ConstantTargetNone,
  );
  expect(ir(llvm.Constant.allOnes(i8))).toBe("i8 -1");
  const marked = context.parseModule(
    "declare void @f()\n@a = global ptr no_cfi @f\n@b = global ptr dso_local_equivalent @f",
  );
  expect(marked.globals.map(({ initializer }) => initializer!.constructor)).toEqual([
    llvm.NoCFIValue,
    llvm.DSOLocalEquivalent,
  ]);
});

test("folding is asked for by name, also where LLVM has dropped the expression", () => {
  const { context, i1, i8, i32, i64, float, double } = open("");
  const { fold } = context;
  const [six, minusTwo, half] = [ConstantInt.get(i8, 6), ConstantInt.get(i8, -2), ConstantFP.get(float, 2.5)];
  const one = ConstantInt.get(i8, 1);
  const pair = llvm.ConstantVector.get([six, minusTwo]);
  const integers = [
    fold.add(six, minusTwo),
    fold.sub(six, minusTwo),
    fold.mul(six, minusTwo),
    fold.and(six, minusTwo),
    fold.or(six, one),
    fold.xor(six, minusTwo),
    fold.shl(six, one),
    fold.lshr(minusTwo, one),
    fold.ashr(minusTwo, one),
    fold.neg(six),
    fold.not(six),
    fold.trunc(ConstantInt.get(i32, 258), i8),
    fold.zext(minusTwo, i32),
    fold.sext(minusTwo, i32),
    fold.intCast(minusTwo, i64, { signed: false }),
    fold.fptoui(half, i8),
    fold.fptosi(half, i8),
    fold.bitcast(half, i32),
    fold.icmp("slt", six, minusTwo),
    fold.fcmp("oeq", half, half),
    fold.select(ConstantInt.get(i1, false), six, one),
    fold.extractElement(fold.insertElement(pair, one, 0), 0),
    fold.extractElement(fold.shuffleVector(pair, undefined, [1, 0]), 0),
  ];
  expect(integers.map((result) => Number((result as llvm.ConstantInt).value))).toEqual([
    4, 8, -12, 6, 7, -8, 12, 127, -1, -6, -7, 2, 254, -2, 254, 2, 2, 0x40200000, 0, -1, 1, 1, -2,
  ]);
  const floats = [
    fold.uitofp(minusTwo, float),
    fold.sitofp(minusTwo, float),
    fold.fptrunc(fold.fpext(half, double), float),
    fold.fpCast(half, double),
  ];
  expect(floats.map((result) => (result as llvm.ConstantFP).value)).toEqual([254, -2, 2.5, 2.5]);
});

test("what depends on an address stays an expression, or says that it cannot", () => {
  const { context, module, i8, i64, ptr } = open("@g = global [4 x i8] zeroinitializer");
  const { fold } = context;
  const g = module.globals.require("g");
  const inside = fold.gep(i8, g, [2], { inBounds: true }) as llvm.ConstantExpr;
  expect([inside.opcode, inside.sourceElementType, inside.indices.map(ir)]).toEqual(["getelementptr", i8, ["i64 2"]]);
  const address = fold.ptrtoint(g, i64);
  expect(ir(fold.add(address, ConstantInt.get(i64, 1), { nsw: true }))).toBe(
    "i64 add nsw (i64 ptrtoint (ptr @g to i64), i64 1)",
  );
  expect(ir(fold.inttoptr(ConstantInt.get(i64, 8), ptr))).toBe("ptr inttoptr (i64 8 to ptr)");
  const far = fold.addrspacecast(g, llvm.PointerType.get(context, 1));
  expect([fold.pointerCast(g, far.type), far.stripPointerCasts()]).toEqual([far, g]);
  expect(() => fold.udiv(address, ConstantInt.get(i64, 3))).toThrow(llvm.UnsupportedError);
  expect([llvm.ConstantExpr.sizeOf(i8), llvm.ConstantExpr.alignOf(i8)].map(ir)).toEqual([
    "i64 ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)",
    "i64 ptrtoint (ptr getelementptr ({ i1, i8 }, ptr null, i64 0, i32 1) to i64)",
  ]);
  expect(g.users.length).toBe(3);
  g.removeDeadConstantUsers();
  expect([g.users.length, g.hasUses, inside.isAlive]).toEqual([0, false, false]);
});

test("expressions nest up to the limit", () => {
  const { context, module, i64 } = open("@g = global i8 0");
  const address = context.fold.ptrtoint(module.globals.require("g"), i64);
  let sum = address;
  for (let depth = 1; depth < llvm.limits.nesting; depth++) sum = context.fold.add(sum, address);
  expect(() => context.fold.add(sum, address)).toThrow("nested more than 1000 deep");
});

test("constant users become instructions, a phi's in its incoming block", () => {
  const { module } = open(`@g = global i64 0
    define { ptr, i8 } @f() {
    entry:
      br label %next
    next:
      %p = phi ptr [ getelementptr (i8, ptr @g, i64 4), %entry ]
      ret { ptr, i8 } { ptr @g, i8 1 }
    }`);
  const g = module.globals.require("g");
  expect(llvm.convertUsersToInstructions([g])).toBe(true);
  expect(
    module.functions
      .require("f")
      .instructions.map(({ opcode }) => opcode)
      .join(" "),
  ).toBe("getelementptr br phi insertvalue insertvalue ret");
  expect(g.users.every((user) => user instanceof llvm.Instruction)).toBe(true);
  expect(llvm.convertUsersToInstructions([g])).toBe(false);
  module.verify();
});

test("no constant is made from an intrinsic's address, since the module would never verify again", () => {
  const { context, module, find, i64, ptr } = open(`
    @llvm.used = appending global [1 x ptr] [ptr @f], section "llvm.metadata"
    declare void @llvm.trap()
    define void @f() { ret void }`);
  expect(() => context.fold.ptrtoint(module.globals.require("llvm.used"), i64)).toThrow("is an intrinsic");
  const trap = module.functions.require("llvm.trap");
  expect(() => context.fold.ptrtoint(trap, i64)).toThrow("is an intrinsic");
  expect(() => llvm.ConstantArray.get(ptr, [trap])).toThrow("is an intrinsic");
  const address = llvm.Builder.before(find("f", "ret")).ptrtoint(trap, i64);
  expect(address.fold()).toBeUndefined();
  address.erase();
  module.verify();
});
