// Makes the symbols in a remark readable.
import { demangle } from "@llvm-ts/llvm-sys";
import { joinArgs } from "../remark.js";
import type { Remark } from "../remark.js";

/** Gives a copy with readable names in its function, arguments and message. */
export function demangleRemark<T extends Remark>(remark: T): T {
  const args = remark.args.map((arg) => ({ ...arg, value: demangle(arg.value) }));
  return { ...remark, function: demangle(remark.function), args, message: joinArgs(args) };
}
