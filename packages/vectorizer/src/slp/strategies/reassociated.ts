// Sums, products and the like whose lanes have the same terms in another order or grouping.
import * as sbx from "@llvm-ts/sandbox-ir";
import { chainOf, isAssociative, neutralOf } from "../pack/algebra.js";
import { distinct, isLiteral, type Lane } from "../pack/lanes.js";
import type { Strategy } from "../pack/packer.js";
import { isOperation, shapeOf } from "../pack/shape.js";
import { columnsOf, similarity } from "../pack/similarity.js";
import { siteOfOperands, widen } from "../pack/widen.js";
import type { Workspace } from "../pack/workspace.js";

const MAX_TERMS = 8;

/** ((a0 + b0) + c0, (a1 + c1) + b1) is a + b + c. */
export const reassociated: Strategy = (lanes, site, packer) => {
  const scalars = distinct(lanes);
  if (scalars.length < 2 || scalars.length < lanes.length || !scalars.every(isOperation)) return [];
  const model = scalars[0]!;
  if (
    !(model instanceof sbx.BinaryOperator) ||
    !scalars.every((scalar) => shapeOf(scalar) === shapeOf(model) && isAssociative(scalar))
  )
    return [];
  const chains = scalars.map((scalar) => chainOf(scalar, MAX_TERMS));
  const longest = chains.reduce((a, b) => (b.terms.length > a.terms.length ? b : a));
  const neutral = neutralOf(model);
  if (longest.terms.length < 3 || !neutral || model.type.isInteger(1)) return [];
  const outlines = scalars.map((scalar, lane) => outline(scalar, chains[lane]!.links));
  return [
    {
      label: "regrouped terms",
      isLongShot: new Set(outlines).size === 1 || chains.some((chain) => chain.terms.length < longest.terms.length),
      build() {
        let previous: Lane[] = longest.terms;
        const rows = chains.map(({ terms }) => {
          const matched = terms === previous ? terms : match(packer.space, previous, terms);
          previous = matched.map((term, index) => term ?? previous[index]);
          return { inputs: matched.map((term) => term ?? packer.constant(neutral)), commutes: false };
        });
        const links = chains.flatMap((chain) => chain.links);
        packer.cover(links);
        const inner = siteOfOperands(scalars, site);
        // What a loop carries goes in last, so that the next turn waits for one operation only.
        const columns = columnsOf(rows).sort(
          (a, b) => Number(a[0] instanceof sbx.PHINode) - Number(b[0] instanceof sbx.PHINode),
        );
        // A sum that did not overflow may do so in another order.
        const heirs = model.type.isFloatingPoint() ? links : [];
        const vector = columns
          .map((column) => packer.pack(column, inner))
          .reduce((a, b) => widen(packer, model, [a, b], heirs, inner));
        return packer.define(vector, lanes);
      },
    },
  ];
};

/** Equal for chains that swapping operands is enough to line up. */
function outline(value: sbx.Value, links: readonly sbx.Value[]): string {
  if (!links.includes(value)) return shapeOf(value) ?? (isLiteral(value) ? "literal" : "other");
  return `(${(value as sbx.Instruction).operands
    .map((operand) => outline(operand, links))
    .sort()
    .join()})`;
}

/** Puts each term under the one of `above` that it is most like, best pairs first. */
function match(space: Workspace, above: readonly Lane[], terms: readonly sbx.Value[]): Lane[] {
  const pairs = above.flatMap((upper, column) =>
    terms.map((term, index) => ({ column, index, score: similarity(space, upper, term) })),
  );
  const matched: Lane[] = above.map(() => undefined);
  const used = new Set<number>();
  for (const { column, index } of pairs.sort((a, b) => b.score - a.score)) {
    if (matched[column] || used.has(index)) continue;
    matched[column] = terms[index];
    used.add(index);
  }
  return matched;
}
