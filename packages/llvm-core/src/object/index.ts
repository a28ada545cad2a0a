// Object files and the disassembler: the public names.
export * from "./disassemble.js";
export type { ObjectFormat } from "./formats.js";
export {
  type ObjectFile,
  type ObjectFileOptions,
  type ObjectSymbol,
  readObjectFile,
  type Relocation,
  type Section,
} from "./object-file.js";
