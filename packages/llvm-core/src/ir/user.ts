// Values that have operands.
import * as sys from "@llvm-ts/llvm-sys";
import { ArrayWalk } from "../support/arrays.js";
import { checkIndex } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { List, memberAt, type MutableList, operandSlice } from "../support/view.js";
import { Value } from "./value.js";

/** The operands of a user. A loop sees those that it had when the loop began. */
export class OperandList extends List<Value> implements MutableList<Value> {
  /** @internal */
  declare readonly user: User;

  /** @internal */
  constructor(user: User) {
    super();
    this.user = user;
  }

  override get length(): number {
    return this.user.operandCount();
  }

  override at(index: number): Value | undefined {
    return memberAt(this, index);
  }

  override get(index: number): Value {
    return this.user.operand(checkIndex(index, this.length, "operand"));
  }

  set(index: number, value: Value): void {
    this.user.setOperand(checkIndex(index, this.length, "operand"), value);
  }

  toArray(): Value[] {
    return this.user.operandArray();
  }

  override [Symbol.iterator](): IterableIterator<Value> {
    return new ArrayWalk(this.user.operandArray());
  }
}

/** An instruction or a constant. */
export abstract class User extends Value {
  /** Only an instruction's can be set. A phi's blocks and a switch's case values are not among them. */
  get operands(): MutableList<Value> {
    return new OperandList(this);
  }

  /** @internal */
  operandCount(): number {
    return sys.LLVMGetNumOperands(this.handle);
  }

  /** @internal The index is not checked. */
  rawOperand(index: number): sys.LLVMValueRef {
    return sys.LLVMGetOperand(this.handle, index);
  }

  /** @internal The index is not checked. */
  operand<T extends Value = Value>(index: number): T {
    return this.wrap<T>(this.rawOperand(index));
  }

  /** @internal */
  operandArray(): Value[] {
    return Array.from({ length: this.operandCount() }, (_, index) => this.operand(index));
  }

  /** @internal The index is not checked. */
  setOperand(_index: number, _value: Value): void {
    throw new UsageError(
      `the operands of ${this.describe()} cannot be set. Make a new constant, or set the global's property.`,
    );
  }

  /** @internal The operands from the first index of `range` up to the second. */
  operandSlice<T extends Value>(noun: string, range: () => readonly [number, number]): MutableList<T> {
    return operandSlice<T, T>(this, noun, range);
  }

  /** @internal */
  positionsOf(value: Value): number[] {
    const positions: number[] = [];
    for (let index = 0, count = this.operandCount(); index < count; index++) {
      if (this.rawOperand(index) === value.raw) positions.push(index);
    }
    return positions;
  }
}
