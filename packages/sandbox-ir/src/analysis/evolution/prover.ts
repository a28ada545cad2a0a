// Bounds of a sum, from inequalities between its atoms.
//
// A fact is a sum that is known not to be negative. To bound a sum from below, the prover cancels one of its atoms with
// a fact, and bounds what is left. Each step is sound by itself, so it may stop at any time: it does after a fixed number.
import { extend, isMax, isMinMax, isSigned, mapTerms, rebuild, Rewriter } from "./operations.js";
import {
  absolute,
  add,
  type Atom,
  atomOf,
  ceilDivide,
  constant,
  constantOf,
  factorsOf,
  type Interval,
  intervalOf,
  isTooLarge,
  keyOf,
  larger,
  multiply,
  multiplyIntervals,
  only,
  plus,
  rangeOfBits,
  smaller,
  split,
  subtract,
  type Sum,
  times,
  UNBOUNDED,
} from "./sum.js";

const MAX_DEPTH = 4;
const MAX_STEPS = 48;

/** What a prover is told about one place. */
export interface Knowledge {
  /** Facts that mention a value or an iteration number. */
  factsAbout(leaf: Atom): readonly Sum[];
  /** A sum that a value or an iteration number is equal to. */
  valueOf(leaf: Atom): Sum | undefined;
}

