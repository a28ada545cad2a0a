// A preview drops the attachments that reach a global or debug info. The verifier has to see those that were set.
import { DILocation, type MDNode } from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { NodeId } from "../graph/ids.js";
import { ALIVE, INSTRUCTION } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import type { Preview } from "../writer/preview.js";

/** On an instruction these belong to one function, so `debugInfoFault` checks them on the shadow. */
const OF_ONE_FUNCTION: readonly string[] = ["llvm.loop", "DIAssignID"];
const UNITS = "llvm.dbg.cu";

/** The node itself or, for a tuple that names globals, one that names their copies. An erased global leaves a null. */
function inPreview(mirror: Mirror, preview: Preview, node: MDNode): sys.LLVMMetadataRef {
  const context = mirror.module.state.handle;
  const operands = node.kind === "MDTuple" ? core.nodeOperands(sys.LLVMMetadataAsValue(context, node.raw)) : [];
  if (!operands.some((operand) => operand && sys.LLVMIsAGlobalValue(operand))) return node.raw;
  const copies = operands.map((operand) => {
    if (!operand || !sys.LLVMIsAGlobalValue(operand)) return operand && sys.LLVMValueAsMetadata(operand);
    const global = mirror.nodeOf(operand);
    return mirror.graph.is(global, ALIVE) ? sys.LLVMValueAsMetadata(preview.handleOf(global)) : sys.NULL;
  });
  return sys.LLVMMDNodeInContext2(context, copies, copies.length);
}

/** Gives the copies of `owners` the attachments that they lack. The preview is then good only for the verifier. */
export function restoreAttachments(mirror: Mirror, preview: Preview, owners: Iterable<NodeId>): void {
  const { graph, module } = mirror;
  const { state } = module;
  let isRestored = false;
  for (const owner of owners) {
    const isInstruction = graph.kind[owner] === INSTRUCTION;
    if (!preview.defines(isInstruction ? graph.functionOf(owner) : owner)) continue;
    const handle = preview.handleOf(owner);
    const present = new Map((isInstruction ? core.instructionAttachments : core.globalAttachments)(handle));
    for (const [kind, node] of mirror.metadataOf(owner)) {
      const id = core.metadataKindId(state, kind);
      if (kind === "dbg" || (isInstruction && OF_ONE_FUNCTION.includes(kind))) continue;
      // The preview's copy of a loop ID has lost its locations, which no other attachment may have.
      if (present.has(id) && !node.operands.some((operand) => operand instanceof DILocation)) continue;
      if (isInstruction) core.attachToInstruction(state, handle, id, inPreview(mirror, preview, node));
      else core.attachToGlobal(handle, id, inPreview(mirror, preview, node));
      isRestored = true;
    }
  }
  // Each compile unit that the verifier reaches must be listed.
  if (isRestored)
    for (const unit of core.namedNodes(module.handle, UNITS))
      sys.LLVMAddNamedMetadataOperand(preview.module.handle, UNITS, unit);
}
