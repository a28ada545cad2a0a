// Stored patches of real IR, written in this process and read in another.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { inlineCall } from "@llvm-ts/sandbox-ir/transform";
import { expect, test } from "vitest";
import { functionTexts } from "../../packages/sandbox-ir/test/text.js";
import { corpusPath, runScript, runTool, temporaryFolder } from "../support/index.js";

/** One function in this many gets a patch. */
const STRIDE = Number(process.env.LLVM_TS_PATCH_STRIDE ?? 12);

test.each(["stb.ll", "json-g.ll", "xxhash-g.ll"])(
  "patches of passes and inlining carry %s to another process",
  (name) => {
    using folder = temporaryFolder();
    using context = new llvm.Context();
    const module = context.readModule(corpusPath(name));
    const sandbox = new sbx.Sandbox(module);
    const isSmall = (fn?: sbx.Function) => fn !== undefined && !fn.isDeclaration && fn.instructions.length < 1500;
    const chosen = sandbox.functions.filter(isSmall).filter((_, index) => index % STRIDE === 0);
    const files = chosen.map((fn, index) => {
      const checkpoint = sandbox.checkpoint();
      const call = fn.instructions.find((inst) => inst instanceof sbx.CallBase && isSmall(inst.calledFunction));
      if (call) inlineCall(call as sbx.CallBase);
      if (!call || index % 2 === 0) fn.runPasses("sroa,instcombine,loop(loop-rotate),gvn");
      const patch = checkpoint.stash();
      const file = join(folder.path, `${index}.patch`);
      writeFileSync(file, patch.toBytes());
      sandbox.apply(patch);
      return file;
    });
    const { status, stdout, stderr } = runScript(`
    import { readFileSync } from "node:fs";
    import { Context } from "@llvm-ts/llvm-core";
    import { Sandbox } from "@llvm-ts/sandbox-ir";
    const module = new Context().readModule(${JSON.stringify(corpusPath(name))});
    const sandbox = new Sandbox(module);
    for (const fn of sandbox.functions.reversed()) fn.entryBlock;
    for (const file of ${JSON.stringify(files)}) sandbox.apply(sandbox.readPatch(readFileSync(file)));
    console.log(module.toString());`);
    expect(status, stderr).toBe(0);
    runTool("opt", ["-passes=verify", "-disable-output"], { input: stdout });
    const [expected, actual] = [functionTexts(module.toString()), functionTexts(stdout)];
    expect(files.length).toBeGreaterThan(2);
    expected.forEach((text, index) => expect(actual[index]).toBe(text));
  },
);
