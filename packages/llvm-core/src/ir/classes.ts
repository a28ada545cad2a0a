// The class for each kind of value, and where each wrapper is registered.
import * as sys from "@llvm-ts/llvm-sys";
import { opcodeOf } from "../codec/operands.js";
import { nodeOperands } from "../codec/portable-metadata.js";
import { findInConstant } from "../codec/uses.js";
import type { ContextState } from "../lifetime/context-state.js";
import type { ModuleState } from "../lifetime/module-state.js";
import type { WrapperTable } from "../lifetime/wrapper-table.js";
import { asBlock, blockAsValue, filled, printValue } from "../native/calls.js";
import { perOpcode } from "../semantics/class-names.js";
import type { Opcode } from "../semantics/opcodes.js";
import { UsageError } from "../support/errors.js";
import { BasicBlock } from "./basic-block.js";
import * as aggregate from "./constants/aggregate.js";
import { ConstantFP, ConstantInt } from "./constants/scalar.js";
import * as special from "./constants/special.js";
import { Argument, Function } from "./function.js";
import { GlobalAlias, GlobalIFunc, GlobalVariable } from "./globals/data.js";
import { type Instruction, OpaqueInst } from "./instruction.js";
import * as inst from "./instructions/index.js";
import { InlineAsm, MetadataAsValue, OpaqueValue } from "./special-values.js";
import type { Value } from "./value.js";

type Handle = sys.LLVMValueRef;
type ValueClass = new (
  state: ContextState,
  handle: Handle,
  moduleState: ModuleState | undefined,
  scope: Function | undefined,
) => Value;

const MAKERS = perOpcode<(handle: Handle, fn: Function, opcode: Opcode) => Instruction>({
  BinaryOperator: (handle, fn, opcode) => new inst.BinaryOperator(handle, fn, opcode),
  UnaryOperator: (handle, fn, opcode) => new inst.UnaryOperator(handle, fn, opcode),
  CastInst: (handle, fn, opcode) => new inst.CastInst(handle, fn, opcode),
  ICmpInst: (handle, fn, opcode) => new inst.ICmpInst(handle, fn, opcode),
  FCmpInst: (handle, fn, opcode) => new inst.FCmpInst(handle, fn, opcode),
  SelectInst: (handle, fn, opcode) => new inst.SelectInst(handle, fn, opcode),
  FreezeInst: (handle, fn, opcode) => new inst.FreezeInst(handle, fn, opcode),
  AllocaInst: (handle, fn, opcode) => new inst.AllocaInst(handle, fn, opcode),
  LoadInst: (handle, fn, opcode) => new inst.LoadInst(handle, fn, opcode),
  StoreInst: (handle, fn, opcode) => new inst.StoreInst(handle, fn, opcode),
  GetElementPtrInst: (handle, fn, opcode) => new inst.GetElementPtrInst(handle, fn, opcode),
  FenceInst: (handle, fn, opcode) => new inst.FenceInst(handle, fn, opcode),
  AtomicCmpXchgInst: (handle, fn, opcode) => new inst.AtomicCmpXchgInst(handle, fn, opcode),
  AtomicRMWInst: (handle, fn, opcode) => new inst.AtomicRMWInst(handle, fn, opcode),
  VAArgInst: (handle, fn, opcode) => new inst.VAArgInst(handle, fn, opcode),
  ExtractElementInst: (handle, fn, opcode) => new inst.ExtractElementInst(handle, fn, opcode),
  InsertElementInst: (handle, fn, opcode) => new inst.InsertElementInst(handle, fn, opcode),
  ShuffleVectorInst: (handle, fn, opcode) => new inst.ShuffleVectorInst(handle, fn, opcode),
  ExtractValueInst: (handle, fn, opcode) => new inst.ExtractValueInst(handle, fn, opcode),
  InsertValueInst: (handle, fn, opcode) => new inst.InsertValueInst(handle, fn, opcode),
  ReturnInst: (handle, fn, opcode) => new inst.ReturnInst(handle, fn, opcode),
  UnreachableInst: (handle, fn, opcode) => new inst.UnreachableInst(handle, fn, opcode),
  BranchInst: (handle, fn, opcode) => new inst.BranchInst(handle, fn, opcode),
  SwitchInst: (handle, fn, opcode) => new inst.SwitchInst(handle, fn, opcode),
  IndirectBrInst: (handle, fn, opcode) => new inst.IndirectBrInst(handle, fn, opcode),
  PHINode: (handle, fn, opcode) => new inst.PHINode(handle, fn, opcode),
  CallInst: (handle, fn, opcode) => new inst.CallInst(handle, fn, opcode),
  InvokeInst: (handle, fn, opcode) => new inst.InvokeInst(handle, fn, opcode),
  CallBrInst: (handle, fn, opcode) => new inst.CallBrInst(handle, fn, opcode),
  LandingPadInst: (handle, fn, opcode) => new inst.LandingPadInst(handle, fn, opcode),
  ResumeInst: (handle, fn, opcode) => new inst.ResumeInst(handle, fn, opcode),
  CatchPadInst: (handle, fn, opcode) => new inst.CatchPadInst(handle, fn, opcode),
  CleanupPadInst: (handle, fn, opcode) => new inst.CleanupPadInst(handle, fn, opcode),
  CatchSwitchInst: (handle, fn, opcode) => new inst.CatchSwitchInst(handle, fn, opcode),
  CatchReturnInst: (handle, fn, opcode) => new inst.CatchReturnInst(handle, fn, opcode),
  CleanupReturnInst: (handle, fn, opcode) => new inst.CleanupReturnInst(handle, fn, opcode),
  OpaqueInst: (handle, fn, opcode) => new OpaqueInst(handle, fn, opcode),
});

