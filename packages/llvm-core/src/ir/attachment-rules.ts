// What LLVM takes for granted about an attachment of each kind. Even its verifier crashes where that does not hold.
import { mismatch } from "../support/checks.js";
import { MDNode, type MetadataOperand } from "./metadata.js";
import { Value } from "./value.js";

const DEBUG_NODES = {
  instruction: "DILocation",
  function: "DISubprogram",
  variable: "DIGlobalVariableExpression",
} as const;

export type AttachmentOwner = keyof typeof DEBUG_NODES;

/** These are read without a look for null operands, which debug nodes have, and which an erased global leaves. */
// prettier-ignore
const PLAIN_KINDS: ReadonlySet<string> = new Set([
  "tbaa", "tbaa.struct", "prof", "fpmath", "range", "alias.scope", "noalias", "noalias.addrspace", "align",
  "dereferenceable", "dereferenceable_or_null", "absolute_symbol", "llvm.access.group", "annotation", "mmra", "memprof",
  "callsite", "callee_type", "alloc_token", "captures", "kcfi_type", "nofpclass",
]);

function isPlain(root: MDNode): boolean {
  const reached = new Set<MetadataOperand>([root]);
  for (const member of reached) {
    if (member === null || (member instanceof Value && member.moduleState)) return false;
    if (!(member instanceof MDNode)) continue;
    if (member.kind !== "MDTuple") return false;
    for (const operand of member.operands) reached.add(operand);
  }
  return true;
}

export function checkAttachment(owner: AttachmentOwner, kind: string, node: MDNode): void {
  const needed = kind === "dbg" ? DEBUG_NODES[owner] : kind === "DIAssignID" ? kind : undefined;
  const what = `the !${kind} of this ${owner}`;
  if (needed && node.kind !== needed) throw mismatch(what, `a ${needed}`, node);
  if (kind === "llvm.loop" && node.operands.at(0) !== node) throw mismatch(what, "made by MDNode.loop", node);
  if (PLAIN_KINDS.has(kind) && !isPlain(node)) throw mismatch(what, "made of tuples, strings and numbers alone", node);
  if (kind === "memprof" && !node.operands.every((operand) => operand instanceof MDNode))
    throw mismatch(what, "a list of nodes", node);
}
