// Walks from a type to those that it is made of, and the cycles among them that LLVM does not survive.
import type { MDNode } from "../ir/metadata.js";
import { mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { qualifiers } from "./dwarf.js";
import { nodeAt, printedField } from "./fields.js";
import { DICompositeType, DIDerivedType, DISubprogram, DISubroutineType, DIType, typeOperand } from "./nodes.js";

const ALIAS_TAGS: readonly string[] = ["DW_TAG_typedef", ...qualifiers.names];

/** What is under all typedefs and qualifiers. None stands for `void`. */
export function underlying(type: DIType): DIType | undefined {
  const seen = new Set<DIType | undefined>([type]);
  for (const step of seen) {
    if (!(step instanceof DIDerivedType) || !ALIAS_TAGS.includes(step.tag)) return step;
    seen.add(step.baseType);
  }
  return undefined;
}

export function sizeOf(type: DIType): number {
  return underlying(type)?.sizeInBits ?? 0;
}

/** Refuses a field whose type has its owner within it, on which LLVM would recurse for ever. */
export function checkNotHeld(owner: DICompositeType, type: DIType): void {
  const held = new Set([underlying(type)]);
  for (const part of held) {
    if (part === owner)
      throw mismatch(`a member of ${owner.describe()}`, "of a type that does not contain it; use a pointer", type);
    if (!(part instanceof DICompositeType)) continue;
    const fields = part.elements
      .toArray()
      .filter((member) => member instanceof DIDerivedType)
      .filter(({ flags }) => !flags.includes("DIFlagStaticMember"));
    for (const { baseType } of [part, ...fields]) if (baseType) held.add(underlying(baseType));
  }
}

function isAnonymous(type: DICompositeType): boolean {
  return type.name === "" && printedField(type, "identifier") === undefined;
}

/** What CodeView has to write out before it can write a node. A type with a name can be referred to ahead of time. */
function prerequisites(node: MDNode | undefined): (MDNode | undefined)[] {
  if (node instanceof DISubprogram) return [node.type, node.scope];
  if (node instanceof DISubroutineType) return [node.returnType, ...node.params];
  if (node instanceof DIDerivedType) return [node.baseType, nodeAt(node, typeOperand("extraData"), DIType)];
  if (node instanceof DICompositeType) return [node.baseType, ...(isAnonymous(node) ? node.elements : [])];
  return [];
}

/** Refuses a member that leads back to its anonymous owner, for which the CodeView writer ends the process. */
export function checkNotAnonymousCycle(owner: DICompositeType, parts: readonly MDNode[]): void {
  if (!isAnonymous(owner)) return;
  const reached = new Set<MDNode | undefined>(parts);
  for (const node of reached) for (const next of prerequisites(node)) reached.add(next);
  if (reached.has(owner))
    throw new UsageError("in CodeView, a type that refers to itself or has methods needs a name or an identifier.");
}
