// The loads and stores of a nest: their addresses in terms of iteration numbers, and the bytes that they span.
import type { BasicBlock } from "../../ir/basic-block.js";
import type { Instruction } from "../../ir/instruction.js";
import { type CallInst, LoadInst, StoreInst } from "../../ir/instructions/index.js";
import type { Value } from "../../ir/value.js";
import { blocksInOrder } from "../block-order.js";
import { dominatorTree } from "../dominators.js";
import type { Evolution } from "../evolution/evolution.js";
import { offsetFrom } from "../evolution/expand.js";
import { extend, minMax, Rewriter, substitute } from "../evolution/operations.js";
import type { Prover } from "../evolution/prover.js";
import { bitsOf, decompose, isNumber } from "../evolution/read.js";
import {
  absolute,
  add,
  type Atom,
  constant,
  equal,
  isTooLarge,
  iterationOf,
  keyOf,
  larger,
  leavesOf,
  mentions,
  multiply,
  only,
  plus,
  smaller,
  split,
  subtract,
  type Sum,
  wrap,
  ZERO,
} from "../evolution/sum.js";
import type { Loop } from "../loops.js";
import { accessSize } from "../memory/address.js";
import { behaviourOf } from "../memory/effects.js";
import { memoOf } from "../memory/memo.js";
import type { Tags } from "../memory/tags.js";
import type { Assumptions } from "./checks.js";

/** They are said to touch memory only so that they stay in place. */
const MARKERS: ReadonlySet<string | undefined> = new Set(
  ["assume", "experimental.noalias.scope.decl", "sideeffect", "pseudoprobe"].map((name) => `llvm.${name}`),
);
/** An index that is loaded, or otherwise unknown, counts as a range if it has no more values than this. */
const MAX_TABLE = 1n << 24n;
/** With 64-bit addresses, a loop that touches memory is taken to end before this many iterations. */
const MAX_ITERATIONS = 1n << 48n;

/** `start` plus, for each loop around an access, its stride times its iteration number. Strides are signed. */
export interface Form {
  readonly start: Sum;
  readonly strides: readonly Sum[];
  /** How far `start` is from the base. */
  readonly offset: Sum;
  /** Equal for the accesses of one block that have the same size and strides. */
  readonly shape: number;
}

export interface Access {
  readonly inst: LoadInst | StoreInst;
  /** Its place in program order. */
  readonly index: number;
  readonly block: BasicBlock;
  /** From the root of the nest inwards. */
  readonly loops: readonly Loop[];
  readonly isWrite: boolean;
  readonly size: bigint;
  readonly tags: Tags;
  readonly base: Value;
  /** What `base` is made from by offsets and casts. */
  readonly object: Value;
  readonly bits: number;
  /** Its pointer is nothing but an address, which a check can compare. */
  readonly isNumber: boolean;
  address: Sum;
  form?: Form | undefined;
}

/** The bytes from the address `low` on. The length is exact, and the address right modulo its width. */
export interface Span {
  readonly low: Sum;
  readonly length: Sum;
}

interface Extremes {
  readonly low: Sum;
  readonly high: Sum;
}

export class Nest {
  readonly accesses: Access[] = [];
  readonly obstacles: Instruction[] = [];
  readonly isReducible: boolean;
  #mayStop: boolean = false;
  readonly #counts: Map<Loop, Sum | undefined> = new Map();
  readonly #shapes: Map<string, number> = new Map();
  readonly #exact: Map<Access, boolean> = new Map();

  constructor(
    readonly evolution: Evolution,
    readonly root: Loop,
    readonly assumptions: Assumptions,
  ) {
    const { blocks, isReducible } = blocksInOrder(root);
    const memo = memoOf(root.header);
    const { recurrences } = evolution;
    this.isReducible = isReducible;
    let declaresScopes = false;
    const found: [LoadInst | StoreInst, number, Tags][] = [];
    for (const block of blocks)
      for (const inst of block.instructions) {
        const { mode, isOrdered, mayNotContinue, tags } = behaviourOf(memo, inst);
        this.#mayStop ||= mayNotContinue;
        if (mode === 0 && !isOrdered) continue;
        const name = inst.opcode === "call" ? (inst as CallInst).intrinsicName : undefined;
        declaresScopes ||= name === "llvm.experimental.noalias.scope.decl";
        const size =
          (inst instanceof LoadInst || inst instanceof StoreInst) && !isOrdered ? accessSize(inst) : undefined;
        if (size !== undefined) found.push([inst as LoadInst | StoreInst, size, tags]);
        else if (!MARKERS.has(name)) this.obstacles.push(inst);
      }
    for (const [inst, size, tags] of found) {
      const { parent: block, pointer } = inst;
      const base = recurrences.baseOf(pointer);
      this.accesses.push({
        inst,
        index: this.accesses.length,
        block,
        loops: recurrences.loopsAround(block).slice(root.depth - 1),
        isWrite: inst.opcode === "store",
        size: BigInt(size),
        // A scope that is declared in the loop is a new one in each iteration.
        tags: declaresScopes ? { tbaa: tags.tbaa } : tags,
        base,
        object: decompose(memo, base).object,
        bits: bitsOf(pointer),
        isNumber: isNumber(pointer),
        address: evolution.of(pointer, block),
      });
    }
  }

