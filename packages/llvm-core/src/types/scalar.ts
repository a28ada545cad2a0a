// Integer, floating-point and pointer types.
import * as sys from "@llvm-ts/llvm-sys";
import type { Context } from "../context.js";
import { type ContextState, stateOf } from "../lifetime/context-state.js";
import { checkInteger } from "../support/checks.js";
import { limits } from "../support/limits.js";
import { Type } from "./type.js";

/** `iN`. It has no sign: operations do. */
export class IntegerType extends Type {
  readonly bitWidth: number = sys.LLVMGetIntTypeWidth(this.raw);

  static get(context: Context, bitWidth: number): IntegerType {
    const state = stateOf(context);
    checkInteger(bitWidth, "an integer's width", 1, limits.integerBits);
    return state.type(sys.LLVMIntTypeInContext(state.handle, bitWidth)) as IntegerType;
  }

  override get primitiveSizeInBits(): number {
    return this.bitWidth;
  }
}

export type FloatingPointKind = "half" | "bfloat" | "float" | "double" | "x86_fp80" | "fp128" | "ppc_fp128";

/** The shape of a floating-point format. */
export interface FloatSemantics {
  readonly sizeInBits: number;
  /** Bits of the significand, its leading one included. */
  readonly precision: number;
  /** The exponents of the largest and of the smallest normal number. */
  readonly maxExponent: number;
  readonly minExponent: number;
}

const SEMANTICS: Readonly<Record<FloatingPointKind, FloatSemantics>> = {
  half: { sizeInBits: 16, precision: 11, maxExponent: 15, minExponent: -14 },
  bfloat: { sizeInBits: 16, precision: 8, maxExponent: 127, minExponent: -126 },
  float: { sizeInBits: 32, precision: 24, maxExponent: 127, minExponent: -126 },
  double: { sizeInBits: 64, precision: 53, maxExponent: 1023, minExponent: -1022 },
  x86_fp80: { sizeInBits: 80, precision: 64, maxExponent: 16383, minExponent: -16382 },
  fp128: { sizeInBits: 128, precision: 113, maxExponent: 16383, minExponent: -16382 },
  ppc_fp128: { sizeInBits: 128, precision: 106, maxExponent: 1023, minExponent: -969 },
};

/** One of the floating-point formats; `kind` tells which. */
export class FloatingPointType extends Type {
  declare readonly kind: FloatingPointKind;
  readonly semantics: FloatSemantics;

  /** @internal */
  constructor(state: ContextState, raw: sys.LLVMTypeRef, kind: FloatingPointKind) {
    super(state, raw, kind);
    this.semantics = Object.freeze(SEMANTICS[kind]);
  }

  override isFloatingPoint(): this is FloatingPointType {
    return true;
  }

  override get primitiveSizeInBits(): number {
    return this.semantics.sizeInBits;
  }
}

/** `ptr`. It says nothing of what it points to. */
export class PointerType extends Type {
  readonly addressSpace: number = sys.LLVMGetPointerAddressSpace(this.raw);

  static get(context: Context, addressSpace: number = 0): PointerType {
    const state = stateOf(context);
    checkInteger(addressSpace, "an address space", 0, 2 ** 24 - 1);
    return state.type(sys.LLVMPointerTypeInContext(state.handle, addressSpace)) as PointerType;
  }
}
