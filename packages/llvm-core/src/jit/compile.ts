// Turns IR into the object files that the JIT links. ORC gets no IR, because a fault in its code generation aborts.
import type { ModuleState } from "../lifetime/module-state.js";
import { parseNative } from "../native/snippet.js";
import { emitCode, generateCode } from "../target/emit.js";
import { stamp } from "../target/fit.js";
import type { TargetMachine } from "../target/machine.js";
import { withScratchContext } from "../target/scratch.js";
import { JITError } from "./error.js";
import { type Manifest, type Preparation, prepare } from "./prepare.js";

/** Compiles a copy of a user's module. */
export function compileModule(
  module: ModuleState,
  machine: TargetMachine,
  preparation: Preparation,
): { object: Uint8Array; manifest: Manifest } {
  let manifest: Manifest;
  const object = emitCode(module, machine, "object", {
    prepare: (copy) => void (manifest = prepare(copy, preparation)),
  });
  return { object, manifest: manifest! };
}

/** Compiles a stub or a thunk. */
export function compileText(what: string, source: string, machine: TargetMachine): Uint8Array {
  return withScratchContext((context, diagnostics) => {
    const module = parseNative(context, source, "jit");
    if (typeof module === "string") throw new JITError("jit", `cannot compile ${what}: ${module}`);
    stamp(module, machine);
    return generateCode(module, machine, "object", diagnostics);
  });
}
