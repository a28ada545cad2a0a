// The builder methods that compute a value from values. Both builders and the constant folder share them.
import type { ContextState } from "../../lifetime/context-state.js";
import type { FloatPredicate, IntPredicate } from "../../native/enums.js";
import { type CastFamily, chooseCast } from "../../semantics/cast-rules.js";
import { withField } from "../../semantics/fields.js";
import { gepStep } from "../../semantics/memory-rules.js";
import {
  BINARY_OPCODES,
  type BinaryOpcode,
  CAST_OPCODES,
  type CastOpcode,
  isBinary,
  type Opcode,
} from "../../semantics/opcodes.js";
import { resultType } from "../../semantics/rules.js";
import { type Fields, NO_BLOCKS, NO_FIELDS, type Operand, type Spec } from "../../semantics/spec.js";
import { checkBoolean, checkChoice, checkInteger, checkList, checkOptions, mismatch } from "../../support/checks.js";
import { type FunctionType, VectorType } from "../../types/composite.js";
import { checkType, type Type } from "../../types/type.js";
import { Constant } from "../constants/constant.js";
import { ConstantInt } from "../constants/scalar.js";
import { PoisonValue } from "../constants/special.js";
import { checkLocalName } from "../value.js";
import type {
  BinaryOptions,
  CastOptions,
  ExactOptions,
  FloatOptions,
  GEPOptions,
  NameOptions,
  ValueClasses,
  WrapOptions,
} from "./options.js";

/** @internal A spec under construction. */
export type Draft<O> = { -readonly [K in keyof Spec<O>]: Spec<O>[K] };

/** Methods named as in IR, over the classes `L` of a layer. `O` is the form in which that layer's specs hold values. */
export abstract class ValueBuilder<L extends ValueClasses, O = unknown> {
  /** @internal */
  abstract readonly state: ContextState;

  /** @internal Checks a value from the user, which may be a constant of llvm-core in any layer. */
  abstract operand(value: unknown): O & Operand;

  /** @internal Makes what a checked spec describes, and gives its public object. */
  abstract insert(spec: Spec<O & Operand>, name: string): unknown;

  /** @internal The type of the function that it builds in. */
  enclosingType(): FunctionType | undefined {
    return undefined;
  }

  /** @internal Adds the fields whose default depends on the module. The rules have passed the spec. */
  complete(_spec: Draft<O & Operand>): void {}

  /** @internal `type` is the result type, where the operands do not decide it. */
  draft(
    opcode: Opcode,
    operands: (O & Operand)[],
    type: Type = this.state.types.void,
    fields: Fields = NO_FIELDS,
  ): Draft<O & Operand> {
    return { opcode, type, operands, blocks: NO_BLOCKS, fields };
  }

  /** @internal Applies the user's options to a draft, checks it and inserts it. */
  make<T>(spec: Draft<O & Operand>, options: object | undefined): T {
    let name: unknown = "";
    if (options !== undefined) {
      if (typeof options !== "object" || options === null)
        throw mismatch("the options", "an object, such as { name }", options);
      for (const key in options) {
        const value = (options as Record<string, unknown>)[key];
        if (value === undefined) continue;
        if (key === "name") name = value;
        else spec.fields = withField(spec.opcode, spec.type, spec.fields, key, value);
      }
    }
    spec.type = resultType(spec, spec.opcode === "ret" ? this.enclosingType() : undefined);
    if (spec.fields !== NO_FIELDS) this.complete(spec);
    return this.insert(spec, name === "" ? "" : checkLocalName(name, spec.type)) as T;
  }

  /** @internal A draft with one field that the user gave as an argument. */
  draftWith(opcode: Opcode, operands: (O & Operand)[], field: keyof Fields, value: unknown): Draft<O & Operand> {
    const type = this.state.types.void;
    return this.draft(opcode, operands, type, withField(opcode, type, NO_FIELDS, field, value));
  }

  /** @internal */
  operands(values: Iterable<unknown>, what: string): (O & Operand)[] {
    return checkList(values, what).map((value) => this.operand(value));
  }

