// Regions, passes and pipelines.
export { type Analyses, type FunctionPass, FunctionPassManager, type RegionPass, RegionPassManager } from "./pass.js";
export { Region, type RegionOptions, ScoreBoard } from "./region.js";
export { type PassArguments, type PassFactory, PassRegistry } from "./registry.js";
