// The attributes of functions and calls. Slot 0 is the function's own, 1 its result's, and 2 its first parameter's.
import * as sys from "@llvm-ts/llvm-sys";
import { filled, sizedBytes } from "../native/calls.js";

type Handle = sys.LLVMValueRef;

const ACCESS = {
  function: {
    count: sys.LLVMGetAttributeCountAtIndex,
    list: sys.LLVMGetAttributesAtIndex,
    add: sys.LLVMAddAttributeAtIndex,
    removeEnum: sys.LLVMRemoveEnumAttributeAtIndex,
    removeString: sys.LLVMRemoveStringAttributeAtIndex,
  },
  call: {
    count: sys.LLVMGetCallSiteAttributeCount,
    list: sys.LLVMGetCallSiteAttributes,
    add: sys.LLVMAddCallSiteAttribute,
    removeEnum: sys.LLVMRemoveCallSiteEnumAttribute,
    removeString: sys.LLVMRemoveCallSiteStringAttribute,
  },
};

export type AttributeOwner = keyof typeof ACCESS;

function indexOf(slot: number): number {
  return (slot - 1) >>> 0;
}

export function readAttributeSlot(owner: AttributeOwner, handle: Handle, slot: number): sys.LLVMAttributeRef[] {
  const { count, list } = ACCESS[owner];
  const index = indexOf(slot);
  return filled<Handle, sys.LLVMAttributeRef>((_, into) => list(handle, index, into), handle, count(handle, index));
}

/** Makes a slot hold exactly these attributes. */
export function writeAttributeSlot(
  owner: AttributeOwner,
  handle: Handle,
  slot: number,
  attributes: readonly sys.LLVMAttributeRef[],
): void {
  const { add, removeEnum, removeString } = ACCESS[owner];
  const index = indexOf(slot);
  const before = readAttributeSlot(owner, handle, slot);
  for (const attribute of before) {
    if (attributes.includes(attribute)) continue;
    if (sys.LLVMIsStringAttribute(attribute)) {
      const key = sizedBytes(sys.LLVMGetStringAttributeKind, attribute);
      removeString(handle, index, key, key.length);
    } else {
      removeEnum(handle, index, sys.LLVMGetEnumAttributeKind(attribute));
    }
  }
  for (const attribute of attributes) if (!before.includes(attribute)) add(handle, index, attribute);
}
