// How many cycles an instruction's result takes, on a typical out-of-order core of the last ten years.
// LLVM's own latencies leave out what matters most here: on most targets, every move between lanes takes 1.
import * as sbx from "@llvm-ts/sandbox-ir";
import { widthOf } from "../pack/lanes.js";
import { operatorOf } from "../pack/shape.js";

/** From a load's address, or from the store that it reads, to its value. */
export const LOAD = 5;
/** A move between the 128-bit parts of a register, or between a vector and a general register. */
const FAR_MOVE = 3;

const entries = (cycles: number, names: string): [string, number][] => names.split(" ").map((name) => [name, cycles]);

const LATENCIES = new Map([
  ...entries(0, "phi freeze bitcast trunc ptrtoint inttoptr getelementptr store"),
  ...entries(2, "fcmp"),
  ...entries(3, "mul"),
  ...entries(4, "fadd fsub fmul llvm.fmuladd llvm.fma llvm.minnum llvm.maxnum llvm.minimum llvm.maximum"),
  ...entries(5, "fpext fptrunc sitofp uitofp fptosi fptoui"),
  ...entries(14, "fdiv llvm.sqrt"),
  ...entries(20, "sdiv udiv srem urem frem call"),
]);

/** Which 128 bits of its register a lane lies in. */
function partOf(vector: sbx.Value, lane: number): number {
  return Math.floor(((lane % widthOf(vector)) * (vector.type.scalarType.primitiveSizeInBits || 64)) / 128);
}

/** Whether a shuffle moves a lane to another 128-bit part. Few execution units can, and they are slow. */
export function crossesParts(inst: sbx.Instruction): boolean {
  if (!(inst instanceof sbx.ShuffleVectorInst) || inst.type.isScalable()) return false;
  const source = inst.operands.get(0);
  return inst.mask.some((from, lane) => from >= 0 && partOf(source, from) !== partOf(inst, lane));
}

/** For all but loads. */
export function latencyOf(inst: sbx.Instruction): number {
  if (inst instanceof sbx.ShuffleVectorInst) {
    return crossesParts(inst) ? FAR_MOVE : Number(inst.mask.some((from, lane) => from >= 0 && from !== lane));
  }
  if (inst instanceof sbx.InsertElementInst || inst instanceof sbx.ExtractElementInst) {
    const [vector, index] = [inst.operands.get(0), inst.operands.at(-1)];
    if (!(index instanceof sbx.ConstantInt) || vector.type.isScalable()) return 2 * LOAD;
    const lane = Number(index.unsignedValue);
    const isFree = lane === 0 && (inst instanceof sbx.ExtractElementInst || vector instanceof sbx.UndefValue);
    return (inst.type.isFPOrFPVector() ? Number(!isFree) : FAR_MOVE) + (partOf(vector, lane) > 0 ? FAR_MOVE : 0);
  }
  const operator = operatorOf(inst);
  if (operator.startsWith("llvm.vector.reduce.")) {
    const vector = (inst as sbx.CallInst).args.at(-1)!;
    const steps = vector.type.isScalable() ? 2 : Math.ceil(Math.log2(widthOf(vector)));
    return inst.type.isFloatingPoint() ? 5 * steps : 2 * steps + FAR_MOVE;
  }
  if (operator === "mul" && inst.type.isVector()) return 8;
  return LATENCIES.get(operator) ?? 1;
}
