// The values and types that have rules of their own about where they may be used.
import type { Type } from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { Graph } from "../graph/graph.js";
import type { NodeId } from "../graph/ids.js";
import { BLOCK, CONSTANT, FUNCTION, INSTRUCTION, PLAIN } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";

/** A function or a variable that LLVM gives a meaning by its name. */
export function isIntrinsic(mirror: Mirror, node: NodeId): boolean {
  return mirror.graph.kind[node]! >= FUNCTION && mirror.nameOf(node).startsWith("llvm.");
}

/** Whether LLVM has an attribute on the function, at 0xffffffff, or on its parameter `index - 1`. */
export function hasNativeAttribute(fn: sys.LLVMValueRef, index: number, name: string): boolean {
  return sys.LLVMGetEnumAttributeAtIndex(fn, index, sys.LLVMGetEnumAttributeKindForName(name, name.length)) !== 0;
}

/** Whether LLVM has an attribute on any parameter of a function. */
export function hasNativeParameterWith(fn: sys.LLVMValueRef, name: string): boolean {
  for (let index = sys.LLVMCountParams(fn); index > 0; index--) if (hasNativeAttribute(fn, index, name)) return true;
  return false;
}

/** A swifterror pointer may only be loaded, stored to or passed on. */
function isSwiftErrorSlot(mirror: Mirror, node: NodeId): boolean {
  const { graph } = mirror;
  if (graph.opcodeOf(node) !== "alloca" || graph.handleOf(node) === 0) return false;
  if (!mirror.field(node, "allocatedType").isPointer()) return false;
  return core.printAlloca(graph.handleOf(node)).includes(" swifterror ");
}

/** The address of an entry block may exist, but not be used. */
function holdsEntryAddress(graph: Graph, constant: NodeId): boolean {
  const reached = new Set([constant]);
  for (const node of reached) {
    if (graph.kind[node] === BLOCK && graph.previous[node] === 0) return true;
    if (graph.kind[node] === CONSTANT) for (const operand of graph.slotValues(node)) reached.add(operand);
  }
  return false;
}

export function isSpecialType({ kind }: Type): boolean {
  return kind === "token" || kind === "metadata" || kind === "x86_amx" || kind === "target";
}

const holdsBitVector = new WeakMap<Type, boolean>();

/** Whether a GEP could step to a lane that is no whole number of bytes, which LLVM 23 forbids. */
export function hasUnaddressableLanes(type: Type): boolean {
  if (type.isVector()) return type.elementType.isInteger() && type.scalarSizeInBits % 8 !== 0;
  if (!type.isAggregate()) return false;
  let answer = holdsBitVector.get(type);
  if (answer === undefined) holdsBitVector.set(type, (answer = type.subtypes.some(hasUnaddressableLanes)));
  return answer;
}

/** All but what follows from an argument's attributes, which `Functions` knows. */
export function isSpecial(mirror: Mirror, node: NodeId): boolean {
  const { graph } = mirror;
  const kind = graph.kind[node]!;
  const type = mirror.typeOf(node);
  if (kind === CONSTANT) return isSpecialType(type) || holdsEntryAddress(graph, node);
  if (type.kind !== "pointer") return isSpecialType(type);
  if (kind === INSTRUCTION) return isSwiftErrorSlot(mirror, node);
  // The one pointer that is plain and no constant is inline assembly.
  return kind === PLAIN ? !sys.LLVMIsConstant(graph.handleOf(node)) : isIntrinsic(mirror, node);
}
