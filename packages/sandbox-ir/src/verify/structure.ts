// The rules about where an instruction stands and what it may see. Types were checked when each edit was made.
import { dominatesUse, predecessorsOf, terminatorOf } from "../graph/flow.js";
import type { Graph } from "../graph/graph.js";
import { BLOCK, INSTRUCTION, PAD, PHI, TERMINATOR } from "../graph/node.js";
import type { NodeId, Slot } from "../graph/ids.js";

/** A broken rule. In `text`, `$0`, `$1` and so on stand for the nodes; the first is the one at fault. */
export class Fault {
  readonly nodes: readonly NodeId[];

  constructor(
    readonly text: string,
    ...nodes: NodeId[]
  ) {
    this.nodes = nodes;
  }
}

/** Whether two neighbours, either of which may be 0, can stand in this order. */
function orderFault(graph: Graph, first: NodeId, second: NodeId): Fault | undefined {
  if (first === 0 || second === 0) return undefined;
  if (graph.is(first, TERMINATOR)) return new Fault("$0 stands after $1, which ends its block", second, first);
  if (graph.is(first, PHI) || !graph.is(second, PHI | PAD)) return undefined;
  return new Fault("$0 stands after $1, but only phis may come before it in its block", second, first);
}

export function placeFault(graph: Graph, node: NodeId): Fault | undefined {
  return orderFault(graph, graph.previous[node]!, node) ?? orderFault(graph, node, graph.next[node]!);
}

export function useFault(graph: Graph, slot: Slot): Fault | undefined {
  const value = graph.slots.value[slot]!;
  if (graph.kind[value] !== INSTRUCTION || dominatesUse(graph, value, slot)) return undefined;
  return new Fault("$0 uses $1, which does not dominate it", graph.slots.user[slot]!, value);
}

/** A phi has one entry for each edge into its block, and the entries for one block agree. */
export function phiFault(graph: Graph, phi: NodeId): Fault | undefined {
  const count = graph.operandCount[phi]!;
  const edges = new Map<NodeId, number>();
  const values = new Map<NodeId, NodeId>();
  for (const from of predecessorsOf(graph, graph.parent[phi]!)) edges.set(from, (edges.get(from) ?? 0) + 1);
  for (let index = 0; index < count; index++) {
    const [value, from] = [graph.operand(phi, index), graph.incomingBlock(phi, index)];
    const left = edges.get(from) ?? 0;
    if (left === 0) return new Fault("$0 has more entries for $1 than there are edges from it", phi, from);
    if ((values.get(from) ?? value) !== value) return new Fault("$0 has two different values for $1", phi, from);
    edges.set(from, left - 1);
    values.set(from, value);
  }
  for (const [from, left] of edges) if (left > 0) return new Fault("$0 has no entry for an edge from $1", phi, from);
  return undefined;
}

export function instructionFault(graph: Graph, node: NodeId): Fault | undefined {
  let fault = placeFault(graph, node) ?? (graph.is(node, PHI) ? phiFault(graph, node) : undefined);
  for (let index = 0, count = graph.operandCount[node]!; index < count && !fault; index++)
    fault = useFault(graph, graph.slotOf(node, index));
  return fault;
}

/** Whether an instruction still dominates all of its uses. */
export function usersFault(graph: Graph, node: NodeId): Fault | undefined {
  let fault: Fault | undefined;
  for (let slot = graph.firstUse[node]!; slot !== 0 && !fault; slot = graph.slots.next[slot]!)
    fault = useFault(graph, slot);
  return fault;
}

function outlineFault(graph: Graph, block: NodeId): Fault | undefined {
  if (graph.pendingOf(block)?.detached)
    return new Fault("$0 is detached from its function; append it again or erase it", block);
  if (terminatorOf(graph, block) === 0 && !graph.children(block).some((node) => graph.is(node, TERMINATOR))) {
    return new Fault("$0 has no terminator", block);
  }
  if (graph.previous[block] !== 0 || graph.useCount[block] === 0) return undefined;
  const slot = graph.references(block).find((reference) => graph.is(graph.slots.user[reference]!, TERMINATOR));
  return slot
    ? new Fault("$0 is the entry block, so $1 may not lead to it", block, graph.slots.user[slot]!)
    : undefined;
}

function firstFault(nodes: readonly NodeId[], check: (node: NodeId) => Fault | undefined): Fault | undefined {
  for (const node of nodes) {
    const fault = check(node);
    if (fault) return fault;
  }
  return undefined;
}

/** Checks a whole block, or a whole function. */
export function bodyFault(graph: Graph, container: NodeId): Fault | undefined {
  const blocks = graph.kind[container] === BLOCK ? [container] : graph.children(container);
  // A missing terminator makes everything after it look wrong, so those come first.
  return (
    firstFault(blocks, (block) => outlineFault(graph, block)) ??
    firstFault(blocks, (block) => firstFault(graph.children(block), (node) => instructionFault(graph, node)))
  );
}
