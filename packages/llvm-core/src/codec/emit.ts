// From a spec to an instruction of exactly that shape, and the other native edits that both layers make.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { moveName, nameBytes, printValue, setNameBytes } from "../native/calls.js";
import { withScratchModule, withSnippet } from "../native/snippet.js";
import { need } from "../native/versions.js";
import { type BinaryOpcode, isFoldable, type Opcode, OPCODE_NUMBERS } from "../semantics/opcodes.js";
import { memberType } from "../semantics/rules.js";
import type { Spec } from "../semantics/spec.js";
import { UnsupportedError } from "../support/errors.js";
import type { PointerType } from "../types/scalar.js";
import type { Type } from "../types/type.js";
import { structuralText, survivesParsing } from "../types/walk.js";
import { attachToInstruction, instructionAttachments } from "./attachments.js";
import { build } from "./build.js";
import { initializeFields } from "./fields.js";
import { nativeAllocaAddressSpace } from "./layout.js";

type Handle = sys.LLVMValueRef;

/** Throws `UnsupportedError` for the few well-typed instructions that the C API cannot make. */
export function checkEmittable({ opcode, type, fields }: Spec<unknown>): void {
  if (opcode === "unknown")
    throw new UnsupportedError("this instruction is newer than llvm-ts, which cannot build one like it.");
  if (fields.syncScope && fields.syncScope !== "singlethread") need("syncScopes", `syncscope("${fields.syncScope}")`);
  if (fields.indices && fields.indices.length > 1 && !survivesParsing(type)) {
    throw new UnsupportedError(
      `LLVM's C API cannot build an ${opcode} with several indices whose result holds a named struct. Take one index at a time.`,
    );
  }
}

/** Printing an alloca in place costs its module, and LLVM crashes on printing one that is in none. */
export function printAlloca(alloca: Handle): string {
  const context = sys.LLVMGetTypeContext(sys.LLVMTypeOf(alloca));
  return withScratchModule(context, (module) => {
    const type = sys.LLVMFunctionType(sys.LLVMVoidTypeInContext(context), null, 0, false);
    const block = sys.LLVMAppendBasicBlockInContext(context, sys.LLVMAddFunction(module, "f", type), "");
    const [copy, builder] = [sys.LLVMInstructionClone(alloca), sys.LLVMCreateBuilderInContext(context)];
    sys.LLVMInstructionSetDebugLoc(copy, sys.NULL);
    sys.LLVMPositionBuilderAtEnd(builder, block);
    sys.LLVMInsertIntoBuilder(builder, copy);
    sys.LLVMDisposeBuilder(builder);
    return printValue(copy);
  });
}

/** Throws `UnsupportedError` if rebuilding an instruction would lose something that the C API cannot see. */
export function checkRebuildable(instruction: Handle, spec: Spec<unknown>): void {
  checkEmittable(spec);
  const marker = spec.opcode === "alloca" && /= alloca (inalloca|swifterror) /.exec(printAlloca(instruction));
  if (marker)
    throw new UnsupportedError(`LLVM's C API cannot rebuild an ${marker[1]} alloca, which this change needs.`);
}

/** A parentless instruction that stands for a value. Free it with `LLVMDeleteInstruction` once nothing uses it. */
export function standIn(state: ContextState, type: sys.LLVMTypeRef): Handle {
  return sys.LLVMBuildFreeze(state.resources.looseBuilder, sys.LLVMGetPoison(type), "");
}

/** The builder folds only if the first operand is a constant, or if a bitcast keeps its type. */
function buildUnfolded(state: ContextState, spec: Spec<Handle>, mayFold: boolean | undefined): Handle {
  const builder = state.resources.emitter;
  const first = spec.operands[0]!;
  if (!isFoldable(spec.opcode)) return build(builder, spec);
  const keepsType = spec.opcode === "bitcast" && sys.LLVMTypeOf(first) === spec.type.raw;
  if (!keepsType && !(mayFold ?? sys.LLVMIsConstant(first))) return build(builder, spec);
  const { i1, i8 } = state.types;
  const temporary = standIn(state, keepsType ? (spec.type === i1 ? i8 : i1).raw : sys.LLVMTypeOf(first));
  const made = build(builder, { ...spec, operands: spec.operands.with(0, temporary) });
  sys.LLVMSetOperand(made, 0, first);
  sys.LLVMDeleteInstruction(temporary);
  return made;
}

function firstInstruction(module: sys.LLVMModuleRef): Handle {
  return sys.LLVMGetFirstInstruction(sys.LLVMGetFirstBasicBlock(sys.LLVMGetFirstFunction(module)));
}

/** The C API takes one index only, so an instruction with more is cloned from text. */
function parseMemberAccess(state: ContextState, { opcode, operands, fields }: Spec<Handle>): Handle {
  const aggregate = state.type(sys.LLVMTypeOf(operands[0]!));
  const typed = (type: Type): string => `${structuralText(type)} poison`;
  const parts = opcode === "insertvalue" ? [aggregate, memberType(aggregate, fields.indices!)!] : [aggregate];
  const made = withSnippet(
    state.handle,
    `define void @f() { ${opcode} ${[...parts.map(typed), ...fields.indices!].join(", ")} unreachable }`,
    (module) => sys.LLVMInstructionClone(firstInstruction(module)),
    (reason) => {
      throw new UnsupportedError(`cannot build this ${opcode}: ${reason}.`);
    },
  );
  operands.forEach((operand, index) => sys.LLVMSetOperand(made, index, operand));
  return made;
}

