// Reading debug records whole, which leaves their module as it was. From LLVM 22 the C API has accessors for most of a
// record. LLVM 19 and 20 can show records as calls of intrinsics for a while. LLVM 21 can do neither.
import * as sys from "@llvm-ts/llvm-sys";
import type { DILabel, DILocalScope } from "../debug/nodes.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { blocksOf, chain, instructionsOf, nameOf, printValue } from "../native/calls.js";
import { sequence } from "../native/enums.js";
import { has } from "../native/versions.js";
import { expressionArity } from "./debug-nodes.js";
import { nodeOperands } from "./portable-metadata.js";
import { type Assignment, RecordText } from "./record-text.js";

type Handle = sys.LLVMValueRef;
type Node = sys.LLVMMetadataRef;

/** A debug record over the handles of its metadata, and over those of its values or whatever stands for them. */
export interface NativeRecord<V = Handle> {
  readonly kind: "label" | "declare" | "value" | "assign";
  readonly location: Node;
  /** The variable or the label. */
  readonly subject: Node;
  /** NULL for a label. */
  readonly expression: Node;
  readonly values: readonly V[];
  readonly assignment: Assignment<V> | undefined;
}

/** The same record over other values. */
export function mapRecord<V, W>(record: NativeRecord<V>, convert: (value: V) => W): NativeRecord<W> {
  const { kind, location, subject, expression, values, assignment } = record;
  return {
    kind,
    location,
    subject,
    expression,
    values: values.map((value) => convert(value)),
    assignment: assignment && { ...assignment, address: convert(assignment.address) },
  };
}

/** The records just ahead of each instruction that has any. */
export type FunctionRecords = ReadonlyMap<Handle, readonly NativeRecord[]>;

export const recordKinds = sequence("a debug record's kind", ["label", "declare", "value", "assign"]);

/** Whether the loaded LLVM lets debug records be read. */
export function canReadRecords(): boolean {
  return has("debugRecordAccess") || !has("debugRecordsOnly");
}

/** Printing one function costs about this part of printing them all, since LLVM first numbers the module's metadata. */
const SINGLE_READS = 8;

function definitionsOf(module: sys.LLVMModuleRef): Handle[] {
  return chain(sys.LLVMGetFirstFunction(module), sys.LLVMGetNextFunction).filter((fn) => !sys.LLVMIsDeclaration(fn));
}

/**
 * Reads the functions of one module. Some reads cost as much as the module is large, so after a few of those it reads
 * all the rest at once. Each function must be asked for before it, or a global that it names, changes.
 */
export class RecordReader {
  #costlyReads: number = 0;
  #ahead: Map<Handle, FunctionRecords> = new Map();

  constructor(private readonly module: ModuleState) {}

