// What all instructions share: their place, flags and metadata, and the edits that subclasses are written over.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "./value.js";
import { CHECKS_OPERANDS } from "../graph/node.js";
import { mergedFlags, mergedMetadata } from "../edit/merge.js";
import type { BasicBlock } from "./basic-block.js";
import type { Constant } from "./constants.js";
import type { Function } from "./function.js";
import type { Module } from "./module.js";
import { OperandList } from "./operand-list.js";
import { User } from "./user.js";
import { live, type Operand, type Value } from "./value.js";
import type { NodeId } from "../graph/ids.js";
import { debugUsersOf, setGivenRecords, tableFor } from "../edit/debug-records.js";
import { salvage } from "../edit/salvage.js";
import type { DebugRecordOf } from "../graph/debug-record.js";
import { wrapRecord } from "../mirror/debug-records.js";
import { checkUnused } from "../edit/uses.js";

/** The kinds of metadata that LLVM's verifier has no rule for, and that are set often. */
const UNCHECKED_KINDS: readonly string[] = ["sandboxvec"];

/** A note between two instructions that tells a debugger where a source variable or a label is. */
export type DebugRecord = DebugRecordOf<Value>;

/** An instruction. It is always in a block, and stays in the function that it was built in. */
export abstract class Instruction extends User {
  /** `"unknown"` for a composite, and for an instruction that a newer LLVM has added. */
  declare readonly opcode: llvm.Opcode;

  /** @internal */
  constructor(editor: Editor, id: NodeId) {
    const opcode = editor.graph.opcodeOf(id);
    super(editor, id);
    this.opcode = opcode;
  }

  override get llvm(): llvm.Instruction | undefined {
    return super.llvm as llvm.Instruction | undefined;
  }

  override get operands(): llvm.MutableList<Value, Operand> {
    return new OperandList(this.editor, this);
  }

  get parent(): BasicBlock {
    return this.editor.shadow(this.editor.graph.parent[live(this)]!);
  }

  get function(): Function {
    return this.editor.shadow(this.editor.graph.functionOf(live(this)));
  }

  get module(): Module {
    return this.function.module;
  }

  /** The next one in its block. */
  get next(): Instruction | undefined {
    return this.editor.optional(this.editor.graph.next[live(this)]!);
  }

  get previous(): Instruction | undefined {
    return this.editor.optional(this.editor.graph.previous[live(this)]!);
  }

  get isTerminator(): boolean {
    return core.isTerminator(this.opcode);
  }

  /** Whether it is a binary operator whose operands can change places. */
  get isCommutative(): boolean {
    return core.isCommutative(this.opcode);
  }

  get isEHPad(): boolean {
    return core.isEHPad(this.opcode);
  }

  /** The blocks that it can go to; none unless it is a terminator. */
  get successors(): llvm.MutableList<BasicBlock> {
    const { opcode } = this;
    return this.operandSlice("successor", () =>
      core.successorRange(opcode, this.operandCount(), opcode === "callbr" ? this.fields() : core.NO_FIELDS),
    );
  }

  /** Empty for an instruction that cannot have any. */
  get fastMath(): readonly llvm.FastMathFlag[] {
    return this.field("fastMath");
  }

  set fastMath(flags: "fast" | Iterable<llvm.FastMathFlag>) {
    this.setField("fastMath", flags);
  }

  get metadata(): llvm.MetadataMap {
    const { editor } = this;
    const { mirror } = editor;
    return new llvm.MetadataMap({
      moduleState: editor.module,
      owner: "instruction",
      read: () => {
        const location = this.debugLocation;
        return location ? new Map([["dbg", location], ...mirror.metadataOf(this.id)]) : mirror.metadataOf(this.id);
      },
      write: (kind, node) => {
        const id = this.edit();
        if (kind === "dbg") return editor.amend(id, { location: (node as llvm.DILocation | undefined) ?? null });
        const metadata = new Map(mirror.metadataOf(id));
        if (node) metadata.set(kind, node);
        else metadata.delete(kind);
        editor.amend(id, node && !UNCHECKED_KINDS.includes(kind) ? { metadata, needsVerifier: true } : { metadata });
      },
    });
  }

