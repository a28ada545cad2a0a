import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import * as sbx from "../../src/index.js";
import * as tx from "../../src/transform/index.js";
import { open } from "../support.js";
import { done, expectSameBehaviour, many, refused, tangle } from "./programs.js";

const callsIn = (fn: sbx.Function) =>
  fn.instructions
    .filter((inst) => inst instanceof sbx.CallBase)
    .filter((call) => call.calledFunction?.isDeclaration === false);

/** Inlines the calls of @f, and gives its accepted text. */
function inlined(source: string): string {
  const { sandbox, module } = open(source);
  const fn = sandbox.functions.require("f");
  sandbox.transaction(() => callsIn(fn).every((call) => done(tx.inlineCall(call)).ok));
  module.verify();
  return fn.llvm!.toString();
}

const CALLERS = [
  tangle("g", 1000),
  tangle("h", 1001, ["g"]),
  many(3, (name, seed) => tangle(name, seed, ["g", "h"])),
].join("\n");

test.each(["mem2reg", "debugify"])("inlining to the bottom keeps results, after %s", (passes) => {
  let count = 0;
  const inlineAll = (fn: sbx.Function): void => {
    const calls = callsIn(fn);
    for (const call of calls) calls.push(...done(tx.inlineCall(call)).calls);
    expect(callsIn(fn)).toEqual([]);
    count += calls.length;
  };
  expectSameBehaviour(CALLERS, inlineAll, passes);
  expect(count).toBeGreaterThan(8);
});

test("a byval is copied, dynamic allocas are given back, and a function is inlined into itself", () => {
  const source = `
    define i32 @bump(ptr byval([2 x i32]) align 16 %pair, i32 %n) {
      %buffer = alloca i32, i32 %n
      %old = load i32, ptr %pair
      store i32 %n, ptr %pair
      store i32 %old, ptr %buffer
      %back = load i32, ptr %buffer
      ret i32 %back
    }
    define i32 @f(ptr %mem, i32 %a, i32 %b) {
    entry: %last = icmp eq i32 %a, 0
      br i1 %last, label %base, label %step
    base: ret i32 %b
    step: %less = sub i32 %a, 1
      %x = call i32 @bump(ptr byval([2 x i32]) %mem, i32 %a)
      %y = call i32 @f(ptr %mem, i32 %less, i32 %x)
      %sum = add i32 %y, %a
      ret i32 %sum
    }`;
  expectSameBehaviour(source, (fn) => callsIn(fn).forEach((call) => done(tx.inlineCall(call))), "verify");
  expect(inlined(source)).toMatch(/entry:\n.*alloca \[2 x i32\], align 16.*stacksave.*llvm.memcpy.*stackrestore/s);
});

test("at an invoke, calls become invokes, pads catch what the caller does, and a resume goes to its handler", () => {
  const text = inlined(`
    @A = external constant i8
    declare i32 @may(i32)
    declare void @never() nounwind
    declare i32 @personality(...)
    define i32 @g() personality ptr @personality {
    entry: call void @never()
      %x = invoke i32 @may(i32 1) to label %fine unwind label %clean
    fine: %y = tail call noundef i32 @may(i32 signext %x)
      ret i32 %y
    clean: %e = landingpad { ptr, i32 } cleanup
      resume { ptr, i32 } %e
    }
    define i32 @f() personality ptr @personality {
    entry: %r = invoke i32 @g() to label %ok unwind label %catch
    ok: %p = phi i32 [%r, %entry]
      ret i32 %p
    catch: %code = phi i32 [7, %entry]
      %caught = landingpad { ptr, i32 } catch ptr @A
      ret i32 %code
    }`);
  expect(text).toContain("  call void @never()");
  expect(text).toMatch(/%y.i = invoke noundef i32 @may\(i32 signext %x.i\)\s+to label %\S+ unwind label %catch\n/);
  expect(text).toMatch(/%e.i = landingpad \{ ptr, i32 \}\s+cleanup\s+catch ptr @A\n {2}br label %catch.body/);
  expect(text).toContain("%code.body = phi i32 [ %code, %catch ], [ 7, %clean.i ]");
  expect(text).toContain("%p = phi i32 [ %y.i,");
  expect(text).not.toContain("resume");
});

test("calls that are inlined into a funclet get its bundle", () => {
  const text = inlined(`
    declare void @may()
    declare i32 @__CxxFrameHandler3(...)
    define void @g() { call void @may()  call void @llvm.assume(i1 true)  ret void }
    define void @f() personality ptr @__CxxFrameHandler3 {
    entry: invoke void @g() to label %ok unwind label %clean
    ok: ret void
    clean: %pad = cleanuppad within none []
      call void @g() ["funclet"(token %pad)]
      cleanupret from %pad unwind to caller
    }`);
  expect(text).toMatch(/invoke void @may\(\)\s+to label \S+ unwind label %clean/);
  expect(text).toContain('call void @may() [ "funclet"(token %pad) ]');
});

test.each([
  ["call", "tail call", /\n {2}%y.i = call/],
  ["tail call", "musttail call", /%y.i = tail call/],
  ["musttail call", "musttail call", /%y.i = musttail call i32 @h\(ptr %p\)\n {2}ret i32 %y.i/],
])("a %s of a function that ends in a %s", (outer, inner, expected) => {
  const source = `
    declare i32 @h(ptr)
    define i32 @g(ptr %p) { %slot = alloca i8  %y = ${inner} i32 @h(ptr %p)  ret i32 %y }
    define i32 @f(ptr %p) { %x = ${outer} i32 @g(ptr %p)  ret i32 %x }`;
  expect(inlined(source)).toMatch(expected);
});

