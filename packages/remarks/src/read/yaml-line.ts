// One line of remark YAML, taken apart as far as that needs no other line.
import { endOfQuoted, isQuoted, parseScalar, trim } from "./yaml-scalar.js";

/** What a line is. From `Other` on, it belongs inside a record; after it, it is spelled as LLVM does. */
export const enum Shape {
  Start,
  End,
  /** `...--- !Passed`, where `cat` joined a file with no final newline to the next. */
  EndAndStart,
  Binary,
  Other,
  Pass,
  Name,
  Function,
  Hotness,
  Args,
  Arg,
  Location,
  ArgLocation,
  /** The second line of a wrapped location. */
  LocationEnd,
}

const USUAL_ENTRY =
  /^(?:(Pass|Name|Function|Hotness)| {2}- (?!DebugLoc)(\w+)): +(?:(\w(?:[\w ,.-]*[\w,.-])?)|'([^'\0]*)'|(['"][^\0]*))$/;
const USUAL_LOCATION =
  /^( {4})?DebugLoc: +\{ File: (?:'([^'\0]*)'|([\w./][\w./-]*)),(?: Line: (\d{1,9}),(?: Column: (\d{1,9}) \})?)? ?$/;
const USUAL_LOCATION_END = /^ {6,}(?:Line: (\d{1,9}), )?Column: (\d{1,9}) \}$/;
const FIELD_SHAPES: Readonly<Record<string, Shape>> = {
  Pass: Shape.Pass,
  Name: Shape.Name,
  Function: Shape.Function,
  Hotness: Shape.Hotness,
};
// Files that were joined may each have had a byte-order mark.
const START = /^\ufeff*(\.\.\.)?\ufeff*---(?:[ \t]+|$)(?:!([^\s\0]*))?(?:[ \t]+#.*|[ \t]*)$/;
const END = /^\.\.\.\ufeff*(?:[ \t]+#.*|[ \t]*)$/;

/** Equal lines share one object, so it never depends on where the line stands. */
export class Line {
  readonly text: string;
  readonly shape: Shape = Shape.Other;
  /** The key of an argument, or the tag of a start. */
  readonly key: string = "";
  /** The scalar after the key, or the file of a location. */
  readonly value: string = "";
  /** The parts of a location that are on this line, or -1. */
  readonly line: number = -1;
  readonly column: number = -1;
  #layout: Layout | undefined = undefined;

  constructor(text: string) {
    this.text = text;
    let match: RegExpExecArray | null;
    if ((match = USUAL_LOCATION.exec(text))) {
      this.shape = match[1] ? Shape.ArgLocation : Shape.Location;
      this.value = match[2] ?? match[3]!;
      this.line = +(match[4] ?? -1);
      this.column = +(match[5] ?? -1);
    } else if ((match = USUAL_ENTRY.exec(text))) {
      const value = match[3] ?? match[4] ?? parseScalar(match[5]!);
      if (value !== undefined) this.shape = match[1] ? FIELD_SHAPES[match[1]]! : Shape.Arg;
      this.key = match[2] ?? "";
      this.value = value ?? "";
    } else if ((match = USUAL_LOCATION_END.exec(text))) {
      this.shape = Shape.LocationEnd;
      this.line = +(match[1] ?? -1);
      this.column = +match[2]!;
    } else if ((match = START.exec(text))) {
      this.shape = match[1] ? Shape.EndAndStart : Shape.Start;
      this.key = match[2] ?? "";
    } else if (text === "Args:") this.shape = Shape.Args;
    else if (END.test(text)) this.shape = Shape.End;
    else if (text.includes("\0")) this.shape = Shape.Binary;
  }

  /** The line as YAML in general sees it, which only unusual records need. */
  get layout(): Layout {
    return (this.#layout ??= new Layout(this.text));
  }
}

/** The indentation, key and value of any line. */
export class Layout {
  readonly text: string;
  /** An `entry` is `key: value`, and `text` is anything else. */
  readonly role: "entry" | "blank" | "comment" | "text" = "text";
  /** The number of leading spaces. */
  readonly indent: number;
  /** Whether `- ` comes before the key. */
  readonly isItem: boolean;
  readonly keyColumn: number;
  readonly key: string = "";
  /** What follows the key's colon. */
  readonly rest: string = "";

  constructor(text: string) {
    const prefix = /^\ufeff*( *)(- +)?/.exec(text)!;
    const body = trim(text.slice(prefix[0].length), "start");
    this.text = text;
    this.indent = prefix[1]!.length;
    this.isItem = prefix[2] !== undefined;
    this.keyColumn = prefix[0].length;
    if (!this.isItem && (body === "" || body.startsWith("#"))) {
      this.role = body === "" ? "blank" : "comment";
      return;
    }
    const colon = isQuoted(body) ? endOfQuoted(body, 0) : body.search(/:(?:[ \t]|$)/);
    const key = body[colon] === ":" ? parseScalar(body.slice(0, colon)) : undefined;
    if (key === undefined) return;
    this.role = "entry";
    this.key = key;
    this.rest = trim(body.slice(colon + 1), "start");
  }

  /** Whether it holds nothing but white space or a comment. */
  get isEmpty(): boolean {
    return this.role === "blank" || this.role === "comment";
  }
}
