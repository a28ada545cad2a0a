// Passes and the linker: the public names.
export { enableRemarks, setCommandLineOptions } from "./command-line.js";
export { LinkError } from "./link.js";
export type { PassOptions } from "./pass-options.js";
export { PipelineError } from "./pipeline.js";
