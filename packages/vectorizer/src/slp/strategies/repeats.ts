// Lanes that repeat are computed once, in a narrower vector, and then spread.
import { gather } from "../pack/gather.js";
import { distinct, isLiteral } from "../pack/lanes.js";
import type { Strategy } from "../pack/packer.js";
import { shapeOf } from "../pack/shape.js";

/** (a, a, b, b) is a shuffle of (a, b). */
export const repeats: Strategy = (lanes, site, packer) => {
  const scalars = distinct(lanes).filter((lane) => !isLiteral(lane));
  const count = lanes.filter((lane) => lane && !isLiteral(lane)).length;
  if (scalars.length < 2 || scalars.length === count || scalars.every((scalar) => shapeOf(scalar) === undefined))
    return [];
  return [
    {
      label: "each value once",
      isLongShot: scalars.length > lanes.length / 2,
      build() {
        packer.pack(scalars, site);
        return gather(packer, lanes, site);
      },
    },
  ];
};
