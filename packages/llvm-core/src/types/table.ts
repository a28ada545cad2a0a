// A context's common types, and the class for each kind of type.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import { ArrayType, FunctionType, StructType, TargetExtType, VectorType } from "./composite.js";
import { type FloatingPointKind, FloatingPointType, IntegerType, PointerType } from "./scalar.js";
import { Type, type TypeKind } from "./type.js";

/** The types without parameters and the usual integers, spelled as in IR. */
// prettier-ignore
export type TypeTable =
  & Readonly<Record<"void" | "label" | "metadata" | "token" | "x86_amx", Type>>
  & Readonly<Record<"i1" | "i8" | "i16" | "i32" | "i64" | "i128", IntegerType>>
  & Readonly<Record<FloatingPointKind, FloatingPointType>>
  & { readonly ptr: PointerType };

export function makeTypeTable(state: ContextState): TypeTable {
  const context = state.resources.context;
  const int = (bits: number): IntegerType => state.type(sys.LLVMIntTypeInContext(context, bits)) as IntegerType;
  const float = (get: (context: sys.LLVMContextRef) => sys.LLVMTypeRef): FloatingPointType =>
    state.type(get(context)) as FloatingPointType;
  return Object.freeze({
    void: state.type(sys.LLVMVoidTypeInContext(context)),
    label: state.type(sys.LLVMLabelTypeInContext(context)),
    metadata: state.type(sys.LLVMMetadataTypeInContext(context)),
    token: state.type(sys.LLVMTokenTypeInContext(context)),
    x86_amx: state.type(sys.LLVMX86AMXTypeInContext(context)),
    i1: int(1),
    i8: int(8),
    i16: int(16),
    i32: int(32),
    i64: int(64),
    i128: int(128),
    half: float(sys.LLVMHalfTypeInContext),
    bfloat: float(sys.LLVMBFloatTypeInContext),
    float: float(sys.LLVMFloatTypeInContext),
    double: float(sys.LLVMDoubleTypeInContext),
    x86_fp80: float(sys.LLVMX86FP80TypeInContext),
    fp128: float(sys.LLVMFP128TypeInContext),
    ppc_fp128: float(sys.LLVMPPCFP128TypeInContext),
    ptr: state.type(sys.LLVMPointerTypeInContext(context, 0)) as PointerType,
  });
}

type TypeClass = new (state: ContextState, handle: sys.LLVMTypeRef, kind: never) => Type;

/** Indexed by `LLVMTypeKind`. */
// prettier-ignore
const KINDS: readonly (readonly [TypeKind, TypeClass])[] = [
  ["void", Type], ["half", FloatingPointType], ["float", FloatingPointType], ["double", FloatingPointType],
  ["x86_fp80", FloatingPointType], ["fp128", FloatingPointType], ["ppc_fp128", FloatingPointType], ["label", Type],
  ["integer", IntegerType], ["function", FunctionType], ["struct", StructType], ["array", ArrayType],
  ["pointer", PointerType], ["vector", VectorType], ["metadata", Type], ["x86_mmx", Type], ["token", Type],
  ["vector", VectorType], ["bfloat", FloatingPointType], ["x86_amx", Type], ["target", TargetExtType], ["byte", Type],
];

export function makeType(state: ContextState, handle: sys.LLVMTypeRef): Type {
  const [kind, Class] = KINDS[sys.LLVMGetTypeKind(handle)] ?? ["unknown", Type];
  return new Class(state, handle, kind as never);
}
