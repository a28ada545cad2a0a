// Finds this package's own files. The build moves code between files, so nothing is found relative to its module.
import { createRequire } from "node:module";
import { join } from "node:path";

/** The absolute path of a file of the package, such as `assets/page.css` or `dist/cli/worker.js`. */
export function packageFile(path: string): string {
  return join(createRequire(import.meta.url).resolve("@llvm-ts/vectorizer/package.json"), "..", path);
}
