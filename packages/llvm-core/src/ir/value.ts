// The base of everything that can be an operand: its lifetime, name, type and uses.
import * as sys from "@llvm-ts/llvm-sys";
import { labelOf } from "../codec/labels.js";
import { isUnused, liveUsersOf, reaches, strippedOnce } from "../codec/uses.js";
import type { Context } from "../context.js";
import type { ContextState } from "../lifetime/context-state.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { moveName, nameOf, printValue, setName } from "../native/calls.js";
import { checkFunction, checkString, mismatch } from "../support/checks.js";
import { LifetimeError, UsageError } from "../support/errors.js";
import { ComputedList, type View } from "../support/view.js";
import type { FunctionType } from "../types/composite.js";
import type { Type } from "../types/type.js";
import type { Function } from "./function.js";
import { Use } from "./use.js";
import type { User } from "./user.js";

/** LLVM cuts longer local names short. */
const LOCAL_NAME_BYTES = 1024;

/** @internal The name of an instruction, a block or an argument of type `type`. */
export function checkLocalName(name: unknown, type: Type): string {
  const text = checkString(name, "a name");
  if (text !== "" && type.isVoid())
    throw new UsageError(`an instruction without a result cannot have the name "${text}".`);
  if (text.length > LOCAL_NAME_BYTES / 3 && Buffer.byteLength(text) > LOCAL_NAME_BYTES) {
    throw mismatch("a local name", `at most ${LOCAL_NAME_BYTES} bytes long`, text);
  }
  if (text.includes("\0")) type.state.hasNulNames = true;
  return text;
}

/** Anything that an instruction can use. There is one object per value, so `===` and Maps work. */
export abstract class Value {
  /** @internal NULL once the value is dead. */
  declare raw: sys.LLVMValueRef;
  /** @internal */
  declare readonly state: ContextState;
  /** @internal The module that it is in or whose globals it reaches. */
  declare readonly moduleState: ModuleState | undefined;
  /** @internal The function that it is local to. */
  declare readonly scope: Function | undefined;
  /** @internal */
  declare knownType: Type | undefined;
  /** @internal */
  declare death: string | undefined;

  /** @internal */
  constructor(
    state: ContextState,
    raw: sys.LLVMValueRef,
    moduleState: ModuleState | undefined,
    scope: Function | undefined,
  ) {
    this.raw = raw;
    this.state = state;
    this.moduleState = moduleState;
    this.scope = scope;
    this.knownType = undefined;
  }

  /** For calls to llvm-sys. It changes when a setter has to rebuild an instruction. */
  get handle(): sys.LLVMValueRef {
    if (!this.raw) this.assertAlive();
    return this.raw;
  }

  /** False once it was erased or freed. Any other use of it then throws `LifetimeError`. */
  get isAlive(): boolean {
    return this.raw !== 0;
  }

  get context(): Context {
    return this.state.context;
  }

  get type(): Type {
    const { handle } = this;
    return (this.knownType ??= this.state.type(sys.LLVMTypeOf(handle)));
  }

  /** True for globals too, whose addresses are constant. */
  get isConstant(): boolean {
    return false;
  }

  /** Empty if it has none. A local name that is taken gets a suffix. */
  get name(): string {
    return nameOf(this.handle);
  }

  set name(name: string) {
    this.checkName(name);
    this.edit();
    setName(this.raw, name);
  }

  /** How the text of IR refers to it, such as `%15` or `@f`. A constant and an instruction with no result have none. */
  get label(): string | undefined {
    const { handle, scope } = this;
    return this.isEditable ? labelOf(this.moduleState!, scope?.handle, handle) : undefined;
  }

  /** Takes the exact name of `other`, which is left without one. */
  takeName(other: Value): void {
    const moduleState = this.edit();
    if (checkOperand(other, moduleState, this.scope) === this) return;
    if (other.name !== "") this.checkName(other.name, other);
    setName(this.raw, "");
    moveName(other.raw, this.raw);
  }

  /** One entry per use. A constant that reaches no global has none. */
  get users(): View<User> {
    return new ComputedList(() => {
      const { handle, moduleState } = this;
      return moduleState
        ? liveUsersOf(moduleState, handle).map((user) => moduleState.wrap<User>(user, this.scope))
        : [];
    });
  }

  get uses(): View<Use> {
    return new ComputedList(() =>
      [...new Set(this.users)].flatMap((user) => user.positionsOf(this).map((index) => new Use(user, index, this))),
    );
  }

  /** Whether `users` has any entry, at a cost that does not depend on how many. */
  get hasUses(): boolean {
    const { handle, moduleState } = this;
    return moduleState !== undefined && !isUnused(moduleState, handle);
  }

  /** Redirects every use, in debug info and other metadata too. */
  replaceAllUsesWith(replacement: Value): void {
    const moduleState = this.checkReplacement(replacement);
    if (replacement === this) return;
    if (this.isConstant) {
      if (!replacement.isConstant) throw mismatch(`the replacement of ${this.describe()}`, "a constant", replacement);
      if (reaches(replacement.raw, this.raw)) {
        throw new UsageError(
          `${this.describe()} cannot be replaced with a constant that contains it. Use replaceUsesWithIf.`,
        );
      }
    }
    this.beforeReplacement(replacement);
    this.state.dropFragile();
    if (this.isConstant || this.type.kind === "label")
      moduleState.forgetConstantUsers(this.raw, `was freed when ${this.describe()}, which it held, was replaced`);
    sys.LLVMReplaceAllUsesWith(this.raw, replacement.raw);
  }

