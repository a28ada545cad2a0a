// Works out from a function's loads and stores what its pointers must point to.
import * as llvm from "@llvm-ts/llvm-core";

/** A value that an input has to supply. */
export type Scalar =
  | { kind: "integer"; bits: number; range?: readonly [bigint, bigint] }
  | { kind: "float" | "double" }
  | { kind: "pointer"; target: Shape };

/** A piece of memory. */
export class Shape {
  /** What is read or written at known offsets. */
  readonly fields: Map<number, Scalar> = new Map();
  /** What the rest holds, if it is reached by an index. */
  element: Scalar | undefined;
  /** The end of the last known field. */
  size: number = 0;
  alignment: number = 1;
  /** Whether it may be accessed past its known fields. */
  isOpenEnded: boolean = false;
  /** The `!tbaa` tags of its accesses, which limit what it may overlap. */
  readonly tags: Set<unknown> = new Set();
}

const MAX_POINTER_DEPTH = 3;
/** An array in a type is described by this many elements, and by `Shape.element` past them. */
const MAX_ELEMENTS = 256;

/** The bytes that a scalar takes. */
export function sizeOf(scalar: Scalar): number {
  return scalar.kind === "integer" ? Math.ceil(scalar.bits / 8) : scalar.kind === "float" ? 4 : 8;
}

/** Reads shapes off the IR of one module. */
export class ShapeFinder {
  constructor(readonly layout: llvm.DataLayout) {}

  /** Notes in `shape` that a value of this type lies at `offset`, and gives its first scalar. */
  place(shape: Shape, type: llvm.Type, offset: number): Scalar | undefined {
    shape.size = Math.max(shape.size, offset + this.layout.storeSizeOf(type));
    if (type.isStruct()) {
      return type.elements.map((each, index) => this.place(shape, each, offset + this.layout.offsetOf(type, index)))[0];
    }
    if (type.isArray() || (type.isVector() && type.scalarSizeInBits % 8 === 0)) {
      const stride = this.layout.sizeOf(type.elementType);
      const length = Math.min(type.length, type.elementType.isArray() ? 1 : MAX_ELEMENTS);
      return Array.from({ length }, (_, index) => this.place(shape, type.elementType, offset + index * stride))[0];
    }
    // A pointer wins over bits that are only copied, since a bad one ends the run.
    const known = shape.fields.get(offset);
    if (!known || (type.isPointer() && known.kind !== "pointer")) shape.fields.set(offset, this.#scalarOf(type));
    return shape.fields.get(offset);
  }

  /** Notes in `shape` all that is done through a pointer to it, in callees too. */
  follow(root: llvm.Value, shape: Shape, depth: number = 0): void {
    const seen = new Set<llvm.Value>([root]);
    const pending = [{ pointer: root, offset: 0, isIndexed: false }];
    const reach = (pointer: llvm.Value, offset: number, isIndexed: boolean): void => {
      if (!seen.has(pointer)) pending.push({ pointer, offset, isIndexed });
      seen.add(pointer);
    };
    for (const { pointer, offset, isIndexed } of pending) {
      shape.isOpenEnded ||= isIndexed || offset < 0;
      for (const { user, index } of pointer.uses) {
        if (user instanceof llvm.GetElementPtrInst && user.type.isPointer()) {
          const step = this.#offsetOf(user);
          reach(user, offset + step.offset, isIndexed || step.isIndexed);
        } else if (user instanceof llvm.PHINode || user instanceof llvm.SelectInst) {
          reach(user, offset, true);
        } else if (user instanceof llvm.LoadInst || (user instanceof llvm.StoreInst && user.pointer === pointer)) {
          const scalar = this.#access(shape, user, Math.max(offset, 0));
          if (isIndexed) shape.element ??= scalar;
          const isLink = scalar?.kind === "pointer" && user.type.isPointer() && depth < MAX_POINTER_DEPTH;
          if (isLink) this.follow(user, scalar.target, depth + 1);
        } else if (user instanceof llvm.CallBase && user.calledFunction?.isDeclaration === false) {
          const param = user.calledFunction.params.at(index);
          if (param) reach(param, offset, isIndexed);
        } else if (!(user instanceof llvm.ICmpInst)) {
          shape.isOpenEnded = true;
        }
      }
    }
  }

  #access(shape: Shape, access: llvm.LoadInst | llvm.StoreInst, offset: number): Scalar | undefined {
    shape.alignment = Math.max(shape.alignment, access.alignment);
    const tag = access.metadata.get("tbaa");
    if (tag) shape.tags.add(tag);
    return this.place(shape, access instanceof llvm.LoadInst ? access.type : access.value.type, offset);
  }

  #scalarOf(type: llvm.Type): Scalar {
    if (type.isPointer()) return { kind: "pointer", target: new Shape() };
    if (type.kind === "float" || type.kind === "double") return { kind: type.kind };
    return { kind: "integer", bits: this.layout.sizeInBitsOf(type) };
  }

  /** An index that is not constant counts as 0. */
  #offsetOf(gep: llvm.GetElementPtrInst): { offset: number; isIndexed: boolean } {
    let type: llvm.Type | undefined;
    let offset = 0;
    for (const index of gep.indices) {
      const position = index instanceof llvm.ConstantInt ? Number(index.value) : 0;
      if (type?.isStruct()) {
        offset += this.layout.offsetOf(type, position);
        type = type.elements[position]!;
      } else {
        type = type ? type.subtypes[0]! : gep.sourceElementType;
        offset += position * this.layout.sizeOf(type);
      }
    }
    return { offset, isIndexed: gep.indices.toArray().some((index) => !(index instanceof llvm.ConstantInt)) };
  }
}
