// The options of the builders' methods, and the classes that the methods of one IR layer take and give.
import type { AtomicOrdering, CallingConvention, FastMathFlag, TailCallKind } from "../../native/enums.js";
import type { OperandBundle } from "../../semantics/edits.js";
import type { FunctionType } from "../../types/composite.js";
import type { Type } from "../../types/type.js";

export interface NameOptions {
  name?: string;
}

export interface FloatOptions extends NameOptions {
  fastMath?: "fast" | Iterable<FastMathFlag>;
}

export interface WrapOptions extends NameOptions {
  nuw?: boolean;
  nsw?: boolean;
}

export interface ExactOptions extends NameOptions {
  exact?: boolean;
}

/** A flag that the opcode lacks is an error, unless it is false. */
export interface BinaryOptions extends WrapOptions, ExactOptions, FloatOptions {
  disjoint?: boolean;
}

export interface CastOptions extends WrapOptions, FloatOptions {
  nneg?: boolean;
}

export interface GEPOptions extends NameOptions {
  inBounds?: boolean;
  nusw?: boolean;
  nuw?: boolean;
}

export interface AllocaOptions<V> extends NameOptions {
  count?: V | number;
  alignment?: number;
  addressSpace?: number;
}

/** The default alignment is that of the type in the module's data layout. */
export interface AccessOptions extends NameOptions {
  alignment?: number;
  volatile?: boolean;
  ordering?: AtomicOrdering;
  syncScope?: string;
}

/** Both orderings default to `"seq_cst"`. */
export interface CmpXchgOptions extends AccessOptions {
  failureOrdering?: AtomicOrdering;
  weak?: boolean;
}

/** The type and the calling convention default to the callee's. A call through a pointer needs `functionType`. */
export interface CallOptions<V> extends FloatOptions {
  functionType?: FunctionType;
  callingConvention?: CallingConvention;
  tailCall?: TailCallKind;
  bundles?: Iterable<OperandBundle<V>>;
}

export interface IntrinsicOptions<V> extends CallOptions<V> {
  /** Needed only where the arguments leave the result open, as for `llvm.lround`. */
  returnType?: Type;
}

/** The classes of the instructions that can fold, and what may be passed as an operand. */
// prettier-ignore
export type ValueClasses = Record<
  | "Input" | "BinaryOperator" | "UnaryOperator" | "CastInst" | "ICmpInst" | "FCmpInst" | "SelectInst"
  | "GetElementPtrInst" | "ExtractElementInst" | "InsertElementInst" | "ShuffleVectorInst" | "ExtractValueInst"
  | "InsertValueInst",
  unknown
>;

/** The classes of all that a builder makes. */
// prettier-ignore
export type BuilderClasses = ValueClasses & Record<
  | "BasicBlock" | "AllocaInst" | "LoadInst" | "StoreInst" | "FenceInst" | "AtomicCmpXchgInst"
  | "AtomicRMWInst" | "VAArgInst" | "FreezeInst" | "PHINode" | "ReturnInst" | "UnreachableInst" | "BranchInst"
  | "SwitchInst" | "IndirectBrInst" | "CallInst" | "InvokeInst" | "CallBrInst" | "LandingPadInst" | "ResumeInst"
  | "CatchSwitchInst" | "CatchPadInst" | "CleanupPadInst" | "CatchReturnInst" | "CleanupReturnInst",
  unknown
>;
