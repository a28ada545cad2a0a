// The builder methods that need a place in a function: memory, control flow and calls. Both IR layers share them.
import { resolveIntrinsic } from "../../codec/intrinsics.js";
import { allocaAddressSpace, defaultAlignment } from "../../codec/layout.js";
import type { ModuleState } from "../../lifetime/module-state.js";
import type { AtomicOrdering, AtomicRMWOperation, CallingConvention } from "../../native/enums.js";
import { caseValue, withBundles } from "../../semantics/edits.js";
import { withField } from "../../semantics/fields.js";
import { resultType } from "../../semantics/rules.js";
import type { Fields, Operand } from "../../semantics/spec.js";
import { checkList, mismatch } from "../../support/checks.js";
import { UsageError } from "../../support/errors.js";
import { FunctionType } from "../../types/composite.js";
import { PointerType } from "../../types/scalar.js";
import type { Type } from "../../types/type.js";
import { Constant } from "../constants/constant.js";
import { ConstantExpr } from "../constants/special.js";
import { checkLocalName } from "../value.js";
import type {
  AccessOptions,
  AllocaOptions,
  BuilderClasses,
  CallOptions,
  CmpXchgOptions,
  FloatOptions,
  IntrinsicOptions,
  NameOptions,
} from "./options.js";
import { type Draft, ValueBuilder } from "./value-builder.js";

/** Marks the drafts that `complete` gives an alignment. */
const UNALIGNED: Fields = Object.freeze({ alignment: undefined });

/** Options that are about to be taken apart. */
function given<T extends object>(options: T | undefined): Partial<T> {
  if (options !== undefined && (typeof options !== "object" || options === null))
    throw mismatch("the options", "an object, such as { name }", options);
  return options ?? {};
}

function pairs<A, B>(list: Iterable<readonly [A, B]>, what: string): (readonly [A, B])[] {
  const all = checkList(list, what);
  for (const pair of all)
    if (!Array.isArray(pair) || pair.length !== 2) throw mismatch(`each of ${what}`, "a [value, block] pair", pair);
  return all;
}

/** Builds instructions. It never folds, so each method gives exactly the class that it names. */
export abstract class BuilderBase<L extends BuilderClasses, O = unknown> extends ValueBuilder<L, O> {
  /** @internal */
  abstract readonly moduleState: ModuleState;

  /** @internal */
  abstract override enclosingType(): FunctionType;

  /** @internal The module's function of this name and type, declared if need be. Throws if it has another type. */
  abstract declare(name: string, type: FunctionType): L["Input"];

  /** @internal The calling convention of an operand that is a function. */
  abstract conventionOf(callee: O & Operand): CallingConvention | undefined;

  /** @internal */
  override complete(spec: Draft<O & Operand>): void {
    const { opcode, operands, fields } = spec;
    if (!("alignment" in fields) || fields.alignment !== undefined) return;
    const type = fields.allocatedType ?? (opcode === "load" ? spec.type : operands[opcode === "store" ? 0 : 1]!.type);
    const access = opcode === "alloca" ? opcode : opcode === "load" || opcode === "store" ? "memory" : "atomic";
    spec.fields = { ...fields, alignment: defaultAlignment(this.moduleState, access, type) };
  }

  alloca(type: Type, options?: AllocaOptions<L["Input"]>): L["AllocaInst"] {
    const { count = 1, addressSpace = allocaAddressSpace(this.moduleState), ...rest } = given(options);
    const fields = { ...UNALIGNED, allocatedType: this.ownType(type) };
    return this.make(
      this.draft(
        "alloca",
        [this.integer(count, this.state.types.i32)],
        PointerType.get(type.context, addressSpace),
        fields,
      ),
      rest,
    );
  }

  load(type: Type, pointer: L["Input"], options?: AccessOptions): L["LoadInst"] {
    return this.make(this.draft("load", [this.operand(pointer)], this.ownType(type), UNALIGNED), options);
  }

