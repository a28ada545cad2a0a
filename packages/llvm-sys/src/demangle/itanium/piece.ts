// A finished part of a C++ name, and how C++ wraps one type in another.
//
// A piece is text, made as soon as its part of the symbol is read, and never changed. C++ writes a type around the
// thing that has it, as in `int (*p)[3]`, so a piece has a left and a right half. A piece that mentions a parameter
// pack has a variant for each of the pack's members, and expanding it lists those.

/** How loosely an expression binds, from not at all to the comma. */
// prettier-ignore
export const BINDS = {
  primary: 0, postfix: 1, unary: 2, cast: 3, member: 4, product: 5, sum: 6, shift: 7, compare: 8, relation: 9,
  equality: 10, and: 11, xor: 12, or: 13, andIf: 14, orIf: 15, conditional: 16, assignment: 17, comma: 18,
} as const;

/** A name, a type or an expression. */
export interface Piece {
  readonly left: string;
  readonly right: string;
  /** A pointer to one of these needs parentheses. */
  readonly shape?: "array" | "function" | undefined;
  /** For a reference, since a reference to one collapses. */
  readonly refers?: { readonly to: Piece; readonly sign: string } | undefined;
  /** What a constructor of this class is called. */
  readonly base?: string | undefined;
  readonly binds?: number | undefined;
  readonly variants?: readonly Piece[] | undefined;
  /** For a pack whose parameter is declared in the symbol, after whose members LLVM keeps the dots. */
  readonly keepsDots?: boolean | undefined;
  /** For a template argument that is a pack. */
  readonly members?: readonly Piece[] | undefined;
}

// LLVM puts `a > b` in parentheses, except where it has some already within template arguments. Which it is shows
// only later, so marks hold their places: 1 and 2 while the operator is bare, and 3 and 4 once it is enclosed.
// oxlint-disable-next-line no-control-regex
const MARKS = /[\x01-\x04]/g;

/** Marks the places of the parentheses that a `>` or `>>` may need. */
export function marked(text: string): string {
  return `\x01${enclosed(text)}\x02`;
}

/** Notes that text stands within brackets of some kind. */
export function enclosed(text: string): string {
  return text.replace(MARKS, (mark) => "\x03\x04\x03\x04"[mark.charCodeAt(0) - 1]!);
}

/** Turns the marks into parentheses, or drops them. */
export function settled(text: string, place: "arguments" | "symbol"): string {
  return text.replace(MARKS, (mark) => (place === "symbol" ? "()()" : "()")[mark.charCodeAt(0) - 1] ?? "");
}

/** A piece with no right half. */
export function plain(left: string, binds?: number): Piece {
  return { left, right: "", binds };
}

/** A name that a constructor can repeat. */
export function named(left: string, base: string | undefined): Piece {
  return { left, right: "", base };
}

/** The whole text of a piece. */
export function textOf(piece: Piece): string {
  return piece.left + piece.right;
}

/** The text, in parentheses if it binds more loosely than `limit`. */
export function operand(piece: Piece, limit: number): string {
  return (piece.binds ?? 0) > limit ? parenthesized(textOf(piece)) : textOf(piece);
}

/** Puts text in parentheses. */
export function parenthesized(text: string): string {
  return `(${enclosed(text)})`;
}

/** Joins with commas. An empty pack leaves none behind. */
export function listOf(pieces: readonly Piece[]): string {
  let list = "";
  for (const piece of pieces) {
    const text = operand(piece, BINDS.assignment);
    if (text) list += list ? `, ${text}` : text;
  }
  return list;
}

/** A pointer or reference to `target`. `gap` goes before the sign where no parenthesis does. */
export function pointing(target: Piece, sign: string, gap = ""): Piece {
  if (!target.shape) return { left: target.left + gap + sign, right: target.right };
  return { left: `${target.left}${target.shape === "array" && !gap ? " " : ""}(${sign}`, right: `)${target.right}` };
}

/** A reference, which is `&&` only if all that it collapses were. */
export function referring(target: Piece, sign: string): Piece {
  const refers = target.refers
    ? { to: target.refers.to, sign: sign === "&" ? sign : target.refers.sign }
    : { to: target, sign };
  return { ...pointing(refers.to, refers.sign), refers };
}

/** An array of `element`. */
export function arrayOf(element: Piece, size: string): Piece {
  return { left: element.left, right: ` [${size}]${element.right.replace(/^ \[/, "[")}`, shape: "array" };
}