  get debugLocation(): llvm.DILocation | undefined {
    return this.editor.mirror.locationOf(live(this));
  }

  set debugLocation(location: llvm.DILocation | undefined) {
    const node = this.edit();
    core.locationHandle(this.editor.module.state, location);
    this.editor.amend(node, { location: location ?? null });
  }

  /** The debug records just ahead of it. They keep that place when it moves or is erased. */
  get debugRecords(): readonly DebugRecord[] {
    const { editor } = this;
    const records = tableFor(editor, editor.graph.functionOf(live(this)))?.at(this.id) ?? [];
    return records.map((record) => wrapRecord(editor.module.state, record, editor.shadowOf));
  }

  set debugRecords(records: Iterable<DebugRecordOf<Operand>>) {
    setGivenRecords(this.editor, this.edit(), records);
  }

  /** The instructions whose debug records name it. */
  get debugUsers(): readonly Instruction[] {
    return this.editor.shadows(debugUsersOf(this.editor, live(this)));
  }

  /** Has the debug records that name it compute it from its operands instead. Where they cannot, they get poison. */
  salvageDebugInfo(): void {
    const node = this.edit();
    this.editor.compound(() => salvage(this.editor, node));
  }

  /** Takes each wrap, exactness and fast-math flag that both instructions can have from `other`. */
  copyFlags(other: Instruction): void {
    this.editor.instructionOf(other, "the instruction to copy from");
    this.setFlags(core.withFlagsOf(this.opcode, this.type, this.fields(), other.opcode, other.fields()));
  }

  /** Clears all of those flags. */
  dropFlags(): void {
    this.setFlags(core.withoutFlags(this.fields()));
  }

  /** For an instruction that does the work of all `lanes`: gives it just the flags and metadata that hold for each. */
  mergeFrom(lanes: Iterable<Instruction>): void {
    const { editor } = this;
    const nodes = core.checkList(lanes, "the lanes").map((lane) => editor.instructionOf(lane, "a lane"));
    if (nodes.length === 0) throw new llvm.UsageError("mergeFrom needs at least one lane.");
    const node = this.edit();
    const metadata = mergedMetadata(editor.mirror, node, nodes);
    this.setFlags(mergedFlags(editor.mirror, node, nodes));
    // What may be attached to a call depends on its callee.
    const isUnsure = this.opcode === "call" && (metadata.has("mmra") || metadata.has("memprof"));
    const needsVerifier = isUnsure || nodes.some((lane) => editor.graph.pendingOf(lane)?.needsVerifier);
    editor.amend(node, needsVerifier ? { metadata, needsVerifier } : { metadata });
  }

  /** Whether it is earlier than `other`, which must be in the same block. It takes constant time. */
  comesBefore(other: Instruction): boolean {
    const { editor } = this;
    const { graph } = editor;
    const node = live(this);
    const later = editor.instructionOf(other, "the other instruction");
    if (graph.parent[node] !== graph.parent[later])
      throw new llvm.UsageError(`${this.describe()} and ${other.describe()} are in different blocks.`);
    return graph.orderOf(node) < graph.orderOf(later);
  }

  moveBefore(other: Instruction): void {
    const before = this.editor.instructionOf(other, "the place to move to");
    this.moveTo(other.parent, before);
  }

  moveAfter(other: Instruction): void {
    const after = this.editor.instructionOf(other, "the place to move to");
    this.moveTo(other.parent, this.editor.graph.next[after]!);
  }

  moveToEnd(block: BasicBlock): void {
    this.moveTo(block, 0);
  }

