// Exception handling: landing pads, and the funclets of Windows and WebAssembly.
import type { MutableList } from "@llvm-ts/llvm-core";
import { withAppended, withRemoved, withUnwindDest } from "@llvm-ts/llvm-core/internal";
import type { BasicBlock } from "../basic-block.js";
import type { Constant } from "../constants.js";
import type { ConstantOperand } from "../globals.js";
import { Instruction } from "../instruction.js";
import type { Operand, Value } from "../value.js";

/** Where an invoke unwinds to. */
export class LandingPadInst extends Instruction {
  static override readonly classId: string = "LandingPad";
  declare readonly opcode: "landingpad";

  get cleanup(): boolean {
    return this.field("cleanup");
  }

  set cleanup(value: boolean) {
    this.setField("cleanup", value);
  }

  /** A pointer is a `catch`, and an array a `filter`. */
  get clauses(): MutableList<Constant, ConstantOperand> {
    return this.operandSlice("clause", () => [0, this.operandCount()]);
  }

  addClause(clause: ConstantOperand): void {
    this.reshape(withAppended(this.spec(), this.accept(clause)));
  }

  removeClause(index: number): void {
    this.reshape(withRemoved(this.spec(), 0, index, "clause"));
  }
}

/** Goes on unwinding. */
export class ResumeInst extends Instruction {
  static override readonly classId: string = "Resume";
  declare readonly opcode: "resume";

  get value(): Value {
    return this.operand(0);
  }

  set value(value: Operand) {
    this.setOperand(0, value);
  }
}

/** The start of a funclet. */
export abstract class FuncletPadInst extends Instruction {
  declare readonly opcode: "catchpad" | "cleanuppad";

  get parentPad(): Value {
    return this.operand(this.operandCount() - 1);
  }

  set parentPad(value: Operand) {
    this.setOperand(this.operandCount() - 1, value);
  }

  get args(): MutableList<Value, Operand> {
    return this.operandSlice("argument", () => [0, this.operandCount() - 1]);
  }
}

/** The start of a handler. Its `parentPad` is a catchswitch. */
export class CatchPadInst extends FuncletPadInst {
  static override readonly classId: string = "CatchPad";
  declare readonly opcode: "catchpad";
}

/** The start of a cleanup. */
export class CleanupPadInst extends FuncletPadInst {
  static override readonly classId: string = "CleanupPad";
  declare readonly opcode: "cleanuppad";
}

/** Chooses among handlers. */
export class CatchSwitchInst extends Instruction {
  static override readonly classId: string = "CatchSwitch";
  declare readonly opcode: "catchswitch";

  get parentPad(): Value {
    return this.operand(0);
  }

  set parentPad(value: Operand) {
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
  static override readonly classId: string = "CatchRet";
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
  static override readonly classId: string = "CleanupRet";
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
