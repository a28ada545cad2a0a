// The methods of the debug info builder that make files, scopes, imports and macros.
import * as sys from "@llvm-ts/llvm-sys";
import { attachToGlobal, DEBUG_KIND } from "../codec/attachments.js";
import { Function } from "../ir/function.js";
import type { MDNode } from "../ir/metadata.js";
import { checkOperand } from "../ir/value.js";
import { quote } from "../native/snippet.js";
import {
  checkBoolean,
  checkChoice,
  checkInstance,
  checkInteger,
  checkList,
  checkOptions,
  checkString,
  mismatch,
} from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { named, PLACE_KEYS, raw, SOURCE_KEYS, text } from "./base.js";
import { DebugCompositeBuilder } from "./composite-builder.js";
import { emissionKinds, encodeFlags, encodeLanguage } from "./dwarf.js";
import { appendTo, setOperand } from "./fields.js";
import {
  type DICompileUnit,
  DICompositeType,
  DIFile,
  DIGlobalVariable,
  DIImportedEntity,
  type DILexicalBlock,
  type DILexicalBlockFile,
  DILocalScope,
  type DIMacro,
  DIMacroFile,
  DIModule,
  DINamespace,
  DINode,
  type DIScope,
  DISubprogram,
  DISubroutineType,
  DIType,
  SUBPROGRAM_OPERANDS,
} from "./nodes.js";
import type {
  DICompileUnitOptions,
  DIDefinitionOptions,
  DIFileOptions,
  DIImportOptions,
  DIMacroOptions,
  DIModuleOptions,
  DISourceOptions,
  DISubprogramOptions,
} from "./options.js";

const CHECKSUM_DIGITS = { CSK_MD5: 32, CSK_SHA1: 40, CSK_SHA256: 64 } as const;
const SUBPROGRAM_KEYS = ["type", "linkageName", "isLocal", "isOptimized", "flags", ...PLACE_KEYS] as const;

/** The part of `DebugInfo` that makes files, scopes, imports and macros. */
export abstract class DebugScopeBuilder extends DebugCompositeBuilder {
  /** A source file. The same arguments give the same node, as with most methods here. */
  file(filename: string, options?: DIFileOptions): DIFile {
    const { directory = "", checksum, source } = checkOptions(options, ["directory", "checksum", "source"]);
    const path = [...named(filename, "the file's name"), ...text(directory, "the directory")] as const;
    if (checksum === undefined && source === undefined)
      return this.make([], (builder) => sys.LLVMDIBuilderCreateFile(builder, ...path));
    // The C API takes these from LLVM 22 only, and no source without a checksum.
    const fields = [`filename: ${quote(filename)}`, `directory: ${quote(directory)}`];
    if (checksum !== undefined) {
      const { kind, value } = checkOptions(checksum, ["kind", "value"]);
      const digits = CHECKSUM_DIGITS[checkChoice(kind, ["CSK_MD5", "CSK_SHA1", "CSK_SHA256"], "a checksum's kind")];
      if (!new RegExp(`^[0-9a-f]{${digits}}$`, "i").test(checkString(value, "a checksum")))
        throw mismatch("this checksum", `${digits} hexadecimal digits`, value);
      fields.push(`checksumkind: ${kind}`, `checksum: "${value}"`);
    }
    if (source !== undefined) fields.push(`source: ${quote(text(source, "the source")[0])}`);
    return this.parse(`!DIFile(${fields.join(", ")})`);
  }

  /** Adds a compile unit, which is from now on the scope of whatever is given no other. */
  compileUnit(file: DIFile, options?: DICompileUnitOptions): DICompileUnit {
    const {
      language = "DW_LANG_C",
      producer,
      isOptimized = false,
      flags,
      runtimeVersion = 0,
      emissionKind = "FullDebug",
      splitDebugFilename,
      dwoId = 0,
      splitDebugInlining = false,
      debugInfoForProfiling = false,
      sysroot,
      sdk,
    } = checkOptions(options, [
      "language",
      "producer",
      "isOptimized",
      "flags",
      "runtimeVersion",
      "emissionKind",
      "splitDebugFilename",
      "dwoId",
      "splitDebugInlining",
      "debugInfoForProfiling",
      "sysroot",
      "sdk",
    ]);
    this.node(file, DIFile, "the file");
    this.moduleState.edit();
    return this.make([file], (builder) =>
      sys.LLVMDIBuilderCreateCompileUnit(
        builder,
        encodeLanguage(language),
        file.raw,
        ...text(producer, "the producer"),
        checkBoolean(isOptimized, "isOptimized"),
        ...text(flags, "the flags"),
        checkInteger(runtimeVersion, "runtimeVersion", 0, 255),
        ...text(splitDebugFilename, "splitDebugFilename"),
        emissionKinds.encode(emissionKind),
        checkInteger(dwoId, "dwoId"),
        checkBoolean(splitDebugInlining, "splitDebugInlining"),
        checkBoolean(debugInfoForProfiling, "debugInfoForProfiling"),
        ...text(sysroot, "the sysroot"),
        ...text(sdk, "the SDK"),
      ),
    );
  }

