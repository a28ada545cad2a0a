// Which class of either IR layer an opcode belongs to.
import { BINARY_OPCODES, type BinaryOpcode, CAST_OPCODES, type CastOpcode, type Opcode } from "./opcodes.js";

// prettier-ignore
const CLASS_NAMES = {
  fneg: "UnaryOperator", icmp: "ICmpInst", fcmp: "FCmpInst", select: "SelectInst", freeze: "FreezeInst",
  alloca: "AllocaInst", load: "LoadInst", store: "StoreInst", getelementptr: "GetElementPtrInst",
  fence: "FenceInst", cmpxchg: "AtomicCmpXchgInst", atomicrmw: "AtomicRMWInst", va_arg: "VAArgInst",
  extractelement: "ExtractElementInst", insertelement: "InsertElementInst", shufflevector: "ShuffleVectorInst",
  extractvalue: "ExtractValueInst", insertvalue: "InsertValueInst", ret: "ReturnInst", unreachable: "UnreachableInst",
  br: "BranchInst", switch: "SwitchInst", indirectbr: "IndirectBrInst", phi: "PHINode", call: "CallInst",
  invoke: "InvokeInst", callbr: "CallBrInst", landingpad: "LandingPadInst", resume: "ResumeInst",
  catchswitch: "CatchSwitchInst", catchpad: "CatchPadInst", cleanuppad: "CleanupPadInst", catchret: "CatchReturnInst",
  cleanupret: "CleanupReturnInst", unknown: "OpaqueInst",
} as const satisfies Record<Exclude<Opcode, BinaryOpcode | CastOpcode>, string>;

type ClassName = (typeof CLASS_NAMES)[keyof typeof CLASS_NAMES] | "BinaryOperator" | "CastInst";

/**
 * Turns a table by class into one by opcode. Each layer lists a function for each class that does nothing but construct
 * it: V8 compiles that to a few stores, where one `new` for all classes has to look up every field.
 */
export function perOpcode<T>(perClass: Readonly<Record<ClassName, T>>): ReadonlyMap<string, T> {
  return new Map([
    ...BINARY_OPCODES.map((opcode) => [opcode, perClass.BinaryOperator] as const),
    ...CAST_OPCODES.map((opcode) => [opcode, perClass.CastInst] as const),
    ...Object.entries(CLASS_NAMES).map(([opcode, name]) => [opcode, perClass[name]] as const),
  ]);
}
