// Which instructions have a vector form.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { effectsOf } from "@llvm-ts/sandbox-ir/analysis";
import { LANEWISE } from "../../lanewise.js";
import { Refusal } from "../refusal.js";

/** They only tell the optimizer something, so vector code can do without them. */
const HINTS = ["llvm.assume", "llvm.experimental.noalias.scope.decl", "llvm.pseudoprobe"];

/** Whether a vector can hold values of a type. */
export function isLaneType(type: llvm.Type): boolean {
  return type.isPointer() || ((type.isInteger() || type.isFloatingPoint()) && type.primitiveSizeInBits <= 64);
}

/** Whether a vector of a type lies in memory as an array of it does. */
export function isMemoryLaneType(type: llvm.Type): boolean {
  return type.isPointer() || (isLaneType(type) && [8, 16, 32, 64].includes(type.primitiveSizeInBits));
}

/** Whether an instruction is left out of the vector code. */
export function isHint(inst: sbx.Instruction): boolean {
  return inst instanceof sbx.CallInst && HINTS.includes(inst.intrinsicName ?? "");
}

/** How many of the first operands become vectors, or `undefined` if it must be repeated for each lane. */
export function vectorOperandCount(inst: sbx.Instruction): number | undefined {
  if (inst instanceof sbx.CallInst) return isLaneType(inst.type) ? LANEWISE.get(inst.intrinsicName ?? "") : undefined;
  const kinds = [sbx.BinaryOperator, sbx.UnaryOperator, sbx.CastInst, sbx.CmpInst, sbx.SelectInst, sbx.FreezeInst];
  const hasLanes = isLaneType(inst.type) && inst.operands.every(({ type }) => isLaneType(type));
  return hasLanes && kinds.some((kind) => inst instanceof kind) ? inst.operands.length : undefined;
}

/** Does what `model` does, to scalars or to vectors, with its flags. */
export function repeatOn(builder: sbx.Builder, model: sbx.Instruction, inputs: readonly sbx.Value[]): sbx.Instruction {
  const [a, b, c] = inputs as [sbx.Value, sbx.Value, sbx.Value];
  let inst: sbx.Instruction;
  if (model instanceof sbx.BinaryOperator) inst = builder.binary(model.opcode, a, b);
  else if (model instanceof sbx.CastInst)
    inst = builder.cast(model.opcode, a, a.type.isVector() ? a.type.withElementType(model.type) : model.type);
  else if (model instanceof sbx.ICmpInst) inst = builder.icmp(model.predicate, a, b);
  else if (model instanceof sbx.FCmpInst) inst = builder.fcmp(model.predicate, a, b);
  else if (model instanceof sbx.SelectInst) inst = builder.select(a, b, c);
  else if (model instanceof sbx.CallInst)
    inst = builder.intrinsic(model.intrinsicName!, [...inputs, ...[...model.args].slice(inputs.length)]);
  else inst = model instanceof sbx.FreezeInst ? builder.freeze(a) : builder.fneg(a);
  inst.copyFlags(model);
  return inst;
}

/** Refuses an instruction whose effects cannot be put in another order. */
export function checkEffects(inst: sbx.Instruction): void {
  if (inst.isTerminator || inst instanceof sbx.PHINode || isHint(inst)) return;
  if (inst instanceof sbx.LoadInst || inst instanceof sbx.StoreInst) {
    if (!inst.isSimple) throw new Refusal("a volatile or atomic access must keep its order", [inst]);
    return;
  }
  const { reads, writes, mayNotContinue } = effectsOf(inst);
  if (inst instanceof sbx.CallInst) {
    const has = (name: string): boolean => inst.attributes.has(name) || !!inst.calledFunction?.attributes.has(name);
    if (reads || writes || mayNotContinue || !inst.calledFunction || has("convergent") || has("noduplicate")) {
      const help = "Let the callee be inlined, or declare it __attribute__((const)). Math needs -fno-math-errno.";
      throw new Refusal("a call may touch memory or not return", [inst], help);
    }
  } else if (reads || writes || mayNotContinue || inst instanceof sbx.AllocaInst) {
    throw new Refusal("an instruction has effects that must keep their order", [inst]);
  }
}
