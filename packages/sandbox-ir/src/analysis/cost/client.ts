// Synchronous questions to the cost process. Each thread has its own, which ends when idle or with the thread.
import { ChildProcessError, UsageError } from "@llvm-ts/llvm-core";
import { Child, ServiceError } from "@llvm-ts/llvm-core/internal";
import { LLVMError } from "@llvm-ts/llvm-sys";
import type { costs, Request } from "./server.js";
import { program } from "./server.program";

const PATIENCE_MILLISECONDS = 120_000;
const child = new Child<typeof costs>(program, "runs LLVM's cost model");

/** Starts the process in the background, if it is not running. */
export function warmUp(): void {
  child.warmUp();
}

/** What `print<cost-model>` says of some modules. */
export function printCosts(request: Request): string {
  try {
    return child.call("print", request, PATIENCE_MILLISECONDS).stderr;
  } catch (error) {
    if (error instanceof ServiceError) throw new UsageError(`LLVM cannot price this: ${error.message.trim()}`);
    throw error instanceof ChildProcessError ? new LLVMError("cost-model", error.message, { cause: error }) : error;
  }
}
