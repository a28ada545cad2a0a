// LLVM's copy of a whole module, less two faults that leave the copy pointing into the original. Each is avoided with
// variables that the original has only while it is copied.
import * as sys from "@llvm-ts/llvm-sys";
import { addressesIn } from "./block-address.js";
import { blocksOf, chain, globalsOf } from "./calls.js";

const FUNCTION_DATA = [
  { has: sys.LLVMHasPrefixData, get: sys.LLVMGetPrefixData, set: sys.LLVMSetPrefixData },
  { has: sys.LLVMHasPrologueData, get: sys.LLVMGetPrologueData, set: sys.LLVMSetPrologueData },
];

/** Every block must have a terminator. LLVM does not map the prefix and prologue data of a declaration. */
export function cloneModule(module: sys.LLVMModuleRef): sys.LLVMModuleRef {
  const declarations = chain(sys.LLVMGetFirstFunction(module), sys.LLVMGetNextFunction).filter(sys.LLVMIsDeclaration);
  const carried = declarations.flatMap((fn) =>
    FUNCTION_DATA.filter(({ has }) => has(fn)).map(({ get, set }) => {
      const carrier = sys.LLVMAddGlobal(module, sys.LLVMTypeOf(get(fn)), "");
      sys.LLVMSetInitializer(carrier, get(fn));
      return { fn, set, carrier };
    }),
  );
  const clone = cloneWithAddresses(module);
  if (carried.length === 0) return clone;
  const copies = counterparts(globalsOf(module), globalsOf(clone));
  for (const { fn, set, carrier } of carried) {
    set(copies.get(fn)!, sys.LLVMGetInitializer(copies.get(carrier)!));
    sys.LLVMDeleteGlobal(copies.get(carrier)!);
    sys.LLVMDeleteGlobal(carrier);
  }
  return clone;
}

/** LLVM cannot map the address of a block whose function it has not copied yet; from 21 on it then crashes. */
function cloneWithAddresses(module: sys.LLVMModuleRef): sys.LLVMModuleRef {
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
