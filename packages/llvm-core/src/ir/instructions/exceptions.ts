// Exception handling: landing pads, and the funclets of Windows and WebAssembly.
import { withAppended, withRemoved, withUnwindDest } from "../../semantics/edits.js";
import type { MutableList } from "../../support/view.js";
import type { BasicBlock } from "../basic-block.js";
import type { Constant } from "../constants/constant.js";
import { Instruction } from "../instruction.js";
import type { Value } from "../value.js";

/** Where an invoke unwinds to. */
export class LandingPadInst extends Instruction {
  declare readonly opcode: "landingpad";

  get cleanup(): boolean {
    return this.field("cleanup");
  }

  set cleanup(value: boolean) {
    this.setField("cleanup", value);
  }

  /** A pointer is a `catch`, and an array a `filter`. */
  get clauses(): MutableList<Constant> {
    return this.operandSlice("clause", () => [0, this.operandCount()]);
  }

  addClause(clause: Constant): void {
    this.reshape(withAppended(this.spec(), this.accept(clause)));
  }

  removeClause(index: number): void {
    this.reshape(withRemoved(this.spec(), 0, index, "clause"));
  }
}

/** Goes on unwinding. */
export class ResumeInst extends Instruction {
  declare readonly opcode: "resume";

  get value(): Value {
    return this.operand(0);
  }

  set value(value: Value) {
    this.setOperand(0, value);
  }
}

/** The start of a funclet. */
export abstract class FuncletPadInst extends Instruction {
  declare readonly opcode: "catchpad" | "cleanuppad";

  get parentPad(): Value {
    return this.operand(this.operandCount() - 1);
  }

  set parentPad(value: Value) {
    this.setOperand(this.operandCount() - 1, value);
  }

  get args(): MutableList<Value> {
    return this.operandSlice("argument", () => [0, this.operandCount() - 1]);
  }
}

/** The start of a handler. Its `parentPad` is a catchswitch. */
export class CatchPadInst extends FuncletPadInst {
  declare readonly opcode: "catchpad";
}

/** The start of a cleanup. */
export class CleanupPadInst extends FuncletPadInst {
  declare readonly opcode: "cleanuppad";
}

/** Chooses among handlers. */
export class CatchSwitchInst extends Instruction {
  declare readonly opcode: "catchswitch";

  get parentPad(): Value {
    return this.operand(0);
  }

  set parentPad(value: Value) {
    this.setOperand(0, value);
  }

  /** Undefined if it unwinds to the caller. */
  get unwindDest(): BasicBlock | undefined {
    return this.field("hasUnwindDest") ? this.operand<BasicBlock>(1) : undefined;
  }

  set unwindDest(block: BasicBlock | undefined) {
    this.reshape(withUnwindDest(this.spec(), block === undefined ? undefined : this.accept(block)));
  }

  get handlers(): MutableList<BasicBlock> {
    return this.operandSlice("handler", () => [this.firstHandler(), this.operandCount()]);
  }

  addHandler(block: BasicBlock): void {
    this.reshape(withAppended(this.spec(), this.accept(block)));
  }

  removeHandler(index: number): void {
    this.reshape(withRemoved(this.spec(), this.firstHandler(), index, "handler"));
  }

  private firstHandler(): number {
    return this.field("hasUnwindDest") ? 2 : 1;
  }
}

/** The end of a handler. */
export class CatchReturnInst extends Instruction {
  declare readonly opcode: "catchret";

  get catchPad(): CatchPadInst {
    return this.operand(0);
  }

  set catchPad(value: CatchPadInst) {
    this.setOperand(0, value);
  }

  get destination(): BasicBlock {
    return this.operand(1);
  }

  set destination(value: BasicBlock) {
    this.setOperand(1, value);
  }
}

/** The end of a cleanup. */
export class CleanupReturnInst extends Instruction {
  declare readonly opcode: "cleanupret";

  get cleanupPad(): CleanupPadInst {
    return this.operand(0);
  }

  set cleanupPad(value: CleanupPadInst) {
    this.setOperand(0, value);
  }

  /** Undefined if it unwinds to the caller. */
  get unwindDest(): BasicBlock | undefined {
    return this.operandCount() > 1 ? this.operand<BasicBlock>(1) : undefined;
  }

  set unwindDest(block: BasicBlock | undefined) {
    this.reshape(withUnwindDest(this.spec(), block === undefined ? undefined : this.accept(block)));
  }
}
