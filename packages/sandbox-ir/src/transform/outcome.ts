// How a transform succeeds whole or changes nothing, and the checks of its arguments.
import { UnsupportedError, UsageError } from "@llvm-ts/llvm-core";
import { mismatch } from "@llvm-ts/llvm-core/internal";
import { type Instruction, type Sandbox, Value } from "../index.js";

/** Why a transform could not be done. Nothing has changed. */
export interface Failure {
  readonly ok: false;
  readonly reason: string;
  /** Those at fault, where any are. */
  readonly instructions: readonly Instruction[];
}

/** What a transform made, or why it made nothing. */
export type Outcome<T = unknown> = ({ readonly ok: true } & T) | Failure;

class Refusal {
  constructor(
    readonly reason: string,
    readonly instructions: readonly Instruction[],
  ) {}
}

/** Ends the transform that is under way with a failure. */
export function refuse(reason: string, ...instructions: Instruction[]): never {
  throw new Refusal(reason, instructions);
}

export function checkEditable(sandbox: Sandbox): void {
  if (sandbox.tracker.depth === 0)
    throw new UsageError("a transform needs an open checkpoint. Call sandbox.checkpoint() first.");
}

/** Runs `work` as one edit. If it refuses, or meets what the C API cannot build, all that it did is taken back. */
export function attempt<T extends object>(sandbox: Sandbox, work: () => T): Outcome<T> {
  checkEditable(sandbox);
  using checkpoint = sandbox.checkpoint();
  try {
    const made = work();
    checkpoint.accept();
    return { ok: true, ...made };
  } catch (error) {
    const refusal = error instanceof UnsupportedError ? new Refusal(error.message, []) : error;
    if (!(refusal instanceof Refusal)) throw error;
    checkpoint.revert();
    return { ok: false, reason: refusal.reason, instructions: refusal.instructions.filter((inst) => inst.isAlive) };
  }
}

/** A live shadow of the class `Class`, which `expected` names. */
export function checked<T extends Value>(value: unknown, Class: { prototype: T }, what: string, expected: string): T {
  if (!(value instanceof Value) || !Object.prototype.isPrototypeOf.call(Class.prototype, value))
    throw mismatch(what, `${expected} of a sandbox`, value);
  if (!value.isAlive) throw value.deathError();
  return value as T;
}
