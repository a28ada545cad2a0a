// The class for each kind of value, and where each wrapper is registered.
import * as sys from "@llvm-ts/llvm-sys";
import { opcodeOf } from "../codec/operands.js";
import { findInConstant } from "../codec/uses.js";
import type { ContextState } from "../lifetime/context-state.js";
import type { ModuleState } from "../lifetime/module-state.js";
import type { WrapperTable } from "../lifetime/wrapper-table.js";
import { asBlock, blockAsValue, filled, printValue } from "../native/calls.js";
import { BINARY_OPCODES, CAST_OPCODES, type Opcode } from "../semantics/opcodes.js";
import { UsageError } from "../support/errors.js";
import { BasicBlock } from "./basic-block.js";
import * as aggregate from "./constants/aggregate.js";
import { ConstantFP, ConstantInt } from "./constants/scalar.js";
import * as special from "./constants/special.js";
import { Argument, Function } from "./function.js";
import { GlobalAlias, GlobalIFunc, GlobalVariable } from "./globals/data.js";
import { type Instruction, OpaqueInst } from "./instruction.js";
import * as inst from "./instructions/index.js";
import { operandValues } from "./metadata.js";
import { InlineAsm, MetadataAsValue, OpaqueValue } from "./special-values.js";
import type { Value } from "./value.js";

type Handle = sys.LLVMValueRef;
type InstructionClass = new (handle: Handle, fn: Function, opcode: Opcode) => Instruction;
type ValueClass = new (
  state: ContextState,
  handle: Handle,
  home: ModuleState | undefined,
  scope: Function | undefined,
) => Value;

// prettier-ignore
const INSTRUCTIONS = new Map<string, InstructionClass>([
  ...BINARY_OPCODES.map((opcode) => [opcode, inst.BinaryOperator] as const),
  ...CAST_OPCODES.map((opcode) => [opcode, inst.CastInst] as const),
  ...Object.entries<InstructionClass>({
    fneg: inst.UnaryOperator, icmp: inst.ICmpInst, fcmp: inst.FCmpInst, select: inst.SelectInst, freeze: inst.FreezeInst,
    alloca: inst.AllocaInst, load: inst.LoadInst, store: inst.StoreInst, getelementptr: inst.GetElementPtrInst,
    fence: inst.FenceInst, cmpxchg: inst.AtomicCmpXchgInst, atomicrmw: inst.AtomicRMWInst, va_arg: inst.VAArgInst,
    extractelement: inst.ExtractElementInst, insertelement: inst.InsertElementInst,
    shufflevector: inst.ShuffleVectorInst, extractvalue: inst.ExtractValueInst, insertvalue: inst.InsertValueInst,
    ret: inst.ReturnInst, unreachable: inst.UnreachableInst, br: inst.BranchInst, switch: inst.SwitchInst,
    indirectbr: inst.IndirectBrInst, phi: inst.PHINode, call: inst.CallInst, invoke: inst.InvokeInst,
    callbr: inst.CallBrInst, landingpad: inst.LandingPadInst, resume: inst.ResumeInst, catchswitch: inst.CatchSwitchInst,
    catchpad: inst.CatchPadInst, cleanuppad: inst.CleanupPadInst, catchret: inst.CatchReturnInst,
    cleanupret: inst.CleanupReturnInst, unknown: OpaqueInst,
  }),
]);

/** The class of the instructions with an opcode. */
export function instructionClass(opcode: Opcode): InstructionClass {
  return INSTRUCTIONS.get(opcode)!;
}

/** Makes and registers the wrapper of an instruction that has none. */
export function makeInstruction(handle: Handle, fn: Function, opcode: Opcode = opcodeOf(handle)): Instruction {
  const made = new (INSTRUCTIONS.get(opcode)!)(handle, fn, opcode);
  fn.home.values.set(handle, made);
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
  const home = state.modules.get(sys.LLVMGetGlobalParent(global));
  if (!home) throw new UsageError("this value is not in a module that this context made or read.");
  return home;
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
  const home = !anchor
    ? undefined
    : sys.LLVMValueIsBasicBlock(anchor)
      ? functionOfBlock(state, anchor).home
      : moduleOf(state, anchor);
  return registered(home?.values ?? state.values, handle, () => {
    if (isCompound && !home) state.unpinned.push(handle);
    return new (constantClass(state, handle, kind))(state, handle, home, undefined);
  });
}

/** Finds or makes the wrapper of a value. `hint` is its function if it is local, and is given only if it has no wrapper. */
export function makeValue(state: ContextState, handle: Handle, hint: Function | undefined): Value {
  const kind = kindOf(handle);
  if (kind === "Instruction" && sys.LLVMGetInstructionOpcode(handle)) {
    const fn = hint ?? functionOfBlock(state, blockAsValue(sys.LLVMGetInstructionParent(handle)));
    return (!hint && fn.home.values.get(handle)) || makeInstruction(handle, fn);
  }
  if (kind === "BasicBlock") {
    const fn = hint ?? functionOfBlock(state, handle);
    return registered(fn.home.values, handle, () => new BasicBlock(state, handle, fn.home, fn));
  }
  if (kind === "Argument") {
    const fn = hint ?? state.wrap<Function>(sys.LLVMGetParamParent(handle));
    const params = filled<Handle, Handle>(sys.LLVMGetParams, fn.raw, fn.functionType.params.length);
    params.forEach((param, index) => registered(fn.home.values, param, () => new Argument(param, fn, index)));
    return fn.home.values.get(handle)!;
  }
  if (kind === "MetadataAsValue") {
    return registered(state.fragile, handle, () => {
      const content = sys.LLVMIsAValueAsMetadata(handle) ? state.wrap(operandValues(handle)[0]!) : undefined;
      return new MetadataAsValue(state, handle, content?.home, content?.scope);
    });
  }
  if (sys.LLVMIsConstant(handle)) return makeConstant(state, handle, kind);
  return registered(
    state.values,
    handle,
    () => new (CLASSES[kind] ?? OpaqueValue)(state, handle, undefined, undefined),
  );
}
