import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import * as sbx from "../../src/index.js";
import * as tx from "../../src/transform/index.js";
import { open } from "../support.js";
import { done, expectSameBehaviour, many, refused, tangle } from "./programs.js";

const DIAMOND = `
define i32 @f(i1 %c, i32 %a) {
entry: br i1 %c, label %left, label %join
left: %x = add i32 %a, 1
  br label %join
join: %p = phi i32 [%x, %left], [%a, %entry]
  ret i32 %p
}`;

test("splitting every edge, and merging what can be merged, keeps generated programs' results", () => {
  let merged = 0;
  expectSameBehaviour(many(16, tangle), (fn) => {
    for (const block of fn.blocks) for (const to of new Set(block.successors)) done(tx.splitEdge(block, to));
    for (const block of fn.blocks) {
      const sources = block.predecessors.toArray();
      if (sources.length > 2) done(tx.splitPredecessors(block, sources.slice(1)));
    }
    for (const block of fn.blocks) merged += Number(tx.mergeBlocks(block).ok);
    done(tx.eraseDead(fn));
  });
  expect(merged).toBeGreaterThan(50);
});

test("an SSAUpdater promotes variables to registers with no more phis than mem2reg", () => {
  const source = many(16, tangle);
  let phis = 0;
  const promote = (fn: sbx.Function): void => {
    for (const slot of fn.instructions.filter((inst) => inst instanceof sbx.AllocaInst)) {
      const updater = new tx.SSAUpdater(slot.allocatedType, slot.name);
      const accesses = fn.instructions.filter((inst) => slot.users.includes(inst));
      for (const inst of accesses) if (inst instanceof sbx.StoreInst) updater.define(inst.parent, inst.value);
      const loads = accesses.flatMap((inst, index) => {
        if (inst instanceof sbx.StoreInst) return [];
        const store = accesses
          .slice(0, index)
          .findLast((each) => each.opcode === "store" && each.parent === inst.parent);
        return [[inst, sbx.Builder.before(inst).freeze(store?.operands.get(0) ?? updater.valueAtStart(inst.parent))]];
      });
      for (const [load, value] of loads) load!.replaceAllUsesWith(value!);
      for (const inst of [...accesses, slot]) inst.erase();
    }
    done(tx.eraseDead(fn));
    phis += fn.instructions.filter((inst) => inst.opcode === "phi").length;
  };
  expectSameBehaviour(source, promote, "simplifycfg");
  const { sandbox, module } = open(source);
  sandbox.runPasses("simplifycfg,mem2reg");
  // Irreducible cycles may keep a few that are not needed.
  expect(phis).toBeLessThanOrEqual(1.05 * module.toString().match(/ = phi /g)!.length);
  expect(phis).toBeGreaterThan(50);
});

test("an SSAUpdater rewrites a use, and builds its phis again after a revert", () => {
  const { sandbox, types, block, inst, arg, first, int } = open(DIAMOND);
  const updater = new tx.SSAUpdater(types.i32, "v");
  expect(() => updater.define(block("left"), arg("c"))).toThrow(/of type i32/);
  updater.define(block("entry"), int(5));
  updater.define(block("left"), inst("x"));
  for (let round = 0; round < 2; round++) {
    using _ = sandbox.checkpoint();
    updater.rewrite(inst("p").uses.at(0)!);
    expect(updater.phis).toEqual([first(sbx.ReturnInst).value]);
    expect(updater.phis[0]!.incomingValueFor(block("left"))).toBe(inst("x"));
    expect(updater.valueAtStart(block("left")).llvm).toBe(int(5));
    expect(updater.valueAtStart(block("entry"))).toBeInstanceOf(sbx.PoisonValue);
  }
});

test("an edge to a landing pad is split by giving each edge a pad", () => {
  const { block, commit } = open(`
    declare void @g()
    declare i32 @personality(...)
    define void @f() personality ptr @personality {
    one: invoke void @g() to label %two unwind label %pad
    two: invoke void @g() to label %end unwind label %pad
    pad: %which = phi i32 [1, %one], [2, %two]
      %e = landingpad { ptr, i32 } cleanup
      resume { ptr, i32 } %e
    end: ret void
    }`);
  const text = commit(() => done(tx.splitEdge(block("one"), block("pad"))));
  expect(text.match(/landingpad/g)).toHaveLength(2);
  expect(text).toMatch(/%e = phi \{ ptr, i32 \} \[ %e.in, %pad.split \]/);
});

