// Turns what scalar evolution says of a function into code that checks it while the function runs.
import * as llvm from "@llvm-ts/llvm-core";
import { type Loop, loopInfo, scalarEvolution } from "../../src/analysis/index.js";
import * as sbx from "../../src/index.js";

/** Builds what happens when the `i1` `holds` is false. */
export type Report = (builder: sbx.Builder, holds: sbx.Value, claim: string) => void;

export const afterPhis = (block: sbx.BasicBlock) =>
  block.instructions.find((inst) => inst.opcode !== "phi" && !inst.isEHPad)!;

/** Counts the backedges that a loop has taken, without the analysis. */
export function addCounter(loop: Loop, type: llvm.Type) {
  const { header } = loop;
  const taken = sbx.Builder.before(header.instructions.get(0)).phi(type);
  const next = sbx.Builder.before(afterPhis(header)).add(taken, llvm.ConstantInt.get(type, 1));
  for (const from of header.predecessors)
    taken.addIncoming(loop.contains(from) ? next : llvm.ConstantInt.get(type, 0), from);
  return { taken, next };
}

/** Asks for the counts of all loops now. The result adds the checks, and gives how many loops have an exact count. */
export function planCountChecks(fn: sbx.Function): (report: Report) => number {
  const evolution = scalarEvolution(fn);
  const { i128 } = fn.context.types;
  const int = (value: number | bigint) => llvm.ConstantInt.get(i128, value);
  const plans = loopInfo(fn).loops.map((loop) => ({
    loop,
    exact: evolution.backedgeCount(loop),
    most: evolution.symbolicMaxBackedgeCount(loop),
    max: evolution.maxBackedgeCount(loop),
    multiple: evolution.tripMultiple(loop),
    exits: loop.exitingBlocks.map((block) => [block, evolution.exitCount(loop, block)] as const),
  }));
  return (report) => {
    for (const { loop, exact, most, max, multiple, exits } of plans) {
      if (!most) continue;
      const { header } = loop;
      const where = `${fn.name}, ${header.name}`;
      const builder = sbx.Builder.before(afterPhis(header));
      const { taken, next } = addCounter(loop, i128);
      const widened = (count: typeof most) =>
        builder.intCast(evolution.expand(count, builder), i128, { signed: false });
      report(builder, builder.icmp("ule", taken, widened(most)), `${where}: at most ${most.toString()}`);
      report(builder, builder.icmp("ule", taken, int(max!)), `${where}: at most ${max}`);
      for (const [block, own] of exits) {
        const branch = block.terminator;
        if (!(branch instanceof sbx.BranchInst)) continue;
        builder.positionBefore(branch);
        const stays = loop.contains(branch.successors.get(0)) ? branch.condition! : builder.not(branch.condition!);
        const onLeaving = (holds: sbx.Value, claim: string) => report(builder, builder.or(stays, holds), claim);
        for (const count of new Set([exact, own]))
          if (count) onLeaving(builder.icmp("eq", taken, widened(count)), `${where}: ${count.toString()} backedges`);
        if (multiple > 1)
          onLeaving(builder.isNull(builder.urem(next, int(multiple))), `${where}: trips by ${multiple}`);
      }
    }
    return plans.filter((plan) => plan.exact).length;
  };
}

/** The same for the expression and the ranges of each integer. */
export function planValueChecks(fn: sbx.Function): (report: Report) => void {
  const evolution = scalarEvolution(fn);
  const plans = fn.instructions
    .filter((inst) => inst.type.isInteger() && inst.type.bitWidth > 1)
    .map((inst) => ({
      inst,
      expression: evolution.of(inst),
      ranges: [["s", evolution.range(inst, "signed")] as const, ["u", evolution.range(inst, "unsigned")] as const],
    }));
  return (report) => {
    for (const { inst, expression, ranges } of plans) {
      const builder = sbx.Builder.before(inst.opcode === "phi" ? afterPhis(inst.parent) : inst.next!);
      const what = `${fn.name}: %${inst.name}`;
      const same = builder.icmp("eq", inst, evolution.expand(expression, builder));
      report(builder, same, `${what} is ${expression.toString()}`);
      const int = (value: bigint) =>
        llvm.ConstantInt.get(inst.type, BigInt.asUintN(inst.type.primitiveSizeInBits, value));
      for (const [sign, { min, max }] of ranges) {
        const within = builder.and(
          builder.icmp(`${sign}ge`, inst, int(min)),
          builder.icmp(`${sign}le`, inst, int(max)),
        );
        report(builder, within, `${what} is from ${min} to ${max}`);
      }
    }
  };
}

/** Takes the flags off an instruction. Gives an `i1` for whether they would have made it poison. */
export function dropPoison(inst: sbx.Instruction): sbx.Value | undefined {
  const builder = sbx.Builder.before(inst.next ?? inst);
  const { i32 } = inst.context.types;
  const faults: sbx.Value[] = [];
  if (inst instanceof sbx.ICmpInst && inst.sameSign)
    faults.push(builder.icmp("slt", builder.xor(inst.lhs, inst.rhs), llvm.ConstantInt.get(inst.lhs.type, 0)));
  if (inst instanceof sbx.CastInst && inst.opcode === "zext" && inst.nneg)
    faults.push(builder.icmp("slt", inst.value, llvm.ConstantInt.get(inst.value.type, 0)));
  if (inst instanceof sbx.OverflowingBinaryOperator)
    for (const signed of [true, false]) {
      if (!(signed ? inst.nsw : inst.nuw)) continue;
      const type = inst.type.primitiveSizeInBits > 16 ? inst.context.types.i128 : i32;
      const [x, y] = inst.operands.map((value) => builder.intCast(value, type, { signed }));
      const exact = y ? builder.binary(inst.opcode as llvm.BinaryOpcode, x!, y) : x!;
      faults.push(builder.icmp("ne", exact, builder.intCast(inst, type, { signed })));
    }
  if (faults.length === 0) return undefined;
  inst.dropFlags();
  return faults.reduce((a, b) => builder.or(a, b));
}
