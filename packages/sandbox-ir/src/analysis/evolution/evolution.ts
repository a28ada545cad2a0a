// All that scalar evolution knows of one function in one state: sums, the facts at each block, and counts.
//
// It is built in three layers, each on those before it. `read` takes instructions apart, `Recurrences` sees through phis,
// and a `Prover` for each block adds what the branches above it and the counts of loops say. The count of a loop uses only
// what holds above its header, so nothing depends on itself. Everything is found on demand, and belongs to one revision.
import type { BasicBlock } from "../../ir/basic-block.js";
import type { Function } from "../../ir/function.js";
import type { Value } from "../../ir/value.js";
import { type DominatorTree, dominatorTree } from "../dominators.js";
import type { Loop } from "../loops.js";
import { type Comparison, comparisonsIn, conditionToReach, factsOf } from "./conditions.js";
import { countLoop, type LoopCounts } from "./counts.js";
import { Prover } from "./prover.js";
import { bitsOf } from "./read.js";
import { Recurrences } from "./recurrences.js";
import { type Atom, keyOf, leavesOf, mentions, only, subtract, type Sum, wrap } from "./sum.js";

/** How many of the comparisons above a block are looked at, and how many facts are kept about one value. */
const MAX_GUARDS = 96;
const MAX_FACTS = 16;
/** How many facts and counts may wait for one another. */
const MAX_NESTING = 12;
/** A search goes back and forth between a few states. */
const STATES_KEPT = 3;

/** A comparison that is true wherever some block runs, in a list with those above it. */
interface Guard {
  readonly comparison: Comparison;
  readonly from: BasicBlock;
  readonly above: Guard | undefined;
  leaves?: readonly Atom[];
  facts?: readonly Sum[];
}

const NOT_COUNTED: LoopCounts = { exits: new Map(), bounds: [], most: undefined, exact: undefined };

export class Evolution {
  readonly recurrences: Recurrences;
  readonly #tree: DominatorTree;
  readonly #guards: Map<BasicBlock, Guard | undefined> = new Map();
  readonly #provers: Map<BasicBlock | undefined, Prover> = new Map();
  readonly #counts: Map<BasicBlock, LoopCounts> = new Map();
  readonly #results: Map<unknown, Map<unknown, unknown>> = new Map();
  #nesting: number = 0;

  constructor(
    readonly fn: Function,
    readonly revision: number,
  ) {
    this.recurrences = new Recurrences(fn);
    this.#tree = dominatorTree(fn);
  }

  /** The bits of an integer, or the address in a pointer, as simple as they are at a block. */
  of(value: Value, block: BasicBlock | undefined): Sum {
    return wrap(this.at(block).simplify(this.recurrences.of(value, "wrapping")), bitsOf(value));
  }

  /** With no block, it knows only what holds everywhere. */
  at(block: BasicBlock | undefined): Prover {
    let prover = this.#provers.get(block);
    if (!prover) this.#provers.set(block, (prover = this.#prover(block, undefined)));
    return prover;
  }

  counts(loop: Loop): LoopCounts {
    let counts = this.#counts.get(loop.header);
    if (counts || this.#nesting >= MAX_NESTING) return counts ?? NOT_COUNTED;
    this.#counts.set(loop.header, NOT_COUNTED);
    counts = this.#nested(() => countLoop(loop, this.recurrences, this.#prover(loop.header, loop)));
    this.#counts.set(loop.header, counts);
    return counts;
  }

  /** Keeps the result of an analysis that builds on this one, for as long as this state is kept. */
  remember<T>(analysis: string, subject: unknown, find: () => T): T {
    const results = this.#results.get(analysis) ?? this.#results.set(analysis, new Map()).get(analysis)!;
    if (!results.has(subject)) results.set(subject, find());
    return results.get(subject) as T;
  }

  #nested<T>(find: () => T): T {
    this.#nesting++;
    try {
      return find();
    } finally {
      this.#nesting--;
    }
  }

  /** It knows nothing of the iterations of `uncounted` and of the loops in it. */
  #prover(block: BasicBlock | undefined, uncounted: Loop | undefined): Prover {
    const { recurrences } = this;
    const known = new Map<Atom, readonly Sum[]>();
    const countsOf = (leaf: Atom): LoopCounts =>
      !block || !leaf.loop || (uncounted && recurrences.varies(leaf, uncounted)) ? NOT_COUNTED : this.counts(leaf.loop);
    return new Prover({
      factsAbout: (leaf) => {
        let facts = known.get(leaf);
        if (facts) return facts;
        const bounds = countsOf(leaf).bounds.map(({ sum }) => subtract(sum, only(leaf)));
        known.set(leaf, (facts = block ? [...bounds, ...this.#guardedFacts(block, leaf)] : []));
        return facts;
      },
      valueOf: (leaf) =>
        block && leaf.loop && this.#isAfter(block, leaf.loop) ? countsOf(leaf).exact?.sum : undefined,
    });
  }

  #isAfter(block: BasicBlock, loop: Loop): boolean {
    return !this.recurrences.isInside(block, loop) && this.#tree.dominates(loop.header, block);
  }

  #guardedFacts(block: BasicBlock, leaf: Atom): Sum[] {
    const { recurrences } = this;
    const facts = new Map<string, Sum>();
    let guard = this.#guardOf(block);
    for (let seen = 0; guard && seen < MAX_GUARDS && facts.size < MAX_FACTS; seen++, guard = guard.above) {
      const { comparison, from } = guard;
      guard.leaves ??= leavesOf(...[comparison.left, comparison.right].map((side) => recurrences.of(side, "wrapping")));
      if (!guard.leaves.includes(leaf)) continue;
      // The test that ended an earlier loop says no more than its count.
      if (
        guard.leaves.some(({ loop }) => loop && recurrences.isInside(from, loop) && !recurrences.isInside(block, loop))
      )
        continue;
      if (!guard.facts && this.#nesting < MAX_NESTING) {
        guard.facts = [];
        guard.facts = this.#nested(() => factsOf(comparison, recurrences, this.at(from)));
      }
      for (const fact of guard.facts ?? []) if (mentions(fact, leaf)) facts.set(keyOf(fact), fact);
    }
    return [...facts.values()];
  }

  #guardOf(block: BasicBlock): Guard | undefined {
    const path: BasicBlock[] = [];
    let from: BasicBlock | undefined = block;
    for (; from && !this.#guards.has(from); from = this.#tree.immediateDominator(from)) path.push(from);
    let guard = from && this.#guards.get(from);
    for (const to of path.reverse()) {
      const isOnlyWayIn = (): boolean =>
        to.predecessors.every((other) => other === from || this.#tree.dominates(to, other));
      if (from && isOnlyWayIn())
        for (const comparison of comparisonsIn(conditionToReach(from, (successor) => successor === to)))
          guard = { comparison, from, above: guard };
      this.#guards.set(to, guard);
      from = to;
    }
    return guard;
  }
}

const states = new WeakMap<Function, Evolution[]>();

/** For the function as it is now. Do not keep it across an edit. */
export function evolutionOf(fn: Function): Evolution {
  const { revision } = fn.sandbox;
  const kept = states.get(fn) ?? [];
  if (kept[0]?.revision === revision) return kept[0];
  const state = kept.find((each) => each.revision === revision) ?? new Evolution(fn, revision);
  states.set(fn, [state, ...kept.filter((each) => each !== state)].slice(0, STATES_KEPT));
  return state;
}
