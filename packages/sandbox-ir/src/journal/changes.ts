// The net effect of a run of records.
import { type Fields, fieldsOf, fieldValue, type Opcode, sameField } from "@llvm-ts/llvm-core/internal";
import type { NodeId } from "../graph/ids.js";
import { ALIVE } from "../graph/node.js";
import type { Journal } from "./journal.js";

/** Nodes, each in the order in which it was first touched. */
export interface NetChanges {
  readonly created: NodeId[];
  readonly erased: NodeId[];
  readonly modified: NodeId[];
}

export function sameFields(opcode: Opcode, one: Fields, other: Fields): boolean {
  return one === other || fieldsOf(opcode).every((name) => sameField(fieldValue(one, name), fieldValue(other, name)));
}

/** A value that was created and erased again is in no list; nor is one whose operands and fields were put back. */
export function netChanges(journal: Journal, mark: number): NetChanges {
  const { graph } = journal;
  const created = new Set<NodeId>();
  const erased: NodeId[] = [];
  const modified = new Set<NodeId>();
  /** Only the first record about a slot, or about a node's fields, knows what was there at the mark. */
  const seen = new Set<string>();
  const isFirst = (key: string): boolean => !seen.has(key) && !!seen.add(key);
  const modify = (node: NodeId): unknown => created.has(node) || modified.add(node);
  journal.read(
    {
      created: (node) => created.add(node),
      erased: (node) => created.has(node) || erased.push(node),
      useSet: (user, index, _, old) =>
        isFirst(`${user} ${index}`) && graph.operand(user, index) !== old && modify(user),
      fieldsSet: (node, old) =>
        isFirst(`${node}`) && !sameFields(graph.opcodeOf(node), old, graph.knownFields(node)!) && modify(node),
      moved: modify,
      reshaped: modify,
      appended: modify,
      amended: modify,
    },
    mark,
  );
  const isAlive = (node: NodeId): boolean => graph.is(node, ALIVE);
  return { created: [...created].filter(isAlive), erased, modified: [...modified].filter(isAlive) };
}

/** Whether something erased is still used, as it can be halfway through the erase of a loop or the undo of that. */
export function isHalfErased(journal: Journal): boolean {
  let found = false;
  journal.read({ erased: (node) => (found ||= journal.graph.useCount[node] !== 0) });
  return found;
}

/** The functions, and other globals, that the records after `mark` have changed. */
export function touchedGlobals(journal: Journal, mark: number): Set<NodeId> {
  const globals = new Set<NodeId>();
  for (const node of journal.subjects(mark)) globals.add(journal.graph.functionOf(node) || node);
  return globals;
}
