// The module flags without which LLVM drops debug info, or emits it in the wrong format.
import * as sys from "@llvm-ts/llvm-sys";
import { ConstantInt } from "../ir/constants/scalar.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { checkInteger } from "../support/checks.js";
import { UsageError } from "../support/errors.js";

/** Adds the flags that are missing. A module that already has debug info keeps its format. */
export function ensureDebugFlags(moduleState: ModuleState, dwarfVersion: number | undefined): void {
  const { flags } = moduleState.module;
  if (dwarfVersion !== undefined) {
    const wanted = ConstantInt.get(moduleState.state.types.i32, checkInteger(dwarfVersion, "dwarfVersion", 2, 5));
    const current = flags.get("Dwarf Version");
    if (!current) flags.add("max", "Dwarf Version", wanted);
    else if (current.value !== wanted)
      throw new UsageError(`${moduleState.describe()} already has another DWARF version than ${dwarfVersion}.`);
  }
  if (flags.get("Debug Info Version")) return;
  if (!flags.get("Dwarf Version") && !flags.get("CodeView")) {
    const triple = sys.readString(sys.LLVMGetTarget(moduleState.handle));
    if (triple.includes("-windows-msvc")) flags.add("warning", "CodeView", 1);
    else flags.add("max", "Dwarf Version", triple.includes("-apple-") ? 4 : 5);
  }
  flags.add("warning", "Debug Info Version", sys.LLVMDebugMetadataVersion());
}
