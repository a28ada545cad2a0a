// What happens when LLVM gives up. These settings hold for the whole process.
import { isMainThread } from "node:worker_threads";
import * as sys from "@llvm-ts/llvm-sys";
import { checkBoolean, checkFunction } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { chooseSignalHandlers, setUnguardedHandler } from "./guard.js";

let installed: sys.Callback | undefined;

/**
 * Sets the function that hears the reason for a fatal error that cannot be thrown as a `FatalError`, or with `undefined` restores LLVM's own.
 * The process ends when it returns, so it can only log or save, and synchronously. Main thread only.
 */
export function setFatalErrorHandler(handler: ((reason: string) => void) | undefined): void {
  if (handler !== undefined) checkFunction(handler, "a fatal error handler");
  if (!isMainThread)
    throw new UsageError("only the main thread can set the fatal error handler, since it outlives workers.");
  setUnguardedHandler(0);
  installed?.dispose();
  installed = handler && sys.registerCallback("void", ["address"], (reason) => handler(sys.readString(reason)));
  if (installed) setUnguardedHandler(installed.address);
}

/** Makes a crash inside LLVM print what LLVM was doing, such as the pass that was running. */
export function enablePrettyStackTrace(): void {
  sys.withProcessLock(sys.LLVMEnablePrettyStackTrace);
}

/**
 * Chooses whether a crash inside LLVM is caught and thrown, which takes handlers for five signals in the whole process.
 * It is on unless `LLVM_TS_SIGNAL_HANDLERS` is 0. Turning it off puts back the handlers that were there before.
 */
export function setSignalHandlers(enabled: boolean): void {
  chooseSignalHandlers(checkBoolean(enabled, "the choice of signal handlers"));
}