  /** An empty name makes it anonymous, and `exportSymbols` inline. */
  namespace(name: string, options?: { scope?: DIScope; exportSymbols?: boolean }): DINamespace {
    const { exportSymbols = false, ...place } = checkOptions(options, ["scope", "exportSymbols"]);
    const scope = this.#outerScope(place);
    return this.make([scope], (builder) =>
      sys.LLVMDIBuilderCreateNameSpace(
        builder,
        scope.raw,
        ...text(name, "the name"),
        checkBoolean(exportSymbols, "exportSymbols"),
      ),
    );
  }

  /** A module of the source language. */
  module(name: string, options?: DIModuleOptions): DIModule {
    const { configMacros, includePath, apiNotes, ...place } = checkOptions(options, [
      "scope",
      "configMacros",
      "includePath",
      "apiNotes",
    ]);
    const scope = this.#outerScope(place);
    return this.make([scope], (builder) =>
      sys.LLVMDIBuilderCreateModule(
        builder,
        scope.raw,
        ...named(name),
        ...text(configMacros, "configMacros"),
        ...text(includePath, "includePath"),
        ...text(apiNotes, "apiNotes"),
      ),
    );
  }

  /** Describes a function that is defined in this module, and becomes its `subprogram`. */
  subprogram(fn: Function, options?: DIDefinitionOptions): DISubprogram {
    checkOperand(checkInstance(fn, Function, "the function"), this.moduleState, undefined);
    const {
      name = fn.name,
      scopeLine,
      declaration,
      ...rest
    } = checkOptions(options, ["name", "scopeLine", "declaration", ...SUBPROGRAM_KEYS]);
    if (this.optional(declaration, DISubprogram, "the declaration")?.isDefinition)
      throw mismatch("the declaration", "from declareSubprogram", declaration);
    const unit = this.unitOf(this.place(rest).scope);
    this.moduleState.edit();
    const settings = {
      linkageName: name === fn.name ? "" : fn.name,
      isLocal: fn.linkage === "internal" || fn.linkage === "private",
      ...rest,
    };
    const subprogram = this.#subprogram(name, settings, scopeLine ?? rest.line ?? 0);
    setOperand(subprogram, SUBPROGRAM_OPERANDS.unit, unit);
    setOperand(subprogram, SUBPROGRAM_OPERANDS.declaration, declaration);
    attachToGlobal(fn.raw, DEBUG_KIND, subprogram.raw);
    return subprogram;
  }

  /** A function without its body. If its scope is a struct, a class or a union, it is added to that as a method. */
  declareSubprogram(name: string, options?: DISubprogramOptions): DISubprogram {
    const checked = checkOptions(options, SUBPROGRAM_KEYS);
    const subprogram = this.#subprogram(named(name)[0], checked, undefined);
    const { scope } = checked;
    return scope instanceof DICompositeType
      ? this.addMember(this.record(scope), [subprogram], () => subprogram.raw)
      : subprogram;
  }

  /** A new block within a function. */
  lexicalBlock(scope: DILocalScope, options?: DISourceOptions & { column?: number }): DILexicalBlock {
    const { column = 0, ...source } = checkOptions(options, ["column", ...SOURCE_KEYS]);
    const { file, line } = this.localPlace(scope, source);
    return this.make([scope], (builder) =>
      sys.LLVMDIBuilderCreateLexicalBlock(
        builder,
        scope.raw,
        file.raw,
        line,
        checkInteger(column, "the column", 0, line ? 2 ** 16 - 1 : 0),
      ),
    );
  }

  /** The same scope, for code that comes from another file or needs a discriminator. */
  lexicalBlockFile(scope: DILocalScope, options?: { file?: DIFile; discriminator?: number }): DILexicalBlockFile {
    const { discriminator = 0, ...source } = checkOptions(options, ["file", "discriminator"]);
    const { file } = this.localPlace(scope, source);
    return this.make([scope], (builder) =>
      sys.LLVMDIBuilderCreateLexicalBlockFile(
        builder,
        scope.raw,
        file.raw,
        checkInteger(discriminator, "the discriminator"),
      ),
    );
  }

