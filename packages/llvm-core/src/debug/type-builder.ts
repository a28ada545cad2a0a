// The methods of the debug info builder that make types with neither members nor bounds.
import * as sys from "@llvm-ts/llvm-sys";
import type { MDNode } from "../ir/metadata.js";
import { toWords } from "../native/calls.js";
import { quote } from "../native/snippet.js";
import { has, need } from "../native/versions.js";
import { checkBoolean, checkInteger, checkList, checkOptions, mismatch } from "../support/checks.js";
import { alignment, bits, DebugInfoBase, named, PLACE_KEYS, raw, SIZE_KEYS, text } from "./base.js";
import { type DIEncoding, type DIQualifier, encodeFlags, encodings, qualifiers, REFERENCE_TAGS } from "./dwarf.js";
import { checkRange } from "./expression.js";
import {
  DIBasicType,
  DICompositeType,
  type DIDerivedType,
  type DISubroutineType,
  DIType,
  typeOperand,
} from "./nodes.js";
import type { DIFlagOptions, DIPlaceOptions, DIPointerOptions, DISizeOptions } from "./options.js";
import { underlying } from "./type-graph.js";

const MEMBER_TAGS: readonly string[] = ["DW_TAG_member", "DW_TAG_inheritance", "DW_TAG_friend", "DW_TAG_variable"];

/** The part of `DebugInfo` that makes types with neither members nor bounds. */
export abstract class DebugTypeBuilder extends DebugInfoBase {
  /** A number, a character or a truth value. */
  basicType(name: string, sizeInBits: number, encoding: DIEncoding, options?: DIFlagOptions): DIBasicType {
    const { flags } = checkOptions(options, ["flags"]);
    return this.make([], (builder) =>
      sys.LLVMDIBuilderCreateBasicType(
        builder,
        ...named(name),
        bits(sizeInBits),
        encodings.encode(encoding),
        encodeFlags(flags),
      ),
    );
  }

  /** A type of which only the name is known. */
  unspecifiedType(name: string): DIBasicType {
    return this.make([], (builder) => sys.LLVMDIBuilderCreateUnspecifiedType(builder, ...named(name)));
  }

  /** The type of C++'s `nullptr`. */
  nullPointerType(): DIBasicType {
    return this.make([], sys.LLVMDIBuilderCreateNullPtrType);
  }

  /** No pointee stands for `void`. The size is that of the module's pointers, unless given. */
  pointerType(pointee?: DIType, options?: DIPointerOptions): DIDerivedType {
    const {
      name,
      sizeInBits = this.#pointerBits,
      alignInBits,
      addressSpace = 0,
    } = checkOptions(options, ["name", "addressSpace", ...SIZE_KEYS]);
    const base = this.typeOrVoid(pointee, "the pointee");
    return this.make([base], (builder) =>
      sys.LLVMDIBuilderCreatePointerType(
        builder,
        raw(base),
        bits(sizeInBits),
        alignment(alignInBits),
        checkInteger(addressSpace, "addressSpace"),
        ...text(name, "the name"),
      ),
    );
  }

  /** `T&`, or `T&&` with `rvalue`. */
  referenceType(type: DIType, options?: { rvalue?: boolean }): DIDerivedType {
    const { rvalue = false } = checkOptions(options, ["rvalue"]);
    const tag = REFERENCE_TAGS[checkBoolean(rvalue, "rvalue") ? "rvalue" : "lvalue"];
    return this.make([this.type(type, "the type referred to")], (builder) =>
      sys.LLVMDIBuilderCreateReferenceType(builder, tag, type.raw),
    );
  }

