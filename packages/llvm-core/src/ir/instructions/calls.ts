// Calls of every kind.
import type { CallingConvention, TailCallKind } from "../../native/enums.js";
import { bundlesOf, type OperandBundle, withBundles, withCallee } from "../../semantics/edits.js";
import { checkIndex } from "../../support/checks.js";
import type { MutableList } from "../../support/view.js";
import type { FunctionType } from "../../types/composite.js";
import { AttributeSet } from "../attribute.js";
import type { BasicBlock } from "../basic-block.js";
import { Function } from "../function.js";
import { Instruction } from "../instruction.js";
import type { Value } from "../value.js";
import { argumentCountOf, contextStateOf } from "./layer.js";

/** `call`, `invoke` or `callbr`. Its operands are its arguments, its bundles' inputs, its destinations and its callee. */
export abstract class CallBase extends Instruction {
  declare readonly opcode: "call" | "invoke" | "callbr";

  /** Setting a function also sets the call's type to that function's. */
  get callee(): Value {
    return this.operand(this.operandCount() - 1);
  }

  set callee(value: Value) {
    const spec = withCallee(this.spec(), this.accept(value));
    if (spec.fields.functionType === this.functionType) this.setOperand(spec.operands.length - 1, value);
    else this.reshape(spec);
  }

  /** The callee, if it is a function of the call's type. */
  get calledFunction(): Function | undefined {
    return this.callee instanceof Function && this.callee.functionType === this.functionType ? this.callee : undefined;
  }

  /** If it calls an intrinsic, that one's name without the types of its overload, such as `"llvm.smax"`. */
  get intrinsicName(): string | undefined {
    return this.calledFunction?.intrinsicName;
  }

  get args(): MutableList<Value> {
    return this.operandSlice("argument", () => [0, argumentCountOf(this)]);
  }

  get functionType(): FunctionType {
    return this.field("functionType");
  }

  set functionType(value: FunctionType) {
    this.setField("functionType", value);
  }

  get callingConvention(): CallingConvention {
    return this.field("callingConvention");
  }

  set callingConvention(value: CallingConvention) {
    this.setField("callingConvention", value);
  }

  get bundles(): readonly OperandBundle<Value>[] {
    return bundlesOf(this.spec());
  }

  set bundles(bundles: Iterable<OperandBundle<Value>>) {
    this.reshape(withBundles(this.spec(), bundles, (input) => this.accept(input)));
  }

  /** Those of this call, not of its callee. */
  get attributes(): AttributeSet {
    return this.attributeSlot(0);
  }

  get returnAttributes(): AttributeSet {
    return this.attributeSlot(1);
  }

  argAttributes(index: number): AttributeSet {
    return this.attributeSlot(2 + checkIndex(index, this.args.length, "argument"));
  }

  private attributeSlot(slot: number): AttributeSet {
    return new AttributeSet({
      state: contextStateOf(this),
      read: () => this.field("attributes")[slot] ?? [],
      write: (changed) => {
        const old = this.field("attributes");
        const attributes = Array.from({ length: this.args.length + 2 }, (_, index) =>
          index === slot ? changed : (old[index] ?? []),
        );
        this.setFields({ ...this.fields(), attributes });
      },
    });
  }
}

/** A call that returns to the next instruction. */
export class CallInst extends CallBase {
  declare readonly opcode: "call";

  get tailCall(): TailCallKind {
    return this.field("tailCall");
  }

  set tailCall(value: TailCallKind) {
    this.setField("tailCall", value);
  }
}

/** A call that can unwind to a block. */
export class InvokeInst extends CallBase {
  declare readonly opcode: "invoke";

  get normalDest(): BasicBlock {
    return this.operand(this.operandCount() - 3);
  }

  set normalDest(value: BasicBlock) {
    this.setOperand(this.operandCount() - 3, value);
  }

  get unwindDest(): BasicBlock {
    return this.operand(this.operandCount() - 2);
  }

  set unwindDest(value: BasicBlock) {
    this.setOperand(this.operandCount() - 2, value);
  }
}

/** A call of inline assembly that can jump. Its `successors` are the default and then the indirect destinations. */
export class CallBrInst extends CallBase {
  declare readonly opcode: "callbr";

  get defaultDest(): BasicBlock {
    return this.successors.get(0);
  }

  set defaultDest(block: BasicBlock) {
    this.successors.set(0, block);
  }

  get indirectDests(): MutableList<BasicBlock> {
    return this.operandSlice("indirect destination", () => [
      this.operandCount() - 1 - this.field("indirectDestCount"),
      this.operandCount() - 1,
    ]);
  }
}
