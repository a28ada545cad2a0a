// The child's end: it ties its life to its parent's, then answers requests until its input ends.
import { readSync, writeSync } from "node:fs";
import * as sys from "@llvm-ts/llvm-sys";
import { frame, LENGTH_BYTES, type Reply, type Request, SETTINGS, type Settings } from "./wire.js";

/** Methods that take and give what `structuredClone` can copy. */
export type Service = Record<string, (argument: never) => unknown>;

/** What a child prints first in each call, to show that it has come as far as the work. */
export const READY = "ready\n";

const PR_SET_PDEATHSIG = 1;
const RLIMIT_CORE = 4;
const SIGKILL = 9;

/** Makes this process serve these methods. Gives them back, so that the caller's module can import their type. */
export function serve<S extends Service>(service: S): S {
  const { mark, parent } = JSON.parse(process.env[SETTINGS]!) as Settings;
  const { deserialize, serialize } = process.getBuiltinModule("node:v8");
  dieWith(parent);
  const answer = (): void => {
    const { method, argument } = deserialize(read(read(LENGTH_BYTES).readUInt32LE())) as Request;
    print(1, READY);
    let reply: Reply;
    try {
      reply = { value: service[method]!(argument as never) };
    } catch (error) {
      const { name, message } = error as Error;
      reply = { error: { ...(error as object), name, message } };
    }
    print(2, mark);
    print(1, Buffer.concat([Buffer.from(mark), frame(serialize(reply))]));
    // Finalizers run only between turns of the event loop.
    timers.setImmediate(answer);
  };
  const timers = process.getBuiltinModule("node:timers");
  timers.setImmediate(answer);
  return service;
}

/** Writes all of it to a descriptor, before it returns. */
export function print(descriptor: 1 | 2, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length;) done += writeSync(descriptor, bytes, done);
}

function read(length: number): Buffer {
  const bytes = Buffer.alloc(length);
  for (let done = 0; done < length;) done += readSync(0, bytes, done, length - done, null) || process.exit();
  return bytes;
}

/** The address of a function of the C library. */
export function libc(name: string): sys.Address {
  sys.LLVMLoadLibraryPermanently(null);
  return sys.LLVMSearchForAddressOfSymbol(name);
}

/** A child that is busy in native code would not notice the end of its input. On Windows, libuv sees to this. */
function dieWith(parent: number): void {
  sys.library();
  if (process.platform === "win32") return;
  sys.functionAt(libc("setrlimit"), "int32", ["int32", "pointer"])(RLIMIT_CORE, new BigUint64Array(2));
  if (process.platform === "linux") {
    sys.functionAt(libc("prctl"), "int32", ["int32", "address"])(PR_SET_PDEATHSIG, SIGKILL);
  } else {
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const watch = `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, "SIGKILL"), 200)`;
    new Worker(watch, { eval: true }).unref();
  }
  // The parent may have gone before that took effect.
  try {
    process.kill(parent, 0);
  } catch {
    process.exit();
  }
}
