// The shadows of constants, and of the values that only calls use. They are made with llvm-core, and never change.
import type * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { PLAIN } from "../graph/node.js";
import type { BasicBlock } from "./basic-block.js";
import type { Function } from "./function.js";
import type { GlobalValue } from "./globals.js";
import { User } from "./user.js";
import { live, Value } from "./value.js";

/** A value that is known before the program runs. Equal constants are the same object. */
export abstract class Constant extends User {
  static override readonly classId: string = "Constant";

  override get llvm(): llvm.Constant | undefined {
    return super.llvm as llvm.Constant | undefined;
  }

  override get isConstant(): boolean {
    return true;
  }

  /** Whether it is zero, the null pointer, `zeroinitializer` or `none`. −0 is not. */
  get isNull(): boolean {
    return this.llvm?.isNull ?? false;
  }

  /** The members of an array, a struct or a fixed vector, in whatever form LLVM keeps it. Empty for anything else. */
  get elements(): llvm.List<Constant> {
    const count = (): number => this.shape?.elements.length ?? 0;
    const read = (index: number): Constant =>
      this.isPlain ? this.shadowOf(this.llvm!.elements.get(index)) : this.operand(index);
    return new core.IndexedList({ noun: "element", count, read });
  }

  /** The value of every lane, if it is a vector whose lanes are all the same. */
  get splatValue(): Constant | undefined {
    const lane = this.shape?.splatValue;
    return lane && (this.isPlain || this.type.isScalable() ? this.shadowOf(lane) : this.operand<Constant>(0));
  }

  /** @internal Its twin in llvm-core or, while it holds a global that is not accepted, one over stand-ins. */
  get shape(): llvm.Constant | undefined {
    return this.llvm ?? this.editor.graph.pendingOf(this.id)?.template;
  }

  /** @internal */
  override get noun(): string {
    return "constant";
  }

  /** @internal */
  override describe(): string {
    return this.isAlive ? this.shape!.describe() : super.describe();
  }

  /** @internal */
  override constantInteger(): bigint | undefined {
    return this.llvm?.constantInteger();
  }

  /** @internal */
  override operandCount(): number {
    return this.isPlain ? this.llvm!.operandCount() : super.operandCount();
  }

  /** @internal */
  override operand<T extends Value = Value>(index: number): T {
    return this.isPlain ? this.shadowOf(this.llvm!.operand(index)) : super.operand(index);
  }

  /** The graph holds the operands of a constant only if it reaches a global. */
  private get isPlain(): boolean {
    return this.editor.graph.kind[live(this)] === PLAIN;
  }

  private shadowOf<T extends Value = Constant>(value: llvm.Value): T {
    return this.editor.shadow<T>(this.editor.lookUp(value));
  }
}

/** An integer of any width. */
export class ConstantInt extends Constant {
  static override readonly classId: string = "ConstantInt";

  override get llvm(): llvm.ConstantInt {
    return super.llvm as llvm.ConstantInt;
  }

  override get type(): llvm.IntegerType {
    return super.type as llvm.IntegerType;
  }

  /** Read as signed, so `i1 true` is −1. */
  get value(): bigint {
    return this.llvm.value;
  }

  get unsignedValue(): bigint {
    return this.llvm.unsignedValue;
  }
}

/** A floating-point number in any format. */
export class ConstantFP extends Constant {
  static override readonly classId: string = "ConstantFP";

  override get llvm(): llvm.ConstantFP {
    return super.llvm as llvm.ConstantFP;
  }

  override get type(): llvm.FloatingPointType {
    return super.type as llvm.FloatingPointType;
  }

  /** The nearest `number`. `bits` is exact. */
  get value(): number {
    return this.llvm.value;
  }

  get bits(): bigint {
    return this.llvm.bits;
  }
}

/** An array, a struct or a vector whose operands are its elements. */
export abstract class ConstantAggregate extends Constant {}

/** An array whose elements are not all plain numbers. */
export class ConstantArray extends ConstantAggregate {
  static override readonly classId: string = "ConstantArray";
}

/** A struct that is not all zero. */
export class ConstantStruct extends ConstantAggregate {
  static override readonly classId: string = "ConstantStruct";
}

/** A vector whose lanes are not all plain numbers. */
export class ConstantVector extends ConstantAggregate {
  static override readonly classId: string = "ConstantVector";
}

/** `zeroinitializer`. */
export class ConstantAggregateZero extends Constant {
  static override readonly classId: string = "ConstantAggregateZero";
}

