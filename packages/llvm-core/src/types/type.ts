// The base class of types, with the questions that any type can be asked.
import * as sys from "@llvm-ts/llvm-sys";
import type { Context } from "../context.js";
import type { ContextState } from "../lifetime/context-state.js";
import { mismatch } from "../support/checks.js";
import type { ArrayType, FunctionType, StructType, VectorType } from "./composite.js";
import type { FloatingPointKind, FloatingPointType, IntegerType, PointerType } from "./scalar.js";

/** What a type is. Types without parameters are spelled as in IR. */
// prettier-ignore
export type TypeKind =
  | FloatingPointKind | "void" | "label" | "metadata" | "token" | "x86_amx" | "x86_mmx"
  | "integer" | "byte" | "pointer" | "vector" | "array" | "struct" | "function" | "target" | "unknown";

const NO_TYPES: readonly Type[] = Object.freeze([]);

/** A type of IR. There is one object per type, so `===` compares them. It lives as long as its context. */
export class Type {
  /** @internal */
  constructor(
    /** @internal */ readonly state: ContextState,
    /** @internal */ readonly raw: sys.LLVMTypeRef,
    readonly kind: TypeKind,
  ) {}

  /** For calls to llvm-sys. */
  get handle(): sys.LLVMTypeRef {
    this.state.assertAlive("this type");
    return this.raw;
  }

  get context(): Context {
    return this.state.context;
  }

  isVoid(): boolean {
    return this.kind === "void";
  }

  /** With `bitWidth`, only an integer of that width. */
  isInteger(bitWidth?: number): this is IntegerType {
    return this.kind === "integer" && (bitWidth === undefined || this.primitiveSizeInBits === bitWidth);
  }

  isFloatingPoint(): this is FloatingPointType {
    return false;
  }

  isPointer(): this is PointerType {
    return this.kind === "pointer";
  }

  /** Fixed or scalable. */
  isVector(): this is VectorType {
    return this.kind === "vector";
  }

  isArray(): this is ArrayType {
    return this.kind === "array";
  }

  isStruct(): this is StructType {
    return this.kind === "struct";
  }

  isFunction(): this is FunctionType {
    return this.kind === "function";
  }

  isAggregate(): this is ArrayType | StructType {
    return this.kind === "array" || this.kind === "struct";
  }

  isIntOrIntVector(): boolean {
    return this.scalarType.kind === "integer";
  }

  isFPOrFPVector(): boolean {
    return this.scalarType.isFloatingPoint();
  }

  isPtrOrPtrVector(): boolean {
    return this.scalarType.kind === "pointer";
  }

  isIntOrPtr(): boolean {
    return this.kind === "integer" || this.kind === "pointer";
  }

  /** Whether a value can have this type: anything but void, a function or an opaque struct. */
  isFirstClass(): boolean {
    return this.kind !== "void" && this.kind !== "function";
  }

  /** Whether it can sit in a register: a number, a pointer, a vector or a target's type. */
  isSingleValue(): boolean {
    return this.primitiveSizeInBits > 0 || this.isPtrOrPtrVector() || this.kind === "target";
  }

  /** Whether it has a size in memory. */
  isSized(): boolean {
    return sys.LLVMTypeIsSized(this.handle);
  }

  /** Whether it is an aggregate that holds nothing at any depth. */
  isEmpty(): boolean {
    return false;
  }

  /** Whether its size is a multiple of `vscale`. */
  isScalable(): boolean {
    return false;
  }

  /** A vector's element type; any other type itself. */
  get scalarType(): Type {
    return this;
  }

  /** The types written directly inside it; a function's result comes first. */
  get subtypes(): readonly Type[] {
    return NO_TYPES;
  }

  /** The size that needs no data layout: 0 for pointers and aggregates, and the minimum for a scalable vector. */
  get primitiveSizeInBits(): number {
    if (this.kind === "byte") return Number(this.toString().slice(1));
    return this.kind === "x86_amx" ? 8192 : this.kind === "x86_mmx" ? 64 : 0;
  }

  get scalarSizeInBits(): number {
    return this.scalarType.primitiveSizeInBits;
  }

  /** Whether a bitcast to `other` keeps the bits and their meaning, as between vectors of one size. */
  canLosslesslyBitCastTo(other: Type): boolean {
    if (checkType(other, "the other type", this.state) === this) return true;
    const kinds = [this.kind, other.kind];
    return (
      kinds.includes("vector") &&
      kinds.every((kind) => kind === "vector" || kind === "x86_amx" || kind === "x86_mmx") &&
      this.isScalable() === other.isScalable() &&
      this.primitiveSizeInBits > 0 &&
      this.primitiveSizeInBits === other.primitiveSizeInBits
    );
  }

  /** As it is written in IR. */
  toString(): string {
    return sys.takeMessage(sys.LLVMPrintTypeToString(this.handle));
  }

  /** @internal Whether instructions can produce, store and pass it. */
  holdsData(): boolean {
    return this.isFirstClass() && this.kind !== "label" && this.kind !== "metadata";
  }

  /** @internal */
  describe(): string {
    if (!this.state.alive) return "a type of a disposed context";
    const text = this.toString();
    return text.length > 80 ? `${text.slice(0, 77)}...` : text;
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.state.alive ? this.toString() : `<${this.describe()}>`;
  }
}

/** A live type that a user passed in, of the context `state` if that is given. */
export function checkType<T extends Type>(type: T, what: string, state?: ContextState): T {
  if (!(type instanceof Type)) throw mismatch(what, "a Type", type);
  type.state.assertAlive(what);
  state?.assertOwns(type);
  return type;
}
