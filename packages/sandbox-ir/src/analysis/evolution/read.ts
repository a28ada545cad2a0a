// Integers and pointers as sums, by looking through one instruction after another, but not through phis.
//
// What is read is right wherever the value is not poison. So an instruction's `nsw` says how that very value can be
// extended, and is never taken for a fact about another that happens to compute the same.
import type { CallInst } from "../../ir/instructions/index.js";
import { GlobalAlias, GlobalValue } from "../../ir/globals.js";
import type { Value } from "../../ir/value.js";
import { field, isInterposable, operand, operandsOf } from "../access.js";
import { layoutOf } from "../layout.js";
import type { Memo } from "../memory/memo.js";
import { bitField, canMultiply, extend, minMax, udiv } from "./operations.js";
import {
  add,
  atomOf,
  commonFactor,
  constant,
  constantOf,
  divide,
  equal,
  isTooLarge,
  type MinMax,
  multiply,
  plus,
  subtract,
  type Sum,
  times,
  trailingZeros,
  valueSum,
  wrap,
  ZERO,
} from "./sum.js";

/**
 * How the bits of a value are read as a number. `"wrapping"` needs only to be right modulo its width, and
 * `"nonnegative"` is for a value whose top bit is clear, so that its signed and unsigned readings agree.
 */
export type Reading = "wrapping" | "signed" | "unsigned" | "nonnegative";

/** The width of an integer, or of the offsets of a pointer. */
export function bitsOf(value: Value): number {
  const { type } = value;
  return type.isPointer() ? layoutOf(value).indexBits(type) : type.primitiveSizeInBits;
}

/** Whether a value is an integer, or a pointer that is nothing but its address. */
export function isNumber(value: Value): boolean {
  const { type } = value;
  if (!type.isPointer()) return type.isInteger();
  return type.addressSpace === 0 && layoutOf(value).sizeInBits(type) === bitsOf(value);
}

/** A value as it stands, not taken apart. */
export function leafOf(value: Value, reading: Reading): Sum {
  const bits = bitsOf(value);
  return reading === "unsigned" ? extend(valueSum(value, bits), bits, false) : valueSum(value, bits);
}

/** How to read the operands of an operation so that it is exact, if it cannot wrap in the way that matters. */
function operandReading(reading: Reading, nsw: boolean, nuw: boolean): Reading | undefined {
  if (reading === "wrapping") return reading;
  if (reading === "unsigned") return nuw ? reading : undefined;
  if (nsw) return "signed";
  return reading === "nonnegative" && nuw ? "unsigned" : undefined;
}

/** Past this depth the reader starts afresh from where it got to, so that a chain of any length fits on the stack. */
const MAX_DEPTH = 128;

class TooDeep {
  constructor(
    readonly value: Value,
    readonly reading: Reading,
  ) {}
}

class Reader {
  /** The values being read, each for the sake of the one before it. */
  #path: Value[] = [];

  constructor(readonly memo: Memo) {}

  root(value: Value, reading: Reading): Sum {
    const waiting = [new TooDeep(value, reading)];
    for (let next = waiting.at(-1); next; next = waiting.at(-1)) {
      try {
        this.#path = [];
        this.#learn(next.value, next.reading);
        waiting.pop();
      } catch (deeper) {
        if (!(deeper instanceof TooDeep)) throw deeper;
        // Standing for itself meanwhile ends the cycles that unreachable code may have.
        this.memo.table(next.reading).set(next.value, leafOf(next.value, next.reading));
        waiting.push(deeper);
      }
    }
    return this.memo.table<Sum>(reading).get(value)!;
  }

