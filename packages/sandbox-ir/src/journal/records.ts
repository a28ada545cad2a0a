// The kinds of record. Each is one entry here, which says how it is undone, read, kept as a step and redone.
import { type Fields, sizedArray } from "@llvm-ts/llvm-core/internal";
import { ERASED } from "../graph/fates.js";
import type { Graph } from "../graph/graph.js";
import type { NodeId, Slot } from "../graph/ids.js";
import { ALIVE, ARGUMENT, COMPOSITE, FUNCTION, INSTRUCTION, LISTED, NEW, PHI } from "../graph/node.js";
import type { Pending, Shadow } from "../graph/node.js";
import {
  APPEND,
  AMEND,
  CREATE,
  ERASE,
  MOVE,
  PUT,
  REPLACE,
  REPLACE_ALL,
  RESHAPE,
  SET_FIELDS,
  SET_USE,
} from "./steps.js";
import type * as steps from "./steps.js";

// A record's first number is the node that it is about, with its kind in the low bits. Each entry says what the others are.
export const ACTION_BITS = 15;
export const A = 1;
export const B = 2;
export const C = 3;
export const D = 4;
/** Records are aligned, so `at | A` adds without a check. */
export const RECORD = 8;

/** Hears of each change, made or undone: after a creation, and before any other. */
export interface Observer {
  /** `restored` if it is the undoing of an erase. */
  created(node: NodeId, restored?: boolean): void;
  erasing(node: NodeId): void;
  moving(node: NodeId, parent: NodeId, before: NodeId): void;
  settingUse(slot: Slot, value: NodeId): void;
}

/** Is told what each record did. The graph is in its present state all the while. */
export interface Reader {
  created?(node: NodeId, parent: NodeId, before: NodeId): void;
  /** `wasUsed` if it went together with values that still used it. */
  erased?(node: NodeId, wasUsed: boolean, oldParent: NodeId, oldBefore: NodeId): void;
  moved?(node: NodeId, parent: NodeId, before: NodeId, oldParent: NodeId, oldBefore: NodeId): void;
  /** The index is negative for a phi's block. `redirected` if this is part of the last replacement. */
  useSet?(user: NodeId, index: number, value: NodeId, old: NodeId, redirected: boolean): void;
  /** It got another number of operands. The old ones are `graph.valuesAt(oldFirst, oldCount)`. */
  reshaped?(user: NodeId, oldFirst: Slot, oldCount: number): void;
  /** It got one more operand, at the end. */
  appended?(user: NodeId): void;
  fieldsSet?(node: NodeId, old: Fields): void;
  amended?(node: NodeId, change: Pending): void;
  /** Debug values follow this. `useSet` comes next, for each use that follows it too. */
  replaced?(node: NodeId, replacement: NodeId): void;
  /** State of the user's own was changed. */
  put?(): void;
}

/** The journal, as its records see it. */
export interface Log {
  readonly graph: Graph;
  readonly records: Int32Array;
  /** The objects that records refer to by index, in the order of those records. */
  readonly saved: unknown[];
  /** The user and the index of each use that a record has redirected, and how far it is filled. */
  readonly uses: Int32Array;
  usesEnd: number;
  readonly hasRewriteListeners: boolean;
  readonly observer: Observer | undefined;
  create(node: NodeId, parent: NodeId, before: NodeId): void;
  erase(node: NodeId): void;
  move(node: NodeId, parent: NodeId, before: NodeId): void;
  setUse(slot: Slot, value: NodeId): void;
  replaceAll(node: NodeId, replacement: NodeId): void;
  reshape(user: NodeId, values: readonly NodeId[]): void;
  append(user: NodeId, value: NodeId, block: NodeId): void;
  setFields(node: NodeId, fields: Fields): void;
  amend(node: NodeId, change: Pending): void;
  noteReplacement(node: NodeId, replacement: NodeId): void;
  put(store: steps.Store, key: unknown, value: unknown): void;
  reserve(count: number): void;
  /** Ends the undoing of the record at `at`. */
  truncate(at: number): void;
  /** Tells those who listen that a node's operands, fields or properties have changed. */
  rewritten(node: NodeId): void;
}

