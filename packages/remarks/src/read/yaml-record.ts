// Turns the lines between `---` and `...` into a remark, however they are laid out, or says what is wrong.
import { quote } from "../errors.js";
import { joinArgs, kindOfTag } from "../remark.js";
import type { Remark, RemarkArg, RemarkLocation } from "../remark.js";
import type { Layout } from "./yaml-line.js";
import { parseBlockScalar, parseFlowMapping, parseScalar, trim } from "./yaml-scalar.js";

const BLOCK_HEADER = /^([|>](?:[+-]?[1-9]?|[1-9][+-]))(?:[ \t]+#.*|[ \t]*)$/;

/** A malformed record. It is no `Error`, since a damaged file can hold a great many. */
export class BadRecord {
  /** `index` counts lines from the one after `---`. */
  constructor(
    readonly index: number,
    readonly problem: string,
  ) {}
}

/** Parses the lines of one record. Throws `BadRecord`. */
export function parseRecord(tag: string, lines: readonly Layout[]): Remark {
  return new RecordParser(lines).parse(tag);
}

class RecordParser {
  readonly #lines: readonly Layout[];
  #extra: RemarkArg[] | undefined;

  constructor(lines: readonly Layout[]) {
    this.#lines = lines;
  }

  parse(tag: string): Remark {
    const lines = this.#lines;
    let pass: string | undefined;
    let name: string | undefined;
    let symbol: string | undefined;
    let location: RemarkLocation | undefined;
    let hotness: number | undefined;
    let args: RemarkArg[] | undefined;

    for (let at = this.#skipEmpty(0), end: number; at < lines.length; at = this.#skipEmpty(end)) {
      const line = lines[at]!;
      if (line.role !== "entry" || line.keyColumn !== 0) throw this.#unexpected(at, "a key such as Pass or Args");
      if (line.key === "Args" && isAbsent(line)) {
        this.#once(args, at);
        end = this.#args(at + 1, (args = []));
        continue;
      }
      end = this.#endOfEntry(at);
      switch (line.key) {
        case "Pass":
          this.#once(pass, at);
          pass = this.#scalar(at, end);
          break;
        case "Name":
          this.#once(name, at);
          name = this.#scalar(at, end);
          break;
        case "Function":
          this.#once(symbol, at);
          symbol = this.#scalar(at, end);
          break;
        case "DebugLoc":
          this.#once(location, at);
          location = this.#location(at, end, -1);
          break;
        case "Hotness":
          this.#once(hotness, at);
          hotness = count(this.#scalar(at, end), "Hotness", 64, at);
          break;
        case "Args":
          this.#once(args, at);
          if (this.#source(at, end) !== "[]") throw this.#unexpected(at, "one argument a line after Args");
          args = [];
          break;
        default:
          this.#unknown(line.key, at, end);
      }
    }
    if (pass === undefined || name === undefined || symbol === undefined) {
      const missing = pass === undefined ? "Pass" : name === undefined ? "Name" : "Function";
      throw new BadRecord(-1, `this record has no ${missing}`);
    }
    args ??= [];
    const kind = kindOfTag(tag);
    let remark: Remark = { kind, pass, name, function: symbol, message: joinArgs(args), location, hotness, args };
    if (kind === "unknown") remark = { ...remark, tag };
    return this.#extra ? { ...remark, extra: this.#extra } : remark;
  }

  #args(start: number, args: RemarkArg[]): number {
    const lines = this.#lines;
    let at = this.#skipEmpty(start);
    const indent = lines[at]?.indent;
    while (at < lines.length && (lines[at]!.indent > 0 || lines[at]!.isItem)) {
      const first = lines[at]!;
      if (!first.isItem || first.indent !== indent) throw this.#unexpected(at, 'an argument, "- Key: value"');
      let key: string | undefined;
      let value = "";
      let location: RemarkLocation | undefined;
      do {
        const line = lines[at]!;
        if (line.role !== "entry") throw this.#unexpected(at, 'an argument, "- Key: value"');
        const end = this.#endOfEntry(at);
        // A pass may call an argument DebugLoc too; its value is then a string.
        if (line.key === "DebugLoc" && (line.rest.startsWith("{") || (isAbsent(line) && end > at + 1))) {
          this.#once(location, at);
          location = this.#location(at, end, args.length);
        } else if (key === undefined) {
          key = line.key;
          value = this.#scalar(at, end);
        } else this.#unknown(`Args[${args.length}].${line.key}`, at, end);
        at = this.#skipEmpty(end);
      } while (at < lines.length && lines[at]!.indent === first.keyColumn && !lines[at]!.isItem);
      if (key === undefined) throw new BadRecord(at - 1, "this argument has a location but no value");
      args.push({ key, value, location });
    }
    return at;
  }

  #skipEmpty(start: number): number {
    const lines = this.#lines;
    let at = start;
    while (at < lines.length && lines[at]!.isEmpty) at++;
    return at;
  }

  /** An entry goes on over the lines that are blank or indented further than its key. */
  #endOfEntry(at: number): number {
    const lines = this.#lines;
    const column = lines[at]!.keyColumn;
    let end = at + 1;
    while (end < lines.length && (lines[end]!.indent > column || lines[end]!.role === "blank")) end++;
    return end;
  }

  /** The text of an entry's value. */
  #source(at: number, end: number): string {
    const rest = this.#lines.slice(at + 1, end).map((line) => line.text);
    return trim([this.#lines[at]!.rest, ...rest].join("\n"));
  }

  #scalar(at: number, end: number): string {
    const value = this.#tryScalar(at, end);
    if (value === undefined) throw this.#unexpected(at, "a string, with its quotes closed and its escapes valid");
    return value;
  }

  #tryScalar(at: number, end: number): string | undefined {
    const line = this.#lines[at]!;
    const header = BLOCK_HEADER.exec(line.rest)?.[1];
    if (header === undefined) return parseScalar(this.#source(at, end));

    const body = this.#lines.slice(at + 1, end);
    const stated = /\d/.exec(header);
    let indent = stated
      ? line.keyColumn + +stated[0]
      : (body.find((row) => row.indent < row.text.length)?.indent ?? Infinity);
    // LLVM indents an argument's block by six and never says so, even when its text starts with spaces.
    if (header === "|" && line.isItem && line.indent === 2 && line.keyColumn === 4) indent = Math.min(indent, 6);
    if (body.some((row) => row.indent < indent && row.role !== "blank")) return undefined;
    return parseBlockScalar(
      header,
      body.map((row) => row.text.slice(indent)),
    );
  }

  /** `arg` is the index of the argument that has the location, or -1 for the remark's own. */
  #location(at: number, end: number, arg: number): RemarkLocation {
    const source = this.#source(at, end);
    const isBlock = isAbsent(this.#lines[at]!) && !source.startsWith("{");
    const entries = isBlock ? this.#blockMapping(at + 1, end) : parseFlowMapping(source);
    const fields = new Map(entries);
    const [file, line, column] = [fields.get("File"), fields.get("Line"), fields.get("Column")];
    if (file === undefined || line === undefined || column === undefined || fields.size !== entries?.length) {
      throw this.#unexpected(at, "a location with one File, Line and Column");
    }
    for (const [key, value] of fields) {
      if (key === "File" || key === "Line" || key === "Column") continue;
      (this.#extra ??= []).push({ key: `${arg < 0 ? "" : `Args[${arg}].`}DebugLoc.${key}`, value });
    }
    return { file, line: count(line, "Line", 32, at), column: count(column, "Column", 32, at) };
  }

  #blockMapping(start: number, stop: number): [string, string][] {
    const entries: [string, string][] = [];
    for (let at = this.#skipEmpty(start), end: number; at < stop; at = this.#skipEmpty(end)) {
      const line = this.#lines[at]!;
      if (line.role !== "entry" || line.isItem) throw this.#unexpected(at, "File, Line or Column");
      end = this.#endOfEntry(at);
      entries.push([line.key, this.#scalar(at, end)]);
    }
    return entries;
  }

  /** Keeps what a later LLVM may add: a scalar as its value, a nested one as its YAML text. */
  #unknown(key: string, at: number, end: number): void {
    // Anything but a name is more likely the seam between two writers' output.
    if (!/^[A-Za-z_][\w-]*$/.test(this.#lines[at]!.key)) throw this.#unexpected(at, "a key");
    (this.#extra ??= []).push({ key, value: this.#tryScalar(at, end) ?? this.#source(at, end) });
  }

  #once(earlier: unknown, at: number): void {
    if (earlier !== undefined) throw new BadRecord(at, `this record has a second ${this.#lines[at]!.key}`);
  }

  #unexpected(at: number, expected: string): BadRecord {
    const { text } = this.#lines[at]!;
    if (/^ *\t/.test(text)) return new BadRecord(at, "this line is indented with a tab, which YAML forbids");
    return new BadRecord(at, `expected ${expected}, but found ${quote(trim(text))}`);
  }
}

function isAbsent({ rest }: Layout): boolean {
  return rest === "" || rest.startsWith("#");
}

function count(text: string, field: string, bits: number, at: number): number {
  if (/^\d{1,20}$/.test(text) && (text.length < 10 || BigInt(text) >> BigInt(bits) === 0n)) return Number(text);
  throw new BadRecord(at, `${field} must be a whole number of at most ${bits} bits, but is ${quote(text)}`);
}
