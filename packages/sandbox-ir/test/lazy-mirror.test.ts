// Functions are mirrored when they are first read, which can be between an edit and its revert.
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import * as sbx from "../src/index.js";
import { RARE_EDITS, Scene } from "./generated/rare-edits.js";
import { RARE_MODULES } from "./generated/rare-ir.js";
import { seeds, SOAK } from "./generated/seeds.js";
import { Dice, edit, NoSite } from "./model/edits.js";
import { EVERY_INSTRUCTION } from "./support.js";

const TEXTS = [EVERY_INSTRUCTION, RARE_MODULES["globals that others look into"]!, RARE_MODULES["addresses of blocks"]!];

const globalsOf = ({ module }: sbx.Sandbox) => [...module.functions, ...module.globals, ...module.aliases];

/** Each value's operands and users, with values given by their place. */
function structureOf(sandbox: sbx.Sandbox): string[] {
  const locals = sandbox.functions.toArray().flatMap((fn) => [...fn.params, ...fn.blocks, ...fn.instructions]);
  const places = new Map<sbx.Value, number>([...globalsOf(sandbox), ...locals].map((value, at) => [value, at]));
  const show = (value: sbx.Value) => String(places.get(value) ?? value.classId);
  return [...places.keys()].map((value) => {
    const operands = value instanceof sbx.Instruction ? value.operands.map(show) : [];
    return `${show(value)}: ${operands.join()}; ${value.useCount}: ${value.users.map(show).sort().join()}`;
  });
}

test("a revert is exact whatever was first read in its checkpoint", SOAK, () => {
  const tally = { edits: 0, reads: 0 };
  const expected = TEXTS.map((text) => {
    using context = new llvm.Context();
    return structureOf(new sbx.Sandbox(context.parseModule(text)));
  });
  for (const seed of seeds(300, tally)) {
    const dice = new Dice(seed);
    const which = dice.below(TEXTS.length);
    using context = new llvm.Context();
    const sandbox = new sbx.Sandbox(context.parseModule(TEXTS[which]!));
    const fn = dice.pick(sandbox.functions.filter((each) => !each.isDeclaration));
    const checkpoint = sandbox.checkpoint();
    for (let step = 0; step < 8 && fn.isAlive && !fn.isDeclaration; step++) {
      try {
        if (dice.below(2)) edit({ ir: sbx, module: sandbox.module }, fn, dice.below(2 ** 31));
        else dice.pick(Object.values(RARE_EDITS))(new Scene(fn, dice));
        tally.edits++;
        if (step > 2) tally.reads += dice.pick(globalsOf(sandbox)).users.length;
      } catch (error) {
        if (!(error instanceof NoSite || error instanceof llvm.UsageError || error instanceof llvm.UnsupportedError))
          throw error;
      }
    }
    if (dice.below(2)) checkpoint.revert();
    else checkpoint.stash();
    expect(structureOf(sandbox), `seed ${seed}`).toEqual(expected[which]);
  }
  expect(Math.min(tally.edits, tally.reads)).toBeGreaterThan(300);
});
