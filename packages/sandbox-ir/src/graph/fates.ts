// Why a shadow has no node. Each fate is a reserved row that is never alive, so a shadow's one number tells both.
import { ROW } from "./node.js";

export const ERASED = 10 * ROW;
export const REVERTED = 11 * ROW;
export const STASHED = 12 * ROW;
export const NOT_YET = 13 * ROW;
export const FAILED = 14 * ROW;
export const EXPANDED = 15 * ROW;
export const REMADE = 16 * ROW;
export const OPTIMIZED = 17 * ROW;

/** Nodes start here. Below are 0 for none, a row for the list of each kind of global, and the fates. */
export const FIRST_NODE = 18 * ROW;

const TEXTS: Readonly<Record<number, string>> = {
  [REVERTED]: "was made in a checkpoint that was reverted",
  [STASHED]: "is in a patch that is not applied",
  [NOT_YET]: "did not exist yet when this checkpoint was opened",
  [FAILED]: "was made by an edit that failed",
  [EXPANDED]: "was part of the expansion of a composite",
  [REMADE]: "was freed when a value that it held was replaced. Read it again from its user",
  [OPTIMIZED]: "was erased when passes ran. Look it up again",
};

/** Completes "this load ...", for the `id` of a shadow that is not alive. */
export function fateOf(id: number): string {
  return TEXTS[id] ?? "was erased";
}
