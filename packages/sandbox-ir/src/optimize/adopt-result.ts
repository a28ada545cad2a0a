// Makes the sandbox like a snapshot that passes have run on.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { Editor } from "../edit/editor.js";
import { createGlobal } from "../edit/globals.js";
import { eraseTogether, withContents } from "../edit/uses.js";
import type { NodeId } from "../graph/ids.js";
import { ALIAS, FUNCTION, type Pending, VARIABLE } from "../graph/node.js";
import { readProperties, withTwin } from "../mirror/globals.js";
import { freeName, GlobalAdopter, kindOf, type MetadataSource } from "./adopt-globals.js";
import { fingerprintOf } from "./properties.js";
import type { Origin, Snapshot } from "./snapshot.js";

type Handle = sys.LLVMValueRef;

export function adoptResult(editor: Editor, snapshot: Snapshot): void {
  const { graph, mirror } = editor;
  const { module, origins, addresses, root } = snapshot;
  const globals = core.globalsOf(module.handle).filter((global) => !addresses.has(core.nameOf(global)));
  // A global that has changed its type is another one under the same name.
  const kept = new Map<Handle, Origin>();
  for (const global of globals) {
    const origin = origins.get(core.nameOf(global));
    const isSame =
      origin &&
      graph.kind[origin.node] === kindOf(global) &&
      mirror.valueTypeOf(origin.node).raw === sys.LLVMGlobalGetValueType(global) &&
      mirror.typeOf(origin.node).raw === sys.LLVMTypeOf(global);
    if (isSame) kept.set(global, origin);
  }
  const keptNodes = new Set(Array.from(kept.values(), ({ node }) => node));
  const gone = Array.from(origins.values(), ({ node }) => node).filter((node) => root === 0 && !keptNodes.has(node));
  for (const node of gone) editor.journal.amend(node, { name: "" });

  const match = (global: Handle): NodeId | string => {
    const name = core.nameOf(global);
    return kept.get(global)?.node ?? ((name.startsWith("llvm.") && mirror.named(name)) || freeName(editor, name));
  };
  const adopter = new GlobalAdopter(editor, module, metadataOf(snapshot), match, snapshot.simplified);
  for (const global of globals) adopter.values.nodeOf(global);
  followAddresses(editor, snapshot, adopter);
  for (const [global, origin] of kept) {
    update(editor, adopter, global, origin, root === 0);
    if (root === 0 || origin.node === root) adopter.define(global);
  }
  adopter.finish();
  if (gone.length > 0) eraseGlobals(editor, gone);
}

function metadataOf({ module, assignIds }: Snapshot): MetadataSource {
  const { state } = module;
  const assignKind = core.assignKind(state);
  const reader = new core.RecordReader(module);
  const withOwnId = (record: core.NativeRecord): core.NativeRecord =>
    record.assignment
      ? { ...record, assignment: { ...record.assignment, id: assignIds.originalOf(record.assignment.id) } }
      : record;
  return {
    location: (location) => location,
    // What a pass has said about the snapshot's own globals cannot outlive them.
    attachment: (kind, node) =>
      kind === assignKind ? assignIds.originalOf(node) : core.namesGlobal(state, node, module.handle) ? sys.NULL : node,
    records(fn) {
      if (!sys.LLVMGetSubprogram(fn) || !core.canReadRecords()) return new Map();
      return new Map(Array.from(reader.read(fn), ([instruction, list]) => [instruction, list.map(withOwnId)]));
    },
  };
}

/** Takes over the properties, attributes and attachments that passes have changed. */
function update(editor: Editor, adopter: GlobalAdopter, global: Handle, origin: Origin, hasComdat: boolean): void {
  const { node, fingerprint: before, isWhole } = origin;
  const after = fingerprintOf(global);
  const change: { -readonly [K in keyof Pending]: Pending[K] } = {};
  if (after.properties !== before.properties) {
    const { comdat } = propertiesOf(editor, node);
    change.properties = { ...adopter.properties(global), ...(!hasComdat && comdat !== undefined && { comdat }) };
  }
  if (after.attributes !== before.attributes) change.attributes = adopter.attributes(global);
  if (after.metadata !== before.metadata && isWhole) change.metadata = adopter.attachments(global);
  if (Object.keys(change).length > 0) editor.journal.amend(node, change);
}

/** A block whose address is taken stays the same block. If a pass has removed it, its address becomes what LLVM chose. */
function followAddresses({ graph, journal }: Editor, snapshot: Snapshot, { values }: GlobalAdopter): void {
  const lost: [address: NodeId, replacement: Handle][] = [];
  for (const [name, address] of snapshot.addresses) {
    const now = sys.LLVMGetInitializer(core.findGlobal(snapshot.module.handle, name));
    if (!sys.LLVMIsABlockAddress(now) || values.nodes.has(now)) {
      lost.push([address, now]);
      continue;
    }
    const block = graph.operand(address, 0);
    if (values.nodeOf(sys.LLVMGetBlockAddressFunction(now)) !== graph.parent[block])
      throw new llvm.UnsupportedError("a pass has moved a block whose address is taken to another function.");
    values.nodes.set(now, address).set(core.blockAsValue(sys.LLVMGetBlockAddressBasicBlock(now)), block);
  }
  for (const [address, replacement] of lost) {
    const node = values.nodeOf(replacement);
    for (const slot of graph.references(address)) journal.setUse(slot, node);
  }
}

function propertiesOf({ graph, module }: Editor, global: NodeId): NonNullable<Pending["properties"]> {
  return (
    graph.pendingOf(global)?.properties ?? readProperties(module.wrap(graph.handleOf(global)), graph.kind[global]!)
  );
}

function eraseGlobals(editor: Editor, nodes: readonly NodeId[]): void {
  const { graph, mirror } = editor;
  for (const node of nodes) if (graph.kind[node] === ALIAS) retireAlias(editor, mirror.globalOperands(node));
  const doomed = nodes
    .filter((node) => graph.kind[node] !== ALIAS)
    .flatMap((node) => {
      mirror.list(graph.kind[mirror.globalOperands(node)]!);
      if (graph.kind[node] !== FUNCTION) return [node];
      return [...withContents(graph, graph.children(mirror.body(node))), ...mirror.params(node).toReversed(), node];
    });
  eraseTogether(editor, doomed);
}

/** The C API cannot erase an alias. It stays as a private one of a byte of its own. */
function retireAlias(editor: Editor, alias: NodeId): void {
  const { graph, journal, mirror, module } = editor;
  const valueType = module.state.types.i8;
  const { addressSpace } = mirror.typeOf(alias) as llvm.PointerType;
  const hidden = { linkage: "private", visibility: "default", dllStorageClass: "default" };
  const properties = withTwin(module, (scratch) => {
    const twin = scratch.globals.add("", valueType, { linkage: "private", constant: true, addressSpace });
    return readProperties(twin, VARIABLE);
  });
  const pending = { name: "", declaration: { valueType, addressSpace }, properties };
  const byte = createGlobal(editor, VARIABLE, mirror.nodeOf(sys.LLVMConstNull(valueType.raw)), pending);
  journal.amend(alias, { properties: { ...propertiesOf(editor, alias), ...hidden } });
  journal.setUse(graph.slotOf(alias, 0), byte);
}
