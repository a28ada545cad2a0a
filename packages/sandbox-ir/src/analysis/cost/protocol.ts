// What a caller, its relay thread and the cost process say to each other.
import type { MessagePort } from "node:worker_threads";

/** Modules to run `print<cost-model>` on. */
export interface Request {
  readonly triple: string;
  readonly modules: readonly string[];
  readonly verify: boolean;
}

/** What LLVM printed, or why it could not. */
export type Reply = { readonly printed: string } | { readonly refusal: string } | { readonly failure: string };

/** What a relay thread starts with. It counts its replies in `signal[0]`, after it posts each. */
export interface RelayData {
  readonly port: MessagePort;
  readonly signal: Int32Array;
  readonly server: string;
  readonly library: string;
}

/** Stands ahead of the reason why a request was refused. LLVM escapes control characters in what it prints. */
export const REFUSED = "\u0015";
