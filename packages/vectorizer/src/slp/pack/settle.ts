// Ends an attempt: gives outside users their lanes, and erases the scalars that nobody needs any more.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { effectsOf, isTriviallyDead } from "@llvm-ts/sandbox-ir/analysis";
import type { Fact } from "./known.js";
import type { Packer } from "./packer.js";
import { after } from "./workspace.js";

/** The most instructions that are moved down to let them read a lane. */
const MAX_SUNK = 24;

/** Erases instructions that have no users but each other, and then all that only they used. */
export function eraseAll(packer: Packer, doomed: readonly sbx.Instruction[]): void {
  const members = new Set<sbx.Value>(doomed);
  const inputs = doomed.flatMap((inst) => [...inst.operands]);
  for (const inst of doomed) packer.tally -= packer.space.estimates.of(inst);
  for (const inst of doomed.toReversed()) {
    if (inst.hasUses) {
      // Phis may use each other in a cycle. Any other user would be given poison without a word.
      if (inst.users.some((user) => !members.has(user))) throw new Error(`${inst.dump()} is still needed.`);
      inst.replaceAllUsesWith(llvm.PoisonValue.get(inst.type));
    }
    inst.erase();
  }
  eraseIfDead(packer, inputs);
}

/** Erases those that nothing uses, and then all that only they used. It empties the list. */
export function eraseIfDead(packer: Packer, candidates: sbx.Value[]): void {
  for (let value = candidates.pop(); value; value = candidates.pop()) {
    if (!(value instanceof sbx.Instruction) || !value.isAlive || value.hasUses || !isTriviallyDead(value)) continue;
    candidates.push(...value.operands);
    packer.tally -= packer.space.estimates.of(value);
    value.erase();
  }
}

/** Ends a rewrite. Each covered scalar with a user left is extracted or kept, whichever is cheaper. `roots` are never kept by choice. */
export function settle(packer: Packer, roots: readonly sbx.Instruction[] = []): void {
  const { estimates, known } = packer.space;
  const doomed = new Set([...packer.covered].filter((scalar) => scalar.isAlive));
  const isDoomed = (value: sbx.Value): value is sbx.Instruction => doomed.has(value as sbx.Instruction);
  const keepCost = (scalar: sbx.Instruction, depth: number): number => {
    if (scalar instanceof sbx.PHINode) return Infinity;
    const inputs = [...new Set(scalar.operands)].filter(isDoomed);
    return inputs.reduce(
      (sum, input) => sum + (depth === 0 ? 1 : Math.min(1, keepCost(input, depth - 1))),
      estimates.of(scalar),
    );
  };

  const needed = [...doomed].filter((scalar) => scalar.users.find((user) => !isDoomed(user)));
  const extracts: [sbx.Instruction, sbx.Instruction][] = [];
  for (let scalar = needed.pop(); scalar; scalar = needed.pop()) {
    if (!isDoomed(scalar)) continue;
    const limit = roots.includes(scalar) ? Infinity : keepCost(scalar, 2);
    const extract = scalar instanceof sbx.ExtractElementInst ? undefined : tryExtract(packer, scalar, limit, isDoomed);
    if (extract) {
      // Doomed users that come too early go on reading the scalar. Should one of them stay, the scalar is needed again.
      scalar.replaceUsesWithIf(extract, (use) => packer.space.isReady(extract, pointOf(use)));
      extracts.push([scalar, extract]);
    } else {
      doomed.delete(scalar);
      needed.push(...[...scalar.operands].filter(isDoomed));
    }
  }
  for (const [scalar, extract] of extracts) {
    for (const fact of known.about(scalar))
      if (fact.vector !== extract.operands.get(0)) known.add({ ...fact, scalar: extract });
    // This moves its debug values too.
    if (isDoomed(scalar)) scalar.replaceAllUsesWith(extract);
  }
  eraseAll(packer, [...doomed]);
  eraseIfDead(packer, [...packer.created]);
}

/** Where a use reads its value: a phi does so at the end of the block that the value comes from. */
function pointOf({ user, index }: sbx.Use): sbx.Instruction {
  return user instanceof sbx.PHINode ? user.incomingBlocks.get(index).terminator! : (user as sbx.Instruction);
}

/** An extract that all the scalar's remaining users can read, if there is one that costs less than `limit`. */
function tryExtract(
  packer: Packer,
  scalar: sbx.Instruction,
  limit: number,
  isDoomed: (value: sbx.Value) => boolean,
): sbx.Instruction | undefined {
  const { space } = packer;
  const uses = scalar.uses.filter((use) => !isDoomed(use.user));
  // The first floating-point lane of a register is a scalar already.
  const priceOf = ({ lane }: Fact): number => (lane === 0 && scalar.type.isFloatingPoint() ? 0 : 1);
  // Elsewhere than in the scalar's block, a vector may hold its value from another turn of a loop.
  const fact = space.known
    .about(scalar)
    .find(({ vector }) => vector instanceof sbx.Instruction && vector.parent === scalar.parent);
  if (!fact || (limit !== Infinity && priceOf(fact) >= limit)) return undefined;
  const vector = fact.vector as sbx.Instruction;
  const early = uses.filter((use) => !space.isReady(vector, pointOf(use))).map((use) => use.user as sbx.Instruction);
  if (!sinkBelow(vector, early)) return undefined;
  const extract = packer.emit(after(vector), scalar, (builder) => builder.extractElement(vector, fact.lane));
  packer.waste += priceOf(fact);
  if (priceOf(fact) > 0) packer.moved.push(scalar);
  return extract;
}

/** Moves instructions, with all that depends on them, to just after `vector`. It fails if one touches memory or feeds the vector. */
function sinkBelow(vector: sbx.Instruction, early: readonly sbx.Instruction[]): boolean {
  const moving = new Set(early);
  for (const inst of moving) {
    const { reads, writes, mayNotContinue } = effectsOf(inst);
    const isPinned = reads || writes || mayNotContinue || inst instanceof sbx.PHINode || inst instanceof sbx.AllocaInst;
    if (isPinned || inst === vector || inst.parent !== vector.parent || moving.size > MAX_SUNK) return false;
    for (const user of inst.users as Iterable<sbx.Instruction>) {
      if (user.parent === vector.parent && !(user instanceof sbx.PHINode) && !vector.comesBefore(user))
        moving.add(user);
    }
  }
  const point = after(vector);
  for (const inst of [...moving].sort((a, b) => (a.comesBefore(b) ? -1 : 1))) inst.moveBefore(point);
  return true;
}
