// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument } from "../ffi/handles.js";
import { bind, slots } from "../ffi/bind.js";
import type {
  LLVMJITEventListenerRef,
  LLVMErrorRef,
  LLVMOrcExecutionSessionRef,
  LLVMOrcObjectLayerRef,
} from "./types.js";

const bound = slots(5);

export function LLVMOrcCreateRTDyldObjectLinkingLayerWithSectionMemoryManager(
  ES: LLVMOrcExecutionSessionRef,
): LLVMOrcObjectLayerRef {
  return (bound[0] ??= bind("LLVMOrcCreateRTDyldObjectLinkingLayerWithSectionMemoryManager", "address address"))(ES);
}

export function LLVMOrcCreateRTDyldObjectLinkingLayerWithMCJITMemoryManagerLikeCallbacks(
  ES: LLVMOrcExecutionSessionRef,
  CreateContextCtx: BufferArgument,
  CreateContext: Address,
  NotifyTerminating: Address,
  AllocateCodeSection: Address,
  AllocateDataSection: Address,
  FinalizeMemory: Address,
  Destroy: Address,
): LLVMOrcObjectLayerRef {
  return (bound[1] ??= bind(
    "LLVMOrcCreateRTDyldObjectLinkingLayerWithMCJITMemoryManagerLikeCallbacks",
    "address address pointer address address address address address address",
  ))(
    ES,
    CreateContextCtx,
    CreateContext,
    NotifyTerminating,
    AllocateCodeSection,
    AllocateDataSection,
    FinalizeMemory,
    Destroy,
  );
}

export function LLVMOrcRTDyldObjectLinkingLayerRegisterJITEventListener(
  RTDyldObjLinkingLayer: LLVMOrcObjectLayerRef,
  Listener: LLVMJITEventListenerRef,
): void {
  (bound[2] ??= bind("LLVMOrcRTDyldObjectLinkingLayerRegisterJITEventListener", "void address address"))(
    RTDyldObjLinkingLayer,
    Listener,
  );
}

/** Only in LLVM 22, 23. */
export function LLVMOrcCreateObjectLinkingLayerWithInProcessMemoryManager(
  Result: ArrayArgument<LLVMOrcObjectLayerRef>,
  ES: LLVMOrcExecutionSessionRef,
): LLVMErrorRef {
  return (bound[3] ??= bind(
    "LLVMOrcCreateObjectLinkingLayerWithInProcessMemoryManager",
    "address address* address",
    [22, 23],
  ))(Result, ES);
}

/** Only in LLVM 22, 23. */
export function LLVMOrcCreateRTDyldObjectLinkingLayerWithSectionMemoryManagerReserveAlloc(
  ES: LLVMOrcExecutionSessionRef,
  ReserveAlloc: boolean,
): LLVMOrcObjectLayerRef {
  return (bound[4] ??= bind(
    "LLVMOrcCreateRTDyldObjectLinkingLayerWithSectionMemoryManagerReserveAlloc",
    "address address int32",
    [22, 23],
  ))(ES, ReserveAlloc ? 1 : 0);
}
