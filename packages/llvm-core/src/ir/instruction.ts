// What all instructions share: their place, flags and metadata, and the edits that subclasses are written over.
import * as sys from "@llvm-ts/llvm-sys";
import { attachToInstruction, instructionAttachments, metadataKindId } from "../codec/attachments.js";
import { describe } from "../codec/describe.js";
import { move, rebuild } from "../codec/emit.js";
import { readField, readFields, writeFields } from "../codec/fields.js";
import { canBeInConstant, fold } from "../codec/fold.js";
import { canWriteOperand, operandCount, readOperand, writeOperand } from "../codec/operands.js";
import type { ModuleState } from "../lifetime/module-state.js";
import type { Module } from "../module.js";
import { asBlock, blockAsValue, usersOf } from "../native/calls.js";
import type { FastMathFlag } from "../native/enums.js";
import { withOperand } from "../semantics/edits.js";
import { withField, withFlagsOf, withoutFlags } from "../semantics/fields.js";
import { isCommutative, isEHPad, isFoldable, isTerminator, type Opcode } from "../semantics/opcodes.js";
import { checkEdited, onlyTypesMatter } from "../semantics/rules.js";
import {
  type FieldName,
  type Fields,
  type FieldValues,
  mapSpec,
  NO_FIELDS,
  type Spec,
  successorRange,
} from "../semantics/spec.js";
import { mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { sizedArray } from "../support/arrays.js";
import type { MutableList } from "../support/view.js";
import type { BasicBlock } from "./basic-block.js";
import type { Constant } from "./constants/constant.js";
import type { Function } from "./function.js";
import { attachmentMap, MetadataMap } from "./metadata-map.js";
import { type DebugRecord, debugRecordsOf } from "./debug-records.js";
import { type DILocation, locationHandle } from "./metadata.js";
import { notePhi } from "./phi-index.js";
import { User } from "./user.js";
import { checkOperand, checkValue, type Value } from "./value.js";

/** An instruction. It is always in a block, and stays in the function that it was built in. */
export abstract class Instruction extends User {
  declare readonly opcode: Opcode;
  /** @internal */
  declare readonly moduleState: ModuleState;
  /** @internal */
  declare readonly scope: Function;

  /** @internal */
  constructor(raw: sys.LLVMValueRef, fn: Function, opcode: Opcode) {
    super(fn.state, raw, fn.moduleState, fn);
    this.opcode = opcode;
  }

  get parent(): BasicBlock {
    return this.wrap(blockAsValue(sys.LLVMGetInstructionParent(this.handle)));
  }

  get function(): Function {
    this.assertAlive();
    return this.scope;
  }

  get module(): Module {
    return this.function.module;
  }

  /** The next one in its block. */
  get next(): Instruction | undefined {
    const handle = sys.LLVMGetNextInstruction(this.handle);
    return handle ? this.wrap<Instruction>(handle) : undefined;
  }

  get previous(): Instruction | undefined {
    const handle = sys.LLVMGetPreviousInstruction(this.handle);
    return handle ? this.wrap<Instruction>(handle) : undefined;
  }

  get isTerminator(): boolean {
    return isTerminator(this.opcode);
  }

  /** Whether it is a binary operator whose operands can change places. */
  get isCommutative(): boolean {
    return isCommutative(this.opcode);
  }

  get isEHPad(): boolean {
    return isEHPad(this.opcode);
  }

  /** The blocks that it can go to; none unless it is a terminator. */
  get successors(): MutableList<BasicBlock> {
    return this.operandSlice("successor", () =>
      successorRange(this.opcode, this.operandCount(), this.opcode === "callbr" ? this.fields() : NO_FIELDS),
    );
  }

  /** Empty for an instruction that cannot have any. */
  get fastMath(): readonly FastMathFlag[] {
    return this.field("fastMath");
  }

  set fastMath(flags: "fast" | Iterable<FastMathFlag>) {
    this.setField("fastMath", flags);
  }

  get metadata(): MetadataMap {
    const { state } = this;
    return new MetadataMap({
      moduleState: this.moduleState,
      owner: "instruction",
      read: () => attachmentMap(state, instructionAttachments(this.handle)),
      write: (kind, node) => {
        this.edit();
        attachToInstruction(state, this.raw, metadataKindId(state, kind), node?.raw ?? sys.NULL);
      },
    });
  }

  get debugLocation(): DILocation | undefined {
    const location = sys.LLVMInstructionGetDebugLoc(this.handle);
    return location ? this.state.wrapMetadata<DILocation>(location) : undefined;
  }

  set debugLocation(location: DILocation | undefined) {
    this.edit();
    sys.LLVMInstructionSetDebugLoc(this.raw, locationHandle(this.state, location));
  }

  /** The debug records just ahead of it, as they are now. Needs LLVM 22. */
  get debugRecords(): DebugRecord[] {
    return debugRecordsOf(this);
  }

  /** Takes each wrap, exactness and fast-math flag that both instructions can have from `other`. */
  copyFlags(other: Instruction): void {
    const { opcode } = checkInstruction(other, "the instruction to copy from");
    this.setFields(withFlagsOf(this.opcode, this.type, this.fields(), opcode, other.fields()));
  }

  /** Clears all of those flags. */
  dropFlags(): void {
    this.setFields(withoutFlags(this.fields()));
  }

  /** Whether it is earlier than `other`, which must be in the same block. */
  comesBefore(other: Instruction): boolean {
    if (checkInstruction(other, "the other instruction").parent !== this.parent) {
      throw new UsageError(`${this.describe()} and ${other.describe()} are in different blocks.`);
    }
    let handle = this.raw;
    do handle = sys.LLVMGetNextInstruction(handle);
    while (handle && handle !== other.raw);
    return handle !== 0;
  }

  moveBefore(other: Instruction): void {
    this.moveTo(checkInstruction(other, "the place to move to").parent, other);
  }

  moveAfter(other: Instruction): void {
    this.moveTo(checkInstruction(other, "the place to move to").parent, other.next);
  }

  moveToEnd(block: BasicBlock): void {
    if (checkValue(block, "the place to move to").type.kind !== "label")
      throw mismatch("the place to move to", "a block", block);
    this.moveTo(block, undefined);
  }

  /** Throws if it is still used. */
  erase(): void {
    const moduleState = this.edit();
    const { raw } = this;
    const user = usersOf(raw).find((other) => other !== raw);
    if (user) {
      throw new UsageError(
        `${this.describe()} is still used by ${this.wrap(user).describe()}. Replace its uses or erase its users first.`,
      );
    }
    this.state.dropFragile();
    moduleState.forget(raw, "was erased");
    sys.LLVMInstructionEraseFromParent(raw);
  }

  /** The constant that it computes, if its operands are constants and LLVM can fold them. Changes nothing. */
  fold(): Constant | undefined {
    if (!this.operands.every(({ raw }) => canBeInConstant(raw)) || !isFoldable(this.opcode)) return undefined;
    const constant = fold(this.state, describe(this.state, this.raw, this.opcode));
    return constant ? this.wrap<Constant>(constant) : undefined;
  }

  /** @internal */
  get noun(): string {
    return this.opcode;
  }

  /** @internal */
  override get isEditable(): boolean {
    return true;
  }

  /** @internal */
  override edit(): ModuleState {
    const moduleState = super.edit();
    if (moduleState.detachedBlocks.size > 0) this.parent.edit();
    return moduleState;
  }

  /** @internal */
  override operandCount(): number {
    return operandCount(this.handle, this.opcode);
  }

  /** @internal */
  override operandArray(): Value[] {
    const { raw, scope, opcode } = this;
    if (!raw) this.assertAlive();
    const operands = sizedArray<Value>(operandCount(raw, opcode));
    for (let index = 0; index < operands.length; index++)
      operands[index] = scope.moduleState.wrap(readOperand(raw, opcode, index), scope);
    return operands;
  }

  /** @internal */
  override rawOperand(index: number): sys.LLVMValueRef {
    return readOperand(this.handle, this.opcode, index);
  }

  /** @internal */
  override setOperand(index: number, value: Value): void {
    this.edit();
    if (this.accept(value).type !== this.operand(index).type || !onlyTypesMatter(this.opcode)) {
      checkEdited(withOperand(this.spec(), index, value), this.scope.functionType);
    }
    if (canWriteOperand(this.raw, this.opcode, index, value.raw)) writeOperand(this.raw, this.opcode, index, value.raw);
    else this.reshape(withOperand(this.spec(), index, value));
  }

  /** @internal A value from a user that this instruction may use. */
  accept<T extends Value>(value: T): T {
    return checkOperand(value, this.moduleState, this.function);
  }

  /** @internal */
  field<N extends FieldName>(name: N): FieldValues[N] {
    return readField(this.state, this.handle, this.opcode, name);
  }

  /** @internal */
  fields(): Fields {
    return readFields(this.state, this.handle, this.opcode);
  }

  /** @internal */
  setField(name: FieldName, value: unknown): void {
    this.setFields(withField(this.opcode, this.type, this.fields(), name, value));
  }

  /** @internal */
  setFields(fields: Fields): void {
    this.edit();
    const spec = { ...this.spec(), fields };
    checkEdited(spec, this.scope.functionType);
    if (!writeFields(this.state, this.raw, this.opcode, fields)) this.reshape(spec);
  }

  /** @internal */
  spec(): Spec<Value> {
    return mapSpec(describe(this.state, this.handle, this.opcode), (handle) => this.wrap(handle));
  }

  /** @internal Rebuilds it from a changed spec, whose new operands have been accepted. */
  reshape(spec: Spec<Value>): void {
    const moduleState = this.edit();
    checkEdited(spec, this.scope.functionType);
    rebuild(
      moduleState,
      this.raw,
      mapSpec(spec, (value) => value.handle),
    );
    notePhi(this, spec.blocks);
  }

  private moveTo(block: BasicBlock, before: Instruction | undefined): void {
    this.edit();
    this.accept(block).edit();
    move(this.state, this.raw, asBlock(block.raw), before?.raw ?? sys.NULL);
  }
}

/** @internal A live instruction that a user passed in. */
export function checkInstruction<T extends Instruction>(value: T, what: string): T {
  if (!(value instanceof Instruction)) throw mismatch(what, "an Instruction of llvm-core", value);
  return checkValue(value, what);
}

/** An instruction that a newer LLVM has added. It can be read, moved and erased. */
export class OpaqueInst extends Instruction {}
