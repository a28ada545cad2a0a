// Takes over the strings and errors that LLVM hands to its caller to free.
import type { Address } from "./ffi/handles.js";
import { readString } from "./ffi/memory.js";
import { LLVMDisposeMessage } from "./generated/core.js";
import { LLVMDisposeErrorMessage, LLVMGetErrorMessage } from "./generated/error.js";
import type { LLVMErrorRef } from "./generated/types.js";

/** Reads a message and frees it with `LLVMDisposeMessage`. The null address gives "". */
export function takeMessage(address: Address): string {
  if (!address) return "";
  try {
    return readString(address);
  } finally {
    LLVMDisposeMessage(address);
  }
}

/** Consumes an error and returns its message, or `undefined` for success. */
export function takeError(error: LLVMErrorRef): string | undefined {
  if (!error) return undefined;
  const address = LLVMGetErrorMessage(error);
  const message = readString(address);
  LLVMDisposeErrorMessage(address);
  return message;
}
