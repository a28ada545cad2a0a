// Every difference between the supported LLVM versions that this package has to know about.
import { library } from "@llvm-ts/llvm-sys";
import { UnsupportedError } from "../support/errors.js";

/** The first major version with each trait. */
const SINCE = {
  syncScopes: 20,
  sameSign: 21,
  debugRecordIteration: 20,
  namesWithLength: 20,
  runPassesOnFunction: 20,
  aliasAnalysisPipeline: 20,
  fastMathOnFloatCasts: 20,
  fastMathOnStructs: 20,
  atomicSaturatingSubtract: 20,
  atomicMaximum: 21,
  rawConstantData: 21,
  debugLabels: 20,
  explicitObjectPointers: 20,
  debugTypeSizesAreOperands: 21,
  dynamicDebugTypes: 21,
  wideEnumerators: 21,
  /** Before this, a module can show its debug records as calls of intrinsics. */
  debugRecordsOnly: 21,
  debugRecordAccess: 22,
  localDebugEntitiesInSubprogram: 23,
  ptrToAddr: 22,
  lifetimesWithoutSize: 22,
  globalAddMetadata: 22,
  /** Before this, a switch's case values are operands. */
  separateCaseValues: 22,
  /** Before this, a branch's operands are condition, false, true. */
  branchOperandsInTextOrder: 23,
  fastMathOnIntegerCasts: 23,
  blockAddressWithoutOperands: 23,
  /** Bytes that are no WebAssembly instruction can crash it. */
  fragileWasmDisassembler: 23,
} as const;

export type Trait = keyof typeof SINCE;

let loadedMajor: number = 0;

/** Whether the loaded LLVM has a trait. */
export function has(trait: Trait): boolean {
  return (loadedMajor ||= library().version.major) >= SINCE[trait];
}

/** Throws, naming the version needed, unless the loaded LLVM has the trait that `what` relies on. */
export function need(trait: Trait, what: string): void {
  if (!has(trait)) {
    throw new UnsupportedError(`${what} needs LLVM ${SINCE[trait]} or later, but LLVM ${loadedMajor} is loaded.`);
  }
}
