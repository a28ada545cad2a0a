// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import { byVersion } from "../library/load.js";

export const LLVMVerifierFailureAction = {
  LLVMAbortProcessAction: 0,
  LLVMPrintMessageAction: 1,
  LLVMReturnStatusAction: 2,
} as const;
export type LLVMVerifierFailureAction = number;

export const LLVMComdatSelectionKind = {
  LLVMAnyComdatSelectionKind: 0,
  LLVMExactMatchComdatSelectionKind: 1,
  LLVMLargestComdatSelectionKind: 2,
  LLVMNoDeduplicateComdatSelectionKind: 3,
  LLVMSameSizeComdatSelectionKind: 4,
} as const;
export type LLVMComdatSelectionKind = number;

export const LLVMOpcode = {
  LLVMRet: 1,
  LLVMBr: 2,
  LLVMSwitch: 3,
  LLVMIndirectBr: 4,
  LLVMInvoke: 5,
  LLVMUnreachable: 7,
  LLVMCallBr: 67,
  LLVMFNeg: 66,
  LLVMAdd: 8,
  LLVMFAdd: 9,
  LLVMSub: 10,
  LLVMFSub: 11,
  LLVMMul: 12,
  LLVMFMul: 13,
  LLVMUDiv: 14,
  LLVMSDiv: 15,
  LLVMFDiv: 16,
  LLVMURem: 17,
  LLVMSRem: 18,
  LLVMFRem: 19,
  LLVMShl: 20,
  LLVMLShr: 21,
  LLVMAShr: 22,
  LLVMAnd: 23,
  LLVMOr: 24,
  LLVMXor: 25,
  LLVMAlloca: 26,
  LLVMLoad: 27,
  LLVMStore: 28,
  LLVMGetElementPtr: 29,
  LLVMTrunc: 30,
  LLVMZExt: 31,
  LLVMSExt: 32,
  LLVMFPToUI: 33,
  LLVMFPToSI: 34,
  LLVMUIToFP: 35,
  LLVMSIToFP: 36,
  LLVMFPTrunc: 37,
  LLVMFPExt: 38,
  LLVMPtrToInt: 39,
  LLVMIntToPtr: 40,
  LLVMBitCast: 41,
  LLVMAddrSpaceCast: 60,
  LLVMICmp: 42,
  LLVMFCmp: 43,
  LLVMPHI: 44,
  LLVMCall: 45,
  LLVMSelect: 46,
  LLVMUserOp1: 47,
  LLVMUserOp2: 48,
  LLVMVAArg: 49,
  LLVMExtractElement: 50,
  LLVMInsertElement: 51,
  LLVMShuffleVector: 52,
  LLVMExtractValue: 53,
  LLVMInsertValue: 54,
  LLVMFreeze: 68,
  LLVMFence: 55,
  LLVMAtomicCmpXchg: 56,
  LLVMAtomicRMW: 57,
  LLVMResume: 58,
  LLVMLandingPad: 59,
  LLVMCleanupRet: 61,
  LLVMCatchRet: 62,
  LLVMCatchPad: 63,
  LLVMCleanupPad: 64,
  LLVMCatchSwitch: 65,
  LLVMPtrToAddr: 69,
  LLVMUncondBr: 70,
  LLVMCondBr: 71,
} as const;
export type LLVMOpcode = number;

export const LLVMTypeKind = {
  LLVMVoidTypeKind: 0,
  LLVMHalfTypeKind: 1,
  LLVMFloatTypeKind: 2,
  LLVMDoubleTypeKind: 3,
  LLVMX86_FP80TypeKind: 4,
  LLVMFP128TypeKind: 5,
  LLVMPPC_FP128TypeKind: 6,
  LLVMLabelTypeKind: 7,
  LLVMIntegerTypeKind: 8,
  LLVMFunctionTypeKind: 9,
  LLVMStructTypeKind: 10,
  LLVMArrayTypeKind: 11,
  LLVMPointerTypeKind: 12,
  LLVMVectorTypeKind: 13,
  LLVMMetadataTypeKind: 14,
  LLVMX86_MMXTypeKind: 15,
  LLVMTokenTypeKind: 16,
  LLVMScalableVectorTypeKind: 17,
  LLVMBFloatTypeKind: 18,
  LLVMX86_AMXTypeKind: 19,
  LLVMTargetExtTypeKind: 20,
  LLVMByteTypeKind: 21,
} as const;
export type LLVMTypeKind = number;

