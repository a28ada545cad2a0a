// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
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

const bound = slots(149);

export function LLVMInitializeAArch64TargetInfo(): void {
  (bound[0] ??= bind("LLVMInitializeAArch64TargetInfo", "void"))();
}

export function LLVMInitializeAMDGPUTargetInfo(): void {
  (bound[1] ??= bind("LLVMInitializeAMDGPUTargetInfo", "void"))();
}

export function LLVMInitializeARMTargetInfo(): void {
  (bound[2] ??= bind("LLVMInitializeARMTargetInfo", "void"))();
}

export function LLVMInitializeAVRTargetInfo(): void {
  (bound[3] ??= bind("LLVMInitializeAVRTargetInfo", "void"))();
}

export function LLVMInitializeBPFTargetInfo(): void {
  (bound[4] ??= bind("LLVMInitializeBPFTargetInfo", "void"))();
}

export function LLVMInitializeHexagonTargetInfo(): void {
  (bound[5] ??= bind("LLVMInitializeHexagonTargetInfo", "void"))();
}

export function LLVMInitializeLanaiTargetInfo(): void {
  (bound[6] ??= bind("LLVMInitializeLanaiTargetInfo", "void"))();
}

export function LLVMInitializeLoongArchTargetInfo(): void {
  (bound[7] ??= bind("LLVMInitializeLoongArchTargetInfo", "void"))();
}

export function LLVMInitializeMipsTargetInfo(): void {
  (bound[8] ??= bind("LLVMInitializeMipsTargetInfo", "void"))();
}

export function LLVMInitializeMSP430TargetInfo(): void {
  (bound[9] ??= bind("LLVMInitializeMSP430TargetInfo", "void"))();
}

export function LLVMInitializeNVPTXTargetInfo(): void {
  (bound[10] ??= bind("LLVMInitializeNVPTXTargetInfo", "void"))();
}

export function LLVMInitializePowerPCTargetInfo(): void {
  (bound[11] ??= bind("LLVMInitializePowerPCTargetInfo", "void"))();
}

export function LLVMInitializeRISCVTargetInfo(): void {
  (bound[12] ??= bind("LLVMInitializeRISCVTargetInfo", "void"))();
}

export function LLVMInitializeSparcTargetInfo(): void {
  (bound[13] ??= bind("LLVMInitializeSparcTargetInfo", "void"))();
}

export function LLVMInitializeSystemZTargetInfo(): void {
  (bound[14] ??= bind("LLVMInitializeSystemZTargetInfo", "void"))();
}

export function LLVMInitializeVETargetInfo(): void {
  (bound[15] ??= bind("LLVMInitializeVETargetInfo", "void"))();
}

export function LLVMInitializeWebAssemblyTargetInfo(): void {
  (bound[16] ??= bind("LLVMInitializeWebAssemblyTargetInfo", "void"))();
}

export function LLVMInitializeX86TargetInfo(): void {
  (bound[17] ??= bind("LLVMInitializeX86TargetInfo", "void"))();
}

export function LLVMInitializeXCoreTargetInfo(): void {
  (bound[18] ??= bind("LLVMInitializeXCoreTargetInfo", "void"))();
}

export function LLVMInitializeM68kTargetInfo(): void {
  (bound[19] ??= bind("LLVMInitializeM68kTargetInfo", "void"))();
}

export function LLVMInitializeXtensaTargetInfo(): void {
  (bound[20] ??= bind("LLVMInitializeXtensaTargetInfo", "void"))();
}

export function LLVMInitializeAArch64Target(): void {
  (bound[21] ??= bind("LLVMInitializeAArch64Target", "void"))();
}

export function LLVMInitializeAMDGPUTarget(): void {
  (bound[22] ??= bind("LLVMInitializeAMDGPUTarget", "void"))();
}

export function LLVMInitializeARMTarget(): void {
  (bound[23] ??= bind("LLVMInitializeARMTarget", "void"))();
}

export function LLVMInitializeAVRTarget(): void {
  (bound[24] ??= bind("LLVMInitializeAVRTarget", "void"))();
}

export function LLVMInitializeBPFTarget(): void {
  (bound[25] ??= bind("LLVMInitializeBPFTarget", "void"))();
}

