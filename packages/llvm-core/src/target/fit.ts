// Whether a module suits a target machine. LLVM assumes that it does, and aborts or miscompiles where it does not.
import * as sys from "@llvm-ts/llvm-sys";
import type { ModuleState } from "../lifetime/module-state.js";
import { blocksOf, chain, globalsOf, instructionsOf, nameOf, sizedString } from "../native/calls.js";
import { UnsupportedError } from "../support/errors.js";
import { TargetExtType } from "../types/composite.js";
import { reachableTypes } from "../types/walk.js";
import { TargetError } from "./errors.js";
import type { TargetMachine } from "./machine.js";
import { findTarget, normalizeTriple } from "./target.js";

/** The targets that own each family of intrinsics, `llvm.<family>.*`, and of types, `target("<family>.*")`. */
const OWNERS: ReadonlyMap<string, RegExp> = new Map(
  Object.entries({
    aarch64: /^(aarch64|arm64)/,
    amdgcn: /^amdg/,
    arm: /^(arm|thumb)(eb)?$/,
    bpf: /^bpf/,
    dx: /^dxil/,
    hexagon: /^hexagon/,
    loongarch: /^loongarch/,
    mips: /^mips/,
    nvvm: /^nvptx/,
    ppc: /^ppc/,
    r600: /^(r600|amdg)/,
    riscv: /^riscv/,
    s390: /^systemz/,
    spirv: /^spirv/,
    spv: /^spirv/,
    ve: /^ve$/,
    wasm: /^wasm/,
    x86: /^x86/,
    xcore: /^xcore/,
  }),
);

export function tripleOf(module: sys.LLVMModuleRef): string {
  return sys.readString(sys.LLVMGetTarget(module));
}

export function layoutOf(module: sys.LLVMModuleRef): string {
  return sys.readString(sys.LLVMGetDataLayoutStr(module));
}

export function functionsOf(module: sys.LLVMModuleRef): sys.LLVMValueRef[] {
  return chain(sys.LLVMGetFirstFunction(module), sys.LLVMGetNextFunction);
}

/** A triple's operating system without its version, or nothing if it names none. */
function systemOf(triple: string): string | undefined {
  const system = normalizeTriple(triple)
    .split("-")[2]
    ?.replace(/[\d.]+$/, "")
    .replace(/^macosx?$/, "darwin");
  return system === "unknown" || system === "none" ? undefined : system;
}

/** Whether code for one triple suits the other. Vendors and versions may differ, and an absent triple suits all. */
export function triplesAgree(a: string, b: string): boolean {
  if (a === b || !a || !b) return true;
  const [first, second] = [systemOf(a), systemOf(b)];
  const backEnd = (triple: string): string | undefined => findTarget(triple)?.name.replace("thumb", "arm");
  return backEnd(a) === backEnd(b) && (first === second || !first || !second);
}

/** Refuses a module whose triple or layout is another target's. One that has neither suits any. */
export function checkTripleAndLayout(module: ModuleState, machine: TargetMachine): void {
  const advice = "Create the module for that target, or assign module.target if its IR does not depend on one.";
  const triple = tripleOf(module.handle);
  if (!triplesAgree(triple, machine.triple)) {
    throw new TargetError(`${module.describe()} is for ${triple}, not for ${machine.triple}. ${advice}`);
  }
  const layout = layoutOf(module.handle);
  // Triples that agree can still differ in their pointers, as x86-64 and its x32 ABI do.
  const differs = layout
    ? !machine.dataLayout.equals(layout)
    : triple !== "" && triple !== machine.triple && module.layout.pointerSize() !== machine.dataLayout.pointerSize();
  if (differs) {
    throw new TargetError(
      `${module.describe()} has the data layout "${module.layout.toString()}", but ${machine.triple} has "${machine.dataLayout.toString()}". ${advice}`,
    );
  }
}

function stringAttribute(fn: sys.LLVMValueRef, key: string): string | undefined {
  const attribute = sys.LLVMGetStringAttributeAtIndex(fn, 0xffffffff, key, key.length);
  return attribute ? sizedString(sys.LLVMGetStringAttributeValue, attribute) : undefined;
}

/** Refuses functions whose own CPU or features LLVM would give up on. */
export function checkSubtargets(functions: readonly sys.LLVMValueRef[], machine: TargetMachine): void {
  for (const fn of functions) {
    const [cpu, features] = [stringAttribute(fn, "target-cpu"), stringAttribute(fn, "target-features")];
    if (cpu === undefined && features === undefined) continue;
    machine.trySubtarget(cpu, features, `the "target-cpu" (${cpu ?? "none"}) or "target-features" of @${nameOf(fn)}`);
  }
}

/** Valid IR that LLVM would crash or hang on: another target's types, a `va_arg` of an aggregate, data with no size. */
function checkTypes(module: ModuleState, machine: TargetMachine): void {
  const used = new Set<sys.LLVMTypeRef>();
  for (const fn of functionsOf(module.handle)) {
    used.add(sys.LLVMGlobalGetValueType(fn));
    const data = [
      sys.LLVMHasPrefixData(fn) && sys.LLVMGetPrefixData(fn),
      sys.LLVMHasPrologueData(fn) && sys.LLVMGetPrologueData(fn),
    ];
    if (data.some((value) => value && !sys.LLVMTypeIsSized(sys.LLVMTypeOf(value))))
      throw new TargetError(`@${nameOf(fn)} has prefix or prologue data without a size, which cannot be written.`);
    for (const instruction of blocksOf(fn).flatMap((block) => instructionsOf(block))) {
      const type = sys.LLVMTypeOf(instruction);
      used.add(type);
      if (sys.LLVMIsAVAArgInst(instruction) && module.state.type(type).isAggregate()) {
        throw new TargetError(
          `@${nameOf(fn)} has a va_arg of ${module.state.type(type).describe()}, but no target can take an aggregate that way.`,
        );
      }
    }
  }
  for (const handle of used) {
    for (const type of reachableTypes(module.state.type(handle))) {
      if (type instanceof TargetExtType && !OWNERS.get(type.name.split(".")[0]!)?.test(machine.target.name)) {
        throw new TargetError(
          `${module.describe()} passes ${type.describe()}, a type that ${machine.triple} does not have.`,
        );
      }
    }
  }
}

/** Refuses a module that `machine` cannot generate code for. It does not verify the module. */
export function checkModuleFits(module: ModuleState, machine: TargetMachine): void {
  checkTripleAndLayout(module, machine);
  const cut = globalsOf(module.handle)
    .map((global) => nameOf(global))
    .find((name) => name.includes("\0"));
  if (cut !== undefined)
    throw new UnsupportedError(`a symbol ends at a NUL, so ${JSON.stringify(cut)} cannot be one. Rename that global.`);
  for (const fn of functionsOf(module.handle)) {
    if (!sys.LLVMGetIntrinsicID(fn) || !sys.LLVMGetFirstUse(fn)) continue;
    const name = nameOf(fn);
    if (OWNERS.get(name.split(".")[1]!)?.test(machine.target.name) === false) {
      throw new TargetError(`${module.describe()} calls @${name}, an intrinsic that ${machine.triple} does not have.`);
    }
  }
  checkTypes(module, machine);
  checkSubtargets(functionsOf(module.handle), machine);
}

/** Gives a module the triple and layout of a machine. */
export function stamp(module: sys.LLVMModuleRef, machine: TargetMachine): void {
  sys.LLVMSetTarget(module, machine.triple);
  sys.LLVMSetDataLayout(module, machine.dataLayout.toString());
}
