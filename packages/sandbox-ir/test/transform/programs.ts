// Generated programs, and the check that a transform keeps what they compute.
import * as llvm from "@llvm-ts/llvm-core";
import { expect } from "vitest";
import * as sbx from "../../src/index.js";

/** How many times the usual number of programs to try. */
export const SCALE = Number(process.env.LLVM_TS_TRANSFORM_SCALE ?? 1);

export function random(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const below = (limit: number): number => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % limit;
  };
  return { below, pick: <T>(list: readonly T[]): T => list[below(list.length)]! };
}

/** Any control flow, irreducible too. Each jump backwards burns fuel, so it ends. It may call the functions `callees`. */
export function tangle(name: string, seed: number, callees: readonly string[] = []): string {
  const { below, pick } = random(seed);
  const count = 3 + below(9);
  const lines: string[] = [];
  let next = 0;
  const emit = (text: string): string => (lines.push(`%t${next} = ${text}`), `%t${next++}`);
  const variable = (): string => `%v${below(4)}`;
  const read = (): string => emit(`load i32, ptr ${variable()}`);
  const cell = (): string => emit(`getelementptr i32, ptr %mem, i32 ${emit(`and i32 ${read()}, 15`)}`);
  const test = (): string => emit(`icmp ne i32 ${emit(`and i32 ${read()}, ${1 + below(7)}`)}, 0`);
  const statements = [
    () => emit(`${pick(["add", "sub", "xor", "mul"])} i32 ${read()}, ${read()}`),
    () => emit(`add i32 ${read()}, ${1 + below(99)}`),
    () => emit(`lshr i32 ${read()}, 1`),
    () => emit(`load i32, ptr ${cell()}`),
    () => (lines.push(`store i32 ${read()}, ptr ${cell()}`), read()),
    ...callees.map((callee) => () => emit(`call i32 @${callee}(ptr %mem, i32 ${read()}, i32 ${read()})`)),
  ];
  for (const [slot, value] of Object.entries({ v0: "%a", v1: "%b", v2: "3", v3: "%a", fuel: "23" }))
    lines.push(`%${slot} = alloca i32`, `store i32 ${value}, ptr %${slot}`);
  lines.push("br label %b0");
  for (let block = 0; block < count; block++) {
    const ahead = (): string => `label %b${Math.min(count, block + 1 + below(3))}`;
    lines.push(`b${block}:`);
    for (let left = 1 + below(3); left > 0; left--) lines.push(`store i32 ${pick(statements)()}, ptr ${variable()}`);
    const kind = below(8);
    if (kind < 3) {
      const fuel = emit(`sub i32 ${emit("load i32, ptr %fuel")}, 1`);
      lines.push(`store i32 ${fuel}, ptr %fuel`);
      const again = emit(`and i1 ${emit(`icmp sgt i32 ${fuel}, 0`)}, ${test()}`);
      lines.push(`br i1 ${again}, label %b${Math.max(0, block - below(5))}, ${ahead()}`);
    } else if (kind < 6) lines.push(`br i1 ${test()}, label %b${block + 1}, ${ahead()}`);
    else if (kind < 7) lines.push(`br ${ahead()}`);
    else lines.push(`switch i32 ${emit(`and i32 ${read()}, 3`)}, ${ahead()} [i32 0, ${ahead()} i32 1, ${ahead()}]`);
  }
  lines.push(`b${count}:`);
  const result = [0, 1, 2, 3].reduce(
    (sum, index) => emit(`add i32 ${emit(`mul i32 ${sum}, 31`)}, ${emit(`load i32, ptr %v${index}`)}`),
    "0",
  );
  return `define i32 @${name}(ptr %mem, i32 %a, i32 %b) {\nentry:\n${lines.join("\n")}\nret i32 ${result}\n}`;
}

export function many(count: number, make: (name: string, seed: number) => string): string {
  return Array.from({ length: count * SCALE }, (_, seed) => make(`f${seed}`, seed)).join("\n");
}

const INPUTS = [0, 1, 2, 3, 4, 5, 7, 8, 9, 12].flatMap((a) => [[a, (a * 7 + 3) % 13] as const, [a, a] as const]);

const NOISE = Int32Array.from({ length: 2048 }, (_, index) => Math.imul(index + 1, 0x9e3779b1) >> 7);

/** What each function of the form `i32 (ptr, i32, i32)` returns and leaves in memory, on a range of inputs. */
export function behaviour(module: llvm.Module, names: readonly string[]): Record<string, string[]> {
  using jit = new llvm.JIT({ optLevel: 0 });
  jit.addModule(module);
  const run = (name: string): string[] =>
    INPUTS.map(([a, b]) => {
      const memory = NOISE.slice(a, a + 1024);
      const result = jit.getFunction(name)(memory, a, b);
      return `${String(result)} ${memory.reduce((sum, word) => (Math.imul(sum, 31) + word) | 0)}`;
    });
  return Object.fromEntries(names.map((name) => [name, run(name)]));
}

/** Transforms each function. A revert must be exact, and an accept must verify and compute the same. */
export function expectSameBehaviour(source: string, transform: (fn: sbx.Function) => void, passes = "mem2reg"): void {
  using context = new llvm.Context();
  const module = context.parseModule(source);
  module.runPasses(passes);
  using sandbox = new sbx.Sandbox(module);
  const functions = sandbox.functions.filter((fn) => /^f\d*$/.test(fn.name));
  const names = functions.map((fn) => fn.name);
  const [text, expected] = [sandbox.module.toString(), behaviour(module, names)];
  const checkpoint = sandbox.checkpoint();
  functions.forEach(transform);
  const patch = checkpoint.stash();
  expect(sandbox.module.toString()).toBe(text);
  sandbox.apply(patch);
  module.verify();
  expect(behaviour(module, names)).toEqual(expected);
}

/** The outcome of a transform that must succeed. */
export function done<T extends { ok: boolean }>(outcome: T): T & { ok: true } {
  if (!outcome.ok) throw new Error(`the transform failed: ${(outcome as any).reason}`);
  return outcome as T & { ok: true };
}

/** Gives the reason of a transform that must fail and change nothing. */
export function refused(sandbox: sbx.Sandbox, transform: () => { ok: boolean }): string {
  using checkpoint = sandbox.checkpoint();
  const outcome = transform();
  expect(outcome.ok).toBe(false);
  expect(sandbox.revision).toBe(checkpoint.revision);
  return (outcome as any).reason;
}
