// The child's side of the asynchronous calls: it reads the module, and makes the ordinary call.
import * as sys from "@llvm-ts/llvm-sys";
import { Context } from "../context.js";
import { libc, serve } from "../isolation/serve.js";
import { JIT } from "../jit/jit.js";
import type { JITValue } from "../jit/values.js";
import type { Diagnostic } from "../lifetime/diagnostics.js";
import type { Module } from "../module.js";
import { FatalError } from "../native/guard.js";
import { unescape } from "../native/snippet.js";
import { TargetMachine, type TargetMachineOptions } from "../target/machine.js";
import { appliedOptions, apply } from "../transform/command-line.js";
import type { PassOptions } from "../transform/pass-options.js";
import { type PackedArguments, unpackArguments } from "./arguments.js";

/** A module on its way to a child, with LLVM's command-line options as the parent has them. */
export interface Parcel {
  readonly bitcode: Uint8Array;
  readonly name: string;
  readonly commandLine: readonly string[];
}

/** What a child gives back. */
export interface Result<T> {
  readonly output: T;
  readonly diagnostics: readonly Diagnostic[];
}

function withModule<T>({ bitcode, name, commandLine }: Parcel, work: (module: Module) => T): Result<T> {
  // The parent's list only ever grows.
  const missing = commandLine.slice(appliedOptions().length);
  for (const option of missing) apply([option]);
  using context = new Context();
  const diagnostics: Diagnostic[] = [];
  context.diagnosticHandler = (diagnostic) => void diagnostics.push(diagnostic);
  return { output: work(context.parseModule(bitcode, { name, trusted: true })), diagnostics };
}

/** The C API cannot list a module's struct types. */
function structNames(module: Module): string[] {
  const definitions = module.toString().matchAll(/^%(?:"([^"]*)"|(\S+)) = type /gm);
  return Array.from(definitions, ([, quoted, plain]) => plain ?? unescape(quoted!));
}

export const work = serve({
  runPasses(request: Parcel & { pipeline: string; options: PassOptions; machine: TargetMachineOptions | undefined }) {
    return withModule(request, (module) => {
      const { pipeline, options, machine } = request;
      try {
        module.runPasses(pipeline, { ...options, target: machine && new TargetMachine(machine) });
      } catch (error) {
        if (!(error instanceof FatalError)) throw error;
        throw new FatalError(error.message.replace("and its context is now disposed", "which is unchanged"));
      }
      return { bitcode: module.toBitcode(), structs: structNames(module) };
    });
  },

  emitObject(request: Parcel & { machine: TargetMachineOptions }): Result<Uint8Array> {
    return withModule(request, (module) => module.emitObject({ target: new TargetMachine(request.machine) }));
  },

  runFunction(request: Parcel & { symbol: string; args: PackedArguments; optLevel: 0 | 1 | 2 | 3 | undefined }) {
    return withModule(request, (module): { value: JITValue | undefined; spans: Uint8Array[] } => {
      const { args, spans } = unpackArguments(request.args);
      try {
        using jit = new JIT({ optLevel: request.optLevel });
        return { value: jit.addModule(module).getFunction(request.symbol)(...args), spans };
      } finally {
        sys.functionAt(libc("fflush"), "int32", ["address"])(0);
      }
    });
  },
});
