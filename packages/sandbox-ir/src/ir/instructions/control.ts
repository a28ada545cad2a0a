// Branches, returns and phis.
import * as llvm from "@llvm-ts/llvm-core";
import {
  entriesFor,
  IndexedList,
  withAppended,
  withCase,
  withCaseValue,
  withIncoming,
  withIncomingBlock,
  withoutCase,
  withoutIncoming,
  WritableList,
  withRemoved,
} from "@llvm-ts/llvm-core/internal";
import type { BasicBlock } from "../basic-block.js";
import type { ConstantInt } from "../constants.js";
import { Instruction } from "../instruction.js";
import type { Operand, Value } from "../value.js";

/** Leaves the function. */
export class ReturnInst extends Instruction {
  static override readonly classId: string = "Ret";
  declare readonly opcode: "ret";

  /** Undefined in a void function. */
  get value(): Value | undefined {
    return this.operands.at(0);
  }
}

/** Marks a place that is never reached. */
export class UnreachableInst extends Instruction {
  static override readonly classId: string = "Unreachable";
  declare readonly opcode: "unreachable";
}

/** A jump. If it is conditional, its `successors` are for true and then for false. */
export class BranchInst extends Instruction {
  static override readonly classId: string = "Br";
  declare readonly opcode: "br";

  get isConditional(): boolean {
    return this.operandCount() === 3;
  }

  get condition(): Value | undefined {
    return this.isConditional ? this.operand(0) : undefined;
  }

  set condition(value: Operand) {
    if (!this.isConditional) throw new llvm.UsageError("this branch has no condition. Build a conditional one.");
    this.setOperand(0, value);
  }
}

/** A constant of either layer, or a plain number. */
export type CaseValue = ConstantInt | llvm.ConstantInt | number | bigint;

/** A jump chosen by an integer. Case values are constants of its type, or plain numbers. */
export class SwitchInst extends Instruction {
  static override readonly classId: string = "Switch";
  declare readonly opcode: "switch";

  get condition(): Value {
    return this.operand(0);
  }

  set condition(value: Operand) {
    this.setOperand(0, value);
  }

  get defaultDest(): BasicBlock {
    return this.operand(1);
  }

  set defaultDest(value: BasicBlock) {
    this.setOperand(1, value);
  }

  get cases(): llvm.List<llvm.SwitchCase<ConstantInt, BasicBlock>> {
    return new IndexedList({
      noun: "case",
      count: () => this.operandCount() - 2,
      read: (index) => ({
        value: this.accept(llvm.ConstantInt.get(this.condition.type, this.field("caseValues")[index]!)) as ConstantInt,
        destination: this.operand<BasicBlock>(index + 2),
      }),
    });
  }

  /** Throws if there is already a case for that value. */
  addCase(value: CaseValue, destination: BasicBlock): void {
    this.reshape(withCase(this.spec(), this.caseValue(value), this.accept(destination)));
  }

  /** The others keep their order. */
  removeCase(index: number): void {
    this.reshape(withoutCase(this.spec(), index));
  }

  setCaseValue(index: number, value: CaseValue): void {
    this.reshape(withCaseValue(this.spec(), index, this.caseValue(value)));
  }

  private caseValue(value: CaseValue): Value | number | bigint {
    return typeof value === "object" ? this.accept(value) : value;
  }
}

/** A jump to a block address, which must be one of its `successors`. */
export class IndirectBrInst extends Instruction {
  static override readonly classId: string = "IndirectBr";
  declare readonly opcode: "indirectbr";

  get address(): Value {
    return this.operand(0);
  }

  set address(value: Operand) {
    this.setOperand(0, value);
  }

  addDestination(block: BasicBlock): void {
    this.reshape(withAppended(this.spec(), this.accept(block)));
  }

  removeDestination(index: number): void {
    this.reshape(withRemoved(this.spec(), 1, index, "destination"));
  }
}

/** A value that depends on the edge taken. Its `operands` are the incoming values. */
export class PHINode extends Instruction {
  static override readonly classId: string = "PHI";
  declare readonly opcode: "phi";

  /** One for each operand. */
  get incomingBlocks(): llvm.MutableList<BasicBlock> {
    return new WritableList<BasicBlock>(
      {
        noun: "incoming block",
        count: () => this.operandCount(),
        read: (index) => this.operand(this.operandCount() + index),
      },
      (index, block) => this.reshape(withIncomingBlock(this.spec(), index, this.accept(block))),
    );
  }

  incomingValueFor(block: BasicBlock): Value | undefined {
    const index = this.incomingBlocks.indexOf(this.accept(block) as BasicBlock);
    return index < 0 ? undefined : this.operand(index);
  }

  /** Sets the value of every entry for `block`. Throws if there is none. */
  setIncomingValueFor(block: BasicBlock, value: Operand): void {
    for (const index of entriesFor(this.incomingBlocks, this.accept(block))) this.setOperand(index, value);
  }

  addIncoming(value: Operand, block: BasicBlock): void {
    this.reshape(withIncoming(this.spec(), this.accept(value), this.accept(block)));
  }

  /** The others keep their order. */
  removeIncoming(index: number): void {
    this.reshape(withoutIncoming(this.spec(), index));
  }

  /** Renames every entry for `from`. */
  replaceIncomingBlock(from: BasicBlock, to: BasicBlock): void {
    const spec = this.spec();
    for (const block of [from, to]) this.accept(block);
    if (spec.blocks.includes(from))
      this.reshape({ ...spec, blocks: spec.blocks.map((block) => (block === from ? to : block)) });
  }
}
