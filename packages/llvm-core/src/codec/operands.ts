// Operands in the order of a spec, whatever order the loaded LLVM keeps them in.
import * as sys from "@llvm-ts/llvm-sys";
import { blockAsValue } from "../native/calls.js";
import { has } from "../native/versions.js";
import { BINARY_OPCODES, CAST_OPCODES, decodeOpcode, type Opcode } from "../semantics/opcodes.js";

type Handle = sys.LLVMValueRef;

export function opcodeOf(instruction: Handle): Opcode {
  return decodeOpcode(sys.LLVMGetInstructionOpcode(instruction));
}

/** Where the opcode decides the number of operands, LLVM need not be asked. */
const FIXED_COUNTS = new Map<string, number>([
  ...[...CAST_OPCODES, "load", "fneg", "freeze"].map((opcode) => [opcode, 1] as const),
  ...[...BINARY_OPCODES, "store", "icmp", "fcmp"].map((opcode) => [opcode, 2] as const),
]);

export function operandCount(instruction: Handle, opcode: Opcode): number {
  const count = FIXED_COUNTS.get(opcode) ?? sys.LLVMGetNumOperands(instruction);
  return opcode === "switch" && !has("separateCaseValues") ? count / 2 + 1 : count;
}

function nativeIndex(opcode: Opcode, index: number): number {
  if (index === 0) return 0;
  if (opcode === "br") return has("branchOperandsInTextOrder") ? index : 3 - index;
  return opcode === "switch" && !has("separateCaseValues") ? 2 * index - 1 : index;
}

export function readOperand(instruction: Handle, opcode: Opcode, index: number): Handle {
  return sys.LLVMGetOperand(instruction, nativeIndex(opcode, index));
}

/** A GEP keeps the type that its indices lead to, so one that may come to choose another member has to be rebuilt. */
export function canWriteOperand(instruction: Handle, opcode: Opcode, index: number, value: Handle): boolean {
  if (opcode !== "getelementptr" || index < 2) return true;
  const old = sys.LLVMGetOperand(instruction, index);
  return old === value || !value || !sys.LLVMIsConstant(old) || !sys.LLVMIsConstant(value);
}

export function writeOperand(instruction: Handle, opcode: Opcode, index: number, value: Handle): void {
  sys.LLVMSetOperand(instruction, nativeIndex(opcode, index), value);
}

export function readOperands(instruction: Handle, opcode: Opcode): Handle[] {
  const operands: Handle[] = [];
  for (let index = 0, count = operandCount(instruction, opcode); index < count; index++) {
    operands.push(readOperand(instruction, opcode, index));
  }
  return operands;
}

export function readIncomingBlocks(phi: Handle): Handle[] {
  const blocks: Handle[] = [];
  for (let index = 0, count = sys.LLVMCountIncoming(phi); index < count; index++) {
    blocks.push(blockAsValue(sys.LLVMGetIncomingBlock(phi, index)));
  }
  return blocks;
}

/** The constant of case `index`, counted from 0. */
export function readCaseValue(instruction: Handle, index: number): Handle {
  return has("separateCaseValues")
    ? sys.LLVMGetSwitchCaseValue(instruction, index + 1)
    : sys.LLVMGetOperand(instruction, 2 * index + 2);
}
