// Finds and adds the globals of a stored patch, and sets the properties of any value.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { Constant } from "../ir/constants.js";
import { BasicBlock } from "../ir/basic-block.js";
import { Function } from "../ir/function.js";
import { GlobalObject, GlobalValue } from "../ir/globals.js";
import { type DebugRecord, Instruction } from "../ir/instruction.js";
import { type Editor, Value } from "../ir/value.js";
import { globalKindOf } from "../mirror/globals.js";
import { PatchError } from "./container.js";
import { Survey } from "./survey.js";
import { list, readItem, type Readers, record, type Table } from "./table.js";

/** For each kind of global, the list that holds it and the properties that hold its operands. */
const KINDS = {
  function: ["functions", ["personality", "prefixData", "prologueData"]],
  variable: ["globals", ["initializer"]],
  alias: ["aliases", ["aliasee"]],
  ifunc: ["ifuncs", ["resolver"]],
} as const;

function kindNamed(noun: unknown): (typeof KINDS)[keyof typeof KINDS] {
  return KINDS[core.checkChoice(noun, Object.keys(KINDS) as (keyof typeof KINDS)[], "a kind of global")];
}

function otherIR(how: string): PatchError {
  return new PatchError("other-ir", `this patch is for other IR: ${how}.`);
}

export function baseReaders({ sandbox }: Editor, table: Table): Readers {
  return {
    global(noun, name) {
      const globals: llvm.View<GlobalValue> & { get(name: string): GlobalValue | undefined } =
        sandbox.module[kindNamed(noun)[0]];
      const found =
        typeof name === "string"
          ? globals.get(name)
          : globals.filter((each) => each.name === "")[core.checkInteger(name, "a position")];
      if (!found) throw otherIR(`there is no ${noun as string} @${name as string}`);
      return found;
    },
    survey(global, digest) {
      const survey = new Survey(table.get(global, GlobalValue));
      if (survey.digest !== digest) throw otherIR(`@${survey.global.name} is not what the patch was made from`);
      return survey;
    },
    found(reference, category, index) {
      const survey = table.get(reference, Survey);
      const found = survey.at(core.checkString(category, "a category"), core.checkInteger(index, "a position"));
      if (!found) throw otherIR(`@${survey.global.name} lacks a ${category as string} that the patch needs`);
      return found;
    },
  };
}

export function globalReaders(editor: Editor, table: Table): Readers {
  const { module } = editor.sandbox;
  return {
    "new global"(noun, given, type, addressSpace, operand) {
      const [name, valueType, held] = [given as string, table.type(type), table.optional(operand, Constant)];
      const add = {
        functions: () => module.functions.add(name, valueType as llvm.FunctionType),
        globals: () => module.globals.add(name, valueType, { addressSpace: addressSpace as number, initializer: held }),
        aliases: () => module.aliases.add(name, valueType, held!),
        ifuncs: () => module.ifuncs.add(name, valueType as llvm.FunctionType, held!),
      };
      return add[kindNamed(noun)[0]]();
    },
    argument: (fn, index) => table.get(fn, Function).params.get(index as number),
    hold(reference, index, value) {
      const global = table.get(reference, GlobalValue);
      const names = kindNamed(globalKindOf(editor.graph.kind[global.edit()]!).noun)[1];
      Reflect.set(global, names[core.checkIndex(index, names.length, "operand")]!, table.optional(value, Constant));
    },
    amend(reference, changes) {
      const setters = settersOf(editor, table, reference);
      for (const change of Object.entries(record(changes))) readItem(setters, change);
    },
  };
}

function settersOf(editor: Editor, table: Table, subject: unknown): Readers {
  return {
    name: (name) => (table.get(subject, Value).name = name as string),
    location: (location) => (table.get(subject, Instruction).debugLocation = table.optional(location, llvm.DILocation)),
    metadata(entries) {
      const isInstruction = table.any(subject) instanceof Instruction;
      const { metadata } = table.get<Instruction | GlobalObject>(subject, isInstruction ? Instruction : GlobalObject);
      const wanted = new Map(
        list(entries)
          .map(list)
          .map(([kind, node]) => [kind as string, table.get(node, llvm.MDNode)]),
      );
      for (const kind of metadata.keys())
        if (!wanted.has(kind) && !(isInstruction && kind === "dbg")) metadata.delete(kind);
      for (const [kind, node] of wanted) if (metadata.get(kind) !== node) metadata.set(kind, node);
    },
    properties(given) {
      const global = table.get(subject, GlobalValue);
      for (const name of globalKindOf(editor.graph.kind[global.edit()]!).properties) {
        const stored = record(given)[name];
        const value =
          name === "comdat" && stored !== undefined ? core.comdatNamed(editor.module, stored as string) : stored;
        if (Reflect.get(global, name) !== value) Reflect.set(global, name, value);
      }
    },
    attributes(slots) {
      const fn = table.get(subject, Function);
      const attributes = new Map(editor.graph.pendingOf(fn.edit())?.attributes);
      for (const [slot, set] of list(slots).map(list))
        attributes.set(core.checkIndex(slot, fn.params.length + 2, "slot"), table.all(set, llvm.Attribute));
      editor.amend(fn.id, { attributes });
    },
    records: (records) =>
      (table.get(subject, Instruction).debugRecords = list(records).map((each) => readRecord(editor, table, each))),
    detached(isDetached) {
      const block = table.get(subject, BasicBlock);
      if (isDetached) block.detach();
      else block.parent.blocks.append(block);
    },
  };
}

/** The setter of `debugRecords` checks each part. */
function readRecord({ sandbox }: Editor, table: Table, item: unknown): DebugRecord {
  const [kind, location, subject, expression, values, id, address, addressExpression] = list(item);
  const node = (reference: unknown): unknown => table.optional(reference ?? null, llvm.MDNode);
  const value = (reference: unknown): Value => {
    const held = table.optional(reference ?? null, Value);
    return held?.isAlive ? held : sandbox.get(llvm.PoisonValue.get(sandbox.context.types.ptr));
  };
  if (kind === "label") return { kind, location: node(location), label: node(subject) } as DebugRecord;
  const common = { kind, location: node(location), variable: node(subject), expression: node(expression) };
  const assignment = { id: node(id), address: value(address), addressExpression: node(addressExpression) };
  return { ...common, values: list(values).map(value), ...assignment } as DebugRecord;
}