  /** Finds the form of each address, with values put in the place of some leaves. */
  findForms(known: ReadonlyMap<Atom, Sum>): void {
    for (const access of this.accesses) {
      access.address = wrap(substitute(access.address, known), access.bits);
      access.form = this.#formOf(access.address, access);
      if (access.form || !this.assumptions.hasRoom) continue;
      const { address, conditions } = this.#withoutWrapping(access);
      const form = this.#formOf(address, access);
      if (form && this.assumptions.require("no-wrap", access.inst, conditions))
        Object.assign(access, { address, form });
    }
  }

  /** The values that must be 1 for some access to run through consecutive elements as the root loop goes round. */
  symbolicStrides(): Map<Atom, Instruction> {
    const counted = new Set(
      [...new Set(this.accesses.flatMap((access) => access.loops))].flatMap((loop) =>
        leavesOf(...this.evolution.counts(loop).bounds.map(({ sum }) => sum)),
      ),
    );
    const found = new Map<Atom, Instruction>();
    for (const access of this.accesses) {
      const [stride, ...inner] = this.#formOf(this.#withoutWrapping(access).address, access)?.strides ?? [];
      const [leaf, ...others] = stride ? leavesOf(stride) : [];
      if (!leaf?.value?.type.isInteger() || others.length > 0 || counted.has(leaf)) continue;
      const unit = substitute(stride!, new Map([[leaf, constant(1n)]])).constant;
      if (absolute(unit) === access.size && inner.every((each) => equal(each, ZERO))) found.set(leaf, access.inst);
    }
    return found;
  }

  /** The most backedges that a loop takes anywhere in the nest. */
  mostBackedges(loop: Loop): Sum | undefined {
    if (this.#counts.has(loop)) return this.#counts.get(loop);
    const count = this.evolution.counts(loop).most?.sum;
    const around = this.evolution.recurrences.loopsAround(loop.header).slice(this.root.depth - 1, -1);
    const most = count && this.#extremes(count, around, this.root, this.evolution.at(loop.header))?.high;
    this.#counts.set(loop, most);
    return most;
  }

  /** Whether the form gives the true distance between the addresses of any two runs of an access, with no wrap. */
  isExact(access: Access): boolean {
    let answer = this.#exact.get(access);
    if (answer === undefined) this.#exact.set(access, (answer = this.#findExact(access)));
    return answer;
  }

  /** All that an access may touch while `outer` runs, which is the root or a loop around it. */
  spanOf(access: Access, outer: Loop, mayCheck: boolean): Span | undefined {
    const { recurrences } = this.evolution;
    const loops = recurrences.loopsAround(access.block).slice(outer.depth - 1);
    const prover = this.assumptions.at(access.block);
    const ends = this.#extremes(access.address, loops, outer, prover, access.bits);
    if (!ends) return undefined;
    const length = plus(subtract(ends.high, ends.low), access.size);
    const room = subtract(constant(1n << BigInt(access.bits - 1)), length);
    const isTouchedAtBothEnds = (): boolean =>
      outer === this.root &&
      !!access.form &&
      !this.#mayStop &&
      this.#runsEveryTime(access) &&
      loops.every((loop) => this.evolution.counts(loop).exact);
    const fits =
      prover.atLeast(room, 0n) ||
      isTouchedAtBothEnds() ||
      (mayCheck && this.assumptions.require("no-wrap", access.inst, [room]));
    return fits ? { low: wrap(ends.low, access.bits), length } : undefined;
  }

  #findExact(access: Access): boolean {
    // Each address is then a step from the last, and all lie in one object.
    if (this.#runsEveryTime(access)) return true;
    const { form, loops, bits, block, inst } = access;
    const prover = this.assumptions.at(block);
    const limit = 1n << BigInt(bits - 3);
    let reach = 0n;
    for (const [level, stride] of form!.strides.entries()) {
      const { min, max } = prover.bounds(stride);
      const count = this.mostBackedges(loops[level]!);
      const most = count ? prover.highest(count) : limit;
      reach += larger(-min, max) * (bits >= 64 ? smaller(most, MAX_ITERATIONS) : most);
    }
    if (reach <= limit) return true;
    const exact = prover.simplify(this.evolution.recurrences.of(inst.pointer, "unsigned"));
    if (this.#formOf(exact, access)) return true;
    const span = this.assumptions.hasRoom ? this.spanOf(access, this.root, true) : undefined;
    return !!span && this.assumptions.require("no-wrap", inst, [subtract(constant(limit), span.length)]);
  }

  #runsEveryTime({ block, loops }: Access): boolean {
    const tree = dominatorTree(this.root.function);
    return loops.every((loop) => loop.latches.every((latch) => tree.dominates(block, latch)));
  }

  #formOf(address: Sum, { loops, bits, block, base, size }: Access): Form | undefined {
    const { recurrences } = this.evolution;
    const slopes: Sum[] = [];
    let start = address;
    for (const loop of loops) {
      const { rest, slope } = split(start, iterationOf(loop));
      slopes.push(slope);
      start = rest;
    }
    if (![start, ...slopes].every((sum) => recurrences.isInvariant(sum, this.root))) return undefined;
    if (!base.isConstant && base.opcode && recurrences.isInside((base as Instruction).parent, this.root))
      return undefined;
    const strides = slopes.map((slope) => this.evolution.at(block).extend(slope, bits, true));
    const key = `${block.uid} ${size} ${strides.map(keyOf).join()}`;
    const shape = this.#shapes.get(key) ?? this.#shapes.set(key, this.#shapes.size).size - 1;
    return { start, strides, offset: offsetFrom(base, start), shape };
  }

