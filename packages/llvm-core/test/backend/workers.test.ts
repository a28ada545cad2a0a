// A context per worker thread: one that ends, or is terminated, harms no other.
import { expect, test } from "vitest";
import { runScript } from "../../../../test/support/index.js";
import { LOOP } from "./samples.js";

/** Each round optimizes, hears remarks, compiles, and survives a fatal error. */
const PRELUDE = `
  import { once } from "node:events";
  import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
  import * as llvm from "@llvm-ts/llvm-core";

  function round() {
    const context = new llvm.Context();
    let remarks = 0;
    context.diagnosticHandler = () => remarks++;
    const module = context.parseModule(${JSON.stringify(LOOP)});
    module.runPasses("default<O2>");
    const assembly = module.emitAssembly();
    let code;
    try { new llvm.TargetMachine({ triple: "x86_64-linux", codeModel: "tiny" }); } catch (error) { code = error.code; }
    return JSON.stringify([assembly, remarks > 0, code]);
  }
  const start = (rounds) => new Worker(new URL(import.meta.url), { workerData: rounds });
  if (!isMainThread) for (let count = 0; count < workerData; count++) parentPort.postMessage(round());`;

test("workers that load LLVM at once, and end without disposing, all get the same code", () => {
  const { stdout, stderr, status } = runScript(`${PRELUDE}
    if (isMainThread) {
      const results = new Set();
      for (let wave = 0; wave < 2; wave++) {
        const workers = [3, 3, 3].map(start);
        await Promise.all(workers.map((worker) => once(worker.on("message", (text) => results.add(text)), "exit")));
      }
      console.log(results.size, results.has(round()), JSON.parse(round())[2]);
    }`);
  expect([status, stderr, stdout]).toEqual([0, "", "1 true target\n"]);
});

test("terminating workers in the middle of their work harms neither a worker nor the main thread", () => {
  const { stdout, stderr, status } = runScript(`${PRELUDE}
    if (isMainThread) {
      llvm.enableRemarks();
      const results = new Set([round()]);
      const survivor = start(Infinity).on("message", (text) => results.add(text));
      for (let delay = 0; delay < 6; delay++) {
        const victim = start(Infinity);
        await once(victim, "message");
        await new Promise((resolve) => setTimeout(resolve, delay));
        await victim.terminate();
        results.add(round());
      }
      await once(survivor, "message");
      await survivor.terminate();
      console.log(results.size, JSON.parse(round())[1]);
    }`);
  expect([status, stderr, stdout]).toEqual([0, "", "1 true\n"]);
});
