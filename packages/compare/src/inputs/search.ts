// Which inputs to try. First a plan: the counts that run every part of a loop, each overlap of two pointers, poison for
// each argument, and extremes. Then random ones, and small changes to those that have reached something new.
// Last, edges and poison along each path that was found.
import { isReal } from "../values/form.js";
import { mix, Random } from "../values/random.js";
import { type Integer, ones, POISON, type Scalar } from "../values/value.js";
import { argumentKey, type Input, type Overlap, type Parameter, type Recipe } from "./input.js";
import { CHECKED_STYLES, makeNumber, type Style } from "./numbers.js";
import type { Survey } from "./survey.js";

/** Poison is tried in each argument once with all flags false, and once with all true. */
const POISONED_STYLES: readonly Style[] = ["whole", "signed"];
const WILD_STYLES: readonly Style[] = ["noisy", "extreme", "edgy", "mixed", "mostlySmall", "signed"];
const CLUSTERED_STYLES: readonly Style[] = ["lowest", "lowest", "lowest", "highest", "highest"];
const MAX_CLOSING = 400;
const MAX_PAIRS = 10;
const MAX_SWEPT = 16;
/** All counts are this large at once only up to here, since a nest takes their product. */
const MAX_COMMON_COUNT = 17;
/** The cells that were read last decide the most about where a run went next. */
const RECENT_CELLS = 6;
const MAX_STEERING = 12;

interface Pioneer extends Pick<Input, "recipe" | "cells"> {
  readonly comparisons: readonly (readonly Scalar[])[];
}

export class Search {
  readonly #random: Random;
  readonly #sizes: readonly number[];
  /** The keys of the counts, if the user has given their values. Those are never changed. */
  readonly #kept: ReadonlySet<number>;
  /** The inputs that reached a block before any other. */
  readonly #pioneers: Pioneer[] = [];
  #made: number = 0;

  constructor(
    readonly params: readonly Parameter[],
    readonly survey: Survey,
    readonly seed: number,
    readonly givenSizes: readonly number[] | undefined,
  ) {
    this.#random = new Random(seed);
    this.#sizes = givenSizes ?? survey.sizes;
    this.#kept = new Set(givenSizes && survey.counts.map(argumentKey));
  }

