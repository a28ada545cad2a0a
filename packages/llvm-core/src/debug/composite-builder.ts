// The methods of the debug info builder that make structs, classes and unions, and add their members.
import * as sys from "@llvm-ts/llvm-sys";
import { MDNode, MDString } from "../ir/metadata.js";
import { checkValue } from "../ir/value.js";
import { quote } from "../native/snippet.js";
import { checkInteger, checkOptions, mismatch } from "../support/checks.js";
import { alignment, bits, named, PLACE_KEYS, raw, SIZE_KEYS, SOURCE_KEYS, text } from "./base.js";
import { checkNotAnonymousCycle, checkNotHeld, sizeOf, underlying } from "./type-graph.js";
import { compositeTags, type DICompositeTag, encodeFlags, RECORD_TAGS } from "./dwarf.js";
import { appendTo, setOperand } from "./fields.js";
import { DICompileUnit, DICompositeType, type DIDerivedType, DINode, type DIType, typeOperand } from "./nodes.js";
import type {
  DIBitFieldOptions,
  DIClassOptions,
  DICompositeOptions,
  DIInheritanceOptions,
  DIMemberOptions,
  DIObjCPropertyOptions,
  DIRecordTypeOptions,
  DIStaticMemberOptions,
} from "./options.js";
import { DebugArrayBuilder } from "./array-builder.js";

const COMPOSITE_KEYS = ["identifier", ...PLACE_KEYS, ...SIZE_KEYS] as const;
const MEMBER_KEYS = ["offsetInBits", "flags", ...SOURCE_KEYS, ...SIZE_KEYS] as const;

function runtimeLanguage(number: number = 0): number {
  return checkInteger(number, "runtimeLang", 0, 255);
}

