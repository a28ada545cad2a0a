// The graph as it was when a checkpoint opened, worked out from the journal without undoing anything.
import type { Fields } from "@llvm-ts/llvm-core/internal";
import type { Graph } from "../../graph/graph.js";
import { ALIVE } from "../../graph/node.js";
import type { Journal } from "../../journal/journal.js";
import type { NodeId } from "../../graph/ids.js";

/** One state of the graph. A `Moment` with no differences is the present. */
export class Moment {
  /** The operands of each instruction that has been rewired or erased since. */
  readonly operands: Map<NodeId, NodeId[]> = new Map();
  readonly fields: Map<NodeId, Fields> = new Map();
  readonly parents: Map<NodeId, NodeId> = new Map();
  readonly unborn: Set<NodeId> = new Set();
  /** The users that each value had among the keys of `operands`. */
  readonly #formerUsers: Map<NodeId, Set<NodeId>> = new Map();

  constructor(readonly graph: Graph) {}

  static at(journal: Journal, mark: number): Moment {
    const { graph } = journal;
    const past = new Moment(graph);
    const operandsOf = (user: NodeId): NodeId[] => past.operands.set(user, past.operandsOf(user)).get(user)!;
    journal.readBackwards(
      {
        created: (node) => past.unborn.add(node),
        erased: operandsOf,
        moved: (node, parent, _, oldParent) => oldParent !== parent && past.parents.set(node, oldParent),
        useSet(user, index, _, old) {
          const operands = operandsOf(user);
          if (index >= 0) operands[index] = old;
        },
        reshaped: (user, first, count) => past.operands.set(user, graph.valuesAt(first, count, false)),
        appended: (user) => operandsOf(user).pop(),
        fieldsSet: (node, old) => past.fields.set(node, old),
      },
      mark,
    );
    for (const [user, operands] of past.operands) {
      if (past.unborn.has(user)) continue;
      for (const operand of operands)
        past.#formerUsers.set(operand, (past.#formerUsers.get(operand) ?? new Set()).add(user));
    }
    return past;
  }

  has(node: NodeId): boolean {
    return !this.unborn.has(node) && (this.graph.is(node, ALIVE) || this.operands.has(node));
  }

  operandsOf(node: NodeId): NodeId[] {
    const former = this.operands.get(node);
    if (former) return former;
    const operands: NodeId[] = [];
    for (let index = 0; index < this.graph.operandCount[node]!; index++) operands.push(this.graph.operand(node, index));
    return operands;
  }

  parentOf(node: NodeId): NodeId {
    return this.parents.get(node) ?? this.graph.parent[node]!;
  }

  /** 0 unless there is exactly one. */
  soleUserOf(node: NodeId): NodeId {
    const { slots, firstUse } = this.graph;
    const former = this.#formerUsers.get(node);
    if (former && former.size > 1) return 0;
    let found = former?.values().next().value ?? 0;
    for (let slot = firstUse[node]!; slot !== 0; slot = slots.next[slot]!) {
      const user = slots.user[slot]!;
      if (user === found || this.unborn.has(user) || this.operands.has(user)) continue;
      if (found !== 0) return 0;
      found = user;
    }
    return found;
  }
}
