// The journal: every change to the graph since the last accept, in order, as records that can be undone.
//
// The graph is always the accepted state with all records applied. Each method here first gets the memory that it needs,
// then writes its record and links the graph, neither of which can fail; so undoing is exact whatever went wrong. Records
// are undone last to first, each from the very state that it left. Only this folder knows their format: everything else
// reads them through a `Reader`. A mark is a length of the journal, to undo or read from.
import { type Fields, sizedArray } from "@llvm-ts/llvm-core/internal";
import { nextCapacity, widened } from "../graph/columns.js";
import type { Graph } from "../graph/graph.js";
import type { NodeId, Slot } from "../graph/ids.js";
import { ARGUMENT, INSTRUCTION, NEW, type Pending, PHI } from "../graph/node.js";
import { roomFor } from "../graph/slots.js";
import { A, ACTION_BITS, B, C, D, type Log, type Observer, type Reader } from "./records.js";
import { RECORD, RECORD_KINDS } from "./records.js";
import {
  AMEND,
  APPEND,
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
import type { Step, StepSource, Store } from "./steps.js";

export type { Observer, Reader } from "./records.js";

/** What was known of a function's control flow until the record at `at`. */
interface DroppedFlow {
  readonly at: number;
  readonly fn: NodeId;
  readonly flow: object;
}

export class Journal implements Log {
  records: Int32Array = new Int32Array(RECORD * 256);
  /** Where the next record goes. */
  end: number = 0;
  readonly saved: unknown[] = [];
  uses: Int32Array = new Int32Array(256);
  usesEnd: number = 0;
  hasRewriteListeners: boolean = false;
  observer: Observer | undefined = undefined;
  /** The shortest that an undo has made it since a reader last raised this. What comes before is as that reader saw it. */
  lowWater: number = 0;

  readonly #rewriteListeners: ((node: NodeId) => void)[] = [];
  readonly #droppedFlows: DroppedFlow[] = [];
  /** The `at` of the last of those, or -1. */
  #lastDrop: number = -1;
  #isUndoing: boolean = false;
  /** 0 after a change, until the new state is first asked for its ID. */
  #revision: number = 0;
  #lastRevision: number = 0;

  constructor(readonly graph: Graph) {
    graph.onFlowDropped = (fn, flow) => {
      if (!this.#isUndoing) this.#droppedFlows.push({ at: (this.#lastDrop = this.end), fn, flow });
    };
  }

  get revision(): number {
    return (this.#revision ||= ++this.#lastRevision);
  }

  set revision(revision: number) {
    this.#revision = revision;
  }

  /** An ID that no state has yet. */
  freshRevision(): number {
    return ++this.#lastRevision;
  }

  /** How many primitive changes there are. */
  get length(): number {
    return this.end / RECORD + this.usesEnd / 2;
  }

  /**
   * Calls `listener` with each node whose operands, fields or properties have changed, by an edit or by an undo, and with
   * 0 when anything may have. It must not throw.
   */
  onRewrite(listener: (node: NodeId) => void): void {
    this.#rewriteListeners.push(listener);
    this.hasRewriteListeners = true;
  }

  rewritten(node: NodeId): void {
    const listeners = this.#rewriteListeners;
    for (let index = 0; index < listeners.length; index++) listeners[index]!(node);
  }

  /** Makes room for `count` more records, so that an edit of that many cannot stop halfway. */
  reserve(count: number): void {
    if (this.end + count * RECORD > this.records.length) this.#grow(count);
  }

  /** Places a new node, whose operands are linked already. The caller has reserved its record. */
  create(node: NodeId, parent: NodeId, before: NodeId): void {
    const { graph } = this;
    this.#write(CREATE, node, parent, before);
    graph.mark(node, NEW);
    graph.enter(node, parent, before);
    this.#advance();
    this.observer?.created(node);
  }

  erase(node: NodeId): void {
    const { graph } = this;
    this.observer?.erasing(node);
    this.#write(ERASE, node, graph.useCount[node]!, 0);
    graph.takeOut(node);
    this.#advance();
  }

  move(node: NodeId, parent: NodeId, before: NodeId): void {
    const { graph } = this;
    this.observer?.moving(node, parent, before);
    this.#writeLong(MOVE, node, parent, before, graph.parent[node]!, graph.next[node]!);
    graph.remove(node);
    graph.insert(node, parent, before);
    this.#advance();
  }

  setUse(slot: Slot, value: NodeId): void {
    const { graph } = this;
    this.observer?.settingUse(slot, value);
    const { slots } = graph;
    const user = slots.user[slot]!;
    this.#writeLong(SET_USE, user, graph.indexOf(slot), value, slots.value[slot]!, slots.previous[slot]!);
    graph.relink(slot, value, 0);
    this.#advance();
    this.rewritten(user);
  }

  /** Redirects every use of an instruction or an argument, just as LLVM's own replacement will. */
  replaceAll(node: NodeId, replacement: NodeId): void {
    const { graph } = this;
    if (this.observer !== undefined || graph.kind[replacement]! > ARGUMENT) return this.#replaceEach(node, replacement);
    const count = graph.useCount[node]!;
    const start = this.usesEnd;
    const end = start + 2 * count;
    if (end > this.uses.length) this.#growUses(end);
    this.#write(REPLACE_ALL, node, replacement, count);
    this.records[this.end | C] = start;
    graph.listUses(node, this.uses, start);
    graph.moveUses(node, replacement, count);
    this.usesEnd = end;
    this.#advance();
    if (this.hasRewriteListeners) for (let use = start; use < end; use += 2) this.rewritten(this.uses[use] as NodeId);
  }

  /** Tells the writer where debug values and other metadata go. The uses are the caller's to set. */
  noteReplacement(node: NodeId, replacement: NodeId): void {
    this.#write(REPLACE, node, replacement, this.graph.useCount[node]!);
    this.#advance();
  }

  /** Gives a user another number of operands. `values` are as from `slotValues`. */
  reshape(user: NodeId, values: readonly NodeId[]): void {
    const { graph } = this;
    const isPhi = graph.is(user, PHI) ? 1 : 0;
    this.#writeLong(RESHAPE, user, graph.firstSlot[user]!, graph.operandCount[user]!, isPhi, 0);
    const first = graph.allocateSlots(user, values.length >> isPhi);
    graph.unlinkOperands(user);
    graph.setSlots(user, first, values.length >> isPhi);
    graph.fillAll(user, values);
    graph.edgesChanged(user);
    this.#advance();
    this.rewritten(user);
  }

  /** Gives a user one more operand, in amortized constant time. `block` goes with it in a phi, and is 0 otherwise. */
  append(user: NodeId, value: NodeId, block: NodeId): void {
    const { graph } = this;
    const count = graph.operandCount[user]!;
    if (count === roomFor(count)) {
      const values = graph.slotValues(user).toSpliced(count, 0, value);
      return this.reshape(user, block === 0 ? values : [...values, block]);
    }
    this.#write(APPEND, user, value, block);
    graph.operandCount[user]!++;
    graph.fill(user, count, value);
    if (block !== 0) graph.fill(user, ~count, block);
    graph.edgesChanged(user);
    this.#advance();
    this.rewritten(user);
  }

  /** The old fields must have been read. */
  setFields(node: NodeId, fields: Fields): void {
    this.#write(SET_FIELDS, node, this.saved.length, 0);
    this.saved.push(this.graph.knownFields(node));
    this.graph.setFields(node, fields);
    this.#advance();
    this.rewritten(node);
  }

  /** Sets some of a node's pending properties. */
  amend(node: NodeId, change: Pending): void {
    const old = this.graph.pendingOf(node);
    this.#write(AMEND, node, this.saved.length, 0);
    this.saved.push(change, old);
    this.graph.setPending(node, { ...old, ...change });
    this.#advance();
    this.rewritten(node);
  }

  /** Changes state of the user's own. That is no change of the IR, so the revision stays. */
  put(store: Store, key: unknown, value: unknown): void {
    this.#write(PUT, 0, this.saved.length, 0);
    this.saved.push({ action: PUT, store, key, value }, store.put(key, value));
    this.end += RECORD;
  }

  /** Tells `reader` of the records between two marks, in order. */
  read(reader: Reader, from: number = 0, to: number = this.end): void {
    const { records } = this;
    for (let at = from; at < to; at += RECORD)
      RECORD_KINDS[records[at]! & ACTION_BITS]!.read(this, (records[at]! & ~ACTION_BITS) as NodeId, at, reader);
  }

  /** The mark behind the record at `mark`. */
  after(mark: number): number {
    return mark + RECORD;
  }

  /** Tells `reader` of the records after `mark`, last to first. */
  readBackwards(reader: Reader, mark: number): void {
    for (let at = this.end - RECORD; at >= mark; at -= RECORD) this.read(reader, at, at + RECORD);
  }

  /** For each record after `mark` that changed a global or its body, that global or a node in it. */
  *subjects(mark: number): Generator<NodeId> {
    const { records } = this;
    for (let at = mark; at < this.end; at += RECORD) {
      const action = records[at]! & ACTION_BITS;
      if (action !== REPLACE && action !== PUT) yield (records[at]! & ~ACTION_BITS) as NodeId;
    }
  }

  /** Whether no record is about a block, a global or a constant. */
  isAboutInstructionsOnly(): boolean {
    const { records, graph } = this;
    for (let at = 0; at < this.end; at += RECORD)
      if (graph.kind[(records[at]! & ~ACTION_BITS) as NodeId]! > INSTRUCTION) return false;
    return true;
  }

  /** Undoes the records after `mark`. What they created is left with `fate`. The observer must not throw meanwhile. */
  undoTo(mark: number, fate: NodeId): void {
    const { records } = this;
    this.#isUndoing = true;
    for (let at = this.end - RECORD; at >= mark; at -= RECORD)
      RECORD_KINDS[records[at]! & ACTION_BITS]!.undo(this, (records[at]! & ~ACTION_BITS) as NodeId, at, fate);
    this.#isUndoing = false;
  }

  /** Like `undoTo`, and gives the steps that make the records again, with the same shadows and UIDs. */
  undoKeeping(mark: number, fate: NodeId, source: StepSource): Step[] {
    const { records } = this;
    const steps = sizedArray<Step>((this.end - mark) / RECORD);
    this.#isUndoing = true;
    for (let at = this.end - RECORD, index = steps.length - 1; at >= mark; at -= RECORD, index--) {
      const kind = RECORD_KINDS[records[at]! & ACTION_BITS]!;
      const node = (records[at]! & ~ACTION_BITS) as NodeId;
      steps[index] = kind.keep(this, node, at, source);
      kind.undo(this, node, at, fate);
    }
    this.#isUndoing = false;
    return steps;
  }

  /** Makes a step again. All that it refers to must be alive, and as it was. */
  redo(step: Step): void {
    RECORD_KINDS[step.action]!.redo(this, step);
  }

  truncate(at: number): void {
    this.end = at;
    if (at < this.lowWater) this.lowWater = at;
    this.#revision = 0;
    if (at === this.#lastDrop) this.#restoreFlows();
  }

  /** Forgets all records, once LLVM has their effect, and frees what only an undo would have needed. */
  clear(): void {
    const { records } = this;
    for (let at = 0; at < this.end; at += RECORD)
      RECORD_KINDS[records[at]! & ACTION_BITS]!.settle?.(this, (records[at]! & ~ACTION_BITS) as NodeId, at);
    this.end = this.usesEnd = 0;
    if (this.saved.length > 0) this.saved.length = 0;
    if (this.#lastDrop >= 0) this.#droppedFlows.length = 0;
    this.#lastDrop = -1;
  }

  #restoreFlows(): void {
    const dropped = this.#droppedFlows;
    while (dropped.at(-1)?.at === this.end) {
      const { fn, flow } = dropped.pop()!;
      this.graph.flowCache.set(fn, flow);
    }
    this.#lastDrop = dropped.at(-1)?.at ?? -1;
  }

  /** For an observer, who must hear of each use, and for a replacement whose use list is missing or can still grow. */
  #replaceEach(node: NodeId, replacement: NodeId): void {
    const { graph } = this;
    this.reserve(graph.useCount[node]! + 1);
    this.noteReplacement(node, replacement);
    for (let slot = graph.firstUse[node]!; slot !== 0; slot = graph.firstUse[node]!) this.setUse(slot, replacement);
  }

  #write(action: number, node: NodeId, a: number, b: number): void {
    const at = this.end;
    if (at === this.records.length) this.#grow(1);
    const { records } = this;
    records[at] = node | action;
    records[at | A] = a;
    records[at | B] = b;
  }

  #writeLong(action: number, node: NodeId, a: number, b: number, c: number, d: number): void {
    this.#write(action, node, a, b);
    this.records[this.end | C] = c;
    this.records[this.end | D] = d;
  }

  /** Makes the record that was written count. */
  #advance(): void {
    this.end += RECORD;
    this.#revision = 0;
  }

  #grow(count: number): void {
    this.records = widened(
      this.records,
      RECORD * nextCapacity(this.records.length / RECORD, this.end / RECORD + count),
    );
  }

  #growUses(needed: number): void {
    this.uses = widened(this.uses, nextCapacity(this.uses.length, needed));
  }
}
