// The writer's work on attachments.
import type { MDNode } from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { Target } from "./target.js";
import type { NodeId } from "../graph/ids.js";

/** Makes an instruction or a global have exactly these attachments, apart from an instruction's location. */
export function writeMetadata(
  target: Target,
  node: NodeId,
  isInstruction: boolean,
  metadata: ReadonlyMap<string, MDNode>,
): void {
  const { state } = target.module;
  const handle = target.handleOf(node);
  // A global can have several attachments of one kind. They stay for as long as the last of them does.
  const old = new Map(isInstruction ? core.instructionAttachments(handle) : core.globalAttachments(handle));
  const wanted = new Map<number, sys.LLVMMetadataRef>([...old.keys()].map((kind) => [kind, sys.NULL]));
  if (isInstruction) wanted.delete(core.DEBUG_KIND);
  for (const [kind, attached] of metadata)
    wanted.set(core.metadataKindId(state, kind), target.attachment(node, kind, attached));
  for (const [kind, native] of wanted) {
    if (native === (old.get(kind) ?? sys.NULL)) continue;
    if (isInstruction) core.attachToInstruction(state, handle, kind, native);
    else core.attachToGlobal(handle, kind, native);
  }
}
