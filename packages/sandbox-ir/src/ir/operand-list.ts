// An instruction's operands. Every walk reads them, so this goes straight to the graph and not through its user.
import type { MutableList } from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "./value.js";
import { ALIVE } from "../graph/node.js";
import { SLOT } from "../graph/layout.js";
import type { User } from "./user.js";
import type { Operand, Value } from "./value.js";
import type { NodeId, Slot } from "../graph/ids.js";

function operandsFrom(editor: Editor, node: NodeId, start: number): Value[] {
  const { graph } = editor;
  const members = core.sizedArray<Value>(graph.operandCount[node]! - start);
  for (let index = 0; index < members.length; index++)
    members[index] = editor.shadow(graph.operand(node, start + index));
  return members;
}

/** Walks the operands that there were when the loop began. Most instructions have two at most, and need no array. */
class OperandWalk implements IterableIterator<Value> {
  declare readonly count: number;
  declare readonly first: Value | undefined;
  declare readonly second: Value | undefined;
  declare readonly others: readonly Value[] | undefined;
  declare position: number;

  constructor(editor: Editor, node: NodeId) {
    const { graph } = editor;
    const count = graph.operandCount[node]!;
    const slot = graph.firstSlot[node]!;
    const { value } = graph.slots;
    this.count = count;
    this.first = count > 0 ? editor.shadow(value[slot]!) : undefined;
    this.second = count > 1 ? editor.shadow(value[(slot + SLOT) as Slot]!) : undefined;
    this.others = count > 2 ? operandsFrom(editor, node, 2) : undefined;
    this.position = 0;
  }

  next(): IteratorResult<Value> {
    const index = this.position++;
    const done = index >= this.count;
    const value = done ? undefined : index === 0 ? this.first : index === 1 ? this.second : this.others![index - 2];
    return { done, value } as IteratorResult<Value>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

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
    const operand = typeof index === "number" ? editor.graph.checkedOperand(this.user.id, index) : 0;
    return operand === 0 ? this.getChecked(index) : editor.shadow(operand);
  }

  override at(index: number): Value | undefined {
    return core.memberAt(this, index);
  }

  set(index: number, value: Operand): void {
    this.user.setOperand(core.checkIndex(index, this.length, "operand"), value);
  }

  toArray(): Value[] {
    return operandsFrom(this.editor, this.node(), 0);
  }

  override [Symbol.iterator](): IterableIterator<Value> {
    return new OperandWalk(this.editor, this.node());
  }

  private getChecked(index: number): Value {
    return this.user.operand(core.checkIndex(index, this.length, "operand"));
  }

  private node(): NodeId {
    const { id } = this.user;
    if (!this.editor.graph.is(id, ALIVE)) throw this.user.deathError();
    return id;
  }
}
