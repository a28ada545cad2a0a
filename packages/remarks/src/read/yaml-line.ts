// One line of remark YAML, taken apart as far as that needs no other line.
import type { RemarkLocation } from "../remark.js";
import { endOfQuoted, isQuoted, parseScalar, trim } from "./yaml-scalar.js";

/** `entry` is `key: value`; `start` and `end` are `---` and `...`; `text` is anything else. */
export type LineRole = "entry" | "start" | "end" | "end-start" | "blank" | "comment" | "text" | "binary";

// Files joined with `cat` put a byte-order mark, or the `...` of an unfinished line, before `---`.
const START = /^(\.\.\.)?\ufeff*---(?:[ \t]+|$)(?:!(\S*))?[ \t]*(?:#.*)?$/;
const END = /^\.\.\.(?:[ \t]+#.*|[ \t]*)$/;
const ENTRY_PREFIX = /^( *)(- +)?/;
const PLAIN_KEY_END = /:(?:[ \t]|$)/;
const USUAL_LOCATION = /^\{ File: (?:'([^']*)'|([\w./-]+)), +Line: (\d{1,9}), +Column: (\d{1,9}) \}$/;

/** Equal lines share one object, so it never depends on where the line stands. */
export class Line {
  readonly text: string;
  role: LineRole = "text";
  /** The number of leading spaces. */
  readonly indent: number;
  /** Whether `- ` comes before the key. */
  readonly isItem: boolean;
  readonly keyColumn: number;
  /** The key of an entry, or the tag of a start. */
  key = "";
  /** What follows the key's colon. */
  rest = "";
  /** `rest` as a scalar, if it is a whole one. */
  value: string | undefined = undefined;
  /** `rest` as a location; on the second line of a wrapped one, as it reads after `#head`. */
  #location: RemarkLocation | undefined = undefined;
  #head: string | undefined = undefined;

  constructor(text: string) {
    const prefix = ENTRY_PREFIX.exec(text)!;
    this.text = text;
    this.indent = prefix[1]!.length;
    this.isItem = prefix[2] !== undefined;
    this.keyColumn = prefix[0].length;
    if (text.includes("\0")) this.role = "binary";
    else if (this.keyColumn > 0 || !this.#readMarker()) this.#readEntry();
  }

  /** Reads a location in LLVM's own spelling, which ends on this line and starts on `first`. */
  usualLocation(first: Line): RemarkLocation | undefined {
    if (this.#head !== first.rest) {
      this.#head = first.rest;
      const match = USUAL_LOCATION.exec(first === this ? this.rest : `${trim(first.rest)} ${trim(this.text)}`);
      this.#location = match ? { file: match[1] ?? match[2]!, line: +match[3]!, column: +match[4]! } : undefined;
    }
    const location = this.#location;
    return location && { file: location.file, line: location.line, column: location.column };
  }

  #readMarker(): boolean {
    const start = START.exec(this.text);
    if (start) {
      this.role = start[1] ? "end-start" : "start";
      this.key = start[2] ?? "";
    } else if (END.test(this.text.replaceAll("\ufeff", ""))) this.role = "end";
    else if (/^\ufeff+(?:#|$)/.test(this.text)) this.role = "comment";
    return this.role !== "text";
  }

  #readEntry(): void {
    const body = trim(this.text.slice(this.keyColumn), "start");
    if (!this.isItem && (body === "" || body.startsWith("#"))) {
      this.role = body === "" ? "blank" : "comment";
      return;
    }
    const colon = isQuoted(body) ? endOfQuoted(body, 0) : body.search(PLAIN_KEY_END);
    const key = body[colon] === ":" ? parseScalar(body.slice(0, colon)) : undefined;
    if (key === undefined) return;
    this.role = "entry";
    this.key = key;
    this.rest = trim(body.slice(colon + 1), "start");
    if (!this.rest.startsWith("{")) this.value = parseScalar(this.rest);
  }
}
