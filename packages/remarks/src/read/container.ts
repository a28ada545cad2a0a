// Checks the outline of a bitstream file before LLVM's parser sees it.
//
// That parser stops without a word where a second file was appended or the first was cut, and
// its messages do not say that another LLVM wrote the file.
import { RemarkError } from "../errors.js";

const MAGIC = 0x4b524d52; // "RMRK"
const META_BLOCK = 8;
const BLOCK_HEADER_BYTES = 8;

/** One remark file, out of any that were joined. */
export interface Container {
  readonly bytes: Uint8Array;
  /** 0 up to LLVM 21, then 1. */
  readonly version: number;
}

/** Tells bitstream from YAML. */
export function isBitstream(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true) === MAGIC;
}

/** Yields each file that `bytes` hold, and throws at one that is cut or not whole by itself. */
export function* splitContainers(bytes: Uint8Array, file: string): Generator<Container, void> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const cut = (at: number): RemarkError =>
    new RemarkError("remark-truncated", `the bitstream is cut or damaged at byte ${at}. Build it again.`, { file });

  for (let start = 0; start < bytes.length;) {
    const metaBlocks: number[] = [];
    let at = start + 4;
    // Each top-level block starts on a word: 2 bits that say so, 8 of ID, and then a word of length.
    while (at < bytes.length) {
      if (at + BLOCK_HEADER_BYTES > bytes.length) throw cut(at);
      const header = view.getUint32(at, true);
      if (header === MAGIC) break;
      const length = 4 * view.getUint32(at + 4, true);
      if ((header & 3) !== 1 || at + BLOCK_HEADER_BYTES + length > bytes.length) throw cut(at);
      at += BLOCK_HEADER_BYTES;
      if (((header >> 2) & 0xff) === META_BLOCK && length >= 8) metaBlocks.push(at);
      at += length;
    }
    if (metaBlocks[0] === undefined) throw cut(at);

    // The first record: 3 bits of abbreviation, 32 of version, 2 of type.
    const info = view.getBigUint64(metaBlocks[0], true);
    const version = Number((info >> 3n) & 0xffffffffn);
    const type = Number((info >> 35n) & 3n);
    const problem = incompleteness(version, type, metaBlocks.length);
    if (problem) throw new RemarkError("remark-string-table", problem, { file });
    yield { bytes: bytes.subarray(start, at), version };
    start = at;
  }
}

/** Throws unless that major version of LLVM reads the container. Each reads only what it writes. */
export function checkVersion({ version }: Container, llvm: number, file: string): void {
  if (version === (llvm < 22 ? 0 : 1)) return;
  const writer = ["LLVM 21 or earlier", "LLVM 22 or later"][version] ?? "a later LLVM";
  const problem =
    `this bitstream has container version ${version}, from ${writer}, and the loaded LLVM ${llvm} cannot read it. ` +
    "Set LLVM_TS_LIBRARY to the compiler's libLLVM, or build with -fsave-optimization-record=yaml.";
  throw new RemarkError("remark-version", problem, { file });
}

function incompleteness(version: number, type: number, metaBlocks: number): string | undefined {
  if (version <= 1 && type === 0) {
    return "this is the section of an object file that only points to a remark file. Pass that file instead.";
  }
  if (version === 0 && type === 1) {
    return (
      "the bitstream has no string table: LLVM 21 and earlier keep it in the object file, or " +
      "drop it. Build with -fsave-optimization-record=yaml, or on macOS pass the file that dsymutil makes."
    );
  }
  if (version === 1 && metaBlocks < 2) {
    return "the bitstream has no string table, which comes last: the file is cut or still being written. Build it again.";
  }
  return undefined;
}
