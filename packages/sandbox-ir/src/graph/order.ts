// Numbers that rise along a list, so that "comes before" is one comparison.
import type { Graph } from "./graph.js";

const GAP = 2 ** 20;

/** Numbers a node that was just linked between `previous` and `next`, either of which may be 0. */
export function number(graph: Graph, node: number, previous: number, next: number): void {
  const { order } = graph;
  if (next === 0) order[node] = previous === 0 ? 0 : order[previous]! + GAP;
  else if (previous === 0) order[node] = order[next]! - GAP;
  else if (order[next]! - order[previous]! >= 2) order[node] = Math.floor((order[previous]! + order[next]!) / 2);
  else spread(graph, previous);
}

/** Renumbers the shortest run after `base` that spans more than the square of its length (Dietz and Sleator). */
function spread({ order, next }: Graph, base: number): void {
  const low = order[base]!;
  let length = 2;
  let end = next[next[base]!]!;
  for (; end !== 0 && order[end]! - low <= length * length; end = next[end]!) length++;
  const step = end === 0 ? GAP : Math.floor((order[end]! - low) / length);
  for (let node = next[base]!, value = low + step; node !== end; node = next[node]!, value += step) order[node] = value;
}
