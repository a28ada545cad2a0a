// Targets, data layouts and code generation.
import { beforeAll, expect, test } from "vitest";
import { built } from "../../../../test/support/index.js";
import * as llvm from "../../src/index.js";
import { ARM64, CALLER, X86 } from "./samples.js";

beforeAll(() => void built("packages/llvm-sys/dist"));

test("a new module is for the host unless it is given a target", () => {
  using context = new llvm.Context();
  const host = llvm.TargetMachine.host();
  const module = context.createModule("plain");
  expect([module.triple, module.dataLayout.equals(host.dataLayout), module.target.cpu]).toEqual([
    host.triple,
    true,
    "",
  ]);
  expect(context.createModule("tuned", { target: host }).clone().target).toBe(host);
  const wasm = context.createModule("web", { target: "wasm32-unknown-unknown" });
  expect([wasm.target.target.name, wasm.dataLayout.pointerSize()]).toEqual(["wasm32", 4]);
});

test("a target lists its CPUs and features", () => {
  const target = llvm.Target.fromTriple("x86_64-linux-gnu");
  expect(llvm.Target.all()).toContain(target);
  expect(target.cpus).toContain("x86-64-v3");
  expect(target.features).toContain("sse4.2");
  expect(target.cpus).not.toContain("avx2");
});

test.each([
  [{ triple: "z80-unknown-none" }, /no target for the triple "z80-unknown-none"/],
  [{ triple: "" }, /no target/],
  [{ triple: "x86_64-unknown-unknown-xcoff" }, /cannot write/],
  [{ triple: X86, cpu: "pentium9" }, /no CPU "pentium9"/],
  [{ triple: X86, cpu: "native" }, /TargetMachine.host/],
  [{ triple: X86, cpu: "i386" }, /64-bit code/],
  [{ triple: X86, features: "+warp" }, /no feature "warp"/],
  [{ triple: X86, features: ["avx2"] }, /needs a \+ or a -/],
  [{ triple: X86, codeModel: "tiny" }, /tiny/],
  [{ triple: "riscv64", cpu: "generic-rv32" }, /RV64/],
  [{ triple: "riscv64", abi: "nonsense" }, /no ABI "nonsense"/],
  [{ triple: "mips", abi: "nonsense" }, /no ABI "nonsense"/],
] as [llvm.TargetMachineOptions, RegExp][])("the target %j is refused", (options, message) => {
  expect(() => new llvm.TargetMachine(options)).toThrow(message);
  expect(() => new llvm.TargetMachine(options)).toThrow(llvm.TargetError);
});

test("a layout gives sizes, alignments and offsets", () => {
  using context = new llvm.Context();
  const { i1, i8, i32, i64, x86_fp80 } = context.types;
  const struct = llvm.StructType.get(context, [i8, i64, i32]);
  const layout = new llvm.TargetMachine(X86).dataLayout;
  expect([layout.sizeOf(struct), layout.alignmentOf(struct), layout.offsetOf(struct, 2)]).toEqual([24, 8, 16]);
  expect([layout.elementAtOffset(struct, 7), layout.elementAtOffset(struct, 8)]).toEqual([0, 1]);
  expect([layout.sizeInBitsOf(i1), layout.storeSizeOf(x86_fp80), layout.sizeOf(x86_fp80)]).toEqual([1, 10, 16]);
  expect([layout.byteOrder, layout.pointerSize(270), layout.intPtrType(context) === i64]).toEqual(["little", 4, true]);
  expect(new llvm.TargetMachine("i686-linux-gnu").dataLayout.offsetOf(struct, 1)).toBe(4);
  expect(new llvm.DataLayout("E-p:16:16").byteOrder).toBe("big");
  const table = context.parseModule("@table = global [64 x i8] zeroinitializer").globals.require("table");
  expect([layout.preferredAlignmentOf(table.valueType), layout.preferredAlignmentOf(table)]).toEqual([1, 16]);
});

test("a layout refuses what has no fixed size", () => {
  using context = new llvm.Context();
  const { i64 } = context.types;
  const layout = new llvm.DataLayout("e");
  expect(() => layout.sizeOf(llvm.StructType.create(context, "opaque"))).toThrow(/no size/);
  expect(() => layout.sizeOf(llvm.VectorType.get(i64, 2, { scalable: true }))).toThrow(/run time/);
  expect(() => layout.sizeOf(llvm.ArrayType.get(llvm.ArrayType.get(i64, 2 ** 31), 2 ** 31))).toThrow(/too large/);
  expect(() => layout.offsetOf(llvm.StructType.get(context, [i64]), 1)).toThrow(/index 1/);
});

