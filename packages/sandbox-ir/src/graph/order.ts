// Numbers that rise along a list, so that "comes before" is one comparison.
import type { Rows } from "./rows.js";
import type { NodeId } from "./ids.js";

/** The distance between neighbours where there is room. */
export const GAP = 2 ** 20;

/** Renumbers the shortest run after `base` that spans more than the square of its length (Dietz and Sleator). */
export function spread(rows: Rows, base: NodeId): void {
  const { next } = rows;
  const low = rows.orderOf(base);
  let length = 2;
  let end = next[next[base]!]!;
  for (; end !== 0 && rows.orderOf(end) - low <= length * length; end = next[end]!) length++;
  const step = end === 0 ? GAP : Math.floor((rows.orderOf(end) - low) / length);
  for (let node = next[base]!, order = low + step; node !== end; node = next[node]!, order += step)
    rows.setOrder(node, order);
}
