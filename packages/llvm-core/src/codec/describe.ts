// From a handle to its spec.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import { nativeOperandsOf, printValue } from "../native/calls.js";
import { decodeOpcode, type Opcode } from "../semantics/opcodes.js";
import { type Fields, NO_BLOCKS, NO_FIELDS, type Spec } from "../semantics/spec.js";
import type { VectorType } from "../types/composite.js";
import { gepFields, readFields } from "./fields.js";
import { opcodeOf, readIncomingBlocks, readOperands } from "./operands.js";

type Handle = sys.LLVMValueRef;

export function describe(
  state: ContextState,
  instruction: Handle,
  opcode: Opcode = opcodeOf(instruction),
): Spec<Handle> {
  return {
    opcode,
    type: state.type(sys.LLVMTypeOf(instruction)),
    operands: readOperands(instruction, opcode),
    blocks: opcode === "phi" ? readIncomingBlocks(instruction) : NO_BLOCKS,
    fields: readFields(state, instruction, opcode),
  };
}

/** The instruction that would compute a constant expression. A GEP's `inrange` has no counterpart, and is left out. */
export function describeExpression(state: ContextState, expression: Handle): Spec<Handle> {
  const opcode = decodeOpcode(sys.LLVMGetConstOpcode(expression));
  const type = state.type(sys.LLVMTypeOf(expression));
  let fields: Fields = NO_FIELDS;
  if (opcode === "getelementptr") {
    fields = { ...gepFields(expression), sourceElementType: state.type(sys.LLVMGetGEPSourceElementType(expression)) };
  } else if (opcode === "shufflevector") {
    // Only the splat of a scalable vector stays an expression; any other shuffle folds.
    fields = { mask: Array.from({ length: (type as VectorType).length }, () => 0) };
  } else if (opcode === "add" || opcode === "sub" || opcode === "mul") {
    // The C API reads these flags from instructions only.
    const head = printValue(expression).split("(", 1)[0]!;
    fields = { nuw: head.includes(" nuw "), nsw: head.includes(" nsw ") };
  }
  return { opcode, type, operands: nativeOperandsOf(expression), blocks: NO_BLOCKS, fields };
}
