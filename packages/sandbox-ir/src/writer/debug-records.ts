// The writer's work on debug records. LLVM moves them itself as the edits are replayed. Only a block in which an edit has
// set records needs more: it loses all of its own, and gets those of the pending state.
import * as core from "@llvm-ts/llvm-core/internal";
import type * as sys from "@llvm-ts/llvm-sys";
import type { NodeId } from "../graph/ids.js";
import { ALIVE, NEW } from "../graph/node.js";
import type { Journal } from "../journal/journal.js";
import { type NodeRecord, recordTableOf } from "../mirror/debug-records.js";
import type { Mirror } from "../mirror/mirror.js";
import type { Target } from "./target.js";

/** For each block whose records have to be written, its instructions that have any. */
export type RecordsToWrite = ReadonlyMap<NodeId, readonly (readonly [NodeId, readonly NodeRecord[]])[]>;

/** Call before anything is written. */
export function recordsToWrite(mirror: Mirror, journal: Journal): RecordsToWrite {
  const { graph } = mirror;
  const table = recordTableOf(mirror, journal);
  const holders = new Set<NodeId>();
  const blocks = new Set<NodeId>();
  journal.read({
    amended: (node, { records }) => records && holders.add(node),
    moved: (node, _parent, _before, oldParent) => holders.has(node) && blocks.add(oldParent),
  });
  for (const holder of holders) blocks.add(graph.parent[holder]!);
  const listsOf = (block: NodeId) =>
    graph.children(block).flatMap((node) => (table.at(node).length > 0 ? [[node, table.at(node)] as const] : []));
  const live = [...blocks].filter((block) => graph.is(block, ALIVE));
  return new Map(live.map((block) => [block, listsOf(block)]));
}

/** Every node of metadata in these records. */
export function metadataIn(records: RecordsToWrite): sys.LLVMMetadataRef[] {
  return [...records.values()]
    .flatMap((lists) => lists.flatMap(([, list]) => list))
    .flatMap(({ location, subject, assignment }) => [location, subject, ...(assignment ? [assignment.id] : [])]);
}

/** Call when all else is written. Gives the blocks that LLVM now has a new block for. */
export function writeRecords(
  { graph }: Mirror,
  target: Target,
  records: RecordsToWrite,
  firstPartOf: (instruction: NodeId) => sys.LLVMValueRef,
): NodeId[] {
  const renewed = [...records.keys()].filter((block) => !graph.is(block, NEW));
  for (const block of renewed)
    target.bind(block, core.blockAsValue(core.withoutRecords(target.module, core.asBlock(target.handleOf(block)))));
  const convert = (record: NodeRecord): core.NativeRecord => {
    const { assignment, ...rest } = core.mapRecord(record, (value) => target.handleOf(value));
    return {
      ...rest,
      location: target.debugNode(rest.location),
      subject: rest.subject && target.debugNode(rest.subject),
      assignment: assignment && { ...assignment, id: target.debugNode(assignment.id) },
    };
  };
  const lists = [...records.values()].flat();
  core.insertRecords(
    target.module,
    lists.map(([node, list]) => [firstPartOf(node), list.map(convert)]),
  );
  return renewed;
}
