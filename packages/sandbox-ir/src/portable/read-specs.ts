// Instructions from a stored patch. The rules take for granted what a builder always gets right; that is checked here.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { integer, list, record, type Table } from "./table.js";

type Count = readonly [least: number, most: number];

function exactly(count: number, opcodes: readonly llvm.Opcode[]): [llvm.Opcode, Count][] {
  return opcodes.map((opcode) => [opcode, [count, count]]);
}

function atLeast(count: number, opcodes: readonly llvm.Opcode[]): [llvm.Opcode, Count][] {
  return opcodes.map((opcode) => [opcode, [count, Infinity]]);
}

const OPERAND_COUNTS = new Map<unknown, Count>([
  ...exactly(0, ["unreachable", "fence"]),
  ...exactly(1, [...core.CAST_OPCODES, "fneg", "freeze", "alloca", "load", "va_arg", "extractvalue", "resume"]),
  ...exactly(2, [...core.BINARY_OPCODES, "icmp", "fcmp", "store", "atomicrmw", "extractelement", "shufflevector"]),
  ...exactly(2, ["insertvalue", "catchret"]),
  ...exactly(3, ["select", "cmpxchg", "insertelement"]),
  ...atLeast(0, ["phi", "landingpad"]),
  ...atLeast(1, ["getelementptr", "indirectbr", "catchswitch", "catchpad", "cleanuppad", "call"]),
  ...atLeast(2, ["switch", "callbr"]),
  ...atLeast(3, ["invoke"]),
  ["ret", [0, 1]],
  ["cleanupret", [1, 2]],
  ["br", [1, 3]],
]);

export function readOpcode(given: unknown): llvm.Opcode {
  if (!OPERAND_COUNTS.has(given)) throw new llvm.UsageError("it has an unknown opcode.");
  return given as llvm.Opcode;
}

/** `type` is any type of the context. */
export function readFields(table: Table, opcode: llvm.Opcode, type: llvm.Type, given: unknown): core.Fields {
  const derived: Readonly<Partial<Record<core.FieldName, (value: unknown) => unknown>>> = {
    caseValues: (values) => list(values).map(integer),
    hasUnwindDest: (value) => core.checkBoolean(value, "hasUnwindDest"),
    indirectDestCount: (value) => core.checkInteger(value, "a number of destinations"),
    attributes: (slots) => list(slots).map((slot) => table.all(slot, llvm.Attribute)),
    bundles: (bundles) =>
      list(bundles).map((bundle) => ({
        tag: core.checkString(record(bundle).tag, "a bundle's tag"),
        count: core.checkInteger(record(bundle).count, "a number of inputs"),
      })),
  };
  const names = core.fieldsOf(opcode);
  let fields = core.NO_FIELDS;
  for (const [key, value] of Object.entries(record(given))) {
    const name = core.checkChoice(key, names, `a field of ${opcode}`);
    if (derived[name]) fields = { ...fields, [name]: derived[name](value) };
    else fields = core.withField(opcode, type, fields, name, name.endsWith("Type") ? table.type(value) : value);
  }
  const missing = names.find((name) => core.fieldValue(fields, name) === undefined);
  if (missing) throw new llvm.UsageError(`it has a ${opcode} without its ${missing}.`);
  return fields;
}

/** Checks all that the rules do not. */
export function checkShape(spec: core.Spec<core.Operand>): void {
  const { opcode, type, operands, blocks, fields } = spec;
  const [least, most] = OPERAND_COUNTS.get(opcode)!;
  const count = operands.length;
  const isPad = ["catchswitch", "catchpad", "cleanuppad"].includes(opcode);
  const isVoid = opcode === "fence" || (core.isTerminator(opcode) && !isPad && !core.isCall(opcode));
  const fits =
    count >= least &&
    count <= most &&
    blocks.length === (opcode === "phi" ? count : 0) &&
    (opcode !== "br" || count !== 2) &&
    (opcode !== "alloca" || type.isPointer()) &&
    (!isPad || type.kind === "token") &&
    (!isVoid || type.isVoid()) &&
    (!fields.hasUnwindDest || count > 1) &&
    (!core.isCall(opcode) ||
      core.argumentCount(opcode, count, fields) >= Math.max((fields.attributes?.length ?? 0) - 2, 0)) &&
    (opcode !== "switch" || (fields.caseValues?.length ?? 0) === count - 2);
  if (!fits) throw new llvm.UsageError(`it has a malformed ${opcode}.`);
  for (const value of fields.caseValues ?? [])
    if (core.caseValue(operands[0]!.type, value) !== value) throw new llvm.UsageError("it has a malformed case.");
}
