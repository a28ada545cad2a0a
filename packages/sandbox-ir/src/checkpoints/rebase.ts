// Makes a patch's steps again. On another state than their own, each is first compared with what it finds there.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { FAILED, fateOf, FIRST_NODE, REVERTED, STASHED } from "../graph/fates.js";
import type { Graph } from "../graph/graph.js";
import type { NodeId } from "../graph/ids.js";
import { ALIVE, ARGUMENT, FUNCTION, INSTRUCTION, type Pending, PHI, type Shadow } from "../graph/node.js";
import type { Editor, Value } from "../ir/value.js";
import { sameFields } from "../journal/changes.js";
import * as steps from "../journal/steps.js";

/** A patch cannot be rebased, since a value that it read or wrote has changed. Nothing was applied. */
export class PatchConflictError extends llvm.UsageError {
  override readonly name: string = "PatchConflictError";
  /** The value that has changed. It may be dead. */
  declare readonly value: Value;

  /** @internal `what` completes a sentence about the value. */
  constructor(value: Value, what: string) {
    super(`this patch conflicts with the present state: ${value.describe()} ${what}.`, { code: "conflict" });
    // Printing an error prints its enumerable properties, and a shadow prints as its IR.
    Object.defineProperty(this, "value", { value });
  }
}

/** The properties whose old value a patch relies on. */
const COMPARED = ["name", "location", "metadata", "properties", "attributes", "detached"] as const;

/** @internal The first `exact` steps are known to find what they expect. The caller takes all back if this throws. */
export function redoAll(editor: Editor, all: readonly steps.Step[], exact: number): void {
  const rebase = exact < all.length ? new Rebase(editor, all.slice(exact)) : undefined;
  for (let index = 0; index < exact; index++) {
    const step = all[index]!;
    // An accept keeps the revision, but can free constants.
    const dead = steps.needsOf(step).find(({ id, uid }) => id < FIRST_NODE && uid !== 0);
    if (dead) throw new llvm.LifetimeError(`this patch needs a value that ${fateOf(dead.id)}.`);
    editor.journal.redo(step);
  }
  rebase?.run();
}

function conflict(value: Shadow, what: string): PatchConflictError {
  return new PatchConflictError(value as Value, what);
}

function sameProperty(one: unknown, other: unknown): boolean {
  if (!(one instanceof Map && other instanceof Map)) return core.sameField(one || undefined, other || undefined);
  return one.size === other.size && [...one].every(([key, value]) => core.sameField(value, other.get(key)));
}

class Rebase {
  readonly #graph: Graph;
  /** Declarations that the patch adds and that are there by now. */
  readonly #merged: Map<Shadow, Shadow> = new Map();
  readonly #mergedParams: Set<Shadow> = new Set();
  readonly #touched: Set<Shadow> = new Set();

  constructor(
    private readonly editor: Editor,
    private readonly steps: readonly steps.Step[],
  ) {
    this.#graph = editor.graph;
  }

