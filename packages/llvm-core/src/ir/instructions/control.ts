// Branches, returns and phis.
import {
  checkedCase,
  checkIncoming,
  entriesFor,
  withAppended,
  withCaseValue,
  withIncomingBlock,
  withoutCase,
  withoutIncoming,
  withRemoved,
} from "../../semantics/edits.js";
import { UsageError } from "../../support/errors.js";
import { IndexedList, type List, type MutableList, WritableList } from "../../support/view.js";
import type { BasicBlock } from "../basic-block.js";
import type { ConstantInt } from "../constants/scalar.js";
import { Instruction } from "../instruction.js";
import type { Value } from "../value.js";
import { caseConstant, incomingBlock, pushCase, pushIncoming } from "./layer.js";

/** Leaves the function. */
export class ReturnInst extends Instruction {
  declare readonly opcode: "ret";

  /** Undefined in a void function. */
  get value(): Value | undefined {
    return this.operands.at(0);
  }
}

/** Marks a place that is never reached. */
export class UnreachableInst extends Instruction {
  declare readonly opcode: "unreachable";
}

/** A jump. If it is conditional, its `successors` are for true and then for false. */
export class BranchInst extends Instruction {
  declare readonly opcode: "br";

  get isConditional(): boolean {
    return this.operandCount() === 3;
  }

  get condition(): Value | undefined {
    return this.isConditional ? this.operand(0) : undefined;
  }

  set condition(value: Value) {
    if (!this.isConditional) throw new UsageError("this branch has no condition. Build a conditional one.");
    this.setOperand(0, value);
  }
}

/** One case of a switch, as it was when it was read. */
export interface SwitchCase<V = ConstantInt, B = BasicBlock> {
  readonly value: V;
  readonly destination: B;
}

/** A jump chosen by an integer. Case values are constants of its type, or plain numbers. */
export class SwitchInst extends Instruction {
  declare readonly opcode: "switch";

  get condition(): Value {
    return this.operand(0);
  }

  set condition(value: Value) {
    this.setOperand(0, value);
  }

  get defaultDest(): BasicBlock {
    return this.operand(1);
  }

  set defaultDest(value: BasicBlock) {
    this.setOperand(1, value);
  }

  get cases(): List<SwitchCase> {
    return new IndexedList({
      noun: "case",
      count: () => this.operandCount() - 2,
      read: (index) => ({
        value: caseConstant(this, index),
        destination: this.operand<BasicBlock>(index + 2),
      }),
    });
  }

  /** Throws if there is already a case for that value. */
  addCase(value: ConstantInt | number | bigint, destination: BasicBlock): void {
    const block = this.accept(destination);
    pushCase(this, checkedCase(this.condition, this.caseValue(value), block), block);
  }

  /** The others keep their order. */
  removeCase(index: number): void {
    this.reshape(withoutCase(this.spec(), index));
  }

  setCaseValue(index: number, value: ConstantInt | number | bigint): void {
    this.reshape(withCaseValue(this.spec(), index, this.caseValue(value)));
  }

  private caseValue(value: ConstantInt | number | bigint): Value | number | bigint {
    return typeof value === "object" ? this.accept(value) : value;
  }
}

/** A jump to a block address, which must be one of its `successors`. */
export class IndirectBrInst extends Instruction {
  declare readonly opcode: "indirectbr";

  get address(): Value {
    return this.operand(0);
  }

  set address(value: Value) {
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
  declare readonly opcode: "phi";

  /** One for each operand. */
  get incomingBlocks(): MutableList<BasicBlock> {
    return new WritableList<BasicBlock>(
      {
        noun: "incoming block",
        count: () => this.operandCount(),
        read: (index) => incomingBlock(this, index),
      },
      (index, block) => this.reshape(withIncomingBlock(this.spec(), index, this.accept(block))),
    );
  }

  incomingValueFor(block: BasicBlock): Value | undefined {
    const index = this.incomingBlocks.indexOf(this.accept(block) as BasicBlock);
    return index < 0 ? undefined : this.operand(index);
  }

  /** Sets the value of every entry for `block`. Throws if there is none. */
  setIncomingValueFor(block: BasicBlock, value: Value): void {
    for (const index of entriesFor(this.incomingBlocks, this.accept(block))) this.setOperand(index, value);
  }

  addIncoming(value: Value, block: BasicBlock): void {
    const [incoming, from] = [this.accept(value), this.accept(block)];
    checkIncoming(this.type, incoming, from);
    pushIncoming(this, incoming, from);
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
