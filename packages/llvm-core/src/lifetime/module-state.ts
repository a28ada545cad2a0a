// What a module owns, who may edit it, and when the wrappers of its values die.
import * as sys from "@llvm-ts/llvm-sys";
import type { BasicBlock } from "../ir/basic-block.js";
import type { Function } from "../ir/function.js";
import type { Value } from "../ir/value.js";
import type { Module } from "../module.js";
import {
  blockAsValue,
  blocksOf,
  chain,
  globalsOf,
  instructionsOf,
  nameOf,
  sizedString,
  usersOf,
} from "../native/calls.js";
import { doomedAddress } from "../native/block-address.js";
import { isValidFunction, verifierFault } from "../native/verify.js";
import { LifetimeError, UsageError, VerifyError } from "../support/errors.js";
import type { ContextState } from "./context-state.js";
import { identity, watchFunctionPasses, watchModule } from "./survivors.js";
import { WrapperTable } from "./wrapper-table.js";
import { Listings } from "./listings.js";

/** Something that lives no longer than a module, such as a sandbox or a debug info builder. */
export interface Dependent {
  /** The module is about to be verified, printed, copied or transformed: finish what is half built. */
  settle?(): void;
  /** Passes or the linker are about to run, so handles into function bodies will be void. */
  invalidate?(): void;
  /** The module is about to be freed. */
  release?(): void;
}

export class ModuleState {
  /** Globals, local values, and constants that reach a global. */
  readonly values: WrapperTable = new WrapperTable();
  readonly listings: Listings = new Listings();
  readonly detachedBlocks: Set<BasicBlock> = new Set();
  readonly dependents: Set<Dependent> = new Set();
  /** For each function that has had a block erased, the phis that may name each block, which is no use to LLVM. */
  readonly phisByBlock: Map<Function, Map<sys.LLVMValueRef, Set<Value>>> = new Map();
  /** Cleared by every edit, so that an unchanged module is not verified twice. */
  verified: boolean = false;
  /** How many instructions were built anew in their own place. */
  rebuilds: number = 0;
  /** Rises with every edit, and when a sandbox opens. */
  edits: number = 0;
  /** Set for a private copy, which a fatal error in a pass may cost without its context. */
  isExpendable: boolean = false;
  /** Set while function bodies may still be in the bitcode that the module was lazily read from. */
  lazy: { materialize(fn: sys.LLVMValueRef): void; materializeAll(): void } | undefined;

  #handle: sys.LLVMModuleRef;
  #death: string = "";
  #sandboxed: boolean = false;
  #layout: Module["dataLayout"] | undefined;

  constructor(
    readonly state: ContextState,
    readonly module: Module,
    handle: sys.LLVMModuleRef,
  ) {
    this.#handle = handle;
    state.modules.set(handle, this);
  }

  /** Set while a sandbox is open, which alone may then change the module. */
  get sandboxed(): boolean {
    return this.#sandboxed;
  }

  set sandboxed(open: boolean) {
    this.#sandboxed = open;
    this.edits++;
    this.phisByBlock.clear();
  }

