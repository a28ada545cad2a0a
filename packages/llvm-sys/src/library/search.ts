// Where a libLLVM may be: the explicit settings, then our package, then the cache, then the usual places of each system.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { findManifest } from "./resolve.js";
import { defaultMajor, rank } from "./versions.js";

/** A file that may be a usable libLLVM. */
export interface Candidate {
  path: string;
  /** Why it is a candidate. */
  source: string;
  /** The version that its path suggests. */
  major?: number;
}

/** An environment variable that chooses the library. `candidates` throws when it leads nowhere. */
export interface Setting {
  name: string;
  candidates(): Candidate[];
}

const libraryName = /^(libLLVM(-\d+(\.\d+)*(git)?)?\.(so(\.\d+)*(git)?|(\d+\.)*dylib)|LLVM-C(-\d+)?\.dll)$/;
const libraryFolders = ["lib", "lib64", "bin", "Library/bin"];

/** The conda prefix into which `llvm-ts setup` installs a libLLVM. A user with no home folder has none. */
export function cachePrefix(): string | undefined {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const cache = XDG_CACHE_HOME || LOCALAPPDATA || cacheAtHome();
  return cache === undefined ? undefined : join(cache, "llvm-ts", `llvm${defaultMajor}`);
}

function cacheAtHome(): string | undefined {
  try {
    return homedir() ? join(homedir(), ".cache") : undefined;
  } catch {
    // There is no HOME and no entry in /etc/passwd, as in many containers.
    return undefined;
  }
}

/** The explicit setting that has precedence, if any is set. */
export function explicitSetting(): Setting | undefined {
  const { env } = process;
  if (env.LLVM_TS_LIBRARY) {
    const path = resolve(env.LLVM_TS_LIBRARY);
    return { name: "LLVM_TS_LIBRARY", candidates: () => [{ path, source: "LLVM_TS_LIBRARY" }] };
  }
  if (env.LLVM_CONFIG) {
    const program = env.LLVM_CONFIG;
    return { name: "LLVM_CONFIG", candidates: () => inFolders(askLLVMConfig(program), "LLVM_CONFIG") };
  }
  const majorOf = (variable: string): number => Math.floor(Number(variable.split("_")[2]) / 10);
  const [name] = Object.keys(env)
    .filter((variable) => /^LLVM_SYS_\d{3}_PREFIX$/.test(variable) && env[variable])
    .sort((a, b) => rank(majorOf(a)) - rank(majorOf(b)));
  return name === undefined ? undefined : { name, candidates: () => inFolders(foldersOf(env[name]!), name) };
}

/** The package that brings a libLLVM, by way of one for each platform. */
export const libraryPackage = "@llvm-ts/libllvm";

/** Candidates in our package, in the cache and then in the system, best first. */
export function* searchedCandidates(): Generator<Candidate> {
  // A strict package manager shows the platform's package only to the one that depends on it.
  const platformPackage = `${libraryPackage}-${process.platform}-${process.arch}`;
  const manifest = findManifest(platformPackage, findManifest(libraryPackage));
  if (manifest) yield* inFolders([join(manifest, "../lib")], `the package ${libraryPackage}`);
  const cache = cachePrefix();
  if (cache) yield* inFolders(foldersOf(cache), "the llvm-ts cache");
  yield* inFolders(systemFolders(), "the system's usual places");
}

function askLLVMConfig(program: string): string[] {
  // Few users set LLVM_CONFIG, and the module takes milliseconds to load.
  const { execFileSync } = process.getBuiltinModule("node:child_process");
  return execFileSync(program, ["--libdir", "--bindir"], { encoding: "utf8", stdio: "pipe" }).trim().split(/\r?\n/);
}

function foldersOf(prefix: string): string[] {
  return libraryFolders.map((folder) => resolve(prefix, folder));
}

function systemFolders(): string[] {
  const { CONDA_PREFIX, HOMEBREW_PREFIX, LD_LIBRARY_PATH, ProgramFiles } = process.env;
  const matching = (parent: string, pattern: RegExp): string[] =>
    list(parent)
      .filter((name) => pattern.test(name))
      .map((name) => join(parent, name));
  const homebrews = [HOMEBREW_PREFIX ?? "/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew"];
  const prefixes = [
    ...(CONDA_PREFIX ? [CONDA_PREFIX] : []),
    ...["/usr/lib", "/usr/lib64"].flatMap((parent) => matching(parent, /^llvm-?\d+$/)),
    ...homebrews.flatMap((brew) => matching(join(brew, "opt"), /^llvm(@\d+)?$/)),
    ...(ProgramFiles ? [join(ProgramFiles, "LLVM")] : []),
  ];
  return [
    ...(LD_LIBRARY_PATH?.split(delimiter).filter(Boolean) ?? []),
    ...matching("/usr/lib", process.arch === "x64" ? /^x86_64-linux-gnu$/ : /^(?!x86_64|i386)\w+-linux-gnu$/),
    "/usr/lib64",
    "/usr/lib",
    "/usr/local/lib",
    ...prefixes.flatMap(foldersOf),
  ];
}

function inFolders(folders: string[], source: string): Candidate[] {
  const found = new Map<string, Candidate>();
  for (const folder of folders) {
    for (const name of list(folder).filter((entry) => libraryName.test(entry))) {
      const link = resolve(folder, name);
      const path = existsSync(link) ? realpathSync.native(link) : link;
      const version = /\d+/.exec(basename(path))?.[0];
      found.set(path, { path, source, major: version === undefined ? undefined : Number(version) });
    }
  }
  return [...found.values()].sort((a, b) => rank(a.major) - rank(b.major));
}

function list(folder: string): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder) : [];
  } catch {
    // A folder that may not be read holds nothing that could be loaded.
    return [];
  }
}
