// Keeps variables visible when an instruction goes: the records that name it are rewritten to compute it from its
// operands, in DWARF's stack machine. The cases, the expressions and the limits are those of LLVM's `salvageDebugInfo`.
import type * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type * as sys from "@llvm-ts/llvm-sys";
import type { NodeId } from "../graph/ids.js";
import { type NodeRecord, recordTableOf } from "../mirror/debug-records.js";
import { debugUsersOf, setRecords } from "./debug-records.js";
import type { Editor } from "./editor.js";

/** An operation and its arguments. */
type Operation = readonly (string | bigint)[];

/** How to compute a value: push `start`, and apply `operations`, in which a node stands for pushing that value. */
interface Formula {
  readonly start: NodeId;
  readonly operations: readonly (Operation | NodeId)[];
}

const MOST_ELEMENTS = 128;
const MOST_VALUES = 16;
const ARG = "DW_OP_LLVM_arg";
const STACK_VALUE = "DW_OP_stack_value";

/** DWARF divides signed numbers only. */
// prettier-ignore
const OPERATORS: Readonly<Partial<Record<string, string>>> = {
  add: "plus", sub: "minus", mul: "mul", sdiv: "div", srem: "mod", or: "or", and: "and", xor: "xor",
  shl: "shl", lshr: "shr", ashr: "shra",
  eq: "eq", ne: "ne", ugt: "gt", sgt: "gt", uge: "ge", sge: "ge", ult: "lt", slt: "lt", ule: "le", sle: "le",
};

function offsetBy(offset: bigint): Operation[] {
  const signed = BigInt.asIntN(64, offset);
  if (signed === 0n) return [];
  return signed > 0n ? [["DW_OP_plus_uconst", signed]] : [["DW_OP_constu", -signed], ["DW_OP_minus"]];
}

function signedConstant({ graph, mirror, module }: Editor, node: NodeId): bigint | undefined {
  const type = mirror.typeOf(node);
  const value =
    graph.handleOf(node) && type.isInteger() ? module.wrap(graph.handleOf(node)).constantInteger() : undefined;
  return value === undefined ? undefined : BigInt.asIntN((type as llvm.IntegerType).bitWidth, value);
}

function castFormula({ graph, mirror, module }: Editor, node: NodeId): Formula | undefined {
  const opcode = graph.opcodeOf(node);
  const start = graph.operand(node, 0);
  if (opcode === "bitcast") return { start, operations: [] };
  const types = [mirror.typeOf(start), mirror.typeOf(node)];
  if (!["trunc", "zext", "sext", "ptrtoint", "inttoptr"].includes(opcode) || types[0]!.isVector()) return undefined;
  const sizes = types.map((type) => BigInt(module.layout.sizeInBitsOf(type)));
  const encoding = opcode === "sext" ? "DW_ATE_signed" : "DW_ATE_unsigned";
  return {
    start,
    operations: sizes[0] === sizes[1] ? [] : sizes.map((size) => ["DW_OP_LLVM_convert", size, encoding]),
  };
}

function addressFormula(editor: Editor, node: NodeId): Formula | undefined {
  const { graph, mirror, module } = editor;
  const [start, ...indices] = graph.slotValues(node);
  let type: llvm.Type = mirror.field(node, "sourceElementType")!;
  if (!mirror.typeOf(node).isPointer() || type.isScalable()) return undefined;
  const scales = new Map<NodeId, bigint>();
  let offset = 0n;
  for (const [position, index] of indices.entries()) {
    const constant = signedConstant(editor, index);
    if (position > 0 && type.isStruct()) {
      offset += BigInt(module.layout.offsetOf(type, Number(constant)));
      type = type.elements[Number(constant)]!;
      continue;
    }
    if (position > 0 && !type.isArray()) return undefined;
    if (position > 0) type = (type as llvm.ArrayType).elementType;
    const size = BigInt(module.layout.sizeOf(type));
    if (constant !== undefined) offset += constant * size;
    else if (size > 0n) scales.set(index, (scales.get(index) ?? 0n) + size);
  }
  const scaled = [...scales].flatMap(([index, scale]) => [
    index,
    ["DW_OP_constu", scale],
    ["DW_OP_mul"],
    ["DW_OP_plus"],
  ]);
  const bits = module.layout.indexSizeInBits((mirror.typeOf(node) as llvm.PointerType).addressSpace);
  return { start: start!, operations: [...scaled, ...offsetBy(BigInt.asIntN(bits, offset))] };
}

