// Edits that have to keep debug records true. Where LLVM does not let records be read, they are left to themselves: those
// of copied code are not copied, and those of a block that is merged into another go with it.
import type * as llvm from "@llvm-ts/llvm-core";
import { newAssignId } from "../edit/debug-records.js";
import { Argument, type BasicBlock, type DebugRecord, type Function, Instruction, type Value } from "../index.js";
import { memoized, type Relocation } from "./metadata.js";
import { poisonLike } from "./values.js";

/** Only these can have an assignment ID. */
const ASSIGNING: readonly llvm.Opcode[] = ["alloca", "store", "call"];

export function hasRecords(fn: Function): boolean {
  return fn.sandbox.canReadDebugRecords && fn.subprogram !== undefined;
}

/** The same record of other values. */
export function withValues(record: DebugRecord, replace: (value: Value) => Value): DebugRecord {
  if (record.kind === "label") return record;
  const values = record.values.map(replace);
  return record.kind === "assign" ? { ...record, values, address: replace(record.address) } : { ...record, values };
}

/** Moves instructions, in their order and with their records, ahead of an instruction or to the end of a block. */
export function moveRun(run: readonly Instruction[], block: BasicBlock, before?: Instruction): void {
  const held = hasRecords(block.parent) ? run.map((inst) => [inst, inst.debugRecords] as const) : [];
  for (const [inst, records] of held) if (records.length > 0) inst.debugRecords = [];
  for (const inst of run) {
    if (before) inst.moveBefore(before);
    else inst.moveToEnd(block);
  }
  for (const [inst, records] of held) if (records.length > 0) inst.debugRecords = [...inst.debugRecords, ...records];
}

/** Moves the records of one instruction behind those of another. */
export function moveRecords(from: Instruction, to: Instruction): void {
  if (!hasRecords(from.function) || from.debugRecords.length === 0) return;
  to.debugRecords = [...to.debugRecords, ...from.debugRecords];
  from.debugRecords = [];
}

/** For a block that is about to run whether or not it would have: each variable that it sets becomes unknown. */
export function forgetAssignments(block: BasicBlock): void {
  for (const inst of hasRecords(block.parent) ? block.instructions : []) {
    inst.debugRecords = inst.debugRecords.flatMap((record): DebugRecord[] => {
      if (record.kind === "label") return [];
      const { location, variable, expression, values } = record;
      return [
        record.kind === "declare"
          ? record
          : { kind: "value", location, variable, expression, values: values.map(poisonLike) },
      ];
    });
  }
}

/**
 * Gives the copies of the instructions of `blocks` the records of their originals. With `relocate` the copies are of
 * another activation, whose assignments have IDs of their own.
 */
export function copyRecords(
  blocks: readonly BasicBlock[],
  into: Function,
  map: ReadonlyMap<Value, Value>,
  relocate: Relocation | undefined,
): void {
  if (!hasRecords(into) || !hasRecords(blocks[0]!.parent)) return;
  const idFor = memoized((id: llvm.MDNode) => (relocate ? newAssignId(into.editor, into.id) : id));
  const isForeign = into !== blocks[0]!.parent;
  const valueFor = (value: Value): Value =>
    map.get(value) ??
    (isForeign && (value instanceof Instruction || value instanceof Argument) ? poisonLike(value) : value);
  const copyOf = (record: DebugRecord): DebugRecord => {
    const copy = { ...withValues(record, valueFor), location: relocate?.(record.location) ?? record.location };
    return copy.kind === "assign" ? { ...copy, id: idFor(copy.id) } : copy;
  };
  for (const block of blocks) {
    let records: DebugRecord[] = [];
    for (const inst of block.instructions) {
      for (const record of inst.debugRecords) records.push(copyOf(record));
      const copy = map.get(inst);
      // One that the map had beforehand has no copy, and leaves its records to the next.
      if (!(copy instanceof Instruction) || copy.parent !== map.get(block)) continue;
      if (records.length > 0) copy.debugRecords = records;
      records = [];
      const id = relocate && ASSIGNING.includes(inst.opcode) && inst.metadata.get("DIAssignID");
      if (id) copy.metadata.set("DIAssignID", idFor(id));
    }
  }
}
