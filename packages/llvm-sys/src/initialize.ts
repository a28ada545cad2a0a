// The target initializers that exist only as inline functions of llvm-c/Target.h.
import { bind } from "./ffi/bind.js";
import { targetNames } from "./generated/targets.js";
import { library } from "./library/load.js";
import { withProcessLock } from "./process-lock.js";

const nativeTargets: Record<string, string> = {
  arm64: "AArch64",
  loong64: "LoongArch",
  ppc64: "PowerPC",
  riscv64: "RISCV",
  s390x: "SystemZ",
  x64: "X86",
};

/** Runs one initializer, and tells whether the library has it. */
function initialize(target: string | undefined, part: string): boolean {
  const name = `LLVMInitialize${target}${part}`;
  if (!library().has(name)) return false;
  bind(name, "void")();
  return true;
}

function initializeAll(part: string): void {
  withProcessLock(() => targetNames.forEach((target) => initialize(target, part)));
}

function failsForHost(...parts: string[]): boolean {
  return withProcessLock(() => !parts.every((part) => initialize(nativeTargets[process.arch], part)));
}

/** Registers the name and description of every target in the library. */
export function LLVMInitializeAllTargetInfos(): void {
  initializeAll("TargetInfo");
}

/** Registers the target machine of every target in the library. */
export function LLVMInitializeAllTargets(): void {
  initializeAll("Target");
}

/** Registers the machine code layer of every target in the library. */
export function LLVMInitializeAllTargetMCs(): void {
  initializeAll("TargetMC");
}

/** Registers the assembly printer of every target in the library. */
export function LLVMInitializeAllAsmPrinters(): void {
  initializeAll("AsmPrinter");
}

/** Registers the assembly parser of every target in the library. */
export function LLVMInitializeAllAsmParsers(): void {
  initializeAll("AsmParser");
}

/** Registers the disassembler of every target in the library. */
export function LLVMInitializeAllDisassemblers(): void {
  initializeAll("Disassembler");
}

/** Registers the host target. As in C, `true` means failure. */
export function LLVMInitializeNativeTarget(): boolean {
  return failsForHost("TargetInfo", "Target", "TargetMC");
}

/** Registers the assembly printer of the host target. As in C, `true` means failure. */
export function LLVMInitializeNativeAsmPrinter(): boolean {
  return failsForHost("AsmPrinter");
}

/** Registers the assembly parser of the host target. As in C, `true` means failure. */
export function LLVMInitializeNativeAsmParser(): boolean {
  return failsForHost("AsmParser");
}

/** Registers the disassembler of the host target. As in C, `true` means failure. */
export function LLVMInitializeNativeDisassembler(): boolean {
  return failsForHost("Disassembler");
}
