import { expect, test } from "vitest";
import { runScript } from "../../../test/support/index.js";

/** A malformed layout is fatal when it goes straight to the C API. */
const fail = `sys.LLVMCreateTargetData("e-p:0");`;
const imports = `import * as llvm from "@llvm-ts/llvm-core"; import * as sys from "@llvm-ts/llvm-sys"; import { writeSync } from "node:fs";`;

test("the fatal error handler hears why LLVM gives up", () => {
  const { status, stdout } = runScript(`${imports}
    llvm.enablePrettyStackTrace();
    llvm.setFatalErrorHandler((reason) => writeSync(1, "heard: " + reason));${fail}`);
  expect(stdout).toMatch(/^heard: .*(size|specification)/i);
  expect(status).not.toBe(0);
});

test("without one, LLVM reports the error itself", () => {
  const { stdout, stderr } = runScript(`${imports}
    llvm.setFatalErrorHandler(() => writeSync(1, "heard"));
    llvm.setFatalErrorHandler(undefined);${fail}`);
  expect([stdout, stderr.slice(0, 10)]).toEqual(["", "LLVM ERROR"]);
});
