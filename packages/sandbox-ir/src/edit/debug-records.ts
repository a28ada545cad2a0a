// The edits of debug records, and the checks on those that a user gives.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { DebugRecordOf } from "../graph/debug-record.js";
import { dominatorsOf } from "../graph/flow.js";
import type { NodeId } from "../graph/ids.js";
import { ALIVE, BLOCK, INSTRUCTION, PAD, PHI, type Shadow, TERMINATOR } from "../graph/node.js";
import { type NodeRecord, type RecordTable, recordTableOf, wrapRecord } from "../mirror/debug-records.js";
import type { Editor } from "./editor.js";

/** The table, if a function has debug info. Throws where LLVM does not let its records be read. */
export function tableFor({ mirror, journal }: Editor, fn: NodeId): RecordTable | undefined {
  const table = recordTableOf(mirror, journal);
  if (table.tracks(fn)) return table;
  if (core.canReadRecords() || !mirror.metadataOf(fn).has("dbg")) return undefined;
  throw new llvm.UnsupportedError("the C API of LLVM 21 cannot read debug records. That of 19, 20, 22 and later can.");
}

const derived = new WeakSet<object>();

/** Whether the records of an edit were made from valid ones by us or by LLVM, and so need no verifier. */
export function isDerived(records: object): boolean {
  return derived.has(records);
}

/** An ID for assignments in this function. */
export function newAssignId({ mirror, journal, module }: Editor, fn: NodeId): llvm.MDNode {
  const id = core.newAssignId(module.state);
  recordTableOf(mirror, journal).claimId(id.raw, fn);
  return id;
}

/** Makes these the records just ahead of an instruction. */
export function setRecords(editor: Editor, node: NodeId, list: readonly NodeRecord[]): void {
  const records = list.map((record) => wrapRecord(editor.module.state, record, editor.shadowOf));
  derived.add(records);
  editor.journal.amend(node, { records });
}

/** Runs `move`, which moves these instructions, and has their records go with them. */
export function carryingRecords(editor: Editor, nodes: readonly NodeId[], move: () => void): void {
  const table = recordTableOf(editor.mirror, editor.journal);
  const isTracked = table.tracks(editor.graph.functionOf(nodes[0]!));
  const lists = isTracked
    ? nodes.map((node) => [node, table.at(node)] as const).filter(([, list]) => list.length > 0)
    : [];
  for (const [node] of lists) setRecords(editor, node, []);
  move();
  for (const [node, list] of lists) setRecords(editor, node, list);
}

function checkNode<T extends llvm.MDNode>(editor: Editor, node: T | undefined, kind: string, what: string): T {
  if (!(node instanceof llvm.MDNode) || node.kind !== kind)
    throw core.mismatch(`a record's ${what}`, `a ${kind}`, node);
  editor.module.state.assertOwns(node);
  return node;
}

function checkRecord(editor: Editor, fn: NodeId, record: DebugRecordOf<unknown>): DebugRecordOf<Shadow> {
  if (typeof record !== "object" || record === null) throw core.mismatch("a debug record", "an object", record);
  core.checkChoice(record.kind, ["value", "declare", "assign", "label"], "a record's kind");
  const location = checkNode(editor, record.location, "DILocation", "location");
  let outermost = location;
  while (outermost.inlinedAt) outermost = outermost.inlinedAt;
  if (outermost.scope.subprogram !== editor.mirror.metadataOf(fn).get("dbg"))
    throw new llvm.UsageError("a record's location is in another function. If that was inlined, give it an inlinedAt.");
  const inScope = <T extends llvm.DINode>(subject: T): T => {
    if ((subject.scope as llvm.DILocalScope | undefined)?.subprogram === location.scope.subprogram) return subject;
    throw new llvm.UsageError(`a record's location is not in the function of ${subject.describe()}.`);
  };
  if (record.kind === "label") {
    const label = record.label && inScope(checkNode(editor, record.label, "DILabel", "label"));
    return Object.freeze({ kind: "label", location, label });
  }
  const operand = (value: unknown, what: string): Shadow => {
    const node = editor.operandOf(value as llvm.Value, fn, `a record's ${what}`);
    const type = editor.mirror.typeOf(node);
    if (editor.graph.kind[node] === BLOCK || ["void", "metadata", "token"].includes(type.kind))
      throw core.mismatch(`a record's ${what}`, "a value that holds data", value);
    return editor.shadow(node);
  };
  const { kind } = record;
  const variable = inScope(checkNode(editor, record.variable, "DILocalVariable", "variable"));
  const expression = checkNode(editor, record.expression, "DIExpression", "expression");
  const values = Object.freeze(
    core.checkList(record.values, "a record's values").map((each) => operand(each, "value")),
  );
  const count = core.expressionArity(editor.module.state, expression.raw) || 1;
  if (values.length !== count && values.length > 0)
    throw new llvm.UsageError(
      `${expression.toString()} starts from ${count} values, but the record has ${values.length}.`,
    );
  if (kind !== "assign") return Object.freeze({ kind, location, variable, expression, values });
  const id = checkNode(editor, record.id, "DIAssignID", "id");
  const address = operand(record.address, "address");
  const addressExpression = checkNode(editor, record.addressExpression, "DIExpression", "addressExpression");
  return Object.freeze({ kind, location, variable, expression, values, id, address, addressExpression });
}

