// The debug records of the pending state. No edit pays for them: they are worked out when they are asked for, from
// LLVM's records and the journal, by doing to them what LLVM does when the writer makes the same edits. A record stays
// in its place: it passes to the next instruction when its own leaves, and to an instruction that is put just behind it.
// It never leaves its block but by an edit that sets records. The lists hold for the journal up to `#position`.
import type * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { DebugRecordOf } from "../graph/debug-record.js";
import { FIRST_NODE } from "../graph/fates.js";
import type { NodeId } from "../graph/ids.js";
import { ALIVE, ARGUMENT, CONSTANT, INSTRUCTION, PHI, PLAIN, type Shadow } from "../graph/node.js";
import type { Journal, Reader } from "../journal/journal.js";
import type { Mirror } from "./mirror.js";

/** A record over nodes. */
export type NodeRecord = core.NativeRecord<NodeId>;

const NONE: readonly NodeRecord[] = [];

/** Whether a module has debug info. */
export function hasCompileUnit({ handle }: core.ModuleState): boolean {
  return sys.LLVMGetNamedMetadataNumOperands(handle, "llvm.dbg.cu") > 0;
}

/** The values that a record names. */
export function valuesOf<V>({ values, assignment }: core.NativeRecord<V>): readonly V[] {
  return assignment ? [...values, assignment.address] : values;
}

/** The form of a record that edits and users have. */
export function wrapRecord<V, W>(
  state: core.ContextState,
  { kind, location: at, subject, expression: steps, values: held, assignment }: core.NativeRecord<V>,
  wrap: (value: V) => W,
): DebugRecordOf<W> {
  const location = state.wrapMetadata<llvm.DILocation>(at);
  if (kind === "label")
    return Object.freeze({ kind, location, label: subject ? state.wrapMetadata<llvm.DILabel>(subject) : undefined });
  const variable = state.wrapMetadata<llvm.DILocalVariable>(subject);
  const expression = state.wrapMetadata<llvm.DIExpression>(steps);
  const values = Object.freeze(held.map((value) => wrap(value)));
  if (kind !== "assign") return Object.freeze({ kind, location, variable, expression, values });
  const id = state.wrapMetadata<llvm.MDNode>(assignment!.id);
  const address = wrap(assignment!.address);
  const addressExpression = state.wrapMetadata<llvm.DIExpression>(assignment!.addressExpression);
  return Object.freeze({ kind, location, variable, expression, values, id, address, addressExpression });
}

/** `unknown` stands for a value that is gone for good, as one in a patch can be. */
function unwrapRecord(record: DebugRecordOf<Shadow>, unknown: () => NodeId): NodeRecord {
  const nodeOf = ({ id }: Shadow): NodeId => (id < FIRST_NODE ? unknown() : id);
  const { kind, location } = record;
  if (record.kind === "label") {
    const subject = record.label?.raw ?? sys.NULL;
    return { kind, location: location.raw, subject, expression: sys.NULL, values: [], assignment: undefined };
  }
  return {
    kind,
    location: location.raw,
    subject: record.variable.raw,
    expression: record.expression.raw,
    values: record.values.map(nodeOf),
    assignment:
      record.kind === "assign"
        ? { id: record.id.raw, address: nodeOf(record.address), addressExpression: record.addressExpression.raw }
        : undefined,
  };
}

export class RecordTable {
  /** The records just ahead of an instruction or, by its block, behind the last one. */
  readonly #lists: Map<NodeId, readonly NodeRecord[]> = new Map();
  /** For each local value, the holders whose lists name it. */
  readonly #holders: Map<NodeId, Set<NodeId>> = new Map();
  readonly #loaded: Set<NodeId> = new Set();
  /** What each list was before the journal's record at `at`. */
  readonly #history: { at: number; holder: NodeId; old: readonly NodeRecord[] }[] = [];
  /** The UID of the function in which each ID of an assignment was first met. */
  readonly #idOwners: Map<sys.LLVMMetadataRef, number> = new Map();
  #reader: core.RecordReader;
  #position: number = 0;
  #isNeeded: boolean | undefined;
  /** Whether an accept may free a constant that some record names. */
  #touchesConstants: boolean = false;

  constructor(
    private readonly mirror: Mirror,
    private readonly journal: Journal,
  ) {
    this.#reader = new core.RecordReader(mirror.module);
  }