test("a layout does not mistake a struct for one of a disposed context", () => {
  const layout = new llvm.DataLayout("e");
  for (let length = 1; length < 20; length++) {
    using context = new llvm.Context();
    expect(layout.sizeOf(llvm.StructType.get(context, [llvm.ArrayType.get(context.types.i8, length)]))).toBe(length);
  }
});

test("a malformed layout is refused, and the module keeps its own", () => {
  using context = new llvm.Context();
  const module = context.createModule();
  module.dataLayout = "e-p:32:32";
  for (const text of ["nonsense", "e-p:64:7", "e-i8:3", 'e-"']) {
    expect(() => (module.dataLayout = text)).toThrow(llvm.TargetError);
  }
  expect(module.dataLayout.toString()).toBe("e-p:32:32");
});

test("emitting leaves a module and its wrappers as they were", () => {
  using context = new llvm.Context();
  const module = context.parseModule(CALLER);
  const [text, bitcode] = [module.toString(), module.toBitcode()];
  const load = module.functions.require("add_to_external").instructions.at(0)!;
  expect(module.emitAssembly({ target: X86 })).toContain("callq\texternal@PLT");
  expect(module.emitAssembly({ target: ARM64, comments: true })).toMatch(/%bb\.0[^]*bl\texternal/);
  expect(module.emitObject()).toEqual(module.emitObject());
  expect([module.toString(), module.toBitcode(), load.name]).toEqual([text, bitcode, "count"]);
});

test("a machine's options reach the code", () => {
  using context = new llvm.Context();
  const module = context.parseModule(CALLER);
  const assembly = (options: llvm.TargetMachineOptions) =>
    module.emitAssembly({ target: new llvm.TargetMachine({ triple: X86, ...options }) });
  expect(assembly({ codeModel: "large", relocationModel: "static" })).toContain("movabsq\t$external");
  expect(assembly({ optLevel: 0 })).not.toBe(assembly({}));
  expect(assembly({ triple: ARM64, instructionSelector: "global", machineOutliner: true })).toContain("bl\texternal");
  const double = context.parseModule("define double @f(double %a, double %b) { ret double %b }");
  const target = new llvm.TargetMachine({ triple: "riscv64", features: ["+f", "+d"], abi: "lp64d" });
  expect(double.emitAssembly({ target })).toContain("fmv.d\tfa0, fa1");
});

const CRC = `define i32 @f(i32 %a) { %b = call i32 @llvm.x86.sse42.crc32.32.32(i32 %a, i32 %a)  ret i32 %b }`;

test.each([
  ["another triple", `target triple = "${X86}"`, ARM64, llvm.TargetError, /is for x86_64/],
  ["another system", `target triple = "x86_64-apple-macosx"`, X86, llvm.TargetError, /is for x86_64-apple/],
  ["another layout", `target datalayout = "E-p:32:32"`, X86, llvm.TargetError, /data layout "E-p:32:32"/],
  ["another target's intrinsic", CRC, ARM64, llvm.TargetError, /llvm.x86.sse42.crc32.32.32/],
  [
    "another target's type",
    `define void @f(target("aarch64.svcount") %a) { ret void }`,
    X86,
    llvm.TargetError,
    /svcount/,
  ],
  ["an intrinsic that the CPU lacks", CRC, X86, llvm.CodegenError, /Cannot select/],
  ["bad assembly", `define void @f() { call void asm "frob", ""()  ret void }`, X86, llvm.CodegenError, /frob/],
  ["bad top-level assembly", `module asm "frob"`, X86, llvm.CodegenError, /frob/],
  ["a target without object files", "", "nvptx64", llvm.CodegenError, /can't emit/],
])("%s is an error, not an abort", (_, text, target, kind, message) => {
  using context = new llvm.Context();
  const module = context.parseModule(text);
  const before = module.toString();
  expect(() => module.emitObject({ target })).toThrow(kind);
  expect(() => module.emitObject({ target })).toThrow(message);
  expect(module.toString()).toBe(before);
  expect(context.parseModule(CALLER).emitAssembly({ target: X86 })).toContain("add_to_external:");
});

test("valid IR that crashes every code generator is refused", () => {
  using context = new llvm.Context();
  const compile = (body: string) => context.parseModule(`define void @f(ptr %p) { ${body} ret void }`).emitAssembly();
  expect(() => compile("va_arg ptr %p, { i32, i64 }")).toThrow("no target can take an aggregate");
  expect(() => compile('load volatile target("spirv.Image"), ptr %p')).toThrow(llvm.TargetError);
  const unsized = context.parseModule("define void @f() prologue token none { ret void }");
  expect(() => unsized.emitAssembly()).toThrow("without a size");
});
