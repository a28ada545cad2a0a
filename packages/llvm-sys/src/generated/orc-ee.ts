// Generated from the llvm-c headers of LLVM 19 to 23 by generator/main.ts. Do not edit.
import type { Address, ArrayArgument, BufferArgument } from "../ffi/handles.js";
import { bind, type Bound } from "../ffi/bind.js";
import type {
  LLVMJITEventListenerRef,
  LLVMErrorRef,
  LLVMOrcExecutionSessionRef,
  LLVMOrcObjectLayerRef,
} from "./types.js";

let _LLVMOrcCreateRTDyldObjectLinkingLayerWithSectionMemoryManager: Bound;
export function LLVMOrcCreateRTDyldObjectLinkingLayerWithSectionMemoryManager(
  ES: LLVMOrcExecutionSessionRef,
): LLVMOrcObjectLayerRef {
  return (_LLVMOrcCreateRTDyldObjectLinkingLayerWithSectionMemoryManager ??= bind(
    "LLVMOrcCreateRTDyldObjectLinkingLayerWithSectionMemoryManager",
    "address address",
  ))(ES);
}

let _LLVMOrcCreateRTDyldObjectLinkingLayerWithMCJITMemoryManagerLikeCallbacks: Bound;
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
  return (_LLVMOrcCreateRTDyldObjectLinkingLayerWithMCJITMemoryManagerLikeCallbacks ??= bind(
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

let _LLVMOrcRTDyldObjectLinkingLayerRegisterJITEventListener: Bound;
export function LLVMOrcRTDyldObjectLinkingLayerRegisterJITEventListener(
  RTDyldObjLinkingLayer: LLVMOrcObjectLayerRef,
  Listener: LLVMJITEventListenerRef,
): void {
  (_LLVMOrcRTDyldObjectLinkingLayerRegisterJITEventListener ??= bind(
    "LLVMOrcRTDyldObjectLinkingLayerRegisterJITEventListener",
    "void address address",
  ))(RTDyldObjLinkingLayer, Listener);
}

let _LLVMOrcCreateObjectLinkingLayerWithInProcessMemoryManager: Bound;
/** Only in LLVM 22, 23. */
export function LLVMOrcCreateObjectLinkingLayerWithInProcessMemoryManager(
  Result: ArrayArgument<LLVMOrcObjectLayerRef>,
  ES: LLVMOrcExecutionSessionRef,
): LLVMErrorRef {
  return (_LLVMOrcCreateObjectLinkingLayerWithInProcessMemoryManager ??= bind(
    "LLVMOrcCreateObjectLinkingLayerWithInProcessMemoryManager",
    "address address* address",
    [22, 23],
  ))(Result, ES);
}

let _LLVMOrcCreateRTDyldObjectLinkingLayerWithSectionMemoryManagerReserveAlloc: Bound;
/** Only in LLVM 22, 23. */
export function LLVMOrcCreateRTDyldObjectLinkingLayerWithSectionMemoryManagerReserveAlloc(
  ES: LLVMOrcExecutionSessionRef,
  ReserveAlloc: boolean,
): LLVMOrcObjectLayerRef {
  return (_LLVMOrcCreateRTDyldObjectLinkingLayerWithSectionMemoryManagerReserveAlloc ??= bind(
    "LLVMOrcCreateRTDyldObjectLinkingLayerWithSectionMemoryManagerReserveAlloc",
    "address address int32",
    [22, 23],
  ))(ES, ReserveAlloc ? 1 : 0);
}
