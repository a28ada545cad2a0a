// What every shadow shares: the graph, the journal, and the checks that come before an edit.
//
// An edit begins with `begin`, checks all that it was given, and only then calls the journal; so one that is refused has
// changed nothing. One of many records reserves them first, or runs in `compound`. Between edits every instruction is
// well typed and every operand is alive and of the user's function. Any other rule of IR may be broken until an accept.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { FIRST_NODE } from "../graph/fates.js";
import { Graph } from "../graph/graph.js";
import type { Kind, NodeId } from "../graph/ids.js";
import { ALIVE, BLOCK, CONSTANT, FLOAT_BINARY, INSTRUCTION, INTEGER_BINARY } from "../graph/node.js";
import { knownTraitsOf, NO_LOCATION, type Pending, PLAIN, type Shadow, traitsOf } from "../graph/node.js";
import { Journal } from "../journal/journal.js";
import { Listeners } from "../journal/listeners.js";
import type { StepSource } from "../journal/steps.js";
import { Mirror } from "../mirror/mirror.js";

/** No edit that reserves nothing makes more records than this. */
export const SMALL_EDIT = 4;

/** All that this layer knows of a public value. */
export interface ShadowValue extends Shadow, core.Operand {
  readonly editor: Editor;
  deathError(): Error;
  verify(): void;
}

/** Lists, builders and the like have an editor too, but no UID. */
export function isShadow(value: unknown): value is ShadowValue {
  return (value as ShadowValue | undefined)?.editor instanceof Editor && (value as ShadowValue).uid !== undefined;
}

/** `V` is the class of the shadows and `S` that of the sandbox, both of which are defined further up. */
export class Editor<V extends ShadowValue = ShadowValue, S = unknown> implements StepSource {
  readonly graph: Graph = new Graph();
  readonly journal: Journal = new Journal(this.graph);
  readonly listeners: Listeners = new Listeners(this.journal);
  readonly mirror: Mirror;
  /** How many checkpoints are open. */
  depth: number = 0;
  /** Why nothing may be edited just now, even in a checkpoint. */
  frozen: string | undefined = undefined;
  /** Why the sandbox can no longer be used. */
  closed: string | undefined = undefined;
  /** Whether any block was ever detached, so that lists of blocks have to look. */
  hasDetached: boolean = false;

  #nesting: number = 0;

  constructor(
    readonly sandbox: S,
    readonly module: core.ModuleState,
    private readonly factory: { make(editor: Editor<V, S>, node: NodeId): V },
  ) {
    this.mirror = new Mirror(this.graph, module);
  }

