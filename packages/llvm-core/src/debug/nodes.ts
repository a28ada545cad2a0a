// The nodes that scopes and types are made of. They refer to one another, and so share a file.
import * as sys from "@llvm-ts/llvm-sys";
import { MDNode } from "../ir/metadata.js";
import { has } from "../native/versions.js";
import { ComputedList, type List } from "../support/view.js";
import { flagsField, listAt, nodeAt, numberField, printedField, stringAt } from "./fields.js";

/** @internal Where the lists of a compile unit are among its operands. */
export const UNIT_LISTS = { enums: 4, retainedTypes: 5, globals: 6, imports: 7, macros: 8 } as const;
/** @internal The operands of a subprogram that the builder writes. */
export const SUBPROGRAM_OPERANDS = { type: 4, unit: 5, declaration: 6, retainedNodes: 7 } as const;

/** @internal The position of an operand of a type. Later versions put the size and the offset after the name. */
export function typeOperand(
  name: "file" | "scope" | "base" | "elements" | "extraData" | "vtableHolder" | "templateParams",
): number {
  const position = { file: 0, scope: 1, base: 3, elements: 4, extraData: 4, vtableHolder: 5, templateParams: 6 }[name];
  return position > 2 && has("debugTypeSizesAreOperands") ? position + 2 : position;
}

/** Something in the source that a debugger knows about. */
export class DINode extends MDNode {
  /** Empty if it has none. */
  get name(): string {
    return printedField(this, "name") === undefined ? "" : stringAt(this, this.layout.name);
  }

  get file(): DIFile | undefined {
    return nodeAt(this, this.layout.file, DIFile);
  }

  /** What it is declared in. A type at the top of a file has none. */
  get scope(): DIScope | undefined {
    return nodeAt(this, this.layout.scope, DIScope);
  }

  /** 0 if it is not known. */
  get line(): number {
    return numberField(this, "line");
  }

  /** @internal The positions of the operands that most nodes have. */
  get layout(): Readonly<Record<"file" | "scope" | "name", number>> {
    return LAYOUTS[this.kind] ?? { file: 0, scope: 1, name: 2 };
  }

  /** @internal */
  override describe(): string {
    return this.state.alive && this.name ? `the ${this.kind} "${this.name}"` : super.describe();
  }
}

const NONE = Infinity;
const VARIABLE = { scope: 0, name: 1, file: 2 };
const LAYOUTS: Readonly<Record<string, DINode["layout"]>> = {
  DILocalVariable: VARIABLE,
  DIGlobalVariable: VARIABLE,
  DILabel: VARIABLE,
  DIImportedEntity: { scope: 0, name: 2, file: 3 },
  DICommonBlock: { scope: 0, name: 2, file: 3 },
  DIObjCProperty: { scope: NONE, name: 0, file: 1 },
  DIEnumerator: { scope: NONE, name: 0, file: NONE },
  DITemplateTypeParameter: { scope: NONE, name: 0, file: NONE },
  DITemplateValueParameter: { scope: NONE, name: 0, file: NONE },
};

/** Something that declarations can be in. */
export class DIScope extends DINode {
  /** @internal This scope and those around it. It ends even where invalid IR has a cycle. */
  get ancestry(): DIScope[] {
    const scopes = new Set<DIScope>([this]);
    for (const { scope } of scopes) if (scope) scopes.add(scope);
    return [...scopes];
  }
}

/** A source file. */
export class DIFile extends DIScope {
  get filename(): string {
    return stringAt(this, 0);
  }

  /** What a relative `filename` starts from. */
  get directory(): string {
    return stringAt(this, 1);
  }

  /** The file's text, if it is embedded. */
  get source(): string | undefined {
    return printedField(this, "source") === undefined ? undefined : stringAt(this, 3);
  }

  override get file(): DIFile {
    this.state.assertAlive("this metadata");
    return this;
  }
}

