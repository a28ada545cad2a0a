// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type {
  LLVMContextRef,
  LLVMModuleRef,
  LLVMTypeRef,
  LLVMValueRef,
  LLVMPassManagerRef,
  LLVMTargetDataRef,
  LLVMTargetLibraryInfoRef,
} from "./types.js";
import type { LLVMByteOrdering } from "./enums.js";

let _LLVMInitializeAArch64TargetInfo: Bound;
export function LLVMInitializeAArch64TargetInfo(): void {
  (_LLVMInitializeAArch64TargetInfo ??= bind("LLVMInitializeAArch64TargetInfo", "void"))();
}

let _LLVMInitializeAMDGPUTargetInfo: Bound;
export function LLVMInitializeAMDGPUTargetInfo(): void {
  (_LLVMInitializeAMDGPUTargetInfo ??= bind("LLVMInitializeAMDGPUTargetInfo", "void"))();
}

let _LLVMInitializeARMTargetInfo: Bound;
export function LLVMInitializeARMTargetInfo(): void {
  (_LLVMInitializeARMTargetInfo ??= bind("LLVMInitializeARMTargetInfo", "void"))();
}

let _LLVMInitializeAVRTargetInfo: Bound;
export function LLVMInitializeAVRTargetInfo(): void {
  (_LLVMInitializeAVRTargetInfo ??= bind("LLVMInitializeAVRTargetInfo", "void"))();
}

let _LLVMInitializeBPFTargetInfo: Bound;
export function LLVMInitializeBPFTargetInfo(): void {
  (_LLVMInitializeBPFTargetInfo ??= bind("LLVMInitializeBPFTargetInfo", "void"))();
}

let _LLVMInitializeHexagonTargetInfo: Bound;
export function LLVMInitializeHexagonTargetInfo(): void {
  (_LLVMInitializeHexagonTargetInfo ??= bind("LLVMInitializeHexagonTargetInfo", "void"))();
}

let _LLVMInitializeLanaiTargetInfo: Bound;
export function LLVMInitializeLanaiTargetInfo(): void {
  (_LLVMInitializeLanaiTargetInfo ??= bind("LLVMInitializeLanaiTargetInfo", "void"))();
}

let _LLVMInitializeLoongArchTargetInfo: Bound;
export function LLVMInitializeLoongArchTargetInfo(): void {
  (_LLVMInitializeLoongArchTargetInfo ??= bind("LLVMInitializeLoongArchTargetInfo", "void"))();
}

let _LLVMInitializeMipsTargetInfo: Bound;
export function LLVMInitializeMipsTargetInfo(): void {
  (_LLVMInitializeMipsTargetInfo ??= bind("LLVMInitializeMipsTargetInfo", "void"))();
}

let _LLVMInitializeMSP430TargetInfo: Bound;
export function LLVMInitializeMSP430TargetInfo(): void {
  (_LLVMInitializeMSP430TargetInfo ??= bind("LLVMInitializeMSP430TargetInfo", "void"))();
}

let _LLVMInitializeNVPTXTargetInfo: Bound;
export function LLVMInitializeNVPTXTargetInfo(): void {
  (_LLVMInitializeNVPTXTargetInfo ??= bind("LLVMInitializeNVPTXTargetInfo", "void"))();
}

let _LLVMInitializePowerPCTargetInfo: Bound;
export function LLVMInitializePowerPCTargetInfo(): void {
  (_LLVMInitializePowerPCTargetInfo ??= bind("LLVMInitializePowerPCTargetInfo", "void"))();
}

let _LLVMInitializeRISCVTargetInfo: Bound;
export function LLVMInitializeRISCVTargetInfo(): void {
  (_LLVMInitializeRISCVTargetInfo ??= bind("LLVMInitializeRISCVTargetInfo", "void"))();
}

let _LLVMInitializeSparcTargetInfo: Bound;
export function LLVMInitializeSparcTargetInfo(): void {
  (_LLVMInitializeSparcTargetInfo ??= bind("LLVMInitializeSparcTargetInfo", "void"))();
}

let _LLVMInitializeSystemZTargetInfo: Bound;
export function LLVMInitializeSystemZTargetInfo(): void {
  (_LLVMInitializeSystemZTargetInfo ??= bind("LLVMInitializeSystemZTargetInfo", "void"))();
}

let _LLVMInitializeVETargetInfo: Bound;
export function LLVMInitializeVETargetInfo(): void {
  (_LLVMInitializeVETargetInfo ??= bind("LLVMInitializeVETargetInfo", "void"))();
}

let _LLVMInitializeWebAssemblyTargetInfo: Bound;
export function LLVMInitializeWebAssemblyTargetInfo(): void {
  (_LLVMInitializeWebAssemblyTargetInfo ??= bind("LLVMInitializeWebAssemblyTargetInfo", "void"))();
}

