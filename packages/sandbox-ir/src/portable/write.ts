// From a patch's steps to the items of its edits. The sandbox is in the state that the steps begin from.
import type * as llvm from "@llvm-ts/llvm-core";
import type * as core from "@llvm-ts/llvm-core/internal";
import type { DebugRecordOf } from "../graph/debug-record.js";
import type { Kind } from "../graph/ids.js";
import { ARGUMENT, BLOCK, CONSTANT, FUNCTION, INSTRUCTION, opcodeIn, PHI } from "../graph/node.js";
import type { Ingredient, Pending, Shadow } from "../graph/node.js";
import type { Instruction } from "../ir/instruction.js";
import type { Editor, Value } from "../ir/value.js";
import * as steps from "../journal/steps.js";
import { globalKindOf } from "../mirror/globals.js";
import { type Item, pack } from "./container.js";
import { cannotStore } from "./write-base.js";
import { ValueWriter } from "./write-values.js";

type Edit = Exclude<steps.Step, steps.PutStep>;
type Change = steps.UseStep | steps.ReshapeStep | steps.AppendStep | steps.FieldsStep;

const CHANGES: readonly number[] = [steps.SET_USE, steps.RESHAPE, steps.APPEND, steps.SET_FIELDS];

export function writePatch(editor: Editor, all: readonly steps.Step[]): Uint8Array {
  const edits = all.filter((step): step is Edit => step.action !== steps.PUT);
  const values = new ValueWriter(editor);
  for (const step of edits) {
    steps.mapStep(step, (value) => {
      const isChanged = value === step.subject || ("parent" in step && value === step.parent);
      if (value.uid !== 0 && (value as Value).isAlive) values.base.note(value as Value, isChanged);
      return value;
    });
  }
  new EditWriter(editor, values, edits).write();
  return pack({ base: values.base.items, edits: values.items });
}

class EditWriter {
  /** Of the values that the patch makes. */
  readonly #kinds: Map<Shadow, Kind> = new Map();
  readonly #paramCounts: Map<Shadow, number> = new Map();
  #next: number = 0;

  constructor(
    private readonly editor: Editor,
    private readonly values: ValueWriter,
    private readonly edits: readonly Edit[],
  ) {}

