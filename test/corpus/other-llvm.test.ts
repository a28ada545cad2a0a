// Libraries outside the supported versions, made by linking a false LLVMGetVersion in front of the real libLLVM.
import { join } from "node:path";
import { library } from "@llvm-ts/llvm-sys";
import { expect, test } from "vitest";
import { runScript, runTool, temporaryFolder } from "../support/index.js";

function loadAs(major: number) {
  using folder = temporaryFolder();
  const path = join(folder.path, "libLLVM.so");
  const input = `void LLVMGetVersion(unsigned *a, unsigned *b, unsigned *c) { *a = ${major}; *b = 1; *c = 0; }`;
  runTool("clang", ["-shared", "-fPIC", "-o", path, "-Wl,--no-as-needed", library().path, "-xc", "-"], { input });
  const script = `
    import * as sys from "@llvm-ts/llvm-sys";
    sys.LLVMContextDispose(sys.LLVMContextCreate());
    console.log(sys.library().version.major, sys.LLVMValueKind.LLVMConstantByteValueKind);`;
  return runScript(script, { env: { LLVM_TS_LIBRARY: path } });
}

test("a newer LLVM loads with a warning, and is treated as the newest known", () => {
  const { stdout, stderr } = loadAs(24);
  expect(stdout).toBe("24 19\n");
  expect(stderr).toMatch(/Warning: .* is LLVM 24, but llvm-ts knows only LLVM 19 to 23/);
});

test("an older LLVM is refused by the version that it reports", () => {
  expect(loadAs(18).stderr).toMatch(/LibraryNotFoundError[^]*LLVM 18 is too old/);
});