/** Makes and registers the wrapper of an instruction that has none. */
export function makeInstruction(handle: Handle, fn: Function, opcode: Opcode = opcodeOf(handle)): Instruction {
  const made = MAKERS.get(opcode)!(handle, fn, opcode);
  fn.moduleState.values.set(handle, made);
  return made;
}

/** By the name of the value kind. The numbers differ between versions. */
// prettier-ignore
const CLASSES: Readonly<Record<string, ValueClass>> = {
  Function, GlobalVariable, GlobalAlias, GlobalIFunc, ConstantInt, ConstantFP, InlineAsm, MetadataAsValue, BasicBlock,
  ConstantArray: aggregate.ConstantArray, ConstantStruct: aggregate.ConstantStruct,
  ConstantVector: aggregate.ConstantVector, ConstantAggregateZero: aggregate.ConstantAggregateZero,
  ConstantDataArray: aggregate.ConstantDataArray, ConstantDataVector: aggregate.ConstantDataVector,
  UndefValue: special.UndefValue, PoisonValue: special.PoisonValue, ConstantPointerNull: special.ConstantPointerNull,
  ConstantTokenNone: special.ConstantTokenNone, ConstantTargetNone: special.ConstantTargetNone,
  BlockAddress: special.BlockAddress, ConstantPtrAuth: special.ConstantPtrAuth, ConstantExpr: special.ConstantExpr,
};

let kindNames: Map<number, string> | undefined;

function kindOf(handle: Handle): string {
  kindNames ??= new Map(
    Object.entries(sys.LLVMValueKind).map(([name, kind]) => [kind, name.slice("LLVM".length, -"ValueKind".length)]),
  );
  return kindNames.get(sys.LLVMGetValueKind(handle)) ?? "";
}

function moduleOf(state: ContextState, global: Handle): ModuleState {
  const moduleState = state.modules.get(sys.LLVMGetGlobalParent(global));
  if (!moduleState) throw new UsageError("this value is not in a module that this context made or read.");
  return moduleState;
}

