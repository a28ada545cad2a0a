// The graph as it was when a checkpoint opened, worked out from the journal without undoing anything.
import type { Fields } from "@llvm-ts/llvm-core/internal";
import type { Graph } from "../../graph/graph.js";
import { ALIVE } from "../../graph/node.js";
import * as log from "../../journal/journal.js";

/** One state of the graph. A `Moment` with no differences is the present. */
export class Moment {
  /** The operands of each instruction that has been rewired or erased since. */
  readonly operands: Map<number, number[]> = new Map();
  readonly fields: Map<number, Fields> = new Map();
  readonly parents: Map<number, number> = new Map();
  readonly unborn: Set<number> = new Set();
  /** The users that each value had among the keys of `operands`. */
  readonly #formerUsers: Map<number, Set<number>> = new Map();

  constructor(readonly graph: Graph) {}

  static at({ graph, records, saved, end }: log.Journal, mark: number): Moment {
    const past = new Moment(graph);
    let nextSaved = saved.length;
    for (let at = end - log.RECORD; at >= mark; at -= log.RECORD) {
      const node = records[at + log.NODE]!;
      const a = records[at + log.A]!;
      switch (records[at + log.ACTION]) {
        case log.CREATE:
          past.unborn.add(node);
          break;
        case log.ERASE:
          past.operands.set(node, past.operandsOf(node));
          break;
        case log.MOVE:
          if (records[at + log.C] !== a) past.parents.set(node, records[at + log.C]!);
          break;
        case log.SET_USE: {
          const operands = past.operandsOf(node);
          if (a < operands.length) operands[a] = records[at + log.C]!;
          past.operands.set(node, operands);
          break;
        }
        case log.RESHAPE:
          past.operands.set(node, graph.valuesAt(a, records[at + log.B]!));
          break;
        case log.SET_FIELDS:
          past.fields.set(node, saved[--nextSaved] as Fields);
          break;
        case log.SET_PENDING:
          nextSaved--;
      }
    }
    for (const [user, operands] of past.operands) {
      if (past.unborn.has(user)) continue;
      for (const operand of operands)
        past.#formerUsers.set(operand, (past.#formerUsers.get(operand) ?? new Set()).add(user));
    }
    return past;
  }

  has(node: number): boolean {
    return !this.unborn.has(node) && (this.graph.is(node, ALIVE) || this.operands.has(node));
  }

  operandsOf(node: number): number[] {
    const former = this.operands.get(node);
    if (former) return former;
    const operands: number[] = [];
    for (let index = 0; index < this.graph.operandCount[node]!; index++) operands.push(this.graph.operand(node, index));
    return operands;
  }

  parentOf(node: number): number {
    return this.parents.get(node) ?? this.graph.parent[node]!;
  }

  /** 0 unless there is exactly one. */
  soleUserOf(node: number): number {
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
