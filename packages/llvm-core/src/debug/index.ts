// The public names of debug info.
export type { DebugRecord } from "../ir/debug-records.js";
export { DebugInfo } from "./debug-info.js";
export type { DICompositeTag, DIEmissionKind, DIEncoding, DIFlag, DILanguage, DIQualifier } from "./dwarf.js";
export type { DIExpressionElement, DIOperation } from "./expression.js";
export {
  DIBasicType,
  DICompileUnit,
  DICompositeType,
  DIDerivedType,
  DIEnumerator,
  DIExpression,
  DIFile,
  DIGlobalVariable,
  DIGlobalVariableExpression,
  DIImportedEntity,
  DILabel,
  DILexicalBlock,
  DILexicalBlockFile,
  DILocalScope,
  DILocalVariable,
  DIMacro,
  DIMacroFile,
  DIMacroNode,
  DIModule,
  DINamespace,
  DINode,
  DIScope,
  DISubprogram,
  DISubroutineType,
  DIType,
  DIVariable,
} from "./nodes.js";
export type * from "./options.js";
export type { DebugPosition } from "./record-site.js";