let _LLVMInitializeX86TargetInfo: Bound;
export function LLVMInitializeX86TargetInfo(): void {
  (_LLVMInitializeX86TargetInfo ??= bind("LLVMInitializeX86TargetInfo", "void"))();
}

let _LLVMInitializeXCoreTargetInfo: Bound;
export function LLVMInitializeXCoreTargetInfo(): void {
  (_LLVMInitializeXCoreTargetInfo ??= bind("LLVMInitializeXCoreTargetInfo", "void"))();
}

let _LLVMInitializeM68kTargetInfo: Bound;
export function LLVMInitializeM68kTargetInfo(): void {
  (_LLVMInitializeM68kTargetInfo ??= bind("LLVMInitializeM68kTargetInfo", "void"))();
}

let _LLVMInitializeXtensaTargetInfo: Bound;
export function LLVMInitializeXtensaTargetInfo(): void {
  (_LLVMInitializeXtensaTargetInfo ??= bind("LLVMInitializeXtensaTargetInfo", "void"))();
}

let _LLVMInitializeAArch64Target: Bound;
export function LLVMInitializeAArch64Target(): void {
  (_LLVMInitializeAArch64Target ??= bind("LLVMInitializeAArch64Target", "void"))();
}

let _LLVMInitializeAMDGPUTarget: Bound;
export function LLVMInitializeAMDGPUTarget(): void {
  (_LLVMInitializeAMDGPUTarget ??= bind("LLVMInitializeAMDGPUTarget", "void"))();
}

let _LLVMInitializeARMTarget: Bound;
export function LLVMInitializeARMTarget(): void {
  (_LLVMInitializeARMTarget ??= bind("LLVMInitializeARMTarget", "void"))();
}

let _LLVMInitializeAVRTarget: Bound;
export function LLVMInitializeAVRTarget(): void {
  (_LLVMInitializeAVRTarget ??= bind("LLVMInitializeAVRTarget", "void"))();
}

let _LLVMInitializeBPFTarget: Bound;
export function LLVMInitializeBPFTarget(): void {
  (_LLVMInitializeBPFTarget ??= bind("LLVMInitializeBPFTarget", "void"))();
}

let _LLVMInitializeHexagonTarget: Bound;
export function LLVMInitializeHexagonTarget(): void {
  (_LLVMInitializeHexagonTarget ??= bind("LLVMInitializeHexagonTarget", "void"))();
}

let _LLVMInitializeLanaiTarget: Bound;
export function LLVMInitializeLanaiTarget(): void {
  (_LLVMInitializeLanaiTarget ??= bind("LLVMInitializeLanaiTarget", "void"))();
}

let _LLVMInitializeLoongArchTarget: Bound;
export function LLVMInitializeLoongArchTarget(): void {
  (_LLVMInitializeLoongArchTarget ??= bind("LLVMInitializeLoongArchTarget", "void"))();
}

let _LLVMInitializeMipsTarget: Bound;
export function LLVMInitializeMipsTarget(): void {
  (_LLVMInitializeMipsTarget ??= bind("LLVMInitializeMipsTarget", "void"))();
}

let _LLVMInitializeMSP430Target: Bound;
export function LLVMInitializeMSP430Target(): void {
  (_LLVMInitializeMSP430Target ??= bind("LLVMInitializeMSP430Target", "void"))();
}

let _LLVMInitializeNVPTXTarget: Bound;
export function LLVMInitializeNVPTXTarget(): void {
  (_LLVMInitializeNVPTXTarget ??= bind("LLVMInitializeNVPTXTarget", "void"))();
}

let _LLVMInitializePowerPCTarget: Bound;
export function LLVMInitializePowerPCTarget(): void {
  (_LLVMInitializePowerPCTarget ??= bind("LLVMInitializePowerPCTarget", "void"))();
}

let _LLVMInitializeRISCVTarget: Bound;
export function LLVMInitializeRISCVTarget(): void {
  (_LLVMInitializeRISCVTarget ??= bind("LLVMInitializeRISCVTarget", "void"))();
}

let _LLVMInitializeSparcTarget: Bound;
export function LLVMInitializeSparcTarget(): void {
  (_LLVMInitializeSparcTarget ??= bind("LLVMInitializeSparcTarget", "void"))();
}

let _LLVMInitializeSystemZTarget: Bound;
export function LLVMInitializeSystemZTarget(): void {
  (_LLVMInitializeSystemZTarget ??= bind("LLVMInitializeSystemZTarget", "void"))();
}

let _LLVMInitializeVETarget: Bound;
export function LLVMInitializeVETarget(): void {
  (_LLVMInitializeVETarget ??= bind("LLVMInitializeVETarget", "void"))();
}

let _LLVMInitializeWebAssemblyTarget: Bound;
export function LLVMInitializeWebAssemblyTarget(): void {
  (_LLVMInitializeWebAssemblyTarget ??= bind("LLVMInitializeWebAssemblyTarget", "void"))();
}

let _LLVMInitializeX86Target: Bound;
export function LLVMInitializeX86Target(): void {
  (_LLVMInitializeX86Target ??= bind("LLVMInitializeX86Target", "void"))();
}