/** `at` is where the record is, and `node` what it is about. */
interface RecordKind<S extends steps.Step> {
  /** It is the last record. A value that it created is left with `fate`. Nothing here allocates. */
  undo(log: Log, node: NodeId, at: number, fate: NodeId): void;
  read(log: Log, node: NodeId, at: number, reader: Reader): void;
  /** It is the last record, so the graph is as it left it. */
  keep(log: Log, node: NodeId, at: number, source: steps.StepSource): S;
  /** All that the step refers to is alive, and as it was. */
  redo(log: Log, step: S): void;
  /** LLVM has its effect now: frees what only an undo would have needed. */
  settle?(log: Log, node: NodeId, at: number): void;
}

function keepValues(graph: Graph, user: NodeId, source: steps.StepSource): Shadow[] {
  if (graph.is(user, PHI)) return graph.slotValues(user).map((value) => source.reference(value));
  const values = sizedArray<Shadow>(graph.operandCount[user]!);
  for (let index = 0; index < values.length; index++) values[index] = source.reference(graph.operand(user, index));
  return values;
}

/** A: the parent. B: the node that it went ahead of. */
const create: RecordKind<steps.CreateStep> = {
  undo(log, node, at, fate) {
    const { graph } = log;
    log.observer?.erasing(node);
    graph.takeOut(node);
    graph.release(node, fate);
    log.truncate(at);
  },
  read: ({ records }, node, at, reader) => reader.created?.(node, records[at | A] as NodeId, records[at | B] as NodeId),
  keep({ graph, records }, node, at, source) {
    const kind = graph.kind[node]!;
    const flags = graph.flags[node]!;
    return {
      action: CREATE,
      subject: source.reference(node),
      parent: source.reference(records[at | A] as NodeId),
      before: source.reference(records[at | B] as NodeId),
      after: source.reference(kind === ARGUMENT ? 0 : graph.previous[node]!),
      kind,
      flags,
      type: graph.knownType(node),
      fields: kind === INSTRUCTION ? graph.knownFields(node) : undefined,
      pending: graph.pendingOf(node),
      composite: (flags & COMPOSITE) === 0 ? undefined : graph.composites.get(node),
      values: keepValues(graph, node, source),
    };
  },
  redo(log, { subject, parent, before, kind, flags, type, fields, pending, composite, values }) {
    const { graph } = log;
    log.reserve(1);
    const node = graph.addUser(kind, flags & ~LISTED, values.length >> ((flags & PHI) === 0 ? 0 : 1));
    subject.id = node;
    graph.setShadow(node, subject);
    graph.setUid(node, subject.uid);
    graph.setType(node, type);
    graph.setFields(node, fields);
    graph.setPending(node, pending);
    if (composite) graph.composites.set(node, composite);
    if (kind === FUNCTION) graph.params.set(node, []);
    graph.fillAll(node, idsOf(values));
    // A rebase can give it other operands than it had when it was last alive.
    log.rewritten(node);
    log.create(node, parent.id, before.id);
  },
  settle({ graph }, node) {
    graph.unmark(node, NEW);
    if (graph.pendingOf(node) !== undefined) graph.setPending(node, undefined);
  },
};

function idsOf(values: readonly Shadow[]): NodeId[] {
  return values.map(({ id }) => id);
}

/** A: how many uses it still had. Its row keeps its place. */
const erase: RecordKind<steps.EraseStep> = {
  undo(log, node, at) {
    log.graph.putBack(node);
    // The observer may preview, so the records must match the graph by then.
    log.truncate(at);
    log.observer?.created(node, true);
  },
  read: ({ graph, records }, node, at, reader) =>
    reader.erased?.(node, records[at | A] !== 0, graph.parent[node]!, graph.next[node]!),
  keep: ({ graph }, node, _at, source) => ({
    action: ERASE,
    subject: source.reference(node),
    oldValues: keepValues(graph, node, source),
    oldFields: graph.kind[node] === INSTRUCTION ? source.fieldsOf(node) : undefined,
  }),
  redo: (log, { subject }) => log.erase(subject.id),
  settle: ({ graph }, node) => graph.release(node, ERASED),
};

