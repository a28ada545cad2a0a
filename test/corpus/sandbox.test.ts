// The sandbox on real IR: reverts are exact, accepts are valid, and nothing is opaque.
import { readFileSync } from "node:fs";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { expect, test } from "vitest";
import { Dice } from "../../packages/sandbox-ir/test/model/edits.js";
import { assertSame, identities, runModel, scramble, Tally } from "../../packages/sandbox-ir/test/model/run.js";
import { corpusFiles, corpusNames, corpusPath, corpusTextFiles, runTool } from "../support/index.js";

const MODEL_EDITS = Number(process.env.LLVM_TS_MODEL_EDITS ?? 1000);

function definitions(sandbox: sbx.Sandbox): sbx.Function[] {
  return sandbox.functions.filter((fn) => !fn.isDeclaration);
}

test.each(corpusFiles)(
  "random edits of %s, previewed and reverted, leave the same bytes and the same objects",
  (file) => {
    using context = new llvm.Context();
    const module = context.readModule(corpusPath(file));
    const [text, bitcode] = [module.toString(), module.toBitcode()];
    const sandbox = new sbx.Sandbox(module);
    const functions = definitions(sandbox);
    const dice = new Dice(file.length);
    const tally = new Tally();
    let changed = 0;
    for (let round = 0; round < 60; round++) {
      const fn = dice.pick(functions);
      const before = identities(fn);
      const checkpoint = sandbox.checkpoint();
      for (let count = 0; count < 3; count++) scramble(sandbox, fn, dice, tally);
      if (sandbox.tracker.size > 0) changed++;
      (round === 0
        ? sandbox.preview()
        : fn.preview({ dependencies: round % 10 === 1 ? "define" : "declare" })
      ).dispose();
      checkpoint.revert();
      assertSame(identities(fn), before, `round ${round} changed @${fn.name}`);
    }
    expect(changed).toBeGreaterThan(50);
    expect(module.toString() === text).toBe(true);
    expect(Buffer.compare(module.toBitcode(), bitcode)).toBe(0);
  },
);

test.each(corpusTextFiles)(
  "swapping the operands of every commutative operator of %s is valid, and loses no debug value",
  (file) => {
    using context = new llvm.Context();
    const module = context.readModule(corpusPath(file));
    const records = (text: string) => text.match(/#dbg_.*/g) ?? [];
    const before = module.toString();
    using sandbox = new sbx.Sandbox(module);
    const swapAll = () => {
      for (const inst of definitions(sandbox).flatMap((fn) => fn.instructions.filter((each) => each.isCommutative))) {
        using checkpoint = sandbox.checkpoint();
        const swapped = sbx.Builder.before(inst).binary(
          inst.opcode as llvm.BinaryOpcode,
          inst.operands.get(1),
          inst.operands.get(0),
        );
        swapped.mergeFrom([inst]);
        swapped.takeName(inst);
        inst.replaceAllUsesWith(swapped);
        inst.erase();
        checkpoint.accept();
      }
      return module.toString();
    };
    const once = swapAll();
    expect(once === before).toBe(false);
    runTool("opt", ["-passes=verify", "-disable-output"], { input: once });
    expect(records(once).join("\n") === records(before).join("\n")).toBe(true);
    expect(records(once).length > 0).toBe(file.endsWith("-g.ll"));
    // Twice is no change at all, so each debug record also stayed in its place.
    expect(swapAll() === before).toBe(true);
  },
);

test.each(corpusNames)("no instruction of %s is opaque, and each dumps and verifies", (name) => {
  using context = new llvm.Context();
  using sandbox = new sbx.Sandbox(context.readModule(corpusPath(`${name}-g.ll`)));
  const wrong: string[] = [];
  for (const fn of definitions(sandbox)) {
    for (const inst of fn.instructions) {
      const dump = inst.dump();
      const isRight = new RegExp(
        `^  (%\\S+ = )?(\\w*tail )?${inst.opcode}\\b.* ; SB${inst.uid}\\. \\(${inst.classId}\\)$`,
        "s",
      ).test(dump);
      if (!isRight || inst instanceof sbx.OpaqueInst || !dump.includes(inst.name)) wrong.push(dump);
    }
    // This verifies each instruction too.
    fn.verify();
  }
  expect(wrong).toEqual([]);
});

test.each(corpusTextFiles)(
  "random edits of %s give the same valid IR through the sandbox as through llvm-core",
  (file) => {
    const tally = runModel(readFileSync(corpusPath(file), "utf8"), {
      seed: file.length,
      edits: MODEL_EDITS,
      period: MODEL_EDITS / 2,
    });
    expect(tally.done.size).toBeGreaterThan(25);
  },
);
