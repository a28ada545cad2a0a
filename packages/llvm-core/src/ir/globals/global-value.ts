// What functions, variables, aliases and ifuncs share.
import * as sys from "@llvm-ts/llvm-sys";
import { attachToGlobal, globalAttachments, metadataKindId } from "../../codec/attachments.js";
import { findGlobal } from "../../codec/symbols.js";
import { addressUsersOf, constantUsersOf, finalUsersOf } from "../../codec/uses.js";
import type { ModuleState } from "../../lifetime/module-state.js";
import type { Module } from "../../module.js";
import { usersOf } from "../../native/calls.js";
import {
  type DLLStorageClass,
  dllStorageClasses,
  type Linkage,
  linkages,
  type UnnamedAddr,
  unnamedAddrs,
  visibilities,
  type Visibility,
} from "../../native/enums.js";
import { checkAlignment, checkCString, checkString, mismatch } from "../../support/checks.js";
import { UsageError } from "../../support/errors.js";
import type { PointerType } from "../../types/scalar.js";
import type { Type } from "../../types/type.js";
import { checkConstant, Constant } from "../constants/constant.js";
import { checkSignable } from "../constants/special.js";
import { attachmentMap, MetadataMap } from "../metadata-map.js";
import { checkOperand, type Value } from "../value.js";
import { Comdat, comdatOf } from "./comdat.js";

/** @internal A name that no global of the module has, other than the `owners`. */
export function checkFreeName(moduleState: ModuleState, name: string, ...owners: (Value | undefined)[]): void {
  const taken = findGlobal(moduleState.handle, checkString(name, "a name"));
  if (taken && !owners.some((owner) => owner?.raw === taken)) {
    throw new UsageError(`${moduleState.describe()} already has a ${moduleState.wrap(taken).noun} named "${name}".`);
  }
  if (name.includes("\0")) moduleState.state.hasNulNames = true;
}

/** A symbol of a module. As a value it is its address. Giving it a name that is taken throws. */
export abstract class GlobalValue extends Constant {
  /** @internal */
  declare readonly moduleState: ModuleState;

  get module(): Module {
    this.assertAlive();
    return this.moduleState.module;
  }

  /** The type of what is at its address. */
  get valueType(): Type {
    return this.state.type(sys.LLVMGlobalGetValueType(this.handle));
  }

  get addressSpace(): number {
    return (this.type as PointerType).addressSpace;
  }

  /** Whether it is defined in some other module. */
  get isDeclaration(): boolean {
    return sys.LLVMIsDeclaration(this.handle);
  }

  get linkage(): Linkage {
    return linkages.decode(sys.LLVMGetLinkage(this.handle));
  }

  set linkage(linkage: Linkage) {
    sys.LLVMSetLinkage(this.editable(), linkages.encode(linkage));
  }

  get visibility(): Visibility {
    return visibilities.decode(sys.LLVMGetVisibility(this.handle));
  }

  set visibility(visibility: Visibility) {
    sys.LLVMSetVisibility(this.editable(), visibilities.encode(this.ifExported(visibility, "visibility")));
  }

  get dllStorageClass(): DLLStorageClass {
    return dllStorageClasses.decode(sys.LLVMGetDLLStorageClass(this.handle));
  }

  set dllStorageClass(storage: DLLStorageClass) {
    sys.LLVMSetDLLStorageClass(
      this.editable(),
      dllStorageClasses.encode(this.ifExported(storage, "DLL storage class")),
    );
  }

  /** How far its address is of no account, so that it may be merged with an equal one. */
  get unnamedAddr(): UnnamedAddr {
    return unnamedAddrs.decode(sys.LLVMGetUnnamedAddress(this.handle));
  }

  set unnamedAddr(value: UnnamedAddr) {
    sys.LLVMSetUnnamedAddress(this.editable(), unnamedAddrs.encode(value));
  }

  /** Throws if anything but itself still uses it. */
  erase(): void {
    const moduleState = this.edit();
    const { raw } = this;
    const inside = new Set([raw, ...this.contents()]);
    for (const handle of inside) {
      if (handle !== raw && !sys.LLVMValueIsBasicBlock(handle)) continue;
      const user = [...(handle === raw ? finalUsersOf : addressUsersOf)(handle)].find((other) => !inside.has(other));
      if (user)
        throw new UsageError(
          `${this.describe()} is still used by ${moduleState.wrap(user).describe()}. Replace its uses first.`,
        );
    }
    this.state.dropFragile();
    moduleState.forgetConstantUsers(raw, `was freed when ${this.describe()}, which it held, was erased`);
    this.free(moduleState, raw);
    moduleState.forget(raw, "was erased");
  }

