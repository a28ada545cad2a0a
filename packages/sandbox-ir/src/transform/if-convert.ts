// If-conversion: branches become selects. A region is a block and all that lies between it and the first block where
// its paths meet again. Each block of it gets a mask, true where it would have run, which is never poison.
import * as llvm from "@llvm-ts/llvm-core";
import { effectsOf, Loop } from "../analysis/index.js";
import { BasicBlock, BranchInst, Builder, CallInst, type Instruction, LoadInst, type PHINode } from "../index.js";
import { StoreInst, SwitchInst, type Value } from "../index.js";
import { sweep } from "./dead.js";
import { mergeUp } from "./edges.js";
import { checkLoop, simplify } from "./loops/simplify.js";
import { attempt, checked, type Outcome, refuse } from "./outcome.js";
import { forgetAssignments, moveRecords, moveRun } from "./records.js";
import {
  atStart,
  checkWellFormed,
  entriesOf,
  intrinsicOf,
  removeEntries,
  replaceAndErase,
  reversePostorder,
  terminatorOf,
} from "./values.js";

const DIVISIONS: readonly string[] = ["udiv", "sdiv", "urem", "srem"];
/** These stay true, or at worst give poison, where their instruction would not have run. */
const KEPT_METADATA: readonly string[] = [
  "dbg",
  "fpmath",
  "range",
  "nonnull",
  "align",
  "tbaa",
  "alias.scope",
  "noalias",
];
/** Poison in their place is undefined behaviour. */
const DEMANDING_ATTRIBUTES = ["noundef", "dereferenceable", "dereferenceable_or_null"];

/** Gives the blocks after `head`, each after its predecessors, and the block where they meet. */
function regionOf(
  head: BasicBlock,
  allows: (block: BasicBlock) => boolean,
): { blocks: BasicBlock[]; join: BasicBlock } {
  const blocks: BasicBlock[] = [];
  const ready: BasicBlock[] = [];
  /** The blocks just outside, each with how many of its edges do not come from inside. */
  const frontier = new Map<BasicBlock, number>();
  for (let block: BasicBlock | undefined = head; block; block = ready.pop()) {
    const jump = terminatorOf(block);
    if (!(jump instanceof BranchInst || jump instanceof SwitchInst))
      refuse(`a ${jump.opcode} cannot be made conditional`, jump);
    if (frontier.delete(block)) blocks.push(block);
    for (const to of jump.successors.reversed()) {
      const left = (frontier.get(to) ?? to.predecessors.length) - 1;
      frontier.set(to, left);
      if (left === 0 && to !== head && allows(to) && !to.address) ready.push(to);
    }
    if (frontier.size === 1) return { blocks, join: [...frontier.keys()][0]! };
  }
  return refuse(
    "the branch's paths do not meet again before a loop, an exit or a jump from outside",
    terminatorOf(head),
  );
}

/** Whether the head has already read, or written, all that a load reads, so that the load cannot trap. */
function isProvenLoad(load: LoadInst, head: readonly Instruction[]): boolean {
  for (const inst of head.toReversed()) {
    if (inst instanceof CallInst && effectsOf(inst).writes) return false;
    if (!(inst instanceof LoadInst || inst instanceof StoreInst) || !inst.isSimple || inst.pointer !== load.pointer)
      continue;
    if ((inst instanceof LoadInst ? inst : inst.value).type === load.type && inst.alignment >= load.alignment)
      return true;
  }
  return false;
}

class Flattener {
  readonly guarded: Instruction[] = [];
  readonly #builder: Builder;
  readonly #head: readonly Instruction[];
  /** By the block that it leaves, and then that it enters. */
  readonly #edges: Map<BasicBlock, Map<BasicBlock, Value>> = new Map();
  readonly made: Value[] = [];

  constructor(private readonly jump: Instruction) {
    this.#builder = Builder.before(jump);
    this.#head = jump.parent.instructions.toArray();
    this.#leave(jump.parent, undefined);
  }

