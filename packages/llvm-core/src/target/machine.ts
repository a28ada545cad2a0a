// A target with all that code generation has to know about it.
import * as sys from "@llvm-ts/llvm-sys";
import { isChild } from "../isolation/launch.js";
import { sequence, Spelling } from "../native/enums.js";
import { cString, FatalError, guardedHandle } from "../native/guard.js";
import { parseNative, quote } from "../native/snippet.js";
import {
  checkBoolean,
  checkChoice,
  checkCString,
  checkInteger,
  checkList,
  checkOptions,
  mismatch,
} from "../support/checks.js";
import { checkAbi, checkObjectFormat } from "./choices.js";
import { DataLayout } from "./data-layout.js";
import { TargetError } from "./errors.js";
import { withScratchContext } from "./scratch.js";
import { hostTriple, normalizeTriple, Target } from "./target.js";

/** How code refers to addresses, spelled as `llc -relocation-model` takes it. */
export type RelocationModel = "static" | "pic" | "dynamic-no-pic" | "ropi" | "rwpi" | "ropi-rwpi";

/** How far apart code and data may lie, spelled as `llc -code-model` takes it. */
export type CodeModel = "tiny" | "small" | "kernel" | "medium" | "large";

/** What `new TargetMachine` takes. */
export interface TargetMachineOptions {
  /** The host's by default. */
  triple?: string;
  /** One of `target.cpus`. By default, the baseline of the triple. */
  cpu?: string;
  /** Such as `"+avx2,-fma"` or `["+m", "+c"]`, from `target.features`. */
  features?: string | Iterable<string>;
  /** For targets that have several, such as RISC-V's `lp64d`. */
  abi?: string;
  /** The effort of code generation, 2 by default. It runs no pipeline on the IR. */
  optLevel?: 0 | 1 | 2 | 3;
  /** By default `pic` for Linux and the BSDs, whose linkers expect it, and elsewhere the target's own. */
  relocationModel?: RelocationModel;
  codeModel?: CodeModel;
  /** By default the target chooses. What `fast` and `global` cannot handle falls back to the usual selector. */
  instructionSelector?: "fast" | "global";
  /** Whether repeated runs of instructions become functions, on targets that can. */
  machineOutliner?: boolean;
}

// prettier-ignore
const OPTIONS = [
  "triple", "cpu", "features", "abi", "optLevel", "relocationModel", "codeModel", "instructionSelector", "machineOutliner",
] as const;
const relocationModels: Spelling<RelocationModel> = sequence(
  "a relocation model",
  ["static", "pic", "dynamic-no-pic", "ropi", "rwpi", "ropi-rwpi"],
  1,
);
const codeModels: Spelling<CodeModel> = sequence("a code model", ["tiny", "small", "kernel", "medium", "large"], 2);

let hostProcessor: { cpu: string; features: string } | undefined;

function host(): { cpu: string; features: string } {
  return (hostProcessor ??= {
    cpu: sys.takeMessage(sys.LLVMGetHostCPUName()),
    features: sys.takeMessage(sys.LLVMGetHostCPUFeatures()),
  });
}

function optional<T>(value: unknown, check: (value: unknown) => T): T | undefined {
  return value === undefined ? undefined : check(value);
}

function joinFeatures(features: string | Iterable<string>): string {
  const lists = typeof features === "string" ? [features] : checkList(features, "the features");
  const all = lists.flatMap((list) => checkCString(list, "a feature").split(",")).map((feature) => feature.trim());
  for (const feature of all) {
    if (/^[^+-]/.test(feature)) throw new TargetError(`the feature "${feature}" needs a + or a - in front.`);
  }
  return all.filter(Boolean).join(",");
}

