// The net effect of a run of records.
import { type Fields, fieldsOf, fieldValue, sameField } from "@llvm-ts/llvm-core/internal";
import { ALIVE } from "../graph/node.js";
import * as log from "./journal.js";

/** Nodes, each in the order in which it was first touched. */
export interface NetChanges {
  readonly created: number[];
  readonly erased: number[];
  readonly modified: number[];
}

/** A value that was created and erased again is in no list; nor is one whose operands and fields were put back. */
export function netChanges(journal: log.Journal, mark: number): NetChanges {
  const { graph, records, saved } = journal;
  const created = new Set<number>();
  const erased: number[] = [];
  const modified = new Set<number>();
  /** Only the first record about a slot, or about a node's fields, knows what was there at the mark. */
  const seen = new Set<string>();
  const isFirst = (key: string): boolean => !seen.has(key) && !!seen.add(key);
  let nextSaved = saved.length;
  for (let at = mark; at < journal.end; at += log.RECORD) if (displaces(records[at + log.ACTION]!)) nextSaved--;

  for (let at = mark; at < journal.end; at += log.RECORD) {
    const action = records[at + log.ACTION]!;
    const node = records[at + log.NODE]!;
    const old = displaces(action) ? saved[nextSaved++] : undefined;
    if (action === log.CREATE) created.add(node);
    else if (action === log.REPLACE || created.has(node)) continue;
    else if (action === log.ERASE) erased.push(node);
    else if (action === log.SET_USE) {
      const index = records[at + log.A]!;
      if (isFirst(`${node} ${index}`) && graph.operand(node, index) !== records[at + log.C]) modified.add(node);
    } else if (action === log.SET_FIELDS) {
      const differs = fieldsOf(graph.opcodeOf(node)).some(
        (name) => !sameField(fieldValue(old as Fields, name), fieldValue(graph.knownFields(node)!, name)),
      );
      if (isFirst(`${node}`) && differs) modified.add(node);
    } else modified.add(node);
  }
  const isAlive = (node: number): boolean => graph.is(node, ALIVE);
  return { created: [...created].filter(isAlive), erased, modified: [...modified].filter(isAlive) };
}

function displaces(action: number): boolean {
  return action === log.SET_FIELDS || action === log.SET_PENDING;
}

/** Whether something erased is still used, as it can be halfway through the erase of a loop or the undo of that. */
export function isHalfErased({ graph, records, end }: log.Journal): boolean {
  for (let at = 0; at < end; at += log.RECORD) {
    if (records[at + log.ACTION] === log.ERASE && graph.useCount[records[at + log.NODE]!] !== 0) return true;
  }
  return false;
}

/** The functions, and other globals, that the records after `mark` have changed. */
export function touchedGlobals({ graph, records, end }: log.Journal, mark: number): Set<number> {
  const globals = new Set<number>();
  for (let at = mark; at < end; at += log.RECORD) {
    const node = records[at + log.NODE]!;
    if (records[at + log.ACTION] !== log.REPLACE) globals.add(graph.functionOf(node) || node);
  }
  return globals;
}