  /** Throws if it is still used. A revert brings it back as the same object. `salvage` calls `salvageDebugInfo` first. */
  erase(options?: { salvage?: boolean }): void {
    if (options !== undefined) return this.eraseWith(options);
    const { editor } = this;
    const node = editor.beginOn(this, this.id);
    if (editor.graph.firstUse[node] !== 0) checkUnused(editor, node);
    editor.journal.erase(node);
  }

  /** The constant that it computes, if its operands are constants that LLVM has and can fold. Changes nothing. */
  fold(): Constant | undefined {
    const { editor } = this;
    const { graph, mirror } = editor;
    const node = live(this);
    const handles = graph.slotValues(node).map((operand) => graph.handleOf(operand));
    if (!core.isFoldable(this.opcode) || !handles.every((handle) => handle && core.canBeInConstant(handle)))
      return undefined;
    const constant = core.fold(
      editor.module.state,
      mirror.specOf(node, (operand) => graph.handleOf(operand)),
    );
    return constant ? editor.shadow<Constant>(mirror.nodeOf(constant)) : undefined;
  }

  /** @internal */
  override get noun(): string {
    return this.opcode;
  }

  /** @internal */
  override setOperand(index: number, value: Operand): void {
    const { editor } = this;
    const { graph, mirror } = editor;
    const node = this.edit();
    const fn = graph.functionOf(node);
    const operand = editor.operandOf(value, fn);
    const expected = mirror.typeOf(graph.operand(node, index));
    if (mirror.typeOf(operand) !== expected || graph.is(node, CHECKS_OPERANDS)) {
      if (this.opcode === "unknown" && mirror.typeOf(operand) !== expected)
        throw core.mismatch("this operand", `of type ${expected.describe()}`, value);
      core.checkEdited(core.withOperand(this.spec(), index, editor.shadow(operand)), editor.functionTypeOf(fn));
    }
    editor.journal.setUse(graph.slotOf(node, index), operand);
  }

  /** @internal The shadow of a value from a user that this instruction may use. */
  accept(value: Operand): Value {
    const { editor } = this;
    return editor.shadow(editor.operandOf(value, editor.graph.functionOf(live(this))));
  }

  /** @internal */
  field<N extends core.FieldName>(name: N): core.FieldValues[N] {
    return this.editor.mirror.field(live(this), name);
  }

  /** @internal */
  fields(): core.Fields {
    return this.editor.mirror.fieldsOf(live(this));
  }

  /** @internal */
  setField(name: core.FieldName, value: unknown): void {
    this.setFields(core.withField(this.opcode, this.type, this.fields(), name, value));
  }

  /** @internal */
  setFields(fields: core.Fields): void {
    if (fields === this.fields()) this.edit();
    else this.reshape({ ...this.spec(), fields });
  }

  /** @internal */
  spec(): core.Spec<Value> {
    return this.editor.mirror.specOf(live(this), this.editor.shadowOf);
  }

  /** @internal Makes it match a changed spec. */
  reshape(spec: core.Spec<Value>): void {
    this.editor.applySpec(this.edit(), spec);
  }

  private eraseWith(options: { salvage?: boolean }): void {
    const { salvage: isSalvaged = false } = core.checkOptions(options, ["salvage"]);
    if (!core.checkBoolean(isSalvaged, "salvage")) return this.erase();
    this.editor.compound(() => {
      salvage(this.editor, live(this));
      this.erase();
    });
  }

  /** No rule looks at flags that the opcode and the type allow. */
  private setFlags(fields: core.Fields): void {
    this.editor.journal.setFields(this.edit(), fields);
  }

  private moveTo(block: BasicBlock, before: NodeId): void {
    const { editor } = this;
    const node = this.edit();
    const parent = editor.blockOf(block, editor.graph.functionOf(node), "the place to move to");
    if (before !== node) editor.journal.move(node, parent, before);
  }
}

/** An instruction that a newer LLVM has added. It can be read, moved and erased. */
export class OpaqueInst extends Instruction {
  static override readonly classId: string = "Opaque";
}
