// A module's globals of each kind, by name.
import * as sys from "@llvm-ts/llvm-sys";
import { findGlobal } from "../../codec/symbols.js";
import type { ModuleState } from "../../lifetime/module-state.js";
import { setName } from "../../native/calls.js";
import { type Linkage, linkages } from "../../native/enums.js";
import { checkBoolean, checkInteger, checkOptions, checkString, mismatch } from "../../support/checks.js";
import { UsageError } from "../../support/errors.js";
import { View } from "../../support/view.js";
import type { FunctionType } from "../../types/composite.js";
import type { PointerType } from "../../types/scalar.js";
import { checkType, type Type } from "../../types/type.js";
import { checkConstant, type Constant } from "../constants/constant.js";
import { Function } from "../function.js";
import { LinkedList } from "../linked-list.js";
import { checkOperand } from "../value.js";
import { GlobalAlias, GlobalIFunc, GlobalVariable } from "./data.js";
import { checkFreeName, type GlobalValue } from "./global-value.js";

type Handle = sys.LLVMValueRef;
type Walk = readonly [
  first: (module: sys.LLVMModuleRef) => Handle,
  last: (module: sys.LLVMModuleRef) => Handle,
  next: (global: Handle) => Handle,
  previous: (global: Handle) => Handle,
];

/** The globals of one kind, in the module's order. All kinds share one set of names. */
export abstract class GlobalList<T extends GlobalValue> extends View<T> {
  readonly #list: LinkedList<T>;
  readonly #kind: abstract new (...args: never[]) => T;
  readonly #noun: string;

  /** @internal */
  constructor(
    /** @internal */ readonly moduleState: ModuleState,
    kind: abstract new (...args: never[]) => T,
    noun: string,
    [first, last, next, previous]: Walk,
  ) {
    super();
    this.#kind = kind;
    this.#noun = noun;
    this.#list = new LinkedList<T>({
      listings: moduleState.listings,
      first: () => first(moduleState.handle),
      last: () => last(moduleState.handle),
      next,
      previous,
      wrap: (handle: Handle) => moduleState.wrap(handle),
    });
  }

  toArray(): T[] {
    return this.#list.toArray();
  }

  override get length(): number {
    return this.#list.length;
  }

  override at(index: number): T | undefined {
    return this.#list.at(index);
  }

  get(name: string): T | undefined {
    const handle = findGlobal(this.moduleState.handle, checkString(name, "a name"));
    const found = handle ? this.moduleState.wrap(handle) : undefined;
    return found instanceof this.#kind ? found : undefined;
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  /** Like `get`, but throws if there is none. */
  require(name: string): T {
    const found = this.get(name);
    if (!found) throw new UsageError(`${this.moduleState.describe()} has no ${this.#noun} named "${name}".`);
    return found;
  }

  /** @internal */
  override stillHas(member: T): boolean {
    return member.isAlive;
  }

  /** @internal The one of this name, which must have this type. */
  existing(name: string, type: Type): T | undefined {
    const found = this.get(name);
    if (found && found.valueType !== checkType(type, "the type")) {
      throw new UsageError(
        `${found.describe()} already has type ${found.valueType.describe()}, not ${type.describe()}.`,
      );
    }
    return found;
  }

  /** @internal `make` is given the name if the C API can take it, since an intrinsic gets its attributes at birth. */
  create(name: string, linkage: Linkage | undefined, make: (module: sys.LLVMModuleRef, name: string) => Handle): T {
    const module = this.moduleState.edit();
    const encoded = linkages.encode(linkage ?? "external");
    checkFreeName(this.moduleState, name);
    const handle = make(module, name.includes("\0") ? "" : name);
    setName(handle, name);
    sys.LLVMSetLinkage(handle, encoded);
    return this.moduleState.wrap(handle);
  }

  /** @internal */
  pointer(value: Constant, what: string): Constant {
    checkOperand(checkConstant(value, what), this.moduleState, undefined);
    if (!value.type.isPointer()) throw mismatch(what, "a pointer", value);
    return value;
  }
}

/** What any new global can be given. The default linkage is external. */
export interface GlobalOptions {
  linkage?: Linkage;
}

/** @internal */
export function checkFunctionType(moduleState: ModuleState, type: FunctionType): FunctionType {
  if (!checkType(type as Type, "a function's type", moduleState.state).isFunction())
    throw mismatch("a function's type", "a FunctionType", type);
  return type;
}

export class FunctionList extends GlobalList<Function> {
  /** @internal */
  constructor(moduleState: ModuleState) {
    super(moduleState, Function, "function", [
      sys.LLVMGetFirstFunction,
      sys.LLVMGetLastFunction,
      sys.LLVMGetNextFunction,
      sys.LLVMGetPreviousFunction,
    ]);
  }

  /** A new declaration; adding a block makes it a definition. Throws if the name is taken. */
  add(name: string, type: FunctionType, options?: GlobalOptions): Function {
    const { raw } = checkFunctionType(this.moduleState, type);
    return this.create(name, checkOptions(options, ["linkage"]).linkage, (module, safeName) =>
      sys.LLVMAddFunction(module, safeName, raw),
    );
  }