/** One run of a compiler: the root of a module's debug info. */
export class DICompileUnit extends DIScope {
  /** Such as `"DW_LANG_C11"`. */
  get language(): string {
    return printedField(this, "language") ?? printedField(this, "sourceLanguageName") ?? "";
  }

  get producer(): string {
    return stringAt(this, 1);
  }

  get isOptimized(): boolean {
    return printedField(this, "isOptimized") === "true";
  }

  get enums(): List<DICompositeType> {
    return listAt(this, UNIT_LISTS.enums, DICompositeType);
  }

  /** The types that are emitted even if nothing uses them. */
  get retainedTypes(): List<DIType> {
    return listAt(this, UNIT_LISTS.retainedTypes, DIType);
  }

  get globals(): List<DIGlobalVariableExpression> {
    return listAt(this, UNIT_LISTS.globals, DIGlobalVariableExpression);
  }

  get imports(): List<DIImportedEntity> {
    return listAt(this, UNIT_LISTS.imports, DIImportedEntity);
  }

  get macros(): List<DIMacroNode> {
    return listAt(this, UNIT_LISTS.macros, DIMacroNode);
  }
}

/** A namespace of the source language. */
export class DINamespace extends DIScope {}

/** A module of the source language, which has nothing to do with LLVM's. */
export class DIModule extends DIScope {}

/** A scope that code can be in. */
export class DILocalScope extends DIScope {
  #subprogram: DISubprogram | undefined;

  /** The function that it is, or is in. Only invalid IR has none. */
  get subprogram(): DISubprogram | undefined {
    this.state.assertAlive("this metadata");
    return (this.#subprogram ??= this.ancestry.find((scope) => scope instanceof DISubprogram));
  }
}

/** A function of the source. */
export class DISubprogram extends DILocalScope {
  /** Its symbol, where that differs from `name`; empty otherwise. */
  get linkageName(): string {
    return stringAt(this, 3);
  }

  get type(): DISubroutineType | undefined {
    return nodeAt(this, SUBPROGRAM_OPERANDS.type, DISubroutineType);
  }

  get isDefinition(): boolean {
    return flagsField(this, "spFlags").includes("DISPFlagDefinition");
  }

  /** A declaration has none. */
  get unit(): DICompileUnit | undefined {
    return nodeAt(this, SUBPROGRAM_OPERANDS.unit, DICompileUnit);
  }

  /** The variables, labels and imports that it keeps, whatever passes do to the code. */
  get retainedNodes(): List<MDNode> {
    return listAt(this, SUBPROGRAM_OPERANDS.retainedNodes, MDNode);
  }
}

/** A block within a function. */
export class DILexicalBlock extends DILocalScope {
  get column(): number {
    return numberField(this, "column");
  }
}

/** A part of a function that is in another file, or is told apart by a discriminator. */
export class DILexicalBlockFile extends DILocalScope {
  get discriminator(): number {
    return numberField(this, "discriminator");
  }
}

/** A type of the source, or a member of one. */
export class DIType extends DIScope {
  /** Such as `"DW_TAG_pointer_type"`. */
  get tag(): string {
    return printedField(this, "tag") ?? IMPLIED_TAGS[this.kind] ?? "DW_TAG_base_type";
  }

  /** 0 for a typedef or a qualifier, and where it is not a constant. */
  get sizeInBits(): number {
    return numberField(this, "size");
  }

  /** 0 unless the source asked for one. */
  get alignInBits(): number {
    return numberField(this, "align");
  }

  /** Such as `"DIFlagPublic"`. */
  get flags(): readonly string[] {
    return flagsField(this);
  }
}

const IMPLIED_TAGS: Readonly<Record<string, string>> = {
  DISubroutineType: "DW_TAG_subroutine_type",
  DISubrangeType: "DW_TAG_subrange_type",
  DIStringType: "DW_TAG_string_type",
};

/** A number, a character or a truth value. */
export class DIBasicType extends DIType {
  /** Such as `"DW_ATE_signed"`. An unspecified type has none. */
  get encoding(): string | undefined {
    return printedField(this, "encoding");
  }
}

/** A pointer, a typedef, a qualified type, or a member or base of a composite. */
export class DIDerivedType extends DIType {
  /** None stands for `void`. */
  get baseType(): DIType | undefined {
    return nodeAt(this, typeOperand("base"), DIType);
  }

