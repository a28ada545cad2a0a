// The manual's saxpy tutorial is short, and what it builds is vector code that computes what the loop did.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { linkPackages, output, root, temporaryFolder } from "../support/index.js";

test("the tutorial's saxpy is vectorized, and right for every length and overlap", () => {
  const page = readFileSync(join(root, "docs/transforms.md"), "utf8");
  const code = /### Vectorizing saxpy[^]*?```ts\n([^]*?)```/.exec(page)![1]!;
  expect(code.trimEnd().split("\n").length).toBeLessThan(40);
  using folder = temporaryFolder();
  linkPackages(folder.path);
  writeFileSync(join(folder.path, "saxpy.ts"), code);
  const options = ["--noCheck", "--target", "es2023", "--module", "nodenext", "saxpy.ts"];
  output(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...options], { cwd: folder.path });
  const printed = output(process.execPath, ["saxpy.js"], { cwd: folder.path });
  expect(printed).toMatch(/store <\d+ x float>/);

  using context = new llvm.Context();
  using jit = new llvm.JIT();
  const saxpy = jit.addModule(context.parseModule(printed.slice(printed.indexOf("; ModuleID")))).getFunction("saxpy");
  for (let n = 1; n < 50; n++) {
    for (const offset of [-17, -3, -1, 0, 1, 3, 15, 16, 60]) {
      const actual = Float32Array.from({ length: 140 }, (_, index) => Math.sin(index));
      const expected = actual.slice();
      for (let i = 20; i < 20 + n; i++) expected[i + offset]! += Math.fround(1.5 * expected[i]!);
      saxpy(BigInt(n), 1.5, actual.subarray(20), actual.subarray(20 + offset));
      expect(actual).toEqual(expected);
    }
  }
});
