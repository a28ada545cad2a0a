// IR types and their layout as plain data, which outlives the module and the context that it was read from.
import * as sys from "@llvm-ts/llvm-sys";
import { filled } from "../native/calls.js";

export type FloatKind = "half" | "bfloat" | "float" | "double";

/** `size` is in bytes, with padding. `other` is a type that JavaScript has no value for. */
export type Shape = { readonly size: number } & (
  | { readonly kind: "void" | "ptr" | FloatKind }
  | { readonly kind: "integer"; readonly bits: number }
  | { readonly kind: "array" | "vector"; readonly element: Shape; readonly length: number }
  | {
      readonly kind: "struct";
      readonly fields: readonly Shape[];
      readonly offsets: readonly number[];
      readonly packed: boolean;
    }
  | { readonly kind: "other"; readonly text: string }
);

const Kind = sys.LLVMTypeKind;

const PLAIN = new Map<number, "void" | FloatKind>([
  [Kind.LLVMVoidTypeKind, "void"],
  [Kind.LLVMHalfTypeKind, "half"],
  [Kind.LLVMBFloatTypeKind, "bfloat"],
  [Kind.LLVMFloatTypeKind, "float"],
  [Kind.LLVMDoubleTypeKind, "double"],
]);

/** Reads the types of one context. */
export class ShapeReader {
  readonly #known: Map<sys.LLVMTypeRef, Shape> = new Map();

  constructor(readonly layout: sys.LLVMTargetDataRef) {}

  read(type: sys.LLVMTypeRef): Shape {
    let shape = this.#known.get(type);
    if (!shape) this.#known.set(type, (shape = this.#describe(type)));
    return shape;
  }

  #describe(type: sys.LLVMTypeRef): Shape {
    const other = (size: number): Shape => {
      const text = sys.takeMessage(sys.LLVMPrintTypeToString(type));
      return { kind: "other", size, text: text.replace(/ = type .*/s, "") };
    };
    const kind: number = sys.LLVMGetTypeKind(type);
    if (kind === Kind.LLVMScalableVectorTypeKind || kind === Kind.LLVMTargetExtTypeKind) return other(0);
    if (kind === Kind.LLVMVoidTypeKind) return { kind: "void", size: 0 };
    if (!sys.LLVMTypeIsSized(type)) return other(0);

    // Asking for the size of what holds a scalable vector aborts, so members are looked at first.
    const subtypes = filled<sys.LLVMTypeRef, sys.LLVMTypeRef>(
      sys.LLVMGetSubtypes,
      type,
      sys.LLVMGetNumContainedTypes(type),
    );
    const members = subtypes.map((subtype) => this.read(subtype));
    if (members.some((member) => member.kind === "other" && member.size === 0)) return other(0);
    const size = Number(sys.LLVMABISizeOfType(this.layout, type));
    if (members.some((member) => member.kind === "other")) return other(size);

    const element = members[0]!;
    switch (kind) {
      case Kind.LLVMIntegerTypeKind:
        return { kind: "integer", size, bits: sys.LLVMGetIntTypeWidth(type) };
      case Kind.LLVMPointerTypeKind:
        return sys.LLVMGetPointerAddressSpace(type) === 0 ? { kind: "ptr", size } : other(size);
      case Kind.LLVMArrayTypeKind:
        return { kind: "array", size, element, length: Number(sys.LLVMGetArrayLength2(type)) };
      case Kind.LLVMVectorTypeKind:
        // Lanes are packed bit against bit.
        if (element.kind === "integer" && element.bits !== 1 && element.bits !== element.size * 8) return other(size);
        return { kind: "vector", size, element, length: sys.LLVMGetVectorSize(type) };
      case Kind.LLVMStructTypeKind: {
        const offsets = members.map((_, index) => Number(sys.LLVMOffsetOfElement(this.layout, type, index)));
        return { kind: "struct", size, fields: members, offsets, packed: sys.LLVMIsPackedStruct(type) };
      }
      default:
        return PLAIN.has(kind) ? { kind: PLAIN.get(kind)!, size } : other(size);
    }
  }
}

/** How many JavaScript values stand for one of this shape, arrays included. */
export function countValues(shape: Shape): number {
  if (shape.kind === "struct") return shape.fields.reduce((sum, field) => sum + countValues(field), 1);
  return "element" in shape ? 1 + shape.length * countValues(shape.element) : 1;
}

/** The type as IR text, with structs written out. */
export function spell(shape: Shape): string {
  switch (shape.kind) {
    case "integer":
      return `i${shape.bits}`;
    case "array":
      return `[${shape.length} x ${spell(shape.element)}]`;
    case "vector":
      return `<${shape.length} x ${spell(shape.element)}>`;
    case "struct": {
      const body = `{ ${shape.fields.map(spell).join(", ")} }`;
      return shape.packed ? `<${body}>` : body;
    }
    case "other":
      return shape.text;
    default:
      return shape.kind;
  }
}