export function LLVMInitializeHexagonTarget(): void {
  (bound[26] ??= bind("LLVMInitializeHexagonTarget", "void"))();
}

export function LLVMInitializeLanaiTarget(): void {
  (bound[27] ??= bind("LLVMInitializeLanaiTarget", "void"))();
}

export function LLVMInitializeLoongArchTarget(): void {
  (bound[28] ??= bind("LLVMInitializeLoongArchTarget", "void"))();
}

export function LLVMInitializeMipsTarget(): void {
  (bound[29] ??= bind("LLVMInitializeMipsTarget", "void"))();
}

export function LLVMInitializeMSP430Target(): void {
  (bound[30] ??= bind("LLVMInitializeMSP430Target", "void"))();
}

export function LLVMInitializeNVPTXTarget(): void {
  (bound[31] ??= bind("LLVMInitializeNVPTXTarget", "void"))();
}

export function LLVMInitializePowerPCTarget(): void {
  (bound[32] ??= bind("LLVMInitializePowerPCTarget", "void"))();
}

export function LLVMInitializeRISCVTarget(): void {
  (bound[33] ??= bind("LLVMInitializeRISCVTarget", "void"))();
}

export function LLVMInitializeSparcTarget(): void {
  (bound[34] ??= bind("LLVMInitializeSparcTarget", "void"))();
}

export function LLVMInitializeSystemZTarget(): void {
  (bound[35] ??= bind("LLVMInitializeSystemZTarget", "void"))();
}

export function LLVMInitializeVETarget(): void {
  (bound[36] ??= bind("LLVMInitializeVETarget", "void"))();
}

export function LLVMInitializeWebAssemblyTarget(): void {
  (bound[37] ??= bind("LLVMInitializeWebAssemblyTarget", "void"))();
}

export function LLVMInitializeX86Target(): void {
  (bound[38] ??= bind("LLVMInitializeX86Target", "void"))();
}

export function LLVMInitializeXCoreTarget(): void {
  (bound[39] ??= bind("LLVMInitializeXCoreTarget", "void"))();
}

export function LLVMInitializeM68kTarget(): void {
  (bound[40] ??= bind("LLVMInitializeM68kTarget", "void"))();
}

export function LLVMInitializeXtensaTarget(): void {
  (bound[41] ??= bind("LLVMInitializeXtensaTarget", "void"))();
}

export function LLVMInitializeAArch64TargetMC(): void {
  (bound[42] ??= bind("LLVMInitializeAArch64TargetMC", "void"))();
}

export function LLVMInitializeAMDGPUTargetMC(): void {
  (bound[43] ??= bind("LLVMInitializeAMDGPUTargetMC", "void"))();
}

export function LLVMInitializeARMTargetMC(): void {
  (bound[44] ??= bind("LLVMInitializeARMTargetMC", "void"))();
}

export function LLVMInitializeAVRTargetMC(): void {
  (bound[45] ??= bind("LLVMInitializeAVRTargetMC", "void"))();
}

export function LLVMInitializeBPFTargetMC(): void {
  (bound[46] ??= bind("LLVMInitializeBPFTargetMC", "void"))();
}

export function LLVMInitializeHexagonTargetMC(): void {
  (bound[47] ??= bind("LLVMInitializeHexagonTargetMC", "void"))();
}

export function LLVMInitializeLanaiTargetMC(): void {
  (bound[48] ??= bind("LLVMInitializeLanaiTargetMC", "void"))();
}

export function LLVMInitializeLoongArchTargetMC(): void {
  (bound[49] ??= bind("LLVMInitializeLoongArchTargetMC", "void"))();
}

export function LLVMInitializeMipsTargetMC(): void {
  (bound[50] ??= bind("LLVMInitializeMipsTargetMC", "void"))();
}

export function LLVMInitializeMSP430TargetMC(): void {
  (bound[51] ??= bind("LLVMInitializeMSP430TargetMC", "void"))();
}

export function LLVMInitializeNVPTXTargetMC(): void {
  (bound[52] ??= bind("LLVMInitializeNVPTXTargetMC", "void"))();
}

export function LLVMInitializePowerPCTargetMC(): void {
  (bound[53] ??= bind("LLVMInitializePowerPCTargetMC", "void"))();
}

