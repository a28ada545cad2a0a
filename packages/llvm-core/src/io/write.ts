// Modules as text, as bitcode and in files.
import { fileURLToPath } from "node:url";
import { getSystemErrorMap } from "node:util";
import * as sys from "@llvm-ts/llvm-sys";
import type { ModuleState } from "../lifetime/module-state.js";
import { blockAsValue, blocksOf, chain, globalsOf, instructionsOf, nameOf } from "../native/calls.js";
import { checkCString } from "../support/checks.js";
import { FileError, UnsupportedError } from "../support/errors.js";
import { noteWritten } from "./trial.js";

export function checkPath(path: string | URL): string {
  return path instanceof URL && path.protocol === "file:" ? fileURLToPath(path) : checkCString(path, "a path");
}

/** Runs a file operation, and turns the system's error into a `FileError`. */
export function onFile<T>(path: string, verb: "read" | "write", work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const { errno, message } = cause as NodeJS.ErrnoException;
    throw new FileError(path, `cannot ${verb} it: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`, { cause });
  }
}

/** Replaces a file in one step, so that a failed write leaves the old one. */
export function writeFileWhole(path: string, data: string | Uint8Array): void {
  onFile(path, "write", () => sys.writeWholeFile(path, data));
}

/** The contents of a memory buffer, which is then freed. */
export function takeBuffer(buffer: sys.LLVMMemoryBufferRef): Uint8Array {
  const bytes = sys.readBytes(sys.LLVMGetBufferStart(buffer), sys.LLVMGetBufferSize(buffer));
  sys.LLVMDisposeMemoryBuffer(buffer);
  return bytes;
}

/** LLVM writes a name with a NUL, but refuses the file when it reads it back. */
export function assertReadableNames(moduleState: ModuleState): void {
  if (!moduleState.state.hasNulNames) return;
  const locals = chain(sys.LLVMGetFirstFunction(moduleState.handle), sys.LLVMGetNextFunction).flatMap((fn) => [
    ...chain(sys.LLVMGetFirstParam(fn), sys.LLVMGetNextParam),
    ...blocksOf(fn).flatMap((block) => [blockAsValue(block), ...instructionsOf(block)]),
  ]);
  const name = [...globalsOf(moduleState.handle), ...locals]
    .map((value) => nameOf(value))
    .find((each) => each.includes("\0"));
  if (name)
    throw new UnsupportedError(
      `LLVM cannot read back the name ${JSON.stringify(name)}, which holds a NUL. Rename that value.`,
    );
}

export function toBitcode(moduleState: ModuleState): Uint8Array {
  const handle = moduleState.valid();
  assertReadableNames(moduleState);
  const bitcode = takeBuffer(sys.LLVMWriteBitcodeToMemoryBuffer(handle));
  noteWritten(bitcode);
  return bitcode;
}
