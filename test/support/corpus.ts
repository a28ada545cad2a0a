// The corpus: real libraries compiled to IR by test/corpus/make.sh.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { output, root } from "./process.js";

/** The libraries. Each gives NAME.ll, NAME-g.ll (with debug info) and NAME.bc. */
export const corpusNames = ["cglm", "json", "stb", "xxhash"] as const;

/** The names of the text files, without and with debug info. */
export const corpusTextFiles = corpusNames.flatMap((name) => [`${name}.ll`, `${name}-g.ll`]);

/** The names of all files. */
export const corpusFiles = [...corpusTextFiles, ...corpusNames.map((name) => `${name}.bc`)];

const folder = resolve(process.env.LLVM_TS_CORPUS || join(root, ".cache/corpus"));

/** Compiles what is missing or stale, unless LLVM_TS_CORPUS names a ready folder. Vitest calls it before the suite. */
export function setup(): void {
  if (!process.env.LLVM_TS_CORPUS) output("bash", [join(root, "test/corpus/make.sh"), folder]);
}

/** The path of a compiled file, such as `stb-g.ll`. */
export function corpusPath(file: string): string {
  const path = join(folder, file);
  if (!existsSync(path)) setup();
  if (!existsSync(path)) throw new Error(`the corpus in ${folder} has no ${file}`);
  return path;
}

/** The path of a library's C or C++ source. */
export function corpusSource(name: (typeof corpusNames)[number]): string {
  return join(root, "test/corpus/sources", name === "json" ? "json.cpp" : `${name}.c`);
}
