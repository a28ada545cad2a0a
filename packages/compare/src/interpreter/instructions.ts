// The instructions that compute a value from their operands alone.
import * as llvm from "@llvm-ts/llvm-core";
import { bitcast, cast, select } from "../values/casts.js";
import { BOOLEAN, type Form, isReal, laneOf } from "../values/form.js";
import { integerBinary, integerCompare } from "../values/integers.js";
import { acrossLanes, type Operation } from "../values/operation.js";
import { realBinary, realCompare, signOperation, withFastMath } from "../values/reals.js";
import { unsupported } from "../values/stop.js";
import { filled, freeze, mapScalars, POISON, type Scalar, settle, unsigned, type Value } from "../values/value.js";
import { translateAccess } from "./accesses.js";
import { translateCall } from "./calls.js";
import { type Scope, type Step, ZERO } from "./code.js";
import { nativeOperation } from "./native.js";

export function translateStep(scope: Scope, inst: llvm.Instruction): Step {
  if (inst instanceof llvm.CallInst) return translateCall(scope, inst);
  const access = translateAccess(scope, inst);
  if (access) return access;
  if (inst.isEHPad) throw unsupported(`the instruction ${inst.opcode}`);
  const operands = inst.operands.toArray();
  const operation = operationOf(
    inst,
    scope.formOf(inst),
    operands.map((each) => scope.formOf(each)),
  );
  const [a = ZERO, b = ZERO, c = ZERO] = operands.map((each) => scope.registerOf(each));
  const result = scope.registerOf(inst);
  if (inst instanceof llvm.CmpInst && !inst.type.isVector() && !inst.lhs.type.isPointer()) {
    return (registers, run) => {
      run.comparisons?.set(inst, [registers[a] as Scalar, registers[b] as Scalar]);
      registers[result] = operation(run, registers[a]!, registers[b]!, 0);
    };
  }
  return (registers, run) => {
    registers[result] = operation(run, registers[a]!, registers[b]!, registers[c]!);
  };
}

function operationOf(inst: llvm.Instruction, result: Form, operands: readonly Form[]): Operation<Value> {
  const first = operands[0]!;
  if (inst.opcode === "bitcast") return (chooser, a) => bitcast(chooser, first, result, a);
  if (inst instanceof llvm.FreezeInst)
    return (chooser, a) => mapScalars(result, a, (each, form) => freeze(chooser, form, each));
  if (inst instanceof llvm.SelectInst) return selection(inst, result, first);
  const moving = movement(inst, result, operands);
  if (moving) return moving;
  const [lane, lanes] = [laneOf(result), operands.map(laneOf)];
  const operation = scalarOperation(inst, lane, lanes);
  const flags = [lane, lanes[0]!].some((form) => isReal(form) || form.kind === "bits") ? inst.fastMath : [];
  return acrossLanes(result, withFastMath(operation, flags, [...lanes, lane]));
}

function scalarOperation(inst: llvm.Instruction, result: Form, operands: readonly Form[]): Operation {
  const { opcode } = inst;
  const from = operands[0]!;
  if (opcode === "fneg") return signOperation("fneg", result);
  if (from.kind === "bits" || result.kind === "bits") {
    const predicate = inst instanceof llvm.FCmpInst ? inst.predicate : "";
    const tail = inst instanceof llvm.CastInst ? ` to ${result.name}` : "";
    const spell = (texts: string[]): string => `${opcode} ${predicate} ${from.name} ${texts.join(", ")}${tail}`;
    const native = nativeOperation(`${opcode} on ${from.name}`, result, operands, spell);
    return (chooser, a, b) => native(chooser, [a, b]) as Scalar;
  }
  if (inst instanceof llvm.BinaryOperator) {
    if (isReal(result)) return realBinary(opcode, result);
    if (/^(add|sub|mul|shl)$/.test(opcode)) return integerBinary(opcode, result, { nsw: inst.nsw, nuw: inst.nuw });
    if (/^(.div|.shr)$/.test(opcode)) return integerBinary(opcode, result, { exact: inst.exact });
    return integerBinary(opcode, result, { disjoint: opcode === "or" && inst.disjoint });
  }
  if (inst instanceof llvm.ICmpInst) return integerCompare(inst.predicate, from, inst.sameSign);
  if (inst instanceof llvm.FCmpInst) return realCompare(inst.predicate, from);
  if (!(inst instanceof llvm.CastInst)) throw unsupported(`the instruction ${opcode}`);
  if (opcode === "trunc") return cast(opcode, from, result, { nsw: inst.nsw, nuw: inst.nuw });
  return cast(opcode, from, result, { nneg: (opcode === "zext" || opcode === "uitofp") && inst.nneg });
}

function selection(inst: llvm.SelectInst, result: Form, condition: Form): Operation<Value> {
  const lane = laneOf(result);
  const flags = isReal(lane) ? inst.fastMath : [];
  if (condition.kind !== "vector" && flags.length === 0)
    return (chooser, c, a, b) => select(chooser, result, c as Scalar, a, b);
  // The flags speak only of the value that is chosen.
  const choose: Operation = (chooser, c, a, b) => select(chooser, lane, c, a, b) as Scalar;
  return acrossLanes(result, withFastMath(choose, flags, [BOOLEAN, lane]));
}

/** The instructions that only move members about. */
function movement(inst: llvm.Instruction, result: Form, operands: readonly Form[]): Operation<Value> | undefined {
  const { length } = operands[0] ?? result;
  const laneAt = (index: Scalar): number => {
    const position = typeof index === "object" ? length : Number(unsigned(operands.at(-1)!.bits, index));
    return position < length ? position : -1;
  };
  if (inst instanceof llvm.ExtractElementInst) {
    return (chooser, a, index) => (a as Scalar[])[laneAt(settle(chooser, operands[1]!, index as Scalar))] ?? POISON;
  }
  if (inst instanceof llvm.InsertElementInst) {
    return (chooser, a, lane, index) => {
      const position = laneAt(settle(chooser, operands[2]!, index as Scalar));
      return position < 0 ? filled(result, () => POISON) : (a as Value[]).with(position, lane);
    };
  }
  if (inst instanceof llvm.ShuffleVectorInst) {
    const mask = [...inst.mask];
    return (_, a, b) =>
      mask.map((from) => (from < 0 ? POISON : from < length ? (a as Value[])[from]! : (b as Value[])[from - length]!));
  }
  if (inst instanceof llvm.ExtractValueInst) {
    const { indices } = inst;
    return (_, a) => indices.reduce((whole, index) => (whole as Value[])[index]!, a);
  }
  if (!(inst instanceof llvm.InsertValueInst)) return undefined;
  const insert = (whole: Value, [index, ...rest]: readonly number[], member: Value): Value =>
    index === undefined ? member : (whole as Value[]).with(index, insert((whole as Value[])[index]!, rest, member));
  const { indices } = inst;
  return (_, a, member) => insert(a, indices, member);
}
