import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import * as sbx from "../../src/index.js";
import * as tx from "../../src/transform/index.js";
import { open } from "../support.js";
import { done, many, tangle } from "./programs.js";

const SOURCE = `
@one = global [2 x i32] zeroinitializer
@two = global [2 x i32] zeroinitializer
define i32 @f(i32 %a, i32 %b) nounwind {
entry: %x = add nsw i32 %a, 1
  %c = icmp slt i32 %x, %b
  br i1 %c, label %then, label %end
then: %y = load i32, ptr getelementptr (i8, ptr @one, i64 4), align 4, !range !0, !alias.scope !3, !noalias !4
  %z = call i32 @f(i32 noundef %y, i32 %b)
  br label %end
end: %p = phi i32 [%x, %entry], [%z, %then]
  ret i32 %p
}
!0 = !{i32 0, i32 9}
!1 = distinct !{!1, !5}
!2 = distinct !{!2, !5}
!3 = !{!1}
!4 = !{!2}
!5 = distinct !{!5}`;

const hashOf = (source: string) => open(source).fn.structuralHash();

test("names and debug info leave the hash as it is, in any context", () => {
  const hash = hashOf(SOURCE);
  expect(
    hashOf(
      SOURCE.replace(/%(\w+)/g, "%my.$1")
        .replace(/^(\w+):/gm, "my.$1:")
        .replaceAll("@f", "@g"),
    ),
  ).toBe(hash);
  const { sandbox, fn } = open(SOURCE);
  sandbox.runPasses("debugify");
  expect(fn.structuralHash()).toBe(hash);
});

test("each other difference changes it", () => {
  // prettier-ignore
  const changes = [
    ["", ""], ["nsw", "nuw"], ["%a, 1", "%a, 2"], ["%a, 1", "%b, 1"], ["slt", "sle"], ["%x, %b", "%b, %x"], ["ptr @one", "ptr @two"],
    ["i64 4", "i64 0"], ["(i8,", "inbounds (i8,"], ["align 4", "align 2"], ["i32 9", "i32 8"], ["!noalias !4", "!noalias !3"],
    ["noundef", ""], ["nounwind", ""], ["%then, label %end", "%end, label %then"], ["= call", "= tail call"],
  ];
  expect(new Set(changes.map(([from, to]) => hashOf(SOURCE.replace(from!, to!)))).size).toBe(changes.length);
});

test("the hash follows edits and reverts, and is that of the text that they make", () => {
  const { sandbox, module } = open(many(10, tangle) + SOURCE);
  sandbox.runPasses("mem2reg");
  const functions = sandbox.functions.toArray();
  const hashes = (): bigint[] => functions.map((fn) => fn.structuralHash());
  const before = hashes();
  const checkpoint = sandbox.checkpoint();
  sandbox.globals.require("one").name = "renamed";
  for (const fn of functions) {
    for (const inst of fn.instructions)
      if (inst instanceof sbx.BinaryOperator && inst.opcode === "add") inst.nuw = true;
    for (const call of fn.instructions.filter((inst) => inst instanceof sbx.CallInst)) done(tx.inlineCall(call));
    done(tx.splitEdge(fn.entryBlock!, fn.entryBlock!.successors.get(0)));
  }
  const after = hashes();
  expect(new Set([...before, ...after]).size).toBe(2 * functions.length);
  const patch = checkpoint.stash();
  expect(hashes()).toEqual(before);
  sandbox.apply(patch);
  const again = open(module.toString()).sandbox;
  expect(functions.map((fn) => again.functions.require(fn.name).structuralHash())).toEqual(after);
});

test("a path names the same value in another sandbox, whatever is pending", () => {
  const source = `${SOURCE}\n@0 = global i8 0\n@"a/b%2F" = global i8 0`;
  const [ours, theirs] = [open(source), open(source)];
  const all = ({ sandbox, fn }: typeof ours) => [
    fn,
    ...sandbox.globals,
    ...fn.params,
    ...fn.blocks,
    ...fn.instructions,
  ];
  const [values, paths] = [all(theirs), all(ours).map(tx.pathOf)];
  expect(tx.pathOf(ours.inst("z"))).toBe("@f/1/1");
  using _ = theirs.sandbox.checkpoint();
  theirs.fn.name = "g";
  const { block } = done(tx.splitEdge(theirs.block("entry"), theirs.block("then")));
  expect(paths.every((path, index) => tx.valueAt(theirs.sandbox, path) === values[index])).toBe(true);
  expect(tx.pathOf(block.terminator!)).toBe("+@g/1/0");
  expect(tx.valueAt(theirs.sandbox, "+@g/1/0")).toBe(block.terminator);
  theirs.block("end").terminator!.erase();
  for (const path of ["@f/2/1", "@f/9", "@one/0", "@h", "@f/99999999999999999999"])
    expect(tx.valueAt(theirs.sandbox, path)).toBeUndefined();
  expect(() => tx.valueAt(theirs.sandbox, "f/1")).toThrow(llvm.UsageError);
  expect(() => tx.pathOf(theirs.inst("x").rhs)).toThrow(llvm.UsageError);
});
