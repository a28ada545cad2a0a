// Lets a thread wait for a long-lived child without its event loop. Each thread has one relay, which ends with it.
import type { MessagePort, Worker } from "node:worker_threads";
import { koffiPath, library } from "@llvm-ts/llvm-sys";
import type { Launch } from "./launch.js";
import type { Order, RelayData } from "./relay.js";
import { program } from "./relay.program";
import type { Outcome } from "./wire.js";

/** How long the relay itself may take to start, or to report a child that is late. */
const GRACE_MILLISECONDS = 30_000;
const STOP_MILLISECONDS = 5000;

class Relay {
  readonly #threads = process.getBuiltinModule("node:worker_threads");
  readonly #counter: Int32Array = new Int32Array(new SharedArrayBuffer(4));
  readonly #children: Map<Launch, number> = new Map();
  readonly #port: MessagePort;
  readonly #worker: Worker;
  readonly #onExit = (): void => void this.#wait("stop", STOP_MILLISECONDS);

  constructor() {
    const { port1, port2 } = new this.#threads.MessageChannel();
    const workerData: RelayData & { program: string; base: string } = {
      port: port2,
      counter: this.#counter,
      program,
      base: koffiPath(),
    };
    const script = `
      const { program, base } = process.getBuiltinModule("node:worker_threads").workerData;
      const { createRequire } = process.getBuiltinModule("node:module");
      new Function("require", "programBase", program)(createRequire(base), base);`;
    this.#port = port1;
    // A loader that the user's options name, such as tsx, would wait for the very thread that is blocked.
    const options = { execArgv: [], env: { ...process.env, NODE_OPTIONS: "", LLVM_TS_LIBRARY: library().path } };
    this.#worker = new this.#threads.Worker(script, { ...options, eval: true, workerData, transferList: [port2] });
    // Its failure shows as silence, which the caller reports.
    this.#worker.on("error", () => {}).unref();
    process.once("exit", this.#onExit);
  }

  start(launch: Launch): void {
    this.#port.postMessage(this.#order(launch, 0));
  }

  exchange(launch: Launch, request: Uint8Array, milliseconds: number): Outcome | undefined {
    return this.#wait({ ...this.#order(launch, milliseconds), request }, milliseconds + GRACE_MILLISECONDS);
  }

  abandon(): void {
    process.off("exit", this.#onExit);
    this.#port.postMessage("stop");
    this.#port.close();
  }

  #order(launch: Launch, milliseconds: number): Order & object {
    const known = this.#children.get(launch);
    if (known !== undefined) return { child: known, milliseconds };
    this.#children.set(launch, this.#children.size);
    return { child: this.#children.size - 1, launch, milliseconds };
  }

  #wait(order: Order, milliseconds: number): Outcome | undefined {
    this.#port.postMessage(order);
    // A wake-up may be left over from the last outcome, so only a message ends the wait.
    for (const start = performance.now(); ;) {
      const count = Atomics.load(this.#counter, 0);
      const received = this.#threads.receiveMessageOnPort(this.#port);
      const patience = count === 0 ? Math.min(milliseconds, GRACE_MILLISECONDS) : milliseconds;
      const left = start + patience - performance.now();
      if (received || left <= 0) return received?.message as Outcome | undefined;
      Atomics.wait(this.#counter, 0, count, left);
    }
  }
}

let relay: Relay | undefined;

/** Starts a launch's child in the background, if it is not running. */
export function startBlocking(launch: Launch): void {
  (relay ??= new Relay()).start(launch);
}

/** Sends a request to a launch's child, and waits. */
export function exchangeBlocking(launch: Launch, request: Uint8Array, milliseconds: number): Outcome {
  const outcome = (relay ??= new Relay()).exchange(launch, request, milliseconds);
  if (outcome) return outcome;
  // A late outcome must not be taken for that of the next request.
  relay.abandon();
  relay = undefined;
  return { stdout: "", stderr: "", ending: { kind: "start", detail: "the thread that starts it does not answer" } };
}
