// Comdats: groups of globals of which the linker keeps one copy.
import * as sys from "@llvm-ts/llvm-sys";
import { comdatName } from "../../codec/symbols.js";
import type { ModuleState } from "../../lifetime/module-state.js";
import { type ComdatSelection, comdatSelections } from "../../native/enums.js";
import { checkCString, mismatch } from "../../support/checks.js";

/** A comdat of a module. It is known by its name, so it outlives passes; it is written only while a global is in it. */
export class Comdat {
  /** @internal */
  constructor(
    /** @internal */ readonly moduleState: ModuleState,
    readonly name: string,
  ) {}

  get handle(): sys.LLVMComdatRef {
    return sys.LLVMGetOrInsertComdat(this.moduleState.handle, this.name);
  }

  /** How the linker chooses among copies. */
  get selection(): ComdatSelection {
    return comdatSelections.decode(sys.LLVMGetComdatSelectionKind(this.handle));
  }

  set selection(selection: ComdatSelection) {
    this.moduleState.edit();
    sys.LLVMSetComdatSelectionKind(this.handle, comdatSelections.encode(selection));
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `$${this.name}`;
  }
}

const comdats = new WeakMap<ModuleState, Map<string, Comdat>>();

/** @internal */
export function comdatNamed(moduleState: ModuleState, name: string): Comdat {
  if (checkCString(name, "a comdat's name") === "") throw mismatch("a comdat's name", "not empty", name);
  let byName = comdats.get(moduleState);
  if (!byName) comdats.set(moduleState, (byName = new Map()));
  if (!byName.has(name)) byName.set(name, new Comdat(moduleState, name));
  return byName.get(name)!;
}

/** @internal */
export function comdatOf(moduleState: ModuleState, handle: sys.LLVMComdatRef): Comdat {
  return comdatNamed(moduleState, comdatName(moduleState.state, handle));
}
