// The shadow of a module, and its lists of globals.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "./value.js";
import { globalKindOf, readProperties, withTwin } from "../mirror/globals.js";
import { ALIAS, type Declaration, FUNCTION, IFUNC, type Pending, VARIABLE } from "../graph/node.js";
import type { Sandbox } from "../sandbox.js";
import type { Function } from "./function.js";
import {
  checkFreeName,
  type ConstantOperand,
  constantOf,
  type GlobalAlias,
  type GlobalIFunc,
  type GlobalValue,
  type GlobalVariable,
} from "./globals.js";
import { LinkedList } from "./lists.js";
import type { Kind, NodeId } from "../graph/ids.js";
import { createGlobal } from "../edit/globals.js";

/** The globals of one kind, in the module's order. All kinds share one set of names. */
export abstract class GlobalList<T extends GlobalValue> extends core.View<T> {
  readonly #kind: Kind;
  readonly #list: LinkedList<T>;

  /** @internal */
  constructor(
    /** @internal */ readonly editor: Editor,
    kind: Kind,
  ) {
    super();
    this.#kind = kind;
    this.#list = new LinkedList(editor, () => {
      editor.assertOpen();
      return editor.mirror.list(kind);
    });
  }

  toArray(): T[] {
    return this.#list.toArray();
  }

  override get length(): number {
    return this.#list.length;
  }

  override at(index: number): T | undefined {
    return this.#list.at(index);
  }

  get(name: string): T | undefined {
    const { editor } = this;
    editor.assertOpen();
    const node = editor.mirror.named(core.checkString(name, "a name"));
    return editor.graph.kind[node] === this.#kind ? editor.shadow<T>(node) : undefined;
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  /** Like `get`, but throws if there is none. */
  require(name: string): T {
    const found = this.get(name);
    if (!found)
      throw new llvm.UsageError(
        `${this.editor.module.describe()} has no ${globalKindOf(this.#kind).noun} named "${name}".`,
      );
    return found;
  }

  /** @internal */
  override stillHas(member: T): boolean {
    return member.isAlive;
  }

  /** @internal The one of this name, which must have this type. */
  existing(name: string, type: llvm.Type): T | undefined {
    const found = this.get(name);
    if (found && found.valueType !== core.checkType(type, "the type")) {
      throw new llvm.UsageError(
        `${found.describe()} already has type ${found.valueType.describe()}, not ${type.describe()}.`,
      );
    }
    return found;
  }

  /**
   * @internal Creates the shadow of what `declare` makes in a throwaway module. So llvm-core checks the arguments, and
   * supplies the defaults and an intrinsic's attributes.
   */
  create(name: string, operand: NodeId, declare: (module: llvm.Module) => llvm.GlobalValue): T {
    const { editor } = this;
    const { module } = editor;
    const kind = this.#kind;
    editor.begin();
    checkFreeName(editor, name);
    const pending = withTwin(module, (scratch): Pending & { declaration: Declaration } => {
      const twin = declare(scratch);
      const { valueType, addressSpace } = twin;
      const slots =
        twin instanceof llvm.Function
          ? [twin.attributes, twin.returnAttributes, ...twin.params.map((param) => param.attributes)]
          : [];
      const attributes = new Map(slots.map((set, slot) => [slot, set.toArray()]));
      return { name, declaration: { valueType, addressSpace }, properties: readProperties(twin, kind), attributes };
    });
    return editor.shadow<T>(editor.compound(() => createGlobal(editor, kind, operand, pending)));
  }

  /** @internal Creates an alias or an ifunc, whose twin points at nothing. */
  createIndirect(
    name: string,
    target: ConstantOperand,
    what: string,
    declare: (module: llvm.Module, nothing: llvm.Constant) => llvm.GlobalValue,
  ): T {
    const operand = constantOf(this.editor, target, what);
    return this.create(name, operand, (module) => declare(module, llvm.PoisonValue.get(target.type)));
  }
}

/** The functions of a sandbox. */
export class FunctionList extends GlobalList<Function> {
  /** A new declaration; adding a block makes it a definition. Throws if the name is taken. */
  add(name: string, type: llvm.FunctionType, options?: llvm.GlobalOptions): Function {
    return this.create(name, 0, (module) => module.functions.add(name, type, options));
  }

  /** Throws if there is one of this name with another type. */
  getOrAdd(name: string, type: llvm.FunctionType, options?: llvm.GlobalOptions): Function {
    return this.existing(name, type) ?? this.add(name, type, options);
  }
}

