// Ten faults of LLVM 22's C++ SandboxIR, none of which this sandbox has.
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { pointerDistance } from "../src/analysis/index.js";
import * as sbx from "../src/index.js";
import { open } from "./support.js";

const DEBUGGED = `define i32 @f(i32 %a, i32 %b) !dbg !3 {
entry:
  %sum = add i32 %a, %b, !dbg !6
    #dbg_value(i32 %sum, !5, !DIExpression(), !6)
  %square = mul i32 %sum, %sum, !dbg !6
  %less = sub i32 %square, %sum, !dbg !6
  ret i32 %less, !dbg !6
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocalVariable(name: "sum", scope: !3)
!6 = !DILocation(line: 2, scope: !3)`;

/** Makes an edit and reverts it. Then it forces the function to be written, so that a wrong shadow would show. */
function afterRevert(source: string, edit: (opened: ReturnType<typeof open>) => void) {
  const opened = open(source);
  const { sandbox, fn, module, before } = opened;
  const dump = fn.dump();
  sandbox.transaction(() => {
    edit(opened);
    expect(fn.dump()).not.toBe(dump);
    return false;
  });
  expect(fn.dump()).toBe(dump);
  sandbox.transaction(() => (sbx.Builder.before(fn.entryBlock!.terminator!).freeze(opened.int(0)).erase(), true));
  expect(module.toString()).toBe(before);
  return opened;
}

test("reverting a replacement leaves debug values on the original, and accepting one moves them", () => {
  const { commit, inst, arg } = afterRevert(DEBUGGED, ({ inst, arg }) => inst("sum").replaceAllUsesWith(arg("a")));
  expect(commit(() => inst("sum").replaceAllUsesWith(arg("b")))).toContain("#dbg_value(i32 %b,");
});

test("reverting an erase leaves a debug value after its definition, and so does accepting a swap", () => {
  const { commit, inst } = afterRevert(DEBUGGED, ({ inst, arg }) => {
    inst("sum").replaceUsesWithIf(arg("a"), () => true);
    inst("sum").erase();
  });
  const text = commit(() => {
    const sum = inst("sum");
    sum.replaceAllUsesWith(sbx.Builder.before(sum).add(sum.rhs, sum.lhs, { name: "swapped" }));
    sum.erase();
  });
  expect(text).toMatch(/%swapped = add i32 %b, %a, !dbg !\d+\n +#dbg_value\(i32 %swapped,/);
});

test("revert restores the order of use lists, in the shadow and in LLVM", () => {
  const { sandbox, inst, arg } = open(DEBUGGED);
  const sum = inst("sum");
  const order = () => [sum, sum.llvm!].map((value) => value.uses.map((use) => `${use.user.name} ${use.index}`));
  const before = order();
  sandbox.transaction(() => {
    inst("square").lhs = arg("a");
    inst("square").lhs = sum;
    expect(order()).not.toEqual(before);
    sum.replaceAllUsesWith(arg("b"));
    return false;
  });
  expect(order()).toEqual(before);
});

test("reverting all fast-math flags keeps the one that was there", () => {
  const source = "define float @f(float %x) { %y = fadd nnan float %x, %x  ret float %y }";
  const { inst } = afterRevert(source, ({ inst }) => (inst("y").fastMath = "fast"));
  expect(inst("y").fastMath).toEqual(["nnan"]);
});

test("reverting a change of callee restores the function type", () => {
  const source = "declare void @one(i32) declare void @many(...) define void @f() { call void @one(i32 1)  ret void }";
  const { sandbox, first } = afterRevert(source, ({ sandbox, first }) => {
    first(sbx.CallInst).callee = sandbox.functions.require("many");
    expect(first(sbx.CallInst).functionType.isVarArg).toBe(true);
  });
  expect(first(sbx.CallInst).functionType).toBe(sandbox.functions.require("one").functionType);
});

test("an atomicrmw's operation is tracked", () => {
  const source = "define void @f(ptr %p) { %old = atomicrmw add ptr %p, i32 1 monotonic  ret void }";
  const { first } = afterRevert(source, ({ first }) => (first(sbx.AtomicRMWInst).operation = "xor"));
  expect(first(sbx.AtomicRMWInst).operation).toBe("add");
});

test("setting an invoke's normal destination leaves its arguments alone", () => {
  const { commit, first, block } = open(`declare void @g(i32, i32)
    define void @f() personality ptr @g {
      invoke void @g(i32 1, i32 2) to label %one unwind label %pad
    one: ret void
    two: ret void
    pad: landingpad i8 cleanup  ret void
    }`);
  expect(commit(() => (first(sbx.InvokeInst).normalDest = block("two")))).toMatch(/@g\(i32 1, i32 2\)\s+to label %two/);
});

test("region metadata does not survive a revert", () => {
  const { inst } = afterRevert(DEBUGGED, ({ inst, context }) => {
    inst("sum").metadata.set("sandboxvec", llvm.MDNode.get(context, ["sandboxregion"]));
  });
  expect([...inst("sum").metadata.keys()]).toEqual(["dbg"]);
});

test("a UID never comes back, after an erase or a revert", () => {
  const { sandbox, fn, inst, arg } = open(DEBUGGED);
  const uids = fn.instructions.map(({ uid }) => uid);
  for (let round = 0; round < 6; round++) {
    sandbox.transaction(() => {
      const made = sbx.Builder.before(inst("sum")).freeze(arg("a"));
      uids.push(made.uid);
      made.erase();
      return round % 2 === 0;
    });
  }
  expect(new Set(uids).size).toBe(uids.length);
});

test("the distance between pointers with different bases is unknown", () => {
  const { arg, inst } = open("define void @f(ptr %p, ptr %q) { %r = getelementptr i8, ptr %p, i64 4  ret void }");
  expect(pointerDistance(arg("p"), arg("q"))).toBeUndefined();
  expect(Number(pointerDistance(arg("p"), inst("r")))).toBe(4);
});
