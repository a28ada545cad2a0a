// The commands that install a libLLVM, for error messages.
import { cachePrefix } from "./search.js";
import { defaultMajor } from "./versions.js";

/** Lines that tell a user of this system how to get a libLLVM. */
export function installAdvice(): string {
  const system: Partial<Record<NodeJS.Platform, string[]>> = {
    linux: [`sudo apt-get install libllvm${defaultMajor}`, "sudo dnf install llvm-libs", "sudo pacman -S llvm-libs"],
    darwin: [`brew install llvm@${defaultMajor}`],
    win32: ["winget install LLVM.LLVM"],
  };
  const commands = [
    `micromamba create -y -p "${cachePrefix()}" -c conda-forge libllvm${defaultMajor}`,
    ...(system[process.platform] ?? []),
  ];
  return [
    "Install one with any of these commands, or set LLVM_TS_LIBRARY to the library's file:",
    ...commands.map((command) => `  ${command}`),
  ].join("\n");
}
