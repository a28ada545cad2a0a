// Types made of other types.
import * as sys from "@llvm-ts/llvm-sys";
import type { Context } from "../context.js";
import { type ContextState, stateOf } from "../lifetime/context-state.js";
import { filled } from "../native/calls.js";
import { quote, snippetFault } from "../native/snippet.js";
import { checkBoolean, checkCString, checkInteger, checkList, checkOptions, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { limits } from "../support/limits.js";
import { checkType, Type } from "./type.js";
import { checkNesting, reachableTypes } from "./walk.js";

function wrapAll(state: ContextState, handles: sys.LLVMTypeRef[]): readonly Type[] {
  return Object.freeze(handles.map((handle) => state.type(handle)));
}

/** The handles of the members of a new type, each of which must pass `fits`. */
function members(
  state: ContextState,
  types: Iterable<Type>,
  what: string,
  fits: (type: Type) => boolean,
): sys.LLVMTypeRef[] {
  return checkList(types, `${what}s`).map((type) => {
    if (!fits(checkType(type, what, state))) throw new UsageError(`${what} cannot have type ${type.describe()}.`);
    checkNesting(type);
    return type.raw;
  });
}

function fitsAggregate(type: Type): boolean {
  return (type.holdsData() || type.isStruct()) && type.kind !== "token" && type.kind !== "x86_amx";
}

/** `<N x T>` or `<vscale x N x T>`. */
export class VectorType extends Type {
  readonly elementType: Type = this.state.type(sys.LLVMGetElementType(this.raw));
  /** The number of lanes; for a scalable vector, per `vscale`. */
  readonly length: number = sys.LLVMGetVectorSize(this.raw);
  readonly #scalable: boolean = sys.LLVMGetTypeKind(this.raw) === sys.LLVMTypeKind.LLVMScalableVectorTypeKind;

  static get(elementType: Type, length: number, options?: { scalable?: boolean }): VectorType {
    const { scalable = false } = checkOptions(options, ["scalable"]);
    const { state, raw } = checkType(elementType, "a vector's element type");
    if (!elementType.isIntOrPtr() && !elementType.isFloatingPoint() && elementType.kind !== "byte") {
      throw mismatch("a vector's element type", "an integer, floating-point or pointer type", elementType);
    }
    checkInteger(length, "a vector's length", 1, limits.vectorLength);
    const make = checkBoolean(scalable, "scalable") ? sys.LLVMScalableVectorType : sys.LLVMVectorType;
    return state.type(make(raw, length)) as VectorType;
  }

  override isScalable(): boolean {
    return this.#scalable;
  }

  override get scalarType(): Type {
    return this.elementType;
  }

  override get subtypes(): readonly Type[] {
    return [this.elementType];
  }

  override get primitiveSizeInBits(): number {
    return this.length * this.elementType.primitiveSizeInBits;
  }

  /** The vector of the same shape with other lanes. */
  withElementType(elementType: Type): VectorType {
    return VectorType.get(checkType(elementType, "the element type", this.state), this.length, {
      scalable: this.#scalable,
    });
  }
}

/** What arrays and structs share. */
abstract class AggregateType extends Type {
  override isEmpty(): boolean {
    const hasRoom = (type: Type): boolean => !type.isArray() || type.length > 0;
    return [...reachableTypes(this, (type) => type.isAggregate() && hasRoom(type))].every(
      (type) => type.isArray() || (type.isStruct() && !type.isOpaque),
    );
  }

  override isScalable(): boolean {
    return [...reachableTypes(this, (type) => type.isAggregate())].some(
      (type) => !type.isAggregate() && type.isScalable(),
    );
  }
}

/** `[N x T]`. */
export class ArrayType extends AggregateType {
  readonly length: number = Number(sys.LLVMGetArrayLength2(this.raw));

  static get(elementType: Type, length: number): ArrayType {
    const { state } = checkType(elementType, "an array's element type");
    const [element] = members(state, [elementType], "an array's element", fitsAggregate);
    checkInteger(length, "an array's length", 0, Number.MAX_SAFE_INTEGER);
    return state.type(sys.LLVMArrayType2(element!, length)) as ArrayType;
  }

  get elementType(): Type {
    return this.state.type(sys.LLVMGetElementType(this.handle));
  }

  override get subtypes(): readonly Type[] {
    return [this.elementType];
  }
}

/** A literal struct, which is known by its members, or an identified one, which is known by itself. */
export class StructType extends AggregateType {
  #elements: readonly Type[] | undefined;

  /** The literal struct of these members. */
  static get(context: Context, elements: Iterable<Type>, options?: { packed?: boolean }): StructType {
    const state = stateOf(context);
    const { packed = false } = checkOptions(options, ["packed"]);
    const handles = members(state, elements, "a struct's member", fitsAggregate);
    const handle = sys.LLVMStructTypeInContext(state.handle, handles, handles.length, checkBoolean(packed, "packed"));
    return state.type(handle) as StructType;
  }

  /** A new identified struct, opaque if it is given no members. A name that is taken gets a suffix. */
  static create(context: Context, name: string, elements?: Iterable<Type>, options?: { packed?: boolean }): StructType {
    const state = stateOf(context);
    checkCString(name, "a struct's name");
    const body = elements === undefined ? undefined : StructType.get(context, elements, options);
    const type = state.type(sys.LLVMStructCreateNamed(state.handle, name)) as StructType;
    if (body) type.setBody(body.elements, options);
    return type;
  }

  /** The identified struct of this name, if the context has one. */
  static byName(context: Context, name: string): StructType | undefined {
    const state = stateOf(context);
    const handle = sys.LLVMGetTypeByName2(state.handle, checkCString(name, "a struct's name"));
    return handle ? (state.type(handle) as StructType) : undefined;
  }

  /** Empty for a literal or a numbered struct. */
  get name(): string {
    return this.isLiteral ? "" : sys.readString(sys.LLVMGetStructName(this.handle));
  }

  get elements(): readonly Type[] {
    if (this.#elements) return this.#elements;
    const count = sys.LLVMCountStructElementTypes(this.handle);
    const elements = wrapAll(this.state, filled(sys.LLVMGetStructElementTypes, this.raw, count));
    if (!this.isOpaque) this.#elements = elements;
    return elements;
  }

  get isPacked(): boolean {
    return sys.LLVMIsPackedStruct(this.handle);
  }

  get isOpaque(): boolean {
    return !this.#elements && sys.LLVMIsOpaqueStruct(this.handle);
  }

  get isLiteral(): boolean {
    return sys.LLVMIsLiteralStruct(this.handle);
  }

  /** Gives an opaque struct its members, once. */
  setBody(elements: Iterable<Type>, options?: { packed?: boolean }): void {
    const { packed = false } = checkOptions(options, ["packed"]);
    if (!this.isOpaque) throw new UsageError(`${this.describe()} already has a body.`);
    const handles = members(this.state, elements, "a struct's member", fitsAggregate);
    if (handles.some((handle) => reachableTypes(this.state.type(handle)).has(this))) {
      throw new UsageError(`${this.describe()} cannot contain itself. Use a pointer.`);
    }
    sys.LLVMStructSetBody(this.raw, handles, handles.length, checkBoolean(packed, "packed"));
  }

  override get subtypes(): readonly Type[] {
    return this.elements;
  }

  override isFirstClass(): boolean {
    return !this.isOpaque;
  }

  /** As it is written where it is used, so an identified struct gives its name and not its body. */
  override toString(): string {
    const text = super.toString();
    return /^(%(?:"[^"]*"|[^ ]+)) = type /.exec(text)?.[1] ?? text;
  }
}

/** A function's result and parameters. */
export class FunctionType extends Type {
  readonly returnType: Type = this.state.type(sys.LLVMGetReturnType(this.raw));
  readonly params: readonly Type[] = wrapAll(
    this.state,
    filled(sys.LLVMGetParamTypes, this.raw, sys.LLVMCountParamTypes(this.raw)),
  );
  readonly isVarArg: boolean = sys.LLVMIsFunctionVarArg(this.raw);

  static get(returnType: Type, params: Iterable<Type> = [], options?: { varArg?: boolean }): FunctionType {
    const { varArg = false } = checkOptions(options, ["varArg"]);
    const { state } = checkType(returnType, "a function's result type");
    const [result] = members(state, [returnType], "a function's result", (type) => type.isVoid() || type.holdsData());
    const handles = members(
      state,
      params,
      "a function's parameter",
      (type) => type.isFirstClass() && type.kind !== "label",
    );
    return state.type(
      sys.LLVMFunctionType(result!, handles, handles.length, checkBoolean(varArg, "varArg")),
    ) as FunctionType;
  }

  override get subtypes(): readonly Type[] {
    return [this.returnType, ...this.params];
  }
}

/** Parameters that LLVM reads from its own target types without checking that they are there. */
const TARGET_SHAPES: Readonly<Record<string, (types: readonly Type[], ints: readonly number[]) => boolean>> = {
  "riscv.vector.tuple": ([lanes], [count = 0]) => !!lanes?.isVector() && lanes.isScalable() && count > 0 && count <= 8,
  "spirv.Type": (_, [, , alignment]) => alignment !== undefined && alignment <= 1024,
  "spirv.Padding": (_, ints) => ints.length === 1,
  "dx.Padding": (_, ints) => ints.length === 1,
};

/** `target("name", types..., integers...)`: a type that only its target understands. */
export class TargetExtType extends Type {
  static get(
    context: Context,
    name: string,
    typeParams: Iterable<Type> = [],
    intParams: Iterable<number> = [],
  ): TargetExtType {
    const state = stateOf(context);
    checkCString(name, "a target type's name");
    const types = members(state, typeParams, "a target type's parameter", (type) => !type.isFunction());
    const ints = checkList(intParams, "the integer parameters").map((int) => checkInteger(int, "an integer parameter"));
    const text = [quote(name), ...types.map(() => "i8"), ...ints].join(", ");
    const misshapen = Object.hasOwn(TARGET_SHAPES, name) && !TARGET_SHAPES[name]!(wrapAll(state, types), ints);
    const fault = misshapen
      ? "its parameters do not fit"
      : snippetFault(state.handle, `declare void @f(target(${text}))`);
    if (fault) throw new UsageError(`there is no such target type "${name}": ${fault}.`);
    const handle = sys.LLVMTargetExtTypeInContext(state.handle, name, types, types.length, ints, ints.length);
    return state.type(handle) as TargetExtType;
  }

  get name(): string {
    return sys.readString(sys.LLVMGetTargetExtTypeName(this.handle));
  }

  get typeParams(): readonly Type[] {
    const length = sys.LLVMGetTargetExtTypeNumTypeParams(this.handle);
    return Array.from({ length }, (_, index) => this.state.type(sys.LLVMGetTargetExtTypeTypeParam(this.raw, index)));
  }

  get intParams(): readonly number[] {
    const length = sys.LLVMGetTargetExtTypeNumIntParams(this.handle);
    return Array.from({ length }, (_, index) => sys.LLVMGetTargetExtTypeIntParam(this.raw, index));
  }

  override get subtypes(): readonly Type[] {
    return this.typeParams;
  }

  override isScalable(): boolean {
    return this.name === "aarch64.svcount" || this.name === "riscv.vector.tuple";
  }
}
