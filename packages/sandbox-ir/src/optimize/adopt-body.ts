// Gives a function the body of one in another module, by ordinary edits: the old instructions and blocks are erased, and
// new ones are created. So a stash, a diff or an analysis needs to know nothing of passes.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { setRecords } from "../edit/debug-records.js";
import type { Editor } from "../edit/editor.js";
import { eraseTogether } from "../edit/uses.js";
import type { NodeId } from "../graph/ids.js";
import { BLOCK, INSTRUCTION, NO_LOCATION, type Pending, traitsOf } from "../graph/node.js";
import { recordTableOf } from "../mirror/debug-records.js";
import type { ConstantAdopter } from "./adopt-constants.js";

type Handle = sys.LLVMValueRef;
type Node = sys.LLVMMetadataRef;

/** Where a body comes from. */
export interface BodySource {
  /** Has the blocks that are to stay, because their address is taken. It gets all other local values. */
  readonly values: ConstantAdopter;
  /** The location for an instruction that has this one there; NULL for none. */
  location(location: Node, opcode: llvm.Opcode): Node;
  /** The same for an attachment. */
  attachment(kind: number, node: Node): Node;
  records(fn: Handle): core.FunctionRecords;
}

/** The markers of an `alloca` that the C API cannot see. Each matters only if some argument has it too. */
const ALLOCA_MARKERS: readonly string[] = ["inalloca", "swifterror"];

export function adoptBody(editor: Editor, fn: NodeId, from: Handle, source: BodySource): void {
  const { graph, journal, mirror } = editor;
  const { nodes } = source.values;
  const oldBlocks = graph.children(mirror.body(fn));
  empty(editor, fn, oldBlocks);
  mirror.params(fn).forEach((param, index) => {
    const native = sys.LLVMGetParam(from, index);
    nodes.set(native, param);
    rename(editor, param, core.nameOf(native));
  });
  const blocks = core.blocksOf(from);
  const kept = new Set<NodeId>();
  for (const native of blocks.map(core.blockAsValue)) {
    let block = nodes.get(native);
    if (block) {
      kept.add(block);
      journal.move(block, fn, 0);
      rename(editor, block, core.nameOf(native));
      continue;
    }
    journal.reserve(1);
    nodes.set(native, (block = graph.add(BLOCK, 0)));
    graph.setType(block, editor.module.state.types.label);
    graph.setPending(block, { name: core.nameOf(native) });
    journal.create(block, fn, 0);
  }
  createInstructions(editor, blocks, source);
  for (const [instruction, list] of source.records(from)) {
    const records = list.map((record) => core.mapRecord(record, (value) => source.values.nodeOf(value)));
    setRecords(editor, nodes.get(instruction)!, records);
  }
  const gone = oldBlocks.filter((block) => !kept.has(block));
  eraseTogether(editor, gone);
}

function rename(editor: Editor, node: NodeId, name: string): void {
  if (editor.mirror.nameOf(node) !== name) editor.journal.amend(node, { name });
}

/** The records go first, so that they need not be handed from each erased instruction to the next. */
function empty({ graph, journal, mirror }: Editor, fn: NodeId, blocks: readonly NodeId[]): void {
  const table = recordTableOf(mirror, journal);
  if (table.tracks(fn)) {
    const holders = blocks.flatMap((block) => graph.children(block)).filter((node) => table.at(node).length > 0);
    for (const node of holders) journal.amend(node, { records: [] });
  }
  for (const block of blocks.toReversed())
    for (let node = graph.last[block]!; node !== 0; node = graph.last[block]!) journal.erase(node);
}

function createInstructions(editor: Editor, blocks: readonly sys.LLVMBasicBlockRef[], source: BodySource): void {
  const { graph, journal, mirror } = editor;
  const { state } = editor.module;
  const { values } = source;
  /** The operands that are defined further down, and are poison until then. */
  const late: [user: NodeId, index: number, value: Handle][] = [];
  const allocas: [Handle, core.Spec<Handle>][] = [];
  let hasMarkers = false;
  let isFirst = true;
  for (const native of blocks) {
    const block = values.nodeOf(core.blockAsValue(native));
    for (let handle = sys.LLVMGetFirstInstruction(native); handle; handle = sys.LLVMGetNextInstruction(handle)) {
      const spec = core.describe(state, handle);
      const { opcode, fields } = spec;
      core.checkEmittable(spec);
      if (opcode === "alloca") allocas.push([handle, spec]);
      hasMarkers ||= fields.attributes?.some((list, slot) => slot > 1 && list.some(isAllocaMarker)) === true;
      const operands: NodeId[] = [];
      const firstLate = late.length;
      for (const operand of spec.operands) {
        const node = values.nodeOf(operand);
        if (node === 0) late.push([0, operands.length, operand]);
        operands.push(node || mirror.nodeOf(sys.LLVMGetPoison(sys.LLVMTypeOf(operand))));
      }
      for (const incoming of spec.blocks) operands.push(values.nodeOf(incoming));
      const pending = pendingOf(state, handle, opcode, source, isFirst);
      isFirst = false;
      journal.reserve(1);
      const traits = traitsOf(opcode) | (pending?.location ? 0 : NO_LOCATION);
      const node = graph.addUser(INSTRUCTION, traits, spec.operands.length);
      graph.setType(node, spec.type);
      graph.setFields(node, fields);
      if (pending) graph.setPending(node, pending);
      graph.fillAll(node, operands);
      journal.create(node, block, 0);
      values.nodes.set(handle, node);
      for (let at = firstLate; at < late.length; at++) late[at]![0] = node;
    }
  }
  for (const [user, index, value] of late) journal.setUse(graph.slotOf(user, index), values.nodeOf(value));
  if (hasMarkers) for (const [handle, spec] of allocas) core.checkRebuildable(handle, spec);
}

const markers = new WeakMap<llvm.Attribute, boolean>();

function isAllocaMarker(attribute: llvm.Attribute): boolean {
  return markers.get(attribute) ?? markers.set(attribute, ALLOCA_MARKERS.includes(attribute.name)).get(attribute)!;
}

/** The first instruction of a body has LLVM's verifier look at all of it at the accept. */
function pendingOf(
  state: core.ContextState,
  handle: Handle,
  opcode: llvm.Opcode,
  source: BodySource,
  isFirst: boolean,
): Pending | undefined {
  const name = core.nameOf(handle);
  let given: Node = sys.NULL;
  let metadata: Map<string, llvm.MDNode> | undefined;
  for (const [kind, node] of core.instructionAttachments(handle)) {
    const own = kind === core.DEBUG_KIND ? sys.NULL : source.attachment(kind, node);
    if (kind === core.DEBUG_KIND) given = node;
    else if (own) (metadata ??= new Map()).set(core.metadataKindName(state, kind), state.wrapMetadata(own));
  }
  const location = source.location(given, opcode);
  if (name === "" && !metadata && !location && !isFirst) return undefined;
  const pending: { -readonly [K in keyof Pending]: Pending[K] } = { name };
  if (location) pending.location = state.wrapMetadata<llvm.DILocation>(location);
  if (metadata) pending.metadata = metadata;
  if (isFirst) pending.needsVerifier = true;
  return pending;
}
