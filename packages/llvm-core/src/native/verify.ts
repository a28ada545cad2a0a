// LLVM's verifier, which trusts the shape of some metadata, and crashes where that is wrong.
import * as sys from "@llvm-ts/llvm-sys";
import { FatalError, guarded } from "./guard.js";

/** What the verifier has against a module, if anything. It changes nothing, so the module outlives a crash. */
export function verifierFault(module: sys.LLVMModuleRef): string | undefined {
  const message = new BigUint64Array(1);
  try {
    const broken = guarded("LLVMVerifyModule", module, sys.LLVMVerifierFailureAction.LLVMReturnStatusAction, message);
    const text = sys.takeMessage(Number(message[0]));
    return BigInt.asUintN(32, broken) ? text.trimEnd() : undefined;
  } catch (error) {
    if (!(error instanceof FatalError)) throw error;
    return `the verifier gave up, as it does on metadata of the wrong shape: ${error.message}`;
  }
}

/** Whether the verifier passes one function that has a body. */
export function isValidFunction(fn: sys.LLVMValueRef): boolean {
  try {
    return !BigInt.asUintN(32, guarded("LLVMVerifyFunction", fn, sys.LLVMVerifierFailureAction.LLVMReturnStatusAction));
  } catch (error) {
    if (!(error instanceof FatalError)) throw error;
    return false;
  }
}
