// A set of instructions that passes work on, and the score of what they did to it.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { checkFunction, checkInstruction } from "../analysis/access.js";
import { type Quote, quoteOf } from "../analysis/cost/built.js";
import { CostModel } from "../analysis/cost/cost-model.js";
import { Moment } from "../analysis/cost/past.js";
import { ERASED, FIRST_NODE } from "../graph/fates.js";
import { INSTRUCTION } from "../graph/node.js";
import type { Function } from "../ir/function.js";
import type { Instruction } from "../ir/instruction.js";
import type { NodeId } from "../graph/ids.js";

// The names that LLVM's Sandbox Vectorizer uses.
const MEMBER_KIND = "sandboxvec";
const AUX_KIND = "sandboxaux";

/** What a region prices with. Without `costs` it makes a model when it is first asked for a cost. */
export interface RegionOptions {
  readonly costs?: CostModel | undefined;
}

/** The cost of what was erased and created while a region tracked. An edit that is reverted leaves the score. */
export class ScoreBoard {
  /** @internal Each as it was when it was erased. */
  readonly erased: Map<Instruction, Quote> = new Map();
  /** @internal */
  readonly created: Set<Instruction> = new Set();
  readonly #function: Function;
  #costs: CostModel | undefined;

  /** @internal */
  constructor(fn: Function, costs: CostModel | undefined) {
    this.#function = fn;
    this.#costs = costs;
  }

  get #model(): CostModel {
    return (this.#costs ??= new CostModel(this.#function.sandbox));
  }

  /** Of the instructions that were there before and are gone now, members or not. */
  get beforeCost(): number {
    // The undoing of a creation is reported as an erase too, but leaves another fate.
    const isErased = (inst: Instruction): boolean => (inst.id < FIRST_NODE ? inst.id === ERASED : !inst.isAlive);
    const quotes = [...this.erased].filter(([inst]) => isErased(inst)).map(([, quote]) => quote);
    return this.#model.price(quotes).reduce((sum, cost) => sum + cost, 0);
  }

  /** Of the new instructions that are still there. */
  get afterCost(): number {
    return this.#model.sum([...this.created].filter((inst) => inst.isAlive));
  }

  dump(): string {
    return `before: ${this.beforeCost}\nafter: ${this.afterCost}`;
  }
}

/** Instructions of one function, in the order in which they joined. One that is erased leaves, and a revert brings it back. */
export class Region extends core.View<Instruction> {
  readonly function: Function;
  readonly scoreBoard: ScoreBoard;
  readonly #members: Set<Instruction> = new Set();
  #aux: readonly Instruction[] = [];
  #node: llvm.MDNode | undefined;

  constructor(fn: Function, members: Iterable<Instruction> = [], options?: RegionOptions) {
    super();
    const { costs } = core.checkOptions(options, ["costs"]);
    if (costs !== undefined && !(costs instanceof CostModel)) throw core.mismatch("costs", "a CostModel", costs);
    this.function = checkFunction(fn);
    this.scoreBoard = new ScoreBoard(fn, costs);
    for (const member of core.checkList(members, "a region's members")) this.add(member);
  }

  /** The regions that `!sandboxvec` marks in a function, whether `store` or LLVM's Sandbox Vectorizer wrote it. */
  static fromMetadata(fn: Function, options?: RegionOptions): Region[] {
    const regions = new Map<llvm.MDNode, { region: Region; aux: [number, Instruction][] }>();
    for (const inst of checkFunction(fn).instructions) {
      const node = inst.metadata.get(MEMBER_KIND);
      if (!node) continue;
      if (!regions.has(node)) regions.set(node, { region: new Region(fn, [], options), aux: [] });
      const { region, aux } = regions.get(node)!;
      region.#node = node;
      region.add(inst);
      const position = inst.metadata.get(AUX_KIND)?.operands.at(0);
      if (position instanceof llvm.ConstantInt) aux.push([Number(position.value), inst]);
    }
    return [...regions.values()].map(({ region, aux }) => {
      region.aux = aux.sort(([a], [b]) => a - b).map(([, inst]) => inst);
      return region;
    });
  }

