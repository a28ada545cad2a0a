// The children that serve asynchronous calls: as many as there are processors, and a queue for the calls beyond that.
import { AbortError } from "./errors.js";
import type { Launch } from "./launch.js";
import { Subprocess } from "./subprocess.js";
import type { Outcome } from "./wire.js";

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
    const cancel = (): void => subprocess?.stop();
    signal?.addEventListener("abort", cancel);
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
      signal?.removeEventListener("abort", cancel);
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
      const leave = (): void => {
        this.#waiting.delete(enter);
        reject(new AbortError(signal!));
      };
      const enter = (): void => {
        signal?.removeEventListener("abort", leave);
        resolve();
      };
      this.#waiting.add(enter);
      signal?.addEventListener("abort", leave, { once: true });
    });
  }

  #passTurn(): void {
    const [next] = this.#waiting;
    if (!next) this.#free++;
    else if (this.#waiting.delete(next)) next();
  }
}