  /** A pointer to a member of `owner` that has the type `pointee`. */
  memberPointerType(pointee: DIType, owner: DICompositeType, options?: DISizeOptions & DIFlagOptions): DIDerivedType {
    const { sizeInBits = this.#pointerBits, alignInBits, flags } = checkOptions(options, ["flags", ...SIZE_KEYS]);
    // The C API's function for this swaps the size and the alignment.
    return this.parse(
      `distinct !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: null, size: ${bits(sizeInBits)}, align: ${alignment(alignInBits)}, flags: ${encodeFlags(flags)})`,
      {
        [typeOperand("base")]: this.type(pointee, "the pointee"),
        [typeOperand("extraData")]: this.node(owner, DICompositeType, "the owner"),
      },
    );
  }

  /** `const T` and its like. No type stands for `void`. */
  qualifiedType(qualifier: DIQualifier, type?: DIType): DIDerivedType {
    const base = this.typeOrVoid(type, "the qualified type");
    return this.make([base], (builder) =>
      sys.LLVMDIBuilderCreateQualifiedType(builder, qualifiers.encode(qualifier), raw(base)),
    );
  }

  /** Another name for a type. No type stands for `void`. */
  typedef(name: string, type: DIType | undefined, options?: DIPlaceOptions & { alignInBits?: number }): DIDerivedType {
    const checked = checkOptions(options, ["alignInBits", ...PLACE_KEYS]);
    const { scope, file, line } = this.place(checked);
    const base = this.typeOrVoid(type, "the named type");
    return this.make([base, scope], (builder) =>
      sys.LLVMDIBuilderCreateTypedef(
        builder,
        raw(base),
        ...named(name),
        file.raw,
        line,
        scope.raw,
        alignment(checked.alignInBits),
      ),
    );
  }

  /** A copy that is marked as made up by the compiler. */
  artificialType(type: DIType): DIType {
    return this.make([this.#copyable(type)], (builder) => sys.LLVMDIBuilderCreateArtificialType(builder, type.raw));
  }

  /** A copy that is marked as the type of `this`, and as artificial unless `implicit` is false. */
  objectPointerType(type: DIType, options?: { implicit?: boolean }): DIType {
    const { implicit = true } = checkOptions(options, ["implicit"]);
    if (!checkBoolean(implicit, "implicit")) need("explicitObjectPointers", "an explicit object pointer");
    return this.make([this.#copyable(type)], (builder) =>
      sys.LLVMDIBuilderCreateObjectPointerType(builder, type.raw, implicit),
    );
  }

  /** A signature. No return type stands for `void`. */
  subroutineType(
    returnType?: DIType,
    params: Iterable<DIType> = [],
    options?: DIFlagOptions & { varArg?: boolean },
  ): DISubroutineType {
    const { flags, varArg = false } = checkOptions(options, ["flags", "varArg"]);
    const types = [
      this.typeOrVoid(returnType, "the return type"),
      ...checkList(params, "the parameters").map((type) => this.dataType(type, "a parameter's type")),
    ];
    if (checkBoolean(varArg, "varArg")) types.push(undefined);
    return this.make(types, (builder) =>
      sys.LLVMDIBuilderCreateSubroutineType(builder, sys.NULL, types.map(raw), types.length, encodeFlags(flags)),
    );
  }

  /** An enumeration over an integer type, from its names and values. */
  enumerationType(
    name: string,
    base: DIType,
    values: Readonly<Record<string, number | bigint>>,
    options?: DIPlaceOptions & { alignInBits?: number },
  ): DICompositeType {
    const checked = checkOptions(options, ["alignInBits", ...PLACE_KEYS]);
    const { scope, file, line } = this.place(checked);
    const integer = this.#integer(base, "an enumeration's base");
    if (typeof values !== "object" || values === null)
      throw mismatch("the values", "an object of names and numbers", values);
    const enumerators = Object.entries(values).map(([key, value]) => this.#enumerator(key, value, integer).raw);
    this.moduleState.edit();
    const type = this.make<DICompositeType>([base, scope], (builder) =>
      sys.LLVMDIBuilderCreateEnumerationType(
        builder,
        scope.raw,
        ...text(name, "the name"),
        file.raw,
        line,
        integer.sizeInBits,
        alignment(checked.alignInBits),
        enumerators,
        enumerators.length,
        base.raw,
      ),
    );
    this.list(type, scope, "enums", has("localDebugEntitiesInSubprogram"));
    return type;
  }

  /** A set of the values of an enumeration or an integer type, as in Pascal. Needs LLVM 21. */
  setType(name: string, base: DIType, options: DIPlaceOptions & DISizeOptions & { sizeInBits: number }): DIDerivedType {
    need("dynamicDebugTypes", "a set type");
    const checked = checkOptions(options, [...PLACE_KEYS, ...SIZE_KEYS]);
    const { scope, file, line } = this.place(checked);
    const element =
      this.type(base, "a set's base").tag === "DW_TAG_enumeration_type" ? base : this.#integer(base, "a set's base");
    return this.make([element, scope], (builder) =>
      sys.LLVMDIBuilderCreateSetType(
        builder,
        scope.raw,
        ...text(name, "the name"),
        file.raw,
        line,
        bits(checked.sizeInBits!),
        alignment(checked.alignInBits),
        element.raw,
      ),
    );
  }

  /** Has a type emitted even if nothing uses it. */
  retainType(type: DIType): void {
    this.type(type, "the retained type");
    this.moduleState.edit();
    this.list(type, type.scope ?? this.unitOf(), "retainedTypes", has("localDebugEntitiesInSubprogram"));
  }

  /** @internal A type, and not one of the members that LLVM counts among types. */
  protected type(type: DIType, what: string): DIType {
    if (MEMBER_TAGS.includes(this.node(type, DIType, what).tag))
      throw mismatch(what, "a type, not a member of one", type);
    return type;
  }

  /** @internal */
  protected typeOrVoid(type: DIType | undefined, what: string): DIType | undefined {
    return type === undefined ? undefined : this.type(type, what);
  }

  /** @internal A type that a variable can have. The code generator follows typedefs without looking out for `void`. */
  protected dataType(type: DIType, what: string): DIType {
    const base = underlying(this.type(type, what));
    if (!base || base.kind === "DISubroutineType")
      throw mismatch(what, "a type of data, not void or a signature", type);
    return type;
  }

  get #pointerBits(): number {
    return this.moduleState.layout.pointerSize() * 8;
  }

  /** A composite's copy would miss the members that are added later. */
  #copyable(type: DIType): DIType {
    if (this.type(type, "the type") instanceof DICompositeType)
      throw mismatch("the type", "a pointer, a typedef or a basic type", type);
    return type;
  }

  #integer(type: DIType, what: string): DIBasicType {
    const base = underlying(this.type(type, what));
    if (
      !(base instanceof DIBasicType) ||
      !/^DW_ATE_((un)?signed(_char)?|boolean)$/.test(base.encoding ?? "") ||
      base.sizeInBits < 1 ||
      base.sizeInBits > 1024
    ) {
      throw mismatch(what, "an integer type of 1 to 1024 bits", type);
    }
    return base;
  }

  #enumerator(name: string, given: number | bigint, { sizeInBits, encoding }: DIBasicType): MDNode {
    const unsigned = !encoding!.startsWith("DW_ATE_signed");
    const limit = 2n ** BigInt(unsigned ? sizeInBits : sizeInBits - 1);
    const value = checkRange(given, `the value of ${name}`, unsigned ? 0n : -limit, limit - 1n);
    const label = named(name, "an enumerator's name");
    if (sizeInBits <= 64)
      return this.make([], (builder) =>
        sys.LLVMDIBuilderCreateEnumerator(builder, ...label, BigInt.asIntN(64, value), unsigned),
      );
    if (!has("wideEnumerators"))
      return this.parse(`!DIEnumerator(name: ${quote(name)}, value: ${value}, isUnsigned: ${unsigned})`);
    const words = toWords(BigInt.asUintN(sizeInBits, value), sizeInBits);
    return this.make([], (builder) =>
      sys.LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision(builder, ...label, sizeInBits, words, unsigned),
    );
  }
}
