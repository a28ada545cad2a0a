import { expect, test } from "vitest";
import { type Loop, loopInfo } from "../../src/analysis/index.js";
import * as sbx from "../../src/index.js";
import * as tx from "../../src/transform/index.js";
import { open } from "../support.js";
import { done, expectSameBehaviour, many, refused, tangle } from "./programs.js";

function expectSimplified(loop: Loop): void {
  expect(loop.preheader).toBeDefined();
  expect(loop.header.predecessors.length).toBe(2);
  for (const exit of loop.exitBlocks) expect(exit.predecessors.every((from) => loop.contains(from))).toBe(true);
  for (const { user, index } of loop.blocks
    .flatMap((block) => [...block.instructions])
    .flatMap((inst) => [...inst.uses]))
    expect(
      loop.contains(user instanceof sbx.PHINode ? user.incomingBlocks.get(index) : (user as sbx.Instruction)),
    ).toBe(true);
  loop.children.forEach(expectSimplified);
}

const isOdd = (builder: sbx.Builder) =>
  builder.trunc(builder.block.parent.params.get(1), builder.block.context.types.i1);

const TRANSFORMS: Record<string, (loop: Loop) => Loop[]> = {
  simplifyLoop: (loop) => (done(tx.simplifyLoop(loop)), [loop]),
  versionLoop: (loop) => [done(tx.versionLoop(loop, isOdd)).slow, loop],
};

test.each(Object.keys(TRANSFORMS))("%s keeps the results of tangled loops, and leaves them simplified", (name) => {
  let count = 0;
  expectSameBehaviour(many(30, tangle), (fn) => {
    for (const loop of loopInfo(fn).loops) {
      TRANSFORMS[name]!(loop).forEach(expectSimplified);
      count++;
    }
  });
  expect(count).toBeGreaterThan(20);
});

const HINTED = `
define void @f(ptr %p, i32 %n, i1 %c) {
entry: br label %loop
loop: %i = phi i32 [0, %entry], [%next, %loop], [%next, %more]
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store i32 %i, ptr %p, !alias.scope !4, !noalias !6
  %next = add i32 %i, 1
  br i1 %c, label %loop, label %more, !llvm.loop !0
more: %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %end, !llvm.loop !0
end: ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
!2 = distinct !{!2}
!3 = distinct !{!3, !2}
!4 = !{!3}
!5 = distinct !{!5, !2}
!6 = !{!5}`;

test("a copy of a loop has its own ID with the same hints, and its own scopes for those that the loop declares", () => {
  const { sandbox, fn, first } = open(HINTED);
  const loop = loopInfo(fn).loops[0]!;
  const store = first(sbx.StoreInst);
  sandbox.transaction(() => {
    const { slow, map } = done(tx.versionLoop(loop, isOdd));
    const copy = map.get(store) as sbx.StoreInst;
    expect(copy.metadata.get("alias.scope")).not.toBe(store.metadata.get("alias.scope"));
    expect(copy.metadata.get("noalias")).toBe(store.metadata.get("noalias"));
    expect((copy.previous!.operands.get(0) as sbx.MetadataAsValue).content).toBe(copy.metadata.get("alias.scope"));
    expect(new Set(fn.instructions.map((inst) => inst.metadata.get("llvm.loop"))).size).toBe(3);
    tx.setLoopHints(loop, { "llvm.loop.isvectorized": 1, "llvm.loop.mustprogress": undefined, mine: true });
    expect(Object.fromEntries(tx.loopHints(loop))).toEqual({ "llvm.loop.isvectorized": 1, mine: true });
    expect(Object.fromEntries(tx.loopHints(slow))).toEqual({ "llvm.loop.mustprogress": [] });
    return true;
  });
});

test("a loop that must not be copied is refused, with the call at fault", () => {
  const { sandbox, fn, first } = open(
    `declare void @barrier() convergent\n${HINTED.replace("store i32", "call void @barrier()\nstore i32")}`,
  );
  const loop = loopInfo(fn).loops[0]!;
  expect(refused(sandbox, () => tx.versionLoop(loop, isOdd))).toMatch(/convergent/);
  using checkpoint = sandbox.checkpoint();
  expect((tx.versionLoop(loop, isOdd) as tx.Failure).instructions).toEqual([first(sbx.StoreInst).previous]);
  expect(() => tx.versionLoop(loop, () => fn)).toThrow(/must be an i1/);
  expect(checkpoint.created).toEqual([]);
});
