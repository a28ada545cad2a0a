// Pipelines on modules and functions, their options, and what they report.
import { library } from "@llvm-ts/llvm-sys";
import { beforeAll, expect, test } from "vitest";
import { built, runScript } from "../../../../test/support/index.js";
import * as llvm from "../../src/index.js";
import { ARM64, LOOP, REDUNDANT, X86 } from "./samples.js";

beforeAll(() => void built("packages/llvm-sys/dist"));

function optimized(text: string, pipeline: string, options?: llvm.PassOptions) {
  using context = new llvm.Context();
  const module = context.parseModule(text);
  module.runPasses(pipeline, options);
  return module.toString();
}

test("passes keep a function's wrapper and kill those of its instructions", () => {
  using context = new llvm.Context();
  const module = context.parseModule(REDUNDANT);
  const fn = module.functions.require("f");
  const sum = fn.instructions.at(0)!;
  module.runPasses("mem2reg, instcombine");
  expect(module.functions.get("f")).toBe(fn);
  expect(fn.toString()).toContain("ret i32 %a");
  expect(() => sum.name).toThrow(/erased when passes ran/);
});

test("a function's passes leave the other functions alone", () => {
  using context = new llvm.Context();
  const module = context.parseModule(REDUNDANT);
  const before = module.functions.require("g").toString();
  module.functions.require("f").runPasses("instcombine", { verifyEach: true });
  expect(module.functions.require("f").toString()).toContain("ret i32 %a");
  expect(module.functions.require("g").toString()).toBe(before);
  expect(() => module.functions.require("f").runPasses("globaldce")).toThrow(/function pass 'globaldce'/);
  expect(() => module.functions.require("f").runPasses("dce),function(dce")).toThrow(llvm.PipelineError);
});

test.each([
  ["instcombine,nonsense", /unknown function pass 'nonsense'/],
  ["nonsense", /'nonsense'/],
  ["default<O9>", /O9/],
  ["function(dce", /parentheses/],
  ["", /names no pass/],
  ["instcombine,licm", /loop-mssa\(licm\)/],
  ["loop(licm)", /loop-mssa\(licm\)/],
  ["codegenprepare", /profile-summary/],
  ["dead-mi-elimination", /machine code/],
  ["trigger-crash-module", /would crash/],
])("the pipeline %j is refused before anything runs", (pipeline, message) => {
  using context = new llvm.Context();
  const module = context.parseModule(REDUNDANT);
  const [before, sum] = [module.toString(), module.functions.require("f").instructions.at(0)!];
  expect(() => module.runPasses(pipeline)).toThrow(message);
  expect([module.toString(), sum.name]).toEqual([before, "sum"]);
});

test.each(["licm", "instcombine,loop-mssa(licm)", "require<profile-summary>,function(codegenprepare)", "lto<O3>"])(
  "the pipeline %j runs",
  (pipeline) => expect(optimized(LOOP, pipeline)).toContain("@scale"),
);

test("invalid IR, a declaration and a wrong option are refused", () => {
  using context = new llvm.Context();
  const module = context.createModule();
  const fn = module.functions.add("f", llvm.FunctionType.get(context.types.void));
  expect(() => fn.runPasses("dce")).toThrow(/only declared/);
  expect(() => module.runPasses("dce", { unroll: true } as never)).toThrow(/no option "unroll"/);
  expect(() => module.runPasses("dce", { target: "wasm32" })).toThrow(llvm.TargetError);
  fn.blocks.add("entry");
  expect(() => module.runPasses("dce")).toThrow(llvm.VerifyError);
});

test("a module with no target is optimized with the host's layout, and keeps it", () => {
  const text = optimized(
    `define ptr @f(ptr %p) { %q = getelementptr {i32, i64}, ptr %p, i32 0, i32 1  ret ptr %q }`,
    "default<O2>",
  );
  expect(text).toContain("ptr %p, i64 8");
  expect(text).toContain(new llvm.TargetMachine().dataLayout.toString());
});

