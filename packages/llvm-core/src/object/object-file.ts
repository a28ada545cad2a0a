// Object files, executables and shared libraries, read into plain data.
import * as sys from "@llvm-ts/llvm-sys";
import { isBitcode } from "../io/bitcode.js";
import { readSource } from "../io/read.js";
import { checkPath, takeBuffer } from "../io/write.js";
import { cString, FatalError, guarded, guardedHandle } from "../native/guard.js";
import { checkCString, checkOptions, mismatch } from "../support/checks.js";
import { ParseError } from "../support/errors.js";
import { runTrial } from "../isolation/trials.js";
import { formatReader, type FormatReader, hasKnownMagic, type ObjectFormat } from "./formats.js";

/** A place in a section that the linker or the loader has to fill in. */
export interface Relocation {
  /** From the start of the section; in a linked file, an address. */
  readonly offset: bigint;
  /** The number that the target's ABI gives it: 4 is x86-64's `R_X86_64_PLT32`. */
  readonly type: number;
  readonly symbol: ObjectSymbol | undefined;
}

/** A run of code or data. */
export interface Section {
  readonly name: string;
  readonly address: bigint;
  readonly size: number;
  /** Empty for a section that takes no room in the file, such as `.bss`. */
  readonly contents: Uint8Array;
  /** Those that apply to it. */
  readonly relocations: readonly Relocation[];
}

/** An entry of the symbol table. */
export interface ObjectSymbol {
  /** As the linker sees it: on Mach-O with an underscore in front. */
  readonly name: string;
  readonly address: bigint;
  /** Only ELF records it. */
  readonly size: number | undefined;
  /** Absent for a symbol that is undefined, absolute or common. */
  readonly section: Section | undefined;
}

/** What an object file holds. It is plain data, and needs no disposal. */
export interface ObjectFile {
  readonly format: ObjectFormat;
  /** In the order of the file, so that ELF's start with its unnamed null section. */
  readonly sections: readonly Section[];
  readonly symbols: readonly ObjectSymbol[];
}

/** What `readObjectFile` takes. */
export interface ObjectFileOptions {
  /** The file to take from a Mach-O universal binary, such as `arm64`. */
  arch?: string;
}

/** Reads one binary. Each getter of the C API that can meet a damaged file reports that as a fatal error. */
class Reader {
  readonly #sections: (Section & { relocations: Relocation[] })[] = [];
  /** An iterator has no index, but each section has its own name, contents or place in the file. */
  readonly #sectionsByKey: Map<string, Section> = new Map();
  readonly #symbolsByKey: Map<string, ObjectSymbol> = new Map();

  constructor(
    private readonly binary: sys.LLVMBinaryRef,
    private readonly file: Buffer,
    private readonly start: sys.Address,
    private readonly format: FormatReader,
  ) {}

  /** Without their relocations. */
  readSections(): readonly Section[] {
    this.#eachSection((section) => this.#addSection(section));
    return this.#sections;
  }

  read(): ObjectFile {
    const symbols: ObjectSymbol[] = [];
    this.readSections();
    const cursor = sys.LLVMObjectFileCopySectionIterator(this.binary);
    const symbol = sys.LLVMObjectFileCopySymbolIterator(this.binary);
    try {
      for (
        ;
        symbol && !sys.LLVMObjectFileIsSymbolIteratorAtEnd(this.binary, symbol);
        sys.LLVMMoveToNextSymbol(symbol)
      ) {
        symbols.push(this.#symbol(symbol, cursor));
      }
      this.#eachSection((section, index) => this.#addRelocations(section, index, cursor));
    } finally {
      sys.LLVMDisposeSymbolIterator(symbol);
      sys.LLVMDisposeSectionIterator(cursor);
    }
    return { format: this.format.format, sections: this.#sections, symbols };
  }

  #eachSection(visit: (section: sys.LLVMSectionIteratorRef, index: number) => void): void {
    const section = sys.LLVMObjectFileCopySectionIterator(this.binary);
    try {
      for (let index = 0; section && !sys.LLVMObjectFileIsSectionIteratorAtEnd(this.binary, section); index++) {
        visit(section, index);
        sys.LLVMMoveToNextSection(section);
      }
    } finally {
      sys.LLVMDisposeSectionIterator(section);
    }
  }

  #name(address: sys.Address, of: "section" | "symbol"): string {
    const offset = address - this.start;
    // Outside the file, it is one of LLVM's own literals.
    if (offset <= 0 || offset > this.file.length) return sys.readString(address);
    const field = this.file.subarray(offset, offset + this.format.nameLimit(offset, of));
    const end = field.indexOf(0);
    return field.toString("utf8", 0, end < 0 ? undefined : end);
  }

