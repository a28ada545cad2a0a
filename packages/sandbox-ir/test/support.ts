// Opens a sandbox on inline IR, and finds its values by name.
import { readFileSync } from "node:fs";
import * as llvm from "@llvm-ts/llvm-core";
import { onTestFinished } from "vitest";
import * as sbx from "../src/index.js";
import { comparable } from "./text.js";

export const EVERY_INSTRUCTION = readFileSync(
  new URL("../../llvm-core/test/every-instruction.ll", import.meta.url),
  "utf8",
);

export function open(source: string) {
  const context = new llvm.Context();
  onTestFinished(() => context.dispose());
  const module = context.parseModule(source);
  const sandbox = new sbx.Sandbox(module);
  const fn = sandbox.functions.find((each) => !each.isDeclaration)!;
  const named = <T extends sbx.Value>(values: Iterable<sbx.Value>, name: string): T => {
    const found = [...values].find((value) => value.name === name);
    if (!found) throw new Error(`the test's IR has no %${name}`);
    return found as T;
  };
  return {
    context,
    module,
    sandbox,
    fn,
    types: context.types,
    before: module.toString(),
    inst: <T extends sbx.Instruction = sbx.BinaryOperator>(name: string) => named<T>(fn.instructions, name),
    first: <T extends sbx.Instruction>(Class: { prototype: T } & Function) =>
      fn.instructions.find((each) => each instanceof Class) as T,
    block: (name: string) => named<sbx.BasicBlock>(fn.blocks, name),
    arg: (name: string) => named<sbx.Argument>(fn.params, name),
    int: (value: number, type: llvm.Type = context.types.i32) => llvm.ConstantInt.get(type, value),
    /** Makes an edit, checks that the preview shows what an accept then writes, and gives the module's text. */
    commit(edit: () => void): string {
      using checkpoint = sandbox.checkpoint();
      edit();
      const previewed = sandbox.module.toString();
      checkpoint.accept();
      module.verify();
      if (comparable(previewed) !== comparable(module.toString())) {
        throw new Error(`the preview was\n${previewed}\nbut the accept wrote\n${module.toString()}`);
      }
      return module.toString();
    },
  };
}

/** What a verifier says, or undefined if it finds no fault. */
export function faultOf(verify: () => void): string | undefined {
  try {
    verify();
    return undefined;
  } catch (error) {
    if (error instanceof llvm.VerifyError) return error.message;
    throw error;
  }
}

/** Writes an outermost checkpoint without verifying it, and gives what LLVM's verifier then says of the module. */
export function faultOnceWritten(sandbox: sbx.Sandbox, checkpoint: sbx.Checkpoint): string | undefined {
  sandbox.tracker.verify = () => {};
  checkpoint.accept();
  Reflect.deleteProperty(sandbox.tracker, "verify");
  return faultOf(() => sandbox.module.llvm.verify());
}