  /** `using namespace`, or the import of a whole module. `entity` may be an alias that `importDeclaration` made. */
  importModule(entity: DINamespace | DIModule | DIImportedEntity, options?: DIImportOptions): DIImportedEntity {
    this.node(entity, DINode, "what is imported");
    return this.#import(entity, options, (builder, scope, file, line, elements) => {
      if (entity instanceof DIModule)
        return sys.LLVMDIBuilderCreateImportedModuleFromModule(
          builder,
          scope,
          entity.raw,
          file,
          line,
          elements,
          elements.length,
        );
      if (entity instanceof DIImportedEntity)
        return sys.LLVMDIBuilderCreateImportedModuleFromAlias(
          builder,
          scope,
          entity.raw,
          file,
          line,
          elements,
          elements.length,
        );
      if (elements.length > 0) throw new UsageError("the import of a namespace cannot have elements.");
      return sys.LLVMDIBuilderCreateImportedModuleFromNamespace(
        builder,
        scope,
        this.node(entity, DINamespace, "what is imported").raw,
        file,
        line,
      );
    });
  }

  /** Brings one name into a scope, perhaps under another `name`. */
  importDeclaration(
    entity: DINamespace | DIModule | DIType | DISubprogram | DIGlobalVariable,
    options?: DIImportOptions & { name?: string },
  ): DIImportedEntity {
    const { name, ...rest } = checkOptions(options, ["name", "elements", ...PLACE_KEYS]);
    this.node(entity, DINode, "what is imported");
    if (entity instanceof DIType) this.type(entity, "what is imported");
    else if (![DINamespace, DIModule, DISubprogram, DIGlobalVariable].some((kind) => entity instanceof kind)) {
      throw mismatch("what is imported", "a namespace, a module, a type, a subprogram or a global variable", entity);
    }
    return this.#import(entity, rest, (builder, scope, file, line, elements) =>
      sys.LLVMDIBuilderCreateImportedDeclaration(
        builder,
        scope,
        entity.raw,
        file,
        line,
        ...text(name, "the name"),
        elements,
        elements.length,
      ),
    );
  }

  /** `#define name value`, or `#undef name` if the value is `undefined`. */
  macro(name: string, value: string | undefined, options?: DIMacroOptions): DIMacro {
    const { LLVMDWARFMacinfoRecordTypeDefine: define, LLVMDWARFMacinfoRecordTypeMacro: undefine } =
      sys.LLVMDWARFMacinfoRecordType;
    return this.#macro(options, (line) =>
      this.make([], (builder) =>
        sys.LLVMDIBuilderCreateMacro(
          builder,
          sys.NULL,
          line,
          value === undefined ? undefine : define,
          ...named(name),
          ...text(value, "the value"),
        ),
      ),
    );
  }

  /** An `#include`, to be the `parent` of the macros in that file. */
  macroFile(file: DIFile, options?: DIMacroOptions): DIMacroFile {
    this.node(file, DIFile, "the file");
    return this.#macro(options, (line) => this.parse(`distinct !DIMacroFile(line: ${line}, file: null)`, { 0: file }));
  }

  #outerScope(options: { scope?: DIScope }): DIScope {
    const { scope } = this.place(options);
    if (scope instanceof DILocalScope || scope instanceof DIType)
      throw mismatch("the scope", "a compile unit, a namespace or a module", scope);
    return scope;
  }

  /** @internal */
  protected localPlace(scope: DILocalScope, { file, line }: DISourceOptions): { file: DIFile; line: number } {
    return this.exactPlace({ scope: this.node(scope, DILocalScope, "the scope"), file, line });
  }

  /** A definition has a `scopeLine`, and a declaration none. */
  #subprogram(name: string, options: DISubprogramOptions, scopeLine: number | undefined): DISubprogram {
    const { linkageName, isLocal = false, isOptimized = false, flags } = options;
    const { scope, file, line } = this.place(options);
    const type = this.optional(options.type, DISubroutineType, "a subprogram's type") ?? this.subroutineType();
    return this.make([scope, type], (builder) =>
      sys.LLVMDIBuilderCreateFunction(
        builder,
        scope.raw,
        ...text(name, "the name"),
        ...text(linkageName, "linkageName"),
        file.raw,
        line,
        type.raw,
        checkBoolean(isLocal, "isLocal"),
        scopeLine !== undefined,
        checkInteger(scopeLine ?? line, "scopeLine"),
        encodeFlags(flags),
        checkBoolean(isOptimized, "isOptimized"),
      ),
    );
  }

  #import(
    entity: DINode,
    options: DIImportOptions | undefined,
    create: (
      builder: sys.LLVMDIBuilderRef,
      scope: sys.LLVMMetadataRef,
      file: sys.LLVMMetadataRef,
      line: number,
      elements: sys.LLVMMetadataRef[],
    ) => sys.LLVMMetadataRef,
  ): DIImportedEntity {
    const checked = checkOptions(options, ["elements", ...PLACE_KEYS]);
    const { scope, file, line } = this.exactPlace(checked);
    const elements = checkList(checked.elements ?? [], "the elements").map((element) =>
      this.node(element, DIImportedEntity, "an element"),
    );
    this.moduleState.edit();
    const node = this.make<DIImportedEntity>([entity, scope, ...elements], (builder) =>
      create(builder, scope.raw, file.raw, line, elements.map(raw)),
    );
    this.list(node, scope, "imports", true);
    return node;
  }

  #macro<T extends MDNode>(options: DIMacroOptions | undefined, create: (line: number) => T): T {
    const { line = 0, parent } = checkOptions(options, ["line", "parent"]);
    const file = this.optional(parent, DIMacroFile, "the parent");
    const unit = this.unitOf();
    this.moduleState.edit();
    const node = create(checkInteger(line, "the line"));
    if (file) appendTo(file, 1, node);
    else this.list(node, unit, "macros", false);
    return node;
  }
}