  run(): void {
    for (const given of this.steps) {
      if (given.action !== steps.PUT && this.#merges(given)) continue;
      const step = this.#merged.size === 0 ? given : steps.mapStep(given, (value) => this.#merged.get(value) ?? value);
      this.editor.journal.redo(step.action === steps.PUT ? step : this.#checked(step));
    }
    for (const subject of this.#touched) this.#checkResult(subject);
  }

  #merges(step: Exclude<steps.Step, steps.PutStep>): boolean {
    const merged = this.#merged;
    if (step.action === steps.AMEND) return merged.has(step.subject) || this.#mergedParams.has(step.subject);
    if (merged.has(step.subject))
      throw conflict(merged.get(step.subject)!, "was added meanwhile, and the patch changes it");
    if (step.action !== steps.CREATE) return false;
    const owner = merged.get(step.parent);
    if (owner && step.kind !== ARGUMENT) throw conflict(owner, "was added meanwhile, and the patch defines it");
    if (owner) return !!this.#mergedParams.add(step.subject);
    const { editor } = this;
    const taken = step.kind >= FUNCTION && step.pending?.name ? editor.mirror.named(step.pending.name) : 0;
    if (taken === 0 || taken === step.subject.id) return false;
    const isSame =
      this.#graph.kind[taken] === step.kind &&
      this.editor.mirror.valueTypeOf(taken) === step.pending!.declaration!.valueType &&
      this.editor.mirror.typeOf(taken) === step.type &&
      step.values.every(({ uid }) => uid === 0);
    if (!isSame) throw conflict(editor.shadow(taken), "has taken a name that the patch gives");
    merged.set(step.subject, editor.shadow(taken));
    return true;
  }

  #checked(step: Exclude<steps.Step, steps.PutStep>): steps.Step {
    const graph = this.#graph;
    const { mirror } = this.editor;
    const { subject } = step;
    for (const value of steps.needsOf(step)) this.#need(value);
    this.#touched.add(subject);
    const changed = (what: string): PatchConflictError => conflict(subject, `has other ${what} now`);
    switch (step.action) {
      case steps.CREATE:
        if (![STASHED, REVERTED, FAILED].includes(subject.id))
          throw conflict(subject, "was made by this patch already");
        if (step.kind >= FUNCTION) mirror.list(step.kind);
        return step.kind >= ARGUMENT ? step : this.#placed(step);
      case steps.MOVE:
        if (graph.parent[subject.id] !== step.oldParent.id) throw conflict(subject, "has moved");
        return this.#placed(step);
      case steps.ERASE:
        if (graph.first[subject.id] !== 0) throw changed("contents");
        if (!this.#holds(subject.id, step.oldValues)) throw changed("operands");
        if (step.oldFields && !this.#hasFields(subject.id, step.oldFields)) throw changed("flags or fields");
        if (graph.kind[subject.id]! >= FUNCTION) mirror.list(graph.kind[subject.id]!);
        return step;
      case steps.SET_USE: {
        const isThere = Math.max(step.index, ~step.index) < graph.operandCount[subject.id]!;
        if (!isThere || graph.operand(subject.id, step.index) !== step.old.id) throw changed("operands");
        return step;
      }
      case steps.RESHAPE:
        if (!this.#holds(subject.id, step.oldValues)) throw changed("operands");
        return step;
      case steps.APPEND:
        return step;
      case steps.SET_FIELDS:
        if (!this.#hasFields(subject.id, step.oldFields)) throw changed("flags or fields");
        return step;
      case steps.AMEND:
        return this.#amended(step);
      case steps.REPLACE:
      case steps.REPLACE_ALL:
        if (graph.useCount[mirror.users(subject.id)] !== step.uses) throw changed("uses");
        return step;
    }
  }

  #need(value: Shadow): void {
    const { id, uid } = value;
    if (uid === 0) return;
    if (!this.#graph.is(id, ALIVE)) throw conflict(value, fateOf(id));
    // Passes that write through leave globals alive, but empty.
    const { mirror } = this.editor;
    if (this.#graph.kind[id]! >= FUNCTION) mirror.globalOperands(id);
  }

  #holds(user: NodeId, values: readonly Shadow[]): boolean {
    const present = this.#graph.slotValues(user);
    return present.length === values.length && values.every(({ id }, index) => id === present[index]);
  }

  #hasFields(instruction: NodeId, fields: core.Fields): boolean {
    return sameFields(this.#graph.opcodeOf(instruction), fields, this.editor.mirror.fieldsOf(instruction));
  }

  /** A value goes ahead of what followed it or, if that has left, behind what came before it. */
  #placed<S extends steps.CreateStep | steps.MoveStep>(step: S): S {
    const graph = this.#graph;
    const { editor } = this;
    const { parent, before, after } = step;
    if (graph.kind[parent.id] === FUNCTION) editor.mirror.body(parent.id);
    const parentOf = ({ id }: Shadow): NodeId => (graph.is(id, ALIVE) ? graph.parent[id]! : 0);
    if (before.uid === 0 || parentOf(before) === parent.id) return step;
    // Its block was split ahead of both neighbours.
    if (parentOf(before) !== 0 && parentOf(before) === parentOf(after))
      return { ...step, parent: editor.reference(parentOf(before)) };
    if (after.uid === 0 || parentOf(after) !== parent.id)
      throw conflict(before, parentOf(before) === 0 ? fateOf(before.id) : "has moved");
    const next = graph.next[after.id]!;
    return { ...step, before: editor.reference(next === step.subject.id ? graph.next[next]! : next) };
  }

  #amended(step: steps.AmendStep): steps.AmendStep {
    const { mirror } = this.editor;
    const { subject, change, oldProperties: old } = step;
    const present: Pending = { ...mirror.accepted(subject.id, change), ...this.#graph.pendingOf(subject.id) };
    for (const name of COMPARED) {
      if (change[name] === undefined || name === "attributes" || sameProperty(present[name], old[name])) continue;
      throw conflict(
        subject,
        name === "detached"
          ? "has moved"
          : `has another ${name === "properties" ? "linkage, section or the like" : name} now`,
      );
    }
    const taken = change.name && this.#graph.kind[subject.id]! >= FUNCTION ? mirror.named(change.name) : 0;
    if (taken !== 0 && taken !== subject.id)
      throw conflict(this.editor.shadow(taken), "has taken a name that the patch gives");
    if (!change.attributes) return step;
    // A change of one slot of attributes repeats the others that were pending.
    const attributes = new Map(this.#graph.pendingOf(subject.id)?.attributes);
    const accepted = mirror.accepted(subject.id, change).attributes;
    for (const [slot, list] of change.attributes) {
      const was = old.attributes?.get(slot) ?? [];
      if (core.sameField(was, list)) continue;
      if (!core.sameField(was, attributes.get(slot) ?? accepted?.get(slot) ?? []))
        throw conflict(subject, "has other attributes now");
      attributes.set(slot, list);
    }
    return { ...step, change: { ...change, attributes } };
  }

  /** What holds for any edit must hold for the patch as a whole: nothing erased is used, and the types fit. */
  #checkResult(subject: Shadow): void {
    const graph = this.#graph;
    const { editor } = this;
    const { id } = subject;
    if (!graph.is(id, ALIVE)) {
      const slot = graph.firstUse[editor.mirror.users(id)]!;
      if (slot !== 0) throw conflict(subject, `is used by ${editor.shadow(graph.slots.user[slot]!).describe()} now`);
    } else if (graph.kind[id] === INSTRUCTION && !graph.is(id, PHI)) {
      try {
        core.checkEdited(editor.mirror.specOf(id, editor.shadowOf), editor.functionTypeOf(graph.functionOf(id)));
      } catch (error) {
        if (!(error instanceof llvm.UsageError)) throw error;
        throw conflict(subject, `would be ill-typed: ${error.message.replace(/\.$/, "")}`);
      }
    }
  }
}