  read(fn: Handle): FunctionRecords {
    const { module } = this;
    if (!this.#ahead.has(fn)) {
      const isAll = this.#costlyReads >= SINGLE_READS;
      if (isAll) this.#costlyReads = 0;
      const functions = isAll ? definitionsOf(module.settled()) : [fn];
      const textOf = isAll ? moduleText(module, functions) : (one: Handle): string => printValue(one);
      const texts = new Map<Handle, RecordText>();
      const text = (one: Handle): RecordText =>
        texts.get(one) ?? texts.set(one, new RecordText(module.state, one, textOf(one))).get(one)!;
      module.lazy?.materialize(fn);
      const read = has("debugRecordAccess")
        ? functions.map((one) => readByAccessors(module, one, text))
        : readAsIntrinsics(module, functions, text);
      functions.forEach((one, index) => this.#ahead.set(one, read[index]!));
      if (texts.size > 0 || !has("debugRecordAccess")) this.#costlyReads++;
    }
    const records = this.#ahead.get(fn) ?? new Map();
    this.#ahead.delete(fn);
    return records;
  }
}

function moduleText(module: ModuleState, definitions: readonly Handle[]): (fn: Handle) => string {
  let texts: Map<Handle, string> | undefined;
  return (fn) => {
    if (!texts) {
      const pieces = sys.takeMessage(sys.LLVMPrintModuleToString(module.handle)).split("\ndefine ");
      texts = new Map(definitions.map((each, index) => [each, pieces[index + 1]!]));
    }
    return texts.get(fn)!;
  };
}

/** No accessor gives a record's label. Its subprogram keeps it, unless the code is unoptimized. */
function labelAt({ state }: ModuleState, location: Node): Node {
  const scope = state.wrapMetadata<DILocalScope>(sys.LLVMDILocationGetScope(location));
  const line = sys.LLVMDILocationGetLine(location);
  const labels = scope.subprogram?.retainedNodes.filter(
    (node) => node.kind === "DILabel" && (node as DILabel).scope === scope && (node as DILabel).line === line,
  );
  return labels?.length === 1 ? labels[0]!.raw : sys.NULL;
}

function readByAccessors(module: ModuleState, fn: Handle, text: (fn: Handle) => RecordText): FunctionRecords {
  const found = new Map<Handle, NativeRecord[]>();
  let position = -1;
  for (const instruction of blocksOf(fn).flatMap((block) => instructionsOf(block))) {
    const first = sys.LLVMGetFirstDbgRecord(instruction);
    if (!first) continue;
    const records = chain(first, sys.LLVMGetNextDbgRecord).map((record): NativeRecord => {
      const kind = recordKinds.decode(sys.LLVMDbgRecordGetKind(record));
      const location = sys.LLVMDbgRecordGetDebugLoc(record);
      position++;
      if (kind === "label") {
        const subject = labelAt(module, location);
        return { kind, location, subject, expression: sys.NULL, values: [], assignment: undefined };
      }
      const expression = sys.LLVMDbgVariableRecordGetExpression(record);
      const values: Handle[] = [];
      for (let index = 0, count = expressionArity(module.state, expression) || 1; index < count; index++) {
        const value = sys.LLVMDbgVariableRecordGetValue(record, index);
        if (value) values.push(value);
      }
      const subject = sys.LLVMDbgVariableRecordGetVariable(record);
      const assignment = kind === "assign" ? text(fn).assignment(position) : undefined;
      return { kind, location, subject, expression, values, assignment };
    });
    found.set(instruction, records);
  }
  return found;
}

function readAsIntrinsics(
  module: ModuleState,
  functions: readonly Handle[],
  text: (fn: Handle) => RecordText,
): FunctionRecords[] {
  const handle = module.settled();
  const lastBefore = sys.LLVMGetLastFunction(handle);
  /** The text has to be that of records, so these wait until there are records again. */
  const lists: [fn: Handle, position: number, values: Handle[]][] = [];
  const wrapped = (operand: Handle): Handle[] => (sys.LLVMIsAValueAsMetadata(operand) ? nodeOperands(operand) : []);
  sys.LLVMSetIsNewDbgInfoFormat(handle, false);
  const all = functions.map((fn) => {
    const found = new Map<Handle, NativeRecord[]>();
    let waiting: NativeRecord[] = [];
    let position = 0;
    for (const call of blocksOf(fn).flatMap((block) => instructionsOf(block))) {
      if (!sys.LLVMIsADbgInfoIntrinsic(call)) {
        if (waiting.length > 0) found.set(call, waiting);
        if (waiting.length > 0) waiting = [];
        continue;
      }
      const kind = nameOf(sys.LLVMGetCalledValue(call)).slice("llvm.dbg.".length) as NativeRecord["kind"];
      const node = (index: number): Node => sys.LLVMValueAsMetadata(sys.LLVMGetOperand(call, index));
      const isLabel = kind === "label";
      const values = isLabel ? [] : wrapped(sys.LLVMGetOperand(call, 0));
      if (!isLabel && values.length === 0) lists.push([fn, position, values]);
      const address = kind === "assign" && (wrapped(sys.LLVMGetOperand(call, 4))[0] ?? nowhere(module));
      waiting.push({
        kind,
        location: sys.LLVMInstructionGetDebugLoc(call),
        subject: node(isLabel ? 0 : 1),
        expression: isLabel ? sys.NULL : node(2),
        values,
        assignment: address ? { id: node(3), address, addressExpression: node(5) } : undefined,
      });
      position++;
    }
    return found;
  });
  sys.LLVMSetIsNewDbgInfoFormat(handle, true);
  while (sys.LLVMGetLastFunction(handle) !== lastBefore) sys.LLVMDeleteFunction(sys.LLVMGetLastFunction(handle));
  for (const [fn, position, values] of lists) values.push(...text(fn).argumentList(position));
  return all;
}

function nowhere({ state }: ModuleState): Handle {
  return sys.LLVMGetPoison(state.types.ptr.raw);
}
