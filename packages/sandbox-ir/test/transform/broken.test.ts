import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { knownBits, loopInfo } from "../../src/analysis/index.js";
import * as sbx from "../../src/index.js";
import * as tx from "../../src/transform/index.js";
import { open } from "../support.js";
import { counted, nest } from "./nests.js";
import { random, SCALE, tangle } from "./programs.js";

test(
  "on IR that is broken between edits, a transform works, refuses or throws an LLVMError",
  () => {
    const { sandbox, types } = open(
      [tangle("g", 5), tangle("h", 7, ["g"]), counted("c", 1), nest("n", 2), nest("m", 3)].join("\n"),
    );
    sandbox.runPasses("mem2reg");
    const functions = sandbox.functions.toArray();
    const seen = { ok: 0, refused: 0 };
    for (let seed = 0; seed < 120 * SCALE; seed++) {
      const { pick } = random(seed);
      using _ = sandbox.checkpoint();
      const fn = pick(functions);
      const block = () => pick(fn.blocks.toArray());
      const inst = () => pick(fn.instructions.toArray());
      const loop = () => pick(loopInfo(fn).loops);
      const number = () => pick(fn.instructions.filter((each) => each.type === types.i32));
      pick([
        () => block().terminator!.erase(),
        () => block().detach(),
        () => inst().moveBefore(inst()),
        () => fn.entryBlock!.moveAfter(block()),
        () => pick(fn.blocks.filter((each) => each.successors.length > 0)).terminator!.successors.set(0, block()),
        () => pick(fn.instructions.filter((each) => each instanceof sbx.PHINode)).removeIncoming(0),
        () => number().replaceAllUsesWith(number()),
      ])();
      const transform = pick([
        () => tx.unrollLoop(loop(), 2),
        () => tx.unrollLoop(loop(), "full"),
        () => tx.peelLoop(loop(), 1),
        () => tx.unrollAndJam(loop(), 2, { checks: true }),
        () => tx.interchangeLoops(loop(), { checks: true }),
        () => tx.ifConvert(pick([block, loop])()),
        () => tx.mergeBlocks(block()),
        () => tx.splitPredecessors(...((to) => [to, to.predecessors] as const)(block())),
        () => tx.eraseDead(fn),
        () => tx.cloneFunction(fn),
        () => tx.inlineCall(pick(functions[1]!.instructions.filter((each) => each instanceof sbx.CallInst))),
        () => ({ ok: !!knownBits(number(), block()) && fn.structuralHash() > 0n }),
      ]);
      const { revision } = sandbox;
      let ok = false;
      try {
        ({ ok } = transform());
      } catch (error) {
        if (!(error instanceof llvm.LLVMError)) throw new Error(`seed ${seed}`, { cause: error });
      }
      if (!ok) expect(sandbox.revision).toBe(revision);
      seen[ok ? "ok" : "refused"]++;
    }
    expect(Math.min(seen.ok, seen.refused)).toBeGreaterThan(15);
  },
  60_000 * SCALE,
);
