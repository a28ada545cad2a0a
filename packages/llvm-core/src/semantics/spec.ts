// The plain description of an instruction, shared by both IR layers.
import type { Attribute } from "../ir/attribute.js";
import type {
  AtomicOrdering,
  AtomicRMWOperation,
  CallingConvention,
  FastMathFlag,
  TailCallKind,
} from "../native/enums.js";
import { sizedArray } from "../support/arrays.js";
import type { FunctionType } from "../types/composite.js";
import type { Type } from "../types/type.js";
import type { Opcode, Predicate } from "./opcodes.js";

/** All that the rules ask of a value. */
export interface Operand {
  readonly type: Type;
  readonly isConstant: boolean;
  /** Of an instruction. */
  readonly opcode?: Opcode | undefined;
  /** The signed value of an integer constant, or of each lane of a splat of one. */
  constantInteger(): bigint | undefined;
  /** The type of the function or inline assembly that this is. */
  calleeType(): FunctionType | undefined;
  /** For a message: "i32 %a". */
  describe(): string;
}

/** The tag of an operand bundle, and how many of the call's operands are its inputs. */
export interface BundleShape {
  readonly tag: string;
  readonly count: number;
}

/** The attributes of a call: of the callee, of the result, then of each argument. Trailing slots may be left out. */
export type AttributeSlots = readonly (readonly Attribute[])[];

/** Every property of an instruction that is not an operand, its name or its metadata. */
export interface FieldValues {
  nuw: boolean;
  nsw: boolean;
  exact: boolean;
  disjoint: boolean;
  nneg: boolean;
  sameSign: boolean;
  inBounds: boolean;
  nusw: boolean;
  fastMath: readonly FastMathFlag[];
  predicate: Predicate;
  alignment: number;
  volatile: boolean;
  weak: boolean;
  ordering: AtomicOrdering;
  failureOrdering: AtomicOrdering;
  syncScope: string;
  operation: AtomicRMWOperation;
  allocatedType: Type;
  sourceElementType: Type;
  /** -1 is a poison lane. */
  mask: readonly number[];
  indices: readonly number[];
  /** Signed, one for each destination after the default. */
  caseValues: readonly bigint[];
  cleanup: boolean;
  hasUnwindDest: boolean;
  functionType: FunctionType;
  callingConvention: CallingConvention;
  tailCall: TailCallKind;
  attributes: AttributeSlots;
  bundles: readonly BundleShape[];
  indirectDestCount: number;
}

export type FieldName = keyof FieldValues;

/** Never changed in place. A field that is left out has its default. */
export type Fields = Readonly<Partial<FieldValues>>;

/**
 * An instruction over values `V`, which may be wrappers, shadows or handles. Operands are in this order:
 *
 *     br           condition, true, false; or the destination alone
 *     switch       condition, default, the destination of each case
 *     indirectbr   address, destinations
 *     call         arguments, bundle inputs, callee
 *     invoke       arguments, bundle inputs, normal, unwind, callee
 *     callbr       arguments, bundle inputs, default, indirect destinations, callee
 *     catchswitch  parent pad, unwind destination if any, handlers
 *     catchpad     arguments, parent pad; so has cleanuppad
 *     cleanupret   pad, unwind destination if any
 *     the others   as in the IR text
 */
export interface Spec<V> {
  readonly opcode: Opcode;
  /** The result type. Where it follows from the operands, the rules ignore what is here. */
  readonly type: Type;
  readonly operands: readonly V[];
  /** A phi's incoming blocks; empty for any other instruction. */
  readonly blocks: readonly V[];
  readonly fields: Fields;
}

export const NO_FIELDS: Fields = Object.freeze({});
export const NO_BLOCKS: readonly never[] = Object.freeze([]);

/** The same instruction over other values. */
export function mapSpec<A, B>(spec: Spec<A>, map: (value: A) => B): Spec<B> {
  const operands = sizedArray<B>(spec.operands.length);
  for (let index = 0; index < operands.length; index++) operands[index] = map(spec.operands[index]!);
  const blocks = spec.blocks.length === 0 ? NO_BLOCKS : spec.blocks.map((block) => map(block));
  return {
    opcode: spec.opcode,
    type: spec.type,
    operands,
    blocks,
    fields: spec.fields,
  };
}

/** How many of a call's `operandCount` operands are arguments. */
export function argumentCount(opcode: Opcode, operandCount: number, fields: Fields): number {
  const destinations = opcode === "invoke" ? 2 : opcode === "callbr" ? 1 + (fields.indirectDestCount ?? 0) : 0;
  let count = operandCount - 1 - destinations;
  for (const bundle of fields.bundles ?? []) count -= bundle.count;
  return count;
}

/** The operands from the first index up to the second are an instruction's successors. Only a callbr needs `fields`. */
export function successorRange(opcode: Opcode, operandCount: number, fields: Fields): [number, number] {
  switch (opcode) {
    case "br":
      return [operandCount === 1 ? 0 : 1, operandCount];
    case "switch":
    case "indirectbr":
    case "catchswitch":
    case "catchret":
    case "cleanupret":
      return [1, operandCount];
    case "invoke":
      return [operandCount - 3, operandCount - 1];
    case "callbr":
      return [operandCount - 2 - (fields.indirectDestCount ?? 0), operandCount - 1];
    default:
      return [0, 0];
  }
}
