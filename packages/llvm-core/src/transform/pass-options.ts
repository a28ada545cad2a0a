// The options of LLVM's pass builder.
import * as sys from "@llvm-ts/llvm-sys";
import { cString } from "../native/guard.js";
import { need } from "../native/versions.js";
import { checkBoolean, checkCString, checkInteger, checkOptions } from "../support/checks.js";
import type { TargetMachine } from "../target/machine.js";

/** What `runPasses` takes. All but the first four tune LLVM's ready-made pipelines, such as `default<O2>`. */
export interface PassOptions {
  /** Whose costs guide the passes: the module's own target by default. It must suit the module. */
  target?: TargetMachine | string;
  /** Runs the verifier after every pass. */
  verifyEach?: boolean;
  /** Prints each pass to standard error as it runs. */
  debugLogging?: boolean;
  /** The alias analyses, as `opt -aa-pipeline` takes them. Needs LLVM 20. */
  aliasAnalysis?: string;
  loopInterleaving?: boolean;
  loopUnrolling?: boolean;
  forgetAllSCEVInLoopUnroll?: boolean;
  callGraphProfile?: boolean;
  mergeFunctions?: boolean;
  inlinerThreshold?: number;
  licmMssaOptCap?: number;
  licmMssaNoAccForPromotionCap?: number;
}

// The C API also has switches for the two vectorizers, but every ready-made pipeline overrides them from its level.
const SWITCHES = {
  verifyEach: sys.LLVMPassBuilderOptionsSetVerifyEach,
  debugLogging: sys.LLVMPassBuilderOptionsSetDebugLogging,
  loopInterleaving: sys.LLVMPassBuilderOptionsSetLoopInterleaving,
  loopUnrolling: sys.LLVMPassBuilderOptionsSetLoopUnrolling,
  forgetAllSCEVInLoopUnroll: sys.LLVMPassBuilderOptionsSetForgetAllSCEVInLoopUnroll,
  callGraphProfile: sys.LLVMPassBuilderOptionsSetCallGraphProfile,
  mergeFunctions: sys.LLVMPassBuilderOptionsSetMergeFunctions,
};

const NUMBERS = {
  inlinerThreshold: sys.LLVMPassBuilderOptionsSetInlinerThreshold,
  licmMssaOptCap: sys.LLVMPassBuilderOptionsSetLicmMssaOptCap,
  licmMssaNoAccForPromotionCap: sys.LLVMPassBuilderOptionsSetLicmMssaNoAccForPromotionCap,
};

function entries<T extends object>(table: T): [keyof T & string, T[keyof T]][] {
  return Object.entries(table) as [keyof T & string, T[keyof T]][];
}

/** A plain copy, so that reading it later runs no user's code. */
export function checkPassOptions(options: PassOptions | undefined): PassOptions {
  const known = ["target", "aliasAnalysis", ...Object.keys(SWITCHES), ...Object.keys(NUMBERS)] as (keyof PassOptions)[];
  const copy = { ...checkOptions(options, known) };
  for (const [key] of entries(SWITCHES)) if (copy[key] !== undefined) checkBoolean(copy[key], key);
  for (const [key] of entries(NUMBERS)) if (copy[key] !== undefined) checkInteger(copy[key], key, 0, 2 ** 31 - 1);
  if (copy.aliasAnalysis !== undefined) {
    checkCString(copy.aliasAnalysis, "aliasAnalysis");
    need("aliasAnalysisPipeline", "the option aliasAnalysis");
  }
  return copy;
}

/** Runs `work` with the native form of checked options. */
export function withNativeOptions<T>(options: PassOptions, work: (native: sys.LLVMPassBuilderOptionsRef) => T): T {
  const native = sys.LLVMCreatePassBuilderOptions();
  // LLVM keeps the address of this string, not a copy.
  const aliasAnalysis = options.aliasAnalysis === undefined ? undefined : cString(options.aliasAnalysis);
  try {
    for (const [key, set] of entries(SWITCHES)) if (options[key] !== undefined) set(native, options[key]);
    for (const [key, set] of entries(NUMBERS)) if (options[key] !== undefined) set(native, options[key]);
    if (aliasAnalysis) sys.LLVMPassBuilderOptionsSetAAPipeline(native, aliasAnalysis);
    return work(native);
  } finally {
    sys.LLVMDisposePassBuilderOptions(native);
    aliasAnalysis?.fill(0);
  }
}
