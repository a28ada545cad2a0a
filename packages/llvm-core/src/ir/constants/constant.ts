// The base of constants.
import * as sys from "@llvm-ts/llvm-sys";
import { canBeInConstant } from "../../codec/fold.js";
import { finalUsersOf, isPlainConstant } from "../../codec/uses.js";
import type { ContextState } from "../../lifetime/context-state.js";
import { printValue, usersOf } from "../../native/calls.js";
import { mismatch } from "../../support/checks.js";
import { UsageError } from "../../support/errors.js";
import { limits } from "../../support/limits.js";
import { IndexedList, type List } from "../../support/view.js";
import type { VectorType } from "../../types/composite.js";
import { checkType, type Type } from "../../types/type.js";
import { User } from "../user.js";
import { checkValue } from "../value.js";

/** @internal A type that a user gave for a constant. */
export function checkConstantType(type: Type, fits: (type: Type) => boolean, what: string): Type {
  if (!fits(checkType(type, "a constant's type")))
    throw new UsageError(`there is no ${what} of type ${type.describe()}.`);
  return type;
}

/** A value that is known before the program runs. Equal constants are the same object. */
export abstract class Constant extends User {
  /** Zero, the null pointer, `zeroinitializer` or `none`, as the type has it. */
  static null(type: Type): Constant {
    checkConstantType(
      type,
      (given) => given.holdsData() && given.kind !== "x86_amx" && given.kind !== "x86_mmx",
      "null constant",
    );
    return type.state.wrap(sys.LLVMConstNull(type.raw));
  }

  /** Every bit set, for a number or a vector of numbers. */
  static allOnes(type: Type): Constant {
    checkConstantType(type, (given) => given.isIntOrIntVector() || given.isFPOrFPVector(), "all-ones constant");
    return type.state.wrap(sys.LLVMConstAllOnes(type.raw));
  }

  override get isConstant(): boolean {
    return true;
  }

  /** Whether it is what `Constant.null` gives for its type. −0 is not. */
  get isNull(): boolean {
    return sys.LLVMIsNull(this.handle);
  }

  /** The members of an array, a struct or a fixed vector, in whatever form LLVM keeps it. Empty for anything else. */
  get elements(): List<Constant> {
    return new ElementList({
      noun: "element",
      count: () => this.elementCount(),
      read: (index) => this.wrap<Constant>(sys.LLVMGetAggregateElement(this.raw, index)),
    });
  }

  /** The value of every lane, if it is a vector whose lanes are all the same. */
  get splatValue(): Constant | undefined {
    const { type, raw } = this;
    if (!type.isVector()) return undefined;
    const first = sys.LLVMConstExtractElement(raw, sys.LLVMConstNull(this.state.types.i32.raw));
    const isSplat = type.isScalable()
      ? !sys.LLVMIsAConstantExpr(first) || sys.LLVMGetOperand(first, 0) !== raw
      : this.elementCount() > 0 && this.elements.every((lane) => lane.raw === first);
    return isSplat ? this.wrap<Constant>(first) : undefined;
  }

  /** Lets go of the constants that are built on this one and that nothing uses. They die, and leave `users`. */
  removeDeadConstantUsers(): void {
    const { handle, moduleState } = this;
    if (!moduleState) return;
    moduleState.edit();
    const reached = new Set([handle]);
    for (const constant of reached) for (const user of usersOf(constant)) if (isPlainConstant(user)) reached.add(user);
    reached.delete(handle);
    for (const constant of reached)
      if (finalUsersOf(constant).size === 0) moduleState.forget(constant, "was removed, since nothing used it");
  }

  /** @internal */
  get noun(): string {
    return "constant";
  }

  /** @internal */
  override describe(): string {
    if (!this.raw) return "a dead constant";
    if (this.type.isAggregate() || this.type.primitiveSizeInBits > 1024) return `a constant ${this.type.describe()}`;
    const text = printValue(this.raw);
    return text.length > 80 ? `${text.slice(0, 77)}...` : text;
  }

  /** @internal */
  override constantInteger(): bigint | undefined {
    return this.splatValue?.constantInteger();
  }

  private elementCount(): number {
    const { type, raw } = this;
    const count = type.isStruct()
      ? type.elements.length
      : type.isArray() || (type.isVector() && !type.isScalable())
        ? type.length
        : 0;
    // An expression has no elements to give. The C API indexes with 32 bits.
    return count > 0 && sys.LLVMGetAggregateElement(raw, 0) ? Math.min(count, 2 ** 32) : 0;
  }
}

/** A `zeroinitializer` can stand for more elements than memory holds. */
class ElementList extends IndexedList<Constant> {
  override toArray(): Constant[] {
    if (this.length > limits.listedElements) {
      throw new UsageError(
        `${this.length} elements are too many to list: the limit is ${limits.listedElements}. Use get.`,
      );
    }
    return super.toArray();
  }
}

/** @internal A live constant that a user passed in, of the context `state` if that is given. */
export function checkConstant<T extends Constant>(value: T, what: string, state?: ContextState): T {
  if (!(value instanceof Constant)) throw mismatch(what, "a Constant", value);
  return checkValue(value, what, state);
}

/** @internal A vector with a checked constant in every lane. */
export function splatOf(type: VectorType, { raw: lane }: Constant): Constant {
  const { state, raw, length } = type;
  if (!type.isScalable()) return state.wrap(sys.LLVMConstVector(Array(length).fill(lane), length));
  const { i32, i64 } = state.types;
  const poison = sys.LLVMGetPoison(raw);
  const first = sys.LLVMConstInsertElement(poison, lane, sys.LLVMConstNull(i64.raw));
  return state.wrap(sys.LLVMConstShuffleVector(first, poison, sys.LLVMConstNull(type.withElementType(i32).raw)));
}

const depths = new WeakMap<Constant, number>();

/** @internal Makes an expression over `operands`, unless it would nest past the limit. Types limit aggregates. */
export function nested(operands: readonly Constant[], make: () => Constant): Constant {
  const depth = 1 + operands.reduce((deepest, operand) => Math.max(deepest, depths.get(operand) ?? 0), 0);
  if (depth > limits.nesting) throw new UsageError(`constants cannot be nested more than ${limits.nesting} deep.`);
  const made = make();
  if (made.operandCount() > 0 && !made.isEditable && !depths.has(made)) depths.set(made, depth);
  return made;
}

/** @internal Refuses to build one constant from the globals of two modules, or from an intrinsic. */
export function checkParts(constants: readonly Constant[]): void {
  const intrinsic = constants.find(({ moduleState, raw }) => moduleState && !canBeInConstant(raw));
  if (intrinsic) throw new UsageError(`${intrinsic.describe()} is an intrinsic, whose address no constant may hold.`);
  const modules = new Set(constants.flatMap(({ moduleState }) => moduleState ?? []));
  if (modules.size > 1)
    throw new UsageError(
      `a constant cannot hold globals of both ${[...modules].map((moduleState) => moduleState.describe()).join(" and ")}.`,
    );
}