/** An alloca takes its address space from the layout of the module that it is built in. */
function allocaElsewhere(state: ContextState, spec: Spec<Handle>): Handle {
  return withScratchModule(state.handle, (module) => {
    sys.LLVMSetDataLayout(module, `A${(spec.type as PointerType).addressSpace}`);
    const fn = sys.LLVMAddFunction(module, "f", sys.LLVMFunctionType(state.types.void.raw, null, 0, false));
    const builder = sys.LLVMCreateBuilderInContext(state.handle);
    sys.LLVMPositionBuilderAtEnd(builder, sys.LLVMAppendBasicBlockInContext(state.handle, fn, ""));
    const made = sys.LLVMInstructionClone(build(builder, spec));
    sys.LLVMDisposeBuilder(builder);
    return made;
  });
}

function position(
  state: ContextState,
  block: sys.LLVMBasicBlockRef,
  before: Handle,
  isPhi: boolean,
  location: sys.LLVMMetadataRef,
): void {
  const builder = state.resources.emitter;
  const plainEnd = before || location ? sys.NULL : block;
  if (plainEnd && plainEnd === state.resources.emitterAtEndOf) return;
  state.resources.emitterAtEndOf = plainEnd;
  if (!before) sys.LLVMPositionBuilderAtEnd(builder, block);
  // Debug records may not stand before a phi. Anything else goes after them, and takes them over.
  else if (isPhi) sys.LLVMPositionBuilderBeforeInstrAndDbgRecords(builder, before);
  else sys.LLVMPositionBuilderBefore(builder, before);
  sys.LLVMSetCurrentDebugLocation2(builder, location);
}

/**
 * Builds a spec that the rules have passed, never folded and without a name. It goes before the instruction `before`
 * or, if that is NULL, at the end of `block`; `block` is not looked at otherwise. A caller that knows whether its
 * operands are such that LLVM would fold it saves a call by saying so.
 */
export function emit(
  module: ModuleState,
  spec: Spec<Handle>,
  block: sys.LLVMBasicBlockRef,
  before: Handle,
  location: sys.LLVMMetadataRef = sys.NULL,
  mayFold?: boolean,
): Handle {
  const { state } = module;
  const { opcode, fields } = spec;
  checkEmittable(spec);
  position(state, block, before, opcode === "phi", location);
  let made: Handle = sys.NULL;
  if (fields.indices && fields.indices.length > 1) made = parseMemberAccess(state, spec);
  if (opcode === "alloca" && (spec.type as PointerType).addressSpace !== nativeAllocaAddressSpace(module))
    made = allocaElsewhere(state, spec);
  if (made) sys.LLVMInsertIntoBuilder(state.resources.emitter, made);
  else made = buildUnfolded(state, spec, mayFold);
  initializeFields(state, made, opcode, fields);
  return made;
}

/**
 * The short way to `emit` a binary operator that has no flags, and at most one constant operand, before an
 * instruction. The builder takes over the location of that one, so a call is saved where it is known to have none.
 */
export function emitBinary(
  { resources }: ContextState,
  opcode: Opcode,
  lhs: Handle,
  rhs: Handle,
  before: Handle,
  mayHaveLocation: boolean,
): Handle {
  const builder = resources.emitter;
  resources.emitterAtEndOf = sys.NULL;
  sys.LLVMPositionBuilderBefore(builder, before);
  if (mayHaveLocation) sys.LLVMSetCurrentDebugLocation2(builder, sys.NULL);
  return sys.LLVMBuildBinOp(builder, OPCODE_NUMBERS[opcode as BinaryOpcode], lhs, rhs, "");
}

/** Inserts an instruction that has no parent, such as a clone, with its name and location. The place is as for `emit`. */
export function place(state: ContextState, instruction: Handle, block: sys.LLVMBasicBlockRef, before: Handle): void {
  const name = nameBytes(instruction);
  position(state, block, before, sys.LLVMIsAPHINode(instruction) !== 0, sys.LLVMInstructionGetDebugLoc(instruction));
  sys.LLVMInsertIntoBuilder(state.resources.emitter, instruction);
  setNameBytes(instruction, name);
}

/** Moves an instruction. Its debug records stay behind. The place is as for `emit`. */
export function move(state: ContextState, instruction: Handle, block: sys.LLVMBasicBlockRef, before: Handle): void {
  if (instruction === before) return;
  sys.LLVMInstructionRemoveFromParent(instruction);
  place(state, instruction, block, before);
}

/** Replaces an instruction with one built from `spec` that takes over its place, name, metadata, uses and wrapper. */
export function rebuild(module: ModuleState, old: Handle, spec: Spec<Handle>): Handle {
  checkRebuildable(old, spec);
  const made = emit(module, spec, sys.NULL, old);
  for (const [kind, node] of instructionAttachments(old)) attachToInstruction(module.state, made, kind, node);
  moveName(old, made);
  module.state.dropFragile();
  if (!spec.type.isVoid()) sys.LLVMReplaceAllUsesWith(old, made);
  sys.LLVMInstructionEraseFromParent(old);
  module.rebind(old, made);
  return made;
}
