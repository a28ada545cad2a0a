// Splitting edges, and merging blocks.
import { type NameOptions, UsageError } from "@llvm-ts/llvm-core";
import { checkList, checkOptions } from "@llvm-ts/llvm-core/internal";
import { dominatorTree } from "../analysis/index.js";
import { BasicBlock, Builder, type Instruction } from "../index.js";
import { attempt, checked, type Outcome, refuse } from "./outcome.js";
import { moveRun } from "./records.js";
import { atStart, derivedName, entriesOf, firstNonPhi, poisonLike, redirect } from "./values.js";
import { removeEntries, replaceAndErase, terminatorOf } from "./values.js";

/** The jumps among these that close the loop of `header` and carry its ID, each with whether it closes another too. */
function backedgesWithId(header: BasicBlock, jumps: readonly Instruction[]): [Instruction, boolean][] {
  const tree = dominatorTree(header.parent);
  return jumps
    .filter((jump) => jump.metadata.has("llvm.loop") && tree.dominates(header, jump.parent))
    .map((jump) => [jump, jump.successors.some((other) => other !== header && tree.dominates(other, jump.parent))]);
}

function interpose(block: BasicBlock, sources: ReadonlySet<BasicBlock>, name: string): BasicBlock {
  const jumps = [...sources].map(terminatorOf);
  const indirect = jumps.find((jump) => jump.opcode === "indirectbr");
  if (indirect) refuse("an edge from an indirectbr cannot be split", indirect);
  const backedges = backedgesWithId(block, jumps);
  const middle = block.parent.blocks.add(
    name,
    backedges.length > 0 ? { after: jumps.at(-1)!.parent } : { before: block },
  );
  const builder = Builder.atEnd(middle);
  for (const phi of block.phis) {
    const entries = entriesOf(phi).filter(([, from]) => sources.has(from));
    const [first] = entries[0] ?? refuse("a phi lacks an entry for a predecessor", phi);
    const value = entries.every(([each]) => each === first)
      ? first
      : builder.phi(phi.type, entries, { name: derivedName(phi, ".in") });
    let left = entries.length;
    removeEntries(phi, (from) => sources.has(from) && --left > 0);
    phi.replaceIncomingBlock(entries[0]![1], middle);
    phi.setIncomingValueFor(middle, value);
  }
  builder.debugLocation = (jumps.length === 1 ? jumps[0] : firstNonPhi(block))?.debugLocation;
  const branch = builder.br(block);
  for (const source of sources) redirect(source, block, middle);
  for (const [jump, isShared] of backedges) {
    if (isShared) continue;
    if (backedges.length === sources.size) branch.metadata.set("llvm.loop", jump.metadata.get("llvm.loop")!);
    jump.metadata.delete("llvm.loop");
  }
  return middle;
}

/** Gives a new block that `sources` go to in place of `block`, and that goes on there. */
export function splitOff(block: BasicBlock, sources: Iterable<BasicBlock>, name: string): BasicBlock {
  const chosen = new Set(sources);
  const pad = firstNonPhi(block);
  if (!pad?.isEHPad) return interpose(block, chosen, name);
  if (pad.opcode !== "landingpad") refuse(`an edge to a ${pad.opcode} cannot be split`, pad);
  // Only invokes may go to a landing pad. So all of its edges get a new one, and the old becomes an ordinary block.
  const others = new Set(block.predecessors.filter((from) => !chosen.has(from)));
  const middles = [interpose(block, chosen, name)];
  if (others.size > 0) middles.push(interpose(block, others, derivedName(block, ".rest")));
  const pads = middles.map(
    (middle) => [Builder.before(terminatorOf(middle)).clone(pad, { name: derivedName(pad, ".in") }), middle] as const,
  );
  replaceAndErase(pad, pads.length === 1 ? pads[0]![0] : atStart(block).phi(pad.type, pads, { name: pad.name }));
  return middles[0]!;
}

/** Puts a new block between some of a block's predecessors and it. Phis, a landing pad and a loop's ID follow. */
export function splitPredecessors(
  block: BasicBlock,
  predecessors: Iterable<BasicBlock>,
  options?: NameOptions,
): Outcome<{ readonly block: BasicBlock }> {
  checked(block, BasicBlock, "the block", "a BasicBlock");
  const { name = derivedName(block, ".split") } = checkOptions(options, ["name"]);
  const sources = checkList(predecessors, "the predecessors");
  if (sources.length === 0) throw new UsageError("splitPredecessors needs at least one predecessor.");
  const all = new Set(block.predecessors);
  for (const source of sources) {
    if (!all.has(checked(source, BasicBlock, "a predecessor", "a BasicBlock")))
      throw new UsageError(`there is no edge from ${source.describe()} to ${block.describe()}.`);
  }
  return attempt(block.sandbox, () => ({ block: splitOff(block, sources, name) }));
}

/** Puts a new block on the edge, or the edges, from one block to another. */
export function splitEdge(
  from: BasicBlock,
  to: BasicBlock,
  options?: NameOptions,
): Outcome<{ readonly block: BasicBlock }> {
  return splitPredecessors(to, [from], options);
}

/** Why a block cannot become part of its predecessor, if it cannot. */
function mergeObstacle(block: BasicBlock): string | undefined {
  const [from, ...others] = new Set(block.predecessors);
  if (!from || others.length > 0 || from === block) return "does not have exactly one other block as its predecessor";
  const jump = terminatorOf(from);
  if ((jump.opcode !== "br" && jump.opcode !== "switch") || jump.successors.some((to) => to !== block))
    return "has a predecessor that does more than jump to it";
  return block.address && "has its address taken";
}

/** Makes a block part of its predecessor if it can, and gives the block that then holds its instructions. */
export function mergeUp(block: BasicBlock): BasicBlock {
  if (mergeObstacle(block) !== undefined) return block;
  const from = block.predecessors.get(0);
  for (const phi of block.phis) {
    const value = phi.operands.get(0);
    replaceAndErase(phi, value === phi ? poisonLike(phi) : value);
  }
  terminatorOf(from).erase();
  for (const successor of new Set(block.successors))
    for (const phi of successor.phis) phi.replaceIncomingBlock(block, from);
  moveRun(block.instructions.toArray(), from);
  block.erase();
  return from;
}

/** Makes a block part of its only predecessor, which must go nowhere else. Gives that one. */
export function mergeBlocks(block: BasicBlock): Outcome<{ readonly block: BasicBlock }> {
  return attempt(checked(block, BasicBlock, "the block", "a BasicBlock").sandbox, () => {
    const obstacle = mergeObstacle(block);
    if (obstacle !== undefined) refuse(`${block.describe()} ${obstacle}`);
    return { block: mergeUp(block) };
  });
}
