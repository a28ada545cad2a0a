// Adds one operand to a phi, a switch or the like, at a cost that does not grow with the operands that it has.
import * as llvm from "@llvm-ts/llvm-core";
import type { Fields } from "@llvm-ts/llvm-core/internal";
import type { NodeId } from "../graph/ids.js";
import type { Editor } from "./editor.js";

/**
 * The case values of a switch at each stage of its growth. Fields are never changed in place, so the fields of all stages
 * share one of these, and copy their part of it only when it is read.
 */
class Cases {
  readonly #positions: Map<bigint, number>;

  constructor(readonly values: bigint[]) {
    this.#positions = new Map(values.map((value, position) => [value, position]));
  }

  /** Whether `value` is among the first `count`. */
  has(value: bigint, count: number): boolean {
    return (this.#positions.get(value) ?? count) < count;
  }

  /** The fields of the first `count` and then `value`. */
  with(count: number, value: bigint): Fields {
    const { values } = this;
    // After a revert, what follows may belong to a patch.
    if (count < values.length && values[count] !== value) return new Cases(values.slice(0, count)).with(count, value);
    if (count === values.length) this.#positions.set(value, values.push(value) - 1);
    let own: readonly bigint[] | undefined;
    const fields = {
      get caseValues(): readonly bigint[] {
        return (own ??= values.slice(0, count + 1));
      },
    };
    casesOf.set(fields, this);
    return fields;
  }
}

const casesOf = new WeakMap<Fields, Cases>();

/** The value fits the condition, and the destination is a block of the switch's function. */
export function appendCase({ graph, journal, mirror }: Editor, node: NodeId, value: bigint, destination: NodeId): void {
  const old = mirror.fieldsOf(node);
  const count = graph.operandCount[node]! - 2;
  const cases = casesOf.get(old) ?? new Cases([...(old.caseValues ?? [])]);
  if (cases.has(value, count)) throw new llvm.UsageError(`this switch already has a case for ${value}.`);
  journal.append(node, destination, 0);
  journal.setFields(node, cases.with(count, value));
}
