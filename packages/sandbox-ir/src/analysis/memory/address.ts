// Pointers as a base plus a linear offset, and the distances between them.
import { UsageError } from "@llvm-ts/llvm-core";
import { checkList } from "@llvm-ts/llvm-core/internal";
import { GlobalAlias, GlobalValue } from "../../ir/globals.js";
import type { Instruction } from "../../ir/instruction.js";
import { Value } from "../../ir/value.js";
import { checkInstruction, checkShadow, field, isInterposable, operand, operandsOf, sameSandbox } from "../access.js";
import { layoutOf } from "../layout.js";
import { addScaled, type Linear, linearOf, MAX_TERMS, ZERO } from "./linear.js";
import { type Memo, memoOf } from "./memo.js";

export interface Decomposed {
  /** Where the chain of offsets and casts begins. */
  readonly object: Value;
  /** What `offset` counts from: the object, or a later link if the step to it has no linear form. */
  readonly origin: Value;
  readonly offset: Linear;
}

/** The pointer that this one is an offset or a cast of. */
function sourceOf(pointer: Value): Value | undefined {
  const opcode = pointer.opcode;
  if (opcode === "getelementptr" || opcode === "bitcast" || opcode === "addrspacecast") {
    const source = operand(pointer, 0);
    return source.type.isPointer() ? source : undefined;
  }
  return pointer instanceof GlobalAlias && !isInterposable(pointer) ? pointer.aliasee : undefined;
}

/** `offset` plus what a GEP adds. */
function advance(memo: Memo, gep: Value, start: Linear): Linear | undefined {
  const layout = layoutOf(gep);
  const bits = layout.indexBits(gep.type);
  let type = field(gep, "sourceElementType");
  let offset = start;
  for (const [position, index] of operandsOf(gep).slice(1).entries()) {
    if (position > 0 && type.isStruct()) {
      if (layout.allocSize(type) === undefined) return undefined;
      const member = Number(index.constantInteger());
      offset = addScaled(offset, { constant: layout.memberOffset(type, member), terms: [] }, 1n, bits);
      type = type.elements[member]!;
      continue;
    }
    const stride = position > 0 ? layout.elementStride(type) : layout.allocSize(type);
    if (position > 0) type = type.subtypes[0]!;
    if (stride === undefined) return undefined;
    memo.dependOn(gep, index);
    const reading = index.type.primitiveSizeInBits < bits ? "signed" : "wrapping";
    offset = addScaled(offset, linearOf(memo, index, reading, bits), BigInt(stride), bits);
  }
  return offset.terms.length <= MAX_TERMS ? offset : undefined;
}

/** The offset of one link of a chain, if it counts from the same origin as its source. */
function offsetAfter(memo: Memo, step: Value, { object, offset }: Decomposed): Linear | undefined {
  if (step.opcode === "getelementptr") return advance(memo, step, offset);
  // An alias stays with this module's definition, even where the linker gives the aliasee's name to another.
  const mayPart = step instanceof GlobalAlias && object instanceof GlobalValue && isInterposable(object);
  return mayPart || step.opcode === "addrspacecast" ? undefined : offset;
}

export function decompose(memo: Memo, pointer: Value): Decomposed {
  const known = memo.table<Decomposed>("address");
  const found = known.get(pointer);
  if (found) return found;
  const chain: Value[] = [];
  let link = pointer;
  while (!known.has(link)) {
    known.set(link, { object: link, origin: link, offset: ZERO });
    const source = sourceOf(link);
    if (!source) break;
    memo.dependOn(link, source);
    chain.push(link);
    link = source;
  }
  let result = known.get(link)!;
  for (const step of chain.reverse()) {
    const offset = offsetAfter(memo, step, result);
    result = { object: result.object, origin: offset ? result.origin : step, offset: offset ?? ZERO };
    known.set(step, result);
  }
  return result;
}

