// How a run ends before it returns.
import type * as llvm from "@llvm-ts/llvm-core";

/** Thrown often and never seen by users, so it is no `Error`, which would take a stack trace. */
export class Stop {
  /** The innermost instruction that was running. */
  at: llvm.Instruction | undefined;

  constructor(
    /** `exit` is a call that does not return, which is a proper end. */
    readonly kind: "undefined" | "limit" | "unsupported" | "exit",
    readonly reason: string,
  ) {}
}

/** `what` is a noun phrase, such as "a division by zero". */
export function undefinedBehavior(what: string): Stop {
  return new Stop("undefined", what);
}

export function unsupported(what: string): Stop {
  return new Stop("unsupported", what);
}