/** `setRecords` for records from a user. What only LLVM's verifier can tell of them is asked at the accept. */
export function setGivenRecords(editor: Editor, node: NodeId, given: Iterable<DebugRecordOf<unknown>>): void {
  const { graph } = editor;
  const fn = graph.functionOf(node);
  const list = core.checkList(given, "the debug records");
  const table = tableFor(editor, fn);
  if (list.length === 0 && !table?.at(node).length) return;
  if (!table)
    throw new llvm.UsageError(`@${editor.mirror.nameOf(fn)} has no subprogram, so it can have no debug records.`);
  if (list.length > 0 && graph.is(node, PHI | PAD))
    throw new llvm.UsageError(`a debug record cannot stand ahead of a ${graph.opcodeOf(node)}.`);
  editor.journal.amend(node, { records: list.map((record) => checkRecord(editor, fn, record)) });
}

/**
 * Call on a valid state. A move or a replacement can leave a record ahead of the value that it names. There the variable
 * becomes unknown. It gets the value where that is computed, if it has got no other on the way.
 */
export function keepRecordsBehindValues(editor: Editor): void {
  const { graph, journal, mirror } = editor;
  const table = recordTableOf(mirror, journal);
  for (const value of delayedValues(editor)) {
    if (graph.kind[value] !== INSTRUCTION || !graph.is(value, ALIVE) || !table.tracks(graph.functionOf(value)))
      continue;
    const block = graph.parent[value]!;
    const isEarly = (holder: NodeId): boolean =>
      graph.parent[holder] === block
        ? graph.orderOf(holder) <= graph.orderOf(value)
        : !dominatorsOf(graph, graph.parent[block]!).dominates(block, graph.parent[holder]!);
    const early = table.holdersOf(value).filter(isEarly);
    if (early.length === 0) continue;
    const isStale = (record: NodeRecord): boolean => record.kind !== "declare" && record.values.includes(value);
    const again = graph.is(value, TERMINATOR | PHI) ? [] : lastWords(table, editor, value).filter(isStale);
    const unknown = (record: NodeRecord): NodeRecord =>
      isStale(record) ? { ...record, values: record.values.map((each) => table.poisonFor(each)) } : record;
    for (const holder of early) setRecords(editor, holder, table.at(holder).map(unknown));
    const next = graph.next[value]!;
    if (again.length > 0) setRecords(editor, next, [...again, ...table.at(next)]);
  }
}

/** The values that may now stand behind their records. LLVM's own passes leave some records so, and those stay. */
function delayedValues({ graph, journal }: Editor): Set<NodeId> {
  const values = new Set<NodeId>();
  journal.read({ moved: (node) => values.add(node) });
  const hasMoves = values.size > 0;
  const isAhead = (replacement: NodeId, node: NodeId): boolean => {
    if (graph.kind[node] !== INSTRUCTION || graph.parent[node] !== graph.parent[replacement]) return false;
    // An erased instruction still knows which one followed it.
    while (node !== 0 && !graph.is(node, ALIVE)) node = graph.next[node]!;
    return graph.is(replacement, ALIVE) && (node === 0 || graph.orderOf(replacement) < graph.orderOf(node));
  };
  journal.read({
    replaced(node, replacement) {
      if (hasMoves || values.has(node) || !isAhead(replacement, node)) values.add(replacement);
    },
  });
  return values;
}

/** The last record of each variable in an instruction's block, up to that instruction. */
function lastWords(table: RecordTable, { graph, module }: Editor, end: NodeId): NodeRecord[] {
  const last = new Map<string, NodeRecord>();
  for (let node = graph.first[graph.parent[end]!]!; node !== graph.next[end]; node = graph.next[node]!) {
    for (const record of table.at(node)) {
      const { inlinedAt } = module.state.wrapMetadata<llvm.DILocation>(record.location);
      last.set(`${record.subject} ${inlinedAt?.raw}`, record);
    }
  }
  return [...last.values()];
}

/** The instructions whose records name an instruction or an argument, in the order of their function. */
export function debugUsersOf(editor: Editor, value: NodeId): NodeId[] {
  const { graph } = editor;
  const holders = tableFor(editor, graph.functionOf(value))?.holdersOf(value) ?? [];
  const blockOrder = (node: NodeId): number => graph.orderOf(graph.parent[node]!);
  return holders
    .filter((holder) => graph.kind[holder] === INSTRUCTION)
    .sort((a, b) => blockOrder(a) - blockOrder(b) || graph.orderOf(a) - graph.orderOf(b));
}
