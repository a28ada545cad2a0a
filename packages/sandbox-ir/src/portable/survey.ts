// One global as both ends of a stored patch see it: a digest of it, and a number for each thing in it that cannot be
// described, only pointed at. All of this is part of the format, so a change here needs a new version of that.
// Local names, the names of structs and the order of uses count for nothing, since they differ between equal modules.
import { createHash } from "node:crypto";
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { Constant, ConstantDataSequential, ConstantFP, ConstantInt, MetadataAsValue } from "../ir/constants.js";
import { InlineAsm } from "../ir/constants.js";
import { Function } from "../ir/function.js";
import { GlobalObject, GlobalValue } from "../ir/globals.js";
import type { Instruction } from "../ir/instruction.js";
import type { Value } from "../ir/value.js";

export type Thing = Value | llvm.Type | llvm.MDNode;

/** The fields that an instruction has, and that do not have their default. */
export function setFieldsOf(opcode: llvm.Opcode, fields: core.Fields): [core.FieldName, unknown][] {
  const isEmpty = (value: unknown): boolean => Array.isArray(value) && value.every(isEmpty);
  return core
    .fieldsOf(opcode)
    .map((name): [core.FieldName, unknown] => [name, core.fieldValue(fields, name)])
    .filter(([name, value]) => value !== core.fieldValue(core.NO_FIELDS, name) && !isEmpty(value));
}

/** The nodes that a node of debug info leads to, whichever LLVM has it. */
function linksOf(node: llvm.MDNode): (llvm.MDNode | undefined)[] {
  if (node instanceof llvm.DILocation) return [node.scope, node.inlinedAt];
  if (node instanceof llvm.DISubprogram) return [];
  return node instanceof llvm.DINode ? [node.scope] : [];
}

function byFirst([one]: readonly [string, unknown], [other]: readonly [string, unknown]): number {
  return one < other ? -1 : 1;
}

export class Survey {
  readonly digest: string;
  /** By category: `"local"`, `"constant"`, `"struct"`, or the kind of a metadata node. */
  readonly #things: Map<string, Thing[]> = new Map();
  readonly #places: Map<Thing, readonly [category: string, index: number]> = new Map();
  readonly #texts: Map<object, string> = new Map();
  readonly #nodes: llvm.MDNode[] = [];
  readonly #words: string[] = [];
  #hasRecords: boolean = false;

  constructor(readonly global: GlobalValue) {
    const words = this.#words;
    words.push(global.module.llvm.triple, this.#type(global.valueType), global.linkage);
    if (global instanceof GlobalObject) this.#attachments(global.metadata);
    for (const operand of global.operands) words.push(this.#value(operand));
    if (global instanceof Function) this.#function(global);
    this.#followNodes();
    this.digest = createHash("sha256").update(JSON.stringify(words)).digest("base64url").slice(0, 22);
  }

  /** Debug records take long to read, so what only they hold is numbered last, and only if it is asked for. */
  placeOf(thing: Thing, inRecords: boolean = false): readonly [category: string, index: number] | undefined {
    if (inRecords && !this.#places.has(thing)) this.#addRecords();
    return this.#places.get(thing);
  }

  at(category: string, index: number): Thing | undefined {
    if (index >= (this.#things.get(category)?.length ?? 0)) this.#addRecords();
    return this.#things.get(category)?.[index];
  }

  #number(category: string, thing: Thing): string {
    let place = this.#places.get(thing);
    if (!place) {
      if (!this.#things.has(category)) this.#things.set(category, []);
      this.#places.set(thing, (place = [category, this.#things.get(category)!.push(thing) - 1]));
      if (thing instanceof llvm.MDNode) this.#nodes.push(thing);
    }
    return `${category} ${place[1]}`;
  }

  #function(fn: Function): void {
    const words = this.#words;
    for (const param of fn.params) this.#number("local", param);
    for (const block of fn.blocks) for (const local of [block, ...block.instructions]) this.#number("local", local);
    // LLVM gives an intrinsic its attributes, and each version others.
    const sets = fn.isIntrinsic
      ? []
      : [fn.attributes, fn.returnAttributes, ...fn.params.map((each) => each.attributes)];
    words.push(this.#field(sets.map((set) => set.toArray())));
    for (const block of fn.blocks) {
      words.push("block");
      for (const inst of block.instructions) this.#instruction(inst);
    }
  }

  #instruction(inst: Instruction): void {
    const words = this.#words;
    const { opcode, type, operands, blocks, fields } = inst.spec();
    words.push(opcode === "unknown" ? inst.classId : opcode, this.#type(type));
    for (const value of [...operands, ...blocks]) words.push(this.#value(value));
    for (const [name, value] of setFieldsOf(opcode, fields).sort(byFirst)) words.push(`${name}=${this.#field(value)}`);
    this.#attachments(inst.metadata);
  }

  #attachments(metadata: llvm.MetadataMap): void {
    for (const [kind, node] of [...metadata].sort(byFirst)) this.#words.push(`!${kind} ${this.#node(node)}`);
  }

  #node(node: llvm.MDNode): string {
    return this.#number(node.kind, node);
  }

  #field(value: unknown): string {
    if (value instanceof llvm.Type) return this.#type(value);
    if (value instanceof llvm.Attribute)
      return this.#text(value, () =>
        value.kind === "type" ? `${value.name}(${this.#field(value.value)})` : String(value),
      );
    if (!Array.isArray(value)) return typeof value === "bigint" ? `${value}` : JSON.stringify(value);
    const members = value.map((member) => this.#field(member));
    return `[${(value[0] instanceof llvm.Attribute ? members.sort() : members).join()}]`;
  }

  #text(key: object, make: () => string): string {
    if (!this.#texts.has(key)) this.#texts.set(key, make());
    return this.#texts.get(key)!;
  }

  /** What holds others is spelled out once and numbered, so that the words grow no faster than the IR. */
  #once(key: object, category: string, spell: () => string[]): string {
    return this.#text(key, () => {
      const parts = spell();
      this.#words.push(parts.join());
      return this.#number(category, key as Thing);
    });
  }

