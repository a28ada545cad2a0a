// Which scalar instructions can share one vector instruction.
import * as sbx from "@llvm-ts/sandbox-ir";
import { addressOf } from "@llvm-ts/sandbox-ir/analysis";
import { LANEWISE } from "../../lanewise.js";
import { isLaneType, type Lane } from "./lanes.js";

// Not minnum and maxnum: which of two zeros they return may depend on the order.
const COMMUTATIVE = /^llvm\.([su](min|max|add\.sat)|minimum|maximum|fmuladd|fma)$/;

/** An instruction's opcode, or the name of the intrinsic that it calls, without the types at its end. */
export function operatorOf(inst: sbx.Instruction): string {
  return (inst instanceof sbx.CallInst && inst.intrinsicName) || inst.opcode;
}

/** The operands that become vectors when the instruction does. */
export function inputsOf(inst: sbx.Instruction): sbx.Value[] {
  const operands = [...inst.operands];
  return inst instanceof sbx.CallInst ? operands.slice(0, LANEWISE.get(operatorOf(inst)) ?? 0) : operands;
}

/** Whether the first two inputs can change places. */
export function commutes(inst: sbx.Instruction): boolean {
  if (inst instanceof sbx.CmpInst) return inst.swappedPredicate === inst.predicate;
  return inst instanceof sbx.BinaryOperator ? inst.isCommutative : COMMUTATIVE.test(operatorOf(inst));
}

/** Whether an operation is undefined for some operands, so that it cannot be done early or on a lane of junk. */
export function mayTrap(inst: sbx.Instruction): boolean {
  return /^[su](div|rem)$/.test(inst.opcode);
}

/** Whether a load or store is plain, and of a type that lies in a vector as it does in an array. */
export function isPackableAccess(access: sbx.LoadInst | sbx.StoreInst): boolean {
  const { type } = access instanceof sbx.StoreInst ? access.value : access;
  const packs = type.isPointer() || (isLaneType(type) && [8, 16, 32, 64].includes(type.primitiveSizeInBits));
  return packs && access.isSimple;
}

/** A load's shape names the values in its address, which any replacement may change. So it holds for one revision. */
const shapes = new WeakMap<sbx.Instruction, { revision: number; shape: string | undefined }>();

/** A key that is equal for instructions that can be lanes of one, and `undefined` for what can only be gathered. */
export function shapeOf(lane: Lane): string | undefined {
  if (!(lane instanceof sbx.Instruction)) return undefined;
  const { revision } = lane.sandbox;
  const known = shapes.get(lane);
  if (known?.revision === revision) return known.shape;
  const detail = isLaneType(lane.type) ? detailOf(lane) : undefined;
  const shape =
    detail === undefined ? undefined : `${operatorOf(lane)} ${lane.type.handle} ${lane.parent.uid} ${detail}`;
  shapes.set(lane, { revision, shape });
  return shape;
}

/** Whether a lane is computed from its inputs alone, by something that has a vector form. */
export function isOperation(lane: Lane): lane is sbx.Instruction {
  return shapeOf(lane) !== undefined && !(lane instanceof sbx.LoadInst || lane instanceof sbx.PHINode);
}

function detailOf(inst: sbx.Instruction): string | undefined {
  if (inst instanceof sbx.LoadInst) return isPackableAccess(inst) ? addressOf(inst).key : undefined;
  if (inst instanceof sbx.PHINode || inst instanceof sbx.BinaryOperator || inst.opcode === "fneg") return "";
  const inputs = inputsOf(inst);
  if (inputs.length === 0 || !inputs.every((input) => isLaneType(input.type))) return undefined;
  const from = inputs[0]!.type.handle;
  if (inst instanceof sbx.CastInst || inst instanceof sbx.SelectInst) return `${from}`;
  if (inst instanceof sbx.CmpInst)
    return `${from} ${inst.predicate < inst.swappedPredicate ? inst.predicate : inst.swappedPredicate}`;
  if (!(inst instanceof sbx.CallInst) || inst.bundles.length > 0) return undefined;
  return inst.args.map((flag, index) => (index < inputs.length ? "" : flag.uid)).join();
}
