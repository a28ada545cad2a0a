// Lanes that do one of two things: do both to all of them, and blend.
import * as sbx from "@llvm-ts/sandbox-ir";
import { distinct, groupBy } from "../pack/lanes.js";
import type { Strategy } from "../pack/packer.js";
import { inputsOf, isOperation, mayTrap, shapeOf } from "../pack/shape.js";
import { packOperands, rowOf, siteOfOperands, widen } from "../pack/widen.js";

const isAdditive = (inst: sbx.Instruction): boolean => /^f?(add|sub)$/.test(inst.opcode);

/** (a0 + b0, a1 - b1) takes lane 0 from a + b and lane 1 from a - b. */
export const alternating: Strategy = (lanes, site, packer) => {
  const scalars = distinct(lanes);
  if (!scalars.every(isOperation) || scalars.some(mayTrap)) return [];
  const kinds = groupBy(scalars, shapeOf);
  if (kinds.length !== 2) return [];
  const models = kinds.map((kind) => kind[0]!);
  const signatures = models.map((model) =>
    [model.parent.uid, ...inputsOf(model).map((input) => input.type.handle)].join(),
  );
  if (signatures[0] !== signatures[1]) return [];
  return [
    {
      label: "two operations",
      isLongShot: !models.every(isAdditive),
      build() {
        const inner = siteOfOperands(scalars, site);
        const kindOf = (lane: sbx.Value): number => Number(shapeOf(lane) !== shapeOf(models[0]));
        const rows = lanes.map((lane) => (isOperation(lane) ? rowOf(lane, models[kindOf(lane)]) : undefined));
        const inputs = packOperands(packer, rows, inner);
        const [first, second] = kinds.map((kind) => widen(packer, kind[0]!, inputs, kind, inner));
        const mask = lanes.map((lane, index) => (lane ? index + kindOf(lane) * lanes.length : -1));
        return packer.define(packer.shuffle(first!, second, mask, inner), lanes);
      },
    },
  ];
};