  /** `module.dataLayout`, remembered until the next edit. */
  get layout(): Module["dataLayout"] {
    return (this.#layout ??= this.module.dataLayout);
  }

  get alive(): boolean {
    return this.#handle !== 0;
  }

  /** The one checked way to the native module. */
  get handle(): sys.LLVMModuleRef {
    this.assertAlive();
    return this.#handle;
  }

  assertAlive(): void {
    if (!this.#handle) throw new LifetimeError(`${this.#death}.`);
  }

  describe(): string {
    return this.#handle ? `module "${sizedString(sys.LLVMGetModuleIdentifier, this.#handle)}"` : "a disposed module";
  }

  /** The wrapper of a value of this module or of its context. `fn` is the function that a local value would be in. */
  wrap<T extends Value = Value>(handle: sys.LLVMValueRef, fn?: Function): T {
    const { state } = this;
    return (this.values.get(handle) ?? state.values.get(handle) ?? state.factory.value(state, handle, fn)) as T;
  }

  wrapInstruction<T extends Value>(handle: sys.LLVMValueRef, fn: Function): T {
    return (this.values.get(handle) ?? this.state.factory.instruction(handle, fn)) as T;
  }

  /** Forgets what was known of the module's contents. */
  noteChange(): void {
    this.verified = false;
    this.listings.clear();
  }

  /** Call before any change. Gives the handle. */
  edit(): sys.LLVMModuleRef {
    const { handle } = this;
    if (this.sandboxed) {
      throw new UsageError(
        `${this.describe()} has an open sandbox. Edit it through the sandbox, or dispose that first.`,
      );
    }
    this.lazy?.materializeAll();
    this.noteChange();
    this.edits++;
    this.#layout = undefined;
    return handle;
  }

  /** The handle, with every body read and all debug info finished. */
  settled(): sys.LLVMModuleRef {
    const { handle } = this;
    this.lazy?.materializeAll();
    for (const dependent of this.dependents) dependent.settle?.();
    return handle;
  }

  /** The handle of a module that LLVM can safely copy, write, optimize or compile. Throws `VerifyError` otherwise. */
  valid(): sys.LLVMModuleRef {
    const handle = this.settled();
    if (this.verified) return handle;
    this.assertNothingDetached();
    const fault = verifierFault(handle);
    if (fault !== undefined) throw new VerifyError(`${this.describe()} is not valid IR: ${fault}`);
    this.verified = true;
    return handle;
  }

  /** Like `valid`, for work that reads no body but that of `fn`. It costs that function unless it has a fault. */
  assertValidFunction(fn: sys.LLVMValueRef): void {
    this.settled();
    this.assertNothingDetached();
    if (!this.verified && !isValidFunction(fn)) this.valid();
  }

  assertNothingDetached(): void {
    for (const block of this.detachedBlocks) {
      throw new VerifyError(`${block.describe()} is detached from its function. Append it again or erase it.`);
    }
  }

  /** Kills the wrapper, if there is one, of a value that is about to be freed. */
  forget(handle: sys.LLVMValueRef, reason: string): void {
    const value = this.values.get(handle);
    if (!value) return;
    this.values.delete(handle);
    value.kill(reason);
  }

  /** Forgets a block, what it holds, and the constants that hold its address. */
  forgetBlock(block: sys.LLVMBasicBlockRef, reason: string): void {
    for (const instruction of instructionsOf(block)) this.forget(instruction, reason);
    const address = doomedAddress(blockAsValue(block));
    if (address) this.forgetConstantUsers(address, reason);
    this.forget(address, reason);
    this.forget(blockAsValue(block), reason);
  }

  /** Forgets the blocks of a function that is about to be freed. */
  forgetBody(fn: sys.LLVMValueRef, reason: string): void {
    for (const block of blocksOf(fn)) {
      this.forgetBlock(block, reason);
      this.seal(block);
    }
  }

  /**
   * Call before freeing a block. Debug records at the end of one with no terminator are kept by the block's address,
   * and would turn up in the next block there. A terminator takes them over.
   */
  seal(block: sys.LLVMBasicBlockRef): void {
    const last = sys.LLVMGetLastInstruction(block);
    if (last && sys.LLVMIsATerminatorInst(last)) return;
    sys.LLVMPositionBuilderAtEnd(this.state.resources.builder, block);
    sys.LLVMBuildUnreachable(this.state.resources.builder);
  }

  /** Forgets the constants built on a global or a block, which LLVM frees when that is erased or replaced. */
  forgetConstantUsers(handle: sys.LLVMValueRef, reason: string): void {
    const reached = new Set([handle]);
    for (const value of reached) {
      for (const user of usersOf(value)) {
        if (reached.has(user) || !sys.LLVMIsConstant(user) || sys.LLVMIsAGlobalValue(user)) continue;
        reached.add(user);
        this.forget(user, reason);
      }
    }
  }

  /** Points the wrapper of an instruction at the rebuilt one. */
  rebind(from: sys.LLVMValueRef, to: sys.LLVMValueRef): void {
    this.rebuilds++;
    const value = this.values.get(from);
    if (!value) return;
    this.values.delete(from);
    this.values.set(to, value);
    value.raw = to;
  }

  /**
   * Runs native work, such as passes or the linker, that may free anything in the module. Only the wrappers of globals
   * that it still lists, and of their arguments, survive. `event` completes "... was erased when".
   */
  transform<T>(event: string, work: () => T, reach: "module" | "function" = "module"): T {
    const handle = this.handle;
    this.assertNothingDetached();
    const reason = `was erased when ${event} on ${this.describe()}. Look it up again`;
    for (const dependent of this.dependents) dependent.invalidate?.();
    this.phisByBlock.clear();
    this.state.pinConstants();
    this.state.dropFragile();
    const doomed = (reach === "module" ? watchModule : watchFunctionPasses)(handle, this.values);
    try {
      return work();
    } finally {
      for (const value of doomed()) this.forget(value, reason);
      this.noteChange();
      this.#layout = undefined;
    }
  }

  /** Frees the native module, and goes on with a valid one of the same context. Wrappers survive as in `transform`. */
  replace(event: string, next: sys.LLVMModuleRef): void {
    const old = this.edit();
    this.transform(event, () => {});
    const successors = new Map<string, sys.LLVMValueRef>();
    // Names that are not UTF-8 may read alike, and then none of them is sure of its successor.
    for (const global of globalsOf(next))
      if (/^[^\uFFFD]+$/.test(nameOf(global))) successors.set(identity(global), global);
    const reason = `was erased when ${event} on ${this.describe()}. Look it up again`;
    const paramsOf = (global: sys.LLVMValueRef): sys.LLVMValueRef[] =>
      sys.LLVMIsAFunction(global) ? chain(sys.LLVMGetFirstParam(global), sys.LLVMGetNextParam) : [];
    for (const global of globalsOf(old).filter((each) => this.values.has(each))) {
      const successor = successors.get(identity(global));
      const targets = successor && [successor, ...paramsOf(successor)];
      [global, ...paramsOf(global)].forEach((value, index) =>
        targets ? this.rebind(value, targets[index]!) : this.forget(value, reason),
      );
    }
    this.state.modules.delete(old);
    this.state.modules.set((this.#handle = next), this);
    this.lazy = undefined;
    sys.LLVMDisposeModule(old);
  }

  /** Gives up an expendable module after a fatal error. Neither it nor, later, its context can be freed. */
  abandon(): void {
    this.state.resources.holdsAbandonedModule = true;
    this.state.modules.delete(this.#handle);
    this.#death = "this module was given up after a fatal error";
    this.#handle = sys.NULL;
  }

  /** Frees the module. `reason` completes a sentence about one of its values. */
  dispose(reason?: string): void {
    const handle = this.#handle;
    if (!handle) return;
    const name = this.describe();
    for (const dependent of this.dependents) dependent.release?.();
    this.dependents.clear();
    for (const block of this.detachedBlocks) block.reattach();
    if (!this.verified && sys.LLVMGetNamedMetadataNumOperands(handle, "llvm.dbg.cu") > 0) {
      for (const global of globalsOf(handle))
        if (sys.LLVMIsAFunction(global)) blocksOf(global).forEach((block) => this.seal(block));
    }
    for (const value of this.values.values()) value.kill(reason ?? `was freed when ${name} was disposed`);
    this.values.clear();
    this.state.dropFragile();
    this.state.modules.delete(handle);
    this.#death = `${name} ${reason ?? "was disposed"}`;
    this.#handle = sys.NULL;
    if (!this.state.resources.isAbandoned) sys.LLVMDisposeModule(handle);
  }
}