  /** @internal The blocks and instructions that go when it goes. */
  contents(): sys.LLVMValueRef[] {
    return [];
  }

  /** @internal */
  abstract free(moduleState: ModuleState, handle: sys.LLVMValueRef): void;

  /** @internal */
  override get isEditable(): boolean {
    return true;
  }

  /** @internal */
  override describe(): string {
    return this.raw && this.name !== "" ? `@${this.name}` : `${this.raw ? "an unnamed" : "a dead"} ${this.noun}`;
  }

  /** @internal */
  override checkName(name: string, previousOwner?: Value): void {
    this.assertAlive();
    checkFreeName(this.moduleState, name, this, previousOwner);
  }

  /** @internal */
  override beforeReplacement(replacement: Value): void {
    // Block addresses, no_cfi and dso_local_equivalent cast their new operand without looking.
    const needsSameKind = usersOf(this.raw).some(
      (user) =>
        sys.LLVMIsConstant(user) &&
        (sys.LLVMIsABlockAddress(user) || sys.LLVMGetValueKind(user) === sys.LLVMValueKind.LLVMInstructionValueKind),
    );
    if (needsSameKind && replacement.noun !== this.noun)
      throw mismatch(`the replacement of ${this.describe()}`, `a ${this.noun}`, replacement);
    if (replacement instanceof Constant && constantUsersOf(this.raw).some((user) => sys.LLVMIsAConstantPtrAuth(user)))
      checkSignable(replacement);
  }

  /** @internal The handle, for a change. */
  editable(): sys.LLVMValueRef {
    this.edit();
    return this.raw;
  }

  /** @internal */
  optional<T extends Value>(handle: sys.LLVMValueRef | false): T | undefined {
    return handle ? this.wrap<T>(handle) : undefined;
  }

  /** @internal The handle of a constant that a user gave for a property; NULL for none. */
  optionalHandle(value: Constant | undefined, what: string, type?: Type): sys.LLVMValueRef {
    if (value === undefined) return sys.NULL;
    checkOperand(checkConstant(value, what), this.moduleState, undefined);
    if (type && value.type !== type) throw mismatch(what, `of type ${type.describe()}`, value);
    return value.raw;
  }

  private ifExported<T extends string>(value: T, what: string): T {
    if (value !== "default" && (this.linkage === "internal" || this.linkage === "private")) {
      throw mismatch(`the ${what} of ${this.linkage} ${this.describe()}`, '"default"', value);
    }
    return value;
  }
}

/** A global with contents of its own: a function or a variable. */
export abstract class GlobalObject extends GlobalValue {
  /** In bytes; 0 leaves it to the target. */
  get alignment(): number {
    return sys.LLVMGetAlignment(this.handle);
  }

  set alignment(bytes: number) {
    sys.LLVMSetAlignment(this.editable(), bytes === 0 ? 0 : checkAlignment(bytes));
  }

  /** Empty leaves it to the target. */
  get section(): string {
    return sys.readString(sys.LLVMGetSection(this.handle));
  }

  set section(name: string) {
    sys.LLVMSetSection(this.editable(), checkCString(name, "a section's name"));
  }

  get comdat(): Comdat | undefined {
    const handle = sys.LLVMGetComdat(this.handle);
    return handle ? comdatOf(this.moduleState, handle) : undefined;
  }

  set comdat(comdat: Comdat | undefined) {
    if (comdat !== undefined && !(comdat instanceof Comdat && comdat.moduleState === this.moduleState)) {
      throw mismatch("a comdat", "a Comdat of the same module", comdat);
    }
    sys.LLVMSetComdat(this.editable(), comdat?.handle ?? sys.NULL);
  }

  get metadata(): MetadataMap {
    const { state, moduleState } = this;
    return new MetadataMap({
      moduleState,
      owner: this.noun === "function" ? "function" : "variable",
      read: () => {
        moduleState.lazy?.materialize(this.handle);
        return attachmentMap(state, globalAttachments(this.handle));
      },
      write: (kind, node) => attachToGlobal(this.editable(), metadataKindId(state, kind), node?.raw ?? sys.NULL),
    });
  }
}
