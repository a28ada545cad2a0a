// Debug records: the notes between instructions that say where a source variable is.
import * as sys from "@llvm-ts/llvm-sys";
import { expressionArity } from "../codec/debug-nodes.js";
import { recordKinds } from "../codec/read-records.js";
import type { DILocation } from "./metadata.js";
import type { Value } from "./value.js";
import { chain } from "../native/calls.js";
import { need } from "../native/versions.js";
import type { DIExpression, DILocalVariable } from "../debug/nodes.js";

/** A record as it was when it was read. */
export type DebugRecord =
  | { readonly kind: "label"; readonly location: DILocation }
  | {
      readonly kind: "declare" | "value" | "assign";
      readonly location: DILocation;
      readonly variable: DILocalVariable;
      readonly expression: DIExpression;
      /** What the expression starts from: mostly one value, which is poison once it was optimized out. */
      readonly values: readonly Value[];
    };

/** @internal The records just ahead of an instruction. */
export function debugRecordsOf(instruction: Value): DebugRecord[] {
  const { handle, state } = instruction;
  need("debugRecordAccess", "reading debug records");
  return chain(sys.LLVMGetFirstDbgRecord(handle), sys.LLVMGetNextDbgRecord).map((record) => {
    const kind = recordKinds.decode(sys.LLVMDbgRecordGetKind(record));
    const location = state.wrapMetadata<DILocation>(sys.LLVMDbgRecordGetDebugLoc(record));
    if (kind === "label") return { kind, location };
    const variable = state.wrapMetadata<DILocalVariable>(sys.LLVMDbgVariableRecordGetVariable(record));
    const expression = state.wrapMetadata<DIExpression>(sys.LLVMDbgVariableRecordGetExpression(record));
    const handles = Array.from({ length: expressionArity(state, expression.raw) || 1 }, (_, index) =>
      sys.LLVMDbgVariableRecordGetValue(record, index),
    );
    return {
      kind,
      location,
      variable,
      expression,
      values: handles.filter(Boolean).map((value) => instruction.wrap(value)),
    };
  });
}
