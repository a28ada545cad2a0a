// The errors of this package. Each holds plain data only, so it can be read after its context is gone.
import { LLVMError } from "@llvm-ts/llvm-sys";

/** A call that LLVM would not survive or that would make nonsense. The IR is as it was before the call. */
export class UsageError extends LLVMError {
  override readonly name: string = "UsageError";

  constructor(message: string, options?: ErrorOptions & { code?: string }) {
    super(options?.code ?? "usage", message, options);
  }
}

/** A use of something that was erased, disposed or reverted. */
export class LifetimeError extends UsageError {
  override readonly name: string = "LifetimeError";

  constructor(message: string) {
    super(message, { code: "lifetime" });
  }
}

/** Something that the loaded LLVM, or its C API, cannot do. */
export class UnsupportedError extends LLVMError {
  override readonly name: string = "UnsupportedError";

  constructor(message: string) {
    super("unsupported", message);
  }
}

/** IR that breaks LLVM's rules. */
export class VerifyError extends LLVMError {
  override readonly name: string = "VerifyError";

  constructor(message: string, options?: ErrorOptions) {
    super("verify", message, options);
  }
}

/** Input that is not IR. `line` and `column` count from 1, and are absent for bitcode. */
export class ParseError extends LLVMError {
  override readonly name: string = "ParseError";

  constructor(
    readonly reason: string,
    readonly file: string,
    readonly line?: number,
    readonly column?: number,
  ) {
    super("parse", `${[file, line, column].filter((part) => part !== undefined).join(":")}: ${reason}`);
  }
}

/** A file that cannot be read or written; `cause` is the system's error. */
export class FileError extends LLVMError {
  override readonly name: string = "FileError";

  constructor(
    readonly file: string,
    reason: string,
    options?: ErrorOptions,
  ) {
    super("file", `${file}: ${reason}`, options);
  }
}