function functionOfBlock(state: ContextState, block: Handle): Function {
  const parent = block && sys.LLVMGetBasicBlockParent(asBlock(block));
  if (parent) return moduleOf(state, parent).wrap(parent);
  for (const { detachedBlocks } of state.modules.values()) {
    for (const detached of detachedBlocks) if (detached.raw === block) return detached.scope;
  }
  throw new UsageError("this value is in no function.");
}

function constantClass(state: ContextState, handle: Handle, kind: string): ValueClass {
  // These two have no kind of their own, and report that of an instruction.
  if (kind === "Instruction")
    return / no_cfi @/.test(printValue(handle)) ? special.NoCFIValue : special.DSOLocalEquivalent;
  if (kind === "ConstantInt" || kind === "ConstantFP" || kind === "ConstantPointerNull") {
    // Newer versions keep some splats as a scalar class with a vector type.
    const type = state.type(sys.LLVMTypeOf(handle));
    if (type.isVector()) {
      if (sys.LLVMIsNull(handle)) return aggregate.ConstantAggregateZero;
      return type.isScalable() ? aggregate.ConstantVector : aggregate.ConstantDataVector;
    }
  }
  return CLASSES[kind] ?? special.OpaqueConstant;
}

function registered(map: Pick<WrapperTable, "get" | "set">, handle: Handle, make: () => Value): Value {
  let value = map.get(handle);
  if (!value) map.set(handle, (value = make()));
  return value;
}

function makeConstant(state: ContextState, handle: Handle, kind: string): Value {
  const isCompound = sys.LLVMGetNumOperands(handle) > 0;
  const anchor = findInConstant(handle, (value) => sys.LLVMIsAGlobalValue(value) || sys.LLVMValueIsBasicBlock(value));
  const moduleState = !anchor
    ? undefined
    : sys.LLVMValueIsBasicBlock(anchor)
      ? functionOfBlock(state, anchor).moduleState
      : moduleOf(state, anchor);
  return registered(moduleState?.values ?? state.values, handle, () => {
    if (isCompound && !moduleState) state.unpinned.push(handle);
    return new (constantClass(state, handle, kind))(state, handle, moduleState, undefined);
  });
}

/** Finds or makes the wrapper of a value. `hint` is its function if it is local, and is given only if it has no wrapper. */
export function makeValue(state: ContextState, handle: Handle, hint: Function | undefined): Value {
  const kind = kindOf(handle);
  if (kind === "Instruction" && sys.LLVMGetInstructionOpcode(handle)) {
    const fn = hint ?? functionOfBlock(state, blockAsValue(sys.LLVMGetInstructionParent(handle)));
    return (!hint && fn.moduleState.values.get(handle)) || makeInstruction(handle, fn);
  }
  if (kind === "BasicBlock") {
    const fn = hint ?? functionOfBlock(state, handle);
    return registered(fn.moduleState.values, handle, () => new BasicBlock(state, handle, fn.moduleState, fn));
  }
  if (kind === "Argument") {
    const fn = hint ?? state.wrap<Function>(sys.LLVMGetParamParent(handle));
    const params = filled<Handle, Handle>(sys.LLVMGetParams, fn.raw, fn.functionType.params.length);
    params.forEach((param, index) => registered(fn.moduleState.values, param, () => new Argument(param, fn, index)));
    return fn.moduleState.values.get(handle)!;
  }
  if (kind === "MetadataAsValue") {
    return registered(state.fragile, handle, () => {
      const content = sys.LLVMIsAValueAsMetadata(handle) ? state.wrap(nodeOperands(handle)[0]!) : undefined;
      return new MetadataAsValue(state, handle, content?.moduleState, content?.scope);
    });
  }
  if (sys.LLVMIsConstant(handle)) return makeConstant(state, handle, kind);
  return registered(
    state.values,
    handle,
    () => new (CLASSES[kind] ?? OpaqueValue)(state, handle, undefined, undefined),
  );
}