export const LLVMLinkage = {
  LLVMExternalLinkage: 0,
  LLVMAvailableExternallyLinkage: 1,
  LLVMLinkOnceAnyLinkage: 2,
  LLVMLinkOnceODRLinkage: 3,
  LLVMLinkOnceODRAutoHideLinkage: 4,
  LLVMWeakAnyLinkage: 5,
  LLVMWeakODRLinkage: 6,
  LLVMAppendingLinkage: 7,
  LLVMInternalLinkage: 8,
  LLVMPrivateLinkage: 9,
  LLVMDLLImportLinkage: 10,
  LLVMDLLExportLinkage: 11,
  LLVMExternalWeakLinkage: 12,
  LLVMGhostLinkage: 13,
  LLVMCommonLinkage: 14,
  LLVMLinkerPrivateLinkage: 15,
  LLVMLinkerPrivateWeakLinkage: 16,
} as const;
export type LLVMLinkage = number;

export const LLVMVisibility = {
  LLVMDefaultVisibility: 0,
  LLVMHiddenVisibility: 1,
  LLVMProtectedVisibility: 2,
} as const;
export type LLVMVisibility = number;

export const LLVMUnnamedAddr = {
  LLVMNoUnnamedAddr: 0,
  LLVMLocalUnnamedAddr: 1,
  LLVMGlobalUnnamedAddr: 2,
} as const;
export type LLVMUnnamedAddr = number;

export const LLVMDLLStorageClass = {
  LLVMDefaultStorageClass: 0,
  LLVMDLLImportStorageClass: 1,
  LLVMDLLExportStorageClass: 2,
} as const;
export type LLVMDLLStorageClass = number;

export const LLVMCallConv = {
  LLVMCCallConv: 0,
  LLVMFastCallConv: 8,
  LLVMColdCallConv: 9,
  LLVMGHCCallConv: 10,
  LLVMHiPECallConv: 11,
  LLVMAnyRegCallConv: 13,
  LLVMPreserveMostCallConv: 14,
  LLVMPreserveAllCallConv: 15,
  LLVMSwiftCallConv: 16,
  LLVMCXXFASTTLSCallConv: 17,
  LLVMX86StdcallCallConv: 64,
  LLVMX86FastcallCallConv: 65,
  LLVMARMAPCSCallConv: 66,
  LLVMARMAAPCSCallConv: 67,
  LLVMARMAAPCSVFPCallConv: 68,
  LLVMMSP430INTRCallConv: 69,
  LLVMX86ThisCallCallConv: 70,
  LLVMPTXKernelCallConv: 71,
  LLVMPTXDeviceCallConv: 72,
  LLVMSPIRFUNCCallConv: 75,
  LLVMSPIRKERNELCallConv: 76,
  LLVMIntelOCLBICallConv: 77,
  LLVMX8664SysVCallConv: 78,
  LLVMWin64CallConv: 79,
  LLVMX86VectorCallCallConv: 80,
  LLVMHHVMCallConv: 81,
  LLVMHHVMCCallConv: 82,
  LLVMX86INTRCallConv: 83,
  LLVMAVRINTRCallConv: 84,
  LLVMAVRSIGNALCallConv: 85,
  LLVMAVRBUILTINCallConv: 86,
  LLVMAMDGPUVSCallConv: 87,
  LLVMAMDGPUGSCallConv: 88,
  LLVMAMDGPUPSCallConv: 89,
  LLVMAMDGPUCSCallConv: 90,
  LLVMAMDGPUKERNELCallConv: 91,
  LLVMX86RegCallCallConv: 92,
  LLVMAMDGPUHSCallConv: 93,
  LLVMMSP430BUILTINCallConv: 94,
  LLVMAMDGPULSCallConv: 95,
  LLVMAMDGPUESCallConv: 96,
} as const;
export type LLVMCallConv = number;

