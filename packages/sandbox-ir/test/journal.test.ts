// What the journal promises beyond single edits: growth in place, failed allocations, and what a revert brings back.
import * as llvm from "@llvm-ts/llvm-core";
import { applyPatch } from "diff";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { dominatorTree } from "../src/analysis/index.js";
import { unifiedDiff } from "../src/checkpoints/unified-diff.js";
import * as sbx from "../src/index.js";
import { assertSame, identities } from "./model/run.js";
import { open } from "./support.js";

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");
const fan = (count: number) => `define i32 @f(i32 %a, i32 %b) {
  entry: switch i32 %a, label %exit [${lines(count, (i) => `i32 ${i}, label %b${i}`)}]
  ${lines(count, (i) => `b${i}: %v${i} = add i32 %a, ${i}  br label %exit`)}
  exit: ret i32 0 }`;

test.each([1, 8, 9, 16, 17, 70])(
  "a phi that grows to %i entries is reverted, stashed and written at each size",
  (size) => {
    const { sandbox, fn, block, types, int, module } = open(fan(size - 1));
    const before = identities(fn);
    const outer = sandbox.checkpoint();
    const phi = sbx.Builder.before(block("exit").terminator!).phi(types.i32, []);
    const blocks = [...block("exit").predecessors];
    blocks.forEach((from, index) => {
      sandbox.transaction(() => (phi.addIncoming(int(-1), from), false));
      expect(phi.operands.length).toBe(index);
      phi.addIncoming(int(index), from);
    });
    const patch = outer.stash();
    assertSame(identities(fn), before, "the stash was not exact");
    sandbox.apply(patch);
    module.verify();
    const written = phi.llvm as llvm.PHINode;
    expect(written.incomingBlocks.map(({ name }) => name)).toEqual(blocks.map(({ name }) => name));
    expect(written.operands.map((value) => Number((value as llvm.ConstantInt).value))).toEqual([...blocks.keys()]);
  },
);

test("a switch that grows keeps the cases of each patch apart", () => {
  const { sandbox, first, block, module } = open(fan(9));
  const inst = first(sbx.SwitchInst);
  const values = (each: sbx.SwitchInst | llvm.SwitchInst) =>
    each.cases.map(({ value }) => Number(value.value)).slice(9);
  sandbox.checkpoint();
  inst.addCase(20, block("b0"));
  const [one, other] = [21, 22].map((value) => {
    const checkpoint = sandbox.checkpoint();
    inst.addCase(value, block("b1"));
    for (const taken of [3, 20, value]) expect(() => inst.addCase(taken, block("b1"))).toThrow(/already has a case/);
    return checkpoint.stash();
  });
  sandbox.transaction(() => (sandbox.apply(other!), expect(values(inst)).toEqual([20, 22]), false));
  sandbox.apply(one!);
  inst.addCase(22, block("b2"));
  sandbox.tracker.current!.accept();
  module.verify();
  expect(values(inst.llvm as llvm.SwitchInst)).toEqual([20, 21, 22]);
});

test("a revert brings back the flow of the checkpoint's start, at every depth", () => {
  const { sandbox, fn, block, inst } = open(fan(2));
  const start = fn.flowRevision;
  const outer = sandbox.checkpoint();
  // Nothing is asked between these two, so what is known after them must not pass for the state between.
  block("b0").splitBefore(inst("v0"));
  const inner = sandbox.checkpoint();
  const tail = block("b1").splitBefore(inst("v1"));
  const deep = fn.flowRevision;
  sandbox.transaction(() => (tail.splitBefore(inst("v1")), expect(fn.flowRevision).not.toBe(deep), false));
  expect(fn.flowRevision).toBe(deep);
  inner.revert();
  expect([start, deep]).not.toContain(fn.flowRevision);
  expect(dominatorTree(fn).children(block("b1"))).toEqual([]);
  outer.revert();
  expect(fn.flowRevision).toBe(start);
});

/** Makes the typed array with this number fail to be allocated. Gives whether that has happened. */
function failAllocation(number: number): { stop(): boolean } {
  let left = number;
  const stops = [Int32Array, Float64Array].map((Real) => {
    const Failing = new Proxy(Real, {
      construct(_, args: [number]) {
        if (typeof args[0] === "number" && left-- === 0) throw new RangeError("Array buffer allocation failed");
        return new Real(...args);
      },
    });
    const install = (Class: unknown) => {
      Reflect.set(globalThis, Real.name, Class);
      Reflect.set(Real.prototype, "constructor", Class);
    };
    install(Failing);
    return () => install(Real);
  });
  const stop = () => (stops.forEach((each) => each()), left < 0);
  onTestFinished(() => void stop());
  return { stop };
}