test("the target's CPU decides the width of vectors", () => {
  expect(optimized(LOOP, "default<O2>", { target: X86 })).toContain("<4 x float>");
  const target = new llvm.TargetMachine({ triple: X86, cpu: "haswell" });
  expect(optimized(LOOP, "default<O2>", { target })).toContain("<8 x float>");
});

test("the pass builder's options reach the pipeline", () => {
  const count = (options: llvm.PassOptions) =>
    optimized(LOOP, "default<O2>", { target: ARM64, ...options }).split("fmul <4 x float>").length - 1;
  expect(count({ loopInterleaving: false, loopUnrolling: false })).toBe(1);
  expect(count({})).toBeGreaterThan(1);
  const twins = LOOP + LOOP.replace("@scale", "@twin");
  expect(optimized(twins, "default<O2>", { mergeFunctions: true })).toMatch(/call void @(scale|twin)/);
  const wrong = () => optimized(LOOP, "gvn", { aliasAnalysis: "nonsense" });
  expect(wrong).toThrow(library().version.major < 20 ? /needs LLVM 20/ : /nonsense/);
});

test("a function's own CPU that LLVM cannot use is refused", () => {
  const text = `define void @f() "target-cpu"="i386" { ret void }`;
  expect(() => optimized(text, "default<O2>", { target: X86 })).toThrow(/"target-cpu" \(i386\).*@f/);
});

test("a fatal error in a pass costs its context, and no other", () => {
  using context = new llvm.Context();
  const module = context.parseModule(REDUNDANT);
  expect(() => module.runPasses("function-import")).toThrow(llvm.FatalError);
  expect([context.isAlive, module.isAlive]).toEqual([false, false]);
  expect(optimized(REDUNDANT, "instcombine")).toContain("ret i32 %a");
});

test("a warning reaches the handler after the passes have run", () => {
  using context = new llvm.Context();
  const forced = `label %done, !llvm.loop !0\n`;
  const module = context.parseModule(
    `${LOOP.replace("label %done\n", forced)} !0 = distinct !{!0, !1} !1 = !{!"llvm.loop.unroll.enable"}`,
  );
  const heard: llvm.Diagnostic[] = [];
  context.diagnosticHandler = (diagnostic) => heard.push(diagnostic);
  module.runPasses("transform-warning");
  expect(heard).toEqual([{ severity: "warning", message: expect.stringContaining("loop not unrolled") }]);
});

test("remarks and command-line options hold for the process, and bad options do not end it", () => {
  const { stdout, stderr, status } = runScript(`
    import * as llvm from "@llvm-ts/llvm-core";
    for (const option of ["-pass-remarks=(", "-no-such-option", "-force-vector-width=wide", "-help", "file.ll"]) {
      try { llvm.setCommandLineOptions([option]); } catch (error) { console.log(error.code); }
    }
    llvm.setCommandLineOptions(["-force-vector-width=16"]);
    llvm.enableRemarks();
    const context = new llvm.Context();
    context.diagnosticHandler = ({ severity, message }) => /vectorized loop/.test(message) && console.log(severity, message);
    context.parseModule(${JSON.stringify(LOOP)}).runPasses("default<O2>");`);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^(option\n){5}remark .*vectorization width: 16/);
});

test("a function's pipeline may verify, and leaves the other functions as they were", () => {
  using context = new llvm.Context();
  const module = context.parseModule(`
    define i32 @f(i32 %a) { %b = add i32 %a, 0  ret i32 %b }
    define i32 @g(i32 %a) alwaysinline optsize "key"="value" { %b = add i32 %a, 0  ret i32 %b }`);
  const [f, g] = module.functions;
  const before = g!.toString();
  f!.runPasses("instcombine,verify");
  expect([f!.instructions.length, g!.toString()]).toEqual([1, before]);
});
