// What each object format needs beyond the C API, which gives names without their length and assumes ELF in places.
import * as sys from "@llvm-ts/llvm-sys";

/** The container of an object file. */
export type ObjectFormat = "elf" | "mach-o" | "coff" | "wasm";

export interface FormatReader {
  readonly format: ObjectFormat;
  /** The most bytes that the name at an offset of the file can have, where no NUL has to end it. */
  nameLimit(offset: number, of: "section" | "symbol"): number;
  /** The index of the section that the relocations listed under a section apply to. Throws `RangeError`. */
  relocated(index: number): number;
}

const SHT_RELA = 4;
const SHT_REL = 9;

const same = (index: number): number => index;

/** ELF keeps relocations in sections of their own, whose `sh_info` names the section to patch. */
function elf(file: DataView): FormatReader {
  const [is64, isLittle] = [file.getUint8(4) === 2, file.getUint8(5) === 1];
  const table = is64 ? Number(file.getBigUint64(40, isLittle)) : file.getUint32(32, isLittle);
  const relocated = (index: number): number => {
    const header = table + index * (is64 ? 64 : 40);
    const type = file.getUint32(header + 4, isLittle);
    const entrySize = is64 ? file.getBigUint64(header + 56, isLittle) : file.getUint32(header + 36, isLittle);
    // LLVM would divide by it.
    if ((type === SHT_REL || type === SHT_RELA) && !entrySize) throw new RangeError("its relocations have no size");
    return file.getUint32(header + (is64 ? 44 : 28), isLittle) || index;
  };
  return { format: "elf", nameLimit: () => Infinity, relocated };
}

/** A name of up to eight bytes stands in its header. Longer ones follow the symbol table. */
function coff(file: DataView): FormatReader {
  const isImage = file.getUint16(0, true) === 0x5a4d;
  const isBig = file.getUint32(0, true) === 0xffff0000;
  const fields = isBig ? 48 : (isImage ? file.getUint32(60, true) + 4 : 0) + 8;
  const symbols = file.getUint32(fields, true);
  const strings = symbols ? symbols + file.getUint32(fields + 4, true) * (isBig ? 20 : 18) : Infinity;
  return { format: "coff", nameLimit: (offset) => (offset < strings ? 8 : Infinity), relocated: same };
}

/** A name follows its length, in LEB128. */
function wasm(file: DataView): FormatReader {
  const nameLimit = (offset: number): number => {
    let length = file.getUint8(offset - 1);
    for (let at = offset - 2; at >= offset - 5 && file.getUint8(at) >= 0x80; at--)
      length = length * 128 + (file.getUint8(at) - 0x80);
    return length;
  };
  return { format: "wasm", nameLimit, relocated: same };
}

const machO: FormatReader = {
  format: "mach-o",
  nameLimit: (_, of) => (of === "section" ? 16 : Infinity),
  relocated: same,
};

/** The reader for a kind of binary, or else what that binary is. */
export function formatReader(type: sys.LLVMBinaryType, file: DataView): FormatReader | string {
  const types = sys.LLVMBinaryType;
  if (type >= types.LLVMBinaryTypeELF32L && type <= types.LLVMBinaryTypeELF64B) return elf(file);
  if (type >= types.LLVMBinaryTypeMachO32L && type <= types.LLVMBinaryTypeMachO64B) return machO;
  if (type === types.LLVMBinaryTypeCOFF) return coff(file);
  if (type === types.LLVMBinaryTypeWasm) return wasm(file);
  if (type === types.LLVMBinaryTypeArchive) return "an archive. Extract its members with ar x";
  if (type === types.LLVMBinaryTypeMachOUniversalBinary)
    return "a universal binary. Choose one of its files with { arch }";
  return "not ELF, Mach-O, COFF or WebAssembly";
}

/** Whether the C API can name the kind of binary that starts with these bytes. It has no number for XCOFF or GOFF. */
export function hasKnownMagic(bytes: Uint8Array): boolean {
  const start = Buffer.from(bytes.subarray(0, 8)).toString("hex");
  const coffMachines = /^(4c01|6486|c401|64aa|41a6|4ea6|6601|0000ffff|4d5a)/;
  return (
    /^(7f454c46|feedfac[ef]|c[ef]faedfe|cafebab[ef]|0061736d|213c617263683e)/.test(start) || coffMachines.test(start)
  );
}