export const LLVMValueKind = {
  LLVMArgumentValueKind: 0,
  LLVMBasicBlockValueKind: 1,
  LLVMMemoryUseValueKind: 2,
  LLVMMemoryDefValueKind: 3,
  LLVMMemoryPhiValueKind: 4,
  LLVMFunctionValueKind: 5,
  LLVMGlobalAliasValueKind: 6,
  LLVMGlobalIFuncValueKind: 7,
  LLVMGlobalVariableValueKind: 8,
  LLVMBlockAddressValueKind: 9,
  LLVMConstantExprValueKind: 10,
  LLVMConstantArrayValueKind: 11,
  LLVMConstantStructValueKind: 12,
  LLVMConstantVectorValueKind: 13,
  LLVMUndefValueValueKind: 14,
  LLVMConstantAggregateZeroValueKind: 15,
  LLVMConstantDataArrayValueKind: 16,
  LLVMConstantDataVectorValueKind: 17,
  LLVMConstantIntValueKind: 18,
  get LLVMConstantFPValueKind(): number {
    return byVersion(19, 19, 19, 19, 20);
  },
  get LLVMConstantPointerNullValueKind(): number {
    return byVersion(20, 20, 20, 20, 21);
  },
  get LLVMConstantTokenNoneValueKind(): number {
    return byVersion(21, 21, 21, 21, 22);
  },
  get LLVMMetadataAsValueValueKind(): number {
    return byVersion(22, 22, 22, 22, 23);
  },
  get LLVMInlineAsmValueKind(): number {
    return byVersion(23, 23, 23, 23, 24);
  },
  get LLVMInstructionValueKind(): number {
    return byVersion(24, 24, 24, 24, 25);
  },
  get LLVMPoisonValueValueKind(): number {
    return byVersion(25, 25, 25, 25, 26);
  },
  get LLVMConstantTargetNoneValueKind(): number {
    return byVersion(26, 26, 26, 26, 27);
  },
  get LLVMConstantPtrAuthValueKind(): number {
    return byVersion(27, 27, 27, 27, 28);
  },
  get LLVMConstantByteValueKind(): number {
    return byVersion(-1, -1, -1, -1, 19);
  },
} as const;
export type LLVMValueKind = number;

export const LLVMIntPredicate = {
  LLVMIntEQ: 32,
  LLVMIntNE: 33,
  LLVMIntUGT: 34,
  LLVMIntUGE: 35,
  LLVMIntULT: 36,
  LLVMIntULE: 37,
  LLVMIntSGT: 38,
  LLVMIntSGE: 39,
  LLVMIntSLT: 40,
  LLVMIntSLE: 41,
} as const;
export type LLVMIntPredicate = number;

export const LLVMRealPredicate = {
  LLVMRealPredicateFalse: 0,
  LLVMRealOEQ: 1,
  LLVMRealOGT: 2,
  LLVMRealOGE: 3,
  LLVMRealOLT: 4,
  LLVMRealOLE: 5,
  LLVMRealONE: 6,
  LLVMRealORD: 7,
  LLVMRealUNO: 8,
  LLVMRealUEQ: 9,
  LLVMRealUGT: 10,
  LLVMRealUGE: 11,
  LLVMRealULT: 12,
  LLVMRealULE: 13,
  LLVMRealUNE: 14,
  LLVMRealPredicateTrue: 15,
} as const;
export type LLVMRealPredicate = number;

export const LLVMLandingPadClauseTy = {
  LLVMLandingPadCatch: 0,
  LLVMLandingPadFilter: 1,
} as const;
export type LLVMLandingPadClauseTy = number;

export const LLVMThreadLocalMode = {
  LLVMNotThreadLocal: 0,
  LLVMGeneralDynamicTLSModel: 1,
  LLVMLocalDynamicTLSModel: 2,
  LLVMInitialExecTLSModel: 3,
  LLVMLocalExecTLSModel: 4,
} as const;
export type LLVMThreadLocalMode = number;

export const LLVMAtomicOrdering = {
  LLVMAtomicOrderingNotAtomic: 0,
  LLVMAtomicOrderingUnordered: 1,
  LLVMAtomicOrderingMonotonic: 2,
  LLVMAtomicOrderingAcquire: 4,
  LLVMAtomicOrderingRelease: 5,
  LLVMAtomicOrderingAcquireRelease: 6,
  LLVMAtomicOrderingSequentiallyConsistent: 7,
} as const;
export type LLVMAtomicOrdering = number;

export const LLVMAtomicRMWBinOp = {
  LLVMAtomicRMWBinOpXchg: 0,
  LLVMAtomicRMWBinOpAdd: 1,
  LLVMAtomicRMWBinOpSub: 2,
  LLVMAtomicRMWBinOpAnd: 3,
  LLVMAtomicRMWBinOpNand: 4,
  LLVMAtomicRMWBinOpOr: 5,
  LLVMAtomicRMWBinOpXor: 6,
  LLVMAtomicRMWBinOpMax: 7,
  LLVMAtomicRMWBinOpMin: 8,
  LLVMAtomicRMWBinOpUMax: 9,
  LLVMAtomicRMWBinOpUMin: 10,
  LLVMAtomicRMWBinOpFAdd: 11,
  LLVMAtomicRMWBinOpFSub: 12,
  LLVMAtomicRMWBinOpFMax: 13,
  LLVMAtomicRMWBinOpFMin: 14,
  LLVMAtomicRMWBinOpUIncWrap: 15,
  LLVMAtomicRMWBinOpUDecWrap: 16,
  LLVMAtomicRMWBinOpUSubCond: 17,
  LLVMAtomicRMWBinOpUSubSat: 18,
  LLVMAtomicRMWBinOpFMaximum: 19,
  LLVMAtomicRMWBinOpFMinimum: 20,
  LLVMAtomicRMWBinOpFMaximumNum: 21,
  LLVMAtomicRMWBinOpFMinimumNum: 22,
} as const;
export type LLVMAtomicRMWBinOp = number;

