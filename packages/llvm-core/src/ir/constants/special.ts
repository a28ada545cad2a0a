// Constants that are not data: undefined values, addresses and expressions.
import * as sys from "@llvm-ts/llvm-sys";
import { findInConstant } from "../../codec/uses.js";
import { describeExpression } from "../../codec/describe.js";
import type { Context } from "../../context.js";
import { stateOf } from "../../lifetime/context-state.js";
import { blockAsValue } from "../../native/calls.js";
import { decodeOpcode, type Opcode } from "../../semantics/opcodes.js";
import { mismatch } from "../../support/checks.js";
import { UsageError } from "../../support/errors.js";
import type { List } from "../../support/view.js";
import type { Type } from "../../types/type.js";
import { type BasicBlock, checkBlock } from "../basic-block.js";
import type { Function } from "../function.js";
import type { GlobalValue } from "../globals/global-value.js";
import { checkConstant, checkConstantType, checkParts, Constant } from "./constant.js";
import { ConstantInt } from "./scalar.js";

const canBeUndefined = (type: Type): boolean => type.holdsData() && type.kind !== "token";

/** `undef`: any bit pattern, and perhaps another at each use. */
export class UndefValue extends Constant {
  static get(type: Type): UndefValue {
    const { state, raw } = checkConstantType(type, canBeUndefined, "undef");
    return state.wrap(sys.LLVMGetUndef(raw));
  }
}

/** `poison`: the result of an erroneous operation. As in LLVM, it is also an `UndefValue`. */
export class PoisonValue extends UndefValue {
  static override get(type: Type): PoisonValue {
    const { state, raw } = checkConstantType(type, canBeUndefined, "poison");
    return state.wrap(sys.LLVMGetPoison(raw));
  }
}

/** `null`. */
export class ConstantPointerNull extends Constant {
  static get(type: Type): ConstantPointerNull {
    return Constant.null(checkConstantType(type, (given) => given.isPointer(), "null pointer"));
  }
}

/** The token `none`. */
export class ConstantTokenNone extends Constant {
  static get(context: Context): ConstantTokenNone {
    return Constant.null(stateOf(context).types.token);
  }
}

/** The `zeroinitializer` of a target's type. */
export class ConstantTargetNone extends Constant {
  static get(type: Type): ConstantTargetNone {
    return Constant.null(checkConstantType(type, (given) => given.kind === "target", "target constant"));
  }
}

/** The address of a block, for `indirectbr`. Its one operand is the block. */
export class BlockAddress extends Constant {
  static get(block: BasicBlock): BlockAddress {
    if (checkBlock(block).isDetached)
      throw new UsageError(`${block.describe()} is in no function, so it has no address.`);
    return block.wrap(sys.LLVMBlockAddress(block.parent.raw, block.blockHandle));
  }

  get block(): BasicBlock {
    return this.operand(0);
  }

  get function(): Function {
    return this.block.parent;
  }

  /** @internal */
  override operandCount(): number {
    this.assertAlive();
    return 1;
  }

  /** @internal */
  override rawOperand(): sys.LLVMValueRef {
    return blockAsValue(sys.LLVMGetBlockAddressBasicBlock(this.handle));
  }
}

/**
 * @internal When it frees a context, LLVM frees expressions before the signed pointers that use them. So a signed pointer
 * must hold none, or go earlier, with a global. The address of a block becomes an expression when the block goes.
 */
export function checkSignable(value: Constant): void {
  if (value.moduleState ? findInConstant(value.raw, sys.LLVMIsABlockAddress) : value.operandCount() > 0)
    throw mismatch("a signed address", "null or built on a global", value);
}

/** A pointer that is signed for pointer authentication. */
export class ConstantPtrAuth extends Constant {
  /** `key` is an i32 and `discriminator` an i64. */
  static get(
    pointer: Constant,
    key: number,
    discriminator: number | bigint = 0,
    addressDiscriminator?: Constant,
  ): ConstantPtrAuth {
    const { state } = checkConstant(pointer, "the pointer");
    const address = checkConstant(
      addressDiscriminator ?? Constant.null(state.types.ptr),
      "the address discriminator",
      state,
    );
    for (const value of [pointer, address])
      if (!value.type.isPointer()) throw mismatch("a signed address", "a pointer", value);
    [pointer, address].forEach(checkSignable);
    checkParts([pointer, address]);
    const [keyValue, salt] = [ConstantInt.get(state.types.i32, key), ConstantInt.get(state.types.i64, discriminator)];
    return state.wrap(sys.LLVMConstantPtrAuth(pointer.raw, keyValue.raw, salt.raw, address.raw));
  }

  get pointer(): Constant {
    return this.operand(0);
  }

  get key(): ConstantInt {
    return this.operand(1);
  }

  get discriminator(): ConstantInt {
    return this.operand(2);
  }

  get addressDiscriminator(): Constant {
    return this.operand(3);
  }
}

/** `dso_local_equivalent @f`. The C API can read one, but not make one. */
export class DSOLocalEquivalent extends Constant {
  get global(): GlobalValue {
    return this.operand(0);
  }
}

/** `no_cfi @f`. The C API can read one, but not make one. */
export class NoCFIValue extends Constant {
  get global(): GlobalValue {
    return this.operand(0);
  }
}

/** A constant of a kind that has no class of its own. */
export class OpaqueConstant extends Constant {}

function checkSized(type: Type): Type {
  return checkConstantType(type, (given) => given.isSized() && !given.isScalable(), "size or alignment");
}

/** An operation on constants that cannot be folded before addresses are known. `context.fold` makes them. */
export class ConstantExpr extends Constant {
  /** The size of a type in bytes, as an i64 that holds for any target. */
  static sizeOf(type: Type): Constant {
    return checkSized(type).state.wrap(sys.LLVMSizeOf(type.raw));
  }

  /** The alignment of a type in bytes, as an i64 that holds for any target. */
  static alignOf(type: Type): Constant {
    return checkSized(type).state.wrap(sys.LLVMAlignOf(type.raw));
  }

  get opcode(): Opcode {
    return decodeOpcode(sys.LLVMGetConstOpcode(this.handle));
  }

  /** Of a `getelementptr`. */
  get sourceElementType(): Type | undefined {
    return describeExpression(this.state, this.handle).fields.sourceElementType;
  }

  /** Of a `getelementptr`; empty for any other expression. */
  get indices(): List<Constant> {
    return this.operandSlice<Constant>("index", () =>
      this.opcode === "getelementptr" ? [1, this.operandCount()] : [0, 0],
    );
  }
}
