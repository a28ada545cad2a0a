// A thread that owns the child process, so that its caller can wait for an answer without an event loop.
import { type ChildProcess, fork } from "node:child_process";
import { type MessagePort, workerData } from "node:worker_threads";
import type { Reply, Request } from "./protocol.js";

const PATIENCE_MS = { load: 600_000, check: 60_000, time: 60_000 };

const { port, answered } = workerData as { port: MessagePort; answered: Int32Array };
let child: ChildProcess | undefined;
let watchdog: NodeJS.Timeout | undefined;

function answer(reply: Reply): void {
  if (!watchdog) return;
  clearTimeout(watchdog);
  watchdog = undefined;
  port.postMessage(reply);
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

function start(): ChildProcess {
  const started = fork(new URL("./child.js", import.meta.url), {
    serialization: "advanced",
    stdio: "ignore",
    execArgv: [],
  });
  const lose = (cause: string): void => {
    if (child !== started) return;
    child = undefined;
    answer({ failure: `the process that ran it ended with ${cause}`, isFatal: true });
  };
  return started
    .on("message", answer)
    .on("error", (error) => lose(error.message))
    .on("exit", (status, signal) => lose(signal ?? `status ${status}`));
}

port.on("message", (request: Request) => {
  watchdog = setTimeout(() => child?.kill("SIGKILL"), PATIENCE_MS[request.kind]);
  (child ??= start()).send(request);
});
