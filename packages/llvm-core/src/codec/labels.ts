// How the text of IR refers to a value. The C API prints a value only whole, so LLVM's numbering is redone here.
import * as sys from "@llvm-ts/llvm-sys";
import type { ModuleState } from "../lifetime/module-state.js";
import { blockAsValue, blocksOf, chain, instructionsOf, nameBytes } from "../native/calls.js";

type Handle = sys.LLVMValueRef;

/** A name as it follows `%` or `@`: in quotes and with escapes, if it needs them. */
export function printedName(name: Uint8Array): string {
  const text = Buffer.from(name).toString("latin1");
  if (/^[-._a-z][-.\w]*$/i.test(text)) return text;
  const escape = (char: string): string =>
    char === "\\" ? "\\\\" : `\\${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  return `"${text.replace(/[^ -~]|["\\]/g, escape)}"`;
}

function hasResult(instruction: Handle): boolean {
  return sys.LLVMGetTypeKind(sys.LLVMTypeOf(instruction)) !== sys.LLVMTypeKind.LLVMVoidTypeKind;
}

function localsOf(fn: Handle): Handle[] {
  const body = blocksOf(fn).flatMap((block) => [blockAsValue(block), ...instructionsOf(block).filter(hasResult)]);
  return [...chain(sys.LLVMGetFirstParam(fn), sys.LLVMGetNextParam), ...body];
}

function globalsInPrintedOrder(module: sys.LLVMModuleRef): Handle[] {
  return [
    ...chain(sys.LLVMGetFirstGlobal(module), sys.LLVMGetNextGlobal),
    ...chain(sys.LLVMGetFirstGlobalAlias(module), sys.LLVMGetNextGlobalAlias),
    ...chain(sys.LLVMGetFirstGlobalIFunc(module), sys.LLVMGetNextGlobalIFunc),
    ...chain(sys.LLVMGetFirstFunction(module), sys.LLVMGetNextFunction),
  ];
}

/** The numbers of the unnamed values in a listing. They go with the listing, at the module's next change. */
const numberings = new WeakMap<readonly Handle[], Map<Handle, number>>();

/** The label of a value that is local to `fn`, or else a global. Undefined if it has neither a name nor a number. */
export function labelOf(module: ModuleState, fn: Handle | undefined, value: Handle): string | undefined {
  const sigil = fn ? "%" : "@";
  const name = nameBytes(value);
  if (name.length > 0) return sigil + printedName(name);
  const listing = module.listings.get(`labels of ${fn}`, () =>
    fn ? localsOf(fn) : globalsInPrintedOrder(module.handle),
  );
  let numbers = numberings.get(listing);
  if (!numbers) {
    const unnamed = listing.filter((each) => nameBytes(each).length === 0);
    numberings.set(listing, (numbers = new Map(unnamed.map((each, number) => [each, number]))));
  }
  return numbers.has(value) ? sigil + numbers.get(value) : undefined;
}
