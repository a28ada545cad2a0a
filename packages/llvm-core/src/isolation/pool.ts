// The children that serve asynchronous calls: as many as there are processors, and a queue for the calls beyond that.
import { AbortError } from "./errors.js";
import type { Launch } from "./launch.js";
import { Subprocess } from "./subprocess.js";
import type { Outcome } from "./wire.js";

const watchers = new WeakMap<AbortSignal, Set<() => void>>();

/** Gives the function that stops watching. Calls share one listener, since Node warns of a signal that has many. */
function watch(signal: AbortSignal | undefined, react: () => void): () => void {
  if (!signal) return () => {};
  const reactions = watchers.get(signal) ?? new Set();
  if (!watchers.has(signal))
    signal.addEventListener("abort", () => reactions.forEach((each) => each()), { once: true });
  watchers.set(signal, reactions.add(react));
  return () => void reactions.delete(react);
}

export class Pool {
  readonly #launch: Launch;
  readonly #idle: Subprocess[] = [];
  readonly #waiting: Set<() => void> = new Set();
  #free: number = process.getBuiltinModule("node:os").availableParallelism();

  constructor(launch: Launch) {
    this.#launch = launch;
  }

  /** The time counts from when a child is free. Rejects only with `AbortError`. */
  async exchange(request: Uint8Array, milliseconds: number, signal: AbortSignal | undefined): Promise<Outcome> {
    await this.#takeTurn(signal);
    let subprocess: Subprocess | undefined;
    const unwatch = watch(signal, () => subprocess?.stop());
    try {
      if (signal?.aborted) throw new AbortError(signal);
      do subprocess = this.#idle.pop();
      while (subprocess && !subprocess.isUsable);
      subprocess ??= new Subprocess(this.#launch);
      const outcome = await subprocess.exchange(request, milliseconds);
      if (subprocess.isUsable) this.#idle.push(subprocess);
      if (signal?.aborted) throw new AbortError(signal);
      return outcome;
    } catch (error) {
      if (error instanceof AbortError) throw error;
      return { stdout: "", stderr: "", ending: { kind: "start", detail: (error as Error).message } };
    } finally {
      unwatch();
      this.#passTurn();
    }
  }

  /** Ends the children that are at rest, so that no later call gets one. */
  drain(): void {
    for (const subprocess of this.#idle.splice(0)) subprocess.stop();
  }

  #takeTurn(signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw new AbortError(signal);
      if (this.#free > 0) {
        this.#free--;
        resolve();
        return;
      }
      const unwatch = watch(signal, () => {
        this.#waiting.delete(enter);
        reject(new AbortError(signal!));
      });
      const enter = (): void => {
        unwatch();
        resolve();
      };
      this.#waiting.add(enter);
    });
  }

  #passTurn(): void {
    const [next] = this.#waiting;
    if (!next) this.#free++;
    else if (this.#waiting.delete(next)) next();
  }
}
