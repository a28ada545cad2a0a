// An accept gives the verdict of LLVM's verifier. The oracle is that verifier on the real module, after the edits
// have been written to it whatever our verdict was.
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import * as sbx from "../src/index.js";
import { RARE_EDITS, Scene } from "./generated/rare-edits.js";
import { RARE_MODULES } from "./generated/rare-ir.js";
import { seeds, SOAK } from "./generated/seeds.js";
import { Dice, edit, NoSite } from "./model/edits.js";
import { EVERY_INSTRUCTION, faultOf, faultOnceWritten } from "./support.js";

/** Those that long runs have found faults with. */
const RARE_SEEDS = [
  2237, 3405, 3966, 4285, 5969, 10800, 12880, 16436, 20021, 79832, 89245, 106330, 121114, 138265, 144354, 172162,
  237570, 259919,
];

/**
 * LLVM looks at a node once, so it overlooks a loop ID's second use. It reads stray memory for some calls in unreachable
 * funclets. And a preview declares an alias as a function.
 */
function mayBeStricter(ours: string, sandbox: sbx.Sandbox): boolean {
  if (/DILocation not allowed|LLVM crashed/.test(ours)) return true;
  return /intrinsic/.test(ours) && /^@llvm\.\S+ = .*\b(alias|ifunc)\b/m.test(sandbox.module.toString());
}

function isTaken(text: string): boolean {
  using context = new llvm.Context();
  try {
    return faultOf(() => context.parseModule(text).verify()) === undefined;
  } catch (error) {
    if (error instanceof llvm.ParseError) return false;
    throw error;
  }
}

/** Tries edits until one is made, and gives its name. */
function makeEdit(sandbox: sbx.Sandbox, fn: sbx.Function, dice: Dice): string {
  for (;;) {
    if (dice.below(3) === 0) {
      const { kind, outcome } = edit({ ir: sbx, module: sandbox.module }, fn, dice.below(2 ** 31));
      if (outcome === "done") return kind;
      if (outcome === "refused") return `${kind} (refused)`;
      continue;
    }
    const kind = dice.pick(Object.keys(RARE_EDITS));
    try {
      RARE_EDITS[kind]!(new Scene(fn, dice));
      return kind;
    } catch (error) {
      if (!(error instanceof NoSite || error instanceof llvm.UsageError || error instanceof llvm.UnsupportedError))
        throw error;
    }
  }
}

test("accept agrees with LLVM's verifier on random edits of rare IR", SOAK, () => {
  const modules = Object.entries({ ...RARE_MODULES, "every instruction": EVERY_INSTRUCTION }).filter(([, text]) =>
    isTaken(text),
  );
  const refused = Object.keys(RARE_MODULES).filter((name) => !modules.some(([taken]) => taken === name));
  // A callbr can call an intrinsic from LLVM 22, and a cast can follow a musttail call up to 22.
  expect(["kill", "a cast after musttail"]).toEqual(expect.arrayContaining(refused));
  const tally = { valid: 0, invalid: 0, reverted: 0 };
  const disagreements: string[] = [];
  function* all() {
    yield* RARE_SEEDS;
    yield* seeds(400, tally);
  }
  for (const seed of all()) {
    const dice = new Dice(seed);
    const [name, text] = dice.pick(modules);
    using context = new llvm.Context();
    const module = context.parseModule(text);
    using sandbox = new sbx.Sandbox(module);
    // One sandbox goes on until it has written invalid IR, so that what it remembers is put to the test too.
    for (let round = 0; round < 12; round++) {
      const defined = sandbox.functions.filter((fn) => !fn.isDeclaration);
      if (defined.length === 0) break;
      const fn = dice.pick(defined);
      const checkpoint = sandbox.checkpoint();
      const made = [makeEdit(sandbox, fn, dice)];
      while (dice.below(4) === 0 && fn.isAlive && !fn.isDeclaration) made.push(makeEdit(sandbox, fn, dice));
      const ours = faultOf(() => sandbox.tracker.verify());
      // LLVM has no detached blocks.
      if (dice.below(6) === 0 || ours?.includes("detached")) {
        checkpoint.revert();
        tally.reverted++;
        continue;
      }
      const theirs = faultOnceWritten(sandbox, checkpoint);
      tally[theirs === undefined ? "valid" : "invalid"]++;
      if (ours && !theirs && mayBeStricter(ours, sandbox)) break;
      if ((ours === undefined) !== (theirs === undefined))
        disagreements.push(
          `seed ${seed}, ${name}, ${made.join(", ")}: ${ours ? `we say ${ours}` : `LLVM says ${theirs}`}`,
        );
      if (theirs !== undefined) break;
    }
    if (disagreements.length >= 25) break;
  }
  expect(disagreements.join("\n")).toBe("");
  expect(Math.min(tally.valid, tally.invalid)).toBeGreaterThan(200);
});
