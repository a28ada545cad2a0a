// A vectorizer for straight-line code that searches with rollback. docs/experiments.md explains it.
export { type Candidate, DEFAULT_BUDGET, type Options } from "./options.js";
export { type Attempt, countAttempts, type FunctionResult, type SeedResult } from "./results.js";
export { vectorizeFunction, vectorizeModule } from "./slp/vectorize.js";
export { optimizeModule, type PipelineOptions } from "./pipeline.js";
