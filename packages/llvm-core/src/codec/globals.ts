// What the C API offers for each kind of global.
import * as sys from "@llvm-ts/llvm-sys";

type Handle = sys.LLVMValueRef;

export interface GlobalKind {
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
  /** As its class names them. Linkage is first, since it resets some of the others. */
  readonly properties: readonly string[];
}

function optional(has: (global: Handle) => boolean, read: (global: Handle) => Handle): (global: Handle) => Handle {
  return (global) => (has(global) ? read(global) : sys.NULL);
}

const SYMBOL = ["linkage", "visibility", "dllStorageClass", "unnamedAddr"];
const OBJECT = [...SYMBOL, "alignment", "section", "comdat"];

export const GLOBAL_KINDS: Readonly<Record<"function" | "variable" | "alias" | "ifunc", GlobalKind>> = {
  function: {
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
  variable: {
    noun: "variable",
    first: sys.LLVMGetFirstGlobal,
    next: sys.LLVMGetNextGlobal,
    add: (module, name, type, addressSpace) => sys.LLVMAddGlobalInAddressSpace(module, type, name, addressSpace),
    operands: [{ read: sys.LLVMGetInitializer, write: sys.LLVMSetInitializer }],
    properties: [...OBJECT, "constant", "threadLocal", "externallyInitialized"],
  },
  alias: {
    noun: "alias",
    first: sys.LLVMGetFirstGlobalAlias,
    next: sys.LLVMGetNextGlobalAlias,
    add: (module, name, type, addressSpace, nothing) => sys.LLVMAddAlias2(module, type, addressSpace, nothing, name),
    operands: [{ read: sys.LLVMAliasGetAliasee, write: sys.LLVMAliasSetAliasee }],
    properties: SYMBOL,
  },
  ifunc: {
    noun: "ifunc",
    first: sys.LLVMGetFirstGlobalIFunc,
    next: sys.LLVMGetNextGlobalIFunc,
    add: (module, name, type, addressSpace, nothing) =>
      sys.LLVMAddGlobalIFunc(module, name, Buffer.byteLength(name), type, addressSpace, nothing),
    operands: [{ read: sys.LLVMGetGlobalIFuncResolver, write: sys.LLVMSetGlobalIFuncResolver }],
    properties: SYMBOL,
  },
};
