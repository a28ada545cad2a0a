// Writes the journal's edits to LLVM, forward only. Whatever could fail was checked before.
//
// The target holds the accepted state when the writer starts, and the pending state when it is done. New globals and
// blocks are declared first. Then one pass over the journal replays, in order, what debug records depend on: places and
// replacements. A new instruction is built just once, with the operands and fields that it has in the end. What else has
// changed is noted on the way and written afterwards, in its final state: operands, rebuilds, erases, and names last.
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { successorsOf } from "../graph/flow.js";
import type { Graph } from "../graph/graph.js";
import type { NodeId } from "../graph/ids.js";
import { ALIVE, ARGUMENT, BLOCK, CONSTANT, FUNCTION, INSTRUCTION, NEW, PHI } from "../graph/node.js";
import type { Journal, Reader } from "../journal/journal.js";
import type { Mirror } from "../mirror/mirror.js";
import { type RecordsToWrite, writeRecords } from "./debug-records.js";
import { GlobalWriter } from "./globals.js";
import { InstructionWriter } from "./instructions.js";
import { writeMetadata } from "./metadata.js";
import type { Target } from "./target.js";
import { hasCompileUnit } from "../mirror/debug-records.js";
import { type Split, splitsOf, writeSplit } from "./splits.js";

export class Writer implements Reader {
  readonly #graph: Graph;
  readonly #instructions: InstructionWriter;
  readonly #globals: GlobalWriter;
  readonly #isOriginal: boolean;
  /** The operands that are still to be written. */
  #uses: [user: NodeId, index: number][] | undefined;
  /** The instructions whose operands must be written whole. One that is not new must be rebuilt for that. */
  #reshaped: Set<NodeId> | undefined;
  /** The nodes that have pending properties. */
  #amended: Set<NodeId> | undefined;
  /** The splits that LLVM has to make, and how many moves the last of them has made ahead of their records. */
  #splits: ReadonlyMap<NodeId, Split> | undefined;
  #movesMade: number = 0;

  constructor(
    private readonly mirror: Mirror,
    private readonly journal: Journal,
    private readonly target: Target,
  ) {
    this.#graph = mirror.graph;
    this.#instructions = new InstructionWriter(mirror, target);
    this.#globals = new GlobalWriter(mirror, journal, target);
    this.#isOriginal = target.module === mirror.module;
  }

