// Finds other packages at run time, from wherever this code has ended up: its own package, or a user's bundle.
import { statSync } from "node:fs";

/** The file from which packages are looked up. A bundler that writes CommonJS leaves `import.meta` empty. */
export function thisFile(): string {
  return import.meta.url ?? __filename;
}

/** Node's own `require` for a file. Bundlers and test runners, which replace `node:module`, leave this one alone. */
export function requireFrom(file: string = thisFile()): NodeJS.Require {
  // Node 20's resolver stops following links if the last `stat` was of a pipe, and pnpm's layout is made of links.
  statSync(process.execPath, { throwIfNoEntry: false });
  return process.getBuiltinModule("node:module").createRequire(file);
}

/** The path of a package's manifest as seen from a file, or undefined if it is not installed. */
export function findManifest(name: string, from?: string): string | undefined {
  try {
    return requireFrom(from).resolve(`${name}/package.json`);
  } catch {
    return undefined;
  }
}
