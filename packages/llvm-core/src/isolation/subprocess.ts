// One running child, seen from a thread whose event loop is free.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Socket } from "node:net";
import { functionAt, library } from "@llvm-ts/llvm-sys";
import type { Launch } from "./launch.js";
import { type Ending, frame, MAX_PRINTED_BYTES, type Outcome, Stream } from "./wire.js";

/** A child that nobody has asked for this long is ended, and started again when needed. */
const IDLE_MILLISECONDS = 10_000;

/** It serves one request at a time, and keeps its thread alive only meanwhile. */
export class Subprocess {
  /** Settles when it is gone, and no zombie is left of it. */
  readonly ended: Promise<void>;
  readonly #mark: string;
  readonly #process: ChildProcessWithoutNullStreams;
  #stdout: Stream;
  #stderr: Stream;
  #ending: Ending | undefined;
  #finish: ((outcome: Outcome) => void) | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor({ command, args, env, mark, program, reaper }: Launch) {
    // koffi has no stack for calls in a thread until it has loaded a library there.
    if (reaper) library();
    this.#mark = mark;
    [this.#stdout, this.#stderr] = [new Stream(mark), new Stream(mark)];
    const child = process.getBuiltinModule("node:child_process").spawn(command, args, { env, windowsHide: true });
    this.#process = child;
    const key = reaper && child.pid ? functionAt(reaper.adopt, "int64", ["int32"])(child.pid) : -1n;
    this.ended = new Promise((resolve) => {
      child.on("error", ({ message }) => {
        if (child.pid) return;
        this.#end({ kind: "start", detail: message });
        resolve();
      });
      child.on("exit", () => {
        if (key >= 0n) functionAt(reaper!.release, "void", ["int64"])(key);
        resolve();
      });
    });
    child.on("close", (status, signal) => this.#end({ kind: "crash", detail: signal ?? `status ${status}` }));
    // A process that is out of descriptors gets no pipes.
    if (!child.pid) return;
    child.stdout.on("data", (chunk: Buffer) => this.#receive(this.#stdout, chunk));
    child.stderr.on("data", (chunk: Buffer) => this.#receive(this.#stderr, chunk));
    // A broken pipe is followed by "close", which reports it.
    child.stdin.on("error", () => {}).write(program);
    for (const handle of [child, child.stdin, child.stdout, child.stderr]) (handle as Partial<Socket>).unref?.();
    this.#rest();
  }

  get isUsable(): boolean {
    return !this.#ending && this.#process.exitCode === null && this.#process.signalCode === null;
  }

  /** Never rejects. A child that is late is ended. */
  exchange(request: Uint8Array, milliseconds: number): Promise<Outcome> {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.stop("timeout"), milliseconds);
    if (this.#process.pid) this.#process.stdin.write(frame(request));
    return new Promise((resolve) => (this.#finish = resolve));
  }

  /** Kills it, and at once ends the exchange that is under way. */
  stop(kind: Ending["kind"] = "crash"): void {
    this.#process.kill("SIGKILL");
    this.#end({ kind, detail: "SIGKILL" });
  }

  #receive(stream: Stream, chunk: Buffer): void {
    stream.add(chunk);
    const reply = this.#stderr.isMarked && this.#stdout.payload;
    if (!reply || this.#ending) return;
    this.#settle({ reply });
    this.#rest();
  }

  #rest(): void {
    this.#timer = setTimeout(() => this.stop(), IDLE_MILLISECONDS);
    this.#timer.unref();
  }

  #end(ending: Ending): void {
    this.#settle({ ending: (this.#ending ??= ending) });
  }

  #settle(part: Partial<Outcome>): void {
    clearTimeout(this.#timer);
    this.#finish?.({ ...part, stdout: this.#stdout.printed, stderr: this.#stderr.printed });
    this.#finish = undefined;
    [this.#stdout, this.#stderr] = [new Stream(this.#mark), new Stream(this.#mark)];
  }
}

/** Starts a child for one request, and blocks until it has ended. */
export function exchangeOnce(launch: Launch, request: Uint8Array, milliseconds: number): Outcome {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const { error, signal, status, output } = spawnSync(launch.command, launch.args, {
    input: Buffer.concat([launch.program, frame(request)]),
    env: launch.env,
    timeout: milliseconds,
    killSignal: "SIGKILL",
    maxBuffer: MAX_PRINTED_BYTES,
    windowsHide: true,
  });
  const [stdout, stderr] = [1, 2].map((index) => new Stream(launch.mark).add(output?.[index] ?? Buffer.alloc(0)));
  const printed = { stdout: stdout!.printed, stderr: stderr!.printed };
  if (stdout!.payload) return { ...printed, reply: stdout!.payload };
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT") {
    return { ...printed, ending: { kind: "timeout", detail: "SIGKILL" } };
  }
  if (error && !signal && status === null) return { ...printed, ending: { kind: "start", detail: error.message } };
  return { ...printed, ending: { kind: "crash", detail: signal ?? `status ${status}` } };
}