/** The global variables of a sandbox. */
export class VariableList extends GlobalList<GlobalVariable> {
  /** A new variable; a declaration unless it has an initializer. Throws if the name is taken. */
  add(name: string, type: llvm.Type, options?: llvm.VariableOptions<ConstantOperand>): GlobalVariable {
    const { initializer, ...rest } = core.checkOptions(options, ["linkage", "initializer", "constant", "addressSpace"]);
    const operand =
      initializer === undefined
        ? 0
        : constantOf(this.editor, initializer, "the initializer", core.checkType(type, "a variable's type"));
    return this.create(name, operand, (module) => module.globals.add(name, type, rest));
  }

  /** Throws if there is one of this name with another type. */
  getOrAdd(name: string, type: llvm.Type, options?: llvm.VariableOptions<ConstantOperand>): GlobalVariable {
    return this.existing(name, type) ?? this.add(name, type, options);
  }
}

/** The aliases of a sandbox. */
export class AliasList extends GlobalList<GlobalAlias> {
  /** `type` is that of what is at the address. Throws if the name is taken. */
  add(name: string, type: llvm.Type, aliasee: ConstantOperand, options?: llvm.GlobalOptions): GlobalAlias {
    return this.createIndirect(name, aliasee, "an aliasee", (module, nothing) =>
      module.aliases.add(name, type, nothing, options),
    );
  }

  /** Throws if there is one of this name with another type. */
  getOrAdd(name: string, type: llvm.Type, aliasee: ConstantOperand, options?: llvm.GlobalOptions): GlobalAlias {
    return this.existing(name, type) ?? this.add(name, type, aliasee, options);
  }
}

/** The ifuncs of a sandbox. */
export class IFuncList extends GlobalList<GlobalIFunc> {
  /** Throws if the name is taken. */
  add(name: string, type: llvm.FunctionType, resolver: ConstantOperand, options?: llvm.GlobalOptions): GlobalIFunc {
    return this.createIndirect(name, resolver, "a resolver", (module, nothing) =>
      module.ifuncs.add(name, type, nothing, options),
    );
  }

  /** Throws if there is one of this name with another type. */
  getOrAdd(
    name: string,
    type: llvm.FunctionType,
    resolver: ConstantOperand,
    options?: llvm.GlobalOptions,
  ): GlobalIFunc {
    return this.existing(name, type) ?? this.add(name, type, resolver, options);
  }
}

/** The module as its sandbox sees it, with the pending edits. */
export class Module {
  readonly functions: FunctionList;
  readonly globals: VariableList;
  readonly aliases: AliasList;
  readonly ifuncs: IFuncList;
  readonly sandbox: Sandbox;
  /** The module itself, which shows the last accepted state. Read its name, target and data layout there. */
  readonly llvm: llvm.Module;

  /** @internal */
  constructor(editor: Editor) {
    this.functions = new FunctionList(editor, FUNCTION);
    this.globals = new VariableList(editor, VARIABLE);
    this.aliases = new AliasList(editor, ALIAS);
    this.ifuncs = new IFuncList(editor, IFUNC);
    this.sandbox = editor.sandbox;
    this.llvm = editor.module.module;
  }

  get context(): llvm.Context {
    return this.llvm.context;
  }

  /** Declares the overload of an intrinsic that has this type. `builder.intrinsic` infers the type. */
  intrinsic(name: string, type: llvm.FunctionType): Function {
    const { moduleState } = this.llvm;
    const found = core.resolveIntrinsic(moduleState.state, name, core.checkFunctionType(moduleState, type));
    return this.functions.getOrAdd(found.name, found.type);
  }

  /** A private constant that holds a C string. */
  addString(text: string | Uint8Array, name: string = ""): GlobalVariable {
    const initializer = llvm.ConstantDataArray.string(this.context, text);
    return this.globals.editor.compound(() => {
      const variable = this.globals.add(name, initializer.type, { initializer, constant: true, linkage: "private" });
      variable.unnamedAddr = "unnamed_addr";
      variable.alignment = 1;
      return variable;
    });
  }

  /** The dump of each global. */
  dump(): string {
    const data = [...this.globals, ...this.aliases, ...this.ifuncs].map((global) => global.dump()).join("\n");
    return [data, ...this.functions.map((fn) => fn.dump())].filter(Boolean).join("\n\n");
  }

  /** Throws `VerifyError` unless all of it, with the pending edits, is valid IR. */
  verify(): void {
    this.sandbox.verifier.module();
  }

  /** Its text, with the pending edits. */
  toString(): string {
    this.sandbox.editor.assertOpen();
    if (this.sandbox.editor.journal.end === 0) return this.llvm.toString();
    using preview = this.sandbox.preview();
    return preview.toString();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `<the shadow of ${this.llvm.describe()}>`;
  }
}
