import { expect, test } from "vitest";
import { runScript } from "../../../../test/support/index.js";

const START = `
import * as llvm from "@llvm-ts/llvm-core";
function start(callback) {
  const context = new llvm.Context();
  const jit = new llvm.JIT();
  jit.define("js", (x) => callback(x, jit));
  jit.addModule(context.parseModule("declare i32 @js(i32) define i32 @f(i32 %x) { %r = call i32 @js(i32 %x) ret i32 %r }"));
  context.dispose();
  return jit.getFunction("f");
}`;

test("a function keeps its JIT alive, and a JIT that nothing reaches is collected", () => {
  const script = `${START}
    const kept = start((x) => x + 1);
    let dropped;
    start((x, jit) => ((dropped = new WeakRef(jit)), x))(0);
    for (let round = 0; round < 5; round++) {
      await new Promise((resolve) => setTimeout(resolve, 1));
      gc();
    }
    console.log(kept(1), dropped.deref());`;
  expect(runScript(script, { nodeFlags: ["--expose-gc"] })).toMatchObject({ status: 0, stdout: "2 undefined\n" });
});

test("each worker has a JIT of its own, and one that ends or is terminated harms no other", () => {
  const script = `${START}
    import { once } from "node:events";
    import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
    if (isMainThread) {
      const f = start((x) => x);
      const workers = [1, 2, 3].map((workerData) => new Worker(new URL(import.meta.url), { workerData }));
      const results = await Promise.all(workers.map((worker) => once(worker, "message")));
      await Promise.all(workers.map((worker) => worker.terminate()));
      console.log(results.join(), f(4), start((x) => -x)(5));
    } else {
      const f = start((x) => x * 10);
      parentPort.postMessage(f(workerData));
      while (workerData === 2) f(0);
      while (workerData === 3) start((x) => x)(0);
    }`;
  expect(runScript(script)).toMatchObject({ status: 0, stdout: "10,20,30 4 -5\n" });
});
