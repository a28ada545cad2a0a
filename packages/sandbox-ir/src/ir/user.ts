// Values that have operands.
import { UsageError } from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { INSTRUCTION } from "../graph/node.js";
import { live, type Operand, Value } from "./value.js";

/** Some or all of the operands of a user. */
export class OperandList<T extends Value = Value, In = Operand> extends core.List<T> {
  /** @internal */
  declare readonly user: User;
  /** @internal */
  declare readonly noun: string;
  /** @internal The first index and the one past the last; undefined for all operands of an instruction. */
  declare readonly range: (() => readonly [number, number]) | undefined;

  /** @internal */
  constructor(user: User, noun: string, range: (() => readonly [number, number]) | undefined) {
    super();
    this.user = user;
    this.noun = noun;
    this.range = range;
  }

  override get length(): number {
    if (this.range === undefined) return this.user.editor.graph.operandCount[live(this.user)]!;
    const [start, end] = this.range();
    return end - start;
  }

  override at(index: number): T | undefined {
    const { length } = this;
    const position = core.checkOffset(index) < 0 ? index + length : index;
    return position >= 0 && position < length ? this.get(position) : undefined;
  }

  override get(index: number): T {
    const { user, range } = this;
    if (range !== undefined) return user.operand<T>(this.position(index));
    const { editor } = user;
    const node = live(user);
    return editor.shadow<T>(
      editor.graph.operand(node, core.checkIndex(index, editor.graph.operandCount[node]!, this.noun)),
    );
  }

  /** Replaces the member at `index`. Throws if there is none, or if the new one does not fit. */
  set(index: number, value: In): void {
    this.user.setOperand(this.position(index), value as Operand);
  }

  toArray(): T[] {
    const { user, range } = this;
    const members: T[] = [];
    if (range === undefined) {
      const { editor } = user;
      const { graph } = editor;
      const node = live(user);
      for (let index = 0, count = graph.operandCount[node]!; index < count; index++)
        members.push(editor.shadow<T>(graph.operand(node, index)));
    } else {
      for (let [index, end] = range(); index < end; index++) members.push(user.operand<T>(index));
    }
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
    const isInstruction = this.editor.graph.kind[this.id] === INSTRUCTION;
    return new OperandList(this, "operand", isInstruction ? undefined : () => [0, this.operandCount()]);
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
    return new OperandList(this, noun, range);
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
