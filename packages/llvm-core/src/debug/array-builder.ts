// The methods of the debug info builder that make arrays, vectors and subranges.
import * as sys from "@llvm-ts/llvm-sys";
import { need } from "../native/versions.js";
import { checkInteger, checkList, checkOptions, mismatch } from "../support/checks.js";
import { alignment, bits, PLACE_KEYS, raw, SIZE_KEYS, text } from "./base.js";
import { encodeFlags } from "./dwarf.js";
import { checkRange } from "./expression.js";
import { DICompositeType, DIExpression, DIType, DIVariable } from "./nodes.js";
import type { DIDimension, DIDynamic, DIDynamicArrayOptions, DISizeOptions, DISubrangeTypeOptions } from "./options.js";
import { sizeOf } from "./type-graph.js";
import { DebugTypeBuilder } from "./type-builder.js";

/** The part of `DebugInfo` that makes types with bounds. */
export abstract class DebugArrayBuilder extends DebugTypeBuilder {
  /** An array of one dimension or several. Its size follows from them, unless given. */
  arrayType(element: DIType, dimensions: Iterable<DIDimension>, options?: DISizeOptions): DICompositeType {
    const { sizeInBits, alignInBits } = checkOptions(options, SIZE_KEYS);
    const { subranges, size } = this.#shape(element, dimensions);
    return this.make([element], (builder) =>
      sys.LLVMDIBuilderCreateArrayType(
        builder,
        bits(sizeInBits ?? size),
        alignment(alignInBits),
        element.raw,
        subranges,
        subranges.length,
      ),
    );
  }

  /** A SIMD vector. */
  vectorType(element: DIType, length: number, options?: DISizeOptions): DICompositeType {
    const { sizeInBits, alignInBits } = checkOptions(options, SIZE_KEYS);
    const { subranges, size } = this.#shape(element, [checkInteger(length, "a vector's length", 1)]);
    return this.make([element], (builder) =>
      sys.LLVMDIBuilderCreateVectorType(
        builder,
        bits(sizeInBits ?? size),
        alignment(alignInBits),
        element.raw,
        subranges,
        1,
      ),
    );
  }

  /** An array that is reached through a descriptor, as in Fortran. Needs LLVM 21. */
  dynamicArrayType(
    element: DIType,
    dimensions: Iterable<DIDimension>,
    options?: DIDynamicArrayOptions,
  ): DICompositeType {
    need("dynamicDebugTypes", "a dynamic array type");
    const checked = checkOptions(options, [
      "name",
      "dataLocation",
      "associated",
      "allocated",
      "rank",
      "bitStride",
      ...PLACE_KEYS,
      ...SIZE_KEYS,
    ]);
    const { scope, file, line } = this.place(checked);
    const { subranges, size } = this.#shape(element, dimensions);
    const dynamic = (key: "dataLocation" | "associated" | "allocated"): sys.LLVMMetadataRef =>
      this.#dynamic(checked[key], key);
    return this.make([element, scope], (builder) =>
      sys.LLVMDIBuilderCreateDynamicArrayType(
        builder,
        scope.raw,
        ...text(checked.name, "the name"),
        line,
        file.raw,
        bits(checked.sizeInBits ?? size),
        alignment(checked.alignInBits),
        element.raw,
        subranges,
        subranges.length,
        dynamic("dataLocation"),
        dynamic("associated"),
        dynamic("allocated"),
        this.#dynamic(this.optional(checked.rank, DIExpression, "rank"), "rank"),
        this.#bound(checked.bitStride, "bitStride"),
      ),
    );
  }

  /** A range of the values of another type, as in Ada. Needs LLVM 21. */
  subrangeType(name: string, base: DIType, options?: DISubrangeTypeOptions): DIType {
    need("dynamicDebugTypes", "a subrange type");
    const checked = checkOptions(options, [
      "lowerBound",
      "upperBound",
      "stride",
      "bias",
      "flags",
      ...PLACE_KEYS,
      ...SIZE_KEYS,
    ]);
    const { scope, file, line } = this.place(checked);
    const bound = (key: "lowerBound" | "upperBound" | "stride" | "bias"): sys.LLVMMetadataRef =>
      this.#bound(checked[key], key);
    return this.make([this.dataType(base, "a subrange's base"), scope], (builder) =>
      sys.LLVMDIBuilderCreateSubrangeType(
        builder,
        scope.raw,
        ...text(name, "the name"),
        line,
        file.raw,
        bits(checked.sizeInBits ?? sizeOf(base)),
        alignment(checked.alignInBits),
        encodeFlags(checked.flags),
        base.raw,
        bound("lowerBound"),
        bound("upperBound"),
        bound("stride"),
        bound("bias"),
      ),
    );
  }

  #shape(element: DIType, dimensions: Iterable<DIDimension>): { subranges: sys.LLVMMetadataRef[]; size: number } {
    let size = sizeOf(this.dataType(element, "the element type"));
    const subranges = checkList(dimensions, "the dimensions").map((dimension) => {
      const { count, lowerBound = 0 } =
        typeof dimension === "number" ? { count: dimension } : checkOptions(dimension, ["count", "lowerBound"]);
      const length = checkInteger(count, "a dimension's length", -1, Number.MAX_SAFE_INTEGER);
      const first = checkInteger(lowerBound, "lowerBound", Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
      size *= Math.max(length, 0);
      return this.withBuilder((builder) => sys.LLVMDIBuilderGetOrCreateSubrange(builder, first, length));
    });
    if (subranges.length === 0) throw mismatch("the dimensions", "at least one", dimensions);
    return { subranges, size };
  }

  #dynamic(value: DIDynamic | undefined, what: string): sys.LLVMMetadataRef {
    if (value instanceof DIVariable) return this.node(value, DIVariable, what).raw;
    const expression = this.optional(value, DIExpression, what);
    // The code generator handles LLVM's own operations only in the location of a variable.
    const own = expression?.elements.find((element) => String(element).startsWith("DW_OP_LLVM_"));
    if (own) throw mismatch(what, "an expression of standard DWARF operations", own);
    return raw(expression);
  }

  #bound(value: DIDynamic | number | bigint | undefined, what: string): sys.LLVMMetadataRef {
    if (typeof value !== "number" && typeof value !== "bigint") return this.#dynamic(value, what);
    const number = checkRange(value, what, -(2n ** 63n), 2n ** 63n - 1n);
    return sys.LLVMValueAsMetadata(sys.LLVMConstInt(this.state.types.i64.raw, BigInt.asUintN(64, number), false));
  }
}
