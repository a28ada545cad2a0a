// Guesses, by looking a few levels down, which values belong in neighbouring lanes.
import * as sbx from "@llvm-ts/sandbox-ir";
import { accessSize, addressOf } from "@llvm-ts/sandbox-ir/analysis";
import { isLiteral, type Lane } from "./lanes.js";
import { commutes, inputsOf, isOperation, shapeOf } from "./shape.js";
import type { Workspace } from "./workspace.js";

const LOOK_AHEAD = 2;

/** From 0, for values that can only be gathered, to about 10. */
export function similarity(space: Workspace, a: Lane, b: Lane, depth: number = LOOK_AHEAD): number {
  if (!a || !b) return 0;
  if (isLiteral(a) || isLiteral(b)) return isLiteral(a) && isLiteral(b) ? 6 : 0;
  if (a === b) return 7;
  const others = space.known.about(b);
  for (const fact of others.length > 0 ? space.known.about(a) : []) {
    const other = others.find(({ vector }) => vector === fact.vector);
    if (other) return other.lane === fact.lane + 1 ? 10 : 7;
  }
  const shape = shapeOf(a);
  if (shape === undefined || shape !== shapeOf(b)) {
    return a instanceof sbx.Instruction &&
      b instanceof sbx.Instruction &&
      (a.opcode === b.opcode || (a instanceof sbx.BinaryOperator && b instanceof sbx.BinaryOperator))
      ? 1
      : 0;
  }
  if (a instanceof sbx.LoadInst) {
    const step = (addressOf(b).offset - addressOf(a).offset) / accessSize(a)!;
    return step === 1 ? 10 : Math.abs(step) < 4 ? 6 : 2;
  }
  if (depth === 0 || !isOperation(a) || !isOperation(b)) return 4;
  const [left, right] = [inputsOf(a), inputsOf(b)];
  const total = (order: sbx.Value[]): number =>
    left.reduce((sum, input, index) => sum + similarity(space, input, order[index], depth - 1), 0);
  return 3 + (0.7 * Math.max(total(right), commutes(b) ? total(swapped(right)) : 0)) / left.length;
}

/** The same inputs with the first two exchanged. */
export function swapped<T>(inputs: readonly T[]): T[] {
  return [inputs[1]!, inputs[0]!, ...inputs.slice(2)];
}

/** Where the order of lanes is free: that of the memory, or of the known vector, that they come from or go to. */
export function inNaturalOrder<T extends sbx.Value>(space: Workspace, lanes: readonly T[]): T[] {
  let level: sbx.Value[][] = [[...lanes]];
  const stores = lanes.map((lane) => lane.users.find((user) => user instanceof sbx.StoreInst));
  if (!stores.includes(undefined)) level.push(stores as sbx.Value[]);
  for (let depth = 0; depth < 6 && level.length > 0; depth++) {
    for (const column of level) {
      const places = column.map((value) => placeOf(space, value));
      const isUsable =
        places.every((place) => place && place.key === places[0]!.key) &&
        new Set(places.map((place) => place!.offset)).size === lanes.length;
      if (isUsable)
        return lanes.toSorted((a, b) => places[lanes.indexOf(a)]!.offset - places[lanes.indexOf(b)]!.offset);
    }
    level = level.flatMap((column) => operandColumns(space, column)).slice(0, 8);
  }
  return lanes.toSorted((a, b) =>
    a instanceof sbx.Instruction && b instanceof sbx.Instruction && a.parent === b.parent && b.comesBefore(a) ? 1 : -1,
  );
}

function placeOf(space: Workspace, value: sbx.Value): { key: unknown; offset: number } | undefined {
  const [fact] = space.known.about(value);
  if (fact) return { key: fact.vector, offset: fact.lane };
  return value instanceof sbx.LoadInst || value instanceof sbx.StoreInst ? addressOf(value) : undefined;
}

/** The lanes of each operand, if the values all have one shape. */
export function operandColumns(space: Workspace, column: readonly sbx.Value[]): sbx.Value[][] {
  const model = column[0];
  if (
    shapeOf(model) === undefined ||
    model instanceof sbx.LoadInst ||
    !column.every((lane) => shapeOf(lane) === shapeOf(model))
  )
    return [];
  const rows = (column as sbx.Instruction[]).map((inst) => ({ inputs: inputsOf(inst), commutes: commutes(inst) }));
  return columnsOf(aligned(space, rows)) as sbx.Value[][];
}

/** The inputs of one lane. */
export interface Row {
  readonly inputs: readonly Lane[];
  readonly commutes: boolean;
}

/** Swaps the inputs of the rows that allow it, so that each is most like the rows before it. */
export function aligned(space: Workspace, rows: readonly (Row | undefined)[]): (Row | undefined)[] {
  const result = [...rows];
  const fixed = rows.findIndex((row) => row && !row.commutes);
  const start = fixed >= 0 ? fixed : rows.findIndex((row) => row !== undefined);
  for (const step of [1, -1]) {
    const seen = [rows[start]!];
    for (let lane = start + step; lane >= 0 && lane < rows.length; lane += step) {
      let row = rows[lane];
      if (!row) continue;
      const fit = (inputs: readonly Lane[]): number =>
        [0, 1].reduce((sum, side) => {
          const pair = [seen.at(-1)!.inputs[side], inputs[side]];
          const near = similarity(space, pair[step > 0 ? 0 : 1], pair[step > 0 ? 1 : 0]);
          const far = seen.length > 1 ? similarity(space, seen.at(-2)!.inputs[side], inputs[side], 1) - 1 : 0;
          return sum + Math.max(near, far, seen.some((other) => other.inputs[side] === inputs[side]) ? 7 : 0);
        }, 0);
      if (row.commutes && fit(swapped(row.inputs)) > fit(row.inputs)) row = { ...row, inputs: swapped(row.inputs) };
      seen.push((result[lane] = row));
    }
  }
  return result;
}

/** The lanes of each operand. */
export function columnsOf(rows: readonly (Row | undefined)[]): Lane[][] {
  return rows.find((row) => row !== undefined)!.inputs.map((_, index) => rows.map((row) => row?.inputs[index]));
}
