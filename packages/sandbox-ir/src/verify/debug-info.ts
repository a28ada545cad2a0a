// LLVM's rules about subprograms and locations. They are checked here since a preview of one function has no debug info.
import type { MDNode } from "@llvm-ts/llvm-core";
import { CALL, FUNCTION } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import { Fault } from "./structure.js";
import type { NodeId } from "../graph/ids.js";

const subprograms = new WeakMap<MDNode, MDNode>();

function subprogramOf(scope: MDNode): MDNode {
  let found = subprograms.get(scope);
  if (!found) {
    // A lexical block's operands are its file and the scope around it.
    for (found = scope; found.kind !== "DISubprogram";) found = found.operands.get(1) as MDNode;
    subprograms.set(scope, found);
  }
  return found;
}

/** A definition has a distinct subprogram of its own, and a declaration a shared one. */
export function subprogramFault(mirror: Mirror, fn: NodeId): Fault | undefined {
  const { graph } = mirror;
  const subprogram = mirror.metadataOf(fn).get("dbg");
  if (!subprogram) return undefined;
  const isDistinct = subprogram.toString().startsWith("distinct ");
  if (isDistinct === mirror.isDeclaration(fn))
    return new Fault("$0 must have a distinct subprogram if, and only if, it has a body", fn);
  if (!isDistinct || !graph.pendingOf(fn)?.needsVerifier) return undefined;
  const other = graph
    .children(mirror.list(FUNCTION))
    .find((each) => each !== fn && mirror.metadataOf(each).get("dbg") === subprogram);
  if (other) return new Fault("$0 has the same subprogram as $1", fn, other);
  const instructions = graph.children(mirror.body(fn)).flatMap((block) => graph.children(block));
  return instructions.map((node) => debugInfoFault(mirror, node)).find(Boolean);
}

export function debugInfoFault(mirror: Mirror, node: NodeId): Fault | undefined {
  const { graph } = mirror;
  let location = mirror.locationOf(node);
  const callee = graph.is(node, CALL) ? graph.operand(node, graph.operandCount[node]! - 1) : 0;
  if (!location && graph.kind[callee] !== FUNCTION) return undefined;
  const fn = graph.functionOf(node);
  const subprogram = mirror.metadataOf(fn).get("dbg");
  if (!subprogram) return undefined;
  if (!location) {
    const isInlinable = !mirror.isDeclaration(callee) && mirror.metadataOf(callee).has("dbg");
    return isInlinable
      ? new Fault("$0 needs a debug location, since $1 and $2 both have debug info", node, fn, callee)
      : undefined;
  }
  while (location.inlinedAt) location = location.inlinedAt;
  return subprogramOf(location.scope) === subprogram
    ? undefined
    : new Fault("$0 has a debug location that is not in $1", node, fn);
}