test("noalias holds within each inlined call, and not between two", () => {
  const { sandbox, module } = open(`
    define i32 @f(ptr %a, ptr %b) {
      %x = call i32 @outer(ptr %a, ptr %b)
      %y = call i32 @outer(ptr %b, ptr %a)
      %again = load i32, ptr %a
      %sum = add i32 %x, %y
      ret i32 %sum
    }
    define i32 @outer(ptr %p, ptr %q) { %v = call i32 @inner(ptr %p, ptr %q)  ret i32 %v }
    define i32 @inner(ptr noalias %p, ptr %q) {
      store i32 1, ptr %p
      store i32 2, ptr %q
      %v = load i32, ptr %p
      ret i32 %v
    }`);
  const f = sandbox.functions.require("f");
  sandbox.transaction(() =>
    [sandbox.functions.require("outer"), f].flatMap(callsIn).every((call) => tx.inlineCall(call).ok),
  );
  const scopes = f.instructions
    .filter((inst) => inst.opcode === "store")
    .map((inst) => inst.metadata.get("alias.scope"));
  expect(new Set(scopes).size).toBe(3);
  sandbox.runPasses("function(gvn)");
  expect(module.functions.require("f").toString()).toContain("ret i32 2");
});

test("each inlined call has an inlinedAt of its own, even on one line", () => {
  const { sandbox, module } = open(`
    define i32 @f(i32 %a) { %x = call i32 @g(i32 %a)  %y = call i32 @g(i32 %x)  ret i32 %y }
    define i32 @g(i32 %a) { %twice = add i32 %a, %a  ret i32 %twice }`);
  sandbox.runPasses("debugify");
  const [f, g] = sandbox.functions.toArray();
  const [first, second] = callsIn(f!);
  sandbox.transaction(
    () => ((second!.debugLocation = first!.debugLocation), [first!, second!].every((call) => tx.inlineCall(call).ok)),
  );
  module.verify();
  const [one, two] = f!.instructions.map((inst) => inst.debugLocation!);
  expect([one!.scope, one!.line, one!.inlinedAt!.scope, one!.inlinedAt!.line]).toEqual([
    g!.subprogram,
    4,
    f!.subprogram,
    1,
  ]);
  expect(two!.inlinedAt).not.toBe(one!.inlinedAt);
});

test.each([
  ["declare void @g()", /no body/],
  ["define weak void @g() { ret void }", /linker may replace/],
  ['define void @g() "target-features"="+avx2" { ret void }', /compiled with \+avx2/],
  ["define void @g() strictfp { ret void }", /differ in strictfp/],
  ["define fastcc void @g() { ret void }", /calling convention/],
  ["declare i32 @setjmp() returns_twice\ndefine void @g() { call i32 @setjmp()  ret void }", /returns_twice/],
  ['define void @g() gc "shadow-stack" { %e = alloca swifterror ptr  ret void }', /swifterror/],
])("%s is not inlined", (callee, reason) => {
  const { sandbox, first } = open(`define void @f() { call void @g()  ret void }\n${callee}`);
  expect(refused(sandbox, () => tx.inlineCall(first(sbx.CallInst)))).toMatch(reason);
});

test("the caller's attributes become true of the inlined code", () => {
  const { sandbox, fn, first } = open(`
    define void @f() mustprogress ssp "no-nans-fp-math"="true" "min-legal-vector-width"="0" { call void @g()  ret void }
    define void @g() sspreq null_pointer_is_valid "min-legal-vector-width"="512" { ret void }`);
  using _ = sandbox.checkpoint();
  done(tx.inlineCall(first(sbx.CallInst)));
  expect(fn.attributes.map(String).sort()).toEqual([
    '"min-legal-vector-width"="512"',
    "null_pointer_is_valid",
    "sspreq",
  ]);
});

test.each(["function(mem2reg)", "function(mem2reg),debugify"])(
  "a function's copy computes the same, after %s",
  (passes) => {
    const specialize = (fn: sbx.Function): void => {
      for (const call of callsIn(fn)) {
        const callee = call.calledFunction!;
        const seven = llvm.ConstantInt.get(fn.returnType, 7);
        const whole = done(tx.cloneFunction(callee)).function;
        const part = done(tx.cloneFunction(callee, { map: new Map([[callee.params.get(2), seven]]) })).function;
        expect([whole.linkage, part.params.length, !!part.subprogram]).toEqual(["internal", 2, !!callee.subprogram]);
        call.callee = whole;
        if (call.args.get(2).llvm !== seven) continue;
        call.replaceAllUsesWith(sbx.Builder.before(call).call(part, call.args.toArray().slice(0, 2)));
        call.erase();
      }
    };
    const fixed = "define i32 @f(ptr %m, i32 %a, i32 %b) { %x = call i32 @h(ptr %m, i32 %a, i32 7)  ret i32 %x }";
    expectSameBehaviour(`${CALLERS}\n${fixed}`, specialize, passes);
  },
);

test.each(["x86_64-linux-gnu", "x86_64-apple-macosx", "x86_64-windows-msvc"])(
  "codeSize follows pending edits on %s",
  (triple) => {
    const { sandbox, fn, first, int } = open(
      `target triple = "${triple}"\ndefine private i32 @0() nounwind { ret i32 1000 }`,
    );
    expect(tx.codeSize(fn)).toBe(6); // mov eax, 1000; ret
    using _ = sandbox.checkpoint();
    first(sbx.ReturnInst).operands.set(0, int(0));
    expect(tx.codeSize(fn)).toBe(3); // xor eax, eax; ret
  },
);