export const LLVMDiagnosticSeverity = {
  LLVMDSError: 0,
  LLVMDSWarning: 1,
  LLVMDSRemark: 2,
  LLVMDSNote: 3,
} as const;
export type LLVMDiagnosticSeverity = number;

export const LLVMInlineAsmDialect = {
  LLVMInlineAsmDialectATT: 0,
  LLVMInlineAsmDialectIntel: 1,
} as const;
export type LLVMInlineAsmDialect = number;

export const LLVMModuleFlagBehavior = {
  LLVMModuleFlagBehaviorError: 0,
  LLVMModuleFlagBehaviorWarning: 1,
  LLVMModuleFlagBehaviorRequire: 2,
  LLVMModuleFlagBehaviorOverride: 3,
  LLVMModuleFlagBehaviorAppend: 4,
  LLVMModuleFlagBehaviorAppendUnique: 5,
} as const;
export type LLVMModuleFlagBehavior = number;

export const LLVMAttributeIndex = {
  LLVMAttributeReturnIndex: 0,
  LLVMAttributeFunctionIndex: -1,
} as const;
export type LLVMAttributeIndex = number;
export const LLVMAttributeReturnIndex = 0;
export const LLVMAttributeFunctionIndex = -1;

export const LLVMTailCallKind = {
  LLVMTailCallKindNone: 0,
  LLVMTailCallKindTail: 1,
  LLVMTailCallKindMustTail: 2,
  LLVMTailCallKindNoTail: 3,
} as const;
export type LLVMTailCallKind = number;

export const LLVMFastMathFlags = {
  LLVMFastMathAllowReassoc: 1,
  LLVMFastMathNoNaNs: 2,
  LLVMFastMathNoInfs: 4,
  LLVMFastMathNoSignedZeros: 8,
  LLVMFastMathAllowReciprocal: 16,
  LLVMFastMathAllowContract: 32,
  LLVMFastMathApproxFunc: 64,
  LLVMFastMathNone: 0,
  LLVMFastMathAll: 127,
} as const;
export type LLVMFastMathFlags = number;
export const LLVMFastMathAllowReassoc = 1;
export const LLVMFastMathNoNaNs = 2;
export const LLVMFastMathNoInfs = 4;
export const LLVMFastMathNoSignedZeros = 8;
export const LLVMFastMathAllowReciprocal = 16;
export const LLVMFastMathAllowContract = 32;
export const LLVMFastMathApproxFunc = 64;
export const LLVMFastMathNone = 0;
export const LLVMFastMathAll = 127;

export const LLVMGEPNoWrapFlags = {
  LLVMGEPFlagInBounds: 1,
  LLVMGEPFlagNUSW: 2,
  LLVMGEPFlagNUW: 4,
} as const;
export type LLVMGEPNoWrapFlags = number;
export const LLVMGEPFlagInBounds = 1;
export const LLVMGEPFlagNUSW = 2;
export const LLVMGEPFlagNUW = 4;

export const LLVMDIFlags = {
  LLVMDIFlagZero: 0,
  LLVMDIFlagPrivate: 1,
  LLVMDIFlagProtected: 2,
  LLVMDIFlagPublic: 3,
  LLVMDIFlagFwdDecl: 4,
  LLVMDIFlagAppleBlock: 8,
  LLVMDIFlagReservedBit4: 16,
  LLVMDIFlagVirtual: 32,
  LLVMDIFlagArtificial: 64,
  LLVMDIFlagExplicit: 128,
  LLVMDIFlagPrototyped: 256,
  LLVMDIFlagObjcClassComplete: 512,
  LLVMDIFlagObjectPointer: 1024,
  LLVMDIFlagVector: 2048,
  LLVMDIFlagStaticMember: 4096,
  LLVMDIFlagLValueReference: 8192,
  LLVMDIFlagRValueReference: 16384,
  LLVMDIFlagReserved: 32768,
  LLVMDIFlagSingleInheritance: 65536,
  LLVMDIFlagMultipleInheritance: 131072,
  LLVMDIFlagVirtualInheritance: 196608,
  LLVMDIFlagIntroducedVirtual: 262144,
  LLVMDIFlagBitField: 524288,
  LLVMDIFlagNoReturn: 1048576,
  LLVMDIFlagTypePassByValue: 4194304,
  LLVMDIFlagTypePassByReference: 8388608,
  LLVMDIFlagEnumClass: 16777216,
  LLVMDIFlagFixedEnum: 16777216,
  LLVMDIFlagThunk: 33554432,
  LLVMDIFlagNonTrivial: 67108864,
  LLVMDIFlagBigEndian: 134217728,
  LLVMDIFlagLittleEndian: 268435456,
  LLVMDIFlagIndirectVirtualBase: 36,
  LLVMDIFlagAccessibility: 3,
  LLVMDIFlagPtrToMemberRep: 196608,
} as const;
export type LLVMDIFlags = number;

