// The primitive changes to the graph. Each appends one record, which is all that it takes to undo it.
import type { Fields } from "@llvm-ts/llvm-core/internal";
import { nextCapacity, widened } from "../graph/columns.js";
import { ERASED } from "../graph/fates.js";
import type { Graph } from "../graph/graph.js";
import { ARGUMENT, CONSTANT, INSTRUCTION, PHI, type Pending } from "../graph/node.js";

// A record is an action, a node, and up to four more numbers.
export const ACTION = 0;
export const NODE = 1;
export const A = 2;
export const B = 3;
export const C = 4;
export const D = 5;
export const RECORD = 6;

/** A: the parent. B: the node that it went ahead of. */
export const CREATE = 0;
/** A: the parent. B: the node that followed it. */
export const ERASE = 1;
/** A and B: the place that it went to. C and D: the place that it came from. */
export const MOVE = 2;
/** A: the slot's index. B: the new value. C: the old value. D: the slot ahead of it in the old use list. */
export const SET_USE = 3;
/** A: the old first slot. B: the old operand count. */
export const RESHAPE = 4;
/** The old fields are in `saved`. */
export const SET_FIELDS = 5;
/** The old properties are in `saved`. */
export const SET_PENDING = 6;
/** A: the replacement. It changes nothing in the graph, but tells the writer where debug values go. */
export const REPLACE = 7;

function rewrites(action: number): boolean {
  return action >= SET_USE && action <= SET_PENDING;
}

/** Hears of each change, made or undone: after a creation, and before any other. */
export interface Observer {
  /** `restored` if it is the undoing of an erase. */
  created(node: number, restored?: boolean): void;
  erasing(node: number): void;
  moving(node: number, parent: number, before: number): void;
  settingUse(slot: number, value: number): void;
}

export class Journal {
  records: Int32Array = new Int32Array(RECORD * 256);
  /** Where the next record goes. A mark is such an offset. */
  end: number = 0;
  /** The objects that records have displaced, in the order of those records. */
  readonly saved: (Fields | Pending | undefined)[] = [];
  observer: Observer | undefined = undefined;
  /** Hears of each node whose operands, fields or properties change, by an edit or by an undo. */
  onRewrite: ((node: number) => void) | undefined = undefined;
  /** 0 after a change, until the new state is first asked for its ID. */
  #revision: number = 0;
  #lastRevision: number = 0;

  constructor(readonly graph: Graph) {}

