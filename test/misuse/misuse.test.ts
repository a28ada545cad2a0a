import { join } from "node:path";
import { expect, test } from "vitest";
import { built, root, run, runScript } from "../support/index.js";

test.each([
  { layer: "core", count: 100_000, leastMembers: 700 },
  { layer: "sandbox", count: 40_000, leastMembers: 550 },
])(
  "$count random calls to $layer, with wrong, foreign and dead arguments, throw only LLVMErrors",
  { timeout: 300_000 },
  ({ layer, count, leastMembers }) => {
    built("packages/sandbox-ir/dist/index.js");
    // glibc then fills freed memory, so that a use after free crashes instead of passing.
    const env = { MALLOC_PERTURB_: "165" };
    const { status, signal, stdout, stderr } = run(
      process.execPath,
      [join(root, "test/misuse/fuzz.mjs"), String(count), "1", "--layer", layer],
      { env },
    );
    const last = stdout.trimEnd().split("\n").at(-1)!;
    expect({ status, signal }, `${last}\n${stderr}`).toEqual({ status: 0, signal: null });
    const { calls, members, succeeded } = JSON.parse(last);
    expect(calls).toBeGreaterThanOrEqual(count);
    // If the arguments were always wrong, nothing would get past the first check.
    expect(members).toBeGreaterThan(leastMembers);
    expect(succeeded / members).toBeGreaterThan(0.75);
  },
);

test("ten thousand contexts, made, filled and disposed, leave memory flat", { timeout: 300_000 }, () => {
  const { stdout, stderr } = runScript(
    `import * as llvm from "@llvm-ts/llvm-core";
    async function churn(count) {
      for (let made = 0; made < count; made++) {
        const context = new llvm.Context();
        const { i32 } = context.types;
        const fn = context.parseModule("@g = global i32 0").functions.add("f", llvm.FunctionType.get(i32, [i32]));
        const builder = llvm.Builder.atEnd(fn.blocks.add());
        let sum = fn.params.get(0);
        for (let step = 0; step < 20; step++) sum = builder.add(sum, llvm.ConstantInt.get(i32, step));
        builder.ret(sum);
        fn.module.toString();
        context.dispose();
        if (made % 500 === 0) gc();
      }
      gc();
      return process.memoryUsage.rss() / 2 ** 20;
    }
    const warm = await churn(3000);
    console.log((await churn(10_000)) - warm);`,
    { nodeFlags: ["--expose-gc"] },
  );
  // In megabytes: a leak of 2 kB a context would exceed it.
  expect(Number.parseFloat(stdout), stderr).toBeLessThan(15);
});
