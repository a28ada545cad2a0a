import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as core from "../src/internal.js";
import { open } from "./fixtures.js";

const EVERY_RECORD = readFileSync(new URL("every-record.ll", import.meta.url), "utf8");

test.runIf(core.canReadRecords())("records of every kind can be read, erased and written back", () => {
  const { module, block } = open(EVERY_RECORD);
  const [text, bitcode] = [module.toString(), module.toBitcode()];
  const fn = module.functions.require("f");
  const body = block("f", "body");
  const records = new core.RecordReader(module.moduleState).read(fn.raw);
  expect([module.toString(), module.toBitcode()]).toEqual([text, bitcode]);

  for (const each of core.blocksOf(fn.raw)) core.withoutRecords(module.moduleState, each);
  expect(module.toString()).not.toContain("#dbg_");
  core.insertRecords(module.moduleState, records);
  expect(module.toString()).toBe(text);
  expect(fn.blocks.get(1)).toBe(body);
  expect(core.verifierFault(module.handle)).toBeUndefined();
});

test.runIf(core.canReadRecords()).each(["ptr @use", "i32 %a", "ptr null"])(
  "an assignment's address can be %s",
  (address) => {
    const { module } = open(EVERY_RECORD.replace("!13, ptr %1", `!13, ${address}`));
    const records = [
      ...new core.RecordReader(module.moduleState).read(module.functions.require("f").raw).values(),
    ].flat();
    const found = records.filter(({ kind }) => kind === "assign")[1]!.assignment!.address;
    expect(core.printValue(found)).toContain(address.split(" ")[1]);
  },
);

test("a block that loses its records is still its own predecessor, and has its address", () => {
  const { module, block } = open(`@address = global ptr blockaddress(@f, %loop)
    define void @f(i1 %c) { entry: br label %loop
      loop: %i = phi i32 [ 0, %entry ], [ %next, %loop ]  %next = add i32 %i, 1  br i1 %c, label %loop, label %exit
      exit: %last = phi i32 [ %i, %loop ]  ret void }`);
  const before = module.toString();
  core.withoutRecords(module.moduleState, core.asBlock(block("f", "loop").raw));
  expect(module.toString()).toBe(before);
});

test("splitBefore takes the debug records along", () => {
  const { module, find, block } = open(EVERY_RECORD);
  const lines = () => module.toString().match(/^ +(#dbg_|store|call|%sum).*/gm);
  const before = lines();
  const tail = block("f", "body").splitBefore(find("f", "store"), "tail");
  module.verify();
  expect(lines()).toEqual(before);
  expect(module.toString()).toMatch(/br label %tail, !dbg !\d+\n\ntail: .*\n +#dbg_value\(!DIArgList/);
  expect(module.toString()).toContain("[ %sum, %tail ]");
  expect([find("f", "store").parent, block("f", "body").next]).toEqual([tail, tail]);
  expect(module.functions.map(({ name }) => name)).toEqual(["f", "use"]);
});

test("splitBefore keeps the records of a block that has no terminator yet", () => {
  const { module, find, block } = open(EVERY_RECORD);
  block("f", "exit").terminator!.erase();
  block("f", "body").terminator!.erase();
  const tail = block("f", "body").splitBefore(find("f", "call"));
  expect(tail.instructions.map(({ opcode }) => opcode)).toEqual(["call"]);
  expect(module.toString()).toMatch(/#dbg_value\(i32 2.*\n +call/);
});

test("a fatal error in a pass on an expendable module costs only that module", () => {
  const { context, module } = open("define i32 @f(i32 %x) { %a = add i32 %x, 0  ret i32 %a }");
  const heard: string[] = [];
  context.diagnosticHandler = ({ message }) => void heard.push(message);
  const copy = context.parseModule(`define void @g(ptr %p) { ret void }`);
  copy.moduleState.isExpendable = true;
  expect(() => copy.runPasses("function(trigger-verifier-error),verify")).toThrow(/which is unchanged/);
  module.moduleState.isExpendable = true;
  module.runPasses("instcombine");
  expect(module.toString()).toContain("ret i32 %x");
  // This pass reports through the context's handler, which is JavaScript.
  const loud =
    context.parseModule(`define void @h(i1 %c) { br label %l  l: br i1 %c, label %l, label %e, !llvm.loop !0  e: ret void }
    !0 = distinct !{!0, !{!"llvm.loop.vectorize.enable", i1 true}}`);
  loud.moduleState.isExpendable = true;
  loud.runPasses("transform-warning");
  expect(heard.join()).toContain("loop not vectorized");
});
