// What every shadow shares: the graph, and the checks that come before an edit.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { Graph } from "../graph/graph.js";
import {
  ALIVE,
  ARGUMENT,
  BLOCK,
  CONSTANT,
  INSTRUCTION,
  NO_LOCATION,
  type Pending,
  PLAIN,
  traitsOf,
} from "../graph/node.js";
import type { Value } from "../ir/value.js";
import { Mirror } from "../mirror/mirror.js";
import type { Sandbox } from "../sandbox.js";
import { Journal } from "../journal/journal.js";
import { Listeners } from "../journal/listeners.js";

/** Makes the shadow of a node. The sandbox injects it, so that a class need not import its subclasses. */
export type ShadowFactory = (editor: Editor, node: number) => Value;

/** Lists, builders and the like have an editor too, but no UID. */
export function isShadow(value: unknown): value is Value {
  return (value as Value | undefined)?.editor instanceof Editor && (value as Value).uid !== undefined;
}

export class Editor {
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
    readonly sandbox: Sandbox,
    readonly module: core.ModuleState,
    private readonly factory: ShadowFactory,
  ) {
    this.mirror = new Mirror(this.graph, module);
  }

  /** The one shadow of a node. */
  shadow<T extends Value = Value>(node: number): T {
    return (this.graph.shadowOf(node) ?? this.#makeShadow(node)) as T;
  }

  optional<T extends Value = Value>(node: number): T | undefined {
    return node === 0 ? undefined : this.shadow<T>(node);
  }

  shadows<T extends Value = Value>(nodes: Iterable<number>): T[] {
    return Array.from(nodes, this.shadowOf) as T[];
  }

  readonly shadowOf = (node: number): Value => this.shadow(node);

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
    if (this.journal.observer !== undefined && this.#nesting === 0) this.listeners.beginEdit();
  }

  /** Checks that a shadow is alive and that edits are allowed. The caller reads `id`, where V8 sees fewer classes. */
  beginOn(value: Value, id: number): number {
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

  /** The node of a live shadow of this sandbox, or of a constant of llvm-core. */
  nodeOf(value: Value | llvm.Value, what: string = "an operand"): number {
    if ((value as Value | undefined)?.editor === this) {
      const { id } = value as Value;
      if ((this.graph.flags[id]! & ALIVE) !== 0) return id;
    }
    return this.#adopt(value, what);
  }

  /** The node of a value that may be used in the function `fn`, or outside any function if that is 0. */
  operandOf(value: Value | llvm.Value, fn: number, what?: string): number {
    const { graph } = this;
    const node = this.nodeOf(value, what);
    const kind = graph.kind[node]!;
    if (kind === PLAIN || (kind === INSTRUCTION && graph.parent[graph.parent[node]!] === fn)) return node;
    if (kind <= ARGUMENT) {
      const owner = graph.functionOf(node);
      if (owner === fn) return node;
      throw new llvm.UsageError(
        `${value.describe()} belongs to the function ${this.shadow(owner).describe()}, and cannot be used outside it.`,
      );
    }
    if (kind === CONSTANT) this.#checkConstant(node);
    return node;
  }

  /** The node of a shadow that must be of one kind. `expected` names its class. */
  nodeOfKind(value: Value, kind: number, what: string, expected: string): number {
    const node = isShadow(value) ? this.nodeOf(value, what) : 0;
    if (this.graph.kind[node] !== kind) throw core.mismatch(what, `${expected} of this sandbox`, value);
    return node;
  }

  instructionOf(value: Value, what: string): number {
    return this.nodeOfKind(value, INSTRUCTION, what, "an Instruction");
  }

  /** A block of the function `fn`. */
  blockOf(value: Value, fn: number, what: string = "the block"): number {
    this.nodeOfKind(value, BLOCK, what, "a BasicBlock");
    return this.operandOf(value, fn);
  }

  functionTypeOf(fn: number): llvm.FunctionType {
    return this.shadow(fn).calleeType()!;
  }

  /** Makes an instruction that the rules have passed, over values that `operandOf` has passed. It has no place yet. */
  allocate(spec: core.Spec<{ readonly id: number }>, type: llvm.Type, pending: Pending | undefined): number {
    const { graph } = this;
    const { opcode, operands, blocks } = spec;
    const node = graph.add(INSTRUCTION, traitsOf(opcode) | (pending?.location ? 0 : NO_LOCATION));

    graph.setType(node, type);
    graph.setFields(node, spec.fields);
    if (pending !== undefined) graph.setPending(node, pending);
    graph.reserve(node, operands.length);
    for (let index = 0; index < operands.length; index++) graph.fill(node, index, operands[index]!.id);
    for (let index = 0; index < blocks.length; index++) graph.fill(node, operands.length + index, blocks[index]!.id);
    return node;
  }

  /** Checks a changed spec of an instruction, and makes the instruction match it. */
  applySpec(node: number, spec: core.Spec<Value>): void {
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
    if (values.length !== graph.slotCount(node)) journal.reshape(node, values);
    else
      values.forEach(
        (value, index) => value !== graph.operand(node, index) && journal.setUse(graph.slotOf(node, index), value),
      );
    if (spec.fields !== old) journal.setFields(node, spec.fields);
  }

  amend(node: number, change: Pending): void {
    this.journal.setPending(node, { ...this.graph.pendingOf(node), ...change });
  }

  /** Ends the life of every shadow. `reason` completes "this sandbox ...". */
  close(reason: string): void {
    this.closed = reason;
    this.depth = 0;
    this.graph.rows.fill(0);
    this.graph.deaths++;
  }

  #makeShadow(node: number): Value {
    return this.graph.setShadow(node, this.factory(this, node));
  }

  #adopt(value: unknown, what: string): number {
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
  lookUp(value: llvm.Value): number {
    core.checkOperand(value, this.module, value.scope);
    const node = this.mirror.nodeOf(value.raw);
    if (!this.graph.is(node, ALIVE)) throw this.shadow(node).deathError();
    return node;
  }

  /** llvm-core can still build a constant on a global or a block that a pending edit has erased. */
  #checkConstant(constant: number): void {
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
