// What functions, variables, aliases and ifuncs share, and the last three of these.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "./value.js";
import {
  addGlobal,
  globalKindOf,
  type Properties,
  readProperties,
  withTwin,
  writeProperties,
} from "../mirror/globals.js";
import { ALIAS, CONSTANT, FUNCTION } from "../graph/node.js";
import { eraseTogether } from "../edit/uses.js";
import { Constant } from "./constants.js";
import type { Module } from "./module.js";
import { live, type Value } from "./value.js";
import type { NodeId, Slot } from "../graph/ids.js";

/** A constant of either layer. */
export type ConstantOperand = Constant | llvm.Constant;

/** A symbol of the module. As a value it is its address. Giving it a name that is taken throws. */
export abstract class GlobalValue extends Constant {
  override get llvm(): llvm.GlobalValue | undefined {
    return super.llvm as llvm.GlobalValue | undefined;
  }

  get module(): Module {
    live(this);
    return this.sandbox.module;
  }

  /** The type of what is at its address. */
  get valueType(): llvm.Type {
    return this.editor.mirror.valueTypeOf(live(this));
  }

  get addressSpace(): number {
    return (this.type as llvm.PointerType).addressSpace;
  }

  /** Whether it is defined in some other module. */
  get isDeclaration(): boolean {
    return this.editor.mirror.isDeclaration(live(this));
  }

  get linkage(): llvm.Linkage {
    return this.property("linkage");
  }

  set linkage(linkage: llvm.Linkage) {
    this.setProperty("linkage", linkage);
  }

  get visibility(): llvm.Visibility {
    return this.property("visibility");
  }

  set visibility(visibility: llvm.Visibility) {
    this.setProperty("visibility", visibility);
  }

  get dllStorageClass(): llvm.DLLStorageClass {
    return this.property("dllStorageClass");
  }

  set dllStorageClass(storage: llvm.DLLStorageClass) {
    this.setProperty("dllStorageClass", storage);
  }

  /** How far its address is of no account, so that it may be merged with an equal one. */
  get unnamedAddr(): llvm.UnnamedAddr {
    return this.property("unnamedAddr");
  }

  set unnamedAddr(value: llvm.UnnamedAddr) {
    this.setProperty("unnamedAddr", value);
  }

  /** The next global of its kind. */
  get next(): this | undefined {
    const node = this.listed();
    return this.editor.optional(this.editor.graph.next[node]!);
  }

  get previous(): this | undefined {
    const node = this.listed();
    return this.editor.optional(this.editor.graph.previous[node]!);
  }

  /** Throws if anything but itself still uses it. */
  erase(): void {
    const node = this.editor.mirror.globalOperands(this.edit());
    this.listed();
    eraseTogether(this.editor, [...this.contents(), node]);
  }

  /** @internal The nodes that go when it goes. */
  contents(): NodeId[] {
    return [];
  }

  /** @internal */
  override get noun(): string {
    return "global";
  }

  /** @internal */
  override describe(): string {
    return this.isAlive && this.name !== ""
      ? `@${this.name} (SB${this.uid})`
      : `the ${this.isAlive ? "unnamed" : "dead"} ${this.noun} SB${this.uid}`;
  }

  /** @internal */
  override checkName(name: string): void {
    checkFreeName(this.editor, name, this.id);
  }

  /** @internal */
  override operandCount(): number {
    return this.presentOperands().length;
  }

  /** @internal */
  override operand<T extends Value = Value>(index: number): T {
    return this.editor.shadow<T>(this.presentOperands()[index]!);
  }

  /** @internal */
  override indexOfSlot(slot: Slot): number {
    const { graph } = this.editor;
    return graph.slotValues(this.id).slice(0, graph.indexOf(slot)).filter(Boolean).length;
  }

  /** @internal An operand that may be absent. */
  held(index: number): Constant | undefined {
    const { editor } = this;
    return editor.optional(editor.graph.operand(editor.mirror.globalOperands(live(this)), index));
  }

  /** @internal */
  hold(index: number, value: ConstantOperand | undefined, what: string, type?: llvm.Type): void {
    const { editor } = this;
    const node = editor.mirror.globalOperands(this.edit());
    const constant = value === undefined ? 0 : constantOf(editor, value, what, type);
    editor.journal.setUse(editor.graph.slotOf(node, index), constant);
  }

  /** @internal */
  property<T>(name: string): T {
    const properties = this.editor.graph.pendingOf(live(this))?.properties;
    return Reflect.get(properties ?? this.llvm!, name) as T;
  }

  /** @internal */
  properties(): Properties {
    const { graph } = this.editor;
    return graph.pendingOf(live(this))?.properties ?? readProperties(this.llvm!, graph.kind[this.id]!);
  }

  /** @internal */
  setProperty(name: string, value: unknown): void {
    const { editor, valueType, addressSpace } = this;
    const kind = editor.graph.kind[this.edit()]!;
    const old = this.properties();
    const changed = withTwin(editor.module, ({ moduleState }) => {
      const twin = moduleState.wrap<llvm.GlobalValue>(
        addGlobal(moduleState, kind, this.name, { valueType, addressSpace }),
      );
      writeProperties(twin, old);
      Reflect.set(twin, name, value);
      return readProperties(twin, kind);
    });
    editor.amend(this.id, { properties: "comdat" in old ? { ...changed, comdat: old.comdat } : changed });
  }

  private listed(): NodeId {
    this.editor.mirror.list(this.editor.graph.kind[live(this)]!);
    return this.id;
  }

