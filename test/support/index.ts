// Helpers for the tests of all packages.
export { corpusFiles, corpusNames, corpusPath, corpusSource, corpusTextFiles } from "./corpus.js";
export * from "./process.js";
export * from "./tools.js";
