// The scheduler, with the JIT as the judge of what it may move.
import * as llvm from "@llvm-ts/llvm-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Scheduler } from "../src/analysis/index.js";
import * as sbx from "../src/index.js";
import { open } from "./support.js";

const order = (fn: sbx.Function) => fn.instructions.map((inst) => inst.name || inst.opcode).join(" ");

const copies = (attribute: string) => `define void @f(ptr ${attribute} %to, ptr %from) {
  %to1 = getelementptr i32, ptr %to, i64 1
  %from1 = getelementptr i32, ptr %from, i64 1
  %a = load i32, ptr %from
  store i32 %a, ptr %to
  %b = load i32, ptr %from1
  store i32 %b, ptr %to1
  ret void
}`;

test("members sink to the last, what needs them follows, and a revert undoes it", () => {
  const { sandbox, fn, inst } = open(copies("noalias"));
  const before = order(fn);
  expect(new Scheduler().check([inst("b"), inst("a")])).toEqual({ ok: true, last: inst("b") });
  const checkpoint = sandbox.checkpoint();
  expect(new Scheduler().schedule([inst("b"), inst("a")]).ok).toBe(true);
  expect(order(fn)).toBe("to1 from1 a b store store ret");
  checkpoint.revert();
  expect(order(fn)).toBe(before);
});

test("a failure names the dependency and moves nothing", () => {
  const { sandbox, inst, first } = open(copies(""));
  using _ = sandbox.checkpoint();
  const result = new Scheduler().schedule([inst("a"), inst("b")]);
  expect(result).toMatchObject({
    reason: "dependency",
    kind: "read-after-write",
    message: expect.stringMatching(/load SB\d+ has to stay behind the store/),
  });
  expect(!result.ok && result.from === first(sbx.StoreInst) && result.to === inst("b")).toBe(true);
  expect(sandbox.tracker.size).toBe(0);
});

test("each other reason has its name", () => {
  const { sandbox, fn, inst } = open(`define void @f(ptr %p, i32 %x) {
    entry: %a = load i32, ptr %p  %b = add i32 %x, 1  %c = add i32 %b, 2  %d = add i32 %x, 3  %e = load i32, ptr %p  br label %next
    next: %m = phi i32 [%a, %entry]  %n = phi i32 [%b, %entry]  %o = phi i32 [%c, %entry]  %z = add i32 %m, 1  ret void
  }`);
  using _ = sandbox.checkpoint();
  const scheduler = new Scheduler({ window: 3 });
  const reason = (names: string) => {
    const result = scheduler.schedule(names.split(" ").map((name) => inst(name)));
    return result.ok || result.reason;
  };
  expect(["a z", "a a", "m z", "b c", "a e", "m o", "m n"].map(reason)).toEqual([
    "different-blocks",
    "duplicate",
    "pinned",
    "dependency",
    "too-far",
    true,
    "overlap",
  ]);
  expect(order(fn)).toContain("n m o z");
  expect(() => scheduler.schedule([])).toThrow(/at least one/);
});

test("random bundles stay together, and the block computes the same on overlapping pointers", () => {
  const line = fc.record({ kind: fc.constantFrom("load", "load", "store", "sub", "mul"), a: fc.nat(), b: fc.nat() });
  const program = fc.tuple(
    fc.array(line, { minLength: 20, maxLength: 30 }),
    fc.array(fc.uniqueArray(fc.nat(19), { minLength: 2, maxLength: 3 }), { minLength: 8, maxLength: 8 }),
  );
  const samples = fc.sample(program, { seed: 2, numRuns: 120 });
  const pointers = ["p", "q", "own"].flatMap((base) =>
    [0, 1, 2].map((at) => `%${base}${at} = getelementptr i32, ptr %${base}, i64 ${at}`),
  );
  const functions = samples.map(([lines], number) => {
    const values = ["7"];
    const body = lines.map(({ kind, a, b }, at) => {
      const [pointer, left, right] = [
        pointers[a % 9]!.split(" ")[0],
        values[a % values.length],
        values.at(-1 - (b % Math.min(values.length, 3))),
      ];
      if (kind === "store") return `store i32 ${right}, ptr ${pointer}`;
      values.push(`%v${at}`);
      return kind === "load" ? `%v${at} = load i32, ptr ${pointer}` : `%v${at} = ${kind} i32 ${left}, ${right}`;
    });
    const results = values.map(
      (value, at) => `%out${at} = getelementptr i32, ptr %out, i64 ${at}  store i32 ${value}, ptr %out${at}`,
    );
    return `define void @f${number}(ptr %p, ptr %q, ptr noalias %own, ptr %out) { ${[...pointers, ...body, ...results].join("\n")}  ret void }`;
  });
  const { sandbox, module, commit } = open(functions.join("\n"));
  using jit = new llvm.JIT();
  const before = jit.addModule(module, { isolated: true });
  let formed = 0;
  commit(() => {
    for (const [number, [, bundles]] of samples.entries()) {
      const instructions = sandbox.functions.require(`f${number}`).instructions.toArray().slice(pointers.length);
      const scheduler = new Scheduler();
      const kept = bundles
        .map((bundle) => bundle.map((at) => instructions[at]!))
        .filter((bundle) => scheduler.schedule(bundle).ok);
      for (const bundle of kept) expect(bundle.filter((member) => !bundle.includes(member.next!))).toHaveLength(1);
      formed += kept.length;
    }
  });
  expect(formed).toBeGreaterThan(200);
  const after = jit.addModule(module, { isolated: true });
  for (const number of samples.keys()) {
    for (const shift of [0, 1, 3]) {
      const [expected, actual] = [before, after].map((unit) => {
        const memory = Int32Array.from({ length: 48 }, (_, at) => at * 37 + 11);
        unit.getFunction(`f${number}`)(memory, memory.subarray(shift), memory.subarray(8), memory.subarray(12));
        return memory;
      });
      expect(actual).toEqual(expected);
    }
  }
});
