// The commands that install a libLLVM, for error messages and for `llvm-ts setup`.
import { cachePrefix, libraryPackage } from "./search.js";
import { defaultMajor } from "./versions.js";

/** The command with which micromamba, mamba or conda installs a libLLVM into `prefix`. */
export function condaCommand(program: string, prefix: string): string[] {
  const channel = ["--override-channels", "-c", "conda-forge"];
  return [program, "create", "-y", "-p", prefix, ...channel, `libllvm${defaultMajor}`];
}

/** A command as it is typed into a shell. */
export function commandLine(command: string[]): string {
  const quote = (word: string): string =>
    process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
  return command.map((word) => (/^[\w@./-]+$/.test(word) ? word : quote(word))).join(" ");
}

/** Lines that tell a user of this system how to get a libLLVM. */
export function installAdvice(): string {
  const system: Partial<Record<NodeJS.Platform, string[]>> = {
    linux: [`sudo apt-get install libllvm${defaultMajor}`, "sudo dnf install llvm-libs", "sudo pacman -S llvm-libs"],
    darwin: [`brew install llvm@${defaultMajor}`],
    win32: ["winget install LLVM.LLVM"],
  };
  const cache = cachePrefix();
  const conda = cache ? [commandLine(condaCommand("micromamba", cache))] : [];
  const commands = [`npm install ${libraryPackage}`, ...conda, ...(system[process.platform] ?? [])];
  return [
    "Install one with any of these commands, or set LLVM_TS_LIBRARY to the library's file:",
    ...commands.map((command) => `  ${command}`),
    ...(cache ? [] : ["To install one without root, first set HOME or XDG_CACHE_HOME to a folder of your own."]),
  ].join("\n");
}