/** An array or a vector of plain numbers, kept as packed bytes. */
export abstract class ConstantDataSequential extends Constant {
  /** A copy of the elements' bits, little-endian. */
  get bytes(): Uint8Array {
    return (this.llvm as llvm.ConstantDataSequential).bytes;
  }
}

/** An array of plain numbers. */
export class ConstantDataArray extends ConstantDataSequential {
  static override readonly classId: string = "ConstantDataArray";

  /** Whether its elements are `i8`. */
  get isString(): boolean {
    return (this.llvm as llvm.ConstantDataArray).isString;
  }

  /** Its bytes read as UTF-8, every NUL included, if it is a string. */
  get text(): string | undefined {
    return (this.llvm as llvm.ConstantDataArray).text;
  }
}

/** A vector of plain numbers. */
export class ConstantDataVector extends ConstantDataSequential {
  static override readonly classId: string = "ConstantDataVector";
}

/** `undef`: any bit pattern, and perhaps another at each use. */
export class UndefValue extends Constant {
  static override readonly classId: string = "UndefValue";
}

/** `poison`: the result of an erroneous operation. As in LLVM, it is also an `UndefValue`. */
export class PoisonValue extends UndefValue {
  static override readonly classId: string = "PoisonValue";
}

/** `null`. */
export class ConstantPointerNull extends Constant {
  static override readonly classId: string = "ConstantPointerNull";
}

/** The token `none`. */
export class ConstantTokenNone extends Constant {
  static override readonly classId: string = "ConstantTokenNone";
}

/** The `zeroinitializer` of a target's type. */
export class ConstantTargetNone extends Constant {}

/** A constant of a kind that has no class of its own. */
export class OpaqueConstant extends Constant {}

/** The address of a block, for `indirectbr`. Its one operand is the block. */
export class BlockAddress extends Constant {
  static override readonly classId: string = "BlockAddress";

  get block(): BasicBlock {
    return this.operand(0);
  }

  get function(): Function {
    return this.block.parent;
  }
}

/** A pointer that is signed for pointer authentication. */
export class ConstantPtrAuth extends Constant {
  static override readonly classId: string = "ConstantPtrAuth";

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

/** `dso_local_equivalent @f`. */
export class DSOLocalEquivalent extends Constant {
  static override readonly classId: string = "DSOLocalEquivalent";

  get global(): GlobalValue {
    return this.operand(0);
  }
}

/** `no_cfi @f`. */
export class NoCFIValue extends Constant {
  static override readonly classId: string = "NoCFIValue";

  get global(): GlobalValue {
    return this.operand(0);
  }
}

/** An operation on constants that cannot be folded before addresses are known. */
export class ConstantExpr extends Constant {
  static override readonly classId: string = "ConstantExpr";

  override readonly opcode: llvm.Opcode = (this.editor.mirror.shapeOf(this.id) as llvm.ConstantExpr).opcode;

  /** Of a `getelementptr`. */
  get sourceElementType(): llvm.Type | undefined {
    return (this.shape as llvm.ConstantExpr).sourceElementType;
  }

  /** Of a `getelementptr`; empty for any other expression. */
  get indices(): llvm.List<Constant> {
    return this.operandSlice<Constant>("index", () =>
      this.opcode === "getelementptr" ? [1, this.operandCount()] : [0, 0],
    );
  }
}

/** A value that is neither a constant nor part of a function, or one of a kind that a newer LLVM has added. */
export class OpaqueValue extends Value {}

/** Assembly that is called like a function. */
export class InlineAsm extends OpaqueValue {
  override get llvm(): llvm.InlineAsm {
    return super.llvm as llvm.InlineAsm;
  }

  get functionType(): llvm.FunctionType {
    return this.llvm.functionType;
  }

  get assembly(): string {
    return this.llvm.assembly;
  }

  get constraints(): string {
    return this.llvm.constraints;
  }

  get options(): Required<llvm.InlineAsmOptions> {
    return this.llvm.options;
  }

  /** @internal */
  override calleeType(): llvm.FunctionType {
    return this.functionType;
  }
}

/** Metadata as an argument of an intrinsic. */
export class MetadataAsValue extends OpaqueValue {
  /** What it wraps, in the last accepted state. */
  get content(): llvm.Metadata | llvm.Value {
    return (this.llvm as llvm.MetadataAsValue).content;
  }
}
