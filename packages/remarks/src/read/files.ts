// Finds the remark files among a user's paths, and reads a file in chunks.
import { closeSync, openSync, readSync, readdirSync, realpathSync, statSync } from "node:fs";
import type { Stats } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { RemarkError, quote, withFile } from "../errors.js";

const CHUNK_BYTES = 256 << 10;
// clang's a.opt.yaml, rustc's a.codegen.opt.yaml, and LTO's a.opt.ld.yaml (a-opt.ld.yaml in clang 22)
// with its a.opt.ld.yaml.thin.1.yaml.
const REMARK_FILE = /(?:\.opt|[._-]opt\.ld)\.(?:yaml|bitstream)(?:\.thin\.\d+\.(?:yaml|bitstream))?$/i;

/** A path or `file:` URL of a file or folder, or the bytes of a file. */
export type RemarkSource = string | URL | Uint8Array;

/** One file to read. */
export interface Input {
  readonly name: string;
  /** 0 for a pipe. */
  readonly size: number;
  /** A chunk lasts only until the next is asked for. */
  chunks(): Iterable<Uint8Array>;
}

/** What is at a path; undefined where nothing can be seen, which reading or writing it will explain. */
export function inspect(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Whether compilers give remark files such a name. */
export function isRemarkFileName(name: string): boolean {
  return REMARK_FILE.test(name);
}

/** Expands folders, in a fixed order. A file that is named twice is read once. */
export function findInputs(sources: readonly RemarkSource[], onError: (error: unknown) => void): Input[] {
  const inputs: Input[] = [];
  const seen = new Set<string>();
  let found = 0;

  function visit(path: string): void {
    try {
      const stats = withFile("read", path, () => statSync(path));
      const identity =
        stats.isFile() || stats.isDirectory() ? withFile("read", path, () => realpathSync.native(path)) : path;
      if (seen.has(identity) || !stats.isDirectory()) found++;
      if (seen.has(identity)) return;
      seen.add(identity);
      if (stats.isDirectory()) visitFolder(path);
      else inputs.push({ name: path, size: stats.size, chunks: () => fileChunks(path) });
    } catch (error) {
      onError(error);
    }
  }

  // Links to folders are not followed: in a build tree they lead to sources, SDKs and loops.
  function visitFolder(folder: string): void {
    const entries = withFile("read", folder, () => readdirSync(folder, { withFileTypes: true }));
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.isDirectory() || isRemarkFileName(entry.name)) visit(join(folder, entry.name));
    }
  }

  for (const source of sources) {
    if (source instanceof Uint8Array) {
      inputs.push({ name: "<bytes>", size: source.length, chunks: () => byteChunks(source) });
      continue;
    }
    const path = toPath(source);
    const before = found;
    visit(path);
    if (found === before && inspect(path)?.isDirectory()) {
      const problem = "this folder holds no *.opt.yaml or *.opt.bitstream file. Build with -fsave-optimization-record.";
      onError(new RemarkError("remark-io", problem, { file: path }));
    }
  }
  return inputs;
}

function toPath(source: string | URL): string {
  if (source instanceof URL) return withFile("read", source.href, () => fileURLToPath(source));
  if (typeof source === "string" && !source.startsWith("--- !")) return source;
  const problem = `remarks are read from paths or bytes, but got ${quote(source)}. For YAML text, pass Buffer.from(text).`;
  throw new RemarkError("remark-usage", problem);
}

function* byteChunks(bytes: Uint8Array): Generator<Uint8Array, void> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

function* fileChunks(path: string): Generator<Uint8Array, void> {
  const descriptor = withFile("read", path, () => openSync(path, "r"));
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let length = CHUNK_BYTES; length === CHUNK_BYTES;) {
      // A pipe gives what it has, but the format is told from a whole first chunk.
      length = 0;
      for (let read = 1; read > 0 && length < CHUNK_BYTES; length += read) {
        read = withFile("read", path, () => readSync(descriptor, buffer, length, CHUNK_BYTES - length, null));
      }
      if (length > 0) yield buffer.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}