  /** Of a member or a base. */
  get offsetInBits(): number {
    return numberField(this, "offset");
  }
}

/** A struct, a class, a union, an enumeration or an array. */
export class DICompositeType extends DIType {
  /** The element of an array, or the integer under an enumeration. */
  get baseType(): DIType | undefined {
    return nodeAt(this, typeOperand("base"), DIType);
  }

  /** Its members, enumerators or dimensions. */
  get elements(): List<DINode> {
    return listAt(this, typeOperand("elements"), DINode);
  }
}

/** The signature of a function. */
export class DISubroutineType extends DIType {
  /** None stands for `void`. */
  get returnType(): DIType | undefined {
    return this.#types[0];
  }

  get params(): List<DIType> {
    return new ComputedList(() => this.#types.slice(1).filter((type) => type !== undefined));
  }

  get isVarArg(): boolean {
    return this.#types.slice(1).includes(undefined);
  }

  get #types(): (DIType | undefined)[] {
    const operands = nodeAt(this, typeOperand("base"), MDNode)?.operands.toArray() ?? [];
    return operands.map((operand) => (operand instanceof DIType ? operand : undefined));
  }
}

/** A named value of an enumeration. */
export class DIEnumerator extends DINode {
  get value(): bigint {
    return BigInt(printedField(this, "value") ?? 0);
  }
}

/** A variable of the source. */
export class DIVariable extends DINode {
  override get line(): number {
    return sys.LLVMDIVariableGetLine(this.handle);
  }

  get type(): DIType | undefined {
    return nodeAt(this, 3, DIType);
  }
}

/** A variable or a parameter of a function. */
export class DILocalVariable extends DIVariable {
  /** Of a parameter, counting from 1 as in IR; 0 for any other variable. */
  get arg(): number {
    return numberField(this, "arg");
  }
}

/** A variable that lasts as long as the program. */
export class DIGlobalVariable extends DIVariable {}

/** A target of `goto`. */
export class DILabel extends DINode {}

/** A `using` or an `import`. */
export class DIImportedEntity extends DINode {
  get entity(): DINode | undefined {
    return nodeAt(this, 1, DINode);
  }
}

/** The steps from an IR value to the source variable that it stands for. */
export class DIExpression extends MDNode {
  /** Operations and their arguments, in the form that `expression()` takes. */
  get elements(): (string | bigint)[] {
    const words = this.toString().slice("!DIExpression".length).match(/\w+/g) ?? [];
    return words.map((word) => (word.startsWith("DW_") ? word : BigInt(word)));
  }
}

/** The `!dbg` of a global: a variable, and where in the global it is. */
export class DIGlobalVariableExpression extends MDNode {
  get variable(): DIGlobalVariable | undefined {
    return nodeAt(this, 0, DIGlobalVariable);
  }

  get expression(): DIExpression | undefined {
    return nodeAt(this, 1, DIExpression);
  }
}

/** A step of the preprocessor. */
export class DIMacroNode extends MDNode {
  get line(): number {
    return numberField(this, "line");
  }
}

/** A `#define` or an `#undef`. */
export class DIMacro extends DIMacroNode {
  get name(): string {
    return stringAt(this, 0);
  }

  get value(): string {
    return stringAt(this, 1);
  }
}

/** An `#include`. */
export class DIMacroFile extends DIMacroNode {
  get file(): DIFile | undefined {
    return nodeAt(this, 0, DIFile);
  }

  get macros(): List<DIMacroNode> {
    return listAt(this, 1, DIMacroNode);
  }
}
