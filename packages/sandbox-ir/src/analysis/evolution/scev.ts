// A sum with a type: the form in which users meet expressions.
import { type Context, IntegerType, type Type } from "@llvm-ts/llvm-core";
import type { Value } from "../../ir/value.js";
import type { Loop } from "../loops.js";
import { offsetFrom } from "./expand.js";
import { print } from "./print.js";
import { bitsOf } from "./read.js";
import { type Atom, atomOf, factorsOf, keyOf, leavesOf, newestAtom, only, type Sum, wrap } from "./sum.js";

/** What an expression is. All but `"constant"` and `"sum"` can be a factor of a term. */
export type ScevKind =
  | "constant"
  | "sum"
  | "value"
  | "iteration"
  | "zext"
  | "sext"
  | "udiv"
  | "smin"
  | "smax"
  | "umin"
  | "umax";

/** `scale` times the product of `factors`. */
export interface ScevTerm {
  readonly scale: bigint;
  readonly factors: readonly Scev[];
}

/**
 * An integer or a pointer as `base + offset + terms`, modulo its width. Equal expressions are one object. It never
 * changes, and can be used for as long as the values that it names are alive.
 */
export class Scev {
  readonly type: Type;
  /** Of a pointer: the pointer that it is an offset of. */
  readonly base: Value | undefined;
  /** @internal Of a pointer, the whole address. */
  readonly sum: Sum;
  /** @internal */
  readonly bits: number;

  /** @internal */
  constructor(type: Type, sum: Sum, bits: number, base: Value | undefined) {
    this.type = type;
    this.base = base;
    this.sum = sum;
    this.bits = bits;
  }

  get #atom(): Atom | undefined {
    const atom = atomOf(this.sum);
    return atom?.kind === "product" || (this.base && atom?.value !== this.base) ? undefined : atom;
  }

  get #fromBase(): Sum {
    return this.base ? offsetFrom(this.base, this.sum) : this.sum;
  }

  get kind(): ScevKind {
    const kind = this.#atom?.kind ?? (this.constant === undefined ? "sum" : "constant");
    return kind === "first" ? "umin" : (kind as ScevKind);
  }

  /** Its signed value, if it is a constant integer. */
  get constant(): bigint | undefined {
    return this.sum.terms.length === 0 && !this.base ? this.sum.constant : undefined;
  }

  /** The constant part; in bytes, for a pointer. */
  get offset(): bigint {
    return this.sum.constant;
  }

  /** The parts other than the base and the offset. Each factor is an integer of this expression's width. */
  get terms(): ScevTerm[] {
    return this.#fromBase.terms.map(({ atom, scale }) => ({
      scale,
      factors: factorsOf(atom).map((factor) => this.#integer(only(factor), this.bits)),
    }));
  }

  /** Of an extension, a division, a minimum or a maximum, at the width at which that is done. */
  get operands(): Scev[] {
    const atom = this.#atom;
    return atom?.operands.map((operand) => this.#integer(operand, atom.bits)) ?? [];
  }

  /** Of the kind `"value"`, which stands for it sign-extended or truncated, or for a pointer's address. */
  get value(): Value | undefined {
    return this.#atom?.value;
  }

  /** Of the kind `"iteration"`, which counts the backedges that this loop has taken since it was entered. */
  get loop(): Loop | undefined {
    return this.#atom?.loop;
  }

  /** All values that it names. */
  get values(): Value[] {
    return [...new Set([this.base, ...leavesOf(this.sum).map((leaf) => leaf.value)])].filter((value) => !!value);
  }

  /** All loops whose iterations it counts. */
  get loops(): Loop[] {
    return leavesOf(this.sum).flatMap((leaf) => leaf.loop ?? []);
  }

  /** Such as `{%a + 8,+,4}<%loop>`, which starts at `%a + 8` and grows by 4 in each iteration. */
  toString(): string {
    return print(this.sum);
  }

  /** @internal */
  describe(): string {
    return `the ${this.type.toString()} expression ${this.toString()}`;
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }

  #integer(sum: Sum, bits: number): Scev {
    return integerOf(this.type.context, sum, bits);
  }
}

const constants = new WeakMap<object, Map<bigint, Scev>>();

export function integerOf(context: Context, sum: Sum, bits: number): Scev {
  return scevOf(IntegerType.get(context, bits), sum);
}

/** A pointer needs its base. */
export function scevOf(type: Type, whole: Sum, base?: Value): Scev {
  const bits = base ? bitsOf(base) : type.primitiveSizeInBits;
  const sum = wrap(whole, bits);
  const make = (): Scev => new Scev(type, sum, bits, base);
  const owner = newestAtom([sum]);
  if (owner) return owner.unique(`${bits} ${base?.uid} ${keyOf(sum)}`, make);
  const known = constants.get(base ?? type) ?? constants.set(base ?? type, new Map()).get(base ?? type)!;
  return known.get(sum.constant) ?? known.set(sum.constant, make()).get(sum.constant)!;
}
