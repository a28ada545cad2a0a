// Basic blocks, and the list of them in a function.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { predecessorsOf, successorsOf, terminatorOf } from "../graph/flow.js";
import { BLOCK, PHI } from "../graph/node.js";
import { eraseTogether, withContents } from "../edit/uses.js";
import type { BlockAddress } from "./constants.js";
import type { Function } from "./function.js";
import { Input } from "./input.js";
import type { Instruction } from "./instruction.js";
import type { PHINode } from "./instructions/control.js";
import { KeptList, LinkedList, ShadowList } from "./lists.js";
import { live, Value } from "./value.js";
import type { NodeId } from "../graph/ids.js";
import { carryingRecords } from "../edit/debug-records.js";

/** A straight run of instructions that ends in a terminator. */
export class BasicBlock extends Value {
  static override readonly classId: string = "Block";

  override get llvm(): llvm.BasicBlock | undefined {
    return super.llvm as llvm.BasicBlock | undefined;
  }

  /** Its function, even while it is detached. */
  get parent(): Function {
    return this.editor.shadow(this.editor.graph.parent[live(this)]!);
  }

  get instructions(): llvm.List<Instruction> {
    return new LinkedList(this.editor, () => live(this));
  }

  /** Its last instruction, if that is a terminator. */
  get terminator(): Instruction | undefined {
    return this.editor.optional(terminatorOf(this.editor.graph, live(this)));
  }

  /** The phis that it starts with. */
  get phis(): llvm.List<PHINode> {
    const { graph } = this.editor;
    return new KeptList(
      this.editor,
      () => {
        const phis: NodeId[] = [];
        for (let node = graph.first[live(this)]!; graph.is(node, PHI); node = graph.next[node]!) phis.push(node);
        return phis;
      },
      this,
    );
  }

  /** One entry per edge. */
  get successors(): llvm.List<BasicBlock> {
    return new ShadowList(this.editor, () => (this.terminator ? successorsOf(this.editor.graph, this.id) : []));
  }

  /** One entry per edge. */
  get predecessors(): llvm.List<BasicBlock> {
    return new ShadowList(this.editor, () => predecessorsOf(this.editor.graph, live(this)));
  }

  get next(): BasicBlock | undefined {
    return this.neighbour(this.editor.graph.next);
  }

  get previous(): BasicBlock | undefined {
    return this.neighbour(this.editor.graph.previous);
  }

  /** Its address, if something uses that. */
  get address(): BlockAddress | undefined {
    return this.users.find((user) => user.isConstant) as BlockAddress | undefined;
  }

  get isDetached(): boolean {
    return this.editor.graph.pendingOf(live(this))?.detached === true;
  }

  moveBefore(other: BasicBlock): void {
    this.moveTo(this.sibling(other));
  }

  moveAfter(other: BasicBlock): void {
    const after = this.sibling(other);
    if (other !== this) this.moveTo(this.editor.graph.next[after]!);
  }

  /** Moves `first` and all after it to a new block, which this one then branches to. Phis and debug records follow. */
  splitBefore(first: Instruction, name: string = ""): BasicBlock {
    const { editor } = this;
    const { graph, journal } = editor;
    const block = this.edit();
    const start = editor.instructionOf(first, "the place to split");
    if (first.parent !== this || first.opcode === "phi" || first.isEHPad) {
      throw core.mismatch(
        "the place to split",
        `an instruction of ${this.describe()} other than a phi or an exception pad`,
        first,
      );
    }
    return editor.compound(() => {
      const tail = this.parent.blocks.add(name, { after: this });
      const { void: type } = this.context.types;
      const spec = {
        opcode: "br",
        type,
        operands: [new Input(editor, tail.id)],
        blocks: core.NO_BLOCKS,
        fields: core.NO_FIELDS,
      } as const;
      journal.reserve(1);
      const branch = editor.allocate(spec, type, { location: first.debugLocation ?? null });
      journal.create(branch, block, 0);
      const moved: NodeId[] = [];
      for (let node = start; node !== branch; node = graph.next[node]!) moved.push(node);
      carryingRecords(editor, moved, () => moved.forEach((node) => journal.move(node, tail.id, 0)));
      for (const successor of new Set(tail.successors))
        for (const phi of successor.phis) phi.replaceIncomingBlock(this, tail);
      return tail;
    });
  }