let _LLVMInitializeXCoreTarget: Bound;
export function LLVMInitializeXCoreTarget(): void {
  (_LLVMInitializeXCoreTarget ??= bind("LLVMInitializeXCoreTarget", "void"))();
}

let _LLVMInitializeM68kTarget: Bound;
export function LLVMInitializeM68kTarget(): void {
  (_LLVMInitializeM68kTarget ??= bind("LLVMInitializeM68kTarget", "void"))();
}

let _LLVMInitializeXtensaTarget: Bound;
export function LLVMInitializeXtensaTarget(): void {
  (_LLVMInitializeXtensaTarget ??= bind("LLVMInitializeXtensaTarget", "void"))();
}

let _LLVMInitializeAArch64TargetMC: Bound;
export function LLVMInitializeAArch64TargetMC(): void {
  (_LLVMInitializeAArch64TargetMC ??= bind("LLVMInitializeAArch64TargetMC", "void"))();
}

let _LLVMInitializeAMDGPUTargetMC: Bound;
export function LLVMInitializeAMDGPUTargetMC(): void {
  (_LLVMInitializeAMDGPUTargetMC ??= bind("LLVMInitializeAMDGPUTargetMC", "void"))();
}

let _LLVMInitializeARMTargetMC: Bound;
export function LLVMInitializeARMTargetMC(): void {
  (_LLVMInitializeARMTargetMC ??= bind("LLVMInitializeARMTargetMC", "void"))();
}

let _LLVMInitializeAVRTargetMC: Bound;
export function LLVMInitializeAVRTargetMC(): void {
  (_LLVMInitializeAVRTargetMC ??= bind("LLVMInitializeAVRTargetMC", "void"))();
}

let _LLVMInitializeBPFTargetMC: Bound;
export function LLVMInitializeBPFTargetMC(): void {
  (_LLVMInitializeBPFTargetMC ??= bind("LLVMInitializeBPFTargetMC", "void"))();
}

let _LLVMInitializeHexagonTargetMC: Bound;
export function LLVMInitializeHexagonTargetMC(): void {
  (_LLVMInitializeHexagonTargetMC ??= bind("LLVMInitializeHexagonTargetMC", "void"))();
}

let _LLVMInitializeLanaiTargetMC: Bound;
export function LLVMInitializeLanaiTargetMC(): void {
  (_LLVMInitializeLanaiTargetMC ??= bind("LLVMInitializeLanaiTargetMC", "void"))();
}

let _LLVMInitializeLoongArchTargetMC: Bound;
export function LLVMInitializeLoongArchTargetMC(): void {
  (_LLVMInitializeLoongArchTargetMC ??= bind("LLVMInitializeLoongArchTargetMC", "void"))();
}

let _LLVMInitializeMipsTargetMC: Bound;
export function LLVMInitializeMipsTargetMC(): void {
  (_LLVMInitializeMipsTargetMC ??= bind("LLVMInitializeMipsTargetMC", "void"))();
}

let _LLVMInitializeMSP430TargetMC: Bound;
export function LLVMInitializeMSP430TargetMC(): void {
  (_LLVMInitializeMSP430TargetMC ??= bind("LLVMInitializeMSP430TargetMC", "void"))();
}

let _LLVMInitializeNVPTXTargetMC: Bound;
export function LLVMInitializeNVPTXTargetMC(): void {
  (_LLVMInitializeNVPTXTargetMC ??= bind("LLVMInitializeNVPTXTargetMC", "void"))();
}

let _LLVMInitializePowerPCTargetMC: Bound;
export function LLVMInitializePowerPCTargetMC(): void {
  (_LLVMInitializePowerPCTargetMC ??= bind("LLVMInitializePowerPCTargetMC", "void"))();
}

let _LLVMInitializeRISCVTargetMC: Bound;
export function LLVMInitializeRISCVTargetMC(): void {
  (_LLVMInitializeRISCVTargetMC ??= bind("LLVMInitializeRISCVTargetMC", "void"))();
}

let _LLVMInitializeSparcTargetMC: Bound;
export function LLVMInitializeSparcTargetMC(): void {
  (_LLVMInitializeSparcTargetMC ??= bind("LLVMInitializeSparcTargetMC", "void"))();
}

let _LLVMInitializeSystemZTargetMC: Bound;
export function LLVMInitializeSystemZTargetMC(): void {
  (_LLVMInitializeSystemZTargetMC ??= bind("LLVMInitializeSystemZTargetMC", "void"))();
}

let _LLVMInitializeVETargetMC: Bound;
export function LLVMInitializeVETargetMC(): void {
  (_LLVMInitializeVETargetMC ??= bind("LLVMInitializeVETargetMC", "void"))();
}

let _LLVMInitializeWebAssemblyTargetMC: Bound;
export function LLVMInitializeWebAssemblyTargetMC(): void {
  (_LLVMInitializeWebAssemblyTargetMC ??= bind("LLVMInitializeWebAssemblyTargetMC", "void"))();
}