function formulaOf(editor: Editor, node: NodeId): Formula | undefined {
  const { graph, mirror } = editor;
  const opcode = graph.opcodeOf(node);
  if (opcode === "getelementptr") return addressFormula(editor, node);
  if (core.isCast(opcode)) return castFormula(editor, node);
  const name = opcode === "icmp" ? mirror.field(node, "predicate")! : opcode;
  const [start, other] = graph.slotValues(node) as [NodeId, NodeId];
  if (!OPERATORS[name] || mirror.typeOf(start).isVector()) return undefined;
  const operator = [`DW_OP_${OPERATORS[name]}`];
  const constant = signedConstant(editor, other);
  if (constant === undefined) return { start, operations: [other, operator] };
  if ((mirror.typeOf(other) as llvm.IntegerType).bitWidth > 64) return undefined;
  if (opcode === "add" || opcode === "sub")
    return { start, operations: offsetBy(opcode === "add" ? constant : -constant) };
  const push = opcode === "icmp" && name.startsWith("s") ? "DW_OP_consts" : "DW_OP_constu";
  return { start, operations: [[push, BigInt.asUintN(64, constant)], operator] };
}

function operationsOf(state: core.ContextState, expression: sys.LLVMMetadataRef): Operation[] {
  const operations: (string | bigint)[][] = [];
  for (const element of state.wrapMetadata<llvm.DIExpression>(expression).elements) {
    if (String(element).startsWith("DW_OP_")) operations.push([]);
    operations.at(-1)!.push(element);
  }
  return operations;
}

/** Adds up offsets that follow one another. */
function expressionOf(state: core.ContextState, operations: readonly Operation[]): sys.LLVMMetadataRef {
  const folded: Operation[] = [];
  for (const operation of operations) {
    const last = folded.at(-1);
    const isOffset = operation[0] === "DW_OP_plus_uconst" && last?.[0] === operation[0];
    const sum = isOffset ? (last[1] as bigint) + (operation[1] as bigint) : undefined;
    if (sum !== undefined && sum < 2n ** 64n) folded[folded.length - 1] = [operation[0]!, sum];
    else folded.push(operation);
  }
  return core.expressionFrom(state, folded.flat().join(", "));
}

/** The record with the formula in place of `node` among its values, or undefined if that cannot be said. */
function withFormula(
  state: core.ContextState,
  record: NodeRecord,
  node: NodeId,
  formula: Formula,
): NodeRecord | undefined {
  const values = record.values.map((value) => (value === node ? formula.start : value));
  const inserted = formula.operations.map((each) =>
    typeof each === "number" ? [ARG, BigInt(values.push(each) - 1)] : each,
  );
  const hasMore = values.length > record.values.length;
  let operations = operationsOf(state, record.expression);
  if (hasMore && !operations.some(([name]) => name === ARG)) operations.unshift([ARG, 0n]);
  const pushesNode = ([name, index]: Operation): boolean => name === ARG && record.values[Number(index)] === node;
  operations = operations.some(([name]) => name === ARG)
    ? operations.flatMap((operation) => (pushesNode(operation) ? [operation, ...inserted] : [operation]))
    : [...inserted, ...operations];
  // A declaration gives an address, and anything else now a computed value. A fragment stays last.
  if (record.kind !== "declare" && inserted.length > 0 && !operations.some(([name]) => name === STACK_VALUE))
    operations.splice(operations.at(-1)![0] === "DW_OP_LLVM_fragment" ? -1 : operations.length, 0, [STACK_VALUE]);
  if (operations.flat().length > MOST_ELEMENTS || values.length > MOST_VALUES || (hasMore && record.kind === "declare"))
    return undefined;
  return { ...record, values, expression: expressionOf(state, operations) };
}

/** Leaves no record that names the instruction. Where its value cannot be computed, a record has poison. */
export function salvage(editor: Editor, node: NodeId): void {
  const { graph, mirror, journal } = editor;
  const { state } = editor.module;
  const table = recordTableOf(mirror, journal);
  const holders = table.tracks(graph.functionOf(node)) ? debugUsersOf(editor, node) : [];
  if (holders.length === 0) return;
  const formula = graph.slotValues(node).includes(node) ? undefined : formulaOf(editor, node);
  const isOffset = formula?.operations.every((each) => typeof each !== "number");
  const rewrite = (old: NodeRecord): NodeRecord => {
    let record = (formula && old.values.includes(node) && withFormula(state, old, node, formula)) || old;
    const { assignment } = record;
    if (assignment?.address === node && isOffset) {
      const operations = [
        ...(formula!.operations as Operation[]),
        ...operationsOf(state, assignment.addressExpression),
      ];
      const addressExpression = expressionOf(state, operations);
      record = { ...record, assignment: { ...assignment, address: formula!.start, addressExpression } };
    }
    if (record.values.includes(node))
      record = { ...record, values: record.values.map((each) => table.poisonFor(each)) };
    return core.mapRecord(record, (value) => (value === node ? table.poisonFor(node) : value));
  };
  for (const holder of holders) setRecords(editor, holder, table.at(holder).map(rewrite));
}
