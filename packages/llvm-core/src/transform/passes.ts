// Runs a pipeline of LLVM's passes on a module or on one of its functions.
import * as sys from "@llvm-ts/llvm-sys";
import { readAttributeSlot, writeAttributeSlot } from "../codec/attributes.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { nameOf } from "../native/calls.js";
import { canCallAside, cString, FatalError, guardedAside, guardedHandle } from "../native/guard.js";
import { has } from "../native/versions.js";
import { UsageError } from "../support/errors.js";
import { checkSubtargets, checkTripleAndLayout, functionsOf, layoutOf, tripleOf } from "../target/fit.js";
import { type TargetMachine, toMachine } from "../target/machine.js";
import { withScratchContext } from "../target/scratch.js";
import { checkPassOptions, type PassOptions, withNativeOptions } from "./pass-options.js";
import { PipelineError, preparePipeline } from "./pipeline.js";

const FUNCTION_INDEX = 0xffffffff;
const END = "end-of-pipeline";

/** The native machine of the last run. Its tables take longer to build than a small function takes to optimize. */
let last: { machine: TargetMachine; native: sys.LLVMTargetMachineRef } | undefined;

function nativeFor(machine: TargetMachine | undefined): sys.LLVMTargetMachineRef {
  if (!machine) return sys.NULL;
  if (last?.machine !== machine) {
    const native = machine.createNative();
    if (last) sys.LLVMDisposeTargetMachine(last.native);
    last = { machine, native };
  }
  return last.native;
}

/** The last pipeline that was found sound, with all that this depends on. */
let lastChecked: string | undefined;

/** LLVM reads a whole pipeline before it runs any of it, so an unknown pass at the end makes this a dry run. */
function checkPipeline(pipeline: string, text: string, machine: TargetMachine | undefined, options: PassOptions): void {
  const key = JSON.stringify([text, machine?.triple, options.aliasAnalysis]);
  if (key === lastChecked) return;
  let fault: string;
  try {
    fault = withScratchContext((context) =>
      withNativeOptions(options, (native) => {
        const module = sys.LLVMModuleCreateWithNameInContext("", context);
        return sys.takeError(
          guardedHandle("LLVMRunPasses", module, cString(`${text},${END}`), nativeFor(machine), native),
        )!;
      }),
    );
  } catch (error) {
    throw error instanceof FatalError ? new PipelineError(pipeline, error.message) : error;
  }
  if (fault.startsWith("invalid pipeline"))
    throw new PipelineError(pipeline, "its parentheses and commas do not form a list");
  if (!fault.endsWith(`pass '${END}'`) || text.includes(END)) throw new PipelineError(pipeline, fault.trim());
  if (fault.includes("machine"))
    throw new PipelineError(pipeline, "passes on machine code run only as part of code generation");
  lastChecked = key;
}

/** For LLVM 19, which runs passes only on modules, but skips the functions that are marked `optnone`. */
function withOthersSkipped<T>(module: ModuleState, fn: sys.LLVMValueRef, work: () => T): T {
  const kindOf = (name: string): number => sys.LLVMGetEnumAttributeKindForName(name, name.length);
  const borrowed = ["optnone", "noinline"].map((name) =>
    sys.LLVMCreateEnumAttribute(module.state.handle, kindOf(name), 0),
  );
  // The pipeline may verify them, and these may not stand beside `optnone`.
  const clashing = ["alwaysinline", "optsize", "minsize", "optdebug"].map(kindOf);
  const others = functionsOf(module.handle)
    .filter((other) => other !== fn && !sys.LLVMIsDeclaration(other))
    .map((other) => [other, readAttributeSlot("function", other, 0)] as const);
  for (const [other] of others) {
    for (const kind of clashing) sys.LLVMRemoveEnumAttributeAtIndex(other, FUNCTION_INDEX, kind);
    for (const attribute of borrowed) sys.LLVMAddAttributeAtIndex(other, FUNCTION_INDEX, attribute);
  }
  const result = work();
  for (const [other, own] of others) writeAttributeSlot("function", other, 0, own);
  return result;
}

/** A module that has a layout but no triple is for no known target, unless the layout is the host's. */
export function machineFor(module: ModuleState, target: TargetMachine | string | undefined): TargetMachine | undefined {
  if (target !== undefined) {
    const machine = toMachine(target);
    checkTripleAndLayout(module, machine);
    return machine;
  }
  const machine = module.module.target;
  const layout = layoutOf(module.handle);
  return tripleOf(module.handle) || !layout || machine.dataLayout.equals(layout) ? machine : undefined;
}

/** Runs a pipeline on the module or, if `fn` is given, on the function that it gives. */
export function runPasses(
  module: ModuleState,
  pipeline: string,
  given?: PassOptions,
  fn?: { handle: sys.LLVMValueRef },
): void {
  const options = checkPassOptions(given);
  const text = preparePipeline(pipeline, fn ? "function" : "module");
  if (fn && sys.LLVMIsDeclaration(fn.handle)) {
    throw new UsageError(`@${nameOf(fn.handle)} is only declared, so there is nothing to run passes on.`);
  }
  const machine = machineFor(module, options.target);
  checkPipeline(pipeline, text, machine, options);
  // LLVM 19 gets to one function only by way of all the others.
  const alone = has("runPassesOnFunction") ? fn?.handle : undefined;
  const verify = (): unknown => (alone ? module.assertValidFunction(alone) : module.valid());
  verify();
  if (machine) checkSubtargets(alone ? [alone] : functionsOf(module.handle), machine);
  const handle = module.edit();
  // Passes bake sizes and offsets into the IR, so from here on it belongs to this target.
  if (machine && !tripleOf(handle)) sys.LLVMSetTarget(handle, machine.triple);
  if (machine && !layoutOf(handle)) sys.LLVMSetDataLayout(handle, machine.dataLayout.toString());

  const run = (
    entry: "LLVMRunPasses" | "LLVMRunPassesOnFunction",
    unit: number,
    passes: string,
    settings: PassOptions,
  ): string | undefined =>
    withNativeOptions(settings, (native) => {
      const args = [unit, cString(passes), nativeFor(machine), native] as const;
      return sys.takeError(isAside ? guardedAside(state.handle, entry, ...args) : guardedHandle(entry, ...args));
    });
  const { state } = module;
  const isAside = module.isExpendable && canCallAside();
  const work = (): string | undefined => {
    if (!fn) return run("LLVMRunPasses", handle, text, options);
    if (alone) return run("LLVMRunPassesOnFunction", alone, text, options);
    return withOthersSkipped(module, fn.handle, () => run("LLVMRunPasses", handle, text, options));
  };
  let fault: string | undefined;
  try {
    fault = module.transform("passes ran", work, alone ? "function" : "module");
  } catch (error) {
    if (!(error instanceof FatalError)) throw error;
    const outcome = isAside ? "which is unchanged" : "and its context is now disposed";
    const message = `LLVM gave up while it ran "${pipeline}" on ${module.describe()}, ${outcome}: ${error.message}`;
    last = undefined;
    (isAside ? module : state).abandon();
    throw new FatalError(message);
  }
  fault ||= state.diagnostics.takeErrors();
  if (fault) throw new sys.LLVMError("pass-failed", `"${pipeline}" failed on ${module.describe()}: ${fault}`);
  if (options.verifyEach) verify();
  state.diagnostics.deliver();
}