export function LLVMInitializeRISCVTargetMC(): void {
  (bound[54] ??= bind("LLVMInitializeRISCVTargetMC", "void"))();
}

export function LLVMInitializeSparcTargetMC(): void {
  (bound[55] ??= bind("LLVMInitializeSparcTargetMC", "void"))();
}

export function LLVMInitializeSystemZTargetMC(): void {
  (bound[56] ??= bind("LLVMInitializeSystemZTargetMC", "void"))();
}

export function LLVMInitializeVETargetMC(): void {
  (bound[57] ??= bind("LLVMInitializeVETargetMC", "void"))();
}

export function LLVMInitializeWebAssemblyTargetMC(): void {
  (bound[58] ??= bind("LLVMInitializeWebAssemblyTargetMC", "void"))();
}

export function LLVMInitializeX86TargetMC(): void {
  (bound[59] ??= bind("LLVMInitializeX86TargetMC", "void"))();
}

export function LLVMInitializeXCoreTargetMC(): void {
  (bound[60] ??= bind("LLVMInitializeXCoreTargetMC", "void"))();
}

export function LLVMInitializeM68kTargetMC(): void {
  (bound[61] ??= bind("LLVMInitializeM68kTargetMC", "void"))();
}

export function LLVMInitializeXtensaTargetMC(): void {
  (bound[62] ??= bind("LLVMInitializeXtensaTargetMC", "void"))();
}

export function LLVMInitializeAArch64AsmPrinter(): void {
  (bound[63] ??= bind("LLVMInitializeAArch64AsmPrinter", "void"))();
}

export function LLVMInitializeAMDGPUAsmPrinter(): void {
  (bound[64] ??= bind("LLVMInitializeAMDGPUAsmPrinter", "void"))();
}

export function LLVMInitializeARMAsmPrinter(): void {
  (bound[65] ??= bind("LLVMInitializeARMAsmPrinter", "void"))();
}

export function LLVMInitializeAVRAsmPrinter(): void {
  (bound[66] ??= bind("LLVMInitializeAVRAsmPrinter", "void"))();
}

export function LLVMInitializeBPFAsmPrinter(): void {
  (bound[67] ??= bind("LLVMInitializeBPFAsmPrinter", "void"))();
}

export function LLVMInitializeHexagonAsmPrinter(): void {
  (bound[68] ??= bind("LLVMInitializeHexagonAsmPrinter", "void"))();
}

export function LLVMInitializeLanaiAsmPrinter(): void {
  (bound[69] ??= bind("LLVMInitializeLanaiAsmPrinter", "void"))();
}

export function LLVMInitializeLoongArchAsmPrinter(): void {
  (bound[70] ??= bind("LLVMInitializeLoongArchAsmPrinter", "void"))();
}

export function LLVMInitializeMipsAsmPrinter(): void {
  (bound[71] ??= bind("LLVMInitializeMipsAsmPrinter", "void"))();
}

export function LLVMInitializeMSP430AsmPrinter(): void {
  (bound[72] ??= bind("LLVMInitializeMSP430AsmPrinter", "void"))();
}

export function LLVMInitializeNVPTXAsmPrinter(): void {
  (bound[73] ??= bind("LLVMInitializeNVPTXAsmPrinter", "void"))();
}

export function LLVMInitializePowerPCAsmPrinter(): void {
  (bound[74] ??= bind("LLVMInitializePowerPCAsmPrinter", "void"))();
}

export function LLVMInitializeRISCVAsmPrinter(): void {
  (bound[75] ??= bind("LLVMInitializeRISCVAsmPrinter", "void"))();
}

export function LLVMInitializeSparcAsmPrinter(): void {
  (bound[76] ??= bind("LLVMInitializeSparcAsmPrinter", "void"))();
}

export function LLVMInitializeSystemZAsmPrinter(): void {
  (bound[77] ??= bind("LLVMInitializeSystemZAsmPrinter", "void"))();
}

export function LLVMInitializeVEAsmPrinter(): void {
  (bound[78] ??= bind("LLVMInitializeVEAsmPrinter", "void"))();
}

export function LLVMInitializeWebAssemblyAsmPrinter(): void {
  (bound[79] ??= bind("LLVMInitializeWebAssemblyAsmPrinter", "void"))();
}

