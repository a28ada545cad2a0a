// What every method of the debug info builder stands on: checked arguments, defaults, and the call into LLVM.
import * as sys from "@llvm-ts/llvm-sys";
import { namedNodes } from "../codec/portable-metadata.js";
import { depthOver, type MDNode, type Metadata, type MetadataOperand, wrapNode } from "../ir/metadata.js";
import type { ContextState } from "../lifetime/context-state.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { withSnippet } from "../native/snippet.js";
import { checkAlignment, checkCString, checkInstance, checkInteger, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { ComputedList, type List } from "../support/view.js";
import { RECORD_TAGS } from "./dwarf.js";
import { appendTo, type NodeClass, setOperand } from "./fields.js";
import {
  DICompileUnit,
  DIFile,
  DILocalScope,
  DIScope,
  type DISubprogram,
  DIType,
  SUBPROGRAM_OPERANDS,
  UNIT_LISTS,
} from "./nodes.js";
import type { DIPlaceOptions } from "./options.js";

export const SOURCE_KEYS = ["file", "line"] as const;
export const PLACE_KEYS = ["scope", ...SOURCE_KEYS] as const;
export const SIZE_KEYS = ["sizeInBits", "alignInBits"] as const;

/** A string and its length, as the C API takes them. A NUL would end it early in the object file. */
export function text(value: string | undefined, what: string): [string, number] {
  return value === undefined ? ["", 0] : [checkCString(value, what), Buffer.byteLength(value)];
}

/** A string that cannot be left out or empty. */
export function named(value: string, what: string = "the name"): [string, number] {
  if (checkCString(value, what) === "") throw mismatch(what, "not empty", value);
  return text(value, what);
}

export function bits(value: number, what: string = "sizeInBits"): number {
  return checkInteger(value, what, 0, Number.MAX_SAFE_INTEGER);
}

export function alignment(value: number | undefined): number {
  return value === undefined || value === 0 ? 0 : checkAlignment(value, "alignInBits");
}

export function raw(node: Metadata | undefined): sys.LLVMMetadataRef {
  return node?.raw ?? sys.NULL;
}

/** A checked place. */
export interface Place {
  readonly scope: DIScope;
  readonly file: DIFile;
  readonly line: number;
}

/** The part of `DebugInfo` that knows its module and compile units. */
export abstract class DebugInfoBase {
  /** @internal */
  constructor(/** @internal */ readonly moduleState: ModuleState) {}

  /** Those that were made here, read from a file or linked in. */
  get compileUnits(): List<DICompileUnit> {
    return new ComputedList(() => {
      return namedNodes(this.moduleState.handle, "llvm.dbg.cu")
        .map((value) => this.state.wrapMetadata(sys.LLVMValueAsMetadata(value)))
        .filter((node) => node instanceof DICompileUnit);
    });
  }

  /** @internal Throws once the module is gone. */
  protected get state(): ContextState {
    this.moduleState.assertAlive();
    return this.moduleState.state;
  }

  /** @internal A node that a user passed in. */
  protected node<T extends Metadata>(node: unknown, kind: NodeClass<T>, what: string): T {
    this.state.assertOwns(checkInstance(node, kind, what));
    return node as T;
  }

  /** @internal */
  protected optional<T extends Metadata>(node: unknown, kind: NodeClass<T>, what: string): T | undefined {
    return node === undefined ? undefined : this.node(node, kind, what);
  }

  /** @internal The unit that a scope's declarations are listed in. */
  protected unitOf(scope?: DIScope): DICompileUnit {
    const units = this.compileUnits.toArray();
    const outer =
      scope instanceof DILocalScope
        ? scope
        : scope?.ancestry.find((each) => each instanceof DILocalScope || each instanceof DICompileUnit);
    const unit = outer instanceof DILocalScope ? outer.subprogram?.unit : outer;
    if (unit) {
      if (units.includes(unit)) return unit;
      throw new UsageError(
        `${scope!.describe()} is in a compile unit that ${this.moduleState.describe()} does not have.`,
      );
    }
    if (units.length === 0)
      throw new UsageError(`${this.moduleState.describe()} has no compile unit yet. Call compileUnit first.`);
    return units.at(-1)!;
  }

  /** @internal The subprogram around a scope that code can be in. */
  protected definitionOf(scope: DILocalScope): DISubprogram {
    const { subprogram } = this.node(scope, DILocalScope, "the scope");
    if (!subprogram?.isDefinition)
      throw mismatch("the scope", "the definition of a function, or a block in one", scope);
    return subprogram;
  }

  /** @internal The place of a type, a global or a function. One in a block moves to its function, since LLVM would crash on it. */
  protected place(options: DIPlaceOptions): Place {
    const place = this.exactPlace(options);
    return place.scope instanceof DILocalScope ? { ...place, scope: this.definitionOf(place.scope) } : place;
  }

  /** @internal Fills in the defaults of a place. */
  protected exactPlace(options: DIPlaceOptions): Place {
    const given = this.optional(options.scope, DIScope, "the scope");
    if (given instanceof DIType && !RECORD_TAGS.includes(given.tag))
      throw mismatch("the scope", "something that can hold declarations", given);
    if (given instanceof DILocalScope) this.definitionOf(given);
    const unit = this.unitOf(given);
    const scope = given ?? unit;
    const file = this.node(options.file ?? scope.file ?? unit.file, DIFile, "the file");
    return { scope, file, line: checkInteger(options.line ?? 0, "the line") };
  }

  /** @internal Lists a declaration in its unit or, if it is in a function and `local` is set, in that. */
  protected list(node: MDNode, scope: DIScope, list: keyof typeof UNIT_LISTS, local: boolean): void {
    const subprogram = local && scope instanceof DILocalScope ? scope.subprogram : undefined;
    if (subprogram) appendTo(subprogram, SUBPROGRAM_OPERANDS.retainedNodes, node);
    else appendTo(this.unitOf(scope), UNIT_LISTS[list], node);
  }

  /**
   * @internal Runs `work` with a native builder of its own, which is never finalized. Such a builder can be finalized
   * only once and overwrites lists that passes or the linker have changed, so the lists are kept in `fields.ts` instead.
   */
  protected withBuilder<T>(work: (builder: sys.LLVMDIBuilderRef) => T): T {
    const builder = sys.LLVMCreateDIBuilder(this.moduleState.handle);
    try {
      return work(builder);
    } finally {
      sys.LLVMDisposeDIBuilder(builder);
    }
  }

  /** @internal Makes a node that refers to `parts`. */
  protected make<T extends MDNode>(
    parts: readonly (MetadataOperand | undefined)[],
    create: (builder: sys.LLVMDIBuilderRef) => sys.LLVMMetadataRef,
  ): T {
    const depth = depthOver(parts);
    return wrapNode(this.state, this.withBuilder(create), depth);
  }

  /** @internal A node from its IR, for what the C API makes wrongly, late, or only as a temporary. Only a distinct one can be given `operands`. */
  protected parse<T extends MDNode>(ir: string, operands: Readonly<Record<number, MDNode | undefined>> = {}): T {
    const { state } = this;
    const depth = depthOver(Object.values(operands));
    const read = (module: sys.LLVMModuleRef): T => {
      const value: sys.LLVMValueRef[] = [sys.NULL];
      sys.LLVMGetNamedMetadataOperands(module, "node", value);
      const node = wrapNode<T>(state, sys.LLVMValueAsMetadata(value[0]!), depth);
      for (const [index, operand] of Object.entries(operands)) setOperand(node, Number(index), operand);
      return node;
    };
    return withSnippet(state.handle, `!node = !{!0} !0 = ${ir}`, read, (reason) => {
      throw new UsageError(`LLVM refuses this debug info: ${reason}.`);
    });
  }
}
