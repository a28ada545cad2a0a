// Why a shadow has no node. Each fate is a reserved row that is never alive, so a shadow's one number tells both.
import type { NodeId } from "./ids.js";
import { ROW } from "./layout.js";

export const ERASED = (10 * ROW) as NodeId;
export const REVERTED = (11 * ROW) as NodeId;
export const STASHED = (12 * ROW) as NodeId;
export const NOT_YET = (13 * ROW) as NodeId;
export const FAILED = (14 * ROW) as NodeId;
export const EXPANDED = (15 * ROW) as NodeId;
export const REMADE = (16 * ROW) as NodeId;
export const OPTIMIZED = (17 * ROW) as NodeId;

/** Nodes start here. Below are 0 for none, a row for the list of each kind of global, and the fates. */
export const FIRST_NODE = (18 * ROW) as NodeId;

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
export function fateOf(id: NodeId): string {
  return TEXTS[id] ?? "was erased";
}
