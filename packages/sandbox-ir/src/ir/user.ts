// Values that have operands.
import { type MutableList, UsageError } from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { live, type Operand, Value } from "./value.js";
import type { Slot } from "../graph/ids.js";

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
  indexOfSlot(slot: Slot): number {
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
