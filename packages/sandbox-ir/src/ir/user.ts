// Values that have operands.
import { UsageError } from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "../edit.js";
import { ALIVE } from "../graph/node.js";
import { live, type Operand, Value } from "./value.js";

/** Some or all of the operands of a user. */
export class OperandList<T extends Value = Value, In = Operand> extends core.List<T> {
  /** @internal */
  declare readonly editor: Editor;
  /** @internal */
  declare readonly user: User;
  /** @internal */
  declare readonly noun: string;
  /** @internal The first index and the one past the last; undefined for all operands of an instruction. */
  declare readonly range: (() => readonly [number, number]) | undefined;

  /** @internal */
  constructor(editor: Editor, user: User, noun: string, range: (() => readonly [number, number]) | undefined) {
    super();
    this.editor = editor;
    this.user = user;
    this.noun = noun;
    this.range = range;
  }

  override get length(): number {
    if (this.range === undefined) return this.editor.graph.operandCount[live(this.user)]!;
    const [start, end] = this.range();
    return end - start;
  }

  override at(index: number): T | undefined {
    const { length } = this;
    const position = core.checkOffset(index) < 0 ? index + length : index;
    return position >= 0 && position < length ? this.get(position) : undefined;
  }

  override get(index: number): T {
    const { editor, user } = this;
    if (this.range !== undefined) return user.operand<T>(this.position(index));
    const { graph } = editor;
    const { id } = user;
    if (!graph.is(id, ALIVE)) throw user.deathError();
    return editor.shadow<T>(graph.operand(id, core.checkIndex(index, graph.operandCount[id]!, this.noun)));
  }

  /** Replaces the member at `index`. Throws if there is none, or if the new one does not fit. */
  set(index: number, value: In): void {
    this.user.setOperand(this.position(index), value as Operand);
  }

  toArray(): T[] {
    const { editor, user, range } = this;
    if (range !== undefined) {
      const [start, end] = range();
      return Array.from({ length: end - start }, (_, index) => user.operand<T>(start + index));
    }
    const { graph } = editor;
    const { id } = user;
    if (!graph.is(id, ALIVE)) throw user.deathError();
    const members = core.sizedArray<T>(graph.operandCount[id]!);
    for (let index = 0; index < members.length; index++) members[index] = editor.shadow<T>(graph.operand(id, index));
    return members;
  }

  override [Symbol.iterator](): IterableIterator<T> {
    return this.toArray().values();
  }

  private position(index: number): number {
    return core.checkIndex(index, this.length, this.noun) + (this.range?.()[0] ?? 0);
  }
}

/** An instruction or a constant. */
export abstract class User extends Value {
  /** Only an instruction's can be set. A phi's blocks and a switch's case values are not among them. */
  get operands(): OperandList {
    return this.operandSlice("operand", () => [0, this.operandCount()]);
  }

  /** @internal */
  operandCount(): number {
    return this.editor.graph.operandCount[live(this)]!;
  }

  /** @internal The index is not checked. */
  operand<T extends Value = Value>(index: number): T {
    return this.editor.shadow<T>(this.editor.graph.operand(live(this), index));
  }

  /** @internal The index is not checked. */
  setOperand(_index: number, _value: Operand): void {
    throw new UsageError(
      `the operands of ${this.describe()} cannot be set. Make a new constant, or set the global's property.`,
    );
  }

  /** @internal The operands from the first index of `range` up to the second. */
  operandSlice<T extends Value, In = Operand>(
    noun: string,
    range: () => readonly [number, number],
  ): OperandList<T, In> {
    return new OperandList(this.editor, this, noun, range);
  }

  /** @internal */
  indexOfSlot(slot: number): number {
    return this.editor.graph.indexOf(slot);
  }

  /** @internal */
  override stripped(_aliases: boolean): Value | undefined {
    if (this.opcode !== "bitcast" && this.opcode !== "addrspacecast" && this.opcode !== "getelementptr")
      return undefined;
    const [source, ...indices] = this.operands;
    return indices.every((index) => index.constantInteger() === 0n) ? source : undefined;
  }
}
