// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { StringArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type {
  LLVMModuleRef,
  LLVMValueRef,
  LLVMErrorRef,
  LLVMTargetMachineRef,
  LLVMPassBuilderOptionsRef,
} from "./types.js";

let _LLVMRunPasses: Bound;
export function LLVMRunPasses(
  M: LLVMModuleRef,
  Passes: StringArgument,
  TM: LLVMTargetMachineRef,
  Options: LLVMPassBuilderOptionsRef,
): LLVMErrorRef {
  return (_LLVMRunPasses ??= bind("LLVMRunPasses", "address address string address address"))(M, Passes, TM, Options);
}

let _LLVMCreatePassBuilderOptions: Bound;
export function LLVMCreatePassBuilderOptions(): LLVMPassBuilderOptionsRef {
  return (_LLVMCreatePassBuilderOptions ??= bind("LLVMCreatePassBuilderOptions", "address"))();
}

let _LLVMPassBuilderOptionsSetVerifyEach: Bound;
export function LLVMPassBuilderOptionsSetVerifyEach(Options: LLVMPassBuilderOptionsRef, VerifyEach: boolean): void {
  (_LLVMPassBuilderOptionsSetVerifyEach ??= bind("LLVMPassBuilderOptionsSetVerifyEach", "void address int32"))(
    Options,
    VerifyEach ? 1 : 0,
  );
}

let _LLVMPassBuilderOptionsSetDebugLogging: Bound;
export function LLVMPassBuilderOptionsSetDebugLogging(Options: LLVMPassBuilderOptionsRef, DebugLogging: boolean): void {
  (_LLVMPassBuilderOptionsSetDebugLogging ??= bind("LLVMPassBuilderOptionsSetDebugLogging", "void address int32"))(
    Options,
    DebugLogging ? 1 : 0,
  );
}

let _LLVMPassBuilderOptionsSetLoopInterleaving: Bound;
export function LLVMPassBuilderOptionsSetLoopInterleaving(
  Options: LLVMPassBuilderOptionsRef,
  LoopInterleaving: boolean,
): void {
  (_LLVMPassBuilderOptionsSetLoopInterleaving ??= bind(
    "LLVMPassBuilderOptionsSetLoopInterleaving",
    "void address int32",
  ))(Options, LoopInterleaving ? 1 : 0);
}

let _LLVMPassBuilderOptionsSetLoopVectorization: Bound;
export function LLVMPassBuilderOptionsSetLoopVectorization(
  Options: LLVMPassBuilderOptionsRef,
  LoopVectorization: boolean,
): void {
  (_LLVMPassBuilderOptionsSetLoopVectorization ??= bind(
    "LLVMPassBuilderOptionsSetLoopVectorization",
    "void address int32",
  ))(Options, LoopVectorization ? 1 : 0);
}

let _LLVMPassBuilderOptionsSetSLPVectorization: Bound;
export function LLVMPassBuilderOptionsSetSLPVectorization(
  Options: LLVMPassBuilderOptionsRef,
  SLPVectorization: boolean,
): void {
  (_LLVMPassBuilderOptionsSetSLPVectorization ??= bind(
    "LLVMPassBuilderOptionsSetSLPVectorization",
    "void address int32",
  ))(Options, SLPVectorization ? 1 : 0);
}

let _LLVMPassBuilderOptionsSetLoopUnrolling: Bound;
export function LLVMPassBuilderOptionsSetLoopUnrolling(
  Options: LLVMPassBuilderOptionsRef,
  LoopUnrolling: boolean,
): void {
  (_LLVMPassBuilderOptionsSetLoopUnrolling ??= bind("LLVMPassBuilderOptionsSetLoopUnrolling", "void address int32"))(
    Options,
    LoopUnrolling ? 1 : 0,
  );
}

let _LLVMPassBuilderOptionsSetForgetAllSCEVInLoopUnroll: Bound;
export function LLVMPassBuilderOptionsSetForgetAllSCEVInLoopUnroll(
  Options: LLVMPassBuilderOptionsRef,
  ForgetAllSCEVInLoopUnroll: boolean,
): void {
  (_LLVMPassBuilderOptionsSetForgetAllSCEVInLoopUnroll ??= bind(
    "LLVMPassBuilderOptionsSetForgetAllSCEVInLoopUnroll",
    "void address int32",
  ))(Options, ForgetAllSCEVInLoopUnroll ? 1 : 0);
}

