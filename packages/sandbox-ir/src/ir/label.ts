// How the text of IR refers to a shadow. A local's label is cut from its text, so the two always agree.
import { printedName } from "@llvm-ts/llvm-core/internal";
import type { NodeId } from "../graph/ids.js";
import { ARGUMENT, BLOCK, CONSTANT, INSTRUCTION, PLAIN } from "../graph/node.js";
import type { Value } from "./value.js";

/** An instruction of the user's own may print as several, of which the last gives its result. */
const RESULT = /^ *(%(?:"[^"]*"|\S+)) = /gm;
const PARAMETER = /%("[^"]*"|[-.\w]+)$/;

export function labelOf(value: Value, node: NodeId): string | undefined {
  const { printer } = value.sandbox;
  switch (value.editor.graph.kind[node]) {
    case BLOCK:
      return `%${printer.label(node).slice(0, -1)}`;
    case INSTRUCTION:
      return value.type.isVoid() ? undefined : [...printer.text(node).matchAll(RESULT)].at(-1)?.[1];
    case ARGUMENT:
      return PARAMETER.exec(printer.text(node))![0];
    case CONSTANT:
    case PLAIN:
      return undefined;
    default:
      // A global's number is that of the last accepted state.
      return value.name === "" ? value.llvm?.label : `@${printedName(Buffer.from(value.name))}`;
  }
}