  #sectionKey(section: sys.LLVMSectionIteratorRef): string {
    return `${guarded("LLVMGetSectionName", section)} ${guarded("LLVMGetSectionContents", section)}`;
  }

  #addSection(iterator: sys.LLVMSectionIteratorRef): void {
    const size = Number(guarded("LLVMGetSectionSize", iterator));
    const offset = guardedHandle("LLVMGetSectionContents", iterator) - this.start;
    const { buffer, byteOffset, length } = offset > 0 ? this.file.subarray(offset, offset + size) : Buffer.alloc(0);
    const section = {
      name: this.#name(guardedHandle("LLVMGetSectionName", iterator), "section"),
      address: guarded("LLVMGetSectionAddress", iterator),
      size,
      contents: new Uint8Array(buffer, byteOffset, length),
      relocations: [],
    };
    this.#sections.push(section);
    this.#sectionsByKey.set(this.#sectionKey(iterator), section);
  }

  #symbol(iterator: sys.LLVMSymbolIteratorRef, cursor: sys.LLVMSectionIteratorRef): ObjectSymbol {
    if (cursor) guarded("LLVMMoveToContainingSection", cursor, iterator);
    const isPlaced = cursor && !sys.LLVMObjectFileIsSectionIteratorAtEnd(this.binary, cursor);
    const sectionKey = isPlaced ? this.#sectionKey(cursor) : "";
    const name = guardedHandle("LLVMGetSymbolName", iterator);
    const address = guarded("LLVMGetSymbolAddress", iterator);
    const key = `${name} ${address} ${sectionKey}`;
    let symbol = this.#symbolsByKey.get(key);
    if (!symbol) {
      const size = this.format.format === "elf" ? Number(guarded("LLVMGetSymbolSize", iterator)) : undefined;
      symbol = { name: this.#name(name, "symbol"), address, size, section: this.#sectionsByKey.get(sectionKey) };
      this.#symbolsByKey.set(key, symbol);
    }
    return symbol;
  }

  #addRelocations(section: sys.LLVMSectionIteratorRef, index: number, cursor: sys.LLVMSectionIteratorRef): void {
    const { relocations } = this.#sections[this.format.relocated(index)] ?? this.#sections[index]!;
    const relocation = guardedHandle<sys.LLVMRelocationIteratorRef>("LLVMGetRelocations", section);
    let target: sys.LLVMSymbolIteratorRef = sys.NULL;
    try {
      while (!BigInt.asUintN(32, guarded("LLVMIsRelocationIteratorAtEnd", section, relocation))) {
        sys.LLVMDisposeSymbolIterator(target);
        target = sys.NULL;
        target = guardedHandle("LLVMGetRelocationSymbol", relocation);
        relocations.push({
          offset: guarded("LLVMGetRelocationOffset", relocation),
          type: Number(guarded("LLVMGetRelocationType", relocation)),
          symbol: sys.LLVMObjectFileIsSymbolIteratorAtEnd(this.binary, target)
            ? undefined
            : this.#symbol(target, cursor),
        });
        sys.LLVMMoveToNextRelocation(relocation);
      }
    } finally {
      sys.LLVMDisposeSymbolIterator(target);
      sys.LLVMDisposeRelocationIterator(relocation);
    }
  }
}