/** A triple, a CPU and the options of code generation. It never changes, serves any context and needs no disposal. */
export class TargetMachine {
  readonly target: Target;
  readonly triple: string;
  readonly cpu: string;
  readonly features: string;
  readonly abi: string;
  readonly optLevel: 0 | 1 | 2 | 3;
  readonly relocationModel: RelocationModel | undefined;
  readonly codeModel: CodeModel | undefined;
  readonly instructionSelector: "fast" | "global" | undefined;
  readonly machineOutliner: boolean;
  readonly dataLayout: DataLayout;
  /** The CPUs and features, as functions name them, that LLVM is known to survive. */
  readonly #tried: Set<string> = new Set();

  /** Takes options, or just a triple. Throws `TargetError` for what LLVM does not know or cannot combine. */
  constructor(options?: TargetMachineOptions | string) {
    const given = checkOptions<TargetMachineOptions>(
      typeof options === "string" ? { triple: options } : options,
      OPTIONS,
    );
    this.target = Target.fromTriple(given.triple ?? hostTriple());
    this.triple = normalizeTriple(given.triple ?? hostTriple());
    this.cpu = checkCString(given.cpu ?? "", "a CPU");
    this.features = joinFeatures(given.features ?? "");
    this.abi = checkCString(given.abi ?? "", "an ABI");
    this.optLevel = checkInteger(given.optLevel ?? 2, "optLevel", 0, 3) as 0 | 1 | 2 | 3;
    this.relocationModel = optional(given.relocationModel, (name) => relocationModels.check(name));
    this.codeModel = optional(given.codeModel, (name) => codeModels.check(name));
    this.instructionSelector = optional(given.instructionSelector, (name) =>
      checkChoice(name, ["fast", "global"] as const, "an instruction selector"),
    );
    this.machineOutliner = checkBoolean(given.machineOutliner ?? false, "machineOutliner");
    checkObjectFormat(this.triple, this.target);
    checkAbi(this.abi, this.target);
    this.#checkNames();

    const native = this.createNative();
    const layout = sys.LLVMCreateTargetDataLayout(native);
    const text = sys.takeMessage(sys.LLVMCopyStringRepOfTargetData(layout));
    sys.LLVMDisposeTargetData(layout);
    sys.LLVMDisposeTargetMachine(native);
    this.dataLayout = new DataLayout(text);
    Object.freeze(this);
    if (!this.#isSafe()) this.trySubtarget(undefined, undefined, this.describe());
  }

  /** This very computer, with its CPU and all its features. Code for it may not run on another. */
  static host(options?: Omit<TargetMachineOptions, "triple" | "cpu" | "features">): TargetMachine {
    return new TargetMachine({ ...checkOptions(options, OPTIONS.slice(3) as never[]), ...host() });
  }

  /** @internal The caller frees it. Passes keep LLVM's default relocation model, as `opt` does. */
  createNative(purpose: "passes" | "code" = "passes"): sys.LLVMTargetMachineRef {
    const needsPic = purpose === "code" && /-(linux|\w+bsd)/.test(this.triple) && !this.triple.startsWith("wasm");
    const relocation = this.relocationModel ?? (needsPic && this.codeModel !== "kernel" ? "pic" : undefined);
    const options = sys.LLVMCreateTargetMachineOptions();
    sys.LLVMTargetMachineOptionsSetCPU(options, this.cpu);
    sys.LLVMTargetMachineOptionsSetFeatures(options, this.features);
    sys.LLVMTargetMachineOptionsSetABI(options, this.abi);
    sys.LLVMTargetMachineOptionsSetCodeGenOptLevel(options, this.optLevel);
    if (relocation) sys.LLVMTargetMachineOptionsSetRelocMode(options, relocationModels.encode(relocation) as never);
    if (this.codeModel) sys.LLVMTargetMachineOptionsSetCodeModel(options, codeModels.encode(this.codeModel) as never);
    let native: sys.LLVMTargetMachineRef;
    try {
      native = this.#isSafe()
        ? sys.LLVMCreateTargetMachineWithOptions(this.target.handle, this.triple, options)
        : guardedHandle("LLVMCreateTargetMachineWithOptions", this.target.handle, cString(this.triple), options);
    } catch (error) {
      throw error instanceof FatalError ? new TargetError(`LLVM refuses ${this.describe()}: ${error.message}`) : error;
    } finally {
      sys.LLVMDisposeTargetMachineOptions(options);
    }
    if (!native) throw new TargetError(`this LLVM cannot generate code for ${this.triple}.`);
    if (this.instructionSelector === "fast") sys.LLVMSetTargetMachineFastISel(native, true);
    if (this.instructionSelector === "global") {
      sys.LLVMSetTargetMachineGlobalISel(native, true);
      sys.LLVMSetTargetMachineGlobalISelAbort(native, sys.LLVMGlobalISelAbortMode.LLVMGlobalISelAbortDisable);
    }
    if (this.machineOutliner) sys.LLVMSetTargetMachineMachineOutliner(native, true);
    return native;
  }

  /** @internal LLVM looks at a CPU and its features only at the first function that has them, and may then give up. */
  trySubtarget(cpu: string | undefined, features: string | undefined, what: string): void {
    const attributes = Object.entries({ "target-cpu": cpu, "target-features": features })
      .flatMap(([key, value]) => (value === undefined ? [] : [`"${key}"=${quote(value)}`]))
      .join(" ");
    if (this.#tried.has(attributes)) return;
    const text = `target triple = ${quote(this.triple)} define void @f() ${attributes} { ret void }`;
    const native = this.createNative();
    const options = sys.LLVMCreatePassBuilderOptions();
    try {
      withScratchContext((context) => {
        const module = parseNative(context, text, "probe") as sys.LLVMModuleRef;
        sys.takeError(guardedHandle("LLVMRunPasses", module, cString("instsimplify,early-cse"), native, options));
      });
    } catch (error) {
      throw error instanceof FatalError ? new TargetError(`LLVM refuses ${what}: ${error.message}`) : error;
    } finally {
      sys.LLVMDisposePassBuilderOptions(options);
    }
    sys.LLVMDisposeTargetMachine(native);
    this.#tried.add(attributes);
  }

  /** @internal */
  describe(): string {
    const features = this.features.length > 60 ? "" : this.features;
    const details = [this.cpu, features, this.abi, this.codeModel, this.relocationModel].filter(Boolean);
    return `the target ${this.triple}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
  }

  /** Whether LLVM itself chose all that it could refuse, so that the cost of the checks can be saved. */
  #isSafe(): boolean {
    return this.triple === normalizeTriple(hostTriple()) && this.#hasKnownNames() && !this.abi && !this.codeModel;
  }

  #hasKnownNames(): boolean {
    if (!this.cpu && !this.features) return true;
    return (
      this.cpu === host().cpu && this.features === host().features && this.target === Target.fromTriple(hostTriple())
    );
  }

  /** LLVM would print a warning and go on without them. A child gets only names that its parent has checked. */
  #checkNames(): void {
    if (this.#hasKnownNames() || isChild()) return;
    const { name, cpus, features } = this.target;
    if (this.cpu && !cpus.includes(this.cpu)) {
      const advice = this.cpu === "native" ? "Use TargetMachine.host()" : `Its CPUs are: ${cpus.join(", ")}`;
      throw new TargetError(`${name} has no CPU "${this.cpu}". ${advice}.`);
    }
    const unknown = this.features.split(",").find((feature) => feature && !features.includes(feature.slice(1)));
    if (unknown)
      throw new TargetError(`${name} has no feature "${unknown.slice(1)}". Its features are in target.features.`);
  }
}

const baselines = new Map<string, TargetMachine>();

/** A machine that a user passed in, or the baseline machine of a triple. */
export function toMachine(target: TargetMachine | string): TargetMachine {
  if (target instanceof TargetMachine) return target;
  if (typeof target !== "string") throw mismatch("the target", "a TargetMachine or a triple", target);
  let machine = baselines.get(target);
  if (!machine) baselines.set(target, (machine = new TargetMachine(target)));
  return machine;
}
