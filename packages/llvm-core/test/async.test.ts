import { describe, expect, test } from "vitest";
import { runScript } from "../../../test/support/index.js";
import * as llvm from "../src/index.js";

const SOURCE = `
%Pair = type { i32, %"in ner" }
%"in ner" = type { i64 }
$twice = comdat any
@table = global [2 x ptr] [ptr @last, ptr @sum]
@0 = private constant %Pair zeroinitializer
@llvm.used = appending global [1 x ptr] [ptr @other], section "llvm.metadata"
@other = alias i32 (i32), ptr @last
declare void @unused(%Pair)
define linkonce_odr hidden i32 @twice(i32 %x) comdat { %a = add i32 %x, 0  %b = add i32 %a, %a  ret i32 %b }
define dso_local i64 @sum(ptr %p, i64 %i) {
  %q = getelementptr %Pair, ptr %p, i64 %i, i32 1, i32 0
  %v = load i64, ptr %q
  %w = mul i64 %v, 1
  ret i64 %w
}
define i32 @last(i32 %x) { %y = call i32 @twice(i32 %x)  ret i32 %y }`;

const UNCOMPILABLE = `define i64 @f() { %r = call i64 @llvm.read_register.i64(metadata !{!"none"})  ret i64 %r }`;

const parse = (source: string) => new llvm.Context().parseModule(source);

/** Instructions that each hang on the one before and end in an address, which LLVM follows by recursion. */
function chain(length: number) {
  const body = Array.from(
    { length },
    (_, i) => `%v${i + 1} = ${i % 2 ? `mul i64 %v${i}, %v${i}` : `add i64 %v${i}, %a`}`,
  );
  return `define i64 @f(i64 %v0, i64 %a, ptr %p) {
    ${body.join("\n")}
    %q = getelementptr i64, ptr %p, i64 %v${length}
    %next = getelementptr i64, ptr %q, i64 1
    %r = load i64, ptr %q
    store i64 1, ptr %p
    store i64 2, ptr %next
    store i64 3, ptr %q
    ret i64 %r
  }`;
}

describe("runPassesAsync", () => {
  test.each(["instsimplify", "default<O2>"])("leaves what runPasses leaves, for %s", async (pipeline) => {
    const [one, other] = [parse(SOURCE), parse(SOURCE)];
    one.runPasses(pipeline);
    await other.runPassesAsync(pipeline);
    expect(other.toString()).toBe(one.toString());
    other.verify();
  });

  test("keeps globals, arguments and struct types, and kills instructions", async () => {
    const module = parse(SOURCE);
    const fn = module.functions.require("sum");
    const [param, inst] = [fn.params.get(0), fn.instructions.get(0)];
    await module.runPassesAsync("instsimplify");
    expect([module.functions.get("sum") === fn, fn.params.get(0) === param, inst.isAlive]).toEqual([true, true, false]);
    const gep = fn.instructions.get(0) as llvm.GetElementPtrInst;
    expect(gep.sourceElementType).toBe(llvm.StructType.byName(module.context, "Pair"));
    expect(fn.users.length).toBe(1);
  });

  test("throws the errors of runPasses, and changes nothing", async () => {
    const module = parse(SOURCE);
    const before = module.toString();
    await expect(module.runPassesAsync("no-such-pass")).rejects.toBeInstanceOf(llvm.PipelineError);
    await expect(module.runPassesAsync("no-such-pass")).rejects.toMatchObject({ pipeline: "no-such-pass" });
    await expect(module.runPassesAsync("dce", { signal: 1 as never })).rejects.toThrow(llvm.UsageError);
    await expect(module.runPassesAsync("dce", { speed: 1 } as never)).rejects.toThrow(/speed/);
    expect(module.toString()).toBe(before);
  });

  test("turns a fatal error into one that costs neither the module nor its context", async () => {
    const module = parse(SOURCE);
    await expect(module.runPassesAsync("function-import")).rejects.toThrow(llvm.FatalError);
    await module.runPassesAsync("default<O1>");
    module.verify();
  });

  test("drops its result if the module is changed or disposed meanwhile", async () => {
    const module = parse(SOURCE);
    const running = module.runPassesAsync("default<O2>");
    module.functions.require("sum").name = "total";
    const edited = module.toString();
    await expect(running).rejects.toMatchObject({ code: "changed-meanwhile" });
    expect(module.toString()).toBe(edited);
    const doomed = module.runPassesAsync("default<O2>");
    module.context.dispose();
    await expect(doomed).rejects.toThrow(llvm.LifetimeError);
  });

  test("can be cancelled before, while it waits for a child, and while it runs", async () => {
    const controller = new AbortController();
    const { signal } = controller;
    const module = parse("define void @f() { br label %l  l: br label %l }");
    const endless = Array.from({ length: 40 }, () => module.runFunctionAsync("f", [], { signal }));
    const before = module.toString();
    const calls = [...endless, module.runPassesAsync("default<O3>", { signal })];
    await Promise.resolve();
    controller.abort("enough");
    calls.push(module.runPassesAsync("dce", { signal }));
    for (const result of await Promise.allSettled(calls)) {
      expect(result).toMatchObject({ status: "rejected", reason: { name: "AbortError", cause: "enough" } });
    }
    expect(module.toString()).toBe(before);
    await module.runPassesAsync("default<O3>");
    expect(module.toString()).toContain("noreturn");
  });

  test("survives a chain of 60,000 instructions, and the next call works", async () => {
    const module = parse(chain(60_000));
    const before = module.toBitcode();
    const error = await module.runPassesAsync("default<O2>").catch((caught: unknown) => caught);
    expect(error).toMatchObject({ name: "ChildProcessError", reason: "crash", signal: "SIGSEGV" });
    expect(Buffer.compare(module.toBitcode(), before)).toBe(0);
    await parse(SOURCE).runPassesAsync("default<O2>");
  });

  test("follows the process's command-line options, and delivers remarks", () => {
    const { stdout, stderr } = runScript(`import * as llvm from "@llvm-ts/llvm-core";
      llvm.enableRemarks();
      const context = new llvm.Context();
      context.diagnosticHandler = ({ message }) => /inlined into/.test(message) && console.log(/not inlined/.test(message) ? "no" : "yes");
      const source = "define i32 @g(i32 %x) { %y = mul i32 %x, %x ret i32 %y } define i32 @f(i32 %x) { %y = call i32 @g(i32 %x) ret i32 %y }";
      await context.parseModule(source).runPassesAsync("inline");
      llvm.setCommandLineOptions(["-inline-threshold=-1000"]);
      await context.parseModule(source).runPassesAsync("inline");`);
    expect([stdout, stderr]).toEqual(["yes\nno\n", ""]);
  });
});

