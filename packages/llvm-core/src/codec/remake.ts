// The same constant over other operands.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import { asBlock } from "../native/calls.js";
import { UnsupportedError } from "../support/errors.js";
import { describeExpression } from "./describe.js";
import { fold } from "./fold.js";

type Handle = sys.LLVMValueRef;

/**
 * Makes constants like this one from other `constantOperands`, even after it is freed. `no_cfi` and
 * `dso_local_equivalent`, which the C API cannot make, give way to their global.
 */
export function constantMaker(state: ContextState, constant: Handle): (operands: readonly Handle[]) => Handle {
  const type = sys.LLVMTypeOf(constant);
  if (sys.LLVMIsAConstantArray(constant))
    return (members) => sys.LLVMConstArray2(sys.LLVMGetElementType(type), members, members.length);
  if (sys.LLVMIsAConstantStruct(constant)) return (members) => sys.LLVMConstNamedStruct(type, members, members.length);
  if (sys.LLVMIsAConstantVector(constant)) return (lanes) => sys.LLVMConstVector(lanes, lanes.length);
  if (sys.LLVMIsABlockAddress(constant))
    return ([block]) => sys.LLVMBlockAddress(sys.LLVMGetBasicBlockParent(asBlock(block!)), asBlock(block!));
  if (sys.LLVMIsAConstantPtrAuth(constant))
    return ([pointer, key, salt, address]) => sys.LLVMConstantPtrAuth(pointer!, key!, salt!, address!);
  if (!sys.LLVMIsAConstantExpr(constant)) return ([global]) => global!;
  const spec = describeExpression(state, constant);
  return (operands) => {
    const made = fold(state, { ...spec, operands });
    if (!made) throw new UnsupportedError(`LLVM's C API cannot make this ${spec.opcode} expression again.`);
    return made;
  };
}
