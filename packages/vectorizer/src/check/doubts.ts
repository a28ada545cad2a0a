// Makes a function report when it does something whose result LLVM leaves open, such as a shift by too much.
// Two right versions may differ on such an input, so a difference there proves nothing.
import * as llvm from "@llvm-ts/llvm-core";
import { HARNESS_PREFIX } from "./harness.js";

/** Builds the condition under which an instruction is in doubt, if it ever is. */
type Doubt = (inst: llvm.Instruction, builder: llvm.Builder) => llvm.Value | undefined;

const overflows: Doubt = (inst, builder) => {
  if (!(inst instanceof llvm.BinaryOperator) || !inst.type.isInteger()) return undefined;
  if (!["add", "sub", "mul", "shl"].includes(inst.opcode) || !(inst.nsw || inst.nuw)) return undefined;
  const wide = llvm.IntegerType.get(inst.context, 2 * inst.type.bitWidth);
  const [lhs, rhs] = [inst.operands.get(0), inst.operands.get(1)];
  const wrapped = builder.binary(inst.opcode, lhs, rhs);
  const wraps = (extension: "sext" | "zext"): llvm.Value => {
    const extend = (value: llvm.Value): llvm.Value => builder.cast(extension, value, wide);
    return builder.icmp("ne", builder.binary(inst.opcode, extend(lhs), extend(rhs)), extend(wrapped));
  };
  return inst.nsw && inst.nuw ? builder.or(wraps("sext"), wraps("zext")) : wraps(inst.nsw ? "sext" : "zext");
};

const shiftsTooFar: Doubt = (inst, builder) => {
  if (!["shl", "lshr", "ashr"].includes(inst.opcode) || !inst.type.isInteger()) return undefined;
  return builder.icmp("ugt", inst.operands.get(1), llvm.ConstantInt.get(inst.type, inst.type.bitWidth - 1));
};

const convertsTooMuch: Doubt = (inst, builder) => {
  if ((inst.opcode !== "fptosi" && inst.opcode !== "fptoui") || !inst.type.isInteger()) return undefined;
  const value = inst.operands.get(0);
  const bound = (limit: number): llvm.Value => llvm.ConstantFP.get(value.type, limit);
  const end = 2 ** (inst.type.bitWidth - (inst.opcode === "fptosi" ? 1 : 0));
  const start = inst.opcode === "fptosi" ? -end : 0;
  return builder.or(builder.fcmp("ule", value, bound(start - 1)), builder.fcmp("uge", value, bound(end)));
};

const isMisaligned: Doubt = (inst, builder) => {
  if (!(inst instanceof llvm.LoadInst || inst instanceof llvm.StoreInst)) return undefined;
  const { i64 } = inst.context.types;
  const address = builder.ptrtoint(inst.pointer, i64);
  return builder.isNotNull(builder.and(address, llvm.ConstantInt.get(i64, inst.alignment - 1)));
};

const intrinsicOf = (inst: llvm.Instruction): string =>
  inst instanceof llvm.CallInst ? (/^llvm\.(\w+)/.exec(inst.callee.name)?.[1] ?? "") : "";

const looksIntoNaN: Doubt = (inst, builder) => {
  const value =
    inst.opcode === "bitcast" ? inst.operands.get(0) : intrinsicOf(inst) === "copysign" && inst.operands.get(1);
  return value && value.type.isFloatingPoint() ? builder.fcmp("uno", value, value) : undefined;
};

const choosesAmongZeros: Doubt = (inst, builder) => {
  if (!["minnum", "maxnum"].includes(intrinsicOf(inst)) || !inst.type.isFloatingPoint()) return undefined;
  const isZero = (index: number): llvm.Value =>
    builder.fcmp("oeq", inst.operands.get(index), llvm.Constant.null(inst.type));
  return builder.and(isZero(0), isZero(1));
};

const breaksPromise: Doubt = (inst, builder) => {
  if (inst.opcode === "unreachable") return llvm.ConstantInt.get(inst.context.types.i1, 1);
  return intrinsicOf(inst) === "assume" ? builder.not(inst.operands.get(0)) : undefined;
};

const DOUBTS = [overflows, shiftsTooFar, convertsTooMuch, isMisaligned, looksIntoNaN, choosesAmongZeros, breaksPromise];

/** Adds code that sets the harness's `doubt`. */
export function reportDoubts(fn: llvm.Function): void {
  const { i8 } = fn.context.types;
  const flag = fn.module.globals.getOrAdd(`${HARNESS_PREFIX}doubt`, i8);
  for (const inst of fn.instructions.toArray()) {
    if (inst instanceof llvm.PHINode || inst.isEHPad) continue;
    const builder = llvm.Builder.before(inst);
    for (const condition of DOUBTS.flatMap((doubt) => doubt(inst, builder) ?? [])) {
      builder.store(builder.or(builder.load(i8, flag), builder.zext(condition, i8)), flag);
    }
  }
}
