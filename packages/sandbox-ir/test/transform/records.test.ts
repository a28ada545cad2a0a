import * as llvm from "@llvm-ts/llvm-core";
import { describe, expect, test } from "vitest";
import { loopInfo } from "../../src/analysis/index.js";
import * as sbx from "../../src/index.js";
import * as tx from "../../src/transform/index.js";
import { open } from "../support.js";
import { done } from "./programs.js";

/** `debugify` gives each value a variable, named by its number from 1. */
function debugged(source: string) {
  const opened = open(source);
  opened.sandbox.runPasses("debugify");
  return opened;
}

/** Each instruction by its name or opcode, and each record as `variable=value`. */
function story(fn: sbx.Function): string {
  const show = (value: sbx.Value): string => value.name || (value instanceof sbx.ConstantInt ? `${value.value}` : "?");
  const records = (inst: sbx.Instruction): string[] =>
    inst.debugRecords.flatMap((each) =>
      each.kind === "label" ? [] : `${each.variable.name}=${each.values.map(show).join()}`,
    );
  return fn.instructions.map((inst) => [...records(inst), inst.name || inst.opcode].join(" ")).join(" ");
}

function canRead(): boolean {
  using context = new llvm.Context();
  return new sbx.Sandbox(context.createModule("probe")).canReadDebugRecords;
}

describe.runIf(canRead())("debug records", () => {
  test("are copied by inlining, in their order and with the call as their inlinedAt", () => {
    const { fn, first, commit } = debugged(`
      define i32 @f(i32 %a) { %x = add i32 %a, 1  %y = call i32 @g(i32 %x)  ret i32 %y }
      define i32 @g(i32 %b) {
      entry: %m = mul i32 %b, 3
        br label %next
      next: %n = sub i32 %m, %b
        ret i32 %n
      }`);
    commit(() => done(tx.inlineCall(first(sbx.CallInst))));
    expect(story(fn)).toBe("x 1=x m.i 3=m.i br n.i 4=n.i 2=n.i ret");
    expect(first(sbx.ReturnInst).debugRecords.map(({ location }) => location.inlinedAt?.line)).toEqual([2, undefined]);
  });

  test("follow each copy of a loop, and never name one iteration from after the loop", () => {
    const { fn, first, inst, commit } = debugged(`
      define i32 @f(i1 %c) {
      entry: br label %loop
      loop: %i = phi i32 [0, %entry], [%next, %loop]
        %next = add i32 %i, 1
        br i1 %c, label %loop, label %end
      end: ret i32 %next
      }`);
    commit(() => {
      first(sbx.ReturnInst).debugRecords = [
        ...inst("next").debugRecords,
        ...first(sbx.BranchInst).successors.get(0).terminator!.debugRecords,
      ];
      done(tx.peelLoop(loopInfo(fn).loops[0]!, 1));
    });
    expect(story(fn)).toMatch(/^br 1=0 next.peel 2=next.peel br br i 1=i next 2=next br .* 1=\? 2=next.lcssa ret$/);
  });

  test("say that a variable is unknown where if-conversion has made its assignment unconditional", () => {
    const { fn, block, commit } = debugged(`
      define i32 @f(i1 %c, i32 %a) {
      entry: br i1 %c, label %then, label %end
      then: %x = add i32 %a, 1
        br label %end
      end: %r = phi i32 [%x, %then], [%a, %entry]
        ret i32 %r
      }`);
    commit(() => done(tx.ifConvert(block("entry"))));
    expect(story(fn)).toBe("x 1=? r 2=r ret");
  });

  test("are salvaged by eraseDead", () => {
    const { fn, commit } = debugged("define void @f(i32 %a) { %x = add i32 %a, 1  %y = mul i32 %x, 2  ret void }");
    commit(() => done(tx.eraseDead(fn)));
    expect(story(fn)).toBe("1=a 2=a ret");
  });
});
