// Writes loops as IR, and runs them before and after the pipeline.
import * as llvm from "@llvm-ts/llvm-core";
import { expect } from "vitest";
import { type LoopResult, optimizeModule, type PipelineOptions } from "../src/index.js";

/** The text of a loop in which `%NAME` counts from 0 to `count`. Its body may end in any block, and sets `%PHI.next`. */
export function loop(name: string, count: string, body: string, carried: Record<string, string> = {}, hints = "") {
  const phis = Object.entries(carried).map(([phi, start]) => {
    const [type, value] = start.split(" ");
    return `%${phi} = phi ${type} [${value}, %${name}.before], [%${phi}.next, %${name}.latch]`;
  });
  return `br label %${name}.before
    ${name}.before: br label %${name}.head
    ${name}.head:
      %${name} = phi i64 [0, %${name}.before], [%${name}.next, %${name}.latch]
      ${phis.join("\n")}
      ${body}
      br label %${name}.latch
    ${name}.latch:
      %${name}.next = add nuw nsw i64 %${name}, 1
      %${name}.more = icmp slt i64 %${name}.next, ${count}
      br i1 %${name}.more, label %${name}.head, label %${name}.done${hints && `, !llvm.loop ${hints}`}
    ${name}.done:`;
}

export const load = (name: string, type: string, base: string, index: string) =>
  `%${name}.at = getelementptr inbounds ${type}, ptr ${base}, i64 ${index}
   %${name} = load ${type}, ptr %${name}.at\n`;

let stores = 0;
export const store = (value: string, type: string, base: string, index: string) =>
  `%store${++stores} = getelementptr inbounds ${type}, ptr ${base}, i64 ${index}
   store ${type} ${value}, ptr %store${stores}\n`;

/** A function `@f` of three arrays and two counts, which gives an i32. `!0` is a loop ID with the given hints. */
export function kernel(body: string, { result = "0", hints = [] as string[], attributes = "", more = "" } = {}) {
  const nodes = hints.map((hint) => hint.replace(/^([\w.]+)/, '!{!"llvm.loop.$1"') + "}");
  return `define i32 @f(ptr %a, ptr %b, ptr %c, i64 %n, i64 %m) mustprogress ${attributes} {
      ${body}
      ret i32 ${result}
    }
    ${more}
    !0 = distinct !{${["!0", ...nodes].join(", ")}}`;
}

/** Optimizes for a fixed target, so that what is chosen does not depend on the computer. */
export function optimize(ir: string, options: PipelineOptions = {}, triple = "x86_64-linux-gnu", cpu = "haswell") {
  using context = new llvm.Context();
  context.diagnosticHandler = () => {};
  const module = context.parseModule(ir.replace("mustprogress", `mustprogress "target-cpu"="${cpu}"`));
  module.target = new llvm.TargetMachine({ triple, cpu });
  const loops = loopsOf(optimizeModule(module, options));
  module.verify();
  return { loops, text: module.toString() };
}

function loopsOf(results: ReturnType<typeof optimizeModule>) {
  return results.flatMap(({ seeds }) => seeds.filter((seed): seed is LoopResult => seed.kind === "loop"));
}

const LENGTH = 6000;

/** Expects the same results and memory with our loops as without, for many counts and overlaps. Gives the loops. */
export function expectSame(ir: string, Elements: Int32ArrayConstructor | Float32ArrayConstructor = Int32Array) {
  using context = new llvm.Context();
  using jit = new llvm.JIT();
  context.diagnosticHandler = () => {};
  const module = context.parseModule(ir);
  const before = jit.addModule(module, { isolated: true }).getFunction("f");
  const loops = loopsOf(optimizeModule(module, { own: true }));
  const after = jit.addModule(module, { isolated: true }).getFunction("f");
  const fresh = new Elements(3 * LENGTH).map((_, index) => (Math.imul(index * index, 0x9e3779b1) >> 25) + 9);

  for (const gap of [LENGTH - 100, 0, 1, -1, 3, -6, 8, -17]) {
    for (const [n, m] of [
      [1, 1],
      [3, 9],
      [8, 2],
      [13, 5],
      [32, 1],
      [47, 16],
      [70, 33],
    ] as const) {
      const run = (fn: typeof before) => {
        const memory = fresh.slice();
        const [a, b, c] = [0, 1, 2].map((index) => memory.subarray(100 + index * gap));
        return { result: fn(a!, b!, c!, BigInt(n), BigInt(m)), memory: Buffer.from(memory.buffer) };
      };
      const [expected, actual] = [run(before), run(after)];
      expect([actual.result, actual.memory.equals(expected.memory)], `gap ${gap}, n ${n}, m ${m}`).toEqual([
        expected.result,
        true,
      ]);
    }
  }
  return loops;
}
