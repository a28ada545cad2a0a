// From a function's pending body to instructions of a snapshot. Uses are made in the order in which LLVM's parser makes
// them, since some passes go by that order, and the result is to be what `opt` gives for the function's text.
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { NodeId } from "../graph/ids.js";
import { COMPOSITE, type Ingredient, INSTRUCTION, PHI } from "../graph/node.js";
import type { RecordTable } from "../mirror/debug-records.js";
import type { Mirror } from "../mirror/mirror.js";
import type { AssignIds } from "./assign-ids.js";

type Handle = sys.LLVMValueRef;

/** The snapshot, as the copying of a body sees it. */
export interface BodyTarget {
  readonly mirror: Mirror;
  readonly records: RecordTable;
  readonly module: core.ModuleState;
  readonly assignIds: AssignIds;
  readonly copies: Map<NodeId, Handle>;
  copyOf(node: NodeId): Handle;
}

/** The function and its blocks have their copies already. */
export function copyBody(target: BodyTarget, fn: NodeId): void {
  const { mirror, module, copies, records, assignIds } = target;
  const { graph } = mirror;
  const { state } = module;
  const { builder } = state.resources;
  const hasDebugInfo = sys.LLVMGetSubprogram(copies.get(fn)!) !== 0;
  const isTracked = hasDebugInfo && records.tracks(fn);
  const standIns = new Map<NodeId, Handle>();
  const firstParts = new Map<NodeId, Handle>();

  const operandOf = (node: NodeId): Handle => {
    if (graph.kind[node] !== INSTRUCTION) return target.copyOf(node);
    const copy = copies.get(node) ?? standIns.get(node);
    return copy ?? standIns.set(node, core.standIn(state, mirror.typeOf(node).raw)).get(node)!;
  };

  const name = (node: NodeId, copy: Handle): void => {
    const pending = graph.pendingOf(node)?.name;
    if (pending) core.setName(copy, pending);
    else if (pending === undefined && graph.handleOf(node)) core.copyName(graph.handleOf(node), copy);
  };

  /** Cloning is the quickest way, and brings all attachments. It is right while LLVM has the instruction's fields. */
  const clone = (node: NodeId): Handle => {
    const original = graph.handleOf(node);
    const opcode = graph.opcodeOf(node);
    const count = graph.operandCount[node]!;
    if (!original || graph.is(node, PHI) || core.operandCount(original, opcode) !== count) return sys.NULL;
    for (let index = 0; index < count; index++)
      if (!core.canWriteOperand(original, opcode, index, graph.handleOf(graph.operand(node, index)))) return sys.NULL;
    const copy = sys.LLVMInstructionClone(original);
    sys.LLVMInsertIntoBuilder(builder, copy);
    const fields = graph.knownFields(node);
    if (fields && !core.writeFields(state, copy, opcode, fields)) {
      sys.LLVMInstructionEraseFromParent(copy);
      return sys.NULL;
    }
    for (let index = 0; index < count; index++)
      core.writeOperand(copy, opcode, index, operandOf(graph.operand(node, index)));
    return copy;
  };

  const expand = (node: NodeId, block: sys.LLVMBasicBlockRef): Handle => {
    const parts: Handle[] = [];
    const location = mirror.locationOf(node)?.raw;
    const resolve = (ingredient: Ingredient): Handle =>
      "step" in ingredient
        ? parts[ingredient.step]!
        : operandOf("operand" in ingredient ? graph.operand(node, ingredient.operand) : ingredient.constant);
    for (const step of graph.composites.get(node)!.recipe)
      parts.push(core.emit(module, core.mapSpec(step, resolve), block, sys.NULL, location));
    firstParts.set(node, parts[0]!);
    return parts.at(-1)!;
  };

  const attach = (node: NodeId, copy: Handle, isClone: boolean): void => {
    const { metadata, location } = graph.pendingOf(node) ?? {};
    if (!isClone && graph.handleOf(node)) {
      for (const [kind, attached] of core.instructionAttachments(graph.handleOf(node)))
        core.attachToInstruction(state, copy, kind, attached);
    }
    if (metadata) {
      for (const [kind] of graph.handleOf(node) ? core.instructionAttachments(copy) : [])
        if (kind !== core.DEBUG_KIND) core.attachToInstruction(state, copy, kind, sys.NULL);
      for (const [kind, { raw }] of metadata)
        core.attachToInstruction(state, copy, core.metadataKindId(state, kind), raw);
    }
    if (location !== undefined) sys.LLVMInstructionSetDebugLoc(copy, location?.raw ?? sys.NULL);
    const id = hasDebugInfo ? core.assignIdOf(state, copy) : sys.NULL;
    if (id) core.attachToInstruction(state, copy, core.assignKind(state), isTracked ? assignIds.borrow(id) : sys.NULL);
  };

  mirror.params(fn).forEach((param, index) => {
    copies.set(param, sys.LLVMGetParam(copies.get(fn)!, index));
    name(param, copies.get(param)!);
  });
  for (let block = graph.first[fn]!; block !== 0; block = graph.next[block]!) {
    const native = core.asBlock(copies.get(block)!);
    name(block, copies.get(block)!);
    sys.LLVMPositionBuilderAtEnd(builder, native);
    sys.LLVMSetCurrentDebugLocation2(builder, sys.NULL);
    for (let node = graph.first[block]!; node !== 0; node = graph.next[node]!) {
      const isComposite = graph.is(node, COMPOSITE);
      const cloned = isComposite ? sys.NULL : clone(node);
      const copy =
        cloned ||
        (isComposite ? expand(node, native) : core.emit(module, mirror.specOf(node, operandOf), native, sys.NULL));
      copies.set(node, copy);
      name(node, copy);
      attach(node, copy, cloned !== 0);
      const standIn = standIns.size > 0 && standIns.get(node);
      if (!standIn) continue;
      sys.LLVMReplaceAllUsesWith(standIn, copy);
      sys.LLVMDeleteInstruction(standIn);
      standIns.delete(node);
    }
  }
  if (!isTracked) return;
  const instructions = graph.children(fn).flatMap((block) => graph.children(block));
  const convert = (record: core.NativeRecord<NodeId>): core.NativeRecord => {
    const copy = core.mapRecord(record, operandOf);
    return copy.assignment
      ? { ...copy, assignment: { ...copy.assignment, id: assignIds.borrow(copy.assignment.id) } }
      : copy;
  };
  core.insertRecords(
    module,
    instructions.map((node) => [firstParts.get(node) ?? copies.get(node)!, records.at(node).map(convert)]),
  );
}
