// `alias` against opt's aa-eval, on generated IR. LLVM is asked about the form in which every index is a constant, where
// it knows all that can be known, so each answer of ours but "may" has to be the same as its own,
// unless `isBeyondLLVM` says why not.
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { accessSize, alias } from "@llvm-ts/sandbox-ir/analysis";
import { expect, test } from "vitest";
import { type Access, memoryModule } from "../../packages/sandbox-ir/test/generated/memory-ir.js";
import { seeds, SOAK } from "../../packages/sandbox-ir/test/generated/seeds.js";
import { Dice } from "../../packages/sandbox-ir/test/model/edits.js";
import { llvmTool, run, temporaryFolder } from "../support/index.js";

/** For each function, LLVM's answer for each pair of accesses. */
function answersOfOpt(input: string, triple: string): [answer: string, first: number, second: number][][] {
  using folder = temporaryFolder();
  const path = join(folder.path, "report");
  const descriptor = openSync(path, "w");
  const flags = ["-disable-output", "-passes=aa-eval", "-aa-pipeline=basic-aa", "-print-all-alias-modref-info"];
  const { status } = run(llvmTool("opt"), triple ? [...flags, `-mtriple=${triple}`] : flags, {
    input,
    stdio: ["pipe", "ignore", descriptor],
  });
  closeSync(descriptor);
  const report = readFileSync(path, "utf8");
  expect(status, report.slice(0, 500)).toBe(0);
  return report
    .split(/^Function: /m)
    .slice(1)
    .map((section) =>
      Array.from(section.matchAll(/^ {2}(\w+)Alias.*\* %a(\d+), .*\* %a(\d+)$/gm), ([, answer, first, second]) => [
        answer!.toLowerCase(),
        Number(first),
        Number(second),
      ]),
    );
}

/** The two cases in which LLVM gives up and we need not. */
function isBeyondLLVM(a: Access, b: Access, ours: string): boolean {
  // It drops offsets that follow a cast to an address space with another index width.
  if (a.cast !== undefined && a.cast === b.cast) return true;
  // It does not use that an alias, whatever replaces it, is a global and not one of the function's own objects.
  const roots = [a.root, b.root];
  return ours === "no" && roots.some((root) => root.startsWith("@h")) && roots.some((root) => root.startsWith("%"));
}

/** The layout, and all that two accesses are computed from. */
function explain(...accesses: sbx.Instruction[]): string {
  const reached = new Set<sbx.Value>(accesses);
  for (const value of reached) if (value instanceof sbx.User) for (const used of value.operands) reached.add(used);
  const shown = [...reached].filter((value) => value instanceof sbx.Instruction || value instanceof sbx.GlobalValue);
  return [accesses[0]!.sandbox.module.llvm.dataLayout, ...shown.reverse()].join("\n");
}

test("no answer of alias differs from aa-eval's", SOAK, () => {
  const tally = { functions: 0, no: 0, may: 0, partial: 0, must: 0, outOfBounds: 0, beyond: 0 };
  for (const seed of seeds(25, tally)) {
    const { general, fixed, accesses } = memoryModule(new Dice(seed), 20, 60);
    const expected = answersOfOpt(fixed, /^target /.test(fixed) ? "" : new llvm.TargetMachine().triple);
    tally.functions += expected.length;
    for (const text of [general, fixed]) {
      using context = new llvm.Context();
      const module = context.parseModule(text);
      using sandbox = new sbx.Sandbox(module);
      const sizeOf = (type: string) =>
        module.dataLayout.sizeOf(context.parseModule(`@g = external global ${type}`).globals.require("g").valueType);
      for (const [index, pairs] of expected.entries()) {
        const loads = sandbox.functions.require(`f${index}`).instructions.filter((inst) => inst.name.startsWith("v"));
        const isTooLarge = (at: number, slack: number) => {
          const { object } = accesses[index]![at]!;
          return object !== undefined && accessSize(loads[at]!)! + slack > sizeOf(object);
        };
        for (const [theirs, a, b] of pairs) {
          const ours = alias(loads[a]!, loads[b]!);
          tally[ours]++;
          if (ours === "may" || ours === theirs) continue;
          // An access that is larger than its own object is undefined, so any answer is right. LLVM also takes one of just
          // that size to overlap all others, since none may leave the object.
          if ([a, b].some((at) => isTooLarge(at, theirs === "partial" ? 1 : 0))) tally.outOfBounds++;
          else if (theirs === "may" && isBeyondLLVM(accesses[index]![a]!, accesses[index]![b]!, ours)) tally.beyond++;
          else
            expect.fail(
              `seed ${seed}, @f${index}: %v${a} and %v${b} are "${ours}", but LLVM says "${theirs}"\n${explain(loads[a]!, loads[b]!)}`,
            );
        }
      }
    }
  }
  expect(Math.min(tally.no, tally.may, tally.partial, tally.must)).toBeGreaterThan(1000);
});