describe("emitObjectAsync", () => {
  test("gives the bytes of emitObject, for any machine", async () => {
    const module = parse(SOURCE);
    const target = new llvm.TargetMachine({ triple: "aarch64-linux-gnu", cpu: "cortex-a72", optLevel: 1 });
    const objects = await Promise.all([module.emitObjectAsync(), module.emitObjectAsync({ target })]);
    expect(objects).toEqual([module.emitObject(), module.emitObject({ target })]);
  });

  test("turns a fatal error into the error of emitObject", async () => {
    await expect(parse(UNCOMPILABLE).emitObjectAsync()).rejects.toThrow(llvm.CodegenError);
  });
});

describe("runFunctionAsync", () => {
  const module = parse(`
    declare void @abort()
    declare i32 @raise(i32)
    define i64 @move(ptr %to, ptr %from, <2 x i64> %v) {
      store i32 7, ptr %to
      %x = load i32, ptr %from
      %wide = zext i32 %x to i64
      %y = extractelement <2 x i64> %v, i32 1
      %sum = add i64 %wide, %y
      ret i64 %sum
    }
    define void @aborts() { call void @abort()  ret void }
    define void @killed() { call i32 @raise(i32 9)  ret void }
    define void @recurses() { %p = alloca i8  store volatile i8 0, ptr %p  call void @recurses()  ret void }
    define void @spins(ptr %p) { br label %l  l: store volatile i8 1, ptr %p  br label %l }`);

  test("takes and gives what the JIT does, and writes typed arrays back with their overlap", async () => {
    const memory = Int32Array.of(1, 2, 3);
    const args = [memory.subarray(1), memory.subarray(1, 2), BigInt64Array.of(0n, 10n)];
    expect([await module.runFunctionAsync("move", args), memory]).toEqual([17n, Int32Array.of(1, 7, 3)]);
    await expect(module.runFunctionAsync("move", [1])).rejects.toThrow(llvm.UsageError);
    await expect(module.runFunctionAsync("absent")).rejects.toThrow(llvm.JITError);
  });

  test.runIf(process.platform === "linux").each([
    ["aborts", "SIGABRT"],
    ["killed", "SIGKILL"],
    ["recurses", "SIGSEGV"],
  ])("reports a function that is %s", async (name, signal) => {
    await expect(module.runFunctionAsync(name)).rejects.toMatchObject({ reason: "crash", signal });
  });

  test("stops at its time limit, and writes nothing back", async () => {
    const memory = new Uint8Array(1);
    await expect(module.runFunctionAsync("spins", [memory], { timeout: 500 })).rejects.toMatchObject({
      reason: "timeout",
    });
    expect(memory[0]).toBe(0);
  });
});
