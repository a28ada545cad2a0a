// Instructions that touch or address memory.
import type { AtomicOrdering, AtomicRMWOperation, Type, MutableList } from "@llvm-ts/llvm-core";
import { gepElementType } from "@llvm-ts/llvm-core/internal";
import { Instruction } from "../instruction.js";
import type { Operand, Value } from "../value.js";

/** Room on the stack for `count` values. */
export class AllocaInst extends Instruction {
  static override readonly classId: string = "Alloca";
  declare readonly opcode: "alloca";

  get allocatedType(): Type {
    return this.field("allocatedType");
  }

  set allocatedType(value: Type) {
    this.setField("allocatedType", value);
  }

  get count(): Value {
    return this.operand(0);
  }

  set count(value: Operand) {
    this.setOperand(0, value);
  }

  /** In bytes. */
  get alignment(): number {
    return this.field("alignment");
  }

  set alignment(value: number) {
    this.setField("alignment", value);
  }
}

/** Reads a value of its `type`. */
export class LoadInst extends Instruction {
  static override readonly classId: string = "Load";
  declare readonly opcode: "load";

  get pointer(): Value {
    return this.operand(0);
  }

  set pointer(value: Operand) {
    this.setOperand(0, value);
  }

  /** In bytes. */
  get alignment(): number {
    return this.field("alignment");
  }

  set alignment(value: number) {
    this.setField("alignment", value);
  }

  get volatile(): boolean {
    return this.field("volatile");
  }

  set volatile(value: boolean) {
    this.setField("volatile", value);
  }

  get ordering(): AtomicOrdering {
    return this.field("ordering");
  }

  set ordering(value: AtomicOrdering) {
    this.setField("ordering", value);
  }

  /** Empty for the whole system, `"singlethread"`, or a scope of the target. */
  get syncScope(): string {
    return this.field("syncScope");
  }

  set syncScope(value: string) {
    this.setField("syncScope", value);
  }

  get isAtomic(): boolean {
    return this.ordering !== "notatomic";
  }

  /** Neither volatile nor atomic. */
  get isSimple(): boolean {
    return !this.volatile && !this.isAtomic;
  }
}

/** Writes a value. */
export class StoreInst extends Instruction {
  static override readonly classId: string = "Store";
  declare readonly opcode: "store";

  get value(): Value {
    return this.operand(0);
  }

  set value(value: Operand) {
    this.setOperand(0, value);
  }

  get pointer(): Value {
    return this.operand(1);
  }

  set pointer(value: Operand) {
    this.setOperand(1, value);
  }

  /** In bytes. */
  get alignment(): number {
    return this.field("alignment");
  }

  set alignment(value: number) {
    this.setField("alignment", value);
  }

  get volatile(): boolean {
    return this.field("volatile");
  }

  set volatile(value: boolean) {
    this.setField("volatile", value);
  }

  get ordering(): AtomicOrdering {
    return this.field("ordering");
  }

  set ordering(value: AtomicOrdering) {
    this.setField("ordering", value);
  }

  /** Empty for the whole system, `"singlethread"`, or a scope of the target. */
  get syncScope(): string {
    return this.field("syncScope");
  }

  set syncScope(value: string) {
    this.setField("syncScope", value);
  }

  get isAtomic(): boolean {
    return this.ordering !== "notatomic";
  }

  /** Neither volatile nor atomic. */
  get isSimple(): boolean {
    return !this.volatile && !this.isAtomic;
  }
}

/** Computes an address. `inBounds` includes `nusw`. */
export class GetElementPtrInst extends Instruction {
  static override readonly classId: string = "GetElementPtr";
  declare readonly opcode: "getelementptr";

  get pointer(): Value {
    return this.operand(0);
  }

  set pointer(value: Operand) {
    this.setOperand(0, value);
  }

  get indices(): MutableList<Value, Operand> {
    return this.operandSlice("index", () => [1, this.operandCount()]);
  }

  /** The type that the first index steps over. */
  get sourceElementType(): Type {
    return this.field("sourceElementType");
  }

  set sourceElementType(value: Type) {
    this.setField("sourceElementType", value);
  }

  /** The type that the indices lead to. */
  get resultElementType(): Type {
    return gepElementType(this.sourceElementType, this.indices.toArray());
  }

