// Tells the edits that our own rules can vouch for from those that only LLVM's verifier can judge.
// LLVM has hundreds of rules about intrinsics, attributes and exception handling, and its verifier costs a function.
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { ARGUMENT, CALL, COMPOSITE, FUNCTION, INSTRUCTION, ORDINARY, PAD, PLAIN, traitsOf } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import type { NodeId } from "../graph/ids.js";

/** A function or a variable that LLVM gives a meaning by its name. */
function isIntrinsic(mirror: Mirror, node: NodeId): boolean {
  return mirror.graph.kind[node]! >= FUNCTION && mirror.nameOf(node).startsWith("llvm.");
}

/** Printing an alloca in place costs its module, and LLVM crashes on printing one that is in none. */
function printAlloca({ handle, types, resources }: core.ContextState, alloca: sys.LLVMValueRef): string {
  return core.withScratchModule(handle, (module) => {
    const fn = sys.LLVMAddFunction(module, "f", sys.LLVMFunctionType(types.void.raw, null, 0, false));
    const copy = sys.LLVMInstructionClone(alloca);
    sys.LLVMPositionBuilderAtEnd(resources.builder, sys.LLVMAppendBasicBlockInContext(handle, fn, ""));
    sys.LLVMInsertIntoBuilder(resources.builder, copy);
    return core.printValue(copy);
  });
}

/** A swifterror pointer may only be loaded, stored to or passed on. */
function isSwiftError(mirror: Mirror, node: NodeId): boolean {
  const { graph } = mirror;
  if (graph.kind[node] === INSTRUCTION) {
    if (
      graph.opcodeOf(node) !== "alloca" ||
      graph.handleOf(node) === 0 ||
      !mirror.field(node, "allocatedType").isPointer()
    )
      return false;
    return printAlloca(mirror.module.state, graph.handleOf(node)).includes(" swifterror ");
  }
  const fn = graph.handleOf(graph.parent[node]!);
  if (fn === 0) return false;
  const kind = sys.LLVMGetEnumAttributeKindForName("swifterror", "swifterror".length);
  return sys.LLVMGetEnumAttributeAtIndex(fn, graph.orderOf(node) + 1, kind) !== 0;
}

/** Whether a value has rules of its own about where it may be used. */
function isSpecial(mirror: Mirror, node: NodeId): boolean {
  const { graph } = mirror;
  const kind = graph.kind[node]!;
  switch (mirror.typeOf(node).kind) {
    case "pointer":
      if (kind === INSTRUCTION || kind === ARGUMENT) return isSwiftError(mirror, node);
      return kind === PLAIN ? !sys.LLVMIsConstant(graph.handleOf(node)) : isIntrinsic(mirror, node);
    case "token":
    case "metadata":
    case "x86_amx":
    case "target":
      return true;
    default:
      return false;
  }
}

function isMustTail(mirror: Mirror, node: NodeId): boolean {
  return mirror.graph.is(node, CALL) && mirror.field(node, "tailCall") === "musttail";
}

/** A musttail call is followed by at most a bitcast and the return of its result. */
function followsMustTail(mirror: Mirror, node: NodeId): boolean {
  const { graph } = mirror;
  const { previous } = graph;
  const before = previous[node]!;
  return before !== 0 && isMustTail(mirror, graph.opcodeOf(before) === "bitcast" ? previous[before]! : before);
}

export function hasPersonality(mirror: Mirror, fn: NodeId): boolean {
  return mirror.graph.operand(mirror.globalOperands(fn), 0) !== 0;
}

export function doubtsPlace(mirror: Mirror, node: NodeId): boolean {
  const { graph } = mirror;
  if (followsMustTail(mirror, node) || graph.is(node, PAD) || graph.opcodeOf(node) === "alloca") return true;
  if (!graph.is(node, CALL)) return false;
  const callee = graph.operand(node, graph.operandCount[node]! - 1);
  return isMustTail(mirror, node) || isIntrinsic(mirror, callee) || hasPersonality(mirror, graph.functionOf(node));
}

/** For an instruction that is new, or whose fields have changed. */
export function doubtsInstruction(mirror: Mirror, node: NodeId): boolean {
  const { graph } = mirror;
  if (graph.pendingOf(node)?.needsVerifier || followsMustTail(mirror, node)) return true;
  const isPlain = graph.is(node, COMPOSITE)
    ? graph.composites.get(node)!.recipe.every(({ opcode, fields }) => isOrdinary(traitsOf(opcode), fields))
    : isOrdinary(graph.flags[node]!, mirror.fieldsOf(node));
  if (!isPlain) return true;
  for (let index = graph.operandCount[node]! - 1; index >= 0; index--) {
    if (isSpecial(mirror, graph.operand(node, index))) return true;
  }
  return false;
}

function isOrdinary(traits: number, fields: core.Fields): boolean {
  return (traits & ORDINARY) !== 0 && (fields.ordering ?? "notatomic") === "notatomic";
}

/** For an operand of an instruction that was `old` and is now `value`. */
export function doubtsUse(mirror: Mirror, user: NodeId, old: NodeId, value: NodeId): boolean {
  const { graph } = mirror;
  if (isSpecial(mirror, value)) return true;
  const isRetyped = mirror.typeOf(value) !== mirror.typeOf(old);
  if (isRetyped || graph.is(user, PAD | COMPOSITE)) return doubtsInstruction(mirror, user);
  if (!graph.is(user, CALL))
    return (graph.opcodeOf(user) === "ret" || graph.opcodeOf(user) === "bitcast") && followsMustTail(mirror, user);
  const callee = graph.operand(user, graph.operandCount[user]! - 1);
  const isPointer = mirror.typeOf(value).isPointer();
  if (value === callee || (isPointer && graph.opcodeOf(old) === "alloca")) return true;
  // One computed number for another is safe anywhere. Intrinsics and bundles have rules about constants and pointers.
  const isComputed = graph.kind[old]! <= ARGUMENT && graph.kind[value]! <= ARGUMENT;
  if (isComputed && !isPointer) return false;
  return (
    graph.kind[callee] === PLAIN ||
    isIntrinsic(mirror, callee) ||
    mirror.field(user, "bundles").length > 0 ||
    isSpecial(mirror, old)
  );
}
