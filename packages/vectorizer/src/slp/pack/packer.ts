// Builds the vector for some lanes, and through the strategies those for their operands.
//
// No scalar is touched here. Each vector is a second way to compute its lanes, placed where its inputs are ready, so
// the function is right at every step and nothing needs scheduling. settle.ts then removes the scalars it can.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import type { Choices } from "./choices.js";
import { findSources, gather } from "./gather.js";
import { distinct, isLiteral, type Lanes } from "./lanes.js";
import type { Site, Workspace } from "./workspace.js";

/** One way to build a vector. */
export interface Offer {
  /** Unique among the offers for the same lanes. */
  readonly label: string;
  /** Puts the offer behind gathering, so that only the search tries it. */
  readonly isLongShot?: boolean;
  build(): sbx.Value;
}

/** Looks at some lanes and offers the ways that it knows to build them, likeliest first. It edits only in `build`. */
export type Strategy = (lanes: Lanes, site: Site, packer: Packer) => Offer[];

// Past these sizes the rest of a tree is gathered.
const MAX_DEPTH = 64;
const MAX_PACKS = 400;
const MAX_LOSS = 2;

/** The state of one attempt. */
export class Packer {
  /** @internal The scalars whose work a vector now does. */
  readonly covered = new Set<sbx.Instruction>();
  /** @internal All that was built, some of it since reverted. */
  readonly created: sbx.Instruction[] = [];
  /** @internal The cost of the shuffles and inserts so far, and of the subtrees given up. */
  waste = 0;
  /** @internal An estimate of the change in cost, from what has been built and erased. */
  tally = 0;
  /** @internal The scalars that went into or out of a vector one by one. */
  readonly moved: sbx.Value[] = [];
  /** @internal */
  readonly choices: Choices;
  readonly #strategies: readonly Strategy[];
  /** The same as `tally`, but counting the covered scalars as erased already. */
  #balance = 0;
  readonly #claimed = new Set<sbx.Value>();
  #depth = 0;
  #packs = 0;

  /** @internal */
  constructor(
    readonly space: Workspace,
    choices: Choices,
    strategies: readonly Strategy[],
  ) {
    this.choices = choices;
    this.#strategies = strategies;
  }

