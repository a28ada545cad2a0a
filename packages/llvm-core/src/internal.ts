// What sandbox-ir and compare share with this package. Not for users: it can change in any release.
export {
  type Attachment,
  attachToGlobal,
  attachToInstruction,
  DEBUG_KIND,
  globalAttachments,
  instructionAttachments,
  metadataKindId,
  metadataKindName,
} from "./codec/attachments.js";
export { readAttributeSlot, writeAttributeSlot } from "./codec/attributes.js";
export { copyName, type Dependencies, emptyModuleLike, ModuleCopier } from "./codec/copy.js";
export { assignIdOf, assignKind, expressionArity, expressionFrom, newAssignId } from "./codec/debug-nodes.js";
export { describe, describeExpression } from "./codec/describe.js";
export {
  checkEmittable,
  checkRebuildable,
  emit,
  emitBinary,
  move,
  printAlloca,
  rebuild,
  standIn,
} from "./codec/emit.js";
export { readField, readFields, sameField, writeFields } from "./codec/fields.js";
export { canBeInConstant, fold } from "./codec/fold.js";
export { GLOBAL_KINDS, type GlobalKind } from "./codec/globals.js";
export { intrinsicBaseName, resolveIntrinsic } from "./codec/intrinsics.js";
export { printedName } from "./codec/labels.js";
export { canWriteOperand, opcodeOf, operandCount, readOperand, writeOperand } from "./codec/operands.js";
export {
  loopId,
  namedListsOf,
  namedNodes,
  namesGlobal,
  nodeOperands,
  portableNode,
} from "./codec/portable-metadata.js";
export {
  canReadRecords,
  type FunctionRecords,
  mapRecord,
  type NativeRecord,
  RecordReader,
} from "./codec/read-records.js";
export { constantMaker } from "./codec/remake.js";
export { comdatName, findGlobal } from "./codec/symbols.js";
export { finalUsersOf, findInConstant, reaches } from "./codec/uses.js";
export { insertRecords, splitWithRecords, withoutRecords } from "./codec/write-records.js";
export { BuilderBase } from "./ir/builder/builder-base.js";
export { Child, ServiceError } from "./isolation/child.js";
export { libc, serve } from "./isolation/serve.js";
export { withBufferedStderr } from "./isolation/stderr.js";
export { ContextState } from "./lifetime/context-state.js";
export { type Dependent, ModuleState } from "./lifetime/module-state.js";
export { constantOperands } from "./native/block-address.js";
export {
  asBlock,
  blockAsValue,
  blocksOf,
  chain,
  globalsOf,
  nameBytes,
  nameOf,
  nativeOperandsOf,
  printValue,
  setName,
  sizedString,
  usersOf,
} from "./native/calls.js";
export { fastMathFromBits, fastMathToBits, floatPredicates, intPredicates } from "./native/enums.js";
export { quote, withSnippet } from "./native/snippet.js";
export { isValidFunction, verifierFault } from "./native/verify.js";
export { has } from "./native/versions.js";
export { perOpcode } from "./semantics/class-names.js";
export {
  bundlesOf,
  caseValue,
  checkedCase,
  checkIncoming,
  entriesFor,
  withAppended,
  withBundles,
  withCallee,
  withCaseValue,
  withIncomingBlock,
  withOperand,
  withoutCase,
  withoutIncoming,
  withRemoved,
  withUnwindDest,
} from "./semantics/edits.js";
export {
  fieldsOf,
  fieldValue,
  FLAG_FIELDS,
  takesFastMath,
  withField,
  withFlagsOf,
  withoutFlags,
} from "./semantics/fields.js";
export { gepElementType } from "./semantics/memory-rules.js";
export {
  BINARY_OPCODES,
  CAST_OPCODES,
  inversePredicate,
  isBinary,
  isCall,
  isCast,
  isCommutative,
  isEHPad,
  isFoldable,
  isTerminator,
  type Opcode,
  OPCODE_NUMBERS,
  swappedPredicate,
} from "./semantics/opcodes.js";
export { checkEdited, onlyTypesMatter, resultType } from "./semantics/rules.js";
export {
  argumentCount,
  type AttributeSlots,
  type FieldName,
  type Fields,
  type FieldValues,
  mapSpec,
  NO_BLOCKS,
  NO_FIELDS,
  type Operand,
  type Spec,
  successorRange,
} from "./semantics/spec.js";
export { sizedArray } from "./support/arrays.js";
export {
  checkBigInt,
  checkBoolean,
  checkChoice,
  checkCString,
  checkFunction,
  checkIndex,
  checkInstance,
  checkInteger,
  checkList,
  checkOptions,
  checkString,
  mismatch,
  show,
} from "./support/checks.js";
export { type DotBlock, type DotChange, type DotEdge, type DotLine, edgeTexts, renderDot } from "./support/dot.js";
export { IndexedList, List, View, WritableList } from "./support/view.js";
export { checkPassOptions } from "./transform/pass-options.js";
export { machineFor, runPasses } from "./transform/passes.js";
export { checkType } from "./types/type.js";

// The rest are left out of the published types.
/** @internal */
export { artificialSubprogram, distinctLocation, emptyDistinctNode } from "./debug/distinct.js";
/** @internal */
export { checkConstant } from "./ir/constants/constant.js";
/** @internal */
export { comdatNamed } from "./ir/globals/comdat.js";
/** @internal */
export { checkFunctionType } from "./ir/globals/lists.js";
/** @internal */
export { depthOver, locationHandle, metadataHandle, wrapNode } from "./ir/metadata.js";
/** @internal */
export { attachmentMap } from "./ir/metadata-map.js";
/** @internal */
export { checkLocalName, checkOperand, checkValue } from "./ir/value.js";
/** @internal */
export { checkOffset, ComputedList, memberAt, operandSlice } from "./support/view.js";
