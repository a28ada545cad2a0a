// The thread that owns children for a caller that blocks. It has an event loop to spare.
import { type MessagePort, workerData } from "node:worker_threads";
import type { Launch } from "./launch.js";
import { Subprocess } from "./subprocess.js";
import type { Outcome } from "./wire.js";

/** What a relay starts with. It adds one to `counter[0]` when it is up, and after each outcome that it posts. */
export interface RelayData {
  readonly port: MessagePort;
  readonly counter: Int32Array;
}

/** Names a child, with its launch the first time. Without a request it is only started. `"stop"` ends them all. */
export type Order = { child: number; launch?: Launch; request?: Uint8Array; milliseconds: number } | "stop";

const { port, counter } = workerData as RelayData;
const launches = new Map<number, Launch>();
const current = new Map<number, Subprocess>();
const running = new Set<Subprocess>();

function post(outcome?: Outcome): void {
  if (outcome) port.postMessage(outcome);
  Atomics.add(counter, 0, 1);
  Atomics.notify(counter, 0);
}

function subprocessOf(child: number): Subprocess {
  const known = current.get(child);
  if (known?.isUsable) return known;
  const started = new Subprocess(launches.get(child)!);
  current.set(child, started);
  running.add(started);
  void started.ended.then(() => running.delete(started));
  return started;
}

async function obey(order: Order): Promise<Outcome | undefined> {
  if (order === "stop") {
    for (const each of running) each.stop();
    await Promise.all(Array.from(running, (each) => each.ended));
    return { stdout: "", stderr: "" };
  }
  const { child, launch, request, milliseconds } = order;
  if (launch) launches.set(child, launch);
  try {
    const subprocess = subprocessOf(child);
    return request && (await subprocess.exchange(request, milliseconds));
  } catch (error) {
    return request && { stdout: "", stderr: "", ending: { kind: "start", detail: (error as Error).message } };
  }
}

port.on("message", (order: Order) => void obey(order).then((outcome) => outcome && post(outcome)));
post();
