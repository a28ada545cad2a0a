// LLVM's copy of a whole module. It cannot map the address of a block whose function it has not copied yet: up to
// LLVM 20 the copy then points into the original, and later versions crash.
import * as sys from "@llvm-ts/llvm-sys";
import { addressesIn } from "./block-address.js";
import { blocksOf, globalsOf } from "./calls.js";

/** Every block must have a terminator. Meanwhile a variable stands for each block address; `module` ends up as it was. */
export function cloneModule(module: sys.LLVMModuleRef): sys.LLVMModuleRef {
  const addresses = addressesIn(module);
  if (addresses.length === 0) return sys.LLVMCloneModule(module);
  const byte = sys.LLVMInt8TypeInContext(sys.LLVMGetModuleContext(module));
  const standIns = addresses.map((address) => {
    const space = sys.LLVMGetPointerAddressSpace(sys.LLVMTypeOf(address));
    const standIn = sys.LLVMAddGlobalInAddressSpace(module, byte, "", space);
    sys.LLVMReplaceAllUsesWith(address, standIn);
    return standIn;
  });
  const clone = sys.LLVMCloneModule(module);
  const copies = counterparts(globalsOf(module), globalsOf(clone));
  const functions = new Set(addresses.map((address) => sys.LLVMGetBlockAddressFunction(address)));
  const blocks = counterparts(
    [...functions].flatMap((fn) => blocksOf(fn)),
    [...functions].flatMap((fn) => blocksOf(copies.get(fn)!)),
  );
  addresses.forEach((address, index) => {
    const fn = copies.get(sys.LLVMGetBlockAddressFunction(address))!;
    const block = blocks.get(sys.LLVMGetBlockAddressBasicBlock(address))!;
    replaceStandIn(copies.get(standIns[index]!)!, sys.LLVMBlockAddress(fn, block));
    replaceStandIn(standIns[index]!, address);
  });
  return clone;
}

function counterparts<T>(originals: readonly T[], copies: readonly T[]): Map<T, T> {
  return new Map(originals.map((original, index) => [original, copies[index]!]));
}

function replaceStandIn(standIn: sys.LLVMValueRef, address: sys.LLVMValueRef): void {
  sys.LLVMReplaceAllUsesWith(standIn, address);
  sys.LLVMDeleteGlobal(standIn);
}
