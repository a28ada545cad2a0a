// Walks over the types inside a type.
import { UsageError } from "../support/errors.js";
import { limits } from "../support/limits.js";
import type { Type } from "./type.js";

/** A type and those inside it, looking only into types that pass `enter`. */
export function reachableTypes(root: Type, enter: (type: Type) => boolean = () => true): Set<Type> {
  const reached = new Set([root]);
  for (const type of reached) if (enter(type)) for (const inner of type.subtypes) reached.add(inner);
  return reached;
}

const depths = new WeakMap<Type, number>();

function depthOf(type: Type, room: number): number {
  if (room < 0) return Infinity;
  let depth = depths.get(type);
  if (depth !== undefined) return depth;
  depth = 0;
  for (const inner of type.subtypes) {
    depth = Math.max(depth, 1 + depthOf(inner, room - 1));
    if (depth === Infinity) return depth;
  }
  if (depth > 0) depths.set(type, depth);
  return depth;
}

/** Refuses to put a type inside another if that would pass the limit of nesting. */
export function checkNesting(member: Type): void {
  if (depthOf(member, limits.nesting) >= limits.nesting) {
    throw new UsageError(`types cannot be nested more than ${limits.nesting} deep.`);
  }
}

/** A type's text with identified structs spelled out, for a snippet: the parser cannot refer to existing ones. */
export function structuralText(type: Type): string {
  if (type.isArray()) return `[${type.length} x ${structuralText(type.elementType)}]`;
  if (!type.isStruct()) return type.toString();
  const body = `{${type.elements.map(structuralText).join(", ")}}`;
  return type.isPacked ? `<${body}>` : body;
}

/** Whether parsing the type's text gives back this very type. */
export function survivesParsing(type: Type): boolean {
  return ![...reachableTypes(type)].some((inner) => inner.isStruct() && !inner.isLiteral);
}
