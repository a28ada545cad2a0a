// Empties the graph around a run of LLVM's passes, which may free anything in the module.
import type * as llvm from "@llvm-ts/llvm-core";
import { FIRST_NODE, OPTIMIZED } from "../graph/fates.js";
import { ALIVE, ARGUMENT, FUNCTION, PLAIN, ROW } from "../graph/node.js";
import type { Mirror } from "./mirror.js";

/** The shadows that survive `work` are those whose values survive it in llvm-core: plain constants, and most globals and arguments. */
export function resetAround<T>(mirror: Mirror, work: () => T): T {
  const { graph, module } = mirror;
  const wrappers = new Map<number, llvm.Value>();
  for (let node = FIRST_NODE; node < graph.end; node += ROW) {
    const kind = graph.kind[node]!;
    if (kind === PLAIN || kind === ARGUMENT || kind >= FUNCTION) wrappers.set(node, module.wrap(graph.handleOf(node)));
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

function reset({ graph, fragile }: Mirror, survives: (node: number) => boolean): void {
  const kept = new Set<number>();
  for (const [fn, params] of graph.params) {
    if (survives(fn) && params.every(survives)) for (const param of params) kept.add(param);
    else graph.params.delete(fn);
  }
  for (const [node, { parts }] of graph.composites) for (const part of parts) graph.byHandle.delete(part, node);
  for (let node = FIRST_NODE; node < graph.end; node += ROW) {
    const kind = graph.kind[node]!;
    if (kind === 0) continue;
    for (const column of [graph.first, graph.last, graph.childCount, graph.firstUse, graph.useCount]) column[node] = 0;
    if (kind === ARGUMENT ? !kept.has(node) : !survives(node)) {
      graph.release(node, OPTIMIZED);
      continue;
    }
    graph.slots.release(graph.firstSlot[node]!, graph.slotCount(node));
    graph.operandCount[node] = 0;
    graph.flags[node] = ALIVE;
  }
  graph.rows.fill(0, 0, FIRST_NODE);

  graph.flowCache.clear();
  fragile.clear();
}
