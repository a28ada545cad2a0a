// Instructions on the lanes of vectors and the members of aggregates.
import { Instruction } from "../instruction.js";
import type { Operand, Value } from "../value.js";

/** Reads one lane. */
export class ExtractElementInst extends Instruction {
  static override readonly classId: string = "ExtractElement";
  declare readonly opcode: "extractelement";

  get vector(): Value {
    return this.operand(0);
  }

  set vector(value: Operand) {
    this.setOperand(0, value);
  }

  get index(): Value {
    return this.operand(1);
  }

  set index(value: Operand) {
    this.setOperand(1, value);
  }
}

/** A vector with one lane replaced. */
export class InsertElementInst extends Instruction {
  static override readonly classId: string = "InsertElement";
  declare readonly opcode: "insertelement";

  get vector(): Value {
    return this.operand(0);
  }

  set vector(value: Operand) {
    this.setOperand(0, value);
  }

  get element(): Value {
    return this.operand(1);
  }

  set element(value: Operand) {
    this.setOperand(1, value);
  }

  get index(): Value {
    return this.operand(2);
  }

  set index(value: Operand) {
    this.setOperand(2, value);
  }
}

/** A vector of lanes picked from two others. */
export class ShuffleVectorInst extends Instruction {
  static override readonly classId: string = "ShuffleVector";
  declare readonly opcode: "shufflevector";

  get lhs(): Value {
    return this.operand(0);
  }

  set lhs(value: Operand) {
    this.setOperand(0, value);
  }

  get rhs(): Value {
    return this.operand(1);
  }

  set rhs(value: Operand) {
    this.setOperand(1, value);
  }

  /** Positions in `lhs` and then `rhs`; −1 is a poison lane. A new mask must have the same length. */
  get mask(): readonly number[] {
    return this.field("mask");
  }

  set mask(value: Iterable<number>) {
    this.setField("mask", value);
  }
}

/** Reads a member of an array or a struct. */
export class ExtractValueInst extends Instruction {
  static override readonly classId: string = "ExtractValue";
  declare readonly opcode: "extractvalue";

  get aggregate(): Value {
    return this.operand(0);
  }

  set aggregate(value: Operand) {
    this.setOperand(0, value);
  }

  /** The path to the member. */
  get indices(): readonly number[] {
    return this.field("indices");
  }

  set indices(value: Iterable<number>) {
    this.setField("indices", value);
  }
}

/** An array or a struct with one member replaced. */
export class InsertValueInst extends Instruction {
  static override readonly classId: string = "InsertValue";
  declare readonly opcode: "insertvalue";

  get aggregate(): Value {
    return this.operand(0);
  }

  set aggregate(value: Operand) {
    this.setOperand(0, value);
  }

  get value(): Value {
    return this.operand(1);
  }

  set value(value: Operand) {
    this.setOperand(1, value);
  }

  /** The path to the member. */
  get indices(): readonly number[] {
    return this.field("indices");
  }

  set indices(value: Iterable<number>) {
    this.setField("indices", value);
  }
}
