// The one rule for a module's sizes and offsets: its own data layout, else its triple's, else the host's. That is the
// layout that passes, the JIT and code generation give it, so an answer before them holds after them.
import type * as sys from "@llvm-ts/llvm-sys";
import { DataLayout } from "./data-layout.js";
import { TargetError } from "./errors.js";
import { layoutOf, tripleOf } from "./fit.js";
import { toMachine } from "./machine.js";
import { hostTriple } from "./target.js";

const stated = new Map<string, DataLayout>();

function layoutFor(text: string): DataLayout {
  let layout = stated.get(text);
  if (!layout) stated.set(text, (layout = new DataLayout(text)));
  return layout;
}

/** The layout of a triple, or of the host for "". As in `opt`, a triple with no back end gets LLVM's default. */
export function layoutOfTriple(triple: string): DataLayout {
  try {
    return layoutFor(toMachine(triple || hostTriple()).dataLayout.toString());
  } catch (error) {
    if (error instanceof TargetError) return layoutFor("");
    throw error;
  }
}

/** The layout that holds for a module, which it leaves as it is. The same text gives the same object. */
export function effectiveLayout(module: sys.LLVMModuleRef): DataLayout {
  const text = layoutOf(module);
  return text ? layoutFor(text) : layoutOfTriple(tripleOf(module));
}