/** `to - from`, if both count from the same pointer. */
export function difference(from: Decomposed, to: Decomposed): Linear | undefined {
  if (from.origin !== to.origin) return undefined;
  return addScaled(to.offset, from.offset, -1n, layoutOf(from.origin).indexBits(from.origin.type));
}

/** A pointer itself, or the one that a load or a store goes through. A load of a pointer counts as a load. */
function pointerIn(value: Value): Value {
  const opcode = checkShadow(value, Value, "a pointer, a load or a store").opcode;
  if (opcode === "load" || opcode === "store") return operand(value, opcode === "load" ? 0 : 1);
  return checkPointer(value);
}

export function checkPointer(value: Value): Value {
  if (checkShadow(value, Value, "a pointer").type.isPointer()) return value;
  throw new UsageError(`this analysis needs a pointer, but got ${value.describe()}.`);
}

/** The value that a pointer is made from by offsets, casts and aliases: a global, an alloca, an argument, a load, a phi. */
export function baseObject(pointer: Value): Value {
  return decompose(memoOf(checkPointer(pointer)), pointer).object;
}

function distance(from: Value, to: Value): number | undefined {
  const memo = memoOf(sameSandbox(from, to));
  const gap = difference(decompose(memo, from), decompose(memo, to));
  const bytes = gap?.terms.length === 0 ? Number(gap.constant) : undefined;
  return Number.isSafeInteger(bytes) ? bytes : undefined;
}

/** How many bytes the pointer `to` lies after `from`; undefined unless that is a known constant. */
export function pointerDistance(from: Value, to: Value): number | undefined {
  return distance(checkPointer(from), checkPointer(to));
}

/** How many bytes after the address of one load or store that of another lies; undefined unless that is a known constant. */
export function accessDistance(from: Instruction, to: Instruction): number | undefined {
  return distance(pointerIn(checkAccess(from)), pointerIn(checkAccess(to)));
}

/** An address in a form that can be grouped and sorted. */
export interface Address {
  /** As from `baseObject`. */
  readonly base: Value;
  /** Addresses with the same key differ by exactly the difference of their offsets. */
  readonly key: string;
  /** In bytes. */
  readonly offset: number;
}

/** The address that a load or a store accesses, or that any other pointer holds. */
export function addressOf(value: Value): Address {
  const pointer = pointerIn(value);
  const { object, origin, offset } = decompose(memoOf(pointer), pointer);
  const parts = offset.terms
    .map((term) => `${term.scale}*${term.reading === "unsigned" ? "u" : ""}${term.value.uid}`)
    .sort();
  // What a number could not hold exactly goes into the key.
  const near = BigInt.asIntN(52, offset.constant);
  return { base: object, key: [origin.uid, ...parts, offset.constant - near].join("+"), offset: Number(near) };
}

function checkAccess(access: Instruction): Instruction {
  const opcode = checkInstruction(access).opcode;
  if (opcode === "load" || opcode === "store") return access;
  throw new UsageError(`this analysis needs a load or a store, but got ${access.describe()}.`);
}

function accessedValue(access: Instruction): Value {
  return checkAccess(access).opcode === "load" ? access : operand(access, 0);
}

/** The bytes that a load or a store touches; undefined for a scalable type. */
export function accessSize(access: Instruction): number | undefined {
  const { type } = accessedValue(access);
  return layoutOf(access).storeSize(type);
}

/** Whether each load or store starts where the one before it ends, and none has padding, so that they are lanes of one access. */
export function areConsecutive(accesses: Iterable<Instruction>): boolean {
  const list = checkList(accesses, "the accesses");
  return list.every((access, index) => {
    const { type } = accessedValue(access);
    const size = accessSize(access);
    if (size === undefined || size * 8 !== layoutOf(access).sizeInBits(type)) return false;
    return index === list.length - 1 || accessDistance(access, list[index + 1]!) === size;
  });
}
