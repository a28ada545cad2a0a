// What the command and the process that runs compiled code say to each other.

/** How two versions of a function compare. `detail` says where they differ, or why they could not be compared. */
export type Verdict = { status: "same" } | { status: "different" | "unchecked"; detail: string };

/** The nanoseconds that one call of each version takes. */
export interface Timing {
  before: number;
  after: number;
}

/** Two versions of a module, as bitcode. */
export interface Versions {
  before: Uint8Array;
  after: Uint8Array;
}

/** `check` and `time` name a function of the last `load`. */
export type Request =
  | { kind: "load"; versions: Versions; names: readonly string[] }
  | { kind: "check" | "time"; name: string };

/** `isFatal` says that the process is gone, and with it what was loaded. */
export type Reply = { value: Verdict | Timing | undefined } | { failure: string; isFatal: boolean };
