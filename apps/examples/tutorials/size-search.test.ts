import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { built, output, temporaryFolder } from "../../../test/support/index.js";

/** Each caller gives `pick` a constant that leaves little of it, and `twice` loads what it already has. */
const SOURCE = `
  define internal i32 @pick(i1 %which, i32 %x) minsize {
    %a = mul i32 %x, %x
    %b = udiv i32 %a, 7
    %c = add i32 %x, 1
    %r = select i1 %which, i32 %b, i32 %c
    ret i32 %r
  }
  define i32 @one(i32 %x) minsize { %r = call i32 @pick(i1 false, i32 %x)  ret i32 %r }
  define i32 @two(i32 %x) minsize { %r = call i32 @pick(i1 false, i32 41)  ret i32 %r }
  define i32 @twice(i32 %x) minsize { %p = alloca i32  store i32 %x, ptr %p  %y = load i32, ptr %p  %r = add i32 %x, %y  ret i32 %r }`;

test("the size search shrinks a module in both of its steps, and keeps what it computes", () => {
  using folder = temporaryFolder();
  writeFileSync(join(folder.path, "in.ll"), SOURCE);
  const program = built("apps/examples/dist/tutorials/size-search.js");
  const printed = output(process.execPath, [program, "in.ll", "out.bc"], { cwd: folder.path });
  const steps = Array.from(printed.matchAll(/(\d+) -> (\d+)/g), ([, before, after]) => Number(after) < Number(before));
  expect(steps).toEqual([true, true]);

  using context = new llvm.Context();
  using jit = new llvm.JIT();
  const module = context.readModule(join(folder.path, "out.bc"));
  jit.addModule(module);
  expect(module.functions.map(({ name }) => [name, jit.getFunction(name)(5)])).toEqual([
    ["one", 6],
    ["two", 42],
    ["twice", 10],
  ]);
});
