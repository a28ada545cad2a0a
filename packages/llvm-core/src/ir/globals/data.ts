// The globals that are not functions.
import * as sys from "@llvm-ts/llvm-sys";
import { findInConstant } from "../../codec/uses.js";
import type { ModuleState } from "../../lifetime/module-state.js";
import { type ThreadLocalMode, threadLocalModes } from "../../native/enums.js";
import { checkBoolean } from "../../support/checks.js";
import { UnsupportedError, UsageError } from "../../support/errors.js";
import { checkConstant, type Constant } from "../constants/constant.js";
import { GlobalObject, GlobalValue } from "./global-value.js";

/** A variable that is allocated at compile time. It is a definition if it has an initializer. */
export class GlobalVariable extends GlobalObject {
  get initializer(): Constant | undefined {
    return this.optional(sys.LLVMGetInitializer(this.handle));
  }

  set initializer(value: Constant | undefined) {
    sys.LLVMSetInitializer(
      this.editable(),
      this.optionalHandle(value, `the initializer of ${this.describe()}`, this.valueType),
    );
  }

  /** Whether its contents never change: `constant` in IR, as against `global`. */
  get constant(): boolean {
    return sys.LLVMIsGlobalConstant(this.handle);
  }

  set constant(value: boolean) {
    sys.LLVMSetGlobalConstant(this.editable(), checkBoolean(value, "constant"));
  }

  get threadLocal(): ThreadLocalMode {
    return threadLocalModes.decode(sys.LLVMGetThreadLocalMode(this.handle));
  }

  set threadLocal(mode: ThreadLocalMode) {
    sys.LLVMSetThreadLocalMode(this.editable(), threadLocalModes.encode(mode));
  }

  /** Whether something outside the program may change it before the program starts. */
  get externallyInitialized(): boolean {
    return sys.LLVMIsExternallyInitialized(this.handle);
  }

  set externallyInitialized(value: boolean) {
    sys.LLVMSetExternallyInitialized(this.editable(), checkBoolean(value, "externallyInitialized"));
  }

  get next(): GlobalVariable | undefined {
    return this.optional(sys.LLVMGetNextGlobal(this.handle));
  }

  get previous(): GlobalVariable | undefined {
    return this.optional(sys.LLVMGetPreviousGlobal(this.handle));
  }

  /** @internal */
  override get noun(): string {
    return "variable";
  }

  /** @internal */
  free(_home: ModuleState, handle: sys.LLVMValueRef): void {
    sys.LLVMDeleteGlobal(handle);
  }
}

/** A second name for an address. */
export class GlobalAlias extends GlobalValue {
  get aliasee(): Constant {
    return this.wrap(sys.LLVMAliasGetAliasee(this.handle));
  }

  set aliasee(value: Constant) {
    const handle = this.editable();
    const aliasee = this.optionalHandle(checkConstant(value, "an aliasee"), "an aliasee", this.type);
    const reached = new Set([aliasee]);
    for (const constant of reached) {
      findInConstant(constant, (inner) => {
        if (inner === handle) throw new UsageError(`${this.describe()} cannot be an alias of itself.`);
        if (sys.LLVMIsAGlobalAlias(inner)) reached.add(sys.LLVMAliasGetAliasee(inner));
      });
    }
    sys.LLVMAliasSetAliasee(handle, aliasee);
  }

  get next(): GlobalAlias | undefined {
    return this.optional(sys.LLVMGetNextGlobalAlias(this.handle));
  }

  get previous(): GlobalAlias | undefined {
    return this.optional(sys.LLVMGetPreviousGlobalAlias(this.handle));
  }

  /** @internal */
  override get noun(): string {
    return "alias";
  }

  /** Throws `UnsupportedError`: the C API has no way to. The pass `globaldce` erases unused private aliases. */
  override erase(): void {
    this.edit();
    throw new UnsupportedError(
      `LLVM's C API cannot erase an alias. Replace the uses of ${this.describe()}, make it private and run the pass globaldce.`,
    );
  }

  /** @internal */
  free(): void {}
}

/** A function whose address is chosen at load time by calling its resolver. */
export class GlobalIFunc extends GlobalValue {
  get resolver(): Constant {
    return this.wrap(sys.LLVMGetGlobalIFuncResolver(this.handle));
  }

  set resolver(value: Constant) {
    sys.LLVMSetGlobalIFuncResolver(
      this.editable(),
      this.optionalHandle(checkConstant(value, "a resolver"), "a resolver", this.resolver.type),
    );
  }

  get next(): GlobalIFunc | undefined {
    return this.optional(sys.LLVMGetNextGlobalIFunc(this.handle));
  }

  get previous(): GlobalIFunc | undefined {
    return this.optional(sys.LLVMGetPreviousGlobalIFunc(this.handle));
  }

  /** @internal */
  override get noun(): string {
    return "ifunc";
  }

  /** @internal */
  free(_home: ModuleState, handle: sys.LLVMValueRef): void {
    sys.LLVMEraseGlobalIFunc(handle);
  }
}
