// Metadata for a copy in another module, which has neither the original's globals nor its debug info.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import { chain, filled, sizedString } from "../native/calls.js";
import { findInConstant } from "./uses.js";

type Node = sys.LLVMMetadataRef;

/** The operands of a node, each in the form of a value; NULL for a null one. */
export function nodeOperands(node: sys.LLVMValueRef): sys.LLVMValueRef[] {
  return filled<sys.LLVMValueRef, sys.LLVMValueRef>(
    sys.LLVMGetMDNodeOperands,
    node,
    sys.LLVMGetMDNodeNumOperands(node),
  );
}

/** The nodes of a module's named list, each in the form of a value. */
export function namedNodes(module: sys.LLVMModuleRef, name: string): sys.LLVMValueRef[] {
  return filled<sys.LLVMModuleRef, sys.LLVMValueRef>(
    (_, into) => sys.LLVMGetNamedMetadataOperands(module, name, into),
    module,
    sys.LLVMGetNamedMetadataNumOperands(module, name),
  );
}

/** The names of a module's lists of metadata. */
export function namedListsOf(module: sys.LLVMModuleRef): string[] {
  const lists = chain(sys.LLVMGetFirstNamedMetadata(module), sys.LLVMGetNextNamedMetadata);
  return lists.map((list) => sizedString(sys.LLVMGetNamedMetadataName, list));
}

/** Nodes that name no global never change. */
const withoutGlobals = new WeakMap<ContextState, Set<Node>>();

/** Whether a tuple, or one inside it, names a global: any, or one of `module`. */
export function namesGlobal(state: ContextState, node: Node, module?: sys.LLVMModuleRef): boolean {
  const plain = withoutGlobals.get(state) ?? withoutGlobals.set(state, new Set()).get(state)!;
  if (plain.has(node)) return false;
  const owners = new Set<sys.LLVMModuleRef>();
  const reached = new Set([sys.LLVMMetadataAsValue(state.handle, node)]);
  for (const value of reached) {
    if (!value || sys.LLVMIsAMDString(value)) continue;
    if (sys.LLVMIsConstant(value)) {
      const global = findInConstant(value, sys.LLVMIsAGlobalValue);
      if (global) owners.add(sys.LLVMGetGlobalParent(global));
    } else if (isTupleOrValue(value)) {
      for (const operand of nodeOperands(value)) reached.add(operand);
    }
  }
  if (owners.size === 0) plain.add(node);
  return module === undefined ? owners.size > 0 : owners.has(module);
}

function isTupleOrValue(value: sys.LLVMValueRef): boolean {
  return (
    sys.LLVMIsAValueAsMetadata(value) !== 0 ||
    sys.LLVMGetMetadataKind(sys.LLVMValueAsMetadata(value)) === sys.LLVMMetadataKind.LLVMMDTupleMetadataKind
  );
}

/** Whether it reaches no global and no debug info, other than through `skipped`. */
function standsAlone(root: sys.LLVMValueRef, skipped?: sys.LLVMValueRef): boolean {
  const reached = new Set([root]);
  for (const value of reached) {
    if (!value || value === skipped || sys.LLVMIsAMDString(value)) continue;
    if (sys.LLVMIsConstant(value)) {
      if (findInConstant(value, (inner) => sys.LLVMIsAGlobalValue(inner) || sys.LLVMIsABlockAddress(inner)))
        return false;
    } else if (isTupleOrValue(value)) {
      for (const operand of nodeOperands(value)) reached.add(operand);
    } else {
      return false;
    }
  }
  return true;
}

/** A new distinct node whose first operand is itself. */
export function loopId(context: sys.LLVMContextRef, hints: readonly Node[]): Node {
  const self = sys.LLVMTemporaryMDNode(context, null, 0);
  const id = sys.LLVMMDNodeInContext2(context, [self, ...hints], hints.length + 1);
  sys.LLVMMetadataReplaceAllUsesWith(self, id);
  return id;
}

function makePortable(context: sys.LLVMContextRef, node: Node): Node {
  const value = sys.LLVMMetadataAsValue(context, node);
  if (standsAlone(value)) return node;
  const [first, ...rest] = nodeOperands(value);
  if (first !== value) return sys.NULL;
  // A loop's ID names itself, then its source range and its hints. The hints are worth keeping.
  const hints = rest
    .filter((operand) => operand && standsAlone(operand, value))
    .map((operand) => sys.LLVMValueAsMetadata(operand));
  return loopId(context, hints);
}

/** Distinct nodes are never freed, so each is made once however many copies there are. */
const known = new WeakMap<ContextState, Map<Node, Node>>();

/** The node itself, one without what cannot come along, or NULL if it has to be dropped. */
export function portableNode(state: ContextState, node: Node): Node {
  let nodes = known.get(state);
  if (!nodes) known.set(state, (nodes = new Map()));
  let portable = nodes.get(node);
  if (portable === undefined) nodes.set(node, (portable = makePortable(state.handle, node)));
  return portable;
}