test("what cannot be done is refused, and misuse throws", () => {
  const { sandbox, block } = open(`
    define void @f(ptr %to) {
    entry: indirectbr ptr %to, [label %next]
    next: ret void
    }`);
  expect(() => tx.mergeBlocks(block("next"))).toThrow(/needs an open checkpoint/);
  expect(refused(sandbox, () => tx.splitEdge(block("entry"), block("next")))).toMatch(/indirectbr/);
  expect(refused(sandbox, () => tx.cloneBlocks([block("entry")]))).toMatch(/indirectbr/);
  expect(refused(sandbox, () => tx.mergeBlocks(block("next")))).toMatch(/does more than jump/);
  using _ = sandbox.checkpoint();
  expect(() => tx.splitEdge(block("next"), block("entry"))).toThrow(/no edge/);
  expect(() => tx.cloneBlocks([])).toThrow(llvm.UsageError);
  expect(() => tx.eraseDead(block("next") as never)).toThrow(llvm.UsageError);
});

test("blocks are cloned into another function through a map", () => {
  const { sandbox, fn, arg, inst, int, commit } = open(DIAMOND);
  const text = commit(() => {
    const into = sandbox.functions.add("g", fn.functionType);
    expect(() => tx.cloneBlocks(fn.blocks, { into })).toThrow(/belongs to the function/);
    expect(into.isDeclaration).toBe(true);
    const given = new Map<sbx.Value, sbx.Operand>([
      [arg("c"), into.params.get(0)],
      [arg("a"), int(7)],
    ]);
    const { map, blocks } = done(tx.cloneBlocks(fn.blocks, { into, map: given }));
    expect((map.get(inst("x")) as sbx.Instruction).parent).toBe(blocks[1]);
    expect(given.size).toBe(2);
  });
  expect(text).toContain("%p.copy = phi i32 [ %x.copy, %left.copy ], [ 7, %entry.copy ]");
});

test("eraseDead follows operands, and in a function also finds cycles and unreachable blocks", () => {
  const { fn, inst, commit } = open(`
    define void @f(i32 %a, i1 %c, ptr %p) {
    entry: %x = add i32 %a, 1
      %y = mul i32 %x, %x
      %kept = load volatile i32, ptr %p
      br label %loop
    loop: %i = phi i32 [0, %entry], [%next, %loop], [%lost, %nowhere]
      %next = add i32 %i, 1
      br i1 %c, label %loop, label %end
    nowhere: %lost = add i32 %lost, 1
      br label %loop
    end: ret void
    }`);
  commit(() => {
    expect(tx.eraseDead([inst("y"), inst("kept"), inst("next")])).toEqual({ ok: true, erased: 2 });
    expect(tx.eraseDead(fn)).toEqual({ ok: true, erased: 4 });
  });
  expect(fn.instructions.map((each) => each.opcode)).toEqual(["load", "br", "br", "ret"]);
});

test("applyBest applies the lowest score, with the objects that its attempt made", () => {
  const { sandbox, module, before, inst, int } = open(DIAMOND);
  const made = new Map<number, sbx.Value>();
  const attempt = (amount: number) => {
    made.set(amount, (inst("x").rhs = sbx.Builder.before(inst("x")).freeze(int(amount))));
    return amount < 0 ? undefined : Math.abs(amount - 4);
  };
  expect(tx.applyBest(sandbox, [9, 3], attempt, { baseline: 1 }).best).toBeUndefined();
  expect(() => tx.applyBest(sandbox, [9, NaN], (score) => (attempt(1), score))).toThrow(/must be a number/);
  expect([module.toString(), sandbox.tracker.depth]).toEqual([before, 0]);
  expect(tx.applyBest(sandbox, [9, -1, 3, 5], attempt)).toEqual({
    best: { alternative: 3, index: 2, score: 1 },
    scores: [5, undefined, 1, 1],
  });
  expect(inst("x").rhs).toBe(made.get(3));
  expect(module.toString()).toContain("freeze i32 3");
});
