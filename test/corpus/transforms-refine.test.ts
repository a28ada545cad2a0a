// Running compiled code cannot show that a transform has let in poison or undefined behaviour. The interpreter can.
import { compare } from "@llvm-ts/compare";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { type Loop, loopInfo } from "@llvm-ts/sandbox-ir/analysis";
import * as tx from "@llvm-ts/sandbox-ir/transform";
import { expect, test } from "vitest";
import { counted, nest } from "../../packages/sandbox-ir/test/transform/nests.js";
import { many, tangle } from "../../packages/sandbox-ir/test/transform/programs.js";

const inputs = [0, 1, 2, 5, 6, 11].map((a) => [
  Int32Array.from({ length: 1024 }, (_, index) => index * 2654435 + a),
  a,
  (5 * a + 3) % 13,
]);

const flagged = (name: string, seed: number): string =>
  tangle(name, seed).replaceAll("getelementptr", "getelementptr inbounds");

test.each<[string, typeof nest, (loop: Loop) => { ok: boolean }]>([
  ["unrollLoop", counted, (loop) => tx.unrollLoop(loop, 3)],
  ["unrollLoop of a nest", nest, (loop) => tx.unrollLoop(loop, 2)],
  ["peelLoop", counted, (loop) => tx.peelLoop(loop, 2)],
  ["ifConvert", flagged, (loop) => (loop.blocks.length > 1 ? tx.ifConvert(loop) : { ok: false })],
  ["unrollAndJam", nest, (loop) => tx.unrollAndJam(loop, 3, { checks: true })],
  ["interchangeLoops", nest, (loop) => tx.interchangeLoops(loop, { checks: true })],
])("%s refines generated loops", (_, generate, transform) => {
  using context = new llvm.Context();
  const module = context.parseModule(many(40, generate));
  module.runPasses("mem2reg");
  using sandbox = new sbx.Sandbox(module);
  let compared = 0;
  for (const fn of sandbox.functions) {
    const [loop] = loopInfo(fn).loops;
    using checkpoint = sandbox.checkpoint();
    if (!loop || !transform(loop).ok) continue;
    expect(compare(checkpoint, { inputs }), fn.name).toMatchObject({ verdict: "same" });
    compared++;
  }
  expect(compared).toBeGreaterThan(1);
});