  /** A vector that holds the lanes, ready before the site's limit. */
  pack(lanes: Lanes, site: Site): sbx.Value {
    const { sources, rest } = findSources(this.space, lanes, site);
    const gathering: Offer = { label: "gather", build: () => gather(this, lanes, site) };
    const isAtHand = rest.length === 0 && sources.length <= 1;
    const isLost = this.#balance > MAX_LOSS + lanes.length;
    if (isAtHand || isLost || this.#depth >= MAX_DEPTH || this.#packs++ >= MAX_PACKS) return gathering.build();

    const found = this.#strategies.flatMap((strategy) => strategy(lanes, site, this));
    const likely = found.filter((offer) => !offer.isLongShot && (rest.length > 0 || sources.length > 2));
    const offers = [...likely, gathering, ...found.filter((offer) => !likely.includes(offer))];
    if (offers.length === 1) return gathering.build();
    const key = lanes.map((lane) => lane?.uid).join();
    const label = this.choices.choose(
      `${lanes.length} lanes at depth ${this.#depth}`,
      offers.map((offer) => offer.label),
      key,
    );
    const offer = offers.find((candidate) => candidate.label === label)!;

    if (offer === gathering) return this.#gather(offer, key);

    const start = {
      balance: this.#balance,
      tally: this.tally,
      waste: this.waste,
      covered: this.covered.size,
      moved: this.moved.length,
      known: this.space.known.size,
      decisions: this.choices.decisions.size,
    };
    const checkpoint = this.space.sandbox.checkpoint();
    this.claim(distinct(lanes));
    this.#depth++;
    const vector = offer.build();
    this.#depth--;

    const decision = this.choices.decisions.get(key)!;
    const spent = this.#balance - start.balance;
    const repeats = distinct(lanes).length < lanes.filter((lane) => lane && !isLiteral(lane)).length;
    const costOfGathering = rest.length + sources.length + Number(repeats);
    decision.promise = this.waste - start.waste;
    if (spent < -2 || this.#depth === 0) decision.others = decision.others.filter((other) => other !== gathering.label);
    const isFree = this.#depth > 0 && !this.choices.plan.has(key);
    if (!isFree || spent <= costOfGathering || this.choices.choose("costly subtrees", ["gather", "keep"]) === "keep") {
      checkpoint.accept();
      return vector;
    }
    checkpoint.revert();
    this.space.known.forgetSince(start.known);
    for (const scalar of [...this.covered].slice(start.covered)) this.covered.delete(scalar);
    this.moved.length = start.moved;
    [this.#balance, this.tally, this.waste] = [start.balance, start.tally, start.waste];
    decision.others = decision.others.filter((other) => other !== gathering.label);
    for (const inner of [...this.choices.decisions.values()].slice(start.decisions))
      inner.promise = Math.min(inner.promise, costOfGathering - 1);
    // Its scalars may yet be of use to the rest of the tree.
    this.choices.suggest("costly subtrees", spent - costOfGathering <= 2 ? costOfGathering : 0);
    return this.#gather(gathering, key);
  }

  #gather(offer: Offer, key: string): sbx.Value {
    const before = this.waste;
    const vector = offer.build();
    this.choices.decisions.get(key)!.promise = this.waste - before;
    return vector;
  }

  /** Notes that these are about to be replaced, so that they are no reason to keep their operands. */
  claim(values: readonly sbx.Value[]): void {
    for (const value of values) this.#claimed.add(value);
  }

  /** Notes that the vectors do the work of these scalars, so that they may go. */
  cover(scalars: Lanes): void {
    for (const scalar of scalars) {
      if (!(scalar instanceof sbx.Instruction) || this.covered.has(scalar)) continue;
      this.covered.add(scalar);
      this.#claimed.add(scalar);
      const isShared = scalar.users.find((user) => !this.#claimed.has(user)) !== undefined;
      this.#balance -= Math.max(0, this.space.estimates.of(scalar) - Number(isShared));
    }
  }

  /** Notes that `vector` computes these lanes, and returns it. */
  define<T extends sbx.Value>(vector: T, lanes: Lanes): T {
    this.space.known.learn(vector, lanes);
    this.cover(lanes);
    return vector;
  }

  /** Builds before `point`, with the debug location of `origin`, and returns what `build` does. */
  emit<T extends sbx.Instruction>(
    point: sbx.Instruction,
    origin: sbx.Instruction,
    build: (builder: sbx.Builder) => T,
  ): T {
    const { previous } = point;
    const result = build(sbx.Builder.before(point));
    for (let inst = point.previous; inst && inst !== previous; inst = inst.previous) {
      inst.debugLocation = origin.debugLocation;
      this.created.push(inst);
      const cost = this.space.estimates.of(inst);
      this.#balance += cost;
      this.tally += cost;
    }
    return result;
  }

  /** @internal Builds an instruction that only moves lanes about, outside a loop if it can be. */
  move(inputs: readonly sbx.Value[], site: Site, build: (builder: sbx.Builder) => sbx.Instruction): sbx.Instruction {
    const point = this.space.hoisted(inputs, site.floor);
    const before = this.#balance;
    const inst = this.emit(point, point.parent === site.floor.parent ? site.floor : point, build);
    this.waste += this.#balance - before;
    return inst;
  }

  /** A shuffle of one or two vectors of the same type. */
  shuffle(first: sbx.Value, second: sbx.Value | undefined, mask: readonly number[], site: Site): sbx.Instruction {
    const other = second ?? this.constant(llvm.PoisonValue.get(first.type));
    return this.move([first, other], site, (builder) => builder.shuffleVector(first, other, mask));
  }

  /** The shadow of a constant. */
  constant(constant: llvm.Constant): sbx.Value {
    return this.space.sandbox.get(constant);
  }
}