let _LLVMInitializeX86TargetMC: Bound;
export function LLVMInitializeX86TargetMC(): void {
  (_LLVMInitializeX86TargetMC ??= bind("LLVMInitializeX86TargetMC", "void"))();
}

let _LLVMInitializeXCoreTargetMC: Bound;
export function LLVMInitializeXCoreTargetMC(): void {
  (_LLVMInitializeXCoreTargetMC ??= bind("LLVMInitializeXCoreTargetMC", "void"))();
}

let _LLVMInitializeM68kTargetMC: Bound;
export function LLVMInitializeM68kTargetMC(): void {
  (_LLVMInitializeM68kTargetMC ??= bind("LLVMInitializeM68kTargetMC", "void"))();
}

let _LLVMInitializeXtensaTargetMC: Bound;
export function LLVMInitializeXtensaTargetMC(): void {
  (_LLVMInitializeXtensaTargetMC ??= bind("LLVMInitializeXtensaTargetMC", "void"))();
}

let _LLVMInitializeAArch64AsmPrinter: Bound;
export function LLVMInitializeAArch64AsmPrinter(): void {
  (_LLVMInitializeAArch64AsmPrinter ??= bind("LLVMInitializeAArch64AsmPrinter", "void"))();
}

let _LLVMInitializeAMDGPUAsmPrinter: Bound;
export function LLVMInitializeAMDGPUAsmPrinter(): void {
  (_LLVMInitializeAMDGPUAsmPrinter ??= bind("LLVMInitializeAMDGPUAsmPrinter", "void"))();
}

let _LLVMInitializeARMAsmPrinter: Bound;
export function LLVMInitializeARMAsmPrinter(): void {
  (_LLVMInitializeARMAsmPrinter ??= bind("LLVMInitializeARMAsmPrinter", "void"))();
}

let _LLVMInitializeAVRAsmPrinter: Bound;
export function LLVMInitializeAVRAsmPrinter(): void {
  (_LLVMInitializeAVRAsmPrinter ??= bind("LLVMInitializeAVRAsmPrinter", "void"))();
}

let _LLVMInitializeBPFAsmPrinter: Bound;
export function LLVMInitializeBPFAsmPrinter(): void {
  (_LLVMInitializeBPFAsmPrinter ??= bind("LLVMInitializeBPFAsmPrinter", "void"))();
}

let _LLVMInitializeHexagonAsmPrinter: Bound;
export function LLVMInitializeHexagonAsmPrinter(): void {
  (_LLVMInitializeHexagonAsmPrinter ??= bind("LLVMInitializeHexagonAsmPrinter", "void"))();
}

let _LLVMInitializeLanaiAsmPrinter: Bound;
export function LLVMInitializeLanaiAsmPrinter(): void {
  (_LLVMInitializeLanaiAsmPrinter ??= bind("LLVMInitializeLanaiAsmPrinter", "void"))();
}

let _LLVMInitializeLoongArchAsmPrinter: Bound;
export function LLVMInitializeLoongArchAsmPrinter(): void {
  (_LLVMInitializeLoongArchAsmPrinter ??= bind("LLVMInitializeLoongArchAsmPrinter", "void"))();
}

let _LLVMInitializeMipsAsmPrinter: Bound;
export function LLVMInitializeMipsAsmPrinter(): void {
  (_LLVMInitializeMipsAsmPrinter ??= bind("LLVMInitializeMipsAsmPrinter", "void"))();
}

let _LLVMInitializeMSP430AsmPrinter: Bound;
export function LLVMInitializeMSP430AsmPrinter(): void {
  (_LLVMInitializeMSP430AsmPrinter ??= bind("LLVMInitializeMSP430AsmPrinter", "void"))();
}

let _LLVMInitializeNVPTXAsmPrinter: Bound;
export function LLVMInitializeNVPTXAsmPrinter(): void {
  (_LLVMInitializeNVPTXAsmPrinter ??= bind("LLVMInitializeNVPTXAsmPrinter", "void"))();
}

let _LLVMInitializePowerPCAsmPrinter: Bound;
export function LLVMInitializePowerPCAsmPrinter(): void {
  (_LLVMInitializePowerPCAsmPrinter ??= bind("LLVMInitializePowerPCAsmPrinter", "void"))();
}

let _LLVMInitializeRISCVAsmPrinter: Bound;
export function LLVMInitializeRISCVAsmPrinter(): void {
  (_LLVMInitializeRISCVAsmPrinter ??= bind("LLVMInitializeRISCVAsmPrinter", "void"))();
}

let _LLVMInitializeSparcAsmPrinter: Bound;
export function LLVMInitializeSparcAsmPrinter(): void {
  (_LLVMInitializeSparcAsmPrinter ??= bind("LLVMInitializeSparcAsmPrinter", "void"))();
}

