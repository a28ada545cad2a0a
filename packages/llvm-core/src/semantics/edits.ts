// Edits that change an instruction's shape, as pure functions from a spec to a spec. The rules check the result.
import { checkBigInt, checkIndex, checkList, checkString, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import type { Type } from "../types/type.js";
import { resultType } from "./rules.js";
import { argumentCount, type BundleShape, NO_BLOCKS, NO_FIELDS, type Operand, type Spec } from "./spec.js";

/** A tagged group of extra operands of a call. */
export interface OperandBundle<V> {
  readonly tag: string;
  readonly inputs: readonly V[];
}

export function withOperand<V extends Operand>(spec: Spec<V>, index: number, value: V): Spec<V> {
  if (spec.opcode === "switch" && spec.operands[index]!.type !== value.type) {
    throw mismatch("this operand of a switch", `of type ${spec.operands[index]!.type.describe()}`, value);
  }
  return { ...spec, operands: spec.operands.with(index, value) };
}

/** For a landingpad's clause, an indirectbr's destination and a catchswitch's handler. */
export function withAppended<V>(spec: Spec<V>, value: V): Spec<V> {
  return { ...spec, operands: [...spec.operands, value] };
}

/** Removes member `index` of the list that starts at operand `first`. */
export function withRemoved<V>(spec: Spec<V>, first: number, index: number, noun: string): Spec<V> {
  checkIndex(index, spec.operands.length - first, noun);
  return { ...spec, operands: spec.operands.toSpliced(first + index, 1) };
}

/** Checks one more entry for a phi of this type. */
export function checkIncoming(type: Type, value: Operand, block: Operand): void {
  resultType({ opcode: "phi", type, operands: [value], blocks: [block], fields: NO_FIELDS });
}

export function withoutIncoming<V>(spec: Spec<V>, index: number): Spec<V> {
  return { ...withRemoved(spec, 0, index, "incoming value"), blocks: spec.blocks.toSpliced(index, 1) };
}

export function withIncomingBlock<V>(spec: Spec<V>, index: number, block: V): Spec<V> {
  return { ...spec, blocks: spec.blocks.with(checkIndex(index, spec.blocks.length, "incoming block"), block) };
}

/** The signed value of an integer that must fit `bitWidth` bits, read as signed or as unsigned. */
export function fitInteger(given: unknown, bitWidth: number): bigint {
  const value = checkBigInt(given, "an integer's value");
  const signed = BigInt.asIntN(bitWidth, value);
  if (signed !== value && (value < 0n || BigInt.asUintN(bitWidth, value) !== value)) {
    throw new UsageError(`${value} does not fit in i${bitWidth}. Wrap it with BigInt.asIntN if that is meant.`);
  }
  return signed;
}

/** A case value, given as a number or as a constant of the condition's type. */
export function caseValue(type: Type, value: Operand | number | bigint): bigint {
  if (!type.isInteger()) throw mismatch("a switch's condition", "an integer", type);
  if (typeof value !== "object") return fitInteger(value, type.bitWidth);
  const integer = value.type === type ? value.constantInteger() : undefined;
  if (integer === undefined) throw mismatch("a case value", `a constant of type ${type.describe()}`, value);
  return integer;
}

/** Checks one more case for a switch on `condition`, but for that it is new. Gives its value. */
export function checkedCase(condition: Operand, value: Operand | number | bigint, destination: Operand): bigint {
  const { type } = condition;
  const integer = caseValue(type, value);
  resultType({ opcode: "switch", type, operands: [condition, destination], blocks: NO_BLOCKS, fields: NO_FIELDS });
  return integer;
}

export function withoutCase<V>(spec: Spec<V>, index: number): Spec<V> {
  return {
    ...withRemoved(spec, 2, index, "case"),
    fields: { caseValues: spec.fields.caseValues!.toSpliced(index, 1) },
  };
}

export function withCaseValue<V extends Operand>(spec: Spec<V>, index: number, value: V | number | bigint): Spec<V> {
  checkIndex(index, spec.operands.length - 2, "case");
  return {
    ...spec,
    fields: { caseValues: spec.fields.caseValues!.with(index, caseValue(spec.operands[0]!.type, value)) },
  };
}

/** For a cleanupret or a catchswitch. With no block it unwinds to the caller. */
export function withUnwindDest<V>(spec: Spec<V>, block: V | undefined): Spec<V> {
  const isSwitch = spec.opcode === "catchswitch";
  const had = isSwitch ? spec.fields.hasUnwindDest : spec.operands.length > 1;
  const operands = spec.operands.toSpliced(1, had ? 1 : 0, ...(block === undefined ? [] : [block]));
  return { ...spec, operands, fields: isSwitch ? { hasUnwindDest: block !== undefined } : spec.fields };
}

/** A function brings its own type along; any other pointer is called with the type that the call had. */
export function withCallee<V extends Operand>(spec: Spec<V>, callee: V): Spec<V> {
  const functionType = callee.calleeType() ?? spec.fields.functionType!;
  return { ...spec, operands: spec.operands.with(-1, callee), fields: { ...spec.fields, functionType } };
}

export function bundlesOf<V>(spec: Spec<V>): OperandBundle<V>[] {
  let next = argumentCount(spec.opcode, spec.operands.length, spec.fields);
  return (spec.fields.bundles ?? []).map(({ tag, count }) => ({
    tag,
    inputs: spec.operands.slice(next, (next += count)),
  }));
}

/** Replaces all bundles of a call with those of a user; `accept` checks and converts each input. */
export function withBundles<V, In>(
  spec: Spec<V>,
  given: Iterable<OperandBundle<In>>,
  accept: (input: In) => V,
): Spec<V> {
  const { opcode, operands, fields } = spec;
  const inputs: V[] = [];
  const bundles = checkList(given, "the bundles").map((bundle): BundleShape => {
    const tag = checkString(bundle?.tag, "a bundle's tag");
    const own = checkList(bundle.inputs, "a bundle's inputs");
    for (const input of own) inputs.push(accept(input));
    return { tag, count: own.length };
  });
  const start = argumentCount(opcode, operands.length, fields);
  const end = argumentCount(opcode, operands.length, { ...fields, bundles: [] });
  return {
    ...spec,
    operands: [...operands.slice(0, start), ...inputs, ...operands.slice(end)],
    fields: { ...fields, bundles },
  };
}

/** The positions of a phi's entries for a block, of which there must be one at least. */
export function entriesFor(blocks: Iterable<Operand>, block: Operand): number[] {
  const indices = [...blocks].flatMap((each, index) => (each === block ? [index] : []));
  if (indices.length === 0) throw new UsageError(`this phi has no entry for ${block.describe()}. Use addIncoming.`);
  return indices;
}
