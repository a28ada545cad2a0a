// Values that have operands.
import * as sys from "@llvm-ts/llvm-sys";
import { UsageError } from "../support/errors.js";
import { MutableList } from "../support/view.js";
import { Value } from "./value.js";

/** An instruction or a constant. */
export abstract class User extends Value {
  /** Only an instruction's can be set. A phi's blocks and a switch's case values are not among them. */
  get operands(): MutableList<Value> {
    return this.operandSlice("operand", () => [0, this.operandCount()]);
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

  /** @internal The index is not checked. */
  setOperand(_index: number, _value: Value): void {
    throw new UsageError(
      `the operands of ${this.describe()} cannot be set. Make a new constant, or set the global's property.`,
    );
  }

  /** @internal The operands from the first index of `range` up to the second. */
  operandSlice<T extends Value>(noun: string, range: () => readonly [number, number]): MutableList<T> {
    let first = 0;
    const count = (): number => {
      const [start, end] = range();
      first = start;
      return end - start;
    };
    // A list asks for the count before it reads or writes, so `first` is fresh.
    const read = (index: number): T => this.operand<T>(first + index);
    return new MutableList<T>({ noun, count, read }, (index, value) => this.setOperand(first + index, value));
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
