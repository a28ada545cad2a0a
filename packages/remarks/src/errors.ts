// The one error class of this package.
import { LLVMError } from "@llvm-ts/llvm-sys";

/** Why a remark operation failed. */
export type RemarkErrorCode =
  | "remark-syntax"
  | "remark-truncated"
  | "remark-too-large"
  | "remark-format"
  | "remark-version"
  | "remark-string-table"
  | "remark-io"
  | "remark-usage";

/** Bad input or misuse. The message starts with `file:line:` as far as those are known. */
export class RemarkError extends LLVMError {
  override readonly name: string = "RemarkError";
  declare readonly code: RemarkErrorCode;
  readonly file: string | undefined;
  /** Counts from 1; YAML only. */
  readonly line: number | undefined;

  constructor(code: RemarkErrorCode, problem: string, where: { file?: string; line?: number; cause?: unknown } = {}) {
    const place = [where.file, where.line].filter((part) => part !== undefined).join(":");
    super(code, place ? `${place}: ${problem}` : problem, "cause" in where ? where : undefined);
    this.file = where.file;
    this.line = where.line;
  }
}

/** Runs a file system call, and names the file and the action if it fails. */
export function withFile<T>(action: "read" | "write", file: string, call: () => T): T {
  try {
    return call();
  } catch (cause) {
    // Node words these "ENOENT: no such file or directory, open 'x'".
    const reason = (cause as Error).message.replace(/^[A-Z]+: ([^,]+),.*$/s, "$1");
    throw new RemarkError("remark-io", `cannot ${action} it: ${reason}`, { file, cause });
  }
}

/** Gives back what should be remarks. A path is iterable too, and is the likeliest mistake. */
export function checkRemarks<T>(remarks: Iterable<T>): Iterable<T> {
  const first: unknown = Array.isArray(remarks) ? remarks[0] : remarks;
  if (typeof first !== "string" && typeof remarks?.[Symbol.iterator] === "function") return remarks;
  const problem = `expected an array or a stream of remarks, such as readRemarks(path), but got ${quote(first)}`;
  throw new RemarkError("remark-usage", problem);
}

/** Shows a user's value in a message, briefly and with control characters escaped. */
export function quote(value: unknown): string {
  if (typeof value !== "string") return value === null ? "null" : typeof value === "number" ? `${value}` : typeof value;
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}
