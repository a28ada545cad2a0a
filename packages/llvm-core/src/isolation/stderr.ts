// Standard error of a child, for services that print a lot.
import * as sys from "@llvm-ts/llvm-sys";
import { libc, print } from "./serve.js";

let memoryFile: { descriptor: number; stderr: number } | undefined;

/**
 * Runs `work`, and passes on what it prints to standard error in one piece. LLVM prints a few bytes at a time, and each
 * would wake the parent. Only Linux has the file in memory that this takes; it is emptied every time.
 */
export function withBufferedStderr(work: () => void): void {
  if (process.platform !== "linux") return work();
  const calls = (descriptorCalls ??= bindDescriptorCalls());
  const { descriptor, stderr } = (memoryFile ??= {
    descriptor: calls.create(Buffer.alloc(1), 0),
    stderr: calls.dup(2),
  });
  if (descriptor < 0) return work();
  calls.dup2(descriptor, 2);
  try {
    work();
  } finally {
    calls.dup2(stderr, 2);
    const bytes = Buffer.allocUnsafe(Number(calls.seek(descriptor, 0, SEEK_CUR)));
    calls.pread(descriptor, bytes, bytes.length, 0);
    calls.seek(descriptor, 0, SEEK_SET);
    calls.truncate(descriptor, 0);
    print(2, bytes);
  }
}

const [SEEK_SET, SEEK_CUR] = [0, 1];
let descriptorCalls: ReturnType<typeof bindDescriptorCalls> | undefined;

/** Not every runtime lets `node:fs` use a descriptor that it did not open. */
function bindDescriptorCalls() {
  return {
    create: sys.functionAt(libc("memfd_create"), "int32", ["pointer", "uint32"]),
    dup: sys.functionAt(libc("dup"), "int32", ["int32"]),
    dup2: sys.functionAt(libc("dup2"), "int32", ["int32", "int32"]),
    seek: sys.functionAt(libc("lseek"), "int64", ["int32", "int64", "int32"]),
    pread: sys.functionAt(libc("pread"), "int64", ["int32", "pointer", "address", "int64"]),
    truncate: sys.functionAt(libc("ftruncate"), "int32", ["int32", "int64"]),
  };
}
