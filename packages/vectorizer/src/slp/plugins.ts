// Checks what users' strategies and seed finders hand back, so that a mistake is reported where it is made.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { vectorTypeOf } from "./pack/lanes.js";
import type { Offer, Strategy } from "./pack/packer.js";
import type { Seed, SeedFinder } from "./seeds/seed.js";

const isOffer = (offer: Partial<Offer> | undefined): boolean =>
  typeof offer?.label === "string" && typeof offer.build === "function";

/** The same strategy, which throws if an offer is malformed or builds the wrong thing. */
export function checkedStrategy(strategy: Strategy): Strategy {
  return (lanes, site, packer) => {
    const offers = strategy(lanes, site, packer);
    if (!Array.isArray(offers) || !offers.every(isOffer)) {
      throw new llvm.UsageError(
        `the strategy "${strategy.name}" must return an array of offers, each with a label and a build function.`,
      );
    }
    return offers.map((offer) => ({
      label: offer.label,
      isLongShot: offer.isLongShot ?? false,
      build() {
        const [vector, type] = [offer.build(), vectorTypeOf(lanes)];
        if (!(vector instanceof sbx.Value) || vector.type !== type) {
          const got = vector instanceof sbx.Value ? vector.type.toString() : "no value of the sandbox";
          throw new llvm.UsageError(`the offer "${offer.label}" must build a ${type.toString()}, but gave ${got}.`);
        }
        if (!packer.space.isReady(vector, site.limit)) {
          throw new llvm.UsageError(
            `the offer "${offer.label}" built its vector too late: it is needed at site.limit.`,
          );
        }
        return vector;
      },
    }));
  };
}

/** The same finder, which throws if a seed is malformed. */
export function checkedFinder(find: SeedFinder): SeedFinder {
  return function* (block, space) {
    const seeds = find(block, space) as Partial<Iterable<Partial<Seed> | undefined>> | undefined;
    if (!seeds?.[Symbol.iterator]) throw new llvm.UsageError(`the seed finder "${find.name}" must return an iterable.`);
    for (const seed of seeds as Iterable<Partial<Seed> | undefined>) {
      const { kind, description, roots, width, rewrite } = seed ?? {};
      const isValid =
        typeof kind === "string" &&
        typeof description === "string" &&
        typeof rewrite === "function" &&
        Array.isArray(roots) &&
        roots.length > 0 &&
        roots.every((root) => root instanceof sbx.Instruction) &&
        Number.isInteger(width) &&
        width! >= Math.min(2, roots.length);
      if (!isValid) {
        throw new llvm.UsageError(
          `a seed of "${find.name}" must have a kind, a description, instructions as roots, a width and a rewrite function.`,
        );
      }
      // A finder that returns an array has made all its seeds before the search of the first, which may take their roots.
      if (roots.every((root) => root.isAlive)) yield seed as Seed;
    }
  };
}