  toArray(): Instruction[] {
    return [...this.#members].filter((member) => member.isAlive);
  }

  override includes(inst: Instruction): boolean {
    return this.#members.has(inst) && inst.isAlive;
  }

  /** @internal */
  override stillHas(inst: Instruction): boolean {
    return this.includes(inst);
  }

  /** Membership is not IR, so this needs no checkpoint and is not reverted. */
  add(inst: Instruction): void {
    this.#members.add(this.#own(inst));
  }

  /** Gives whether it was a member. */
  delete(inst: Instruction): boolean {
    this.#aux = this.#aux.filter((other) => other !== inst);
    return this.#members.delete(inst) && inst.isAlive;
  }

  /** An ordered list that one pass leaves for the next, such as the seeds of a vectorizer. Setting it makes them members. */
  get aux(): readonly Instruction[] {
    return this.#aux.filter((inst) => inst.isAlive);
  }

  set aux(instructions: Iterable<Instruction>) {
    const list = core.checkList(instructions, "the auxiliary list").map((inst) => this.#own(inst));
    if (new Set(list).size < list.length)
      throw new llvm.UsageError("the auxiliary list can hold an instruction only once.");
    for (const inst of list) this.add(inst);
    this.#aux = list;
  }

  /** Runs `work`. What it creates in the function joins the region, and what it creates and erases is scored. */
  track<T>(work: () => T): T {
    core.checkFunction(work, "the work to track");
    const { editor } = checkFunction(this.function);
    const { graph } = editor;
    const { created, erased } = this.scoreBoard;
    const present = new Moment(graph);
    const isOwn = (node: NodeId): boolean =>
      graph.kind[node] === INSTRUCTION && graph.functionOf(node) === this.function.id;
    const stop = editor.listeners.add({
      created: (node, restored) => {
        if (!isOwn(node) || restored) return;
        created.add(editor.shadow(node));
        this.#members.add(editor.shadow(node));
      },
      erasing: (node) => {
        if (isOwn(node) && !created.has(editor.shadow(node)))
          erased.set(editor.shadow(node), quoteOf(editor, present, node));
      },
    });
    try {
      return work();
    } finally {
      stop();
    }
  }

  /** Marks its members with `!sandboxvec` and unmarks former ones. It is an edit, and the only way that a region touches the IR. */
  store(): void {
    const { editor } = checkFunction(this.function);
    const node = (this.#node ??= distinctNode(editor.module.state));
    const { context } = node;
    const positions = new Map(this.aux.map((inst, index) => [inst, index]));
    editor.compound(() => {
      for (const inst of this.function.instructions) {
        const { metadata } = inst;
        if (this.includes(inst)) metadata.set(MEMBER_KIND, node);
        else if (metadata.get(MEMBER_KIND) === node) metadata.delete(MEMBER_KIND);
        else continue;
        const position = positions.get(inst);
        if (position === undefined) metadata.delete(AUX_KIND);
        else metadata.set(AUX_KIND, llvm.MDNode.get(context, [llvm.ConstantInt.get(context.types.i32, position)]));
      }
    });
  }

  /** Whether both have the same members, in any order. */
  equals(other: Region): boolean {
    if (!(other instanceof Region)) throw core.mismatch("the other region", "a Region", other);
    return this.length === other.length && this.every((member) => other.includes(member));
  }

  /** A line for each member. */
  dump(): string {
    return this.map((member) => member.dump()).join("\n");
  }

  #own(inst: Instruction): Instruction {
    if (checkInstruction(inst).function === this.function) return inst;
    throw new llvm.UsageError(`${inst.describe()} is not in ${this.function.describe()}, which this region is of.`);
  }
}

/** Only the parser can make a distinct tuple. It belongs to the context, and so outlives its snippet. */
function distinctNode(state: core.ContextState): llvm.MDNode {
  return core.withSnippet(
    state.handle,
    '!region = !{!0}\n!0 = distinct !{!"sandboxregion"}',
    (module) => {
      const nodes: sys.LLVMValueRef[] = [sys.NULL];
      sys.LLVMGetNamedMetadataOperands(module, "region", nodes);
      return state.wrapMetadata<llvm.MDNode>(sys.LLVMValueAsMetadata(nodes[0]!));
    },
    (reason) => {
      throw new llvm.UnsupportedError(`this LLVM cannot make a region's metadata: ${reason}.`);
    },
  );
}
