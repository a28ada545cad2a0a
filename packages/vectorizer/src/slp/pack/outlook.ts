// A look at a tree that builds nothing. Most small seeds lead nowhere, and this finds that out cheaply.
import * as sbx from "@llvm-ts/sandbox-ir";
import { distinct, isLiteral } from "./lanes.js";
import { isOperation, shapeOf } from "./shape.js";
import { operandColumns, similarity } from "./similarity.js";
import type { Workspace } from "./workspace.js";

const MAX_VISITS = 48;

/** A hopeful guess at what a vector of these lanes saves. */
export function outlook(space: Workspace, roots: readonly sbx.Value[]): number {
  const seen = new Set<sbx.Value>();
  let visits = 0;
  const gainOf = (lanes: readonly sbx.Value[]): number => {
    const scalars = distinct(lanes).filter((lane) => !isLiteral(lane));
    if (scalars.every((scalar) => seen.has(scalar))) return 0;
    for (const scalar of scalars) seen.add(scalar);
    if (scalars.length === 1) return -1;
    if (scalars.every((scalar) => space.known.about(scalar).length > 0)) return scalars.length - 1;
    const gathered = lanes.length > 2 ? -scalars.length / 2 : -2;
    if (scalars.some((scalar) => shapeOf(scalar) === undefined)) return gathered;
    const instructions = scalars as sbx.Instruction[];
    if (instructions.every((inst) => inst instanceof sbx.LoadInst)) {
      const isNear = similarity(space, scalars[0], scalars[1]) >= 6 || similarity(space, scalars[1], scalars[0]) >= 6;
      return isNear ? scalars.length - 1 : gathered;
    }
    if (++visits > MAX_VISITS) return 0;
    const columns = operandColumns(space, instructions);
    if (columns.length === 0) return instructions.every(isOperation) ? gathered / 2 : gathered;
    const own = (scalars.length - 1) * space.estimates.of(instructions[0]!);
    const gain = columns.reduce((sum, column) => sum + gainOf(column), own);
    return Math.max(gain, gathered);
  };
  return gainOf(roots);
}
