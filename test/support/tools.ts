// Finds the programs that the corpus suite uses as oracles.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { output, type RunOptions } from "./process.js";

/** The path of a program on PATH. It throws if there is none, since the corpus suite never skips. */
export function findProgram(name: string): string {
  const path = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (!path) throw new Error(`the corpus suite needs ${name} on PATH. .ci/run lists the packages to install.`);
  return path;
}

/** The path of one of LLVM's programs, such as `opt`, `clang` or `llvm-dis`. The corpus is made with 22. */
export function llvmTool(name: string, major = 22): string {
  return findProgram(`${name}-${major}`);
}

/** Runs one of LLVM 22's programs, and returns its standard output. It throws if the program fails. */
export function runTool(name: string, args: readonly string[], options?: RunOptions): string {
  return output(llvmTool(name), args, options);
}
