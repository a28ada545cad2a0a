// Lanes of which only some do an operation: the others are made to do it too, to no effect.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { distinct, groupBy, isLiteral, type Lanes } from "../pack/lanes.js";
import { neutralOf } from "../pack/algebra.js";
import type { Offer, Packer, Strategy } from "../pack/packer.js";
import { inputsOf, isOperation, mayTrap, operatorOf, shapeOf } from "../pack/shape.js";
import { type Row, similarity } from "../pack/similarity.js";
import { packOperands, rowOf, siteOfOperands, widen } from "../pack/widen.js";
import type { Site } from "../pack/workspace.js";

/** (a + 1, b) is (a, b) + (1, 0), and (a * 3, b << 1) is (a, b) * (3, 2). */
export const padded: Strategy = (lanes, site, packer) => {
  const scalars = distinct(lanes);
  // The idle lanes become operands in the block of the others, which may be an earlier one.
  const areReadyFor = (kind: sbx.Instruction[]): boolean =>
    scalars.every((lane) => packer.space.isReady(lane, siteOfOperands(kind, site).limit));
  const kinds = groupBy(scalars.filter(isOperation), shapeOf).filter(
    (kind) => kind.length < scalars.length && canPad(kind[0]!) && areReadyFor(kind),
  );
  return kinds
    .slice(0, 4)
    .map((kind) => ({ kind, fitting: kind.length + scalars.filter((lane) => restated(packer, lane, kind[0]!)).length }))
    .filter(({ kind, fitting }) => fitting > 1 || bringsIntoLine(packer, kind[0]!, scalars))
    .sort((a, b) => b.fitting - a.fitting)
    .slice(0, 2)
    .map(({ kind, fitting }, rank): Offer => ({
      label: `padded ${operatorOf(kind[0]!)}${rank > 0 ? " (second choice)" : ""}`,
      isLongShot: 2 * fitting < scalars.filter((lane) => !isLiteral(lane)).length,
      build: () => build(packer, lanes, kind, site),
    }));
};

/** An operation in a single lane saves nothing by itself, but what is under it may match the other lanes. */
function bringsIntoLine(packer: Packer, lane: sbx.Instruction, scalars: readonly sbx.Value[]): boolean {
  const others = scalars.filter((other) => other !== lane && !isLiteral(other));
  return (
    scalars.length <= 4 &&
    inputsOf(lane).some((input) => others.some((other) => similarity(packer.space, other, input, 1) >= 6))
  );
}

function canPad(model: sbx.Instruction): boolean {
  return (
    model.opcode === "fneg" ||
    operatorOf(model) === "llvm.fmuladd" ||
    (model instanceof sbx.BinaryOperator && neutralOf(model) !== undefined)
  );
}

function build(packer: Packer, lanes: Lanes, kind: sbx.Instruction[], site: Site): sbx.Value {
  const model = kind[0]!;
  const idle = distinct(lanes).filter((lane) => shapeOf(lane) !== shapeOf(model) && !restated(packer, lane, model));
  const working = distinct(lanes).filter((lane) => !idle.includes(lane)) as sbx.Instruction[];
  // Floating-point arithmetic may change a NaN, so the idle lanes go round it, in an operand that stays put.
  const bypasses = model.type.isFloatingPoint() && idle.length > 0;
  const neutral = model instanceof sbx.BinaryOperator && !bypasses ? packer.constant(neutralOf(model)!) : undefined;
  const carrier = model instanceof sbx.CallInst ? 2 : 0;
  const rows = lanes.map((lane): Row | undefined => {
    if (!lane) return mayTrap(model) ? { inputs: [neutral, neutral], commutes: false } : undefined;
    if (!idle.includes(lane)) return restated(packer, lane, model) ?? rowOf(lane as sbx.Instruction);
    return {
      inputs: rowOf(model).inputs.map((_, index) => (index === carrier ? lane : neutral)),
      commutes: !bypasses && rowOf(model).commutes,
    };
  });
  const inner = siteOfOperands(working, site);
  const inputs = packOperands(packer, rows, inner);
  const keepsFlags = working.length === kind.length;
  let vector = widen(packer, model, inputs, keepsFlags ? kind : [], inner);
  if (bypasses) {
    const mask = lanes.map((lane, index) => (lane ? index + (idle.includes(lane) ? lanes.length : 0) : -1));
    vector = packer.shuffle(vector, inputs[carrier], mask, inner);
  }
  packer.space.known.learn(vector, lanes);
  packer.cover(working);
  return vector;
}

/** The inputs with which the operation of `model` gives just what a lane of another shape does. */
function restated(packer: Packer, lane: sbx.Value, model: sbx.Instruction): Row | undefined {
  if (!(lane instanceof sbx.BinaryOperator) || lane.parent !== model.parent) return undefined;
  const [a, b] = lane.operands;
  const { type } = lane;
  const number = (value: number | bigint): sbx.Value =>
    packer.constant(
      type.isInteger()
        ? llvm.ConstantInt.get(type, BigInt.asIntN(type.bitWidth, BigInt(value)))
        : llvm.ConstantFP.get(type, Number(value)),
    );
  const amount = b instanceof sbx.ConstantInt ? b.unsignedValue : undefined;
  const row = (...inputs: (sbx.Value | undefined)[]): Row => ({ inputs, commutes: true });
  switch (`${lane.opcode} as ${operatorOf(model)}`) {
    case "shl as mul":
      return amount !== undefined && amount < type.primitiveSizeInBits ? row(a, number(1n << amount)) : undefined;
    case "or as add":
    case "or as xor":
      return lane.disjoint ? row(a, b) : undefined;
    case "fmul as llvm.fmuladd":
      return row(a, b, number(-0));
    case "fadd as llvm.fmuladd":
      return row(a, number(1), b);
    case "fsub as llvm.fmuladd":
      return row(b, number(-1), a);
    default:
      return undefined;
  }
}
