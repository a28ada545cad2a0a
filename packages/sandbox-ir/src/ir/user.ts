// Values that have operands.
import { type MutableList, UsageError } from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "../edit.js";
import { ALIVE } from "../graph/node.js";
import { live, type Operand, Value } from "./value.js";

/** An instruction's operands. Every walk reads them, so this goes straight to the graph and not through its user. */
export class OperandList extends core.List<Value> implements MutableList<Value, Operand> {
  /** @internal */
  declare readonly editor: Editor;
  /** @internal */
  declare readonly user: User;

  /** @internal */
  constructor(editor: Editor, user: User) {
    super();
    this.editor = editor;
    this.user = user;
  }

  override get length(): number {
    return this.editor.graph.operandCount[this.node()]!;
  }

  override get(index: number): Value {
    const { editor } = this;
    const { graph } = editor;
    const node = this.node();
    return editor.shadow(graph.operand(node, core.checkIndex(index, graph.operandCount[node]!, "operand")));
  }

  override at(index: number): Value | undefined {
    return core.memberAt(this, index);
  }

  set(index: number, value: Operand): void {
    this.user.setOperand(core.checkIndex(index, this.length, "operand"), value);
  }

  toArray(): Value[] {
    const { editor } = this;
    const { graph } = editor;
    const node = this.node();
    const members = core.sizedArray<Value>(graph.operandCount[node]!);
    for (let index = 0; index < members.length; index++) members[index] = editor.shadow(graph.operand(node, index));
    return members;
  }

  override [Symbol.iterator](): IterableIterator<Value> {
    return new core.ArrayWalk(this.toArray());
  }

  private node(): number {
    const { id } = this.user;
    if (!this.editor.graph.is(id, ALIVE)) throw this.user.deathError();
    return id;
  }
}

/** An instruction or a constant. */
export abstract class User extends Value {
  /** Only an instruction's can be set. A phi's blocks and a switch's case values are not among them. */
  get operands(): MutableList<Value, Operand> {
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
  ): MutableList<T, In> {
    return core.operandSlice<T, In>(this, noun, range);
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
