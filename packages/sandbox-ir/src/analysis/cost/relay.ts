// The thread that owns the cost process. It has an event loop to spare, while its caller blocks.
import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { workerData } from "node:worker_threads";
import { END, REFUSED, type RelayData, type Reply, type Request } from "./protocol.js";

/** A process that nobody has asked for this long is ended, and started again when needed. */
const IDLE_MILLISECONDS = 10_000;

type Server = ChildProcessByStdio<Writable, null, Readable>;

const { port, signal, server: script, library } = workerData as RelayData;
const running = new Set<Server>();
let server: Server | undefined;
let awaited: "answer" | "stop" | undefined;
let idle: NodeJS.Timeout | undefined;

function reply(message: Reply): void {
  awaited = undefined;
  port.postMessage(message);
  Atomics.store(signal, 0, 1);
  Atomics.notify(signal, 0);
}

function start(): Server {
  // The user's Node options could open a debugger's port or print among the costs.
  const env = { ...process.env, NODE_OPTIONS: "", LLVM_TS_LIBRARY: library };
  const child = spawn(process.execPath, [script], { env, stdio: ["pipe", "ignore", "pipe"], windowsHide: true });
  let output = "";
  running.add(child);
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    output += chunk;
    if (!chunk.endsWith(END)) return;
    const [printed = "", refusal] = output.slice(0, -1).split(REFUSED);
    output = "";
    reply(refusal === undefined ? { printed } : { refusal });
  });
  // Either is followed by "close", which reports it.
  child.on("error", (error) => (output += error.message));
  child.stdin.on("error", () => {});
  child.on("close", (status, cause) => {
    running.delete(child);
    if (awaited === "stop" && running.size === 0) reply({ printed: "" });
    if (child !== server) return;
    server = undefined;
    if (awaited) reply({ failure: `it ended with ${cause ?? `status ${status}`}. ${output.slice(-500)}`.trim() });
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
  server ??= start();
  idle = setTimeout(() => (awaited ? idle?.refresh() : stop()), IDLE_MILLISECONDS);
  if (message === "start") return;
  awaited = "answer";
  server.stdin.write(`${JSON.stringify(message)}\n`);
});
