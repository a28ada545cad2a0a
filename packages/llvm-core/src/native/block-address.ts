// Block addresses. Up to LLVM 20 one uses its function and its block, then its block alone, and from 23 nothing.
import * as sys from "@llvm-ts/llvm-sys";
import {
  asBlock,
  blockAsValue,
  blocksOf,
  chain,
  globalsOf,
  instructionsOf,
  nativeOperandsOf,
  usersOf,
} from "./calls.js";
import { has } from "./versions.js";

type Handle = sys.LLVMValueRef;

/** What a constant is made of. A block address is made of its block alone, in every version. */
export function constantOperands(constant: Handle): Handle[] {
  return sys.LLVMIsABlockAddress(constant)
    ? [blockAsValue(sys.LLVMGetBlockAddressBasicBlock(constant))]
    : nativeOperandsOf(constant);
}

function amongUsers(block: Handle): Handle {
  return usersOf(block).find((user) => sys.LLVMIsABlockAddress(user)) ?? sys.NULL;
}

function blocksIn(module: sys.LLVMModuleRef): sys.LLVMBasicBlockRef[] {
  return chain(sys.LLVMGetFirstFunction(module), sys.LLVMGetNextFunction).flatMap((fn) => blocksOf(fn));
}

function* reachedAddresses(module: sys.LLVMModuleRef, held: Iterable<Handle>): Generator<Handle> {
  const code = blocksIn(module).flatMap((block) => instructionsOf(block));
  const reached = new Set([...globalsOf(module), ...code, ...held]);
  for (const value of reached) {
    if (!value || !sys.LLVMIsAUser(value)) continue;
    if (sys.LLVMIsABlockAddress(value)) yield value;
    for (const operand of nativeOperandsOf(value)) reached.add(operand);
  }
}

/** The address of a block, if the module or one of the values `held` has it. From LLVM 23 this walks the module. */
export function existingAddress(module: sys.LLVMModuleRef, block: Handle, held: Iterable<Handle>): Handle {
  if (!has("blockAddressWithoutOperands")) return amongUsers(block);
  for (const address of reachedAddresses(module, held)) {
    if (sys.LLVMGetBlockAddressBasicBlock(address) === asBlock(block)) return address;
  }
  return sys.NULL;
}

/** The addresses of a module's blocks, at least those that it uses. */
export function addressesIn(module: sys.LLVMModuleRef): Handle[] {
  if (has("blockAddressWithoutOperands")) return [...reachedAddresses(module, [])];
  return blocksIn(module).flatMap((block) => amongUsers(blockAsValue(block)) || []);
}

/** The address of a block that is about to be freed, at no cost: from LLVM 23 it is made if there was none. */
export function doomedAddress(block: Handle): Handle {
  if (!has("blockAddressWithoutOperands")) return amongUsers(block);
  const fn = sys.LLVMGetBasicBlockParent(asBlock(block));
  return fn ? sys.LLVMBlockAddress(fn, asBlock(block)) : sys.NULL;
}