  /** @internal An operand, or a plain number as a constant of `type`. */
  integer(value: unknown, type: Type): O & Operand {
    return this.operand(typeof value === "number" || typeof value === "bigint" ? ConstantInt.get(type, value) : value);
  }

  /** @internal */
  ownType(type: Type): Type {
    return checkType(type, "the type", this.state);
  }

  /** Any binary operator, by its opcode. */
  binary(opcode: BinaryOpcode, lhs: L["Input"], rhs: L["Input"], options?: BinaryOptions): L["BinaryOperator"] {
    if (!isBinary(opcode)) checkChoice(opcode, BINARY_OPCODES, "a binary opcode");
    return this.make(this.draft(opcode, [this.operand(lhs), this.operand(rhs)]), options);
  }

  add(lhs: L["Input"], rhs: L["Input"], options?: WrapOptions): L["BinaryOperator"] {
    return this.binary("add", lhs, rhs, options);
  }

  sub(lhs: L["Input"], rhs: L["Input"], options?: WrapOptions): L["BinaryOperator"] {
    return this.binary("sub", lhs, rhs, options);
  }

  mul(lhs: L["Input"], rhs: L["Input"], options?: WrapOptions): L["BinaryOperator"] {
    return this.binary("mul", lhs, rhs, options);
  }

  shl(lhs: L["Input"], rhs: L["Input"], options?: WrapOptions): L["BinaryOperator"] {
    return this.binary("shl", lhs, rhs, options);
  }

  udiv(lhs: L["Input"], rhs: L["Input"], options?: ExactOptions): L["BinaryOperator"] {
    return this.binary("udiv", lhs, rhs, options);
  }

  sdiv(lhs: L["Input"], rhs: L["Input"], options?: ExactOptions): L["BinaryOperator"] {
    return this.binary("sdiv", lhs, rhs, options);
  }

  lshr(lhs: L["Input"], rhs: L["Input"], options?: ExactOptions): L["BinaryOperator"] {
    return this.binary("lshr", lhs, rhs, options);
  }

  ashr(lhs: L["Input"], rhs: L["Input"], options?: ExactOptions): L["BinaryOperator"] {
    return this.binary("ashr", lhs, rhs, options);
  }

  urem(lhs: L["Input"], rhs: L["Input"], options?: NameOptions): L["BinaryOperator"] {
    return this.binary("urem", lhs, rhs, options);
  }

  srem(lhs: L["Input"], rhs: L["Input"], options?: NameOptions): L["BinaryOperator"] {
    return this.binary("srem", lhs, rhs, options);
  }

  and(lhs: L["Input"], rhs: L["Input"], options?: NameOptions): L["BinaryOperator"] {
    return this.binary("and", lhs, rhs, options);
  }

  xor(lhs: L["Input"], rhs: L["Input"], options?: NameOptions): L["BinaryOperator"] {
    return this.binary("xor", lhs, rhs, options);
  }

  or(lhs: L["Input"], rhs: L["Input"], options?: NameOptions & { disjoint?: boolean }): L["BinaryOperator"] {
    return this.binary("or", lhs, rhs, options);
  }

  fadd(lhs: L["Input"], rhs: L["Input"], options?: FloatOptions): L["BinaryOperator"] {
    return this.binary("fadd", lhs, rhs, options);
  }

  fsub(lhs: L["Input"], rhs: L["Input"], options?: FloatOptions): L["BinaryOperator"] {
    return this.binary("fsub", lhs, rhs, options);
  }

  fmul(lhs: L["Input"], rhs: L["Input"], options?: FloatOptions): L["BinaryOperator"] {
    return this.binary("fmul", lhs, rhs, options);
  }

  fdiv(lhs: L["Input"], rhs: L["Input"], options?: FloatOptions): L["BinaryOperator"] {
    return this.binary("fdiv", lhs, rhs, options);
  }

  frem(lhs: L["Input"], rhs: L["Input"], options?: FloatOptions): L["BinaryOperator"] {
    return this.binary("frem", lhs, rhs, options);
  }