  /** False if the module has no debug info, which no edit can change. */
  get isNeeded(): boolean {
    return (this.#isNeeded ??= core.canReadRecords() && hasCompileUnit(this.mirror.module));
  }

  /** Whether a function can have records, and LLVM lets them be read. */
  tracks(fn: NodeId): boolean {
    if (!this.isNeeded) return false;
    const pending = this.mirror.graph.pendingOf(fn)?.metadata;
    return pending ? pending.has("dbg") : this.#hasAcceptedSubprogram(fn);
  }

  /** The records just ahead of an instruction or, for a block, behind its last one. */
  at(holder: NodeId): readonly NodeRecord[] {
    this.#load(this.mirror.graph.functionOf(holder));
    this.catchUp();
    const list = this.#get(holder);
    const { graph } = this.mirror;
    // An erased global is not followed, nor a value that was erased before a patch that names it was rebased.
    if (list.every((record) => valuesOf(record).every((node) => graph.is(node, ALIVE)))) return list;
    return list.map((record) =>
      core.mapRecord(record, (node) => (graph.is(node, ALIVE) ? node : this.poisonFor(node))),
    );
  }

  /** The instructions, and blocks, whose records name an instruction or an argument. */
  holdersOf(value: NodeId): NodeId[] {
    this.#load(this.mirror.graph.functionOf(value));
    this.catchUp();
    return this.#naming(value).filter((holder) => this.mirror.graph.is(holder, ALIVE));
  }

  /** Call with an ID of an assignment that is new, or known to be of this function alone. */
  claimId(id: sys.LLVMMetadataRef, fn: NodeId): void {
    if (!this.#idOwners.has(id)) this.#idOwners.set(id, this.mirror.graph.uidOf(fn));
  }

  /** False where another function may have this ID too. */
  ownsId(id: sys.LLVMMetadataRef, fn: NodeId): boolean {
    this.#load(fn);
    return this.#idOwners.get(id) === this.mirror.graph.uidOf(fn);
  }

  poisonFor(value: NodeId): NodeId {
    return this.mirror.nodeOf(sys.LLVMGetPoison(this.mirror.typeOf(value).raw));
  }

  /** Follows the journal to its end. Call before an accept, while LLVM still has the state that the journal began from. */
  catchUp(): void {
    const { journal } = this;
    if (this.#loaded.size === 0) return;
    this.#rewind();
    journal.lowWater = journal.end;
    for (; this.#position < journal.end; this.#position = journal.after(this.#position))
      journal.read(this.#follower, this.#position, journal.after(this.#position));
  }

  /** Call when LLVM has got the pending state, before the journal is cleared. */
  settle(): void {
    if (this.#loaded.size === 0) return;
    if (this.#touchesConstants) return this.reset();
    // The rows of erased nodes are about to be used again.
    this.journal.read({
      erased: (node) => {
        this.#store(node, NONE);
        if (this.#holders.has(node)) this.#replace(node, this.poisonFor(node));
      },
    });
    this.#history.length = this.#position = 0;
  }

  /** Forgets everything, for when the module has changed by other means. */
  reset(): void {
    for (const each of [this.#lists, this.#holders, this.#loaded, this.#idOwners]) each.clear();
    this.#history.length = this.#position = 0;
    this.#touchesConstants = false;
    this.#isNeeded = undefined;
    this.#reader = new core.RecordReader(this.mirror.module);
  }

  readonly #follower: Reader = {
    created: (node, parent, before) => {
      if (this.#follows(node)) this.#arrive(node, before || parent);
    },
    erased: (node, _wasUsed, parent, next) => {
      if (!this.#follows(node)) return;
      this.#leave(node, next || parent);
      if (this.#holders.has(node)) this.#replace(node, this.poisonFor(node));
    },
    moved: (node, parent, before, oldParent, oldNext) => {
      if (!this.#follows(node)) return;
      this.#leave(node, oldNext || oldParent);
      this.#arrive(node, before || parent);
    },
    replaced: (node, replacement) => {
      if (this.#follows(node) || this.mirror.graph.kind[node] === ARGUMENT) this.#replace(node, replacement);
    },
    useSet: (user) => {
      if (this.mirror.graph.kind[user] === CONSTANT) this.#touchesConstants = true;
    },
    amended: (node, { records }) => {
      if (!records || !this.#follows(node)) return;
      const unknown = (): NodeId => this.mirror.nodeOf(sys.LLVMGetPoison(this.mirror.module.state.types.ptr.raw));
      this.#put(
        node,
        records.map((record) => unwrapRecord(record, unknown)),
      );
    },
  };

  /** Whether a node is an instruction. It makes sure of the records of any local value's function. */
  #follows(node: NodeId): boolean {
    const { graph } = this.mirror;
    const kind = graph.kind[node]!;
    if (kind <= ARGUMENT) this.#load(graph.functionOf(node));
    // Of all that happens to globals and constants, only a new global leaves the others as they are.
    else if (kind === CONSTANT || graph.handleOf(node) !== 0 || !graph.is(node, ALIVE)) this.#touchesConstants = true;
    return kind === INSTRUCTION;
  }

  /** Takes back what followed from records that have been undone. */
  #rewind(): void {
    if (this.journal.lowWater >= this.#position) return;
    this.#position = this.journal.lowWater;
    while ((this.#history.at(-1)?.at ?? -1) >= this.#position) {
      const { holder, old } = this.#history.pop()!;
      this.#store(holder, old);
    }
  }

  #hasAcceptedSubprogram(fn: NodeId): boolean {
    const handle = this.mirror.graph.handleOf(fn);
    if (handle) this.mirror.module.lazy?.materialize(handle);
    return handle !== 0 && sys.LLVMGetSubprogram(handle) !== 0;
  }

  #load(fn: NodeId): void {
    if (this.#loaded.has(fn)) return;
    const { mirror } = this;
    const { graph } = mirror;
    // The function may get the rows of reverted nodes, which the history still names.
    this.#rewind();
    // A new function's row is used again after a revert. It has nothing to load, so 0 stands for it.
    this.#loaded.add(graph.handleOf(fn) === 0 ? 0 : fn);
    if (!this.isNeeded || !this.#hasAcceptedSubprogram(fn)) return;
    for (const [instruction, records] of this.#reader.read(graph.handleOf(mirror.body(fn)))) {
      const holder = mirror.nodeOf(instruction);
      const list = records.map((record) => core.mapRecord(record, (value) => mirror.nodeOf(value)));
      for (const { assignment } of list) if (assignment) this.claimId(assignment.id, fn);
      this.#store(holder, list);
    }
  }

  #get(holder: NodeId): readonly NodeRecord[] {
    return this.#lists.get(holder) ?? NONE;
  }

  #naming(value: NodeId): NodeId[] {
    return [...(this.#holders.get(value) ?? [])];
  }

  #store(holder: NodeId, list: readonly NodeRecord[]): void {
    const holders = this.#holders;
    for (const record of this.#get(holder)) {
      for (const value of valuesOf(record))
        if (holders.get(value)?.delete(holder) && holders.get(value)!.size === 0) holders.delete(value);
    }
    if (list.length === 0) return void this.#lists.delete(holder);
    this.#lists.set(holder, list);
    for (const record of list) {
      for (const value of valuesOf(record))
        if (this.mirror.graph.kind[value]! < PLAIN && !holders.get(value)?.add(holder))
          holders.set(value, new Set([holder]));
    }
  }

  #put(holder: NodeId, list: readonly NodeRecord[]): void {
    this.#history.push({ at: this.#position, holder, old: this.#get(holder) });
    this.#store(holder, list);
  }

  #arrive(node: NodeId, follower: NodeId): void {
    const list = this.#get(follower);
    if (list.length === 0 || (this.mirror.graph.is(node, PHI) && this.mirror.graph.kind[follower] === INSTRUCTION))
      return;
    this.#put(node, list);
    this.#put(follower, NONE);
  }

  #leave(node: NodeId, follower: NodeId): void {
    const list = this.#get(node);
    if (list.length === 0) return;
    this.#put(follower, [...list, ...this.#get(follower)]);
    this.#put(node, NONE);
  }

  #replace(old: NodeId, value: NodeId): void {
    for (const holder of this.#naming(old)) {
      const swap = (record: NodeRecord): NodeRecord => core.mapRecord(record, (each) => (each === old ? value : each));
      this.#put(holder, this.#get(holder).map(swap));
    }
  }
}

const tables = new WeakMap<Journal, RecordTable>();

/** The one table of a sandbox. */
export function recordTableOf(mirror: Mirror, journal: Journal): RecordTable {
  return tables.get(journal) ?? tables.set(journal, new RecordTable(mirror, journal)).get(journal)!;
}
