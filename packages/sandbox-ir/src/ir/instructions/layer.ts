// What the generated classes of this folder do differently from their twins in llvm-core.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { appendCase } from "../../edit/append.js";
import type { BasicBlock } from "../basic-block.js";
import type { ConstantInt } from "../constants.js";
import type { Instruction } from "../instruction.js";
import { live, type Value } from "../value.js";

export function contextStateOf({ editor }: Instruction): core.ContextState {
  return editor.module.state;
}

export function argumentCountOf(call: Instruction): number {
  const shape = { bundles: call.field("bundles"), indirectDestCount: call.field("indirectDestCount") };
  return core.argumentCount(call.opcode, call.operandCount(), shape);
}

export function swapBothOperands(operator: Instruction): void {
  const spec = operator.spec();
  operator.reshape({ ...spec, operands: spec.operands.toReversed() });
}

export function caseConstant(inst: Instruction, index: number): ConstantInt {
  return inst.accept(llvm.ConstantInt.get(inst.operand(0).type, inst.field("caseValues")[index]!)) as ConstantInt;
}

/** All has been checked but that the value is new. */
export function pushCase(inst: Instruction, value: bigint, destination: Value): void {
  appendCase(inst.editor, inst.edit(), value, destination.id);
}

export function incomingBlock(phi: Instruction, index: number): BasicBlock {
  return phi.editor.shadow(phi.editor.graph.incomingBlock(live(phi), index));
}

/** Both have been checked. */
export function pushIncoming(phi: Instruction, value: Value, block: Value): void {
  phi.editor.journal.append(phi.edit(), value.id, block.id);
}