  get inBounds(): boolean {
    return this.field("inBounds");
  }

  set inBounds(value: boolean) {
    this.setField("inBounds", value);
  }

  get nusw(): boolean {
    return this.field("nusw");
  }

  set nusw(value: boolean) {
    this.setField("nusw", value);
  }

  get nuw(): boolean {
    return this.field("nuw");
  }

  set nuw(value: boolean) {
    this.setField("nuw", value);
  }
}

/** Orders the accesses around it. */
export class FenceInst extends Instruction {
  static override readonly classId: string = "Fence";
  declare readonly opcode: "fence";

  get ordering(): AtomicOrdering {
    return this.field("ordering");
  }

  set ordering(value: AtomicOrdering) {
    this.setField("ordering", value);
  }

  /** Empty for the whole system, `"singlethread"`, or a scope of the target. */
  get syncScope(): string {
    return this.field("syncScope");
  }

  set syncScope(value: string) {
    this.setField("syncScope", value);
  }
}

/** Gives the old value and whether it was replaced. `ordering` is for success. */
export class AtomicCmpXchgInst extends Instruction {
  static override readonly classId: string = "AtomicCmpXchg";
  declare readonly opcode: "cmpxchg";

  get pointer(): Value {
    return this.operand(0);
  }

  set pointer(value: Operand) {
    this.setOperand(0, value);
  }

  get expected(): Value {
    return this.operand(1);
  }

  set expected(value: Operand) {
    this.setOperand(1, value);
  }

  get replacement(): Value {
    return this.operand(2);
  }

  set replacement(value: Operand) {
    this.setOperand(2, value);
  }

  /** In bytes. */
  get alignment(): number {
    return this.field("alignment");
  }

  set alignment(value: number) {
    this.setField("alignment", value);
  }

  get volatile(): boolean {
    return this.field("volatile");
  }

  set volatile(value: boolean) {
    this.setField("volatile", value);
  }

  get weak(): boolean {
    return this.field("weak");
  }

  set weak(value: boolean) {
    this.setField("weak", value);
  }

  get ordering(): AtomicOrdering {
    return this.field("ordering");
  }

  set ordering(value: AtomicOrdering) {
    this.setField("ordering", value);
  }

  /** Empty for the whole system, `"singlethread"`, or a scope of the target. */
  get syncScope(): string {
    return this.field("syncScope");
  }

  set syncScope(value: string) {
    this.setField("syncScope", value);
  }

  get failureOrdering(): AtomicOrdering {
    return this.field("failureOrdering");
  }

  set failureOrdering(value: AtomicOrdering) {
    this.setField("failureOrdering", value);
  }
}

/** Combines a value into memory, and gives the old contents. */
export class AtomicRMWInst extends Instruction {
  static override readonly classId: string = "AtomicRMW";
  declare readonly opcode: "atomicrmw";

  get pointer(): Value {
    return this.operand(0);
  }

  set pointer(value: Operand) {
    this.setOperand(0, value);
  }

  get value(): Value {
    return this.operand(1);
  }

  set value(value: Operand) {
    this.setOperand(1, value);
  }

  get operation(): AtomicRMWOperation {
    return this.field("operation");
  }

  set operation(value: AtomicRMWOperation) {
    this.setField("operation", value);
  }

  /** In bytes. */
  get alignment(): number {
    return this.field("alignment");
  }

  set alignment(value: number) {
    this.setField("alignment", value);
  }

  get volatile(): boolean {
    return this.field("volatile");
  }

  set volatile(value: boolean) {
    this.setField("volatile", value);
  }

  get ordering(): AtomicOrdering {
    return this.field("ordering");
  }

  set ordering(value: AtomicOrdering) {
    this.setField("ordering", value);
  }

  /** Empty for the whole system, `"singlethread"`, or a scope of the target. */
  get syncScope(): string {
    return this.field("syncScope");
  }

  set syncScope(value: string) {
    this.setField("syncScope", value);
  }
}

/** Takes the next variable argument from the list at `pointer`. */
export class VAArgInst extends Instruction {
  static override readonly classId: string = "VAArg";
  declare readonly opcode: "va_arg";

  get pointer(): Value {
    return this.operand(0);
  }

  set pointer(value: Operand) {
    this.setOperand(0, value);
  }
}
