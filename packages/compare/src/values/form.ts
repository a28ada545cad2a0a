// What the interpreter knows of a type: how its values are held, and how they lie in memory.
import type * as llvm from "@llvm-ts/llvm-core";
import { unsupported } from "./stop.js";

/** `bits` is a floating-point type other than `float` and `double`, held as an integer. */
export type Kind = "integer" | "pointer" | "float" | "double" | "bits" | "vector" | "array" | "struct" | "void";

/** Every form has all the fields, so that V8 sees one shape. */
export interface Form {
  readonly kind: Kind;
  /** As IR spells the type. */
  readonly name: string;
  /** The width of a scalar, or of all the lanes of a vector. */
  readonly bits: number;
  /** The bytes that a store writes. */
  readonly size: number;
  /** How many members it has: 0 for a scalar. */
  readonly length: number;
  /** A struct's members, or the one element of a vector or an array. */
  readonly members: readonly Form[];
  /** Where each member of a struct lies, or the one stride of a vector or an array. */
  readonly offsets: readonly number[];
}

const MAX_MEMBERS = 1 << 16;

function scalar(kind: Kind, name: string, bits: number): Form {
  return { kind, name, bits, size: Math.ceil(bits / 8), length: 0, members: [], offsets: [] };
}

export function integerForm(bits: number): Form {
  return scalar("integer", `i${bits}`, bits);
}

export const BYTE: Form = integerForm(8);
export const BOOLEAN: Form = integerForm(1);
export const POINTER: Form = scalar("pointer", "ptr", 64);

export function isScalar(form: Form): boolean {
  return form.members.length === 0 && form.kind !== "struct";
}

export function isReal(form: Form): boolean {
  return form.kind === "float" || form.kind === "double";
}

/** The element of a vector, and any other form itself. */
export function laneOf(form: Form): Form {
  return form.kind === "vector" ? form.members[0]! : form;
}

export function memberOf(form: Form, index: number): Form {
  return form.members[form.kind === "struct" ? index : 0]!;
}

export function offsetOf(form: Form, index: number): number {
  return form.kind === "struct" ? form.offsets[index]! : index * form.offsets[0]!;
}

/** Whether it is a vector whose lanes do not start on bytes. */
export function isPacked(form: Form): boolean {
  return form.kind === "vector" && form.members[0]!.bits % 8 !== 0;
}

/** The forms of one module's types. */
export class Forms {
  readonly #known: Map<llvm.Type, Form> = new Map();

  constructor(readonly layout: llvm.DataLayout) {}

  of(type: llvm.Type): Form {
    let form = this.#known.get(type);
    if (!form) this.#known.set(type, (form = this.#make(type)));
    return form;
  }

  #make(type: llvm.Type): Form {
    const { layout } = this;
    if (type.isVoid()) return scalar("void", "void", 0);
    if (type.isInteger()) return integerForm(type.bitWidth);
    if (type.isPointer() && layout.pointerSize(type.addressSpace) === 8) return POINTER;
    if (type.isFloatingPoint()) {
      const { kind } = type;
      return scalar(kind === "float" || kind === "double" ? kind : "bits", kind, type.primitiveSizeInBits);
    }
    if (!(type.isVector() || type.isAggregate()) || !type.isSized() || type.isScalable()) {
      throw unsupported(`values of type ${type.toString()}`);
    }
    const size = layout.storeSizeOf(type);
    if (type.isStruct()) {
      const members = type.elements.map((each) => this.of(each));
      const offsets = members.map((_, index) => layout.offsetOf(type, index));
      const name = `{ ${members.map((each) => each.name).join(", ")} }`;
      return { kind: "struct", name, bits: 8 * size, size, length: members.length, members, offsets };
    }
    const { length, elementType } = type;
    if (length > MAX_MEMBERS) throw unsupported(`values of more than ${MAX_MEMBERS} elements`);
    const element = this.of(elementType);
    const [kind, name, bits, stride]: [Kind, string, number, number] = type.isVector()
      ? ["vector", `<${length} x ${element.name}>`, length * element.bits, element.size]
      : ["array", `[${length} x ${element.name}]`, 8 * size, layout.sizeOf(elementType)];
    return { kind, name, bits, size, length, members: [element], offsets: [stride] };
  }
}
