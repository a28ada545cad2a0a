import { expect, test } from "vitest";
import * as llvm from "../src/index.js";
import { open } from "./fixtures.js";

const typeOf = (text: string) => open(`declare void @f(${text})`).module.functions.require("f").functionType.params[0]!;

test.each([
  // text, kind, bits, scalar bits, the questions that it says yes to
  ["i7", "integer", 7, 7, "integer intOrVector intOrPtr firstClass single sized"],
  ["bfloat", "bfloat", 16, 16, "float fpOrVector firstClass single sized"],
  ["x86_fp80", "x86_fp80", 80, 80, "float fpOrVector firstClass single sized"],
  ["ptr addrspace(3)", "pointer", 0, 0, "pointer ptrOrVector intOrPtr firstClass single sized"],
  ["<4 x float>", "vector", 128, 32, "vector fpOrVector firstClass single sized"],
  ["<vscale x 2 x i8>", "vector", 16, 8, "vector intOrVector firstClass single sized scalable"],
  ["<2 x ptr>", "vector", 0, 0, "vector ptrOrVector firstClass single sized"],
  ["[0 x i8]", "array", 0, 0, "array aggregate firstClass sized empty"],
  ["{ {}, [3 x {}] }", "struct", 0, 0, "struct aggregate firstClass sized empty"],
  ["<{ i8, i32 }>", "struct", 0, 0, "struct aggregate firstClass sized"],
  ["token", "token", 0, 0, "firstClass"],
  ['target("mine", i8, 3)', "target", 0, 0, "firstClass single"],
])("%s answers as LLVM does", (text, kind, bits, scalarBits, yes) => {
  const type = typeOf(text);
  const answers = {
    void: type.isVoid(),
    integer: type.isInteger(),
    float: type.isFloatingPoint(),
    pointer: type.isPointer(),
    vector: type.isVector(),
    array: type.isArray(),
    struct: type.isStruct(),
    function: type.isFunction(),
    aggregate: type.isAggregate(),
    intOrVector: type.isIntOrIntVector(),
    fpOrVector: type.isFPOrFPVector(),
    ptrOrVector: type.isPtrOrPtrVector(),
    intOrPtr: type.isIntOrPtr(),
    firstClass: type.isFirstClass(),
    single: type.isSingleValue(),
    sized: type.isSized(),
    empty: type.isEmpty(),
    scalable: type.isScalable(),
  };
  expect([type.toString(), type.kind, type.primitiveSizeInBits, type.scalarSizeInBits]).toEqual([
    text,
    kind,
    bits,
    scalarBits,
  ]);
  expect(
    Object.entries(answers)
      .flatMap(([name, answer]) => (answer ? [name] : []))
      .join(" "),
  ).toBe(yes);
});

test("the same type is the same object, and knows its parts", () => {
  const { context, i8, i32, float, half, ptr } = open("");
  const vector = llvm.VectorType.get(float, 4);
  const array = llvm.ArrayType.get(vector, 2 ** 33);
  const fn = llvm.FunctionType.get(i32, [array, ptr], { varArg: true });
  expect(llvm.IntegerType.get(context, 32)).toBe(context.types.i32);
  expect([i32.bitWidth, i32.context, llvm.PointerType.get(context, 5).addressSpace]).toEqual([32, context, 5]);
  expect([vector.length, vector.elementType, vector.scalarType, array.length, array.elementType]).toEqual([
    4,
    float,
    float,
    2 ** 33,
    vector,
  ]);
  expect([fn.returnType, fn.params, fn.isVarArg, fn.subtypes]).toEqual([i32, [array, ptr], true, [i32, array, ptr]]);
  expect(half.semantics).toEqual({ sizeInBits: 16, precision: 11, maxExponent: 15, minExponent: -14 });
  const target = llvm.TargetExtType.get(context, "mine", [i8], [3, 4]);
  expect([target.name, target.typeParams, target.intParams]).toEqual(["mine", [i8], [3, 4]]);
});

test("only vectors of one size bitcast losslessly", () => {
  const { i32, float, i8 } = open("");
  const get = llvm.VectorType.get.bind(llvm.VectorType);
  expect(get(i32, 4).canLosslesslyBitCastTo(get(i8, 16))).toBe(true);
  expect(get(i32, 4).canLosslesslyBitCastTo(get(i32, 4, { scalable: true }))).toBe(false);
  expect(i32.canLosslesslyBitCastTo(float)).toBe(false);
});

test("a named struct gets its body once, and cannot hold itself", () => {
  const { context, i8, ptr } = open("");
  const node = llvm.StructType.create(context, "nœud");
  expect([node.name, node.isOpaque, node.isLiteral, node.isSized()]).toEqual(["nœud", true, false, false]);
  expect(() => node.setBody([llvm.ArrayType.get(node, 1)])).toThrow("cannot contain itself");
  node.setBody([i8, ptr], { packed: true });
  expect([node.elements, node.isPacked, llvm.StructType.byName(context, "nœud")]).toEqual([[i8, ptr], true, node]);
  expect(() => node.setBody([])).toThrow("already has a body");
  expect(llvm.StructType.get(context, [i8]).isLiteral).toBe(true);
});

test("types that LLVM does not have are refused", () => {
  const { context, i8, label, void: none } = open("");
  expect(() => llvm.IntegerType.get(context, 0)).toThrow("from 1 to 8388608");
  expect(() => llvm.VectorType.get(label, 2)).toThrow(llvm.UsageError);
  expect(() => llvm.ArrayType.get(none, 2)).toThrow("cannot have type void");
  expect(() => llvm.FunctionType.get(i8, [open("").i8])).toThrow("another context");
  expect(() => llvm.TargetExtType.get(context, "riscv.vector.tuple")).toThrow("do not fit");
  let type: llvm.Type = i8;
  for (let depth = 0; depth < llvm.limits.nesting; depth++) type = llvm.ArrayType.get(type, 1);
  expect(() => llvm.ArrayType.get(type, 1)).toThrow("nested more than 1000 deep");
});
