// Makes random edits in a sandbox, and the surviving ones in a copy through llvm-core, which is the model.
import assert from "node:assert/strict";
import * as llvm from "@llvm-ts/llvm-core";
import { LLVMVerifierFailureAction, LLVMVerifyFunction } from "@llvm-ts/llvm-sys";
import { dominatorTree } from "../../src/analysis/index.js";
import * as sbx from "../../src/index.js";
import { comparable } from "../text.js";
import { Dice, edit, type Layer } from "./edits.js";

type Made = ReturnType<typeof edit> & { seed: number };

/** What a run did. `done` counts the edits of each kind that were accepted. */
export class Tally {
  edits = 0;
  accepts = 0;
  rejections = 0;
  readonly done = new Map<string, number>();
}

/** Edits a function in the open checkpoint, and in others inside it. Gives the edits that are still there. */
export function scramble(sandbox: sbx.Sandbox, fn: sbx.Function, dice: Dice, tally: Tally, depth = 0): Made[] {
  const made: Made[] = [];
  for (let count = 1 + dice.below(4); count > 0; count--) {
    if (depth === 3 || dice.below(4) > 0) {
      const seed = dice.below(2 ** 31);
      made.push({ seed, ...edit({ ir: sbx, module: sandbox.module }, fn, seed) });
      if (made.at(-1)!.outcome !== "no site") tally.edits++;
      continue;
    }
    const inner = sandbox.checkpoint();
    const edits = scramble(sandbox, fn, dice, tally, depth + 1);
    const ending = dice.pick(["accept", "revert", "stash", "look back"]);
    if (ending === "revert") {
      inner.revert();
      continue;
    }
    if (ending === "stash") {
      const patch = inner.stash();
      sandbox.transaction(() => (scramble(sandbox, fn, dice, tally, 3), false));
      sandbox.apply(patch);
    } else {
      if (ending === "look back") inner.inspectBefore(() => fn.instructions.length);
      inner.accept();
    }
    made.push(...edits);
  }
  return made;
}

/** Each value of a function with all that the graph knows of it, in order, for comparing with `===`. */
export function identities(fn: sbx.Function): unknown[] {
  const values = [...fn.params, ...fn.blocks, ...fn.instructions];
  return values.flatMap((value) => [
    value,
    value.uid,
    value.name,
    ...(value instanceof sbx.User ? value.operands : []),
    ...value.users,
  ]);
}

export function assertSame(actual: readonly unknown[], expected: readonly unknown[], what: string): void {
  assert.ok(actual.length === expected.length && actual.every((member, index) => member === expected[index]), what);
}

/** An accept gives poison to a record that an edit has put ahead of its value, and llvm-core does not. This does it for all. */
function withoutEarlyRecords(text: string): string {
  using context = new llvm.Context();
  const module = context.parseModule(text);
  using sandbox = new sbx.Sandbox(module);
  if (!sandbox.canReadDebugRecords) return text;
  sandbox.transaction(() => {
    for (const inst of sandbox.functions.toArray().flatMap((fn) => fn.instructions.toArray())) {
      const isEarly = (value: sbx.Value) =>
        value instanceof sbx.Instruction && (value === inst || !dominatorTree(inst.function).dominates(value, inst));
      const isStale = (record: any) => record.kind === "value" && record.values.some(isEarly);
      const unknown = ({ type }: sbx.Value) => llvm.PoisonValue.get(type);
      if (!inst.debugRecords.some(isStale)) continue;
      inst.debugRecords = inst.debugRecords.map((record: any) =>
        isStale(record) ? { ...record, values: record.values.map(unknown) } : record,
      );
    }
    return true;
  });
  return module.toString();
}

function assertSameText(actual: string, expected: string, what: string): void {
  if (actual === expected) return;
  if (actual.includes("#dbg_")) [actual, expected] = [withoutEarlyRecords(actual), withoutEarlyRecords(expected)];
  const [ours, theirs] = [comparable(actual).split("\n"), comparable(expected).split("\n")];
  const line = ours.findIndex((text, index) => text !== theirs[index]);
  const around = (lines: string[]) => lines.slice(Math.max(line - 4, 0), line + 4).join("\n");
  assert.ok(
    line < 0 && ours.length === theirs.length,
    `${what}: the sandbox has\n${around(ours)}\nand the model\n${around(theirs)}`,
  );
}

function isValid(sandbox: sbx.Sandbox): boolean {
  using preview = sandbox.preview();
  try {
    preview.verify();
    return true;
  } catch (error) {
    assert.ok(error instanceof llvm.VerifyError);
    return false;
  }
}

export interface ModelOptions {
  seed: number;
  edits: number;
  /** The checks that cost the whole module are made in one round of this many. */
  period: number;
}

export function runModel(source: string, { seed, edits, period }: ModelOptions, tally = new Tally()): Tally {
  using context = new llvm.Context();
  using modelContext = new llvm.Context();
  const [module, model] = [context.parseModule(source), modelContext.parseModule(source)];
  const sandbox = new sbx.Sandbox(module);
  const core = { ir: llvm, module: model } as unknown as Layer;
  const dice = new Dice(seed);
  const pairs = sandbox.functions.map((fn) => [fn, core.module.functions.require(fn.name)] as const);
  const end = tally.edits + edits;
  for (let round = 1; tally.edits < end; round++) {
    const [fn, twin] = dice.pick(pairs);
    if (!fn.isAlive || fn.isDeclaration || fn.instructions.length > 500) continue;
    const isThorough = dice.below(period) === 0;
    const before = identities(fn);
    using checkpoint = sandbox.checkpoint();
    const made = scramble(sandbox, fn, dice, tally);
    const what = `seed ${seed}, round ${round}, @${fn.name}, after ${made.map(({ kind, outcome }) => `${kind} (${outcome})`).join(", ")}`;
    // A clone numbers its debug info anew, so its text cannot be compared.
    const previewed = isThorough && !source.includes("!dbg") ? sandbox.module.toString() : undefined;
    try {
      checkpoint.accept();
    } catch (error) {
      assert.ok(error instanceof llvm.VerifyError, error as Error);
      if (previewed) assert.ok(!isValid(sandbox), `${what}: valid IR was refused: ${error.message}`);
      checkpoint.revert();
      assertSame(identities(fn), before, `${what}: the revert was not exact`);
      tally.rejections++;
      continue;
    }
    tally.accepts++;
    for (const { seed: editSeed, kind, outcome } of made) {
      assert.deepEqual(edit(core, twin, editSeed), { kind, outcome }, `${what}: the layers disagree on ${kind}`);
      if (outcome === "done") tally.done.set(kind, (tally.done.get(kind) ?? 0) + 1);
    }
    if (isThorough || LLVMVerifyFunction(fn.llvm!.handle, LLVMVerifierFailureAction.LLVMReturnStatusAction)) {
      assert.doesNotThrow(() => module.verify(), what);
      assertSameText(module.toString(), model.toString(), what);
    }
    if (previewed) assertSameText(previewed, module.toString(), `${what}, in the preview`);
  }
  module.verify();
  assertSameText(module.toString(), model.toString(), `seed ${seed}, at the end`);
  return tally;
}
