// Writes the journal's edits to LLVM, forward only and in phases. Whatever could fail was checked before.
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { ALIVE, ARGUMENT, BLOCK, CONSTANT, FUNCTION, INSTRUCTION } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import * as log from "../journal/journal.js";
import { GlobalWriter } from "./globals.js";
import { InstructionWriter } from "./instructions.js";
import { writeMetadata } from "./metadata.js";
import type { Target } from "./target.js";

export class Writer {
  readonly #instructions: InstructionWriter;
  readonly #globals: GlobalWriter;

  constructor(
    private readonly mirror: Mirror,
    private readonly journal: log.Journal,
    private readonly target: Target,
  ) {
    this.#instructions = new InstructionWriter(mirror, target);
    this.#globals = new GlobalWriter(mirror, journal, target);
  }

  /** Gives the constants that were made again, because a global or a block in them was replaced. */
  write(): readonly number[] {
    const { graph, records, end } = this.journal;
    let onlyInstructions = true;
    let hasPending = false;
    for (let at = 0; at < end; at += log.RECORD) {
      const node = records[at + log.NODE]!;
      if (graph.kind[node] !== INSTRUCTION) onlyInstructions = false;
      if (graph.pendingOf(node) !== undefined) hasPending = true;
    }
    this.mirror.module.state.dropFragile();
    const remade = onlyInstructions ? core.NO_BLOCKS : this.#globals.declare();
    const rebuilt = this.#findRebuilds();
    this.#replay();
    this.#instructions.complete();
    this.#setOperands(rebuilt);
    for (const constant of remade)
      for (const slot of graph.references(constant))
        this.#setUse(graph.slots.user[slot]!, graph.indexOf(slot), rebuilt);
    if (rebuilt) {
      for (const [node, isNew] of rebuilt) if (isNew) this.#instructions.setOperands(node);
      for (const [node, isNew] of rebuilt) if (!isNew) this.#instructions.rebuild(node);
    }
    this.#instructions.finish();
    if (!onlyInstructions) this.#globals.finish();
    if (hasPending) this.#setPending();
    return remade;
  }

  #covers(node: number): boolean {
    if (this.target.module === this.mirror.module) return true;
    const fn = this.mirror.graph.functionOf(node);
    return fn === 0 || this.target.defines(fn);
  }

  /**
   * Writes the fields that can be written in place. Gives the instructions whose operands must be written whole,
   * each with whether it is new; one that is not must be rebuilt.
   */
  #findRebuilds(): Map<number, boolean> | undefined {
    const { graph, records, end } = this.journal;
    let rebuilt: Map<number, boolean> | undefined;
    for (let at = 0; at < end; at += log.RECORD) {
      const action = records[at + log.ACTION];
      const node = records[at + log.NODE]!;
      const isPhiBlock = action === log.SET_USE && records[at + log.A]! >= graph.operandCount[node]!;
      if (action !== log.RESHAPE && action !== log.SET_FIELDS && !isPhiBlock) continue;
      if (!graph.is(node, ALIVE) || rebuilt?.has(node) || !this.#covers(node)) continue;
      const isNew = graph.handleOf(node) === 0;
      if (action !== log.SET_FIELDS || !(isNew || this.#instructions.setFields(node)))
        (rebuilt ??= new Map()).set(node, isNew);
    }
    return rebuilt;
  }

  #replay(): void {
    const { graph, records, end } = this.journal;
    const { target } = this;
    for (let at = 0; at < end; at += log.RECORD) {
      const action = records[at + log.ACTION]!;
      const node = records[at + log.NODE]!;
      const kind = graph.kind[node]!;
      if (kind > ARGUMENT || (action > log.MOVE && action !== log.REPLACE) || !this.#covers(node)) continue;
      const a = records[at + log.A]!;
      const b = records[at + log.B]!;
      if (action === log.REPLACE) {
        // This is what moves debug values. The operands are set below in any case.
        const replacement = graph.kind[a]! >= FUNCTION ? this.#globals.successorOf(a, at) : a;
        if (kind !== BLOCK) sys.LLVMReplaceAllUsesWith(target.handleOf(node), target.handleOf(replacement));
      } else if (kind === BLOCK) {
        if (action !== log.ERASE) this.#moveBlock(node, a, b);
      } else if (kind === INSTRUCTION) {
        if (action === log.CREATE) this.#instructions.create(node, a, b);
        else if (action === log.MOVE) this.#instructions.move(node, a, b);
        else this.#instructions.remove(node);
      }
    }
  }

  #moveBlock(node: number, fn: number, before: number): void {
    const { target } = this;
    const block = core.asBlock(target.handleOf(node));
    if (before !== 0) return sys.LLVMMoveBasicBlockBefore(block, core.asBlock(target.handleOf(before)));
    const last = sys.LLVMGetLastBasicBlock(target.handleOf(fn));
    if (last !== block) sys.LLVMMoveBasicBlockAfter(block, last);
  }

  #setOperands(rebuilt: ReadonlyMap<number, boolean> | undefined): void {
    const { records, end } = this.journal;
    for (let at = 0; at < end; at += log.RECORD) {
      if (records[at + log.ACTION] === log.SET_USE)
        this.#setUse(records[at + log.NODE]!, records[at + log.A]!, rebuilt);
    }
  }

  #setUse(user: number, index: number, rebuilt: ReadonlyMap<number, boolean> | undefined): void {
    const { graph } = this.mirror;
    const kind = graph.kind[user]!;
    if (!graph.is(user, ALIVE) || kind === CONSTANT || rebuilt?.has(user) || !this.#covers(user)) return;
    if (kind === INSTRUCTION) this.#instructions.setOperand(user, index);
    else if (this.target.defines(user)) this.#globals.setOperand(user, index);
  }

  /** Names come last, when those of erased and renamed values are free. */
  #setPending(): void {
    const { graph, records, end } = this.journal;
    const { target } = this;
    let nodes: Set<number> | undefined;
    for (let at = 0; at < end; at += log.RECORD) {
      const node = records[at + log.NODE]!;
      if (graph.pendingOf(node) !== undefined && graph.is(node, ALIVE) && this.#covers(node))
        (nodes ??= new Set()).add(node);
    }
    if (!nodes) return;
    for (const node of nodes) if (graph.pendingOf(node)!.name !== undefined) core.setName(target.handleOf(node), "");
    for (const node of nodes) {
      const { name, location, metadata } = graph.pendingOf(node)!;
      if (name) core.setName(target.handleOf(node), name);
      if (graph.kind[node]! >= FUNCTION) this.#globals.setProperties(node);
      if (metadata) writeMetadata(target, node, graph.kind[node] === INSTRUCTION, metadata);
      if (location === undefined) continue;
      const native = location ? target.attachment(node, "dbg", location) : sys.NULL;
      for (const part of this.#instructions.partsOf(node)) sys.LLVMInstructionSetDebugLoc(part, native);
    }
  }
}
