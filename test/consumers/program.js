// A user's program that reaches each part which needs a file, a thread or a child process at run time.
import { compare } from "@llvm-ts/compare";
import * as llvm from "@llvm-ts/llvm-core";
import { readRemarks, renderReport, writeRemarks } from "@llvm-ts/remarks";
import * as sbx from "@llvm-ts/sandbox-ir";
import { CostModel } from "@llvm-ts/sandbox-ir/analysis";
import { vectorizeModule } from "@llvm-ts/vectorizer";

function nameOfError(misuse) {
  try {
    misuse();
  } catch (error) {
    if (error instanceof llvm.LLVMError) return error.name;
    throw error;
  }
}

/** `bitcode` is the path of a file that another process wrote, so that a child process has to try it. */
export async function work(bitcode) {
  const context = new llvm.Context();
  const module = context.readModule(bitcode);
  const sandbox = new sbx.Sandbox(module);
  const fn = sandbox.functions.require("f");
  const sum = fn.instructions.get(0);
  const checkpoint = sandbox.checkpoint();
  sum.replaceAllUsesWith(sbx.Builder.before(sum).mul(sum.operands.get(0), sum.operands.get(1)));
  sum.erase();
  const { verdict } = compare(checkpoint);
  checkpoint.accept();
  const lanes = llvm.VectorType.get(context.types.i32, 4);
  const cost = new CostModel(sandbox).ofOperation(fn, { opcode: "add", operands: [lanes, lanes] });
  sandbox.dispose();

  vectorizeModule(module);
  const isVectorized = module.toString().includes("store <4 x i32>");
  module.runPasses("instcombine");
  await module.runPassesAsync("default<O2>");
  const jit = new llvm.JIT();
  const product = jit.addModule(module).getFunction("f")(6, 7);
  jit.dispose();

  const path = `${bitcode}.${process.pid}.opt.yaml`;
  writeRemarks(path, [{ kind: "missed", pass: "inline", name: "TooCostly", function: "f", message: "too big" }]);
  const remarks = [...readRemarks(path)];
  const misuses = [() => context.parseModule("?"), () => sandbox.checkpoint(), () => [...readRemarks("none")]];
  const errors = misuses.map(nameOfError);
  context.dispose();
  return {
    verdict,
    cost,
    isVectorized,
    product,
    remark: remarks[0].message,
    hasReport: renderReport(remarks).includes("<script"),
    demangled: llvm.demangle("_Z3addPfS_"),
    errors,
  };
}