  /** Made one by one, since the later ones use what the earlier ones have shown of the pointers. */
  *plan(): Generator<Recipe> {
    const { ample, counts, mayLoop, step } = this.survey;
    for (const size of counts.length > 0 || mayLoop ? this.#sizes : [0, 0, 0]) {
      if (counts.length === 0) yield { ...this.#recipe(), storedCount: mayLoop ? size : undefined };
      if (counts.length > 1 && (size <= MAX_COMMON_COUNT || this.givenSizes)) yield this.#recipe(() => size);
      if (counts.length === 1 || size > 3)
        for (const long of counts) yield this.#recipe((index) => (index === long ? size : this.#short()));
    }
    const size = this.givenSizes?.at(-1) ?? ample;
    for (const [host, guest] of this.#pairs().slice(0, MAX_PAIRS)) {
      for (const elements of step > 2 ? [0, 1, -1, step - 1, 1 - step] : [0, 1, -1]) {
        const overlaps = [this.#overlap(host, guest, elements)];
        for (const long of counts.length > 0 ? counts : [-1]) {
          yield { ...this.#recipe((index) => (index === long ? size : 3), "signed"), overlaps };
        }
      }
    }
    for (const [index, { promises }] of this.params.entries()) {
      for (const style of promises.isDefined ? [] : POISONED_STYLES) {
        const recipe = this.#recipe(() => size, style);
        const flags = this.params.flatMap(({ form }, other) => (form.bits === 1 ? [argumentKey(other)] : []));
        const overrides = new Map([
          ...recipe.overrides,
          ...flags.map((key): [number, Scalar] => [key, style === "whole" ? 0 : -1]),
        ]);
        yield { ...recipe, overrides: overrides.set(argumentKey(index), POISON) };
      }
    }
    yield* this.#sweep();
    for (const style of this.survey.isFragile.integer ? CLUSTERED_STYLES : [])
      yield { ...this.#recipe(() => this.#short(), style), isHasty: true };
  }

  /** Where the new version is bolder than the original, spoils one cell at a time on each path that was found. */
  *closing(): Generator<Recipe> {
    const { isBolder } = this.survey;
    if (!isBolder.flags && !isBolder.poison) return;
    const sweeps = this.#pioneers.toReversed().map(({ recipe, cells }) => {
      const ends = cells.filter((_, index) => index < MAX_SWEPT || index >= cells.length - RECENT_CELLS);
      const changes = ends.flatMap(({ key, form }) => {
        const most = ones(form.bits - 1);
        const edges = isBolder.flags && form.kind === "integer" && form.bits > 1 ? [most, -most - 1n] : [];
        const values: Scalar[] = isBolder.poison ? [POISON, ...edges] : edges;
        return this.#kept.has(key) ? [] : values.map((value) => [key, value] as const);
      });
      return { recipe, changes };
    });
    // The paths take turns, in a random order of their cells.
    for (let turn = 0, left = MAX_CLOSING; left > 0 && sweeps.some(({ changes }) => changes.length > 0); turn++) {
      const { recipe, changes } = sweeps[turn % sweeps.length]!;
      if (changes.length === 0) continue;
      const [change] = changes.splice(this.#random.between(0, changes.length - 1), 1);
      left--;
      yield { ...recipe, overrides: new Map(recipe.overrides).set(...change!), isHasty: true };
    }
  }

  /** Puts one cell at a time at the edge of its type, among numbers so small that the original is likely to bear it. */
  *#sweep(): Generator<Recipe> {
    const { isFragile } = this.survey;
    const base = this.#pioneers.toSorted((a, b) => b.cells.length - a.cells.length)[0];
    const cells = (base?.cells ?? []).filter(
      ({ key, form }) =>
        !this.#kept.has(key) && (isReal(form) ? isFragile.real : form.kind === "integer" && isFragile.integer),
    );
    for (const { key, form } of cells.slice(0, MAX_SWEPT)) {
      const most = ones(form.bits - 1);
      const edges: [Style, Scalar][] = isReal(form)
        ? [
            ["whole", NaN],
            ["whole", Infinity],
          ]
        : [
            ["negative", -most - 1n],
            ["signed", most],
            ["signed", -most - 1n],
          ];
      for (const [style, edge] of edges) {
        yield {
          ...this.#recipe(undefined, style),
          overrides: new Map(base!.recipe.overrides).set(key, edge),
          isHasty: true,
        };
      }
    }
  }

  /** A fresh input, or with this probability a changed one. */
  next(changing: number): Recipe {
    const random = this.#random;
    if (this.#pioneers.length > 0 && random.chance(changing)) return this.#changed();
    const { counts, mayLoop, step } = this.survey;
    const [size, long] = [random.pick(this.#sizes), random.pick(counts)];
    // A parameter that steers a branch need not be a count, so sometimes it is left to the style.
    const isCounted = this.givenSizes !== undefined || random.chance(0.7);
    const recipe = this.#recipe(isCounted ? (index) => (index === long ? size : this.#short()) : undefined);
    const pairs = random.chance(0.25) ? this.#pairs() : [];
    const distance = (): number =>
      random.pick([1, -1]) * random.pick([0, 1, 2, 3, random.between(1, Math.max(step, 8)), size - 1]);
    const overlaps = pairs
      .filter(() => random.chance(1.5 / pairs.length))
      .map(([host, guest]) => this.#overlap(host, guest, distance()));
    return {
      ...recipe,
      overlaps,
      storedCount: mayLoop && random.chance(0.2) ? size : undefined,
      poison: random.chance(0.15) ? random.pick([0.05, 0.3]) : 0,
      isSkewed: overlaps.length === 0 && random.chance(0.3),
      hasNulls: random.chance(0.25),
      isInitial: random.chance(0.2),
    };
  }

  /** Takes note of an input that has reached something new. */
  keep({ recipe, cells, comparisons }: Input): void {
    if (cells.length > 0) this.#pioneers.push({ recipe, cells, comparisons: [...comparisons.values()] });
  }

  #short(): number {
    return this.givenSizes ? this.#random.pick(this.givenSizes) : this.#random.between(1, 5);
  }

  #recipe(countOf?: (index: number) => number, given?: Style): Recipe {
    const style = given ?? CHECKED_STYLES[this.#made % CHECKED_STYLES.length]!;
    const overrides = new Map<number, Scalar>(
      countOf && this.survey.counts.map((index) => [argumentKey(index), countOf(index)]),
    );
    return { seed: mix(this.seed, this.#made++), style, overrides };
  }

  #pairs(): [host: number, guest: number][] {
    const free = this.params.flatMap(({ form, isExclusive }, index) =>
      form.kind === "pointer" && !isExclusive ? [index] : [],
    );
    return free.flatMap((guest, position) => free.slice(0, position).map((host): [number, number] => [host, guest]));
  }

  #overlap(host: number, guest: number, elements: number): Overlap {
    const { alignment, stride } = this.params[guest]!;
    return { host, guest, shift: elements * Math.ceil(Math.min(stride, 8) / alignment) * alignment };
  }

  #changed(): Recipe {
    const random = this.#random;
    // The later pioneers have come further.
    const { recipe, cells, comparisons } =
      this.#pioneers[Math.floor(Math.sqrt(random.fraction()) * this.#pioneers.length)]!;
    const overrides = new Map(recipe.overrides);
    const kept = this.#kept;
    if (random.chance(0.4)) {
      // Other data down the same path. What was compared mostly stays, though a cell may only happen to have that value.
      const compared = new Set(comparisons.flatMap((sides) => sides.slice(0, 2)));
      const counts = this.survey.counts.map(argumentKey);
      for (const [index, { key, form, value }] of cells.entries()) {
        const mayStay =
          overrides.has(key) ||
          counts.includes(key) ||
          (index < MAX_STEERING && form.kind === "integer" && compared.has(value));
        if (kept.has(key) || (mayStay && random.chance(0.7))) overrides.set(key, value);
        else overrides.delete(key);
      }
      return {
        ...recipe,
        ...this.#recipe(undefined, random.pick(WILD_STYLES)),
        overrides,
        poison: random.chance(0.1) ? 0.1 : 0,
      };
    }
    const aimed = comparisons.length > 0 && random.chance(0.6) ? this.#aim(cells, comparisons) : undefined;
    if (aimed && !kept.has(aimed[0])) return { ...recipe, overrides: overrides.set(...aimed) };
    for (let changes = random.between(1, 3); changes > 0; changes--) {
      const { key, form, value } = random.pick(
        random.chance(0.4) ? cells.slice(-RECENT_CELLS) : random.chance(0.5) ? cells.slice(0, 16) : cells,
      );
      if (kept.has(key)) continue;
      if (form.kind === "pointer") overrides.set(key, value === 0 ? 1 : 0);
      else if (form.kind === "integer" && random.chance(0.15))
        overrides.set(key, random.chance(0.5) ? random.pick(this.#sizes) : random.pick(cells).value);
      else
        overrides.set(
          key,
          makeNumber(
            random.pick(["quoted", "quoted", "quoted", "extreme", "extreme", "signed", "noisy"]),
            form,
            random,
            this.survey,
          ),
        );
    }
    return { ...recipe, overrides };
  }

  /** Changes a cell that may be one side of a comparison by as much as makes it the other side, or just miss that. */
  #aim(cells: Pioneer["cells"], comparisons: Pioneer["comparisons"]): [key: number, value: Scalar] | undefined {
    const random = this.#random;
    const [left, ...rights] = random.pick(random.chance(0.4) ? comparisons.slice(-3) : comparisons);
    const [from, to] = rights.length === 1 && random.chance(0.3) ? [rights[0], left] : [left, random.pick(rights)];
    const numbers = cells.filter(({ form, value }) => form.kind !== "pointer" && typeof value !== "object");
    if (typeof from === "object" || typeof to === "object" || to === undefined || numbers.length === 0)
      return undefined;
    // A narrow cell may have been extended with zeros.
    const alike = numbers.filter(({ form, value }) => value === from || Number(value) + 2 ** form.bits === from);
    const { key, form, value } = random.pick(
      alike.length > 0 ? alike : numbers.slice(random.chance(0.5) ? -RECENT_CELLS : 0),
    );
    const miss = random.pick([0, 0, 1, -1]);
    const parts = [value, to, from!] as Integer[];
    if (form.kind !== "integer" || !parts.every((each) => typeof each === "bigint" || Number.isInteger(each))) {
      return [key, value === from ? Number(to) + miss / 1024 : Number(value) + Number(to) - Number(from)];
    }
    return [key, BigInt(parts[0]!) + BigInt(parts[1]!) - BigInt(parts[2]!) + BigInt(miss)];
  }
}

const MAX_SHRINKS = 96;

/** Makes an input plainer, one step at a time, while `attempt` still gives something for it. */
export function shrink<T extends { input: Input }>(found: T, attempt: (recipe: Recipe) => T | undefined): T {
  let left = MAX_SHRINKS;
  const tryOut = (change: Partial<Recipe>): boolean => {
    const smaller = left-- > 0 ? attempt({ ...found.input.recipe, ...change }) : undefined;
    if (smaller) found = smaller;
    return smaller !== undefined;
  };
  const { overlaps, poison, isSkewed, style } = found.input.recipe;
  if (overlaps?.length) tryOut({ overlaps: [] });
  if (poison) tryOut({ poison: 0 });
  if (isSkewed) tryOut({ isSkewed: false });
  if (style !== "whole") tryOut({ style: "whole" });
  for (let index = 0; index < found.input.cells.length && left > 0; index++) {
    const { key, form, value } = found.input.cells[index]!;
    const set = (plainer: number): boolean =>
      tryOut({ overrides: new Map(found.input.recipe.overrides).set(key, plainer) });
    if (value === 0 || (form.kind === "pointer" && value !== POISON) || form.kind === "bits") continue;
    if (form.kind === "pointer") set(1);
    else if (!set(0) && value !== 1 && !set(1) && form.kind === "integer" && typeof value === "number") {
      let size = value;
      while (Math.abs(size) > 3 && set(Math.trunc(size / 2))) size = Math.trunc(size / 2);
      while (size > 2 && size <= 64 && set(size - 1)) size--;
    }
  }
  return found;
}
