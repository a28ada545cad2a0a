// A mutex for LLVM's process-wide state, shared by worker threads that have no JavaScript memory in common.
// A terminated worker runs no `finally`, so the lock is one that the system releases when its thread ends.
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";
import { LLVMError } from "./errors.js";
import { koffi } from "./library/koffi.js";
import { library } from "./library/load.js";

/** Waits for the lock, and returns the function that releases it. */
type Acquire = () => () => void;

let acquire: Acquire | undefined;
let isHeld = false;

/** Runs `fn` while no other thread of the process is in such a call. It may nest; `fn` must be synchronous. */
export function withProcessLock<T>(fn: () => T): T {
  if (isHeld) return fn();
  const release = (acquire ??= process.platform === "win32" ? namedMutex() : fileLock())();
  isHeld = true;
  try {
    return fn();
  } finally {
    isHeld = false;
    release();
  }
}

/** `flock` belongs to a descriptor, and Node closes the descriptors of a worker that ends. */
function fileLock(): Acquire {
  const exclusive = 2;
  const flock = koffi().load(null).func("int flock(int, int)");
  // Only Linux has a file that is private to the process. Elsewhere processes take turns too, which is harmless.
  const path = process.platform === "linux" ? "/proc/self" : library().path;
  return () => {
    const descriptor = openSync(path, "r");
    while (flock(descriptor, exclusive) !== 0) {
      const errno = koffi().errno();
      if (errno === constants.errno.EINTR) continue;
      closeSync(descriptor);
      throw new LLVMError("lock-failed", `could not lock ${path} (errno ${errno}).`);
    }
    return () => closeSync(descriptor);
  };
}

function namedMutex(): Acquire {
  const forever = 0xffffffff;
  const kernel = koffi().load("kernel32.dll");
  const wait = kernel.func("uint32_t WaitForSingleObject(void *, uint32_t)");
  const release = kernel.func("int ReleaseMutex(void *)");
  const mutex: unknown = kernel.func("void *CreateMutexA(void *, int, str)")(null, 0, `Local\\llvm-ts-${process.pid}`);
  return () => {
    wait(mutex, forever);
    return () => void release(mutex);
  };
}
