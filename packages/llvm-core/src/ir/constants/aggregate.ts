// Constant arrays, structs and vectors. LLVM picks the most compact form, so the makers return `Constant`.
import * as sys from "@llvm-ts/llvm-sys";
import type { Context } from "../../context.js";
import { stateOf } from "../../lifetime/context-state.js";
import { sizedBytes } from "../../native/calls.js";
import { has } from "../../native/versions.js";
import { checkBoolean, checkList, checkOptions, mismatch } from "../../support/checks.js";
import { UsageError } from "../../support/errors.js";
import { limits } from "../../support/limits.js";
import { ArrayType, StructType, VectorType } from "../../types/composite.js";
import type { TypeTable } from "../../types/table.js";
import { checkType, type Type } from "../../types/type.js";
import { checkConstant, checkConstantType, checkParts, Constant, splatOf } from "./constant.js";
import { ConstantFP, ConstantInt } from "./scalar.js";

function constants(given: Iterable<Constant>): Constant[] {
  const members = checkList(given, "the elements").map((member) => checkConstant(member, "an element"));
  checkParts(members);
  return members;
}

function handles(members: readonly Constant[], typeAt: (index: number) => Type): sys.LLVMValueRef[] {
  return members.map((member, index) => {
    const type = typeAt(index);
    if (checkConstant(member, "an element", type.state).type !== type)
      throw mismatch(`element ${index}`, `of type ${type.describe()}`, member);
    return member.raw;
  });
}

/** An array, a struct or a vector whose operands are its elements. */
export abstract class ConstantAggregate extends Constant {}

export class ConstantArray extends ConstantAggregate {
  static get(elementType: Type, elements: Iterable<Constant>): Constant {
    const members = constants(elements);
    const { state } = ArrayType.get(elementType, members.length);
    return state.wrap(
      sys.LLVMConstArray2(
        elementType.raw,
        handles(members, () => elementType),
        members.length,
      ),
    );
  }
}

export class ConstantStruct extends ConstantAggregate {
  static get(type: StructType, elements: Iterable<Constant>): Constant {
    const members = constants(elements);
    checkConstantType(type, (given) => given.isStruct() && !given.isOpaque, "struct constant");
    if (members.length !== type.elements.length) {
      throw new UsageError(`${type.describe()} has ${type.elements.length} members, but got ${members.length}.`);
    }
    return type.state.wrap(
      sys.LLVMConstNamedStruct(
        type.raw,
        handles(members, (index) => type.elements[index]!),
        members.length,
      ),
    );
  }

  /** With the literal struct type of its elements. */
  static literal(context: Context, elements: Iterable<Constant>, options?: { packed?: boolean }): Constant {
    const members = constants(elements);
    return ConstantStruct.get(
      StructType.get(
        context,
        members.map(({ type }) => type),
        options,
      ),
      members,
    );
  }
}

export class ConstantVector extends ConstantAggregate {
  static get(lanes: Iterable<Constant>): Constant {
    const members = constants(lanes);
    if (members.length === 0) throw new UsageError("a vector needs at least one lane.");
    const { state, elementType } = VectorType.get(members[0]!.type, members.length);
    return state.wrap(
      sys.LLVMConstVector(
        handles(members, () => elementType),
        members.length,
      ),
    );
  }

  /** A fixed or scalable vector with `lane` in every lane. */
  static splat(type: VectorType, lane: Constant): Constant {
    checkConstantType(type, (given) => given.isVector(), "splat");
    handles([lane], () => type.elementType);
    return splatOf(type, lane);
  }
}

/** `zeroinitializer`. */
export class ConstantAggregateZero extends Constant {
  static get(type: Type): ConstantAggregateZero {
    return Constant.null(
      checkConstantType(type, (given) => given.isAggregate() || given.isVector(), "zeroinitializer"),
    );
  }
}

// prettier-ignore
export type NumberArray =
  | Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array
  | BigInt64Array | BigUint64Array | Float32Array | Float64Array;

