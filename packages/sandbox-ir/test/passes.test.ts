// Regions, pass managers and pipelines.
import { ConstantFP } from "@llvm-ts/llvm-core";
import { beforeAll, expect, test } from "vitest";
import { built } from "../../../test/support/index.js";
import * as sbx from "../src/index.js";
import { open } from "./support.js";

beforeAll(() => void built("packages/sandbox-ir/dist/analysis/cost/server.js"), 300_000);

const SAMPLE = `target triple = "x86_64-unknown-linux-gnu"
define float @f(float %x) {
  entry: %a = fdiv float %x, 2.0  %b = fadd float %a, %x  br label %next
  next: %c = fmul float %b, 4.0  ret float %c
}`;

const names = (values: Iterable<sbx.Value>) => [...values].map((value) => value.name).join(" ");

/** Turns a division into a multiplication by the reciprocal, and the other way round. */
function flip(inst: sbx.Instruction): void {
  if (inst.opcode !== "fdiv" && inst.opcode !== "fmul") return;
  const constant = inst.operands.get(1) as sbx.ConstantFP;
  const reciprocal = ConstantFP.get(constant.type, 1 / constant.value);
  const opcode = inst.opcode === "fdiv" ? "fmul" : "fdiv";
  inst.replaceAllUsesWith(
    sbx.Builder.before(inst).binary(opcode, inst.operands.get(0), reciprocal, { name: `${inst.name}2` }),
  );
  inst.erase();
}

test("a region and its score follow tracked edits and their revert", () => {
  const { sandbox, fn, inst } = open(SAMPLE);
  const region = new sbx.Region(fn, [inst("a"), inst("b")]);
  const { scoreBoard } = region;
  const checkpoint = sandbox.checkpoint();
  flip(inst("c"));
  region.track(() => flip(inst("a")));
  expect(names(region)).toBe("b a2");
  expect(scoreBoard.afterCost).toBeGreaterThan(0);
  expect(scoreBoard.beforeCost).toBeGreaterThan(scoreBoard.afterCost);
  region.track(() => checkpoint.revert());
  expect(names(region)).toBe("a b");
  expect([scoreBoard.beforeCost, scoreBoard.afterCost]).toEqual([0, 0]);
});

test("region metadata is written only on request, and does not survive a revert", () => {
  const { sandbox, fn, inst, before } = open(SAMPLE);
  const region = new sbx.Region(fn, [inst("a")]);
  const checkpoint = sandbox.checkpoint();
  expect(sandbox.module.toString()).not.toContain("sandboxvec");
  region.store();
  expect(sandbox.module.toString()).toContain('distinct !{!"sandboxregion"}');
  checkpoint.revert();
  expect(sandbox.module.llvm.toString()).toBe(before);
  expect(sbx.Region.fromMetadata(fn)).toEqual([]);
});

test("stored regions come back from the text, each with its auxiliary list", () => {
  const { fn, inst, commit } = open(SAMPLE);
  const [first, second] = [new sbx.Region(fn), new sbx.Region(fn, [inst("c")])];
  first.aux = [inst("b"), inst("a")];
  const text = commit(() => [first, second].forEach((region) => region.store()));
  expect(sbx.Region.fromMetadata(fn)[0]!.equals(first)).toBe(true);
  expect(sbx.Region.fromMetadata(open(text).fn).map((region) => [names(region), names(region.aux)])).toEqual([
    ["a b", "b a"],
    ["c", ""],
  ]);
  first.delete(inst("a"));
  expect(commit(() => first.store())).toContain("2.000000e+00\n");
});

test("a pipeline nests, hands each pass its arguments, and prints as it was written", () => {
  const { sandbox } = open(SAMPLE);
  const log: string[] = [];
  const registry = new sbx.PassRegistry()
    .addFunctionPass(
      "say",
      ({ text }) =>
        (fn) =>
          void log.push(`${text}@${fn.name}`),
    )
    .addRegionPass("count", () => (region) => void log.push(`${region.length}`));
  const passes = registry.functionPipeline("say<x,b<y>>, regions-from-bbs<count,count>,say");
  expect(passes.run(sandbox)).toBe(false);
  expect(log).toEqual(["x,b<y>@f", "3", "3", "2", "2", "@f"]);
  expect(passes.name).toBe("say<x,b<y>>,regions-from-bbs<count,count>,say");
});

test("keep-if-cheaper accepts only the regions that gain", () => {
  const { sandbox, module } = open(SAMPLE);
  const registry = new sbx.PassRegistry().addRegionPass("flip", () => (region) => region.toArray().forEach(flip));
  expect(registry.functionPipeline("regions-from-bbs<keep-if-cheaper<flip>>").run(sandbox)).toBe(true);
  expect(module.toString()).toMatch(/%a2 = fmul.*%c = fmul/s);
});

test("a pass that throws leaves nothing of its edits", () => {
  const { sandbox, fn, inst, before } = open(SAMPLE);
  const runOnFunction = () => {
    flip(inst("a"));
    throw new Error("gave up");
  };
  expect(() => new sbx.FunctionPassManager([{ name: "bad", runOnFunction }]).runOnFunction(fn)).toThrow("gave up");
  expect([sandbox.module.llvm.toString(), sandbox.tracker.depth, inst("a").isAlive]).toEqual([before, 0, true]);
});

test.each([
  ["a,,a", 2, "expected the name"],
  ["a,", 2, "expected the name"],
  ["<a>", 0, "expected the name"],
  ["a,regions-from-bbs<r", 18, "never closed"],
  ["a>", 1, "closes nothing"],
  ["a<>a", 3, 'expected ","'],
  ["a<1>", 2, "takes no arguments"],
  ["regions-from-bbs<r,a>", 19, 'no region pass "a"'],
  ["a<".repeat(100), 129, "nest 64 deep"],
])("the error in %s points at offset %i", (pipeline, offset, reason) => {
  const registry = new sbx.PassRegistry().addFunctionPass("a", () => () => {}).addRegionPass("r", () => () => {});
  expect(() => registry.functionPipeline(pipeline)).toThrow(
    expect.objectContaining({ code: "pipeline", offset, message: expect.stringContaining(reason) }),
  );
});

test("the message shows the place", () => {
  expect(() => new sbx.PassRegistry().functionPipeline("regions-from-bbs>")).toThrow(
    "\n  regions-from-bbs>\n                  ^",
  );
});