  #type(type: llvm.Type): string {
    if (type.subtypes.length === 0 && !type.isStruct()) return this.#text(type, () => type.toString());
    return this.#once(type, type.isStruct() && !type.isLiteral ? "struct" : "type", () => [
      type.kind,
      type.isStruct() ? `${type.isPacked}` : type.isFunction() ? `${type.isVarArg}` : "",
      type.isArray() || type.isVector() ? `${type.length} ${type.isVector() && type.isScalable()}` : "",
      ...type.subtypes.map((inner) => this.#type(inner)),
    ]);
  }

  #value(value: Value): string {
    if (value instanceof GlobalValue) return `@${value.name}`;
    if (value instanceof ConstantInt) return this.#text(value, () => `${this.#type(value.type)} ${value.value}`);
    if (value instanceof ConstantFP) return this.#text(value, () => `${this.#type(value.type)} ${value.bits}`);
    if (value instanceof InlineAsm)
      return JSON.stringify([this.#type(value.functionType), value.assembly, value.constraints, value.options]);
    if (value instanceof MetadataAsValue) return this.#operand(value.content);
    // The block in a block address may be of another function.
    if (!(value instanceof Constant)) return this.#places.has(value) ? this.#number("local", value) : "elsewhere";
    return this.#once(value, "constant", () => [
      this.#type(value.type),
      value.opcode ?? value.classId,
      ...(value instanceof ConstantDataSequential
        ? [Buffer.from(value.bytes).toString("base64")]
        : value.operands.map((operand) => this.#value(operand))),
    ]);
  }

  #operand(operand: llvm.Metadata | llvm.Value | null): string {
    if (operand instanceof llvm.MDNode) return this.#node(operand);
    if (operand instanceof llvm.MDString) return JSON.stringify(operand.value);
    if (operand instanceof llvm.ConstantInt) return `${operand.value}`;
    return operand instanceof llvm.ConstantFP ? `${operand.bits}` : "other";
  }

  /** Nodes can form long chains and cycles, so they wait in a queue. */
  #followNodes(): void {
    for (const node of this.#nodes) {
      if (node.kind === "MDTuple") this.#words.push(node.operands.map((operand) => this.#operand(operand)).join());
      else
        this.#words.push(
          linksOf(node)
            .map((link) => link && this.#node(link))
            .join(),
        );
      if (node instanceof llvm.DILocation) this.#words.push(`${node.line}:${node.column}`);
    }
    this.#nodes.length = 0;
  }

  #addRecords(): void {
    const { global } = this;
    if (this.#hasRecords || !(global instanceof Function) || !global.sandbox.canReadDebugRecords) return;
    this.#hasRecords = true;
    for (const record of global.instructions.toArray().flatMap((inst) => inst.debugRecords)) {
      const subject = record.kind === "label" ? record.label : record.variable;
      for (const node of [record.location, subject, record.kind === "assign" && record.id]) if (node) this.#node(node);
    }
    this.#followNodes();
  }
}
