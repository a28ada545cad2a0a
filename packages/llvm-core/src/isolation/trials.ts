// Asks LLVM in a process of its own, for what it only prints, or answers by exiting.
import { Child } from "./child.js";
import { ChildProcessError } from "./errors.js";
import { isChild } from "./launch.js";
import type { trials } from "./trials-service.js";
import { program } from "./trials-service.program";

type Trials = typeof trials;

const TIMEOUT_MILLISECONDS = 120_000;
const child = new Child<Trials>(program, "tries this for LLVM");

/** What a trial printed, and whether it came to its end. */
export function runTrial<M extends keyof Trials>(
  method: M,
  argument: Parameters<Trials[M]>[0],
): { survived: boolean; stdout: string; stderr: string } {
  if (isChild()) return { survived: true, stdout: "", stderr: "" };
  try {
    return { ...child.callOnce(method, argument, TIMEOUT_MILLISECONDS), survived: true };
  } catch (error) {
    if (!(error instanceof ChildProcessError) || error.reason !== "crash") throw error;
    return { survived: false, stdout: error.stdout, stderr: error.stderr };
  }
}
