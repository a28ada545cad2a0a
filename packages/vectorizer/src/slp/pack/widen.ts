// The vector form of an operation, for the strategies to share.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { distinct, firstOf, type Lanes, lastOf, widthOf } from "./lanes.js";
import type { Packer } from "./packer.js";
import { commutes, inputsOf, mayTrap, operatorOf } from "./shape.js";
import { aligned, columnsOf, type Row, swapped } from "./similarity.js";
import type { Site } from "./workspace.js";

/** A lane's inputs, for an instruction of the same shape as `model`. */
export function rowOf(inst: sbx.Instruction, model: sbx.Instruction = inst): Row {
  const isMirrored = inst instanceof sbx.CmpInst && model instanceof sbx.CmpInst && inst.predicate !== model.predicate;
  return { inputs: isMirrored ? swapped(inputsOf(inst)) : inputsOf(inst), commutes: commutes(inst) };
}

/** Where the operands of these scalars are wanted: in their block, so that no work moves into a loop. */
export function siteOfOperands(scalars: readonly sbx.Instruction[], site: Site): Site {
  const floor = scalars.some(mayTrap) ? lastOf(scalars) : firstOf(scalars);
  return { floor, limit: floor.parent === site.limit.parent ? site.limit : floor.parent.terminator! };
}

/** Packs each operand of the rows. Whether swapping operands helps is left to the search. */
export function packOperands(packer: Packer, rows: readonly (Row | undefined)[], site: Site): sbx.Value[] {
  const best = aligned(packer.space, rows);
  const isSwapped =
    best.some((row, lane) => row !== rows[lane]) &&
    packer.choices.choose("operands", ["matched", "as written"]) === "matched";
  const before = packer.waste;
  const vectors = columnsOf(isSwapped ? best : rows).map((column) => packer.pack(column, site));
  if (isSwapped) packer.choices.suggest("operands", (packer.waste - before) / 4);
  return vectors;
}

/**
 * Builds the vector for lanes that are instructions of one block: packs each list of `inputs`, and calls `build` with
 * those vectors at a place where they are ready.
 */
export function lanewise(
  packer: Packer,
  lanes: Lanes,
  site: Site,
  inputs: readonly Lanes[],
  build: (builder: sbx.Builder, ...vectors: sbx.Value[]) => sbx.Instruction,
): sbx.Value {
  const scalars = distinct(lanes) as sbx.Instruction[];
  const [first] = scalars;
  if (!first || !scalars.every((lane) => lane instanceof sbx.Instruction && lane.parent === first.parent)) {
    throw new llvm.UsageError("lanewise needs lanes that are instructions of one block.");
  }
  const inner = siteOfOperands(scalars, site);
  const vectors = inputs.map((column) => packer.pack(column, inner));
  const point = packer.space.earliest(vectors, inner.floor);
  return packer.define(
    packer.emit(point, first, (builder) => build(builder, ...vectors)),
    lanes,
  );
}

/** Does what `model` does to vectors, with the flags and metadata that all of `heirs` have. */
export function widen(
  packer: Packer,
  model: sbx.Instruction,
  inputs: readonly sbx.Value[],
  heirs: readonly sbx.Instruction[],
  site: Site,
): sbx.Instruction {
  return packer.emit(packer.space.earliest(inputs, site.floor), model, (builder) => {
    const vector = buildLike(builder, model, inputs);
    if (heirs.length > 0) vector.mergeFrom(heirs);
    return vector;
  });
}

/** An instruction like `model`, on scalars or vectors, with no flags. */
export function buildLike(builder: sbx.Builder, model: sbx.Instruction, inputs: readonly sbx.Value[]): sbx.Instruction {
  const [a, b, c] = inputs as [sbx.Value, sbx.Value, sbx.Value];
  const type = a.type.isVector() ? llvm.VectorType.get(model.type, widthOf(a)) : model.type;
  if (model instanceof sbx.BinaryOperator) return builder.binary(model.opcode, a, b);
  if (model instanceof sbx.CastInst) return builder.cast(model.opcode, a, type);
  if (model instanceof sbx.ICmpInst) return builder.icmp(model.predicate, a, b);
  if (model instanceof sbx.FCmpInst) return builder.fcmp(model.predicate, a, b);
  if (model instanceof sbx.SelectInst) return builder.select(a, b, c);
  if (model instanceof sbx.CallInst)
    return builder.intrinsic(operatorOf(model), [...inputs, ...[...model.args].slice(inputs.length)]);
  return builder.fneg(a);
}
