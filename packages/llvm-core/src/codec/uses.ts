// Questions about uses that have to look through constants.
import * as sys from "@llvm-ts/llvm-sys";
import type { ModuleState } from "../lifetime/module-state.js";
import { constantOperands, doomedAddress, existingAddress } from "../native/block-address.js";
import { nativeOperandsOf, usersOf } from "../native/calls.js";
import { decodeOpcode } from "../semantics/opcodes.js";

type Handle = sys.LLVMValueRef;

/** A constant made of other values, as opposed to a global, which has an identity. */
export function isPlainConstant(value: Handle): boolean {
  return sys.LLVMIsConstant(value) && !sys.LLVMIsAGlobalValue(value);
}

/** The constants that are built on a value, at any depth. */
export function constantUsersOf(value: Handle): Handle[] {
  const reached = new Set([value]);
  for (const used of reached) for (const user of usersOf(used)) if (isPlainConstant(user)) reached.add(user);
  return [...reached].slice(1);
}

/** The instructions and globals that use a value, directly or through constants. */
export function finalUsersOf(value: Handle): Set<Handle> {
  const users = [value, ...constantUsersOf(value)].flatMap((used) => usersOf(used));
  return new Set(users.filter((user) => !isPlainConstant(user)));
}

/** The instructions and globals that use the address of a block that is about to be erased. */
export function addressUsersOf(block: Handle): Set<Handle> {
  const address = doomedAddress(block);
  return address ? finalUsersOf(address) : new Set();
}

/** LLVM keeps unused constants until some pass frees them. They count only while the program holds them. */
function counts(module: ModuleState, user: Handle): boolean {
  if (!isPlainConstant(user)) return true;
  const reached = new Set([user]);
  for (const constant of reached) {
    if (module.values.has(constant) || !isPlainConstant(constant)) return true;
    for (const next of usersOf(constant)) reached.add(next);
  }
  return false;
}

/** What LLVM lists a block address as using depends on the version. Here it uses its block, and nothing else. */
function isListed(module: ModuleState, user: Handle): boolean {
  return !sys.LLVMIsABlockAddress(user) && counts(module, user);
}

/** The address of a block, if it is taken. NULL for any other value. */
export function liveAddressOf(module: ModuleState, value: Handle): Handle {
  if (!sys.LLVMValueIsBasicBlock(value)) return sys.NULL;
  module.lazy?.materializeAll();
  const address = existingAddress(module.handle, value, module.values.keys());
  return address && counts(module, address) ? address : sys.NULL;
}

/** One entry per use. */
export function liveUsersOf(module: ModuleState, value: Handle): Handle[] {
  if (!sys.LLVMIsConstant(value) && !sys.LLVMValueIsBasicBlock(value)) return usersOf(value);
  module.lazy?.materializeAll();
  const address = liveAddressOf(module, value);
  return [...(address ? [address] : []), ...usersOf(value).filter((user) => isListed(module, user))];
}

export function isUnused(module: ModuleState, value: Handle): boolean {
  if (sys.LLVMIsConstant(value)) module.lazy?.materializeAll();
  for (let use = sys.LLVMGetFirstUse(value); use; use = sys.LLVMGetNextUse(use)) {
    if (isListed(module, sys.LLVMGetUser(use))) return false;
  }
  return !liveAddressOf(module, value);
}

/** The first value inside a constant, or the constant itself, that passes `test`. It does not look into globals. */
export function findInConstant(constant: Handle, test: (value: Handle) => unknown): Handle {
  const reached = new Set([constant]);
  for (const value of reached) {
    if (test(value)) return value;
    if (isPlainConstant(value)) for (const operand of constantOperands(value)) reached.add(operand);
  }
  return sys.NULL;
}

export function reaches(constant: Handle, target: Handle): boolean {
  return findInConstant(constant, (value) => value === target) !== 0;
}

/** The pointer under one cast, all-zero GEP or alias; NULL if the value is none of these. */
export function strippedOnce(value: Handle, aliases: boolean): Handle {
  if (sys.LLVMGetTypeKind(sys.LLVMTypeOf(value)) !== sys.LLVMTypeKind.LLVMPointerTypeKind) return sys.NULL;
  if (sys.LLVMIsAGlobalAlias(value)) return aliases ? sys.LLVMAliasGetAliasee(value) : sys.NULL;
  const opcode = decodeOpcode(
    sys.LLVMIsAConstantExpr(value) ? sys.LLVMGetConstOpcode(value) : sys.LLVMGetInstructionOpcode(value),
  );
  if (opcode !== "bitcast" && opcode !== "addrspacecast" && opcode !== "getelementptr") return sys.NULL;
  const [source, ...indices] = nativeOperandsOf(value);
  return indices.every((index) => sys.LLVMIsNull(index)) ? source! : sys.NULL;
}
