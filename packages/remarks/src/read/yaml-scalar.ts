// YAML's scalars and flow mappings, from their text to their value.

const ESCAPES: Readonly<Record<string, string>> = {
  "0": "\0",
  a: "\x07",
  b: "\b",
  t: "\t",
  "\t": "\t",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r",
  e: "\x1b",
  " ": " ",
  '"': '"',
  "/": "/",
  "\\": "\\",
  N: "\x85",
  _: "\xa0",
  L: "\u2028",
  P: "\u2029",
};
const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^]|$)/g;
const NOT_PLAIN = /^(?:[[\]{}#&*!|>%@`]|[-?](?:[ \t]|$))|:(?:[ \t]|$)/;
const COMMENT = /(?:^|[ \t])#/;
const BLANK_OR_COMMENT = /^(?:[ \t]*$|[ \t]+#)/;

/** Strips spaces, tabs and newlines, which are all the white space that YAML knows. */
export function trim(text: string, sides: "both" | "start" | "end" = "both"): string {
  let start = 0;
  let end = text.length;
  if (sides !== "end") while (start < end && isSpace(text.charCodeAt(start))) start++;
  if (sides !== "start") while (start < end && isSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(start, end);
}

function isSpace(code: number): boolean {
  return code === 0x20 || code === 0x09 || code === 0x0a;
}

/** Tells whether a scalar starts with a quote. */
export function isQuoted(text: string, start = 0): boolean {
  return text[start] === "'" || text[start] === '"';
}

/** Finds the index after the quote that closes the one at `start`, or -1. */
export function endOfQuoted(text: string, start: number): number {
  const mark = text[start];
  const escape = mark === "'" ? "'" : "\\";
  for (let at = start + 1; at < text.length; at++) {
    const character = text[at];
    if (character === escape && (mark === '"' || text[at + 1] === "'")) at++;
    else if (character === mark) return at + 1;
  }
  return -1;
}

/** Reads a plain or quoted scalar, which may span lines; undefined if it is malformed. */
export function parseScalar(text: string): string | undefined {
  if (!isQuoted(text)) {
    const comment = text.search(COMMENT);
    const plain = fold(trim(comment < 0 ? text : text.slice(0, comment)), false);
    return NOT_PLAIN.test(plain) ? undefined : plain;
  }
  const end = endOfQuoted(text, 0);
  if (end < 0 || !BLANK_OR_COMMENT.test(text.slice(end))) return undefined;
  const body = text.slice(1, end - 1);
  return text[0] === "'" ? fold(body, false).replaceAll("''", "'") : unescape(fold(body, true));
}

// A line break reads as a space, and each further one as a newline.
function fold(text: string, hasEscapes: boolean): string {
  if (!text.includes("\n")) return text;
  const lines = text.split("\n");
  let folded = "";
  let separator = "";
  let blanks = 0;
  for (const [index, raw] of lines.entries()) {
    const isLast = index === lines.length - 1;
    const line = index === 0 ? raw : trim(raw, "start");
    if (line === "" && index > 0 && !isLast) {
      blanks++;
      continue;
    }
    folded += blanks > 0 ? "\n".repeat(blanks) : separator;
    blanks = 0;
    separator = " ";
    const content = isLast ? line : trim(line, "end");
    if (isLast || !hasEscapes || !endsInBackslash(content)) folded += content;
    else if (content.length < line.length) folded += line.slice(0, content.length + 1);
    else {
      folded += content.slice(0, -1);
      separator = "";
    }
  }
  return folded;
}

function endsInBackslash(text: string): boolean {
  let count = 0;
  while (text[text.length - 1 - count] === "\\") count++;
  return count % 2 === 1;
}

function unescape(text: string): string | undefined {
  let isValid = true;
  const value = text.replace(ESCAPE, (escape) => {
    const code = Number.parseInt(escape.slice(2), 16);
    const character = code <= 0x10ffff ? String.fromCodePoint(code) : ESCAPES[escape.slice(1)];
    if (character === undefined) isValid = false;
    return character ?? "";
  });
  return isValid ? value : undefined;
}

/** Reads the `lines` of a block scalar, without their indentation, as its `header` says. */
export function parseBlockScalar(header: string, lines: readonly string[]): string {
  const length = lines.findLastIndex((line) => line !== "") + 1;
  let text = lines.slice(0, length).join("\n");
  if (header.startsWith(">")) {
    // Only breaks between two lines that are not indented further are folded.
    text = text.replace(
      /(?<=^|\n)([^ \t\n][^\n]*)\n(\n*)(?=[^ \t\n])/g,
      (_, line, blanks) => `${line}${blanks || " "}`,
    );
  }
  if (header.includes("-")) return text;
  if (length > 0) text += "\n";
  return header.includes("+") ? text + "\n".repeat(lines.length - length) : text;
}

/** Reads `{ key: scalar, … }` into its entries; undefined if it is malformed. */
export function parseFlowMapping(text: string): [string, string][] | undefined {
  const key = /[ \t\n]*(\w+):[ \t\n]+/y;
  // LLVM leaves a comma in a file name unquoted, so only a comma before a key ends a value.
  const separator = /,(?=[ \t\n]+\w+:[ \t\n])|\}[ \t]*(?:#[^\n]*)?$/g;
  const entries: [string, string][] = [];
  key.lastIndex = 1;
  while (text.startsWith("{")) {
    const name = key.exec(text)?.[1];
    if (name === undefined) break;
    const start = key.lastIndex;
    separator.lastIndex = isQuoted(text, start) ? Math.max(start, endOfQuoted(text, start)) : start;
    const end = separator.exec(text);
    const value = end ? parseScalar(trim(text.slice(start, end.index))) : undefined;
    if (value === undefined) break;
    entries.push([name, value]);
    if (end?.[0] !== ",") return entries;
    key.lastIndex = separator.lastIndex;
  }
  return undefined;
}
