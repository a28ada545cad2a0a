// Code generation. It rewrites the IR that it is given, so it gets a copy in a context of its own.
import * as sys from "@llvm-ts/llvm-sys";
import { takeBuffer } from "../io/write.js";
import type { Diagnostics } from "../lifetime/diagnostics.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { FatalError, guarded } from "../native/guard.js";
import { CodegenError } from "./errors.js";
import { checkModuleFits, stamp } from "./fit.js";
import type { TargetMachine } from "./machine.js";
import { copyInto, withScratchContext } from "./scratch.js";

/** What `emitObject` takes. */
export interface EmitOptions {
  /** The module's own target by default. It must suit the module's triple and layout. */
  target?: TargetMachine | string;
}

/** What `emitAssembly` takes. */
export interface AssemblyOptions extends EmitOptions {
  /** Adds LLVM's notes on blocks, loops and constants. */
  comments?: boolean;
}

const FILE_TYPES = { assembly: 0, object: 1 } as const;

/** Compiles, and spoils, a module of a scratch context. Throws `CodegenError` with LLVM's bare reason, or `FatalError`. */
export function generateCode(
  copy: sys.LLVMModuleRef,
  machine: TargetMachine,
  kind: keyof typeof FILE_TYPES,
  diagnostics: Diagnostics,
  comments: boolean = false,
): Uint8Array {
  const native = machine.createNative("code");
  sys.LLVMSetTargetMachineAsmVerbosity(native, comments);
  const [message, output] = [new BigUint64Array(1), new BigUint64Array(1)];
  guarded("LLVMTargetMachineEmitToMemoryBuffer", native, copy, FILE_TYPES[kind], message, output);
  sys.LLVMDisposeTargetMachine(native);
  const bytes = takeBuffer(Number(output[0]) as sys.LLVMMemoryBufferRef);
  const errors = sys.takeMessage(Number(message[0])) || diagnostics.takeErrors();
  if (errors) throw new CodegenError(errors.trimEnd());
  return bytes;
}

/** The bytes of an assembly or object file. Warnings and remarks are left in the queue of the module's context. */
export function emitCode(
  module: ModuleState,
  machine: TargetMachine,
  kind: keyof typeof FILE_TYPES,
  options: { comments?: boolean; prepare?(copy: sys.LLVMModuleRef): void } = {},
): Uint8Array {
  const handle = module.valid();
  checkModuleFits(module, machine);
  try {
    return withScratchContext((context, diagnostics) => {
      const copy = copyInto(context, handle);
      stamp(copy, machine);
      options.prepare?.(copy);
      const bytes = generateCode(copy, machine, kind, diagnostics, options.comments);
      diagnostics.handler = (diagnostic) => module.state.diagnostics.report(diagnostic);
      diagnostics.deliver();
      return bytes;
    });
  } catch (error) {
    if (!(error instanceof FatalError || error instanceof CodegenError)) throw error;
    throw new CodegenError(`cannot compile ${module.describe()} for ${machine.describe()}: ${error.message}`);
  }
}
