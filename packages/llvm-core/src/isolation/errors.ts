// The errors of work that runs in a child process.
import { LLVMError } from "@llvm-ts/llvm-sys";

/** A child process could not start, ran out of time, or ended in the middle of its work. Nothing has changed. */
export class ChildProcessError extends LLVMError {
  override readonly name: string = "ChildProcessError";

  constructor(
    message: string,
    readonly reason: "start" | "timeout" | "crash",
    /** The signal that ended it, such as `"SIGSEGV"`. */
    readonly signal?: string,
    /** What it printed during the call. */
    readonly stderr: string = "",
    /** @internal */
    readonly stdout: string = "",
  ) {
    super("child-process", message);
  }
}

/** A call was cancelled through its `AbortSignal`, whose reason is the `cause`. Nothing has changed. */
export class AbortError extends LLVMError {
  override readonly name: string = "AbortError";

  constructor(signal: AbortSignal) {
    super("aborted", "the call was cancelled.", { cause: signal?.reason });
  }
}