export const LLVMDWARFSourceLanguage = {
  LLVMDWARFSourceLanguageC89: 0,
  LLVMDWARFSourceLanguageC: 1,
  LLVMDWARFSourceLanguageAda83: 2,
  LLVMDWARFSourceLanguageC_plus_plus: 3,
  LLVMDWARFSourceLanguageCobol74: 4,
  LLVMDWARFSourceLanguageCobol85: 5,
  LLVMDWARFSourceLanguageFortran77: 6,
  LLVMDWARFSourceLanguageFortran90: 7,
  LLVMDWARFSourceLanguagePascal83: 8,
  LLVMDWARFSourceLanguageModula2: 9,
  LLVMDWARFSourceLanguageJava: 10,
  LLVMDWARFSourceLanguageC99: 11,
  LLVMDWARFSourceLanguageAda95: 12,
  LLVMDWARFSourceLanguageFortran95: 13,
  LLVMDWARFSourceLanguagePLI: 14,
  LLVMDWARFSourceLanguageObjC: 15,
  LLVMDWARFSourceLanguageObjC_plus_plus: 16,
  LLVMDWARFSourceLanguageUPC: 17,
  LLVMDWARFSourceLanguageD: 18,
  LLVMDWARFSourceLanguagePython: 19,
  LLVMDWARFSourceLanguageOpenCL: 20,
  LLVMDWARFSourceLanguageGo: 21,
  LLVMDWARFSourceLanguageModula3: 22,
  LLVMDWARFSourceLanguageHaskell: 23,
  LLVMDWARFSourceLanguageC_plus_plus_03: 24,
  LLVMDWARFSourceLanguageC_plus_plus_11: 25,
  LLVMDWARFSourceLanguageOCaml: 26,
  LLVMDWARFSourceLanguageRust: 27,
  LLVMDWARFSourceLanguageC11: 28,
  LLVMDWARFSourceLanguageSwift: 29,
  LLVMDWARFSourceLanguageJulia: 30,
  LLVMDWARFSourceLanguageDylan: 31,
  LLVMDWARFSourceLanguageC_plus_plus_14: 32,
  LLVMDWARFSourceLanguageFortran03: 33,
  LLVMDWARFSourceLanguageFortran08: 34,
  LLVMDWARFSourceLanguageRenderScript: 35,
  LLVMDWARFSourceLanguageBLISS: 36,
  LLVMDWARFSourceLanguageKotlin: 37,
  LLVMDWARFSourceLanguageZig: 38,
  LLVMDWARFSourceLanguageCrystal: 39,
  LLVMDWARFSourceLanguageC_plus_plus_17: 40,
  LLVMDWARFSourceLanguageC_plus_plus_20: 41,
  LLVMDWARFSourceLanguageC17: 42,
  LLVMDWARFSourceLanguageFortran18: 43,
  LLVMDWARFSourceLanguageAda2005: 44,
  LLVMDWARFSourceLanguageAda2012: 45,
  LLVMDWARFSourceLanguageHIP: 46,
  LLVMDWARFSourceLanguageAssembly: 47,
  LLVMDWARFSourceLanguageC_sharp: 48,
  LLVMDWARFSourceLanguageMojo: 49,
  LLVMDWARFSourceLanguageGLSL: 50,
  LLVMDWARFSourceLanguageGLSL_ES: 51,
  LLVMDWARFSourceLanguageHLSL: 52,
  LLVMDWARFSourceLanguageOpenCL_CPP: 53,
  LLVMDWARFSourceLanguageCPP_for_OpenCL: 54,
  LLVMDWARFSourceLanguageSYCL: 55,
  LLVMDWARFSourceLanguageRuby: 56,
  LLVMDWARFSourceLanguageMove: 57,
  LLVMDWARFSourceLanguageHylo: 58,
  get LLVMDWARFSourceLanguageMips_Assembler(): number {
    return byVersion(59, 60, 60, 60, 60);
  },
  get LLVMDWARFSourceLanguageGOOGLE_RenderScript(): number {
    return byVersion(60, 61, 61, 61, 61);
  },
  get LLVMDWARFSourceLanguageBORLAND_Delphi(): number {
    return byVersion(61, 62, 62, 62, 62);
  },
  get LLVMDWARFSourceLanguageMetal(): number {
    return byVersion(-1, 59, 59, 59, 59);
  },
} as const;
export type LLVMDWARFSourceLanguage = number;

