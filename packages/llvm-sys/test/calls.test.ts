// How values cross to the C API and back.
import { afterAll, describe, expect, test } from "vitest";
import * as sys from "../src/index.js";

const context = sys.LLVMContextCreate();
afterAll(() => sys.LLVMContextDispose(context));

const i64 = sys.LLVMInt64TypeInContext(context);
const print = (value: sys.LLVMValueRef) => sys.takeMessage(sys.LLVMPrintValueToString(value));

function parse(text: string, into = context) {
  const buffer = sys.LLVMCreateMemoryBufferWithMemoryRangeCopy(text, Buffer.byteLength(text), "test");
  const module = [sys.NULL as sys.LLVMModuleRef];
  const message = [0];
  if (sys.LLVMParseIRInContext(into, buffer, module, message)) throw new Error(sys.takeMessage(message[0]!));
  return module[0]!;
}

describe("values", () => {
  test("64-bit results are always bigints, and parameters take numbers too", () => {
    expect(sys.LLVMConstIntGetZExtValue(sys.LLVMConstInt(i64, 7, false))).toBe(7n);
    const allOnes = sys.LLVMConstInt(i64, 2n ** 64n - 1n, false);
    expect(sys.LLVMConstIntGetZExtValue(allOnes)).toBe(2n ** 64n - 1n);
    expect(sys.LLVMConstIntGetSExtValue(allOnes)).toBe(-1n);
  });

  test("LLVMBool is a boolean in both directions", () => {
    for (const packed of [true, false]) {
      expect(sys.LLVMIsPackedStruct(sys.LLVMStructTypeInContext(context, [i64], 1, packed))).toBe(packed);
    }
  });

  test("a NUL survives in strings and bytes that come with a length", () => {
    for (const data of ["a\0é", Uint8Array.of(97, 0, 0xc3, 0xa9)]) {
      const length = [0];
      const address = sys.LLVMGetAsString(sys.LLVMConstStringInContext2(context, data, 4, true), length);
      expect(length).toEqual([4]);
      expect(sys.readString(address, 4)).toBe("a\0é");
      expect(sys.readString(address)).toBe("a");
      expect(sys.readBytes(address, 4)).toEqual(Uint8Array.of(97, 0, 0xc3, 0xa9));
    }
    expect(sys.readString(0)).toBe("");
  });

  test("arrays are copied in and out, and typed arrays are shared", () => {
    const elements = Object.freeze([i64, sys.LLVMInt8TypeInContext(context)]);
    const struct = sys.LLVMStructTypeInContext(context, elements, 2, false);
    const plain = [0, 0];
    const typed = new BigUint64Array(2);
    sys.LLVMGetStructElementTypes(struct, plain);
    sys.LLVMGetStructElementTypes(struct, typed);
    expect(plain).toEqual(elements);
    expect(sys.readHandles(sys.addressOf(typed), 2)).toEqual(elements);
    expect(sys.LLVMCountStructElementTypes(sys.LLVMStructTypeInContext(context, null, 0, false))).toBe(0);
    const i128 = sys.LLVMInt128TypeInContext(context);
    expect(print(sys.LLVMConstIntOfArbitraryPrecision(i128, 2, [1, 2n ** 60n]))).toBe(`i128 ${2n ** 124n + 1n}`);
  });

  test("an array of any length arrives whole, and one that holds no numbers is refused", () => {
    for (const length of [0, 1, 1022, 1023, 1024, 5000, 700_000]) {
      const elements = Array.from({ length }, (_, i) => sys.LLVMIntTypeInContext(context, (i % 5000) + 1));
      const read = elements.map(() => 0);
      sys.LLVMGetStructElementTypes(sys.LLVMStructTypeInContext(context, elements, length, false), read);
      expect(read.join() === elements.join()).toBe(true);
    }
    expect(() => sys.LLVMStructTypeInContext(context, [undefined as any], 1, false)).toThrow(TypeError);
  });

  test("several out-parameters of one call stay apart", () => {
    const [major, minor, patch] = [[0], [0], [0]];
    sys.LLVMGetVersion(major, minor, patch);
    expect({ major: major[0], minor: minor[0], patch: patch[0] }).toEqual(sys.library().version);
  });

  test("a pointer result is an address", () => {
    const module = parse(
      `define i8 @f({i8, {i8, i8, i8}} %s) { %x = extractvalue {i8, {i8, i8, i8}} %s, 1, 2  ret i8 %x }`,
    );
    const inst = sys.LLVMGetFirstInstruction(sys.LLVMGetFirstBasicBlock(sys.LLVMGetFirstFunction(module)));
    expect(sys.LLVMGetInstructionOpcode(inst)).toBe(sys.LLVMOpcode.LLVMExtractValue);
    expect(sys.readUint32s(sys.LLVMGetIndices(inst), 2)).toEqual([1, 2]);
  });

  test("messages and errors are read and freed", () => {
    expect(() => parse("nonsense")).toThrow(/test:1:1: error/);
    expect(sys.takeError(sys.LLVMCreateStringError("it broke"))).toBe("it broke");
    expect(sys.takeError(sys.NULL)).toBeUndefined();
  });

  test("the stack holds a type nested 10,000 deep", () => {
    const module = parse(`@g = external global ${"{".repeat(10_000)}i8${"}".repeat(10_000)}`);
    expect(sys.LLVMGetFirstGlobal(module)).not.toBe(sys.NULL);
  });
});

