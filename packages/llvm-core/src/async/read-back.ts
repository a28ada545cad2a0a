// Reads a module that a child has changed into the context that it came from.
import * as sys from "@llvm-ts/llvm-sys";
import { disableDebugInfoUpgrade } from "../io/read.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { globalsOf, nativeOperandsOf, sizedBytes } from "../native/calls.js";
import { parseNative } from "../native/snippet.js";
import { VerifyError } from "../support/errors.js";

/** `structs` names the struct types that the bitcode holds. The caller owns the result. */
export function readBack(moduleState: ModuleState, bitcode: Uint8Array, structs: readonly string[]): sys.LLVMModuleRef {
  const context = moduleState.state.handle;
  const known = structs.map((name) => sys.LLVMGetTypeByName2(context, name)).filter(Boolean);
  disableDebugInfoUpgrade();
  const read = parseNative(context, bitcode, "");
  if (typeof read === "string") throw new VerifyError(`LLVM cannot read ${moduleState.describe()} back: ${read}`);
  const module = known.length > 0 ? withKnownStructs(moduleState, read, known) : read;
  const name = sizedBytes(sys.LLVMGetModuleIdentifier, moduleState.handle);
  sys.LLVMSetModuleIdentifier(module, name, name.length);
  return module;
}

/**
 * The reader makes every struct type anew, as `%name.0`. Only the linker maps them back, when it links into a module
 * that uses the old ones. It takes globals as it meets them and drops the rest, so it is shown nothing but one list of
 * them all, in order.
 */
function withKnownStructs(
  moduleState: ModuleState,
  source: sys.LLVMModuleRef,
  known: sys.LLVMTypeRef[],
): sys.LLVMModuleRef {
  const context = moduleState.state.handle;
  const module = sys.LLVMModuleCreateWithNameInContext("", context);
  const fileName = sizedBytes(sys.LLVMGetSourceFileName, source);
  sys.LLVMSetSourceFileName(module, fileName, fileName.length);
  const users = known.map((type) => sys.LLVMAddGlobal(module, type, ""));

  const globals = globalsOf(source);
  const linkages = globals.map((global) => sys.LLVMGetLinkage(global));
  const { LLVMInternalLinkage, LLVMPrivateLinkage, LLVMLinkOnceODRLinkage } = sys.LLVMLinkage;
  // These are linked whether or not something refers to them, and so would come first.
  const isEager = globals.map(
    (global, index) =>
      !sys.LLVMIsDeclaration(global) && ![LLVMInternalLinkage, LLVMPrivateLinkage].includes(linkages[index]! as never),
  );
  globals.forEach((global, index) => isEager[index] && sys.LLVMSetLinkage(global, LLVMLinkOnceODRLinkage));
  // The list would live on as a user of each global. Deleting one of its members frees it, so it gets one to spare.
  const members = [...globals, sys.LLVMAddGlobal(source, sys.LLVMInt8TypeInContext(context), "")];
  const all = sys.LLVMConstStructInContext(context, members, members.length, false);
  const listName = `list.${crypto.randomUUID()}`;
  sys.LLVMSetInitializer(sys.LLVMAddGlobal(source, sys.LLVMTypeOf(all), listName), all);

  moduleState.state.pinConstants();
  moduleState.state.dropFragile();
  if (sys.LLVMLinkModules2(module, source)) {
    sys.LLVMDisposeModule(module);
    throw new VerifyError(
      `LLVM cannot read ${moduleState.describe()} back: ${moduleState.state.diagnostics.takeErrors()}`,
    );
  }
  const list = sys.LLVMGetNamedGlobal(module, listName);
  const linked = nativeOperandsOf(sys.LLVMGetInitializer(list));
  linked.forEach((global, index) => {
    if (isEager[index]) sys.LLVMSetLinkage(global, linkages[index]!);
  });
  for (const global of [list, linked.at(-1)!, ...users]) sys.LLVMDeleteGlobal(global);
  return module;
}
