// Globals in llvm-core: how one of each kind is added, and its plain properties.
import type * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { ALIAS, type Declaration, FUNCTION, IFUNC, VARIABLE } from "../graph/node.js";
import type { Kind } from "../graph/ids.js";

type Handle = sys.LLVMValueRef;

const BY_KIND: Readonly<Record<number, core.GlobalKind>> = {
  [FUNCTION]: core.GLOBAL_KINDS.function,
  [VARIABLE]: core.GLOBAL_KINDS.variable,
  [ALIAS]: core.GLOBAL_KINDS.alias,
  [IFUNC]: core.GLOBAL_KINDS.ifunc,
};

export function globalKindOf(kind: Kind): core.GlobalKind {
  return BY_KIND[kind]!;
}

export function addGlobal(
  module: core.ModuleState,
  kind: Kind,
  name: string,
  { valueType, addressSpace }: Declaration,
): Handle {
  const nothing = sys.LLVMGetPoison(sys.LLVMPointerTypeInContext(module.state.handle, addressSpace));
  return globalKindOf(kind).add(module.handle, name, valueType.raw, addressSpace, nothing);
}

export type Properties = Readonly<Record<string, unknown>>;

export function readProperties(global: llvm.GlobalValue, kind: Kind): Properties {
  return Object.fromEntries(globalKindOf(kind).properties.map((name) => [name, Reflect.get(global, name)]));
}

/** Sets those that differ, through llvm-core. A comdat of another module stands for the one of its name. */
export function writeProperties(global: llvm.GlobalValue, properties: Properties): void {
  for (const [name, given] of Object.entries(properties)) {
    let value = given;
    if (name === "comdat" && given && (given as llvm.Comdat).moduleState !== global.moduleState) {
      const comdat = (value = core.comdatNamed(global.moduleState, (given as llvm.Comdat).name));
      comdat.selection = (given as llvm.Comdat).selection;
    }
    if (Reflect.get(global, name) !== value) Reflect.set(global, name, value);
  }
}

/**
 * Runs `work` on a throwaway module with the layout of `moduleState`. A twin of a global there lets llvm-core check an edit,
 * and show what else it changes, while the real module stays as it is.
 */
export function withTwin<T>(moduleState: core.ModuleState, work: (scratch: llvm.Module) => T): T {
  using scratch = moduleState.state.context.adopt(
    sys.LLVMModuleCreateWithNameInContext("twin", moduleState.state.handle),
  );
  sys.LLVMSetDataLayout(scratch.handle, sys.readString(sys.LLVMGetDataLayoutStr(moduleState.handle)));
  return work(scratch);
}
