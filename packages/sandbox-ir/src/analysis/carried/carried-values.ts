// Sorts the phis of a loop's header by what they do.
//
// A phi's chain is all that both uses it and leads to its next value within one iteration. Any other use of the phi or
// its chain inside the loop sees a running value, which only the original order of iterations gives.
import type { Instruction } from "../../ir/instruction.js";
import { BinaryOperator, type PHINode, StoreInst } from "../../ir/instructions/index.js";
import type { Value } from "../../ir/value.js";
import { operand, operandsOf } from "../access.js";
import { blocksInOrder } from "../block-order.js";
import { evolutionOf } from "../evolution/evolution.js";
import { inputsOf } from "../evolution/recurrences.js";
import { checkLoop, type ScalarEvolution, scalarEvolution } from "../evolution/scalar-evolution.js";
import type { Loop } from "../loops.js";
import type { Carried, CarriedValues, Induction, Reduction } from "./kinds.js";
import { arithmeticReduction, choosingReduction, tieOf } from "./reductions.js";

/** A phi that reaches more instructions than this is not classified. */
const MAX_REACH = 2048;

class Classifier {
  readonly #evolution: ScalarEvolution;
  /** The place of each instruction of the loop in program order. */
  readonly #places: Map<Value, number> = new Map();
  readonly #phis: ReadonlySet<Value>;

  constructor(readonly loop: Loop) {
    this.#evolution = scalarEvolution(loop.function);
    this.#phis = new Set(loop.header.phis);
    for (const block of blocksInOrder(loop).blocks)
      for (const inst of block.instructions) this.#places.set(inst, this.#places.size);
  }

  classify(): CarriedValues {
    const inductions: Induction[] = [];
    const recurrences: Carried[] = [];
    const candidates: Reduction[] = [];
    for (const phi of this.loop.header.phis) {
      const { starts, nexts } = inputsOf(phi, this.loop);
      if (starts.length !== 1 || nexts.length !== 1) continue;
      const carried = { phi, start: starts[0]!, next: nexts[0]! };
      const induction = this.#induction(carried);
      const reach = induction ? undefined : this.#reach([phi], true);
      if (induction) inductions.push(induction);
      else if (reach && !reach.has(carried.next)) recurrences.push(carried);
      else if (reach) {
        const chain = this.#chain(carried);
        const found =
          arithmeticReduction(carried, chain) ?? choosingReduction(carried, chain, this.loop, this.#evolution);
        if (found && !this.#isSeenAfterwards(found)) candidates.push(found);
      }
    }
    const { reductions, scans } = this.#sort(candidates);
    const known = new Set([...inductions, ...reductions, ...recurrences].map(({ phi }) => phi));
    const others = this.loop.header.phis.filter((phi: PHINode) => !known.has(phi));
    return { inductions, reductions, recurrences, others, scans };
  }

  #induction(carried: Carried): Induction | undefined {
    const { phi, next } = carried;
    if (phi.type.isInteger() || phi.type.isPointer()) {
      const step = this.#evolution.recurrence(phi, this.loop)?.step;
      return step && { ...carried, kind: phi.type.isPointer() ? "pointer" : "integer", step };
    }
    if (!(next instanceof BinaryOperator) || (next.opcode !== "fadd" && next.opcode !== "fsub")) return undefined;
    const step = next.lhs === phi ? next.rhs : next.opcode === "fadd" && next.rhs === phi ? next.lhs : undefined;
    if (!step || this.#places.has(step)) return undefined;
    return { ...carried, kind: "float", step, opcode: next.opcode, ordered: !next.fastMath.includes("reassoc") };
  }

  /** These values and all that use them in the loop, in this iteration or also in later ones. */
  #reach(from: Iterable<Value>, inLaterIterations: boolean): Set<Value> | undefined {
    const reach = new Set(from);
    for (const value of reach) {
      if (reach.size > MAX_REACH) return undefined;
      for (const user of value.users)
        if (this.#places.has(user) && (inLaterIterations || !this.#phis.has(user))) reach.add(user);
    }
    return reach;
  }

  #chain({ phi, next }: Carried): Instruction[] {
    const reach = this.#reach([phi], false)!;
    reach.delete(phi);
    const chain = new Set(reach.has(next) ? [next] : []);
    for (const inst of chain) for (const used of operandsOf(inst)) if (reach.has(used)) chain.add(used);
    return [...chain].sort((a, b) => this.#places.get(a)! - this.#places.get(b)!) as Instruction[];
  }

  /** Whether anything but its last value is used after the loop. */
  #isSeenAfterwards({ phi, next, chain }: Reduction): boolean {
    return [phi, ...chain].some((value) => value !== next && value.users.some((user) => !this.#places.has(user)));
  }

  /** The instructions of the loop that see a running value and are no part of the reduction. */
  #observers({ phi, chain }: Reduction): Set<Value> {
    const members = new Set<Value>([phi, ...chain]);
    const users = [...members].flatMap((value) => value.users.toArray());
    return new Set(users.filter((user) => this.#places.has(user) && !members.has(user)));
  }

  #sort(candidates: readonly Reduction[]): Pick<CarriedValues, "reductions" | "scans"> {
    const scans: Reduction[] = [];
    const reductions = new Map<Value, Reduction>();
    const finders = candidates.filter((each) => each.kind === "find-last" && this.#observers(each).size === 0);
    for (const candidate of candidates) {
      if (reductions.has(candidate.phi)) continue;
      const observers = this.#observers(candidate);
      const stores = [...observers].filter(
        (user): user is StoreInst =>
          user instanceof StoreInst && user.isSimple && this.#evolution.isInvariant(user.pointer, this.loop),
      );
      const indices = finders.filter((finder) => tieOf(finder, candidate));
      const selects = new Set<Value>(indices.map((index) => index.next));
      const servesIndex = (user: Value): boolean =>
        selects.has(user) ||
        (indices.some((index) => operand(index.next, 0) === user) && user.users.every((each) => selects.has(each)));
      if ([...observers].every((user) => stores.includes(user as StoreInst) || servesIndex(user))) {
        const of = { ...candidate, stores };
        reductions.set(of.phi, of);
        for (const index of indices) reductions.set(index.phi, { ...index, kind: "index", of, tie: tieOf(index, of)! });
        continue;
      }
      const reach = this.#reach(observers, true);
      if (reach && !reach.has(candidate.phi) && ![...reach].some((inst) => (inst as Instruction).isTerminator))
        scans.push(candidate);
    }
    return { reductions: candidates.flatMap(({ phi }) => reductions.get(phi) ?? []), scans };
  }
}

/** The inductions, reductions and recurrences of a loop as it is now. */
export function carriedValues(loop: Loop): CarriedValues {
  return evolutionOf(checkLoop(loop).function).remember("carried", loop, () => new Classifier(loop).classify());
}