describe("memory", () => {
  test("allocated memory is zeroed and holds what is written", () => {
    const address = sys.allocate(16);
    sys.writeBytes(address + 1, Uint8Array.of(9, 8, 7).subarray(1));
    sys.writeHandles(address + 8, [context]);
    expect([...sys.readBytes(address, 4)]).toEqual([0, 8, 7, 0]);
    expect(sys.readHandles(address + 8, 1)).toEqual([context]);
    sys.free(address);
  });

  test("the null address is refused", () => {
    expect(() => sys.readBytes(0, 1)).toThrow(sys.LLVMError);
    expect(() => sys.functionAt(0, "void", [])).toThrow(sys.LLVMError);
    expect(sys.readHandles(0, 0)).toEqual([]);
  });
});

describe("callbacks", () => {
  test("a diagnostic handler is called", () => {
    const own = sys.LLVMContextCreate();
    const seen: unknown[] = [];
    using handler = sys.registerCallback("LLVMDiagnosticHandler", (info, data) => {
      seen.push(sys.LLVMGetDiagInfoSeverity(info), data);
    });
    sys.LLVMContextSetDiagnosticHandler(own, handler.address, 42);
    const buffer = sys.LLVMCreateMemoryBufferWithMemoryRangeCopy("junk", 4, "junk");
    expect(sys.LLVMParseBitcodeInContext2(own, buffer, [0])).toBe(true);
    expect(seen).toEqual([sys.LLVMDiagnosticSeverity.LLVMDSError, 42]);
    sys.LLVMDisposeMemoryBuffer(buffer);
    sys.LLVMContextDispose(own);
  });

  test("a callback's LLVMBool is a boolean", () => {
    using finalize = sys.registerCallback("LLVMMemoryManagerFinalizeMemoryCallback", (data) => data === 1);
    const call = sys.functionAt(finalize.address, "int32", ["address", "address"]);
    expect([call(1, 0), call(2, 0)]).toEqual([1, 0]);
  });

  test("an explicit signature gives bigints for pointers and 64-bit integers", () => {
    using sum = sys.registerCallback("int64", ["pointer", "int64"], (pointer, offset) => pointer + offset);
    const call = sys.functionAt(sum.address, "int64", ["pointer", "int64"]);
    const array = new Float32Array(4);
    expect(call(null, 1)).toBe(1n);
    expect(call(5n, -7n)).toBe(-2n);
    expect(call(array.subarray(1), 0)).toBe(BigInt(sys.addressOf(array) + 4));
  });

  test("disposing frees the slot, once", () => {
    const addresses = new Set();
    for (let i = 0; i < 9000; i++) {
      using callback = sys.registerCallback("void", [], () => {});
      addresses.add(callback.address);
      callback.dispose();
    }
    expect(addresses.size).toBeLessThanOrEqual(8192);
  });

  test("ORC takes arrays of structs, and hands them to a generator", () => {
    expect(sys.LLVMInitializeNativeTarget() || sys.LLVMInitializeNativeAsmPrinter()).toBe(false);
    const out = [sys.NULL as sys.LLVMOrcLLJITRef];
    expect(sys.takeError(sys.LLVMOrcCreateLLJIT(out, sys.NULL))).toBeUndefined();
    const jit = out[0]!;
    const main = sys.LLVMOrcLLJITGetMainJITDylib(jit);
    using twice = sys.registerCallback("int32", ["int32"], (x) => 2 * x);
    using generate = sys.registerCallback(
      "LLVMOrcCAPIDefinitionGeneratorTryToGenerateFunction",
      (_generator, _data, _state, _kind, dylib, _flags, wanted, count) => {
        const Flags = { GenericFlags: sys.LLVMJITSymbolGenericFlags.LLVMJITSymbolGenericFlagsExported, TargetFlags: 0 };
        const pairs = sys.readStructs("LLVMOrcCLookupSetElement", wanted, count).map(({ Name }) => {
          sys.LLVMOrcRetainSymbolStringPoolEntry(Name);
          return { Name, Sym: { Address: twice.address, Flags } };
        });
        return sys.LLVMOrcJITDylibDefine(dylib, sys.LLVMOrcAbsoluteSymbols(pairs, pairs.length));
      },
    );
    sys.LLVMOrcJITDylibAddGenerator(main, sys.LLVMOrcCreateCustomCAPIDefinitionGenerator(generate.address, 0, 0));

    const address = new BigUint64Array(1);
    expect(sys.takeError(sys.LLVMOrcLLJITLookup(jit, address, "twice"))).toBeUndefined();
    expect(sys.functionAt(address[0]!, "int32", ["int32"])(21)).toBe(42);
    expect(sys.takeError(sys.LLVMOrcDisposeLLJIT(jit))).toBeUndefined();
  });
});

test("LLVM fills in a struct", () => {
  const options: Partial<sys.LLVMMCJITCompilerOptions> = {};
  sys.LLVMInitializeMCJITCompilerOptions(options, 24);
  expect(options.CodeModel).toBe(sys.LLVMCodeModel.LLVMCodeModelJITDefault);
});

test("all targets can be initialized", () => {
  sys.LLVMInitializeAllTargetInfos();
  sys.LLVMInitializeAllTargets();
  expect(sys.LLVMTargetHasTargetMachine(sys.LLVMGetTargetFromName("riscv64"))).toBe(true);
});
