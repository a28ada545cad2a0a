// Passes, code generation and compiled code in a child process.
//
// A call takes the module as it is at that moment, as bitcode, and the module stays usable meanwhile. Only passes write
// anything back, in one step at the end, so a call that fails in any way leaves the module as it was.
import { LLVMError } from "@llvm-ts/llvm-sys";
import { toBitcode } from "../io/write.js";
import { type Answer, Child, ServiceError } from "../isolation/child.js";
import { AbortError } from "../isolation/errors.js";
import { JITError } from "../jit/error.js";
import type { JITArgument, JITValue } from "../jit/values.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { FatalError } from "../native/guard.js";
import { checkInteger, checkList, checkOptions, checkString, mismatch } from "../support/checks.js";
import { UnsupportedError, UsageError, VerifyError } from "../support/errors.js";
import type { EmitOptions } from "../target/emit.js";
import { CodegenError, TargetError } from "../target/errors.js";
import { type TargetMachine, type TargetMachineOptions, toMachine } from "../target/machine.js";
import { appliedOptions } from "../transform/command-line.js";
import { checkPassOptions, type PassOptions } from "../transform/pass-options.js";
import { machineFor } from "../transform/passes.js";
import { PipelineError } from "../transform/pipeline.js";
import { packArguments } from "./arguments.js";
import { readBack } from "./read-back.js";
import type { Parcel, Result, work } from "./service.js";
import { program } from "./service.program";

/** What every asynchronous call takes. */
export interface AsyncOptions {
  /** Cancels the call, which then rejects with `AbortError`. */
  signal?: AbortSignal | undefined;
  /** The milliseconds after which the child is stopped, ten minutes by default. Waiting for a free child is not counted. */
  timeout?: number | undefined;
}

/** What `runFunctionAsync` takes. */
export interface RunFunctionOptions extends AsyncOptions {
  /** As for `new JIT`. */
  optLevel?: 0 | 1 | 2 | 3;
}

const DEFAULT_TIMEOUT = 600_000;
const compiler = new Child<typeof work>(program, "runs LLVM");
/** Compiled code can spoil any memory of its process, so passes never share one with it. */
const runner = new Child<typeof work>(program, "runs compiled code");

/** Takes `signal` and `timeout` off the options, and checks them. */
function split<T extends object>(options: (T & AsyncOptions) | undefined): [T, number, AbortSignal | undefined] {
  if (typeof options !== "object" || options === null || Array.isArray(options)) checkOptions(options, []);
  const { signal, timeout = DEFAULT_TIMEOUT, ...rest } = options ?? {};
  if (signal !== undefined && !(signal instanceof AbortSignal)) throw mismatch("signal", "an AbortSignal", signal);
  checkInteger(timeout, "timeout", 1, 2 ** 31 - 1);
  if (signal?.aborted) throw new AbortError(signal);
  return [rest as T, timeout, signal];
}

function parcelOf(moduleState: ModuleState): Parcel {
  return { bitcode: toBitcode(moduleState), name: moduleState.module.name, commandLine: appliedOptions() };
}

function optionsOf({ target: _target, dataLayout: _layout, ...options }: TargetMachine): TargetMachineOptions {
  return options;
}

/** Gives an error of the child the class that it had there. */
function revive(error: ServiceError): LLVMError {
  // prettier-ignore
  const classes = { UsageError, UnsupportedError, VerifyError, FatalError, CodegenError, TargetError, PipelineError, JITError };
  const { prototype } = classes[error.name as keyof typeof classes] ?? LLVMError;
  return Object.setPrototypeOf(error, prototype) as LLVMError;
}

/** Passes on what the child printed, and queues what LLVM reported there. */
async function receive<T>(moduleState: ModuleState, answer: Promise<Answer<Result<T>>>): Promise<T> {
  const { value, stdout, stderr } = await answer.catch((error: unknown) => {
    throw error instanceof ServiceError ? revive(error) : error;
  });
  if (stdout) process.stdout.write(stdout);
  if (stderr) process.stderr.write(stderr);
  if (moduleState.alive) for (const diagnostic of value.diagnostics) moduleState.state.diagnostics.report(diagnostic);
  return value.output;
}

export async function runPassesAsync(
  moduleState: ModuleState,
  pipeline: string,
  given: (PassOptions & AsyncOptions) | undefined,
): Promise<void> {
  const [rest, timeout, signal] = split<PassOptions>(given);
  const { target, ...options } = checkPassOptions(rest);
  checkString(pipeline, "the pipeline");
  const machine = machineFor(moduleState, target);
  // This refuses a module that a sandbox holds, before the work and not after it.
  if (moduleState.sandboxed) moduleState.edit();
  const request = { ...parcelOf(moduleState), pipeline, options, machine: machine && optionsOf(machine) };
  const { edits } = moduleState;
  const { bitcode, structs } = await receive(moduleState, compiler.callAsync("runPasses", request, timeout, signal));
  moduleState.assertAlive();
  if (moduleState.edits !== edits) {
    const message = `${moduleState.describe()} was changed while "${pipeline}" ran on it, so the result was dropped. Await the call first.`;
    throw new UsageError(message, { code: "changed-meanwhile" });
  }
  moduleState.replace("passes ran", readBack(moduleState, bitcode, structs));
  moduleState.state.diagnostics.deliver();
}

export async function emitObjectAsync(
  moduleState: ModuleState,
  given: (EmitOptions & AsyncOptions) | undefined,
): Promise<Uint8Array> {
  const [rest, timeout, signal] = split<EmitOptions>(given);
  const { target = moduleState.module.target } = checkOptions(rest, ["target"]);
  const request = { ...parcelOf(moduleState), machine: optionsOf(toMachine(target)) };
  const bytes = await receive(moduleState, compiler.callAsync("emitObject", request, timeout, signal));
  if (moduleState.alive) moduleState.state.diagnostics.deliver();
  return new Uint8Array(bytes);
}

export async function runFunctionAsync(
  moduleState: ModuleState,
  name: string,
  given: Iterable<JITArgument>,
  options: RunFunctionOptions | undefined,
): Promise<JITValue | undefined> {
  const [rest, timeout, signal] = split<RunFunctionOptions>(options);
  const { optLevel } = checkOptions(rest, ["optLevel"]);
  if (optLevel !== undefined) checkInteger(optLevel, "optLevel", 0, 3);
  const [args, writeBack] = packArguments(checkList(given, "the arguments"));
  const request = { ...parcelOf(moduleState), symbol: checkString(name, "a function's name"), args, optLevel };
  const { value, spans } = await receive(moduleState, runner.callAsync("runFunction", request, timeout, signal));
  writeBack(spans);
  if (moduleState.alive) moduleState.state.diagnostics.deliver();
  return value;
}