export function LLVMInitializeX86AsmPrinter(): void {
  (bound[80] ??= bind("LLVMInitializeX86AsmPrinter", "void"))();
}

export function LLVMInitializeXCoreAsmPrinter(): void {
  (bound[81] ??= bind("LLVMInitializeXCoreAsmPrinter", "void"))();
}

export function LLVMInitializeM68kAsmPrinter(): void {
  (bound[82] ??= bind("LLVMInitializeM68kAsmPrinter", "void"))();
}

export function LLVMInitializeXtensaAsmPrinter(): void {
  (bound[83] ??= bind("LLVMInitializeXtensaAsmPrinter", "void"))();
}

export function LLVMInitializeAArch64AsmParser(): void {
  (bound[84] ??= bind("LLVMInitializeAArch64AsmParser", "void"))();
}

export function LLVMInitializeAMDGPUAsmParser(): void {
  (bound[85] ??= bind("LLVMInitializeAMDGPUAsmParser", "void"))();
}

export function LLVMInitializeARMAsmParser(): void {
  (bound[86] ??= bind("LLVMInitializeARMAsmParser", "void"))();
}

export function LLVMInitializeAVRAsmParser(): void {
  (bound[87] ??= bind("LLVMInitializeAVRAsmParser", "void"))();
}

export function LLVMInitializeBPFAsmParser(): void {
  (bound[88] ??= bind("LLVMInitializeBPFAsmParser", "void"))();
}

export function LLVMInitializeHexagonAsmParser(): void {
  (bound[89] ??= bind("LLVMInitializeHexagonAsmParser", "void"))();
}

export function LLVMInitializeLanaiAsmParser(): void {
  (bound[90] ??= bind("LLVMInitializeLanaiAsmParser", "void"))();
}

export function LLVMInitializeLoongArchAsmParser(): void {
  (bound[91] ??= bind("LLVMInitializeLoongArchAsmParser", "void"))();
}

export function LLVMInitializeMipsAsmParser(): void {
  (bound[92] ??= bind("LLVMInitializeMipsAsmParser", "void"))();
}

export function LLVMInitializeMSP430AsmParser(): void {
  (bound[93] ??= bind("LLVMInitializeMSP430AsmParser", "void"))();
}

export function LLVMInitializePowerPCAsmParser(): void {
  (bound[94] ??= bind("LLVMInitializePowerPCAsmParser", "void"))();
}

export function LLVMInitializeRISCVAsmParser(): void {
  (bound[95] ??= bind("LLVMInitializeRISCVAsmParser", "void"))();
}

export function LLVMInitializeSparcAsmParser(): void {
  (bound[96] ??= bind("LLVMInitializeSparcAsmParser", "void"))();
}

export function LLVMInitializeSystemZAsmParser(): void {
  (bound[97] ??= bind("LLVMInitializeSystemZAsmParser", "void"))();
}

export function LLVMInitializeVEAsmParser(): void {
  (bound[98] ??= bind("LLVMInitializeVEAsmParser", "void"))();
}

export function LLVMInitializeWebAssemblyAsmParser(): void {
  (bound[99] ??= bind("LLVMInitializeWebAssemblyAsmParser", "void"))();
}

export function LLVMInitializeX86AsmParser(): void {
  (bound[100] ??= bind("LLVMInitializeX86AsmParser", "void"))();
}

export function LLVMInitializeM68kAsmParser(): void {
  (bound[101] ??= bind("LLVMInitializeM68kAsmParser", "void"))();
}

export function LLVMInitializeXtensaAsmParser(): void {
  (bound[102] ??= bind("LLVMInitializeXtensaAsmParser", "void"))();
}

export function LLVMInitializeAArch64Disassembler(): void {
  (bound[103] ??= bind("LLVMInitializeAArch64Disassembler", "void"))();
}

export function LLVMInitializeAMDGPUDisassembler(): void {
  (bound[104] ??= bind("LLVMInitializeAMDGPUDisassembler", "void"))();
}

export function LLVMInitializeARMDisassembler(): void {
  (bound[105] ??= bind("LLVMInitializeARMDisassembler", "void"))();
}

export function LLVMInitializeAVRDisassembler(): void {
  (bound[106] ??= bind("LLVMInitializeAVRDisassembler", "void"))();
}