  #read(value: Value, reading: Reading): Sum {
    this.memo.dependOn(this.#path.at(-1)!, value);
    const known = this.memo.table<Sum>(reading).get(value);
    if (known) return known;
    if (this.#path.length > MAX_DEPTH) throw new TooDeep(value, reading);
    return this.#learn(value, reading);
  }

  #learn(value: Value, reading: Reading): Sum {
    const bits = bitsOf(value);
    const number = value.constantInteger();
    let sum: Sum | undefined;
    this.#path.push(value);
    if (number !== undefined) sum = constant(reading === "unsigned" ? BigInt.asUintN(bits, number) : number);
    else if ((sum = this.#step(value, reading, bits))) {
      if (reading === "wrapping") sum = wrap(sum, bits);
    } else if (reading !== "wrapping") sum = extend(this.#read(value, "wrapping"), bits, reading !== "unsigned");
    this.#path.pop();
    if (!sum || isTooLarge(sum)) sum = leafOf(value, reading);
    this.memo.table(reading).set(value, sum);
    return sum;
  }

  #operand(value: Value, index: number, reading: Reading): Sum {
    return this.#read(operand(value, index), reading);
  }

  #step(value: Value, reading: Reading, bits: number): Sum | undefined {
    const { opcode } = value;
    if (opcode === "getelementptr") return this.#address(value, reading, bits);
    if (value.isConstant && opcode !== "ptrtoint") {
      if (value instanceof GlobalAlias) return this.#aliasee(value, reading);
      return value.classId === "ConstantPointerNull" ? ZERO : undefined;
    }
    switch (opcode) {
      case "add":
      case "sub":
      case "mul":
      case "shl":
      case "or":
        return this.#arithmetic(value, opcode, reading, bits);
      case "xor":
        if (reading === "unsigned" || operand(value, 1).constantInteger() !== -1n) break;
        return subtract(constant(-1n), this.#operand(value, 0, reading === "wrapping" ? reading : "signed"));
      case "zext":
        return this.#operand(value, 0, field(value, "nneg") ? "nonnegative" : "unsigned");
      case "sext":
        return reading === "unsigned"
          ? undefined
          : this.#operand(value, 0, reading === "wrapping" ? "signed" : reading);
      case "trunc": {
        const inner = operandReading(reading, field(value, "nsw"), field(value, "nuw"));
        return inner && this.#operand(value, 0, inner);
      }
      case "bitcast":
        return value.type.isPointer() && operand(value, 0).type.isPointer()
          ? this.#operand(value, 0, reading)
          : undefined;
      case "ptrtoint": {
        const pointer = operand(value, 0);
        if (reading !== "wrapping" || !isNumber(pointer)) return undefined;
        return this.#read(pointer, bits > bitsOf(pointer) ? "unsigned" : reading);
      }
    }
    return reading === "wrapping" && value.type.isInteger() ? ifSmall(this.#operation(value, bits)) : undefined;
  }

  /** An alias stays with this module's definition, even where the linker gives the aliasee's name to another. */
  #aliasee(alias: GlobalAlias, reading: Reading): Sum | undefined {
    const chain = new Set<Value>([alias]);
    for (const link of chain) {
      this.memo.dependOn(alias, link);
      if (link instanceof GlobalValue && isInterposable(link)) return undefined;
      chain.add(sourceOf(link) ?? link);
    }
    return this.#read(alias.aliasee, reading);
  }

  #arithmetic(value: Value, opcode: string, outer: Reading, bits: number): Sum | undefined {
    if (opcode === "or" && !field(value, "disjoint")) return undefined;
    const nuw = outer !== "wrapping" && (opcode === "or" || field(value, "nuw"));
    let reading = outer === "wrapping" ? outer : operandReading(outer, opcode === "or" || field(value, "nsw"), nuw);
    if (!reading) return undefined;
    // Without unsigned overflow, these results are no smaller than their operands.
    if (outer === "nonnegative" && nuw && opcode !== "sub" && opcode !== "mul") reading = outer;
    if (opcode === "shl") {
      const unit = shiftUnit(value, bits);
      return unit === undefined ? undefined : times(this.#operand(value, 0, reading), unit);
    }
    const [left, right] = [this.#operand(value, 0, reading), this.#operand(value, 1, reading)];
    if (opcode === "mul" && (left.terms.length === 0 || right.terms.length === 0)) return multiply(left, right);
    if (opcode === "mul") return canMultiply([left, right]) ? ifSmall(multiply(left, right)) : undefined;
    return add(left, right, opcode === "sub" ? -1n : 1n);
  }

  #address(gep: Value, reading: Reading, bits: number): Sum | undefined {
    const [pointer, ...indices] = operandsOf(gep);
    if (reading !== "wrapping" && (reading !== "unsigned" || gep.isConstant)) return undefined;
    const indexReading =
      reading === "wrapping" ? reading : operandReading("nonnegative", field(gep, "nusw"), field(gep, "nuw"));
    if (!indexReading) return undefined;
    const layout = layoutOf(gep);
    let type = field(gep, "sourceElementType");
    let sum = this.#read(pointer!, reading);
    for (const [position, index] of indices.entries()) {
      if (position > 0 && type.isStruct()) {
        if (layout.allocSize(type) === undefined) return undefined;
        const member = Number(index.constantInteger());
        sum = plus(sum, layout.memberOffset(type, member));
        type = type.elements[member]!;
        continue;
      }
      const stride = position > 0 ? layout.elementStride(type) : layout.allocSize(type);
      if (position > 0) type = type.subtypes[0]!;
      const width = index.type.primitiveSizeInBits;
      if (stride === undefined || (reading !== "wrapping" && width > bits)) return undefined;
      if (indexReading === "unsigned" && width < bits) return undefined;
      sum = add(sum, this.#read(index, width < bits ? "signed" : indexReading), BigInt(stride));
    }
    return sum;
  }

  #operation(value: Value, bits: number): Sum | undefined {
    const part = (index: number): Sum => this.#operand(value, index, "wrapping");
    switch (value.opcode) {
      case "udiv":
        return udiv(part(0), part(1), bits);
      case "urem": {
        const [dividend, divisor] = [part(0), part(1)];
        const by = constantOf(divisor) ?? 0n;
        if (by > 0n && (by & (by - 1n)) === 0n) return bitField(dividend, 0, trailingZeros(by));
        return by > 0n ? add(dividend, udiv(dividend, divisor, bits), -by) : undefined;
      }
      case "lshr": {
        const unit = shiftUnit(value, bits);
        return unit === undefined ? undefined : udiv(part(0), constant(unit), bits);
      }
      case "ashr": {
        const unit = shiftUnit(value, bits);
        if (unit === undefined || commonFactor(part(0)) % unit !== 0n) return undefined;
        return extend(divide(part(0), unit), bits - trailingZeros(unit), true);
      }
      case "and": {
        const mask = BigInt.asUintN(bits, operand(value, 1).constantInteger() ?? 0n);
        const above = mask + (mask & -mask);
        if (mask === 0n || (above & mask) !== 0n) return undefined;
        return bitField(part(0), trailingZeros(mask), trailingZeros(above));
      }
      case "xor": {
        const sign = -(1n << BigInt(bits - 1));
        return operand(value, 1).constantInteger() === sign ? plus(part(0), sign) : undefined;
      }
      case "select":
        return this.#choice(value, bits);
      case "call": {
        this.memo.dependOn(value, (value as CallInst).callee);
        const name = (value as CallInst).intrinsicName?.slice("llvm.".length) ?? "";
        if (/^[su]m(in|ax)$/.test(name)) return minMax(name as MinMax, part(0), part(1), bits);
        if (name === "abs") return minMax("smax", part(0), times(part(0), -1n), bits);
        return name === "usub.sat" ? subtract(minMax("umax", part(0), part(1), bits), part(1)) : undefined;
      }
      default:
        return undefined;
    }
  }

  /** `a < b ? a + c : b + c` and its like, for a constant `c`. */
  #choice(select: Value, bits: number): Sum | undefined {
    const test = operand(select, 0);
    this.memo.dependOn(select, test);
    if (test.opcode !== "icmp" || operand(test, 0).type !== select.type) return undefined;
    const predicate = field(test, "predicate");
    if (predicate === "eq" || predicate === "ne") return undefined;
    const [a, b] = [this.#operand(test, 0, "wrapping"), this.#operand(test, 1, "wrapping")];
    const [ifTrue, ifFalse] = [this.#operand(select, 1, "wrapping"), this.#operand(select, 2, "wrapping")];
    for (const takesFirst of [true, false]) {
      const extra = wrap(subtract(ifTrue, takesFirst ? a : b), bits);
      if (extra.terms.length > 0 || !equal(extra, wrap(subtract(ifFalse, takesFirst ? b : a), bits))) continue;
      const kind = `${predicate[0]}${takesFirst === (predicate[1] === "l") ? "min" : "max"}` as MinMax;
      return add(minMax(kind, a, b, bits), extra);
    }
    return undefined;
  }
}

/** What is not linear may take only part of the room in a sum, so that there is some left to add to it. */
function ifSmall(sum: Sum | undefined): Sum | undefined {
  return sum && !isTooLarge(sum, 1 / 3) ? sum : undefined;
}

/** 2 to the amount of a shift, if that is a constant within the width. */
function shiftUnit(shift: Value, bits: number): bigint | undefined {
  const amount = BigInt.asUintN(bits, operand(shift, 1).constantInteger() ?? BigInt(bits));
  return amount < bits ? 1n << amount : undefined;
}

/** An integer, or the address in a pointer, read in some way. */
export function read(memo: Memo, value: Value, reading: Reading): Sum {
  return memo.table<Sum>(reading).get(value) ?? new Reader(memo).root(value, reading);
}

/** The pointer that this one is an offset, a cast or another name of. */
export function sourceOf(pointer: Value): Value | undefined {
  const { opcode } = pointer;
  if (opcode === "getelementptr" || opcode === "bitcast" || opcode === "addrspacecast") {
    const source = operand(pointer, 0);
    return source.type.isPointer() ? source : undefined;
  }
  return pointer instanceof GlobalAlias && !isInterposable(pointer) ? pointer.aliasee : undefined;
}

/** A pointer taken apart. */
export interface Decomposed {
  readonly pointer: Value;
  readonly bits: number;
  /** Where the chain of offsets and casts begins. */
  readonly object: Value;
  /** What `address` counts from: the object, or a later link if the step to it is no sum. */
  readonly origin: Value;
  /** With the origin's own address in it. */
  readonly address: Sum;
}

export function decompose(memo: Memo, pointer: Value): Decomposed {
  const known = memo.table<Decomposed>("address");
  const found = known.get(pointer);
  if (found) return found;
  const chain = new Set([pointer]);
  let result: Decomposed | undefined;
  for (const link of chain) {
    const source = sourceOf(link);
    if (!source) break;
    memo.dependOn(link, source);
    if ((result = known.get(source))) break;
    chain.add(source);
  }
  for (const link of [...chain].reverse()) {
    const address = read(memo, link, "wrapping");
    const origin = !result || atomOf(address)?.value === link ? link : result.origin;
    known.set(link, (result = { pointer: link, bits: bitsOf(link), object: result?.object ?? link, origin, address }));
  }
  return result!;
}
