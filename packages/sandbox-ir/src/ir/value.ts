// The base of every shadow: its identity, lifetime, name, type and uses.
//
// A shadow is the public object of a node. It is made when it is first asked for, and there is never a second. It holds no
// IR: only its node, which changes when a patch brings it back, and becomes its fate when the node is gone. So every
// member first checks that the node is alive, and then reads the graph or asks the editor for an edit.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { type Editor as EditorOf, SMALL_EDIT } from "../edit/editor.js";
import { fateOf } from "../graph/fates.js";
import { ALIVE, ARGUMENT, CONSTANT, INSTRUCTION, PLAIN } from "../graph/node.js";
import type { Sandbox } from "../sandbox.js";
import { checkUse, countUses, replaceAll, usesOf } from "../edit/uses.js";
import { labelOf } from "./label.js";
import { ShadowList } from "./lists.js";
import { Use } from "./use.js";
import type { User } from "./user.js";
import type { NodeId, Slot } from "../graph/ids.js";

/** @internal */
export type Editor = EditorOf<Value, Sandbox>;

/** What can be given as an operand: a shadow, or a constant, inline assembly or metadata of llvm-core. */
export type Operand = Value | llvm.Constant | llvm.InlineAsm | llvm.MetadataAsValue;

/** @internal The node of a shadow that must be alive. A function, since a getter would be a megamorphic call. */
export function live(value: Value): NodeId {
  const { id } = value;
  if ((value.editor.graph.flags[id]! & ALIVE) === 0) throw value.deathError();
  return id;
}

/** The shadow of anything that an instruction can use. There is one object per value, so `===` and Maps work. */
export abstract class Value {
  /** Names the class in dumps. The built-in ones are those of LLVM's C++ SandboxIR. */
  static readonly classId: string = "OpaqueValue";

  /** Unique within its sandbox, and never given to another value. */
  declare readonly uid: number;
  /** @internal Its node or, once that is gone, its fate. */
  declare id: NodeId;
  /** @internal */
  declare readonly editor: Editor;

  /** @internal */
  constructor(editor: Editor, id: NodeId) {
    const uid = editor.graph.uidOf(id);
    this.id = id;
    this.editor = editor;
    this.uid = uid;
  }

  get classId(): string {
    return (this.constructor as typeof Value).classId;
  }

  get sandbox(): Sandbox {
    return this.editor.sandbox;
  }

  get context(): llvm.Context {
    return this.editor.module.state.context;
  }

  /** False while it is erased, or once the checkpoint that made it is reverted. Using it then throws `LifetimeError`. */
  get isAlive(): boolean {
    return this.editor.graph.is(this.id, ALIVE);
  }

  /** The value in llvm-core, which shows the last accepted state. Undefined for a new value until it is accepted. */
  get llvm(): llvm.Value | undefined {
    const handle = this.editor.graph.handleOf(live(this));
    return handle ? this.editor.module.wrap(handle) : undefined;
  }

  get type(): llvm.Type {
    return this.editor.mirror.typeOf(live(this));
  }

  /** True for globals too, whose addresses are constant. */
  get isConstant(): boolean {
    return false;
  }

  /** Empty if it has none. A local name that is taken gets a suffix when it is accepted. */
  get name(): string {
    return this.editor.mirror.nameOf(live(this));
  }

  set name(name: string) {
    const node = this.edit();
    this.checkName(name);
    this.editor.amend(node, { name });
  }

  /** How its text refers to it, with the pending edits: `%15` or `@f`. A constant has none, nor has a void instruction. */
  get label(): string | undefined {
    return labelOf(this, live(this));
  }

  /** Takes the name of `other`, which is left without one. */
  takeName(other: Operand): void {
    const { editor } = this;
    const source = editor.shadow(editor.operandOf(other, editor.graph.functionOf(this.edit())));
    const { name } = source;
    if (source === this) return;
    editor.compound(() => {
      if (name !== "") source.name = "";
      this.name = name;
    });
  }

  /** One entry per use. A constant that reaches no global has none. */
  get users(): llvm.View<User> {
    const { editor } = this;
    return new ShadowList(editor, () => usesOf(editor, live(this)).map((slot) => editor.graph.slots.user[slot]!));
  }

  get uses(): llvm.View<Use> {
    return new core.ComputedList(() => usesOf(this.editor, live(this)).map((slot) => useAt(this.editor, slot)));
  }

  /** The length of `uses`, in constant time for an instruction or an argument. */
  get useCount(): number {
    return countUses(this.editor, live(this));
  }

  get hasUses(): boolean {
    return countUses(this.editor, live(this), 1) > 0;
  }

  /** Whether it has exactly `count` uses. */
  hasNUses(count: number): boolean {
    return countUses(this.editor, live(this), core.checkInteger(count, "a number of uses") + 1) === count;
  }

  hasNUsesOrMore(count: number): boolean {
    return countUses(this.editor, live(this), core.checkInteger(count, "a number of uses")) >= count;
  }

  /** Redirects every use, in debug info and other metadata too. */
  replaceAllUsesWith(replacement: Operand): void {
    const { editor } = this;
    if (!editor.replacePlainly(editor.beginOn(this, this.id), editor.liveNode(replacement)))
      replaceChecked(this, replacement);
  }

