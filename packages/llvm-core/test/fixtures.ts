// Small IR to test on, in a context that goes when the test ends.
import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import * as llvm from "../src/index.js";

export const EVERY_INSTRUCTION = readFileSync(new URL("every-instruction.ll", import.meta.url), "utf8");

/** `find("f", "x")` is the instruction named x in @f, or else its first with that opcode. */
export function open(text: string = EVERY_INSTRUCTION) {
  const context = new llvm.Context();
  onTestFinished(() => context.dispose());
  const module = context.parseModule(text);
  const find = <T extends llvm.Instruction>(fn: string, name: string) => {
    const all = module.functions.require(fn).instructions;
    return (all.find((inst) => inst.name === name) ?? all.find((inst) => inst.opcode === name)) as T;
  };
  const block = (fn: string, name: string) => module.functions.require(fn).blocks.find((each) => each.name === name)!;
  return { context, module, find, block, ...context.types };
}

/** A builder in `void @f(i32 %a, i32 %b, float %x, ptr %p, <4 x i32> %v, i64 %n)`, before its return. */
export function building() {
  const opened = open("define void @f(i32 %a, i32 %b, float %x, ptr %p, <4 x i32> %v, i64 %n) { entry: ret void }");
  const fn = opened.module.functions.require("f");
  const [a, b, x, p, v, n] = fn.params.toArray() as [
    llvm.Argument,
    llvm.Argument,
    llvm.Argument,
    llvm.Argument,
    llvm.Argument,
    llvm.Argument,
  ];
  return { ...opened, fn, a, b, x, p, v, n, builder: llvm.Builder.before(fn.instructions.get(0)) };
}

/** An instruction's or a constant's text, without the name of an unnamed result. */
export function ir(value: { toString(): string } | undefined): string {
  return String(value)
    .trim()
    .replace(/^%\d+ = /, "")
    .replace(/\s+/g, " ");
}
