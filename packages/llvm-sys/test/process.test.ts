// What the package does to a whole process: importing, a second copy, and worker threads.
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { built, runScript } from "../../../test/support/index.js";

test("importing loads neither koffi nor a libLLVM", () => {
  const { stdout } = runScript(`
    import { library, LLVMOpcode } from "@llvm-ts/llvm-sys";
    const loaded = () => ["koffi", "libLLVM"].map((name) =>
      process.report.getReport().sharedObjects.some((path) => path.includes(name)));
    console.log(LLVMOpcode.LLVMAdd, ...loaded());
    library();
    console.log(...loaded());`);
  expect(stdout).toBe("8 false false\ntrue true\n");
});

test("two copies of the package work in one thread", () => {
  const url = pathToFileURL(built("packages/llvm-sys/dist/index.js")).href;
  const { stdout, stderr } = runScript(`
    import { cpSync, symlinkSync } from "node:fs";
    cpSync(new URL(".", "${url}"), "copy/dist", { recursive: true });
    symlinkSync(new URL("../node_modules", "${url}"), "copy/node_modules", "junction");
    for (const sys of [await import("${url}"), await import("./copy/dist/index.js")]) {
      const options = {};
      sys.LLVMInitializeMCJITCompilerOptions(options, 24);
      sys.registerCallback("LLVMDiagnosticHandler", () => {}).dispose();
      console.log(options.CodeModel === sys.LLVMCodeModel.LLVMCodeModelJITDefault);
    }`);
  expect({ stdout, stderr }).toEqual({ stdout: "true\ntrue\n", stderr: "" });
});

test("the process lock lets in one thread at a time, and nests", () => {
  const { stdout, stderr } = runScript(`
    import { once } from "node:events";
    import { isMainThread, Worker, workerData } from "node:worker_threads";
    import { withProcessLock } from "@llvm-ts/llvm-sys";
    if (isMainThread) {
      const counter = new Int32Array(new SharedArrayBuffer(8));
      await Promise.all([1, 2, 3].map(() => once(new Worker(new URL(import.meta.url), { workerData: counter }), "exit")));
      console.log(counter[0]);
    } else {
      for (let i = 0; i < 50; i++) withProcessLock(() => {
        const seen = withProcessLock(() => workerData[0]);
        Atomics.wait(workerData, 1, 0, 2);
        workerData[0] = seen + 1;
      });
    }`);
  expect({ stdout, stderr }).toEqual({ stdout: "150\n", stderr: "" });
});

test("terminating a worker that holds the process lock releases it", () => {
  const { stdout } = runScript(
    `
    import { once } from "node:events";
    import { isMainThread, parentPort, Worker } from "node:worker_threads";
    import { withProcessLock } from "@llvm-ts/llvm-sys";
    if (isMainThread) {
      const worker = new Worker(new URL(import.meta.url));
      await once(worker, "message");
      void worker.terminate();
      console.log(withProcessLock(() => "acquired"));
    } else {
      withProcessLock(() => {
        parentPort.postMessage("locked");
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      });
    }`,
    { timeout: 30_000 },
  );
  expect(stdout).toBe("acquired\n");
});
