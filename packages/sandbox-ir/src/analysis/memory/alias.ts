// Whether two pieces of memory overlap.
import { UsageError } from "@llvm-ts/llvm-core";
import { checkInteger, checkOptions } from "@llvm-ts/llvm-core/internal";
import type { Instruction } from "../../ir/instruction.js";
import { Value } from "../../ir/value.js";
import { checkInstruction, sameSandbox } from "../access.js";
import { decompose } from "../evolution/read.js";
import { commonFactor, intervalOf, isWithin, plus, rangeOfBits, type Sum } from "../evolution/sum.js";
import { checkPointer, difference } from "./address.js";
import { behaviourOf } from "./effects.js";
import { type Memo, memoOf } from "./memo.js";
import { isAllocatedAfter, isPrivate, type MemoryObject, objectsOf } from "./objects.js";
import { type Tags, tagsSeparate } from "./tags.js";

/** As in LLVM: `"must"` is the same first byte, and `"partial"` a certain overlap from different first bytes. */
export type AliasResult = "no" | "may" | "partial" | "must";

/** Some bytes of memory. */
export interface MemoryLocation {
  readonly pointer: Value;
  /** Left out, it is any bytes of the pointer's object, before the pointer or after it. */
  readonly size?: number | undefined;
}

/** A number that the variable part of an offset of `bits` bits is always a multiple of. */
function periodOf(gap: Sum, bits: number): bigint {
  const period = commonFactor(plus(gap, -gap.constant));
  // Narrow indices cannot make the sum wrap. If it can, only a power of two still divides it.
  return isWithin(intervalOf(gap), rangeOfBits(bits, true)) ? period : period & -period;
}

/** What follows from `b` starting `gap` bytes after `a`. */
function byOffset(gap: Sum, bits: number, a: number | undefined, b: number | undefined): AliasResult {
  const { constant, terms } = gap;
  if (terms.length === 0 && constant === 0n) return "must";
  if (a === undefined || b === undefined) return "may";
  if (terms.length === 0) return constant >= a || -constant >= b ? "no" : "partial";
  const period = periodOf(gap, bits);
  const phase = ((constant % period) + period) % period;
  return phase >= a && period - phase >= b ? "no" : "may";
}

function excludes(memo: Memo, object: MemoryObject, other: MemoryObject, otherSize: number | undefined): boolean {
  if (object.kind === "local" && other.kind !== "unknown") return true;
  if (object.kind === "global" && other.kind === "global") return true;
  // No access is larger than the object that it is in.
  if (object.size !== undefined && otherSize !== undefined && otherSize > object.size) return true;
  return isPrivate(memo, object);
}

export function aliasOf(memo: Memo, a: MemoryLocation, aTags: Tags, b: MemoryLocation, bTags: Tags): AliasResult {
  if (a.size === 0 || b.size === 0) return "no";
  const [first, second] = [decompose(memo, a.pointer), decompose(memo, b.pointer)];
  const gap = difference(memo, first, second);
  const result = gap ? byOffset(gap, first.bits, a.size, b.size) : "may";
  if (result !== "may") return result;
  if (tagsSeparate(aTags, bTags)) return "no";
  if (first.object === second.object) return "may";
  const [ones, others] = [objectsOf(memo, first.object), objectsOf(memo, second.object)];
  if (!ones || !others) return "may";
  const areApart = (one: MemoryObject, other: MemoryObject): boolean =>
    // One of several objects that a phi merges may be left from an earlier iteration, and so is not the newest.
    (ones.length === 1 && isAllocatedAfter(one, other)) ||
    (others.length === 1 && isAllocatedAfter(other, one)) ||
    excludes(memo, one, other, b.size) ||
    excludes(memo, other, one, a.size);
  return ones.every((one) => others.every((other) => one.value !== other.value && areApart(one, other))) ? "no" : "may";
}

function locate(given: Instruction | MemoryLocation): [MemoryLocation, Tags] {
  if (!(given instanceof Value)) {
    const { pointer, size } = checkOptions(given, ["pointer", "size"]);
    return [
      {
        pointer: checkPointer(pointer!),
        size: size === undefined ? size : checkInteger(size, "a size", 0, Number.MAX_SAFE_INTEGER),
      },
      {},
    ];
  }
  if (!["load", "store", "cmpxchg", "atomicrmw"].includes(given.opcode)) {
    throw new UsageError(
      `alias needs a load, a store, an atomic operation or { pointer, size }, but got ${given.describe()}.`,
    );
  }
  const { touches, tags } = behaviourOf(memoOf(checkInstruction(given)), given);
  return [touches[0]!, tags];
}

/** Whether two accesses or locations overlap, with each value that they share taken at one moment of one call. */
export function alias(a: Instruction | MemoryLocation, b: Instruction | MemoryLocation): AliasResult {
  const [first, firstTags] = locate(a);
  const [second, secondTags] = locate(b);
  const memo = memoOf(sameSandbox(first.pointer, second.pointer));
  const [one, other] = [first, second].map(({ pointer }) => memo.editor.graph.functionOf(pointer.id));
  if (one && other && one !== other) {
    throw new UsageError(
      `alias compares pointers of one function, but ${first.pointer.describe()} and ${second.pointer.describe()} are of two.`,
    );
  }
  return aliasOf(memo, first, firstTags, second, secondTags);
}
