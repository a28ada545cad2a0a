// Why a loop cannot be vectorized.
import type * as sbx from "@llvm-ts/sandbox-ir";

/** Thrown while a loop is planned, and reported as the reason that it stayed as it was. */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly culprits: readonly sbx.Instruction[] = [],
    /** What the programmer could change. */
    readonly advice?: string,
  ) {
    super(reason);
  }
}

/** The result of `work`, or its refusal. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
