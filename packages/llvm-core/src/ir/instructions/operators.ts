// Arithmetic, casts, comparisons and choices.
import type { FloatPredicate, IntPredicate } from "../../native/enums.js";
import {
  type BinaryOpcode,
  type CastOpcode,
  inversePredicate,
  type Predicate,
  swappedPredicate,
} from "../../semantics/opcodes.js";
import type { Type } from "../../types/type.js";
import { Instruction } from "../instruction.js";
import type { Value } from "../value.js";
import { swapBothOperands } from "./layer.js";

/** `add`, `fmul`, `xor` and the like. A flag that its opcode lacks reads as false, and cannot be set. */
export class BinaryOperator extends Instruction {
  declare readonly opcode: BinaryOpcode;

  get lhs(): Value {
    return this.operand(0);
  }

  set lhs(value: Value) {
    this.setOperand(0, value);
  }

  get rhs(): Value {
    return this.operand(1);
  }

  set rhs(value: Value) {
    this.setOperand(1, value);
  }

  get nuw(): boolean {
    return this.field("nuw");
  }

  set nuw(value: boolean) {
    this.setField("nuw", value);
  }

  get nsw(): boolean {
    return this.field("nsw");
  }

  set nsw(value: boolean) {
    this.setField("nsw", value);
  }

  get exact(): boolean {
    return this.field("exact");
  }

  set exact(value: boolean) {
    this.setField("exact", value);
  }

  get disjoint(): boolean {
    return this.field("disjoint");
  }

  set disjoint(value: boolean) {
    this.setField("disjoint", value);
  }

  /** Exchanges its operands, which keeps its meaning only if it is commutative. */
  swapOperands(): void {
    swapBothOperands(this);
  }
}

/** `fneg`. */
export class UnaryOperator extends Instruction {
  declare readonly opcode: "fneg";

  get value(): Value {
    return this.operand(0);
  }

  set value(value: Value) {
    this.setOperand(0, value);
  }
}

/** `trunc`, `sitofp`, `bitcast` and the like. Its `type` is what it casts to. */
export class CastInst extends Instruction {
  declare readonly opcode: CastOpcode;

  get value(): Value {
    return this.operand(0);
  }

  set value(value: Value) {
    this.setOperand(0, value);
  }

  get sourceType(): Type {
    return this.value.type;
  }

  get nuw(): boolean {
    return this.field("nuw");
  }

  set nuw(value: boolean) {
    this.setField("nuw", value);
  }

  get nsw(): boolean {
    return this.field("nsw");
  }

  set nsw(value: boolean) {
    this.setField("nsw", value);
  }

  get nneg(): boolean {
    return this.field("nneg");
  }

  set nneg(value: boolean) {
    this.setField("nneg", value);
  }
}

/** `icmp` or `fcmp`. */
export abstract class CmpInst<P extends Predicate = Predicate> extends Instruction {
  declare readonly opcode: "icmp" | "fcmp";

  get lhs(): Value {
    return this.operand(0);
  }

  set lhs(value: Value) {
    this.setOperand(0, value);
  }

  get rhs(): Value {
    return this.operand(1);
  }

  set rhs(value: Value) {
    this.setOperand(1, value);
  }

  get predicate(): P {
    return this.field("predicate") as P;
  }

  set predicate(value: P) {
    this.setField("predicate", value);
  }

  /** The predicate that gives the opposite answer. */
  get inversePredicate(): P {
    return inversePredicate(this.opcode, this.predicate);
  }

  /** The predicate that gives the same answer for exchanged operands. */
  get swappedPredicate(): P {
    return swappedPredicate(this.predicate);
  }

  /** Exchanges its operands and mirrors its predicate, which keeps its meaning. */
  swapOperands(): void {
    const spec = this.spec();
    this.reshape({
      ...spec,
      operands: spec.operands.toReversed(),
      fields: { ...spec.fields, predicate: this.swappedPredicate },
    });
  }
}

/** A comparison of integers or pointers. */
export class ICmpInst extends CmpInst<IntPredicate> {
  declare readonly opcode: "icmp";

  get sameSign(): boolean {
    return this.field("sameSign");
  }

  set sameSign(value: boolean) {
    this.setField("sameSign", value);
  }
}

/** A comparison of floating-point numbers. */
export class FCmpInst extends CmpInst<FloatPredicate> {
  declare readonly opcode: "fcmp";
}

/** A choice between two values, without a branch. */
export class SelectInst extends Instruction {
  declare readonly opcode: "select";

  get condition(): Value {
    return this.operand(0);
  }

  set condition(value: Value) {
    this.setOperand(0, value);
  }

  get trueValue(): Value {
    return this.operand(1);
  }

  set trueValue(value: Value) {
    this.setOperand(1, value);
  }

  get falseValue(): Value {
    return this.operand(2);
  }

  set falseValue(value: Value) {
    this.setOperand(2, value);
  }
}

/** Turns `undef` or `poison` into one fixed value. */
export class FreezeInst extends Instruction {
  declare readonly opcode: "freeze";

  get value(): Value {
    return this.operand(0);
  }

  set value(value: Value) {
    this.setOperand(0, value);
  }
}
