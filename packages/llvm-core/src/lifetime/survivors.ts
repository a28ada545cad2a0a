// Which wrappers outlive native work that may free things, such as passes or the linker. Each function here looks at the
// module before the work, and gives a function that lists, after it, the handles whose wrappers have to die.
import * as sys from "@llvm-ts/llvm-sys";
import { globalsOf, nameOf } from "../native/calls.js";
import type { WrapperTable } from "./wrapper-table.js";

type Handle = sys.LLVMValueRef;

/** A freed global's address can go to a new one, so a survivor must also have kept what identifies it. */
export function identity(global: Handle): string {
  return `${sys.LLVMGetValueKind(global)} ${sys.LLVMTypeOf(global)} ${sys.LLVMGlobalGetValueType(global)} ${nameOf(global)}`;
}

/** For work on the whole module: only the globals that it still lists, and their arguments, survive. */
export function watchModule(module: sys.LLVMModuleRef, values: WrapperTable): () => Handle[] {
  const before = new Map<Handle, string>();
  for (const global of globalsOf(module)) if (values.has(global)) before.set(global, identity(global));
  return () => {
    const survivors = new Set<Handle>();
    for (const global of globalsOf(module)) {
      if (!before.has(global) || before.get(global) !== identity(global)) continue;
      survivors.add(global);
      if (!sys.LLVMIsAFunction(global)) continue;
      for (let param = sys.LLVMGetFirstParam(global); param; param = sys.LLVMGetNextParam(param)) {
        if (values.get(param)?.isParameterOf(global, param)) survivors.add(param);
      }
    }
    return [...values.keys()].filter((handle) => !survivors.has(handle));
  };
}

/**
 * The same for function passes, without a walk over the module. They never free a function that has a body, so its
 * wrapper and those of its arguments are looked at only once. A few do replace a declaration or a variable.
 */
export function watchFunctionPasses(module: sys.LLVMModuleRef, values: WrapperTable): () => Handle[] {
  const doomed: Handle[] = [];
  const owners = new Map<Handle, Handle>();
  const before = new Map<Handle, { name: string; identity: string }>();
  for (const { raw } of values.takeUnsettled()) {
    const owner = sys.LLVMIsAArgument(raw) ? sys.LLVMGetParamParent(raw) : raw;
    if (!sys.LLVMIsAGlobalValue(owner)) doomed.push(raw);
    else if (!sys.LLVMIsAFunction(owner) || sys.LLVMIsDeclaration(owner)) {
      owners.set(raw, owner);
      before.set(owner, { name: nameOf(owner), identity: identity(owner) });
    }
  }
  return () => {
    let listed: Set<Handle> | undefined;
    for (const [raw, owner] of owners) {
      const { name, identity: old } = before.get(owner)!;
      const isListed =
        sys.LLVMGetNamedFunction(module, name) === owner ||
        sys.LLVMGetNamedGlobal(module, name) === owner ||
        (listed ??= new Set(globalsOf(module))).has(owner);
      const value = values.get(raw)!;
      if (isListed && identity(owner) === old && (raw === owner || value.isParameterOf(owner, raw)))
        values.unsettle(value);
      else doomed.push(raw);
    }
    return doomed;
  };
}
