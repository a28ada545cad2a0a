// The sizes and offsets that address arithmetic needs, remembered for each sandbox.
import type { StructType, Type } from "@llvm-ts/llvm-core";
import type { ModuleState } from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { Value } from "../ir/value.js";

interface Sizes {
  readonly bits: number;
  readonly store: number;
  readonly alloc: number;
}

/** A size is undefined for a type that is scalable or has none. */
class Layout {
  readonly #sizes: Map<Type, Sizes | undefined> = new Map();
  readonly #indexBits: Map<number, number> = new Map([[0, 64]]);

  constructor(readonly module: ModuleState) {
    const text = sys.readString(sys.LLVMGetDataLayoutStr(module.handle));
    for (const [, space, size, index] of text.matchAll(/(?:^|-)p[a-z]*(\d*):(\d+):\d+(?::\d+:(\d+))?/g)) {
      this.#indexBits.set(Number(space), Number(index ?? size));
    }
  }

  /** The width in which the offsets of a pointer are added. */
  indexBits(pointer: Type): number {
    return this.#indexBits.get(pointer.isPointer() ? pointer.addressSpace : 0) ?? this.#indexBits.get(0)!;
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

  memberOffset(struct: StructType, member: number): bigint {
    return sys.LLVMOffsetOfElement(sys.LLVMGetModuleDataLayout(this.module.handle), struct.handle, member);
  }

  #sizesOf(type: Type): Sizes | undefined {
    if (this.#sizes.has(type)) return this.#sizes.get(type);
    const measure = (size: typeof sys.LLVMABISizeOfType): number =>
      Number(size(sys.LLVMGetModuleDataLayout(this.module.handle), type.handle));
    const sizes =
      type.isSized() && !type.isScalable()
        ? {
            bits: measure(sys.LLVMSizeOfTypeInBits),
            store: measure(sys.LLVMStoreSizeOfType),
            alloc: measure(sys.LLVMABISizeOfType),
          }
        : undefined;
    this.#sizes.set(type, sizes);
    return sizes;
  }
}

const layouts = new WeakMap<object, Layout>();

export function layoutOf(value: Value): Layout {
  const { editor } = value;
  let layout = layouts.get(editor);
  if (!layout) layouts.set(editor, (layout = new Layout(editor.module)));
  return layout;
}