  get revision(): number {
    return (this.#revision ||= ++this.#lastRevision);
  }

  set revision(revision: number) {
    this.#revision = revision;
  }

  /** Places a new node, whose operands are linked already. */
  create(node: number, parent: number, before: number): void {
    if (this.graph.kind[node] === INSTRUCTION) this.graph.insert(node, parent, before);
    else this.#enter(node, parent, before);
    this.#append(CREATE, node, parent, before, 0, 0);
    this.observer?.created(node);
  }

  erase(node: number): void {
    const { graph } = this;
    this.observer?.erasing(node);
    this.#append(ERASE, node, graph.parent[node]!, graph.next[node]!, 0, 0);
    this.#leave(node);
    graph.setAlive(node, false);
  }

  move(node: number, parent: number, before: number): void {
    const { graph } = this;
    this.observer?.moving(node, parent, before);
    this.#append(MOVE, node, parent, before, graph.parent[node]!, graph.next[node]!);
    graph.remove(node);
    graph.insert(node, parent, before);
  }

  setUse(slot: number, value: number): void {
    const { graph } = this;
    this.observer?.settingUse(slot, value);
    const { slots } = graph;
    const user = slots.user[slot]!;
    this.#append(SET_USE, user, graph.indexOf(slot), value, slots.value[slot]!, slots.previous[slot]!);
    graph.relink(slot, value, 0);
  }

  /** Gives a user another number of operands. `values` are as from `slotValues`. */
  reshape(user: number, values: readonly number[]): void {
    const { graph } = this;
    this.#append(RESHAPE, user, graph.firstSlot[user]!, graph.operandCount[user]!, 0, 0);
    graph.unlinkOperands(user);
    graph.connect(user, values);
  }

  setFields(node: number, fields: Fields): void {
    this.#append(SET_FIELDS, node, 0, 0, 0, 0);
    this.saved.push(this.graph.knownFields(node));
    this.graph.setFields(node, fields);
  }

  setPending(node: number, pending: Pending): void {
    this.#append(SET_PENDING, node, 0, 0, 0, 0);
    this.saved.push(this.graph.pendingOf(node));
    this.graph.setPending(node, pending);
  }

  noteReplacement(node: number, replacement: number): void {
    this.#append(REPLACE, node, replacement, 0, 0, 0);
  }

  /** Undoes the records after `mark`. The observer must not throw meanwhile. */
  undoTo(mark: number, fate: number): void {
    while (this.end > mark) this.undoLast(fate);
  }

  /** A value that the record created is left with `fate`. */
  undoLast(fate: number): void {
    const { graph, records, observer } = this;
    const at = this.end - RECORD;
    const node = records[at + NODE]!;
    switch (records[at + ACTION]) {
      case CREATE:
        observer?.erasing(node);
        this.#leave(node);
        graph.release(node, fate);
        break;
      case ERASE:
        graph.setAlive(node, true);
        graph.relinkOperands(node);
        this.#enter(node, records[at + A]!, records[at + B]!);
        // The observer may preview, so the records must match the graph.
        this.end = at;
        this.#revision = 0;
        observer?.created(node, true);
        break;
      case MOVE:
        observer?.moving(node, records[at + C]!, records[at + D]!);
        graph.remove(node);
        graph.insert(node, records[at + C]!, records[at + D]!);
        break;
      case SET_USE: {
        const slot = graph.slotOf(node, records[at + A]!);
        observer?.settingUse(slot, records[at + C]!);
        graph.relink(slot, records[at + C]!, records[at + D]!);
        break;
      }
      case RESHAPE:
        graph.unlinkOperands(node);
        graph.slots.release(graph.firstSlot[node]!, graph.slotCount(node));
        graph.firstSlot[node] = records[at + A]!;
        graph.operandCount[node] = records[at + B]!;
        graph.relinkOperands(node);
        break;
      case SET_FIELDS:
        graph.setFields(node, this.saved.pop() as Fields);
        break;
      case SET_PENDING:
        graph.setPending(node, this.saved.pop() as Pending);
    }
    this.end = at;
    this.#revision = 0;
    if (this.onRewrite !== undefined && rewrites(records[at + ACTION]!)) this.onRewrite(node);
  }

  /** Forgets all records, once LLVM has their effect, and frees what only an undo would have needed. */
  clear(): void {
    const { graph, records } = this;
    for (let at = 0; at < this.end; at += RECORD) {
      const node = records[at + NODE]!;
      const action = records[at + ACTION];
      if (action === ERASE) graph.release(node, ERASED);
      else if (action === RESHAPE)
        graph.slots.release(records[at + A]!, records[at + B]! << (graph.is(node, PHI) ? 1 : 0));
      else if (graph.pendingOf(node) !== undefined && action !== REPLACE) graph.setPending(node, undefined);
    }
    this.end = 0;
    if (this.saved.length > 0) this.saved.length = 0;
  }

  #enter(node: number, parent: number, before: number): void {
    const { graph } = this;
    const kind = graph.kind[node];
    if (kind === ARGUMENT) graph.addParam(parent, node);
    else if (kind !== CONSTANT) graph.insert(node, parent, before);
  }

  /** Arguments leave last to first. */
  #leave(node: number): void {
    const { graph } = this;
    const kind = graph.kind[node];
    graph.unlinkOperands(node);
    if (kind === ARGUMENT) graph.params.get(graph.parent[node]!)!.pop();
    else if (kind !== CONSTANT) graph.remove(node);
  }

  #append(action: number, node: number, a: number, b: number, c: number, d: number): void {
    const at = this.end;
    if (at + RECORD > this.records.length) this.records = widened(this.records, nextCapacity(at, at + RECORD));
    const { records } = this;
    records[at + ACTION] = action;
    records[at + NODE] = node;
    records[at + A] = a;
    records[at + B] = b;
    records[at + C] = c;
    records[at + D] = d;
    this.end = at + RECORD;
    this.#revision = 0;
    if (this.onRewrite !== undefined && rewrites(action)) this.onRewrite(node);
  }
}
