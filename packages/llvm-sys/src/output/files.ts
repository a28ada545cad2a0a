// The one way in which these packages write a file.
//
// A regular file is replaced by renaming a complete, flushed copy over it, so at every moment its path names either
// all of the old content or all of the new. Anything else keeps its identity: links are followed, and pipes, devices
// and this process's own descriptors are written to. No signal handler is installed, so Ctrl-C ends the process at once.
import {
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

const DESCRIPTOR = new RegExp(`^(?:/dev|/proc/${process.pid}(?:/task/\\d+)?)/fd/(\\d+)$`);
const PIPE_WAIT_MS = 2;

/** Replaces a file with all of `data`, or throws the system's error and leaves it. Pipes and devices are written to. */
export function writeWholeFile(path: string, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  // This also refuses a cycle of links, so that following them below ends.
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory() || /(^|\/)\.{0,2}$/.test(path)) throw new Error("it is not a regular file");
  const target = followLinks(path);
  if (typeof target === "number") writeAll(target, bytes);
  else if (old && !old.isFile()) closing(openSync(path, constants.O_WRONLY), (fd) => writeAll(fd, bytes));
  else replace(target, bytes, old);
}

/** Writes until nothing is left. The system reports a full disk as a short write, and fails only the next one. */
export function writeAll(fd: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) {
    try {
      done += writeSync(fd, bytes, done, Math.min(bytes.length - done, 2 ** 30));
    } catch (error) {
      // Node makes a standard stream non-blocking if it is a pipe.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PIPE_WAIT_MS);
    }
  }
}

/** Where a path leads, though nothing may be there yet; for `/dev/stdout` and the like, the descriptor. */
function followLinks(path: string): string | number {
  const folder = realpathSync.native(dirname(path));
  const real = join(folder, basename(path));
  const descriptor = DESCRIPTOR.exec(real)?.[1];
  if (descriptor !== undefined) return Number(descriptor);
  if (!lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink()) return real;
  const link = readlinkSync(real);
  // `join` would cancel a `..` against a name that may itself be a link.
  return followLinks(isAbsolute(link) ? link : folder + sep + link);
}

function replace(path: string, bytes: Uint8Array, old: Stats | undefined): void {
  const copy = join(dirname(path), `.llvm-ts-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  const opened = openSync(copy, "wx", old ? 0o600 : 0o666);
  try {
    closing(opened, (fd) => {
      writeAll(fd, bytes);
      if (old) {
        ifAllowed(() => fchownSync(fd, -1, old.gid));
        ifAllowed(() => fchownSync(fd, old.uid, -1));
        ifAllowed(() => fchmodSync(fd, old.mode & 0o7777));
      }
      fsyncSync(fd);
    });
    renameSync(copy, path);
  } catch (error) {
    rmSync(copy, { force: true });
    throw error;
  }
}

/** Only root may give a file away, and some file systems have neither owners nor modes. */
function ifAllowed(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!["EPERM", "EINVAL", "ENOSYS", "ENOTSUP"].includes((error as NodeJS.ErrnoException).code!)) throw error;
  }
}

function closing(fd: number, work: (fd: number) => void): void {
  try {
    work(fd);
  } finally {
    closeSync(fd);
  }
}
