// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { StringArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type {
  LLVMModuleRef,
  LLVMValueRef,
  LLVMErrorRef,
  LLVMTargetMachineRef,
  LLVMPassBuilderOptionsRef,
} from "./types.js";

const bound = slots(17);

export function LLVMRunPasses(
  M: LLVMModuleRef,
  Passes: StringArgument,
  TM: LLVMTargetMachineRef,
  Options: LLVMPassBuilderOptionsRef,
): LLVMErrorRef {
  return (bound[0] ??= bind("LLVMRunPasses", "address address string address address"))(M, Passes, TM, Options);
}

export function LLVMCreatePassBuilderOptions(): LLVMPassBuilderOptionsRef {
  return (bound[1] ??= bind("LLVMCreatePassBuilderOptions", "address"))();
}

export function LLVMPassBuilderOptionsSetVerifyEach(Options: LLVMPassBuilderOptionsRef, VerifyEach: boolean): void {
  (bound[2] ??= bind("LLVMPassBuilderOptionsSetVerifyEach", "void address int32"))(Options, VerifyEach ? 1 : 0);
}

export function LLVMPassBuilderOptionsSetDebugLogging(Options: LLVMPassBuilderOptionsRef, DebugLogging: boolean): void {
  (bound[3] ??= bind("LLVMPassBuilderOptionsSetDebugLogging", "void address int32"))(Options, DebugLogging ? 1 : 0);
}

export function LLVMPassBuilderOptionsSetLoopInterleaving(
  Options: LLVMPassBuilderOptionsRef,
  LoopInterleaving: boolean,
): void {
  (bound[4] ??= bind("LLVMPassBuilderOptionsSetLoopInterleaving", "void address int32"))(
    Options,
    LoopInterleaving ? 1 : 0,
  );
}

export function LLVMPassBuilderOptionsSetLoopVectorization(
  Options: LLVMPassBuilderOptionsRef,
  LoopVectorization: boolean,
): void {
  (bound[5] ??= bind("LLVMPassBuilderOptionsSetLoopVectorization", "void address int32"))(
    Options,
    LoopVectorization ? 1 : 0,
  );
}

export function LLVMPassBuilderOptionsSetSLPVectorization(
  Options: LLVMPassBuilderOptionsRef,
  SLPVectorization: boolean,
): void {
  (bound[6] ??= bind("LLVMPassBuilderOptionsSetSLPVectorization", "void address int32"))(
    Options,
    SLPVectorization ? 1 : 0,
  );
}

export function LLVMPassBuilderOptionsSetLoopUnrolling(
  Options: LLVMPassBuilderOptionsRef,
  LoopUnrolling: boolean,
): void {
  (bound[7] ??= bind("LLVMPassBuilderOptionsSetLoopUnrolling", "void address int32"))(Options, LoopUnrolling ? 1 : 0);
}

export function LLVMPassBuilderOptionsSetForgetAllSCEVInLoopUnroll(
  Options: LLVMPassBuilderOptionsRef,
  ForgetAllSCEVInLoopUnroll: boolean,
): void {
  (bound[8] ??= bind("LLVMPassBuilderOptionsSetForgetAllSCEVInLoopUnroll", "void address int32"))(
    Options,
    ForgetAllSCEVInLoopUnroll ? 1 : 0,
  );
}

export function LLVMPassBuilderOptionsSetLicmMssaOptCap(
  Options: LLVMPassBuilderOptionsRef,
  LicmMssaOptCap: number,
): void {
  (bound[9] ??= bind("LLVMPassBuilderOptionsSetLicmMssaOptCap", "void address uint32"))(Options, LicmMssaOptCap);
}

export function LLVMPassBuilderOptionsSetLicmMssaNoAccForPromotionCap(
  Options: LLVMPassBuilderOptionsRef,
  LicmMssaNoAccForPromotionCap: number,
): void {
  (bound[10] ??= bind("LLVMPassBuilderOptionsSetLicmMssaNoAccForPromotionCap", "void address uint32"))(
    Options,
    LicmMssaNoAccForPromotionCap,
  );
}

export function LLVMPassBuilderOptionsSetCallGraphProfile(
  Options: LLVMPassBuilderOptionsRef,
  CallGraphProfile: boolean,
): void {
  (bound[11] ??= bind("LLVMPassBuilderOptionsSetCallGraphProfile", "void address int32"))(
    Options,
    CallGraphProfile ? 1 : 0,
  );
}

export function LLVMPassBuilderOptionsSetMergeFunctions(
  Options: LLVMPassBuilderOptionsRef,
  MergeFunctions: boolean,
): void {
  (bound[12] ??= bind("LLVMPassBuilderOptionsSetMergeFunctions", "void address int32"))(
    Options,
    MergeFunctions ? 1 : 0,
  );
}

export function LLVMPassBuilderOptionsSetInlinerThreshold(Options: LLVMPassBuilderOptionsRef, Threshold: number): void {
  (bound[13] ??= bind("LLVMPassBuilderOptionsSetInlinerThreshold", "void address int32"))(Options, Threshold);
}

export function LLVMDisposePassBuilderOptions(Options: LLVMPassBuilderOptionsRef): void {
  (bound[14] ??= bind("LLVMDisposePassBuilderOptions", "void address"))(Options);
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMRunPassesOnFunction(
  F: LLVMValueRef,
  Passes: StringArgument,
  TM: LLVMTargetMachineRef,
  Options: LLVMPassBuilderOptionsRef,
): LLVMErrorRef {
  return (bound[15] ??= bind("LLVMRunPassesOnFunction", "address address string address address", [20, 21, 22, 23]))(
    F,
    Passes,
    TM,
    Options,
  );
}

/** Only in LLVM 20, 21, 22, 23. */
export function LLVMPassBuilderOptionsSetAAPipeline(
  Options: LLVMPassBuilderOptionsRef,
  AAPipeline: StringArgument,
): void {
  (bound[16] ??= bind("LLVMPassBuilderOptionsSetAAPipeline", "void address string", [20, 21, 22, 23]))(
    Options,
    AAPipeline,
  );
}
