// The generated bindings, against the library that is loaded.
import { readdirSync, readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { bind } from "../src/ffi/bind.js";
import * as sys from "../src/index.js";

const { major } = sys.library().version;
const generated = new URL("../src/generated/", import.meta.url);
const declared = readdirSync(generated)
  .flatMap((file) => [
    ...readFileSync(new URL(file, generated), "utf8").matchAll(/bind\(\s*"(\w+)",\s*"([^"]+)"(?:,\s*(\[.*?\]))?/g),
  ])
  .map(([, name, signature, versions]) => ({
    name: name!,
    signature: signature!,
    isExpected: versions === undefined || JSON.parse(versions).includes(major),
  }))
  // Which targets a library has is its builder's choice.
  .filter(
    ({ name }) => !/^LLVMInitialize\w+(Target|TargetInfo|TargetMC|AsmPrinter|AsmParser|Disassembler)$/.test(name),
  );

const context = sys.LLVMContextCreate();
afterAll(() => sys.LLVMContextDispose(context));

function instructionsOf(text: string) {
  const out = [sys.NULL as sys.LLVMModuleRef];
  const buffer = sys.LLVMCreateMemoryBufferWithMemoryRangeCopy(text, text.length, "test");
  expect(sys.LLVMParseIRInContext(context, buffer, out, [0])).toBe(false);
  const all = [];
  const fn = sys.LLVMGetFirstFunction(out[0]!);
  for (let block = sys.LLVMGetFirstBasicBlock(fn); block; block = sys.LLVMGetNextBasicBlock(block)) {
    for (let inst = sys.LLVMGetFirstInstruction(block); inst; inst = sys.LLVMGetNextInstruction(inst)) all.push(inst);
  }
  return all;
}

test("every function declared for this version binds", () => {
  const expected = declared.filter(({ isExpected }) => isExpected);
  expect(expected.length).toBeGreaterThan(1100);
  expect(expected.filter(({ name }) => !sys.library().has(name))).toEqual([]);
  for (const { name, signature } of expected) {
    expect(bind(name, signature)).toBeTypeOf("function");
    expect(sys).toHaveProperty(name);
  }
});

test("a function of other versions throws an error that names them", () => {
  const call = major >= 23 ? () => sys.LLVMConstMul(sys.NULL, sys.NULL) : () => sys.LLVMGetByteTypeWidth(sys.NULL);
  expect(call).toThrow(sys.MissingFunctionError);
  expect(call).toThrow(major >= 23 ? /LLVMConstMul .* It is in LLVM 19, 20;/ : /LLVMGetByteTypeWidth .* in LLVM 23;/);
});

test("value kinds have this version's numbers", () => {
  const kinds = sys.LLVMValueKind;
  const i8 = sys.LLVMInt8TypeInContext(context);
  const voidFunction = sys.LLVMFunctionType(sys.LLVMVoidTypeInContext(context), [], 0, false);
  const [ret] = instructionsOf(`@g = global i8 0  define ptr @f() { ret ptr ptrauth (ptr @g, i32 0) }`);
  const samples: [sys.LLVMValueRef, number][] = [
    [sys.LLVMConstInt(i8, 1, false), kinds.LLVMConstantIntValueKind],
    [sys.LLVMConstReal(sys.LLVMFloatTypeInContext(context), 1), kinds.LLVMConstantFPValueKind],
    [sys.LLVMConstNull(sys.LLVMPointerTypeInContext(context, 0)), kinds.LLVMConstantPointerNullValueKind],
    [sys.LLVMConstNull(sys.LLVMTokenTypeInContext(context)), kinds.LLVMConstantTokenNoneValueKind],
    [sys.LLVMMetadataAsValue(context, sys.LLVMMDStringInContext2(context, "", 0)), kinds.LLVMMetadataAsValueValueKind],
    [sys.LLVMGetInlineAsm(voidFunction, "", 0, "", 0, false, false, 0, false), kinds.LLVMInlineAsmValueKind],
    [ret!, kinds.LLVMInstructionValueKind],
    [sys.LLVMGetPoison(i8), kinds.LLVMPoisonValueValueKind],
    [sys.LLVMGetOperand(ret!, 0), kinds.LLVMConstantPtrAuthValueKind],
  ];
  expect(samples.map(([value]) => sys.LLVMGetValueKind(value))).toEqual(samples.map(([, kind]) => kind));
  expect(new Set(Object.values(kinds)).size).toBe(Object.keys(kinds).length);
});

test("branches have this version's opcodes", () => {
  const branches = instructionsOf(`define void @f(i1 %c) { br label %a  a: br i1 %c, label %a, label %a }`);
  const { LLVMBr, LLVMUncondBr, LLVMCondBr } = sys.LLVMOpcode;
  expect(branches.map(sys.LLVMGetInstructionOpcode)).toEqual(
    major >= 23 ? [LLVMUncondBr, LLVMCondBr] : [LLVMBr, LLVMBr],
  );
  if (major < 23) return;
  expect(branches.map(sys.LLVMIsAUncondBrInst)).toEqual([branches[0], sys.NULL]);
  expect(branches.map(sys.LLVMIsACondBrInst)).toEqual([sys.NULL, branches[1]]);
});

test("bytes exist from 23 on", () => {
  expect(sys.library().has("LLVMByteTypeInContext")).toBe(major >= 23);
  if (major < 23) return;
  const b16 = sys.LLVMByteTypeInContext(context, 16);
  expect([sys.LLVMGetTypeKind(b16), sys.LLVMGetByteTypeWidth(b16)]).toEqual([sys.LLVMTypeKind.LLVMByteTypeKind, 16]);
  const bytes = sys.LLVMConstByte(b16, 0xffff);
  expect(sys.LLVMGetValueKind(bytes)).toBe(sys.LLVMValueKind.LLVMConstantByteValueKind);
  expect(sys.LLVMIsAConstantByte(bytes)).toBe(bytes);
  expect([sys.LLVMConstByteGetZExtValue(bytes), sys.LLVMConstByteGetSExtValue(bytes)]).toEqual([0xffffn, -1n]);
  expect(sys.LLVMConstByteOfArbitraryPrecision(b16, 1, [0xffffn])).toBe(bytes);
  expect(sys.LLVMConstByteOfStringAndSize(b16, "ffff", 4, 16)).toBe(bytes);
});

test("denormal modes and the newest atomic operations exist from 23 on", () => {
  expect(sys.library().has("LLVMCreateDenormalFPEnvAttribute")).toBe(major >= 23);
  if (major < 23) return;
  const atomics = instructionsOf(`define void @f(ptr %p) {
    atomicrmw fmaximumnum ptr %p, float 1.0 monotonic
    atomicrmw fminimumnum ptr %p, float 1.0 monotonic
    ret void
  }`).slice(0, 2);
  const { LLVMAtomicRMWBinOpFMaximumNum, LLVMAtomicRMWBinOpFMinimumNum } = sys.LLVMAtomicRMWBinOp;
  expect(atomics.map(sys.LLVMGetAtomicRMWBinOp)).toEqual([
    LLVMAtomicRMWBinOpFMaximumNum,
    LLVMAtomicRMWBinOpFMinimumNum,
  ]);

  const fn = sys.LLVMGetBasicBlockParent(sys.LLVMGetInstructionParent(atomics[0]!));
  const modes = sys.LLVMDenormalModeKind;
  const attribute = sys.LLVMCreateDenormalFPEnvAttribute(
    context,
    modes.LLVMDenormalModeKindIEEE,
    modes.LLVMDenormalModeKindPreserveSign,
    modes.LLVMDenormalModeKindPositiveZero,
    modes.LLVMDenormalModeKindDynamic,
  );
  sys.LLVMAddAttributeAtIndex(fn, sys.LLVMAttributeFunctionIndex, attribute);
  expect(sys.takeMessage(sys.LLVMPrintModuleToString(sys.LLVMGetGlobalParent(fn)))).toContain(
    "denormal_fpenv(ieee|preservesign, float: positivezero|dynamic)",
  );
});
