// The debug info builder of a module, with its methods for variables and the records that tie them to code.
import * as sys from "@llvm-ts/llvm-sys";
import { attachToGlobal, DEBUG_KIND, globalAttachments } from "../codec/attachments.js";
import { GlobalVariable } from "../ir/globals/data.js";
import { checkOperand, type Value } from "../ir/value.js";
import type { Dependent, ModuleState } from "../lifetime/module-state.js";
import { has, need } from "../native/versions.js";
import { checkBoolean, checkInstance, checkInteger, checkOptions, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { alignment, named, PLACE_KEYS, raw, SOURCE_KEYS, text } from "./base.js";
import { encodeFlags } from "./dwarf.js";
import { checkRange, type DIExpressionElement, encodeExpression } from "./expression.js";
import { appendTo, flushLists } from "./fields.js";
import { ensureDebugFlags } from "./flags.js";
import {
  DIDerivedType,
  DIExpression,
  type DIGlobalVariableExpression,
  DILabel,
  DILocalScope,
  DILocalVariable,
  DINode,
  DISubprogram,
  DIType,
  SUBPROGRAM_OPERANDS,
} from "./nodes.js";
import type {
  DebugInfoOptions,
  DIGlobalVariableOptions,
  DILabelOptions,
  DILocalVariableOptions,
  DIParameterOptions,
  DIRecordOptions,
} from "./options.js";
import { type DebugPosition, RecordSite } from "./record-site.js";
import { DebugScopeBuilder } from "./scope-builder.js";
import { sizeOf } from "./type-graph.js";

const LOCAL_KEYS = ["alwaysPreserve", ...SOURCE_KEYS] as const;

/** Refuses an expression about a piece of a variable, unless that piece is a proper part of it. */
function checkFragment({ elements }: DIExpression, type: DIType | undefined): void {
  if (elements.at(-3) !== "DW_OP_LLVM_fragment") return;
  const size = type ? sizeOf(type) : 0;
  const [offset, length] = [Number(elements.at(-2)), Number(elements.at(-1))];
  if (offset + length > size || length === size) {
    throw new UsageError(
      `a fragment of ${length} bits at ${offset} is not a proper part of a variable of ${size} bits.`,
    );
  }
}

/** The parameters of each subprogram by number. The code generator does not survive two that share one. */
const parameters = new WeakMap<DISubprogram, Map<number, DILocalVariable>>();

/** Describes a module's source to debuggers. It needs no finalizing: the module is whole whenever it is looked at. */
export class DebugInfo extends DebugScopeBuilder {
  /** A variable of a function. `declare` or `value` then says where it is. */
  localVariable(scope: DILocalScope, name: string, type: DIType, options?: DILocalVariableOptions): DILocalVariable {
    const { flags, alignInBits, ...local } = checkOptions(options, ["flags", "alignInBits", ...LOCAL_KEYS]);
    const { file, line } = this.localPlace(scope, local);
    const variable = this.make<DILocalVariable>([scope, this.dataType(type, "a variable's type")], (builder) =>
      sys.LLVMDIBuilderCreateAutoVariable(
        builder,
        scope.raw,
        ...text(name, "the name"),
        file.raw,
        line,
        type.raw,
        false,
        encodeFlags(flags),
        alignment(alignInBits),
      ),
    );
    return this.#preserve(scope, variable, local);
  }

  /** The parameter numbered `arg`, which counts from 1 as in IR. */
  parameter(
    scope: DISubprogram,
    arg: number,
    name: string,
    type: DIType,
    options?: DIParameterOptions,
  ): DILocalVariable {
    const { flags, ...local } = checkOptions(options, ["flags", ...LOCAL_KEYS]);
    const { file, line } = this.localPlace(this.node(scope, DISubprogram, "a parameter's scope"), local);
    const variable = this.make<DILocalVariable>([scope, this.dataType(type, "a parameter's type")], (builder) =>
      sys.LLVMDIBuilderCreateParameterVariable(
        builder,
        scope.raw,
        ...text(name, "the name"),
        checkInteger(arg, "a parameter's number", 1, 2 ** 16 - 1),
        file.raw,
        line,
        type.raw,
        false,
        encodeFlags(flags),
      ),
    );
    const known =
      parameters.get(scope) ??
      new Map(
        scope.retainedNodes
          .toArray()
          .filter((node) => node instanceof DILocalVariable)
          .map((node) => [node.arg, node]),
      );
    const taken = known.get(arg) ?? variable;
    if (taken !== variable)
      throw new UsageError(`parameter ${arg} of ${scope.describe()} is already ${taken.describe()}.`);
    this.#preserve(scope, variable, local);
    parameters.set(scope, known.set(arg, variable));
    return variable;
  }

  /** A variable that lasts as long as the program, listed in its compile unit and attached to `global`. */
  globalVariable(name: string, type: DIType, options?: DIGlobalVariableOptions): DIGlobalVariableExpression {
    const { global, linkageName, isLocal, alignInBits, ...rest } = checkOptions(options, [
      "global",
      "expression",
      "linkageName",
      "isLocal",
      "declaration",
      "alignInBits",
      ...PLACE_KEYS,
    ]);
    const { scope, file, line } = this.place(rest);
    const expression = this.optional(rest.expression, DIExpression, "the expression") ?? this.expression();
    const declaration = this.optional(rest.declaration, DIDerivedType, "the declaration");
    if (declaration && !declaration.flags.includes("DIFlagStaticMember"))
      throw mismatch("the declaration", "a static member", declaration);
    if (scope instanceof DIType)
      throw mismatch("a global's scope", "no type; give a static member as its declaration", scope);
    if (global !== undefined)
      checkOperand(checkInstance(global, GlobalVariable, "the global"), this.moduleState, undefined);
    // A global is split among variables by the optimizer, and only then has several attachments.
    if (global && globalAttachments(global.raw).some(([kind]) => kind === DEBUG_KIND))
      throw new UsageError(`${global.describe()} already has debug info.`);
    checkFragment(expression, this.dataType(type, "a variable's type"));
    const local = checkBoolean(isLocal ?? (global?.linkage === "internal" || global?.linkage === "private"), "isLocal");
    this.moduleState.edit();
    const node = this.make<DIGlobalVariableExpression>([scope, this.dataType(type, "a variable's type")], (builder) =>
      sys.LLVMDIBuilderCreateGlobalVariableExpression(
        builder,
        scope.raw,
        ...named(name),
        ...text(linkageName, "linkageName"),
        file.raw,
        line,
        type.raw,
        local,
        expression.raw,
        raw(declaration),
        alignment(alignInBits),
      ),
    );
    this.list(node, scope, "globals", has("localDebugEntitiesInSubprogram"));
    if (global) attachToGlobal(global.raw, DEBUG_KIND, node.raw);
    return node;
  }

  /** A target of `goto`, which `placeLabel` ties to code. Needs LLVM 20. */
  label(scope: DILocalScope, name: string, options: DILabelOptions & { line: number }): DILabel {
    need("debugLabels", "a debug label");
    const local = checkOptions(options, LOCAL_KEYS);
    const { file, line } = this.localPlace(scope, local);
    // LLVM cannot read back the text of a label on line 0.
    checkInteger(line, "a label's line", 1);
    return this.#preserve(
      scope,
      this.make<DILabel>([scope], (builder) =>
        sys.LLVMDIBuilderCreateLabel(builder, scope.raw, ...named(name), file.raw, line, false),
      ),
      local,
    );
  }

  /** DWARF operations, each followed by its arguments: `["DW_OP_plus_uconst", 8]`. */
  expression(elements: Iterable<DIExpressionElement> = []): DIExpression {
    const words = encodeExpression(elements);
    return this.make([], (builder) =>
      sys.LLVMDIBuilderCreateExpression(builder, words.length > 0 ? words : null, words.length),
    );
  }

  /** The expression of a constant that takes no memory. */
  constantExpression(value: number | bigint): DIExpression {
    const word = BigInt.asUintN(64, checkRange(value, "the value", -(2n ** 63n), 2n ** 64n - 1n));
    return this.make([], (builder) => sys.LLVMDIBuilderCreateConstantValueExpression(builder, word));
  }

  /** Says that a variable is in memory at `address` for as long as it is in scope. */
  declare(position: DebugPosition, variable: DILocalVariable, address: Value, options?: DIRecordOptions): void {
    this.#record("declare", position, variable, address, options);
  }

  /** Says that a variable has `value` from here on. */
  value(position: DebugPosition, variable: DILocalVariable, value: Value, options?: DIRecordOptions): void {
    this.#record("value", position, variable, value, options);
  }

  /** Says that a label is here. */
  placeLabel(position: DebugPosition, label: DILabel, options?: Pick<DIRecordOptions, "location">): void {
    need("debugLabels", "a debug label");
    const site = new RecordSite(this.moduleState, position);
    const location = site.locate(this.node(label, DILabel, "the label"), checkOptions(options, ["location"]).location);
    this.moduleState.edit();
    this.withBuilder((builder) =>
      site.before
        ? sys.LLVMDIBuilderInsertLabelBefore(builder, label.raw, location.raw, site.before)
        : sys.LLVMDIBuilderInsertLabelAtEnd(builder, label.raw, location.raw, site.block),
    );
  }

  /** Removes all debug info from the module. As after passes, instructions and blocks must be looked up again. */
  strip(): void {
    const module = this.moduleState.edit();
    this.moduleState.assertNothingDetached();
    this.moduleState.transform("debug info was stripped", () => sys.LLVMStripModuleDebugInfo(module));
  }

  #preserve<T extends DINode>(scope: DILocalScope, node: T, { alwaysPreserve = true }: DILabelOptions): T {
    if (!checkBoolean(alwaysPreserve, "alwaysPreserve")) return node;
    this.moduleState.edit();
    appendTo(this.definitionOf(scope), SUBPROGRAM_OPERANDS.retainedNodes, node);
    return node;
  }

  #record(
    kind: "declare" | "value",
    position: DebugPosition,
    variable: DILocalVariable,
    value: Value,
    options: DIRecordOptions | undefined,
  ): void {
    const checked = checkOptions(options, ["expression", "location"]);
    const site = new RecordSite(this.moduleState, position);
    const location = site.locate(this.node(variable, DILocalVariable, "the variable"), checked.location);
    const expression = this.optional(checked.expression, DIExpression, "the expression") ?? this.expression();
    checkFragment(expression, variable.type);
    const { type } = checkOperand(value, this.moduleState, site.fn);
    if (kind === "declare" && !type.isPointer()) throw mismatch("a variable's address", "a pointer", value);
    if (!type.holdsData()) throw mismatch("a variable's value", "data", value);
    this.moduleState.edit();
    const [before, atEnd] =
      kind === "declare"
        ? [sys.LLVMDIBuilderInsertDeclareRecordBefore, sys.LLVMDIBuilderInsertDeclareRecordAtEnd]
        : [sys.LLVMDIBuilderInsertDbgValueRecordBefore, sys.LLVMDIBuilderInsertDbgValueRecordAtEnd];
    const parts = [value.raw, variable.raw, expression.raw, location.raw] as const;
    this.withBuilder((builder) =>
      site.before ? before(builder, ...parts, site.before) : atEnd(builder, ...parts, site.block),
    );
  }
}

const builders = new WeakMap<ModuleState, DebugInfo>();

/** @internal The one builder of a module, for `Module.debugInfo`. */
export function debugInfoOf(moduleState: ModuleState, options: DebugInfoOptions | undefined): DebugInfo {
  ensureDebugFlags(moduleState, checkOptions(options, ["dwarfVersion"]).dwarfVersion);
  let builder = builders.get(moduleState);
  if (!builder) {
    builders.set(moduleState, (builder = new DebugInfo(moduleState)));
    const flush = (): void => flushLists(moduleState.state);
    moduleState.dependents.add({ settle: flush, invalidate: flush, release: flush } satisfies Dependent);
  }
  return builder;
}
