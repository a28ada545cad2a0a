// Refusing text that nests so deeply that LLVM, which recurses, would run off its stack.
import { ParseError } from "../support/errors.js";
import { limits } from "../support/limits.js";

function placeOf(text: Buffer, offset: number): [line: number, column: number] {
  const before = text.subarray(0, offset);
  let line = 1;
  for (let at = before.indexOf("\n"); at >= 0; at = before.indexOf("\n", at + 1)) line++;
  return [line, offset - before.lastIndexOf("\n")];
}

const [QUOTE, SEMICOLON, NEWLINE] = Buffer.from('";\n');
const STEPS = new Int8Array(256);
for (const byte of Buffer.from("([{<")) STEPS[byte] = 1;
for (const byte of Buffer.from(")]}>")) STEPS[byte] = -1;

/** Checks the brackets, and gives the offsets of the lines outside all brackets, by their first character. */
function checkBrackets(text: Buffer, name: string): Map<number, number[]> {
  const starts = new Map<number, number[]>(
    [...Buffer.from("%!@")].map((sigil) => [sigil, text[0] === sigil ? [0] : []]),
  );
  // A function's body, a call's arguments and the second bracket of each packed struct are not levels of the user's.
  const deepest = 2 * limits.nesting + 8;
  for (let at = 0, depth = 0; at < text.length; at++) {
    if (text[at] === QUOTE || text[at] === SEMICOLON) {
      at = text.indexOf(text[at] === QUOTE ? QUOTE! : NEWLINE!, at + 1);
      if (at < 0) break;
    }
    const byte = text[at]!;
    if (byte === NEWLINE && depth === 0) starts.get(text[at + 1]!)?.push(at + 1);
    if ((depth = Math.max(depth + STEPS[byte]!, 0)) > deepest) {
      throw new ParseError(
        `brackets are nested more than ${limits.nesting} deep, which is the limit`,
        name,
        ...placeOf(text, at),
      );
    }
  }
  return starts;
}

/** Definitions that nest by naming each other. */
const CHAINS = [
  { sigil: "%", what: "named types", limit: limits.nesting, defines: /= type /, names: /%(?:"[^"]*"|[-\w$.]+)/g },
  { sigil: "@", what: "aliases", limit: limits.nesting, defines: /^[^(,]* alias /, names: /@(?:"[^"]*"|[-\w$.]+)/g },
  { sigil: "!", what: "metadata nodes", limit: limits.metadataChain, defines: /^!\d/, names: /!\d+/g },
] as const;

interface Definition {
  readonly offset: number;
  readonly names: string[];
  /** Set when it is first reached, so that a cycle is not followed. */
  depth?: number;
}

/** A definition that starts a chain longer than `limit`, if there is one. */
function startOfLongChain(definitions: ReadonlyMap<string, Definition>, limit: number): Definition | undefined {
  for (const root of definitions.values()) {
    const path = [root];
    for (root.depth ??= 1; path.length > 0;) {
      const current = path.at(-1)!;
      const next = definitions.get(current.names.at(-1) ?? "");
      if (next && next.depth === undefined) {
        next.depth = 1;
        path.push(next);
      } else if (current.names.pop() === undefined) {
        path.pop();
      } else if (next && next !== current && (current.depth = Math.max(current.depth!, next.depth! + 1)) > limit) {
        return current;
      }
    }
  }
  return undefined;
}

export function checkNesting(text: Buffer, name: string): void {
  const starts = checkBrackets(text, name);
  for (const { sigil, what, limit, defines, names } of CHAINS) {
    const offsets = starts.get(sigil.charCodeAt(0))!;
    if (offsets.length <= limit) continue;
    const definitions = new Map<string, Definition>();
    for (const offset of offsets) {
      const end = text.indexOf(NEWLINE!, offset);
      const line = text.toString("latin1", offset, end < 0 ? text.length : end);
      const [own, ...others] = (defines.test(line) && line.match(names)) || [];
      if (own) definitions.set(own, { offset, names: others });
    }
    const start = startOfLongChain(definitions, limit);
    if (start)
      throw new ParseError(
        `${what} are nested more than ${limit} deep, which is the limit`,
        name,
        ...placeOf(text, start.offset),
      );
  }
}
