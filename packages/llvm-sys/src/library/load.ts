// Chooses the one libLLVM of this process, and loads it.
import { realpathSync, statSync } from "node:fs";
import type { LibraryHandle } from "koffi";
import { LibraryNotFoundError, type RejectedLibrary } from "../errors.js";
import { installAdvice } from "./advice.js";
import { koffi } from "./koffi.js";
import { type Candidate, explicitSetting, searchedCandidates, type Setting } from "./search.js";
import { newestMajor, oldestMajor, supportedVersions } from "./versions.js";

/** The libLLVM in use. */
export interface Library {
  /** As the library itself reports it. */
  readonly version: { readonly major: number; readonly minor: number; readonly patch: number };
  /** The file that was loaded. */
  readonly path: string;
  /** Why this file: the environment variable that named it, or the kind of place where it was found. */
  readonly source: string;
  /** Whether the library exports a function of this C name. */
  has(name: string): boolean;
}

interface Loaded {
  library: Library;
  handle: LibraryHandle;
}

let loaded: (Loaded & { rejected: RejectedLibrary[] }) | undefined;

/** The libLLVM in use. The first call finds and loads it, or throws `LibraryNotFoundError`. */
export function library(): Library {
  return (loaded ??= load()).library;
}

/** koffi's handle of the library. */
export function libraryHandle(): LibraryHandle {
  return (loaded ??= load()).handle;
}

/** Picks the loaded version's number from one per known version, oldest first. */
export function byVersion(...numbers: number[]): number {
  return numbers[Math.min(library().version.major, newestMajor) - oldestMajor]!;
}

/** The candidates that were tried before the one in use. */
export function rejectedLibraries(): RejectedLibrary[] {
  return (loaded ??= load()).rejected;
}

/** The reason to reject a version, if there is one. */
export function whyTooOld(major: number | undefined): string | undefined {
  return major !== undefined && major < oldestMajor ? `LLVM ${major} is too old` : undefined;
}

function load(): NonNullable<typeof loaded> {
  // Without koffi no library loads, and none of them is to blame.
  koffi();
  const setting = explicitSetting();
  const rejected: RejectedLibrary[] = [];
  for (const candidate of setting ? candidatesOf(setting) : searchedCandidates()) {
    const result = open(candidate);
    if (typeof result !== "string") return { ...result, rejected };
    rejected.push({ path: candidate.path, reason: result });
  }
  if (setting) throw wrongSetting(setting, rejected.length > 0 ? "" : " It holds no shared libLLVM.", rejected);
  throw new LibraryNotFoundError(
    `found no library of ${supportedVersions}.${listOf(rejected)}\n${installAdvice()}`,
    rejected,
  );
}

function candidatesOf(setting: Setting): Candidate[] {
  try {
    return setting.candidates();
  } catch (error) {
    throw wrongSetting(setting, ` Running it failed: ${(error as Error).message.trim()}`, []);
  }
}

function wrongSetting({ name }: Setting, detail: string, rejected: RejectedLibrary[]): LibraryNotFoundError {
  const message =
    `${name}=${process.env[name]} does not lead to a library of ${supportedVersions}.${detail}${listOf(rejected)}\n` +
    `Correct ${name}, or unset it to search the usual places.`;
  return new LibraryNotFoundError(message, rejected, name);
}

function listOf(rejected: RejectedLibrary[]): string {
  return rejected.map(({ path, reason }) => `\n  ${path}: ${reason}`).join("");
}

/** Loads a candidate, or says why it will not do. */
function open({ path, source, major: namedMajor }: Candidate): Loaded | string {
  const tooOld = whyTooOld(namedMajor);
  if (tooOld) return tooOld;
  let handle: LibraryHandle;
  try {
    if (statSync(path).isDirectory()) return "it is a folder, not the library's file";
    // A library finds its own dependencies relative to the path that it was loaded by, so a link will not do.
    handle = koffi().load(realpathSync.native(path));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === "ENOENT" ? "there is no such file" : message;
  }

  const known = new Map<string, boolean>();
  const has = (name: string): boolean => {
    if (!known.has(name)) known.set(name, exportsSymbol(handle, name));
    return known.get(name)!;
  };
  const version = has("LLVMGetVersion") ? readVersion(handle) : undefined;
  if (!version || version.major < oldestMajor) {
    const isLLVM = has("LLVMContextCreate");
    handle.unload();
    return isLLVM ? (whyTooOld(version?.major) ?? "LLVM 15 or earlier is too old") : "it is not a libLLVM";
  }
  if (version.major > newestMajor) {
    process.emitWarning(
      `${path} is LLVM ${version.major}, but llvm-ts knows only ${supportedVersions}. It is treated as ${newestMajor}.`,
      { code: "LLVM_TS_NEWER_LLVM" },
    );
  }
  return { handle, library: Object.freeze({ version, path, source, has }) };
}

function exportsSymbol(handle: LibraryHandle, name: string): boolean {
  try {
    handle.symbol(name);
    return true;
  } catch {
    return false;
  }
}

function readVersion(handle: LibraryHandle): Library["version"] {
  const parts = new Uint32Array(3);
  handle.func("void LLVMGetVersion(void *, void *, void *)")(parts, parts.subarray(1), parts.subarray(2));
  return Object.freeze({ major: parts[0]!, minor: parts[1]!, patch: parts[2]! });
}
