// The plain properties of globals as LLVM's own numbers, which are quick to copy and to compare.
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";

type Handle = sys.LLVMValueRef;
type Access = readonly [read: (global: Handle) => number | boolean, write: (global: Handle, value: never) => void];

/** Linkage is first, since it resets some of the others. */
const SYMBOL: readonly Access[] = [
  [sys.LLVMGetLinkage, sys.LLVMSetLinkage],
  [sys.LLVMGetVisibility, sys.LLVMSetVisibility],
  [sys.LLVMGetDLLStorageClass, sys.LLVMSetDLLStorageClass],
  [sys.LLVMGetUnnamedAddress, sys.LLVMSetUnnamedAddress],
];
const OBJECT: readonly Access[] = [
  ...SYMBOL,
  [sys.LLVMGetAlignment, sys.LLVMSetAlignment],
  [sys.LLVMGetSection, (global, text: number) => text && sys.LLVMSetSection(global, sys.readString(text))],
];
const FUNCTION: readonly Access[] = [
  ...OBJECT,
  [sys.LLVMGetFunctionCallConv, sys.LLVMSetFunctionCallConv],
  [sys.LLVMGetGC, (fn, text: number) => text && sys.LLVMSetGC(fn, sys.readString(text))],
];
const VARIABLE: readonly Access[] = [
  ...OBJECT,
  [sys.LLVMIsGlobalConstant, sys.LLVMSetGlobalConstant],
  [sys.LLVMGetThreadLocalMode, sys.LLVMSetThreadLocalMode],
  [sys.LLVMIsExternallyInitialized, sys.LLVMSetExternallyInitialized],
];

function propertiesOf(global: Handle): readonly Access[] {
  return sys.LLVMIsAFunction(global) ? FUNCTION : sys.LLVMIsAGlobalVariable(global) ? VARIABLE : SYMBOL;
}

/** A function's attributes, by slot. */
export function attributesOf(fn: Handle): sys.LLVMAttributeRef[][] {
  return Array.from({ length: sys.LLVMCountParams(fn) + 2 }, (_, slot) => core.readAttributeSlot("function", fn, slot));
}

/** Whether each global is `dso_local`, by its wrapper. Only the printer tells. */
const knownLocal = new WeakMap<object, boolean>();

const DSO_LOCAL = /^(?:@(?:"[^"]*"|\S+) =|define|declare)(?: \w+)? dso_local /;

/** Finds it out for all globals at once. */
export function readDsoLocals(moduleState: core.ModuleState): void {
  const globals = core.globalsOf(moduleState.handle);
  if (globals.every((global) => isImplied(global) || knownLocal.has(moduleState.wrap(global)))) return;
  const text = sys.takeMessage(sys.LLVMPrintModuleToString(moduleState.settled()));
  // Functions are printed last.
  const printed = [...globals.filter((global) => !sys.LLVMIsAFunction(global)), ...globals.filter(sys.LLVMIsAFunction)];
  const lines = text.match(/^(@|define |declare ).*/gm)!;
  printed.forEach((global, index) =>
    knownLocal.set(moduleState.wrap(global), DSO_LOCAL.test(lines[index]!.replace(/^declare( !\S+ !\d+)+/, "declare"))),
  );
}

function isImplied(global: Handle): boolean {
  return isLocal(global) || sys.LLVMGetVisibility(global) !== sys.LLVMVisibility.LLVMDefaultVisibility;
}

/** Whether only its own module can name a global. */
export function isLocal(global: Handle): boolean {
  const { LLVMInternalLinkage, LLVMPrivateLinkage } = sys.LLVMLinkage;
  return sys.LLVMGetLinkage(global) === LLVMInternalLinkage || sys.LLVMGetLinkage(global) === LLVMPrivateLinkage;
}

/** Passes on a function ask this only of a variable, before they raise its alignment. */
function isDsoLocal(moduleState: core.ModuleState, global: Handle, isForModule: boolean): boolean {
  const matters = isForModule || (sys.LLVMIsAGlobalVariable(global) && !sys.LLVMIsDeclaration(global));
  if (!matters || isImplied(global)) return false;
  const wrapper = moduleState.wrap(global);
  if (!knownLocal.has(wrapper)) knownLocal.set(wrapper, DSO_LOCAL.test(core.printValue(global)));
  return knownLocal.get(wrapper)!;
}

/** Copies properties and attributes to a global of another module. Comdats matter only to passes on a module. */
export function copyProperties(
  moduleState: core.ModuleState,
  global: Handle,
  target: core.ModuleState,
  copy: Handle,
  isForModule: boolean,
): void {
  const properties = propertiesOf(global);
  // No setter makes a global `dso_local`, but it stays so once it has been internal.
  if (isDsoLocal(moduleState, global, isForModule)) sys.LLVMSetLinkage(copy, sys.LLVMLinkage.LLVMInternalLinkage);
  for (const [read, write] of properties) write(copy, read(global) as never);
  if (properties === FUNCTION)
    attributesOf(global).forEach((list, slot) => core.writeAttributeSlot("function", copy, slot, list));
  const comdat = isForModule && properties !== SYMBOL ? sys.LLVMGetComdat(global) : sys.NULL;
  if (!comdat) return;
  const own = sys.LLVMGetOrInsertComdat(target.handle, core.comdatName(moduleState.state, comdat));
  sys.LLVMSetComdatSelectionKind(own, sys.LLVMGetComdatSelectionKind(comdat));
  sys.LLVMSetComdat(copy, own);
}

/** Texts that change when that part of a global does. */
export type Fingerprint = Readonly<Record<"properties" | "attributes" | "metadata", string>>;

export function fingerprintOf(global: Handle): Fingerprint {
  const properties = propertiesOf(global);
  const isObject = properties !== SYMBOL;
  return {
    properties: `${properties.map(([read]) => read(global)).join()} ${isObject && sys.LLVMGetComdat(global)}`,
    attributes: properties === FUNCTION ? attributesOf(global).join(";") : "",
    metadata: isObject ? core.globalAttachments(global).join(";") : "",
  };
}
