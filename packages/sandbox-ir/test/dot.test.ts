// Printed labels and Graphviz's graphs, in both layers.
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import * as sbx from "../src/index.js";
import { open } from "./support.js";

const SOURCE = String.raw`
  @0 = global i32 0
  @"a b" = global i32 0
  @1 = alias i32, ptr @0
  define i32 @2(i32 %0, i1 %"x = \22\\é", i32 %1) {
    %3 = load i32, ptr @0
    store i32 %3, ptr @"a b"
    br i1 %"x = \22\\é", label %4, label %"1<b>"
  4:
    %"$s" = add i32 %0, %1
    %5 = mul i32 %"$s", %3
    switch i32 %5, label %"1<b>" [ i32 -7, label %6 ]
  "1<b>":
    ret i32 0
  6:
    ret i32 %5
  }`;

/** The rows of the boxes, and the arrows with their boxes' headings. */
function read(dot: string) {
  const plain = (html: string) =>
    html
      .replace(/<\/?b>/g, "")
      .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
      .replaceAll("\\\\", "\\");
  const heading = (id: string) => plain(new RegExp(`${id} \\[label=<<table.*\n.*<b>(.*)</b>`).exec(dot)![1]!);
  return {
    rows: [...dot.matchAll(/<td[^>]*>(.*)<\/td>/g)].map(([, html]) => plain(html!)),
    arrows: [...dot.matchAll(/(b\d+) -> (b\d+) \[label="(.*?)"(?:.*style=(\w+))?/g)].map(([, from, to, text, style]) =>
      [heading(from!), heading(to!), text, style].filter(Boolean).join(" "),
    ),
  };
}

test.each(["core", "sandbox"])("in the %s, a label is what the text has", (layer) => {
  const { module, sandbox, int } = open(SOURCE);
  const scope = (layer === "core" ? module : sandbox) as llvm.Module;
  const fn = scope.functions.at(0)!;
  const labels = (values: Iterable<llvm.Value>) => Array.from(values, (value) => value.label);
  expect(labels([...scope.globals, fn])).toEqual(["@0", '@"a b"', "@2"]);
  expect(labels(fn.params)).toEqual(["%0", String.raw`%"x = \22\\\C3\A9"`, "%1"]);
  expect(labels(fn.blocks)).toEqual(["%2", "%4", '%"1<b>"', "%6"]);
  expect(labels(fn.instructions).filter(Boolean)).toEqual(["%3", '%"$s"', "%5"]);
  for (const label of labels([...fn.params, ...fn.instructions]).filter(Boolean))
    expect(module.toString()).toContain(label);
  expect([int(1).label, fn.instructions.at(-2)!.operands.get(0).label]).toEqual([undefined, undefined]);
});

test("numbers follow edits, pending ones too", () => {
  const adds = Array.from({ length: 50 }, (_, index) => `%${index + 2} = add i32 %0, 1`).join("\n");
  const { module, sandbox, fn } = open(`define i32 @f(i32 %0) { ${adds}  ret i32 %51 }`);
  const last = fn.instructions.get(49);
  const native = last.llvm!;
  const checkpoint = sandbox.checkpoint();
  fn.instructions.get(0).erase();
  expect([last.label, native.label]).toEqual(["%50", "%51"]);
  checkpoint.accept();
  expect(native.label).toBe("%50");
  sandbox.dispose();
  module.functions.require("f").params.get(0).name = "x";
  expect(native.label).toBe("%49");
});

test("both layers draw the same blocks and edges", () => {
  const { fn } = open(SOURCE);
  const { rows, arrows } = read(fn.llvm!.toDot());
  expect(rows.slice(0, 2)).toEqual(["2:", "  %3 = load i32, ptr @0, align 4"]);
  expect(rows.slice(-4)).toEqual(['"1<b>":', "  ret i32 0", "6:", "  ret i32 %5"]);
  expect(arrows).toEqual(["2: 4: true", '2: "1<b>": false', '4: "1<b>": default', "4: 6: -7"]);
  expect(read(fn.toDot())).toEqual({ rows, arrows });
});

test("a declaration and unfinished blocks can be drawn", () => {
  using context = new llvm.Context();
  const fn = context.parseModule("declare void @f()").functions.require("f");
  expect(read(fn.toDot()).rows).toEqual([]);
  fn.blocks.add("");
  llvm.Builder.atEnd(fn.blocks.add("")).unreachable();
  expect(read(fn.toDot()).rows).toEqual(["0:", "1:", "  unreachable"]);
});

test("a checkpoint's changes are marked, with what it erased in its place", () => {
  const { sandbox, fn, inst, block, arg, before, module } = open(`
    define i32 @f(i32 %a, i1 %c) {
    entry:
      %keep = add i32 %a, 1
      %twice = mul i32 %keep, 2
      br i1 %c, label %gone, label %exit
    gone:
      unreachable
    exit:
      ret i32 %twice
    }`);
  const outer = sandbox.checkpoint();
  inst("twice").replaceAllUsesWith(sbx.Builder.after(inst("twice")).add(inst("keep"), arg("a"), { name: "sum" }));
  inst("twice").erase();
  const inner = sandbox.checkpoint();
  block("entry").terminator!.erase();
  sbx.Builder.atEnd(block("entry")).br(block("exit"));
  block("gone").erase();
  expect(read(fn.toDot())).toEqual({
    rows: [
      "entry:",
      "  %keep = add i32 %a, 1",
      "- %twice = mul i32 %keep, 2",
      "- br i1 %c, label %gone, label %exit",
      "+ %sum = add i32 %keep, %a",
      "+ br label %exit",
      "exit:",
      "~ ret i32 %sum",
      "- gone:",
      "- unreachable",
    ],
    arrows: ["entry: exit: bold", "entry: - gone: true dashed", "entry: exit: false dashed"],
  });
  expect(read(fn.toDot({ checkpoint: inner })).rows).toContain("  %sum = add i32 %keep, %a");
  expect(() => open(SOURCE).fn.toDot({ checkpoint: inner })).toThrow(llvm.UsageError);
  outer.revert();
  expect(() => fn.toDot({ checkpoint: inner })).toThrow("an open one");
  expect(module.toString()).toBe(before);
});