  /** Takes it out of its function's order. It must be put back with `blocks.append`, or erased, before an accept. */
  detach(): void {
    this.sibling(this);
    if (this.address) throw new llvm.UsageError(`${this.describe()} cannot be detached while its address is taken.`);
    this.moveTo(0);
    this.editor.hasDetached = true;
    this.editor.amend(this.id, { detached: true });
  }

  /** Erases it with its instructions. Throws if anything outside it still uses it or them. */
  erase(): void {
    this.parent.blocks.erase([this]);
  }

  /** Its label, and a line for each instruction. */
  override dump(): string {
    return [this.sandbox.printer.label(live(this)), ...this.instructions.map((inst) => inst.dump())].join("\n");
  }

  /** @internal */
  override get noun(): string {
    return "block";
  }

  private neighbour(links: Record<NodeId, NodeId>): BasicBlock | undefined {
    if (this.isDetached) return undefined;
    let node = links[this.id]!;
    while (this.editor.graph.pendingOf(node)?.detached) node = links[node]!;
    return this.editor.optional(node);
  }

  private sibling(other: BasicBlock): NodeId {
    const node = this.editor.blockOf(other, this.editor.graph.parent[this.edit()]!);
    checkAttached(this);
    checkAttached(other);
    return node;
  }

  private moveTo(before: NodeId): void {
    if (before !== this.id) this.editor.journal.move(this.id, this.parent.id, before);
  }
}

function checkAttached(block: BasicBlock): void {
  if (block.isDetached)
    throw new llvm.UsageError(`${block.describe()} is in no function. Put it back with blocks.append first.`);
}

/** The blocks of a function, in order. The first is its entry. */
export class BlockList extends LinkedList<BasicBlock> {
  readonly #fn: Function;

  /** @internal */
  constructor(fn: Function) {
    super(fn.editor, () => fn.editor.mirror.body(live(fn)));
    this.#fn = fn;
  }

  override get length(): number {
    return this.editor.hasDetached ? this.toArray().length : super.length;
  }

  override at(index: number): BasicBlock | undefined {
    return this.editor.hasDetached ? this.toArray().at(core.checkOffset(index)) : super.at(index);
  }

  /** @internal */
  override members(): readonly BasicBlock[] {
    return this.editor.hasDetached ? super.members().filter((block) => !block.isDetached) : super.members();
  }

  /** A new empty block: at the end, unless a place is given. */
  add(name: string = "", place?: { before?: BasicBlock; after?: BasicBlock }): BasicBlock {
    const { editor } = this;
    const { graph } = editor;
    const fn = editor.mirror.body(this.#fn.edit());
    const { label } = editor.module.state.types;
    const { before, after } = core.checkOptions(place, ["before", "after"]);
    core.checkLocalName(name, label);
    if (before !== undefined && after !== undefined)
      throw new llvm.UsageError("a new block goes before one block or after one, not both.");
    const other = before === undefined ? after : before;
    const neighbour = other === undefined ? 0 : editor.blockOf(other, fn);
    if (other) checkAttached(other);
    const block = graph.add(BLOCK, 0);
    graph.setType(block, label);
    graph.setPending(block, { name });
    editor.journal.create(block, fn, after ? graph.next[neighbour]! : neighbour);
    return editor.shadow(block);
  }

  /** Puts a detached block of this function back, at the end. */
  append(block: BasicBlock): void {
    const fn = this.#fn.edit();
    const node = this.editor.blockOf(block, fn);
    if (!block.isDetached)
      throw new llvm.UsageError(`${block.describe()} is already in its function. Use moveAfter to move it.`);
    this.editor.journal.move(node, fn, 0);
    this.editor.amend(node, { detached: false });
  }

  /** Erases blocks that may use each other, as a dead loop does. Throws if anything outside them still uses them. */
  erase(blocks: Iterable<BasicBlock>): void {
    const { editor } = this;
    const listed = core.checkList(blocks, "the blocks");
    const fn = this.#fn.edit();
    eraseTogether(editor, withContents(editor.graph, new Set(listed.map((block) => editor.blockOf(block, fn)))));
  }
}