  /** Moves a block's work ahead of the head's branch. */
  absorb(block: BasicBlock): void {
    const masks = [...new Set(block.predecessors)].map((from) => this.#edges.get(from)!.get(block)!);
    const mask = masks.reduce((one, other) => this.#note(this.#builder.or(one, other)));
    for (const phi of block.phis) replaceAndErase(phi, this.blend(phi));
    for (const inst of block.instructions) if (intrinsicOf(inst) === "llvm.assume") inst.erase();
    forgetAssignments(block);
    const work = block.instructions.filter((inst) => !inst.isTerminator);
    for (const inst of work) this.#disarm(inst, mask);
    moveRun(
      block.instructions.filter((inst) => !inst.isTerminator),
      this.jump.parent,
      this.jump,
    );
    moveRecords(terminatorOf(block), this.jump);
    this.#leave(block, mask);
  }

  /** The value that a phi takes from the region. */
  blend(phi: PHINode): Value {
    const entries = [...new Map(entriesOf(phi).map(([value, from]) => [from, value]))].filter(([from]) =>
      this.#edges.has(from),
    );
    // The head's edge is the default, which saves its mask.
    entries.sort(([one], [other]) => Number(other === this.jump.parent) - Number(one === this.jump.parent));
    return entries.slice(1).reduce((rest, [from, value]) => {
      if (value === rest) return rest;
      return this.#builder.select(this.#edges.get(from)!.get(phi.parent)!, value, rest, { name: phi.name });
    }, entries[0]![1]);
  }

  #note<T extends Value>(value: T): T {
    this.made.push(value);
    return value;
  }

  #leave(block: BasicBlock, mask: Value | undefined): void {
    const builder = this.#builder;
    const jump = terminatorOf(block);
    const edges = new Map<BasicBlock, Value>();
    this.#edges.set(block, edges);
    const { i1 } = block.context.types;
    const add = (to: BasicBlock, test: Value): void => {
      const taken = this.#note(mask ? builder.select(mask, test, llvm.ConstantInt.get(i1, false)) : test);
      edges.set(to, edges.has(to) ? this.#note(builder.or(edges.get(to)!, taken)) : taken);
    };
    if (jump instanceof SwitchInst) {
      let rest: Value = block.sandbox.get(llvm.ConstantInt.get(i1, true));
      for (const { value, destination } of jump.cases) {
        const test = builder.icmp("eq", jump.condition, value);
        add(destination, test);
        rest = builder.xor(rest, test);
      }
      add(jump.defaultDest, rest);
    } else if (jump instanceof BranchInst && jump.condition) {
      add(jump.successors.get(0), jump.condition);
      add(jump.successors.get(1), builder.not(jump.condition));
    } else if (mask) edges.set(jump.successors.get(0), mask);
  }

  /** Makes an instruction harmless where its mask is false. */
  #disarm(inst: Instruction, mask: Value): void {
    const { speculatable, reads, writes, mayNotContinue } = effectsOf(inst);
    const builder = Builder.before(inst);
    for (const kind of inst.metadata.keys()) if (!KEPT_METADATA.includes(kind)) inst.metadata.delete(kind);
    if (inst instanceof CallInst) {
      const sets = [inst.returnAttributes, ...inst.args.map((_, index) => inst.argAttributes(index))];
      for (const set of sets) for (const name of DEMANDING_ATTRIBUTES) set.delete(name);
    }
    // A debugger must not seem to stop on a line that does not run.
    const { scope, inlinedAt } = inst.debugLocation ?? {};
    if (scope) inst.debugLocation = llvm.DILocation.at(scope, 0, 0, inlinedAt);
    if (speculatable && !reads && !writes && !mayNotContinue) return;
    if (inst instanceof LoadInst && inst.isSimple && isProvenLoad(inst, this.#head)) {
      for (const kind of ["tbaa", "alias.scope", "noalias"]) inst.metadata.delete(kind);
      return;
    }
    if (DIVISIONS.includes(inst.opcode) && inst.type.scalarSizeInBits > 1) {
      inst.operands.set(1, builder.select(mask, inst.operands.get(1), llvm.ConstantInt.get(inst.type, 1)));
    } else if ((inst instanceof LoadInst || inst instanceof StoreInst) && inst.isSimple) {
      const { type } = inst instanceof LoadInst ? inst : inst.value;
      const spare = atStart(inst.function.entryBlock!).alloca(type, { name: "spare", alignment: inst.alignment });
      if (spare.type !== inst.pointer.type) refuse("an access is not in the address space of the stack", inst);
      inst.pointer = builder.select(mask, inst.pointer, spare);
    } else refuse(`a ${inst.opcode} with effects cannot be made conditional`, inst);
    this.guarded.push(inst);
  }
}

/** Gives the instructions that had to be guarded. */
function flatten(head: BasicBlock, allows: (block: BasicBlock) => boolean): Instruction[] {
  const { blocks, join } = regionOf(head, allows);
  checkWellFormed([head, ...blocks, join]);
  const jump = terminatorOf(head);
  const flattener = new Flattener(jump);
  for (const block of blocks) flattener.absorb(block);
  const inside = new Set([head, ...blocks]);
  for (const [phi, value] of join.phis.map((each) => [each, flattener.blend(each)] as const)) {
    removeEntries(phi, (from) => inside.has(from));
    phi.addIncoming(value, head);
  }
  const jumps = [...inside].map(terminatorOf);
  const [id] = jumps.flatMap((each) => each.metadata.get("llvm.loop") ?? []);
  const tests = jumps.flatMap((each) => each.operands.toArray());
  const branch = Builder.before(jump).br(join);
  if (id) branch.metadata.set("llvm.loop", id);
  jump.erase();
  head.parent.blocks.erase(blocks);
  sweep([...tests, ...flattener.made]);
  if (allows(join)) mergeUp(join);
  return flattener.guarded;
}

function flattenLoop(loop: Loop): Instruction[] {
  if (loop.children.length > 0) refuse("only an innermost loop can be if-converted");
  simplify(loop);
  const inside = new Set(loop.blocks);
  const allows = (block: BasicBlock): boolean => inside.has(block) && block !== loop.header;
  const guarded: Instruction[] = [];
  for (const each of reversePostorder([loop.header], allows)) {
    const block = each.isAlive ? mergeUp(each) : undefined;
    while (block && block.successors.filter((to) => inside.has(to)).length > 1)
      for (const inst of flatten(block, allows)) guarded.push(inst);
  }
  return guarded;
}

/**
 * Turns the branch that ends a block, with all up to where its paths meet, into selects. For an innermost loop it does so
 * with every branch but the exits. What could trap or write is `guarded`: where it would not have run, a division is by 1,
 * and a load or a store goes to a spare slot on the stack.
 */
export function ifConvert(place: BasicBlock | Loop): Outcome<{ readonly guarded: Instruction[] }> {
  if (place instanceof Loop) return attempt(checkLoop(place), () => ({ guarded: flattenLoop(place) }));
  return attempt(checked(place, BasicBlock, "what to convert", "a Loop or a BasicBlock").sandbox, () => {
    if (place.successors.length < 2) refuse(`${place.describe()} does not end in a conditional branch`);
    return { guarded: flatten(place, (block) => block !== place) };
  });
}
