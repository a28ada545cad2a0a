// Rules of LLVM's verifier that random edits seldom reach. Each edit is judged by us, then written whatever we said,
// and judged by LLVM.
import * as llvm from "@llvm-ts/llvm-core";
import { describe, expect, test } from "vitest";
import * as sbx from "../src/index.js";
import { faultOf, faultOnceWritten, open } from "./support.js";

const DEBUG_INFO = `
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{})
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = distinct !DISubprogram(name: "f", scope: !1, file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!12})
!11 = !DILocation(line: 1, scope: !10)
!12 = !DILocalVariable(name: "x", arg: 1, scope: !10, type: !4)
!13 = distinct !DIAssignID()
!20 = distinct !DISubprogram(name: "g", scope: !1, file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!21 = !DILocation(line: 2, scope: !20)
!22 = !DILocalVariable(name: "y", arg: 1, scope: !20, type: !4)
!30 = !DISubprogram(name: "h", scope: !1, file: !1, type: !3, spFlags: 0)`;

const DESCRIBED = `
@v = global i32 0
declare !dbg !30 void @h()
define void @f(i32 %x, ptr swiftasync %a, ptr %p, i64 %n) !dbg !10 {
  #dbg_value(i32 %x, !12, !DIExpression(), !11)
  #dbg_value(ptr %a, !12, !DIExpression(DW_OP_LLVM_entry_value, 1), !11)
  %slot = alloca i32, !dbg !11
  store i32 %x, ptr %slot, !dbg !11, !DIAssignID !13
  #dbg_assign(i32 %x, !12, !DIExpression(), !13, ptr %slot, !DIExpression(), !11)
  %wide = zext i32 %x to i64, !dbg !11
  #dbg_declare(ptr %slot, !12, !DIExpression(), !11)
  %real = sitofp i32 %x to float, !dbg !11
  br label %end, !dbg !11
end:
  %phi = phi i32 [ %x, %0 ]
  ret void, !dbg !11
}
define void @g(i32 %y, ptr %q) !dbg !20 {
  #dbg_value(i32 %y, !22, !DIExpression(), !21)
  ret void, !dbg !21
}
${DEBUG_INFO}`;

const THROUGH_CALLS = `
declare ptr @same(ptr returned)
declare ptr @other(ptr)
declare void @llvm.stackprotector(ptr, ptr)
declare i32 @pure() speculatable
declare i32 @impure()
define void @f(ptr %p) {
  %slot = alloca ptr
  %through = call ptr @same(ptr %slot)
  call void @llvm.stackprotector(ptr %p, ptr %through)
  ret void
}
define void @marked(ptr %p) {
  %slot = alloca ptr
  %through = call ptr @other(ptr returned %slot)
  call void @llvm.stackprotector(ptr %p, ptr %through)
  ret void
}
define i32 @g() {
  %callee = getelementptr i8, ptr @pure, i64 0
  %r = call i32 %callee() speculatable
  ret i32 %r
}`;

const MEMORY = `
define i32 @f(ptr %p) {
  %plain = load i32, ptr %p
  %atomic = load atomic i32, ptr %p syncscope("singlethread") acquire, align 4
  switch i32 %plain, label %end [ i32 1, label %end  i32 2, label %end ]
end:
  ret i32 %atomic
}`;

const PROFILED = `
@v = global i32 0
declare void @a()
declare void @b()
!llvm.module.flags = !{!0}
!0 = !{i32 5, !"CG Profile", !{!{ptr @a, ptr @b, i64 1}}}`;

type Scene = ReturnType<typeof sceneOf>;

function sceneOf(sandbox: sbx.Sandbox) {
  const fn = (name: string) => sandbox.functions.require(name);
  const at = (name: string, index: number): any => [...fn(name).instructions].at(index)!;
  const { context } = sandbox.module;
  /** The same functions in another module, and so in another compile unit. */
  const foreign = () => context.parseModule(DESCRIBED).functions.require("f").subprogram!;
  const rewrite = (inst: sbx.Instruction, change: object) =>
    (inst.debugRecords = [{ ...inst.debugRecords[0]!, ...change }]);
  const di = () => context.createModule("nodes").debugInfo();
  return { sandbox, context, fn, at, foreign, rewrite, di, variable: () => sandbox.globals.require("v") };
}

