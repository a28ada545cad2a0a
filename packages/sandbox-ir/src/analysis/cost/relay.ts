// The thread that owns the cost process. It has an event loop to spare, while its caller blocks.
import { type ChildProcessByStdio, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { workerData } from "node:worker_threads";
import { REFUSED, type RelayData, type Reply, type Request } from "./protocol.js";

/** A process that nobody has asked for this long is ended, and started again when needed. */
const IDLE_MILLISECONDS = 10_000;

type Server = ChildProcessByStdio<Writable, Readable, null>;

const { port, signal, server: script, library } = workerData as RelayData;
const running = new Set<Server>();
let server: Server | undefined;
let awaited: "answer" | "stop" | undefined;
let idle: NodeJS.Timeout | undefined;

function reply(message: Reply): void {
  awaited = undefined;
  port.postMessage(message);
  Atomics.add(signal, 0, 1);
  Atomics.notify(signal, 0);
}

/** A file with no name. LLVM prints a few bytes at a time, and through a pipe each would wake this thread. */
function scratchFile(): number {
  const path = join(tmpdir(), `llvm-ts-costs-${randomUUID()}`);
  const descriptor = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return descriptor;
}

function start(): Server {
  const stderr = scratchFile();
  let position = 0;
  const takeOutput = (): string => {
    const bytes = Buffer.allocUnsafe(fstatSync(stderr).size - position);
    position += readSync(stderr, bytes, 0, bytes.length, position);
    return bytes.toString();
  };
  // The user's Node options could open a debugger's port or print among the costs.
  const env = { ...process.env, NODE_OPTIONS: "", LLVM_TS_LIBRARY: library };
  const child = spawn(process.execPath, [script], {
    env,
    stdio: ["pipe", "pipe", stderr],
    windowsHide: true,
  }) as Server;
  let trouble = "";
  running.add(child);
  // A byte on its stdout says that it has answered.
  child.stdout.on("data", () => {
    if (child !== server) return;
    const [printed = "", refusal] = takeOutput().split(REFUSED);
    reply(refusal === undefined ? { printed } : { refusal });
  });
  // Either is followed by "close", which reports it.
  child.on("error", (error) => (trouble = error.message));
  child.stdin.on("error", () => {});
  child.on("close", (status, cause) => {
    trouble ||= takeOutput().slice(-500);
    closeSync(stderr);
    running.delete(child);
    if (awaited === "stop" && running.size === 0) reply({ printed: "" });
    if (child !== server) return;
    server = undefined;
    if (awaited) reply({ failure: `it ended with ${cause ?? `status ${status}`}. ${trouble}`.trim() });
  });
  return child;
}

function stop(): void {
  server?.kill("SIGKILL");
  server = undefined;
}

port.on("message", (message: Request | "start" | "stop") => {
  clearTimeout(idle);
  if (message === "stop") {
    awaited = "stop";
    stop();
    if (running.size === 0) reply({ printed: "" });
    return;
  }
  try {
    server ??= start();
  } catch (error) {
    if (message !== "start") reply({ failure: (error as Error).message });
    return;
  }
  idle = setTimeout(() => (awaited ? idle?.refresh() : stop()), IDLE_MILLISECONDS);
  if (message === "start") return;
  awaited = "answer";
  server.stdin.write(`${JSON.stringify(message)}\n`);
});
