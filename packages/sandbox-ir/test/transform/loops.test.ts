import { expect, test } from "vitest";
import { type Loop, loopInfo } from "../../src/analysis/index.js";
import * as sbx from "../../src/index.js";
import * as tx from "../../src/transform/index.js";
import { open } from "../support.js";
import { counted } from "./nests.js";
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
  peelLoop: (loop) => (done(tx.peelLoop(loop, 2)), [loop]),
  unrollLoop: (loop) => (done(tx.unrollLoop(loop, 3)), [loop]),
  versionLoop: (loop) => [done(tx.versionLoop(loop, isOdd)).slow, loop],
};

test.each(Object.keys(TRANSFORMS))("%s keeps the results of tangled loops, and leaves them simplified", (name) => {
  let count = 0;
  expectSameBehaviour(
    many(8, tangle),
    (fn) => {
      for (const loop of loopInfo(fn).loops) {
        TRANSFORMS[name]!(loop).forEach(expectSimplified);
        count++;
      }
    },
    "function(mem2reg),debugify",
  );
  expect(count).toBeGreaterThan(4);
});

test("counted loops are unrolled with a remainder, without one, and fully", () => {
  const ways = { remainder: 0, none: 0, full: 0 };
  expectSameBehaviour(
    many(30, counted),
    (fn) => {
      const [loop, seed] = [loopInfo(fn).loops[0]!, Number(fn.name.slice(1))];
      if (seed % 3 === 0 && loop.header.phis.get(0).type.isInteger(3))
        return void (ways.full += Number(done(tx.unrollLoop(loop, "full")).ok));
      const { remainder } = done(tx.unrollLoop(loop, [2, 3, 4, 9][seed % 4]!, { remainder: seed % 7 > 0 }));
      [loop, remainder ?? loop].forEach(expectSimplified);
      expect(tx.loopHints(loop).has("llvm.loop.unroll.disable")).toBe(true);
      ways[remainder ? "remainder" : "none"]++;
    },
    "debugify",
  );
  expect(Math.min(...Object.values(ways))).toBeGreaterThan(1);
});

test("an unrolled loop tests once a round, and a loop with no bound is not unrolled fully", () => {
  const source = (end: string) => `
    define void @f(ptr %p, i64 %n) {
    entry: br label %loop
    loop: %i = phi i64 [0, %entry], [%next, %loop]
      store volatile i64 %i, ptr %p
      %next = add i64 %i, 1
      %more = icmp ne i64 %next, ${end}
      br i1 %more, label %loop, label %end
    end: ret void
    }`;
  for (const end of ["%n", "100"]) {
    const { sandbox, fn } = open(source(end));
    const loop = loopInfo(fn).loops[0]!;
    if (end === "%n") expect(refused(sandbox, () => tx.unrollLoop(loop, "full"))).toMatch(/more than|no known bound/);
    using _ = sandbox.checkpoint();
    expect(done(tx.unrollLoop(loop, 4)).remainder === undefined).toBe(end === "100");
    expect(loop.blocks).toEqual([loop.header]);
    expect(fn.toString()).toContain("%next.3 = add i64 %i, 4");
    expect(
      loop.header.instructions.filter((inst) => ["store", "icmp"].includes(inst.opcode)).map((inst) => inst.opcode),
    ).toEqual(["store", "store", "store", "store", "icmp"]);
  }
});

test("if-conversion keeps the results of tangled code", () => {
  const made = { blocks: 0, loops: 0, guarded: 0 };
  expectSameBehaviour(
    many(40, tangle),
    (fn) => {
      for (const loop of loopInfo(fn).loops.filter((each) => each.blocks.length > 2)) {
        if (!tx.ifConvert(loop).ok) continue;
        expect(loop.blocks.length).toBeLessThanOrEqual(loop.exitingBlocks.length + 1);
        made.loops++;
      }
      for (const block of fn.blocks) {
        const outcome = tx.ifConvert(block);
        made.blocks += Number(outcome.ok);
        made.guarded += outcome.ok ? outcome.guarded.length : 0;
      }
    },
    "function(mem2reg),debugify",
  );
  expect(Math.min(...Object.values(made))).toBeGreaterThan(2);
});

test("if-conversion guards what could trap, and refuses a call", () => {
  const source = `
    declare void @effect()
    define i32 @f(ptr %mem, i32 %a, i32 %b) {
    entry: %some = icmp ne i32 %a, 0
      %p = select i1 %some, ptr %mem, ptr null
      br i1 %some, label %then, label %end
    then: %x = load i32, ptr %p, !noundef !{}
      %y = sdiv i32 %x, %a
      br label %end
    end: %r = phi i32 [%y, %then], [%b, %entry]
      ret i32 %r
    }`;
  expectSameBehaviour(source, (fn) => {
    expect(done(tx.ifConvert(fn.entryBlock!)).guarded.map((inst) => inst.name)).toEqual(["x", "y"]);
    expect(fn.blocks.length).toBe(1);
    expect(fn.toString()).not.toContain("noundef");
  });
  const { sandbox, block } = open(source.replace("%y =", "call void @effect()\n%y ="));
  expect(refused(sandbox, () => tx.ifConvert(block("entry")))).toMatch(/a call with effects/);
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
