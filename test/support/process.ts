// Runs programs, and scripts against the built packages, for tests.
import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The root of the repository. Benchmarks run this module from test/dist, so it is found by way of a package. */
export const root = join(createRequire(import.meta.url).resolve("@llvm-ts/llvm-sys/package.json"), "../../..");

/** `env` adds to the environment; an `undefined` there removes a variable. */
export type RunOptions = Pick<SpawnSyncOptions, "cwd" | "env" | "input" | "stdio" | "timeout">;

export interface RunResult {
  status: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

/** Runs a program to its end, whatever its exit code. */
export function run(program: string, args: readonly string[], options: RunOptions = {}): RunResult {
  const { error, status, signal, stdout, stderr } = spawnSync(program, args, {
    timeout: 600_000,
    ...options,
    env: { ...process.env, ...options.env },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error) throw error;
  return { status, signal, stdout, stderr };
}

/** Returns a program's standard output, or throws with all that it printed if it fails. */
export function output(program: string, args: readonly string[], options: RunOptions = {}): string {
  const { status, signal, stdout, stderr } = run(program, args, options);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${signal ?? status}\n${stderr}${stdout}`);
  return stdout;
}

/** A new, empty folder that is removed at the end of a `using` scope. */
export function temporaryFolder(): Disposable & { path: string } {
  const path = mkdtempSync(join(tmpdir(), "llvm-ts-"));
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true }) };
}

let isBuilt = false;

/** The absolute path of a built file, such as `packages/remarks/dist/cli.js`. A stale build is redone first. */
export function built(path: string): string {
  if (!isBuilt) {
    const script = `import { build } from "./scripts/workspace.mjs"; build();`;
    output(process.execPath, ["--input-type=module", "--eval", script], { cwd: root });
    isBuilt = true;
  }
  return join(root, path);
}

/** Lets the modules in `folder` import the built packages by name. */
export function linkPackages(folder: string): void {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(built("packages"), join(folder, "node_modules/@llvm-ts"), "junction");
  writeFileSync(join(folder, "package.json"), `{ "type": "module" }`);
}

/** Runs the text of a JavaScript module in a process of its own, where it can import the built `@llvm-ts/*`. */
export function runScript(
  source: string,
  options: RunOptions & { args?: string[]; nodeFlags?: string[] } = {},
): RunResult {
  using folder = temporaryFolder();
  linkPackages(folder.path);
  const script = join(folder.path, "script.js");
  writeFileSync(script, source);
  const args = [...(options.nodeFlags ?? []), script, ...(options.args ?? [])];
  return run(process.execPath, args, { cwd: folder.path, ...options });
}

/** For `env`: a user's shell has neither the settings that `npm run` passes down nor the workspace's programs. */
export const userEnvironment: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.keys(process.env).flatMap((name) =>
      /^npm_(?!config_(registry|cache))/.test(name) ? [[name, undefined]] : [],
    ),
  ),
  PATH: process.env.PATH!.replaceAll(/[^:]*node_modules\/\.bin:/g, ""),
  NODE_PATH: undefined,
};