let _LLVMPassBuilderOptionsSetLicmMssaOptCap: Bound;
export function LLVMPassBuilderOptionsSetLicmMssaOptCap(
  Options: LLVMPassBuilderOptionsRef,
  LicmMssaOptCap: number,
): void {
  (_LLVMPassBuilderOptionsSetLicmMssaOptCap ??= bind("LLVMPassBuilderOptionsSetLicmMssaOptCap", "void address uint32"))(
    Options,
    LicmMssaOptCap,
  );
}

let _LLVMPassBuilderOptionsSetLicmMssaNoAccForPromotionCap: Bound;
export function LLVMPassBuilderOptionsSetLicmMssaNoAccForPromotionCap(
  Options: LLVMPassBuilderOptionsRef,
  LicmMssaNoAccForPromotionCap: number,
): void {
  (_LLVMPassBuilderOptionsSetLicmMssaNoAccForPromotionCap ??= bind(
    "LLVMPassBuilderOptionsSetLicmMssaNoAccForPromotionCap",
    "void address uint32",
  ))(Options, LicmMssaNoAccForPromotionCap);
}

let _LLVMPassBuilderOptionsSetCallGraphProfile: Bound;
export function LLVMPassBuilderOptionsSetCallGraphProfile(
  Options: LLVMPassBuilderOptionsRef,
  CallGraphProfile: boolean,
): void {
  (_LLVMPassBuilderOptionsSetCallGraphProfile ??= bind(
    "LLVMPassBuilderOptionsSetCallGraphProfile",
    "void address int32",
  ))(Options, CallGraphProfile ? 1 : 0);
}

let _LLVMPassBuilderOptionsSetMergeFunctions: Bound;
export function LLVMPassBuilderOptionsSetMergeFunctions(
  Options: LLVMPassBuilderOptionsRef,
  MergeFunctions: boolean,
): void {
  (_LLVMPassBuilderOptionsSetMergeFunctions ??= bind("LLVMPassBuilderOptionsSetMergeFunctions", "void address int32"))(
    Options,
    MergeFunctions ? 1 : 0,
  );
}

let _LLVMPassBuilderOptionsSetInlinerThreshold: Bound;
export function LLVMPassBuilderOptionsSetInlinerThreshold(Options: LLVMPassBuilderOptionsRef, Threshold: number): void {
  (_LLVMPassBuilderOptionsSetInlinerThreshold ??= bind(
    "LLVMPassBuilderOptionsSetInlinerThreshold",
    "void address int32",
  ))(Options, Threshold);
}

let _LLVMDisposePassBuilderOptions: Bound;
export function LLVMDisposePassBuilderOptions(Options: LLVMPassBuilderOptionsRef): void {
  (_LLVMDisposePassBuilderOptions ??= bind("LLVMDisposePassBuilderOptions", "void address"))(Options);
}

let _LLVMRunPassesOnFunction: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMRunPassesOnFunction(
  F: LLVMValueRef,
  Passes: StringArgument,
  TM: LLVMTargetMachineRef,
  Options: LLVMPassBuilderOptionsRef,
): LLVMErrorRef {
  return (_LLVMRunPassesOnFunction ??= bind(
    "LLVMRunPassesOnFunction",
    "address address string address address",
    [20, 21, 22, 23],
  ))(F, Passes, TM, Options);
}

let _LLVMPassBuilderOptionsSetAAPipeline: Bound;
/** Only in LLVM 20, 21, 22, 23. */
export function LLVMPassBuilderOptionsSetAAPipeline(
  Options: LLVMPassBuilderOptionsRef,
  AAPipeline: StringArgument,
): void {
  (_LLVMPassBuilderOptionsSetAAPipeline ??= bind(
    "LLVMPassBuilderOptionsSetAAPipeline",
    "void address string",
    [20, 21, 22, 23],
  ))(Options, AAPipeline);
}
