// Phis as sums: a loop's counters in terms of its iteration number, and phis that merge one and the same sum.
import type { BasicBlock } from "../../ir/basic-block.js";
import type { Function } from "../../ir/function.js";
import { Instruction } from "../../ir/instruction.js";
import type { PHINode } from "../../ir/instructions/index.js";
import type { Value } from "../../ir/value.js";
import { type Loop, type LoopInfo, loopInfo } from "../loops.js";
import { type Memo, memoOf } from "../memory/memo.js";
import { extend, Rewriter, udiv } from "./operations.js";
import { bitsOf, decompose, leafOf, read, type Reading } from "./read.js";
import {
  add,
  type Atom,
  atomOf,
  constant,
  equal,
  iterationOf,
  MAX_COUNTER_BITS,
  mentions,
  multiply,
  only,
  plus,
  split,
  subtract,
  type Sum,
  wrap,
} from "./sum.js";

/** A phi that is defined through more phis than this, one after another, may be left as it is. */
const MAX_DEPTH = 48;
const MAX_INCOMING = 16;

/** `start + step * iteration`, where neither changes in the loop. */
export interface Affine {
  readonly start: Sum;
  readonly step: Sum;
}

/** What a phi of a loop's header is given from outside the loop and from inside, without repeats. */
export function inputsOf(phi: PHINode, loop: Loop): { starts: Value[]; nexts: Value[] } {
  const [starts, nexts] = [new Set<Value>(), new Set<Value>()];
  phi.incomingBlocks.toArray().forEach((from, at) => (loop.contains(from) ? nexts : starts).add(phi.operand(at)));
  return { starts: [...starts], nexts: [...nexts] };
}

function common(sums: readonly Sum[]): Sum | undefined {
  return sums.every((sum) => equal(sum, sums[0]!)) ? sums[0] : undefined;
}

/** For one state of one function. */
export class Recurrences {
  readonly #memo: Memo;
  readonly #loops: LoopInfo;
  readonly #loopsAround: Map<BasicBlock, readonly Loop[]> = new Map();
  /** Sees only through the phis that are not in a header. */
  readonly #merges: Rewriter = new Rewriter((atom) => this.#rewrite(atom, this.#merges));
  readonly #all: Rewriter = new Rewriter((atom) => this.#rewrite(atom, this.#all));
  #depth: number = 0;

  constructor(fn: Function) {
    this.#memo = memoOf(fn);
    this.#loops = loopInfo(fn);
  }

  of(value: Value, reading: Reading): Sum {
    return this.#through(this.#all, value, reading);
  }

