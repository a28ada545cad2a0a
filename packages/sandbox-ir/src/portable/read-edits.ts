// Makes the edits of a stored patch that add, change, move and erase instructions and blocks.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { eraseTogether } from "../edit/uses.js";
import type { NodeId } from "../graph/ids.js";
import { ALIAS, ARGUMENT, BLOCK, COMPOSITE, CONSTANT, FUNCTION, INSTRUCTION, PLAIN } from "../graph/node.js";
import type { Ingredient } from "../graph/node.js";
import { BasicBlock } from "../ir/basic-block.js";
import { CompositeInst, PackInst } from "../ir/composite.js";
import { Function } from "../ir/function.js";
import { Instruction } from "../ir/instruction.js";
import { PHINode } from "../ir/instructions/index.js";
import { type Editor, live, Value } from "../ir/value.js";
import { checkShape, readFields, readOpcode } from "./read-specs.js";
import { list, readItem, type Readers, type Table } from "./table.js";

/** What the rules see of one instruction of a composite. */
function resultOf({ opcode, type }: core.Spec<unknown>): core.Operand {
  const none = (): undefined => undefined;
  return { type, opcode, isConstant: false, constantInteger: none, calleeType: none, describe: () => `a ${opcode}` };
}

export class EditReader {
  readonly readers: Readers;
  /** A composite's own class stays in the process that made it. */
  readonly #composites: Map<string, new (editor: Editor, node: NodeId) => CompositeInst> = new Map([
    ["Pack", PackInst],
  ]);

  constructor(
    private readonly editor: Editor,
    private readonly table: Table,
  ) {
    this.readers = {
      block: (fn, before) => table.get(fn, Function).blocks.add("", { before: table.optional(before, BasicBlock) }),
      instruction: (block, before, opcode, type, fields, operands, blocks = []) =>
        this.#instruction(
          block,
          before,
          this.#spec(opcode, type, fields, table.all(operands, Value), table.all(blocks, Value)),
        ),
      composite: (block, before, classId, operands, recipe) =>
        this.#composite(block, before, core.checkString(classId, "a class"), table.all(operands, Value), list(recipe)),
      change: (inst, changes) => this.#change(table.get(inst, Instruction), list(changes)),
      move: (value, parent, before) => this.#move(table.get(value, Value), parent, before),
      replace: (value, other) => table.get(value, Value).replaceAllUsesWith(table.get(other, Value)),
      erase: (values) => this.#erase(table.all(values, Value).map((value) => value.edit())),
    };
  }

  #spec<V extends core.Operand>(
    opcode: unknown,
    type: unknown,
    fields: unknown,
    operands: V[],
    blocks: V[],
  ): core.Spec<V> {
    const result = this.table.type(type);
    const own = readFields(this.table, readOpcode(opcode), result, fields);
    const spec = { opcode: opcode as llvm.Opcode, type: result, operands, blocks, fields: own };
    checkShape(spec);
    return spec;
  }

  /** The nodes of a list and of the member that something goes ahead of. */
  #place(parent: unknown, before: unknown, kind: typeof BasicBlock | typeof Function): [NodeId, NodeId] {
    const { graph } = this.editor;
    const owner = live(this.table.get<Value>(parent, kind));
    const next = before === null ? 0 : live(this.table.get(before, Value));
    if (next !== 0 && (graph.parent[next] !== owner || graph.kind[next] === ARGUMENT))
      throw new llvm.UsageError("it names a place that does not exist.");
    return [owner, next];
  }

  #check(spec: core.Spec<core.Operand>, block: NodeId): void {
    core.checkEdited(spec, this.editor.functionTypeOf(this.editor.graph.parent[block]!));
    core.checkEmittable(spec);
  }

  #allocate(spec: core.Spec<Value>): NodeId {
    const { editor } = this;
    editor.begin();
    return editor.allocate(spec, spec.type, undefined);
  }

  #usable(values: readonly Value[], block: NodeId): void {
    for (const value of values) this.editor.operandOf(value, this.editor.graph.parent[block]!);
  }

  #instruction(parent: unknown, before: unknown, spec: core.Spec<Value>): Value {
    const [block, next] = this.#place(parent, before, BasicBlock);
    this.#usable([...spec.operands, ...spec.blocks], block);
    this.#check(spec, block);
    const node = this.#allocate(spec);
    this.editor.journal.create(node, block, next);
    return this.editor.shadow(node);
  }

  #composite(parent: unknown, before: unknown, classId: string, operands: Value[], parts: readonly unknown[]): Value {
    const { editor, table } = this;
    const { graph } = editor;
    const [block, next] = this.#place(parent, before, BasicBlock);
    this.#usable(operands, block);
    const recipe: core.Spec<Ingredient>[] = [];
    const ingredients: Readers<Ingredient> = {
      operand: (index) => ({ operand: core.checkIndex(index, operands.length, "operand") }),
      step: (index) => ({ step: core.checkIndex(index, recipe.length, "step") }),
      constant: (value) => ({ constant: editor.nodeOfKind(table.get(value, Value), PLAIN, "a part", "a constant") }),
    };
    const operandFor = (each: Ingredient): core.Operand =>
      "operand" in each
        ? operands[each.operand]!
        : "step" in each
          ? resultOf(recipe[each.step]!)
          : editor.shadow(each.constant);
    for (const [opcode, type, fields, given] of parts.map(list)) {
      const own = list(given).map((each) => readItem(ingredients, each));
      const spec = this.#spec(opcode, type, fields, own.map(operandFor), []);
      if (core.isTerminator(spec.opcode) || core.isEHPad(spec.opcode) || spec.opcode === "phi")
        throw new llvm.UsageError(`a composite cannot hold a ${spec.opcode}.`);
      this.#check(spec, block);
      recipe.push({ ...spec, operands: own, blocks: core.NO_BLOCKS });
    }
    const { type } = recipe[core.checkIndex(recipe.length - 1, recipe.length, "step")]!;
    const node = this.#allocate({ opcode: "unknown", type, operands, blocks: core.NO_BLOCKS, fields: core.NO_FIELDS });
    if (!this.#composites.has(classId))
      this.#composites.set(
        classId,
        class extends CompositeInst {
          static override readonly classId: string = classId;
        },
      );
    graph.setShadow(node, new (this.#composites.get(classId)!)(editor, node));
    graph.mark(node, COMPOSITE);
    graph.composites.set(node, { recipe, parts: [] });
    editor.journal.create(node, block, next);
    return editor.shadow(node);
  }

  #change(inst: Instruction, changes: readonly unknown[]): void {
    const { table } = this;
    const [tag, first, second] = list(changes[0]);
    // These need no spec, which costs all operands, and which a composite does not have.
    if (inst instanceof PHINode && changes.length === 1 && tag === "append")
      return inst.addIncoming(table.get(first, Value), table.get(second, BasicBlock));
    if (inst.opcode === "unknown" || (changes.length === 1 && tag === "set" && !((first as number) < 0))) {
      const set: Readers = { set: (index, value) => inst.operands.set(index as number, table.get(value, Value)) };
      return changes.forEach((change) => readItem(set, change));
    }
    const spec = inst.spec();
    let [operands, blocks, { fields }] = [[...spec.operands], [...spec.blocks], spec];
    const readers: Readers = {
      set(given, value) {
        const index = core.checkInteger(given, "an operand's index", -blocks.length, operands.length - 1);
        (index < 0 ? blocks : operands)[index < 0 ? ~index : index] = table.get(value, Value);
      },
      operands(values) {
        operands = table.all(values, Value);
        blocks = inst instanceof PHINode ? operands.splice(operands.length >> 1) : [];
      },
      append: (value, block) =>
        operands.push(table.get(value, Value)) && block !== null && blocks.push(table.get(block, Value)),
      fields: (given) => (fields = readFields(table, inst.opcode, inst.type, given)),
    };
    for (const change of changes) readItem(readers, change);
    const changed = { ...spec, operands, blocks, fields };
    checkShape(changed);
    inst.reshape(changed);
  }

  #move(value: Value, parent: unknown, before: unknown): void {
    const { graph, journal } = this.editor;
    const node = value.edit();
    const kind = graph.kind[node];
    const [owner, next] = this.#place(parent, before, kind === INSTRUCTION ? BasicBlock : Function);
    if (
      (kind !== INSTRUCTION && kind !== BLOCK) ||
      next === node ||
      (graph.functionOf(owner) || owner) !== graph.functionOf(node)
    )
      throw new llvm.UsageError(`${value.describe()} cannot move there.`);
    journal.move(node, owner, next);
  }

  #erase(given: readonly NodeId[]): void {
    const { editor } = this;
    const { graph, mirror } = editor;
    const nodes = new Set(given);
    for (const node of nodes) {
      const kind = graph.kind[node]!;
      if (kind >= FUNCTION) mirror.list(graph.kind[mirror.globalOperands(node)]!);
      if (kind === FUNCTION) mirror.body(node);
      if ([ARGUMENT, CONSTANT, ALIAS].includes(kind) || !graph.children(node).every((child) => nodes.has(child)))
        throw new llvm.UsageError(`${editor.shadow(node).describe()} cannot be erased by itself.`);
    }
    const ordered = [...nodes].sort((one, other) => graph.kind[one]! - graph.kind[other]!);
    const withParams = (node: NodeId): NodeId[] =>
      graph.kind[node] === FUNCTION ? [...mirror.params(node).toReversed(), node] : [node];
    eraseTogether(editor, ordered.flatMap(withParams));
  }
}