export function LLVMInitializeBPFDisassembler(): void {
  (bound[107] ??= bind("LLVMInitializeBPFDisassembler", "void"))();
}

export function LLVMInitializeHexagonDisassembler(): void {
  (bound[108] ??= bind("LLVMInitializeHexagonDisassembler", "void"))();
}

export function LLVMInitializeLanaiDisassembler(): void {
  (bound[109] ??= bind("LLVMInitializeLanaiDisassembler", "void"))();
}

export function LLVMInitializeLoongArchDisassembler(): void {
  (bound[110] ??= bind("LLVMInitializeLoongArchDisassembler", "void"))();
}

export function LLVMInitializeMipsDisassembler(): void {
  (bound[111] ??= bind("LLVMInitializeMipsDisassembler", "void"))();
}

export function LLVMInitializeMSP430Disassembler(): void {
  (bound[112] ??= bind("LLVMInitializeMSP430Disassembler", "void"))();
}

export function LLVMInitializePowerPCDisassembler(): void {
  (bound[113] ??= bind("LLVMInitializePowerPCDisassembler", "void"))();
}

export function LLVMInitializeRISCVDisassembler(): void {
  (bound[114] ??= bind("LLVMInitializeRISCVDisassembler", "void"))();
}

export function LLVMInitializeSparcDisassembler(): void {
  (bound[115] ??= bind("LLVMInitializeSparcDisassembler", "void"))();
}

export function LLVMInitializeSystemZDisassembler(): void {
  (bound[116] ??= bind("LLVMInitializeSystemZDisassembler", "void"))();
}

export function LLVMInitializeVEDisassembler(): void {
  (bound[117] ??= bind("LLVMInitializeVEDisassembler", "void"))();
}

export function LLVMInitializeWebAssemblyDisassembler(): void {
  (bound[118] ??= bind("LLVMInitializeWebAssemblyDisassembler", "void"))();
}

export function LLVMInitializeX86Disassembler(): void {
  (bound[119] ??= bind("LLVMInitializeX86Disassembler", "void"))();
}

export function LLVMInitializeXCoreDisassembler(): void {
  (bound[120] ??= bind("LLVMInitializeXCoreDisassembler", "void"))();
}

export function LLVMInitializeM68kDisassembler(): void {
  (bound[121] ??= bind("LLVMInitializeM68kDisassembler", "void"))();
}

export function LLVMInitializeXtensaDisassembler(): void {
  (bound[122] ??= bind("LLVMInitializeXtensaDisassembler", "void"))();
}

export function LLVMGetModuleDataLayout(M: LLVMModuleRef): LLVMTargetDataRef {
  return (bound[123] ??= bind("LLVMGetModuleDataLayout", "address address"))(M);
}

export function LLVMSetModuleDataLayout(M: LLVMModuleRef, DL: LLVMTargetDataRef): void {
  (bound[124] ??= bind("LLVMSetModuleDataLayout", "void address address"))(M, DL);
}

export function LLVMCreateTargetData(StringRep: StringArgument): LLVMTargetDataRef {
  return (bound[125] ??= bind("LLVMCreateTargetData", "address string"))(StringRep);
}

export function LLVMDisposeTargetData(TD: LLVMTargetDataRef): void {
  (bound[126] ??= bind("LLVMDisposeTargetData", "void address"))(TD);
}

export function LLVMAddTargetLibraryInfo(TLI: LLVMTargetLibraryInfoRef, PM: LLVMPassManagerRef): void {
  (bound[127] ??= bind("LLVMAddTargetLibraryInfo", "void address address"))(TLI, PM);
}

export function LLVMCopyStringRepOfTargetData(TD: LLVMTargetDataRef): Address {
  return (bound[128] ??= bind("LLVMCopyStringRepOfTargetData", "address address"))(TD);
}

export function LLVMByteOrder(TD: LLVMTargetDataRef): LLVMByteOrdering {
  return (bound[129] ??= bind("LLVMByteOrder", "int32 address"))(TD);
}

export function LLVMPointerSize(TD: LLVMTargetDataRef): number {
  return (bound[130] ??= bind("LLVMPointerSize", "uint32 address"))(TD);
}

