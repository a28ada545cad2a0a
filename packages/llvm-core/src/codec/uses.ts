// Questions about uses that have to look through constants.
import * as sys from "@llvm-ts/llvm-sys";
import type { ModuleState } from "../lifetime/module-state.js";
import { nativeOperandsOf, usersOf } from "../native/calls.js";
import { decodeOpcode } from "../semantics/opcodes.js";

type Handle = sys.LLVMValueRef;

/** A constant made of other values, as opposed to a global, which has an identity. */
export function isPlainConstant(value: Handle): boolean {
  return sys.LLVMIsConstant(value) && !sys.LLVMIsAGlobalValue(value);
}

/** The instructions and globals that use a value, directly or through constants. */
export function finalUsersOf(value: Handle): Set<Handle> {
  const users = new Set<Handle>();
  const reached = new Set([value]);
  for (const used of reached) for (const user of usersOf(used)) (isPlainConstant(user) ? reached : users).add(user);
  return users;
}

/** LLVM keeps unused constants until some pass frees them. They count only while the program holds them. */
function counts(module: ModuleState, value: Handle, user: Handle): boolean {
  // Up to LLVM 20, a block address also uses its function.
  if (sys.LLVMIsABlockAddress(user) && sys.LLVMIsAFunction(value)) return false;
  if (!isPlainConstant(user)) return true;
  const reached = new Set([user]);
  for (const constant of reached) {
    if (module.values.has(constant) || !isPlainConstant(constant)) return true;
    for (const next of usersOf(constant)) reached.add(next);
  }
  return false;
}

function mayHaveConstantUsers(value: Handle): boolean {
  return sys.LLVMIsConstant(value) || sys.LLVMValueIsBasicBlock(value);
}

/** One entry per use. */
export function liveUsersOf(module: ModuleState, value: Handle): Handle[] {
  if (!mayHaveConstantUsers(value)) return usersOf(value);
  module.lazy?.materializeAll();
  return usersOf(value).filter((user) => counts(module, value, user));
}

export function isUnused(module: ModuleState, value: Handle): boolean {
  if (sys.LLVMIsConstant(value)) module.lazy?.materializeAll();
  for (let use = sys.LLVMGetFirstUse(value); use; use = sys.LLVMGetNextUse(use)) {
    if (counts(module, value, sys.LLVMGetUser(use))) return false;
  }
  return true;
}

/** The first value inside a constant, or the constant itself, that passes `test`. It does not look into globals. */
export function findInConstant(constant: Handle, test: (value: Handle) => unknown): Handle {
  const reached = new Set([constant]);
  for (const value of reached) {
    if (test(value)) return value;
    if (isPlainConstant(value)) for (const operand of nativeOperandsOf(value)) reached.add(operand);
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