  /** The one shadow of a node. */
  shadow<T extends V = V>(node: NodeId): T {
    return (this.graph.shadowOf(node) ?? this.#makeShadow(node)) as T;
  }

  optional<T extends V = V>(node: NodeId): T | undefined {
    return node === 0 ? undefined : this.shadow<T>(node);
  }

  shadows<T extends V = V>(nodes: Iterable<NodeId>): T[] {
    return Array.from(nodes, this.shadowOf) as T[];
  }

  readonly shadowOf = (node: NodeId): V => this.shadow(node);

  assertOpen(): void {
    if (this.closed !== undefined) throw new llvm.LifetimeError(`this sandbox ${this.closed}.`);
  }

  /** Refuses to change the state, or its checkpoints, in the middle of another change. */
  assertIdle(): void {
    this.assertOpen();
    const reason = this.listeners.calling ? "in a callback" : this.frozen;
    if (reason !== undefined) throw new llvm.UsageError(`a sandbox can be read but not changed ${reason}.`);
  }

  /** Call before any edit. */
  begin(): void {
    if (this.depth === 0 || this.frozen !== undefined || this.listeners.calling) {
      this.assertIdle();
      throw new llvm.UsageError(
        "an edit needs an open checkpoint. Call sandbox.checkpoint() or sandbox.transaction() first.",
      );
    }
    this.journal.reserve(SMALL_EDIT);
    if (this.journal.observer !== undefined && this.#nesting === 0) this.listeners.beginEdit();
  }

  /** Checks that a shadow is alive and that edits are allowed. The caller reads `id`, where V8 sees fewer classes. */
  beginOn(value: ShadowValue, id: NodeId): NodeId {
    if ((this.graph.flags[id]! & ALIVE) === 0) throw value.deathError();
    this.begin();
    return id;
  }

  /** Makes several edits as one: if any throws, none has happened. */
  compound<T>(work: () => T): T {
    this.begin();
    const { end, revision } = this.journal;
    this.#nesting++;
    try {
      return work();
    } catch (error) {
      this.listeners.takeBack(end, revision);
      throw error;
    } finally {
      this.#nesting--;
    }
  }

  /** Runs a user's function that may read the sandbox but not change it. `when` completes "not changed ...". */
  readOnly<T>(when: string, work: () => T): T {
    const { frozen } = this;
    this.frozen = when;
    try {
      return work();
    } finally {
      this.frozen = frozen;
    }
  }

  /** The node of a live shadow of this sandbox; 0 for anything else. It reads just one property, of whatever class. */
  liveNode(value: unknown): NodeId {
    const id = (value as Shadow | undefined)?.id;
    if (typeof id !== "number") return 0;
    const { graph } = this;
    return graph.shadowOf(id) === value && graph.is(id, ALIVE) ? id : 0;
  }

  /** The node of a live shadow of this sandbox, or of a constant of llvm-core. */
  nodeOf(value: ShadowValue | llvm.Value, what: string = "an operand"): NodeId {
    return this.liveNode(value) || this.#adopt(value, what);
  }

  /** The node of a value that may be used in the function `fn`, or outside any function if that is 0. */
  operandOf(value: ShadowValue | llvm.Value, fn: NodeId, what?: string): NodeId {
    const node = this.nodeOf(value, what);
    const { graph } = this;
    if (graph.kind[node] !== PLAIN && (fn === 0 || graph.functionOf(node) !== fn)) this.#checkUsable(node, fn);
    return node;
  }

  /** The node of a shadow that must be of one kind. `expected` names its class. */
  nodeOfKind(value: ShadowValue, kind: Kind, what: string, expected: string): NodeId {
    const node = isShadow(value) ? this.nodeOf(value, what) : 0;
    if (this.graph.kind[node] !== kind) throw core.mismatch(what, `${expected} of this sandbox`, value);
    return node;
  }

  instructionOf(value: ShadowValue, what: string): NodeId {
    return this.nodeOfKind(value, INSTRUCTION, what, "an Instruction");
  }

  /** A block of the function `fn`. */
  blockOf(value: ShadowValue, fn: NodeId, what: string = "the block"): NodeId {
    this.nodeOfKind(value, BLOCK, what, "a BasicBlock");
    return this.operandOf(value, fn);
  }

  functionTypeOf(fn: NodeId): llvm.FunctionType {
    return this.shadow(fn).calleeType()!;
  }

  /** Makes an instruction that the rules have passed, over values that `operandOf` has passed. It has no place yet. */
  allocate(spec: core.Spec<{ readonly id: NodeId }>, type: llvm.Type, pending: Pending | undefined): NodeId {
    const { graph } = this;
    const { opcode, operands, blocks } = spec;
    const traits = traitsOf(opcode) | (pending?.location ? 0 : NO_LOCATION);
    const node = graph.addUser(INSTRUCTION, traits, operands.length);
    graph.setType(node, type);
    graph.setFields(node, spec.fields);
    if (pending !== undefined) graph.setPending(node, pending);
    for (let index = 0; index < operands.length; index++) graph.fill(node, index, operands[index]!.id);
    for (let index = 0; index < blocks.length; index++) graph.fill(node, ~index, blocks[index]!.id);
    return node;
  }

  /**
   * Makes a binary operator with no flags and no place yet, for `block`, straight from its operands' nodes. It
   * gives 0, and leaves the verdict to the rules, unless the operator is plainly well typed.
   */
  allocateBinary(opcode: unknown, lhs: NodeId, rhs: NodeId, block: NodeId): NodeId {
    const { graph } = this;
    const traits = knownTraitsOf(opcode);
    const type = graph.knownType(lhs);
    if (type === undefined || type !== graph.knownType(rhs)) return 0;
    if (!graph.isUsableIn(lhs, block) || !graph.isUsableIn(rhs, block)) return 0;
    const fits =
      (traits & INTEGER_BINARY) !== 0
        ? type.isIntOrIntVector()
        : (traits & FLOAT_BINARY) !== 0 && type.isFPOrFPVector();
    if (!fits) return 0;
    const node = graph.addBinary(traits | NO_LOCATION, lhs, rhs);
    graph.setType(node, type);
    graph.setFields(node, core.NO_FIELDS);
    return node;
  }

  /** Replaces all uses of a live value if that is plainly allowed, which it is for most instructions. Gives whether it did. */
  replacePlainly(node: NodeId, replacement: NodeId): boolean {
    const { graph } = this;
    const type = graph.knownType(replacement);
    if (type === undefined || type !== graph.knownType(node) || type.kind === "token") return false;
    if (graph.kind[node] !== INSTRUCTION || !graph.isUsableIn(replacement, graph.parent[node]!)) return false;
    if (replacement !== node) this.journal.replaceAll(node, replacement);
    return true;
  }

  /** Checks a changed spec of an instruction, and makes the instruction match it. */
  applySpec(node: NodeId, spec: core.Spec<ShadowValue>): void {
    const { graph, journal, mirror } = this;
    const fn = graph.functionOf(node);
    const values = [...spec.operands, ...spec.blocks].map((value) => this.operandOf(value, fn));
    if (graph.composites.has(node))
      throw new llvm.UsageError(`${this.shadow(node).describe()} has no such edit. Build a new one.`);
    core.checkEdited(spec, this.functionTypeOf(fn));
    const old = mirror.fieldsOf(node);
    if (graph.handleOf(node) === 0) core.checkEmittable(spec);
    else if (
      spec.opcode === "unknown" ||
      spec.fields.allocatedType !== old.allocatedType ||
      spec.fields.indices !== old.indices
    ) {
      core.checkRebuildable(graph.handleOf(node), spec);
    }
    const count = spec.operands.length;
    journal.reserve(values.length + 2);
    if (count !== graph.operandCount[node]) journal.reshape(node, values);
    else {
      values.forEach((value, at) => {
        const slot = graph.slotOf(node, at < count ? at : ~(at - count));
        if (value !== graph.slots.value[slot]) journal.setUse(slot, value);
      });
    }
    if (spec.fields !== old) journal.setFields(node, spec.fields);
  }

  amend(node: NodeId, change: Pending): void {
    this.journal.amend(node, change);
  }

  reference(node: NodeId): Shadow {
    return this.graph.shadowOf(node) ?? (node < FIRST_NODE ? { id: node, uid: 0 } : this.#makeShadow(node));
  }

  fieldsOf(instruction: NodeId): core.Fields {
    return this.mirror.fieldsOf(instruction);
  }

  accepted(node: NodeId, like: Pending): Pending {
    return this.mirror.accepted(node, like);
  }

  /** Ends the life of every shadow. `reason` completes "this sandbox ...". */
  close(reason: string): void {
    this.closed = reason;
    this.depth = 0;
    this.graph.rows.fill(0);
    this.graph.deaths = (this.graph.deaths + 1) | 0;
  }

  #makeShadow(node: NodeId): V {
    return this.graph.setShadow(node, this.factory.make(this, node));
  }

  #adopt(value: unknown, what: string): NodeId {
    if (isShadow(value) && value.editor === this) throw value.deathError();
    this.assertOpen();
    if (isShadow(value)) throw new llvm.UsageError(`${core.show(value)} belongs to another sandbox.`);
    if (!(value instanceof llvm.Value))
      throw core.mismatch(what, "a Value of this sandbox or a constant of llvm-core", value);
    if (value.scope)
      throw new llvm.UsageError(
        `${value.describe()} is a value of llvm-core. Use its shadow, from sandbox.get(value).`,
      );
    return this.lookUp(value);
  }

  /** The node of any live value of llvm-core that is in the module or its context. */
  lookUp(value: llvm.Value): NodeId {
    core.checkOperand(value, this.module, value.scope);
    const node = this.mirror.nodeOf(value.raw);
    if (!this.graph.is(node, ALIVE)) throw this.shadow(node).deathError();
    return node;
  }

  #checkUsable(node: NodeId, fn: NodeId): void {
    const { graph } = this;
    if (graph.kind[node] === CONSTANT) this.#checkConstant(node);
    const owner = graph.functionOf(node);
    if (owner === 0 || owner === fn) return;
    const [value, by] = [this.shadow(node).describe(), this.shadow(owner).describe()];
    throw new llvm.UsageError(`${value} belongs to the function ${by}, and cannot be used outside it.`);
  }

  /** llvm-core can still build a constant on a global or a block that a pending edit has erased. */
  #checkConstant(constant: NodeId): void {
    const { graph } = this;
    if (this.mirror.fragile.has(constant)) {
      throw new llvm.UnsupportedError(
        "a sandbox cannot give an instruction metadata that wraps a value of the module as an operand.",
      );
    }
    const reached = new Set([constant]);
    for (const node of reached) {
      if (!graph.is(node, ALIVE)) throw this.shadow(node).deathError();
      if (graph.kind[node] === CONSTANT) for (const operand of graph.slotValues(node)) reached.add(operand);
    }
  }
}