  fneg(value: L["Input"], options?: FloatOptions): L["UnaryOperator"] {
    return this.make(this.draft("fneg", [this.operand(value)]), options);
  }

  /** `sub 0, value`. */
  neg(value: L["Input"], options?: WrapOptions): L["BinaryOperator"] {
    return this.sub(Constant.null(this.operand(value).type), value, options);
  }

  /** `xor value, -1`. */
  not(value: L["Input"], options?: NameOptions): L["BinaryOperator"] {
    return this.xor(value, Constant.allOnes(this.operand(value).type), options);
  }

  /** Any cast, by its opcode. */
  cast(opcode: CastOpcode, value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.make(
      this.draft(checkChoice(opcode, CAST_OPCODES, "a cast's opcode"), [this.operand(value)], this.ownType(type)),
      options,
    );
  }

  trunc(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("trunc", value, type, options);
  }

  zext(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("zext", value, type, options);
  }

  sext(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("sext", value, type, options);
  }

  fptrunc(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("fptrunc", value, type, options);
  }

  fpext(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("fpext", value, type, options);
  }

  fptoui(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("fptoui", value, type, options);
  }

  fptosi(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("fptosi", value, type, options);
  }

  uitofp(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("uitofp", value, type, options);
  }

  sitofp(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("sitofp", value, type, options);
  }

  ptrtoint(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("ptrtoint", value, type, options);
  }

  inttoptr(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("inttoptr", value, type, options);
  }

  bitcast(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("bitcast", value, type, options);
  }

  addrspacecast(value: L["Input"], type: Type, options?: CastOptions): L["CastInst"] {
    return this.cast("addrspacecast", value, type, options);
  }

  /** Truncates or extends an integer, or gives it back if it has that type already. */
  intCast<V extends L["Input"]>(value: V, type: Type, options: NameOptions & { signed: boolean }): V | L["CastInst"] {
    const { signed, name } = checkOptions(options, ["signed", "name"]);
    return this.convert(checkBoolean(signed, "the option signed") ? "signed" : "unsigned", value, type, { name });
  }

  /** Truncates or extends a float, or gives it back if it has that type already. */
  fpCast<V extends L["Input"]>(value: V, type: Type, options?: FloatOptions): V | L["CastInst"] {
    return this.convert("float", value, type, options);
  }

  /** Casts between a pointer and an integer or another address space, or gives it back if it has that type already. */
  pointerCast<V extends L["Input"]>(value: V, type: Type, options?: NameOptions): V | L["CastInst"] {
    return this.convert("pointer", value, type, options);
  }

  icmp(
    predicate: IntPredicate,
    lhs: L["Input"],
    rhs: L["Input"],
    options?: NameOptions & { sameSign?: boolean },
  ): L["ICmpInst"] {
    return this.make(this.draftWith("icmp", [this.operand(lhs), this.operand(rhs)], "predicate", predicate), options);
  }

  fcmp(predicate: FloatPredicate, lhs: L["Input"], rhs: L["Input"], options?: FloatOptions): L["FCmpInst"] {
    return this.make(this.draftWith("fcmp", [this.operand(lhs), this.operand(rhs)], "predicate", predicate), options);
  }

  isNull(value: L["Input"], options?: NameOptions): L["ICmpInst"] {
    return this.icmp("eq", value, Constant.null(this.operand(value).type), options);
  }

  isNotNull(value: L["Input"], options?: NameOptions): L["ICmpInst"] {
    return this.icmp("ne", value, Constant.null(this.operand(value).type), options);
  }

  select(condition: L["Input"], ifTrue: L["Input"], ifFalse: L["Input"], options?: FloatOptions): L["SelectInst"] {
    return this.make(this.draft("select", this.operands([condition, ifTrue, ifFalse], "the operands")), options);
  }

