// Constant folding, by way of a builder that has nowhere to insert.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import { nameOf } from "../native/calls.js";
import type { Opcode } from "../semantics/opcodes.js";
import type { Spec } from "../semantics/spec.js";
import { build } from "./build.js";

type Handle = sys.LLVMValueRef;
type Binary = (builder: sys.LLVMBuilderRef, left: Handle, right: Handle, name: string) => Handle;

/** The C API can put one of the two wrap flags on an expression, but not both. */
const WRAPPING: Partial<Record<Opcode, { nsw: Binary; nuw: Binary }>> = {
  add: { nsw: sys.LLVMBuildNSWAdd, nuw: sys.LLVMBuildNUWAdd },
  sub: { nsw: sys.LLVMBuildNSWSub, nuw: sys.LLVMBuildNUWSub },
  mul: { nsw: sys.LLVMBuildNSWMul, nuw: sys.LLVMBuildNUWMul },
};

function foldMember(
  state: ContextState,
  spec: Spec<Handle>,
  aggregate: Handle,
  [index, ...rest]: readonly number[],
): Handle {
  const step = (opcode: Opcode, ...operands: Handle[]): Handle =>
    operands.every(Boolean) ? fold(state, { ...spec, opcode, operands, fields: { indices: [index!] } }) : sys.NULL;
  if (index === undefined) return spec.opcode === "extractvalue" ? aggregate : spec.operands[1]!;
  const inner = foldMember(state, spec, step("extractvalue", aggregate), rest);
  return spec.opcode === "extractvalue" ? inner : step("insertvalue", aggregate, inner);
}

const UNUSABLE_VARIABLES = ["llvm.global_ctors", "llvm.global_dtors", "llvm.used", "llvm.compiler.used"];

/** A constant on an intrinsic's address fails LLVM's verifier even if nothing uses it, and the C API cannot free it. */
export function canBeInConstant(handle: Handle): boolean {
  if (!sys.LLVMIsAGlobalObject(handle)) return sys.LLVMIsConstant(handle);
  const name = nameOf(handle);
  return sys.LLVMIsAFunction(handle) ? !name.startsWith("llvm.") : !UNUSABLE_VARIABLES.includes(name);
}

/** The constant, or the constant expression, for a spec over constants. NULL if LLVM has neither. */
export function fold(state: ContextState, spec: Spec<Handle>): Handle {
  const { opcode, operands, fields } = spec;
  const builder = state.resources.looseBuilder;
  if (fields.indices && fields.indices.length > 1) return foldMember(state, spec, operands[0]!, fields.indices);
  const flagged = fields.nsw ? WRAPPING[opcode]?.nsw : fields.nuw ? WRAPPING[opcode]?.nuw : undefined;
  const made = flagged ? flagged(builder, operands[0]!, operands[1]!, "") : build(builder, spec);
  if (sys.LLVMIsConstant(made)) return made;
  sys.LLVMDeleteInstruction(made);
  return sys.NULL;
}
