// Reads the source files that a report carries.
import { readFileSync, statSync } from "node:fs";
import type { SourceFinder } from "../query/sources.js";

const MAX_FILE_BYTES = 16 << 20;
const MAX_TOTAL_BYTES = 128 << 20;
const NOT_FOUND = "The source was not found or not readable. Pass --source-root with the folder that holds it.";

/** A file's text, or why the report lacks it. */
export type Source = { readonly text: string; readonly isNewer: boolean } | { readonly problem: string };

/** Makes a reader that keeps the sources of one report within a size that browsers can open. */
export function sourceReader(finder: SourceFinder): (path: string) => Source {
  let total = 0;
  return (path) => {
    const file = finder.find(path);
    if (file === undefined) return { problem: NOT_FOUND };
    try {
      const { size, mtimeMs } = statSync(file);
      if (size > MAX_FILE_BYTES || total + size > MAX_TOTAL_BYTES) {
        const limits = `${MAX_FILE_BYTES >> 20} MiB a file and ${MAX_TOTAL_BYTES >> 20} MiB in all`;
        return { problem: `The source is left out: a report holds ${limits}. Narrow it with --path.` };
      }
      total += size;
      return { text: new TextDecoder().decode(readFileSync(file)), isNewer: mtimeMs > finder.recordedAt(path) };
    } catch {
      return { problem: NOT_FOUND };
    }
  };
}
