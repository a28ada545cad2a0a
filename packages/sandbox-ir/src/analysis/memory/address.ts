// Pointers as a base plus an offset, and the distances between them.
import { UsageError } from "@llvm-ts/llvm-core";
import { checkList } from "@llvm-ts/llvm-core/internal";
import type { Instruction } from "../../ir/instruction.js";
import { Value } from "../../ir/value.js";
import { checkInstruction, checkShadow, field, operand, operandsOf, sameSandbox } from "../access.js";
import { decompose, type Decomposed, read } from "../evolution/read.js";
import { add, atomOf, keyOf, plus, subtract, type Sum, type Term, wrap } from "../evolution/sum.js";
import { layoutOf } from "../layout.js";
import { type Memo, memoOf } from "./memo.js";

/** How many of the values under two pointers are searched for one whose sign is known. */
const MAX_SEARCHED = 64;
const PASSES_POISON: ReadonlySet<string | undefined> = new Set([
  "getelementptr",
  "add",
  "sub",
  "mul",
  "shl",
  "or",
  "xor",
  "zext",
  "sext",
  "trunc",
]);

/** The values whose top bit must be clear, by a `zext nneg`, for these pointers not to be poison. */
function nonnegativeUnder(pointers: readonly Value[]): Set<Value> {
  const [reached, found] = [new Set(pointers), new Set<Value>()];
  for (const value of reached) {
    const opcode = value.isConstant ? undefined : value.opcode;
    if (reached.size > MAX_SEARCHED) break;
    if (!PASSES_POISON.has(opcode)) continue;
    for (const used of operandsOf(value)) reached.add(used);
    if (opcode === "zext" && field(value, "nneg")) found.add(operand(value, 0));
  }
  for (const value of found) {
    const opcode = value.isConstant ? undefined : value.opcode;
    const grows = opcode === "or" || ((opcode === "add" || opcode === "shl") && field(value, "nuw"));
    if (grows && found.size < MAX_SEARCHED) for (const used of operandsOf(value)) found.add(used);
  }
  return found;
}

/** `to - from`, if both count from the same pointer. */
export function difference(memo: Memo, from: Decomposed, to: Decomposed): Sum | undefined {
  if (from.origin !== to.origin) return undefined;
  let gap = wrap(subtract(to.address, from.address), from.bits);
  const isUnsigned = ({ atom }: Term): boolean => atom.kind === "zext";
  const hasTwin = (term: Term): boolean =>
    gap.terms.some(
      ({ atom, scale }) =>
        scale === -term.scale &&
        atom.kind !== "zext" &&
        atom.bits === term.atom.bits &&
        atom.leaves[0] === term.atom.leaves[0],
    );
  if (!gap.terms.some((term) => isUnsigned(term) && hasTwin(term))) return gap;
  // One may read as unsigned what the other reads as signed.
  for (const value of nonnegativeUnder([from.pointer, to.pointer])) {
    const unsigned = read(memo, value, "unsigned");
    const term = gap.terms.find(({ atom }) => atom === atomOf(unsigned));
    if (term) gap = wrap(add(gap, subtract(read(memo, value, "signed"), unsigned), term.scale), from.bits);
  }
  return gap;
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
  const gap = difference(memo, decompose(memo, from), decompose(memo, to));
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
  const { object, origin, address } = decompose(memoOf(pointer), pointer);
  // What a number could not hold exactly goes into the key.
  const near = BigInt.asIntN(52, address.constant);
  return { base: object, key: `${origin.uid}+${keyOf(plus(address, -near))}`, offset: Number(near) };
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
