// What sandbox-ir shares with this package. Not for users: it can change in any release.
export * from "./codec/attachments.js";
export * from "./codec/attributes.js";
export * from "./codec/describe.js";
export * from "./codec/emit.js";
export * from "./codec/fields.js";
export * from "./codec/fold.js";
export * from "./codec/globals.js";
export * from "./codec/integers.js";
export * from "./codec/intrinsics.js";
export * from "./codec/layout.js";
export * from "./codec/operands.js";
export * from "./codec/symbols.js";
export * from "./codec/uses.js";
export * from "./ir/attribute.js";
export * from "./ir/metadata.js";
export * from "./ir/metadata-map.js";
export * from "./ir/value.js";
export * from "./ir/builder/builder-base.js";
export * from "./ir/builder/value-builder.js";
export * from "./ir/constants/constant.js";
export * from "./ir/globals/global-value.js";
export * from "./ir/globals/lists.js";
export * from "./lifetime/context-state.js";
export * from "./lifetime/module-state.js";
export * from "./native/calls.js";
export * from "./native/enums.js";
export * from "./native/snippet.js";
export * from "./native/verify.js";
export * from "./native/versions.js";
export * from "./semantics/edits.js";
export * from "./semantics/fields.js";
export * from "./semantics/memory-rules.js";
export * from "./semantics/opcodes.js";
export * from "./semantics/rules.js";
export * from "./semantics/spec.js";
export * from "./support/checks.js";
export * from "./support/view.js";
export * from "./types/type.js";
export { sizedArray } from "./support/arrays.js";
export { perOpcode } from "./semantics/class-names.js";
/** @internal */
export { comdatNamed } from "./ir/globals/comdat.js";
export * from "./codec/copy.js";
export * from "./codec/portable-metadata.js";
export * from "./codec/remake.js";
export * from "./native/block-address.js";
export { expressionArity, assignIdOf, assignKind, expressionFrom, newAssignId } from "./codec/debug-nodes.js";
export {
  canReadRecords,
  type FunctionRecords,
  mapRecord,
  type NativeRecord,
  RecordReader,
} from "./codec/read-records.js";
export { insertRecords, splitWithRecords, withoutRecords } from "./codec/write-records.js";
export { checkPassOptions } from "./transform/pass-options.js";
export { machineFor, runPasses } from "./transform/passes.js";
export * from "./debug/distinct.js";
export * from "./isolation/child.js";
export * from "./isolation/serve.js";
export * from "./isolation/stderr.js";
export { printedName } from "./codec/labels.js";
export { type DotBlock, type DotChange, type DotEdge, type DotLine, edgeTexts, renderDot } from "./support/dot.js";