  store(value: L["Input"], pointer: L["Input"], options?: Omit<AccessOptions, "name">): L["StoreInst"] {
    return this.make(this.draft("store", [this.operand(value), this.operand(pointer)], undefined, UNALIGNED), options);
  }

  fence(ordering: AtomicOrdering, options?: { syncScope?: string }): L["FenceInst"] {
    return this.make(this.draftWith("fence", [], "ordering", ordering), options);
  }

  cmpXchg(
    pointer: L["Input"],
    expected: L["Input"],
    replacement: L["Input"],
    options?: CmpXchgOptions,
  ): L["AtomicCmpXchgInst"] {
    const fields: Fields = { ...UNALIGNED, ordering: "seq_cst", failureOrdering: "seq_cst" };
    return this.make(
      this.draft("cmpxchg", this.operands([pointer, expected, replacement], "the operands"), undefined, fields),
      options,
    );
  }

  /** The ordering defaults to `"seq_cst"`. */
  atomicRMW(
    operation: AtomicRMWOperation,
    pointer: L["Input"],
    value: L["Input"],
    options?: AccessOptions,
  ): L["AtomicRMWInst"] {
    const spec = this.draftWith("atomicrmw", [this.operand(pointer), this.operand(value)], "operation", operation);
    return this.make({ ...spec, fields: { ...spec.fields, ...UNALIGNED, ordering: "seq_cst" } }, options);
  }

  vaArg(list: L["Input"], type: Type, options?: NameOptions): L["VAArgInst"] {
    return this.make(this.draft("va_arg", [this.operand(list)], this.ownType(type)), options);
  }

  freeze(value: L["Input"], options?: NameOptions): L["FreezeInst"] {
    return this.make(this.draft("freeze", [this.operand(value)]), options);
  }

  phi(
    type: Type,
    incoming: Iterable<readonly [L["Input"], L["BasicBlock"]]> = [],
    options?: FloatOptions,
  ): L["PHINode"] {
    const entries = pairs(incoming, "the incoming entries");
    const spec = this.draft(
      "phi",
      entries.map(([value]) => this.operand(value)),
      this.ownType(type),
    );
    return this.make({ ...spec, blocks: entries.map(([, block]) => this.operand(block)) }, options);
  }

  /** Without a value in a void function. */
  ret(value?: L["Input"]): L["ReturnInst"] {
    return this.make(this.draft("ret", value === undefined ? [] : [this.operand(value)]), undefined);
  }

  unreachable(): L["UnreachableInst"] {
    return this.make(this.draft("unreachable", []), undefined);
  }

  br(destination: L["BasicBlock"]): L["BranchInst"] {
    return this.make(this.draft("br", [this.operand(destination)]), undefined);
  }

  condBr(condition: L["Input"], ifTrue: L["BasicBlock"], ifFalse: L["BasicBlock"]): L["BranchInst"] {
    return this.make(this.draft("br", this.operands([condition, ifTrue, ifFalse], "the operands")), undefined);
  }

  switch(
    condition: L["Input"],
    defaultDest: L["BasicBlock"],
    cases: Iterable<readonly [L["Input"] | number | bigint, L["BasicBlock"]]> = [],
  ): L["SwitchInst"] {
    const entries = pairs(cases, "the cases");
    const operands = this.operands([condition, defaultDest, ...entries.map(([, block]) => block)], "the operands");
    const { type } = operands[0]!;
    const caseValues = entries.map(([value]) =>
      caseValue(type, typeof value === "number" || typeof value === "bigint" ? value : this.operand(value)),
    );
    return this.make(this.draft("switch", operands, undefined, { caseValues }), undefined);
  }

  indirectBr(address: L["Input"], destinations: Iterable<L["BasicBlock"]> = []): L["IndirectBrInst"] {
    return this.make(
      this.draft(
        "indirectbr",
        this.operands([address, ...checkList(destinations, "the destinations")], "the operands"),
      ),
      undefined,
    );
  }

  call(callee: L["Input"], args: Iterable<L["Input"]> = [], options?: CallOptions<L["Input"]>): L["CallInst"] {
    return this.anyCall("call", callee, args, [], options);
  }