let _LLVMInitializeSystemZAsmPrinter: Bound;
export function LLVMInitializeSystemZAsmPrinter(): void {
  (_LLVMInitializeSystemZAsmPrinter ??= bind("LLVMInitializeSystemZAsmPrinter", "void"))();
}

let _LLVMInitializeVEAsmPrinter: Bound;
export function LLVMInitializeVEAsmPrinter(): void {
  (_LLVMInitializeVEAsmPrinter ??= bind("LLVMInitializeVEAsmPrinter", "void"))();
}

let _LLVMInitializeWebAssemblyAsmPrinter: Bound;
export function LLVMInitializeWebAssemblyAsmPrinter(): void {
  (_LLVMInitializeWebAssemblyAsmPrinter ??= bind("LLVMInitializeWebAssemblyAsmPrinter", "void"))();
}

let _LLVMInitializeX86AsmPrinter: Bound;
export function LLVMInitializeX86AsmPrinter(): void {
  (_LLVMInitializeX86AsmPrinter ??= bind("LLVMInitializeX86AsmPrinter", "void"))();
}

let _LLVMInitializeXCoreAsmPrinter: Bound;
export function LLVMInitializeXCoreAsmPrinter(): void {
  (_LLVMInitializeXCoreAsmPrinter ??= bind("LLVMInitializeXCoreAsmPrinter", "void"))();
}

let _LLVMInitializeM68kAsmPrinter: Bound;
export function LLVMInitializeM68kAsmPrinter(): void {
  (_LLVMInitializeM68kAsmPrinter ??= bind("LLVMInitializeM68kAsmPrinter", "void"))();
}

let _LLVMInitializeXtensaAsmPrinter: Bound;
export function LLVMInitializeXtensaAsmPrinter(): void {
  (_LLVMInitializeXtensaAsmPrinter ??= bind("LLVMInitializeXtensaAsmPrinter", "void"))();
}

let _LLVMInitializeAArch64AsmParser: Bound;
export function LLVMInitializeAArch64AsmParser(): void {
  (_LLVMInitializeAArch64AsmParser ??= bind("LLVMInitializeAArch64AsmParser", "void"))();
}

let _LLVMInitializeAMDGPUAsmParser: Bound;
export function LLVMInitializeAMDGPUAsmParser(): void {
  (_LLVMInitializeAMDGPUAsmParser ??= bind("LLVMInitializeAMDGPUAsmParser", "void"))();
}

let _LLVMInitializeARMAsmParser: Bound;
export function LLVMInitializeARMAsmParser(): void {
  (_LLVMInitializeARMAsmParser ??= bind("LLVMInitializeARMAsmParser", "void"))();
}

let _LLVMInitializeAVRAsmParser: Bound;
export function LLVMInitializeAVRAsmParser(): void {
  (_LLVMInitializeAVRAsmParser ??= bind("LLVMInitializeAVRAsmParser", "void"))();
}

let _LLVMInitializeBPFAsmParser: Bound;
export function LLVMInitializeBPFAsmParser(): void {
  (_LLVMInitializeBPFAsmParser ??= bind("LLVMInitializeBPFAsmParser", "void"))();
}

let _LLVMInitializeHexagonAsmParser: Bound;
export function LLVMInitializeHexagonAsmParser(): void {
  (_LLVMInitializeHexagonAsmParser ??= bind("LLVMInitializeHexagonAsmParser", "void"))();
}

let _LLVMInitializeLanaiAsmParser: Bound;
export function LLVMInitializeLanaiAsmParser(): void {
  (_LLVMInitializeLanaiAsmParser ??= bind("LLVMInitializeLanaiAsmParser", "void"))();
}

let _LLVMInitializeLoongArchAsmParser: Bound;
export function LLVMInitializeLoongArchAsmParser(): void {
  (_LLVMInitializeLoongArchAsmParser ??= bind("LLVMInitializeLoongArchAsmParser", "void"))();
}

let _LLVMInitializeMipsAsmParser: Bound;
export function LLVMInitializeMipsAsmParser(): void {
  (_LLVMInitializeMipsAsmParser ??= bind("LLVMInitializeMipsAsmParser", "void"))();
}

let _LLVMInitializeMSP430AsmParser: Bound;
export function LLVMInitializeMSP430AsmParser(): void {
  (_LLVMInitializeMSP430AsmParser ??= bind("LLVMInitializeMSP430AsmParser", "void"))();
}

let _LLVMInitializePowerPCAsmParser: Bound;
export function LLVMInitializePowerPCAsmParser(): void {
  (_LLVMInitializePowerPCAsmParser ??= bind("LLVMInitializePowerPCAsmParser", "void"))();
}

let _LLVMInitializeRISCVAsmParser: Bound;
export function LLVMInitializeRISCVAsmParser(): void {
  (_LLVMInitializeRISCVAsmParser ??= bind("LLVMInitializeRISCVAsmParser", "void"))();
}

