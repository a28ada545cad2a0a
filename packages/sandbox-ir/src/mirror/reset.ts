// Empties the graph around a run of LLVM's passes, which may free anything in the module.
import type * as llvm from "@llvm-ts/llvm-core";
import { FIRST_NODE, OPTIMIZED } from "../graph/fates.js";
import { ALIVE, ARGUMENT, FUNCTION, PLAIN } from "../graph/node.js";
import type { Mirror } from "./mirror.js";
import type { NodeId } from "../graph/ids.js";

/** The shadows that survive `work` are those whose values survive it in llvm-core: plain constants, and most globals and arguments. */
export function resetAround<T>(mirror: Mirror, work: () => T): T {
  const { graph, module } = mirror;
  const wrappers = new Map<NodeId, llvm.Value>();
  for (const node of graph.nodes()) {
    const kind = graph.kind[node]!;
    const maySurvive = kind === PLAIN || kind === ARGUMENT || kind >= FUNCTION;
    if (maySurvive && graph.handleOf(node) !== 0) wrappers.set(node, module.wrap(graph.handleOf(node)));
  }
  let hasRun = false;
  const watcher = { invalidate: () => (hasRun = true) };
  module.dependents.add(watcher);
  try {
    return work();
  } finally {
    module.dependents.delete(watcher);
    if (hasRun) reset(mirror, (node) => wrappers.get(node)?.isAlive === true);
  }
}

function reset({ graph, fragile }: Mirror, survives: (node: NodeId) => boolean): void {
  const kept = new Set<NodeId>();
  for (const [fn, params] of graph.params) {
    if (survives(fn) && params.every(survives)) for (const param of params) kept.add(param);
    else graph.params.delete(fn);
  }
  for (const [node, { parts }] of graph.composites) for (const part of parts) graph.byHandle.delete(part, node);
  for (const node of graph.nodes()) {
    const kind = graph.kind[node]!;
    for (const column of [graph.first, graph.last, graph.childCount, graph.firstUse, graph.useCount]) column[node] = 0;
    if (kind === ARGUMENT ? !kept.has(node) : !survives(node)) {
      graph.release(node, OPTIMIZED);
      continue;
    }
    graph.slots.release(graph.firstSlot[node]!, graph.operandCount[node]!, false);
    graph.operandCount[node] = 0;
    graph.flags[node] = ALIVE;
  }
  graph.rows.fill(0, 0, FIRST_NODE);

  graph.flowCache.clear();
  fragile.clear();
}
