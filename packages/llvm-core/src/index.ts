// Safe objects over LLVM: build, read, optimize, compile and run IR.
export { demangle, LLVMError } from "@llvm-ts/llvm-sys";
export { Context, type ModuleOptions, type ParseOptions, type ReadOptions } from "./context.js";
export * from "./debug/index.js";
export { Attribute, AttributeSet } from "./ir/attribute.js";
export { BasicBlock, type BlockList } from "./ir/basic-block.js";
export type { BuilderBase } from "./ir/builder/builder-base.js";
export { Builder } from "./ir/builder/builder.js";
export { ConstantFolder } from "./ir/builder/folder.js";
export type * from "./ir/builder/options.js";
export type { ValueBuilder } from "./ir/builder/value-builder.js";
export * from "./ir/constants/aggregate.js";
export { Constant } from "./ir/constants/constant.js";
export * from "./ir/constants/scalar.js";
export * from "./ir/constants/special.js";
export { Argument, Function } from "./ir/function.js";
export { Comdat } from "./ir/globals/comdat.js";
export * from "./ir/globals/data.js";
export { GlobalObject, GlobalValue } from "./ir/globals/global-value.js";
export type {
  AliasList,
  FunctionList,
  GlobalList,
  GlobalOptions,
  IFuncList,
  VariableList,
  VariableOptions,
} from "./ir/globals/lists.js";
export { Instruction, OpaqueInst } from "./ir/instruction.js";
export * from "./ir/instructions/index.js";
export { MetadataMap } from "./ir/metadata-map.js";
export { DILocation, MDNode, MDString, Metadata, type MetadataOperand } from "./ir/metadata.js";
export * from "./ir/module-metadata.js";
export * from "./ir/special-values.js";
export { Use } from "./ir/use.js";
export { User } from "./ir/user.js";
export { Value } from "./ir/value.js";
export type { Diagnostic, DiagnosticHandler } from "./lifetime/diagnostics.js";
export { Module } from "./module.js";
export type {
  AtomicOrdering,
  AtomicRMWOperation,
  CallingConvention,
  ComdatSelection,
  DLLStorageClass,
  FastMathFlag,
  FloatPredicate,
  IntPredicate,
  Linkage,
  Severity,
  TailCallKind,
  ThreadLocalMode,
  UnnamedAddr,
  Visibility,
} from "./native/enums.js";
export type { OperandBundle } from "./semantics/edits.js";
export type { BinaryOpcode, CastOpcode, Opcode, Predicate } from "./semantics/opcodes.js";
export * from "./support/errors.js";
export { limits } from "./support/limits.js";
export { List, type MutableList, View } from "./support/view.js";
export * from "./types/composite.js";
export * from "./types/scalar.js";
export type { TypeTable } from "./types/table.js";
export { Type, type TypeKind } from "./types/type.js";
export type { Dependencies } from "./codec/copy.js";
export * from "./ir/constants/expand.js";
export * from "./native/fatal.js";
export * from "./object/index.js";
export * from "./target/index.js";
export * from "./transform/index.js";
export * from "./jit/index.js";
export * from "./isolation/errors.js";
export type { AsyncOptions, RunFunctionOptions } from "./async/calls.js";