  /** Gives the constants that were made again, because a global or a block in them was replaced. */
  write(records?: RecordsToWrite): readonly NodeId[] {
    const onlyInstructions = this.journal.isAboutInstructionsOnly();
    this.mirror.module.state.dropFragile();
    const remade = onlyInstructions ? core.NO_BLOCKS : this.#globals.declare();
    if (!onlyInstructions && !core.canReadRecords() && hasCompileUnit(this.target.module))
      this.#splits = splitsOf(this.journal);
    this.journal.read(this);
    this.#instructions.complete();
    if (this.#uses !== undefined || this.#reshaped !== undefined || remade.length > 0) this.#writeOperands(remade);
    if (this.#splits !== undefined) this.#finishSplits(this.#splits);
    this.#instructions.finish();
    if (!onlyInstructions) this.#globals.finish();
    if (this.#amended !== undefined) this.#writeProperties(this.#amended);
    if (records !== undefined && records.size > 0) this.#writeRecords(records);
    return remade;
  }

  created(node: NodeId, parent: NodeId, before: NodeId): void {
    if (!this.#covers(node)) return;
    const graph = this.#graph;
    const split = this.#splits?.get(node);
    if (split !== undefined) {
      writeSplit(this.target, split, this.#instructions.partsOf(split.first)[0]!);
      this.#movesMade = split.moves;
    }
    if (graph.kind[node] === INSTRUCTION) this.#instructions.create(node, parent, before);
    else if (graph.kind[node] === BLOCK) this.#moveBlock(node, parent, before);
    if (graph.pendingOf(node) !== undefined) this.amended(node);
  }

  erased(node: NodeId, wasUsed: boolean): void {
    if (this.#graph.kind[node] !== INSTRUCTION || !this.#covers(node)) return;
    // LLVM still has each use whose change was put off.
    this.#instructions.remove(node, wasUsed || this.#uses !== undefined || this.#reshaped !== undefined);
  }

  moved(node: NodeId, parent: NodeId, before: NodeId): void {
    if (!this.#covers(node)) return;
    if (this.#movesMade > 0) this.#movesMade--;
    else if (this.#graph.kind[node] === INSTRUCTION) this.#instructions.move(node, parent, before);
    else this.#moveBlock(node, parent, before);
  }

  useSet(user: NodeId, index: number, _value: NodeId, _old: NodeId, redirected: boolean): void {
    // LLVM's own replacement has done this, unless the user was built with the operands that it has in the end.
    if (redirected && !this.#graph.is(user, NEW)) return;
    if (index < 0) this.reshaped(user);
    else (this.#uses ??= []).push([user, index]);
  }

  reshaped(user: NodeId): void {
    (this.#reshaped ??= new Set()).add(user);
  }

  appended(user: NodeId): void {
    this.reshaped(user);
  }

  fieldsSet(node: NodeId): void {
    const graph = this.#graph;
    if (graph.is(node, NEW) || !graph.is(node, ALIVE) || this.#reshaped?.has(node) || !this.#covers(node)) return;
    if (!this.#instructions.setFields(node)) this.reshaped(node);
  }

  amended(node: NodeId): void {
    if (this.#graph.is(node, ALIVE) && this.#covers(node)) (this.#amended ??= new Set()).add(node);
  }

  /** This is also what moves debug values. */
  replaced(node: NodeId, replacement: NodeId): void {
    const { target } = this;
    const { kind } = this.#graph;
    if (kind[node]! >= FUNCTION) return this.#globals.passReplacement();
    if (kind[node] === BLOCK || kind[node]! > ARGUMENT || !this.#covers(node)) return;
    const successor = kind[replacement]! >= FUNCTION ? this.#globals.successorOf(replacement) : replacement;
    sys.LLVMReplaceAllUsesWith(target.handleOf(node), target.handleOf(successor));
  }

  #covers(node: NodeId): boolean {
    if (this.#isOriginal) return true;
    const fn = this.#graph.functionOf(node);
    return fn === 0 || this.target.defines(fn);
  }

  #moveBlock(node: NodeId, fn: NodeId, before: NodeId): void {
    const { target } = this;
    const block = core.asBlock(target.handleOf(node));
    if (before !== 0) return sys.LLVMMoveBasicBlockBefore(block, core.asBlock(target.handleOf(before)));
    const last = sys.LLVMGetLastBasicBlock(target.handleOf(fn));
    if (last !== block) sys.LLVMMoveBasicBlockAfter(block, last);
  }

  #writeOperands(remade: readonly NodeId[]): void {
    const graph = this.#graph;
    for (const [user, index] of this.#uses ?? []) this.#writeUse(user, index);
    for (const slot of remade.flatMap((constant) => graph.references(constant)))
      this.#writeUse(graph.slots.user[slot]!, graph.indexOf(slot));
    const reshaped = [...(this.#reshaped ?? [])].filter((node) => graph.is(node, ALIVE) && this.#covers(node));
    for (const node of reshaped) if (graph.is(node, NEW)) this.#instructions.setOperands(node);
    for (const node of reshaped) if (!graph.is(node, NEW)) this.#instructions.rebuild(node);
    this.#uses = this.#reshaped = undefined;
  }

  #writeUse(user: NodeId, index: number): void {
    const graph = this.#graph;
    const kind = graph.kind[user]!;
    if (!graph.is(user, ALIVE) || kind === CONSTANT || this.#reshaped?.has(user) || !this.#covers(user)) return;
    if (kind !== INSTRUCTION) {
      if (this.target.defines(user)) this.#globals.setOperand(user, index);
    } else if (this.#instructions.canSetOperand(user, index)) this.#instructions.setOperand(user, index);
    else this.reshaped(user);
  }

  /** A new phi is built with the blocks that it has in the end, which a split that LLVM makes may have changed since. */
  #finishSplits(splits: ReadonlyMap<NodeId, Split>): void {
    const graph = this.#graph;
    const slots = [...splits.values()].flatMap(({ head, tail }) => [
      ...graph.references(head),
      ...graph.references(tail),
    ]);
    for (const user of new Set(slots.map((slot) => graph.slots.user[slot]!)))
      if (graph.is(user, PHI)) this.#instructions.rebuild(user);
    this.#splits = undefined;
  }

  #writeRecords(records: RecordsToWrite): void {
    const graph = this.#graph;
    const instructions = this.#instructions;
    for (const block of writeRecords(this.mirror, this.target, records, (node) => instructions.partsOf(node)[0]!)) {
      // In a preview of IR that is not valid, a phi can name a block that does not lead to it. LLVM has missed that one.
      const successors = successorsOf(graph, block);
      for (const user of new Set(graph.references(block).map((slot) => graph.slots.user[slot]!)))
        if (graph.is(user, PHI) && !successors.includes(graph.parent[user]!)) instructions.rebuild(user);
    }
  }

  /** Names come last, when those of erased and renamed values are free. */
  #writeProperties(nodes: ReadonlySet<NodeId>): void {
    const graph = this.#graph;
    const { target } = this;
    this.#amended = undefined;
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
