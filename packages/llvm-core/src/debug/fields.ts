// Reading and writing the fields of a debug node, most of which the C API has no accessor for.
import * as sys from "@llvm-ts/llvm-sys";
import {
  MDNode,
  MDString,
  type Metadata,
  metadataHandle,
  type MetadataOperand,
  operandFromValue,
} from "../ir/metadata.js";
import type { ContextState } from "../lifetime/context-state.js";
import { ComputedList, type List } from "../support/view.js";

export type NodeClass<T> = abstract new (...args: never[]) => T;

function operandAt(node: MDNode, index: number): MetadataOperand {
  const value = node.asValue();
  return index < sys.LLVMGetMDNodeNumOperands(value)
    ? operandFromValue(node.state, sys.LLVMGetOperand(value, index))
    : null;
}

/** Parsed IR need not be valid, so an operand of another class reads as absent. */
export function nodeAt<T>(node: MDNode, index: number, kind: NodeClass<T>): T | undefined {
  const operand = operandAt(node, index);
  return operand instanceof kind ? operand : undefined;
}

export function stringAt(node: MDNode, index: number): string {
  return nodeAt(node, index, MDString)?.value ?? "";
}

/** Safe on a resolved node, which LLVM never frees or merges. No node that we hand out is unresolved. */
export function setOperand(node: MDNode, index: number, operand: Metadata | undefined): void {
  sys.LLVMReplaceMDNodeOperandWith(node.asValue(), index, operand?.raw ?? sys.NULL);
}

const printedFields = new WeakMap<MDNode, Map<string, string>>();

/** A field that is no operand, as LLVM prints it. Such fields never change, and one that has its default is absent. */
export function printedField(node: MDNode, name: string): string | undefined {
  node.state.assertAlive("this metadata");
  let fields = printedFields.get(node);
  if (!fields) {
    const text = node.toString().replace(/"[^"]*"/g, '""');
    fields = new Map(Array.from(text.matchAll(/(\w+): ([^,)]+)/g), (match) => [match[1]!, match[2]!]));
    printedFields.set(node, fields);
  }
  return fields.get(name);
}

export function numberField(node: MDNode, name: string): number {
  return Number(printedField(node, name)) || 0;
}

export function flagsField(node: MDNode, name: string = "flags"): string[] {
  return printedField(node, name)?.split(" | ") ?? [];
}

/** Members waiting to join a node's lists. A tuple cannot grow, and each one made lasts as long as the context. */
const pending = new WeakMap<ContextState, Map<MDNode, Map<number, Set<MDNode>>>>();

/** Adds to the list in a node's operand, at the next `flushLists`. */
export function appendTo(node: MDNode, index: number, member: MDNode): void {
  let nodes = pending.get(node.state);
  if (!nodes) pending.set(node.state, (nodes = new Map()));
  let lists = nodes.get(node);
  if (!lists) nodes.set(node, (lists = new Map()));
  lists.set(index, (lists.get(index) ?? new Set<MDNode>()).add(member));
}

function membersAt(node: MDNode, index: number): MetadataOperand[] {
  const written = nodeAt(node, index, MDNode)?.operands.toArray() ?? [];
  const waiting = pending.get(node.state)?.get(node)?.get(index);
  return waiting ? [...new Set([...written, ...waiting])] : written;
}

export function listAt<T>(node: MDNode, index: number, kind: NodeClass<T>): List<T> {
  return new ComputedList(() => membersAt(node, index).filter((member) => member instanceof kind) as T[]);
}

/** Writes every waiting list of a context. This is all that finalizing takes, so building can go on after it. */
export function flushLists(state: ContextState): void {
  for (const [node, lists] of pending.get(state) ?? []) {
    for (const index of lists.keys()) {
      const handles = membersAt(node, index).map((member) => metadataHandle(state, member));
      sys.LLVMReplaceMDNodeOperandWith(
        node.asValue(),
        index,
        sys.LLVMMDNodeInContext2(state.handle, handles, handles.length),
      );
    }
  }
  pending.delete(state);
}