  /** The pointer that `pointer` is an offset of, in the sum that `of` gives. */
  baseOf(pointer: Value): Value {
    const seen = new Set<Value>();
    for (;;) {
      const { origin } = decompose(this.#memo, pointer);
      if (origin.opcode !== "phi" || seen.has(origin) || atomOf(this.of(origin, "wrapping"))?.value === origin)
        return origin;
      seen.add(origin);
      const loop = this.#headed((origin as PHINode).parent);
      pointer = loop ? inputsOf(origin as PHINode, loop).starts[0]! : (origin as PHINode).operand(0);
    }
  }

  /** The loops around a block, from the outermost. */
  loopsAround(block: BasicBlock): readonly Loop[] {
    let loops = this.#loopsAround.get(block);
    if (!loops) {
      const found: Loop[] = [];
      for (let loop = this.#loops.loopOf(block); loop; loop = loop.parent) found.push(loop);
      this.#loopsAround.set(block, (loops = found.reverse()));
    }
    return loops;
  }

  isInside(block: BasicBlock, loop: Loop): boolean {
    return this.loopsAround(block).includes(loop);
  }

  /** Whether a value or an iteration number can change while a loop runs. */
  varies({ value, loop: counted }: Atom, loop: Loop): boolean {
    const block = counted?.header ?? (value instanceof Instruction ? value.parent : undefined);
    return block !== undefined && this.isInside(block, loop);
  }

  isInvariant(sum: Sum, loop: Loop): boolean {
    return sum.terms.every(({ atom }) => atom.leaves.every((leaf) => !this.varies(leaf, loop)));
  }

  affine(sum: Sum, loop: Loop): Affine | undefined {
    const { rest, slope } = split(sum, iterationOf(loop));
    return this.isInvariant(rest, loop) && this.isInvariant(slope, loop) ? { start: rest, step: slope } : undefined;
  }

  #headed(block: BasicBlock): Loop | undefined {
    const loop = this.loopsAround(block).at(-1);
    return loop?.header === block ? loop : undefined;
  }

  #through(rewriter: Rewriter, value: Value, reading: Reading): Sum {
    const sum = read(this.#memo, value, reading);
    const result = rewriter.apply(sum);
    return reading === "wrapping" && result !== sum ? wrap(result, bitsOf(value)) : result;
  }

  #rewrite(atom: Atom, rewriter: Rewriter): Sum {
    const leaf = atom.kind === "zext" ? atomOf(atom.operands[0]!) : atom;
    if (leaf?.value?.opcode !== "phi" || leaf.bits !== atom.bits || atom.bits > MAX_COUNTER_BITS)
      return rewriter.inside(atom);
    if (this.#depth >= MAX_DEPTH) return only(atom);
    const phi = leaf.value as PHINode;
    this.#depth++;
    let sum = this.#phi(phi, leaf === atom ? "signed" : "unsigned", rewriter);
    if (!sum && leaf === atom) {
      const bits = this.#phi(phi, "wrapping", rewriter);
      sum = bits && extend(bits, atom.bits, true);
    }
    sum ??= rewriter.inside(atom);
    this.#depth--;
    return sum;
  }

  #phi(phi: PHINode, reading: Reading, rewriter: Rewriter): Sum | undefined {
    const loop = this.#headed(phi.parent);
    if (loop) return rewriter === this.#all ? this.#recurrence(phi, loop, reading) : undefined;
    if (phi.operands.length > MAX_INCOMING || !this.#haveOneOrigin(phi, phi.operands.toArray())) return undefined;
    const sum = common(phi.operands.map((value) => this.#through(this.#merges, value, reading)));
    return sum && rewriter.apply(sum);
  }

  /** Equal addresses in different objects are not one pointer. */
  #haveOneOrigin(phi: PHINode, values: readonly Value[]): boolean {
    return !phi.type.isPointer() || new Set(values.map((value) => decompose(this.#memo, value).origin)).size === 1;
  }

  #recurrence(phi: PHINode, loop: Loop, reading: Reading): Sum | undefined {
    const { starts, nexts } = inputsOf(phi, loop);
    if (starts.length + nexts.length > MAX_INCOMING || !this.#haveOneOrigin(phi, starts)) return undefined;
    const next = common(nexts.map((value) => this.#through(this.#merges, value, reading)));
    if (!next) return undefined;
    const bits = bitsOf(phi);
    const normal = (sum: Sum): Sum => (reading === "wrapping" ? wrap(sum, bits) : sum);
    const self = atomOf(leafOf(phi, "wrapping"))!;
    const isShifted = !mentions(next, self);
    const change = isShifted ? next : normal(subtract(next, leafOf(phi, reading)));
    if (mentions(change, self) || (isShifted && phi.type.isPointer())) return undefined;
    const step = this.affine(normal(this.#all.apply(change)), loop);
    const start = step && common(starts.map((value) => this.of(value, reading)));
    if (!start) return undefined;
    const iteration = only(iterationOf(loop));
    // A phi that only trails another counter is one too, if it starts a step behind.
    if (isShifted)
      return equal(normal(add(start, step.step)), step.start) ? add(start, multiply(step.step, iteration)) : undefined;
    const linear = add(start, multiply(step.start, iteration));
    if (equal(step.step, constant(0n))) return linear;
    if (reading !== "wrapping") return undefined;
    const pairs = udiv(multiply(iteration, plus(iteration, -1n)), constant(2n), bits + 1);
    return add(linear, multiply(step.step, pairs));
  }
}
