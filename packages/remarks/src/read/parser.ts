// LLVM's own remark parser, `llvm-c/Remarks.h`, as a safe object.
import * as sys from "@llvm-ts/llvm-sys";
import { RemarkError, quote } from "../errors.js";
import { KINDS, joinArgs } from "../remark.js";
import type { Remark, RemarkArg, RemarkLocation } from "../remark.js";
import { checkVersion, isBitstream, splitContainers } from "./container.js";
import type { Container } from "./container.js";
import { MAX_RECORD_BYTES } from "./yaml.js";

/** The most that LLVM's parser is given; it needs the whole of a file in memory. */
export const MAX_PARSER_BYTES: number = 2 ** 30;

const BLOCK_SCALAR = /:[ \t]+[|>][\d+-]{0,2}[ \t]*(?:#.*)?$/m;

/** The error for input past `MAX_PARSER_BYTES`. */
export function tooLargeForParser(file: string): RemarkError {
  return new RemarkError(
    "remark-too-large",
    "LLVM's parser is limited to 1 GiB a file. YAML through readRemarks has no limit.",
    { file },
  );
}

/** Options of `RemarkParser`. */
export interface RemarkParserOptions {
  /** The name that errors give the input. */
  readonly file?: string | undefined;
}

/** A C parser, and the copy of the input that it points into. */
interface Native {
  readonly parser: sys.LLVMRemarkParserRef;
  readonly input: sys.Address;
}

function release({ parser, input }: Native): void {
  sys.LLVMRemarkParserDispose(parser);
  sys.free(input);
}

const backstop = new FinalizationRegistry(release);

/**
 * Reads YAML or bitstream with the loaded libLLVM. Remarks are copies, so they outlive the parser.
 * It shows YAML as LLVM's tools see it, with escapes left in; `readRemarks` reads YAML exactly.
 */
export class RemarkParser implements Iterable<Remark>, Disposable {
  /** Told by the content. */
  readonly format: "yaml" | "bitstream";
  readonly #file: string;
  #containers: Iterator<Container, void> | undefined;
  #native: Native | undefined;
  #error: unknown;
  /** Bitstream's strings lie in one table, so an address stands for its text. */
  readonly #strings = new Map<sys.Address, string>();

  constructor(input: Uint8Array | string, options: RemarkParserOptions = {}) {
    const file = (this.#file = options.file ?? "<bytes>");
    if (typeof input !== "string" && !(input instanceof Uint8Array)) {
      throw new RemarkError(
        "remark-usage",
        `RemarkParser needs YAML text or the bytes of a file, but got ${quote(input)}`,
      );
    }
    if (input.length > MAX_PARSER_BYTES) throw tooLargeForParser(file);
    const bytes = Buffer.from(input);
    this.format = isBitstream(bytes) ? "bitstream" : "yaml";
    if (this.format === "bitstream") this.#containers = splitContainers(bytes, file);
    else {
      refuseBlockScalars(bytes, file);
      this.#containers = (bytes.length > 0 ? [{ bytes, version: 0 }] : []).values();
    }
  }

  /** Gives the next remark, or undefined at the end. After an error it throws that error again. */
  next(): Remark | undefined {
    if (this.#error) throw this.#error;
    if (!this.#containers)
      throw new RemarkError("remark-usage", "this RemarkParser was disposed. Make a new one to read again.");
    try {
      for (;;) {
        const parser = this.#native?.parser ?? this.#openNext();
        if (!parser) return undefined;
        const entry = sys.LLVMRemarkParserGetNext(parser);
        if (entry) return this.#take(entry);
        if (sys.LLVMRemarkParserHasError(parser))
          throw this.#explain(sys.readString(sys.LLVMRemarkParserGetErrorMessage(parser)));
        this.#close();
      }
    } catch (error) {
      this.#close();
      throw (this.#error = error);
    }
  }

  /** Yields the remarks that are left. Leaving a loop early keeps the parser open. */
  *[Symbol.iterator](): Generator<Remark, void, undefined> {
    for (let remark = this.next(); remark; remark = this.next()) yield remark;
  }

  /** Frees LLVM's parser. Doing so twice is harmless. */
  dispose(): void {
    this.#close();
    this.#containers = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #openNext(): sys.LLVMRemarkParserRef | undefined {
    const container = this.#containers?.next().value;
    if (!container) return undefined;
    const { bytes } = container;
    const create = this.format === "yaml" ? sys.LLVMRemarkParserCreateYAML : sys.LLVMRemarkParserCreateBitstream;
    const loaded = sys.library().version.major;
    if (this.format === "bitstream") checkVersion(container, loaded, this.#file);
    // LLVM's YAML scanner looks one byte past the end.
    const input = sys.allocate(bytes.length + 1);
    sys.writeBytes(input, Buffer.concat([bytes, Uint8Array.of(0)]));
    this.#native = { parser: create(input, bytes.length), input };
    backstop.register(this, this.#native, this.#native);
    return this.#native.parser;
  }

  #close(): void {
    if (!this.#native) return;
    backstop.unregister(this.#native);
    release(this.#native);
    this.#native = undefined;
    this.#strings.clear();
  }

  #take(entry: sys.LLVMRemarkEntryRef): Remark {
    try {
      const args: RemarkArg[] = [];
      let arg = sys.LLVMRemarkEntryGetFirstArg(entry);
      for (let left = sys.LLVMRemarkEntryGetNumArgs(entry); left > 0; left--) {
        args.push({
          key: this.#string(sys.LLVMRemarkArgGetKey(arg)),
          value: this.#string(sys.LLVMRemarkArgGetValue(arg)),
          location: this.#location(sys.LLVMRemarkArgGetDebugLoc(arg)),
        });
        arg = sys.LLVMRemarkEntryGetNextArg(arg, entry);
      }
      return {
        kind: KINDS[sys.LLVMRemarkEntryGetType(entry)] ?? "unknown",
        pass: this.#string(sys.LLVMRemarkEntryGetPassName(entry)),
        name: this.#string(sys.LLVMRemarkEntryGetRemarkName(entry)),
        function: this.#string(sys.LLVMRemarkEntryGetFunctionName(entry)),
        message: joinArgs(args),
        location: this.#location(sys.LLVMRemarkEntryGetDebugLoc(entry)),
        // The C API gives 0 for none.
        hotness: Number(sys.LLVMRemarkEntryGetHotness(entry)) || undefined,
        args,
      };
    } finally {
      sys.LLVMRemarkEntryDispose(entry);
    }
  }

  #location(location: sys.LLVMRemarkDebugLocRef): RemarkLocation | undefined {
    if (!location) return undefined;
    return {
      file: this.#string(sys.LLVMRemarkDebugLocGetSourceFilePath(location)),
      line: sys.LLVMRemarkDebugLocGetSourceLine(location),
      column: sys.LLVMRemarkDebugLocGetSourceColumn(location),
    };
  }

  #string(string: sys.LLVMRemarkStringRef): string {
    const data = sys.LLVMRemarkStringGetData(string);
    let text = this.#strings.get(data);
    if (text === undefined) {
      text = sys.readString(data, sys.LLVMRemarkStringGetLen(string));
      if (this.format === "bitstream") this.#strings.set(data, text);
    }
    return text;
  }

  #explain(message: string): RemarkError {
    const file = this.#file;
    if (this.format === "yaml") {
      const [, line, problem = message.trim()] = /^YAML:(\d+):\d+: error: (.*)/.exec(message) ?? [];
      const where = line ? { file, line: Number(line) } : { file };
      return new RemarkError(
        "remark-syntax",
        `LLVM's parser says: ${problem} (readRemarks accepts more than it does)`,
        where,
      );
    }
    return new RemarkError("remark-syntax", `the bitstream is damaged. LLVM says: ${message.trim()}`, { file });
  }
}

// LLVM gives such a value from memory that it has already freed.
function refuseBlockScalars(bytes: Buffer, file: string): void {
  for (let start = 0, line = 1; start < bytes.length; line++) {
    const newline = bytes.indexOf(0x0a, start);
    const end = newline < 0 ? bytes.length : newline;
    if (end - start > MAX_RECORD_BYTES)
      throw new RemarkError("remark-too-large", `this line is over the limit of ${MAX_RECORD_BYTES >> 20} MiB`, {
        file,
        line,
      });
    if (BLOCK_SCALAR.test(bytes.toString("latin1", start, end))) {
      throw new RemarkError("remark-format", "LLVM's parser cannot read a block scalar. Use readRemarks.", {
        file,
        line,
      });
    }
    start = end + 1;
  }
}