export class Prover {
  readonly #knowledge: Knowledge;
  readonly #facts: Map<Atom, readonly Sum[]> = new Map();
  readonly #ranges: Map<Atom, Interval> = new Map();
  /** For sums without their constants: the highest lower bound that was proved, and the lowest that could not be. */
  readonly #tried: Map<string, { proved: bigint; failed: bigint }> = new Map();
  readonly #simpler: Rewriter = new Rewriter((atom) => this.#simplifyAtom(atom));
  readonly #rangeOf = (atom: Atom): Interval => this.#ranges.get(atom) ?? this.#findRange(atom);

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
  }

  /** A prover that also knows these facts. */
  assuming(facts: readonly Sum[]): Prover {
    const known = this.#knowledge;
    return new Prover({
      factsAbout: (leaf) => [...facts, ...known.factsAbout(leaf)],
      valueOf: (leaf) => known.valueOf(leaf),
    });
  }

  /** An equal sum, without the extensions, minima and maxima that make no difference here. */
  simplify(sum: Sum): Sum {
    return this.#simpler.apply(sum);
  }

  /** The number that the low `bits` bits of a sum are. */
  extend(sum: Sum, bits: number, signed: boolean): Sum {
    return this.simplify(extend(sum, bits, signed));
  }

  atLeast(sum: Sum, bound: bigint): boolean {
    const { min, max } = intervalOf(sum, this.#rangeOf);
    if (min >= bound || max < bound) return min >= bound;
    // Questions come in runs that differ only in a constant, and one answer settles all on one side of it.
    const [key, goal] = [keyOf({ constant: 0n, terms: sum.terms }), bound - sum.constant];
    const known =
      this.#tried.get(key) ??
      this.#tried.set(key, { proved: min - sum.constant, failed: max - sum.constant + 1n }).get(key)!;
    if (goal > known.proved && goal < known.failed) {
      known.proved = larger(known.proved, this.#lowest(sum, bound, MAX_DEPTH, { steps: MAX_STEPS }) - sum.constant);
      if (goal > known.proved) known.failed = goal;
    }
    return goal <= known.proved;
  }

  atMost(sum: Sum, bound: bigint): boolean {
    return this.atLeast(times(sum, -1n), -bound);
  }

  isWithin(sum: Sum, { min, max }: Interval): boolean {
    return this.atLeast(sum, min) && this.atMost(sum, max);
  }

  highest(sum: Sum): bigint {
    return -this.#lowest(times(sum, -1n), UNBOUNDED, MAX_DEPTH, { steps: MAX_STEPS });
  }

  bounds(sum: Sum): Interval {
    return { min: -this.highest(times(sum, -1n)), max: this.highest(sum) };
  }

  /** It stops looking once it reaches `goal`. */
  #lowest(sum: Sum, goal: bigint, depth: number, budget: { steps: number }): bigint {
    if (sum.terms.length === 0) return sum.constant;
    const { min, max } = intervalOf(sum, this.#rangeOf);
    let best = min;
    if (best >= goal || depth === 0 || (max < goal && goal !== UNBOUNDED) || isTooLarge(sum)) return best;
    const deeper = (rest: Sum, scale: bigint = 1n): bigint => {
      budget.steps--;
      const wanted = goal === UNBOUNDED ? goal : (goal - 1n) * scale + 1n;
      return ceilDivide(this.#lowest(rest, wanted, budget.steps > 0 ? depth - 1 : 0, budget), scale);
    };
    for (const atom of newestFirst(sum)) {
      const { rest, slope } = split(sum, atom);
      const slopes = intervalOf(slope, this.#rangeOf);
      const sign = slopes.min >= 0n ? 1n : slopes.max <= 0n ? -1n : 0n;
      if (sign === 0n) continue;
      if (isMinMax(atom) && isMax(atom) !== sign > 0n) {
        const cases = this.#operandsOf(atom).map((operand) => deeper(add(rest, multiply(slope, operand))));
        best = larger(best, cases.reduce(smaller));
      }
      const range = this.#rangeOf(atom);
      const own = slope.terms.length === 0 ? [] : [times(plus(only(atom), sign > 0n ? -range.min : -range.max), sign)];
      for (const fact of [...this.#factsOn(atom), ...own]) {
        if (best >= goal || budget.steps <= 0) return best;
        const scale = fact.terms.find((term) => term.atom === atom)!.scale;
        if (scale * sign < 0n) continue;
        best = larger(best, deeper(add(times(sum, absolute(scale)), multiply(slope, fact), -sign), absolute(scale)));
      }
    }
    return best;
  }

  #operandsOf(atom: Atom): Sum[] {
    return atom.operands.map((operand) => this.extend(operand, atom.bits, isSigned(atom)));
  }

  /** The facts that have this atom as a term, beside others. */
  #factsOn(atom: Atom): readonly Sum[] {
    let facts = this.#facts.get(atom);
    if (facts) return facts;
    this.#facts.set(atom, []);
    facts = [...this.#definition(atom), ...this.#told(atom).map((fact) => this.#unify(fact))].filter(
      ({ terms }) => terms.length > 1 && terms.some((term) => term.atom === atom),
    );
    this.#facts.set(atom, facts);
    return facts;
  }

  #told(atom: Atom): readonly Sum[] {
    return this.#knowledge.factsAbout(atom.leaves[0]!);
  }

  /** A fact was found before it was known that some value is not negative, and so may read it as unsigned. */
  #unify(fact: Sum): Sum {
    return mapTerms(fact, (atom) => {
      const leaf = unsignedLeaf(atom);
      return only(leaf && this.#rangeOf(leaf).min >= 0n ? leaf : atom);
    });
  }

  #definition(atom: Atom): Sum[] {
    const self = only(atom);
    if (isMinMax(atom))
      return this.#operandsOf(atom).map((operand) => times(subtract(self, operand), isMax(atom) ? 1n : -1n));
    if (atom.kind === "zext")
      return intervalOf(atom.operands[0]!, this.#rangeOf).min >= 0n ? [subtract(atom.operands[0]!, self)] : [];
    if (atom.kind !== "udiv") return [];
    const [dividend, divisor] = this.#operandsOf(atom);
    const by = constantOf(divisor!);
    if (!by) return [subtract(dividend!, self)];
    const remainder = add(dividend!, self, -by);
    return [remainder, subtract(constant(by - 1n), remainder)];
  }

  /** By each fact alone. */
  #toldRange(atom: Atom, { min, max }: Interval): Interval {
    for (const fact of this.#told(atom)) {
      const term = fact.terms.find((each) => each.atom === atom);
      if (!term) continue;
      const bound = ceilDivide(-intervalOf(add(fact, only(atom), -term.scale)).max, absolute(term.scale));
      if (term.scale > 0n) min = larger(min, bound);
      else max = smaller(max, -bound);
    }
    return { min, max };
  }

  #findRange(atom: Atom): Interval {
    this.#ranges.set(atom, atom.range);
    const start = atom.kind === "product" ? factorsOf(atom).map(this.#rangeOf).reduce(multiplyIntervals) : atom.range;
    let range = this.#toldRange(atom, start);
    if (atom.kind === "value" && atom.bits > 1) {
      const unsigned = atomOf(extend(only(atom), atom.bits, false))!;
      const { min, max } = this.#toldRange(unsigned, unsigned.range);
      if (range.min >= 0n || max <= atom.range.max)
        range = { min: larger(range.min, min), max: smaller(range.max, max) };
    }
    this.#ranges.set(atom, range);
    return range;
  }

  #simplifyAtom(atom: Atom): Sum {
    if (atom.operands.length === 0) {
      const known = this.#knowledge.valueOf(atom);
      return known ? this.simplify(known) : only(atom);
    }
    const rebuilt = this.#simpler.inside(atom);
    if (atomOf(rebuilt) !== atom) return this.simplify(rebuilt);
    if (atom.kind === "zext" || atom.kind === "sext") return this.#withoutExtension(atom) ?? rebuilt;
    if (!isMinMax(atom) || atom.kind === "first") return rebuilt;
    const [a, b] = this.#operandsOf(atom) as [Sum, Sum];
    if (this.atLeast(subtract(a, b), 0n)) return isMax(atom) ? a : b;
    return this.atLeast(subtract(b, a), 0n) ? (isMax(atom) ? b : a) : rebuild(atom, atom.operands);
  }

  /** The operand itself, read in any way in which it is sure to fit. */
  #withoutExtension(atom: Atom): Sum | undefined {
    const { bits } = atom;
    const operand = atom.operands[0]!;
    const range = rangeOfBits(bits, isSigned(atom));
    if (this.isWithin(operand, range)) return operand;
    if (unsignedLeaf(atom)) return undefined;
    const unsigned = mapTerms(operand, (part) =>
      part.kind === "value" && part.bits === bits ? this.extend(only(part), bits, false) : only(part),
    );
    if (unsigned !== operand && this.isWithin(unsigned, range)) return unsigned;
    const raised = plus(unsigned, 1n << BigInt(bits));
    return atom.kind === "zext" && this.atMost(raised, range.max) && this.atLeast(raised, 0n) ? raised : undefined;
  }
}

/** The factors of a sum's terms, each once. */
function newestFirst({ terms }: Sum): Atom[] {
  const atoms: Atom[] = [];
  for (const { atom } of terms) for (const factor of factorsOf(atom)) if (!atoms.includes(factor)) atoms.push(factor);
  return atoms.sort((a, b) => b.order - a.order);
}

/** The value of which this atom is the unsigned reading. */
function unsignedLeaf({ kind, bits, operands }: Atom): Atom | undefined {
  const leaf = kind === "zext" ? atomOf(operands[0]!) : undefined;
  return leaf?.kind === "value" && leaf.bits === bits ? leaf : undefined;
}
