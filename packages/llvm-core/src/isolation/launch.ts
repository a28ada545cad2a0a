// How a child is started: by the program that runs this one, with a script that reads the real one from its input.
import * as sys from "@llvm-ts/llvm-sys";
import { reaperAddresses } from "../native/guard.js";
import { frame, LENGTH_BYTES, SETTINGS, type Settings } from "./wire.js";

/** All that starting a child takes, as data that can go to another thread. */
export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  readonly env: Record<string, string | undefined>;
  readonly mark: string;
  /** The first frame of its input. */
  readonly program: Uint8Array;
  /** Native functions that tie a process to the calling thread, and untie it. Only workers need them. */
  readonly reaper: { adopt: sys.Address; release: sys.Address } | undefined;
}

/** Valid as a script and as a module, since runtimes differ in what they take it for. */
const BOOTSTRAP = `
  const { readSync } = process.getBuiltinModule("node:fs");
  const read = (length) => {
    const bytes = new Uint8Array(length);
    for (let done = 0, count; done < length; done += count) {
      count = readSync(0, bytes, done, length - done, null) || process.exit();
    }
    return bytes;
  };
  const source = new TextDecoder().decode(read(new DataView(read(${LENGTH_BYTES}).buffer).getUint32(0, true)));
  const { koffi, pnp } = JSON.parse(process.env.${SETTINGS});
  const load = process.getBuiltinModule("node:module").createRequire(koffi);
  if (pnp) load(pnp).setup();
  new Function("require", "programBase", source)(load, koffi);`.replace(/\n */g, " ");

/** Whether this is a child. A child starts none of its own, and need not: it is where things may go wrong. */
export function isChild(): boolean {
  return process.env[SETTINGS] !== undefined;
}

export function prepareLaunch(program: string): Launch {
  const { path } = sys.library();
  const koffi = sys.koffiPath();
  const { createRequire } = process.getBuiltinModule("node:module");
  const pnp = process.versions.pnp && createRequire(koffi).resolve("pnpapi");
  const settings: Settings = { mark: crypto.randomUUID(), parent: process.pid, koffi, pnp };
  return {
    command: process.execPath,
    args: process.versions.deno ? ["eval", "--no-config", BOOTSTRAP] : ["--no-warnings", "--eval", BOOTSTRAP],
    env: {
      ...process.env,
      // The user's options could open a debugger's port, or load code that prints.
      NODE_OPTIONS: "",
      ELECTRON_RUN_AS_NODE: "1",
      LLVM_TS_LIBRARY: path,
      [SETTINGS]: JSON.stringify(settings),
    },
    mark: settings.mark,
    program: frame(Buffer.from(program)),
    reaper: process.getBuiltinModule("node:worker_threads").isMainThread ? undefined : reaperAddresses(),
  };
}
