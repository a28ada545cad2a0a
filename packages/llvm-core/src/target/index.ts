// Targets, data layouts and code generation: the public names.
export { FatalError } from "../native/guard.js";
export { DataLayout } from "./data-layout.js";
export { CodegenError, TargetError } from "./errors.js";
export { type CodeModel, type RelocationModel, TargetMachine, type TargetMachineOptions } from "./machine.js";
export { Target } from "./target.js";
export type { AssemblyOptions, EmitOptions } from "./emit.js";
