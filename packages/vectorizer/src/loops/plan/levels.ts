// The control flow of a nest, laid out in one line for each of its loops.
import * as sbx from "@llvm-ts/sandbox-ir";
import { dominatorTree, type Loop, loopInfo } from "@llvm-ts/sandbox-ir/analysis";
import { Refusal } from "../refusal.js";

/** A block of the loop itself, or a whole inner loop. */
export type Step = sbx.BasicBlock | Level;

/** One iteration of a loop, which has no cycle once each inner loop counts as one step. */
export class Level {
  readonly preheader: sbx.BasicBlock;
  readonly latch: sbx.BasicBlock;
  readonly children: readonly Level[];
  /** Each comes after all that lead to it. */
  readonly steps: readonly Step[];
  /** The edges that leave the loop. Vector code never takes those of the outermost level, so it has none. */
  readonly exits: readonly (readonly [sbx.BasicBlock, sbx.BasicBlock])[];
  /** For a block, the first block that runs in exactly the same iterations. */
  readonly #leaders: Map<sbx.BasicBlock, sbx.BasicBlock> = new Map();

  /** The loop is in simplified form. Steps that could come in either order go by the `rank` of their blocks. */
  constructor(
    readonly loop: Loop,
    rank: (block: sbx.BasicBlock) => number,
    readonly parent?: Level,
  ) {
    const info = loopInfo(loop.function);
    this.preheader = loop.preheader!;
    this.latch = loop.latches[0]!;
    this.children = loop.children.map((child) => new Level(child, rank, this));
    this.exits = (parent ? loop.exitingBlocks : []).flatMap((from) =>
      [...new Set(from.successors)].filter((to) => !loop.contains(to)).map((to) => [from, to] as const),
    );
    const far = this.exits.find(([, to]) => info.loopOf(to) !== loop.parent);
    if (far) throw new Refusal("a branch leaves several loops at once", [far[0].terminator!]);
    if (parent && this.exits.length === 0) throw new Refusal("an inner loop never ends", [this.latch.terminator!]);
    const blocks = loop.blocks.filter((block) => info.loopOf(block) === loop);
    const odd = blocks.find(({ terminator }) => !["br", "switch"].includes(terminator!.opcode));
    if (odd) throw new Refusal("control flow other than branches cannot run in lanes", [odd.terminator!]);
    this.steps = this.#sort([...blocks, ...this.children], rank);
    this.#findLeaders();
  }

  /** The blocks of the loop and of its inner loops, in the order in which they run. */
  get blocks(): sbx.BasicBlock[] {
    return this.steps.flatMap((step) => (step instanceof Level ? step.blocks : step));
  }

  /** This level and all inside it. */
  get levels(): Level[] {
    return [this, ...this.children.flatMap((child) => child.levels)];
  }

  /** The first block that runs exactly when this one of the level does. */
  leaderOf(block: sbx.BasicBlock): sbx.BasicBlock {
    return this.#leaders.get(block) ?? block;
  }

  /** Whether a block of this level runs in every iteration of it. */
  alwaysRuns(block: sbx.BasicBlock): boolean {
    return this.leaderOf(block) === this.loop.header;
  }

  /** The inner loop that holds a block, if any. */
  childWith(block: sbx.BasicBlock): Level | undefined {
    return this.children.find((child) => child.loop.contains(block));
  }

  /** What chooses among the successors of a block, unless there is no choice. */
  conditionOf(block: sbx.BasicBlock): sbx.Value | undefined {
    const targets = new Set(block.successors.filter((to) => this.parent !== undefined || this.loop.contains(to)));
    return targets.size > 1 ? (block.terminator as sbx.BranchInst | sbx.SwitchInst).condition : undefined;
  }

  /** `undefined` stands for the end of the iteration. */
  #after(step: Step): (Step | undefined)[] {
    if (step instanceof Level) return step.exits.map(([, to]) => to);
    return [...step.successors].flatMap((to) => {
      if (!this.loop.contains(to)) return this.parent ? [undefined] : [];
      return [to === this.loop.header ? undefined : (this.childWith(to) ?? to)];
    });
  }

  #sort(steps: readonly Step[], rank: (block: sbx.BasicBlock) => number): Step[] {
    const rankOf = (step: Step): number =>
      step instanceof Level ? Math.max(...step.loop.blocks.map(rank)) : rank(step);
    const waiting = new Map<Step | undefined, number>();
    for (const to of steps.flatMap((step) => this.#after(step))) waiting.set(to, (waiting.get(to) ?? 0) + 1);
    const sorted: Step[] = [];
    const ready: Step[] = [this.loop.header];
    while (ready.length > 0) {
      const step = ready.sort((a, b) => rankOf(b) - rankOf(a)).pop()!;
      sorted.push(step);
      for (const to of this.#after(step)) if (waiting.set(to, waiting.get(to)! - 1).get(to) === 0 && to) ready.push(to);
    }
    if (sorted.length < steps.length) throw new Refusal("it holds a cycle that can be entered at several places");
    return sorted;
  }

  #findLeaders(): void {
    const unavoidable = new Map<Step | undefined, Step[]>([[undefined, []]]);
    for (const step of this.steps.toReversed()) {
      const [first, ...others] = this.#after(step).map((to) => unavoidable.get(to)!);
      unavoidable.set(step, [step, ...first!.filter((later) => others.every((other) => other.includes(later)))]);
    }
    const dominators = dominatorTree(this.loop.function);
    for (const block of this.steps.slice(1)) {
      if (block instanceof Level) continue;
      const dominator = dominators.immediateDominator(block)!;
      const above = this.childWith(dominator)?.preheader ?? dominator;
      if (unavoidable.get(above)!.includes(block)) this.#leaders.set(block, this.leaderOf(above));
    }
  }
}

/** The entries of a phi, without the repeats that a switch can cause. */
export function incomingOf(phi: sbx.PHINode): [sbx.BasicBlock, sbx.Value][] {
  return [...new Set(phi.incomingBlocks)].map((block) => [block, phi.incomingValueFor(block)!]);
}

/** Whether a value is an instruction of the loop. */
export function isInside(value: sbx.Value, loop: Loop): value is sbx.Instruction {
  return value instanceof sbx.Instruction && loop.contains(value);
}
