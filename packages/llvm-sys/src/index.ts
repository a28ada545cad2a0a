// LLVM's C API under its C names, with helpers for memory, callbacks and calling an address.
/// <reference types="node" preserve="true" />
import "./dispose-symbol.js";

export { demangle } from "./demangle/demangle.js";
export { LibraryNotFoundError, LLVMError, MissingFunctionError, type RejectedLibrary } from "./errors.js";
export { type Callback, functionAt, registerCallback } from "./ffi/calls.js";
export * from "./ffi/handles.js";
export * from "./ffi/memory.js";
export type { NativeArgument, NativeResults, NativeType } from "./ffi/native-types.js";
export * from "./generated/index.js";
export * from "./initialize.js";
/** @internal */
export { koffiPath } from "./library/koffi.js";
export { type Library, library } from "./library/load.js";
export * from "./messages.js";
export { writeWholeFile } from "./output/files.js";
export { guardStandardStreams } from "./output/streams.js";
export { withProcessLock } from "./process-lock.js";
