// The sizes and offsets that address arithmetic needs, by the module's effective data layout. What is remembered here
// belongs to one `DataLayout`, which never changes.
import { type DataLayout, type StructType, type Type, UsageError } from "@llvm-ts/llvm-core";
import type { Value } from "../ir/value.js";

interface Sizes {
  readonly bits: number;
  readonly store: number;
  readonly alloc: number;
  /** Of a struct's members, as they are asked for. */
  readonly offsets: bigint[];
}

/** Sizes are in bytes, and undefined for a type that is scalable, has no size or is too large to measure. */
export class Layout {
  readonly #sizes: WeakMap<Type, Sizes> = new WeakMap();

  constructor(readonly dataLayout: DataLayout) {}

  /** The width in which the offsets of a pointer, or of a vector of pointers, are added. */
  indexBits(pointer: Type): number {
    const scalar = pointer.isVector() ? pointer.elementType : pointer;
    return this.dataLayout.indexSizeInBits(scalar.isPointer() ? scalar.addressSpace : 0);
  }

  sizeInBits(type: Type): number | undefined {
    return this.#sizesOf(type)?.bits;
  }

  storeSize(type: Type): number | undefined {
    return this.#sizesOf(type)?.store;
  }

  allocSize(type: Type): number | undefined {
    return this.#sizesOf(type)?.alloc;
  }

  /** How far a GEP's index into an array or a vector steps. The elements of a vector have no padding between them. */
  elementStride(sequence: Type): number | undefined {
    const element = sequence.subtypes[0]!;
    if (!sequence.isVector()) return this.allocSize(element);
    const bits = this.sizeInBits(element)!;
    return bits % 8 === 0 ? bits / 8 : undefined;
  }

  /** The struct must have a size: ask `allocSize` first. */
  memberOffset(struct: StructType, member: number): bigint {
    const offsets = this.#sizesOf(struct)?.offsets ?? [];
    return (offsets[member] ??= BigInt(this.dataLayout.offsetOf(struct, member)));
  }

  #sizesOf(type: Type): Sizes | undefined {
    let sizes = this.#sizes.get(type);
    // Having no size is not remembered, since an opaque struct may yet get a body.
    if (sizes || !type.isSized() || type.isScalable()) return sizes;
    const layout = this.dataLayout;
    try {
      sizes = {
        bits: layout.sizeInBitsOf(type),
        store: layout.storeSizeOf(type),
        alloc: layout.sizeOf(type),
        offsets: [],
      };
    } catch (error) {
      if (error instanceof UsageError) return undefined;
      throw error;
    }
    this.#sizes.set(type, sizes);
    return sizes;
  }
}

const layouts = new WeakMap<DataLayout, Layout>();

/** The layout that holds now for a value's module. It is the same object for as long as the sizes are the same. */
export function layoutOf(value: Value): Layout {
  const dataLayout = value.editor.module.layout;
  let layout = layouts.get(dataLayout);
  if (!layout) layouts.set(dataLayout, (layout = new Layout(dataLayout)));
  return layout;
}