  /** `getelementptr`. A plain number is an i32 where it picks a struct's member, and an i64 elsewhere. */
  gep(
    type: Type,
    pointer: L["Input"],
    indices: Iterable<L["Input"] | number | bigint>,
    options?: GEPOptions,
  ): L["GetElementPtrInst"] {
    const { i32, i64 } = this.state.types;
    const given = checkList(indices, "the indices");
    const operands = [this.operand(pointer)];
    let inner: Type | undefined;
    for (const index of given) {
      const operand = this.integer(index, inner?.isStruct() ? i32 : i64);
      inner = operands.push(operand) === 2 ? this.ownType(type) : inner && gepStep(inner, operand);
    }
    return this.make(this.draftWith("getelementptr", operands, "sourceElementType", type), options);
  }

  /** The in-bounds address of a struct's member. */
  structGep(type: Type, pointer: L["Input"], member: number, options?: GEPOptions): L["GetElementPtrInst"] {
    if (!this.ownType(type).isStruct()) throw mismatch("the type", "a struct", type);
    const indices = [ConstantInt.get(this.state.types.i32, 0), checkInteger(member, "a member's index")];
    return this.gep(type, pointer, indices, {
      inBounds: true,
      ...checkOptions(options, ["name", "inBounds", "nusw", "nuw"]),
    });
  }

  extractElement(vector: L["Input"], index: L["Input"] | number, options?: NameOptions): L["ExtractElementInst"] {
    return this.make(
      this.draft("extractelement", [this.operand(vector), this.integer(index, this.state.types.i64)]),
      options,
    );
  }

  insertElement(
    vector: L["Input"],
    element: L["Input"],
    index: L["Input"] | number,
    options?: NameOptions,
  ): L["InsertElementInst"] {
    const operands = [this.operand(vector), this.operand(element), this.integer(index, this.state.types.i64)];
    return this.make(this.draft("insertelement", operands), options);
  }

  /** The mask counts through `lhs` and then `rhs`, which is poison if undefined; −1 is a poison lane. */
  shuffleVector(
    lhs: L["Input"],
    rhs: L["Input"] | undefined,
    mask: Iterable<number>,
    options?: NameOptions,
  ): L["ShuffleVectorInst"] {
    const first = this.operand(lhs);
    return this.make(
      this.draftWith("shufflevector", [first, this.operand(rhs ?? PoisonValue.get(first.type))], "mask", mask),
      options,
    );
  }

  /** A vector with `value` in each of its `length` lanes: an `insertelement`, and the shuffle that it gives. */
  splat(value: L["Input"], length: number, options?: NameOptions & { scalable?: boolean }): L["ShuffleVectorInst"] {
    const { name = "", scalable } = checkOptions(options, ["name", "scalable"]);
    const type = VectorType.get(this.operand(value).type, length, { scalable });
    checkLocalName(name, type);
    const first = this.insertElement(PoisonValue.get(type), value, 0);
    return this.shuffleVector(first, undefined, Array<number>(length).fill(0), { name });
  }

  extractValue(
    aggregate: L["Input"],
    indices: number | Iterable<number>,
    options?: NameOptions,
  ): L["ExtractValueInst"] {
    return this.make(
      this.draftWith(
        "extractvalue",
        [this.operand(aggregate)],
        "indices",
        typeof indices === "number" ? [indices] : indices,
      ),
      options,
    );
  }

  insertValue(
    aggregate: L["Input"],
    value: L["Input"],
    indices: number | Iterable<number>,
    options?: NameOptions,
  ): L["InsertValueInst"] {
    const operands = [this.operand(aggregate), this.operand(value)];
    return this.make(
      this.draftWith("insertvalue", operands, "indices", typeof indices === "number" ? [indices] : indices),
      options,
    );
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `<${this.constructor.name}>`;
  }

  private convert<V extends L["Input"]>(
    family: CastFamily,
    value: V,
    type: Type,
    options: FloatOptions | undefined,
  ): V | L["CastInst"] {
    const from = this.operand(value).type;
    return from === this.ownType(type) ? value : this.cast(chooseCast(family, from, type), value, type, options);
  }
}
