// The creation of a global.
import * as llvm from "@llvm-ts/llvm-core";
import type { Kind, NodeId } from "../graph/ids.js";
import { ARGUMENT, type Declaration, FUNCTION, MIRRORED, type Pending } from "../graph/node.js";
import { globalKindOf } from "../mirror/globals.js";
import type { Editor } from "./editor.js";

/** Creates a global at the end of its list, with `operand` for each of its operands, and a function's arguments. */
export function createGlobal(
  { graph, journal, mirror, module }: Editor,
  kind: Kind,
  operand: NodeId,
  pending: Pending & { declaration: Declaration },
): NodeId {
  const { valueType, addressSpace } = pending.declaration;
  const params = kind === FUNCTION ? (valueType as llvm.FunctionType).params : [];
  const operands = globalKindOf(kind).operands.map(() => operand);
  const list = mirror.list(kind);
  journal.reserve(1 + params.length);
  const node = graph.addUser(kind, MIRRORED, operands.length);
  graph.setType(node, llvm.PointerType.get(module.state.context, addressSpace));
  graph.setPending(node, pending);
  graph.fillAll(node, operands);
  if (kind === FUNCTION) graph.params.set(node, []);
  journal.create(node, list, 0);
  for (const type of params) {
    const param = graph.add(ARGUMENT, 0);
    graph.setType(param, type);
    journal.create(param, node, 0);
  }
  return node;
}
