// `llvm-ts setup`: gets a libLLVM from a package manager, unless a usable one is there.
import { spawnSync } from "node:child_process";
import { LibraryNotFoundError } from "../errors.js";
import { commandLine, condaCommand } from "../library/advice.js";
import { library } from "../library/load.js";
import { cachePrefix } from "../library/search.js";
import { defaultMajor, supportedVersions } from "../library/versions.js";

/** Each way to install is a list of commands. Those that need no root come first. */
function installers(): string[][][] {
  const apt = [
    ["apt-get", "update"],
    ["apt-get", "install", "-y", `libllvm${defaultMajor}`],
  ];
  // Where mamba and conda are shell functions, a variable names the program.
  const { MAMBA_EXE, CONDA_EXE } = process.env;
  const condas = new Set(["micromamba", MAMBA_EXE || "mamba", "mamba", CONDA_EXE || "conda"]);
  const cache = cachePrefix();
  return [
    ...(cache ? [...condas].map((program) => [condaCommand(program, cache)]) : []),
    ...(process.getuid?.() === 0 ? [apt] : []),
    [["brew", "install", `llvm@${defaultMajor}`]],
  ];
}

/** Returns once a library loads, or throws `LibraryNotFoundError` with the commands that the user could run. */
export function setup(quiet: boolean): void {
  if (!isUsable()) {
    console.error(`Found no library of ${supportedVersions}. Getting LLVM ${defaultMajor} from a package manager.`);
    const installed = installers().some((commands) => commands.every(run) && isUsable());
    if (!installed) console.error("No package manager here could install it.");
  }
  const { version, path } = library();
  if (!quiet) console.log(`LLVM ${version.major}.${version.minor}.${version.patch} is ready: ${path}`);
}

function isUsable(): boolean {
  try {
    library();
    return true;
  } catch (error) {
    // Installing cannot mend a wrong setting.
    if (error instanceof LibraryNotFoundError && error.setting === undefined) return false;
    throw error;
  }
}

/** Runs a command if its program is there, with its output on standard error. */
function run(command: string[]): boolean {
  const [program, ...args] = command as [string, ...string[]];
  if (spawnSync(program, ["--version"]).error) return false;
  console.error(`$ ${commandLine(command)}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, args, { env, stdio: ["ignore", 2, 2] }).status === 0;
}
