// What the classes of this folder do differently from their twins in sandbox-ir, which are generated from them.
import * as sys from "@llvm-ts/llvm-sys";
import { makeInteger } from "../../codec/integers.js";
import { readCaseValue } from "../../codec/operands.js";
import type { ContextState } from "../../lifetime/context-state.js";
import { asBlock, blockAsValue } from "../../native/calls.js";
import { UsageError } from "../../support/errors.js";
import type { IntegerType } from "../../types/scalar.js";
import type { BasicBlock } from "../basic-block.js";
import type { ConstantInt } from "../constants/scalar.js";
import type { Instruction } from "../instruction.js";
import { notePhi } from "../phi-index.js";
import type { Value } from "../value.js";

export function contextStateOf({ state }: Instruction): ContextState {
  return state;
}

export function argumentCountOf(call: Instruction): number {
  return sys.LLVMGetNumArgOperands(call.handle);
}

export function swapBothOperands(operator: Instruction): void {
  const [lhs, rhs] = [operator.operand(0), operator.operand(1)];
  operator.setOperand(0, rhs);
  operator.setOperand(1, lhs);
}

export function caseConstant(inst: Instruction, index: number): ConstantInt {
  return inst.wrap<ConstantInt>(readCaseValue(inst.raw, index));
}

/** The case values of the switches that have grown. Any other change to them rebuilds the switch. */
const knownCases = new WeakMap<Instruction, { values: Set<bigint>; rebuilds: number }>();

/** All has been checked but that the value is new. */
export function pushCase(inst: Instruction, value: bigint, destination: Value): void {
  const { rebuilds } = inst.edit();
  let known = knownCases.get(inst);
  if (known?.rebuilds !== rebuilds)
    knownCases.set(inst, (known = { values: new Set(inst.field("caseValues")), rebuilds }));
  if (known.values.has(value)) throw new UsageError(`this switch already has a case for ${value}.`);
  sys.LLVMAddCase(inst.raw, makeInteger(inst.operand(0).type as IntegerType, value), asBlock(destination.raw));
  known.values.add(value);
}

export function incomingBlock(phi: Instruction, index: number): BasicBlock {
  return phi.wrap(blockAsValue(sys.LLVMGetIncomingBlock(phi.raw, index)));
}

/** Both have been checked. */
export function pushIncoming(phi: Instruction, value: Value, block: Value): void {
  phi.edit();
  sys.LLVMAddIncoming(phi.raw, [value.raw], [asBlock(block.raw)], 1);
  notePhi(phi, [block]);
}