  invoke(
    callee: L["Input"],
    args: Iterable<L["Input"]>,
    normalDest: L["BasicBlock"],
    unwindDest: L["BasicBlock"],
    options?: CallOptions<L["Input"]>,
  ): L["InvokeInst"] {
    return this.anyCall("invoke", callee, args, [normalDest, unwindDest], options);
  }

  callBr(
    callee: L["Input"],
    args: Iterable<L["Input"]>,
    defaultDest: L["BasicBlock"],
    indirectDests: Iterable<L["BasicBlock"]>,
    options?: CallOptions<L["Input"]>,
  ): L["CallBrInst"] {
    return this.anyCall(
      "callbr",
      callee,
      args,
      [defaultDest, ...checkList(indirectDests, "the indirect destinations")],
      options,
    );
  }

  /** Calls an intrinsic such as `"llvm.fmuladd"`, declaring the overload that fits the arguments. */
  intrinsic(name: string, args: Iterable<L["Input"]> = [], options?: IntrinsicOptions<L["Input"]>): L["CallInst"] {
    const { returnType, functionType, ...rest } = given(options);
    const values = checkList(args, "the arguments");
    const types = values.map((value) => this.operand(value).type);
    const found = resolveIntrinsic(this.state, name, functionType ?? { params: types, returnType });
    return this.callDeclared(found.name, found.type, values, rest);
  }

  /** Calls C's `malloc` for one value of `type`, or for `count` of them, an i64. */
  malloc(type: Type, options?: NameOptions & { count?: L["Input"] | number }): L["CallInst"] {
    const { count, ...rest } = given(options);
    const { ptr, i64 } = this.state.types;
    const size = ConstantExpr.sizeOf(this.ownType(type));
    const mallocType = FunctionType.get(ptr, [i64]);
    if (count === undefined) return this.callDeclared("malloc", mallocType, [size], rest);
    const product = this.draft("mul", [this.integer(count, i64), this.operand(size)]);
    resultType(product);
    this.rehearse(mallocType, [size], rest);
    const malloc = this.declare("malloc", mallocType);
    return this.call(malloc, [this.make(product, undefined)], rest);
  }

  /** Calls C's `free`. */
  free(pointer: L["Input"]): L["CallInst"] {
    const { types } = this.state;
    return this.callDeclared("free", FunctionType.get(types.void, [types.ptr]), [pointer], {});
  }

  /** How many values of `type` lie from `rhs` up to `lhs`, as an i64. */
  ptrDiff(type: Type, lhs: L["Input"], rhs: L["Input"], options?: NameOptions): L["BinaryOperator"] {
    const { i64 } = this.state.types;
    const size = ConstantExpr.sizeOf(this.ownType(type));
    const name = checkLocalName(given(options).name ?? "", i64);
    for (const pointer of [lhs, rhs])
      if (!this.operand(pointer).type.isPointer()) throw mismatch("an operand of ptrDiff", "a pointer", pointer);
    return this.sdiv(this.sub(this.ptrtoint(lhs, i64), this.ptrtoint(rhs, i64)), size, { name, exact: true });
  }

  /** A pointer among the clauses is a `catch`, and an array a `filter`. */
  landingPad(
    type: Type,
    clauses: Iterable<L["Input"]> = [],
    options?: NameOptions & { cleanup?: boolean },
  ): L["LandingPadInst"] {
    return this.make(this.draft("landingpad", this.operands(clauses, "the clauses"), this.ownType(type)), options);
  }

  resume(exception: L["Input"]): L["ResumeInst"] {
    return this.make(this.draft("resume", [this.operand(exception)]), undefined);
  }

  /** With no `parentPad` it is within none, and with no `unwindDest` it unwinds to the caller. */
  catchSwitch(
    parentPad: L["Input"] | undefined,
    handlers: Iterable<L["BasicBlock"]>,
    options?: NameOptions & { unwindDest?: L["BasicBlock"] },
  ): L["CatchSwitchInst"] {
    const { unwindDest, ...rest } = given(options);
    const { token } = this.state.types;
    const hasUnwindDest = unwindDest !== undefined;
    const operands = [
      parentPad ?? Constant.null(token),
      ...(hasUnwindDest ? [unwindDest] : []),
      ...checkList(handlers, "the handlers"),
    ];
    return this.make(
      this.draft("catchswitch", this.operands(operands, "the operands"), token, { hasUnwindDest }),
      rest,
    );
  }

