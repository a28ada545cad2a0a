// The size of a function's machine code.
import * as llvm from "@llvm-ts/llvm-core";
import { checkOptions } from "@llvm-ts/llvm-core/internal";
import { Function } from "../index.js";
import { checked } from "./outcome.js";

const SYMBOL = "measured_by_code_size";

/**
 * The bytes of machine code that a function compiles to, with its pending edits; 0 for a declaration. Its constants, jump
 * tables and unwind tables are not counted. Each call compiles the function, and runs no pipeline on it.
 */
export function codeSize(fn: Function, options?: llvm.EmitOptions): number {
  const { target } = checkOptions(options, ["target"]);
  if (checked(fn, Function, "the function", "a Function").isDeclaration) return 0;
  using preview = fn.preview();
  const copy = preview.functions.get(fn.name) ?? preview.functions.find((each) => !each.isDeclaration)!;
  copy.name = SYMBOL;
  const { symbols } = llvm.readObjectFile(preview.emitObject({ target }));
  // Some formats put a prefix on a name, and only ELF records a symbol's size.
  const { size, section } = symbols.find(
    (symbol) => symbol.section && new RegExp(`^[_@]?${SYMBOL}(@+\\d+)?$`).test(symbol.name),
  )!;
  return size ?? section!.size;
}