  /** Redirects the uses by instructions that pass `test`. Metadata keeps this value. */
  replaceUsesWithIf(replacement: Operand, test: (use: Use) => boolean): void {
    const { editor } = this;
    const { graph } = editor;
    const node = this.edit();
    const other = checkReplacement(editor, node, replacement);
    core.checkFunction(test, "the test");
    const slots = usesOf(editor, node).filter((slot) => graph.kind[graph.slots.user[slot]!] === INSTRUCTION);
    const chosen = editor.readOnly("while it tests a use", () => slots.filter((slot) => test(useAt(editor, slot))));
    for (const slot of chosen) {
      editor.operandOf(replacement, graph.functionOf(graph.slots.user[slot]!));
      checkUse(editor, slot, other);
    }
    editor.journal.reserve(chosen.length);
    for (const slot of chosen) editor.journal.setUse(slot, other);
  }

  /** Redirects the uses in debug info and other metadata, and no others. */
  replaceMetadataUsesWith(replacement: Operand): void {
    const { editor } = this;
    const node = this.edit();
    const slots = editor.graph.references(editor.mirror.users(node));
    if (this.type.kind === "label" || this.users.some((user) => user.isConstant)) {
      throw new llvm.UsageError(
        `the uses of ${this.describe()} in metadata cannot be told from those by constants or phis.`,
      );
    }
    editor.journal.reserve(2 * slots.length + 1 + SMALL_EDIT);
    editor.listeners.silently(() => {
      this.replaceAllUsesWith(replacement);
      for (const slot of slots.reverse()) editor.journal.setUse(slot, node);
    });
  }

  /** Looks through bitcasts, address space casts and GEPs whose indices are all zero. */
  stripPointerCasts(options?: { aliases?: boolean }): Value {
    const { aliases = false } = core.checkOptions(options, ["aliases"]);
    const chain = new Set<Value>([this]);
    for (const value of chain) {
      const inner = value.type.isPointer() ? value.stripped(aliases) : undefined;
      if (!inner) return value;
      chain.add(inner);
    }
    return this;
  }

  /** Its IR with the pending edits, followed by its UID and class. */
  dump(): string {
    return `${this.toString()} ; SB${this.uid}. (${this.classId})`;
  }

  /** Its IR with the pending edits, as LLVM prints it. */
  toString(): string {
    return this.sandbox.printer.text(live(this));
  }

  /** Throws `VerifyError`, naming the UID at fault, if it breaks a rule of IR. */
  verify(): void {
    this.sandbox.verifier.value(live(this));
  }

  /** @internal Of an instruction or a constant expression. */
  declare readonly opcode?: llvm.Opcode;

  /** @internal What to call it in a message. */
  get noun(): string {
    return "value";
  }

  /** @internal */
  describe(): string {
    if (!this.isAlive) return `the dead ${this.noun} SB${this.uid}`;
    const { name, type } = this;
    const typed = type.isVoid() || type.kind === "label" ? "" : `${type.describe()} `;
    return name === "" ? `the ${typed}${this.noun} SB${this.uid}` : `${typed}%${name} (SB${this.uid})`;
  }

  /** @internal */
  deathError(): llvm.LifetimeError {
    const { closed } = this.editor;
    const fate = closed === undefined ? fateOf(this.id) : `is of a sandbox that ${closed}`;
    return new llvm.LifetimeError(`this ${this.noun} (SB${this.uid}) ${fate}.`);
  }

  /** @internal */
  constantInteger(): bigint | undefined {
    return undefined;
  }

  /** @internal */
  calleeType(): llvm.FunctionType | undefined {
    return undefined;
  }

  /** @internal The pointer under one cast, all-zero GEP or alias. */
  stripped(_aliases: boolean): Value | undefined {
    return undefined;
  }

  /** @internal */
  checkName(name: string): void {
    core.checkLocalName(name, this.type);
  }

  /** @internal Call before any change to this value. Gives its node. */
  edit(): NodeId {
    return editable(this.editor, this, this.id);
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.isAlive ? this.dump().trim() : `<${this.deathError().message}>`;
  }
}

/** @internal */
export function useAt(editor: Editor, slot: Slot): Use {
  const user = editor.shadow<User>(editor.graph.slots.user[slot]!);
  return new Use(user, user.indexOfSlot(slot));
}

function editable(editor: Editor, value: Value, id: NodeId): NodeId {
  const kind = editor.graph.kind[editor.beginOn(value, id)];
  if (kind === PLAIN || kind === CONSTANT) {
    throw new llvm.UsageError(`${value.describe()} is shared by its whole context and cannot be changed or replaced.`);
  }
  return id;
}

function replaceChecked(value: Value, replacement: Operand): void {
  const node = value.edit();
  const other = checkReplacement(value.editor, node, replacement);
  if (other !== node) replaceAll(value.editor, node, other);
}

function checkReplacement(editor: Editor, id: NodeId, replacement: Operand): NodeId {
  const { graph, mirror } = editor;
  const isLocal = graph.kind[id]! <= ARGUMENT;
  const other = editor.operandOf(
    replacement,
    graph.functionOf(isLocal ? id : editor.nodeOf(replacement)),
    "a replacement",
  );
  const type = mirror.typeOf(id);
  // Exception pads are tokens whose users need them to be of one kind.
  if (
    mirror.typeOf(other) !== type ||
    (type.kind === "token" && editor.shadow(other).opcode !== editor.shadow(id).opcode)
  ) {
    throw core.mismatch(`the replacement of ${editor.shadow(id).describe()}`, "of its type and kind", replacement);
  }
  return other;
}
