// How often each block runs in one call of its function.
//
// Loops are worked out from the inside. One run of a loop's header is spread over its blocks by the probabilities of
// their edges; the share that comes back to the header gives the trip count, and to the loop around it the loop is one
// block with several exits. What would flow round a cycle that is no loop is dropped.
import type { BasicBlock } from "../../ir/basic-block.js";
import type { Function } from "../../ir/function.js";
import { checkFunction } from "../access.js";
import { type Level, levelOf } from "../block-order.js";
import { blockIn } from "../dominators.js";
import { type Evolution, evolutionOf } from "../evolution/evolution.js";
import { checkLoop } from "../evolution/scalar-evolution.js";
import { Loop } from "../loops.js";
import { Probabilities } from "./probabilities.js";
import { TypicalCounts } from "./typical.js";

/** What LLVM takes a loop that never ends to run for. */
const ENDLESS = 4096;

/** A loop, or a function's body. */
export interface Flow {
  /** How often each block runs, and each inner loop is entered, in one iteration. In an order in which they can run. */
  readonly shares: ReadonlyMap<BasicBlock | Loop, number>;
  readonly trips: number;
  /** Where it goes on. The shares add up to 1, unless it never ends. */
  readonly exits: ReadonlyMap<BasicBlock, number>;
}

export class Frequencies {
  readonly #flows: Map<Loop | undefined, Flow> = new Map();
  readonly edges: Map<BasicBlock, readonly number[]> = new Map();
  readonly blocks: Map<BasicBlock, number> = new Map();

  constructor(readonly evolution: Evolution) {
    const levels = new Map<Loop | undefined, Level>();
    const places = new Map<BasicBlock, number>();
    const work: (BasicBlock | Loop | undefined)[] = [undefined];
    while (work.length > 0) {
      const part = work.pop();
      if (part && !(part instanceof Loop)) places.set(part, places.size);
      else
        for (const inner of levels.set(part, levelOf(evolution.fn, part)).get(part)!.parts.toReversed())
          work.push(inner);
    }
    const loops = [...levels.keys()];
    const typical = new TypicalCounts(
      evolution,
      loops.filter((loop) => !!loop),
      places,
    );
    const probabilities = new Probabilities(evolution, typical, [...places.keys()]);
    for (const block of places.keys()) this.edges.set(block, probabilities.of(block));
    for (const loop of loops.toReversed()) this.#flows.set(loop, this.#spread(loop, levels.get(loop)!));
    const entries = new Map<Loop | undefined, number>([[undefined, 1]]);
    for (const loop of loops) {
      const { shares, trips } = this.flowOf(loop);
      for (const [part, share] of shares) {
        const runs = share === 0 ? 0 : Math.min(entries.get(loop)! * trips * share, Number.MAX_VALUE);
        if (part instanceof Loop) entries.set(part, runs);
        else this.blocks.set(part, runs);
      }
    }
  }

  /** With no loop, of the function. */
  flowOf(loop: Loop | undefined): Flow {
    return this.#flows.get(loop)!;
  }

  #spread(loop: Loop | undefined, { parts }: Level): Flow {
    const shares = new Map<BasicBlock | Loop, number>();
    const arriving = new Map<BasicBlock, number>();
    const exits = new Map<BasicBlock, number>();
    let leaving = 0;
    for (const part of parts) {
      const share = part === parts[0] ? 1 : (arriving.get(part instanceof Loop ? part.header : part) ?? 0);
      shares.set(part, share);
      const edges =
        part instanceof Loop
          ? this.flowOf(part).exits
          : part.successors.map((next, at) => [next, this.edges.get(part)![at]!] as const);
      for (const [next, chance] of edges) {
        const into = loop && !this.evolution.recurrences.isInside(next, loop) ? exits : arriving;
        into.set(next, (into.get(next) ?? 0) + share * chance);
        if (into === exits) leaving += share * chance;
      }
    }
    if (!loop) return { shares, trips: 1, exits };
    for (const [next, share] of exits) exits.set(next, leaving > 0 ? share / leaving : 0);
    const trips = leaving > 0 ? Math.max(1 / leaving, 1) : ENDLESS;
    const { bounds } = this.evolution.counts(loop);
    const most = bounds.map(({ sum }) => (sum.terms.length === 0 ? Number(sum.constant) + 1 : Infinity));
    return { shares, trips: most.reduce((a, b) => Math.min(a, b), trips), exits };
  }
}

export function frequenciesOf(fn: Function): Frequencies {
  const evolution = evolutionOf(fn);
  return evolution.remember("frequencies", fn, () => new Frequencies(evolution));
}

/** A live view of how often a function's blocks run. All of it is an estimate. */
export class BlockFrequencies {
  readonly function: Function;

  /** @internal */
  constructor(fn: Function) {
    this.function = fn;
  }

  /** In one call of the function; 0 if it is unreachable. */
  of(block: BasicBlock): number {
    blockIn(this.function, block);
    return frequenciesOf(this.function).blocks.get(block) ?? 0;
  }

  /** That a block goes on to another; 0 if no edge leads there. */
  probability(from: BasicBlock, to: BasicBlock): number {
    for (const block of [from, to]) blockIn(this.function, block);
    const chances = frequenciesOf(this.function).edges.get(from) ?? [];
    return chances.reduce((sum, chance, at) => (from.successors.get(at) === to ? sum + chance : sum), 0);
  }

  /** How often a loop's header runs each time that the loop is entered. */
  tripCount(loop: Loop): number {
    return frequenciesOf(checkLoop(loop, this.function).function).flowOf(loop).trips;
  }
}

/** The block frequencies of a function, which follow its edits and reverts. */
export function blockFrequencies(fn: Function): BlockFrequencies {
  return new BlockFrequencies(checkFunction(fn));
}
