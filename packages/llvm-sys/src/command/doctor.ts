// `llvm-ts doctor`: says which libLLVM is used and why.
import { realpathSync } from "node:fs";
import { targetNames } from "../generated/targets.js";
import { library, rejectedLibraries, whyTooOld } from "../library/load.js";
import { explicitSetting, searchedCandidates } from "../library/search.js";
import { defaultMajor } from "../library/versions.js";

/** Prints the report, or throws `LibraryNotFoundError`. */
export function doctor(): void {
  const loaded = library();
  const { major, minor, patch } = loaded.version;
  const why = explicitSetting()
    ? `${loaded.source} is set`
    : `found in ${loaded.source}, where LLVM ${defaultMajor} is preferred, then the newest known version`;
  const targets = targetNames.filter((name) => loaded.has(`LLVMInitialize${name}Target`));
  console.log(`Library  ${loaded.path}`);
  console.log(`Version  LLVM ${major}.${minor}.${patch}`);
  console.log(`Why      ${why}`);
  console.log(`Targets  ${targets.join(" ")}`);
  console.log(`Node     ${process.versions.node} on ${process.platform} ${process.arch}`);

  const others = new Map(rejectedLibraries().map(({ path, reason }) => [path, reason]));
  for (const { path, major: named } of searchedCandidates()) {
    if (!others.has(path)) others.set(path, whyTooOld(named) ?? "choose it with LLVM_TS_LIBRARY");
  }
  others.delete(realpathSync.native(loaded.path));
  if (others.size > 0) console.log("\nNot used:");
  for (const [path, reason] of others) console.log(`  ${path}: ${reason}`);
}
