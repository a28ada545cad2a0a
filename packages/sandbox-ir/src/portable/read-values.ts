// Makes the types, constants, attributes and metadata of a stored patch, through the checks of llvm-core.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { NodeId } from "../graph/ids.js";
import { PLAIN } from "../graph/node.js";
import { BasicBlock } from "../ir/basic-block.js";
import { Constant } from "../ir/constants.js";
import { GlobalValue } from "../ir/globals.js";
import { type Editor, Value } from "../ir/value.js";
import { ConstantAdopter } from "../optimize/adopt-constants.js";
import { checkShape, readFields, readOpcode } from "./read-specs.js";
import { integer, list, type Readers, type Table } from "./table.js";

type Maker = (parts: llvm.Constant[]) => llvm.Constant;

const ARRAYS = { 8: Uint8Array, 16: Uint16Array, 32: Uint32Array, 64: BigUint64Array } as const;

export function typeReaders(context: llvm.Context, table: Table): Readers {
  const types = (references: unknown): llvm.Type[] => table.all(references, llvm.Type);
  const simple = Object.keys(context.types) as (keyof llvm.Context["types"])[];
  return {
    type: (name) => context.types[core.checkChoice(name, simple, "a type")],
    "integer type": (bits) => llvm.IntegerType.get(context, bits as number),
    "pointer type": (space) => llvm.PointerType.get(context, space as number),
    "vector type": (element, length, scalable) =>
      llvm.VectorType.get(table.type(element), length as number, { scalable: scalable as boolean }),
    "array type": (element, length) => llvm.ArrayType.get(table.type(element), length as number),
    "function type": (result, params, varArg) =>
      llvm.FunctionType.get(table.type(result), types(params), { varArg: varArg as boolean }),
    "target type": (name, params, ints) =>
      llvm.TargetExtType.get(context, name as string, types(params), ints as number[]),
    "struct type": (members, packed) => llvm.StructType.get(context, types(members), { packed: packed as boolean }),
    "named type"(name, members, packed) {
      const elements = members === null ? undefined : types(members);
      const known = llvm.StructType.byName(context, name as string);
      const isSame =
        known?.isPacked === packed && core.sameField(known!.isOpaque ? undefined : known!.elements, elements);
      return isSame ? known : llvm.StructType.create(context, name as string, elements, { packed: packed as boolean });
    },
    attribute: (text) => llvm.Attribute.get(context, text as string),
    "string attribute": (key, value) => llvm.Attribute.string(context, key as string, value as string),
    "type attribute": (name, type) => llvm.Attribute.get(context, name as string, table.type(type)),
  };
}

/** An operand of metadata, which can only be what LLVM has already. */
function metadataOperand(table: Table, reference: unknown): llvm.MetadataOperand {
  if (reference === null) return null;
  if (!(table.any(reference) instanceof Value)) return table.get(reference, llvm.Metadata);
  return core.checkConstant(table.get(reference, Constant).llvm!, "a metadata operand");
}

export function metadataReaders({ module, sandbox }: Editor, table: Table): Readers {
  const { state } = module;
  const { context } = state;
  const operands = (references: unknown): llvm.MetadataOperand[] =>
    list(references).map((each) => metadataOperand(table, each));
  return {
    string: (text) => llvm.MDString.get(context, text as string),
    tuple: (members) => llvm.MDNode.get(context, operands(members)),
    "own tuple"(members) {
      const handles = operands(members).map((operand) => core.metadataHandle(state, operand));
      return core.wrapNode(state, core.loopId(state.handle, handles), core.depthOver(operands(members)));
    },
    "distinct tuple": () => core.emptyDistinctNode(state),
    "assignment ID": () => core.newAssignId(state),
    location(scope, line, column, call, isDistinct) {
      const inlinedAt = table.optional(call, llvm.DILocation);
      const location = llvm.DILocation.at(table.get(scope, llvm.MDNode), line as number, column as number, inlinedAt);
      return isDistinct ? core.distinctLocation(location, inlinedAt) : location;
    },
    subprogram: (like, name) => core.artificialSubprogram(table.get(like, llvm.DISubprogram), name as string),
    "debug expression"(words) {
      if (!list(words).every((word) => typeof word === "string" && /^\w+$/.test(word)))
        throw new llvm.UsageError("it has a malformed debug expression.");
      return state.wrapMetadata(core.expressionFrom(state, list(words).join(", ")));
    },
    "metadata value": (content) => sandbox.get(llvm.MetadataAsValue.get(context, metadataOperand(table, content)!)),
  };
}

/** Makes constants, which may hold globals that LLVM does not have yet. Disposing it frees their stand-ins. */
export class ConstantReader implements Disposable {
  readonly readers: Readers;
  readonly #scratch: llvm.Module;
  readonly #adopter: ConstantAdopter;
  /** Each constant that reaches a global, made again over variables of the scratch module. */
  readonly #twins: Map<Value, llvm.Constant> = new Map();
  readonly #globals: Map<sys.LLVMValueRef, NodeId> = new Map();