let _LLVMInitializeSparcAsmParser: Bound;
export function LLVMInitializeSparcAsmParser(): void {
  (_LLVMInitializeSparcAsmParser ??= bind("LLVMInitializeSparcAsmParser", "void"))();
}

let _LLVMInitializeSystemZAsmParser: Bound;
export function LLVMInitializeSystemZAsmParser(): void {
  (_LLVMInitializeSystemZAsmParser ??= bind("LLVMInitializeSystemZAsmParser", "void"))();
}

let _LLVMInitializeVEAsmParser: Bound;
export function LLVMInitializeVEAsmParser(): void {
  (_LLVMInitializeVEAsmParser ??= bind("LLVMInitializeVEAsmParser", "void"))();
}

let _LLVMInitializeWebAssemblyAsmParser: Bound;
export function LLVMInitializeWebAssemblyAsmParser(): void {
  (_LLVMInitializeWebAssemblyAsmParser ??= bind("LLVMInitializeWebAssemblyAsmParser", "void"))();
}

let _LLVMInitializeX86AsmParser: Bound;
export function LLVMInitializeX86AsmParser(): void {
  (_LLVMInitializeX86AsmParser ??= bind("LLVMInitializeX86AsmParser", "void"))();
}

let _LLVMInitializeM68kAsmParser: Bound;
export function LLVMInitializeM68kAsmParser(): void {
  (_LLVMInitializeM68kAsmParser ??= bind("LLVMInitializeM68kAsmParser", "void"))();
}

let _LLVMInitializeXtensaAsmParser: Bound;
export function LLVMInitializeXtensaAsmParser(): void {
  (_LLVMInitializeXtensaAsmParser ??= bind("LLVMInitializeXtensaAsmParser", "void"))();
}

let _LLVMInitializeAArch64Disassembler: Bound;
export function LLVMInitializeAArch64Disassembler(): void {
  (_LLVMInitializeAArch64Disassembler ??= bind("LLVMInitializeAArch64Disassembler", "void"))();
}

let _LLVMInitializeAMDGPUDisassembler: Bound;
export function LLVMInitializeAMDGPUDisassembler(): void {
  (_LLVMInitializeAMDGPUDisassembler ??= bind("LLVMInitializeAMDGPUDisassembler", "void"))();
}

let _LLVMInitializeARMDisassembler: Bound;
export function LLVMInitializeARMDisassembler(): void {
  (_LLVMInitializeARMDisassembler ??= bind("LLVMInitializeARMDisassembler", "void"))();
}

let _LLVMInitializeAVRDisassembler: Bound;
export function LLVMInitializeAVRDisassembler(): void {
  (_LLVMInitializeAVRDisassembler ??= bind("LLVMInitializeAVRDisassembler", "void"))();
}

let _LLVMInitializeBPFDisassembler: Bound;
export function LLVMInitializeBPFDisassembler(): void {
  (_LLVMInitializeBPFDisassembler ??= bind("LLVMInitializeBPFDisassembler", "void"))();
}

let _LLVMInitializeHexagonDisassembler: Bound;
export function LLVMInitializeHexagonDisassembler(): void {
  (_LLVMInitializeHexagonDisassembler ??= bind("LLVMInitializeHexagonDisassembler", "void"))();
}

let _LLVMInitializeLanaiDisassembler: Bound;
export function LLVMInitializeLanaiDisassembler(): void {
  (_LLVMInitializeLanaiDisassembler ??= bind("LLVMInitializeLanaiDisassembler", "void"))();
}

let _LLVMInitializeLoongArchDisassembler: Bound;
export function LLVMInitializeLoongArchDisassembler(): void {
  (_LLVMInitializeLoongArchDisassembler ??= bind("LLVMInitializeLoongArchDisassembler", "void"))();
}

let _LLVMInitializeMipsDisassembler: Bound;
export function LLVMInitializeMipsDisassembler(): void {
  (_LLVMInitializeMipsDisassembler ??= bind("LLVMInitializeMipsDisassembler", "void"))();
}

let _LLVMInitializeMSP430Disassembler: Bound;
export function LLVMInitializeMSP430Disassembler(): void {
  (_LLVMInitializeMSP430Disassembler ??= bind("LLVMInitializeMSP430Disassembler", "void"))();
}

let _LLVMInitializePowerPCDisassembler: Bound;
export function LLVMInitializePowerPCDisassembler(): void {
  (_LLVMInitializePowerPCDisassembler ??= bind("LLVMInitializePowerPCDisassembler", "void"))();
}

let _LLVMInitializeRISCVDisassembler: Bound;
export function LLVMInitializeRISCVDisassembler(): void {
  (_LLVMInitializeRISCVDisassembler ??= bind("LLVMInitializeRISCVDisassembler", "void"))();
}

let _LLVMInitializeSparcDisassembler: Bound;
export function LLVMInitializeSparcDisassembler(): void {
  (_LLVMInitializeSparcDisassembler ??= bind("LLVMInitializeSparcDisassembler", "void"))();
}

