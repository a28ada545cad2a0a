// Integer constants of any width, to and from bigint.
import * as sys from "@llvm-ts/llvm-sys";
import { printValue, toWords } from "../native/calls.js";
import type { IntegerType } from "../types/scalar.js";

/** The constant with the low bits of `value`. */
export function makeInteger(type: IntegerType, value: bigint): sys.LLVMValueRef {
  const bits = BigInt.asUintN(type.bitWidth, value);
  if (type.bitWidth <= 64) return sys.LLVMConstInt(type.handle, bits, false);
  const words = toWords(bits, type.bitWidth);
  return sys.LLVMConstIntOfArbitraryPrecision(type.handle, words.length, words);
}

/** The signed value of an integer constant. */
export function readInteger(type: IntegerType, constant: sys.LLVMValueRef): bigint {
  if (type.bitWidth <= 64) return sys.LLVMConstIntGetSExtValue(constant);
  // The C API drops the bits past 64; the printer does not.
  return BigInt(printValue(constant).split(" ")[1]!);
}