  private presentOperands(): NodeId[] {
    return this.editor.graph.slotValues(this.editor.mirror.globalOperands(live(this))).filter(Boolean);
  }
}

/** @internal A name that no global has, other than `owner`. */
export function checkFreeName(editor: Editor, name: string, owner: NodeId = 0): void {
  const taken = editor.mirror.named(core.checkString(name, "a name"));
  if (taken !== 0 && taken !== owner) {
    throw new llvm.UsageError(
      `${editor.module.describe()} already has a ${globalKindOf(editor.graph.kind[taken]!).noun} named "${name}".`,
    );
  }
  if (name.includes("\0")) editor.module.state.hasNulNames = true;
}

/** @internal The node of a constant that a user gave for a global. */
export function constantOf(editor: Editor, value: ConstantOperand, what: string, type?: llvm.Type): NodeId {
  if (!(value instanceof Constant || value instanceof llvm.Constant)) throw core.mismatch(what, "a Constant", value);
  const node = editor.operandOf(value, 0, what);
  if (type && value.type !== type) throw core.mismatch(what, `of type ${type.describe()}`, value);
  return node;
}

/** A global with contents of its own: a function or a variable. */
export abstract class GlobalObject extends GlobalValue {
  /** In bytes; 0 leaves it to the target. */
  get alignment(): number {
    return this.property("alignment");
  }

  set alignment(bytes: number) {
    this.setProperty("alignment", bytes);
  }

  /** Empty leaves it to the target. */
  get section(): string {
    return this.property("section");
  }

  set section(name: string) {
    this.setProperty("section", name);
  }

  get comdat(): llvm.Comdat | undefined {
    return this.property("comdat");
  }

  set comdat(comdat: llvm.Comdat | undefined) {
    if (comdat !== undefined && !(comdat instanceof llvm.Comdat && comdat.moduleState === this.editor.module)) {
      throw core.mismatch("a comdat", "a Comdat of the same module", comdat);
    }
    this.editor.amend(this.edit(), { properties: { ...this.properties(), comdat } });
  }

  get metadata(): llvm.MetadataMap {
    const { editor } = this;
    return new llvm.MetadataMap({
      moduleState: editor.module,
      owner: editor.graph.kind[live(this)] === FUNCTION ? "function" : "variable",
      read: () => editor.mirror.metadataOf(live(this)),
      write: (kind, node) => {
        const metadata = new Map(editor.mirror.metadataOf(this.edit()));
        if (node) metadata.set(kind, node);
        else metadata.delete(kind);
        editor.amend(this.id, kind === "dbg" && node ? { metadata, needsVerifier: true } : { metadata });
      },
    });
  }
}

/** A variable that is allocated at compile time. It is a definition if it has an initializer. */
export class GlobalVariable extends GlobalObject {
  static override readonly classId: string = "GlobalVariable";

  override get llvm(): llvm.GlobalVariable | undefined {
    return super.llvm as llvm.GlobalVariable | undefined;
  }

  get initializer(): Constant | undefined {
    return this.held(0);
  }

  set initializer(value: ConstantOperand | undefined) {
    this.hold(0, value, `the initializer of ${this.describe()}`, this.valueType);
  }

  /** Whether its contents never change: `constant` in IR, as against `global`. */
  get constant(): boolean {
    return this.property("constant");
  }

  set constant(value: boolean) {
    this.setProperty("constant", value);
  }

  get threadLocal(): llvm.ThreadLocalMode {
    return this.property("threadLocal");
  }

  set threadLocal(mode: llvm.ThreadLocalMode) {
    this.setProperty("threadLocal", mode);
  }

  /** Whether something outside the program may change it before the program starts. */
  get externallyInitialized(): boolean {
    return this.property("externallyInitialized");
  }

  set externallyInitialized(value: boolean) {
    this.setProperty("externallyInitialized", value);
  }

  /** @internal */
  override get noun(): string {
    return "variable";
  }
}

/** A second name for an address. */
export class GlobalAlias extends GlobalValue {
  static override readonly classId: string = "GlobalAlias";

  get aliasee(): Constant {
    return this.held(0)!;
  }

  set aliasee(value: ConstantOperand) {
    const { graph, mirror } = this.editor;
    const reached = new Set([constantOf(this.editor, value, "an aliasee", this.type)]);
    for (const node of reached) {
      if (node === this.id) throw new llvm.UsageError(`${this.describe()} cannot be an alias of itself.`);
      if (graph.kind[node] === ALIAS) mirror.globalOperands(node);
      else if (graph.kind[node] !== CONSTANT) continue;
      for (const operand of graph.slotValues(node)) reached.add(operand);
    }
    this.hold(0, value, "an aliasee");
  }

  /** Throws `UnsupportedError`: the C API has no way to. The pass `globaldce` erases unused private aliases. */
  override erase(): void {
    this.edit();
    throw new llvm.UnsupportedError(
      `LLVM's C API cannot erase an alias. Replace the uses of ${this.describe()}, make it private and run the pass globaldce.`,
    );
  }

  /** @internal */
  override get noun(): string {
    return "alias";
  }

  /** @internal */
  override stripped(aliases: boolean): Value | undefined {
    return aliases ? this.aliasee : undefined;
  }
}

/** A function whose address is chosen at load time by calling its resolver. */
export class GlobalIFunc extends GlobalValue {
  static override readonly classId: string = "GlobalIFunc";

  get resolver(): Constant {
    return this.held(0)!;
  }

  set resolver(value: ConstantOperand) {
    this.hold(0, value ?? null, "a resolver", this.resolver.type);
  }

  /** @internal */
  override get noun(): string {
    return "ifunc";
  }
}