let _LLVMInitializeSystemZDisassembler: Bound;
export function LLVMInitializeSystemZDisassembler(): void {
  (_LLVMInitializeSystemZDisassembler ??= bind("LLVMInitializeSystemZDisassembler", "void"))();
}

let _LLVMInitializeVEDisassembler: Bound;
export function LLVMInitializeVEDisassembler(): void {
  (_LLVMInitializeVEDisassembler ??= bind("LLVMInitializeVEDisassembler", "void"))();
}

let _LLVMInitializeWebAssemblyDisassembler: Bound;
export function LLVMInitializeWebAssemblyDisassembler(): void {
  (_LLVMInitializeWebAssemblyDisassembler ??= bind("LLVMInitializeWebAssemblyDisassembler", "void"))();
}

let _LLVMInitializeX86Disassembler: Bound;
export function LLVMInitializeX86Disassembler(): void {
  (_LLVMInitializeX86Disassembler ??= bind("LLVMInitializeX86Disassembler", "void"))();
}

let _LLVMInitializeXCoreDisassembler: Bound;
export function LLVMInitializeXCoreDisassembler(): void {
  (_LLVMInitializeXCoreDisassembler ??= bind("LLVMInitializeXCoreDisassembler", "void"))();
}

let _LLVMInitializeM68kDisassembler: Bound;
export function LLVMInitializeM68kDisassembler(): void {
  (_LLVMInitializeM68kDisassembler ??= bind("LLVMInitializeM68kDisassembler", "void"))();
}

let _LLVMInitializeXtensaDisassembler: Bound;
export function LLVMInitializeXtensaDisassembler(): void {
  (_LLVMInitializeXtensaDisassembler ??= bind("LLVMInitializeXtensaDisassembler", "void"))();
}

let _LLVMGetModuleDataLayout: Bound;
export function LLVMGetModuleDataLayout(M: LLVMModuleRef): LLVMTargetDataRef {
  return (_LLVMGetModuleDataLayout ??= bind("LLVMGetModuleDataLayout", "address address"))(M);
}

let _LLVMSetModuleDataLayout: Bound;
export function LLVMSetModuleDataLayout(M: LLVMModuleRef, DL: LLVMTargetDataRef): void {
  (_LLVMSetModuleDataLayout ??= bind("LLVMSetModuleDataLayout", "void address address"))(M, DL);
}

let _LLVMCreateTargetData: Bound;
export function LLVMCreateTargetData(StringRep: StringArgument): LLVMTargetDataRef {
  return (_LLVMCreateTargetData ??= bind("LLVMCreateTargetData", "address string"))(StringRep);
}

let _LLVMDisposeTargetData: Bound;
export function LLVMDisposeTargetData(TD: LLVMTargetDataRef): void {
  (_LLVMDisposeTargetData ??= bind("LLVMDisposeTargetData", "void address"))(TD);
}

let _LLVMAddTargetLibraryInfo: Bound;
export function LLVMAddTargetLibraryInfo(TLI: LLVMTargetLibraryInfoRef, PM: LLVMPassManagerRef): void {
  (_LLVMAddTargetLibraryInfo ??= bind("LLVMAddTargetLibraryInfo", "void address address"))(TLI, PM);
}

let _LLVMCopyStringRepOfTargetData: Bound;
export function LLVMCopyStringRepOfTargetData(TD: LLVMTargetDataRef): Address {
  return (_LLVMCopyStringRepOfTargetData ??= bind("LLVMCopyStringRepOfTargetData", "address address"))(TD);
}

let _LLVMByteOrder: Bound;
export function LLVMByteOrder(TD: LLVMTargetDataRef): LLVMByteOrdering {
  return (_LLVMByteOrder ??= bind("LLVMByteOrder", "int32 address"))(TD);
}

let _LLVMPointerSize: Bound;
export function LLVMPointerSize(TD: LLVMTargetDataRef): number {
  return (_LLVMPointerSize ??= bind("LLVMPointerSize", "uint32 address"))(TD);
}

let _LLVMPointerSizeForAS: Bound;
export function LLVMPointerSizeForAS(TD: LLVMTargetDataRef, AS: number): number {
  return (_LLVMPointerSizeForAS ??= bind("LLVMPointerSizeForAS", "uint32 address uint32"))(TD, AS);
}

let _LLVMIntPtrType: Bound;
/** @deprecated */
export function LLVMIntPtrType(TD: LLVMTargetDataRef): LLVMTypeRef {
  return (_LLVMIntPtrType ??= bind("LLVMIntPtrType", "address address"))(TD);
}

let _LLVMIntPtrTypeForAS: Bound;
/** @deprecated */
export function LLVMIntPtrTypeForAS(TD: LLVMTargetDataRef, AS: number): LLVMTypeRef {
  return (_LLVMIntPtrTypeForAS ??= bind("LLVMIntPtrTypeForAS", "address address uint32"))(TD, AS);
}