/** The part of `DebugInfo` that makes types with members. A type starts empty, so that its members can point to it. */
export abstract class DebugCompositeBuilder extends DebugArrayBuilder {
  /** A new, empty struct, to which `member` adds. Its name may be empty. */
  structType(name: string, options: DIRecordTypeOptions): DICompositeType {
    const checked = checkOptions(options, ["flags", "runtimeLang", ...COMPOSITE_KEYS]);
    const { scope, file, line } = this.place(checked);
    return this.#open(scope, (builder, elements) =>
      sys.LLVMDIBuilderCreateStructType(
        builder,
        scope.raw,
        ...text(name, "the name"),
        file.raw,
        line,
        bits(checked.sizeInBits!),
        alignment(checked.alignInBits),
        encodeFlags(checked.flags),
        sys.NULL,
        elements,
        1,
        runtimeLanguage(checked.runtimeLang),
        sys.NULL,
        ...text(checked.identifier, "the identifier"),
      ),
    );
  }

  /** A new, empty union. */
  unionType(name: string, options: DIRecordTypeOptions): DICompositeType {
    const checked = checkOptions(options, ["flags", "runtimeLang", ...COMPOSITE_KEYS]);
    const { scope, file, line } = this.place(checked);
    return this.#open(scope, (builder, elements) =>
      sys.LLVMDIBuilderCreateUnionType(
        builder,
        scope.raw,
        ...text(name, "the name"),
        file.raw,
        line,
        bits(checked.sizeInBits!),
        alignment(checked.alignInBits),
        encodeFlags(checked.flags),
        elements,
        1,
        runtimeLanguage(checked.runtimeLang),
        ...text(checked.identifier, "the identifier"),
      ),
    );
  }

  /** A new, empty class. */
  classType(name: string, options: DIClassOptions): DICompositeType {
    const checked = checkOptions(options, ["flags", "vtableHolder", "templateParams", ...COMPOSITE_KEYS]);
    const { scope, file, line } = this.place(checked);
    const { vtableHolder } = checked;
    const holder = vtableHolder === "self" ? undefined : this.optional(vtableHolder, DICompositeType, "vtableHolder");
    const params = this.optional(checked.templateParams, MDNode, "templateParams");
    if (
      params &&
      (params.kind !== "MDTuple" ||
        params.operands.toArray().some((param) => !(param instanceof DINode) || !param.kind.startsWith("DITemplate")))
    ) {
      throw mismatch("templateParams", "a tuple of template parameters", params);
    }
    const [label, identifier] = [text(name, "the name")[0], text(checked.identifier, "the identifier")[0]].map(quote);
    const layout = `size: ${bits(checked.sizeInBits!)}, align: ${alignment(checked.alignInBits)}, flags: ${encodeFlags(checked.flags)}`;
    // The C API's function for this makes a struct in LLVM 19.
    const type = this.parse<DICompositeType>(
      `distinct !DICompositeType(tag: DW_TAG_class_type, name: ${label}, line: ${line}, ${layout}, elements: !{}, identifier: ${identifier})`,
      {
        [typeOperand("file")]: file,
        [typeOperand("scope")]: scope instanceof DICompileUnit ? undefined : scope,
        [typeOperand("vtableHolder")]: holder,
        [typeOperand("templateParams")]: params,
      },
    );
    if (vtableHolder === "self") setOperand(type, typeOperand("vtableHolder"), type);
    return type;
  }

  /** A type whose members are given elsewhere, or nowhere. */
  forwardDeclaration(tag: DICompositeTag, name: string, options?: DICompositeOptions): DICompositeType {
    const checked = checkOptions(options, ["runtimeLang", ...COMPOSITE_KEYS]);
    const { scope, file, line } = this.place(checked);
    return this.make([scope], (builder) =>
      sys.LLVMDIBuilderCreateForwardDecl(
        builder,
        compositeTags.encode(tag),
        ...named(name),
        scope.raw,
        file.raw,
        line,
        runtimeLanguage(checked.runtimeLang),
        bits(checked.sizeInBits ?? 0),
        alignment(checked.alignInBits),
        ...text(checked.identifier, "the identifier"),
      ),
    );
  }

  /** Adds a field. Its size is that of its type, unless given. */
  member(owner: DICompositeType, name: string, type: DIType, options?: DIMemberOptions): DIDerivedType {
    const { sizeInBits, alignInBits, offsetInBits = 0, flags, ...source } = checkOptions(options, MEMBER_KEYS);
    const { file, line } = this.place({ ...source, scope: this.record(owner) });
    return this.addMember(owner, [this.#fieldType(owner, type)], (builder) =>
      sys.LLVMDIBuilderCreateMemberType(
        builder,
        owner.raw,
        ...text(name, "the name"),
        file.raw,
        line,
        bits(sizeInBits ?? sizeOf(type)),
        alignment(alignInBits),
        bits(offsetInBits, "offsetInBits"),
        encodeFlags(flags),
        type.raw,
      ),
    );
  }

  /** Adds a field that is a part of an integer. */
  bitField(owner: DICompositeType, name: string, type: DIType, options: DIBitFieldOptions): DIDerivedType {
    const {
      sizeInBits,
      offsetInBits = 0,
      storageOffsetInBits = 0,
      flags,
      ...source
    } = checkOptions(options, ["sizeInBits", "offsetInBits", "storageOffsetInBits", "flags", ...SOURCE_KEYS]);
    const { file, line } = this.place({ ...source, scope: this.record(owner) });
    const size = checkInteger(sizeInBits, "sizeInBits", 1, sizeOf(this.#fieldType(owner, type)));
    return this.addMember(owner, [type], (builder) =>
      sys.LLVMDIBuilderCreateBitFieldMemberType(
        builder,
        owner.raw,
        ...text(name, "the name"),
        file.raw,
        line,
        size,
        bits(offsetInBits, "offsetInBits"),
        bits(storageOffsetInBits, "storageOffsetInBits"),
        encodeFlags(flags),
        type.raw,
      ),
    );
  }

  /** Adds a member that all objects share. `globalVariable` tells where it is kept. */
  staticMember(owner: DICompositeType, name: string, type: DIType, options?: DIStaticMemberOptions): DIDerivedType {
    const { value, alignInBits, flags, ...source } = checkOptions(options, [
      "value",
      "alignInBits",
      "flags",
      ...SOURCE_KEYS,
    ]);
    const { file, line } = this.place({ ...source, scope: this.record(owner) });
    const constant = value === undefined ? sys.NULL : checkValue(value, "the value", this.state).raw;
    if (
      constant &&
      (value!.type.isVector() || !(sys.LLVMIsAConstantInt(constant) || sys.LLVMIsAConstantFP(constant)))
    ) {
      throw mismatch("the value", "an integer or floating-point constant", value);
    }
    return this.addMember(owner, [this.dataType(type, "a member's type")], (builder) =>
      sys.LLVMDIBuilderCreateStaticMemberType(
        builder,
        owner.raw,
        ...named(name),
        file.raw,
        line,
        type.raw,
        encodeFlags(flags),
        constant,
        alignment(alignInBits),
      ),
    );
  }

  /** Adds a base class. */
  inheritance(owner: DICompositeType, base: DIType, options?: DIInheritanceOptions): DIDerivedType {
    const {
      offsetInBits = 0,
      virtualBasePointerOffset = 0,
      flags,
    } = checkOptions(options, ["offsetInBits", "virtualBasePointerOffset", "flags"]);
    if (!RECORD_TAGS.includes(underlying(this.#fieldType(this.record(owner), base))!.tag))
      throw mismatch("a base", "a class or a struct", base);
    return this.addMember(owner, [base], (builder) =>
      sys.LLVMDIBuilderCreateInheritance(
        builder,
        owner.raw,
        base.raw,
        bits(offsetInBits, "offsetInBits"),
        checkInteger(virtualBasePointerOffset, "virtualBasePointerOffset"),
        encodeFlags(flags),
      ),
    );
  }

  /** Adds a property to an Objective-C class. */
  objCProperty(owner: DICompositeType, name: string, type: DIType, options?: DIObjCPropertyOptions): DINode {
    const {
      getter,
      setter,
      attributes = 0,
      ...source
    } = checkOptions(options, ["getter", "setter", "attributes", ...SOURCE_KEYS]);
    const { file, line } = this.place({ ...source, scope: this.record(owner) });
    return this.addMember(owner, [this.dataType(type, "a property's type")], (builder) =>
      sys.LLVMDIBuilderCreateObjCProperty(
        builder,
        ...named(name),
        file.raw,
        line,
        ...text(getter, "the getter"),
        ...text(setter, "the setter"),
        checkInteger(attributes, "attributes"),
        type.raw,
      ),
    );
  }

  /** Adds an instance variable to an Objective-C class, perhaps the one behind a property. */
  objCInstanceVariable(
    owner: DICompositeType,
    name: string,
    type: DIType,
    options?: DIMemberOptions & { property?: DINode },
  ): DIDerivedType {
    const {
      property,
      sizeInBits,
      alignInBits,
      offsetInBits = 0,
      flags,
      ...source
    } = checkOptions(options, ["property", ...MEMBER_KEYS]);
    const { file, line } = this.place({ ...source, scope: this.record(owner) });
    if (property !== undefined && this.node(property, DINode, "the property").kind !== "DIObjCProperty")
      throw mismatch("the property", "from objCProperty", property);
    return this.addMember(owner, [this.#fieldType(owner, type)], (builder) =>
      sys.LLVMDIBuilderCreateObjCIVar(
        builder,
        ...named(name),
        file.raw,
        line,
        bits(sizeInBits ?? sizeOf(type)),
        alignment(alignInBits),
        bits(offsetInBits, "offsetInBits"),
        encodeFlags(flags),
        type.raw,
        raw(property),
      ),
    );
  }

  /** @internal A type that members can be added to. */
  protected record(owner: DICompositeType): DICompositeType {
    if (
      !RECORD_TAGS.includes(this.node(owner, DICompositeType, "the owner").tag) ||
      owner.flags.includes("DIFlagFwdDecl")
    ) {
      throw mismatch("the owner", "a struct, a class or a union that is not just declared", owner);
    }
    return owner;
  }

  /** @internal */
  protected addMember<T extends DINode>(
    owner: DICompositeType,
    parts: readonly MDNode[],
    create: (builder: sys.LLVMDIBuilderRef) => sys.LLVMMetadataRef,
  ): T {
    this.moduleState.edit();
    if (this.moduleState.module.flags.get("CodeView")) checkNotAnonymousCycle(owner, parts);
    const member = this.make<T>(parts, create);
    appendTo(owner, typeOperand("elements"), member);
    return member;
  }

  #fieldType(owner: DICompositeType, type: DIType): DIType {
    checkNotHeld(owner, this.dataType(type, "a member's type"));
    return type;
  }

  /**
   * Makes a composite that no other is merged with, so that it can be changed. The C API would have us use a temporary
   * node, whose replacement frees others without notice. But a node that refers to itself becomes distinct for good.
   */
  #open(
    scope: DINode,
    create: (builder: sys.LLVMDIBuilderRef, elements: sys.LLVMMetadataRef[]) => sys.LLVMMetadataRef,
  ): DICompositeType {
    const { context } = this.state;
    const unlikeAnyOther = [MDString.get(context, "new type").raw];
    const type = this.make<DICompositeType>([scope], (builder) => create(builder, unlikeAnyOther));
    setOperand(type, typeOperand("elements"), type);
    setOperand(type, typeOperand("elements"), MDNode.get(context));
    return type;
  }
}