/** A and B: the place that it went to. C and D: the place that it came from. */
const move: RecordKind<steps.MoveStep> = {
  undo(log, node, at) {
    const { graph, records } = log;
    const [parent, before] = [records[at | C] as NodeId, records[at | D] as NodeId];
    log.observer?.moving(node, parent, before);
    graph.remove(node);
    graph.insert(node, parent, before);
    log.truncate(at);
  },
  read: ({ records }, node, at, reader) =>
    reader.moved?.(
      node,
      records[at | A] as NodeId,
      records[at | B] as NodeId,
      records[at | C] as NodeId,
      records[at | D] as NodeId,
    ),
  keep: ({ graph, records }, node, at, source) => ({
    action: MOVE,
    subject: source.reference(node),
    parent: source.reference(records[at | A] as NodeId),
    before: source.reference(records[at | B] as NodeId),
    after: source.reference(graph.previous[node]!),
    oldParent: source.reference(records[at | C] as NodeId),
  }),
  redo: (log, { subject, parent, before }) => log.move(subject.id, parent.id, before.id),
};

/** A: the slot's index. B: the new value. C: the old value. D: the slot ahead of it in the old use list. */
const setUse: RecordKind<steps.UseStep> = {
  undo(log, node, at) {
    const { graph, records } = log;
    const slot = graph.slotOf(node, records[at | A]!);
    const old = records[at | C] as NodeId;
    log.observer?.settingUse(slot, old);
    graph.relink(slot, old, records[at | D] as Slot);
    log.truncate(at);
    log.rewritten(node);
  },
  read: ({ records }, node, at, reader) =>
    reader.useSet?.(node, records[at | A]!, records[at | B] as NodeId, records[at | C] as NodeId, false),
  keep: ({ records }, node, at, source) => ({
    action: SET_USE,
    subject: source.reference(node),
    index: records[at | A]!,
    value: source.reference(records[at | B] as NodeId),
    old: source.reference(records[at | C] as NodeId),
  }),
  redo: (log, { subject, index, value }) => log.setUse(log.graph.slotOf(subject.id, index), value.id),
};

/** A: the old first slot. B: the old operand count. C: whether it is a phi. */
const reshape: RecordKind<steps.ReshapeStep> = {
  undo(log, node, at) {
    const { graph, records } = log;
    graph.unlinkOperands(node);
    graph.slots.release(graph.firstSlot[node]!, graph.operandCount[node]!, records[at | C] !== 0);
    graph.setSlots(node, records[at | A] as Slot, records[at | B]!);
    graph.relinkOperands(node);
    graph.edgesChanged(node);
    log.truncate(at);
    log.rewritten(node);
  },
  read: ({ records }, node, at, reader) => reader.reshaped?.(node, records[at | A] as Slot, records[at | B]!),
  keep: ({ graph, records }, node, at, source) => ({
    action: RESHAPE,
    subject: source.reference(node),
    values: keepValues(graph, node, source),
    oldValues: graph
      .valuesAt(records[at | A] as Slot, records[at | B]!, records[at | C] !== 0)
      .map((value) => source.reference(value)),
  }),
  redo: (log, { subject, values }) => log.reshape(subject.id, idsOf(values)),
  settle: ({ graph, records }, _, at) =>
    graph.slots.release(records[at | A] as Slot, records[at | B]!, records[at | C] !== 0),
};

/** A: the new operand, for which the user's run of slots had room. B: its block, in a phi. */
const append: RecordKind<steps.AppendStep> = {
  undo(log, node, at) {
    const { graph } = log;
    const index = --graph.operandCount[node]!;
    if (graph.is(node, PHI)) graph.empty(node, ~index);
    graph.empty(node, index);
    graph.edgesChanged(node);
    log.truncate(at);
    log.rewritten(node);
  },
  read: (_log, node, _at, reader) => reader.appended?.(node),
  keep: ({ records }, node, at, source) => ({
    action: APPEND,
    subject: source.reference(node),
    value: source.reference(records[at | A] as NodeId),
    block: source.reference(records[at | B] as NodeId),
  }),
  redo: (log, { subject, value, block }) => log.append(subject.id, value.id, block.id),
};

/** A: where the old fields are saved. */
const setFields: RecordKind<steps.FieldsStep> = {
  undo(log, node, at) {
    log.graph.setFields(node, log.saved.pop() as Fields);
    log.truncate(at);
    log.rewritten(node);
  },
  read: ({ records, saved }, node, at, reader) => reader.fieldsSet?.(node, saved[records[at | A]!] as Fields),
  keep: ({ graph, saved }, node, _at, source) => ({
    action: SET_FIELDS,
    subject: source.reference(node),
    fields: graph.knownFields(node)!,
    oldFields: saved.at(-1) as Fields,
  }),
  redo: (log, { subject, fields }) => log.setFields(subject.id, fields),
};

