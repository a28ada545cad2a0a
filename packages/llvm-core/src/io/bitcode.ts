// The outer structure of a bitcode file: its modules, whether it is whole, and who wrote it.
import { library } from "@llvm-ts/llvm-sys";
import { ParseError } from "../support/errors.js";

const MAGIC = 0xdec04342;
const WRAPPER_MAGIC = 0x0b17c0de;
const BLOCKS = { module: 8, identification: 13, strings: 23 };

export function isBitcode(bytes: Buffer): boolean {
  return bytes.length >= 4 && [MAGIC, WRAPPER_MAGIC].includes(bytes.readUInt32LE(0));
}

const CHAR6 = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

/** The producer's string, if the identification block starts as LLVM writes it: one abbreviation, then the string. */
function producerOf(block: Buffer): string {
  let position = 64;
  const fixed = (width: number): number => {
    let value = 0;
    for (let bit = 0; bit < width; bit++, position++)
      value |= (((block[position >> 3] ?? 0) >> (position & 7)) & 1) << bit;
    return value;
  };
  const variable = (width: number): number => {
    const chunk = fixed(width);
    const more = 1 << (width - 1);
    return chunk & more && position < 256 ? chunk - more + variable(width) * more : chunk;
  };
  const codeWidth = (block.readUInt32LE(0) >> 10) & 7;
  const expected = [
    [codeWidth, 2],
    [5, 3],
    [1, 1],
    [8, 1],
    [4, 6],
    [4, 8],
    [codeWidth, 4],
  ] as const;
  if (!expected.every(([width, value]) => fixed(width) === value)) return "";
  return Array.from({ length: Math.min(variable(6), 64) }, () => CHAR6[fixed(6)]).join("");
}

/** Each module of a file, as a bitcode file of its own. Throws if the file is cut, or newer than the loaded LLVM. */
export function splitBitcode(file: Buffer, name: string): Buffer[] {
  const cut = (): ParseError => new ParseError(`the bitcode is cut short: it ends at byte ${file.length}`, name);
  let bytes = file;
  if (bytes.readUInt32LE(0) === WRAPPER_MAGIC) {
    if (bytes.length < 20 || bytes.readUInt32LE(8) + bytes.readUInt32LE(12) > bytes.length) throw cut();
    bytes = bytes.subarray(bytes.readUInt32LE(8)).subarray(0, bytes.readUInt32LE(12));
  }
  const modules: Buffer[][] = [];
  let awaitingStrings: Buffer[][] = [];
  let identification: Buffer[] = [];
  let offset = 0;
  while (offset < bytes.length) {
    const header = offset + 4 <= bytes.length ? bytes.readUInt32LE(offset) : undefined;
    // Archivers pad files, and files can be joined.
    if (header === MAGIC || header === 0) {
      offset += 4;
      continue;
    }
    if (modules.length > 0 && awaitingStrings.length === 0 && bytes.length - offset < 8) break;
    if (offset + 8 > bytes.length) throw cut();
    if ((header! & 3) !== 1) throw new ParseError(`the bitcode is damaged at byte ${offset}`, name);
    const end = offset + 8 + 4 * bytes.readUInt32LE(offset + 4);
    if (end > bytes.length) throw cut();
    const block = bytes.subarray(offset, end);
    const id = (header! >> 2) & 0xff;
    if (id === BLOCKS.identification) {
      checkProducer(producerOf(block), name);
      identification = [block];
    } else if (id === BLOCKS.module) {
      modules.push([bytes.subarray(0, 4), ...identification.splice(0), block]);
      awaitingStrings.push(modules.at(-1)!);
    } else if (id === BLOCKS.strings) {
      for (const parts of awaitingStrings) parts.push(block);
      awaitingStrings = [];
    }
    offset = end;
  }
  if (modules.length === 0 || identification.length > 0) throw cut();
  return modules.length === 1 ? [bytes] : modules.map((parts) => Buffer.concat(parts));
}

/** LLVM promises nothing for newer bitcode, and may misread it without a word. */
function checkProducer(producer: string, name: string): void {
  const [, version, major] = /^LLVM((\d+)[.\d]*)/.exec(producer) ?? [];
  const loaded = library().version;
  if (Number(major) > loaded.major) {
    const reader = `${loaded.major}.${loaded.minor}.${loaded.patch}`;
    throw new ParseError(
      `the bitcode was written by LLVM ${version}, which is newer than the loaded LLVM ${reader}`,
      name,
    );
  }
}
