// The error of the JIT.
import { LLVMError } from "@llvm-ts/llvm-sys";

/** What went wrong: a symbol is missing, defined twice or called with another signature, or LLVM refused the code. */
export type JITErrorCode = "unresolved-symbol" | "duplicate-symbol" | "signature-mismatch" | "jit";

/** Code that cannot be added, linked or called. The JIT stays usable. */
export class JITError extends LLVMError {
  override readonly name: string = "JITError";

  /** `symbols` holds the names at fault, if there are any. */
  constructor(
    code: JITErrorCode,
    message: string,
    readonly symbols: readonly string[] = [],
  ) {
    super(code, message);
  }
}

/** `"a", "b"`, cut short if there are many. */
export function listNames(names: readonly string[]): string {
  const shown = names.slice(0, 10).map((name) => JSON.stringify(name));
  return shown.join(", ") + (names.length > shown.length ? ` and ${names.length - shown.length} more` : "");
}

/** The error for names that `user` refers to and that nothing defines. */
export function unresolved(user: string, names: readonly string[]): JITError {
  return new JITError(
    "unresolved-symbol",
    `${user} needs ${listNames(names)}, which neither this JIT nor the process defines. ` +
      "Add a module, a JavaScript function or a library that does, and try again.",
    names,
  );
}
