// The errors of targets and code generation.
import { LLVMError } from "@llvm-ts/llvm-sys";
import { UsageError } from "../support/errors.js";

/** A triple, CPU, feature or layout that LLVM does not know, or a module that was made for another target. */
export class TargetError extends UsageError {
  override readonly name: string = "TargetError";

  constructor(message: string) {
    super(message, { code: "target" });
  }
}

/** Valid IR that a target cannot turn into code. The module is as it was. */
export class CodegenError extends LLVMError {
  override readonly name: string = "CodegenError";

  constructor(message: string) {
    super("codegen", message);
  }
}
