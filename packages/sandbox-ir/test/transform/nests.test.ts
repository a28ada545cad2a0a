import { expect, test } from "vitest";
import { loopInfo, scalarEvolution } from "../../src/analysis/index.js";
import type * as sbx from "../../src/index.js";
import * as tx from "../../src/transform/index.js";
import { open } from "../support.js";
import { nest } from "./nests.js";
import { done, expectSameBehaviour, many, refused, SCALE } from "./programs.js";

test.each(["unrollAndJam", "interchangeLoops"])(
  "%s keeps the results of generated nests, or refuses",
  (name) => {
    const outcomes = { plain: 0, versioned: 0, refused: 0 };
    const transform = (fn: sbx.Function): void => {
      const [loop, seed] = [loopInfo(fn).loops[0]!, Number(fn.name.slice(1))];
      const options = { checks: seed % 4 > 0 };
      const outcome =
        name === "unrollAndJam" ? tx.unrollAndJam(loop, 2 + (seed % 3), options) : tx.interchangeLoops(loop, options);
      outcomes[!outcome.ok ? "refused" : outcome.fallbacks.length > 0 ? "versioned" : "plain"]++;
      expect(loop.children.length).toBe(1);
    };
    expectSameBehaviour(many(name === "unrollAndJam" ? 16 : 60, nest), transform, "debugify");
    expect(Math.min(...Object.values(outcomes)), JSON.stringify(outcomes)).toBeGreaterThan(1);
  },
  60_000 * SCALE,
);

/** `grid[i + 1][j + shift] = grid[i][j] + 1`, for a grid of 8 by 8 in rows of 16. */
const stencil = (shift: number) => `
define i32 @f(ptr %grid, i32 %a, i32 %b) {
entry: br label %outer
outer: %i = phi i64 [0, %entry], [%i.next, %after]
  %row = getelementptr inbounds [16 x i32], ptr %grid, i64 %i
  br label %inner
inner: %j = phi i64 [1, %outer], [%j.next, %inner]
  %from = getelementptr inbounds i32, ptr %row, i64 %j
  %x = load i32, ptr %from
  %y = add i32 %x, 1
  %to = getelementptr inbounds i32, ptr %from, i64 ${16 + shift}
  store i32 %y, ptr %to
  %j.next = add nuw nsw i64 %j, 1
  %j.more = icmp ult i64 %j.next, 9
  br i1 %j.more, label %inner, label %after, !llvm.loop !0
after: %i.next = add nuw nsw i64 %i, 1
  %i.more = icmp ult i64 %i.next, 8
  br i1 %i.more, label %outer, label %end
end: ret i32 %y
}
!0 = distinct !{!0, !{!"llvm.loop.parallel_accesses", !1}, !{!"llvm.loop.mustprogress"}}
!1 = distinct !{}`;

test("a dependence that would be turned round is refused, with both of its accesses", () => {
  const { sandbox, fn, inst } = open(stencil(-1));
  const loop = loopInfo(fn).loops[0]!;
  expect(refused(sandbox, () => tx.unrollAndJam(loop, 2))).toMatch(/turn a dependence round/);
  expect(refused(sandbox, () => tx.unrollAndJam(loop.children[0]!, 2))).toMatch(/exactly one loop/);
  using _ = sandbox.checkpoint();
  expect((tx.interchangeLoops(loop) as tx.Failure).instructions).toEqual([inst("to").next, inst("x")]);
});

test("jamming puts all the bodies in one inner loop", () => {
  expectSameBehaviour(stencil(1), (fn) => {
    const loop = loopInfo(fn).loops[0]!;
    expect(done(tx.unrollAndJam(loop, 4)).remainder).toBeUndefined();
    expect([...tx.loopHints(loop.children[0]!).keys()]).toEqual(["llvm.loop.mustprogress"]);
    expect(
      loop.children.map((inner) => inner.header.instructions.filter((inst) => inst.opcode === "store").length),
    ).toEqual([4]);
  });
});

test("after an interchange the inner loop steps through the rows", () => {
  expectSameBehaviour(stencil(1), (fn) => {
    const loop = loopInfo(fn).loops[0]!;
    done(tx.interchangeLoops(loop));
    const load = fn.instructions.find((inst) => inst.opcode === "load")!;
    const strides = [loop, ...loop.children].map(
      (each) => scalarEvolution(fn).stride(load.operands.get(0), each)?.constant,
    );
    expect([...tx.loopHints(loop).keys()]).toEqual(["llvm.loop.mustprogress"]);
    expect(strides).toEqual([4n, 64n]);
  });
});