export function LLVMPointerSizeForAS(TD: LLVMTargetDataRef, AS: number): number {
  return (bound[131] ??= bind("LLVMPointerSizeForAS", "uint32 address uint32"))(TD, AS);
}

/** @deprecated */
export function LLVMIntPtrType(TD: LLVMTargetDataRef): LLVMTypeRef {
  return (bound[132] ??= bind("LLVMIntPtrType", "address address"))(TD);
}

/** @deprecated */
export function LLVMIntPtrTypeForAS(TD: LLVMTargetDataRef, AS: number): LLVMTypeRef {
  return (bound[133] ??= bind("LLVMIntPtrTypeForAS", "address address uint32"))(TD, AS);
}

export function LLVMIntPtrTypeInContext(C: LLVMContextRef, TD: LLVMTargetDataRef): LLVMTypeRef {
  return (bound[134] ??= bind("LLVMIntPtrTypeInContext", "address address address"))(C, TD);
}

export function LLVMIntPtrTypeForASInContext(C: LLVMContextRef, TD: LLVMTargetDataRef, AS: number): LLVMTypeRef {
  return (bound[135] ??= bind("LLVMIntPtrTypeForASInContext", "address address address uint32"))(C, TD, AS);
}

export function LLVMSizeOfTypeInBits(TD: LLVMTargetDataRef, Ty: LLVMTypeRef): bigint {
  return BigInt((bound[136] ??= bind("LLVMSizeOfTypeInBits", "uint64 address address"))(TD, Ty));
}

export function LLVMStoreSizeOfType(TD: LLVMTargetDataRef, Ty: LLVMTypeRef): bigint {
  return BigInt((bound[137] ??= bind("LLVMStoreSizeOfType", "uint64 address address"))(TD, Ty));
}

export function LLVMABISizeOfType(TD: LLVMTargetDataRef, Ty: LLVMTypeRef): bigint {
  return BigInt((bound[138] ??= bind("LLVMABISizeOfType", "uint64 address address"))(TD, Ty));
}

export function LLVMABIAlignmentOfType(TD: LLVMTargetDataRef, Ty: LLVMTypeRef): number {
  return (bound[139] ??= bind("LLVMABIAlignmentOfType", "uint32 address address"))(TD, Ty);
}

export function LLVMCallFrameAlignmentOfType(TD: LLVMTargetDataRef, Ty: LLVMTypeRef): number {
  return (bound[140] ??= bind("LLVMCallFrameAlignmentOfType", "uint32 address address"))(TD, Ty);
}

export function LLVMPreferredAlignmentOfType(TD: LLVMTargetDataRef, Ty: LLVMTypeRef): number {
  return (bound[141] ??= bind("LLVMPreferredAlignmentOfType", "uint32 address address"))(TD, Ty);
}

export function LLVMPreferredAlignmentOfGlobal(TD: LLVMTargetDataRef, GlobalVar: LLVMValueRef): number {
  return (bound[142] ??= bind("LLVMPreferredAlignmentOfGlobal", "uint32 address address"))(TD, GlobalVar);
}

export function LLVMElementAtOffset(TD: LLVMTargetDataRef, StructTy: LLVMTypeRef, Offset: number | bigint): number {
  return (bound[143] ??= bind("LLVMElementAtOffset", "uint32 address address uint64"))(TD, StructTy, Offset);
}

export function LLVMOffsetOfElement(TD: LLVMTargetDataRef, StructTy: LLVMTypeRef, Element: number): bigint {
  return BigInt((bound[144] ??= bind("LLVMOffsetOfElement", "uint64 address address uint32"))(TD, StructTy, Element));
}

export function LLVMInitializeSPIRVTargetInfo(): void {
  (bound[145] ??= bind("LLVMInitializeSPIRVTargetInfo", "void"))();
}

export function LLVMInitializeSPIRVTarget(): void {
  (bound[146] ??= bind("LLVMInitializeSPIRVTarget", "void"))();
}

export function LLVMInitializeSPIRVTargetMC(): void {
  (bound[147] ??= bind("LLVMInitializeSPIRVTargetMC", "void"))();
}

export function LLVMInitializeSPIRVAsmPrinter(): void {
  (bound[148] ??= bind("LLVMInitializeSPIRVAsmPrinter", "void"))();
}
