// Sums as instructions. None has a flag that could make poison, and none can trap, so they may go anywhere that the
// values which they name are available.
import { ConstantInt, IntegerType } from "@llvm-ts/llvm-core";
import { Builder } from "../../ir/builder.js";
import type { Value } from "../../ir/value.js";
import type { Loop } from "../loops.js";
import { isSigned } from "./operations.js";
import { bitsOf } from "./read.js";
import {
  absolute,
  type Atom,
  constantOf,
  equal,
  factorsOf,
  keyOf,
  subtract,
  type Sum,
  trailingZeros,
  valueSum,
  wrap,
  ZERO,
} from "./sum.js";

const isPowerOfTwo = (number: bigint): boolean => (number & (number - 1n)) === 0n;

/** Builds each part once. It relies on the builder staying where it is. */
export class Expander {
  readonly #built: Map<string, Value> = new Map();

  constructor(readonly builder: Builder) {}

  constant(number: bigint, bits: number): Value {
    const type = this.#type(bits);
    return this.builder.block.sandbox.get(ConstantInt.get(type, BigInt.asUintN(bits, number)));
  }

  /** The sum modulo 2 to the `bits`. */
  integer(whole: Sum, bits: number): Value {
    const sum = wrap(whole, bits);
    return this.#once(`${bits} ${keyOf(sum)}`, () => {
      const { builder } = this;
      const terms = sum.terms.toSorted((a, b) => Number(a.scale < 0n) - Number(b.scale < 0n));
      const startsWithConstant = terms.length === 0 || terms[0]!.scale < 0n;
      let total = startsWithConstant ? this.constant(sum.constant, bits) : undefined;
      for (const { atom, scale } of terms) {
        const term = this.#scaled(this.#atom(atom, bits), absolute(scale), bits);
        total = total ? builder.binary(scale < 0n ? "sub" : "add", total, term) : term;
      }
      return startsWithConstant || sum.constant === 0n
        ? total!
        : builder.add(total!, this.constant(sum.constant, bits));
    });
  }

  /** A pointer into the object of `base`, with this address. */
  pointer(base: Value, address: Sum): Value {
    const bits = bitsOf(base);
    const offset = offsetFrom(base, address);
    return equal(offset, ZERO) ? base : this.builder.gep(this.#type(8), base, [this.integer(offset, bits)]);
  }

  #type(bits: number): IntegerType {
    return IntegerType.get(this.builder.block.context, bits);
  }

  #once(key: string, build: () => Value): Value {
    return this.#built.get(key) ?? this.#built.set(key, build()).get(key)!;
  }

  #scaled(value: Value, scale: bigint, bits: number): Value {
    if (scale === 1n) return value;
    return isPowerOfTwo(scale)
      ? this.builder.shl(value, this.constant(BigInt(trailingZeros(scale)), bits))
      : this.builder.mul(value, this.constant(scale, bits));
  }

  #atom(atom: Atom, bits: number): Value {
    return this.#once(`${bits} #${atom.order}`, () => {
      const { builder } = this;
      if (atom.loop) return this.#counter(atom.loop, bits);
      if (atom.kind === "product")
        return factorsOf(atom)
          .map((factor) => this.#atom(factor, bits))
          .reduce((left, right) => builder.mul(left, right));
      // A field of an odd width is masked out of the wider number.
      if (atom.kind === "zext" && atom.bits < bits && !isPowerOfTwo(BigInt(atom.bits)))
        return builder.and(this.integer(atom.operands[0]!, bits), this.constant(atom.range.max, bits));
      const own = this.#once(`#${atom.order}`, () => this.#atOwnWidth(atom));
      return builder.intCast(own, this.#type(bits), { signed: atom.kind === "value" || isSigned(atom) });
    });
  }

  #atOwnWidth({ kind, bits, value, operands }: Atom): Value {
    const { builder } = this;
    if (value) return value.type.isPointer() ? builder.ptrtoint(value, this.#type(bits)) : value;
    const left = this.integer(operands[0]!, bits);
    if (kind === "zext" || kind === "sext") return left;
    const right = this.integer(operands[1]!, bits);
    const frozen = (operand: Value): Value => (operand.isConstant ? operand : builder.freeze(operand));
    if (kind === "first") return builder.intrinsic("llvm.umin", [frozen(left), frozen(right)]);
    if (kind !== "udiv") return builder.intrinsic(`llvm.${kind}`, [left, right]);
    const divisor = BigInt.asUintN(bits, constantOf(operands[1]!) ?? 0n);
    if (divisor === 0n)
      return builder.udiv(left, builder.intrinsic("llvm.umax", [frozen(right), this.constant(1n, bits)]));
    if (!isPowerOfTwo(divisor)) return builder.udiv(left, right);
    return builder.lshr(left, this.constant(BigInt(trailingZeros(divisor)), bits));
  }

  /** A new phi that counts a loop's iterations from 0. */
  #counter(loop: Loop, bits: number): Value {
    const { header } = loop;
    const edges = header.predecessors.map((from) => [from, loop.contains(from)] as const);
    const phi = Builder.before(header.instructions.get(0)).phi(this.#type(bits), [], { name: "iteration" });
    const nexts = new Map<Value, Value>();
    for (const [from, isBackedge] of edges) {
      if (isBackedge && !nexts.has(from))
        nexts.set(from, Builder.before(from.terminator!).add(phi, this.constant(1n, bits), { name: "iteration.next" }));
      phi.addIncoming(nexts.get(from) ?? this.constant(0n, bits), from);
    }
    return phi;
  }
}

/** How far an address lies after a pointer. */
export function offsetFrom(base: Value, address: Sum): Sum {
  const bits = bitsOf(base);
  return base.classId === "ConstantPointerNull" ? address : wrap(subtract(address, valueSum(base, bits)), bits);
}