test("whichever allocation fails, the edit has not happened and the revert is exact", () => {
  const source = `${fan(300)}  define i32 @g(i32 %x) { ${lines(1500, (i) => `%w${i} = mul i32 %x, ${i}`)}  ret i32 %x }`;
  let failures = 0;
  for (let hasFailed = true; hasFailed; failures++) {
    const { sandbox, fn, block, arg, types, module, before: text } = open(source);
    const [a, b, exit] = [arg("a"), arg("b"), block("exit")];
    const before = identities(fn);
    const checkpoint = sandbox.checkpoint();
    const phi = sbx.Builder.before(exit.terminator!).phi(types.i32, []);
    const edits = [
      () => a.replaceAllUsesWith(b),
      ...exit.predecessors.map((from) => () => phi.addIncoming(b, from)),
      ...Array.from({ length: 600 }, () => () => sbx.Builder.before(exit.terminator!).add(a, b)),
      () => sandbox.functions.require("g").deleteBody(),
      () => b.replaceUsesWithIf(a, () => true),
      () => exit.splitBefore(phi.next!),
    ];
    const failure = failAllocation(failures);
    for (const edit of edits) {
      const { size } = sandbox.tracker;
      try {
        edit();
      } catch (error) {
        expect([error instanceof RangeError, sandbox.tracker.size]).toEqual([true, size]);
      }
    }
    hasFailed = failure.stop();
    checkpoint.revert();
    assertSame(identities(fn), before, `the revert was not exact after allocation ${failures} failed`);
    const g = sandbox.functions.require("g");
    expect([g.instructions.length, g.params.get(0).useCount]).toEqual([1501, 1501]);
    expect(module.toString()).toBe(text);
  }
  // How many there are depends on where LLVM has put the values.
  expect(failures).toBeGreaterThan(4);
});

test("a tracked map and a tracked cell follow revert, stash and accept", () => {
  const { sandbox } = open(fan(1));
  const map = new sbx.TrackedMap<string, number | undefined>(sandbox).set("a", 1).set("b", undefined);
  const cell = new sbx.TrackedCell(sandbox, "old");
  const { revision } = sandbox;
  const checkpoint = sandbox.checkpoint();
  expect([map.delete("a"), map.delete("a"), map.has("b")]).toEqual([true, false, true]);
  map.set("c", 3);
  cell.value = "new";
  expect([sandbox.revision, checkpoint.inspectBefore(() => cell.value), cell.value]).toEqual([revision, "old", "new"]);
  const patch = checkpoint.stash();
  expect([[...map.keys()], map.size, cell.value]).toEqual([["a", "b"], 2, "old"]);
  sandbox.apply(patch);
  expect([[...map.set("a", 5).values()], map.size, cell.value]).toEqual([[undefined, 3, 5], 3, "new"]);
  sandbox.transaction(() => (map.clear(), expect(map.size).toBe(0), false));
  expect(map.size).toBe(3);
  expect(() => new sbx.TrackedMap(map as never)).toThrow(llvm.UsageError);
});

test("positions in long lists are right after each edit and revert, in both layers", () => {
  const { sandbox, fn, module, int } = open(
    `define void @f(i32 %a) { ${lines(100, (i) => `%v${i} = add i32 %a, ${i}`)}  ret void }`,
  );
  const real = module.functions.require("f");
  const lists = [fn.instructions, fn.entryBlock!.instructions, real.instructions, real.entryBlock!.instructions];
  const seen = () => lists.map((list) => `${list.length} ${list.get(50).name} ${list.at(-50)!.name}`);
  expect(new Set(seen())).toEqual(new Set(["101 v50 v51"]));
  const checkpoint = sandbox.checkpoint();
  fn.instructions.get(40).erase();
  expect(seen()).toEqual(["100 v51 v51", "100 v51 v51", "101 v50 v51", "101 v50 v51"]);
  const patch = checkpoint.stash();
  expect(new Set(seen())).toEqual(new Set(["101 v50 v51"]));
  sandbox.apply(patch);
  expect(new Set(seen())).toEqual(new Set(["100 v51 v51"]));
  sandbox.dispose();
  llvm.Builder.before(real.instructions.get(70)).add(int(1), int(2));
  expect([real.instructions.length, real.entryBlock!.instructions.at(-50)!.name]).toEqual([101, "v52"]);
});

test("a diff turns the old text into the new one", () => {
  const text = fc.array(fc.nat(25), { maxLength: 60, size: "max" }).map((all) => all.map((n) => `line ${n}\n`));
  const edits = fc.array(
    fc.tuple(
      fc.nat(60),
      fc.nat(3),
      text.map((all) => all.slice(0, 2)),
    ),
    { maxLength: 6 },
  );
  fc.assert(
    fc.property(text, edits, (old, splices) => {
      const now = splices.reduce((all, [at, count, added]) => all.toSpliced(at, count, ...added), old).join("");
      const diff = unifiedDiff("a", "b", old.join(""), now);
      expect(diff === "" ? old.join("") : applyPatch(old.join(""), diff)).toBe(now);
    }),
    { seed: 1, numRuns: 500 },
  );
  const old = lines(20, String);
  expect(unifiedDiff("a", "b", `${old}\n`, `${old.replace("10", "ten")}\n`)).toBe(
    "--- a\n+++ b\n@@ -8,7 +8,7 @@\n 7\n 8\n 9\n-10\n+ten\n 11\n 12\n 13\n",
  );
});
