// Finding and installing a libLLVM, through the `llvm-ts` command, on a system whose own LLVMs are hidden.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { built, run, temporaryFolder } from "../../../test/support/index.js";
import { library } from "../src/index.js";

const real = library();
let folder: ReturnType<typeof temporaryFolder>;
const at = (path: string) => join(folder.path, path);

function put(path: string, content: string | { link: string }) {
  mkdirSync(dirname(at(path)), { recursive: true });
  if (typeof content === "string") writeFileSync(at(path), content, { mode: 0o755 });
  else symlinkSync(content.link, at(path));
  return at(path);
}

beforeEach(() => {
  folder = temporaryFolder();
  put(
    "hide.cjs",
    `const fs = require("node:fs");
     const { readdirSync } = fs;
     fs.readdirSync = (path) => (path.startsWith(${JSON.stringify(folder.path)}) ? readdirSync(path) : []);
     require("node:module").syncBuiltinESMExports();`,
  );
});
afterEach(() => folder[Symbol.dispose]());

/** Runs the command with no variables but `env`, and only the test's own programs on PATH. */
function llvmTs(args: string[], env: Record<string, string> = {}) {
  const cleared = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  return run(process.execPath, ["--require", at("hide.cjs"), built("packages/llvm-sys/dist/cli.js"), ...args], {
    env: { ...cleared, PATH: at("bin"), XDG_CACHE_HOME: at("my cache"), ...env },
  });
}

describe("the search", () => {
  test("works for a user who has no home folder", () => {
    put("homeless.cjs", `require("node:os").homedir = () => { throw new Error("uv_os_homedir returned ENOENT"); };`);
    put("prefix/lib/libLLVM.so", { link: real.path });
    const env = { XDG_CACHE_HOME: "", NODE_OPTIONS: `--require "${at("homeless.cjs")}"` };
    expect(llvmTs(["doctor"], { ...env, CONDA_PREFIX: at("prefix") }).stdout).toContain("the system's usual places");
    expect(llvmTs(["setup"], env).stderr).toContain("set HOME or XDG_CACHE_HOME");
  });

  test("takes the settings in order, then our package, then the cache, then the usual places", () => {
    const link = { link: real.path };
    const env: Record<string, string> = {
      LLVM_TS_LIBRARY: put("é space/any name", link),
      LLVM_CONFIG: put("llvm-config", `#!/bin/sh\necho "${at("prefix/lib")}"`),
      LLVM_SYS_221_PREFIX: at("prefix"),
      NODE_PATH: at("modules"),
      XDG_CACHE_HOME: at("cache"),
      CONDA_PREFIX: at("prefix"),
    };
    put("prefix/lib/libLLVM.so", link);
    put("cache/llvm-ts/llvm22/lib/libLLVM.so", link);
    const platformPackage = `modules/@llvm-ts/libllvm/node_modules/@llvm-ts/libllvm-${process.platform}-${process.arch}`;
    put("modules/@llvm-ts/libllvm/package.json", "{}");
    put(`${platformPackage}/package.json`, "{}");
    put(`${platformPackage}/lib/libLLVM.so`, link);
    const reasons = Object.keys(env).map((name) => {
      const { stdout } = llvmTs(["doctor"], env);
      delete env[name];
      return /^Why +(.*?)( is set|,)/m.exec(stdout)?.[1];
    });
    expect(reasons).toEqual([
      "LLVM_TS_LIBRARY",
      "LLVM_CONFIG",
      "LLVM_SYS_221_PREFIX",
      "found in the package @llvm-ts/libllvm",
      "found in the llvm-ts cache",
      "found in the system's usual places",
    ]);
  });

  test.each([
    ["LLVM_TS_LIBRARY", "missing.so", "there is no such file"],
    ["LLVM_TS_LIBRARY", "prefix", "it is a folder"],
    ["LLVM_TS_LIBRARY", "hide.cjs", "hide.cjs: Failed to load"],
    ["LLVM_CONFIG", "missing", "Running it failed"],
    ["LLVM_SYS_191_PREFIX", "empty", "It holds no shared libLLVM"],
  ])("stops at a wrong %s (%s), and setup installs nothing", (name, path, reason) => {
    put("prefix/lib/libLLVM.so", { link: real.path });
    const { status, stderr } = llvmTs(["setup"], { [name]: at(path), CONDA_PREFIX: at("prefix") });
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^llvm-ts: ${name}=`));
    expect(stderr).toContain(reason);
  });

  test("lists each rejected candidate, best version first, and how to install one", () => {
    for (const major of [19, 24, 22, 23]) put(`lib/libLLVM.so.${major}.1`, "cut short");
    put("lib/libLLVM-15.so.1", "");
    put("lib/libLLVM-21.so", { link: "dangling" });
    const { status, stderr } = llvmTs(["doctor"], { LD_LIBRARY_PATH: at("lib") });
    expect(status).toBe(1);
    expect([...stderr.matchAll(/^ {2}\S*libLLVM\D+(\d+)/gm)].map(([, major]) => +major!)).toEqual([
      22, 23, 21, 19, 24, 15,
    ]);
    expect(stderr).toContain("library's file:\n  npm install @llvm-ts/libllvm\n");
    expect(stderr).toContain("libLLVM-15.so.1: LLVM 15 is too old");
    expect(stderr).toContain(`micromamba create -y -p '${at("my cache/llvm-ts/llvm22")}'`);
  });

  test("goes on past a broken library", () => {
    put("my cache/llvm-ts/llvm22/lib/libLLVM.so.22.1", "cut short");
    put("lib/libLLVM.so", { link: real.path });
    const { stdout } = llvmTs(["doctor"], { LD_LIBRARY_PATH: at("lib") });
    expect(stdout).toContain(`Version  LLVM ${real.version.major}.`);
    expect(stdout).toMatch(/Not used:\n.*libLLVM.so.22.1: Failed to load/);
  });
});

describe("setup", () => {
  test("tries the package managers in turn, once, and keeps their output off standard output", () => {
    const manager = (body: string) => `#!/bin/sh\n[ "$1" = --version ] && exit\nPATH=/usr/bin:/bin\n${body}`;
    put("bin/micromamba", manager("echo no network; exit 1"));
    put("bin/conda", manager(`echo fetched; mkdir -p "$4/lib"; ln -s "${real.path}" "$4/lib/libLLVM.so"`));
    const first = llvmTs(["setup", "--quiet"]);
    expect(first).toMatchObject({ status: 0, stdout: "" });
    expect(first.stderr).toMatch(/Found no library[^]*no network[^]*\$ conda create .* libllvm22\nfetched/);
    expect(llvmTs(["setup"])).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("is ready") });
  });

  test("prints the commands when there is no package manager", () => {
    const { status, stderr } = llvmTs(["setup"]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/No package manager here could install it[^]*-c conda-forge libllvm22/);
  });
});

test("an unknown command gets the usage and a failing exit", () => {
  expect(llvmTs(["docter"])).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage: llvm-ts") });
  expect(llvmTs(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Usage: llvm-ts") });
});

test("koffi is found through links when the output is a pipe", () => {
  const script = '"$0" "$1" doctor | cat';
  const result = run("sh", ["-c", script, process.execPath, built("packages/llvm-sys/dist/cli.js")]);
  expect(result).toMatchObject({ stderr: "", stdout: expect.stringContaining("Version  LLVM") });
});
