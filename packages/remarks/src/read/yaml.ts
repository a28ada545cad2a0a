// Reads remark YAML in chunks: splits it into records, and finds the next one after damage.
import { RemarkError, quote } from "../errors.js";
import type { RemarkErrorCode } from "../errors.js";
import type { Remark } from "../remark.js";
import { READ_AHEAD } from "./line-cache.js";
import type { LineCache } from "./line-cache.js";
import { Shape } from "./yaml-line.js";
import type { Line } from "./yaml-line.js";
import { BadRecord, parseRecord } from "./yaml-record.js";
import { parseUsualRecord } from "./yaml-usual.js";

/** The greatest size of one YAML record. LLVM's own stay far below. */
export const MAX_RECORD_BYTES: number = 16 << 20;

const DAMAGE_ADVICE = "If the build was stopped, or two compilers wrote to this file at once, build it again.";

/** Input that could not be read, and was passed over. */
export interface SkippedInput {
  readonly error: RemarkError;
  /** The first and last line passed over in YAML; otherwise the rest of the file was. */
  readonly lines?: { readonly first: number; readonly last: number };
}

/** Reads one YAML file. Push its bytes, cut anywhere, and take remarks until there are none. */
export class YamlReader {
  readonly #file: string;
  readonly #cache: LineCache;
  readonly #onSkip: ((skipped: SkippedInput) => void) | undefined;

  #bytes = Buffer.alloc(0);
  #view = new DataView(this.#bytes.buffer, 0, 0);
  /** `#bytes` holds whole lines from `#at` to `#whole`, and the start of one up to `#filled`. */
  #at = 0;
  #whole = 0;
  #filled = 0;
  #isDroppingLine = false;
  #isFinished = false;
  #lineNumber = 0;

  /** The open record's tag, or undefined between records. */
  #tag: string | undefined = undefined;
  /** The first `#length` are the open record's; the array is used again for the next. */
  readonly #lines: Line[] = [];
  #length = 0;
  #firstLine = 0;
  #recordBytes = 0;
  #hasSeenRecord = false;
  /** Set from an error until the next record starts. */
  #skipping: { error: RemarkError; first: number } | undefined = undefined;

  /** Without `onSkip`, damage throws. */
  constructor(file: string, cache: LineCache, onSkip?: (skipped: SkippedInput) => void) {
    this.#file = file;
    this.#cache = cache;
    this.#onSkip = onSkip;
  }