  catchPad(
    catchSwitch: L["CatchSwitchInst"],
    args: Iterable<L["Input"]> = [],
    options?: NameOptions,
  ): L["CatchPadInst"] {
    return this.make(
      this.draft(
        "catchpad",
        [...this.operands(args, "the arguments"), this.operand(catchSwitch)],
        this.state.types.token,
      ),
      options,
    );
  }

  /** With no `parentPad` it is within none. */
  cleanupPad(parentPad?: L["Input"], args: Iterable<L["Input"]> = [], options?: NameOptions): L["CleanupPadInst"] {
    const { token } = this.state.types;
    return this.make(
      this.draft(
        "cleanuppad",
        [...this.operands(args, "the arguments"), this.operand(parentPad ?? Constant.null(token))],
        token,
      ),
      options,
    );
  }

  catchRet(catchPad: L["CatchPadInst"], destination: L["BasicBlock"]): L["CatchReturnInst"] {
    return this.make(this.draft("catchret", [this.operand(catchPad), this.operand(destination)]), undefined);
  }

  /** With no `unwindDest` it unwinds to the caller. */
  cleanupRet(cleanupPad: L["CleanupPadInst"], unwindDest?: L["BasicBlock"]): L["CleanupReturnInst"] {
    return this.make(
      this.draft(
        "cleanupret",
        this.operands(unwindDest === undefined ? [cleanupPad] : [cleanupPad, unwindDest], "the operands"),
      ),
      undefined,
    );
  }

  private callDraft(
    opcode: "call" | "invoke" | "callbr",
    callee: unknown,
    args: Iterable<unknown>,
    destinations: unknown[],
    options: CallOptions<unknown>,
  ): Draft<O & Operand> {
    const operands = this.operands([...checkList(args, "the arguments"), ...destinations, callee], "the operands");
    const target = operands.at(-1)!;
    const functionType = options.functionType ?? target.calleeType();
    if (functionType === undefined)
      throw new UsageError(`${target.describe()} is not a function, so a call of it needs the option functionType.`);
    const spec = this.draftWith(opcode, operands, "functionType", functionType);
    spec.fields = {
      ...spec.fields,
      callingConvention: this.conventionOf(target),
      indirectDestCount: opcode === "callbr" ? destinations.length - 1 : undefined,
    };
    return options.bundles === undefined
      ? spec
      : { ...withBundles(spec, options.bundles, (input) => this.operand(input)) };
  }

  private anyCall<T>(
    opcode: "call" | "invoke" | "callbr",
    callee: unknown,
    args: Iterable<unknown>,
    destinations: unknown[],
    options: CallOptions<unknown> | undefined,
  ): T {
    const all = given(options);
    return this.make(this.callDraft(opcode, callee, args, destinations, all), {
      ...all,
      functionType: undefined,
      bundles: undefined,
    });
  }

  /** Checks a call before its callee is declared, so that a failure leaves no declaration behind. */
  private rehearse(functionType: FunctionType, args: unknown[], options: CallOptions<unknown>): void {
    const spec = this.callDraft("call", Constant.null(this.state.types.ptr), args, [], { ...options, functionType });
    for (const [key, value] of Object.entries({ ...options, name: undefined, bundles: undefined })) {
      if (value !== undefined) spec.fields = withField("call", spec.type, spec.fields, key, value);
    }
    checkLocalName(options.name ?? "", resultType(spec));
  }

  private callDeclared(
    name: string,
    type: FunctionType,
    args: unknown[],
    options: CallOptions<unknown>,
  ): L["CallInst"] {
    this.rehearse(type, args, options);
    return this.call(this.declare(name, type), args, options);
  }
}