const CASES: Record<string, [string, (scene: Scene) => unknown]> = {
  "a returned argument that is no longer an alloca": [
    THROUGH_CALLS,
    ({ fn, at }) => at("f", 1).operands.set(0, fn("f").params.get(0)),
  ],
  "a callee that no longer returns its argument": [
    THROUGH_CALLS,
    ({ fn }) => fn("same").params.get(0).attributes.delete("returned"),
  ],
  "a call that no longer returns its argument": [
    THROUGH_CALLS,
    ({ at }) => at("marked", 1).argAttributes(0).delete("returned"),
  ],
  "a speculatable call whose computed callee is another": [
    THROUGH_CALLS,
    ({ fn, at }) => at("g", 0).operands.set(0, fn("impure")),
  ],
  "a speculatable call whose computed callee has changed": [
    THROUGH_CALLS,
    ({ fn }) => fn("pure").attributes.delete("speculatable"),
  ],
  "a scope on a load that is not atomic": [MEMORY, ({ at }) => (at("f", 0).syncScope = "singlethread")],
  "a scoped load that stops being atomic": [MEMORY, ({ at }) => (at("f", 1).ordering = "notatomic")],
  "a case that is there twice": [
    MEMORY,
    ({ at, context }) => at("f", 2).addCase(llvm.ConstantInt.get(context.types.i32, 1), at("f", 3).parent),
  ],
  "a variable in a profile of calls": [PROFILED, ({ fn, variable }) => fn("a").replaceAllUsesWith(variable())],
  "a function's debug info on a variable": [
    DESCRIBED,
    ({ fn, variable }) => variable().metadata.set("dbg", fn("h").metadata.get("dbg")!),
  ],
  "a function described by a file": [DESCRIBED, ({ fn, di }) => fn("h").metadata.set("dbg", di().file("b.c"))],
  "a subprogram of a unit that is not listed": [
    DESCRIBED,
    ({ fn, at, foreign }) => {
      at("g", 0).debugLocation = undefined;
      fn("g").metadata.set("dbg", foreign());
    },
  ],
  "a location inlined from a unit that is not listed": [
    DESCRIBED,
    ({ at, foreign }) => (at("g", 0).debugLocation = llvm.DILocation.at(foreign(), 1, 1, at("g", 0).debugLocation)),
  ],
  "a location inlined from a declaration": [
    DESCRIBED,
    ({ fn, at }) =>
      (at("g", 0).debugLocation = llvm.DILocation.at(
        fn("h").metadata.get("dbg") as any,
        1,
        1,
        at("g", 0).debugLocation,
      )),
  ],
  "an assignment copied to another function": [
    DESCRIBED,
    ({ fn, at }) => {
      const map = new Map([0, 1].map((index) => [at("f", 1).operands.get(index), fn("g").params.get(index)]));
      sbx.Builder.before(at("g", 0)).clone(at("f", 1), { map }).debugLocation = undefined;
    },
  ],
  "an entry value of an argument that is no longer swiftasync": [
    DESCRIBED,
    ({ fn }) => fn("f").params.get(1).attributes.delete("swiftasync"),
  ],
  "an entry value of another argument": [
    DESCRIBED,
    ({ fn }) => fn("f").params.get(1).replaceAllUsesWith(fn("f").params.get(2)),
  ],
};

const RECORD_CASES: Record<string, (scene: Scene) => unknown> = {
  "a record ahead of a phi": ({ at }) => (at("f", -2).debugRecords = at("f", 0).debugRecords),
  "a record of another function's variable": ({ at, rewrite }) =>
    rewrite(at("f", 0), { variable: at("g", 0).debugRecords[0].variable }),
  "a record with another function's variable and location": ({ at, rewrite }) => {
    const { variable, location } = at("g", 0).debugRecords[0];
    rewrite(at("f", 0), { variable, location });
  },
  "a record of another function's value": ({ fn, at, rewrite }) =>
    rewrite(at("f", 0), { values: [fn("g").params.get(0)] }),
  "a fragment outside its variable": ({ at, rewrite, di }) =>
    rewrite(at("f", 0), { expression: di().expression(["DW_OP_LLVM_fragment", 16, 32]) }),
  "a fragment that is all of its variable": ({ at, rewrite, di }) =>
    rewrite(at("f", 0), { expression: di().expression(["DW_OP_LLVM_fragment", 0, 32]) }),
  "an entry value of a plain argument": ({ at, rewrite }) =>
    rewrite(at("f", 0), { expression: at("f", 0).debugRecords[1].expression }),
  "a declared address that is a float": ({ at }) =>
    (at("f", 4).debugRecords = [{ ...at("f", 3).debugRecords[0], values: [at("f", 3)] }]),
  "a record inlined from a unit that is not listed": ({ at, foreign, rewrite }) => {
    const variable: any = [...foreign().retainedNodes][0];
    rewrite(at("g", 0), { variable, location: llvm.DILocation.at(variable.scope, 1, 1, at("g", 0).debugLocation) });
  },
  "the record of an assignment in another function": ({ fn, at, rewrite }) => {
    const { id, addressExpression } = at("f", 2).debugRecords[0];
    rewrite(at("g", 0), { kind: "assign", id, addressExpression, address: fn("g").params.get(1) });
  },
};

/** These throw from the edit itself. */
const REFUSED_AT_ONCE = [
  "a scope on a load that is not atomic",
  "a case that is there twice",
  "a function's debug info on a variable",
  "a function described by a file",
  "a record ahead of a phi",
  "a record of another function's variable",
  "a record with another function's variable and location",
  "a record of another function's value",
];

function check(name: string, sandbox: sbx.Sandbox, edit: (scene: Scene) => unknown): void {
  const checkpoint = sandbox.checkpoint();
  if (REFUSED_AT_ONCE.includes(name)) return expect(() => edit(sceneOf(sandbox))).toThrow(llvm.UsageError);
  edit(sceneOf(sandbox));
  const ours = faultOf(() => sandbox.tracker.verify());
  const theirs = faultOnceWritten(sandbox, checkpoint);
  expect(ours !== undefined, ours ?? theirs).toBe(theirs !== undefined);
}

function openValid(text: string): sbx.Sandbox {
  const { module, sandbox } = open(text);
  module.verify();
  return sandbox;
}

describe("an accept gives LLVM's verdict on", () => {
  test.for(Object.entries(CASES))("%s", ([name, [text, edit]]) => check(name, openValid(text), edit));
  test.for(Object.entries(RECORD_CASES))("%s", ([name, edit], { skip }) => {
    const sandbox = openValid(DESCRIBED);
    skip(!sandbox.canReadDebugRecords);
    check(name, sandbox, edit);
  });
});
