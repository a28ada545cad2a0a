// Throwaway contexts, for work that changes or consumes a module, or that LLVM may abandon halfway.
import * as sys from "@llvm-ts/llvm-sys";
import { Diagnostics } from "../lifetime/diagnostics.js";
import { FatalError } from "../native/guard.js";
import { sizedString } from "../native/calls.js";
import { VerifyError } from "../support/errors.js";

/** Runs `work` in a new context, which is then freed with all its modules, unless LLVM gave up on it. */
export function withScratchContext<T>(work: (context: sys.LLVMContextRef, diagnostics: Diagnostics) => T): T {
  const context = sys.LLVMContextCreate();
  const diagnostics = new Diagnostics(context);
  let isSound = true;
  try {
    return work(context, diagnostics);
  } catch (error) {
    isSound = !(error instanceof FatalError);
    throw error;
  } finally {
    if (isSound) sys.LLVMContextDispose(context);
    diagnostics.release();
  }
}

/** Copies a valid module into any context. Unlike a clone, it shares no struct type that the linker could rename. */
export function copyInto(context: sys.LLVMContextRef, module: sys.LLVMModuleRef): sys.LLVMModuleRef {
  const name = sizedString(sys.LLVMGetModuleIdentifier, module);
  const buffer = sys.LLVMWriteBitcodeToMemoryBuffer(module);
  const copy: sys.LLVMModuleRef[] = [sys.NULL];
  const message = [0];
  const failed = sys.LLVMParseBitcodeInContext(context, buffer, copy, message);
  sys.LLVMDisposeMemoryBuffer(buffer);
  if (failed) throw new VerifyError(`LLVM cannot read module "${name}" back: ${sys.takeMessage(message[0]!)}`);
  sys.LLVMSetModuleIdentifier(copy[0]!, name, Buffer.byteLength(name));
  return copy[0]!;
}
