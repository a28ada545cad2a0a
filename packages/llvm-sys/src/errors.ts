// The base class of every error in llvm-ts, and the errors of this layer.

/** The base of all errors that llvm-ts throws. Test `code` or the class; messages may be reworded. */
export class LLVMError extends Error {
  /** A stable name for the cause, such as `"library-not-found"`. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    // A minifier renames classes, so ours spell out their names.
    this.name = new.target === LLVMError ? "LLVMError" : new.target.name;
    this.code = code;
  }
}

/** A place where a libLLVM was looked for, and why it was not taken. */
export interface RejectedLibrary {
  readonly path: string;
  readonly reason: string;
}

/** No usable libLLVM was found, or a setting names one that is not usable. */
export class LibraryNotFoundError extends LLVMError {
  override readonly name: string = "LibraryNotFoundError";
  /** Each candidate that was tried, in order. */
  readonly rejected: readonly RejectedLibrary[];
  /** The environment variable at fault, when an explicit setting is wrong. */
  readonly setting: string | undefined;

  constructor(message: string, rejected: readonly RejectedLibrary[], setting?: string) {
    super("library-not-found", message);
    this.rejected = rejected;
    this.setting = setting;
  }
}

/** The loaded libLLVM lacks a function of the C API. */
export class MissingFunctionError extends LLVMError {
  override readonly name: string = "MissingFunctionError";
  /** The function's C name. */
  readonly functionName: string;

  constructor(functionName: string, message: string) {
    super("missing-function", message);
    this.functionName = functionName;
  }
}
