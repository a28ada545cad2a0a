// Object files and the disassembler: the public names.
export * from "./disassemble.js";
export type { ObjectFormat } from "./formats.js";
export * from "./object-file.js";
