// The wrapper class for each kind of metadata.
import type * as sys from "@llvm-ts/llvm-sys";
import { DILocation, MDNode, MDString, Metadata, metadataKind } from "../ir/metadata.js";
import type { ContextState } from "../lifetime/context-state.js";
import * as nodes from "./nodes.js";

const CLASSES: Readonly<Record<string, typeof Metadata>> = {
  MDString,
  MDTuple: MDNode,
  DILocation,
  DIAssignID: MDNode,
  DIBasicType: nodes.DIBasicType,
  DICommonBlock: nodes.DIScope,
  DICompileUnit: nodes.DICompileUnit,
  DICompositeType: nodes.DICompositeType,
  DIDerivedType: nodes.DIDerivedType,
  DIEnumerator: nodes.DIEnumerator,
  DIExpression: nodes.DIExpression,
  DIFile: nodes.DIFile,
  DIFixedPointType: nodes.DIBasicType,
  DIGenericSubrange: nodes.DINode,
  DIGlobalVariable: nodes.DIGlobalVariable,
  DIGlobalVariableExpression: nodes.DIGlobalVariableExpression,
  DIImportedEntity: nodes.DIImportedEntity,
  DILabel: nodes.DILabel,
  DILexicalBlock: nodes.DILexicalBlock,
  DILexicalBlockFile: nodes.DILexicalBlockFile,
  DILocalVariable: nodes.DILocalVariable,
  DIMacro: nodes.DIMacro,
  DIMacroFile: nodes.DIMacroFile,
  DIModule: nodes.DIModule,
  DINamespace: nodes.DINamespace,
  DIObjCProperty: nodes.DINode,
  DIStringType: nodes.DIType,
  DISubprogram: nodes.DISubprogram,
  DISubrange: nodes.DINode,
  DISubrangeType: nodes.DIType,
  DISubroutineType: nodes.DISubroutineType,
  DITemplateTypeParameter: nodes.DINode,
  DITemplateValueParameter: nodes.DINode,
  GenericDINode: MDNode,
};

/** A new wrapper. What is not a node, and a kind that a newer LLVM has added, is plain `Metadata`. */
export function makeMetadata(state: ContextState, handle: sys.LLVMMetadataRef): Metadata {
  return new (CLASSES[metadataKind(handle)] ?? Metadata)(state, handle);
}
