// The JIT's public names.
export { JITError, type JITErrorCode } from "./error.js";
export { JITGlobal } from "./global.js";
export { type AddModuleOptions, type DefineOptions, JIT, type JITDefinition, type JITOptions } from "./jit.js";
export { type JITFunction, JITUnit } from "./unit.js";
export type { JITArgument, JITValue } from "./values.js";
