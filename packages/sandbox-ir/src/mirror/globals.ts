// What the C API offers for each kind of global, and their plain properties.
import type * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { ALIAS, type Declaration, FUNCTION, IFUNC, VARIABLE } from "../graph/node.js";

type Handle = sys.LLVMValueRef;

interface GlobalKind {
  readonly noun: string;
  readonly first: (module: sys.LLVMModuleRef) => Handle;
  readonly next: (global: Handle) => Handle;
  /** An alias or an ifunc points at nothing until its operand is written. */
  readonly add: (
    module: sys.LLVMModuleRef,
    name: string,
    type: sys.LLVMTypeRef,
    addressSpace: number,
    nothing: Handle,
  ) => Handle;
  /** NULL stands for an operand that is absent. */
  readonly operands: readonly {
    readonly read: (global: Handle) => Handle;
    readonly write: (global: Handle, value: Handle) => void;
  }[];
  /** As llvm-core names them. Linkage is first, since it resets some of the others. */
  readonly properties: readonly string[];
}

function optional(has: (global: Handle) => boolean, read: (global: Handle) => Handle): (global: Handle) => Handle {
  return (global) => (has(global) ? read(global) : sys.NULL);
}

const SYMBOL = ["linkage", "visibility", "dllStorageClass", "unnamedAddr"];
const OBJECT = [...SYMBOL, "alignment", "section", "comdat"];

export const GLOBALS: Readonly<Record<number, GlobalKind>> = {
  [FUNCTION]: {
    noun: "function",
    first: sys.LLVMGetFirstFunction,
    next: sys.LLVMGetNextFunction,
    add: (module, name, type) => sys.LLVMAddFunction(module, name, type),
    operands: [
      { read: optional(sys.LLVMHasPersonalityFn, sys.LLVMGetPersonalityFn), write: sys.LLVMSetPersonalityFn },
      { read: optional(sys.LLVMHasPrefixData, sys.LLVMGetPrefixData), write: sys.LLVMSetPrefixData },
      { read: optional(sys.LLVMHasPrologueData, sys.LLVMGetPrologueData), write: sys.LLVMSetPrologueData },
    ],
    properties: [...OBJECT, "callingConvention", "gc"],
  },
  [VARIABLE]: {
    noun: "variable",
    first: sys.LLVMGetFirstGlobal,
    next: sys.LLVMGetNextGlobal,
    add: (module, name, type, addressSpace) => sys.LLVMAddGlobalInAddressSpace(module, type, name, addressSpace),
    operands: [{ read: sys.LLVMGetInitializer, write: sys.LLVMSetInitializer }],
    properties: [...OBJECT, "constant", "threadLocal", "externallyInitialized"],
  },
  [ALIAS]: {
    noun: "alias",
    first: sys.LLVMGetFirstGlobalAlias,
    next: sys.LLVMGetNextGlobalAlias,
    add: (module, name, type, addressSpace, nothing) => sys.LLVMAddAlias2(module, type, addressSpace, nothing, name),
    operands: [{ read: sys.LLVMAliasGetAliasee, write: sys.LLVMAliasSetAliasee }],
    properties: SYMBOL,
  },
  [IFUNC]: {
    noun: "ifunc",
    first: sys.LLVMGetFirstGlobalIFunc,
    next: sys.LLVMGetNextGlobalIFunc,
    add: (module, name, type, addressSpace, nothing) =>
      sys.LLVMAddGlobalIFunc(module, name, Buffer.byteLength(name), type, addressSpace, nothing),
    operands: [{ read: sys.LLVMGetGlobalIFuncResolver, write: sys.LLVMSetGlobalIFuncResolver }],
    properties: SYMBOL,
  },
};

export function addGlobal(
  module: core.ModuleState,
  kind: number,
  name: string,
  { valueType, addressSpace }: Declaration,
): Handle {
  const nothing = sys.LLVMGetPoison(sys.LLVMPointerTypeInContext(module.state.handle, addressSpace));
  return GLOBALS[kind]!.add(module.handle, name, valueType.raw, addressSpace, nothing);
}

export type Properties = Readonly<Record<string, unknown>>;

export function readProperties(global: llvm.GlobalValue, kind: number): Properties {
  return Object.fromEntries(GLOBALS[kind]!.properties.map((name) => [name, Reflect.get(global, name)]));
}

/** Sets those that differ, through llvm-core. A comdat of another module stands for the one of its name. */
export function writeProperties(global: llvm.GlobalValue, properties: Properties): void {
  for (const [name, given] of Object.entries(properties)) {
    let value = given;
    if (name === "comdat" && given && (given as llvm.Comdat).home !== global.home) {
      const comdat = (value = core.comdatNamed(global.home, (given as llvm.Comdat).name));
      comdat.selection = (given as llvm.Comdat).selection;
    }
    if (Reflect.get(global, name) !== value) Reflect.set(global, name, value);
  }
}

/**
 * Runs `work` on a throwaway module with the layout of `home`. A twin of a global there lets llvm-core check an edit,
 * and show what else it changes, while the real module stays as it is.
 */
export function withTwin<T>(home: core.ModuleState, work: (scratch: llvm.Module) => T): T {
  using scratch = home.state.context.adopt(sys.LLVMModuleCreateWithNameInContext("twin", home.state.handle));
  sys.LLVMSetDataLayout(scratch.handle, sys.readString(sys.LLVMGetDataLayoutStr(home.handle)));
  return work(scratch);
}
