// Lanes that all do the same thing become one vector instruction.
import { distinct } from "../pack/lanes.js";
import type { Strategy } from "../pack/packer.js";
import { isOperation, mayTrap, shapeOf } from "../pack/shape.js";
import { packOperands, rowOf, siteOfOperands, widen } from "../pack/widen.js";

/** (a0 + b0, a1 + b1) is (a0, a1) + (b0, b1). */
export const isomorphic: Strategy = (lanes, site, packer) => {
  const scalars = distinct(lanes);
  if (scalars.length < 2 || !scalars.every(isOperation)) return [];
  const model = scalars[0]!;
  if (scalars.some((scalar) => shapeOf(scalar) !== shapeOf(model))) return [];
  if (mayTrap(model) && lanes.includes(undefined)) return [];
  return [
    {
      label: "one operation",
      build() {
        const inner = siteOfOperands(scalars, site);
        const rows = lanes.map((lane) => (isOperation(lane) ? rowOf(lane, model) : undefined));
        return packer.define(widen(packer, model, packOperands(packer, rows, inner), scalars, inner), lanes);
      },
    },
  ];
};