/** The element type that a typed array stands for, or that the user chose for its bits. */
function elementTypeOf(context: Context, data: NumberArray, chosen: Type | undefined): Type {
  const state = stateOf(context);
  if (!ArrayBuffer.isView(data) || !data.BYTES_PER_ELEMENT) throw mismatch("the data", "a typed array", data);
  const bits = data.BYTES_PER_ELEMENT * 8;
  const usual =
    data instanceof Float32Array ? "float" : data instanceof Float64Array ? "double" : (`i${bits}` as keyof TypeTable);
  const type = chosen === undefined ? state.types[usual] : checkType(chosen, "the element type", state);
  if (type.primitiveSizeInBits !== bits || !(type.isInteger() || type.isFloatingPoint())) {
    throw mismatch("the element type", `a number of ${bits} bits`, type);
  }
  return type;
}

function bytesOf(data: NumberArray): Buffer {
  return Buffer.from(data.buffer, data.byteOffset, data.byteLength);
}

/** Goes by bits, since reading a float into a `number` can change a NaN. */
function elementsOf(type: Type, data: NumberArray): Constant[] {
  if (data.length > limits.listedElements)
    throw new UsageError(`this LLVM can take at most ${limits.listedElements} elements here.`);
  const bytes = bytesOf(data);
  const size = data.BYTES_PER_ELEMENT;
  return Array.from({ length: data.length }, (_, index) => {
    const bits = size === 8 ? bytes.readBigUInt64LE(index * 8) : bytes.readUIntLE(index * size, size);
    return type.isInteger() ? ConstantInt.get(type, bits) : ConstantFP.fromBits(type, bits);
  });
}

/** An array or a vector of plain numbers, kept as packed bytes. */
export abstract class ConstantDataSequential extends Constant {
  /** A copy of the elements' bits, little-endian. */
  get bytes(): Uint8Array {
    const { handle } = this;
    const elementType = this.type.subtypes[0]!;
    if (sys.LLVMIsAConstantDataSequential(handle)) {
      if (has("rawConstantData")) return sizedBytes(sys.LLVMGetRawDataValues, handle);
      if (elementType.isInteger(8)) return sizedBytes(sys.LLVMGetAsString, handle);
    }
    const size = Math.ceil(elementType.primitiveSizeInBits / 8);
    const bytes = new Uint8Array(size * this.elements.length);
    this.elements.toArray().forEach((element, index) => {
      const bits = element instanceof ConstantFP ? element.bits : (element as ConstantInt).unsignedValue;
      bytes.set(Buffer.from(bits.toString(16).padStart(size * 2, "0"), "hex").reverse(), index * size);
    });
    return bytes;
  }
}

export class ConstantDataArray extends ConstantDataSequential {
  /** The array with these elements. `elementType` reads their bits as another type of the same size, such as `half`. */
  static get(context: Context, data: NumberArray, elementType?: Type): Constant {
    const type = elementTypeOf(context, data, elementType);
    const { state } = type;
    if (data.length > 0 && type.isInteger(8))
      return state.wrap(sys.LLVMConstStringInContext2(state.handle, bytesOf(data), data.length, true));
    if (data.length > 0 && has("rawConstantData"))
      return state.wrap(sys.LLVMConstDataArray(type.raw, bytesOf(data), data.byteLength));
    return ConstantArray.get(type, elementsOf(type, data));
  }

  /** The UTF-8 of a string, or these bytes, with a final NUL unless `nulTerminated` is false. */
  static string(context: Context, text: string | Uint8Array, options?: { nulTerminated?: boolean }): Constant {
    const { nulTerminated = true } = checkOptions(options, ["nulTerminated"]);
    if (typeof text !== "string" && !(text instanceof Uint8Array))
      throw mismatch("the text", "a string or bytes", text);
    const end = Buffer.alloc(checkBoolean(nulTerminated, "nulTerminated") ? 1 : 0);
    return ConstantDataArray.get(context, Buffer.concat([Buffer.from(text), end]));
  }

  /** Whether its elements are `i8`. */
  get isString(): boolean {
    return this.type.subtypes[0]!.isInteger(8);
  }

  /** Its bytes read as UTF-8, every NUL included, if it is a string. */
  get text(): string | undefined {
    return this.isString ? Buffer.from(this.bytes).toString() : undefined;
  }
}

export class ConstantDataVector extends ConstantDataSequential {
  /** The vector with these lanes. `elementType` reads their bits as another type of the same size. */
  static get(context: Context, data: NumberArray, elementType?: Type): Constant {
    return ConstantVector.get(elementsOf(elementTypeOf(context, data, elementType), data));
  }
}
