// Classes that cut across the others. No object is of one of them, but `instanceof` tests for each and narrows.
import type * as llvm from "@llvm-ts/llvm-core";
import { fieldsOf, takesFastMath } from "@llvm-ts/llvm-core/internal";
import { ConstantExpr } from "./constants.js";
import type { Function } from "./function.js";
import { Instruction } from "./instruction.js";
import { type BinaryOperator, CallInst, type CastInst } from "./instructions/index.js";

/** The right side of an `instanceof` that narrows to `T`. */
export interface InstanceTest<T> {
  [Symbol.hasInstance](value: unknown): value is T;
}

function view<T>(test: (value: unknown) => boolean): InstanceTest<T> {
  return Object.freeze({ [Symbol.hasInstance]: (value: unknown): value is T => test(value) });
}

function withField(name: "nsw" | "disjoint" | "nneg"): (value: unknown) => boolean {
  return (value) => value instanceof Instruction && fieldsOf(value.opcode).includes(name);
}

/** An instruction or a constant expression: anything with an `opcode`. */
export type Operator = Instruction | ConstantExpr;
export const Operator: InstanceTest<Operator> = view(
  (value) => value instanceof Instruction || value instanceof ConstantExpr,
);

/** An instruction that can have `nuw` and `nsw`. */
export type OverflowingBinaryOperator = (BinaryOperator | CastInst) & {
  readonly opcode: "add" | "sub" | "mul" | "shl" | "trunc";
};
export const OverflowingBinaryOperator: InstanceTest<OverflowingBinaryOperator> = view(withField("nsw"));

/** An instruction that can be `disjoint`. */
export type PossiblyDisjointInst = BinaryOperator & { readonly opcode: "or" };
export const PossiblyDisjointInst: InstanceTest<PossiblyDisjointInst> = view(withField("disjoint"));

/** An instruction that can be `nneg`. */
export type PossiblyNonNegInst = CastInst & { readonly opcode: "zext" | "uitofp" };
export const PossiblyNonNegInst: InstanceTest<PossiblyNonNegInst> = view(withField("nneg"));

declare const takesFlags: unique symbol;

/** An instruction that can have fast-math flags. */
export type FPMathOperator = Instruction & { fastMath: readonly llvm.FastMathFlag[]; readonly [takesFlags]: true };
export const FPMathOperator: InstanceTest<FPMathOperator> = view(
  (value) => value instanceof Instruction && takesFastMath(value.opcode, value.type),
);

/** A call of an intrinsic. It is a test and not a subclass, since a call's callee can change. */
export type IntrinsicInst = CallInst & { readonly calledFunction: Function };
export const IntrinsicInst: InstanceTest<IntrinsicInst> = view(
  (value) => value instanceof CallInst && value.calledFunction?.isIntrinsic === true,
);
