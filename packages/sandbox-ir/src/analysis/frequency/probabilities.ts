// How likely each edge out of a block is. The first of these that has something to say decides: a constant condition, branch
// weights, a path that ends badly, the count of a loop, staying in a loop, typical sizes, and the kind of comparison.
import { ConstantInt, MDString } from "@llvm-ts/llvm-core";
import type { BasicBlock } from "../../ir/basic-block.js";
import { BranchInst, FCmpInst, ICmpInst } from "../../ir/instructions/index.js";
import { attributesAt, named } from "../access.js";
import { type Condition, conditionToReach } from "../evolution/conditions.js";
import type { Evolution } from "../evolution/evolution.js";
import type { TypicalCounts } from "./typical.js";

// These are the ratios that LLVM's own estimates use.
const NEVER = 2 ** -20;
const COLD = 1 / 16;
const LOOP_EXIT = 1 / 31;
const LIKELY = 20 / 32;
/** Sizes are not always typical. */
const ATYPICAL = 1 / 128;

function branchWeights(block: BasicBlock): number[] | undefined {
  const [name, ...rest] = block.terminator!.metadata.get("prof")?.operands.toArray() ?? [];
  if (!(name instanceof MDString) || name.value !== "branch_weights") return undefined;
  const weights = rest.flatMap((each) => (each instanceof ConstantInt ? Number(each.unsignedValue) : []));
  return weights.length === block.successors.length && weights.some((weight) => weight > 0) ? weights : undefined;
}

/** That the condition of a branch is true, by what it compares. */
function byComparison({ condition }: BranchInst): number {
  const pick = (isLikely: boolean): number => (isLikely ? LIKELY : 1 - LIKELY);
  if (condition instanceof FCmpInst) {
    const { predicate } = condition;
    if (predicate === "ord" || predicate === "uno") return predicate === "ord" ? 1 - NEVER : NEVER;
    return /eq|ne/.test(predicate) ? pick(predicate.endsWith("ne")) : 0.5;
  }
  if (!(condition instanceof ICmpInst)) return 0.5;
  const { predicate, lhs, rhs } = condition;
  const number = rhs.constantInteger();
  if (predicate === "eq" || predicate === "ne") {
    const testsBit = lhs.opcode === "and";
    return lhs.type.isPointer() || ((number === 0n || number === -1n) && !testsBit) ? pick(predicate === "ne") : 0.5;
  }
  if (predicate === "sgt" && (number === 0n || number === -1n)) return LIKELY;
  return predicate === "slt" && (number === 0n || number === 1n) ? 1 - LIKELY : 0.5;
}

export class Probabilities {
  /** Below 1 for a block that is rarely run, or that leads only to such blocks. */
  readonly #warmth: Map<BasicBlock, number> = new Map();

  /** `blocks` are in an order in which they can run. */
  constructor(
    readonly evolution: Evolution,
    readonly typical: TypicalCounts,
    blocks: readonly BasicBlock[],
  ) {
    for (const block of blocks.toReversed()) {
      const ahead = block.successors.map((next) => this.#warmth.get(next) ?? 1);
      let warmth = ahead.length > 0 ? ahead.reduce((a, b) => Math.max(a, b)) : 1;
      for (const inst of block.instructions) {
        if (inst.opcode === "unreachable" || inst.isEHPad) warmth = NEVER;
        else if (inst.opcode === "call" && named(attributesAt(inst, 0), "cold")) warmth = Math.min(warmth, COLD);
      }
      this.#warmth.set(block, warmth);
    }
  }

  /** One for each successor, in their order. They add up to 1. */
  of(block: BasicBlock): number[] {
    const weights = block.successors.length < 2 ? block.successors.map(() => 1) : this.#weights(block);
    const total = weights.reduce((a, b) => a + b, 0);
    return weights.map((weight) => weight / total);
  }

  #weights(block: BasicBlock): number[] {
    const branch = block.terminator instanceof BranchInst ? block.terminator : undefined;
    const fixed = branch?.condition!.constantInteger();
    if (fixed !== undefined) return fixed === 0n ? [0, 1] : [1, 0];
    const given = branchWeights(block);
    if (given) return given;
    const successors = block.successors.toArray();
    const warmth = successors.map((next) => this.#warmth.get(next) ?? 1);
    const { recurrences } = this.evolution;
    const loop = recurrences.loopsAround(block).at(-1);
    const stays = successors.map((next) => !loop || recurrences.isInside(next, loop));
    if (loop && stays.includes(false)) {
      const count = this.evolution.counts(loop).exits.get(block);
      const [trips, least] = [count && this.typical.meanTrips(count.sum), this.typical.tripsOf(loop)];
      // Of several exits that are counted, the one that comes first is taken.
      const leaves = trips && least && (trips > least * 1.01 ? NEVER / trips : 1 / trips);
      const share = (isIn: boolean): number => stays.filter((each) => each === isIn).length;
      if (leaves) return stays.map((isIn) => (isIn ? 1 - leaves : leaves) / share(isIn));
      return stays.map((isIn, at) => warmth[at]! * (isIn ? 1 : LOOP_EXIT));
    }
    if (!branch || warmth[0] !== warmth[1]) return warmth;
    const share = this.#shareOf(
      conditionToReach(block, (next) => next === successors[0]),
      block,
    );
    const chance = share === undefined ? byComparison(branch) : Math.min(Math.max(share, ATYPICAL), 1 - ATYPICAL);
    return [chance, 1 - chance];
  }

  #shareOf(condition: Condition, block: BasicBlock): number | undefined {
    if (condition.kind === "compare") return this.typical.shareOf(condition, block);
    if (condition.kind !== "all" && condition.kind !== "any") return undefined;
    const shares = condition.parts.map((part) => this.#shareOf(part, block));
    if (shares.every((share) => share === undefined)) return undefined;
    const flip = (share: number): number => (condition.kind === "all" ? share : 1 - share);
    return flip(shares.reduce<number>((all, share) => all * flip(share ?? 0.5), 1));
  }
}
