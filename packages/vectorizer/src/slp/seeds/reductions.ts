// Many terms combined by one associative operator.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { type Chain, chainOf, continuesChain, isAssociative, linkOf, neutralOf } from "../pack/algebra.js";
import { floorPowerOfTwo, groupBy, isLaneType, widthOf } from "../pack/lanes.js";
import type { Packer } from "../pack/packer.js";
import { eraseIfDead, settle } from "../pack/settle.js";
import { inputsOf, shapeOf } from "../pack/shape.js";
import { inNaturalOrder } from "../pack/similarity.js";
import { buildLike } from "../pack/widen.js";
import { siteAt, type Workspace } from "../pack/workspace.js";
import type { Seed } from "./seed.js";

/** A longer chain is reduced a piece at a time. */
const MAX_TERMS = 128;

export function* reductions(block: sbx.BasicBlock, space: Workspace): Iterable<Seed> {
  const pending = block.instructions.filter((inst) => isLaneType(inst.type) && isAssociative(inst) && !isInner(inst));
  for (let root = pending.pop(); root; root = pending.pop()) {
    if (!root.isAlive) continue;
    const { terms } = chainOf(root, MAX_TERMS);
    pending.push(...terms.filter((term) => continuesChain(term, root)));
    if (terms.length < 3 || kindsOf(space, terms).length === 0) continue;
    const description = `${linkOf(root).operator.replace("llvm.", "")} of ${terms.length} terms of ${root.type.toString()}`;
    yield {
      kind: "reduction",
      description,
      roots: [root],
      laneCount: kindsOf(space, terms)[0]!.length,
      width: 1,
      rewrite: ([start], packer) => rewrite(start!, packer),
    };
  }
}

function isInner(inst: sbx.Instruction): boolean {
  const user = inst.users.at(0);
  return user instanceof sbx.Instruction && isAssociative(user) && continuesChain(inst, user);
}

/** Terms that are computed alike, or that one vector holds already. */
function kindsOf(space: Workspace, terms: readonly sbx.Value[]): sbx.Value[][] {
  const kindOf = (term: sbx.Value): unknown => shapeOf(term) ?? space.known.about(term)[0]?.vector;
  return groupBy(new Set(terms), kindOf)
    .filter((kind) => kind.length > 1)
    .sort((a, b) => b.length - a.length);
}

function rewrite(root: sbx.Instruction, packer: Packer): void {
  const { space, choices } = packer;
  const chain = chainOf(root, MAX_TERMS);
  const rest = [...chain.terms];
  const vectors: sbx.Value[] = [];
  packer.claim(chain.links);
  for (const [index, kind] of kindsOf(space, chain.terms).entries()) {
    const input = kind[0] instanceof sbx.CmpInst ? inputsOf(kind[0])[0]! : root;
    const widest = Math.min(floorPowerOfTwo(kind.length), space.lanesPerRegister(input.type));
    const widths = [widest, widest / 2, widest / 4].filter((width) => width >= 2).map((width) => `${width} at a time`);
    const options = index === 0 ? widths : kind.length < 4 ? ["left scalar", ...widths] : [...widths, "left scalar"];
    let terms = inNaturalOrder(space, kind);
    const subject = `terms of kind ${index + 1}`;
    let width = parseInt(choices.choose(subject, options));
    choices.suggest(subject, 2 * kind.length);
    while (width >= 2) {
      if (terms.length < width) {
        width = width > 4 ? width / 2 : 0;
        continue;
      }
      vectors.push(packer.pack(terms.slice(0, width), siteAt(root)));
      for (const term of terms.slice(0, width)) rest.splice(rest.indexOf(term), 1);
      terms = terms.slice(width);
    }
  }
  const combine = (a: sbx.Value, b: sbx.Value): sbx.Value =>
    emit(packer, chain, (builder) =>
      root instanceof sbx.SelectInst
        ? builder.binary(linkOf(root).operator as "and" | "or", a, b)
        : buildLike(builder, root, [a, b]),
    );
  // A select ignores poison in the operand that it does not choose, but and and or do not.
  const hasSelect = chain.links.some((link) => link instanceof sbx.SelectInst);
  const tame = (value: sbx.Value): sbx.Value =>
    hasSelect ? emit(packer, chain, (builder) => builder.freeze(value)) : value;
  const sums = groupBy(vectors.map(tame), widthOf).map((group) => reduce(packer, chain, group.reduce(combine)));
  root.replaceAllUsesWith([...sums, ...rest.map(tame)].reduce(combine));
  // A tree that goes round a loop can come back to the links, and then some of them stay.
  eraseIfDead(packer, [root]);
  settle(packer);
}

function reduce(packer: Packer, chain: Chain, vector: sbx.Value): sbx.Value {
  const root = chain.links[0]!;
  const name = linkOf(root)
    .operator.replace("llvm.", "")
    .replace(/^(min|max)num$/, "f$1");
  const start: llvm.Constant[] = name === "fadd" || name === "fmul" ? [neutralOf(root)!] : [];
  return emit(packer, chain, (builder) => builder.intrinsic(`llvm.vector.reduce.${name}`, [...start, vector]));
}

/** Integer flags are dropped, since a sum that did not overflow may do so in another order. */
function emit(packer: Packer, { links }: Chain, build: (builder: sbx.Builder) => sbx.Instruction): sbx.Value {
  return packer.emit(links[0]!, links[0]!, (builder) => {
    const inst = build(builder);
    if (inst.type.isFPOrFPVector()) inst.mergeFrom(links);
    return inst;
  });
}