export const LLVMDWARFEmissionKind = {
  LLVMDWARFEmissionNone: 0,
  LLVMDWARFEmissionFull: 1,
  LLVMDWARFEmissionLineTablesOnly: 2,
} as const;
export type LLVMDWARFEmissionKind = number;

export const LLVMMetadataKind = {
  LLVMMDStringMetadataKind: 0,
  LLVMConstantAsMetadataMetadataKind: 1,
  LLVMLocalAsMetadataMetadataKind: 2,
  LLVMDistinctMDOperandPlaceholderMetadataKind: 3,
  LLVMMDTupleMetadataKind: 4,
  LLVMDILocationMetadataKind: 5,
  LLVMDIExpressionMetadataKind: 6,
  LLVMDIGlobalVariableExpressionMetadataKind: 7,
  LLVMGenericDINodeMetadataKind: 8,
  LLVMDISubrangeMetadataKind: 9,
  LLVMDIEnumeratorMetadataKind: 10,
  LLVMDIBasicTypeMetadataKind: 11,
  LLVMDIDerivedTypeMetadataKind: 12,
  LLVMDICompositeTypeMetadataKind: 13,
  LLVMDISubroutineTypeMetadataKind: 14,
  LLVMDIFileMetadataKind: 15,
  LLVMDICompileUnitMetadataKind: 16,
  LLVMDISubprogramMetadataKind: 17,
  LLVMDILexicalBlockMetadataKind: 18,
  LLVMDILexicalBlockFileMetadataKind: 19,
  LLVMDINamespaceMetadataKind: 20,
  LLVMDIModuleMetadataKind: 21,
  LLVMDITemplateTypeParameterMetadataKind: 22,
  LLVMDITemplateValueParameterMetadataKind: 23,
  LLVMDIGlobalVariableMetadataKind: 24,
  LLVMDILocalVariableMetadataKind: 25,
  LLVMDILabelMetadataKind: 26,
  LLVMDIObjCPropertyMetadataKind: 27,
  LLVMDIImportedEntityMetadataKind: 28,
  LLVMDIMacroMetadataKind: 29,
  LLVMDIMacroFileMetadataKind: 30,
  LLVMDICommonBlockMetadataKind: 31,
  LLVMDIStringTypeMetadataKind: 32,
  LLVMDIGenericSubrangeMetadataKind: 33,
  LLVMDIArgListMetadataKind: 34,
  LLVMDIAssignIDMetadataKind: 35,
  LLVMDISubrangeTypeMetadataKind: 36,
  LLVMDIFixedPointTypeMetadataKind: 37,
} as const;
export type LLVMMetadataKind = number;
export const LLVMMDStringMetadataKind = 0;
export const LLVMConstantAsMetadataMetadataKind = 1;
export const LLVMLocalAsMetadataMetadataKind = 2;
export const LLVMDistinctMDOperandPlaceholderMetadataKind = 3;
export const LLVMMDTupleMetadataKind = 4;
export const LLVMDILocationMetadataKind = 5;
export const LLVMDIExpressionMetadataKind = 6;
export const LLVMDIGlobalVariableExpressionMetadataKind = 7;
export const LLVMGenericDINodeMetadataKind = 8;
export const LLVMDISubrangeMetadataKind = 9;
export const LLVMDIEnumeratorMetadataKind = 10;
export const LLVMDIBasicTypeMetadataKind = 11;
export const LLVMDIDerivedTypeMetadataKind = 12;
export const LLVMDICompositeTypeMetadataKind = 13;
export const LLVMDISubroutineTypeMetadataKind = 14;
export const LLVMDIFileMetadataKind = 15;
export const LLVMDICompileUnitMetadataKind = 16;
export const LLVMDISubprogramMetadataKind = 17;
export const LLVMDILexicalBlockMetadataKind = 18;
export const LLVMDILexicalBlockFileMetadataKind = 19;
export const LLVMDINamespaceMetadataKind = 20;
export const LLVMDIModuleMetadataKind = 21;
export const LLVMDITemplateTypeParameterMetadataKind = 22;
export const LLVMDITemplateValueParameterMetadataKind = 23;
export const LLVMDIGlobalVariableMetadataKind = 24;
export const LLVMDILocalVariableMetadataKind = 25;
export const LLVMDILabelMetadataKind = 26;
export const LLVMDIObjCPropertyMetadataKind = 27;
export const LLVMDIImportedEntityMetadataKind = 28;
export const LLVMDIMacroMetadataKind = 29;
export const LLVMDIMacroFileMetadataKind = 30;
export const LLVMDICommonBlockMetadataKind = 31;
export const LLVMDIStringTypeMetadataKind = 32;
export const LLVMDIGenericSubrangeMetadataKind = 33;
export const LLVMDIArgListMetadataKind = 34;
export const LLVMDIAssignIDMetadataKind = 35;
export const LLVMDISubrangeTypeMetadataKind = 36;
export const LLVMDIFixedPointTypeMetadataKind = 37;

