// Which references count as uses, and the edits that have to look at all of them.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "./editor.js";
import { successorsOf } from "../graph/flow.js";
import type { Graph } from "../graph/graph.js";
import { ALIVE, ARGUMENT, BLOCK, CONSTANT, FUNCTION, INSTRUCTION, PHI, CHECKS_OPERANDS } from "../graph/node.js";
import type { NodeId, Slot } from "../graph/ids.js";

/** The constants that are built on a node, each before those that are built on it. The first is the node itself. */
function withConstantUsers({ graph, mirror }: Editor, node: NodeId): Set<NodeId> {
  const reached = new Set([node]);
  for (const value of reached) {
    for (const slot of graph.references(mirror.users(value))) {
      if (graph.kind[graph.slots.user[slot]!] === CONSTANT) reached.add(graph.slots.user[slot]!);
    }
  }
  return reached;
}

/** LLVM keeps constants that nothing uses, and so does the graph. They are no users. */
function isUsed(editor: Editor, constant: NodeId): boolean {
  const { graph } = editor;
  for (let slot = graph.firstUse[editor.mirror.users(constant)]!; slot !== 0; slot = graph.slots.next[slot]!) {
    const user = graph.slots.user[slot]!;
    if (graph.kind[user] !== CONSTANT || isUsed(editor, user)) return true;
  }
  return false;
}

function isSimple(graph: Graph, node: NodeId): boolean {
  return graph.kind[node] === INSTRUCTION || graph.kind[node] === ARGUMENT;
}

/** The slots of the first `limit` uses of a value. */
export function usesOf(editor: Editor, node: NodeId, limit: number = Infinity): Slot[] {
  const { graph } = editor;
  const all = isSimple(graph, editor.mirror.users(node));
  const slots: Slot[] = [];
  for (let slot = graph.firstUse[node]!; slot !== 0 && slots.length < limit; slot = graph.slots.next[slot]!) {
    const user = graph.slots.user[slot]!;
    if (all || (graph.kind[user] === CONSTANT ? isUsed(editor, user) : graph.isOperand(slot))) slots.push(slot);
  }
  return slots;
}

/** How many uses a value has; a count that reaches `limit` may stop there. */
export function countUses(editor: Editor, node: NodeId, limit: number = Infinity): number {
  const { graph } = editor;
  return isSimple(graph, node) ? graph.useCount[editor.mirror.users(node)]! : usesOf(editor, node, limit).length;
}

/** Refuses a value for a slot whose user asks more of it than its type. */
export function checkUse(editor: Editor, slot: Slot, value: NodeId): void {
  const { graph, mirror } = editor;
  const user = graph.slots.user[slot]!;
  if (!graph.is(user, CHECKS_OPERANDS)) return;
  const spec = core.withOperand(mirror.specOf(user, editor.shadowOf), graph.indexOf(slot), editor.shadow(value));
  core.checkEdited(spec, editor.functionTypeOf(graph.functionOf(user)));
}

/** Refuses a replacement that constants could not take. */
function checkConstantUsers(editor: Editor, node: NodeId, replacement: NodeId): void {
  const { graph } = editor;
  const old = editor.shadow(node);
  if (graph.kind[node]! >= FUNCTION && !editor.shadow(replacement).isConstant) {
    throw core.mismatch(`the replacement of ${old.describe()}`, "a constant", editor.shadow(replacement));
  }
  const constants = withConstantUsers(editor, node);
  if (constants.has(replacement)) {
    throw new llvm.UsageError(
      `${old.describe()} cannot be replaced with a constant that contains it. Use replaceUsesWithIf.`,
    );
  }
  // Up to LLVM 20 a block address uses its function, which the graph does not show.
  const isGlobal = graph.kind[node]! >= FUNCTION && graph.handleOf(node) !== 0;
  for (const handle of isGlobal ? core.usersOf(graph.handleOf(node)) : []) {
    const user = editor.module.wrap(handle);
    if (
      user instanceof llvm.NoCFIValue ||
      user instanceof llvm.DSOLocalEquivalent ||
      user instanceof llvm.BlockAddress
    ) {
      throw new llvm.UnsupportedError(`LLVM's C API cannot make ${user.describe()} again on another global.`);
    }
  }
}

/** Redirects every use. The replacement has the right type, and may be used wherever the value may. */
export function replaceAll(editor: Editor, node: NodeId, replacement: NodeId): void {
  const { graph, journal, mirror } = editor;
  if (isSimple(graph, node)) {
    // No rule prefers one computed value to another of its type and kind, or to a constant.
    return journal.replaceAll(graph.kind[node] === ARGUMENT ? mirror.users(node) : node, replacement);
  }
  checkConstantUsers(editor, node, replacement);
  // As in LLVM, the phis of a block's successors take the new block's name for it, and no other phis do.
  const successors = graph.kind[node] === BLOCK ? successorsOf(graph, node) : [];
  journal.reserve(graph.useCount[node]! + 1);
  journal.noteReplacement(node, replacement);
  for (const slot of graph.references(node)) {
    const user = graph.slots.user[slot]!;
    if (graph.kind[node] !== BLOCK || !graph.is(user, PHI) || successors.includes(graph.parent[user]!))
      journal.setUse(slot, replacement);
  }
}

function stillUsed(editor: Editor, node: NodeId, user: NodeId): llvm.UsageError {
  const [used, by] = [editor.shadow(node).describe(), editor.shadow(user).describe()];
  return new llvm.UsageError(`${used} is still used by ${by}. Replace its uses or erase its users first.`);
}

/** Throws if anything but itself uses an instruction. */
export function checkUnused(editor: Editor, node: NodeId): void {
  const { slots, firstUse } = editor.graph;
  for (let slot = firstUse[node]!; slot !== 0; slot = slots.next[slot]!)
    if (slots.user[slot] !== node) throw stillUsed(editor, node, slots.user[slot]!);
}

/** Erases values that may use each other, in the given order. Throws if anything else still uses one. */
export function eraseTogether(editor: Editor, nodes: readonly NodeId[]): void {
  const { graph, journal } = editor;
  const inside = new Set(nodes);
  const constants = new Set<NodeId>();
  for (const node of nodes) {
    for (const value of isSimple(graph, node) ? [node] : withConstantUsers(editor, node)) {
      if (value !== node) constants.add(value);
      for (const slot of graph.references(value)) {
        const user = graph.slots.user[slot]!;
        if (graph.kind[user] !== CONSTANT && !inside.has(user)) throw stillUsed(editor, node, user);
      }
    }
  }
  journal.reserve(constants.size + nodes.length);
  for (const node of [...constants, ...nodes]) if (graph.is(node, ALIVE)) journal.erase(node);
}

/** Blocks and all that they hold, in the order to erase them in: as a rule, a value goes after its users. */
export function withContents(graph: Graph, blocks: Iterable<NodeId>): NodeId[] {
  const all = [...blocks];
  return [...all.flatMap((block) => graph.children(block)).reverse(), ...all];
}
