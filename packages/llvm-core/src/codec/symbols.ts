// Looking up a module's symbols by name.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import { globalsOf, nameOf, printValue } from "../native/calls.js";
import { unescape, withScratchModule } from "../native/snippet.js";

/** The function, variable, alias or ifunc of this name; NULL if there is none. */
export function findGlobal(module: sys.LLVMModuleRef, name: string): sys.LLVMValueRef {
  if (name === "") return sys.NULL;
  if (name.includes("\0")) return globalsOf(module).find((global) => nameOf(global) === name) ?? sys.NULL;
  const length = Buffer.byteLength(name);
  return (
    sys.LLVMGetNamedFunction(module, name) ||
    sys.LLVMGetNamedGlobal(module, name) ||
    sys.LLVMGetNamedGlobalAlias(module, name, length) ||
    sys.LLVMGetNamedGlobalIFunc(module, name, length)
  );
}

/** The C API has no way from a comdat to its name, but the printer has. */
export function comdatName(state: ContextState, comdat: sys.LLVMComdatRef): string {
  return withScratchModule(state.handle, (module) => {
    const global = sys.LLVMAddGlobal(module, state.types.i8.raw, "");
    sys.LLVMSetComdat(global, comdat);
    const text = printValue(global);
    sys.LLVMSetComdat(global, sys.NULL);
    return unescape(/comdat\(\$"?(.*?)"?\)$/.exec(text)?.[1] ?? "");
  });
}