export const LLVMDWARFMacinfoRecordType = {
  LLVMDWARFMacinfoRecordTypeDefine: 1,
  LLVMDWARFMacinfoRecordTypeMacro: 2,
  LLVMDWARFMacinfoRecordTypeStartFile: 3,
  LLVMDWARFMacinfoRecordTypeEndFile: 4,
  LLVMDWARFMacinfoRecordTypeVendorExt: 255,
} as const;
export type LLVMDWARFMacinfoRecordType = number;

export const LLVMByteOrdering = {
  LLVMBigEndian: 0,
  LLVMLittleEndian: 1,
} as const;
export type LLVMByteOrdering = number;

export const LLVMCodeGenOptLevel = {
  LLVMCodeGenLevelNone: 0,
  LLVMCodeGenLevelLess: 1,
  LLVMCodeGenLevelDefault: 2,
  LLVMCodeGenLevelAggressive: 3,
} as const;
export type LLVMCodeGenOptLevel = number;

export const LLVMRelocMode = {
  LLVMRelocDefault: 0,
  LLVMRelocStatic: 1,
  LLVMRelocPIC: 2,
  LLVMRelocDynamicNoPic: 3,
  LLVMRelocROPI: 4,
  LLVMRelocRWPI: 5,
  LLVMRelocROPI_RWPI: 6,
} as const;
export type LLVMRelocMode = number;

export const LLVMCodeModel = {
  LLVMCodeModelDefault: 0,
  LLVMCodeModelJITDefault: 1,
  LLVMCodeModelTiny: 2,
  LLVMCodeModelSmall: 3,
  LLVMCodeModelKernel: 4,
  LLVMCodeModelMedium: 5,
  LLVMCodeModelLarge: 6,
} as const;
export type LLVMCodeModel = number;

export const LLVMCodeGenFileType = {
  LLVMAssemblyFile: 0,
  LLVMObjectFile: 1,
} as const;
export type LLVMCodeGenFileType = number;

export const LLVMGlobalISelAbortMode = {
  LLVMGlobalISelAbortEnable: 0,
  LLVMGlobalISelAbortDisable: 1,
  LLVMGlobalISelAbortDisableWithDiag: 2,
} as const;
export type LLVMGlobalISelAbortMode = number;

export const LLVMJITSymbolGenericFlags = {
  LLVMJITSymbolGenericFlagsNone: 0,
  LLVMJITSymbolGenericFlagsExported: 1,
  LLVMJITSymbolGenericFlagsWeak: 2,
  LLVMJITSymbolGenericFlagsCallable: 4,
  LLVMJITSymbolGenericFlagsMaterializationSideEffectsOnly: 8,
} as const;
export type LLVMJITSymbolGenericFlags = number;

export const LLVMOrcLookupKind = {
  LLVMOrcLookupKindStatic: 0,
  LLVMOrcLookupKindDLSym: 1,
} as const;
export type LLVMOrcLookupKind = number;

export const LLVMOrcJITDylibLookupFlags = {
  LLVMOrcJITDylibLookupFlagsMatchExportedSymbolsOnly: 0,
  LLVMOrcJITDylibLookupFlagsMatchAllSymbols: 1,
} as const;
export type LLVMOrcJITDylibLookupFlags = number;

export const LLVMOrcSymbolLookupFlags = {
  LLVMOrcSymbolLookupFlagsRequiredSymbol: 0,
  LLVMOrcSymbolLookupFlagsWeaklyReferencedSymbol: 1,
} as const;
export type LLVMOrcSymbolLookupFlags = number;

export const LLVMLinkerMode = {
  LLVMLinkerDestroySource: 0,
  LLVMLinkerPreserveSource_Removed: 1,
} as const;
export type LLVMLinkerMode = number;