  /** Throws if there is one of this name with another type. */
  getOrAdd(name: string, type: FunctionType, options?: GlobalOptions): Function {
    return this.existing(name, type) ?? this.add(name, type, options);
  }
}

export interface VariableOptions<C = Constant> extends GlobalOptions {
  initializer?: C;
  constant?: boolean;
  addressSpace?: number;
}

/** @internal */
export function checkVariableType(moduleState: ModuleState, type: Type): Type {
  checkType(type, "a variable's type", moduleState.state);
  if (!(type.holdsData() || type.isStruct()) || type.kind === "token" || type.kind === "x86_amx" || type.isScalable()) {
    throw new UsageError(`a global variable cannot have type ${type.describe()}.`);
  }
  return type;
}

export class VariableList extends GlobalList<GlobalVariable> {
  /** @internal */
  constructor(moduleState: ModuleState) {
    super(moduleState, GlobalVariable, "variable", [
      sys.LLVMGetFirstGlobal,
      sys.LLVMGetLastGlobal,
      sys.LLVMGetNextGlobal,
      sys.LLVMGetPreviousGlobal,
    ]);
  }

  /** A new variable; a declaration unless it has an initializer. Throws if the name is taken. */
  add(name: string, type: Type, options?: VariableOptions): GlobalVariable {
    const {
      linkage,
      initializer,
      constant = false,
      addressSpace = 0,
    } = checkOptions(options, ["linkage", "initializer", "constant", "addressSpace"]);
    const { raw } = checkVariableType(this.moduleState, type);
    checkBoolean(constant, "constant");
    checkInteger(addressSpace, "an address space", 0, 2 ** 24 - 1);
    if (
      initializer !== undefined &&
      checkOperand(checkConstant(initializer, "an initializer"), this.moduleState, undefined).type !== type
    ) {
      throw mismatch("the initializer", `of type ${type.describe()}`, initializer);
    }
    const variable = this.create(name, linkage, (module, safeName) =>
      sys.LLVMAddGlobalInAddressSpace(module, raw, safeName, addressSpace),
    );
    variable.initializer = initializer;
    variable.constant = constant;
    return variable;
  }

  /** Throws if there is one of this name with another type. */
  getOrAdd(name: string, type: Type, options?: VariableOptions): GlobalVariable {
    return this.existing(name, type) ?? this.add(name, type, options);
  }
}

export class AliasList extends GlobalList<GlobalAlias> {
  /** @internal */
  constructor(moduleState: ModuleState) {
    super(moduleState, GlobalAlias, "alias", [
      sys.LLVMGetFirstGlobalAlias,
      sys.LLVMGetLastGlobalAlias,
      sys.LLVMGetNextGlobalAlias,
      sys.LLVMGetPreviousGlobalAlias,
    ]);
  }

  /** `type` is that of what is at the address. Throws if the name is taken. */
  add(name: string, type: Type, aliasee: Constant, options?: GlobalOptions): GlobalAlias {
    if (!checkType(type, "an alias's type", this.moduleState.state).isFunction())
      checkVariableType(this.moduleState, type);
    const { addressSpace } = this.pointer(aliasee, "an aliasee").type as PointerType;
    return this.create(name, checkOptions(options, ["linkage"]).linkage, (module, safeName) =>
      sys.LLVMAddAlias2(module, type.raw, addressSpace, aliasee.raw, safeName),
    );
  }

  /** Throws if there is one of this name with another type. */
  getOrAdd(name: string, type: Type, aliasee: Constant, options?: GlobalOptions): GlobalAlias {
    return this.existing(name, type) ?? this.add(name, type, aliasee, options);
  }
}

export class IFuncList extends GlobalList<GlobalIFunc> {
  /** @internal */
  constructor(moduleState: ModuleState) {
    super(moduleState, GlobalIFunc, "ifunc", [
      sys.LLVMGetFirstGlobalIFunc,
      sys.LLVMGetLastGlobalIFunc,
      sys.LLVMGetNextGlobalIFunc,
      sys.LLVMGetPreviousGlobalIFunc,
    ]);
  }

  /** Throws if the name is taken. */
  add(name: string, type: FunctionType, resolver: Constant, options?: GlobalOptions): GlobalIFunc {
    const { raw } = checkFunctionType(this.moduleState, type);
    const { addressSpace } = this.pointer(resolver, "a resolver").type as PointerType;
    return this.create(name, checkOptions(options, ["linkage"]).linkage, (module) =>
      sys.LLVMAddGlobalIFunc(module, "", 0, raw, addressSpace, resolver.raw),
    );
  }

  /** Throws if there is one of this name with another type. */
  getOrAdd(name: string, type: FunctionType, resolver: Constant, options?: GlobalOptions): GlobalIFunc {
    return this.existing(name, type) ?? this.add(name, type, resolver, options);
  }
}