  write(): void {
    while (this.#next < this.edits.length) this.#write(this.edits[this.#next]!);
  }

  /** The run of steps from here on that pass `belongs`. */
  #take<S extends Edit>(belongs: (step: Edit) => boolean): S[] {
    const start = this.#next;
    while (this.#next < this.edits.length && belongs(this.edits[this.#next]!)) this.#next++;
    return this.edits.slice(start, this.#next) as S[];
  }

  #kindOf(value: Shadow): Kind {
    return this.#kinds.get(value) ?? this.editor.graph.kind[value.id]!;
  }

  #write(step: Edit): void {
    const { values } = this;
    const { subject } = step;
    if (step.action === steps.ERASE) {
      // Values that use each other go together. Arguments and unused constants follow from the rest.
      const erased = this.#take(({ action }) => action === steps.ERASE).map((each) => each.subject);
      const own = erased.filter((value) => ![ARGUMENT, CONSTANT].includes(this.#kindOf(value)));
      return void values.add(["erase", values.values(own)]);
    }
    if (CHANGES.includes(step.action) && this.#kindOf(subject) === INSTRUCTION) {
      // An instruction need not be well typed between the steps of one edit.
      const changes = this.#take<Change>((each) => CHANGES.includes(each.action) && each.subject === subject);
      return void values.add(["change", values.value(subject), this.#changes(changes)]);
    }
    this.#next++;
    switch (step.action) {
      case steps.CREATE:
        return this.#create(step);
      case steps.MOVE:
        return void values.add(["move", ...values.values([subject, step.parent, step.before])]);
      case steps.AMEND:
        return this.#amend(subject, step.change);
      case steps.SET_USE:
        if (this.#kindOf(subject) === CONSTANT) throw cannotStore("the address of a block that a pass has removed");
        return void values.add(["hold", values.value(subject), step.index, values.value(step.value)]);
      case steps.REPLACE:
      case steps.REPLACE_ALL:
        this.#take((each) => each.action === steps.SET_USE && each.old === subject && each.value === step.value);
        return void values.add(["replace", ...values.values([subject, step.value])]);
    }
  }

  #changes(changes: readonly Change[]): Item[] {
    const { values } = this;
    const last = changes.findLast(({ action }) => action === steps.SET_FIELDS);
    return changes.flatMap((step): Item[] => {
      if (step.action === steps.SET_USE) return [["set", step.index, values.value(step.value)]];
      if (step.action === steps.RESHAPE) return [["operands", values.values(step.values)]];
      if (step.action === steps.APPEND) return [["append", ...values.values([step.value, step.block])]];
      return step === last ? [["fields", values.fields((step.subject as Instruction).opcode, step.fields)]] : [];
    });
  }

  #create(step: steps.CreateStep): void {
    const { values } = this;
    const { subject, kind, parent, pending } = step;
    const add = (item: Item): void => void values.add(item, subject);
    this.#kinds.set(subject, kind);
    if (kind === CONSTANT) return add(values.compound(pending!.template!, values.values(step.values)));
    if (kind === ARGUMENT) {
      const index = this.#paramCounts.get(parent) ?? 0;
      this.#paramCounts.set(parent, index + 1);
      return add(["argument", values.value(parent), index]);
    }
    if (kind >= FUNCTION) {
      const { valueType, addressSpace } = pending!.declaration!;
      const noun = globalKindOf(kind).noun;
      add(["new global", noun, pending!.name, values.type(valueType), addressSpace, values.value(step.values[0]!)]);
    } else if (kind === BLOCK) add(["block", ...values.values([parent, step.before])]);
    else add(this.#instruction(step));
    // The reader's own LLVM gives an intrinsic its attributes.
    const attributes = pending?.name?.startsWith("llvm.") ? undefined : pending?.attributes;
    if (pending) this.#amend(subject, kind >= FUNCTION ? { ...pending, name: undefined, attributes } : pending, true);
  }

  #instruction({ subject, parent, before, flags, type, fields, composite, values: held }: steps.CreateStep): Item {
    const { values } = this;
    const place = values.values([parent, before]);
    const spec = (opcode: llvm.Opcode, result: llvm.Type, own: core.Fields): unknown[] => [
      opcode,
      values.type(result),
      values.fields(opcode, own),
    ];
    if (!composite) {
      const all = values.values(held);
      const blocks = (flags & PHI) === 0 ? [] : [all.splice(all.length / 2)];
      return ["instruction", ...place, ...spec(opcodeIn(flags), type!, fields!), all, ...blocks];
    }
    const ingredient = (each: Ingredient): Item =>
      "constant" in each ? ["constant", values.value(this.editor.shadow(each.constant))] : Object.entries(each)[0]!;
    const recipe = composite.recipe.map((part) => [
      ...spec(part.opcode, part.type, part.fields),
      part.operands.map(ingredient),
    ]);
    return ["composite", ...place, (subject as Value).classId, values.values(held), recipe];
  }

  /** A new value has no name, location or metadata unless it is given one. */
  #amend(subject: Shadow, change: Pending, isNew: boolean = false): void {
    const { values } = this;
    const { name, location, metadata, properties, attributes, records, detached } = change;
    const isSet = (value: unknown): boolean => (isNew ? !!value : value !== undefined);
    const stored = {
      name: isSet(name) ? name : undefined,
      location: isSet(location) ? values.metadata(location) : undefined,
      metadata: isSet(metadata?.size)
        ? Array.from(metadata!, ([kind, node]) => [kind, values.metadata(node)])
        : undefined,
      properties: properties && { ...properties, comdat: (properties.comdat as llvm.Comdat | undefined)?.name },
      attributes: attributes?.size
        ? Array.from(attributes, ([slot, list]) => [slot, list.map((each) => values.attribute(each))])
        : undefined,
      records: records?.map((record) => this.#record(record)),
      detached,
    };
    if (Object.values(stored).some((value) => value !== undefined))
      values.add(["amend", values.value(subject), stored]);
  }

  #record(record: DebugRecordOf<Shadow>): Item {
    const { values } = this;
    const location = values.metadata(record.location);
    if (record.kind === "label") return ["label", location, values.metadata(record.label)];
    const known = (value: Shadow): number | null => (values.knows(value) ? values.value(value) : null);
    const [variable, expression] = [values.metadata(record.variable), values.metadata(record.expression)];
    const common = [record.kind, location, variable, expression, record.values.map(known)] as const;
    if (record.kind !== "assign") return common;
    return [...common, values.metadata(record.id), known(record.address), values.metadata(record.addressExpression)];
  }
}