export const LLVMBinaryType = {
  LLVMBinaryTypeArchive: 0,
  LLVMBinaryTypeMachOUniversalBinary: 1,
  LLVMBinaryTypeCOFFImportFile: 2,
  LLVMBinaryTypeIR: 3,
  LLVMBinaryTypeWinRes: 4,
  LLVMBinaryTypeCOFF: 5,
  LLVMBinaryTypeELF32L: 6,
  LLVMBinaryTypeELF32B: 7,
  LLVMBinaryTypeELF64L: 8,
  LLVMBinaryTypeELF64B: 9,
  LLVMBinaryTypeMachO32L: 10,
  LLVMBinaryTypeMachO32B: 11,
  LLVMBinaryTypeMachO64L: 12,
  LLVMBinaryTypeMachO64B: 13,
  LLVMBinaryTypeWasm: 14,
  LLVMBinaryTypeOffload: 15,
  LLVMBinaryTypeDXcontainer: 16,
} as const;
export type LLVMBinaryType = number;

export const LLVMRemarkType = {
  LLVMRemarkTypeUnknown: 0,
  LLVMRemarkTypePassed: 1,
  LLVMRemarkTypeMissed: 2,
  LLVMRemarkTypeAnalysis: 3,
  LLVMRemarkTypeAnalysisFPCommute: 4,
  LLVMRemarkTypeAnalysisAliasing: 5,
  LLVMRemarkTypeFailure: 6,
} as const;
export type LLVMRemarkType = number;

export const LLVMDbgRecordKind = {
  LLVMDbgRecordLabel: 0,
  LLVMDbgRecordDeclare: 1,
  LLVMDbgRecordValue: 2,
  LLVMDbgRecordAssign: 3,
} as const;
export type LLVMDbgRecordKind = number;

export const LLVMChecksumKind = {
  CSK_MD5: 0,
  CSK_SHA1: 1,
  CSK_SHA256: 2,
} as const;
export type LLVMChecksumKind = number;

export const LLVMDenormalModeKind = {
  LLVMDenormalModeKindIEEE: 0,
  LLVMDenormalModeKindPreserveSign: 1,
  LLVMDenormalModeKindPositiveZero: 2,
  LLVMDenormalModeKindDynamic: 3,
} as const;
export type LLVMDenormalModeKind = number;

export const LLVMDisassembler_Option_AsmPrinterVariant = 4;

export const LLVMDisassembler_Option_PrintImmHex = 2;

export const LLVMDisassembler_Option_PrintLatency = 16;

export const LLVMDisassembler_Option_SetInstrComments = 8;

export const LLVMDisassembler_Option_UseMarkup = 1;

export const LLVMDisassembler_ReferenceType_DeMangled_Name = 9;

export const LLVMDisassembler_ReferenceType_InOut_None = 0;

export const LLVMDisassembler_ReferenceType_In_ARM64_ADDXri = 4294967298;

export const LLVMDisassembler_ReferenceType_In_ARM64_ADR = 4294967301;

export const LLVMDisassembler_ReferenceType_In_ARM64_ADRP = 4294967297;

export const LLVMDisassembler_ReferenceType_In_ARM64_LDRXl = 4294967300;

export const LLVMDisassembler_ReferenceType_In_ARM64_LDRXui = 4294967299;

export const LLVMDisassembler_ReferenceType_In_Branch = 1;

export const LLVMDisassembler_ReferenceType_In_PCrel_Load = 2;

export const LLVMDisassembler_ReferenceType_Out_LitPool_CstrAddr = 3;

export const LLVMDisassembler_ReferenceType_Out_LitPool_SymAddr = 2;

export const LLVMDisassembler_ReferenceType_Out_Objc_CFString_Ref = 4;

export const LLVMDisassembler_ReferenceType_Out_Objc_Class_Ref = 8;

export const LLVMDisassembler_ReferenceType_Out_Objc_Message = 5;

export const LLVMDisassembler_ReferenceType_Out_Objc_Message_Ref = 6;

export const LLVMDisassembler_ReferenceType_Out_Objc_Selector_Ref = 7;

export const LLVMDisassembler_ReferenceType_Out_SymbolStub = 1;

export const LLVMDisassembler_VariantKind_ARM64_GOTPAGE = 3;

export const LLVMDisassembler_VariantKind_ARM64_GOTPAGEOFF = 4;

export const LLVMDisassembler_VariantKind_ARM64_PAGE = 1;

export const LLVMDisassembler_VariantKind_ARM64_PAGEOFF = 2;

export const LLVMDisassembler_VariantKind_ARM64_TLVOFF = 6;

export const LLVMDisassembler_VariantKind_ARM64_TLVP = 5;

export const LLVMDisassembler_VariantKind_ARM_HI16 = 1;

export const LLVMDisassembler_VariantKind_ARM_LO16 = 2;

export const LLVMDisassembler_VariantKind_None = 0;

export const LLVMDisassembler_Option_Color = 32;
