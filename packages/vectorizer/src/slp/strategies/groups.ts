// Lanes of several kinds: each kind is built by itself, and the parts are shuffled together.
import { gather } from "../pack/gather.js";
import { distinct, groupBy, type Lanes } from "../pack/lanes.js";
import type { Offer, Strategy } from "../pack/packer.js";
import { shapeOf } from "../pack/shape.js";

/** A part either keeps its lanes, with holes between, or is packed tight. The two halves are parts too. */
export const groups: Strategy = (lanes, site, packer) => {
  const scalars = distinct(lanes);
  const offer = (label: string, parts: Lanes[], isLongShot: boolean): Offer => ({
    label,
    isLongShot,
    build() {
      for (const part of parts) packer.pack(part, site);
      return gather(packer, lanes, site);
    },
  });
  const kinds = groupBy(scalars, shapeOf).filter((kind) => kind.length > 1);
  if (kinds.length === 0) return [];
  const offers: Offer[] = [];
  if (kinds[0]!.length < scalars.length) {
    const spread = kinds.map((kind) => lanes.map((lane) => (lane && kind.includes(lane) ? lane : undefined)));
    offers.push(offer("each kind packed tight", kinds, false), offer("each kind in place", spread, false));
  }
  const halves = [lanes.slice(0, lanes.length / 2), lanes.slice(lanes.length / 2)];
  if (lanes.length % 4 === 0 && halves.every((half) => distinct(half).length > 1))
    offers.push(offer("in halves", halves, true));
  return offers;
};
