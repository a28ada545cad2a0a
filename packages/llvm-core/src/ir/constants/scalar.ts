// Integer and floating-point constants.
import * as sys from "@llvm-ts/llvm-sys";
import { makeInteger, readInteger } from "../../codec/integers.js";
import { printValue } from "../../native/calls.js";
import { withSnippet } from "../../native/snippet.js";
import { fitInteger } from "../../semantics/edits.js";
import { checkBigInt, checkInteger, checkString, mismatch } from "../../support/checks.js";
import { UnsupportedError } from "../../support/errors.js";
import { VectorType } from "../../types/composite.js";
import { type FloatingPointType, IntegerType } from "../../types/scalar.js";
import type { Type } from "../../types/type.js";
import { checkConstantType, Constant, splatOf } from "./constant.js";

/** An integer of any width. */
export class ConstantInt extends Constant {
  #value: bigint | undefined;

  /** For a vector type, the constant with that value in every lane. That is no `ConstantInt`: read its `splatValue`. */
  static get(type: VectorType, value: number | bigint | boolean): Constant;
  /** The value must fit the type, read as signed or as unsigned. */
  static get(type: Type, value: number | bigint | boolean): ConstantInt;
  static get(type: Type, value: number | bigint | boolean): Constant {
    if (type instanceof VectorType) return splatOf(type, ConstantInt.get(type.elementType, value));
    const integer = checkConstantType(type, (given) => given.isInteger(), "integer constant") as IntegerType;
    return type.state.wrap(
      makeInteger(integer, fitInteger(typeof value === "boolean" ? Number(value) : value, integer.bitWidth)),
    );
  }

  /** From digits in a base from 2 to 36, with an optional sign. */
  static parse(type: Type, text: string, radix: number = 10): ConstantInt {
    checkInteger(radix, "a radix", 2, 36);
    const digits = Array.from(checkString(text, "an integer's text").replace(/^[+-]/, ""), (digit) =>
      Number.parseInt(digit, radix),
    );
    if (digits.length === 0 || digits.some(Number.isNaN))
      throw mismatch("an integer's text", `digits in base ${radix}`, text);
    const magnitude = digits.reduce((sum, digit) => sum * BigInt(radix) + BigInt(digit), 0n);
    return ConstantInt.get(type, text.startsWith("-") ? -magnitude : magnitude);
  }

  override get type(): IntegerType {
    return super.type as IntegerType;
  }

  /** Read as signed, so `i1 true` is −1. */
  get value(): bigint {
    const { handle } = this;
    return (this.#value ??= readInteger(this.type, handle));
  }

  get unsignedValue(): bigint {
    return BigInt.asUintN(this.type.bitWidth, this.value);
  }

  /** @internal */
  override constantInteger(): bigint {
    return this.value;
  }
}

const FLOAT_LITERAL = /^[+-]?((\d+\.?\d*|\.\d+)(e[+-]?\d+)?|0x([\da-f]+\.?[\da-f]*|\.[\da-f]+)p[+-]?\d+)$/i;
const NOT_FINITE = /^([+-]?)(?:(inf(?:inity)?)|nan)$/i;

function checkFloatType(type: Type): FloatingPointType {
  return checkConstantType(type, (given) => given.isFloatingPoint(), "floating-point constant") as FloatingPointType;
}

/** IR writes a ppc_fp128's low word first. */
function swapWords(hex: string): string {
  return hex.slice(16) + hex.slice(0, 16);
}

/** A floating-point number in any format. */
export class ConstantFP extends Constant {
  /** For a vector type, the constant with that value in every lane. That is no `ConstantFP`: read its `splatValue`. */
  static get(type: VectorType, value: number | string): Constant;
  /** The nearest value of the type. Text, decimal or hexadecimal as in C, keeps digits that a `number` cannot hold. */
  static get(type: Type, value: number | string): ConstantFP;
  static get(type: Type, value: number | string): Constant {
    if (type instanceof VectorType) return splatOf(type, ConstantFP.get(type.elementType, value));
    const { state, raw } = checkFloatType(type);
    if (typeof value === "number") return state.wrap(sys.LLVMConstReal(raw, value));
    const special = typeof value === "string" && NOT_FINITE.exec(value);
    if (!special && (typeof value !== "string" || !FLOAT_LITERAL.test(value))) {
      throw mismatch("a floating-point value", 'a number, or text such as "1.5e3", "0x1.8p3", "inf" or "nan"', value);
    }
    const text = special
      ? `${special[1] === "-" ? "-" : ""}${special[2] ? "INFINITY" : "nan"}`.replace("-INFINITY", "-inf")
      : value;
    return state.wrap(sys.LLVMConstRealOfString(raw, text));
  }

  /** The value with exactly these bits, NaN payloads included. */
  static fromBits(type: Type, bits: bigint | number): ConstantFP {
    const { state, raw, kind, primitiveSizeInBits: width } = checkFloatType(type);
    const pattern = checkBigInt(bits, "a bit pattern");
    if (BigInt.asUintN(width, pattern) !== pattern) throw mismatch("a bit pattern", `from 0 to 2^${width} - 1`, bits);
    if (kind !== "ppc_fp128")
      return state.wrap(sys.LLVMConstBitCast(makeInteger(IntegerType.get(state.context, width), pattern), raw));
    // LLVM folds no bitcast to or from this format.
    return state.wrap(
      withSnippet(
        state.handle,
        `@g = constant ppc_fp128 0xM${swapWords(pattern.toString(16).padStart(32, "0"))}`,
        (module) => sys.LLVMGetInitializer(sys.LLVMGetFirstGlobal(module)),
        (reason) => {
          throw new UnsupportedError(`cannot make this ppc_fp128: ${reason}.`);
        },
      ),
    );
  }

  override get type(): FloatingPointType {
    return super.type as FloatingPointType;
  }

  /** The nearest `number`. `bits` is exact. */
  get value(): number {
    return sys.LLVMConstRealGetDouble(this.handle, [0]);
  }

  get bits(): bigint {
    const { type, raw } = this;
    const integer = IntegerType.get(this.context, type.primitiveSizeInBits);
    const cast = sys.LLVMConstBitCast(raw, integer.raw);
    if (sys.LLVMIsAConstantInt(cast)) return BigInt.asUintN(integer.bitWidth, readInteger(integer, cast));
    // A ppc_fp128. LLVM 23 prints its bits in order, or a plain number if the first double holds it all.
    const text = printValue(raw);
    if (text.includes(" 0xM")) return BigInt(`0x${swapWords(text.slice(-32))}`);
    return text.includes(" f0x")
      ? BigInt(`0x${text.slice(-32)}`)
      : new BigUint64Array(Float64Array.of(this.value).buffer)[0]!;
  }
}