  /** The address if no narrow index in it wraps, and the sums that must not be negative for that. */
  #withoutWrapping({ address, loops, block, bits }: Access): { address: Sum; conditions: Sum[] } {
    const prover = this.assumptions.at(block);
    const conditions: Sum[] = [];
    const rewriter: Rewriter = new Rewriter((atom) => {
      if (this.evolution.recurrences.isInvariant(only(atom), this.root)) return only(atom);
      // Fewer bits are a mask, which is meant to wrap.
      if ((atom.kind !== "zext" && atom.kind !== "sext") || ![16, 32, 64].includes(atom.bits))
        return rewriter.inside(atom);
      let [start, moves] = [rewriter.apply(atom.operands[0]!), ZERO];
      for (const loop of loops) {
        const { rest, slope } = split(start, iterationOf(loop));
        moves = add(moves, multiply(prover.extend(slope, atom.bits, true), only(iterationOf(loop))));
        start = rest;
      }
      if (!this.evolution.recurrences.isInvariant(start, this.root)) return only(atom);
      const exact = add(prover.extend(start, atom.bits, atom.kind === "sext"), moves);
      const ends = this.#extremes(exact, loops, this.root, prover);
      if (!ends) return only(atom);
      conditions.push(plus(ends.low, -atom.range.min), subtract(constant(atom.range.max), ends.high));
      return exact;
    });
    return { address: wrap(rewriter.apply(address), bits), conditions };
  }

  /** Bounds of a sum over all iterations of `loops` that do not change in `outer`; with `bits`, of an address. */
  #extremes(sum: Sum, loops: readonly Loop[], outer: Loop, prover: Prover, bits?: number): Extremes | undefined {
    const { recurrences } = this.evolution;
    const counters = loops.map(iterationOf);
    let [low, high] = [sum, sum];
    for (const { atom, scale } of sum.terms) {
      if (atom.loop || atom.kind === "product" || recurrences.isInvariant(only(atom), outer)) continue;
      const { min, max } = prover.bounds(only(atom));
      if (max - min > MAX_TABLE) return undefined;
      low = add(low, plus(only(atom), scale > 0n ? -min : -max), -scale);
      high = add(high, plus(only(atom), scale > 0n ? -max : -min), -scale);
    }
    const ends = [low, high].map((end, isHigh): Sum | undefined => {
      for (const counter of counters.toReversed()) {
        const { rest, slope: given } = split(end, counter);
        if (equal(given, ZERO)) continue;
        const count = this.evolution.counts(counter.loop!).most?.sum;
        if (!count || mentions(given, counter)) return undefined;
        const slope = bits === undefined ? given : prover.simplify(extend(given, bits, true));
        let part: Sum;
        if (prover.atLeast(slope, 0n)) part = isHigh ? slope : ZERO;
        else if (prover.atMost(slope, 0n)) part = isHigh ? ZERO : slope;
        else if (prover.isWithin(slope, { min: -(1n << 63n), max: (1n << 63n) - 1n }))
          part = minMax(isHigh ? "smax" : "smin", slope, ZERO, 64);
        else return undefined;
        if (isTooLarge((end = add(rest, multiply(part, count))))) return undefined;
      }
      return recurrences.isInvariant(end, outer) ? end : undefined;
    });
    return ends[0] && ends[1] && { low: ends[0], high: ends[1] };
  }
}
