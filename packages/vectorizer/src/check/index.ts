// Compares and times two versions of functions. The code runs in a child process, where a crash costs nothing.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { packageFile } from "../files.js";
import type { Reply, Request, Timing, Verdict, Versions } from "./protocol.js";

export type { Timing, Verdict, Versions };

/** Why a function could not be run. */
export interface Undriven {
  status: "unchecked";
  detail: string;
}

let relay: { port: MessagePort; answered: Int32Array } | undefined;

function ask(request: Request): Reply {
  if (!relay) {
    const { port1, port2 } = new MessageChannel();
    relay = { port: port1, answered: new Int32Array(new SharedArrayBuffer(4)) };
    const workerData = { ...relay, port: port2 };
    new Worker(packageFile("dist/check/relay.js"), { workerData, transferList: [port2] }).unref();
  }
  Atomics.store(relay.answered, 0, 0);
  relay.port.postMessage(request);
  Atomics.wait(relay.answered, 0, 0);
  return receiveMessageOnPort(relay.port)!.message as Reply;
}

function askAbout<T>(kind: "check" | "time", versions: Versions, names: readonly string[]): Map<string, T | Undriven> {
  const results = new Map<string, T | Undriven>();
  let isLoaded = false;
  for (const [index, name] of names.entries()) {
    if (!isLoaded) {
      const rest = names.slice(index);
      const reply = ask({ kind: "load", versions, names: rest });
      if ("failure" in reply) {
        for (const each of rest) results.set(each, { status: "unchecked", detail: reply.failure });
        break;
      }
    }
    const reply = ask({ kind, name });
    results.set(name, "value" in reply ? (reply.value as T) : { status: "unchecked", detail: reply.failure });
    isLoaded = "value" in reply || !reply.isFatal;
  }
  return results;
}

/** Runs both versions of each function on the same seeded inputs, and compares results and memory. */
export function checkFunctions(versions: Versions, names: readonly string[]): Map<string, Verdict> {
  return askAbout<Verdict>("check", versions, names);
}

/** Times both versions of each function by turns, in a native loop. */
export function timeFunctions(versions: Versions, names: readonly string[]): Map<string, Timing | Undriven> {
  return askAbout<Timing>("time", versions, names);
}