/** LLVM's WebAssembly reader follows indices without checking them, so a child process opens the file first. */
function crashesReader(bytes: Buffer): boolean {
  if (bytes.toString("latin1", 0, 4) !== "\0asm") return false;
  return !runTrial("openObject", bytes).survived;
}

/** Reads ELF, Mach-O, COFF or WebAssembly from bytes or a path. Throws `ParseError` for anything else, or a damaged file. */
export function readObjectFile(source: Uint8Array | string | URL, options?: ObjectFileOptions): ObjectFile {
  const { arch } = checkOptions(options, ["arch"]);
  if (arch !== undefined) checkCString(arch, "arch");
  if (!(source instanceof Uint8Array || source instanceof URL || typeof source === "string")) {
    throw mismatch("an object file", "bytes or a path", source);
  }
  const name = source instanceof Uint8Array ? "<input>" : checkPath(source);
  const bytes = Buffer.from(source instanceof Uint8Array ? source : readSource(name));
  if (isBitcode(bytes))
    throw new ParseError("it is bitcode, not an object file. Read it with context.readModule", name);
  return withReader(bytes, name, arch, (reader) => reader.read());
}

/** @internal The sections of an object file, without the cost of its symbols and relocations. */
export function readSections(bytes: Buffer, name: string): readonly Section[] {
  return withReader(bytes, name, undefined, (reader) => reader.readSections());
}

function withReader<T>(bytes: Buffer, name: string, arch: string | undefined, read: (reader: Reader) => T): T {
  if (!hasKnownMagic(bytes)) throw new ParseError("it is not ELF, Mach-O, COFF or WebAssembly", name);
  if (crashesReader(bytes)) throw new ParseError("it is too damaged for LLVM to read", name);

  const buffer = sys.LLVMCreateMemoryBufferWithMemoryRangeCopy(bytes, bytes.length, "");
  const binaries: sys.LLVMBinaryRef[] = [];
  const open = (
    entry: "LLVMCreateBinary" | "LLVMMachOUniversalBinaryCopyObjectForArch",
    ...args: (number | Uint8Array)[]
  ): sys.LLVMBinaryRef => {
    const message = new BigUint64Array(1);
    const binary = guardedHandle<sys.LLVMBinaryRef>(entry, ...args, message);
    if (!binary) throw new ParseError(sys.takeMessage(Number(message[0])), name);
    binaries.unshift(binary);
    return binary;
  };
  try {
    let binary = open("LLVMCreateBinary", buffer, sys.NULL);
    if (arch !== undefined && sys.LLVMBinaryGetType(binary) === sys.LLVMBinaryType.LLVMBinaryTypeMachOUniversalBinary) {
      binary = open("LLVMMachOUniversalBinaryCopyObjectForArch", binary, cString(arch), Buffer.byteLength(arch));
    }
    // Despite the name, this is a view of the bytes that the binary points into.
    const view = sys.LLVMBinaryCopyMemoryBuffer(binary);
    const start = sys.LLVMGetBufferStart(view);
    const { buffer: file } = takeBuffer(view);
    const format = formatReader(sys.LLVMBinaryGetType(binary), new DataView(file));
    if (typeof format === "string") throw new ParseError(`it is ${format}`, name);
    return read(new Reader(binary, Buffer.from(file), start, format));
  } catch (error) {
    // These readers change nothing once they are made, so it is safe to free them after a fatal error.
    if (error instanceof FatalError || error instanceof RangeError)
      throw new ParseError(`it is damaged: ${error.message}`, name);
    throw error;
  } finally {
    for (const binary of binaries) sys.LLVMDisposeBinary(binary);
    sys.LLVMDisposeMemoryBuffer(buffer);
  }
}
