// Runs the programs of one compile, one at a time, and leaves neither them nor scratch files behind.
import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "./plan.js";

/** How a program ended, and what it printed to the streams that were captured. */
export interface Ending {
  status: number | null;
  signal: NodeJS.Signals | null;
  /** Why it could not be started. */
  error?: NodeJS.ErrnoException;
  stdout: Buffer;
  stderr: Buffer;
}

let running: ChildProcess | undefined;
let scratch: string | undefined;

/** A private folder, which is removed when this process ends. */
export function scratchFolder(): string {
  return (scratch ??= mkdtempSync(join(tmpdir(), "llvm-ts-cc-")));
}

function cleanUp(): void {
  if (scratch !== undefined) rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}

/** Ends this process by a signal, which is how `make` learns that a compile was interrupted. */
export function endBy(signal: NodeJS.Signals): void {
  running?.kill(signal);
  cleanUp();
  process.exitCode = 1;
  process.removeAllListeners(signal).kill(process.pid, signal);
}

/** For the start of the command. */
export function watchForTheEnd(): void {
  process.on("exit", cleanUp);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => endBy(signal));
}

/** By default both outputs are captured. It never rejects. */
export function run([program, ...args]: Command, options: SpawnOptions = {}): Promise<Ending> {
  return new Promise((resolve) => {
    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
    const end = (ending: Omit<Ending, "stdout" | "stderr">): void =>
      resolve({ ...ending, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) });
    const fail = (error: unknown): void => end({ status: null, signal: null, error: error as Error });
    try {
      running = spawn(program!, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
    } catch (error) {
      return fail(error);
    }
    running.stdout?.on("data", (chunk: Buffer) => stdout.push(chunk));
    running.stderr?.on("data", (chunk: Buffer) => stderr.push(chunk));
    running.on("error", fail).on("close", (status, signal) => end({ status, signal }));
  });
}
