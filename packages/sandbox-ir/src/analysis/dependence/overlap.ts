// Checks that keep two accesses apart. Accesses that lie a constant apart share one.
import type { Instruction } from "../../ir/instruction.js";
import {
  constant,
  keyOf,
  larger,
  plus,
  smaller,
  subtract,
  type Sum,
  times,
  wrap,
  ZERO,
  add,
} from "../evolution/sum.js";
import type { Access, Span } from "./accesses.js";
import { RuntimeCheck, type Test } from "./checks.js";

/** The addresses from `low + from` up to `low + length + to`. */
interface Group {
  readonly id: number;
  readonly low: Sum;
  readonly length: Sum;
  from: bigint;
  to: bigint;
}

interface Pairing {
  readonly instructions: Set<Instruction>;
  readonly bits: number;
}

/** Constants that differ by more than this are not merged. */
const NEAR = 20n;

function basesOf({ base: a }: Access, { base: b }: Access): string {
  return `${Math.min(a.uid, b.uid)} ${Math.max(a.uid, b.uid)}`;
}

function variablePart(sum: Sum): Sum {
  return plus(sum, (((sum.constant + (1n << (NEAR - 1n))) >> NEAR) << NEAR) - sum.constant);
}

export class OverlapChecks {
  readonly #groups: Map<string, Group> = new Map();
  readonly #members: Map<Span, Group> = new Map();
  /** `equality` is a sum whose being zero is as good as no overlap. */
  readonly #overlaps: Map<string, Pairing & { groups: [Group, Group]; bases: string; equality: Sum | undefined }> =
    new Map();
  /** `gap` must not be from `from` up to but not including `to`. */
  readonly #distances: Map<string, Pairing & { gap: Sum; from: bigint; to: bigint }> = new Map();

  /** The pairs of bases that some check does not let be equal, so that the others need not either. */
  readonly #unequal: Set<string> = new Set();

  mayBeEqual(a: Access, b: Access): boolean {
    return !this.#unequal.has(basesOf(a, b));
  }

  get count(): number {
    return this.#overlaps.size + this.#distances.size;
  }

  /** Gives false if they belong to one group, and so are sure to overlap. */
  keepApart(a: Access, aSpan: Span, b: Access, bSpan: Span, equality: Sum | undefined): boolean {
    const groups = [this.#group(aSpan), this.#group(bSpan)].sort((x, y) => x.id - y.id) as [Group, Group];
    if (groups[0] === groups[1]) return false;
    const key = `${groups[0].id} ${groups[1].id} ${basesOf(a, b)}`;
    const known = this.#overlaps.get(key) ?? {
      instructions: new Set(),
      bits: a.bits,
      groups,
      bases: basesOf(a, b),
      equality,
    };
    this.#overlaps.set(key, known);
    known.instructions.add(a.inst).add(b.inst);
    if (!equality) this.#unequal.add(known.bases);
    return true;
  }

  /** Keeps `earlier`, in the next `width - 1` iterations, clear of `later`, which starts `gap` bytes after it. */
  keepDistant(earlier: Access, later: Access, gap: Sum, stride: bigint, width: number): void {
    const variable = variablePart(gap);
    const shift = variable.constant - gap.constant;
    const farthest = stride * BigInt(width - 1);
    const from = smaller(stride, farthest) - later.size + 1n + shift;
    const to = larger(stride, farthest) + earlier.size + shift;
    const key = `${keyOf(variable)} ${stride}`;
    const known = this.#distances.get(key) ?? { instructions: new Set(), bits: later.bits, gap: variable, from, to };
    this.#distances.set(key, Object.assign(known, { from: smaller(known.from, from), to: larger(known.to, to) }));
    known.instructions.add(earlier.inst).add(later.inst);
  }

  /** They compare differences, and so are right even for a range that passes the end of memory. */
  toChecks(): RuntimeCheck[] {
    const overlaps = [...this.#overlaps.values()].map(({ instructions, bits, groups: [a, b], bases, equality }) => {
      const gap = subtract(plus(b.low, b.from), plus(a.low, a.from));
      const clears = (left: Sum, { length, from, to }: Group): Test => ({
        predicate: "uge",
        left,
        right: plus(length, to - from),
        bits,
      });
      const ways: Test[][] = [[clears(gap, a), clears(times(gap, -1n), b)]];
      if (equality && !this.#unequal.has(bases))
        ways.push([{ predicate: "eq", left: wrap(equality, bits), right: ZERO, bits }]);
      return new RuntimeCheck("overlap", [...instructions], ways);
    });
    const distances = [...this.#distances.values()].map(({ instructions, bits, gap, from, to }) => {
      const test: Test = { predicate: "uge", left: add(gap, constant(-from)), right: constant(to - from), bits };
      return new RuntimeCheck("distance", [...instructions], [[test]]);
    });
    return [...overlaps, ...distances];
  }

  #group(span: Span): Group {
    return this.#members.get(span) ?? this.#members.set(span, this.#join(span)).get(span)!;
  }

  #join(span: Span): Group {
    const [low, length] = [variablePart(span.low), variablePart(span.length)];
    const from = span.low.constant - low.constant;
    const to = from + span.length.constant - length.constant;
    const key = `${keyOf(low)} ${keyOf(length)}`;
    const group = this.#groups.get(key) ?? { id: this.#groups.size, low, length, from, to };
    this.#groups.set(key, Object.assign(group, { from: smaller(group.from, from), to: larger(group.to, to) }));
    return group;
  }
}
