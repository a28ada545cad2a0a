// The nodes of debug records that the C API cannot build, or cannot take apart. They go through LLVM's parser and printer.
import * as sys from "@llvm-ts/llvm-sys";
import type { MDNode } from "../ir/metadata.js";
import type { ContextState } from "../lifetime/context-state.js";
import { printValue } from "../native/calls.js";
import { withSnippet } from "../native/snippet.js";
import { UsageError } from "../support/errors.js";
import { metadataKindId } from "./attachments.js";
import { namedNodes } from "./portable-metadata.js";

type Node = sys.LLVMMetadataRef;

/** How many IDs one snippet makes. */
const BATCH = 32;

interface Known {
  readonly assignKind: number;
  readonly expressions: Map<string, Node>;
  readonly arities: Map<Node, number>;
  readonly unusedIds: Node[];
  readonly spareIds: Node[];
}

const contexts = new WeakMap<ContextState, Known>();

function known(state: ContextState): Known {
  let found = contexts.get(state);
  if (!found) {
    // Every context has this kind from the start, so looking it up registers nothing.
    const assignKind = metadataKindId(state, "DIAssignID");
    found = { assignKind, expressions: new Map(), arities: new Map(), unusedIds: [], spareIds: [] };
    contexts.set(state, found);
  }
  return found;
}

function parseNodes(state: ContextState, texts: readonly string[]): Node[] {
  const list = `!nodes = !{${texts.map((_, index) => `!${index}`).join(", ")}}\n`;
  return withSnippet(
    state.handle,
    list + texts.map((text, index) => `!${index} = ${text}\n`).join(""),
    (module) => namedNodes(module, "nodes").map((node) => sys.LLVMValueAsMetadata(node)),
    (reason) => {
      throw new UsageError(`${texts[0]} is not valid: ${reason}.`);
    },
  );
}

/** The expression with these elements, as IR spells them between its parentheses. */
export function expressionFrom(state: ContextState, elements: string): Node {
  const { expressions } = known(state);
  let node = expressions.get(elements);
  if (!node) expressions.set(elements, (node = parseNodes(state, [`!DIExpression(${elements})`])[0]!));
  return node;
}

/** How many values an expression names with `DW_OP_LLVM_arg`. It is 0 for one that starts from a single value. */
export function expressionArity(state: ContextState, expression: Node): number {
  const { arities } = known(state);
  let count = arities.get(expression);
  if (count === undefined) {
    const named = printValue(sys.LLVMMetadataAsValue(state.handle, expression)).matchAll(/DW_OP_LLVM_arg, (\d+)/g);
    arities.set(expression, (count = Math.max(0, ...Array.from(named, (match) => Number(match[1]) + 1))));
  }
  return count;
}

/** The number of the attachment `!DIAssignID`. */
export function assignKind(state: ContextState): number {
  return known(state).assignKind;
}

/** An instruction's `!DIAssignID`, or NULL. */
export function assignIdOf(state: ContextState, instruction: sys.LLVMValueRef): Node {
  const id = sys.LLVMGetMetadata(instruction, assignKind(state));
  return id ? sys.LLVMValueAsMetadata(id) : sys.NULL;
}

/** A `!DIAssignID` that nothing has yet. It lasts as long as the context. */
export function newAssignId(state: ContextState): MDNode {
  const { unusedIds } = known(state);
  if (unusedIds.length === 0) unusedIds.push(...parseNodes(state, Array<string>(BATCH).fill("distinct !DIAssignID()")));
  return state.wrapMetadata<MDNode>(unusedIds.pop()!);
}

/** One of a series of IDs that no instruction ever gets, so that the records of all functions can share them. */
export function spareAssignId(state: ContextState, index: number): Node {
  return (known(state).spareIds[index] ??= newAssignId(state).raw);
}
