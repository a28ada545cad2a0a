// LLVM's linker, which consumes its source and leaves its destination half linked when it fails.
import * as sys from "@llvm-ts/llvm-sys";
import type { ModuleState } from "../lifetime/module-state.js";
import { FatalError, guarded } from "../native/guard.js";
import { verifierFault } from "../native/verify.js";
import { effectiveLayout } from "../target/effective-layout.js";
import { layoutOf, tripleOf, triplesAgree } from "../target/fit.js";
import { copyInto, withScratchContext } from "../target/scratch.js";

/** Modules that cannot be linked. All of them are as they were. */
export class LinkError extends sys.LLVMError {
  override readonly name: string = "LinkError";

  constructor(message: string) {
    super("link", message);
  }
}

/** LLVM only warns of this, and goes on to make code that is wrong. */
function targetConflict(a: sys.LLVMModuleRef, b: sys.LLVMModuleRef): string | undefined {
  if (!triplesAgree(tripleOf(a), tripleOf(b))) return `it is for ${tripleOf(b)}, not for ${tripleOf(a)}`;
  // A module that states no layout takes on the other's, unless only its own triple says what it is for.
  const yields = (one: sys.LLVMModuleRef, other: sys.LLVMModuleRef): boolean =>
    !layoutOf(one) && (!tripleOf(one) || tripleOf(other) !== "" || !layoutOf(other));
  if (yields(a, b) || yields(b, a) || effectiveLayout(a).equals(effectiveLayout(b))) return undefined;
  return `it has the data layout "${effectiveLayout(b).toString()}", not "${effectiveLayout(a).toString()}"`;
}

/** A copy to be linked, which takes on the destination's target if it has none. */
function sourceCopy(
  context: sys.LLVMContextRef,
  source: ModuleState,
  destination: sys.LLVMModuleRef,
): sys.LLVMModuleRef {
  const copy = copyInto(context, source.handle);
  if (!layoutOf(copy)) sys.LLVMSetDataLayout(copy, layoutOf(destination));
  return copy;
}

/** Links copies of everything, so that a conflict shows before anything has changed. */
function rehearse(destination: ModuleState, sources: readonly ModuleState[]): void {
  let current: readonly ModuleState[] = sources;
  const failure = (reason: string): LinkError =>
    new LinkError(
      `cannot link ${current.map((source) => source.describe()).join(", ")} into ${destination.describe()}: ${reason}`,
    );
  try {
    withScratchContext((context, diagnostics) => {
      const linked = copyInto(context, destination.handle);
      for (const source of sources) {
        current = [source];
        const conflict = source === destination ? "they are the same module" : targetConflict(linked, source.handle);
        if (conflict) throw failure(`${conflict}.`);
        const failed = BigInt.asUintN(32, guarded("LLVMLinkModules2", linked, sourceCopy(context, source, linked)));
        if (failed) throw failure(diagnostics.takeErrors());
      }
      current = sources;
      const fault = verifierFault(linked);
      if (fault !== undefined) throw failure(`the result would not be valid IR: ${fault}`);
    });
  } catch (error) {
    throw error instanceof FatalError ? failure(error.message) : error;
  }
}

/** Links copies of `sources`, which may be of any context, into `destination`: all of them or none. */
export function link(destination: ModuleState, sources: readonly ModuleState[]): void {
  for (const module of [destination, ...sources]) module.valid();
  if (sources.length === 0) return;
  rehearse(destination, sources);
  const handle = destination.edit();
  const { state } = destination;
  destination.transform("the linker ran", () => {
    for (const source of sources) sys.LLVMLinkModules2(handle, sourceCopy(state.handle, source, handle));
  });
  state.hasNulNames ||= sources.some((source) => source.state.hasNulNames);
  const errors = state.diagnostics.takeErrors();
  if (errors)
    throw new sys.LLVMError(
      "link-failed",
      `LLVM linked a copy of ${destination.describe()}, but not the module itself: ${errors}`,
    );
  state.diagnostics.deliver();
}