  /** Adds a copy of `chunk`. Call it only after `take` gave undefined. */
  push(chunk: Uint8Array): void {
    if (this.#filled - this.#at > MAX_RECORD_BYTES) {
      this.#failTooLarge(this.#lineNumber + 1);
      this.#isDroppingLine = true;
      this.#at = this.#filled;
    }
    if (this.#isDroppingLine) {
      const newline = chunk.indexOf(0x0a);
      if (newline < 0) return;
      this.#isDroppingLine = false;
      chunk = chunk.subarray(newline);
    }
    const kept = this.#filled - this.#at;
    const old = this.#bytes;
    if (kept + chunk.length + READ_AHEAD > old.length) {
      this.#bytes = Buffer.allocUnsafe(2 * (kept + chunk.length + READ_AHEAD));
      this.#view = new DataView(this.#bytes.buffer, this.#bytes.byteOffset, this.#bytes.length);
    }
    if (this.#at > 0 || old !== this.#bytes) old.copy(this.#bytes, 0, this.#at, this.#filled);
    this.#bytes.set(chunk, kept);
    const newline = chunk.lastIndexOf(0x0a);
    this.#at = 0;
    this.#whole = newline < 0 ? 0 : kept + newline + 1;
    this.#filled = kept + chunk.length;
  }

  /** Marks the end of the file, after which `take` gives what is left. */
  finish(): void {
    if (this.#filled > this.#at || this.#isDroppingLine) this.push(Uint8Array.of(0x0a));
    this.#isFinished = true;
  }

  /** Gives the next remark, or undefined if that needs more bytes. */
  take(): Remark | undefined {
    while (this.#at < this.#whole) {
      const line = this.#tag === undefined ? this.#readLine() : this.#readBody();
      const remark = line && this.#step(line);
      if (remark) return remark;
    }
    if (this.#isFinished) {
      if (this.#tag !== undefined) this.#failCut("the file ends", this.#lineNumber);
      this.#resume(this.#lineNumber);
    }
    return undefined;
  }

  #readLine(): Line {
    const line = this.#cache.read(this.#bytes, this.#view, this.#at, this.#whole);
    this.#at = this.#cache.next;
    this.#lineNumber++;
    return line;
  }

  /** Adds lines to the open record, and gives the one that ends it, if that has come yet. */
  #readBody(): Line | undefined {
    const cache = this.#cache;
    const lines = this.#lines;
    const bytes = this.#bytes;
    const view = this.#view;
    const whole = this.#whole;
    let at = this.#at;
    let length = this.#length;
    let line: Line;
    do {
      line = lines[length++] = cache.read(bytes, view, at, whole);
      at = cache.next;
    } while (line.shape >= Shape.Other && at < whole);
    this.#recordBytes += at - this.#at;
    this.#lineNumber += length - this.#length;
    this.#at = at;
    this.#length = length;
    if (this.#recordBytes > MAX_RECORD_BYTES) this.#failTooLarge(this.#firstLine);
    return line.shape < Shape.Other ? line : undefined;
  }

  /** Handles a line that is not in the body of a record. */
  #step(line: Line): Remark | undefined {
    const { shape } = line;
    const isOpen = this.#tag !== undefined;
    let remark: Remark | undefined;
    if (shape === Shape.Start) {
      if (isOpen) this.#failCut("another record starts", this.#lineNumber);
    } else if (isOpen && shape !== Shape.Binary) {
      remark = parseUsualRecord(this.#tag!, this.#lines) ?? this.#parseUnusual();
      this.#tag = undefined;
    } else if (!this.#skipping && (shape === Shape.Binary || !line.layout.isEmpty)) this.#failStray(line);

    if (shape === Shape.Start || shape === Shape.EndAndStart) {
      this.#resume(this.#lineNumber - 1);
      this.#tag = line.key;
      this.#length = 0;
      this.#firstLine = this.#lineNumber;
      this.#recordBytes = 0;
      this.#hasSeenRecord = true;
    }
    return remark;
  }

  #parseUnusual(): Remark | undefined {
    try {
      return parseRecord(
        this.#tag!,
        this.#lines.slice(0, this.#length - 1).map((line) => line.layout),
      );
    } catch (bad) {
      if (!(bad instanceof BadRecord)) throw bad;
      this.#fail("remark-syntax", `${bad.problem}. ${DAMAGE_ADVICE}`, this.#firstLine + 1 + bad.index);
      return undefined;
    }
  }

  #failCut(event: string, line: number): void {
    const problem = `${event} before the "..." that ends the record of line ${this.#firstLine}`;
    this.#fail("remark-truncated", `${problem}. ${DAMAGE_ADVICE}`, line);
  }

  #failStray(line: Line): void {
    const problem =
      line.shape === Shape.Binary
        ? "this line holds NUL bytes"
        : `expected a record to start, as in "--- !Missed", but found ${quote(line.text)}`;
    if (line.text.startsWith("---") && line.text.includes("\r")) {
      this.#fail(
        "remark-format",
        "lines end in a lone carriage return. Save the file with LF or CRLF.",
        this.#lineNumber,
      );
    } else if (this.#hasSeenRecord) this.#fail("remark-syntax", `${problem}. ${DAMAGE_ADVICE}`, this.#lineNumber);
    else this.#fail("remark-format", `${problem}. Is this a file from -fsave-optimization-record?`, this.#lineNumber);
  }

  #failTooLarge(line: number): void {
    this.#fail("remark-too-large", `this record is over the limit of ${MAX_RECORD_BYTES >> 20} MiB`, line);
  }

  #fail(code: RemarkErrorCode, problem: string, line: number): void {
    const error = new RemarkError(code, problem, { file: this.#file, line });
    if (!this.#onSkip) throw error;
    this.#skipping ??= { error, first: this.#tag === undefined ? line : this.#firstLine };
    this.#tag = undefined;
  }

  #resume(last: number): void {
    if (!this.#skipping) return;
    const { error, first } = this.#skipping;
    this.#skipping = undefined;
    this.#onSkip?.({ error, lines: { first, last: Math.max(first, last) } });
  }
}