/** A: where the change is saved; the old properties follow it. */
const amend: RecordKind<steps.AmendStep> = {
  undo(log, node, at) {
    log.graph.setPending(node, log.saved.pop() as Pending | undefined);
    log.saved.pop();
    log.truncate(at);
    log.rewritten(node);
  },
  read: ({ records, saved }, node, at, reader) => reader.amended?.(node, saved[records[at | A]!] as Pending),
  keep({ saved }, node, _at, source) {
    const change = saved.at(-2) as Pending;
    const oldProperties = { ...source.accepted(node, change), ...(saved.at(-1) as Pending | undefined) };
    return { action: AMEND, subject: source.reference(node), change, oldProperties };
  },
  redo: (log, { subject, change }) => log.amend(subject.id, change),
  settle({ graph }, node) {
    if (graph.is(node, ALIVE)) graph.setPending(node, undefined);
  },
};

/** A: the replacement. B: how many slots held the node. It changes nothing in the graph. */
const replace: RecordKind<steps.ReplaceStep> = {
  undo: (log, _node, at) => log.truncate(at),
  read: ({ records }, node, at, reader) => reader.replaced?.(node, records[at | A] as NodeId),
  keep: ({ records }, node, at, source) => ({
    action: REPLACE,
    subject: source.reference(node),
    value: source.reference(records[at | A] as NodeId),
    uses: records[at | B]!,
  }),
  redo: (log, { subject, value }) => log.noteReplacement(subject.id, value.id),
};

/** A: the replacement. B: how many uses were redirected. C: where they are listed. They are the replacement's first. */
const replaceAll: RecordKind<steps.ReplaceStep> = {
  undo(log, node, at) {
    const { graph, records } = log;
    const replacement = records[at | A] as NodeId;
    const count = records[at | B]!;
    const end = log.usesEnd;
    if (log.observer === undefined) graph.moveUses(replacement, node, count);
    else {
      for (let left = count; left > 0; left--) {
        log.observer?.settingUse(graph.firstUse[replacement]!, node);
        graph.moveUses(replacement, node, 1);
      }
    }
    log.usesEnd = end - 2 * count;
    log.truncate(at);
    if (log.hasRewriteListeners)
      for (let use = log.usesEnd; use < end; use += 2) log.rewritten(log.uses[use] as NodeId);
  },
  read({ records, uses }, node, at, reader) {
    const replacement = records[at | A] as NodeId;
    const start = records[at | C]!;
    reader.replaced?.(node, replacement);
    for (let use = start, end = start + 2 * records[at | B]!; use < end; use += 2)
      reader.useSet?.(uses[use] as NodeId, uses[use | 1]!, replacement, node, true);
  },
  keep: ({ records }, node, at, source) => ({
    action: REPLACE_ALL,
    subject: source.reference(node),
    value: source.reference(records[at | A] as NodeId),
    uses: records[at | B]!,
  }),
  redo: (log, { subject, value }) => log.replaceAll(subject.id, value.id),
};

/** A: where its step is saved; the old value follows it. It is about no node. */
const put: RecordKind<steps.PutStep> = {
  undo(log, _node, at) {
    const old = log.saved.pop();
    const { store, key } = log.saved.pop() as steps.PutStep;
    store.put(key, old);
    log.truncate(at);
  },
  read: (_log, _node, _at, reader) => reader.put?.(),
  keep: ({ saved }) => saved.at(-2) as steps.PutStep,
  redo: (log, { store, key, value }) => log.put(store, key, value),
  settle({ records, saved }, _node, at) {
    const { store, key } = saved[records[at | A]!] as steps.PutStep;
    store.settle(key);
  },
};

const BY_ACTION: { readonly [S in steps.Step as S["action"]]: RecordKind<S> } = {
  [CREATE]: create,
  [ERASE]: erase,
  [MOVE]: move,
  [SET_USE]: setUse,
  [REPLACE_ALL]: replaceAll,
  [RESHAPE]: reshape,
  [APPEND]: append,
  [SET_FIELDS]: setFields,
  [AMEND]: amend,
  [REPLACE]: replace,
  [PUT]: put,
};

/** By action. Every entry gets the same shape, so that V8 finds its members at once. */
export const RECORD_KINDS: readonly RecordKind<steps.Step>[] = Object.values<RecordKind<steps.Step>>(BY_ACTION).map(
  (kind) => ({ ...create, settle: undefined, ...kind }),
);
