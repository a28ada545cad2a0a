// Synchronous questions to the cost process. Each thread has its own, which ends when idle or with the thread.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { MessagePort, Worker } from "node:worker_threads";
import { UsageError } from "@llvm-ts/llvm-core";
import { library, LLVMError } from "@llvm-ts/llvm-sys";
import type { RelayData, Reply, Request } from "./protocol.js";

const PATIENCE_MILLISECONDS = 120_000;
const require = createRequire(import.meta.url);

class Connection {
  readonly #threads = require("node:worker_threads") as typeof import("node:worker_threads");
  readonly #signal: Int32Array = new Int32Array(new SharedArrayBuffer(4));
  readonly #port: MessagePort;
  readonly #relay: Worker;

  constructor() {
    const { port1, port2 } = new this.#threads.MessageChannel();
    const folder = join(dirname(require.resolve("@llvm-ts/sandbox-ir/package.json")), "dist/analysis/cost");
    const [relay, server] = ["relay.js", "server.js"].map((name) => require.resolve(join(folder, name)));
    const workerData: RelayData = { port: port2, signal: this.#signal, server: server!, library: library().path };
    this.#port = port1;
    this.#relay = new this.#threads.Worker(relay!, { workerData, transferList: [port2], execArgv: [] });
    this.#relay.unref();
    process.once("exit", () => this.exchange("stop", 5000));
  }

  start(): void {
    this.#port.postMessage("start");
  }

  /** Gives undefined if no reply came in time. */
  exchange(message: Request | "stop", patience: number): Reply | undefined {
    this.#port.postMessage(message);
    // A wake-up may be left over from the last reply, so only a message ends the wait.
    for (const deadline = performance.now() + patience; ;) {
      const replies = Atomics.load(this.#signal, 0);
      const received = this.#threads.receiveMessageOnPort(this.#port);
      const left = deadline - performance.now();
      if (received || left <= 0) return received?.message as Reply | undefined;
      Atomics.wait(this.#signal, 0, replies, left);
    }
  }
}

let connection: Connection | undefined;

/** Starts the process in the background, if it is not running. */
export function warmUp(): void {
  (connection ??= new Connection()).start();
}

/** What `print<cost-model>` says of some modules. */
export function printCosts(request: Request): string {
  const reply = (connection ??= new Connection()).exchange(request, PATIENCE_MILLISECONDS);
  if (reply && "printed" in reply) return reply.printed;
  if (reply && "refusal" in reply) throw new UsageError(`LLVM cannot price this: ${reply.refusal.trim()}`);
  if (!reply) {
    // A late reply must not be taken for the answer to the next question.
    connection.exchange("stop", 5000);
    connection = undefined;
  }
  throw new LLVMError(
    "cost-model",
    `the process that runs LLVM's cost model failed: ${reply?.failure ?? "it did not answer."}`,
  );
}
