// What may be said of one instruction that does the work of several.
import { type ConstantFP, ConstantInt, MDNode, type MetadataOperand } from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Mirror } from "../mirror/mirror.js";
import type { NodeId } from "../graph/ids.js";

/** Whether a lane's flags speak of what `node` does: it has the same opcode, or is one step of that reduction. */
function isSameOperation(mirror: Mirror, node: NodeId, lane: NodeId): boolean {
  const { graph } = mirror;
  const [opcode, laneOpcode] = [graph.opcodeOf(node), graph.opcodeOf(lane)];
  if (opcode === laneOpcode) return true;
  if (opcode !== "call") return false;
  const callee = graph.operand(node, graph.operandCount[node]! - 1);
  return mirror.nameOf(callee).startsWith(`llvm.vector.reduce.${laneOpcode}.`);
}

/** The fields of `node` with exactly the flags that every lane has. A lane of another operation has none to give. */
export function mergedFlags(mirror: Mirror, node: NodeId, lanes: readonly NodeId[]): core.Fields {
  const { graph } = mirror;
  const bare = core.withoutFlags(mirror.fieldsOf(node));
  if (!lanes.every((lane) => isSameOperation(mirror, node, lane))) return bare;
  const each = lanes.map((lane) =>
    core.withFlagsOf(graph.opcodeOf(node), mirror.typeOf(node), bare, graph.opcodeOf(lane), mirror.fieldsOf(lane)),
  );
  const merged: Record<string, unknown> = { ...bare };
  for (const name of core.FLAG_FIELDS) {
    if (each.some((fields) => !fields[name])) continue;
    merged[name] =
      name !== "fastMath" ||
      core.fastMathFromBits(each.reduce((bits, fields) => bits & core.fastMathToBits(fields.fastMath!), ~0));
  }
  return merged;
}

type Merge = (nodes: readonly MDNode[]) => MDNode | undefined;

function tuple(like: MDNode, members: readonly MetadataOperand[]): MDNode | undefined {
  return members.length === 0 ? undefined : MDNode.get(like.context, members);
}

const identical: Merge = ([first, ...rest]) => (rest.every((node) => node === first) ? first : undefined);

const common: Merge = ([first, ...rest]) =>
  tuple(
    first!,
    first!.operands.filter((member) => rest.every((node) => node.operands.includes(member))),
  );

/** The access is in any scope that one lane is in, but only a domain that covers all lanes can say so. */
const scopes: Merge = (nodes) => {
  const domainOf = (scope: MetadataOperand): unknown => (scope as MDNode).operands.at(1);
  const all = [...new Set(nodes.flatMap((node) => node.operands.toArray()))];
  return tuple(
    nodes[0]!,
    all.filter((scope) => nodes.every((node) => node.operands.some((own) => domainOf(own) === domainOf(scope)))),
  );
};

/** Tags that differ only in the struct around the access still agree on the type of what is accessed. */
const accessType: Merge = (nodes) => {
  const type = nodes[0]!.operands.at(1);
  const offset = nodes[0]!.operands.at(2);
  // A tag of the newer format, with a size, has four operands or more and a type that starts with its parent.
  const isScalarTag =
    type instanceof MDNode && !(type.operands.at(0) instanceof MDNode) && offset instanceof ConstantInt;
  if (!isScalarTag || nodes.some((node) => node.operands.at(1) !== type)) return undefined;
  return tuple(type, [type, type, ConstantInt.get(offset.type, 0)]);
};

/** `!fpmath` allows an error, so the result may have only the least. */
const strictest: Merge = (nodes) => {
  const error = (node: MDNode): number => (node.operands.get(0) as ConstantFP).value;
  return nodes.reduce((best, node) => (error(node) < error(best) ? node : best));
};

/** The kinds that still mean the same when the type changes. */
const MERGES: ReadonlyMap<string, Merge> = new Map([
  ["tbaa", accessType],
  ["nontemporal", identical],
  ["invariant.load", identical],
  ["llvm.access.group", identical],
  ["mmra", identical],
  ["noalias", common],
  ["alias.scope", scopes],
  ["fpmath", strictest],
]);

/** These count, identify or lay out single instructions, so they never hold for another. */
const PERSONAL: readonly string[] = ["prof", "DIAssignID", "sandboxvec", "tbaa.struct"];

export function mergedMetadata(mirror: Mirror, node: NodeId, lanes: readonly NodeId[]): Map<string, MDNode> {
  const { graph } = mirror;
  const merged = new Map<string, MDNode>();
  if (lanes.some((lane) => graph.opcodeOf(lane) !== graph.opcodeOf(node))) return merged;
  const typeOf = (inst: NodeId): unknown =>
    mirror.typeOf(graph.opcodeOf(inst) === "store" ? mirror.graph.operand(inst, 0) : inst);
  const keepsType = lanes.every((lane) => typeOf(lane) === typeOf(node));
  const attachments = lanes.map((lane) => mirror.metadataOf(lane));
  for (const kind of attachments[0]!.keys()) {
    const nodes = attachments.flatMap((own) => own.get(kind) ?? []);
    if (nodes.length < lanes.length || (kind === "fpmath" && !mirror.typeOf(node).isFPOrFPVector())) continue;
    const merge = MERGES.get(kind) ?? (keepsType && !PERSONAL.includes(kind) ? identical : undefined);
    const result = merge && (identical(nodes) ?? merge(nodes));
    if (result) merged.set(kind, result);
  }
  return merged;
}