let _LLVMIntPtrTypeInContext: Bound;
export function LLVMIntPtrTypeInContext(C: LLVMContextRef, TD: LLVMTargetDataRef): LLVMTypeRef {
  return (_LLVMIntPtrTypeInContext ??= bind("LLVMIntPtrTypeInContext", "address address address"))(C, TD);
}

let _LLVMIntPtrTypeForASInContext: Bound;
export function LLVMIntPtrTypeForASInContext(C: LLVMContextRef, TD: LLVMTargetDataRef, AS: number): LLVMTypeRef {
  return (_LLVMIntPtrTypeForASInContext ??= bind("LLVMIntPtrTypeForASInContext", "address address address uint32"))(
    C,
    TD,
    AS,
  );
}

let _LLVMSizeOfTypeInBits: Bound;
export function LLVMSizeOfTypeInBits(TD: LLVMTargetDataRef, Ty: LLVMTypeRef): bigint {
  return BigInt((_LLVMSizeOfTypeInBits ??= bind("LLVMSizeOfTypeInBits", "uint64 address address"))(TD, Ty));
}

let _LLVMStoreSizeOfType: Bound;
export function LLVMStoreSizeOfType(TD: LLVMTargetDataRef, Ty: LLVMTypeRef): bigint {
  return BigInt((_LLVMStoreSizeOfType ??= bind("LLVMStoreSizeOfType", "uint64 address address"))(TD, Ty));
}

let _LLVMABISizeOfType: Bound;
export function LLVMABISizeOfType(TD: LLVMTargetDataRef, Ty: LLVMTypeRef): bigint {
  return BigInt((_LLVMABISizeOfType ??= bind("LLVMABISizeOfType", "uint64 address address"))(TD, Ty));
}

let _LLVMABIAlignmentOfType: Bound;
export function LLVMABIAlignmentOfType(TD: LLVMTargetDataRef, Ty: LLVMTypeRef): number {
  return (_LLVMABIAlignmentOfType ??= bind("LLVMABIAlignmentOfType", "uint32 address address"))(TD, Ty);
}

let _LLVMCallFrameAlignmentOfType: Bound;
export function LLVMCallFrameAlignmentOfType(TD: LLVMTargetDataRef, Ty: LLVMTypeRef): number {
  return (_LLVMCallFrameAlignmentOfType ??= bind("LLVMCallFrameAlignmentOfType", "uint32 address address"))(TD, Ty);
}

let _LLVMPreferredAlignmentOfType: Bound;
export function LLVMPreferredAlignmentOfType(TD: LLVMTargetDataRef, Ty: LLVMTypeRef): number {
  return (_LLVMPreferredAlignmentOfType ??= bind("LLVMPreferredAlignmentOfType", "uint32 address address"))(TD, Ty);
}

let _LLVMPreferredAlignmentOfGlobal: Bound;
export function LLVMPreferredAlignmentOfGlobal(TD: LLVMTargetDataRef, GlobalVar: LLVMValueRef): number {
  return (_LLVMPreferredAlignmentOfGlobal ??= bind("LLVMPreferredAlignmentOfGlobal", "uint32 address address"))(
    TD,
    GlobalVar,
  );
}

let _LLVMElementAtOffset: Bound;
export function LLVMElementAtOffset(TD: LLVMTargetDataRef, StructTy: LLVMTypeRef, Offset: number | bigint): number {
  return (_LLVMElementAtOffset ??= bind("LLVMElementAtOffset", "uint32 address address uint64"))(TD, StructTy, Offset);
}

let _LLVMOffsetOfElement: Bound;
export function LLVMOffsetOfElement(TD: LLVMTargetDataRef, StructTy: LLVMTypeRef, Element: number): bigint {
  return BigInt(
    (_LLVMOffsetOfElement ??= bind("LLVMOffsetOfElement", "uint64 address address uint32"))(TD, StructTy, Element),
  );
}

let _LLVMInitializeSPIRVTargetInfo: Bound;
export function LLVMInitializeSPIRVTargetInfo(): void {
  (_LLVMInitializeSPIRVTargetInfo ??= bind("LLVMInitializeSPIRVTargetInfo", "void"))();
}

let _LLVMInitializeSPIRVTarget: Bound;
export function LLVMInitializeSPIRVTarget(): void {
  (_LLVMInitializeSPIRVTarget ??= bind("LLVMInitializeSPIRVTarget", "void"))();
}

let _LLVMInitializeSPIRVTargetMC: Bound;
export function LLVMInitializeSPIRVTargetMC(): void {
  (_LLVMInitializeSPIRVTargetMC ??= bind("LLVMInitializeSPIRVTargetMC", "void"))();
}

let _LLVMInitializeSPIRVAsmPrinter: Bound;
export function LLVMInitializeSPIRVAsmPrinter(): void {
  (_LLVMInitializeSPIRVAsmPrinter ??= bind("LLVMInitializeSPIRVAsmPrinter", "void"))();
}
