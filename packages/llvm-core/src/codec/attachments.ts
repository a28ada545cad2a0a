// Metadata attached to instructions and globals, and the names of its kinds.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import { printValue } from "../native/calls.js";
import { unescape, withScratchModule } from "../native/snippet.js";

type Handle = sys.LLVMValueRef;
export type Attachment = readonly [kind: number, node: sys.LLVMMetadataRef];

/** The number of `!dbg`, which is fixed. */
export const DEBUG_KIND = 0;

const count = new Uint32Array(2);

function take(entries: ReturnType<typeof sys.LLVMGlobalCopyAllMetadata>): Attachment[] {
  const attachments = Array.from({ length: count[0]! }, (_, index): Attachment => [
    sys.LLVMValueMetadataEntriesGetKind(entries, index),
    sys.LLVMValueMetadataEntriesGetMetadata(entries, index),
  ]);
  sys.LLVMDisposeValueMetadataEntries(entries);
  return attachments;
}

/** Includes `!dbg`, despite the name of the C function. */
export function instructionAttachments(instruction: Handle): Attachment[] {
  if (!sys.LLVMHasMetadata(instruction)) return [];
  return take(sys.LLVMInstructionGetAllMetadataOtherThanDebugLoc(instruction, count));
}

export function globalAttachments(global: Handle): Attachment[] {
  return take(sys.LLVMGlobalCopyAllMetadata(global, count));
}

/** NULL removes the attachment. */
export function attachToInstruction(
  state: ContextState,
  instruction: Handle,
  kind: number,
  node: sys.LLVMMetadataRef,
): void {
  if (kind === DEBUG_KIND) sys.LLVMInstructionSetDebugLoc(instruction, node);
  else sys.LLVMSetMetadata(instruction, kind, node ? sys.LLVMMetadataAsValue(state.handle, node) : sys.NULL);
}

/** NULL removes the attachment. */
export function attachToGlobal(global: Handle, kind: number, node: sys.LLVMMetadataRef): void {
  if (node) sys.LLVMGlobalSetMetadata(global, kind, node);
  else sys.LLVMGlobalEraseMetadata(global, kind);
}

/** Registers the kind if it is new, which changes the bitcode of every module of the context. Call it only to write. */
export function metadataKindId(state: ContextState, name: string): number {
  return sys.LLVMGetMDKindIDInContext(state.handle, name, Buffer.byteLength(name));
}

const kindNames = new WeakMap<ContextState, string[]>();

/** The C API has no way from a kind to its name, but the printer has. */
export function metadataKindName(state: ContextState, kind: number): string {
  let names = kindNames.get(state);
  if (!names) kindNames.set(state, (names = []));
  return (names[kind] ??= withScratchModule(state.handle, (module) => {
    const global = sys.LLVMAddGlobal(module, state.types.i8.raw, "g");
    sys.LLVMGlobalSetMetadata(global, kind, sys.LLVMMDNodeInContext2(state.handle, null, 0));
    return unescape(/, !(\S+) /.exec(printValue(global))![1]!);
  }));
}
