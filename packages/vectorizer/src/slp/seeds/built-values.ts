// Vectors and aggregates that are built lane by lane.
import * as sbx from "@llvm-ts/sandbox-ir";
import { distinct, groupBy, type Lane, widthOf } from "../pack/lanes.js";
import { eraseIfDead, settle } from "../pack/settle.js";
import { shapeOf } from "../pack/shape.js";
import { siteAt, type Workspace } from "../pack/workspace.js";
import { listSeed, type Seed } from "./seed.js";

const isInsert = (value: sbx.Value): value is sbx.Instruction =>
  value instanceof sbx.InsertElementInst || value instanceof sbx.InsertValueInst;

export function* builtValues(block: sbx.BasicBlock, space: Workspace): Iterable<Seed> {
  // From the end, so that an aggregate comes before the vectors in it.
  for (const last of block.instructions.filter(isInsert).reverse() as sbx.Instruction[]) {
    if (!last.isAlive || last.users.some((user) => isInsert(user) && chainOf(user).at(-2) === last)) continue;
    const chain = chainOf(last);
    if (chain.length < 2) continue;
    if (last instanceof sbx.InsertElementInst) {
      if (lanesOf(chain)) yield vectorSeed([chain], last);
      continue;
    }
    const members = distinct(chain.map((insert) => insert.operands.get(1))) as sbx.Instruction[];
    // This is how a struct of four floats is returned on x86-64: as two vectors of two.
    const parts = members
      .filter((member) => member instanceof sbx.InsertElementInst && member.hasNUses(1) && member.parent === block)
      .map(chainOf);
    // A part that is known to hold its lanes could become an input of the vector that replaces it.
    const isHeldBy = (part: sbx.Value[], lane: sbx.Value): boolean =>
      space.known.about(lane).some(({ vector }) => part.includes(vector));
    const isWhole = (part: sbx.Instruction[]): boolean =>
      part[0]!.type === parts[0]![0]!.type &&
      lanesOf(part)?.every((lane) => !lane || (space.isReady(lane, chain[0]!) && !isHeldBy(part, lane))) === true;
    if (parts.length > 1 && parts.length <= 4 && parts.every(isWhole)) yield vectorSeed(parts, chain[0]!);
    for (const group of groupBy(members, (member) => (member.isAlive ? shapeOf(member) : undefined))) {
      if (group.length > 1) yield listSeed("members", group, space);
    }
  }
}

/** The inserts that lead up to one, first to last. */
function chainOf(last: sbx.Instruction): sbx.Instruction[] {
  const chain = [last];
  for (let base = last.operands.get(0); isInsert(base) && base.hasNUses(1); base = base.operands.get(0))
    chain.push(base);
  return chain.reverse();
}

/** Builds the lanes of all the chains as one vector before `point`, and gives each chain's users their part of it. */
function vectorSeed(chains: readonly sbx.Instruction[][], point: sbx.Instruction): Seed {
  const inserts = chains.flat();
  return {
    kind: "build-vector",
    description: `${inserts.length} inserts into ${inserts[0]!.type.toString()}`,
    roots: [point],
    laneCount: inserts.length,
    width: 1,
    rewrite(_, packer) {
      const parts = chains.map((chain) => lanesOf(chain)!);
      packer.claim(inserts);
      const whole = packer.pack(parts.flat(), siteAt(point));
      chains.forEach((chain, index) => {
        const mask = parts[index]!.map((_lane, lane, { length }) => index * length + lane);
        chain
          .at(-1)!
          .replaceAllUsesWith(chains.length === 1 ? whole : packer.shuffle(whole, undefined, mask, siteAt(point)));
      });
      // The new vector may be built on the start of a chain, which then stays.
      eraseIfDead(
        packer,
        chains.map((chain) => chain.at(-1)!),
      );
      settle(packer);
    },
  };
}

/** What the chain leaves in each lane, if it is known for all of them. */
function lanesOf(chain: readonly sbx.Instruction[]): Lane[] | undefined {
  const base = chain[0]!.operands.get(0);
  if (base.type.isScalable()) return undefined;
  const lanes = Array.from<Lane>({ length: widthOf(base) });
  for (const insert of chain) {
    const index = insert.operands.get(2);
    if (!(index instanceof sbx.ConstantInt) || index.unsignedValue >= lanes.length) return undefined;
    lanes[Number(index.unsignedValue)] = insert.operands.get(1);
  }
  return base instanceof sbx.PoisonValue || !lanes.includes(undefined) ? lanes : undefined;
}
