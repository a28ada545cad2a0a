// The items that make the types, constants, attributes and metadata of a stored patch.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { CONSTANT, FUNCTION, PLAIN, type Shadow } from "../graph/node.js";
import type { GlobalValue } from "../ir/globals.js";
import type { Editor, Value } from "../ir/value.js";
import type { Item } from "./container.js";
import { setFieldsOf } from "./survey.js";
import { BaseWriter, cannotStore } from "./write-base.js";

export class ValueWriter {
  readonly base: BaseWriter;
  readonly items: Item[] = [];
  readonly #references: Map<object, number> = new Map();
  readonly #unfinished: Set<object> = new Set();

  constructor(private readonly editor: Editor) {
    this.base = new BaseWriter(editor);
  }

  /** Adds an item, and gives its reference. From now on that stands for `key`. */
  add(item: Item, key?: object): number {
    const reference = this.items.push(item) - 1;
    if (key) this.#references.set(key, reference);
    return reference;
  }

  /** Whether the patch has made this value, or the sandbox has it. */
  knows(value: Shadow): boolean {
    return this.#references.has(value) || (value as Value).isAlive;
  }

  /** Null for none. */
  value(value: Shadow): number | null {
    if (value.uid === 0) return null;
    return this.#once(value, () => {
      const { editor, base } = this;
      const { graph, mirror } = editor;
      if (!(value as Value).isAlive) throw (value as Value).deathError();
      const kind = graph.kind[value.id]!;
      if (kind >= FUNCTION) return base.global(value as GlobalValue);
      if (kind === PLAIN) return this.#plain((value as Value).llvm!);
      const found = base.find(value as Value);
      if (found !== undefined) return found;
      if (kind !== CONSTANT) return base.findAnywhere(value as Value) ?? this.#refuse("a detached block");
      if (mirror.fragile.has(value.id)) this.#refuse("metadata that wraps a value");
      return this.compound(mirror.shapeOf(value.id), this.values(editor.shadows(graph.slotValues(value.id))));
    });
  }

  values(values: readonly Shadow[]): (number | null)[] {
    return values.map((value) => this.value(value));
  }

  type(type: llvm.Type): number {
    return this.#once(type, () => {
      const inner = (): number[] => type.subtypes.map((each) => this.type(each));
      if (type.isInteger()) return ["integer type", type.bitWidth];
      if (type.isPointer()) return ["pointer type", type.addressSpace];
      if (type.isVector()) return ["vector type", this.type(type.elementType), type.length, type.isScalable()];
      if (type.isArray()) return ["array type", this.type(type.elementType), type.length];
      if (type.isFunction())
        return ["function type", this.type(type.returnType), type.params.map((each) => this.type(each)), type.isVarArg];
      if (type instanceof llvm.TargetExtType)
        return ["target type", type.name, type.typeParams.map((each) => this.type(each)), type.intParams];
      if (!type.isStruct())
        return Object.hasOwn(type.context.types, type.kind)
          ? ["type", type.kind]
          : this.#refuse(`the type ${type.describe()}`);
      if (type.isLiteral) return ["struct type", inner(), type.isPacked];
      return this.base.findAnywhere(type) ?? ["named type", type.name, type.isOpaque ? null : inner(), type.isPacked];
    });
  }

  fields(opcode: llvm.Opcode, fields: core.Fields): object {
    const field = (value: unknown): unknown => {
      if (value instanceof llvm.Type) return this.type(value);
      if (value instanceof llvm.Attribute) return this.attribute(value);
      return Array.isArray(value) ? value.map(field) : typeof value === "bigint" ? `${value}` : value;
    };
    return Object.fromEntries(setFieldsOf(opcode, fields).map(([name, value]) => [name, field(value)]));
  }

  attribute(attribute: llvm.Attribute): number {
    return this.#once(attribute, () => {
      const { kind, name, value } = attribute;
      if (kind === "string") return ["string attribute", name, value];
      return kind === "type"
        ? ["type attribute", name, this.type(value as llvm.Type)]
        : ["attribute", attribute.toString()];
    });
  }

  /** A constant of the class and with the fields of `shape`, over these operands. */
  compound(shape: llvm.Constant, operands: readonly (number | null)[]): Item {
    const type = this.type(shape.type);
    if (shape instanceof llvm.ConstantAggregate) return ["aggregate", type, operands];
    if (shape instanceof llvm.BlockAddress) return ["block address", operands[0]];
    if (shape instanceof llvm.ConstantPtrAuth) return ["signed pointer", operands];
    if (!(shape instanceof llvm.ConstantExpr)) return this.#refuse(shape.describe());
    const { opcode, fields } = core.describeExpression(shape.state, shape.raw);
    return ["expression", opcode, type, this.fields(opcode, fields), operands];
  }

  metadata(operand: llvm.Metadata | llvm.Value | null | undefined): number | null {
    if (!operand) return null;
    if (operand instanceof llvm.Value) return this.value(this.editor.shadow(this.editor.lookUp(operand)));
    return this.#once(operand, () => {
      if (operand instanceof llvm.MDString) return ["string", operand.value];
      if (operand instanceof llvm.DIExpression) return ["debug expression", operand.elements.map(String)];
      if (!(operand instanceof llvm.MDNode)) return this.#refuse(operand.describe());
      return this.base.find(operand) ?? this.#node(operand);
    });
  }

  /** A distinct node that the changed functions do not have yet is made anew, since it means nothing outside them. */
  #node(node: llvm.MDNode): Item | number {
    if (node.kind === "DIAssignID") return ["assignment ID"];
    if (node instanceof llvm.DILocation) {
      const { scope, line, column, inlinedAt } = node;
      const isDistinct = llvm.DILocation.at(scope, line, column, inlinedAt) !== node;
      return ["location", this.metadata(scope), line, column, this.metadata(inlinedAt), isDistinct];
    }
    if (node.kind === "MDTuple") {
      const operands = node.operands.toArray();
      const namesItself = operands[0] === node;
      const members = operands.slice(Number(namesItself)).map((operand) => this.metadata(operand));
      if (namesItself) return ["own tuple", members];
      return members.length === 0 && node !== llvm.MDNode.get(node.context) ? ["distinct tuple"] : ["tuple", members];
    }
    const found = this.base.findAnywhere(node);
    if (found !== undefined) return found;
    const twin =
      node instanceof llvm.DISubprogram && node.toString().includes("DIFlagArtificial") && this.base.findTwin(node);
    return twin ? ["subprogram", twin, node.name] : this.#refuse(`a new ${node.kind}`);
  }

  #plain(value: llvm.Value): Item | number {
    if (value instanceof llvm.MetadataAsValue) return ["metadata value", this.metadata(value.content)];
    if (value instanceof llvm.InlineAsm)
      return ["assembly", this.type(value.functionType), value.assembly, value.constraints, value.options];
    if (!(value instanceof llvm.Constant)) return this.#refuse(value.describe());
    const type = this.type(value.type);
    if (value instanceof llvm.UndefValue) return [value instanceof llvm.PoisonValue ? "poison" : "undef", type];
    if (value.isNull) return ["zero", type];
    const splat = value.splatValue;
    if (splat) return ["splat", type, this.metadata(splat)];
    if (value instanceof llvm.ConstantInt) return ["integer", type, `${value.value}`];
    if (value instanceof llvm.ConstantFP) return ["float", type, `${value.bits}`];
    if (value instanceof llvm.ConstantDataSequential)
      return ["data", type, Buffer.from(value.bytes).toString("base64")];
    return this.compound(
      value,
      value.operands.map((operand) => this.metadata(operand)),
    );
  }

  #once(key: object, describe: () => Item | number): number {
    const known = this.#references.get(key);
    if (known !== undefined) return known;
    if (this.#unfinished.has(key)) this.#refuse("a new cycle of metadata");
    this.#unfinished.add(key);
    const item = describe();
    this.#unfinished.delete(key);
    const reference = typeof item === "number" ? item : this.add(item);
    this.#references.set(key, reference);
    return reference;
  }

  #refuse(what: string): never {
    throw cannotStore(what);
  }
}
