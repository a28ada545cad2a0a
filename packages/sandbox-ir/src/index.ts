// Transactional LLVM IR: edit in a checkpoint, then accept or revert exactly.
export { LifetimeError, LLVMError, PipelineError, UnsupportedError, UsageError, VerifyError } from "@llvm-ts/llvm-core";
export { Checkpoint } from "./checkpoints/checkpoint.js";
export { Patch } from "./checkpoints/patch.js";
export { PatchConflictError } from "./checkpoints/rebase.js";
export { TrackedCell, TrackedMap } from "./checkpoints/tracked.js";
export { BasicBlock, type BlockList } from "./ir/basic-block.js";
export { Builder } from "./ir/builder.js";
export { type CompositeClass, CompositeInst, PackInst } from "./ir/composite.js";
export * from "./ir/constants.js";
export { Argument, Function, type PreviewOptions } from "./ir/function.js";
export {
  type ConstantOperand,
  GlobalAlias,
  GlobalIFunc,
  GlobalObject,
  GlobalValue,
  GlobalVariable,
} from "./ir/globals.js";
export type { DebugRecordOf } from "./graph/debug-record.js";
export { type DebugRecord, Instruction, OpaqueInst } from "./ir/instruction.js";
export * from "./ir/instructions/index.js";
export {
  type AliasList,
  type FunctionList,
  type GlobalList,
  type IFuncList,
  Module,
  type VariableList,
} from "./ir/module.js";
export { Use } from "./ir/use.js";
export { User } from "./ir/user.js";
export { type Operand, Value } from "./ir/value.js";
export * from "./ir/views.js";
export { PatchError } from "./portable/container.js";
export { type ApplyOptions, Sandbox } from "./sandbox.js";
export { type Subscription, type Tracker, type TrackerEvents } from "./checkpoints/tracker.js";
export * from "./passes/index.js";