  constructor(
    private readonly editor: Editor,
    private readonly table: Table,
  ) {
    const { state } = editor.module;
    const { context } = state;
    this.#scratch = context.adopt(sys.LLVMModuleCreateWithNameInContext("patch", state.handle));
    this.#adopter = new ConstantAdopter(editor, (global) => this.#globals.get(global)!);
    const own = (value: llvm.Value): Value => editor.sandbox.get(value);
    this.readers = {
      zero: (type) => own(llvm.Constant.null(table.type(type))),
      poison: (type) => own(llvm.PoisonValue.get(table.type(type))),
      undef: (type) => own(llvm.UndefValue.get(table.type(type))),
      integer: (type, value) => own(llvm.ConstantInt.get(table.type(type), integer(value))),
      float: (type, bits) => own(llvm.ConstantFP.fromBits(table.type(type), integer(bits))),
      data: (type, text) => own(dataConstant(table.type(type), core.checkString(text, "data"))),
      assembly: (type, text, constraints, options) =>
        own(
          llvm.InlineAsm.get(
            table.get(type, llvm.FunctionType),
            text as string,
            constraints as string,
            options as object,
          ),
        ),
      splat: (type, lane) =>
        this.#compound([lane], ([part]) => llvm.ConstantVector.splat(table.get(type, llvm.VectorType), part!)),
      aggregate: (type, members) => this.#compound(members, (parts) => aggregate(table.type(type), parts)),
      "signed pointer": (operands) =>
        this.#compound(operands, ([pointer, key, salt, address]) =>
          llvm.ConstantPtrAuth.get(
            pointer!,
            Number(key?.constantInteger()),
            salt?.constantInteger() as bigint,
            address!,
          ),
        ),
      "block address": (block) => own(llvm.BlockAddress.get(table.get(block, BasicBlock).llvm!)),
      expression: (opcode, type, fields, operands) =>
        this.#compound(operands, (parts) => this.#expression(readOpcode(opcode), table.type(type), fields, parts)),
    };
  }

  [Symbol.dispose](): void {
    this.#scratch.dispose();
  }

  #expression(opcode: llvm.Opcode, type: llvm.Type, fields: unknown, operands: llvm.Constant[]): llvm.Constant {
    if (!core.isFoldable(opcode)) throw new llvm.UsageError(`there is no ${opcode} expression.`);
    const spec = {
      opcode,
      type,
      operands,
      blocks: core.NO_BLOCKS,
      fields: readFields(this.table, opcode, type, fields),
    };
    checkShape(spec);
    return type.context.fold.insert({ ...spec, type: core.resultType(spec) }, "");
  }

  #compound(references: unknown, make: Maker): Value {
    const { editor } = this;
    const parts = this.table.all(references, Constant);
    const accepted = parts.map((part) => part.llvm);
    if (accepted.every((part) => part !== undefined)) return editor.sandbox.get(make(accepted));
    const twin = make(parts.map((part) => this.#twin(part)));
    const made = editor.shadow(this.#adopter.nodeOf(twin.raw));
    if (!this.#twins.has(made)) this.#twins.set(made, twin);
    return made;
  }

  /** It recurses no deeper than constants may nest. */
  #twin(constant: Constant): llvm.Constant {
    const { graph, mirror, module } = this.editor;
    if (graph.kind[constant.id] === PLAIN) return constant.llvm!;
    let twin = this.#twins.get(constant);
    if (twin) return twin;
    if (constant instanceof GlobalValue) {
      if (constant.name.startsWith("llvm."))
        throw new llvm.UsageError(`a constant cannot hold ${constant.describe()}.`);
      twin = this.#scratch.globals.add("", module.state.types.i8, { addressSpace: constant.addressSpace });
      this.#globals.set(twin.raw, constant.id);
    } else {
      const parts = constant.operands.map(
        (part) => this.#twin(core.checkInstance(part, Constant, "a part of a constant")).raw,
      );
      twin = module.state.wrap<llvm.Constant>(core.constantMaker(module.state, mirror.shapeOf(constant.id).raw)(parts));
    }
    this.#twins.set(constant, twin);
    return twin;
  }
}

function aggregate(type: llvm.Type, parts: llvm.Constant[]): llvm.Constant {
  if (type.isArray()) return llvm.ConstantArray.get(type.elementType, parts);
  return type.isStruct() ? llvm.ConstantStruct.get(type, parts) : llvm.ConstantVector.get(parts);
}

function dataConstant(type: llvm.Type, text: string): llvm.Constant {
  const element = type.isArray() || type.isVector() ? type.elementType : undefined;
  const Numbers = ARRAYS[element?.primitiveSizeInBits as keyof typeof ARRAYS] as (typeof ARRAYS)[8] | undefined;
  const bytes = new Uint8Array(Buffer.from(text, "base64"));
  if (!Numbers || bytes.length % Numbers.BYTES_PER_ELEMENT !== 0) throw new llvm.UsageError("it has malformed data.");
  return (type.isArray() ? llvm.ConstantDataArray : llvm.ConstantDataVector).get(
    type.context,
    new Numbers(bytes.buffer),
    element,
  );
}
