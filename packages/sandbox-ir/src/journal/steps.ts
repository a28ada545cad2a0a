// What a patch is made of: one flat step for each record, with what the record wrote and what was there before.
// A step names values by their shadows and not by their nodes, so it holds no part of the graph and needs no freeing.
import type { Type } from "@llvm-ts/llvm-core";
import type { Fields } from "@llvm-ts/llvm-core/internal";
import type { Composite } from "../graph/graph.js";
import type { Kind, NodeId } from "../graph/ids.js";
import type { Pending, Shadow } from "../graph/node.js";

// The kinds of record, and of step. There can be sixteen.
export const CREATE = 0;
export const ERASE = 1;
export const MOVE = 2;
export const SET_USE = 3;
export const REPLACE_ALL = 4;
export const RESHAPE = 5;
export const APPEND = 6;
export const SET_FIELDS = 7;
export const AMEND = 8;
export const REPLACE = 9;
export const PUT = 10;

/** A place in a list. `before` and `after` are the neighbours, each of which may be none. */
export interface Place {
  readonly parent: Shadow;
  readonly before: Shadow;
  readonly after: Shadow;
}

export interface CreateStep extends Place {
  readonly action: typeof CREATE;
  readonly subject: Shadow;
  readonly kind: Kind;
  readonly flags: number;
  readonly type: Type | undefined;
  readonly fields: Fields | undefined;
  readonly pending: Pending | undefined;
  readonly composite: Composite | undefined;
  /** Its operands, and then a phi's blocks; so are all lists of values here. */
  readonly values: readonly Shadow[];
}

export interface EraseStep {
  readonly action: typeof ERASE;
  readonly subject: Shadow;
  readonly oldValues: readonly Shadow[];
  readonly oldFields: Fields | undefined;
}

export interface MoveStep extends Place {
  readonly action: typeof MOVE;
  readonly subject: Shadow;
  readonly oldParent: Shadow;
}

export interface UseStep {
  readonly action: typeof SET_USE;
  readonly subject: Shadow;
  /** Negative for a phi's block. */
  readonly index: number;
  readonly value: Shadow;
  readonly old: Shadow;
}

export interface ReshapeStep {
  readonly action: typeof RESHAPE;
  readonly subject: Shadow;
  readonly values: readonly Shadow[];
  readonly oldValues: readonly Shadow[];
}

export interface AppendStep {
  readonly action: typeof APPEND;
  readonly subject: Shadow;
  readonly value: Shadow;
  /** None, unless the subject is a phi. */
  readonly block: Shadow;
}

export interface FieldsStep {
  readonly action: typeof SET_FIELDS;
  readonly subject: Shadow;
  readonly fields: Fields;
  readonly oldFields: Fields;
}

export interface AmendStep {
  readonly action: typeof AMEND;
  readonly subject: Shadow;
  readonly change: Pending;
  /** What each property of `change` was, pending or not. */
  readonly oldProperties: Pending;
}

export interface ReplaceStep {
  readonly action: typeof REPLACE | typeof REPLACE_ALL;
  readonly subject: Shadow;
  readonly value: Shadow;
  /** How many slots held the subject. */
  readonly uses: number;
}

/** State of the user's own that follows the checkpoints. */
export interface Store {
  /** Gives what the key had, which is `put` again to undo this. */
  put(key: unknown, value: unknown): unknown;
  /** The change of this key can no longer be undone. */
  settle(key: unknown): void;
}

export interface PutStep {
  readonly action: typeof PUT;
  readonly store: Store;
  readonly key: unknown;
  readonly value: unknown;
}

export type Step =
  | CreateStep
  | EraseStep
  | MoveStep
  | UseStep
  | ReshapeStep
  | AppendStep
  | FieldsStep
  | AmendStep
  | ReplaceStep
  | PutStep;

/** What making a step needs from the layers above. */
export interface StepSource {
  /** The shadow of a node. "None" and the lists of globals have stand-ins, with UID 0. */
  reference(node: NodeId): Shadow;
  fieldsOf(instruction: NodeId): Fields;
  /** The properties that `like` has, as LLVM has them for a node. */
  accepted(node: NodeId, like: Pending): Pending;
}

const VALUES = ["subject", "parent", "before", "after", "oldParent", "value", "old", "block"];
const LISTS = ["values", "oldValues"];

/** The same step over other values. */
export function mapStep<S extends Step>(step: S, map: (value: Shadow) => Shadow): S {
  if (step.action === PUT) return step;
  const entries = Object.entries(step).map(([key, held]: [string, unknown]) => [
    key,
    VALUES.includes(key)
      ? map(held as Shadow)
      : LISTS.includes(key)
        ? (held as Shadow[]).map((value) => map(value))
        : held,
  ]);
  return Object.fromEntries(entries) as S;
}

/** The values that must be alive for a step to be made, other than its neighbours. */
export function needsOf(step: Step): Shadow[] {
  switch (step.action) {
    case CREATE:
      return [step.parent, ...step.values];
    case MOVE:
      return [step.subject, step.parent];
    case SET_USE:
    case REPLACE_ALL:
    case REPLACE:
      return [step.subject, step.value];
    case RESHAPE:
      return [step.subject, ...step.values];
    case APPEND:
      return [step.subject, step.value, step.block];
    case PUT:
      return [];
    default:
      return [step.subject];
  }
}
