// The objects that a pointer may point into, and what is known of each.
import { dominatorsOf } from "../../graph/flow.js";
import { INSTRUCTION } from "../../graph/node.js";
import { Argument, Function } from "../../ir/function.js";
import { GlobalVariable } from "../../ir/globals.js";
import { CallBase } from "../../ir/instructions/index.js";
import type { Value } from "../../ir/value.js";
import { argumentsOf, attributesAt, field, isInterposable, named, operand, operandsOf } from "../access.js";
import { layoutOf } from "../layout.js";
import { decompose } from "../evolution/read.js";
import type { Memo } from "./memo.js";

/** Past these, the answer is "unknown". */
const MAX_MERGED_POINTERS = 32;
const MAX_USES = 2000;

export interface MemoryObject {
  readonly value: Value;
  /** `"local"` is memory that is this call's own: an alloca, a fresh allocation, a `noalias` or `byval` argument. */
  readonly kind: "local" | "global" | "argument" | "unknown";
  /** The most bytes that one access to it can have, if that is known. */
  readonly size?: number | undefined;
  readonly isConstant?: boolean;
}

/** LLVM widens a load past the end of an object, as far as the object's alignment makes that safe. */
function padded(size: number | undefined, alignment: number): number | undefined {
  return size === undefined || alignment === 0 ? size : Math.ceil(size / alignment) * alignment;
}

/** The value that holds a part of what `describe` reads: a call's callee, or an argument's function. */
function declarerOf(value: Value): Value {
  return value instanceof Argument ? value.parent : value instanceof CallBase ? value.callee : value;
}

function describe(value: Value): MemoryObject {
  const opcode = value.opcode;
  if (opcode === "alloca") {
    const count = operand(value, 0).constantInteger() ?? -1n;
    const each = layoutOf(value).allocSize(field(value, "allocatedType"));
    const size = count < 0n || each === undefined ? undefined : each * Number(count);
    return { value, kind: "local", size: padded(size, field(value, "alignment")) };
  }
  if (opcode === "call" || opcode === "invoke")
    return { value, kind: named(attributesAt(value, 1), "noalias") ? "local" : "unknown" };
  if (value instanceof Argument) {
    const attributes = value.attributes.toArray();
    return { value, kind: named(attributes, "noalias") || named(attributes, "byval") ? "local" : "argument" };
  }
  if (!(value instanceof GlobalVariable)) return { value, kind: value instanceof Function ? "global" : "unknown" };
  const isWhole = !value.isDeclaration && !isInterposable(value) && value.linkage !== "appending";
  return {
    value,
    kind: "global",
    isConstant: value.constant,
    size: isWhole ? padded(layoutOf(value).allocSize(value.valueType), value.alignment) : undefined,
  };
}

/** All objects that `base` may be in, through phis and selects; undefined if there are too many ways. */
export function objectsOf(memo: Memo, base: Value): readonly MemoryObject[] | undefined {
  const known = memo.table<readonly MemoryObject[] | undefined>("objects");
  if (known.has(base)) return known.get(base);
  let objects: MemoryObject[] | undefined = [];
  const reached = new Set([base]);
  for (const value of reached) {
    const opcode = value.opcode;
    const merged = opcode === "phi" ? operandsOf(value) : opcode === "select" ? operandsOf(value).slice(1) : undefined;
    memo.dependOn(base, value);
    memo.dependOn(base, declarerOf(value));
    if (!merged) objects.push(describe(value));
    for (const pointer of merged ?? []) {
      memo.dependOn(base, pointer);
      reached.add(decompose(memo, pointer).object);
    }
    if (reached.size > MAX_MERGED_POINTERS) {
      objects = undefined;
      break;
    }
  }
  known.set(base, objects);
  return objects;
}

/** Whether an object is made only once the pointer `earlier` has been computed, which therefore cannot point into it. */
export function isAllocatedAfter({ kind, value }: MemoryObject, { value: earlier }: MemoryObject): boolean {
  const { graph } = value.editor;
  if (kind !== "local" || graph.kind[value.id] !== INSTRUCTION || graph.kind[earlier.id] !== INSTRUCTION) return false;
  const [above, below] = [graph.parent[earlier.id]!, graph.parent[value.id]!];
  if (above === below) return graph.orderOf(earlier.id) < graph.orderOf(value.id);
  return dominatorsOf(graph, graph.parent[below]!).dominates(above, below);
}

function isNotCaptured(call: Value, index: number): boolean {
  if (index >= argumentsOf(call).length) return false;
  return attributesAt(call, index + 2).some((attribute) =>
    ["nocapture", "captures(none)"].includes(attribute.toString()),
  );
}

function findsEscape(object: Value): boolean {
  const pointers = new Set([object]);
  let budget = MAX_USES;
  for (const pointer of pointers) {
    if ((budget -= pointer.useCount) < 0) return true;
    for (const { user, index } of pointer.uses) {
      const opcode = user.opcode;
      if (
        opcode === "getelementptr" ||
        opcode === "bitcast" ||
        opcode === "addrspacecast" ||
        opcode === "phi" ||
        opcode === "select"
      ) {
        if (!user.type.isPointer()) return true;
        pointers.add(user);
      } else if (opcode === "load" || opcode === "store") {
        if (field(user, "volatile") || (opcode === "store" && index === 0)) return true;
      } else if (opcode === "call" || opcode === "invoke") {
        if (!isNotCaptured(user, index)) return true;
      } else if (opcode !== "icmp") return true;
    }
  }
  return false;
}

/** Whether an object can be reached only through the pointers that this function derives from it in plain sight. */
export function isPrivate(memo: Memo, object: MemoryObject): boolean {
  if (object.kind !== "local") return false;
  const known = memo.untilAnyChange<boolean>();
  let answer = known.get(object.value);
  if (answer === undefined) known.set(object.value, (answer = !findsEscape(object.value)));
  return answer;
}
