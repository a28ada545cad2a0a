// What has to wait while JavaScript runs on top of native frames: exceptions, and the freeing of code.
// The state is the thread's and not a JIT's, since a function pointer can lead from one JIT into another.

interface Failure {
  readonly error: unknown;
}

/** Check `unsettled` after each call into native code, and if it is set, call `settle()`. */
export const crossing: { unsettled: boolean } = { unsettled: false };

/** The first exception of a callback under the innermost native call. */
let failure: Failure | undefined;
let callbackDepth: number = 0;
const postponed: (() => void)[] = [];

/** Keeps an exception for when the native code that is running returns. */
export function fail(error: unknown): void {
  failure ??= { error };
  crossing.unsettled = true;
}

/** Runs JavaScript for native code, which cannot be unwound. Gives `fallback` if it throws. */
export function underNative<T>(work: () => T, fallback: T): T {
  // An earlier exception belongs to the outer call, and not to one that `work` makes.
  let first = failure;
  failure = undefined;
  callbackDepth++;
  try {
    return work();
  } catch (error) {
    first ??= { error };
    return fallback;
  } finally {
    callbackDepth--;
    failure = first;
    crossing.unsettled = failure !== undefined || postponed.length > 0;
  }
}

/** Runs `work` now or, within a callback, once no native code is left on the stack. It settles. */
export function whenIdle(work: () => void): void {
  postponed.push(work);
  settle();
}

/** Does what was postponed, and throws what a callback threw. */
export function settle(): void {
  let first = failure;
  failure = undefined;
  while (callbackDepth === 0 && postponed.length > 0) {
    try {
      postponed.shift()!();
    } catch (error) {
      first ??= { error };
    }
  }
  crossing.unsettled = postponed.length > 0;
  if (first) throw first.error;
}
