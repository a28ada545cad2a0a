// Finds the source files that remarks point into.
import { readFileSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";

const MAX_FILE_BYTES = 16 << 20;
const MAX_TOTAL_BYTES = 128 << 20;

/** A file's text, or why the report lacks it. */
export type Source = { readonly text: string } | { readonly problem: string };

/** Makes a reader that keeps the sources of one report within a size that browsers can open. */
export function sourceReader(roots: readonly string[], buildFolders: readonly string[]): (path: string) => Source {
  let total = 0;
  return (path) => {
    for (const candidate of candidates(path, roots, buildFolders)) {
      try {
        const stats = statSync(candidate, { throwIfNoEntry: false });
        if (!stats?.isFile()) continue;
        if (stats.size > MAX_FILE_BYTES || total + stats.size > MAX_TOTAL_BYTES) {
          const limits = `${MAX_FILE_BYTES >> 20} MiB a file and ${MAX_TOTAL_BYTES >> 20} MiB in all`;
          return { problem: `The source is left out: a report holds ${limits}. Narrow it with --path.` };
        }
        total += stats.size;
        return { text: new TextDecoder().decode(readFileSync(candidate)) };
      } catch {
        // A place that cannot be read is as good as one that does not have the file.
      }
    }
    return { problem: "The source was not found or not readable. Pass --source-root with the folder that holds it." };
  };
}

function* candidates(path: string, roots: readonly string[], buildFolders: readonly string[]): Generator<string, void> {
  if (!isAbsolute(path)) for (const folder of [...roots, ".", ...buildFolders]) yield resolve(folder, path);
  else yield path;
  // A build from another machine has another root, so try ever shorter endings of the path.
  const parts = path.split("/").filter((part) => part !== "..");
  for (let skip = 0; skip < parts.length; skip++) for (const root of roots) yield join(root, ...parts.slice(skip));
}