  /** Redirects the uses by instructions that pass `test`. Metadata keeps this value. */
  replaceUsesWithIf(replacement: Value, test: (use: Use) => boolean): void {
    this.checkReplacement(replacement);
    checkFunction(test, "the test");
    const chosen = this.uses.filter((use) => !use.user.isConstant && test(use)).filter((use) => use.isAlive);
    const moduleState = this.checkReplacement(replacement);
    for (const { user } of chosen) checkOperand(replacement, moduleState, user.scope);
    for (const use of chosen) use.user.operands.set(use.index, replacement);
  }

  /** Redirects the uses in debug info and other metadata, and no others. */
  replaceMetadataUsesWith(replacement: Value): void {
    this.checkReplacement(replacement);
    const uses = this.uses.toArray();
    if (this.type.kind === "label" || uses.some(({ user }) => user.isConstant)) {
      throw new UsageError(
        `the uses of ${this.describe()} in metadata cannot be told from those by constants or phis.`,
      );
    }
    this.replaceAllUsesWith(replacement);
    for (const { user, index } of uses.reverse()) user.operands.set(index, this);
  }

  /** Looks through bitcasts, address space casts and GEPs whose indices are all zero. */
  stripPointerCasts(options?: { aliases?: boolean }): Value {
    const seen = new Set([this.handle]);
    let last = this.raw;
    for (const handle of seen) {
      const next = strippedOnce((last = handle), options?.aliases === true);
      if (next) seen.add(next);
    }
    return this.wrap(last);
  }

  /** Its IR, as LLVM prints it. */
  toString(): string {
    const { handle } = this;
    if (!this.moduleState) return printValue(handle);
    if (this.scope || this.isEditable) this.moduleState.settled();
    // The printer looks for the module of some instructions, and crashes if they have none.
    const detached = [...this.moduleState.detachedBlocks].filter(({ scope }) => scope === this.scope);
    for (const block of detached) sys.LLVMAppendExistingBasicBlock(block.scope.raw, block.blockHandle);
    const text = printValue(handle);
    for (const block of detached) sys.LLVMRemoveBasicBlockFromParent(block.blockHandle);
    return text;
  }

  /** @internal */
  assertAlive(): void {
    if (!this.raw) throw new LifetimeError(`this ${this.noun} ${this.death}.`);
  }

  /** @internal What to call it in a message. */
  abstract get noun(): string;

  /** @internal */
  describe(): string {
    if (!this.raw) return `a dead ${this.noun}`;
    const { name, type } = this;
    if (name === "")
      return type.isVoid() || type.kind === "label"
        ? `an unnamed ${this.noun}`
        : `an unnamed ${type.describe()} ${this.noun}`;
    return `${type.describe()} ${this.scope ? "%" : "@"}${name}`;
  }

  /** @internal */
  constantInteger(): bigint | undefined {
    return undefined;
  }

  /** @internal */
  calleeType(): FunctionType | undefined {
    return undefined;
  }

  /** @internal Whether this wrapper is still right for that parameter, after passes. */
  isParameterOf(_fn: sys.LLVMValueRef, _param: sys.LLVMValueRef): boolean {
    return false;
  }

  /** @internal `reason` completes "this load ...". */
  kill(reason: string): void {
    this.raw = sys.NULL;
    this.death = reason;
  }

  /** @internal The wrapper of a value that this one uses. */
  wrap<T extends Value = Value>(handle: sys.LLVMValueRef): T {
    return this.moduleState ? this.moduleState.wrap<T>(handle, this.scope) : this.state.wrap<T>(handle);
  }

  /** @internal Call before any change to this value. */
  edit(): ModuleState {
    this.assertAlive();
    if (!this.moduleState || !this.isEditable) {
      throw new UsageError(`${this.describe()} is shared by its whole context and cannot be changed or replaced.`);
    }
    this.moduleState.edit();
    return this.moduleState;
  }

  /** @internal */
  get isEditable(): boolean {
    return false;
  }

  /** @internal `previousOwner` is about to give the name up. */
  checkName(name: string, _previousOwner?: Value): void {
    checkLocalName(name, this.type);
  }

  /** @internal A subclass's last chance to refuse a replacement. */
  beforeReplacement(_replacement: Value): void {}

  private checkReplacement(replacement: Value): ModuleState {
    const moduleState = this.edit();
    checkOperand(replacement, moduleState, this.scope ?? (replacement as Value | undefined)?.scope);
    // Exception pads are tokens whose users need them to be of one kind.
    if (replacement.type !== this.type || (this.type.kind === "token" && replacement.noun !== this.noun)) {
      throw mismatch(`the replacement of ${this.describe()}`, "of its type and kind", replacement);
    }
    return moduleState;
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.raw ? this.toString().trim() : `<this ${this.noun} ${this.death}>`;
  }
}

/** @internal A live value that a user passed in, of the context `state` if that is given. */
export function checkValue<T extends Value>(value: T, what: string, state?: ContextState): T {
  if (!(value instanceof Value)) throw mismatch(what, "a Value of llvm-core", value);
  value.assertAlive();
  state?.assertOwns(value);
  return value;
}

/** @internal A live value that may be used in the module `moduleState`, within the function `scope` or outside any. */
export function checkOperand<T extends Value>(value: T, moduleState: ModuleState, scope: Function | undefined): T {
  if (value instanceof Value && value.moduleState === moduleState && value.scope === scope && value.raw) return value;
  checkValue(value, "an operand", moduleState.state);
  if (value.moduleState && value.moduleState !== moduleState) {
    throw new UsageError(
      `${value.describe()} belongs to ${value.moduleState.describe()}, and cannot be used in another module.`,
    );
  }
  if (value.scope && value.scope !== scope) {
    throw new UsageError(
      `${value.describe()} belongs to the function @${value.scope.name}, and cannot be used in another function.`,
    );
  }
  return value;
}
